//! Forces that are typed as formulas.
//!
//! A typed force is integrated as any other that changes along the path. The pace that it asks for comes from how
//! stiff it is, by differences, and from how fast the arguments of its curved functions change.

use std::sync::Arc;

use glam::DVec2;

use super::applied::{self, Span};
use super::reckoning::{Held, Rates, Undefined, along_path, defined, moment};
use crate::geometry::Path;
use crate::physics::engine::error_control::{ORBIT, Pace, SWING, TURN};
use crate::physics::engine::forces::wrench::Wrench;
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::model::Model;
use crate::physics::script::{Law, Moment, State, Typed, Variable};
use crate::physics::{Force, ForceId};

/// Stiffness is measured over this share of a body's reach, and of a turn.
const NUDGE: f64 = 1e-6;
/// The most points of the way ahead that the pace of one slice looks at.
const MOST_PROBES: usize = 48;

/// An applied force that has formulas.
#[derive(Clone, Debug)]
pub struct TypedForce {
    id: ForceId,
    /// Among the forces.
    pub number: usize,
    /// Of its body.
    pub place: usize,
    law: Arc<Law>,
    /// Which of its body's x, y, angle, vx, vy and spin it reads.
    reads: [bool; 6],
    /// It may change while its body rests.
    pub is_changing: bool,
}

/// What a typed force does at one instant.
#[derive(Clone, Copy, Debug, Default)]
pub struct TypedWrench {
    pub applied: Wrench,
    pub by_potential: Wrench,
}

impl TypedForce {
    pub fn all(model: &Model) -> Vec<Self> {
        let typed = model.script.laws.iter().filter_map(|(&id, law)| {
            let number = model.forces.place(id.0)?;
            let it = model.forces.items()[number].on.body;
            let own = |variable: &Variable| match *variable {
                Variable::State(subject, state) if subject.id(it) == it => Some(state),
                _ => None,
            };
            let reads =
                |wanted: &[State]| law.variables().filter_map(own).any(|state| wanted.contains(&state));
            let reads = [
                &[State::X][..],
                &[State::Y],
                &[State::Theta],
                &[State::Vx, State::Speed],
                &[State::Vy, State::Speed],
                &[State::Omega],
            ]
            .map(reads);
            let is_changing = law.variables().any(|variable| {
                own(variable).is_none()
                    && (variable.needs_world() || !matches!(variable, Variable::Value(..)))
            });
            Some(Self { id, number, place: model.bodies.place(it?.0)?, law: law.clone(), reads, is_changing })
        });
        let mut typed: Vec<Self> = typed.collect();
        typed.sort_by_key(|force| force.number);
        typed
    }

    /// With its body at the start of the path `own`, the others `ahead` s further on, and the clock at `time` s.
    fn moment<'a>(
        &self,
        model: &'a Model,
        time: f64,
        own: &'a Path,
        ahead: f64,
    ) -> Moment<'a, impl Fn(usize) -> Path + use<'a>> {
        let (place, it) = (self.place, model.forces.items()[self.number].on.body);
        moment(model, it, time, move |other| {
            if other == place { *own } else { model.bodies.items()[other].path().at(ahead) }
        })
    }

    /// Of the formula at that place among the law's.
    fn held<'a, F>(&self, model: &'a Model, formula: usize, variable: F) -> Held<'a, F> {
        let branches =
            model.surroundings.branches.get(&self.id).map_or(&[][..], |branches| &branches[formula]);
        Held { variable, branches, rates: Rates::default() }
    }

    /// The force's timing is that of `span`.
    pub fn wrench(
        &self,
        model: &Model,
        span: Span,
        time: f64,
        own: &Path,
        undefined: &mut Undefined,
    ) -> TypedWrench {
        self.wrench_at(model, span, &self.moment(model, time, own, 0.0), undefined)
    }

    #[inline]
    fn wrench_at(
        &self,
        model: &Model,
        span: Span,
        moment: &Moment<'_, impl Fn(usize) -> Path>,
        undefined: &mut Undefined,
    ) -> TypedWrench {
        let (force, mut wrench) = (&model.forces.items()[self.number], TypedWrench::default());
        let factor = applied::mean_factor(force, span, model.keys);
        let [fx, fy, torque] =
            [0, 1, 2].map(|part| match self.law.wrench[part].as_ref().filter(|_| factor != 0.0) {
                Some(formula) => defined(
                    formula
                        .reckon(&mut self.held(model, part, |variable: &Variable| moment.read(variable)[0])),
                    formula,
                    undefined,
                ),
                None => 0.0,
            });
        if [fx, fy, torque] != [0.0; 3] {
            wrench.applied = applied::wrench(
                &Force { force: DVec2::new(fx, fy), torque, ..*force },
                factor,
                (moment.path)(self.place).angle,
            );
        }
        if let Some(potential) = &self.law.potential {
            let energy =
                potential.reckon(&mut self.held(model, 3, |variable: &Variable| moment.by_pose(variable)));
            let is_defined = defined(energy.value, potential, undefined) == energy.value;
            let [x, y, torque] = energy
                .slopes
                .map(|slope| if is_defined { -defined(slope, potential, undefined) } else { 0.0 });
            if force.always_acts() {
                wrench.by_potential = Wrench { force: DVec2::new(x, y), torque };
            } else {
                // What comes and goes holds no energy: it does work.
                wrench.applied =
                    wrench.applied + Wrench { force: factor * DVec2::new(x, y), torque: factor * torque };
            }
        }
        wrench
    }

    /// In J.
    pub fn potential(&self, model: &Model) -> f64 {
        let own = model.bodies.items()[self.place].path();
        let energy =
            self.law.potential.as_ref().filter(|_| model.forces.items()[self.number].always_acts()).map(
                |potential| potential.value(|variable| self.moment(model, 0.0, &own, 0.0).read(variable)[0]),
            );
        energy.filter(|energy| energy.is_finite()).unwrap_or(0.0)
    }

    /// From the start of `span`, when it does `now`.
    pub fn pace(&self, model: &Model, span: Span, now: TypedWrench) -> Pace {
        let body = &model.bodies.items()[self.place];
        let (reach, of) =
            (body.reach(), |wrench: TypedWrench| (wrench.applied + wrench.by_potential).acceleration(body));
        let size = |acceleration: Acceleration| {
            acceleration.velocity.abs().element_sum() + reach * acceleration.spin.abs()
        };
        let (now, own) = (of(now), body.path());
        // In 1/s² and 1/s.
        let mut stiffness = [0.0_f64; 2];
        for part in (0..6).filter(|&part| self.reads[part]) {
            let (mut moved, per_second) = (own, if part < 3 { 1.0 } else { span.duration.recip() });
            let Path { position, angle, velocity, spin, .. } = &mut moved;
            let number = [&mut position.x, &mut position.y, angle, &mut velocity.x, &mut velocity.y, spin]
                .into_iter()
                .nth(part);
            let unit = if part % 3 == 2 { reach } else { 1.0 };
            let Some(number) = number else { continue };
            let nudge = NUDGE * (per_second * reach / unit + NUDGE * number.abs());
            *number += nudge;
            let change = size(of(self.wrench(model, span, span.start, &moved, &mut None)) - now);
            stiffness[part / 3] = stiffness[part / 3].max(change / (nudge * unit));
        }
        let path = Path { acceleration: now.velocity, angular_acceleration: now.spin, ..own };
        let (swing, speed) =
            (stiffness[0].sqrt() + stiffness[1], own.velocity.length() + reach * own.spin.abs());
        let pace_of = |(rates, amplitude): (Rates, f64)| {
            // Near a pole it is as in an orbit.
            let (fastest, phase) =
                if rates.poles > 0.0 { (swing.max(rates.poles), ORBIT) } else { (swing, TURN) };
            Pace::if_it_shows(fastest, phase, amplitude + speed * swing, reach)
                .max(Pace::if_it_shows(rates.waves, SWING, amplitude + speed * swing, reach))
                .max(Pace::of(swing, 1.0))
                // A ripple that hardly shows would, if it were sampled too seldom, pass for a steady force.
                .max(Pace::of(if amplitude > 0.0 { rates.onset } else { 0.0 }, 2.0 * SWING))
        };
        if !self.law.formulas().into_iter().flatten().any(|formula| formula.bends()) {
            return pace_of((Rates::default(), size(now)));
        }
        let probe = |ahead: f64| {
            let own = path.at(ahead);
            let moment = self.moment(model, span.start + ahead, &own, ahead);
            let there = if ahead > 0.0 { of(self.wrench_at(model, span, &moment, &mut None)) } else { now };
            (self.rates(model, &moment), size(there))
        };
        let first = probe(0.0);
        let is_gentle = first.0.onset * span.duration < SWING
            && !self.law.formulas().into_iter().flatten().any(Typed::spikes);
        if is_gentle { pace_of(first) } else { pace_ahead(span.duration, first, probe, pace_of) }
    }

    fn rates(&self, model: &Model, moment: &Moment<'_, impl Fn(usize) -> Path>) -> Rates {
        let of_part = |(part, formula): (usize, Option<&Typed>)| {
            let mut held = self.held(model, part, along_path(moment));
            formula.filter(|formula| formula.bends())?.reckon(&mut held);
            Some(held.rates)
        };
        self.law.formulas().into_iter().enumerate().filter_map(of_part).fold(Rates::default(), Rates::max)
    }
}

/// The pace for the next `duration` s. A force may be nothing now and large in a moment, as at a narrow barrier, so a
/// slice goes only as far as `probe` has looked. That gives the rates and the acceleration, in m/s², some s
/// ahead, and `first` has them now.
fn pace_ahead(
    duration: f64,
    first: (Rates, f64),
    probe: impl Fn(f64) -> (Rates, f64),
    pace_of: impl Fn((Rates, f64)) -> Pace,
) -> Pace {
    let (mut seen, mut clear, mut horizon) = (first, 0.0, duration);
    let mut onset = seen.0.onset;
    for _ in 0..MOST_PROBES {
        horizon = horizon.min(pace_of(seen).longest());
        if clear >= horizon {
            break;
        }
        let next = horizon.min(clear + 0.5 / onset);
        let (rates, acceleration) = probe(next);
        let joined = (seen.0.max(rates), seen.1.max(acceleration));
        match pace_of(joined).longest() {
            longest if longest >= 0.5 * next => (seen, clear, onset) = (joined, next, rates.onset),
            longest => horizon = longest.max(0.25 * next),
        }
    }
    let reached = if clear > 0.0 { clear } else { horizon };
    pace_of(seen).max(Pace::of(if reached < duration { reached.recip() } else { 0.0 }, 1.0))
}
