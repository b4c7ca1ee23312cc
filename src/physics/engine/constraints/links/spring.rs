//! A spring pulls with T = k·(l − l₀) + c·dl/dt, read at both ends of each substep as Velocity Verlet asks.

use glam::DVec2;

use super::law::{Elasticity, LinkLaw, Strain};
use crate::physics::Link;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::frame::Frame;
use crate::physics::engine::constraints::row::{Jacobian, Node};
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::HEAVIEST;

/// For a spring of `stiffness` N/m, `length` m at rest, and `damping` N·s/m.
pub fn law(stiffness: f64, length: f64, damping: f64, pushes_only: bool) -> LinkLaw {
    let [stiffness, rest_length, damping] = [stiffness, length, damping].map(|value| value.min(HEAVIEST));
    let strain = if pushes_only { Strain::Squeeze } else { Strain::Stretch };
    LinkLaw {
        elasticity: Some(Elasticity { stiffness, rest_length, damping, strain }),
        ..LinkLaw::of(Tension::OfSpring)
    }
}

/// A spring during a slice.
#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub place: u32,
    pub slots: [Slot; 2],
    /// In m, each in its body's frame.
    pub anchors: [DVec2; 2],
    pub law: Elasticity,
    /// As last evaluated, and at the start of the substep that is being finished.
    pub now: SpringState,
    pub before: SpringState,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SpringState {
    /// In m.
    pub length: f64,
    /// Of its length.
    pub jacobian: Jacobian,
    /// In N, with the dashpot's part, and that part alone.
    pub tension: f64,
    pub dashpot: f64,
    /// What kinematic bodies put in through it, in W.
    pub kinematic_power: f64,
}

impl Spring {
    /// That of the link at `place`.
    #[inline]
    pub fn of(place: usize, link: &Link, law: Elasticity, bodies: &Bodies<'_>) -> Self {
        let (slots, anchors, (now, before)) =
            (bodies.link_slots(link), [link.a.at, link.b.at], Default::default());
        Self {
            place: place as u32,
            slots,
            anchors,
            law: law.at_radius(bodies[bodies.movable_of(slots)].reach),
            now,
            before,
        }
    }

    /// Its length at these frames, in m, and the Jacobian of that.
    #[inline(always)]
    pub fn measure(&self, frames: &mut [Frame], [a, b]: [usize; 2]) -> (f64, Jacobian) {
        if let Strain::Twist(radius) = self.law.strain {
            return (radius * (frames[a].angle - frames[b].angle), Jacobian::angular(-radius));
        }
        let arms = [frames[a].rotate(self.anchors[0]), frames[b].rotate(self.anchors[1])];
        let span = frames[b].position - frames[a].position + (arms[1] - arms[0]);
        let length = span.length();
        (length, Jacobian::through(arms, if length > 0.0 { span * (1.0 / length) } else { DVec2::ZERO }))
    }

    pub fn twists(&self) -> bool {
        matches!(self.law.strain, Strain::Twist(_))
    }

    /// Evaluates it at these frames and motions, and returns the Jacobian of its length.
    #[inline]
    pub fn evaluate(&mut self, frames: &mut [Frame], nodes: &[Node], [a, b]: [usize; 2]) -> Jacobian {
        let (length, jacobian) = self.measure(frames, [a, b]);
        let mut dashpot = self.law.damping * jacobian.rate(nodes[a].motion, nodes[b].motion);
        let elastic = self.law.stiffness * self.law.stretch(length);
        if self.law.strain == Strain::Squeeze {
            // Its dashpot may weaken the push, but never pulls.
            dashpot = if length < self.law.rest_length { dashpot.min(-elastic) } else { 0.0 };
        }
        let tension = elastic + dashpot;
        let kinematic_power = jacobian.kinematic_work(-tension, &nodes[a], &nodes[b]);
        self.now = SpringState { length, jacobian, tension, dashpot, kinematic_power };
        jacobian
    }

    /// ½·k·x² as last evaluated, in J.
    pub fn energy(&self) -> f64 {
        self.law.energy(self.now.length)
    }
}
