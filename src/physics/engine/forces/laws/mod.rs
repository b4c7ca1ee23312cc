//! The laws of force, one file each.

pub mod applied;
pub mod buoyancy;
pub mod damping;
pub mod drag;
pub mod driven;
pub mod electric;
pub mod grab;
pub mod gravitation;
pub mod gravity;
pub mod magnetic;
pub mod reckoning;
pub mod submerged;
pub mod typed;
