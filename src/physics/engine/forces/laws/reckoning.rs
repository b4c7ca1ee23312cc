//! Reckons the formulas of typed forces and motions along a path.

use std::sync::Arc;

use crate::formula::{Bend, Context, Dual, Number};
use crate::geometry::Path;
use crate::physics::BodyId;
use crate::physics::model::Model;
use crate::physics::script::{Moment, Typed, Variable};

/// The text of a formula that had no finite value.
pub type Undefined = Option<Arc<str>>;

pub fn defined(value: f64, formula: &Typed, undefined: &mut Undefined) -> f64 {
    if value.is_finite() {
        return value;
    }
    undefined.get_or_insert_with(|| formula.text().into());
    0.0
}

/// How fast the arguments of a formula's curved functions change, in 1/s.
#[derive(Clone, Copy, Default)]
pub struct Rates {
    /// Of waves and growth.
    pub waves: f64,
    pub poles: f64,
    /// One over the time in which anything may begin to show. The far tail of a bell is steep, but shows nothing.
    pub onset: f64,
}

impl Rates {
    pub fn max(self, other: Self) -> Self {
        Self {
            waves: self.waves.max(other.waves),
            poles: self.poles.max(other.poles),
            onset: self.onset.max(other.onset),
        }
    }
}

/// Reckons with the switches that are held, and notes the rates.
pub struct Held<'a, F> {
    pub variable: F,
    pub branches: &'a [Option<bool>],
    pub rates: Rates,
}

pub trait Rated: Number {
    fn rate(self) -> f64 {
        0.0
    }
}

impl Rated for f64 {}

impl Rated for Dual<3> {}

impl Rated for Dual<1> {
    fn rate(self) -> f64 {
        self.slopes[0].abs()
    }
}

impl<N: Rated, F: Fn(&Variable) -> N> Context<Variable> for Held<'_, F> {
    type Number = N;

    #[inline]
    fn variable(&mut self, variable: &Variable) -> N {
        (self.variable)(variable)
    }

    fn switch(&mut self, number: u16, _: N, holds: bool) -> bool {
        self.branches.get(usize::from(number)).copied().flatten().unwrap_or(holds)
    }

    #[inline]
    fn bend(&mut self, bend: Bend, argument: N) {
        let (rate, value) = (argument.rate(), argument.value());
        if rate > 0.0 {
            self.rates = self.rates.max(match bend {
                Bend::Wave => Rates { waves: rate, poles: 0.0, onset: rate },
                Bend::Growth => Rates { waves: rate, poles: 0.0, onset: rate / value.abs().max(1.0) },
                Bend::Pole => Rates { waves: 0.0, poles: rate / value.abs(), onset: rate / value.abs() },
            });
        }
    }
}

pub fn moment<P: Fn(usize) -> Path>(model: &Model, it: Option<BodyId>, time: f64, path: P) -> Moment<'_, P> {
    Moment {
        time,
        it,
        script: &model.script,
        values: &model.surroundings.values,
        bodies: &model.bodies,
        path,
    }
}

pub fn along_path<'a>(moment: &'a Moment<'_, impl Fn(usize) -> Path>) -> impl Fn(&Variable) -> Dual<1> + 'a {
    |variable| {
        let [value, rate] = moment.read(variable);
        Dual { value, slopes: [rate] }
    }
}
