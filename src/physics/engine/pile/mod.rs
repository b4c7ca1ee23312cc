//! Piles: large groups in inelastic lasting contact.
//!
//! Their contacts are a little soft, which is what lets thousands of bodies settle. The solver works
//! in single precision, but only its impulses are taken over, so momentum is kept in double.

mod solver;

use std::ops::Range;

use glam::DVec2;

use self::solver::{Batch, Pass, Softness};
use super::Step;
use super::forces::{Acceleration, accelerate, acceleration_of};
use super::grid::Rect;
use super::holding::Held;
use super::lanes::{Triple, WIDTH, vectorised};
use super::movers::{Flags, Movers, Role, Slot, place_of};
use super::system::Axis;
use crate::physics::tolerances::{PILE_RECOVERY, PILE_SUBSTEPS};
use crate::physics::{Ledger, Motion};

/// Contacts that find none of these colours free get a batch to themselves.
const COLOURS: usize = 64;

#[derive(Debug, Default)]
pub struct Pile {
    pub members: Vec<Slot>,
    pub holds: Vec<u32>,
    /// By slot: how much the motion at the end of the slice differs from that of the path.
    pub offsets: Vec<Motion>,
    /// By slot: the velocities, their gain in a substep, and the shifts since the slice began.
    velocities: Vec<Triple>,
    gains: Vec<Triple>,
    shifts: Vec<Triple>,
    /// By slot: the colours of its contacts so far.
    colours: Vec<u64>,
    singles: Vec<Batch<1>>,
    doubles: Vec<Batch<2>>,
    /// The batches of each colour.
    runs: Vec<[Range<usize>; 2]>,
    /// By hold.
    seats: Vec<Seat>,
}

/// Where a contact sits among the batches.
#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    /// The colour at first, then the batch times [`WIDTH`] plus the lane.
    index: u32,
    /// The impulse, in N·s, of the solver's unit.
    scale: f64,
}

fn triple(motion: Motion) -> Triple {
    Triple([motion.velocity.x as f32, motion.velocity.y as f32, motion.spin as f32, 0.0])
}

fn motion(Triple([x, y, turn, _]): Triple) -> Motion {
    Motion { velocity: DVec2::new(f64::from(x), f64::from(y)), spin: f64::from(turn) }
}

fn has_two_points(held: &Held) -> bool {
    held.points == [true; 2]
}

/// The held points of a contact, as indices into its manifold.
fn held_points<const N: usize>(held: &Held) -> [usize; N] {
    std::array::from_fn(|index| index + usize::from(!held.points[0]))
}

impl Pile {
    pub fn clear(&mut self) {
        self.members.clear();
        self.holds.clear();
    }

    /// Seats the contacts so that no two in a batch share a movable body.
    fn seat(&mut self, movers: &Movers<'_>, all: &[Held]) {
        self.colours.clear();
        self.colours.resize(movers.all.len(), 0);
        self.seats.clear();
        let mut counts = [[0_usize; 2]; COLOURS + 1];
        for held in self.holds.iter().map(|&index| &all[index as usize]) {
            let pair = held.contact.pair.map(|slot| slot as usize);
            let colour = (self.colours[pair[0]] | self.colours[pair[1]]).trailing_ones();
            for slot in pair.into_iter().filter(|&slot| movers.all[slot].is_movable()) {
                self.colours[slot] |= 1_u64.checked_shl(colour).unwrap_or(0);
            }
            counts[colour as usize][usize::from(has_two_points(held))] +=
                if colour as usize == COLOURS { WIDTH } else { 1 };
            self.seats.push(Seat { index: colour, scale: 0.0 });
        }
        self.runs.clear();
        let mut ends = [0; 2];
        let mut next = counts.map(|counts| {
            let starts = ends;
            ends = [0, 1].map(|kind| starts[kind] + counts[kind].div_ceil(WIDTH));
            self.runs.extend((starts != ends).then(|| [starts[0]..ends[0], starts[1]..ends[1]]));
            starts.map(|start| start * WIDTH)
        });
        for (seat, &index) in self.seats.iter_mut().zip(&self.holds) {
            let colour = seat.index as usize;
            let next = &mut next[colour][usize::from(has_two_points(&all[index as usize]))];
            seat.index = *next as u32;
            *next += if colour == COLOURS { WIDTH } else { 1 };
        }
        self.singles.clear();
        self.singles.resize(ends[0], Batch::default());
        self.doubles.clear();
        self.doubles.resize(ends[1], Batch::default());
    }

    fn pass(&mut self, relax: bool, softness: Softness) {
        let shifts = relax.then_some(&self.shifts[..]);
        for [singles, doubles] in &self.runs {
            vectorised(Pass {
                batches: &mut self.singles[singles.clone()],
                velocities: &mut self.velocities,
                shifts,
                softness,
            });
            vectorised(Pass {
                batches: &mut self.doubles[doubles.clone()],
                velocities: &mut self.velocities,
                shifts,
                softness,
            });
        }
    }

    /// Contacts keep their impulses from substep to substep, so together with gravity they give a
    /// body what it gained in the last one. That is the warm start, at no cost for each contact.
    fn substep(&mut self, softness: Softness) {
        for (velocity, gain) in self.velocities.iter_mut().zip(&mut self.gains) {
            (*gain, velocity.0) = (*velocity, std::array::from_fn(|part| velocity.0[part] + gain.0[part]));
        }
        self.pass(false, softness);
        for (shift, velocity) in self.shifts.iter_mut().zip(&self.velocities) {
            shift.0 = std::array::from_fn(|part| shift.0[part] + softness.substep * velocity.0[part]);
        }
        self.pass(true, softness);
        for (before, velocity) in self.gains.iter_mut().zip(&self.velocities) {
            before.0 = std::array::from_fn(|part| velocity.0[part] - before.0[part]);
        }
    }
}

impl<const N: usize> Batch<N> {
    /// Puts a contact into a lane, adds its warm start to `gains`, and returns its scale.
    #[inline]
    fn fill(
        &mut self,
        lane: usize,
        held: &Held,
        movers: &Movers<'_>,
        substep: f64,
        gains: &mut [Triple],
    ) -> f64 {
        let (pair, normal) = (held.contact.pair, held.manifold.normal);
        let sides = [&movers[pair[0]], &movers[pair[1]]];
        let scale = 1.0 / (sides[0].inverse_mass + sides[1].inverse_mass);
        let masses = sides.map(|mover| (mover.inverse_mass * scale) as f32);
        let inertias = sides.map(|mover| (mover.inverse_inertia * scale).min(1e24) as f32);
        for side in 0..2 {
            self.nodes[side][lane] = pair[side];
            self.normal[side][lane] = normal[side] as f32;
            self.inverse_masses[side][lane] = masses[side];
            self.inverse_inertias[side][lane] = inertias[side];
        }
        self.friction[lane] = movers.friction(pair).min(1e6) as f32;
        let gravity = sides[0].path.acceleration.abs().max(sides[1].path.acceleration.abs()).element_sum();
        let recovery = PILE_RECOVERY * gravity * movers.duration * movers.duration;
        for (points, index) in self.points.iter_mut().zip(held_points::<N>(held)) {
            let (point, grip) = (&held.manifold.points()[index], held.contact.grips[index]);
            // Overlap that the solver did not make is fed to it slowly, so that it throws nothing.
            let gap = point.gap.max(-f64::from(grip.squeeze) - recovery) as f32;
            let (push, rub) = ((grip.push * substep / scale) as f32, (grip.rub * substep / scale) as f32);
            let arms = [point.arm_a, point.arm_b];
            let (normal_levers, tangent_levers) =
                (arms.map(|arm| arm.perp_dot(normal) as f32), arms.map(|arm| arm.dot(normal) as f32));
            let mass = |levers: [f32; 2]| {
                1.0 / (1.0 + inertias[0] * levers[0] * levers[0] + inertias[1] * levers[1] * levers[1])
            };
            (points.normal_mass[lane], points.tangent_mass[lane]) =
                (mass(normal_levers), mass(tangent_levers));
            (points.first_gap[lane], points.gap[lane], points.push[lane], points.rub[lane]) =
                (gap, gap, push, rub);
            let impulse = push * normal.as_vec2() + rub * normal.as_vec2().perp();
            for (side, sign) in [(0, -1.0), (1, 1.0)] {
                (points.normal_levers[side][lane], points.tangent_levers[side][lane]) =
                    (normal_levers[side], tangent_levers[side]);
                let gain = &mut gains[pair[side] as usize].0;
                gain[0] += sign * masses[side] * impulse.x;
                gain[1] += sign * masses[side] * impulse.y;
                gain[2] += sign * inertias[side] * (push * normal_levers[side] + rub * tangent_levers[side]);
            }
        }
        scale
    }

    /// Takes a lane's result: what the contact bears, its impulses, and their work.
    #[inline]
    fn take(&self, lane: usize, held: &mut Held, result: &mut Results<'_, '_>, scale: f64) {
        let (pair, normal, movers) = (held.contact.pair, held.manifold.normal, result.movers);
        let means = pair.map(|slot| 0.5 * (movers[slot].motion() + motion(result.velocities[slot as usize])));
        let is_driven =
            pair.iter().any(|&slot| movers[slot].inverse_mass == 0.0 || movers[slot].inverse_inertia == 0.0);
        held.contact.grips = Default::default();
        for (points, index) in self.points.iter().zip(held_points::<N>(held)) {
            let (push, rub) =
                (scale * f64::from(points.total_push[lane]), scale * f64::from(points.total_rub[lane]));
            if !(push > 0.0 && (push + rub).is_finite()) {
                continue;
            }
            held.is_kept = true;
            let (point, grip) = (&held.manifold.points()[index], &mut held.contact.grips[index]);
            (grip.push, grip.rub) = (
                scale * f64::from(points.push[lane]) / result.substep,
                scale * f64::from(points.rub[lane]) / result.substep,
            );
            grip.squeeze = (-points.gap[lane]).max(0.0);
            let arms = [point.arm_a, point.arm_b];
            let axes = [Axis::through(arms, normal), Axis::through(arms, normal.perp())];
            result.ledger.lost_impacts -= push * axes[0].rate(means[0], means[1]);
            result.ledger.lost_friction -= rub * axes[1].rate(means[0], means[1]);
            if is_driven {
                let [a, b] = pair.map(|slot| movers.node(slot, 0.5 * movers.duration));
                result.ledger.added_by_kinematic +=
                    axes[0].driving_work(push, &a, &b) + axes[1].driving_work(rub, &a, &b);
            }
            let impulse = push * normal + rub * normal.perp();
            for (side, impulse) in [(0, -impulse), (1, impulse)] {
                result.impulses[pair[side] as usize] +=
                    Motion { velocity: impulse, spin: arms[side].perp_dot(impulse) };
            }
        }
    }
}

/// Where the batches' results go.
struct Results<'a, 'b> {
    movers: &'a Movers<'b>,
    velocities: &'a [Triple],
    /// By slot, in N·s and N·m·s.
    impulses: &'a mut [Motion],
    ledger: &'a mut Ledger,
    /// In s.
    substep: f64,
}

impl Step<'_> {
    pub(super) fn solve_piles(&mut self) {
        if self.pile.members.is_empty() {
            self.pile.offsets.clear();
            return;
        }
        let (pile, movers) = (&mut *self.pile, &self.movers);
        let substep = movers.duration / f64::from(PILE_SUBSTEPS);
        pile.seat(movers, &self.holds.all);
        pile.velocities.clear();
        pile.velocities.extend(movers.all.iter().map(|mover| triple(mover.motion())));
        pile.gains.clear();
        pile.gains.extend(movers.all.iter().map(|mover| triple(substep * acceleration_of(&mover.path))));
        pile.shifts.clear();
        pile.shifts.resize(movers.all.len(), Triple::default());
        for (seat, held) in
            pile.seats.iter_mut().zip(pile.holds.iter().map(|&index| &self.holds.all[index as usize]))
        {
            let (batch, lane) = (seat.index as usize / WIDTH, seat.index as usize % WIDTH);
            seat.scale = if has_two_points(held) {
                pile.doubles[batch].fill(lane, held, movers, substep, &mut pile.gains)
            } else {
                pile.singles[batch].fill(lane, held, movers, substep, &mut pile.gains)
            };
        }

        (0..PILE_SUBSTEPS).for_each(|_| pile.substep(Softness::new(substep)));

        pile.offsets.clear();
        pile.offsets.resize(movers.all.len(), Motion::default());
        let mut results = Results {
            movers,
            velocities: &pile.velocities,
            impulses: &mut pile.offsets,
            ledger: self.ledger,
            substep,
        };
        for (seat, &index) in pile.seats.iter().zip(&pile.holds) {
            let (batch, lane, held) = (
                seat.index as usize / WIDTH,
                seat.index as usize % WIDTH,
                &mut self.holds.all[index as usize],
            );
            if has_two_points(held) {
                pile.doubles[batch].take(lane, held, &mut results, seat.scale);
            } else {
                pile.singles[batch].take(lane, held, &mut results, seat.scale);
            }
        }
        (0..self.pile.members.len()).for_each(|index| self.give_path(self.pile.members[index]));
    }

    /// Sends a piled body straight to where the solver left it. Its offset holds its impulses.
    fn give_path(&mut self, slot: Slot) {
        let (mover, duration) = (self.movers[slot], self.movers.duration);
        debug_assert_eq!(mover.role, Role::Piled);
        let (impulse, free) = (self.pile.offsets[slot as usize], acceleration_of(&mover.path));
        let end = mover.motion()
            + duration * free
            + Motion {
                velocity: mover.inverse_mass * impulse.velocity,
                spin: mover.inverse_inertia * impulse.spin,
            };
        let mean = 0.5 * (mover.motion() + end);
        let mut course = Some((1.0 / duration) * motion(self.pile.shifts[slot as usize]))
            .filter(Motion::is_finite)
            .unwrap_or(mean);
        if mover.inverse_mass == 0.0 {
            course.velocity = mean.velocity;
        }
        if mover.inverse_inertia == 0.0 {
            course.spin = mean.spin;
        }
        let steady = if mover.is(Flags::DAMPED) { self.movers.forces(slot).steady } else { free };
        self.ledger.lost_damping += duration * mover.work_of(steady - free, mean);
        // What sinks in the course of the slice, beyond the mean of its two ends, is a knock too.
        self.ledger.lost_impacts += duration * mover.work_of(steady, course - mean);
        self.pile.offsets[slot as usize] = end - course;
        self.movers[slot].set_motion(course);
        accelerate(&mut self.movers[slot].path, Acceleration::default());
        let bounds = self.movers.tight_path_box(slot, duration);
        if !mover.is(Flags::SUPPORTED)
            || !self.grid.rects[place_of(slot)].encloses(&Rect::new(bounds, self.grid.origin))
        {
            self.reroute(slot);
        }
    }
}
