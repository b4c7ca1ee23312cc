//! Why a fit may fail.

use crate::formula::Mistake;
use crate::words::tr;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FitError {
    #[error("{}", tr!(fit_too_few_points, needed, found))]
    TooFewPoints { needed: usize, found: usize },
    #[error("{}", tr!(fit_negative_x))]
    NegativeX,
    #[error("{}", tr!(fit_changes_sign))]
    ChangesSign,
    #[error("{}", tr!(fit_constant))]
    Constant,
    #[error("{}", tr!(fit_straight))]
    Straight,
    #[error("{}", tr!(fit_no_swing))]
    NoSwing,
    #[error("{}", tr!(fit_poor))]
    Poor,
    #[error("{}", tr!(fit_out_of_range))]
    OutOfRange,
    #[error("{0}")]
    Formula(#[from] Mistake),
    #[error("{}", tr!(fit_needs_parameters, most))]
    NoParameters { most: usize },
    #[error("{}", tr!(fit_undetermined))]
    Undetermined,
}
