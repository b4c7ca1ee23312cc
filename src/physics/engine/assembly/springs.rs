//! Springs: Hooke's law with a dashpot, read at both ends of each substep as Velocity Verlet asks.

use glam::DVec2;

use super::ties::Frame;
use crate::physics::engine::movers::{Movers, Slot};
use crate::physics::engine::system::{Axis, Node};
use crate::physics::tolerances::HEAVIEST;
use crate::physics::{Link, LinkKind};

#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub place: u32,
    pub slots: [Slot; 2],
    /// In m, each in its body's frame.
    pub anchors: [DVec2; 2],
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
    /// In m.
    rest_length: f64,
    /// As last read, and at the start of the substep that is being finished.
    pub now: Stretch,
    pub before: Stretch,
}

/// A spring at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    /// In m.
    pub length: f64,
    /// In N, with the dashpot's part, and that part alone.
    pub tension: f64,
    pub dashpot: f64,
    /// What kinematic bodies put in through it, in W.
    pub driving_power: f64,
}

impl Spring {
    pub fn of_link(place: usize, link: &Link, movers: &Movers<'_>) -> Option<Self> {
        let LinkKind::Spring { stiffness, length, damping } = link.kind else { return None };
        Some(Self {
            place: place as u32,
            slots: [movers.slot(link.a.body), movers.slot(link.b.body)],
            anchors: [link.a.at, link.b.at],
            stiffness: stiffness.min(HEAVIEST),
            damping: damping.min(HEAVIEST),
            rest_length: length.min(HEAVIEST),
            now: Stretch::default(),
            before: Stretch::default(),
        })
    }

    /// Reads it at these frames and motions, and returns the axis along which it pulls.
    #[inline]
    pub fn read(&mut self, frames: &mut [Frame], nodes: &[Node], [a, b]: [usize; 2]) -> Axis {
        let arms = [frames[a].rotate(self.anchors[0]), frames[b].rotate(self.anchors[1])];
        let span = frames[b].position - frames[a].position + (arms[1] - arms[0]);
        let length = span.length();
        let axis = Axis::through(arms, if length > 0.0 { span * (1.0 / length) } else { DVec2::ZERO });
        let dashpot = self.damping * axis.rate(nodes[a].motion, nodes[b].motion);
        let tension = self.stiffness * (length - self.rest_length) + dashpot;
        self.now = Stretch {
            length,
            tension,
            dashpot,
            driving_power: axis.driving_work(-tension, &nodes[a], &nodes[b]),
        };
        axis
    }

    /// ½·k·x² as last read, in J.
    pub fn energy(&self) -> f64 {
        0.5 * self.stiffness * (self.now.length - self.rest_length).powi(2)
    }
}
