//! The thresholds that a user can notice, or that several stages share. Every other constant stands
//! beside the code that uses it.
//!
//! "Size" is half the thickness of the thinner body of a pair.

/// The least mass (kg) or inertia (kg·m²) that is worked with, so that its inverse is finite.
pub const LIGHTEST: f64 = 1e-100;
/// The greatest finite one, so that energies are finite.
pub const HEAVIEST: f64 = 1e100;

// Instants and gaps.

/// Steps longer than this, in s of the window, are cut into slices, or resting contacts would be too soft.
pub const LONGEST_SLICE: f64 = 1.0 / 59.0;
/// Contacts that close within this share of the size of each other do so at the same instant.
pub const SAME_INSTANT: f64 = 1e-9;
/// However slowly they close, that instant is no longer than this share of a slice.
pub const LONGEST_INSTANT: f64 = 1e-4;
/// Overlap up to this share of the size is left alone, so that resting bodies are not nudged.
pub const SLOP: f64 = 1e-3;
/// The same in a pile that is being knocked about, and in a soft heap.
pub const FLOWING_SLOP: f64 = 0.02;
/// The most, as a share of the size, that a point in touch may sink between two looks of a search.
pub const MOST_SLACK: f64 = 1e-5;
/// A sliding corner rides over a step of this share of the size: more than a loaded contact sinks.
pub const SEAM: f64 = 1e-2;
/// The most points of contact that one pair of many-piece bodies brings at once.
pub const CONTACTS_PER_PAIR: usize = 64;

// From impacts to resting contact.

/// A pair that arrives faster than it would gain in this many steps has an impact, even with no rebound.
pub const REST_ARRIVAL_STEPS: f64 = 2.0;
/// A rebound at restitution 1 becomes rest only if it is back within this share of a step.
pub const ELASTIC_REST_SHARE: f64 = 1.0 / 64.0;
/// While a pile moves fast, its contacts hold to this share of the speed that its forces give in a substep.
pub const PILE_NOISE: f64 = 0.04;
/// A body is watched for chatter from this many impacts in one slice, which a gas seldom reaches.
pub const IMPACTS_BEFORE_CHATTER: u16 = 3;
/// Pairs in a pile rest from this share of the size apart, plus what they close in a slice.
pub const CONTACT_MARGIN: f64 = 0.04;
/// No closing that passes for rest may sink by more than this share of the size in one slice.
pub const SINK_PER_STEP: f64 = 0.1;

// Which solver, and how many substeps.

/// An island that can lose energy is a pile if it has more resting contacts than this,
pub const RIGID_CONTACTS: usize = 12;
/// or this many between two movable bodies.
pub const PILE_CONTACTS: usize = 3;
/// A pile of like grains is left to the soft step from this many bodies,
pub const HEAP_BODIES: u32 = 500;
/// or at any size in a world of this many.
pub const HUGE_WORLD: usize = 4000;
/// An island in which no contact can take energy is reflected if it has more than this many.
pub const RIGID_LOSSLESS_CONTACTS: usize = 48;
/// The substeps of a rigid island whose energy has to be kept.
pub const LINK_SUBSTEPS: u32 = 4;
/// The substeps of a soft island.
pub const SOFT_SUBSTEPS: u32 = 8;
/// How often in a slice the resting contacts of a lossless pile are reflected.
pub const REFLECTIONS: u32 = 4;

// Sleep.

/// How long, in s of the window, an island has to be still before it sleeps.
pub const SLEEP_DELAY: f64 = 0.5;
/// A body of a rigid island is still below this share of the speed that it would gain in a step's fall.
pub const STILL_WHEN_RIGID: f64 = 1e-9;
/// The same in a pile.
pub const STILL_WHEN_PILED: f64 = 1e-3;
/// The same in a soft island, whose solver works in single precision.
pub const STILL_WHEN_SOFT: f64 = 3e-3;
