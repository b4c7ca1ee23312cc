//! Labels on the canvas: how they are drawn, dragged and written.

use std::sync::Arc;

use egui::{
    Align2, Area, CursorIcon, FontId, Frame, Galley, Id, Key, Painter, Rect, RichText, Sense, StrokeKind,
    TextEdit, Ui, Vec2, vec2,
};
use egui_phosphor::regular as icon;
use glam::DVec2;

use crate::app::draw::CanvasView;
use crate::app::instruments::experiments::choosers::shortened;
use crate::app::requests::Requests;
use crate::lab::instruments::label::fill;
use crate::lab::{Edit, Session, body_name};
use crate::limits;
use crate::physics::BodyId;
use crate::scene::naming::{Gauge, Template};
use crate::scene::view::{BodyRef, Label, Named, Probe, Quantity};
use crate::words::tr;

/// In points.
const WIDEST: f32 = 340.0;
const PADDING: Vec2 = vec2(8.0, 4.0);
const BODY_GAP: f32 = 3.0;
const EDITOR_WIDTH: f32 = 290.0;
/// The most characters of a label that are shown.
const LONGEST_TEXT: usize = 500;

/// A label as it is on the screen.
pub struct Plate {
    /// In the view.
    place: usize,
    pub rect: Rect,
    text: Arc<Galley>,
    has_fault: bool,
}

/// What a label's `at` counts from, in m; `None` if its body is gone.
fn origin(canvas_view: CanvasView, body: Option<&BodyRef>) -> Option<DVec2> {
    body.map_or(Some(DVec2::ZERO), |body| Some(canvas_view.pose(body.id()?)?.position))
}

pub fn plates(painter: &Painter, canvas_view: CanvasView) -> Vec<Plate> {
    let session = canvas_view.session;
    if session.view().labels.is_empty() {
        return Vec::new();
    }
    let reading = session.reading();
    let plate = |(place, label): (usize, &Label)| {
        let (template, at) =
            (label.text.get()?, origin(canvas_view, label.body.as_ref())? + DVec2::from(label.at));
        let text = fill(template, &reading, |slot| session.secrets().conceal_slot(slot));
        let text = text.chars().take(LONGEST_TEXT).collect();
        let text = painter.layout(text, FontId::proportional(14.0), canvas_view.palette.text, WIDEST);
        let (mut centre, half_size) = (canvas_view.camera.to_screen(at), 0.5 * text.size() + PADDING);
        // On a small screen a label is large beside its scene, and would reach past the edge.
        if canvas_view.camera.viewport().contains(centre) {
            let room = canvas_view.camera.viewport().shrink2(half_size);
            centre = centre.min(room.max).max(room.min);
        }
        let mut rect = Rect::from_center_size(centre, 2.0 * half_size);
        if let Some(id) = label.body.as_ref().and_then(BodyRef::id) {
            let body = session.world().body(id)?.shape().bounding_box(canvas_view.pose(id)?);
            rect = clear_of(rect, canvas_view.camera.box_to_screen(body), canvas_view.camera.viewport());
        }
        Some(Plate { place, rect, text, has_fault: template.faults().next().is_some() })
    };
    session.view().labels.iter().enumerate().filter_map(plate).collect()
}

/// A plate keeps its size as the view is zoomed out, and would come to hide its body. So it steps aside by the
/// shortest way that keeps it in `view`, unless the body is large enough to wear it.
fn clear_of(plate: Rect, body: Rect, view: Rect) -> Rect {
    let kept_free = body.expand(BODY_GAP);
    if !plate.intersects(kept_free) || body.area() > 3.0 * plate.area() {
        return plate;
    }
    let (back, on) = (kept_free.min - plate.max, kept_free.max - plate.min);
    let cost = |shift: &Vec2| {
        shift.length() + if view.contains_rect(plate.translate(*shift)) { 0.0 } else { WIDEST }
    };
    let ways = [vec2(0.0, back.y), vec2(on.x, 0.0), vec2(back.x, 0.0), vec2(0.0, on.y)];
    plate.translate(ways.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default())
}

pub fn draw(painter: &Painter, canvas_view: CanvasView, plates: Vec<Plate>) {
    for Plate { rect, text, has_fault, .. } in plates {
        let edge =
            if has_fault { (1.5, canvas_view.palette.warning) } else { (1.0, canvas_view.palette.border) };
        painter.rect(rect, 6.0, canvas_view.palette.card.gamma_multiply(0.9), edge, StrokeKind::Inside);
        painter.galley(rect.min + PADDING, text, canvas_view.palette.text);
    }
}

/// The label that is being written.
struct Draft {
    place: usize,
    text: String,
    is_new: bool,
}

#[derive(Default)]
pub struct Labels {
    draft: Option<Draft>,
}

impl Labels {
    /// Above the selected body with its speed, or else at `middle`, in m.
    pub fn add(&mut self, session: &Session, middle: DVec2, requests: &mut Requests) {
        let (world, mut labels) = (session.world(), session.view().labels.clone());
        let on_body = |&id: &BodyId| {
            let speed = Gauge { probe: Probe::of_body(id, Quantity::Speed), statistic: None }.text(world)?;
            Some((
                format!("v = {{{speed}}}"),
                Some(BodyRef::Id(id)),
                DVec2::Y * 2.0 * world.body(id)?.reach(),
            ))
        };
        let (text, body, at) = session.selection().bodies().first().and_then(on_body).unwrap_or((
            tr!(label).to_owned(),
            None,
            middle,
        ));
        labels.push(Label {
            text: Named::Bound(Template::parse(&text, world)),
            body,
            at: limits::held_within(at).into(),
        });
        self.draft = Some(Draft { place: labels.len() - 1, text, is_new: true });
        requests.edit(Some(Edit::Labels(labels)));
    }

    /// Lets the teacher drag a label, and click it to write it.
    pub fn interact(&mut self, ui: &Ui, canvas_view: CanvasView, requests: &mut Requests) {
        let session = canvas_view.session;
        let plates = if session.student().is_some() { Vec::new() } else { plates(ui.painter(), canvas_view) };
        self.draft.take_if(|draft| plates.iter().all(|plate| plate.place != draft.place));
        for plate in plates {
            let mut label = session.view().labels[plate.place].clone();
            let Some(template) = label.text.get().cloned() else { continue };
            let area = plate.rect.intersect(canvas_view.camera.viewport());
            let response = ui.interact(area, Id::new(("label", plate.place)), Sense::click_and_drag());
            if response.drag_delta() != Vec2::ZERO {
                let moved = DVec2::from(label.at) + canvas_view.camera.vector_to_world(response.drag_delta());
                label.at = limits::held_within(moved).into();
            }
            if response.clicked() {
                self.draft =
                    Some(Draft { place: plate.place, text: template.text(session.world()), is_new: true });
            }
            let is_open = self.draft.as_ref().is_some_and(|draft| draft.place == plate.place);
            let is_kept = !is_open || self.editor(ui, plate.rect, &mut label, canvas_view);
            if !is_open {
                let hint = template.faults().next().map(|fault| tr!(wrong_name, fault = fault.to_string()));
                let hint = hint.unwrap_or_else(|| tr!(label_hint).to_owned());
                response.on_hover_cursor(CursorIcon::Grab).on_hover_text(hint);
            }
            if !is_kept || label != session.view().labels[plate.place] {
                let mut labels = session.view().labels.clone();
                labels.splice(plate.place..=plate.place, is_kept.then_some(label));
                requests.edit(Some(Edit::Labels(labels)));
            }
        }
    }

    /// Returns whether the label is to stay.
    fn editor(&mut self, canvas: &Ui, plate: Rect, label: &mut Label, canvas_view: CanvasView) -> bool {
        let Some(draft) = &mut self.draft else { return true };
        let (world, is_new) = (canvas_view.session.world(), std::mem::take(&mut draft.is_new));
        let (mut is_done, mut is_kept) = (canvas.input(|input| input.key_pressed(Key::Escape)), true);
        let contents = |ui: &mut Ui| {
            ui.set_width(EDITOR_WIDTH);
            let edit = TextEdit::multiline(&mut draft.text).id(Id::new("label's text")).desired_rows(2);
            let edit = ui.add(edit.desired_width(f32::INFINITY).margin(vec2(6.0, 4.0)));
            // What floats is measured unseen in its first pass, and cannot keep the focus then.
            draft.is_new = is_new && ui.is_sizing_pass();
            if is_new {
                edit.request_focus();
            }
            if edit.changed() {
                label.text = Named::Bound(Template::parse(&draft.text, world));
            } else if let Some(template) = label.text.get().filter(|_| !edit.has_focus()) {
                // An Undo or a rename may have changed it.
                draft.text = template.text(world);
            }
            let (note, colour) = match label.text.get().and_then(|template| template.faults().next()) {
                Some(fault) => (format!("{} {fault}", icon::WARNING), canvas_view.palette.warning),
                None => (tr!(label_syntax).to_owned(), canvas_view.palette.weak_text),
            };
            ui.label(RichText::new(note).size(11.5).color(colour));
            fastening(ui, label, canvas_view);
            ui.horizontal(|ui| {
                is_done |= ui.button(tr!(done)).clicked();
                is_kept = !ui.button(format!("{} {}", icon::TRASH, tr!(delete))).clicked();
            });
        };
        let is_low = plate.center().y > canvas_view.camera.viewport().center().y;
        let (pivot, at) = if is_low {
            (Align2::CENTER_BOTTOM, plate.center_top())
        } else {
            (Align2::CENTER_TOP, plate.center_bottom())
        };
        let area = Area::new(Id::new("label's editor"))
            .pivot(pivot)
            .fade_in(false)
            .constrain_to(canvas_view.camera.viewport());
        let area = area.fixed_pos(at + vec2(0.0, if is_low { -6.0 } else { 6.0 }));
        area.show(canvas.ctx(), |ui| Frame::popup(ui.style()).inner_margin(10).show(ui, contents));
        is_kept &= !(is_done && draft.text.trim().is_empty());
        self.draft.take_if(|_| is_done || !is_kept);
        is_kept
    }
}

/// A tick that has the label travel with its body, or with the selected one.
fn fastening(ui: &mut Ui, label: &mut Label, canvas_view: CanvasView) {
    let own = label.body.as_ref().and_then(BodyRef::id);
    let Some(id) = own.or(canvas_view.session.selection().bodies().first().copied()) else {
        ui.label(RichText::new(tr!(label_needs_body)).size(11.5).color(canvas_view.palette.weak_text));
        return;
    };
    let (mut travels, name) = (own.is_some(), shortened(&body_name(canvas_view.session.world(), id)));
    if ui.checkbox(&mut travels, tr!(travels_with, name)).changed()
        && let Some(pose) = canvas_view.pose(id)
    {
        let shift = if travels { -pose.position } else { pose.position };
        label.at = limits::held_within(DVec2::from(label.at) + shift).into();
        label.body = travels.then_some(BodyRef::Id(id));
    }
}
