//! The soft step for piles: substeps of one solving and one relaxing pass, eight contacts at a time.
//!
//! Impulses are kept as the change of speed that they make, so that single precision serves any mass.

use crate::physics::engine::lanes::{Kernel, Lanes, Quad, WIDTH, Wide};
use crate::physics::tolerances::{CONTACT_DAMPING_RATIO, CONTACT_FREQUENCY};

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

/// Eight contacts of `N` points each that share no movable body.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Batch<const N: usize> {
    pub nodes: [[u32; WIDTH]; 2],
    pub normal: [Wide; 2],
    /// Each body's inverse mass and inverse inertia, over the contact's own scale.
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
}

/// A contact as a damped spring, in the form that an implicit step takes.
#[derive(Clone, Copy, Debug)]
pub struct Softness {
    /// In s.
    pub substep: f32,
    /// The speed at which a unit of overlap is pushed out, in 1/s.
    recovery: f32,
    /// The share of the rigid impulse that is applied, and of the old one that is let go.
    firmness: f32,
    give: f32,
}

impl Softness {
    pub fn new(substep: f64) -> Self {
        let phase = std::f64::consts::TAU * CONTACT_FREQUENCY;
        let damped = 2.0 * CONTACT_DAMPING_RATIO + phase;
        let give = 1.0 / (1.0 + phase * damped);
        Self {
            substep: substep as f32,
            recovery: (phase / substep / damped) as f32,
            firmness: (1.0 - give) as f32,
            give: give as f32,
        }
    }
}

/// One pass over batches, in order.
pub struct Pass<'a, const N: usize> {
    pub batches: &'a mut [Batch<N>],
    pub velocities: &'a mut [Quad],
    /// How far each node has moved in the slice. With them the pass relaxes: it measures the gaps
    /// anew, and takes back the speed that pushing bodies apart gave them.
    pub shifts: Option<&'a [Quad]>,
    pub softness: Softness,
}

impl<const N: usize> Kernel for Pass<'_, N> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        match self.shifts {
            None => {
                for batch in self.batches {
                    batch.solve::<L, false>(self.velocities, self.softness);
                }
            }
            Some(shifts) => {
                for batch in self.batches {
                    batch.measure::<L>(shifts);
                    batch.solve::<L, true>(self.velocities, self.softness);
                }
            }
        }
    }
}

/// The two bodies of eight contacts.
struct Sides<L> {
    motions: [[L; 3]; 2],
}

impl<L: Lanes> Sides<L> {
    #[inline(always)]
    fn gather(quads: &[Quad], nodes: &[[u32; WIDTH]; 2]) -> Self {
        Self { motions: [L::gather(quads, &nodes[0]), L::gather(quads, &nodes[1])] }
    }

    #[inline(always)]
    fn along(&self, [x, y]: [L; 2], levers: &[Wide; 2]) -> L {
        let [a, b] = self.motions;
        x * (b[0] - a[0]) + y * (b[1] - a[1]) + (L::load(&levers[1]) * b[2] - L::load(&levers[0]) * a[2])
    }

    #[inline(always)]
    fn apply(&mut self, impulse: L, [x, y]: [L; 2], levers: &[Wide; 2], masses: [&[Wide; 2]; 2]) {
        let [a, b] = self.motions;
        let (on_a, on_b) = (impulse * L::load(&masses[0][0]), impulse * L::load(&masses[0][1]));
        self.motions = [
            [
                a[0] - on_a * x,
                a[1] - on_a * y,
                a[2] - impulse * (L::load(&masses[1][0]) * L::load(&levers[0])),
            ],
            [
                b[0] + on_b * x,
                b[1] + on_b * y,
                b[2] + impulse * (L::load(&masses[1][1]) * L::load(&levers[1])),
            ],
        ];
    }
}

impl<const N: usize> Batch<N> {
    #[inline(always)]
    fn measure<L: Lanes>(&mut self, shifts: &[Quad]) {
        let (sides, normal) =
            (Sides::<L>::gather(shifts, &self.nodes), [L::load(&self.normal[0]), L::load(&self.normal[1])]);
        for point in &mut self.points {
            point.gap = (L::load(&point.first_gap) + sides.along(normal, &point.normal_levers)).store();
        }
    }

    #[inline(always)]
    fn solve<L: Lanes, const RELAX: bool>(&mut self, velocities: &mut [Quad], softness: Softness) {
        let mut sides = Sides::<L>::gather(velocities, &self.nodes);
        let (zero, normal) = (L::splat(0.0), [L::load(&self.normal[0]), L::load(&self.normal[1])]);
        let masses = [&self.inverse_masses, &self.inverse_inertias];
        // Both points start from the same motion, so that neither is favoured and a tower stays plumb.
        let before = Sides { motions: sides.motions };
        for point in &mut self.points {
            let (gap, old, mass) = (L::load(&point.gap), L::load(&point.push), L::load(&point.normal_mass));
            let rate = before.along(normal, &point.normal_levers);
            // An open contact only keeps its bodies from closing by more than the gap.
            let rigid = old - mass * (rate + gap.max(zero) * L::splat(1.0 / softness.substep));
            let push = if RELAX {
                rigid
            } else {
                let recovery = gap * L::splat(softness.recovery);
                let soft = old * L::splat(1.0 - softness.give)
                    - mass * L::splat(softness.firmness) * (rate + recovery);
                gap.where_positive(rigid, soft)
            }
            .max(zero);
            point.push = push.store();
            sides.apply(push - old, normal, &point.normal_levers, masses);
            if RELAX {
                point.total_push = (L::load(&point.total_push) + push).store();
            }
        }
        let (before, tangent) = (Sides { motions: sides.motions }, [zero - normal[1], normal[0]]);
        for point in &mut self.points {
            let (old, most) = (L::load(&point.rub), L::load(&self.friction) * L::load(&point.push));
            let rub = (old - L::load(&point.tangent_mass) * before.along(tangent, &point.tangent_levers))
                .max(zero - most)
                .min(most);
            point.rub = rub.store();
            sides.apply(rub - old, tangent, &point.tangent_levers, masses);
            if RELAX {
                point.total_rub = (L::load(&point.total_rub) + rub).store();
            }
        }
        L::scatter(sides.motions[0], velocities, &self.nodes[0]);
        L::scatter(sides.motions[1], velocities, &self.nodes[1]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::engine::lanes::{Portable, vectorised};

    #[test]
    fn vector_and_portable_code_give_the_same_bits() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut wide = || -> Wide { std::array::from_fn(|_| random.f32() - 0.3) };
        let mut point = || Points {
            normal_levers: [wide(), wide()],
            tangent_levers: [wide(), wide()],
            normal_mass: wide(),
            tangent_mass: wide(),
            first_gap: wide(),
            gap: wide(),
            push: wide(),
            ..Points::default()
        };
        let points = [point(), point()];
        let nodes = [[0, 2, 4, 6, 8, 10, 12, 14], [15, 1, 3, 5, 7, 9, 11, 13]];
        let (normal, inverse_masses, inverse_inertias) =
            ([wide(), wide()], [wide(), wide()], [wide(), wide()]);
        let batch = Batch { nodes, normal, inverse_masses, inverse_inertias, friction: wide(), points };
        let start: Vec<Quad> =
            (0..16).map(|_| wide()).map(|values| Quad([values[0], values[1], values[2], 0.0])).collect();
        let results = [true, false].map(|is_vectorised| {
            let (mut batches, mut velocities) = ([batch], start.clone());
            for shifts in [None, Some(&start[..])] {
                let pass = Pass {
                    batches: &mut batches,
                    velocities: &mut velocities,
                    shifts,
                    softness: Softness::new(1e-3),
                };
                if is_vectorised { vectorised(pass) } else { pass.run::<Portable>() }
            }
            velocities
        });
        assert_ne!(results[0], start);
        assert_eq!(results[0], results[1]);
    }
}
