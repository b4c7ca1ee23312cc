//! What follows from two bodies together: whether they collide, their material, and their scales.

use glam::DVec2;

use super::body::{Flags, Regime, SolverBody};
use super::set::Bodies;
use crate::geometry::Precision;
use crate::physics::Body;
use crate::physics::engine::slots::{Pair, Slot, WALLS, pair_of};
use crate::physics::engine::support::octant::Octant;
use crate::physics::tolerances::{
    IMPACTS_BEFORE_CHATTER, SAME_INSTANT, SEAM, SINK_PER_STEP, SLOP, STILL_WHEN_PILED, STILL_WHEN_RIGID,
};

/// A gap below this share of the size is rounding.
const ROUNDING_OF_SIZE: f64 = 1e-12;
/// So is one below this share of the coordinates: about ten units in their last place.
const ROUNDING_OF_COORDINATES: f64 = 2e-15;
/// A closing speed below this share of the bodies' speeds is rounding.
const ROUNDING_OF_SPEED: f64 = 1e-14;
/// After an iterative solve, so is one below this share.
const SOLVER_NOISE: f64 = 1e-10;

impl Bodies<'_> {
    /// Whether a body stands still through the slice. Two such bodies cannot meet.
    #[inline]
    pub fn is_dormant(&self, slot: Slot) -> bool {
        let body = &self[slot];
        matches!(body.regime, Regime::Asleep | Regime::Stopped)
            || (!body.is_movable() && body.path.is_still())
    }

    /// Keeps two bodies that a link joins from colliding.
    pub fn exclude_pair(&mut self, [a, b]: [Slot; 2]) {
        if a.min(b) >= WALLS {
            self.buffers.jointed.insert(pair_of(a, b));
            self[a].flags |= Flags::JOINTED;
            self[b].flags |= Flags::JOINTED;
        }
    }

    /// Keeps two welded bodies from colliding with each other, and with all that either is welded to.
    pub fn make_one_piece(&mut self, slots: [Slot; 2]) {
        self.buffers.pieces.join(slots[0], slots[1]);
        slots.into_iter().filter(|&slot| slot >= WALLS).for_each(|slot| self[slot].flags |= Flags::JOINTED);
    }

    /// Whether a link keeps the two from colliding.
    #[inline]
    pub fn is_excluded(&self, pair: Pair) -> bool {
        (self[pair[0]].flags & self[pair[1]].flags).contains(Flags::JOINTED)
            && (self.buffers.pieces.find(pair[0]) == self.buffers.pieces.find(pair[1])
                || self.buffers.jointed.contains(&pair))
    }

    #[inline]
    pub fn may_collide(&self, pair: Pair) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        if a.inverse_mass + b.inverse_mass == 0.0 || (self.is_dormant(pair[0]) && self.is_dormant(pair[1])) {
            return false;
        }
        let may_meet = || self.body(pair[0]).zip(self.body(pair[1])).is_none_or(|(a, b)| a.may_meet(b));
        !self.is_excluded(pair) && (!(a.flags | b.flags).contains(Flags::FILTERED) || may_meet())
    }

    /// Whether the pair's contact, if it has one, is carried over from the last slice.
    #[inline]
    pub fn is_recycled(&self, [a, b]: Pair) -> bool {
        (self[a].flags & self[b].flags).contains(Flags::RECYCLED)
    }

    /// Whether both were in a soft island in the last slice, or one was and the other cannot move.
    #[inline]
    pub fn were_soft(&self, [a, b]: Pair) -> bool {
        let was_soft = |body: &SolverBody| body.is(Flags::WAS_SOFT) | !body.is_movable();
        was_soft(&self[a]) & was_soft(&self[b])
    }

    /// Whether lasting contacts hold either of the two against a blow along `heading`, from the first to the second.
    #[inline]
    pub fn is_hemmed_in(&self, [a, b]: Pair, heading: Octant) -> bool {
        self[a].supports.is_near(heading) | self[b].supports.is_near(heading.opposite())
    }

    /// The same for a soft heap, where the line of centres stands in for the normal.
    #[inline]
    pub fn is_held_in_heap(&self, pair: Pair) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        !a.is_movable()
            || !b.is_movable()
            || self.restitution(pair) == 0.0
            || self.is_hemmed_in(pair, Octant::of(b.path.position - a.path.position))
    }

    /// The speed, in m/s, below which a knock on a hemmed-in body of `size` m gets no rebound, under `gravity`
    /// m/s²: that of a fall through half its size, as far as it sinks only a little in one slice.
    #[inline]
    pub fn knock_speed(&self, gravity: f64, size: f64) -> f64 {
        // With no gravity to go by, it is the body's own size in a second of the window.
        let speed = if gravity > 0.0 { (gravity * size).sqrt() } else { size / self.settings.time_scale() };
        speed.min(0.5 * SINK_PER_STEP * size / self.duration)
    }

    /// Whether the pair rested inside a pile that is not lossless in the last slice.
    #[inline]
    pub fn is_inside_pile(&self, pair: Pair) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        (a.flags | b.flags).contains(Flags::STACKED)
            && [a, b].iter().all(|body| body.is(Flags::SUPPORTED) || !body.is_movable())
            && !self.is_lossless(pair)
    }

    /// Whether each of the pair's movable bodies has been hit often enough for it to be in some kind of jam.
    #[inline]
    pub fn may_chatter(&self, pair: Pair) -> bool {
        pair.iter().all(|&slot| !self[slot].is_movable() || self[slot].impacts >= IMPACTS_BEFORE_CHATTER)
    }

    /// Whether one of the two has infinite mass, and moves.
    pub fn is_driven(&self, pair: Pair) -> bool {
        pair.iter().any(|&slot| self[slot].inverse_mass == 0.0 && !self[slot].path.is_still())
    }

    /// Whether a pile's solver has either of the two in this slice.
    #[inline]
    pub fn is_piled(&self, [a, b]: Pair) -> bool {
        (self[a].flags | self[b].flags).contains(Flags::PILED)
    }

    /// The index of the pile that either of the two belongs to; the second's, if both do.
    pub fn pile_of(&self, pair: Pair) -> Option<u32> {
        pair.into_iter().rfind(|&slot| self[slot].is(Flags::PILED)).map(|slot| self[slot].island())
    }

    /// The speed, in m/s, up to which two bodies of a pile may close until it is solved again.
    pub fn sinking_speed(&self, pair: Pair) -> f64 {
        2.0 * SLOP * self.size(pair) / self.duration
    }

    /// Whether nothing that the two do to each other can take energy.
    #[inline]
    pub fn is_lossless(&self, pair: Pair) -> bool {
        self.is_elastic()
            || (self.restitution(pair) == 1.0
                && self.friction(pair) == 0.0
                && self.rolling_resistance(pair) == 0.0)
    }

    /// Whether either of the two would stick to the other.
    #[inline]
    pub fn is_sticky(&self, pair: Pair) -> bool {
        let is_sticky =
            |&slot: &Slot| self[slot].is(Flags::OWN_MATERIAL) && self.body(slot).is_some_and(Body::sticky);
        !self.is_elastic() && pair.iter().any(is_sticky)
    }

    /// One of the two that is movable, if either is. It stands for their island.
    pub fn movable_of(&self, [a, b]: Pair) -> Slot {
        if self[b].is_movable() { b } else { a }
    }

    #[inline]
    pub fn restitution(&self, [a, b]: Pair) -> f64 {
        if !(self[a].flags | self[b].flags).contains(Flags::OWN_MATERIAL) && !self.is_elastic() {
            return self.settings.restitution();
        }
        self.body(b).map_or(0.0, |body| self.settings.pair_restitution(body, self.body(a)))
    }

    /// The Coulomb coefficient, held to a size whose products stay finite.
    #[inline]
    pub fn friction(&self, [a, b]: Pair) -> f64 {
        let friction = if !(self[a].flags | self[b].flags).contains(Flags::OWN_MATERIAL) && !self.is_elastic()
        {
            self.settings.friction()
        } else {
            self.body(b).map_or(0.0, |body| self.settings.pair_friction(body, self.body(a)))
        };
        friction.min(1e6)
    }

    /// The coefficient while their lasting contact does not slip, held like [`Self::friction`].
    pub fn static_friction(&self, [a, b]: Pair) -> f64 {
        self.body(b).map_or(0.0, |body| self.settings.pair_static_friction(body, self.body(a))).min(1e6)
    }

    /// The coefficient of rolling resistance, held like [`Self::friction`].
    #[inline]
    pub fn rolling_resistance(&self, [a, b]: Pair) -> f64 {
        let own = self.body(b).filter(|_| self.loads.has_working_surfaces());
        own.map_or(0.0, |body| self.settings.pair_rolling_resistance(body, self.body(a)).min(1e6))
    }

    /// The rate along the tangent at which conveyors leave the pair's contact without slip, in m/s.
    #[inline]
    pub fn conveying_rate(&self, pair: Pair) -> f64 {
        if !self.loads.has_working_surfaces() {
            return 0.0;
        }
        pair.iter().filter_map(|&slot| self.body(slot)).fold(0.0, |rate, body| rate - body.surface_speed())
    }

    /// The stronger of the two bodies' steady accelerations, in m/s².
    pub fn gravity_of(&self, pair: Pair) -> DVec2 {
        let of = |slot: Slot| match &self[slot] {
            body if body.regime == Regime::Free && !body.is(Flags::DAMPED) => body.path.acceleration,
            _ => self.forces(slot).steady.velocity,
        };
        let (a, b) = (of(pair[0]), of(pair[1]));
        if a.length_squared() > b.length_squared() { a } else { b }
    }

    /// Half the thickness of the thinner of the two, in m. Tolerances of length are shares of it.
    #[inline]
    pub fn size(&self, [a, b]: Pair) -> f64 {
        f64::from(if self[a].size < self[b].size { self[a].size } else { self[b].size })
    }

    /// The lower of the two bodies' restitution thresholds, in m/s.
    #[inline]
    pub fn restitution_threshold(&self, [a, b]: Pair) -> f64 {
        let (a, b) = (self[a].restitution_threshold, self[b].restitution_threshold);
        f64::from(if a < b { a } else { b })
    }

    /// A bound on how fast any point of the two moves at the start of its path, in m/s.
    #[inline]
    fn speed_scale(&self, pair: Pair) -> f64 {
        let speed =
            |body: &SolverBody| body.path.velocity.abs().element_sum() + body.path.spin.abs() * body.reach;
        speed(&self[pair[0]]) + speed(&self[pair[1]])
    }

    /// A bound on how fast any two points of the two close at the start of their paths, in m/s.
    #[inline]
    pub fn relative_speed(&self, [a, b]: Pair) -> f64 {
        self[a].path.velocity.distance(self[b].path.velocity) + self[a].rim_speed() + self[b].rim_speed()
    }

    /// A closing speed below this, in m/s, is rounding.
    #[inline]
    pub fn least_speed(&self, pair: Pair) -> f64 {
        ROUNDING_OF_SPEED * self.speed_scale(pair)
    }

    /// The same, with the noise that a solver leaves: in holding a body against gravity, and in an impact at
    /// several points.
    pub fn noise_speed(&self, pair: Pair) -> f64 {
        let is_held = pair.iter().any(|&slot| self[slot].regime != Regime::Free);
        let fall = if is_held { self.gravity_of(pair).abs().element_sum() * self.duration } else { 0.0 };
        let was_solved = pair.iter().any(|&slot| self[slot].is(Flags::CORNERED) && self[slot].impacts > 0);
        let share = if was_solved { SOLVER_NOISE } else { ROUNDING_OF_SPEED };
        (share * self.speed_scale(pair))
            .max(if self.is_piled(pair) { STILL_WHEN_PILED } else { STILL_WHEN_RIGID } * fall)
    }

    #[inline]
    pub fn precision(&self, pair: Pair) -> Precision {
        let extent = |body: &SolverBody| {
            body.path.position.abs().element_sum() + body.reach * (1.0 + body.path.angle.abs().min(1e6))
        };
        let coordinates =
            extent(&self[pair[0]]) + extent(&self[pair[1]]) + self.speed_scale(pair) * self.duration;
        let size = self.size(pair);
        let rounding = ROUNDING_OF_SIZE * size + ROUNDING_OF_COORDINATES * coordinates;
        // Only a body that rests on something sinks into it; in flight, every corner counts.
        let is_resting =
            pair.iter().any(|&slot| self[slot].is(Flags::SUPPORTED) || self[slot].regime != Regime::Free);
        let seam = if is_resting { SEAM } else { SAME_INSTANT } * size + rounding;
        Precision { rounding, seam, range: f64::INFINITY }
    }
}
