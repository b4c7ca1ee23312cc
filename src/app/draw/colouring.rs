//! Which colour each body gets: its own, or one that tells its speed or its energy.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use crate::app::theme;
use crate::lab::instruments::frame;
use crate::lab::scales::multiple::amount;
use crate::number;
use crate::physics::Body;
use crate::scene::view::ColorBy;
use crate::words::tr;

pub struct Colouring {
    by: ColorBy,
    /// Of the frame that the world is seen from, in m/s.
    frame_velocity: DVec2,
    /// The speed (m/s) or the energy (J) at the hot end of the scale.
    top: f64,
}

impl Colouring {
    pub fn of(canvas_view: CanvasView) -> Self {
        let (view, world) = (canvas_view.session.view(), canvas_view.session.world());
        let mut colouring = Self { by: view.color_by, frame_velocity: DVec2::ZERO, top: 1.0 };
        if colouring.by != ColorBy::Own {
            colouring.frame_velocity =
                frame::origin(&view.frame, world, |_, body| body.velocity()).unwrap_or_default();
            // The mean is steady where the greatest value flickers, so the colours keep their meaning.
            let free = || world.bodies().iter().filter(|body| body.mass().is_finite());
            let mean = free().map(|body| colouring.measure(body)).sum::<f64>() / free().count() as f64;
            let (spread, unit) = if colouring.by == ColorBy::Speed { (1.5, "m/s") } else { (2.0, "J") };
            let least = 1e-3 * canvas_view.session.proportions().of_unit(unit);
            colouring.top =
                if mean.is_normal() { number::round_above((spread * mean).max(least)) } else { 1.0 };
        }
        colouring
    }

    fn measure(&self, body: &Body) -> f64 {
        let velocity = body.velocity() - self.frame_velocity;
        match self.by {
            ColorBy::Energy => 0.5 * body.mass() * velocity.length_squared() + body.turning_energy(),
            ColorBy::Speed | ColorBy::Own => velocity.length(),
        }
    }

    /// `None` if the body keeps its own colour.
    #[inline]
    pub fn colour(&self, body: &Body) -> Option<Color32> {
        let is_measured = self.by != ColorBy::Own && body.mass().is_finite();
        is_measured.then(|| theme::heat((self.measure(body) / self.top) as f32))
    }

    pub fn draw_legend(&self, painter: &Painter, canvas_view: CanvasView) {
        let (name, unit) = match self.by {
            ColorBy::Own => return,
            ColorBy::Speed => (tr!(speed), "m/s"),
            ColorBy::Energy => (tr!(kinetic_energy), "J"),
        };
        let card = Align2::RIGHT_BOTTOM
            .anchor_size(canvas_view.camera.viewport().max - vec2(12.0, 26.0), vec2(160.0, 56.0));
        painter.rect_filled(card, 6.0, canvas_view.palette.card.gamma_multiply(0.92));
        let bar = Rect::from_center_size(card.center(), vec2(140.0, 8.0));
        let mut mesh = Mesh::default();
        for slice in 0..35_u8 {
            let left = bar.left() + 4.0 * f32::from(slice);
            mesh.add_colored_rect(
                bar.with_min_x(left).with_max_x(left + 4.0),
                theme::heat(f32::from(slice) / 34.0),
            );
        }
        painter.add(mesh);
        for (at, align, text) in [
            (bar.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, name.to_owned()),
            (bar.left_bottom() + vec2(0.0, 4.0), Align2::LEFT_TOP, "0".to_owned()),
            (bar.right_bottom() + vec2(0.0, 4.0), Align2::RIGHT_TOP, format!("≥ {}", amount(self.top, unit))),
        ] {
            painter.text(at, align, text, FontId::proportional(11.0), canvas_view.palette.text);
        }
    }
}
