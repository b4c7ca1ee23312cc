//! The curves that can be fitted, and why a fit may fail.

use crate::lab::unit::{product, quotient};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Model {
    Line,
    Parabola,
    Power,
    Exponential,
    DampedSine,
}

impl Model {
    pub const ALL: [Self; 5] = [Self::Line, Self::Parabola, Self::Power, Self::Exponential, Self::DampedSine];

    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Parabola => "parabola",
            Self::Power => "power law",
            Self::Exponential => "exponential",
            Self::DampedSine => "damped sine",
        }
    }

    pub fn formula(self) -> &'static str {
        match self {
            Self::Line => "y = a·x + b",
            Self::Parabola => "y = a·x² + b·x + c",
            Self::Power => "y = a·x^n",
            Self::Exponential => "y = a·exp(k·x) + c",
            Self::DampedSine => "y = a·exp(−γ·x)·sin(ω·x + φ) + c",
        }
    }

    /// The symbol and the unit of each coefficient, in the formula's order, for axes in those units.
    pub(super) fn coefficients(self, x: &str, y: &str) -> Vec<(&'static str, String)> {
        let (height, slope, rate) = (|| y.to_owned(), quotient(y, x), quotient("", x));
        match self {
            Self::Line => vec![("a", slope), ("b", height())],
            Self::Parabola => vec![("a", quotient(&slope, x)), ("b", slope), ("c", height())],
            Self::Power => {
                let bracketed = |unit: &str| {
                    if unit.contains(['/', '·', '²']) { format!("({unit})") } else { unit.to_owned() }
                };
                let above = if y.is_empty() { "1".to_owned() } else { bracketed(y) };
                let unit = if x.is_empty() { height() } else { format!("{above}/{}^n", bracketed(x)) };
                vec![("a", unit), ("n", String::new())]
            }
            Self::Exponential => vec![("a", height()), ("k", rate), ("c", height())],
            Self::DampedSine => {
                let turning = product("rad", &rate);
                vec![("a", height()), ("γ", rate), ("ω", turning), ("φ", "rad".to_owned()), ("c", height())]
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FitError {
    #[error("This fit needs at least {needed} points at different x, and has {found}.")]
    TooFewPoints { needed: usize, found: usize },
    #[error("A power law needs x to be 0 or more. Choose a span without negative x.")]
    NegativeX,
    #[error("A power law keeps one sign, and these values change theirs.")]
    ChangesSign,
    #[error("The values do not change, so only a line or a parabola can be fitted.")]
    Constant,
    #[error("These points lie on no exponential that can be told from a straight line.")]
    Straight,
    #[error("These points do not swing to and fro. Choose a span with at least half a swing.")]
    NoSwing,
    #[error("This curve does not describe the points: it accounts for less than half of their spread.")]
    Poor,
    #[error("The coefficients would be too large or too small to hold. Choose a span nearer to x = 0.")]
    OutOfRange,
}
