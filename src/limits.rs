//! The range of every value that a user or a program can give, and the error for one outside it.

use glam::DVec2;

use crate::number::Exact;
use crate::words::{Phrase, phrase, tr};

/// The largest scene file, in bytes.
pub const MAX_FILE_BYTES: usize = 512 << 20;
/// The most rows of measured data.
pub const MAX_DATA_ROWS: usize = 1_000_000;
/// The most bodies in a world.
pub const MAX_BODIES: usize = 500_000;
/// The most links in a world.
pub const MAX_LINKS: usize = 500_000;
/// The most applied forces in a world.
pub const MAX_FORCES: usize = 500_000;
/// The most triggers in a world.
pub const MAX_TRIGGERS: usize = 1024;
/// The most parameters.
pub const MAX_PARAMETERS: usize = 256;
/// The most corners of a polygon.
pub const MAX_POLYGON_POINTS: usize = 1024;
/// The most corners of a polygon together with its holes.
pub const MAX_POINTS_WITH_HOLES: usize = 4096;
/// The most parts of a compound.
pub const MAX_PARTS: usize = 1024;
/// The most corners of all its parts.
pub const MAX_COMPOUND_POINTS: usize = 16_384;
/// The largest coordinate (m), speed (m/s), spin (rad/s) or acceleration (m/s²).
pub const MAX_MAGNITUDE: f64 = 1e30;
/// The least size of a shape, and length of a rod or rope, in m.
pub const MIN_SIZE: f64 = 1e-18;
/// The greatest size of a shape, in m.
pub const MAX_SIZE: f64 = 1e18;
/// The most steps a second.
pub const MAX_RATE: f64 = 100_000.0;
/// The scene's seconds that one second of the window may show.
pub const TIME_SCALES: std::ops::RangeInclusive<f64> = 1e-24..=1e18;

/// A value that was refused. Whatever it was given to is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} {problem}")]
pub struct ValueError {
    field: &'static str,
    problem: String,
}

impl ValueError {
    pub(crate) fn new(field: &'static str, problem: impl Into<String>) -> Self {
        Self { field, problem: problem.into() }
    }

    /// The field at fault, by its name in a scene file.
    pub fn field(&self) -> &'static str {
        self.field
    }

    /// What is wrong, without the field's name.
    pub(crate) fn problem(&self) -> &str {
        &self.problem
    }
}

fn require(holds: bool, field: &'static str, rule: Phrase, value: f64) -> Result<f64, ValueError> {
    if holds {
        Ok(value)
    } else {
        Err(ValueError::new(field, tr!(must_be_but_is, rule = rule.text(), value = Exact(value).to_string())))
    }
}

pub fn finite(field: &'static str, value: f64) -> Result<f64, ValueError> {
    require(value.is_finite(), field, phrase!(rule_finite), value)
}

pub fn magnitude(field: &'static str, value: f64) -> Result<f64, ValueError> {
    require(value.abs() <= MAX_MAGNITUDE, field, phrase!(rule_magnitude), value)
}

pub fn vector(field: &'static str, value: DVec2) -> Result<DVec2, ValueError> {
    magnitude(field, value.x)?;
    magnitude(field, value.y)?;
    Ok(value)
}

pub fn size(field: &'static str, value: f64) -> Result<f64, ValueError> {
    require((MIN_SIZE..=MAX_SIZE).contains(&value), field, phrase!(rule_size), value)
}

/// Above zero; infinity is allowed.
pub fn positive(field: &'static str, value: f64) -> Result<f64, ValueError> {
    require(value > 0.0, field, phrase!(rule_positive), value)
}

pub fn non_negative(field: &'static str, value: f64) -> Result<f64, ValueError> {
    require(value.is_finite() && value >= 0.0, field, phrase!(rule_non_negative), value)
}

pub fn fraction(field: &'static str, value: f64) -> Result<f64, ValueError> {
    require((0.0..=1.0).contains(&value), field, phrase!(rule_fraction), value)
}

pub fn rate(value: f64) -> Result<f64, ValueError> {
    require((1.0..=MAX_RATE).contains(&value), "rate", phrase!(rule_rate), value)
}

pub fn time_scale(value: f64) -> Result<f64, ValueError> {
    require(TIME_SCALES.contains(&value), "time_scale", phrase!(rule_time_scale), value)
}

/// Of an applied force.
pub fn frequency(value: f64) -> Result<f64, ValueError> {
    require((0.0..=MAX_MAGNITUDE).contains(&value), "frequency", phrase!(rule_frequency), value)
}

/// The length of a rod or a rope.
pub fn link_length(value: f64) -> Result<f64, ValueError> {
    require(value.is_finite() && value >= MIN_SIZE, "length", phrase!(rule_link_length), value)
}

/// The nearest vector within [`MAX_MAGNITUDE`]; zero in place of what is not a number.
pub fn held_within(vector: DVec2) -> DVec2 {
    DVec2::from_array(
        vector
            .to_array()
            .map(|part| if part.is_nan() { 0.0 } else { part.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE) }),
    )
}
