//! The world at the instant of contact, just before or after an impact within its last step.
//!
//! It is only shown. The run goes on from the step's end, so stopping here changes no result.

use glam::DVec2;

use super::probe::{Baseline, Books, Reading};
use crate::geometry::Path;
use crate::lab::experiments::tally::Tally;
use crate::limits::ValueError;
use crate::physics::{Body, Impact, ImpactSide, Ledger, World};

/// The paths are read this share of a step early, so that rounding cannot pick those after the impact.
const EARLY: f64 = 1e-7;

#[derive(Debug)]
pub struct ImpactInstant {
    pub world: World,
    pub books: Books,
    /// In m/s², in the bodies' order.
    pub accelerations: Vec<DVec2>,
}

impl ImpactInstant {
    /// Shows the tallies both sides of an impact, since a speed is greatest just before it. Returns false,
    /// and shows nothing, if the step cannot be retraced.
    pub fn tally(
        impact: &Impact,
        stepped: &World,
        earlier: Books,
        baseline: Baseline,
        tallies: &mut [Tally],
    ) -> bool {
        let Some(after) = Self::after(impact, stepped, earlier) else { return false };
        for instant in Self::before(impact, stepped, earlier).iter().chain([&after]) {
            let reading = Reading::new(&instant.world, instant.books, baseline, false);
            let reading = reading.with_accelerations(&instant.accelerations);
            tallies.iter_mut().for_each(|tally| tally.observe(&reading));
        }
        true
    }

    /// `stepped` has just taken the step of `impact`, before which its books were `earlier`. `None` if
    /// the paths of that step are not known, as after an edit.
    pub fn before(impact: &Impact, stepped: &World, earlier: Books) -> Option<Self> {
        Self::at(impact, stepped, earlier, false)
    }

    /// As [`Self::before`], but just after the impact and all others of its instant.
    pub fn after(impact: &Impact, stepped: &World, earlier: Books) -> Option<Self> {
        Self::at(impact, stepped, earlier, true)
    }

    fn at(impact: &Impact, stepped: &World, earlier: Books, is_after: bool) -> Option<Self> {
        let (impacts, rate) = (stepped.impacts(), stepped.settings().step_frequency());
        // Impacts that are solved together have one time, and all of them are yet to come.
        let (past, to_come) = impacts.split_at(impacts.iter().position(|other| other.time == impact.time)?);
        let fraction = (1.0 - (stepped.time() - impact.time) * rate).clamp(0.0, 1.0);
        let read_at =
            if is_after { (fraction + EARLY).min(1.0_f64.next_down()) } else { (fraction - EARLY).max(0.0) };
        let paths = stepped.paths_within_step(read_at);
        if paths.len() != stepped.bodies().len() {
            return None;
        }
        let together = &to_come[..to_come.iter().take_while(|other| other.time == impact.time).count()];
        let mut world = stepped.clone();
        world.set_time(impact.time).ok()?;
        for (id, path) in stepped.body_ids().zip(&paths) {
            place(world.body_mut(id)?, path.at(path.start + (fraction - read_at) / rate)).ok()?;
        }
        // These are exact, and an impact at the very start of a step has no path that leads to it.
        for side in together.iter().flat_map(sides) {
            let (pose, motion) = (side.pose, if is_after { side.after } else { side.before });
            let arriving = Path {
                position: pose.position,
                angle: pose.angle,
                velocity: motion.velocity,
                spin: motion.spin,
                ..Path::default()
            };
            place(world.body_mut(side.body)?, arriving).ok()?;
        }
        let (past, to_come) = impacts.split_at(past.len() + if is_after { together.len() } else { 0 });
        let books = Books {
            ledger: ledger_within_step([&earlier.ledger, stepped.ledger()], fraction, past, to_come),
            impacts: earlier.impacts + past.len() as u64,
        };
        Some(Self { world, books, accelerations: paths.iter().map(|path| path.acceleration).collect() })
    }
}

fn sides(impact: &Impact) -> impl Iterator<Item = &ImpactSide> {
    std::iter::once(&impact.a).chain(&impact.b)
}

fn place(body: &mut Body, path: Path) -> Result<(), ValueError> {
    body.set_position(path.position)?;
    body.set_angle(path.angle)?;
    body.set_velocity(path.velocity)?;
    body.set_spin(path.spin)
}

/// The ledger at `fraction` of a step. What impacts booked counts as far as they are `past`, and the rest
/// is spread evenly over the step.
fn ledger_within_step(
    [from, to]: [&Ledger; 2],
    fraction: f64,
    past: &[Impact],
    to_come: &[Impact],
) -> Ledger {
    let loss = |impacts: &[Impact]| impacts.iter().map(|impact| impact.energy_lost).sum::<f64>();
    let sudden = loss(past) + loss(to_come);
    let done = if sudden > 0.0 {
        loss(past) / sudden
    } else {
        past.len() as f64 / (past.len() + to_come.len()) as f64
    };
    let between = |entry: fn(&Ledger) -> f64, share: f64| entry(from) + share * (entry(to) - entry(from));
    // An impact's loss is not split into its normal and its tangent part, so take the normal one first.
    let normal = to.lost_impacts - from.lost_impacts;
    let sudden_normal = sudden.min(normal);
    let (sudden_friction, lead) = (sudden - sudden_normal, done - fraction);
    let is_driven = |side: &ImpactSide| {
        side.mass.is_infinite() && side.before.velocity != DVec2::ZERO
            || side.inertia.is_infinite() && side.before.spin != 0.0
    };
    let is_batted = past.iter().chain(to_come).flat_map(sides).any(is_driven);
    Ledger {
        lost_impacts: between(|ledger| ledger.lost_impacts, fraction) + lead * sudden_normal,
        lost_friction: between(|ledger| ledger.lost_friction, fraction) + lead * sudden_friction,
        lost_damping: between(|ledger| ledger.lost_damping, fraction),
        lost_breaking: between(|ledger| ledger.lost_breaking, fraction),
        added_by_user: between(|ledger| ledger.added_by_user, fraction),
        added_by_motors: between(|ledger| ledger.added_by_motors, fraction),
        added_by_forces: between(|ledger| ledger.added_by_forces, fraction),
        added_by_kinematic: between(
            |ledger| ledger.added_by_kinematic,
            if is_batted { done } else { fraction },
        ),
        added_by_lifting: between(|ledger| ledger.added_by_lifting, 0.0),
    }
}
