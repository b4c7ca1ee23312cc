//! What a label says at one moment.

use super::probe::{Measure, Reading};
use crate::lab::scales::multiple;
use crate::number;
use crate::scene::naming::{Piece, Slot, Template};

/// Stands for a value that is hidden, or whose owner is gone.
const UNKNOWN: &str = "?";

/// The template with a number and its unit in each slot. Where the text goes on with that unit, it is not
/// said twice. Angles are in degrees, unless the text goes on with `rad`.
pub fn fill(template: &Template, reading: &Reading<'_>, is_hidden: impl Fn(&Slot) -> bool) -> String {
    let pieces = template.pieces();
    let say = |(place, piece): (usize, &Piece)| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Fault(name, _) => format!("{{{name}}}"),
        Piece::Slot(slot) if is_hidden(slot) => UNKNOWN.to_owned(),
        Piece::Slot(slot) => match pieces.get(place + 1) {
            Some(Piece::Text(next)) => amount(slot, reading, next),
            _ => amount(slot, reading, ""),
        },
    };
    pieces.iter().enumerate().map(say).collect()
}

fn amount(slot: &Slot, reading: &Reading<'_>, next: &str) -> String {
    let (value, unit) = match slot {
        Slot::Quantity(probe) => (reading.shown(probe), Measure::of(probe.quantity).unit),
        Slot::Value(target) => (target.get(reading.world).unwrap_or(f64::NAN), target.unit()),
    };
    let follows = |unit: &str| {
        next.trim_start().strip_prefix(unit).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    match unit {
        _ if value.is_nan() => UNKNOWN.to_owned(),
        _ if unit.is_empty() || follows(unit) => number::short(value),
        "rad" => number::short(value.to_degrees()) + if follows("°") { "" } else { "°" },
        _ => multiple::amount(value, unit),
    }
}
