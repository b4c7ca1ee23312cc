//! Moves overlapping bodies apart by nonlinear Gauss–Seidel on their positions.
//!
//! Each pair is parted along its normal, each body by its share of inverse mass. No velocity changes. The
//! contacts of a pile are left to its own projection, which parts them all at once.

use glam::DVec2;

use crate::physics::Ledger;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::SolverCache;
use crate::physics::engine::collision::{ContactSet, allowed_overlap};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Pair, Slot, WALLS};
use crate::physics::tolerances::SLOP;

const SWEEPS: u32 = 4;
/// The most that one sweep parts a pair, as a share of the size, so that nothing jumps a thin wall.
const STRIDE: f64 = 0.1;
/// The same for a soft body in one of infinite mass, as a share of its own size. It has to outdo all
/// its neighbours' strides together, or they would shove it through a thin floor.
const FLOOR_STRIDE: f64 = 0.5;
/// In radians. Its multiples never line up, so bodies on one spot spread out evenly.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
/// The cosine from which two directions count as opposite.
const OPPOSITE: f64 = 0.99;

#[derive(Debug, Default)]
pub struct Depenetration {
    pairs: Vec<Pair>,
    /// Those of the present sweep.
    ejections: Vec<Ejection>,
}

/// A body was moved out of one that cannot move.
#[derive(Clone, Copy, Debug)]
struct Ejection {
    slot: Slot,
    from: Slot,
    direction: DVec2,
}

impl Depenetration {
    /// Parts those of the `near` pairs that have an overlapping body.
    pub fn run(
        &mut self,
        near: &[Pair],
        bodies: &mut Bodies<'_>,
        contacts: &ContactSet,
        accounts: &mut Accounts,
    ) {
        let is_involved = |pair: &&Pair| {
            pair.iter().any(|&slot| bodies[slot].is(Flags::OVERLAPPING))
                && !bodies.is_excluded(**pair)
                && !contacts.of_pair(**pair).any(|contact| contact.is_piled)
        };
        self.pairs.clear();
        self.pairs.extend(near.iter().filter(is_involved));
        // What cannot give way goes late, and walls have the last word.
        self.pairs
            .sort_by_key(|pair| (pair[0] < WALLS, pair.iter().any(|&slot| bodies[slot].inverse_mass == 0.0)));
        for _ in 0..SWEEPS {
            self.ejections.clear();
            let mut any_parted = false;
            for &pair in &self.pairs {
                if let Some((depth, normal)) = excess_overlap(pair, bodies, contacts) {
                    part(pair, depth, normal, bodies, &mut self.ejections, accounts);
                    any_parted = true;
                }
            }
            if !any_parted {
                break;
            }
        }
        self.squeeze_out(bodies, accounts);
    }

    /// Two fixed bodies can push a third into each other for ever. It leaves sideways instead.
    fn squeeze_out(&mut self, bodies: &mut Bodies<'_>, accounts: &mut Accounts) {
        self.ejections.sort_by_key(|ejection| ejection.slot);
        for of_one in self.ejections.chunk_by(|a, b| a.slot == b.slot) {
            let Ejection { slot, from, direction } = of_one[0];
            if of_one.iter().any(|other| other.direction.dot(direction) < -OPPOSITE) {
                let ([own, fixed], size) =
                    (bodies.paths([slot, from], bodies.end), f64::from(bodies[slot].size));
                // Toward the nearer side, and upward from the very middle.
                let outward = own.position - fixed.position + SLOP * size * DVec2::new(0.5, 1.0);
                let stride = (f64::from(SWEEPS) * STRIDE * size).copysign(direction.perp().dot(outward));
                bodies.displace(slot, own.position + stride * direction.perp(), accounts);
            }
        }
    }
}

/// Books what mending has added in this slice, while that is the user's doing: while some body has overlapped, or
/// had a link that does not fit, ever since the last edit. Otherwise it is the solvers' error.
pub fn book_lifting(bodies: &Bodies<'_>, cache: &mut SolverCache, ledger: &mut Ledger) {
    let overlaps = |slot: &Slot| bodies[*slot].is(Flags::OVERLAPPING);
    if std::mem::replace(&mut cache.has_stepped, true) {
        cache.misplaced.retain(overlaps);
    } else {
        cache.misplaced = bodies.body_slots().filter(overlaps).collect();
    }
    if !cache.misplaced.is_empty() {
        ledger.add_by_lifting(bodies.lifting);
    }
}

/// The depth (m) and the normal of the pair's deepest overlap beyond what it is allowed.
fn excess_overlap(pair: Pair, bodies: &Bodies<'_>, contacts: &ContactSet) -> Option<(f64, DVec2)> {
    let ([a, b], size) = (bodies.paths(pair, bodies.end), bodies.size(pair));
    let (mut depth, mut normal) = (0.5 * SLOP * size, DVec2::ZERO);
    // Parting other pairs must not leave a body pushed into a fixed one, so there only the slop is allowed.
    let is_soft = pair.iter().all(|&slot| bodies[slot].is_movable())
        && (bodies.were_soft(pair) || pair.iter().all(|&slot| bodies[slot].regime() == Regime::Soft));
    bodies.near_pieces(pair, [&a, &b], 0.0, |pieces| {
        let manifold = bodies.manifold_within(pair, pieces, [&a, &b], || -depth);
        if -manifold.separation > depth {
            let contact = contacts.find(pair, pieces).map(|contact| contact.cached).unwrap_or_default();
            let allowed = allowed_overlap(is_soft, contact.is_reflected);
            let excess = -manifold.separation - contact.compression() - (allowed - SLOP) * size;
            if excess > depth {
                (depth, normal) = (excess, manifold.normal);
            }
        }
    });
    (normal != DVec2::ZERO).then_some((depth, normal))
}

/// Moves a pair some way out of an overlap of `depth` m.
fn part(
    pair: Pair,
    mut depth: f64,
    mut normal: DVec2,
    bodies: &mut Bodies<'_>,
    ejections: &mut Vec<Ejection>,
    accounts: &mut Accounts,
) {
    let [a, b] = bodies.paths(pair, bodies.end).map(|path| path.position);
    if pair[0] >= WALLS {
        depth = depth.min(stride(pair, depth, bodies));
        if a == b && !pair.iter().any(|&slot| bodies[slot].is(Flags::CORNERED)) {
            normal = DVec2::from_angle(GOLDEN_ANGLE * f64::from(pair[0] + pair[1] - 2 * WALLS - 1));
        }
    }
    let weights = pair.map(|slot| bodies[slot].inverse_mass);
    let total = weights[0] + weights[1];
    for (side, position, direction) in [(0, a, -normal), (1, b, normal)] {
        let (slot, from) = (pair[side], pair[1 - side]);
        let (inverse_mass, other) = (weights[side], &bodies[from]);
        if inverse_mass > 0.0 {
            if pair[0] >= WALLS
                && inverse_mass == total
                && (other.inverse_mass > 0.0 || other.path.is_still())
            {
                ejections.push(Ejection { slot, from, direction });
            }
            if bodies[slot].regime() == Regime::Asleep {
                bodies.wake_island_of(slot);
            }
            bodies.displace(slot, position + direction * (depth * inverse_mass / total), accounts);
        }
    }
}

/// The most, in m, that one sweep parts two bodies that overlap by `depth` m.
fn stride([a, b]: Pair, depth: f64, bodies: &Bodies<'_>) -> f64 {
    let stride = STRIDE * bodies.size([a, b]).max(0.5 * depth);
    let (own, other) =
        if bodies[a].inverse_mass == 0.0 { (&bodies[b], &bodies[a]) } else { (&bodies[a], &bodies[b]) };
    if own.regime() == Regime::Soft && other.inverse_mass == 0.0 {
        stride.max(FLOOR_STRIDE * f64::from(own.size))
    } else {
        stride
    }
}
