//! The window in which a teacher chooses what the student's view asks, offers and hides.

use super::questions;
use egui::{Align2, Button, Checkbox, Context, Rect, RichText, TextEdit, Ui, Window, vec2};
use egui_phosphor::regular as icon;

use crate::app::instruments::experiments::choosers::{self, shortened};
use crate::app::instruments::list::INSTRUMENTS;
use crate::app::requests::Requests;
use crate::app::theme::{self, Palette};
use crate::lab::experiments::secrets::Secrets;
use crate::lab::names::target_name;
use crate::lab::{Edit, Session, body_name};
use crate::scene::Lesson;
use crate::scene::view::{BodyRef, Named, Student};
use crate::words::tr;

/// In points.
const WIDTH: f32 = 360.0;
/// More movable bodies than this are only counted.
const MOST_LISTED: usize = 12;

pub fn enter(session: &Session, requests: &mut Requests) {
    requests.edit(Some(Edit::Student(Student { active: true, ..session.view().student.clone() })));
}

pub fn show(context: &Context, canvas: Rect, is_open: &mut bool, session: &Session, requests: &mut Requests) {
    *is_open &= session.student().is_none();
    let title = RichText::new(tr!(hand_out)).font(theme::bold(&context.style(), 14.0));
    let window = Window::new(title)
        .id(egui::Id::new("hand-out"))
        .open(is_open)
        .collapsible(false)
        .resizable(false)
        .fade_in(false)
        .fade_out(false);
    window.pivot(Align2::RIGHT_TOP).default_pos(canvas.right_top() + vec2(-10.0, 6.0)).show(context, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
        let height = (context.screen_rect().height() - 210.0).max(80.0);
        egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            let mut student = session.view().student.clone();
            question(ui, session, &mut student, requests);
            heading(ui, tr!(questions), tr!(questions_hint));
            questions::list(ui, session, &mut student.hidden, requests);
            heading(ui, tr!(own_values), tr!(own_values_hint));
            questions::own_values(ui, session, &mut student.own_values, requests);
            hidden(ui, session, &mut student);
            movable(ui, session, &mut student);
            instruments(ui, &mut student);
            requests.edit((student != session.view().student).then_some(Edit::Student(student)));
        });
        ui.separator();
        let palette = Palette::of(context);
        let text =
            RichText::new(format!("{} {}", icon::STUDENT, tr!(go_to_students_view))).color(palette.on_accent);
        if ui
            .add(Button::new(text).fill(palette.accent))
            .on_hover_text(tr!(go_to_students_view_hint))
            .clicked()
        {
            enter(session, requests);
        }
    });
}

fn heading(ui: &mut Ui, title: &str, hint: &str) -> egui::Id {
    ui.add_space(3.0);
    ui.label(RichText::new(title).font(theme::bold(ui.style(), 12.5))).on_hover_text(hint).id
}

fn question(ui: &mut Ui, session: &Session, student: &mut Student, requests: &mut Requests) {
    let label = heading(ui, tr!(task), tr!(hand_out_question_hint));
    let mut lesson = session.document().lesson.as_ref().cloned().unwrap_or_default();
    let edit = TextEdit::multiline(&mut lesson.question).desired_rows(2).desired_width(f32::INFINITY);
    if ui.add(edit.hint_text(tr!(question_hint)).margin(vec2(6.0, 4.0))).labelled_by(label).changed() {
        requests.edit(Some(Edit::Lesson((lesson != Lesson::default()).then(|| lesson.clone()))));
    }
    if !lesson.answer.is_empty() {
        ui.checkbox(&mut student.answer, tr!(answer_is_allowed));
    }
}

/// A name that a click takes off its list. Returns whether it stays.
fn chip(ui: &mut Ui, name: &str) -> bool {
    !ui.button(format!("{}  {}", shortened(name), icon::X)).on_hover_text(tr!(take_off_list)).clicked()
}

fn hidden(ui: &mut Ui, session: &Session, student: &mut Student) {
    heading(ui, tr!(hidden_values), tr!(hidden_values_hint));
    let world = session.world();
    ui.horizontal_wrapped(|ui| {
        student.hidden.retain(|named| {
            named
                .get()
                .filter(|target| target.get(world).is_some())
                .is_none_or(|&target| chip(ui, &target_name(world, target)))
        });
        let chosen = ui
            .menu_button(format!("{} {}", icon::PLUS, tr!(hide_a_value)), |ui| choosers::target(ui, session));
        let new = chosen.inner.flatten().map(Named::Bound).filter(|new| !student.hidden.contains(new));
        student.hidden.extend(new);
    });
}

fn movable(ui: &mut Ui, session: &Session, student: &mut Student) {
    heading(ui, tr!(movable_bodies), tr!(movable_bodies_hint));
    let world = session.world();
    ui.horizontal_wrapped(|ui| {
        if student.movable.len() <= MOST_LISTED {
            let id = |body: &BodyRef| body.id().filter(|&id| world.body(id).is_some());
            student.movable.retain(|body| id(body).is_none_or(|id| chip(ui, &body_name(world, id))));
        } else if !chip(ui, &tr!(count_of_bodies, count = student.movable.len())) {
            student.movable.clear();
        }
        let selected = session.selection().bodies();
        let button = ui.add_enabled(
            !selected.is_empty(),
            Button::new(format!("{} {}", icon::PLUS, tr!(add_the_selected))),
        );
        if button.on_disabled_hover_text(tr!(select_some_bodies_first)).clicked() {
            student.movable.extend(selected.iter().map(|&id| BodyRef::Id(id)));
            student.movable.sort_by_key(BodyRef::id);
            student.movable.dedup();
        }
    });
}

fn instruments(ui: &mut Ui, student: &mut Student) {
    heading(ui, tr!(instruments), tr!(instruments_hint));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        for instrument in &INSTRUMENTS {
            let is_possible = !Secrets(&student.hidden).conceal_panel(instrument.panel);
            let mut is_on = is_possible && student.panels.contains(&instrument.panel);
            let tick = ui.add_enabled(is_possible, Checkbox::new(&mut is_on, instrument.name.text()));
            if tick.on_disabled_hover_text(tr!(gives_away)).changed()
                && !student.panels.remove(&instrument.panel)
            {
                student.panels.insert(instrument.panel);
            }
        }
    });
}
