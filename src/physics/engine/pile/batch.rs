//! Eight contacts side by side, and moving single ones in and out.

use std::array::from_fn;

use glam::{DVec2, Vec2};

use super::Impulses;
use super::footing::{Foothold, Footing, Seat};
use crate::physics::Motion;
use crate::physics::engine::holding::Held;
use crate::physics::engine::lanes::{WIDTH, Wide};
use crate::physics::engine::movers::Movers;

/// One point of each of eight contacts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Points {
    /// Of the normal and of the tangent, about each body, in m.
    pub normal_levers: [Wide; 2],
    pub tangent_levers: [Wide; 2],
    /// One over the most that unit impulses at all of the contact's points change the speed here.
    pub normal_mass: Wide,
    pub tangent_mass: Wide,
    /// At the start of the slice and as it is now, in m.
    pub first_gap: Wide,
    pub gap: Wide,
    /// In the present substep.
    pub push: Wide,
    pub rub: Wide,
    /// Over all substeps.
    pub total_push: Wide,
    pub total_rub: Wide,
}

impl Points {
    #[inline]
    fn foothold(&self, lane: usize) -> Foothold {
        Foothold {
            normal_levers: sides(&self.normal_levers, lane),
            tangent_levers: sides(&self.tangent_levers, lane),
            gap: self.gap[lane],
            push: self.push[lane],
            rub: self.rub[lane],
        }
    }

    /// Whether a lane's point pushed at all in this slice, and soundly.
    #[inline]
    fn has_pushed(&self, lane: usize) -> bool {
        self.total_push[lane] > 0.0 && (self.total_push[lane] + self.total_rub[lane]).is_finite()
    }
}

#[inline]
fn sides(values: &[Wide; 2], lane: usize) -> [f32; 2] {
    [values[0][lane], values[1][lane]]
}

/// Eight contacts of `N` points each that share no movable body.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Batch<const N: usize> {
    pub nodes: [[u32; WIDTH]; 2],
    pub normal: [Wide; 2],
    /// Each body's inverse mass and inverse inertia, in the contact's own unit.
    pub inverse_masses: [Wide; 2],
    pub inverse_inertias: [Wide; 2],
    pub friction: Wide,
    pub points: [Points; N],
}

impl<const N: usize> Batch<N> {
    /// Lanes that do nothing, on a node that does not move.
    pub fn empty(node: u32) -> Self {
        let zero = [[0.0; WIDTH]; 2];
        Self {
            nodes: [[node; WIDTH]; 2],
            normal: zero,
            inverse_masses: zero,
            inverse_inertias: zero,
            friction: zero[0],
            points: [Points::default(); N],
        }
    }

    #[inline]
    pub fn fill_from(
        &mut self,
        lane: usize,
        nodes: [u32; 2],
        seat: &Seat,
        held: &Held,
        movers: &Movers<'_>,
        substep: f64,
    ) {
        self.fill(lane, nodes, &Footing::new::<N>(seat, held, movers, substep));
    }

    #[inline(always)]
    pub fn fill(&mut self, lane: usize, nodes: [u32; 2], footing: &Footing) {
        for (side, node) in nodes.into_iter().enumerate() {
            self.nodes[side][lane] = node;
            self.normal[side][lane] = footing.normal[side];
            self.inverse_masses[side][lane] = footing.inverse_masses[side];
            self.inverse_inertias[side][lane] = footing.inverse_inertias[side];
        }
        self.friction[lane] = footing.friction;
        for (points, point) in self.points.iter_mut().zip(&footing.points) {
            (points.gap[lane], points.push[lane], points.rub[lane]) = (point.gap, point.push, point.rub);
            for side in 0..2 {
                points.normal_levers[side][lane] = point.normal_levers[side];
                points.tangent_levers[side][lane] = point.tangent_levers[side];
            }
        }
    }

    #[inline]
    pub fn footing(&self, lane: usize) -> Footing {
        let foothold = |points: &Points| points.foothold(lane);
        Footing {
            normal: Vec2::from(sides(&self.normal, lane)),
            inverse_masses: sides(&self.inverse_masses, lane),
            inverse_inertias: sides(&self.inverse_inertias, lane),
            friction: self.friction[lane],
            points: from_fn(|index| self.points.get(index).map(foothold).unwrap_or_default()),
        }
    }

    /// Adds a lane's impulses to its bodies', where its unit is `unit` N·s.
    #[inline]
    pub fn collect(&self, lane: usize, impulses: &mut [Impulses], unit: f64) {
        let normal = DVec2::new(f64::from(self.normal[0][lane]), f64::from(self.normal[1][lane]));
        for points in self.points.iter().filter(|points| points.has_pushed(lane)) {
            let (push, rub) = (f64::from(points.total_push[lane]), f64::from(points.total_rub[lane]));
            for (side, unit) in [(0, -unit), (1, unit)] {
                let impulses = &mut impulses[self.nodes[side][lane] as usize];
                impulses.push += (unit * push)
                    * Motion { velocity: normal, spin: f64::from(points.normal_levers[side][lane]) };
                impulses.rub += (unit * rub)
                    * Motion { velocity: normal.perp(), spin: f64::from(points.tangent_levers[side][lane]) };
            }
        }
    }

    /// Leaves what a lane bears now in its hold.
    #[inline]
    pub fn hand_back(&self, lane: usize, seat: &Seat, held: &mut Held) {
        held.contact.grips = Default::default();
        for (index, points) in self.points.iter().enumerate() {
            if points.has_pushed(lane) {
                held.is_kept = true;
                held.contact.grips[seat.point(index)] = seat.grip(&points.foothold(lane));
            }
        }
    }
}
