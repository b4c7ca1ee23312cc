//! A column's heading, its unit, and the numbers in its cells.

use std::f64::consts::{PI, TAU};

use crate::lab::scales::multiple::Multiple;

const GAPS: [&str; 7] = ["", "nan", "-", "--", "na", "n/a", "#n/a"];
const NAMES_OF_TIME: [&str; 4] = ["t", "time", "tiempo", "tempo"];
/// Units that are no multiples of an SI unit: their names, that unit, and their size in it.
const OTHER_UNITS: [(&[&str], &str, f64); 9] = [
    (&["sec", "secs", "second", "seconds"], "s", 1.0),
    (&["°", "º", "deg", "degree", "degrees"], "rad", PI / 180.0),
    (&["°/s", "deg/s"], "rad/s", PI / 180.0),
    (&["radians"], "rad", 1.0),
    (&["rpm"], "rad/s", TAU / 60.0),
    (&["km/h"], "m/s", 1.0 / 3.6),
    (&["meter", "meters", "metre", "metres"], "m", 1.0),
    (&["in"], "m", 0.0254),
    (&["ft"], "m", 0.3048),
];
/// A formula's value may be in any of these.
const USUAL_UNITS: [&str; 8] = ["m", "s", "m/s", "m/s²", "rad", "rad/s", "N", "J"];

/// Such as `Data Set 1: Position (cm)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading(pub String);

impl Heading {
    fn without_unit(text: &str) -> (&str, Option<&str>) {
        let split = text.strip_suffix([')', ']']).and_then(|open| open.rsplit_once(['(', '[']));
        split.map_or((text, None), |(name, unit)| (name.trim_end(), Some(unit.trim())))
    }

    pub fn unit(&self) -> Option<&str> {
        Self::without_unit(&self.0).1.filter(|unit| !unit.is_empty())
    }

    /// With and without its data set's name and its unit.
    fn names(&self) -> [&str; 4] {
        let short = self.0.rsplit(':').next().unwrap_or_default().trim_start();
        [&self.0, Self::without_unit(&self.0).0, short, Self::without_unit(short).0]
    }

    /// How well `name` fits it, from 0 for not at all to 2 for to the letter.
    pub fn likeness(&self, name: &str) -> u8 {
        let plain = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
        let is_near = !self.0.is_empty() && self.names().into_iter().any(|own| plain(own) == plain(name));
        u8::from(is_near) + u8::from(is_near && self.names().contains(&name.trim()))
    }

    /// The runs of letters and of digits in its name, in lower case and without its unit.
    pub fn words(&self) -> Vec<String> {
        let letters: Vec<char> = Self::without_unit(&self.0).0.to_lowercase().chars().collect();
        let runs = letters
            .chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic() && a.is_numeric() == b.is_numeric());
        runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
    }

    pub fn is_time(&self) -> bool {
        NAMES_OF_TIME.iter().any(|name| self.likeness(name) > 0)
    }

    /// The size of its unit in the unit `si`; 1 if it names none.
    pub fn size_in(&self, si: &str) -> Option<f64> {
        let Some(unit) = self.unit() else { return Some(1.0) };
        let unit =
            unit.replace("^2", "²").replace("s2", "s²").replace("/s/s", "/s²").replace(['*', ' '], "·");
        // A heading in capitals says nothing by the case of its unit.
        let unit = if self.0 == self.0.to_uppercase() && !si.contains(char::is_uppercase) {
            unit.to_lowercase()
        } else {
            unit
        };
        let size = |si: &str| {
            let other =
                OTHER_UNITS.iter().find(|other| other.1 == si && other.0.contains(&&*unit.to_lowercase()));
            (unit == si)
                .then_some(1.0)
                .or(other.map(|other| other.2))
                .or_else(|| Multiple::size_of(&unit, si))
        };
        if si.is_empty() { USUAL_UNITS.into_iter().find_map(size) } else { size(si) }
    }
}

/// The number in a cell, NaN for a gap, and its decimal mark if it has but one mark. `None` for any other text.
pub fn number(cell: &str) -> Option<(f64, Option<char>)> {
    if let Some(number) = cell.parse::<f64>().ok().filter(|number| number.is_finite()) {
        return Some((number, cell.contains('.').then_some('.')));
    } else if GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(cell)) {
        return Some((f64::NAN, None));
    }
    let (comma, point) = (cell.rfind(','), cell.rfind('.'));
    // Of two marks the last is the decimal one.
    let plain = if comma > point { cell.replace('.', "").replace(',', ".") } else { cell.replace(',', "") };
    let number = plain
        .replace('−', "-")
        .replace(['\u{a0}', '\u{202f}'], "")
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())?;
    Some((number, (comma.is_some() && point.is_none()).then_some(',')))
}
