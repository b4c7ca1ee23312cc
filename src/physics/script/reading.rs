//! Reads the variables of formulas off a world.

use rustc_hash::FxHashMap;

use super::def::{Moment, Script};
use super::names::{ParameterName, Subject, Typed, Variable};
use super::trigger::{Action, Note, Trigger};
use crate::geometry::Path;
use crate::limits::{self, ValueError};
use crate::physics::body::BodyId;
use crate::physics::engine;
use crate::physics::reports::quantities::OnRelease;
use crate::physics::world::World;

impl World {
    /// Its parameters, typed forces, driven motions and triggers.
    pub(crate) fn script(&self) -> &Script {
        &self.model.script
    }

    /// Driven bodies go where the new one puts them.
    pub(crate) fn set_script(&mut self, script: Script) {
        self.disturb();
        self.model.script = script;
        self.follow_drives();
    }

    /// The number of that name in the scene's section `parameters`.
    pub fn parameter(&self, name: &str) -> Option<f64> {
        self.script().parameter(name)
    }

    /// Adds or changes one, or with `None` takes it away.
    pub(crate) fn set_parameter(
        &mut self,
        name: ParameterName,
        value: Option<f64>,
    ) -> Result<(), ValueError> {
        let mut script = self.script().clone();
        script.set_parameter(name, value.map(|value| limits::finite("parameters", value)).transpose()?);
        self.set_script(script);
        Ok(())
    }

    pub(in crate::physics) fn follow_drives(&mut self) {
        let time = self.time();
        engine::follow_drives(&mut self.model, time);
    }

    /// What triggers wrote down in the last step, in time order.
    pub fn notes(&self) -> &[Note] {
        &self.happenings.notes
    }

    /// When a trigger acted in the last step, in s, and its place.
    pub(crate) fn firings(&self) -> &[(f64, usize)] {
        &self.happenings.firings
    }

    /// Whether a trigger ended the last step with `Stop`. The next one goes on from that instant.
    pub fn has_stopped(&self) -> bool {
        self.happenings.has_stopped
    }

    /// The text of a formula that had no value in the last step.
    pub fn undefined_formula(&self) -> Option<&str> {
        self.happenings.undefined.as_deref()
    }

    /// Its triggers as a run has them, with the bodies that they copy as they are now.
    pub(crate) fn armed_triggers(&self) -> Vec<Trigger> {
        let arm = |action: &Action| match *action {
            Action::Copy(Subject::Body(id)) => Some(Action::Add(Box::new(self.body(id)?.clone()))),
            _ => Some(action.clone()),
        };
        self.script()
            .triggers
            .iter()
            .map(|trigger| Trigger { then: trigger.then.iter().filter_map(arm).collect(), ..trigger.clone() })
            .collect()
    }

    /// NaN for what is gone.
    pub(crate) fn reckon(&self, formula: &Typed, it: Option<BodyId>) -> f64 {
        let values = self.values_for(formula.variables().iter().map(|variable| variable.about(it)));
        let moment = self.moment(it, &values, self.time(), |place| self.bodies()[place].path());
        moment.watch(formula, |_, _| {}).0
    }

    /// Those of these variables that take the whole world to read.
    pub(super) fn values_for(&self, variables: impl Iterator<Item = Variable>) -> FxHashMap<Variable, f64> {
        let (mut values, observed) = (FxHashMap::default(), OnRelease::of(self));
        for variable in variables.filter(Variable::needs_world) {
            values.entry(variable).or_insert_with(|| {
                let value = match variable {
                    Variable::Value(target, _) => target.get(self),
                    Variable::Quantity(None, quantity) => Some(quantity.of_world(&observed)),
                    Variable::Quantity(Some(Subject::Body(id)), quantity) => {
                        self.body_place(id).map(|place| quantity.of_body(place, &observed))
                    }
                    _ => None,
                };
                value.unwrap_or(f64::NAN)
            });
        }
        values
    }

    pub(super) fn moment<'a, P: Fn(usize) -> Path>(
        &'a self,
        it: Option<BodyId>,
        values: &'a FxHashMap<Variable, f64>,
        time: f64,
        path: P,
    ) -> Moment<'a, P> {
        Moment { time, it, script: self.script(), values, bodies: &self.model.bodies, path }
    }
}
