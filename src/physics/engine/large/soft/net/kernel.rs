//! The sweeps over a net, eight joints at a time.
//!
//! A joint has three rows: along its axis, across it, and a twist. The first two are solved as one block. Unlike
//! a contact's, they are measured anew in each substep, since it is their turning that makes a taut net stiff.

use crate::physics::engine::lanes::{Kernel, Lanes, Quad, WIDTH, Wide};
use crate::physics::engine::large::soft::kernel::{Nodes, Sides, Softness, Sweep};

/// Eight joints that share no movable body. Masses and impulses are in each joint's own unit.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct JointBatch {
    pub nodes: [[u32; WIDTH]; 2],
    pub inverse_masses: [Wide; 2],
    pub inverse_inertias: [Wide; 2],
    /// At the start of the slice, in m: x and y from each centre to its end, and from the first end to the second.
    pub first_arms: [[Wide; 2]; 2],
    pub first_span: [Wide; 2],
    /// Of a rod or a rope then, in m: its length, and by how much that was too long. Others have neither.
    pub length: Wide,
    pub first_misfit: Wide,
    /// One or zero.
    pub is_rope: Wide,
    /// Of a weld, in radians; others have no mass against a twist.
    pub first_twist: Wide,
    pub twist_mass: Wide,
    /// A rod's or a rope's direction, and else x.
    axis: [Wide; 2],
    /// Along and across the axis, about each body, in m.
    levers: [[Wide; 2]; 2],
    /// The symmetric mass matrix of those two rows: along, mixed and across.
    masses: [Wide; 3],
    /// Of the three rows, in m and radians.
    pub errors: [Wide; 3],
    /// In the present substep.
    pub impulses: [Wide; 3],
    /// What the bodies have been given of them, and that over all substeps: x, y and the torque on each.
    given: [Wide; 4],
    pub totals: [Wide; 4],
}

/// One sweep over batches, in order.
pub struct NetPass<'a, 'b> {
    pub batches: &'a mut [JointBatch],
    pub nodes: &'a mut Nodes<'b>,
    pub sweep: Sweep,
    pub softness: Softness,
}

impl Kernel for NetPass<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let (velocities, shifts) = (&mut *self.nodes.velocities, &*self.nodes.shifts);
        for batch in self.batches {
            let mut sides = Sides::<L>::gather(velocities, &batch.nodes);
            if !matches!(self.sweep, Sweep::Solve) {
                batch.measure::<L>(shifts);
                batch.give(&mut sides);
            }
            match self.sweep {
                Sweep::WarmStart => {}
                Sweep::Solve => batch.solve(&mut sides, self.softness),
                Sweep::Relax => {
                    batch.solve(&mut sides, self.softness.rigid());
                    for (total, given) in batch.totals.iter_mut().zip(&batch.given) {
                        *total = (L::load(total) + L::load(given)).store();
                    }
                }
            }
            sides.scatter(velocities, &batch.nodes);
        }
    }
}

/// By how much an arm moves as its body turns by `angle`. The tangent of half the angle is a series, and
/// gives a true rotation whatever its error.
#[inline(always)]
fn swing<L: Lanes>([x, y]: [L; 2], angle: L) -> [L; 2] {
    let square = angle * angle;
    let tangent = angle * (L::splat(0.5) + square * (L::splat(1.0 / 24.0) + square * L::splat(1.0 / 240.0)));
    let sine = (tangent + tangent) / (L::splat(1.0) + tangent * tangent);
    [L::splat(0.0) - sine * (tangent * x + y), sine * (x - tangent * y)]
}

#[inline(always)]
fn load<L: Lanes>(pair: &[Wide; 2]) -> [L; 2] {
    [L::load(&pair[0]), L::load(&pair[1])]
}

impl JointBatch {
    /// Lanes that do nothing, on a node that does not move.
    pub fn empty(node: u32) -> Self {
        Self { nodes: [[node; WIDTH]; 2], ..Self::default() }
    }

    /// Takes the errors, the levers and the masses where the bodies are now.
    #[inline(always)]
    fn measure<L: Lanes>(&mut self, shifts: &[Quad]) {
        let (zero, one, [a, b]) =
            (L::splat(0.0), L::splat(1.0), Sides::<L>::gather(shifts, &self.nodes).motions);
        let (first_arms, first_span) =
            ([load::<L>(&self.first_arms[0]), load(&self.first_arms[1])], load::<L>(&self.first_span));
        let swings = [swing(first_arms[0], a[2]), swing(first_arms[1], b[2])];
        let moved =
            [b[0] - a[0] + (swings[1][0] - swings[0][0]), b[1] - a[1] + (swings[1][1] - swings[0][1])];
        let span = [first_span[0] + moved[0], first_span[1] + moved[1]];

        let (first_length, is_rope) = (L::load(&self.length), L::load(&self.is_rope));
        let length = (span[0] * span[0] + span[1] * span[1]).sqrt().max(L::splat(1e-12));
        // A difference of squares, so that a long rod's small stretch loses no digits.
        let growth = (moved[0] * (span[0] + first_span[0]) + moved[1] * (span[1] + first_span[1]))
            / (length + first_length);
        let sign = one - (is_rope + is_rope);
        let scale = sign / length;
        let [x, y] = [
            first_length.where_positive(scale * span[0], one),
            first_length.where_positive(scale * span[1], zero),
        ];
        self.axis = [x.store(), y.store()];
        self.errors = [
            first_length.where_positive(sign * (L::load(&self.first_misfit) + growth), span[0]).store(),
            first_length.where_positive(zero, span[1]).store(),
            (L::load(&self.first_twist) + (b[2] - a[2])).store(),
        ];

        let [first, second] = load::<L>(&self.inverse_masses);
        // A little is added so that an axle's single lever leaves the block regular.
        let linear = first + second + L::splat(1e-5);
        let (mut along, mut mixed, mut across) = (linear, zero, linear);
        for side in 0..2 {
            let arm = [first_arms[side][0] + swings[side][0], first_arms[side][1] + swings[side][1]];
            let (levers, inverse_inertia) =
                ([arm[0] * y - arm[1] * x, arm[0] * x + arm[1] * y], L::load(&self.inverse_inertias[side]));
            along = along + inverse_inertia * levers[0] * levers[0];
            mixed = mixed + inverse_inertia * levers[0] * levers[1];
            across = across + inverse_inertia * levers[1] * levers[1];
            (self.levers[0][side], self.levers[1][side]) = (levers[0].store(), levers[1].store());
        }
        let (mixed, across) =
            (first_length.where_positive(zero, mixed), first_length.where_positive(one, across));
        let inverse = one / (along * across - mixed * mixed);
        self.masses = [
            (across * inverse).store(),
            (zero - mixed * inverse).store(),
            first_length.where_positive(zero, along * inverse).store(),
        ];
    }

    #[inline(always)]
    fn solve<L: Lanes>(&mut self, sides: &mut Sides<L>, softness: Softness) {
        let (zero, [x, y], [a, b]) = (L::splat(0.0), load::<L>(&self.axis), sides.motions);
        let (bias_rate, mass_scale, kept) = (
            L::splat(softness.bias_rate),
            L::splat(softness.mass_scale),
            L::splat(1.0 - softness.impulse_scale),
        );
        let twist = b[2] - a[2] + bias_rate * L::load(&self.errors[2]);
        let old = L::load(&self.impulses[2]);
        let new = kept * old - mass_scale * L::load(&self.twist_mass) * twist;
        self.impulses[2] = new.store();
        let (change, [first, second]) = (new - old, load::<L>(&self.inverse_inertias));
        let twisted =
            Sides { motions: [[a[0], a[1], a[2] - change * first], [b[0], b[1], b[2] + change * second]] };

        let (error, is_rope, old) =
            (L::load(&self.errors[0]), L::load(&self.is_rope), L::load(&self.impulses[0]));
        let (rate, masses) = (
            twisted.along([x, y], &self.levers[0]),
            [L::load(&self.masses[0]), L::load(&self.masses[1]), L::load(&self.masses[2])],
        );
        let along = mass_scale * (rate + bias_rate * error);
        let across = mass_scale
            * (twisted.along([zero - y, x], &self.levers[1]) + bias_rate * L::load(&self.errors[1]));
        let taut = kept * old - (masses[0] * along + masses[1] * across);
        // A slack rope only keeps its ends from parting by more than its room.
        let slack = old - masses[0] * (rate + error * L::splat(1.0 / softness.substep));
        self.impulses[0] = is_rope.where_positive(error.where_positive(slack, taut).max(zero), taut).store();
        self.impulses[1] =
            (kept * L::load(&self.impulses[1]) - (masses[1] * along + masses[2] * across)).store();
        self.give(sides);
    }

    /// Gives the bodies whatever they lack of the present impulses, along the present directions.
    #[inline(always)]
    fn give<L: Lanes>(&mut self, sides: &mut Sides<L>) {
        let ([x, y], [along, across, twist]) = (
            load::<L>(&self.axis),
            [L::load(&self.impulses[0]), L::load(&self.impulses[1]), L::load(&self.impulses[2])],
        );
        let (of_along, of_across) = (load::<L>(&self.levers[0]), load::<L>(&self.levers[1]));
        let mut lacking = [
            along * x - across * y,
            along * y + across * x,
            along * of_along[0] + across * of_across[0] + twist,
            along * of_along[1] + across * of_across[1] + twist,
        ];
        for (lacking, given) in lacking.iter_mut().zip(&mut self.given) {
            *lacking = *lacking - L::load(&std::mem::replace(given, lacking.store()));
        }
        let ([a, b], masses, inertias) =
            (sides.motions, load::<L>(&self.inverse_masses), load::<L>(&self.inverse_inertias));
        sides.motions = [
            [a[0] - masses[0] * lacking[0], a[1] - masses[0] * lacking[1], a[2] - inertias[0] * lacking[2]],
            [b[0] + masses[1] * lacking[0], b[1] + masses[1] * lacking[1], b[2] + inertias[1] * lacking[3]],
        ];
    }
}
