//! The images that the strobe has taken.

use egui::{Painter, Stroke};

use crate::app::draw::{self, CanvasView};
use crate::geometry::Pose;

pub fn show(painter: &Painter, canvas_view: CanvasView) {
    let (origin, visible) = (
        canvas_view.session.frame_origin(canvas_view.poses).unwrap_or_default(),
        canvas_view.camera.visible(),
    );
    for image in canvas_view.session.recorder().strobe_images(canvas_view.session.present_step()) {
        let Some(body) =
            canvas_view.session.world().body(image.body).or(canvas_view.session.start().body(image.body))
        else {
            continue;
        };
        let pose = Pose::new(origin + image.pose.position, image.pose.angle);
        if pose.position.distance(pose.position.clamp(visible.min, visible.max)) <= body.reach() {
            let colour = canvas_view.palette.body(image.body, body);
            painter.add(draw::fill(body.shape(), pose, canvas_view.camera, colour.gamma_multiply(0.13)));
            painter.add(draw::outline(
                body.shape(),
                pose,
                canvas_view.camera,
                Stroke::new(1.0_f32, colour.gamma_multiply(0.7)),
            ));
            painter.circle_filled(canvas_view.camera.to_screen(pose.position), 1.5, colour);
        }
    }
}
