//! All the formulas and triggers of a world.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::law::{Branches, Drive, Law};
use super::names::{ParameterName, State, Typed, Variable, Who};
use super::trigger::Trigger;
use crate::formula::{Context, Dual, Number};
use crate::geometry::Path;
use crate::physics::body::{Body, BodyId};
use crate::physics::force::ForceId;
use crate::physics::id_list::IdList;

/// Two numbers that pass each other are equal for this share of the clock's reading, or of a second.
const INSTANT: f64 = 1e-12;

/// Cheap to clone. What it has for a force or a body that is gone waits for Undo to bring that back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub parameters: Vec<(ParameterName, f64)>,
    pub laws: Arc<BTreeMap<ForceId, Arc<Law>>>,
    pub drives: Arc<BTreeMap<BodyId, Drive>>,
    pub triggers: Arc<Vec<Trigger>>,
}

impl Script {
    /// Whether a step has nothing to do for it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.laws.is_empty() && self.drives.is_empty() && self.triggers.is_empty()
    }

    pub fn parameter(&self, name: &str) -> Option<f64> {
        self.parameters.iter().find(|parameter| parameter.0 == *name).map(|parameter| parameter.1)
    }

    /// Adds or changes one, or with `None` takes it away.
    pub fn set_parameter(&mut self, name: ParameterName, value: Option<f64>) {
        match (self.parameters.iter().position(|parameter| parameter.0 == name), value) {
            (Some(place), Some(value)) => self.parameters[place].1 = value,
            (Some(place), None) => _ = self.parameters.remove(place),
            (None, value) => self.parameters.extend(value.map(|value| (name, value))),
        }
    }

    pub fn set_law(&mut self, id: ForceId, law: Law) {
        let laws = Arc::make_mut(&mut self.laws);
        _ = if law == Law::default() { laws.remove(&id) } else { laws.insert(id, Arc::new(law)) };
    }

    pub fn set_drive(&mut self, id: BodyId, drive: Drive) {
        let drives = Arc::make_mut(&mut self.drives);
        _ = if drive == Drive::default() { drives.remove(&id) } else { drives.insert(id, drive) };
    }

    /// Takes on the laws and drives of those of `other`'s owners that have a `counterpart` here, and the parameters
    /// that they need.
    pub fn take_from(&mut self, other: &Self, counterpart: impl Fn(Who) -> Option<Who>) {
        let mut needed = Vec::new();
        let mut moved = |formula: Option<&Typed>| {
            let formula = formula?.map(|variable| variable.moved(&counterpart));
            needed.extend_from_slice(formula.variables());
            Some(formula)
        };
        for (&id, law) in other.laws.iter() {
            if let Some(Who::Force(id)) = counterpart(Who::Force(id)) {
                self.set_law(id, Law::of(law.formulas().map(&mut moved)));
            }
        }
        for (&id, drive) in other.drives.iter() {
            if let Some(Who::Body(id)) = counterpart(Who::Body(id)) {
                self.set_drive(id, Drive(drive.0.each_ref().map(|formula| moved(formula.as_ref()))));
            }
        }
        for variable in needed {
            if let Variable::Value(target, _) = variable
                && let Who::Parameter(name) = target.who
            {
                self.set_parameter(name, self.parameter(&name).or(other.parameter(&name)));
            }
        }
    }
}

/// What laws read through one stretch of a step, beside the clock and the bodies.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// The variables that take the whole world to read, as they were at its start.
    pub values: FxHashMap<Variable, f64>,
    /// The switches that are held as they were then. It ends where one of them changes.
    pub branches: FxHashMap<ForceId, Branches>,
}

/// One instant, for a formula to be reckoned at with its rate of change.
pub struct Moment<'a, P> {
    /// In s.
    pub time: f64,
    pub it: Option<BodyId>,
    pub script: &'a Script,
    pub values: &'a FxHashMap<Variable, f64>,
    pub bodies: &'a IdList<Body>,
    /// The path of the body at a place, from this instant on.
    pub path: P,
}

impl<P: Fn(usize) -> Path> Moment<'_, P> {
    /// The value and its rate. It is NaN for what is gone.
    #[inline]
    pub fn read(&self, variable: &Variable) -> [f64; 2] {
        let read = match *variable {
            Variable::Time => Some([self.time, 1.0]),
            Variable::State(subject, state) => {
                let place = subject.id(self.it).and_then(|id| self.bodies.place(id.0));
                place.map(|place| state.on(&(self.path)(place), self.bodies.items()[place].mass()))
            }
            Variable::Value(target, _) if let Who::Parameter(name) = &target.who => {
                self.script.parameter(name).map(|value| [value, 0.0])
            }
            other => self.values.get(&other.about(self.it)).map(|&value| [value, 0.0]),
        };
        read.unwrap_or([f64::NAN, 0.0])
    }

    /// The value, and its derivatives by the x, y and angle of the body that a potential acts on.
    #[inline]
    pub fn by_pose(&self, variable: &Variable) -> Dual<3> {
        let slope = |part: State| f64::from(matches!(*variable, Variable::State(_, state) if state == part));
        Dual { value: self.read(variable)[0], slopes: [State::X, State::Y, State::Theta].map(slope) }
    }

    /// A formula's value, how its switches are decided, and in how many s the first of them may change.
    pub fn watch(&self, formula: &Typed, switched: impl FnMut(u16, bool)) -> (f64, f64) {
        let mut watch = Watch { moment: self, switched, wait: f64::INFINITY };
        (formula.reckon(&mut watch).value(), watch.wait)
    }
}

struct Watch<'a, M, S> {
    moment: &'a M,
    switched: S,
    wait: f64,
}

impl<P: Fn(usize) -> Path, S: FnMut(u16, bool)> Context<Variable> for Watch<'_, Moment<'_, P>, S> {
    type Number = Dual<1>;

    fn variable(&mut self, variable: &Variable) -> Dual<1> {
        let [value, rate] = self.moment.read(variable);
        Dual { value, slopes: [rate] }
    }

    fn blur(&self, difference: Dual<1>) -> f64 {
        let blur = INSTANT * self.moment.time.abs().max(1.0) * difference.slopes[0].abs();
        if blur.is_finite() { blur } else { 0.0 }
    }

    fn switch(&mut self, number: u16, margin: Dual<1>, holds: bool) -> bool {
        if margin.slopes[0] != 0.0 && (margin.slopes[0] < 0.0) == holds {
            self.wait = self.wait.min((margin.value / margin.slopes[0]).abs());
        }
        (self.switched)(number, holds);
        holds
    }
}
