//! Bodies, links and the world that steps them. No I/O, no file format, no window.

mod body;
mod clock;
mod engine;
mod force;
mod force_list;
mod id_list;
mod key;
mod link;
mod model;
pub(crate) mod properties;
mod quantity;
mod reports;
mod resume;
pub(crate) mod script;
mod settings;
mod stepping;
#[cfg(test)]
mod tests;
mod tolerances;
mod water;
mod world;

pub use body::{Body, BodyId, centre_of_mass};
pub(crate) use engine::snapshot::Fingerprint;
pub use force::{Force, ForceId};
pub use key::Key;
pub(crate) use key::Keys;
pub use link::{End, Link, LinkId, LinkKind, Motor};
pub(crate) use quantity::Quantity;
pub use reports::acting::{ActingForce, ForceKind, ForceSource};
pub use reports::ledger::Ledger;
pub(crate) use reports::lookahead::{Lookahead, is_too_fast};
pub(crate) use reports::quantities::{Observed, temperature};
pub(crate) use reports::release::Release;
pub use reports::types::{Break, Impact, ImpactSide, Motion, Notices, Totals};
pub(crate) use reports::types::{ContactForce, Grab, StageTime};
pub use script::Note;
pub use settings::{Mode, Settings};
pub use water::Water;
pub(crate) use world::Removed;
pub use world::World;
