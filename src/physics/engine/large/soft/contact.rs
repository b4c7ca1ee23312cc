//! One resting contact in the soft solver's terms, outside its batch.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::{CachedContact, ContactLoad};
use crate::physics::engine::collision::{RestingContact, lasting_friction};
use crate::physics::engine::slots::{Pair, Pieces};
use crate::physics::engine::support::octant::Octant;
use crate::physics::tolerances::SAME_INSTANT;

/// Which contact it is.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ContactKey {
    pub pair: Pair,
    pub pieces: Pieces,
    /// Which of the manifold's points rest: at least one.
    pub points: [bool; 2],
    /// No two contacts of one colour share a movable body.
    pub colour: u8,
    /// The force, in N, of the solver's unit of impulse.
    pub unit: f64,
}

/// All that the solver knows of it. Masses and impulses are in the contact's own unit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SoftContact {
    pub normal: [f32; 2],
    pub inverse_masses: [f32; 2],
    pub inverse_inertias: [f32; 2],
    pub friction: f32,
    /// The resting points come first.
    pub points: [SoftPoint; 2],
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SoftPoint {
    /// Of the normal and of the tangent, about each body, in m.
    pub normal_levers: [f32; 2],
    pub tangent_levers: [f32; 2],
    /// In m.
    pub gap: f32,
    pub normal_impulse: f32,
    pub friction_impulse: f32,
}

impl ContactKey {
    pub fn new(resting: &RestingContact, bodies: &Bodies<'_>, substep: f64) -> Self {
        let CachedContact { pair, pieces, .. } = resting.cached;
        let inverse_mass = bodies[pair[0]].inverse_mass + bodies[pair[1]].inverse_mass;
        Self { pair, pieces, points: resting.points, colour: 0, unit: 1.0 / (substep * inverse_mass) }
    }

    pub fn is_double(&self) -> bool {
        self.points == [true; 2]
    }

    /// The index in the manifold of the first or the second resting point.
    pub fn point(&self, resting_point: usize) -> usize {
        resting_point + usize::from(!self.points[0])
    }

    pub fn load(&self, point: &SoftPoint) -> ContactLoad {
        ContactLoad {
            normal: self.unit * f64::from(point.normal_impulse),
            friction: self.unit * f64::from(point.friction_impulse),
            compression: (-point.gap).max(0.0),
            rolling: 0.0,
        }
    }

    /// What is kept of it outside the solver, if it bears anything or touches.
    pub fn cached(&self, contact: &SoftContact) -> Option<CachedContact> {
        let (Self { pair, pieces, .. }, heading) = (*self, Octant::of(Vec2::from(contact.normal).as_dvec2()));
        let mut cached = CachedContact { pair, pieces, heading, is_soft: true, ..CachedContact::default() };
        let mut is_kept = false;
        for (index, point) in contact.points[..1 + usize::from(self.is_double())].iter().enumerate() {
            is_kept |= point.normal_impulse > 0.0 || point.gap <= 0.0;
            if point.normal_impulse > 0.0 {
                cached.loads[self.point(index)] = self.load(point);
            }
        }
        (is_kept && cached.is_finite()).then_some(cached)
    }
}

impl SoftContact {
    /// `N` is the number of resting points.
    #[inline]
    pub fn new<const N: usize>(
        key: &ContactKey,
        resting: &RestingContact,
        bodies: &Bodies<'_>,
        substep: f64,
    ) -> Self {
        let (sides, normal) = (key.pair.map(|slot| &bodies[slot]), resting.manifold.normal);
        let (mass, per_force) = (key.unit * substep, 1.0 / key.unit);
        let mut points = [SoftPoint::default(); 2];
        for (index, soft) in points[..N].iter_mut().enumerate() {
            let (point, load) =
                (&resting.manifold.points()[key.point(index)], resting.cached.loads[key.point(index)]);
            // Overlap that the solver did not make would push with energy that it never took.
            // Nor does rounding push at all, so bodies that only touch keep their motion exactly.
            let gap = if point.gap.abs() < SAME_INSTANT * bodies.size(key.pair) { 0.0 } else { point.gap };
            let overlap = (-gap).min(f64::from(load.compression));
            *soft = SoftPoint {
                normal_levers: [point.arm_a, point.arm_b].map(|arm| arm.perp_dot(normal) as f32),
                tangent_levers: [point.arm_a, point.arm_b].map(|arm| arm.dot(normal) as f32),
                gap: -overlap as f32,
                normal_impulse: (load.normal * per_force) as f32,
                friction_impulse: (load.friction * per_force) as f32,
            };
        }
        Self {
            normal: normal.as_vec2().to_array(),
            inverse_masses: sides.map(|body| (body.inverse_mass * mass) as f32),
            inverse_inertias: sides.map(|body| (body.inverse_inertia * mass).min(f64::from(f32::MAX)) as f32),
            friction: lasting_friction(
                key.pair,
                &resting.manifold,
                sides.map(|body| &body.path),
                bodies.duration,
                bodies,
            ) as f32,
            points,
        }
    }
}
