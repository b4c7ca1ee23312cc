//! The curves that can be fitted.

use super::typed::Typed;
use crate::lab::scales::unit::{product, quotient};
use crate::words::tr;

#[derive(Clone, Debug, PartialEq)]
pub enum Model {
    Line,
    Parabola,
    Power,
    Exponential,
    Sine,
    DampedSine,
    Typed(Typed),
}

impl Model {
    pub const BUILT_IN: [Self; 6] =
        [Self::Line, Self::Parabola, Self::Power, Self::Exponential, Self::Sine, Self::DampedSine];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Line => tr!(fit_line),
            Self::Parabola => tr!(fit_parabola),
            Self::Power => tr!(fit_power_law),
            Self::Exponential => tr!(fit_exponential),
            Self::Sine => tr!(fit_sine),
            Self::Typed(_) => tr!(fit_typed),
            Self::DampedSine => tr!(fit_damped_sine),
        }
    }

    pub fn formula(&self) -> &str {
        match self {
            Self::Line => "a·x + b",
            Self::Parabola => "a·x² + b·x + c",
            Self::Power => "a·x^n",
            Self::Exponential => "a·exp(k·x) + c",
            Self::Sine => "a·sin(ω·x + φ) + c",
            Self::Typed(typed) => typed.text(),
            Self::DampedSine => "a·exp(−γ·x)·sin(ω·x + φ) + c",
        }
    }

    /// The symbol and the unit of each coefficient, in the formula's order, for axes in those units.
    pub(super) fn coefficients(&self, x: &str, y: &str) -> Vec<(&str, String)> {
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
            Self::Sine => {
                vec![("a", height()), ("ω", product("rad", &rate)), ("φ", "rad".to_owned()), ("c", height())]
            }
            Self::Typed(typed) => typed.parameters.iter().map(|name| (&**name, String::new())).collect(),
            Self::DampedSine => {
                let turning = product("rad", &rate);
                vec![("a", height()), ("γ", rate), ("ω", turning), ("φ", "rad".to_owned()), ("c", height())]
            }
        }
    }
}
