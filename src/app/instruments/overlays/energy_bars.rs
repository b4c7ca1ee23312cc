//! The energy bars on their card, and the line from which they count height.

use egui::{
    Align2, Color32, CursorIcon, FontId, Id, Painter, Rect, Sense, Shape, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icon;
use glam::DVec2;

use crate::app::draw::CanvasView;
use crate::app::instruments::experiments::choosers::shortened;
use crate::app::requests::Requests;
use crate::app::theme::{self, SERIES};
use crate::lab::analysis::energy_bars::EnergyBars;
use crate::lab::scales::multiple::amount;
use crate::lab::{Session, body_name};
use crate::limits::MAX_MAGNITUDE;
use crate::number;
use crate::physics::BodyId;
use crate::scene::view::{Overlay, Probe, Quantity};
use crate::words::tr;

/// In points.
const WIDTH: f32 = 190.0;
const LINE_HEIGHT: f32 = 23.0;
const BAR_HEIGHT: f32 = 6.0;
const HANDLE: egui::Vec2 = vec2(66.0, 22.0);

/// The bars keep their scale through a run, or a total that holds would not be seen to.
#[derive(Default)]
pub struct Card {
    /// The edits, the bodies and the zero that the scale is for.
    premise: (u64, Vec<BodyId>, f64),
    /// The least and the greatest bar so far, in J.
    reach: [f64; 2],
}

/// The selected ones that can move; none for the world.
fn subjects(session: &Session) -> Vec<BodyId> {
    let is_free = |&id: &BodyId| session.world().body(id).is_some_and(|body| body.mass().is_finite());
    session.selection().bodies().iter().copied().filter(is_free).collect()
}

impl Card {
    pub fn show(&mut self, painter: &Painter, canvas_view: CanvasView) {
        let CanvasView { session, palette, camera, .. } = canvas_view;
        let (bodies, zero, reading) = (subjects(session), session.view().zero_height, session.reading());
        let of_bodies = || EnergyBars::of_bodies(&bodies, session.world(), session.start(), zero);
        let (title, bars, lost) = match bodies[..] {
            [] => (tr!(the_whole_world).to_owned(), EnergyBars::of_world(&reading, zero), tr!(lost)),
            [only] => (shortened(&body_name(session.world(), only)), of_bodies(), tr!(passed_on_or_lost)),
            _ => (tr!(count_of_bodies, count = bodies.len()), of_bodies(), tr!(passed_on_or_lost)),
        };
        // The ledger has these colours too.
        let lines: [(&str, f64, Color32); 6] = [
            (tr!(kinetic_moving), bars.moving, SERIES[0]),
            (tr!(kinetic_turning), bars.turning, SERIES[2]),
            (tr!(potential_bar), bars.potential, SERIES[5]),
            (tr!(springs), bars.spring, SERIES[3]),
            (lost, bars.lost, SERIES[6]),
            (tr!(total_bar), bars.total(), palette.weak_text),
        ];
        let premise = (session.revision(), bodies, zero);
        if self.premise != premise {
            *self = Self { premise, reach: [0.0; 2] };
        }
        self.reach =
            lines.iter().fold(self.reach, |[least, most], line| [least.min(line.1), most.max(line.1)]);

        zero_line(painter, canvas_view);
        let has_neighbour = session.view().overlays.contains(&Overlay::StageTimes);
        let corner = if has_neighbour { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
        let size = vec2(WIDTH, LINE_HEIGHT * (lines.len() as f32 + 0.8));
        let card = corner.align_size_within_rect(size, camera.viewport().shrink(20.0));
        painter.rect(
            card.expand(8.0),
            8.0,
            palette.card.gamma_multiply(0.94),
            (1.0, palette.border),
            StrokeKind::Inside,
        );
        painter.text(
            card.min,
            Align2::LEFT_TOP,
            title,
            theme::bold(&painter.ctx().style(), 12.5),
            palette.text,
        );
        let ([least, most], rounding) = (self.reach, reading.scale(&Probe::of_world(Quantity::Energy)));
        let across = |joules: f64| {
            card.left() + WIDTH * ((joules - least) / (most - least).max(f64::MIN_POSITIVE)) as f32
        };
        for (place, (name, joules, colour)) in lines.into_iter().enumerate() {
            let (top, joules) =
                (card.top() + LINE_HEIGHT * (place as f32 + 0.8), number::beside(joules, rounding));
            let (font, ink) =
                (FontId::proportional(11.5), if joules == 0.0 { palette.weak_text } else { palette.text });
            painter.text(pos2(card.left(), top), Align2::LEFT_TOP, name, font.clone(), ink);
            painter.text(pos2(card.right(), top), Align2::RIGHT_TOP, amount(joules, "J"), font, ink);
            let track = Rect::from_min_size(pos2(card.left(), top + 15.0), vec2(WIDTH, BAR_HEIGHT));
            let ends = [across(0.0), across(joules)];
            painter.rect_filled(track, 2.0, palette.border.gamma_multiply(0.5));
            painter.rect_filled(
                track.with_min_x(ends[0].min(ends[1])).with_max_x(ends[0].max(ends[1])),
                2.0,
                colour,
            );
        }
    }
}

/// It stays in reach when its line is out of view. A scene without gravity has none.
fn handle(canvas_view: CanvasView) -> Option<(Rect, f32)> {
    let (session, room) = (canvas_view.session, canvas_view.camera.viewport());
    let is_shown = session.view().overlays.contains(&Overlay::EnergyBars)
        && session.world().settings().gravity().y != 0.0;
    let level = canvas_view.camera.to_screen(DVec2::new(0.0, session.view().zero_height)).y;
    let middle = pos2(
        room.left() + 70.0 + 0.5 * HANDLE.x,
        level.min(room.bottom() - HANDLE.y).max(room.top() + HANDLE.y),
    );
    is_shown.then(|| (Rect::from_center_size(middle, HANDLE), level))
}

fn zero_line(painter: &Painter, canvas_view: CanvasView) {
    let Some((handle, level)) = handle(canvas_view) else { return };
    let (room, palette, colour) = (canvas_view.camera.viewport(), canvas_view.palette, SERIES[5]);
    if room.y_range().contains(level) {
        painter.extend(Shape::dashed_line(
            &[pos2(room.left(), level), pos2(room.right(), level)],
            (1.5, colour),
            8.0,
            6.0,
        ));
    }
    painter.rect(handle, 11.0, palette.card, (1.5, colour), StrokeKind::Inside);
    painter.text(
        handle.center(),
        Align2::CENTER_CENTER,
        format!("{} h = 0", icon::ARROWS_VERTICAL),
        FontId::proportional(12.0),
        palette.text,
    );
}

/// Lets the pointer drag the zero of height, to round values.
pub fn drag_zero(ui: &Ui, canvas_view: CanvasView, requests: &mut Requests) {
    let Some((handle, _)) = handle(canvas_view) else { return };
    let (response, camera) =
        (ui.interact(handle, Id::new("zero of height"), Sense::DRAG), canvas_view.camera);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!(zero_of_height)));
    let hint = tr!(zero_of_height_hint, height = amount(canvas_view.session.view().zero_height, "m"));
    let response = response.on_hover_cursor(CursorIcon::ResizeVertical).on_hover_text(hint);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        let height =
            number::nearest_multiple(camera.to_world(pointer).y, number::round_above(camera.metres(2.0)));
        requests.view(move |view| view.zero_height = height.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE));
    }
}
