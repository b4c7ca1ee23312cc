//! What typed forces would do to their body if it were elsewhere, with all else as it is now.

use glam::DVec2;

use super::probe::Reading;
use crate::formula::{Dual, Formula};
use crate::physics::script::{State, Subject, Typed, Variable};
use crate::physics::{BodyId, ForceId};

#[derive(Clone, Copy, PartialEq)]
enum Input {
    /// Of the body's position.
    Axis(usize),
    Held(f64),
}

/// A formula of a body's position alone.
struct Relief(Formula<Input>);

impl Relief {
    fn of(formula: &Typed, body: BodyId, reading: &Reading<'_>) -> Self {
        Self(formula.map(|variable| match variable.about(Some(body)) {
            Variable::State(Subject::Body(id), State::X) if id == body => Input::Axis(0),
            Variable::State(Subject::Body(id), State::Y) if id == body => Input::Axis(1),
            other => Input::Held(reading.variable(other)),
        }))
    }

    fn at(&self, point: DVec2) -> f64 {
        self.0.value(|input| match *input {
            Input::Axis(axis) => point[axis],
            Input::Held(value) => value,
        })
    }

    fn gradient(&self, point: DVec2) -> DVec2 {
        let dual = self.0.value(|input| match *input {
            Input::Axis(axis) => Dual { value: point[axis], slopes: DVec2::AXES[axis].to_array() },
            Input::Held(value) => Dual { value, slopes: [0.0; 2] },
        });
        dual.slopes.into()
    }

    fn reads(&self, axis: usize) -> bool {
        self.0.variables().contains(&Input::Axis(axis))
    }
}

/// The sum of some typed forces on one body, at their full size.
#[derive(Default)]
pub struct Landscape {
    /// Each with the way in which it pushes.
    pushes: Vec<(Relief, DVec2)>,
    moments: Vec<Relief>,
    potentials: Vec<Relief>,
}

impl Landscape {
    pub fn of(forces: impl IntoIterator<Item = ForceId>, reading: &Reading<'_>) -> Self {
        let mut landscape = Self::default();
        forces.into_iter().for_each(|id| _ = landscape.add(id, reading));
        landscape
    }

    fn add(&mut self, id: ForceId, reading: &Reading<'_>) -> Option<()> {
        let (force, law) = (reading.world.force(id)?, reading.world.script().laws.get(&id)?);
        let body = force.on.body?;
        let along = DVec2::from_angle(if force.turns { reading.world.body(body)?.angle() } else { 0.0 });
        let [fx, fy, moment, potential] = law.formulas().map(|it| Some(Relief::of(it?, body, reading)));
        self.pushes.extend(fx.zip(Some(along)).into_iter().chain(fy.zip(Some(along.perp()))));
        self.moments.extend(moment);
        self.potentials.extend(potential);
        Some(())
    }

    /// In N, without that of the potential. As in a run, a part with no value counts as 0.
    pub fn push(&self, point: DVec2) -> DVec2 {
        self.pushes.iter().map(|(size, way)| size.at(point) * *way).filter(|part| part.is_finite()).sum()
    }

    /// In N.
    pub fn force(&self, point: DVec2) -> DVec2 {
        let gradients = self.potentials.iter().map(|potential| potential.gradient(point));
        self.push(point) - gradients.filter(|part| part.is_finite()).sum::<DVec2>()
    }

    /// In N·m, without that of the potential.
    pub fn moment(&self, point: DVec2) -> f64 {
        self.moments.iter().map(|moment| moment.at(point)).filter(|part| part.is_finite()).sum()
    }

    /// In J; not finite where it has no value.
    pub fn potential(&self, point: DVec2) -> f64 {
        self.potentials.iter().map(|potential| potential.at(point)).sum()
    }

    pub fn push_varies(&self) -> bool {
        self.pushes.iter().any(|(size, _)| size.reads(0) || size.reads(1))
    }

    /// Whether the potential depends on x, and on y.
    pub fn potential_reads(&self) -> [bool; 2] {
        [0, 1].map(|axis| self.potentials.iter().any(|potential| potential.reads(axis)))
    }

    /// The nearest x on each side of `from`, within `ends`, at which the potential has risen to `energy` J.
    pub fn turning_points(&self, from: DVec2, energy: f64, ends: [f64; 2]) -> [Option<f64>; 2] {
        const SAMPLES: u32 = 400;
        let is_beyond = |x: f64| self.potential(from.with_x(x)) > energy;
        ends.map(|end| {
            let x = |sample: u32| from.x + (end - from.x) * f64::from(sample) / f64::from(SAMPLES);
            let first = (1..=SAMPLES).find(|&sample| is_beyond(x(sample)))?;
            let (mut inside, mut outside) = (x(first - 1), x(first));
            for _ in 0..40 {
                let middle = 0.5 * (inside + outside);
                *(if is_beyond(middle) { &mut outside } else { &mut inside }) = middle;
            }
            Some(inside)
        })
    }
}
