//! A rigid body: `state` has its pose and motion, `def` what it is made of, and `access` the way to that.

mod access;
mod def;
mod state;

pub(super) use state::finite_or_zero;
pub use state::{Body, BodyId, centre_of_mass};
