//! A number with its unit, as the lab shows it and takes it: angles in degrees, and all else in SI or a multiple.

use egui::{DragValue, Ui, WidgetInfo, WidgetType};

use crate::app::inspector::evaluate;
use crate::lab::scales::multiple::{Multiple, amount};
use crate::number;

/// egui rounds a dragged value to a few decimals, which would leave nothing of a smaller one.
const LEAST_FOR_EGUI: f64 = 1e-6;

/// The unit in which an SI unit's values are shown.
#[derive(Clone, Copy)]
pub struct Unit {
    pub symbol: &'static str,
    si: &'static str,
    /// In SI, unless it is the degree.
    size: f64,
}

impl Unit {
    pub fn of(si: &'static str) -> Self {
        Self::in_multiple(si, Multiple::plain)
    }

    /// `choose` is given `si`.
    pub fn in_multiple(si: &'static str, choose: impl FnOnce(&'static str) -> Multiple) -> Self {
        let Multiple { symbol, size } = choose(si);
        Self { symbol: if si == "rad" { "°" } else { symbol }, si, size }
    }

    fn is_angle(self) -> bool {
        self.si == "rad"
    }

    pub fn shown(self, si: f64) -> f64 {
        // Rounded, so that a right angle is 90 and not a last digit off it.
        if self.is_angle() { number::rounded(si.to_degrees(), 12) } else { si / self.size }
    }

    pub fn si(self, shown: f64) -> f64 {
        if self.is_angle() { shown.to_radians() } else { shown * self.size }
    }

    /// Such as `45°`, `2.5 m/s` or `27.3 days`, and a dash for NaN.
    pub fn text(self, si: f64) -> String {
        match si {
            _ if si.is_nan() => "–".to_owned(),
            _ if self.is_angle() => amount(self.shown(si), self.symbol),
            _ => amount(si, self.si),
        }
    }

    /// With six digits, in this unit.
    pub fn precise(self, si: f64) -> String {
        self.after(number::significant(self.shown(si), 6))
    }

    /// Such as `9.81 ± 0.03 m/s²`: the error has two digits, and the value ends where that does.
    pub fn with_error(self, si: f64, error: f64) -> String {
        let (value, error) = (self.shown(si), self.shown(error));
        let step =
            (0.1 * number::power_of_ten_below(error)).max(1e-6 * number::power_of_ten_below(value.abs()));
        let figure = |value: f64| {
            if (1e-9..1e4).contains(&step) { number::to_step(value, step) } else { number::short(value) }
        };
        self.after(format!("{} ± {}", figure(value), figure(error)))
    }

    fn after(self, figure: String) -> String {
        format!("{figure}{}{}", if matches!(self.symbol, "" | "°") { "" } else { " " }, self.symbol)
    }

    /// Such as `speed (m/s)`.
    pub fn title(self, name: &str) -> String {
        if self.symbol.is_empty() { name.to_owned() } else { format!("{name} ({})", self.symbol) }
    }

    /// A finite value, in SI, from what was typed. A bare number is in this unit.
    pub fn read(self, text: &str) -> Option<f64> {
        let value = if self.is_angle() {
            evaluate(text, self.symbol).map(f64::to_radians)
        } else {
            evaluate(text, "").map(|bare| self.si(bare)).or_else(|_| evaluate(text, self.si))
        };
        value.ok().filter(|value| value.is_finite())
    }

    /// A box in which the value is dragged or typed. `name` is its tooltip.
    pub fn field(self, ui: &mut Ui, name: &str, si: &mut f64) {
        let (old, mut shown) = (self.shown(*si), self.shown(*si));
        let speed = if self.is_angle() { 1.0 } else { 0.01 * old.abs().max(0.1) };
        let written = |shown: f64| self.text(self.si(shown));
        let field = DragValue::new(&mut shown)
            .speed(speed)
            .update_while_editing(false)
            .custom_formatter(|value, _| written(value))
            .custom_parser(|text| {
                self.read(text).map(|value| self.shown(value)).filter(|_| text != written(old))
            });
        let response = ui.add(field).on_hover_text(name);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
        if response.dragged() && old != 0.0 && old.abs() < LEAST_FOR_EGUI {
            *si = number::rounded(
                *si + 0.01 * si.abs() * f64::from(response.drag_delta().x.clamp(-50.0, 50.0)),
                4,
            );
        } else if response.changed() && shown.is_finite() {
            *si = self.si(shown);
        }
    }
}
