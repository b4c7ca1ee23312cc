//! Moving overlapping bodies apart, by their poses alone, at the end of a slice.

use glam::DVec2;

use super::Step;
use super::holding::allowed_overlap;
use super::movers::{Flags, Movers, Pair, Role, Slot, WALLS};
use crate::physics::tolerances::{FLOOR_STRIDE, OVERLAP_STRIDE, OVERLAP_SWEEPS, SLOP};

#[derive(Debug, Default)]
pub struct Overlaps {
    /// Some body is [`Flags::CROWDED`].
    pub any: bool,
    pairs: Vec<Pair>,
    /// Those of the present sweep.
    shoves: Vec<Shove>,
}

/// A body was moved out of one that cannot move.
#[derive(Clone, Copy, Debug)]
struct Shove {
    slot: Slot,
    from: Slot,
    way: DVec2,
}

/// In radians. Its multiples never line up, so bodies on one spot spread out evenly.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// The cosine from which two directions count as opposite.
const OPPOSITE: f64 = 0.99;

impl Movers<'_> {
    /// The most, in m, that one sweep parts two bodies that overlap by `depth` m.
    fn stride(&self, [a, b]: Pair, depth: f64) -> f64 {
        let stride = OVERLAP_STRIDE * self.size([a, b]).max(0.5 * depth);
        let (own, other) =
            if self[a].inverse_mass == 0.0 { (&self[b], &self[a]) } else { (&self[a], &self[b]) };
        if own.role == Role::Piled && other.inverse_mass == 0.0 {
            stride.max(FLOOR_STRIDE * f64::from(own.size))
        } else {
            stride
        }
    }
}

impl Step<'_> {
    pub(super) fn part_overlaps(&mut self) {
        let mut pairs = std::mem::take(&mut self.overlaps.pairs);
        pairs.clear();
        let is_crowded = |pair: &&Pair| {
            pair.iter().any(|&slot| self.movers[slot].is(Flags::CROWDED))
                && !self.searches.is_jointed(**pair, &self.movers)
        };
        pairs.extend(self.searches.near.iter().filter(is_crowded));
        // What cannot give way goes late, and walls have the last word.
        pairs.sort_by_key(|pair| {
            (pair[0] < WALLS, pair.iter().any(|&slot| self.movers[slot].inverse_mass == 0.0))
        });
        for _ in 0..OVERLAP_SWEEPS {
            self.overlaps.shoves.clear();
            if pairs.iter().filter(|&&pair| self.part(pair)).count() == 0 {
                break;
            }
        }
        self.overlaps.pairs = pairs;
        self.squeeze_out();
    }

    /// Two fixed bodies can shove a third into each other for ever. It leaves sideways instead.
    fn squeeze_out(&mut self) {
        let mut shoves = std::mem::take(&mut self.overlaps.shoves);
        shoves.sort_by_key(|shove| shove.slot);
        for on_one in shoves.chunk_by(|a, b| a.slot == b.slot) {
            let Shove { slot, from, way } = on_one[0];
            if on_one.iter().any(|other| other.way.dot(way) < -OPPOSITE) {
                let ([own, fixed], size) =
                    (self.movers.paths([slot, from], self.end), f64::from(self.movers[slot].size));
                // Toward the nearer side, and upward from the very middle.
                let outward = own.position - fixed.position + SLOP * size * DVec2::new(0.5, 1.0);
                self.lift(
                    slot,
                    own.position
                        + (f64::from(OVERLAP_SWEEPS) * OVERLAP_STRIDE * size)
                            .copysign(way.perp().dot(outward))
                            * way.perp(),
                );
            }
        }
        self.overlaps.shoves = shoves;
    }

    /// Moves a pair some way out of its deepest overlap. Returns whether it had one.
    fn part(&mut self, pair: Pair) -> bool {
        let ([a, b], size) = (self.movers.paths(pair, self.end), self.movers.size(pair));
        let (mut depth, mut normal) = (0.5 * SLOP * size, DVec2::ZERO);
        self.movers.near_pieces(pair, [&a, &b], 0.0, |pieces| {
            let manifold = self.movers.manifold(pair, pieces, [&a, &b]);
            if -manifold.separation > depth {
                let contact = self.holds.find(pair, pieces).map(|index| &self.holds.all[index].contact);
                let allowed = allowed_overlap(
                    self.movers.knock(pair) > 0.0,
                    contact.is_some_and(|contact| contact.rattles),
                );
                let squeeze = contact
                    .map_or(0.0, |contact| f64::from(contact.grips[0].squeeze.max(contact.grips[1].squeeze)));
                let excess = -manifold.separation - squeeze - 0.5 * (allowed - SLOP) * size;
                if excess > depth {
                    (depth, normal) = (excess, manifold.normal);
                }
            }
        });
        if normal == DVec2::ZERO {
            return false;
        }
        if pair[0] >= WALLS {
            depth = depth.min(self.movers.stride(pair, depth));
            if a.position == b.position && !pair.iter().any(|&slot| self.movers[slot].is(Flags::CORNERED)) {
                normal = DVec2::from_angle(GOLDEN_ANGLE * f64::from(pair[0] + pair[1] - 2 * WALLS - 1));
            }
        }
        let total = self.movers[pair[0]].inverse_mass + self.movers[pair[1]].inverse_mass;
        for (slot, position, way) in [(pair[0], a.position, -normal), (pair[1], b.position, normal)] {
            let mover = &self.movers[slot];
            if mover.inverse_mass > 0.0 {
                if mover.role == Role::Asleep {
                    self.holds.woken[mover.group as usize] = true;
                }
                if pair[0] >= WALLS
                    && mover.inverse_mass == total
                    && pair.iter().all(|&slot| {
                        self.movers[slot].inverse_mass > 0.0 || self.movers[slot].path.is_still()
                    })
                {
                    self.overlaps.shoves.push(Shove { slot, from: pair[0] + pair[1] - slot, way });
                }
                self.lift(slot, position + way * (depth * mover.inverse_mass / total));
            }
        }
        true
    }

    /// Puts a body at `position` (m) at the end of the slice, and books what that does to its height.
    pub(super) fn lift(&mut self, slot: Slot, position: DVec2) {
        self.advance(slot, self.end);
        self.movers[slot].flags -= Flags::BEDDED;
        let shift = position - std::mem::replace(&mut self.movers[slot].path.position, position);
        if let Some(body) = self.movers.body(slot).filter(|body| body.mass().is_finite()) {
            self.ledger.added_by_lifting -= body.mass() * body.gravity_in(self.movers.settings).dot(shift);
        }
    }
}
