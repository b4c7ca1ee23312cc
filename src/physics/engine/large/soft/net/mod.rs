//! Nets: linkages with too many loops to factorise, such as a cloth.
//!
//! Their rods, ropes, pins and welds are stiff, damped springs in the soft step's sweeps, as its contacts are.
//! An impact moves only the body that it hits until the next slice, so a heavy body lands instead. What a net takes or gives by
//! its softness is in no entry of the ledger, and so counts as error.

mod finder;
mod joint;
mod kernel;
mod region;

pub use self::finder::find_nets;
pub use self::region::{NetRegion, Nets};
