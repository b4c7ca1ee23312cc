//! Some of a pile's contacts, seated in batches of eight that share no movable body.

use std::ops::Range;

use super::Impulses;
use super::solver::{Batch, Pass, Softness};
use crate::physics::Motion;
use crate::physics::engine::holding::Held;
use crate::physics::engine::lanes::{Quad, WIDTH, prefetch, vectorised};
use crate::physics::engine::memory::Grip;
use crate::physics::engine::movers::{Movers, Slot};
use crate::physics::tolerances::{DEEP_RECOVERY, MOST_RECOVERY, PILE_RECOVERY};

/// Contacts that find none of these colours free get a batch to themselves.
const COLOURS: usize = 64;
/// How many contacts ahead their data is fetched.
const AHEAD: usize = 4;

/// Its methods take arrays by slot that begin at `first_slot`.
#[derive(Debug, Default)]
pub struct Region {
    pub first_slot: Slot,
    pub seats: Vec<Seat>,
    /// The colours of each body's contacts so far.
    colours: Vec<u64>,
    singles: Vec<Batch<1>>,
    doubles: Vec<Batch<2>>,
    /// The batches of each colour.
    runs: Vec<[Range<usize>; 2]>,
}

/// Where a contact sits among the batches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    hold: u32,
    pair: [Slot; 2],
    is_double: bool,
    /// The colour at first, then the batch times [`WIDTH`] plus the lane.
    index: u32,
    /// The impulse, in N·s, of the solver's unit.
    scale: f64,
}

impl Seat {
    pub fn new(hold: usize, held: &Held) -> Self {
        Self {
            hold: hold as u32,
            pair: held.contact.pair,
            is_double: held.points == [true; 2],
            ..Self::default()
        }
    }

    pub fn pair(&self) -> [Slot; 2] {
        self.pair
    }

    pub fn hold(&self) -> usize {
        self.hold as usize
    }
}

/// The held points of a contact, as indices into its manifold.
fn held_points<const N: usize>(held: &Held) -> [usize; N] {
    std::array::from_fn(|index| index + usize::from(!held.points[0]))
}

impl Region {
    /// Seats and fills in the contacts, and adds their warm start to `gains`. Empty lanes go to the
    /// node `spare`, which has to be one that does not move.
    pub fn prepare(
        &mut self,
        movers: &Movers<'_>,
        all: &[Held],
        gains: &mut [Quad],
        spare: u32,
        substep: f64,
    ) {
        self.colour(movers, gains.len(), spare);
        for index in 0..self.seats.len() {
            self.seats.get(index + AHEAD).inspect(|seat| prefetch(all, seat.hold()));
            let seat = &mut self.seats[index];
            let (batch, lane, held) =
                (seat.index as usize / WIDTH, seat.index as usize % WIDTH, &all[seat.hold()]);
            let nodes = seat.pair.map(|slot| slot - self.first_slot);
            seat.scale = if seat.is_double {
                self.doubles[batch].fill(lane, nodes, held, movers, substep, gains)
            } else {
                self.singles[batch].fill(lane, nodes, held, movers, substep, gains)
            };
        }
    }

    fn colour(&mut self, movers: &Movers<'_>, nodes: usize, spare: u32) {
        self.colours.clear();
        self.colours.resize(if self.seats.is_empty() { 0 } else { nodes }, 0);
        let mut counts = [[0_usize; 2]; COLOURS + 1];
        let places = |colour: usize| if colour == COLOURS { WIDTH } else { 1 };
        for seat in &mut self.seats {
            let nodes = seat.pair.map(|slot| (slot - self.first_slot) as usize);
            seat.index = (self.colours[nodes[0]] | self.colours[nodes[1]]).trailing_ones();
            for (node, slot) in nodes.into_iter().zip(seat.pair) {
                self.colours[node] |=
                    u64::from(movers[slot].is_movable()).checked_shl(seat.index).unwrap_or(0);
            }
            counts[seat.index as usize][usize::from(seat.is_double)] += places(seat.index as usize);
        }
        self.runs.clear();
        let mut ends = [0; 2];
        let mut next = counts.map(|counts| {
            let starts = ends;
            ends = [0, 1].map(|kind| starts[kind] + counts[kind].div_ceil(WIDTH));
            self.runs.extend((starts != ends).then(|| [starts[0]..ends[0], starts[1]..ends[1]]));
            starts.map(|start| start * WIDTH)
        });
        for seat in &mut self.seats {
            let (colour, next) =
                (seat.index as usize, &mut next[seat.index as usize][usize::from(seat.is_double)]);
            seat.index = *next as u32;
            *next += places(colour);
        }
        // Every lane is about to be written, but for those at the end of each colour.
        self.singles.resize(ends[0], Batch::empty(spare));
        self.doubles.resize(ends[1], Batch::empty(spare));
        for (colour, (counts, next)) in counts.into_iter().zip(next).enumerate() {
            let unfilled = |kind: usize| {
                (if colour == COLOURS { next[kind] - counts[kind] } else { next[kind] }) / WIDTH
                    ..next[kind].div_ceil(WIDTH)
            };
            self.singles[unfilled(0)].fill(Batch::empty(spare));
            self.doubles[unfilled(1)].fill(Batch::empty(spare));
        }
    }

    /// A solving pass, or with `shifts` a relaxing one.
    pub fn pass(&mut self, velocities: &mut [Quad], shifts: Option<&[Quad]>, softness: Softness) {
        let shifts = shifts.map(|shifts| &shifts[self.first_slot as usize..]);
        for [singles, doubles] in &self.runs {
            vectorised(Pass { batches: &mut self.singles[singles.clone()], velocities, shifts, softness });
            vectorised(Pass { batches: &mut self.doubles[doubles.clone()], velocities, shifts, softness });
        }
    }

    /// Leaves the results in the holds, of which `holds` begins at `first_hold`, and in `impulses`.
    pub fn finish(&self, holds: &mut [Held], first_hold: usize, impulses: &mut [Impulses], substep: f64) {
        for (index, seat) in self.seats.iter().enumerate() {
            self.seats.get(index + AHEAD).inspect(|seat| prefetch(holds, seat.hold() - first_hold));
            let (batch, lane, held) = (
                seat.index as usize / WIDTH,
                seat.index as usize % WIDTH,
                &mut holds[seat.hold() - first_hold],
            );
            if seat.is_double {
                self.doubles[batch].take(lane, held, impulses, seat.scale, 1.0 / substep);
            } else {
                self.singles[batch].take(lane, held, impulses, seat.scale, 1.0 / substep);
            }
        }
    }
}

impl<const N: usize> Batch<N> {
    /// Puts a contact into a lane, adds its warm start to `gains`, and returns its scale.
    #[inline]
    fn fill(
        &mut self,
        lane: usize,
        nodes: [u32; 2],
        held: &Held,
        movers: &Movers<'_>,
        substep: f64,
        gains: &mut [Quad],
    ) -> f64 {
        let (pair, normal) = (held.contact.pair, held.manifold.normal);
        let sides = [&movers[pair[0]], &movers[pair[1]]];
        let response = sides[0].inverse_mass + sides[1].inverse_mass;
        let (scale, per_force) = (1.0 / response, substep * response);
        let masses = sides.map(|mover| (mover.inverse_mass * scale) as f32);
        let inertias = sides.map(|mover| (mover.inverse_inertia * scale).min(1e24) as f32);
        for side in 0..2 {
            self.nodes[side][lane] = nodes[side];
            self.normal[side][lane] = normal[side] as f32;
            self.inverse_masses[side][lane] = masses[side];
            self.inverse_inertias[side][lane] = inertias[side];
        }
        self.friction[lane] = movers.friction(pair).min(1e6) as f32;
        let gravity = sides[0].path.acceleration.abs().max(sides[1].path.acceleration.abs()).element_sum();
        let recovery = PILE_RECOVERY * gravity * movers.duration * movers.duration;
        let indices = held_points::<N>(held);
        let arms =
            indices.map(|index| [held.manifold.points()[index].arm_a, held.manifold.points()[index].arm_b]);
        let all_normal_levers = arms.map(|arms| arms.map(|arm| arm.perp_dot(normal) as f32));
        let all_tangent_levers = arms.map(|arms| arms.map(|arm| arm.dot(normal) as f32));
        let mass = |own: [f32; 2], all: &[[f32; 2]; N]| {
            let coupling = |other: &[f32; 2]| {
                (1.0 + inertias[0] * own[0] * other[0] + inertias[1] * own[1] * other[1]).abs()
            };
            1.0 / all.iter().map(coupling).sum::<f32>()
        };
        for (place, points) in self.points.iter_mut().enumerate() {
            let (point, grip) = (&held.manifold.points()[indices[place]], held.contact.grips[indices[place]]);
            // Overlap that the solver did not make is fed to it slowly, so that it throws nothing.
            let squeeze = f64::from(grip.squeeze);
            let deep_recovery = (DEEP_RECOVERY * (-point.gap - squeeze)).min(MOST_RECOVERY * recovery);
            let gap = point.gap.max(-squeeze - recovery.max(deep_recovery)) as f32;
            let (push, rub) = ((grip.push * per_force) as f32, (grip.rub * per_force) as f32);
            let (normal_levers, tangent_levers) = (all_normal_levers[place], all_tangent_levers[place]);
            points.normal_mass[lane] = mass(normal_levers, &all_normal_levers);
            points.tangent_mass[lane] = mass(tangent_levers, &all_tangent_levers);
            (points.first_gap[lane], points.gap[lane], points.push[lane], points.rub[lane]) =
                (gap, gap, push, rub);
            (points.total_push[lane], points.total_rub[lane]) = (0.0, 0.0);
            let impulse = push * normal.as_vec2() + rub * normal.as_vec2().perp();
            for (side, sign) in [(0, -1.0), (1, 1.0)] {
                (points.normal_levers[side][lane], points.tangent_levers[side][lane]) =
                    (normal_levers[side], tangent_levers[side]);
                let gain = &mut gains[nodes[side] as usize].0;
                gain[0] += sign * masses[side] * impulse.x;
                gain[1] += sign * masses[side] * impulse.y;
                gain[2] += sign * inertias[side] * (push * normal_levers[side] + rub * tangent_levers[side]);
            }
        }
        scale
    }

    /// Takes a lane's result: what the contact bears now, and what it gave each body in all.
    #[inline]
    fn take(&self, lane: usize, held: &mut Held, impulses: &mut [Impulses], scale: f64, per_substep: f64) {
        let (pair, normal) = ([self.nodes[0][lane], self.nodes[1][lane]], held.manifold.normal);
        held.contact.grips = Default::default();
        for (points, index) in self.points.iter().zip(held_points::<N>(held)) {
            let (push, rub) =
                (scale * f64::from(points.total_push[lane]), scale * f64::from(points.total_rub[lane]));
            if !(push > 0.0 && (push + rub).is_finite()) {
                continue;
            }
            held.is_kept = true;
            let force = |impulse: f32| scale * per_substep * f64::from(impulse);
            held.contact.grips[index] = Grip {
                push: force(points.push[lane]),
                rub: force(points.rub[lane]),
                squeeze: (-points.gap[lane]).max(0.0),
            };
            let (point, push, rub) = (&held.manifold.points()[index], push * normal, rub * normal.perp());
            for (slot, arm, sign) in [(pair[0], point.arm_a, -1.0), (pair[1], point.arm_b, 1.0)] {
                let impulses = &mut impulses[slot as usize];
                impulses.push += sign * Motion { velocity: push, spin: arm.perp_dot(push) };
                impulses.rub += sign * Motion { velocity: rub, spin: arm.perp_dot(rub) };
            }
        }
    }
}
