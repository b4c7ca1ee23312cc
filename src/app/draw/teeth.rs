//! The teeth of gears. Each wheel has one ring of them, set so that it meshes with the wheel before it.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use egui::{Color32, vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use super::link_outline::LinkOutline;
use super::sprite::{Look, Sprite};
use crate::geometry::BoundingBox;
use crate::physics::{Body, BodyId, Link};

/// The smaller wheel of a first pair has from this many teeth to twice as many.
const LEAST_TEETH: u32 = 10;
const MOST_TEETH: f64 = 400.0;
/// Teeth that are closer on the screen, in points, are not drawn.
const LEAST_PITCH: f32 = 3.0;

#[derive(Clone, Copy)]
struct Ring {
    /// In m.
    centre: DVec2,
    radius: f64,
    count: f64,
    /// The direction of one tooth, in radians.
    phase: f64,
}

impl Ring {
    /// A first wheel of that `angle`, with the number of teeth that best suits the `ratio` of its radius to the other's.
    fn first(centre: DVec2, radius: f64, angle: f64, ratio: f64) -> Self {
        let larger = |count: u32| f64::from(count) * ratio.max(1.0 / ratio);
        let misfit = |&count: &u32| (1e3 * (larger(count) - larger(count).round()).abs()) as u32;
        let fewer = (LEAST_TEETH..2 * LEAST_TEETH).min_by_key(misfit).unwrap_or(LEAST_TEETH);
        Self {
            centre,
            radius,
            count: if ratio < 1.0 { f64::from(fewer) } else { larger(fewer).round() },
            phase: angle,
        }
    }

    /// The wheel that meshes with it: where this one has a tooth, that has a gap.
    fn meshing(&self, centre: DVec2, radius: f64) -> Self {
        let (bearing, count) =
            ((centre - self.centre).to_angle(), (self.count * radius / self.radius).round().max(3.0));
        Self {
            centre,
            radius,
            count,
            phase: bearing + PI + (self.count * (bearing - self.phase) - PI) / count,
        }
    }
}

pub fn draw(canvas_view: CanvasView, gears: &[&Link], sprites: &mut Vec<Sprite>) {
    let (world, camera) = (canvas_view.session.world(), canvas_view.camera);
    // By body, and by about the radius, since one body may bear wheels of several sizes.
    let mut rings = BTreeMap::<(Option<BodyId>, i64), Ring>::new();
    for link in gears {
        let Some(outline) = LinkOutline::posed(world, link, |id| canvas_view.pose(id)) else { continue };
        let Some(radii) = outline.pitch_radii().filter(|radii| radii[0] * radii[1] > 0.0) else { continue };
        let keys = [0, 1].map(|side| {
            let body = [link.a, link.b][side].body;
            let reach = body.and_then(|id| world.body(id)).map_or(radii[side], Body::reach);
            (body, (2.0 * (radii[side] / reach).ln()).round() as i64)
        });
        let (known, other) = if rings.contains_key(&keys[1]) { (1, 0) } else { (0, 1) };
        let angle = keys[known].0.and_then(|id| canvas_view.pose(id)).unwrap_or_default().angle;
        let first = *rings
            .entry(keys[known])
            .or_insert_with(|| Ring::first(outline.ends[0], radii[0], angle, radii[0] / radii[1]));
        rings.entry(keys[other]).or_insert_with(|| first.meshing(outline.ends[other], radii[other]));
    }
    for ((id, _), Ring { centre, radius, count, phase }) in rings {
        let pitch = camera.points(TAU * radius / count);
        if pitch < LEAST_PITCH
            || count > MOST_TEETH
            || !camera.visible().grown(2.0 * radius).encloses(&BoundingBox::new(centre, centre))
        {
            continue;
        }
        let colour = id
            .and_then(|id| Some(canvas_view.palette.body(id, world.body(id)?)))
            .unwrap_or(canvas_view.palette.fixed);
        sprites.extend((0..count as u32).map(|tooth| {
            let angle = phase + TAU * f64::from(tooth) / count;
            let at = camera.to_screen(centre + radius * DVec2::from_angle(angle));
            Sprite::new(
                Look::Flat,
                at,
                pitch * vec2(0.27, 0.22),
                0.12 * pitch,
                colour.lerp_to_gamma(Color32::BLACK, 0.22),
            )
            .turned(angle)
        }));
    }
}
