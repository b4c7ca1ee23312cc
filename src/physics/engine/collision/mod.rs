//! Collision detection: which pairs are near, which of those rest on each other, and when the others hit.

mod broad_phase;
mod contact_set;
mod forces;
mod grid;
mod landing;
mod narrow_phase;
mod resting;
mod sticking;
mod time_of_impact;

pub use self::broad_phase::BroadPhase;
pub use self::contact_set::{ContactSet, RestingContact};
pub use self::forces::resultant;
pub use self::grid::{Grid, Rect};
pub use self::landing::Landing;
pub use self::narrow_phase::NarrowPhase;
pub use self::resting::{allowed_overlap, bounded_load, rest_speed, slow_points};
pub use self::sticking::{kinetic_friction, lasting_friction};
pub use self::time_of_impact::{event_at, heap_threshold};
