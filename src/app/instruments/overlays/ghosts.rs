//! The ghost of each measured body: where the data say that it is.

use egui::{Painter, Stroke};
use glam::DVec2;

use crate::app::draw::{self, CanvasView};
use crate::geometry::Pose;
use crate::physics::{BodyId, End, LinkKind};
use crate::scene::view::{Probe, Quantity};

/// `time` is the picture's, in s. What is not measured is as the body has it, but an angle alone swings it about its pin.
pub fn show(painter: &Painter, canvas_view: CanvasView, time: f64) {
    let CanvasView { session, camera, palette, .. } = canvas_view;
    let (world, mut ghosts) = (session.world(), Vec::<(BodyId, Pose)>::new());
    let mut bodies: Vec<BodyId> =
        session.data().series.iter().filter_map(|it| it.probe()?.body.as_ref()?.id()).collect();
    bodies.sort_unstable();
    bodies.dedup();
    for id in bodies {
        let Some((body, own)) = world.body(id).zip(canvas_view.pose(id)) else { continue };
        let measured = [Quantity::X, Quantity::Y, Quantity::Theta].map(|quantity| {
            let (series, shift) = session.series_of(&Probe::of_body(id, quantity))?;
            Some(series.points.at((time - session.start().time()).max(0.0))? + shift)
        });
        let about_pin = |[own, other]: [End; 2], angle: f64| {
            let holder = ghosts
                .iter()
                .find(|ghost| Some(ghost.0) == other.body)
                .map(|ghost| ghost.1.to_world(other.at));
            let is_anchor =
                other.body.is_none_or(|id| world.body(id).is_some_and(|body| body.mass().is_infinite()));
            let pin =
                holder.or(canvas_view.end(other).filter(|_| is_anchor)).filter(|_| own.body == Some(id))?;
            Some(pin - Pose::new(DVec2::ZERO, angle).to_world(own.at))
        };
        let pose = match measured {
            [None, None, None] => continue,
            [None, None, Some(angle)] => {
                let pins = world.links().iter().filter(|link| matches!(link.kind, LinkKind::Pin { .. }));
                let position = pins
                    .flat_map(|pin| [[pin.a, pin.b], [pin.b, pin.a]])
                    .find_map(|ends| about_pin(ends, angle));
                Pose::new(position.unwrap_or(own.position), angle)
            }
            [x, y, angle] => Pose::new(
                DVec2::new(x.unwrap_or(own.position.x), y.unwrap_or(own.position.y)),
                angle.unwrap_or(own.angle),
            ),
        };
        ghosts.push((id, pose));
        if pose.position.distance(pose.position.clamp(camera.visible().min, camera.visible().max))
            <= body.reach()
        {
            painter.add(draw::fill(body.shape(), pose, camera, palette.text.gamma_multiply(0.16)));
            painter.add(draw::outline(
                body.shape(),
                pose,
                camera,
                Stroke::new(1.5_f32, palette.text.gamma_multiply(0.8)),
            ));
            painter.circle_filled(camera.to_screen(pose.position), 2.0, palette.text);
        }
    }
}
