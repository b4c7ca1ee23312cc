//! A number with its unit, as the lab shows it and takes it: angles in degrees, and all else in SI.

use egui::{DragValue, Ui, WidgetInfo, WidgetType};

use crate::app::inspector::evaluate;
use crate::number;

/// The unit in which an SI unit's values are shown.
#[derive(Clone, Copy)]
pub struct Unit {
    pub symbol: &'static str,
    is_angle: bool,
}

impl Unit {
    pub fn of(si: &'static str) -> Self {
        Self { symbol: if si == "rad" { "°" } else { si }, is_angle: si == "rad" }
    }

    pub fn shown(self, si: f64) -> f64 {
        // Rounded, so that a right angle is 90 and not a last digit off it.
        if self.is_angle { number::rounded(si.to_degrees(), 12) } else { si }
    }

    pub fn si(self, shown: f64) -> f64 {
        if self.is_angle { shown.to_radians() } else { shown }
    }

    /// What follows a number.
    fn suffix(self) -> String {
        if self.is_angle || self.symbol.is_empty() {
            self.symbol.to_owned()
        } else {
            format!(" {}", self.symbol)
        }
    }

    /// Such as `45°` or `2.5 m/s`, and a dash for NaN.
    pub fn text(self, si: f64) -> String {
        if si.is_nan() { "–".to_owned() } else { number::short(self.shown(si)) + &self.suffix() }
    }

    /// Such as `speed (m/s)`.
    pub fn title(self, name: &str) -> String {
        if self.symbol.is_empty() { name.to_owned() } else { format!("{name} ({})", self.symbol) }
    }

    /// A finite value, in SI, from what was typed.
    pub fn read(self, text: &str) -> Option<f64> {
        evaluate(text, self.symbol).ok().filter(|value| value.is_finite()).map(|value| self.si(value))
    }

    /// A box in which the value is dragged or typed. `name` is its tooltip.
    pub fn field(self, ui: &mut Ui, name: &str, si: &mut f64) {
        let (old, mut shown) = (self.shown(*si), self.shown(*si));
        let speed = if self.is_angle { 1.0 } else { 0.01 * old.abs().max(0.1) };
        let field = DragValue::new(&mut shown)
            .speed(speed)
            .suffix(self.suffix())
            .update_while_editing(false)
            .custom_formatter(|value, _| number::short(value))
            .custom_parser(|text| {
                self.read(text).map(|value| self.shown(value)).filter(|_| text != number::short(old))
            });
        let response = ui.add(field);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
        if response.on_hover_text(name).changed() && shown.is_finite() {
            *si = self.si(shown);
        }
    }
}
