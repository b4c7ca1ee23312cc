//! A plot's legend: each curve's colour, name and present value. A click hides a curve; its button removes it.

use egui::{
    Button, Color32, CursorIcon, FontId, Label, Rect, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::instruments::widgets;
use crate::app::theme::Palette;
use crate::lab::scales::multiple::Multiple;
use crate::lab::{Measure, Session, probe_name};
use crate::number;
use crate::scene::view::{MAX_CURVES, Plot, Probe, Quantity};
use crate::words::tr;

/// In points.
const ROW_HEIGHT: f32 = 16.0;
/// For a curve's button, its dot and its figures, beside its name and unit, in points.
const FIGURES_WIDTH: f32 = 88.0;
const FONT_SIZE: f32 = 11.5;
/// What links and contacts leave of a value at rest, as a multiple of rounding.
const TREMOR: f64 = 100.0;
/// More rows are scrolled to.
const MOST_ROWS: usize = 3;

/// A body's curve has the body's colour, unless another curve has that already.
pub fn colours(ui: &Ui, session: &Session, plot: &Plot) -> Vec<Color32> {
    let (palette, mut colours) = (Palette::of(ui.ctx()), Vec::new());
    let own = |probe: &Probe| {
        let id = probe.body.as_ref()?.id()?;
        Some(widgets::legible(palette, palette.body(id, session.world_naming(probe).body(id)?)))
    };
    for (number, probe) in plot.y.iter().enumerate() {
        let spare = (number..number + MAX_CURVES).map(|number| widgets::series(palette, number));
        colours.push(
            own(probe)
                .into_iter()
                .chain(spare)
                .find(|colour| !colours.contains(colour))
                .unwrap_or(palette.text),
        );
    }
    colours
}

/// What a probe is shown in, on an axis of the size `scale`.
pub fn multiple(session: &Session, probe: &Probe, scale: f64) -> Multiple {
    let (proportions, si) = (session.proportions(), Measure::of(probe.quantity).unit);
    if probe.quantity == Quantity::Time {
        proportions.usual_multiple(si)
    } else {
        proportions.multiple(scale, si)
    }
}

/// Such as `light: speed = 1.25 m/s`. `scale` is the size of its axis, beside which a tremor reads as 0.
pub fn caption(session: &Session, probe: &Probe, value: f64, scale: f64) -> String {
    let unit = multiple(session, probe, scale);
    let value =
        if value.is_nan() { "–".to_owned() } else { unit.figure(number::beside(value, TREMOR * scale)) };
    format!("{} = {value} {}", probe_name(session.world_naming(probe), probe), unit.symbol)
        .trim_end()
        .to_owned()
}

pub fn show(ui: &mut Ui, session: &Session, plot: &mut Plot, colours: &[Color32], scale: f64) {
    // A fixed grid, so that the plot does not jump as the figures change their length.
    let width = |probe: &Probe| {
        let words = probe_name(session.world_naming(probe), probe) + multiple(session, probe, scale).symbol;
        ui.painter().layout_no_wrap(words, FontId::proportional(FONT_SIZE), Color32::PLACEHOLDER).size().x
    };
    let widest = FIGURES_WIDTH + plot.y.iter().map(width).fold(0.0, f32::max);
    let columns = ((ui.available_width() / widest) as usize).clamp(1, plot.y.len().max(1));
    let (reading, rows, mut removed) = (session.reading(), plot.y.len().div_ceil(columns), None);
    let most = ROW_HEIGHT * (MOST_ROWS as f32 + 0.5);
    egui::ScrollArea::vertical().id_salt("legend").min_scrolled_height(0.0).max_height(most).show(ui, |ui| {
        let (_, list) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * rows as f32));
        let cell = vec2(list.width() / columns as f32, ROW_HEIGHT);
        for (number, (probe, &colour)) in plot.y.iter_mut().zip(colours).enumerate() {
            let corner = list.min + cell * vec2((number % columns) as f32, (number / columns) as f32);
            let text = caption(session, probe, reading.shown(probe), scale);
            let (button, label) =
                Rect::from_min_size(corner, cell).split_left_right_at_x(corner.x + ROW_HEIGHT);
            if session.student().is_some() {
                widgets::part(ui, label).add(Label::new(entry_text(ui, probe, &text, colour)).truncate());
                continue;
            }
            if remove_button(&mut widgets::part(ui, button), &probe_name(session.world_naming(probe), probe))
            {
                removed = Some(number);
            }
            entry(&mut widgets::part(ui, label), probe, &text, colour);
        }
    });
    removed.map(|number| plot.y.remove(number));
}

/// Returns whether it was clicked.
fn remove_button(ui: &mut Ui, name: &str) -> bool {
    let sign = RichText::new(icon::X).size(11.0).color(Palette::of(ui.ctx()).weak_text);
    let (button, hint) = (ui.add(Button::new(sign).frame(false).small()), tr!(remove_curve, name));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &hint));
    button.on_hover_text(hint).clicked()
}

fn entry_text(ui: &Ui, probe: &Probe, text: &str, colour: Color32) -> RichText {
    let (sign, colour) =
        if probe.hidden { (icon::EYE_SLASH, Palette::of(ui.ctx()).weak_text) } else { ("●", colour) };
    RichText::new(format!("{sign} {text}")).color(colour).size(FONT_SIZE)
}

fn entry(ui: &mut Ui, probe: &mut Probe, text: &str, colour: Color32) {
    let hint = if probe.hidden { tr!(show_curve) } else { tr!(hide_curve) };
    let text = entry_text(ui, probe, text, colour);
    let label = ui.add(Label::new(text).truncate().selectable(false).sense(Sense::click()));
    probe.hidden ^= label.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(hint).clicked();
}
