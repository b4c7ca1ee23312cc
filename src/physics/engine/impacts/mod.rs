//! Impacts, by event-driven simulation: each is resolved at its time of impact, in time order.
//!
//! One smooth point takes the impulse λ = (1 + e)·u / (J·M⁻¹·Jᵀ) for a closing speed u: Newton's law of
//! restitution. Friction adds a tangential impulse of at most μ·λ. Several points, and the links of their
//! bodies, are solved together. No impact gains energy, and between two free bodies it is exact to rounding.

mod event_loop;
mod impulses;
mod landings;
mod logging;
mod points;
mod reflection;
mod resolve;
mod response;
mod resting;

pub use self::event_loop::{EventLoop, Parts};
pub use self::landings::report_landings;
