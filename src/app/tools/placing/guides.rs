//! Lines up a body's centre or edges with those of its neighbours.

use glam::DVec2;

use crate::app::tools::stage::{Pen, Stage};
use crate::geometry::BoundingBox;
use crate::physics::{Body, BodyId};

/// How near a line has to be to catch, and how far its guide runs past what it joins, in points.
const CATCH: f32 = 4.0;
const OVERSHOOT: f32 = 10.0;
/// With more neighbours, every place would line up with one.
const MOST_NEIGHBOURS: usize = 12;

/// The centre and the edges of what is lined up, in m.
#[derive(Clone, Copy)]
pub struct Extent {
    centre: DVec2,
    bounds: BoundingBox,
}

impl Extent {
    pub fn of(bodies: &[Body]) -> Self {
        let bounds = bodies.iter().map(Body::bounding_box).fold(BoundingBox::EMPTY, BoundingBox::union);
        Self { centre: if let [body] = bodies { body.position() } else { bounds.centre() }, bounds }
    }

    /// Its own and the other's coordinates that may line up. The centres come first.
    fn pairs(self, other: Self, axis: usize) -> [[f64; 2]; 5] {
        let [own, theirs] =
            [self, other].map(|it| [it.centre, it.bounds.min, it.bounds.max].map(|at| at[axis]));
        [(0, 0), (1, 1), (2, 2), (1, 2), (2, 1)].map(|(a, b)| [own[a], theirs[b]])
    }
}

/// What a body may line up with: the nearest bodies in view, and the room.
pub struct Neighbours(Vec<Extent>, Option<Extent>);

impl Neighbours {
    pub fn of(extent: Extent, stage: &Stage, counts: impl Fn(BodyId, &Body) -> bool) -> Self {
        let (world, view) = (stage.session.world(), stage.camera.visible());
        let is_seen =
            |body: &Body| view.grown(body.reach()).encloses(&BoundingBox::around([body.position()]));
        let all =
            world.body_ids().zip(world.bodies()).filter(|&(id, body)| is_seen(body) && counts(id, body));
        let mut near: Vec<(f64, &Body)> =
            all.map(|(_, body)| (body.position().distance_squared(extent.centre), body)).collect();
        if near.len() > MOST_NEIGHBOURS {
            near.select_nth_unstable_by(MOST_NEIGHBOURS, |a, b| a.0.total_cmp(&b.0));
        }
        let extents =
            near.iter().take(MOST_NEIGHBOURS).map(|(_, body)| Extent::of(std::slice::from_ref(body)));
        Self(
            extents.collect(),
            world.settings().walls().map(|bounds| Extent { centre: bounds.centre(), bounds }),
        )
    }

    /// The least move that lines it up, in m.
    pub fn shift(&self, extent: Extent, stage: &Stage) -> DVec2 {
        let along = |axis: usize| {
            // The room's centre means nothing, and neither does a place outside it.
            let walls =
                self.1.into_iter().flat_map(|room| extent.pairs(room, axis).into_iter().skip(1).take(2));
            let pairs = self.0.iter().flat_map(|&other| extent.pairs(other, axis)).chain(walls);
            let least = pairs.map(|[own, theirs]| theirs - own).min_by(|a, b| a.abs().total_cmp(&b.abs()));
            least.filter(|shift| shift.abs() <= stage.camera.metres(CATCH)).unwrap_or(0.0)
        };
        DVec2::new(along(0), along(1))
    }

    /// Draws a guide to each neighbour that it lines up with.
    pub fn show(&self, extent: Extent, pen: &Pen) {
        for axis in 0..2 {
            let mut guides: Vec<(f64, BoundingBox)> = Vec::new();
            let is_same = |a: f64, b: f64| (a - b).abs() < pen.camera.metres(1e-3);
            for &other in &self.0 {
                let pairs = extent.pairs(other, axis);
                let Some(&[level, _]) = pairs.iter().find(|pair| is_same(pair[0], pair[1])) else { continue };
                match guides.iter_mut().find(|guide| is_same(guide.0, level)) {
                    Some((_, span)) => *span = span.union(other.bounds),
                    None => guides.push((level, extent.bounds.union(other.bounds))),
                }
            }
            for (level, span) in guides {
                let BoundingBox { mut min, mut max } = span.grown(pen.camera.metres(OVERSHOOT));
                (min[axis], max[axis]) = (level, level);
                pen.dashes(min, max, pen.palette.warning);
            }
        }
    }
}
