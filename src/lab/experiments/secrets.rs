//! What the student's view must leave out, so that no hidden value can be read off the screen.
//!
//! A quantity is concealed if a hidden value enters its formula. What a student measures and then works
//! out, such as a mass from the speeds after a collision, is the point of the lesson, and stays.

use crate::physics::script::{State, Subject, Typed, Variable};
use crate::physics::{BodyId, ForceId, World};
use crate::scene::naming::{Gauge, Slot, Target, Who};
use crate::scene::view::{
    ColorBy, Experiment, Frame, MAX_MEASURES, Named, Overlay, Panel, Plot, Probe, Quantity, View,
};

/// The hidden values.
#[derive(Clone, Copy, Debug)]
pub struct Secrets<'a>(pub &'a [Named<Target>]);

/// Values of one owner that follow from each other, so that hiding one hides them all.
#[derive(Clone, Copy, PartialEq)]
enum Kin {
    Amount,
    Position,
    Velocity,
    Gravity,
    Other,
}

fn kin(target: Target) -> Kin {
    match (target.who, target.field().as_str()) {
        (Who::Body(_), "mass" | "density" | "inertia") => Kin::Amount,
        (Who::Body(_), "x" | "y" | "theta") => Kin::Position,
        (Who::Body(_), "vx" | "vy" | "speed" | "heading" | "omega") => Kin::Velocity,
        (_, "gravity.x" | "gravity.y") => Kin::Gravity,
        _ => Kin::Other,
    }
}

impl Secrets<'_> {
    pub fn any(self) -> bool {
        !self.0.is_empty()
    }

    fn has(self, holds: impl Fn(Who, Kin) -> bool) -> bool {
        self.0.iter().filter_map(Named::get).any(|&hidden| holds(hidden.who, kin(hidden)))
    }

    /// Whether a value of that owner is hidden whose name begins with `field`.
    pub fn hides(self, who: Who, field: &str) -> bool {
        self.0
            .iter()
            .filter_map(Named::get)
            .any(|hidden| hidden.who == who && hidden.field().starts_with(field))
    }

    fn has_kin(self, wanted: Kin) -> bool {
        self.has(|_, kin| kin == wanted)
    }

    pub fn conceal_target(self, target: Target) -> bool {
        self.0.iter().filter_map(Named::get).any(|&hidden| {
            let are_kin =
                hidden.field() == target.field() || kin(hidden) == kin(target) && kin(target) != Kin::Other;
            // A body may inherit its value from the world.
            let inherits = hidden.who == Who::World && matches!(target.who, Who::Body(_));
            let is_inherited = target.who == Who::World && matches!(hidden.who, Who::Body(_));
            are_kin && (hidden.who == target.who || inherits || is_inherited)
        })
    }

    pub fn conceal_probe(self, probe: &Probe) -> bool {
        use Quantity::*;
        if let Some(formula) = probe.formula() {
            return self.conceal_formula(formula, None);
        }
        let Some(body) = probe.body.as_ref().and_then(|body| body.id()).map(Who::Body) else {
            return self.any() && !matches!(probe.quantity, Time | Impacts);
        };
        let own = |wanted: Kin| self.has(|who, kin| who == body && kin == wanted);
        match probe.quantity {
            X | Y | Theta => own(Kin::Position),
            Vx | Vy | Speed | Omega => own(Kin::Velocity),
            Ax | Ay => self.has_kin(Kin::Gravity),
            Px | Py | AngularMomentum | Kinetic | Moving | Turning => self.has(|who, _| who == body),
            Potential | Gravitational | Energy => {
                self.has(|who, _| who == body || matches!(who, Who::World | Who::Parameter(_)))
            }
            // So that a quantity that is added later is safe until someone has thought about it.
            _ => self.any(),
        }
    }

    /// `it` is the body whose `x` a bare `x` is.
    pub fn conceal_formula(self, formula: &Typed, it: Option<BodyId>) -> bool {
        formula.variables().iter().any(|variable| match variable.about(it) {
            Variable::Time | Variable::Gone => false,
            Variable::Value(target, _) => self.conceal_target(target),
            Variable::Quantity(None, quantity) => self.conceal_probe(&Probe::of_world(quantity)),
            Variable::Quantity(Some(Subject::Body(id)), quantity) => {
                self.conceal_probe(&Probe::of_body(id, quantity))
            }
            Variable::State(Subject::Body(id), state) => {
                let wanted = match state {
                    State::X | State::Y | State::Theta => Kin::Position,
                    State::Vx | State::Vy | State::Speed | State::Omega => Kin::Velocity,
                    State::Mass => Kin::Amount,
                };
                self.has(|who, kin| who == Who::Body(id) && kin == wanted)
            }
            Variable::State(Subject::It, _) | Variable::Quantity(Some(Subject::It), _) => self.any(),
        })
    }

    /// Whether the size of what is typed for that force must not be drawn.
    pub fn conceal_law(self, id: ForceId, world: &World) -> bool {
        let it = world.force(id).and_then(|force| force.on.body);
        let mut formulas = world.script().laws.get(&id).into_iter().flat_map(|law| law.formulas()).flatten();
        self.hides(Who::Force(id), "") || formulas.any(|formula| self.conceal_formula(formula, it))
    }

    pub fn conceal_slot(self, slot: &Slot) -> bool {
        match slot {
            Slot::Quantity(probe) => self.conceal_probe(probe),
            Slot::Value(target) => self.conceal_target(*target),
        }
    }

    /// Whether an instrument shows hidden values whatever it is set to.
    pub fn conceal_panel(self, panel: Panel) -> bool {
        match panel {
            Panel::Timeline | Panel::Plots | Panel::Trials | Panel::Sweep => false,
            Panel::Impacts | Panel::Notes => self.has_kin(Kin::Velocity),
            _ => self.any(),
        }
    }

    fn conceal_overlay(self, overlay: Overlay) -> bool {
        match overlay {
            Overlay::Trails | Overlay::BoundingBoxes | Overlay::Paths | Overlay::Names | Overlay::Strobe => {
                false
            }
            Overlay::Velocity => self.has_kin(Kin::Velocity),
            Overlay::Acceleration => self.has_kin(Kin::Gravity),
            _ => self.any(),
        }
    }

    fn conceal_named(self, target: &Named<Target>) -> bool {
        target.get().is_none_or(|&target| self.conceal_target(target))
    }

    fn conceal_measure(self, measure: &Named<Gauge>) -> bool {
        measure.get().is_none_or(|gauge| self.conceal_probe(&gauge.probe))
    }

    /// The view that the student gets.
    pub fn censor(self, view: &View) -> View {
        let mut view = view.clone();
        view.student.panels.retain(|&panel| !self.conceal_panel(panel));
        let offered = &view.student.panels;
        view.panel = view.panel.filter(|panel| offered.contains(panel)).or(offered.last().copied());
        view.overlays.retain(|&overlay| !self.conceal_overlay(overlay));
        if self.any() && view.color_by == ColorBy::Energy || self.has_kin(Kin::Velocity) {
            view.color_by = ColorBy::Own;
        }
        if self.has_kin(Kin::Amount) && view.frame == Frame::CentreOfMass {
            view.frame = Frame::World;
        }
        view.plots.retain_mut(|Plot { x, y }| {
            y.retain(|probe| !self.conceal_probe(probe));
            !y.is_empty() && !self.conceal_probe(x)
        });
        view.sliders.retain(|slider| !self.conceal_named(&slider.target));
        view.experiment.vary.retain(|vary| !self.conceal_named(&vary.target));
        view.experiment.measures.retain(|measure| !self.conceal_measure(measure));
        view.questions
            .retain(|question| question.prediction().is_none_or(|it| !self.conceal_measure(&it.measure)));
        view.data.series.retain(|series| !self.conceal_measure(&series.of));
        view
    }

    /// Gives an experiment that a student has changed back what was kept from them.
    pub fn restore(self, changed: &mut Experiment, whole: &Experiment) {
        changed
            .measures
            .extend(whole.measures.iter().filter(|measure| self.conceal_measure(measure)).cloned());
        changed.measures.truncate(MAX_MEASURES);
        if whole.vary.iter().filter(|vary| !self.conceal_named(&vary.target)).eq(&changed.vary) {
            changed.vary.clone_from(&whole.vary);
        }
    }
}
