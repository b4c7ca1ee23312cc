//! Why a file is refused, and where. `explain` finds the place with `tokens` and `outline`, and the `cause` with
//! `slips` and `suggest`.

pub mod cause;
pub mod error;
pub mod explain;
pub mod outline;
pub mod slips;
pub mod suggest;
pub mod tokens;
