//! What is wrong with a formula, and where.

use std::ops::Range;

use crate::words::tr;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{problem}")]
pub struct Mistake {
    /// The bytes of the text that are at fault.
    pub place: Range<usize>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("{}", tr!(formula_too_long))]
    TooLong,
    #[error("{}", tr!(formula_too_deep))]
    TooDeep,
    #[error("{}", tr!(formula_ends_early))]
    EndsEarly,
    #[error("{}", tr!(formula_unclosed, bracket = _0.to_string()))]
    Unclosed(char),
    #[error("{}", tr!(formula_unexpected, found = _0))]
    Unexpected(String),
    #[error("{}", tr!(formula_needs_operator, number = _0))]
    NeedsOperator(String),
    #[error("{}", tr!(formula_arguments, function = _0, count = _1))]
    Arguments(&'static str, usize),
    /// With the words of whoever was asked for it.
    #[error("{cause}")]
    UnknownName { name: String, cause: String },
}
