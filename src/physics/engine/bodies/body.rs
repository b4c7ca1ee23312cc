//! One body during a slice.

use crate::geometry::Path;
use crate::physics::engine::forces::Forces;
use crate::physics::engine::kinematics::accelerate;
use crate::physics::engine::support::octant::Octant;
use crate::physics::{Body, Motion};

/// What gives a body its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Regime {
    /// Its own forces alone.
    #[default]
    Free,
    /// A rigid island.
    Rigid,
    /// The soft solver.
    Soft,
    Asleep,
    /// It is wedged or out of work, and waits in place with its velocity put aside.
    Stopped,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct SolverBody {
    pub path: Path,
    /// The radius of the circle about its centre that holds it, in m.
    pub reach: f64,
    /// In 1/kg.
    pub inverse_mass: f64,
    /// In 1/(kg·m²).
    pub inverse_inertia: f64,
    /// Half the shape's thickness, in m.
    pub size: f32,
    /// The speed, in m/s, below which closing inside a soft heap gets no rebound; zero outside them.
    pub restitution_threshold: f32,
    /// Rises with every new path, which voids the events found for the old one.
    pub version: u32,
    pub(super) island: u32,
    /// Its impacts in this slice.
    pub impacts: u16,
    pub(super) regime: Regime,
    /// The ways in which lasting contacts pushed it in the last slice.
    pub supports: Octant,
    pub flags: Flags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u16 {
        /// It is no disc.
        const CORNERED = 1;
        /// It has more than one convex piece, or is a track.
        const CONCAVE = 1 << 1;
        /// Its acceleration depends on its velocity.
        const DAMPED = 1 << 2;
        /// It has groups or layers that may keep it from colliding.
        const FILTERED = 1 << 3;
        /// It has its own restitution or friction, or is sticky.
        const OWN_MATERIAL = 1 << 4;
        const LINKED = 1 << 5;
        /// A resting contact pushed it in the last step.
        const SUPPORTED = 1 << 6;
        /// Another movable body did.
        const STACKED = 1 << 7;
        /// Its path has changed, and its impacts have not been searched for since.
        const REROUTED = 1 << 8;
        /// It overlaps something by more than is allowed.
        const OVERLAPPING = 1 << 9;
        /// One of its resting contacts is reflected.
        const REFLECTED = 1 << 10;
        /// Its contacts with other such bodies are carried over from the last slice, and need no look.
        const RECYCLED = 1 << 11;
        /// It was in a soft island in the last slice.
        const WAS_SOFT = 1 << 12;
        /// A link keeps it from colliding with some other body.
        const JOINTED = 1 << 13;
        /// Its rigid island is a pile, which is not solved again when the body is hit.
        const PILED = 1 << 14;
        /// It has been hit since its pile was last solved.
        const KNOCKED = 1 << 15;
        const IN_HEAP = Self::SUPPORTED.bits() | Self::STACKED.bits() | Self::WAS_SOFT.bits();
    }
}

impl SolverBody {
    pub(super) fn wall() -> Self {
        Self { size: f32::INFINITY, restitution_threshold: f32::INFINITY, ..Self::default() }
    }

    /// A body on its free path through a slice of `duration` s.
    #[inline]
    pub(super) fn in_flight(body: &Body, forces: Forces, duration: f64) -> Self {
        let cache = &body.cache;
        let mut flags = Flags::empty();
        flags.set(Flags::CORNERED, !cache.is_disc);
        flags.set(Flags::DAMPED, forces.damping.acts());
        flags.set(Flags::CONCAVE, cache.is_concave);
        flags.set(Flags::OWN_MATERIAL, cache.own_surface);
        flags.set(Flags::FILTERED, cache.own_filter);
        let mut new = Self {
            path: Path {
                position: body.position,
                velocity: body.velocity,
                angle: body.angle,
                spin: body.spin,
                ..Path::default()
            },
            reach: cache.reach,
            inverse_mass: 1.0 / cache.mass,
            inverse_inertia: 1.0 / cache.inertia,
            size: cache.thickness,
            flags,
            ..Self::default()
        };
        if !new.is_movable() {
            new.restitution_threshold = f32::INFINITY;
        }
        let acceleration = forces.mean_acceleration(new.motion(), duration);
        accelerate(&mut new.path, acceleration);
        new
    }

    pub fn regime(&self) -> Regime {
        self.regime
    }

    /// The index of its rigid or its sleeping island, if it has one.
    pub fn island(&self) -> u32 {
        self.island
    }

    /// Whether it has any of these flags.
    pub fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    pub fn is_movable(&self) -> bool {
        self.inverse_mass > 0.0 || self.inverse_inertia > 0.0
    }

    pub fn is_in_rigid_island(&self) -> bool {
        self.regime == Regime::Rigid
    }

    /// How fast its turning can close a gap at the start of its path, in m/s.
    #[inline]
    pub fn rim_speed(&self) -> f64 {
        if self.is(Flags::CORNERED) { self.path.spin.abs() * self.reach } else { 0.0 }
    }

    /// At the start of its path.
    pub fn motion(&self) -> Motion {
        Motion { velocity: self.path.velocity, spin: self.path.spin }
    }

    pub fn set_motion(&mut self, motion: Motion) {
        (self.path.velocity, self.path.spin) = (motion.velocity, motion.spin);
    }

    /// m·a·b + I·α·β, in J: the work of an acceleration over a displacement, or of a change of motion
    /// at a mean motion. An infinite mass or inertia adds nothing.
    pub fn work_of(&self, change: Motion, motion: Motion) -> f64 {
        let over = |product: f64, inverse: f64| if inverse > 0.0 { product / inverse } else { 0.0 };
        over(change.velocity.dot(motion.velocity), self.inverse_mass)
            + over(change.spin * motion.spin, self.inverse_inertia)
    }
}
