//! One lasting contact in the pile solver's terms, outside its batch.

use glam::Vec2;

use crate::physics::engine::holding::Held;
use crate::physics::engine::memory::{Contact, Grip};
use crate::physics::engine::movers::{Movers, Pair, Pieces};
use crate::physics::tolerances::{DEEP_RECOVERY, MOST_RECOVERY, PILE_RECOVERY};

/// Which contact it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    pub pair: Pair,
    pub pieces: Pieces,
    /// Which of the manifold's points are held: at least one.
    pub points: [bool; 2],
    /// No two contacts of one colour share a movable body.
    pub colour: u8,
    /// The force, in N, of the solver's unit of impulse.
    pub unit: f64,
}

/// All that the solver knows of it. Masses and impulses are in the contact's own unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Footing {
    pub normal: Vec2,
    pub inverse_masses: [f32; 2],
    pub inverse_inertias: [f32; 2],
    pub friction: f32,
    /// The held points come first.
    pub points: [Foothold; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Foothold {
    /// Of the normal and of the tangent, about each body, in m.
    pub normal_levers: [f32; 2],
    pub tangent_levers: [f32; 2],
    /// In m.
    pub gap: f32,
    pub push: f32,
    pub rub: f32,
}

impl Seat {
    pub fn new(held: &Held, movers: &Movers<'_>, substep: f64) -> Self {
        let Contact { pair, pieces, .. } = held.contact;
        let response = movers[pair[0]].inverse_mass + movers[pair[1]].inverse_mass;
        Self { pair, pieces, points: held.points, colour: 0, unit: 1.0 / (substep * response) }
    }

    pub fn is_double(&self) -> bool {
        self.points == [true; 2]
    }

    /// The index in the manifold of the first or the second held point.
    pub fn point(&self, held_point: usize) -> usize {
        held_point + usize::from(!self.points[0])
    }

    pub fn grip(&self, point: &Foothold) -> Grip {
        Grip {
            push: self.unit * f64::from(point.push),
            rub: self.unit * f64::from(point.rub),
            squeeze: (-point.gap).max(0.0),
        }
    }

    /// What is remembered of it outside the solver, if it bears anything.
    pub fn contact(&self, footing: &Footing) -> Option<Contact> {
        let mut contact =
            Contact { pair: self.pair, pieces: self.pieces, is_in_bulk: true, ..Contact::default() };
        for (index, point) in footing.points[..1 + usize::from(self.is_double())].iter().enumerate() {
            if point.push > 0.0 {
                contact.grips[self.point(index)] = self.grip(point);
            }
        }
        Some(contact).filter(|contact| contact.grips != [Grip::default(); 2] && contact.is_sound())
    }
}

impl Footing {
    /// `N` is the number of held points.
    #[inline]
    pub fn new<const N: usize>(seat: &Seat, held: &Held, movers: &Movers<'_>, substep: f64) -> Self {
        let (sides, normal) = (seat.pair.map(|slot| &movers[slot]), held.manifold.normal);
        let (mass, per_force, recovery) = (seat.unit * substep, 1.0 / seat.unit, movers.recovery(seat.pair));
        let mut points = [Foothold::default(); 2];
        for (index, foothold) in points[..N].iter_mut().enumerate() {
            let (point, grip) =
                (&held.manifold.points()[seat.point(index)], held.contact.grips[seat.point(index)]);
            // Overlap that the solver did not make is fed to it slowly, so that it throws nothing.
            let squeeze = f64::from(grip.squeeze);
            let deep_recovery = (DEEP_RECOVERY * (-point.gap - squeeze)).min(MOST_RECOVERY * recovery);
            *foothold = Foothold {
                normal_levers: [point.arm_a, point.arm_b].map(|arm| arm.perp_dot(normal) as f32),
                tangent_levers: [point.arm_a, point.arm_b].map(|arm| arm.dot(normal) as f32),
                gap: point.gap.max(-squeeze - recovery.max(deep_recovery)) as f32,
                push: (grip.push * per_force) as f32,
                rub: (grip.rub * per_force) as f32,
            };
        }
        Self {
            normal: normal.as_vec2(),
            inverse_masses: sides.map(|mover| (mover.inverse_mass * mass) as f32),
            inverse_inertias: sides.map(|mover| (mover.inverse_inertia * mass).min(1e24) as f32),
            friction: movers.friction(seat.pair).min(1e6) as f32,
            points,
        }
    }

    /// Every number in it, in a fixed order, for a contact of one or two points.
    pub fn numbers(&mut self, is_double: bool) -> impl Iterator<Item = &mut f32> {
        let points = self.points[..1 + usize::from(is_double)].iter_mut().flat_map(|point| {
            (point.normal_levers.iter_mut().chain(&mut point.tangent_levers)).chain([
                &mut point.gap,
                &mut point.push,
                &mut point.rub,
            ])
        });
        [&mut self.normal.x, &mut self.normal.y, &mut self.friction]
            .into_iter()
            .chain(&mut self.inverse_masses)
            .chain(&mut self.inverse_inertias)
            .chain(points)
    }
}

impl Movers<'_> {
    /// How much of an overlap that it did not make, in m, the solver takes on in one slice.
    #[inline]
    pub fn recovery(&self, [a, b]: Pair) -> f64 {
        let gravity = self[a].path.acceleration.abs().max(self[b].path.acceleration.abs()).element_sum();
        PILE_RECOVERY * gravity * self.duration * self.duration
    }
}
