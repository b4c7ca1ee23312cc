//! One link of a net, and moving it in and out of its batch.

use glam::DVec2;

use super::kernel::JointBatch;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::constraints::links::law_of;
use crate::physics::engine::constraints::{Bound, Equation};
use crate::physics::engine::large::soft::contact::{pushed_out, recovery};
use crate::physics::engine::slots::Slot;
use crate::physics::{Link, Motion};

/// The links that can be swept.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// The ends coincide, and perhaps the first angle exceeds the second by this, in radians.
    Point(Option<f64>),
    /// The ends are `length` m apart, or at most that if it `is_rope`.
    Distance { length: f64, is_rope: bool },
}

impl Form {
    pub fn of(link: &Link) -> Option<Self> {
        use Equation::{Angle, Distance, Offset, Slack};
        Some(match law_of(link).equations[..] {
            [(Offset(DVec2::X), _), (Offset(DVec2::Y), _)] => Self::Point(None),
            [(Offset(DVec2::X), _), (Offset(DVec2::Y), _), (Angle(angle), _)] => Self::Point(Some(angle)),
            [(Distance(length), Bound::Bilateral)] => Self::Distance { length, is_rope: false },
            [(Slack(length), Bound::Unilateral)] => Self::Distance { length, is_rope: true },
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    /// Of its link.
    pub place: u32,
    pub slots: [Slot; 2],
    /// Its batch times the width of one, plus its lane.
    pub index: u32,
    /// The unit, in kg, of its masses and impulses.
    pub mass: f64,
}

/// What filling in the joints reads.
#[derive(Clone, Copy)]
pub struct Sources<'s, 'a> {
    pub bodies: &'s Bodies<'a>,
    pub links: &'s [Link],
    pub caches: &'s [LinkCache],
    /// By slot, the cosine and sine of each netted body's angle.
    pub turns: &'s [DVec2],
    /// In s.
    pub substep: f64,
}

impl Joint {
    /// Writes all but the nodes of a lane that is empty.
    pub fn fill(
        &mut self,
        batch: &mut JointBatch,
        lane: usize,
        Sources { bodies, links, caches, turns, substep }: Sources<'_, '_>,
    ) {
        let (link, cache, [a, b]) =
            (&links[self.place as usize], &caches[self.place as usize], self.slots.map(|slot| &bodies[slot]));
        let arms = [
            turns[self.slots[0] as usize].rotate(link.a.at),
            turns[self.slots[1] as usize].rotate(link.b.at),
        ];
        let yielding = a.inverse_mass
            + b.inverse_mass
            + arms[0].length_squared() * a.inverse_inertia
            + arms[1].length_squared() * b.inverse_inertia;
        let (Some(form), true) = (Form::of(link), yielding > 0.0) else { return };
        self.mass = 1.0 / yielding;
        let mut span = b.path.position - a.path.position + (arms[1] - arms[0]);
        // A misfit that the solver did not make is fed to it slowly, so that it throws nothing.
        let recovery = recovery(self.slots, bodies);
        let fed = |misfit: f64| pushed_out(misfit.abs(), f64::from(cache.stretch), recovery).copysign(misfit);
        match form {
            Form::Point(angle) => {
                span = span.normalize_or_zero() * fed(span.length());
                if let Some(angle) = angle.filter(|_| a.inverse_inertia + b.inverse_inertia > 0.0) {
                    batch.first_twist[lane] =
                        (b.path.angle - a.path.angle + angle).clamp(-MOST_TWIST, MOST_TWIST) as f32;
                    batch.twist_mass[lane] = (yielding / (a.inverse_inertia + b.inverse_inertia)) as f32;
                }
            }
            Form::Distance { length, is_rope } => {
                let misfit = span.length() - length;
                let misfit = if is_rope && misfit < 0.0 { misfit } else { fed(misfit) };
                (batch.length[lane], batch.first_misfit[lane]) =
                    (span.length().max(1e-6 * length) as f32, misfit as f32);
                batch.is_rope[lane] = f32::from(is_rope);
            }
        }
        for (side, body) in [a, b].into_iter().enumerate() {
            batch.inverse_masses[side][lane] = (body.inverse_mass * self.mass) as f32;
            batch.inverse_inertias[side][lane] = (body.inverse_inertia * self.mass).min(1e24) as f32;
            batch.first_span[side][lane] = span[side] as f32;
            (0..2).for_each(|axis| batch.first_arms[side][axis][lane] = arms[side][axis] as f32);
        }
        for (impulses, force) in batch.impulses.iter_mut().zip(cache.forces) {
            impulses[lane] = (force * substep * yielding) as f32;
        }
    }

    /// What it gave its two bodies in this slice, in N·s and N·m·s.
    pub fn impulses(&self, batch: &JointBatch, lane: usize) -> [Motion; 2] {
        let [x, y, first, second] = batch.totals.map(|total| self.mass * f64::from(total[lane]));
        let given = [
            Motion { velocity: -DVec2::new(x, y), spin: -first },
            Motion { velocity: DVec2::new(x, y), spin: second },
        ];
        if given.iter().all(Motion::is_finite) { given } else { Default::default() }
    }

    /// Leaves what it bears after substeps of `substep` s in its cache, and returns its tension in N.
    pub fn store(&self, batch: &JointBatch, lane: usize, substep: f64, cache: &mut LinkCache) -> f64 {
        let sound = |value: f32| if value.is_finite() { f64::from(value) } else { 0.0 };
        let [along, across, twist] = batch.impulses.map(|impulse| self.mass / substep * sound(impulse[lane]));
        let (is_rope, errors) = (batch.is_rope[lane] > 0.0, [0, 1].map(|row| sound(batch.errors[row][lane])));
        (cache.forces, cache.taut[0]) = ([along, across, twist, 0.0], is_rope && along > 0.0);
        cache.stretch = if is_rope { (-errors[0]).max(0.0) } else { DVec2::from(errors).length() } as f32;
        match (batch.length[lane] > 0.0, is_rope) {
            (false, _) => DVec2::new(along, across).length(),
            (true, true) => along,
            (true, false) => -along,
        }
    }
}

/// The most of a weld's misfit, in radians, that one slice takes on.
const MOST_TWIST: f64 = 0.1;
