//! What the solver works on: bodies as nodes, and one row for each constraint between two of them.

use glam::DVec2;

use super::creep::Creep;
use crate::physics::Motion;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::forces::Wrench;
use crate::physics::engine::slots::Slot;

/// A body's motion and masses, copied out for a solve.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub slot: Slot,
    pub motion: Motion,
    /// In 1/kg.
    pub inverse_mass: f64,
    /// In 1/(kg·m²).
    pub inverse_inertia: f64,
    /// In m.
    pub reach: f64,
}

impl Node {
    /// A body as it moves at `time`.
    pub fn of(bodies: &Bodies<'_>, slot: Slot, time: f64) -> Self {
        let body = &bodies[slot];
        let now = body.path.at(time);
        let motion = Motion { velocity: now.velocity, spin: now.spin };
        Self {
            slot,
            motion,
            inverse_mass: body.inverse_mass,
            inverse_inertia: body.inverse_inertia,
            reach: body.reach,
        }
    }

    /// In J, of what has finite mass or inertia.
    pub fn kinetic_energy(&self) -> f64 {
        let of = |squared: f64, inverse: f64| if inverse > 0.0 { 0.5 * squared / inverse } else { 0.0 };
        of(self.motion.velocity.length_squared(), self.inverse_mass)
            + of(self.motion.spin.powi(2), self.inverse_inertia)
    }

    pub fn is_movable(&self) -> bool {
        self.inverse_mass > 0.0 || self.inverse_inertia > 0.0
    }
}

/// Of the nodes that a force can move, in 1/kg.
pub(super) fn inverse_masses(nodes: &[Node]) -> impl Iterator<Item = f64> {
    nodes.iter().map(|node| node.inverse_mass).filter(|&inverse| inverse > 0.0)
}

/// One row of the Jacobian: J = [−(direction − deflection), −levers₀, direction, levers₁].
#[derive(Clone, Copy, Debug, Default)]
pub struct Jacobian {
    /// A unit vector, or zero for a pure torque. That of gears which do not touch has another length.
    pub direction: DVec2,
    /// Zero, unless a pulley turns the force: then `direction` minus the unit vector at the first body.
    pub deflection: DVec2,
    /// The torque on each body for a unit impulse, in m.
    pub levers: [f64; 2],
}

impl Jacobian {
    /// That of the second angle minus the first, as an arc of `radius` m. So every row is a length.
    pub fn angular(radius: f64) -> Self {
        Self { levers: [radius; 2], ..Self::default() }
    }

    /// Along `direction`, through the points at `arms` from the two centres.
    pub fn through(arms: [DVec2; 2], direction: DVec2) -> Self {
        Self::deflected(arms, direction, DVec2::ZERO)
    }

    /// The same, with another direction at the first body.
    pub fn deflected(arms: [DVec2; 2], direction: DVec2, deflection: DVec2) -> Self {
        let levers = [arms[0].perp_dot(direction - deflection), arms[1].perp_dot(direction)];
        Self { direction, deflection, levers }
    }

    /// At side 0 or 1. A positive impulse pushes the second body along its direction, the first against it.
    pub fn direction_on(&self, side: usize) -> DVec2 {
        if side == 0 { self.direction - self.deflection } else { self.direction }
    }

    /// What an `impulse` in N·s gives each side.
    pub fn wrenches(&self, impulse: f64) -> [Wrench; 2] {
        [(0, -impulse), (1, impulse)].map(|(side, impulse)| Wrench {
            force: impulse * self.direction_on(side),
            torque: impulse * self.levers[side],
        })
    }

    /// J·v: how fast the second body moves from the first along it, in m/s.
    pub fn rate(&self, a: Motion, b: Motion) -> f64 {
        self.direction.dot(b.velocity - a.velocity) + self.levers[1] * b.spin - self.levers[0] * a.spin
            + self.deflection.dot(a.velocity)
    }

    /// J·M⁻¹·Jᵀ: the change of rate for a unit impulse, which is one over the effective mass.
    pub fn inverse_mass(&self, a: &Node, b: &Node) -> f64 {
        self.direction.length_squared() * (a.inverse_mass + b.inverse_mass)
            + self.levers[0] * self.levers[0] * a.inverse_inertia
            + self.levers[1] * self.levers[1] * b.inverse_inertia
    }

    /// Adds M⁻¹·Jᵀ·`impulse` to the node on that side, 0 or 1.
    pub fn apply(&self, impulse: f64, side: usize, node: &mut Node) {
        let impulse = if side == 0 { -impulse } else { impulse };
        node.motion.velocity += impulse * node.inverse_mass * self.direction_on(side);
        node.motion.spin += impulse * node.inverse_inertia * self.levers[side];
    }

    /// The work, in J, that whatever has infinite mass or inertia does through this impulse.
    pub fn kinematic_work(&self, impulse: f64, a: &Node, b: &Node) -> f64 {
        let driven = |node: &Node| node.motion.driven(node.inverse_mass, node.inverse_inertia);
        -impulse * self.rate(driven(a), driven(b))
    }
}

/// What a row's impulse may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// Anything: the constraint is an equality.
    Bilateral,
    /// Zero or more: a contact only pushes, and a rope only pulls.
    Unilateral,
    /// At most this in size.
    Within(f64),
    /// At most this coefficient times the impulse of the row before it: Coulomb's law.
    Friction(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub nodes: [usize; 2],
    pub jacobian: Jacobian,
    pub bound: Bound,
    /// The rate that it should have, in m/s.
    pub target: f64,
    /// So far, in N·s.
    pub impulse: f64,
    pub(super) creep: Creep,
    /// For friction, the part of its target that only makes up for the turning of its bodies.
    pub(super) curving: f64,
    /// Its rate before any impulse, from which work is measured.
    pub(super) first_rate: f64,
    pub(super) saved_impulse: f64,
    pub(super) inverse_mass: f64,
    /// Zero if the row is not to be solved.
    pub(super) effective_mass: f64,
}

impl Row {
    pub(super) fn new(
        ends: [usize; 2],
        jacobian: Jacobian,
        bound: Bound,
        target: f64,
        nodes: &[Node],
    ) -> Self {
        let mut row = Self {
            nodes: ends,
            jacobian,
            bound,
            target,
            impulse: 0.0,
            creep: Creep::default(),
            curving: 0.0,
            first_rate: 0.0,
            saved_impulse: 0.0,
            inverse_mass: 0.0,
            effective_mass: 0.0,
        };
        row.update_mass(nodes);
        row
    }

    /// For friction, how fast a conveyor takes it along, in m/s.
    pub(super) fn conveying_rate(&self) -> f64 {
        if matches!(self.bound, Bound::Friction(_)) { self.target - self.curving } else { 0.0 }
    }

    /// Its rate; for friction, less the one at which nothing slips.
    #[inline]
    pub(super) fn slip(&self, nodes: &[Node]) -> f64 {
        self.rate(nodes) - if matches!(self.bound, Bound::Friction(_)) { self.target } else { 0.0 }
    }

    /// Whether an impulse along it moves anything.
    pub fn has_effect(&self) -> bool {
        self.effective_mass > 0.0
    }

    pub(super) fn update_mass(&mut self, nodes: &[Node]) {
        let (a, b) = (&nodes[self.nodes[0]], &nodes[self.nodes[1]]);
        self.inverse_mass = self.jacobian.inverse_mass(a, b);
        // A pull through a wheel's axle moves nothing; rounding must not make a lever of it.
        let at_rim = |node: &Node| node.reach * node.reach * node.inverse_inertia;
        let is_inert =
            a.inverse_mass + b.inverse_mass == 0.0 && self.inverse_mass < 1e-24 * (at_rim(a) + at_rim(b));
        self.effective_mass = if self.inverse_mass > 0.0 && !is_inert {
            1.0 / (self.inverse_mass + self.creep.compliance)
        } else {
            0.0
        };
    }

    #[inline]
    pub(super) fn rate(&self, nodes: &[Node]) -> f64 {
        self.jacobian.rate(nodes[self.nodes[0]].motion, nodes[self.nodes[1]].motion)
    }

    /// A bound on how fast its two points move, in m/s.
    pub(super) fn speed(&self, nodes: &[Node]) -> f64 {
        self.speed_in(self.nodes.map(|node| nodes[node].motion))
    }

    /// The same, in these motions of its bodies.
    pub(super) fn speed_in(&self, motions: [Motion; 2]) -> f64 {
        let of_side = |side: usize| {
            motions[side].velocity.abs().element_sum()
                + (motions[side].spin * self.jacobian.levers[side]).abs()
        };
        of_side(0) + of_side(1)
    }

    /// How fast it gives way, in m/s.
    #[inline]
    pub fn creep_rate(&self) -> f64 {
        self.creep.rate(self.impulse)
    }

    /// By how much its rate falls short of what it should be.
    #[inline]
    pub(super) fn residual(&self, nodes: &[Node]) -> f64 {
        self.target - self.creep_rate() - self.rate(nodes)
    }

    /// Changes the impulse, and the nodes' motion with it.
    #[inline]
    pub(super) fn set_impulse(&mut self, impulse: f64, nodes: &mut [Node]) {
        let change = impulse - std::mem::replace(&mut self.impulse, impulse);
        self.jacobian.apply(change, 0, &mut nodes[self.nodes[0]]);
        self.jacobian.apply(change, 1, &mut nodes[self.nodes[1]]);
    }
}

/// The least and the greatest impulse that a row may have now.
#[inline]
pub(super) fn limits(rows: &[Row], row: usize) -> (f64, f64) {
    match rows[row].bound {
        Bound::Bilateral => (f64::NEG_INFINITY, f64::INFINITY),
        Bound::Unilateral => (0.0, f64::INFINITY),
        Bound::Within(most) => (-most, most),
        Bound::Friction(coefficient) => {
            let most = coefficient * rows[row - 1].impulse;
            (-most, most)
        }
    }
}
