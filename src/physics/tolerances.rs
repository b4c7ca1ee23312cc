//! Every tolerance and bound of the engine, with its unit and its reason.

/// The least mass (kg) or inertia (kg·m²) that is worked with, so that its inverse is finite.
pub const LIGHTEST: f64 = 1e-100;
/// The greatest finite one, so that energies are finite.
pub const HEAVIEST: f64 = 1e100;

// Lengths. "Size" is the thickness of the thinner body of a pair.

/// A gap below this share of the size is rounding.
pub const ROUNDING_OF_SIZE: f64 = 1e-12;
/// So is one below this share of the coordinates: about ten units in their last place.
pub const ROUNDING_OF_COORDINATES: f64 = 2e-15;
/// A closing speed below this share of the bodies' speeds is rounding.
pub const ROUNDING_OF_SPEED: f64 = 1e-14;
/// Contacts that close within this share of the size of each other do so at the same instant.
pub const SAME_INSTANT: f64 = 1e-9;
/// However slowly they close, that instant is no longer than this share of a step.
pub const LONGEST_INSTANT: f64 = 1e-4;
/// Overlap up to this share of the size is left alone, so that resting bodies are not nudged.
pub const SLOP: f64 = 1e-3;
/// The most, as a share of the size, that a point in touch may sink between two looks of a search.
pub const MOST_SLACK: f64 = 1e-5;
/// A sliding corner rides over a step of this share of the size: more than a loaded contact sinks.
pub const SEAM: f64 = 1e-2;

// From impacts to lasting contact.

/// Steps longer than this, in s, are cut into slices, or lasting contacts would be too soft.
pub const LONGEST_SLICE: f64 = 1.0 / 59.0;
/// A pair that arrives faster than its pressing acceleration gives in this many steps has an
/// impact, even with no rebound.
pub const REST_ARRIVAL_STEPS: f64 = 2.0;
/// A rebound at restitution 1 becomes rest only if it is back within this share of a step.
pub const ELASTIC_REST_SHARE: f64 = 1.0 / 64.0;
/// A body has its pairs' hits tallied from this many hits in one step, which a gas seldom reaches.
pub const HITS_BEFORE_TALLY: u16 = 3;
/// A body that is hit this often in one step, slowly and by a pile, is inside that pile.
pub const CAGED_HITS: u16 = 2;
/// Hits of one pair in one step, with no more than the slop between them, that show an inelastic
/// collapse or an elastic rattle.
pub const COLLAPSE_HITS: u32 = 24;
/// As many against a moving kinematic body show that it is crushing the other.
pub const CRUSH_HITS: u32 = 64;
/// Elastic bodies in flight that only their own whirl presses together bounce up to this often in a
/// step, since holding them would be less exact.
pub const WHIRLING_HITS: u32 = 2000;
/// Hits of one pair at one instant that show it to be wedged with no room at all.
pub const WEDGED_HITS: u32 = 1000;

// Work, in units of about ten nanoseconds.

/// What a step may spend on impacts: enough for the 314,159 that count six digits of π.
pub const STEP_WORK: u64 = 30_000_000;
/// What it may spend on top of that for each body and link.
pub const WORK_PER_ITEM: u64 = 1500;
/// The step after one that ran out gets that much less, so that a lasting jam stays responsive.
pub const JAMMED_WORK_DIVISOR: u64 = 16;
/// When work runs out, bodies with this many hits are stopped first, to spare the others.
pub const RUNAWAY_HITS: u16 = 1000;
/// The pairs that the broad phase may report: this many, or [`PAIRS_PER_BODY`] each if that is more.
pub const STEP_PAIRS: usize = 200_000;
/// Far more neighbours than a body has unless bodies lie on top of each other.
pub const PAIRS_PER_BODY: usize = 48;
/// The most lasting contacts that one pair of many-piece bodies brings in a step.
pub const CONTACTS_PER_PAIR: usize = 64;

// Assemblies: linked bodies, and small groups in lasting contact.

/// Groups of up to this many unlinked bodies are solved rigidly; larger ones are piles.
pub const SMALL_GROUP: u32 = 6;
/// So are groups of up to this many in Elastic mode, where soft contacts would take energy, or whose
/// masses differ by more than [`UNEVEN_MASSES`], where they would let the heavy sink into the light.
pub const MEDIUM_GROUP: u32 = 40;
/// A ratio of masses.
pub const UNEVEN_MASSES: f64 = 50.0;
/// In an assembly of more bodies than this, those without a rigid link are treated as a pile's are.
pub const LARGE_ASSEMBLY: usize = 48;
/// The substeps of an assembly whose energy has to be kept.
pub const LINK_SUBSTEPS: u32 = 4;
/// The most that tension or stiffness raises them to.
pub const MOST_SUBSTEPS: u32 = 64;
/// The calm steps after which they are halved again. Changing them often would pump energy.
pub const CALM_STEPS: u8 = 120;
/// (ω·substep)² that springs get if [`LINK_SUBSTEPS`] allow it: their energy wobbles by a quarter of it.
pub const SMOOTH_SPRING: f64 = 0.02;
/// An assembly of more bodies than this takes only the substeps that keep its springs stable.
pub const SMOOTH_BODIES: usize = 1000;
/// The most Newton passes that bring a substep's end onto its links and contacts.
pub const NEWTON_PASSES: u32 = 12;
/// They stop at this share of the first pass's error.
pub const NEWTON_GOAL: f64 = 1e-6;
/// They have failed if this share of it is left.
pub const NEWTON_FAILURE: f64 = 1e-2;
/// Unless it is below this multiple of rounding, which is about 1e-7 of the size.
pub const NEWTON_HARMLESS: f64 = 1e5;
/// A link that is off by more than this share of its bodies' reach is fitted again.
pub const MISFIT: f64 = 1e-7;
/// The most Newton passes of a fit in one step.
pub const FIT_PASSES: u32 = 8;
/// The most that one of them turns a body, in radians: beyond it the linear model is useless.
pub const FIT_TURN: f64 = 0.5;

// The solver of rows.

/// Added to the diagonal, as a share of it, so that redundant rows share their load.
pub const REGULARITY: f64 = 1e-13;
/// The same for contacts, times the least mass over the greatest. They are redundant far more often,
/// and with less the slightest disagreement among them would throw them from bound to bound.
pub const CONTACT_REGULARITY: f64 = 1e-5;
/// The same in a fit, where links may contradict each other outright.
pub const FIT_REGULARITY: f64 = 1e-6;
/// A solve has converged when no row's rate changes by more than this share of the largest.
pub const CONVERGED: f64 = 1e-12;
/// Rows contradict each other if they still fail with impulses this many times what their speeds need.
pub const OVERLOAD: f64 = 1e4;
/// Below this share it is still good enough to build on.
pub const NEARLY_CONVERGED: f64 = 1e-7;
/// A round that leaves more than this share of the last one's change is not worth another.
pub const STALLED: f64 = 0.3;
/// The most rounds of a solve.
pub const MOST_ROUNDS: u32 = 10;
/// Multiplications that one factorisation may take; beyond them the rows are only swept.
pub const FACTOR_BUDGET: usize = 1_500_000;

// Piles.

/// A pile's substeps.
pub const PILE_SUBSTEPS: u32 = 8;
/// Its contacts' frequency as a share of the substep rate. Stiffer ones keep a stack from settling.
pub const CONTACT_FREQUENCY: f64 = 0.16;
/// Their damping ratio.
pub const CONTACT_DAMPING_RATIO: f64 = 10.0;
/// Pairs in a pile are held from this share of the size apart, plus what they close in a step.
pub const PILE_MARGIN: f64 = 0.04;
/// No knock that a pile swallows may close by more than this share of the size in one step.
pub const KNOCK_DEPTH: f64 = 0.1;
/// A pile pushes out overlap up to this share of the size itself.
pub const PILE_OVERLAP: f64 = 0.4;
/// That overlap is pushed out by this share of a step's free fall.
pub const PILE_RECOVERY: f64 = 0.25;
/// A deep one goes by this share of itself in a step.
pub const DEEP_RECOVERY: f64 = 0.2;
/// But never by more than this many times [`PILE_RECOVERY`], which would throw bodies up.
pub const MOST_RECOVERY: f64 = 8.0;
/// A body in the bulk of a pile has this many impacts in one step, and leaves the rest to the solver.
pub const BULK_HITS: u16 = 3;
/// A body that outweighs this many average ones is not held up by those that it runs into.
pub const PLOUGHING_MASS: f64 = 20.0;
/// The fewest calm bodies that are worth making a bed of.
pub const BED_BODIES: usize = 256;
/// A body is calm if at its present speed it would stay in the bed for this many steps.
pub const BED_STAY: f64 = 3.0;
/// The steps after which a bed may be made anew, to take in bodies that have calmed down or to let it sleep.
pub const BED_AGE: u32 = 32;
/// How often in a step the lasting contacts of an elastic pile are reflected.
pub const REFLECTIONS: u32 = 4;

// Overlap.

/// The sweeps over overlapping pairs in one step.
pub const OVERLAP_SWEEPS: u32 = 4;
/// The most that one sweep parts a pair, as a share of the size, so that nothing jumps a thin wall.
pub const OVERLAP_STRIDE: f64 = 0.1;
/// The same for a piled body in one of infinite mass, as a share of its own size. It has to outdo all
/// its neighbours' strides together, or they would shove it through a thin floor.
pub const FLOOR_STRIDE: f64 = 0.5;

// Sleep.

/// How long, in s, a group has to be still before it sleeps.
pub const SLEEP_DELAY: f64 = 0.5;
/// A rigidly solved body is still below this share of the speed that it would gain in a step's fall.
pub const STILL_IN_ASSEMBLY: f64 = 1e-11;
/// The same for a body in a pile, whose solver works in single precision.
pub const STILL_IN_PILE: f64 = 1e-4;

// Dragging.

/// The natural frequency of the pointer's spring, in rad/s, where the rate allows it.
pub const DRAG_FREQUENCY: f64 = 30.0;
/// Its force stops growing at a stretch of this many times the body's reach.
pub const DRAG_STRETCH: f64 = 12.0;
/// The angular damping of a dragged body, in 1/s, so that it hangs from the pointer in the end.
pub const DRAG_ANGULAR_DAMPING: f64 = 3.0;
