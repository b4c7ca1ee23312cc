//! The operations of a formula, and the functions that it knows by name.

use std::f64::consts::{E, LN_10, PI, TAU};

/// The place of a node among those of its formula.
pub type Index = u16;

/// A condition is worth 1 if it holds, and else 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Node {
    Number(f64),
    /// By its place among the formula's names.
    Variable(Index),
    Call(Function, Index),
    Binary(Operator, Index, Index),
    /// Whether the first exceeds the second. It has a number among the formula's switches.
    Exceeds(Index, Index, By, u16),
    If(Index, Index, Index),
    /// One side of that switch, which has been reckoned before. Reckoning it again could take for ever.
    Recall(u16, bool),
}

/// By how much one number must exceed another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    NothingOrMore,
    Anything,
    /// More than the context's blur, so that `=` holds at the instant when one passes the other.
    MoreThanBlur,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Atan2,
    /// One side may decide these two, though the other has no value.
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sqrt,
    Exp,
    Ln,
    Log,
}

/// How a function curves, which tells how fast its argument may change in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    /// It repeats with a turn of its argument.
    Wave,
    /// It changes by much when its argument changes by 1.
    Growth,
    /// It has no value where its argument is 0.
    Pole,
}

pub const FUNCTIONS: [(&str, Function); 12] = [
    ("sin", Function::Sin),
    ("sen", Function::Sin),
    ("cos", Function::Cos),
    ("tan", Function::Tan),
    ("tg", Function::Tan),
    ("asin", Function::Asin),
    ("acos", Function::Acos),
    ("atan", Function::Atan),
    ("sqrt", Function::Sqrt),
    ("exp", Function::Exp),
    ("ln", Function::Ln),
    ("log", Function::Log),
];
/// Those that the parser builds of other nodes, with how many arguments they take.
pub const BUILT: [(&str, usize); 6] =
    [("abs", 1), ("sign", 1), ("min", 2), ("max", 2), ("atan2", 2), ("if", 3)];
pub const CONSTANTS: [(&str, f64); 6] =
    [("pi", PI), ("π", PI), ("tau", TAU), ("e", E), ("inf", f64::INFINITY), ("infinity", f64::INFINITY)];

/// Every function and constant.
pub fn function_names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.map(|it| it.0).into_iter().chain(BUILT.map(|it| it.0)).chain(CONSTANTS.map(|it| it.0))
}

impl Function {
    pub fn bend(self) -> Option<Bend> {
        match self {
            Self::Sin | Self::Cos | Self::Tan => Some(Bend::Wave),
            Self::Exp => Some(Bend::Growth),
            Self::Ln | Self::Log => Some(Bend::Pole),
            Self::Asin | Self::Acos | Self::Atan | Self::Sqrt => None,
        }
    }

    pub fn value(self, x: f64) -> f64 {
        // π is not exact in binary, which would leave cos(90°) at 6e-17.
        let of_angle = |value: f64| if value.abs() < f64::EPSILON * x.abs().min(1e3) { 0.0 } else { value };
        match self {
            Self::Sin => of_angle(libm::sin(x)),
            Self::Cos => of_angle(libm::cos(x)),
            Self::Tan => of_angle(libm::tan(x)),
            Self::Asin => libm::asin(x),
            Self::Acos => libm::acos(x),
            Self::Atan => libm::atan(x),
            Self::Sqrt => x.sqrt(),
            Self::Exp => libm::exp(x),
            Self::Ln => libm::log(x),
            Self::Log => libm::log10(x),
        }
    }

    /// At `x`, where it has that `value`.
    pub fn slope(self, x: f64, value: f64) -> f64 {
        match self {
            Self::Sin => libm::cos(x),
            Self::Cos => -libm::sin(x),
            Self::Tan => 1.0 + value * value,
            Self::Asin => 1.0 / (1.0 - x * x).sqrt(),
            Self::Acos => -1.0 / (1.0 - x * x).sqrt(),
            Self::Atan => 1.0 / (1.0 + x * x),
            Self::Sqrt => 0.5 / value,
            Self::Exp => value,
            Self::Ln => 1.0 / x,
            Self::Log => 1.0 / (x * LN_10),
        }
    }
}

fn power(base: f64, exponent: f64) -> f64 {
    match exponent {
        1.0 => base,
        2.0 => base * base,
        3.0 => base * base * base,
        _ => libm::pow(base, exponent),
    }
}

impl Operator {
    #[inline]
    pub fn value(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Power => power(a, b),
            Self::Atan2 => libm::atan2(a, b),
            Self::And if a == 0.0 || b == 0.0 => 0.0,
            Self::Or if a.abs() > 0.0 || b.abs() > 0.0 => 1.0,
            Self::And | Self::Or if a.is_nan() || b.is_nan() => f64::NAN,
            Self::And => 1.0,
            Self::Or => 0.0,
        }
    }

    /// By the operand on that `side`, where it has that `value`.
    #[inline]
    pub fn slope(self, side: usize, [a, b]: [f64; 2], value: f64) -> f64 {
        match (self, side) {
            (Self::Add, _) | (Self::Subtract, 0) => 1.0,
            (Self::Subtract, _) => -1.0,
            (Self::Multiply, _) => [b, a][side],
            (Self::Divide, _) => [1.0, -value][side] / b,
            (Self::Power, 0) if b == 0.0 => 0.0,
            (Self::Power, 0) => b * power(a, b - 1.0),
            (Self::Power, _) => value * libm::log(a),
            (Self::Atan2, _) => [b, -a][side] / (a * a + b * b),
            (Self::And | Self::Or, _) => 0.0,
        }
    }
}
