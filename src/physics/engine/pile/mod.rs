//! Piles: large groups in inelastic lasting contact.
//!
//! Their contacts are a little soft, which is what lets thousands of bodies settle. The solver works
//! in single precision, but only its impulses are taken over, so momentum is kept in double.

mod batch;
mod bed;
mod footing;
mod mesh;
mod paths;
mod region;
mod solver;

use glam::DVec2;

pub use self::bed::{Bed, Berth};
pub use self::footing::{Footing, Seat};
use self::mesh::Mesh;
pub use self::region::COLOURS;
use self::region::Region;
use self::solver::{Nodes, Softness, Sweep};
use super::forces::acceleration_of;
use super::holding::Held;
use super::lanes::Quad;
use super::movers::{Movers, Role, Slot};
use super::{Step, parallel};
use crate::physics::Motion;
use crate::physics::tolerances::PILE_SUBSTEPS;

#[derive(Debug, Default)]
pub struct Pile {
    /// By slot: how much the motion at the end of the slice differs from that of the path.
    pub offsets: Vec<Motion>,
    /// The arrays of [`Nodes`], by slot, with a spare at the end.
    velocities: Vec<Quad>,
    earlier: Vec<Quad>,
    shifts: Vec<Quad>,
    /// By slot.
    impulses: Vec<Impulses>,
    /// The contacts that are not in the bed.
    fresh: Mesh,
    reports: [paths::Report; 2],
}

/// What a body's contacts gave it along their normals and their tangents, in N·s and N·m·s.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impulses {
    push: Motion,
    rub: Motion,
}

fn quad(motion: Motion) -> Quad {
    Quad([motion.velocity.x as f32, motion.velocity.y as f32, motion.spin as f32, 0.0])
}

fn motion(Quad([x, y, turn, _]): Quad) -> Motion {
    Motion { velocity: DVec2::new(f64::from(x), f64::from(y)), spin: f64::from(turn) }
}

impl Step<'_> {
    pub(super) fn solve_piles(&mut self) {
        let substep = self.movers.duration / f64::from(PILE_SUBSTEPS);
        self.seat_contacts(substep);
        let (pile, bed) = (&mut *self.pile, &mut self.memory.bed);
        if pile.fresh.len() == 0 && !bed.exists() {
            return;
        }
        let spread = parallel::pays(pile.fresh.len() + bed.mesh.len());
        pile.solve(&self.movers, &mut bed.mesh, substep, spread);
        pile.finish(&bed.mesh, &mut self.holds.all, substep, spread);
        self.send_piled_bodies(spread);
    }

    /// Puts the piles' holds into batches: those of a new bed into its own, and the rest into `fresh`.
    fn seat_contacts(&mut self, substep: f64) {
        let is_new = self.make_bed();
        let (movers, holds, fresh, bed) =
            (&self.movers, &self.holds.all[..], &mut self.pile.fresh, &mut self.memory.bed);
        let slots = movers.all.len() as Slot;
        if is_new || !bed.exists() {
            let middle = holds.get(holds.len() / 2).filter(|_| holds.len() >= parallel::LEAST_ITEMS);
            bed.mesh.clear(middle.map_or(slots, |held| held.contact.pair[1]), slots);
        }
        fresh.clear(bed.mesh.cut, slots);
        for (index, held) in holds.iter().enumerate() {
            if movers[movers.movable_of(held.contact.pair)].role == Role::Piled {
                let mesh = if movers.is_bedded(held.contact.pair) { &mut bed.mesh } else { &mut *fresh };
                mesh.add(Seat::new(held, movers, substep), index);
            }
        }
        for mesh in
            [Some(fresh), is_new.then_some(&mut bed.mesh)].into_iter().flatten().filter(|mesh| mesh.len() > 0)
        {
            let prepare = |region: &mut Region| region.prepare(movers, holds, substep);
            parallel::both(parallel::pays(mesh.len()), || prepare(&mut mesh.low), || prepare(&mut mesh.high));
            prepare(&mut mesh.across);
        }
    }
}

impl Pile {
    fn solve(&mut self, movers: &Movers<'_>, bed: &mut Mesh, substep: f64, spread: bool) {
        let (softness, cut) = (Softness::new(substep), self.fresh.cut as usize);
        let Self { velocities, earlier, shifts, fresh, .. } = self;
        for quads in [&mut *velocities, earlier, shifts] {
            quads.resize(movers.all.len() + 1, Quad::default());
        }
        let mut nodes = Nodes { velocities, earlier, shifts };
        let mut sweep = |sweep: Sweep, lead_in: &(dyn Fn(&mut Nodes<'_>, usize) + Sync)| {
            let half = |mut nodes: Nodes<'_>, first_slot: usize, regions: [&mut Region; 2]| {
                lead_in(&mut nodes, first_slot);
                regions.into_iter().for_each(|region| region.sweep(&mut nodes, sweep, softness));
            };
            let (lower, upper) = nodes.split_at(cut);
            parallel::both(
                spread,
                || half(lower, 0, [&mut bed.low, &mut fresh.low]),
                || half(upper, cut, [&mut bed.high, &mut fresh.high]),
            );
            bed.across.sweep(&mut nodes, sweep, softness);
            fresh.across.sweep(&mut nodes, sweep, softness);
        };
        sweep(Sweep::WarmStart, &|nodes, first_slot| {
            nodes.start(movers.all[first_slot..].iter().map(|mover| {
                [quad(mover.motion()), quad(mover.motion() + substep * acceleration_of(&mover.path))]
            }));
        });
        for substep in 0..PILE_SUBSTEPS {
            sweep(Sweep::Solve, &|nodes, _| {
                if substep > 0 {
                    nodes.kick();
                }
            });
            sweep(Sweep::Relax, &|nodes, _| nodes.drift(softness.substep));
        }
    }

    /// Adds up each body's impulses, and leaves what the fresh contacts bear in their holds.
    fn finish(&mut self, bed: &Mesh, holds: &mut [Held], substep: f64, spread: bool) {
        let Self { impulses, fresh, .. } = self;
        impulses.resize(self.shifts.len(), Impulses::default());
        let half =
            |regions: [&Region; 2], impulses: &mut [Impulses], holds: &mut [Held], first_hold: usize| {
                impulses.fill(Impulses::default());
                regions.into_iter().for_each(|region| region.collect(impulses, substep));
                regions[1].hand_back(holds, first_hold);
            };
        let first_high_hold = holds.partition_point(|held| held.contact.pair[1] < fresh.cut);
        let ((lower, upper), (first, second)) =
            (impulses.split_at_mut(fresh.cut as usize), holds.split_at_mut(first_high_hold));
        parallel::both(
            spread,
            || half([&bed.low, &fresh.low], lower, first, 0),
            || half([&bed.high, &fresh.high], upper, second, first_high_hold),
        );
        bed.across.collect(impulses, substep);
        fresh.across.collect(impulses, substep);
        fresh.across.hand_back(holds, 0);
    }
}
