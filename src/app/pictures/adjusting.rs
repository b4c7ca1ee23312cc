//! Puts the backdrop to scale: the user marks a length on it, and says how long that is and how it slopes.
//!
//! While its card is open, the pointer works on the backdrop and not with a tool.

use egui::{
    Align2, Area, Button, Color32, CursorIcon, Frame, Id, PointerButton, Response, RichText, Slider, Stroke,
    Ui, vec2,
};
use egui_phosphor::regular as icon;
use glam::{DAffine2, DMat2, DVec2};

use crate::app::camera::Camera;
use crate::app::canvas::Canvas;
use crate::app::chrome::{dialog, toast};
use crate::app::draw;
use crate::app::inspector::{form, is_typed_in, typed_number};
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::app::tools::Pen;
use crate::lab::editing::edit::Edit;
use crate::lab::scales::multiple::amount;
use crate::limits;
use crate::number;
use crate::picture::Backdrop;
use crate::words::tr;

/// In points.
const CARD_WIDTH: f32 = 280.0;
const CARD_GAP: f32 = 12.0;
/// How near a press must be to an end of the mark to take it, and the least length of a mark, in points.
const GRIP: f32 = 14.0;

#[derive(Default)]
pub struct Adjusting {
    /// Whether a drag moves the backdrop, or else marks a length.
    moves: bool,
    /// The ends of the mark in the picture's own coordinates, so that they stay on it through Undo.
    mark: Option<[DVec2; 2]>,
    /// The end that is being dragged.
    held: usize,
}

fn length_id() -> Id {
    Id::new("the marked length")
}

fn transformed(backdrop: &Backdrop, transform: DAffine2) -> Edit {
    Edit::Backdrop(Some(Backdrop {
        placement: backdrop.placement.transformed(transform),
        ..backdrop.clone()
    }))
}

impl Adjusting {
    /// In m.
    fn ends(&self, backdrop: &Backdrop) -> Option<[DVec2; 2]> {
        self.mark.map(|ends| ends.map(|end| backdrop.placement.map().transform_point2(end)))
    }

    pub fn follow_pointer(
        &mut self,
        canvas: &Response,
        camera: &Camera,
        backdrop: &Backdrop,
        requests: &mut Requests,
    ) {
        canvas.clone().on_hover_cursor(if self.moves { CursorIcon::Move } else { CursorIcon::Crosshair });
        let is_dragged = canvas.dragged_by(PointerButton::Primary) && canvas.ctx.multi_touch().is_none();
        let is_let_go = canvas.drag_stopped_by(PointerButton::Primary);
        if self.moves {
            if is_dragged && canvas.drag_delta() != egui::Vec2::ZERO {
                let shift = DAffine2::from_translation(camera.vector_to_world(canvas.drag_delta()));
                requests.push(Request::Stroke(transformed(backdrop, shift)));
            } else if is_let_go {
                requests.push(Request::EndStroke);
            }
            return;
        }
        let on_picture = |at| backdrop.placement.map().inverse().transform_point2(camera.to_world(at));
        let on_screen = self.ends(backdrop).map(|ends| ends.map(|end| camera.to_screen(end)));
        let press = canvas.ctx.input(|input| input.pointer.press_origin());
        if let Some(press) = press.filter(|_| is_dragged && canvas.drag_started()) {
            let taken = on_screen.and_then(|ends| ends.iter().position(|end| end.distance(press) < GRIP));
            self.held = taken.unwrap_or(1);
            self.mark = self.mark.filter(|_| taken.is_some()).or(Some([on_picture(press); 2]));
        }
        if let (Some(mark), Some(pointer), true) = (&mut self.mark, canvas.interact_pointer_pos(), is_dragged)
        {
            mark[self.held] = on_picture(pointer);
        }
        if is_let_go {
            match on_screen.is_some_and(|[start, end]| start.distance(end) >= GRIP) {
                true => canvas.ctx.memory_mut(|memory| memory.request_focus(length_id())),
                false => self.mark = None,
            }
        }
    }

    pub fn draw(&self, pen: &Pen, backdrop: &Backdrop) {
        // Bodies would hide what is to be marked.
        if !self.moves {
            let opaque = Backdrop { opacity: 1.0, ..backdrop.clone() };
            pen.painter.extend(draw::pictures::backdrop(pen.painter.ctx(), &opaque, pen.camera));
        }
        let corner = |x: f64, y: f64| backdrop.placement.map().transform_point2(0.5 * DVec2::new(x, y));
        let corners = [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)];
        (0..4).for_each(|side| pen.dashes(corners[side], corners[(side + 1) % 4], pen.palette.accent));
        let Some([start, end]) = self.ends(backdrop) else { return };
        // A dark edge keeps the line in sight on any photograph.
        if let Some(ends) = pen.camera.segment_to_screen(start, end) {
            pen.painter.line_segment(ends, Stroke::new(5.0_f32, Color32::from_black_alpha(170)));
        }
        pen.line(start, end, Palette::DARK.warning);
        [start, end].into_iter().for_each(|at| pen.knob(at, false));
    }

    /// Returns whether the user is done.
    pub fn show_card(
        &mut self,
        ui: &Ui,
        canvas: &mut Canvas,
        backdrop: &Backdrop,
        requests: &mut Requests,
    ) -> bool {
        let corner = canvas.camera.viewport().right_top() + vec2(-CARD_GAP, CARD_GAP);
        let card = Frame::popup(ui.style()).fill(Palette::of(ui.ctx()).card).inner_margin(12);
        let area = Area::new(Id::new("the backdrop's card"))
            .pivot(Align2::RIGHT_TOP)
            .default_pos(corner)
            .constrain_to(canvas.camera.viewport());
        let shown = area
            .order(egui::Order::Middle)
            .show(ui.ctx(), |ui| card.show(ui, |ui| self.rows(ui, canvas, backdrop, requests)).inner);
        shown.inner
    }

    fn rows(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        backdrop: &Backdrop,
        requests: &mut Requests,
    ) -> bool {
        dialog::set_width(ui, CARD_WIDTH);
        // So that a drag on its words moves the card out of the way.
        ui.style_mut().interaction.selectable_labels = false;
        ui.label(RichText::new(tr!(backdrop)).font(theme::bold(ui.style(), 14.0)));
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.moves, false, format!("{} {}", icon::RULER, tr!(mark_a_length)));
            ui.selectable_value(
                &mut self.moves,
                true,
                format!("{} {}", icon::ARROWS_OUT_CARDINAL, tr!(move_backdrop)),
            );
        });
        let ends = self.ends(backdrop).filter(|[start, end]| start != end);
        ui.label(match (self.moves, ends) {
            (true, _) => tr!(move_backdrop_hint),
            (false, None) => tr!(mark_a_length_hint),
            (false, Some(_)) => tr!(marked_length_hint),
        });
        if self.moves {
            opacity_row(ui, backdrop, requests);
        } else if let Some(ends) = ends {
            marked_rows(ui, ends, canvas, backdrop, requests);
        }
        ui.add_space(4.0);
        let removes = dialog::buttons(ui, &[(tr!(done), false), (tr!(remove), true)]);
        requests.edit((removes == Some(true)).then_some(Edit::Backdrop(None)));
        removes.is_some()
    }
}

/// The mark's length and slope. Typing either scales or turns the backdrop about the mark's start.
fn marked_rows(
    ui: &mut Ui,
    [start, end]: [DVec2; 2],
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    requests: &mut Requests,
) {
    let about_start = |matrix: DMat2| {
        transformed(backdrop, DAffine2::from_mat2_translation(matrix, start - matrix * start))
    };
    let field = |ui: &mut Ui, id: Id, label: &str, hint: &str, value: f64, unit: &'static str| {
        let room = form::row(ui, label, hint);
        if is_typed_in(ui, id) {
            return typed_number(ui, id, room, label, Some(value), unit);
        }
        let text = if unit == "m" { amount(value, unit) } else { format!("{}{unit}", number::short(value)) };
        if form::within(ui, room).add(Button::new(text).min_size(room.size())).on_hover_text(hint).clicked() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        None
    };
    let (line, label) = (end - start, tr!(length));
    let length =
        field(ui, length_id(), label, tr!(marked_length_hint), number::rounded(line.length(), 4), "m");
    match length.map(|length| limits::size("length", length)) {
        Some(Ok(length)) => {
            let factor = length / line.length();
            requests.edit(Some(about_start(factor * DMat2::IDENTITY)));
            // The picture stays as it is on the screen, and the grid changes around it.
            canvas.steer(requests, |camera| camera.zoom(1.0 / factor, camera.to_screen(start)));
        }
        Some(Err(error)) => toast::post(ui.ctx(), error.into()),
        None => {}
    }
    // A line has the same slope from either end.
    let slope = (line.y / line.x).atan().to_degrees();
    let shown = number::nearest_multiple(slope, 0.1) + 0.0;
    if let Some(wanted) = field(ui, length_id().with("slope"), tr!(slope), tr!(marked_slope_hint), shown, "°")
    {
        // An upright line that leans either way is turned the short way.
        let turn = (wanted - slope + 90.0).rem_euclid(180.0) - 90.0;
        requests.edit(Some(about_start(DMat2::from_angle(turn.to_radians()))));
    }
}

fn opacity_row(ui: &mut Ui, backdrop: &Backdrop, requests: &mut Requests) {
    let (room, mut opacity) = (form::row(ui, tr!(opacity), tr!(opacity_hint)), backdrop.opacity);
    let mut line = form::within(ui, room);
    line.spacing_mut().slider_width = room.width();
    if line.add(Slider::new(&mut opacity, 0.0..=1.0).show_value(false).trailing_fill(true)).changed() {
        requests.edit(Some(Edit::Backdrop(Some(Backdrop { opacity, ..backdrop.clone() }))));
    }
}
