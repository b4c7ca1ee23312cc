//! The rows that the panel is made of: a label on the left, and its controls on the right.

use egui::{Align, Button, Checkbox, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use glam::DVec2;

use super::field::{self, NumberField};
use super::spec::Spec;
use crate::app::theme::{self, Palette};
use crate::words::{Phrase, tr};

/// In points.
const LABEL_WIDTH: f32 = 106.0;
const GAP: f32 = 4.0;

/// The value that all of them have, or `None` if they differ.
pub fn common<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

/// One part of a vector, which the user has set.
#[derive(Clone, Copy)]
pub struct Component {
    axis: usize,
    value: f64,
}

impl Component {
    pub fn put_in(self, mut vector: DVec2) -> DVec2 {
        vector[self.axis] = self.value;
        vector
    }
}

/// A heading that folds its rows away.
pub fn section(ui: &mut Ui, title: Phrase, starts_open: bool, rows: impl FnOnce(&mut Ui)) {
    header(ui, title).default_open(starts_open).show_unindented(ui, rows);
}

/// A section that opens when its rows come into use, and folds away when they go out of it, unless the
/// pointer is on the panel: then the user may be working in it.
pub fn section_in_use(ui: &mut Ui, title: Phrase, is_in_use: bool, rows: impl FnOnce(&mut Ui)) {
    let memory = ui.id().with((title, "is in use"));
    let was_in_use = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memory), is_in_use));
    let follows = was_in_use != is_in_use && (is_in_use || !ui.rect_contains_pointer(ui.clip_rect()));
    header(ui, title).default_open(is_in_use).open(follows.then_some(is_in_use)).show_unindented(ui, rows);
}

fn header(ui: &mut Ui, title: Phrase) -> egui::CollapsingHeader {
    if ui.min_rect().height() > 0.0 {
        ui.add_space(3.0);
        ui.separator();
    }
    let heading = RichText::new(title.text()).font(theme::bold(ui.style(), 13.0));
    egui::CollapsingHeader::new(heading).id_salt(title)
}

/// Lays out a row's label, and returns the room for its controls.
pub fn row(ui: &mut Ui, label: &str, hint: &str) -> Rect {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y));
    let (left, right) = whole.split_left_right_at_x(whole.left() + LABEL_WIDTH);
    if !label.is_empty() {
        within(ui, left).add(Label::new(label).truncate().sense(Sense::hover())).on_hover_text(hint);
    }
    right
}

/// A `Ui` that fills part of a row from the left.
pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

pub fn halves(rect: Rect) -> [Rect; 2] {
    [rect.with_max_x(rect.center().x - 0.5 * GAP), rect.with_min_x(rect.center().x + 0.5 * GAP)]
}

/// A remark under the rows that it concerns.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(11.5).color(Palette::of(ui.ctx()).weak_text)).wrap());
}

/// A button as wide as the panel, under the rows that it concerns. Returns whether it was clicked.
pub fn offer(ui: &mut Ui, text: &str, hint: &str) -> bool {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.add_sized(size, Button::new(text)).on_hover_text(hint).clicked()
}

/// A figure that can only be read.
pub fn figure(ui: &mut Ui, label: &str, hint: &str, value: &str, unit: &str) {
    let height = std::mem::replace(&mut ui.spacing_mut().interact_size.y, 16.0);
    let room = row(ui, label, hint);
    let mut line = within(ui, room);
    line.spacing_mut().item_spacing.x = GAP;
    line.add(Label::new(value).truncate()).on_hover_text(hint);
    if line.available_width() > 24.0 {
        line.label(RichText::new(unit).small().color(Palette::of(ui.ctx()).weak_text));
    }
    ui.spacing_mut().interact_size.y = height;
}

/// A few small words beside a field, on where its value comes from.
pub fn remark(ui: &mut Ui, rect: Rect, text: &str, hint: &str) {
    let text = RichText::new(text).small().color(Palette::of(ui.ctx()).weak_text);
    within(ui, rect.with_min_x(rect.left() + GAP)).add(Label::new(text).truncate()).on_hover_text(hint);
}

/// A tick box, half ticked where the selected things differ.
pub fn tick(ui: &mut Ui, label: &str, hint: &str, value: Option<bool>) -> Option<bool> {
    let mut is_on = value.unwrap_or(false);
    let response = ui.add(Checkbox::new(&mut is_on, label).indeterminate(value.is_none()));
    response.on_hover_text(hint).changed().then_some(is_on)
}

/// A line of text, which is given when the user is done with it.
pub fn text(ui: &mut Ui, label: Phrase, hint: &str, value: Option<&str>, if_empty: &str) -> Option<String> {
    let room = row(ui, label.text(), hint);
    let placeholder = if value.is_some() { if_empty } else { tr!(mixed) };
    field::typed(ui, ui.id().with(label), room, label.text(), value.unwrap_or_default(), placeholder)
}

/// Where a value comes from, unless a body has its own.
pub struct Source<'a> {
    /// `world`, `shape` or `friction`, by which messages choose their words.
    pub owner: &'a str,
    /// The value from there, if it is one value.
    pub value: Option<String>,
    /// Whether any of the selected bodies has its own.
    pub is_replaced: bool,
}

impl Source<'_> {
    /// Returns whether the user asks to go back to the source's value.
    pub fn show(&self, ui: &mut Ui, rect: Rect, label: &str) -> bool {
        let (palette, owner) = (Palette::of(ui.ctx()), self.owner);
        if !self.is_replaced {
            let hint = tr!(inherited_hint, owner);
            remark(ui, rect, &tr!(inherited, owner), &hint);
            return false;
        }
        let mut line = within(ui, rect);
        line.spacing_mut().item_spacing.x = GAP;
        line.spacing_mut().button_padding.x = GAP;
        line.label(RichText::new(format!(" {}", tr!(own))).small().color(palette.accent));
        let value = self.value.as_deref().unwrap_or_default();
        let text = RichText::new(format!("{} {value}", icon::ARROW_U_UP_LEFT)).small();
        let button = line.add(Button::new(text).truncate());
        button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, tr!(inherit, label)));
        button.on_hover_text(tr!(inherit_hint, owner, value)).clicked()
    }
}

impl Spec {
    /// Lays out its label, and returns the room for its controls.
    pub fn row(&self, ui: &mut Ui) -> Rect {
        row(ui, self.label.text(), self.hint.text())
    }

    pub fn field(&self, value: Option<f64>) -> NumberField<'_> {
        NumberField { name: self.label.text(), prefix: "", spec: self, value }
    }

    pub fn number(&self, ui: &mut Ui, value: Option<f64>) -> Option<f64> {
        let room = self.row(ui);
        self.field(value).show(ui, room)
    }

    /// A body's number that Elastic mode holds at `in_effect`. That is shown until the body has its own.
    pub fn overridden(
        &self,
        ui: &mut Ui,
        value: Option<f64>,
        source: &Source<'_>,
        in_effect: f64,
    ) -> Option<Option<f64>> {
        if source.is_replaced {
            let given = self.inheritable(ui, value, source);
            note(ui, tr!(counts_in_inelastic, value = in_effect));
            return given;
        }
        let [left, right] = halves(self.row(ui));
        remark(ui, right, tr!(held_by_elastic), &tr!(held_by_elastic_hint, value = in_effect));
        self.field(Some(in_effect)).show(ui, left).map(Some)
    }

    /// The world's number that waits for Inelastic mode, while Elastic mode holds it at `in_effect`.
    pub fn waiting(&self, ui: &mut Ui, value: Option<f64>, in_effect: f64) -> Option<f64> {
        let given = self.number(ui, value);
        if value != Some(in_effect) {
            note(ui, tr!(counts_in_inelastic, value = in_effect));
        }
        given
    }

    /// A number that is a body's own or its source's. `Some(None)` asks for the source's again.
    pub fn inheritable(&self, ui: &mut Ui, value: Option<f64>, source: &Source<'_>) -> Option<Option<f64>> {
        let [left, right] = halves(self.row(ui));
        let own = self.field(value).show(ui, left);
        if source.show(ui, right, self.label.text()) { Some(None) } else { own.map(Some) }
    }

    /// One vector for each of the selected things.
    pub fn vector(&self, ui: &mut Ui, values: impl Iterator<Item = DVec2> + Clone) -> Option<Component> {
        let room = self.row(ui);
        self.vector_in(ui, room, values)
    }

    pub fn vector_in(
        &self,
        ui: &mut Ui,
        room: Rect,
        values: impl Iterator<Item = DVec2> + Clone,
    ) -> Option<Component> {
        let mut given = None;
        for (axis, (rect, prefix)) in halves(room).into_iter().zip(["x", "y"]).enumerate() {
            let (name, value) = (
                format!("{} {prefix}", self.label.text()),
                common(values.clone().map(|vector| vector[axis])),
            );
            if let Some(value) = (NumberField { name: &name, prefix, ..self.field(value) }).show(ui, rect) {
                given = Some(Component { axis, value });
            }
        }
        given
    }
}
