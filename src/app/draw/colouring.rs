//! Which colour each body gets: its own, or one that tells its speed or its energy. Links may tell their load.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use crate::app::theme;
use crate::app::theme::Palette;
use crate::lab::instruments::frame;
use crate::lab::scales::multiple::amount;
use crate::number;
use crate::physics::{Body, Link, LinkId};
use crate::scene::view::{ColorBy, Overlay};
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
        legend(
            painter,
            canvas_view,
            0.0,
            [name.to_owned(), "0".to_owned(), format!("≥ {}", amount(self.top, unit))],
            theme::heat,
        );
    }
}

/// The colours of links by what they bear: red where they pull, and blue where they push.
pub struct LoadColours {
    /// What counts as a full load for a link without a strength, in N.
    top: f64,
}

impl LoadColours {
    /// `None` unless the view asks for them.
    pub fn of(CanvasView { session, .. }: CanvasView) -> Option<Self> {
        session.view().overlays.get(&Overlay::LinkLoads)?;
        let links = session.world().link_ids().zip(session.world().links());
        let top = links
            .filter(|(_, link)| link.strength.is_none())
            .filter_map(|(id, _)| session.tension(id))
            .map(f64::abs)
            .reduce(f64::max);
        Some(Self { top: top.filter(|top| top.is_normal()).map_or(1.0, number::round_above) })
    }

    pub fn colour(&self, canvas_view: CanvasView, id: LinkId, link: &Link) -> Color32 {
        load_colour(
            canvas_view.palette,
            (canvas_view.session.tension(id).unwrap_or(0.0) / link.strength.unwrap_or(self.top)) as f32,
        )
    }

    pub fn draw_legend(&self, painter: &Painter, canvas_view: CanvasView) {
        let any_can_break = canvas_view.session.world().links().iter().any(|link| link.strength.is_some());
        let title = if any_can_break {
            tr!(load_of_strength).to_owned()
        } else {
            tr!(load_up_to, force = amount(self.top, "N"))
        };
        let raised = if canvas_view.session.view().color_by == ColorBy::Own { 0.0 } else { 62.0 };
        legend(
            painter,
            canvas_view,
            raised,
            [title, tr!(pushed).to_owned(), tr!(pulled).to_owned()],
            |share| load_colour(canvas_view.palette, 2.0 * share - 1.0),
        );
    }
}

/// For a share of the full load, from −1 to 1.
fn load_colour(palette: &Palette, share: f32) -> Color32 {
    let full =
        if share < 0.0 { Color32::from_rgb(0x1f, 0x7a, 0xff) } else { Color32::from_rgb(0xff, 0x3b, 0x24) };
    palette.fixed.lerp_to_gamma(full, share.abs().min(1.0).sqrt())
}

/// A scale of colours with its title and the words at its two ends, `raised` points above the corner.
fn legend(
    painter: &Painter,
    canvas_view: CanvasView,
    raised: f32,
    [title, low, high]: [String; 3],
    colour: impl Fn(f32) -> Color32,
) {
    let card = Align2::RIGHT_BOTTOM
        .anchor_size(canvas_view.camera.viewport().max - vec2(12.0, 26.0 + raised), vec2(160.0, 56.0));
    painter.rect_filled(card, 6.0, canvas_view.palette.card.gamma_multiply(0.92));
    let (bar, mut mesh) = (Rect::from_center_size(card.center(), vec2(140.0, 8.0)), Mesh::default());
    for slice in 0..35_u8 {
        let left = bar.left() + 4.0 * f32::from(slice);
        mesh.add_colored_rect(bar.with_min_x(left).with_max_x(left + 4.0), colour(f32::from(slice) / 34.0));
    }
    painter.add(mesh);
    for (at, align, text) in [
        (bar.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, title),
        (bar.left_bottom() + vec2(0.0, 4.0), Align2::LEFT_TOP, low),
        (bar.right_bottom() + vec2(0.0, 4.0), Align2::RIGHT_TOP, high),
    ] {
        painter.text(at, align, text, FontId::proportional(11.0), canvas_view.palette.text);
    }
}
