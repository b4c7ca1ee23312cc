//! The bar on which the run is scrubbed.

use egui::{
    Align, Align2, Button, CursorIcon, Layout, Rect, Sense, TextStyle, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::chrome::scale;
use crate::app::command::Command;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::lab::scales::multiple::amount;
use crate::number;
use crate::words::tr;

/// Impacts and triggers are marked on the bar while they are few enough to tell apart.
const MOST_IMPACT_MARKS: usize = 150;
/// The stub that stands for history that was dropped, in points.
const DROPPED_WIDTH: f32 = 30.0;

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.horizontal(|ui| {
        let (steps, step) = (session.timeline().steps(), session.present_step());
        let mut button = |sign: &str, hint: &str, is_enabled: bool| {
            let response = ui.add_enabled(is_enabled, Button::new(sign));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, hint));
            response.on_hover_text(hint).clicked()
        };
        if button(icon::CARET_LINE_LEFT, tr!(rewind), step > *steps.start()) {
            requests.push(Request::GoTo(*steps.start()));
        }
        if button(icon::CARET_LEFT, tr!(step_back_with_key), step > *steps.start()) {
            requests.command(Command::StepBack);
        }
        if button(icon::CARET_RIGHT, tr!(step_with_key), true) {
            requests.command(Command::Step);
        }
        if button(icon::CARET_LINE_RIGHT, tr!(go_to_the_end), step < *steps.end()) {
            requests.push(Request::GoTo(*steps.end()));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let film = ui.button(icon::FILM_STRIP);
            film.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, Command::SaveAnimation.label())
            });
            requests.on_click(film, Command::SaveAnimation);
            if !scale::is_narrow(ui.ctx()) {
                position(ui, session);
            }
            bar(ui, session, requests);
        });
    });
}

fn position(ui: &mut Ui, session: &Session) {
    let (timeline, palette) = (session.timeline(), Palette::of(ui.ctx()));
    let end = timeline.times().map_or(session.world().time(), |times| *times.end());
    let [(now, _), (end, unit)] = [session.world().time(), end].map(|time| session.proportions().clock(time));
    let (rect, response) =
        ui.allocate_exact_size(vec2(if unit == "s" { 135.0 } else { 175.0 }, 22.0), Sense::hover());
    let font = TextStyle::Body.resolve(ui.style());
    ui.painter_at(rect).text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        tr!(time_of_all, now, end, unit),
        font,
        palette.text,
    );
    let mebibytes = |bytes: usize| number::short(bytes as f64 / f64::from(1 << 20));
    let (step, used, cap) = (session.present_step(), mebibytes(timeline.bytes()), mebibytes(timeline.cap()));
    response.on_hover_text(tr!(timeline_use, step, used, cap));
}

fn bar(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(40.0), 22.0), Sense::CLICK | Sense::DRAG);
    let (first, last) = session.timeline().steps().into_inner();
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let mut rail = whole.shrink2(vec2(8.0, 8.0));
    if first > 0 {
        rail.min.x += DROPPED_WIDTH;
        let stub = [pos2(whole.left() + 4.0, rail.center().y), rail.left_center()];
        painter.extend(egui::Shape::dashed_line(&stub, (3.0, palette.warning), 3.0, 3.0));
    }
    let span = (last - first).max(1) as f64;
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0);
        requests.push(Request::GoTo(first + (f64::from(share) * span).round() as u64));
    }

    let x_of = |step: u64| rail.left() + rail.width() * (step.saturating_sub(first) as f64 / span) as f32;
    let knob = pos2(x_of(session.present_step()), rail.center().y);
    painter.rect_filled(rail, 3.0, palette.control);
    painter.rect_filled(rail.with_max_x(knob.x), 3.0, palette.accent.gamma_multiply(0.7));
    let mark = |steps: &mut dyn Iterator<Item = u64>, top: f32, colour| {
        let mut last_x = f32::MIN;
        for x in steps.filter(|&step| step >= first).map(x_of) {
            if x >= last_x + 1.0 {
                painter.rect_filled(Rect::from_min_size(pos2(x - 1.0, top), vec2(2.0, 5.0)), 0.0, colour);
                last_x = x;
            }
        }
    };
    mark(&mut session.timeline().edited_steps(), whole.top() + 1.0, palette.warning);
    mark(&mut session.timeline().dragged_steps(), whole.top() + 1.0, palette.warning);
    if session.recorder().log.entries().len() <= MOST_IMPACT_MARKS {
        mark(
            &mut session.listed_impacts().map(|logged| logged.step),
            whole.bottom() - 6.0,
            palette.weak_text,
        );
    }
    let firings = session.recorder().firings.entries();
    if firings.len() <= MOST_IMPACT_MARKS {
        mark(&mut firings.iter().map(|firing| firing.0), rail.center().y - 2.5, palette.text);
    }
    painter.circle(knob, if response.hovered() { 7.5 } else { 6.5 }, palette.accent, (2.0, palette.panel));

    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!(time)));
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
        ui.label(tr!(how_to_rewind));
        ui.weak(tr!(timeline_marks));
        if !firings.is_empty() {
            ui.weak(tr!(timeline_trigger_marks));
        }
        if let Some(times) = session.timeline().times().filter(|_| first > 0) {
            let text = tr!(timeline_dropped, time = amount(*times.start(), "s"));
            ui.colored_label(palette.warning, text);
        }
    });
}
