//! The images that the strobe has taken.

use egui::{Painter, Stroke};

use crate::app::draw::{self, Sight};
use crate::geometry::Pose;

pub fn show(painter: &Painter, sight: Sight) {
    let (origin, visible) =
        (sight.session.frame_origin(sight.poses).unwrap_or_default(), sight.camera.visible());
    for image in sight.session.strobe_images() {
        let Some(body) = sight.session.world().body(image.body) else { continue };
        let pose = Pose::new(origin + image.pose.position, image.pose.angle);
        if pose.position.distance(pose.position.clamp(visible.min, visible.max)) <= body.reach() {
            let colour = sight.palette.body(image.body, body);
            painter.add(draw::fill(body.shape(), pose, sight.camera, colour.gamma_multiply(0.13)));
            painter.add(draw::outline(
                body.shape(),
                pose,
                sight.camera,
                Stroke::new(1.0_f32, colour.gamma_multiply(0.7)),
            ));
            painter.circle_filled(sight.camera.to_screen(pose.position), 1.5, colour);
        }
    }
}
