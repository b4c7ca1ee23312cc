//! What the solver works on: bodies as nodes, and the rows along which impulses act between them.

use glam::DVec2;

use crate::physics::Motion;
use crate::physics::engine::movers::Slot;

/// A body as the solver sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub slot: Slot,
    pub motion: Motion,
    /// In 1/kg.
    pub inverse_mass: f64,
    /// In 1/(kg·m²).
    pub inverse_inertia: f64,
}

impl Node {
    pub(super) fn is_movable(&self) -> bool {
        self.inverse_mass > 0.0 || self.inverse_inertia > 0.0
    }
}

/// The way that an impulse acts on two bodies: on the second as given, on the first the other way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    /// A unit vector, or zero for a pure torque.
    pub direction: DVec2,
    /// The torque on each body for a unit impulse, in m.
    pub levers: [f64; 2],
}

impl Axis {
    pub const TURN: Self = Self { direction: DVec2::ZERO, levers: [1.0; 2] };

    /// Along `direction`, through the points at `arms` from the two centres.
    pub fn through(arms: [DVec2; 2], direction: DVec2) -> Self {
        Self { direction, levers: arms.map(|arm| arm.perp_dot(direction)) }
    }

    /// How fast the second body moves from the first along it, in m/s or rad/s.
    pub fn rate(&self, a: Motion, b: Motion) -> f64 {
        self.direction.dot(b.velocity - a.velocity) + self.levers[1] * b.spin - self.levers[0] * a.spin
    }

    /// The change of rate for a unit impulse: one over the effective mass.
    pub fn response(&self, a: &Node, b: &Node) -> f64 {
        self.direction.length_squared() * (a.inverse_mass + b.inverse_mass)
            + self.levers[0] * self.levers[0] * a.inverse_inertia
            + self.levers[1] * self.levers[1] * b.inverse_inertia
    }

    pub fn apply(&self, impulse: f64, side: usize, node: &mut Node) {
        let impulse = if side == 0 { -impulse } else { impulse };
        node.motion.velocity += impulse * node.inverse_mass * self.direction;
        node.motion.spin += impulse * node.inverse_inertia * self.levers[side];
    }

    /// The work, in J, that whatever has infinite mass or inertia does through this impulse.
    pub fn driving_work(&self, impulse: f64, a: &Node, b: &Node) -> f64 {
        let driven = |node: &Node| node.motion.driven(node.inverse_mass, node.inverse_inertia);
        -impulse * self.rate(driven(a), driven(b))
    }
}

/// What a row's impulse may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Any,
    /// Zero or more.
    Push,
    /// At most this in size.
    Within(f64),
    /// At most this coefficient times the impulse of the row before it.
    Friction(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub nodes: [usize; 2],
    pub axis: Axis,
    pub bound: Bound,
    /// The rate that it should have, in m/s or rad/s.
    pub target: f64,
    /// So far, in N·s or N·m·s.
    pub impulse: f64,
    /// It is left out of the direct solve.
    pub swept_only: bool,
    /// As [`System::note_rates`] found it.
    pub(super) first_rate: f64,
    pub(super) saved_impulse: f64,
    pub(super) response: f64,
    pub(super) effective_mass: f64,
}

impl Row {
    /// Whether an impulse along it moves anything.
    pub fn has_effect(&self) -> bool {
        self.effective_mass > 0.0
    }

    pub(super) fn weigh(&mut self, nodes: &[Node]) {
        let (a, b) = (&nodes[self.nodes[0]], &nodes[self.nodes[1]]);
        self.response = self.axis.response(a, b);
        // A pull through a wheel's axle moves nothing; rounding must not make a lever of it.
        let is_inert = a.inverse_mass + b.inverse_mass == 0.0
            && self.response < 1e-24 * (a.inverse_inertia + b.inverse_inertia);
        self.effective_mass = if self.response > 0.0 && !is_inert { 1.0 / self.response } else { 0.0 };
    }
}
