//! The box in which a number is dragged or typed.
//!
//! egui's own would round a value that was only looked at, and cannot show that bodies differ.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, CursorIcon, Id, Key, Rect, Response, Sense, StrokeKind, TextEdit, TextStyle, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::spec::{Feel, Spec};
use super::{arithmetic, targets};
use crate::app::chrome::notice::Notice;
use crate::app::chrome::toast;
use crate::app::theme::Palette;
use crate::lab::Proportions;
use crate::lab::scales::multiple::Multiple;
use crate::number::{self, Exact};
use crate::words::tr;

/// The room on each side of a field's text, in points.
const PADDING: f32 = 6.0;

/// Tells the fields to come what scene they are of.
pub fn set_proportions(ui: &Ui, proportions: Proportions) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, proportions));
}

pub fn proportions(ui: &Ui) -> Proportions {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or(Proportions::EVERYDAY)
}

/// What is being typed.
#[derive(Clone, Default)]
struct Draft {
    text: String,
    is_changed: bool,
    /// The pass of egui that last showed it. A draft whose field went away is dropped.
    pass: u64,
}

/// Lets the user type over `shown`, and gives the text when they are done, if they changed it.
pub fn typed(ui: &mut Ui, id: Id, rect: Rect, name: &str, shown: &str, hint: &str) -> Option<String> {
    let pass = ui.ctx().cumulative_pass_nr();
    let kept = ui.data_mut(|data| data.remove_temp::<Draft>(id)).filter(|draft| draft.pass + 1 >= pass);
    let is_new = kept.is_none();
    let mut draft = kept.unwrap_or_else(|| Draft { text: shown.to_owned(), ..Draft::default() });
    if is_new && ui.memory(|memory| memory.has_focus(id)) {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(shown.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui.ctx(), id);
    }
    let edit = TextEdit::singleline(&mut draft.text).id(id).hint_text(hint).margin(vec2(PADDING, 3.0));
    let response = ui.new_child(egui::UiBuilder::new().max_rect(rect)).put(rect, edit);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, ui.is_enabled(), name));
    draft.is_changed |= response.changed();
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(id, Draft { pass, ..draft }));
        return None;
    }
    (draft.is_changed && !ui.input(|input| input.key_pressed(Key::Escape))).then_some(draft.text)
}

/// Whether the number with that id is being typed, and so is to be shown by [`typed_number`].
pub fn is_typed_in(ui: &Ui, id: Id) -> bool {
    ui.data(|data| data.get_temp::<Draft>(id).is_some()) || ui.memory(|memory| memory.has_focus(id))
}

/// As [`typed`], for a number or arithmetic. What is neither is refused with its cause.
pub fn typed_number(
    ui: &mut Ui,
    id: Id,
    rect: Rect,
    name: &str,
    value: Option<f64>,
    unit: &'static str,
) -> Option<f64> {
    // The last digits of a reckoned value are rounding. Text that is left as it is sets nothing.
    let long = value.map(|value| {
        let long = number::with_decimal_mark(Exact(number::rounded(value, 12)).to_string());
        // It was shown in a multiple, but a bare number is in SI.
        if proportions(ui).multiple(value, unit).size == 1.0 { long } else { format!("{long} {unit}") }
    });
    let text =
        typed(ui, id, rect, name, &long.unwrap_or_default(), "").filter(|text| !text.trim().is_empty())?;
    let value = arithmetic::evaluate(&text, unit);
    if let Err(cause) = &value {
        toast::post(ui.ctx(), Notice::NotANumber { field: name.to_owned(), text, cause: cause.to_string() });
    }
    value.ok()
}

pub struct NumberField<'a> {
    /// What a screen reader calls it.
    pub name: &'a str,
    /// Before the number: an axis, or nothing.
    pub prefix: &'a str,
    pub spec: &'a Spec,
    /// `None` where the selected things differ.
    pub value: Option<f64>,
}

impl NumberField<'_> {
    /// Returns the value that the user gave, if they gave one in this frame.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<f64> {
        let id = ui.id().with((self.spec.label, self.prefix));
        if is_typed_in(ui, id) {
            return typed_number(ui, id, rect, self.name, self.value, self.spec.unit);
        }
        // The field for typing takes an automatic id. Without this, those after it would change with the focus.
        ui.skip_ahead_auto_ids(1);
        let response = ui.interact(rect, id, Sense::click_and_drag());
        self.paint(ui, &response);
        targets::list(&response, self.spec.key, self.prefix);
        response.widget_info(|| WidgetInfo {
            value: self.value,
            ..WidgetInfo::labeled(WidgetType::DragValue, ui.is_enabled(), self.name)
        });
        if response.clicked() {
            response.request_focus();
        }
        let dragged = self.follow_drag(ui, &response);
        response.on_hover_cursor(CursorIcon::ResizeHorizontal).on_hover_ui(|ui| {
            ui.label(self.spec.hint.text());
            ui.weak(tr!(number_field_hint));
            ui.weak(tr!(number_menu_hint));
        });
        dragged
    }

    fn follow_drag(&self, ui: &Ui, response: &Response) -> Option<f64> {
        let id = response.id.with("drag");
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(id, (self.value.unwrap_or(0.0), 0.0_f64)));
        }
        let shift = f64::from(response.drag_delta().x);
        if shift == 0.0 {
            return None;
        }
        let (origin, points) = ui.data(|data| data.get_temp::<(f64, f64)>(id))?;
        ui.data_mut(|data| data.insert_temp(id, (origin, points + shift)));
        Some(self.spec.dragged(origin, points + shift, proportions(ui).of_unit(self.spec.unit)))
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (rect, palette, look) = (response.rect, Palette::of(ui.ctx()), ui.style().interact(response));
        let painter = ui.painter_at(rect.expand(1.0));
        painter.rect(rect, look.corner_radius, look.bg_fill, look.bg_stroke, StrokeKind::Inside);
        if let (Feel::Fraction, Some(share)) = (self.spec.feel, self.value) {
            let filled = rect.with_max_x(rect.left() + rect.width() * share as f32);
            let tint = palette.accent.gamma_multiply(0.25);
            painter.with_clip_rect(filled).rect_filled(rect, look.corner_radius, tint);
        }
        let [body, small] = [TextStyle::Body, TextStyle::Small].map(|style| style.resolve(ui.style()));
        let inner = rect.shrink2(vec2(PADDING, 0.0));
        let prefix = painter.text(
            inner.left_center(),
            Align2::LEFT_CENTER,
            self.prefix,
            small.clone(),
            palette.weak_text,
        );
        let left = prefix.right_center() + vec2(if self.prefix.is_empty() { 0.0 } else { 5.0 }, 0.0);
        let laid_out = |multiple: Multiple| {
            let text = self.value.map_or_else(|| tr!(mixed).to_owned(), |value| multiple.figure(value));
            let text = painter.layout_no_wrap(text, body.clone(), look.text_color());
            let unit = painter.layout_no_wrap(multiple.symbol.to_owned(), small.clone(), palette.weak_text);
            let fits = left.x + text.size().x + 1.0 < inner.right() - unit.size().x;
            (text, fits.then_some(unit))
        };
        // Only a number in SI can do without its unit.
        let (text, unit) = match laid_out(proportions(ui).multiple(self.value.unwrap_or(0.0), self.spec.unit))
        {
            (_, None) => laid_out(Multiple::plain(self.spec.unit)),
            both => both,
        };
        painter.galley(Align2::LEFT_CENTER.anchor_size(left, text.size()).min, text, look.text_color());
        if let Some(unit) = unit {
            let place = Align2::RIGHT_CENTER.anchor_size(inner.right_center(), unit.size());
            painter.galley(place.min, unit, palette.weak_text);
        }
    }
}
