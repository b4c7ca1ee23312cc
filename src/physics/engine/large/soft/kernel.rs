//! The sweeps of the soft step, eight contacts at a time.
//!
//! Impulses are kept as the change of speed that they make, so that single precision serves any mass.

use std::array::from_fn;
use std::ops::Range;

use super::batch::{Batch, Points};
use crate::physics::Motion;
use crate::physics::engine::support::lanes::{Kernel, Lanes, Quad, WIDTH, Wide};

/// ω·h / 2π: the contacts' frequency as a share of the lowest substep rate. Stiffer ones keep a stack from settling.
const CONTACT_FREQUENCY: f64 = 0.16;
/// ζ for each grain of a heap's depth, since a column has only ζ over its length as a whole, and would ring with less.
/// With more, grains rattle on the springs that unconverged sweeps are.
const DAMPING_PER_LAYER: f64 = 1.8;
const LEAST_DAMPING_RATIO: f64 = 10.0;

pub fn quad(motion: Motion) -> Quad {
    Quad([motion.velocity.x as f32, motion.velocity.y as f32, motion.spin as f32, 0.0])
}

pub fn motion(Quad([x, y, turn, _]): Quad) -> Motion {
    Motion { velocity: glam::DVec2::new(f64::from(x), f64::from(y)), spin: f64::from(turn) }
}

/// The bodies as the solver sees them, by slot.
pub struct Nodes<'a> {
    pub velocities: &'a mut [Quad],
    /// The velocities before the present substep.
    pub earlier: &'a mut [Quad],
    /// How far each has moved in the slice.
    pub shifts: &'a mut [Quad],
}

impl Nodes<'_> {
    pub fn split_at(&mut self, cut: usize) -> (Nodes<'_>, Nodes<'_>) {
        let (velocities, earlier, shifts) = (
            self.velocities.split_at_mut(cut),
            self.earlier.split_at_mut(cut),
            self.shifts.split_at_mut(cut),
        );
        (
            Nodes { velocities: velocities.0, earlier: earlier.0, shifts: shifts.0 },
            Nodes { velocities: velocities.1, earlier: earlier.1, shifts: shifts.1 },
        )
    }

    /// Takes each body's velocity before and after a substep of free flight. Nodes beyond them rest.
    pub fn start(&mut self, motions: impl Iterator<Item = [Quad; 2]>) {
        let motions = motions.chain(std::iter::repeat([Quad::default(); 2]));
        for ((earlier, velocity), motion) in self.earlier.iter_mut().zip(&mut *self.velocities).zip(motions) {
            [*earlier, *velocity] = motion;
        }
        self.shifts.fill(Quad::default());
    }

    /// Contacts keep their impulses from substep to substep, so together with gravity they give a body
    /// what it gained in the last one. That is the warm start, at no cost for each contact.
    pub fn kick(&mut self) {
        for (velocity, earlier) in self.velocities.iter_mut().zip(&mut *self.earlier) {
            let (now, before) = (velocity.0, std::mem::replace(earlier, *velocity).0);
            velocity.0 = from_fn(|part| now[part] + (now[part] - before[part]));
        }
    }

    /// Moves the bodies on for `substep` s.
    pub fn drift(&mut self, substep: f32) {
        for (shift, velocity) in self.shifts.iter_mut().zip(&*self.velocities) {
            shift.0 = from_fn(|part| shift.0[part] + substep * velocity.0[part]);
        }
    }
}

/// A contact as a damped spring, in the form that an implicit step takes.
#[derive(Clone, Copy, Debug)]
pub struct Softness {
    /// In s.
    pub substep: f32,
    /// The speed at which a unit of overlap is pushed out, in 1/s.
    pub bias_rate: f32,
    /// The share of the rigid impulse that is applied, and of the old one that is let go.
    pub mass_scale: f32,
    pub impulse_scale: f32,
}

impl Softness {
    /// For substeps of `substep` s, after that many `halvings`, in heaps that are `depth` grains deep. The spring stays
    /// the same, since stiffening one that is pressed would give it energy.
    pub fn new(substep: f64, halvings: u8, depth: f32) -> Self {
        let phase = std::f64::consts::TAU * CONTACT_FREQUENCY / f64::from(1 << halvings);
        let damped = 2.0 * (DAMPING_PER_LAYER * f64::from(depth)).max(LEAST_DAMPING_RATIO) + phase;
        let impulse_scale = 1.0 / (1.0 + phase * damped);
        Self {
            substep: substep as f32,
            bias_rate: (phase / substep / damped) as f32,
            mass_scale: (1.0 - impulse_scale) as f32,
            impulse_scale: impulse_scale as f32,
        }
    }

    /// The impulse in a substep, for a unit of mass, of the spring alone when it is pressed by a unit of length, in 1/s.
    pub fn stiffness(self) -> f32 {
        self.bias_rate * self.mass_scale / self.impulse_scale
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Sweep {
    /// Begins a slice with the impulses that the last one ended on.
    WarmStart,
    Solve,
    /// Measures the gaps anew, and takes back the speed that pushing bodies apart gave them.
    Relax,
}

/// One sweep over batches, colour by colour.
pub struct Pass<'a, 'b> {
    pub singles: &'a mut [Batch<1>],
    pub doubles: &'a mut [Batch<2>],
    /// Those of each colour.
    pub runs: &'a [[Range<usize>; 2]],
    pub nodes: &'a mut Nodes<'b>,
    pub sweep: Sweep,
    pub softness: Softness,
}

impl Kernel for Pass<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        for [singles, doubles] in self.runs {
            sweep::<L, 1>(&mut self.singles[singles.clone()], self.nodes, self.sweep, self.softness);
            sweep::<L, 2>(&mut self.doubles[doubles.clone()], self.nodes, self.sweep, self.softness);
        }
    }
}

#[inline(always)]
fn sweep<L: Lanes, const N: usize>(
    batches: &mut [Batch<N>],
    nodes: &mut Nodes<'_>,
    sweep: Sweep,
    softness: Softness,
) {
    let (velocities, shifts) = (&mut *nodes.velocities, &*nodes.shifts);
    match sweep {
        Sweep::WarmStart => {
            for batch in batches {
                batch.warm_start::<L>(velocities);
            }
        }
        Sweep::Solve => {
            for batch in batches {
                batch.solve::<L, false>(velocities, softness);
            }
        }
        Sweep::Relax => {
            for batch in batches {
                batch.measure::<L>(shifts);
                batch.solve::<L, true>(velocities, softness);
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
    fn scatter(&self, quads: &mut [Quad], nodes: &[[u32; WIDTH]; 2]) {
        L::scatter(self.motions[0], quads, &nodes[0]);
        L::scatter(self.motions[1], quads, &nodes[1]);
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
    fn warm_start<L: Lanes>(&mut self, velocities: &mut [Quad]) {
        let mut sides = Sides::<L>::gather(velocities, &self.nodes);
        let normal = [L::load(&self.normal[0]), L::load(&self.normal[1])];
        let tangent = [L::splat(0.0) - normal[1], normal[0]];
        for index in 0..N {
            self.points[index].normal_mass = self.mass::<L>(index, |point| &point.normal_levers);
            self.points[index].tangent_mass = self.mass::<L>(index, |point| &point.tangent_levers);
            let (point, masses) = (&mut self.points[index], [&self.inverse_masses, &self.inverse_inertias]);
            (point.first_gap, point.total_normal, point.total_friction) =
                (point.gap, [0.0; WIDTH], [0.0; WIDTH]);
            sides.apply(L::load(&point.normal_impulse), normal, &point.normal_levers, masses);
            sides.apply(L::load(&point.friction_impulse), tangent, &point.tangent_levers, masses);
        }
        sides.scatter(velocities, &self.nodes);
    }

    /// The mass of one point, along the direction that has these levers.
    #[inline(always)]
    fn mass<L: Lanes>(&self, index: usize, levers: impl Fn(&Points) -> &[Wide; 2]) -> Wide {
        let (own, mut response) = (levers(&self.points[index]), L::splat(0.0));
        for other in &self.points {
            let mut coupling = L::splat(1.0);
            for (side, own) in own.iter().enumerate() {
                coupling = coupling
                    + L::load(&self.inverse_inertias[side]) * L::load(own) * L::load(&levers(other)[side]);
            }
            response = response + coupling.max(L::splat(0.0) - coupling);
        }
        (L::splat(1.0) / response).store()
    }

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
            let (gap, old, mass) =
                (L::load(&point.gap), L::load(&point.normal_impulse), L::load(&point.normal_mass));
            let rate = before.along(normal, &point.normal_levers);
            // An open contact only keeps its bodies from closing by more than the gap.
            let rigid = old - mass * (rate + gap.max(zero) * L::splat(1.0 / softness.substep));
            let normal_impulse = if RELAX {
                rigid
            } else {
                let bias = gap * L::splat(softness.bias_rate);
                let soft = old * L::splat(1.0 - softness.impulse_scale)
                    - mass * L::splat(softness.mass_scale) * (rate + bias);
                gap.where_positive(rigid, soft)
            }
            .max(zero);
            point.normal_impulse = normal_impulse.store();
            sides.apply(normal_impulse - old, normal, &point.normal_levers, masses);
            if RELAX {
                point.total_normal = (L::load(&point.total_normal) + normal_impulse).store();
            }
        }
        let (before, tangent) = (Sides { motions: sides.motions }, [zero - normal[1], normal[0]]);
        for point in &mut self.points {
            let (old, most) =
                (L::load(&point.friction_impulse), L::load(&self.friction) * L::load(&point.normal_impulse));
            let friction_impulse = (old
                - L::load(&point.tangent_mass) * before.along(tangent, &point.tangent_levers))
            .max(zero - most)
            .min(most);
            point.friction_impulse = friction_impulse.store();
            sides.apply(friction_impulse - old, tangent, &point.tangent_levers, masses);
            if RELAX {
                point.total_friction = (L::load(&point.total_friction) + friction_impulse).store();
            }
        }
        sides.scatter(velocities, &self.nodes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::engine::support::lanes::{Portable, vectorised};

    #[test]
    fn vector_and_portable_code_give_the_same_bits() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut wide = || -> Wide { std::array::from_fn(|_| random.f32() - 0.3) };
        let mut point = || Points {
            normal_levers: [wide(), wide()],
            tangent_levers: [wide(), wide()],
            gap: wide(),
            normal_impulse: wide(),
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
            let mut nodes =
                Nodes { velocities: &mut velocities, earlier: &mut [], shifts: &mut start.clone() };
            for sweep in [Sweep::WarmStart, Sweep::Solve, Sweep::Relax] {
                let pass = Pass {
                    singles: &mut [],
                    doubles: &mut batches,
                    runs: &[[0..0, 0..1]],
                    nodes: &mut nodes,
                    sweep,
                    softness: Softness::new(1e-3, 0, 0.0),
                };
                if is_vectorised { vectorised(pass) } else { pass.run::<Portable>() }
            }
            velocities
        });
        assert_ne!(results[0], start);
        assert_eq!(results[0], results[1]);
    }
}
