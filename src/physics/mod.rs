//! Bodies, links and the world that steps them. No I/O, no file format, no window.

mod acting;
mod audit;
mod barometer;
mod body;
mod clock;
mod diagram;
mod energy;
mod engine;
mod force;
mod force_list;
mod id_list;
mod key;
mod ledger;
mod link;
mod model;
pub(crate) mod properties;
mod report;
mod resume;
mod settings;
mod stepping;
#[cfg(test)]
mod tests;
mod tolerances;
mod water;
mod world;

pub use acting::{ActingForce, ForceKind, ForceSource};
pub use body::{Body, BodyId, centre_of_mass};
pub(crate) use engine::snapshot::Fingerprint;
pub use force::{Force, ForceId};
pub use key::Key;
pub(crate) use key::Keys;
pub use ledger::Ledger;
pub use link::{End, Link, LinkId, LinkKind, Motor};
pub(crate) use report::{ContactForce, Grab, StageTime};
pub use report::{Impact, ImpactSide, Motion, Notices, Totals};
pub use settings::{Mode, Settings};
pub use water::Water;
pub(crate) use world::Removed;
pub use world::World;
