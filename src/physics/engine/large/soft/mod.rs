//! Soft islands: huge heaps of like grains, solved by the soft step (temporal Gauss–Seidel with soft constraints).
//!
//! Each point of contact is a heavily damped spring of frequency ω and damping ratio ζ, taken implicitly.
//! A substep of length h applies the forces, makes one sweep with
//!
//! ```text
//! λ ← max(0, (1 − s)·(λ − m·(J·v + β·C)))     β = ω / (2ζ + ω·h),  s = 1 / (1 + ω·h·(2ζ + ω·h))
//! ```
//!
//! moves the bodies, and makes one more sweep with β = s = 0, which takes back the speed that pushing
//! bodies apart gave them. A contact sinks by its load over m·ω², and pushes back by no more than it has sunk
//! itself, so the springs give only what they have taken, and ζ keeps them from ringing. The sweeps are in single
//! precision, but only their impulses are taken over, so momentum is kept in double.

mod batch;
mod colouring;
mod contact;
mod graph;
mod kernel;
mod paths;
mod recycled;
mod region;
mod solver;

pub use self::recycled::{RecycledContacts, SavedContacts};
pub use self::solver::{SURGE_DENTS, SoftSolver};
