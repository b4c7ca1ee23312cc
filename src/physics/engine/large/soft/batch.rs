//! Eight contacts side by side, and moving single ones in and out.

use std::array::from_fn;

use glam::DVec2;

use super::contact::{ContactKey, SoftContact, SoftPoint};
use crate::physics::Motion;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::collision::RestingContact;
use crate::physics::engine::records::force_log::ForceLog;
use crate::physics::engine::slots::Pair;
use crate::physics::engine::support::lanes::{WIDTH, Wide};

/// What a body's contacts gave it along their normals and their tangents, in N·s and N·m·s.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impulses {
    pub normal: Motion,
    pub friction: Motion,
}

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
    pub normal_impulse: Wide,
    pub friction_impulse: Wide,
    /// Over all substeps.
    pub total_normal: Wide,
    pub total_friction: Wide,
}

impl Points {
    #[inline]
    fn soft_point(&self, lane: usize) -> SoftPoint {
        SoftPoint {
            normal_levers: sides(&self.normal_levers, lane),
            tangent_levers: sides(&self.tangent_levers, lane),
            gap: self.gap[lane],
            normal_impulse: self.normal_impulse[lane],
            friction_impulse: self.friction_impulse[lane],
        }
    }

    /// Whether a lane's point pushed at all in this slice, and soundly.
    #[inline]
    fn has_pushed(&self, lane: usize) -> bool {
        self.total_normal[lane] > 0.0 && (self.total_normal[lane] + self.total_friction[lane]).is_finite()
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
        key: &ContactKey,
        resting: &RestingContact,
        bodies: &Bodies<'_>,
        substep: f64,
    ) {
        self.fill(lane, nodes, &SoftContact::new::<N>(key, resting, bodies, substep));
    }

    #[inline(always)]
    pub fn fill(&mut self, lane: usize, nodes: [u32; 2], contact: &SoftContact) {
        for (side, node) in nodes.into_iter().enumerate() {
            self.nodes[side][lane] = node;
            self.normal[side][lane] = contact.normal[side];
            self.inverse_masses[side][lane] = contact.inverse_masses[side];
            self.inverse_inertias[side][lane] = contact.inverse_inertias[side];
        }
        self.friction[lane] = contact.friction;
        for (points, point) in self.points.iter_mut().zip(&contact.points) {
            (points.gap[lane], points.normal_impulse[lane], points.friction_impulse[lane]) =
                (point.gap, point.normal_impulse, point.friction_impulse);
            for side in 0..2 {
                points.normal_levers[side][lane] = point.normal_levers[side];
                points.tangent_levers[side][lane] = point.tangent_levers[side];
            }
        }
    }

    #[inline]
    pub fn contact(&self, lane: usize) -> SoftContact {
        let soft_point = |points: &Points| points.soft_point(lane);
        SoftContact {
            normal: sides(&self.normal, lane),
            inverse_masses: sides(&self.inverse_masses, lane),
            inverse_inertias: sides(&self.inverse_inertias, lane),
            friction: self.friction[lane],
            points: from_fn(|index| self.points.get(index).map(soft_point).unwrap_or_default()),
        }
    }

    /// Adds a lane's impulses to its bodies', where its unit is `unit` N·s.
    #[inline]
    pub fn collect(&self, lane: usize, impulses: &mut [Impulses], unit: f64) {
        // Along the normal and along the tangent: the impulse, and its moment about each body.
        let (mut along, mut across) = ([0.0; 3], [0.0; 3]);
        for points in self.points.iter().filter(|points| points.has_pushed(lane)) {
            let add = |sums: &mut [f64; 3], total: &Wide, levers: &[Wide; 2]| {
                let (impulse, [first, second]) =
                    (unit * f64::from(total[lane]), sides(levers, lane).map(f64::from));
                *sums = [sums[0] + impulse, sums[1] + impulse * first, sums[2] + impulse * second];
            };
            add(&mut along, &points.total_normal, &points.normal_levers);
            add(&mut across, &points.total_friction, &points.tangent_levers);
        }
        if along[0] > 0.0 {
            let normal = DVec2::from(sides(&self.normal, lane).map(f64::from));
            for (side, sign) in [(0, -1.0), (1, 1.0)] {
                let impulses = &mut impulses[self.nodes[side][lane] as usize];
                impulses.normal += sign * Motion { velocity: along[0] * normal, spin: along[1 + side] };
                impulses.friction +=
                    sign * Motion { velocity: across[0] * normal.perp(), spin: across[1 + side] };
            }
        }
    }

    /// Adds to each lane's sums the square of what its dampers bear, and its whole impulse times its size.
    #[inline]
    pub fn add_surge(&self, stiffness: f32, [squares, weights]: &mut [Wide; 2]) {
        for points in &self.points {
            for lane in 0..WIDTH {
                let (impulse, [first, second]) =
                    (points.normal_impulse[lane], sides(&points.tangent_levers, lane));
                let surge = impulse + stiffness * points.normal_mass[lane] * points.gap[lane].min(0.0);
                squares[lane] += surge * surge;
                weights[lane] += impulse * first.abs().min(second.abs());
            }
        }
    }

    /// Logs what a lane passed on, where its unit is `unit` N·s.
    pub fn log(&self, lane: usize, pair: Pair, unit: f64, log: &mut ForceLog) {
        let normal = DVec2::from(sides(&self.normal, lane).map(f64::from));
        for points in self.points.iter().filter(|points| points.has_pushed(lane)) {
            let totals = [points.total_normal[lane], points.total_friction[lane]];
            let [across, along] = [&points.normal_levers, &points.tangent_levers]
                .map(|levers| sides(levers, lane).map(f64::from));
            let arms = [0, 1].map(|side| along[side] * normal - across[side] * normal.perp());
            log.add_contact(pair, normal, arms, totals.map(|total| unit * f64::from(total)));
        }
    }

    /// Leaves what a lane bears now in its resting contact.
    #[inline]
    pub fn store_loads(&self, lane: usize, key: &ContactKey, resting: &mut RestingContact, substep: f64) {
        resting.cached.loads = Default::default();
        for (index, points) in self.points.iter().enumerate() {
            resting.is_kept |= points.gap[lane] <= 0.0;
            if points.has_pushed(lane) {
                resting.is_kept = true;
                resting.impulses[0] += key.unit * substep * f64::from(points.total_normal[lane]);
                resting.impulses[1] += key.unit * substep * f64::from(points.total_friction[lane]);
                resting.cached.loads[key.point(index)] = key.load(&points.soft_point(lane));
            }
        }
    }
}
