//! Forces and motions that are typed as formulas.
//!
//! A typed force is integrated as any other that changes along the path. The pace that it asks for comes from how
//! stiff it is, by differences, and from how fast the arguments of its curved functions change.

use std::sync::Arc;

use glam::DVec2;

use super::applied::{self, Span};
use crate::formula::{Bend, Context, Dual, Number};
use crate::geometry::Path;
use crate::limits::{MAX_MAGNITUDE, held_within};
use crate::physics::engine::error_control::{ORBIT, Pace, SWING, TURN};
use crate::physics::engine::forces::wrench::Wrench;
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::model::Model;
use crate::physics::script::{Drive, Law, Moment, State, Typed, Variable};
use crate::physics::{Body, BodyId, Force, ForceId};

/// Stiffness is measured over this share of a body's reach, and of a turn.
const NUDGE: f64 = 1e-6;
const POSE: [State; 3] = [State::X, State::Y, State::Theta];

/// The text of a formula that had no finite value.
pub type Undefined = Option<Arc<str>>;

fn defined(value: f64, formula: &Typed, undefined: &mut Undefined) -> f64 {
    if value.is_finite() {
        return value;
    }
    undefined.get_or_insert_with(|| formula.text().into());
    0.0
}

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

/// Reckons with the switches that are held, and notes how fast the curved functions' arguments change.
struct Held<'a, F> {
    variable: F,
    branches: &'a [Option<bool>],
    /// Of waves and growth, and of poles, in 1/s.
    rates: [f64; 2],
}

trait Rated: Number {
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
        if argument.rate() > 0.0 {
            let (rate, is_pole) = (&mut self.rates[usize::from(bend == Bend::Pole)], bend == Bend::Pole);
            *rate = rate.max(argument.rate() / if is_pole { argument.value().abs() } else { 1.0 });
        }
    }
}

fn moment<P: Fn(usize) -> Path>(model: &Model, it: Option<BodyId>, time: f64, path: P) -> Moment<'_, P> {
    Moment {
        time,
        it,
        script: &model.script,
        values: &model.surroundings.values,
        bodies: &model.bodies,
        path,
    }
}

fn along_path<'a>(moment: &'a Moment<'_, impl Fn(usize) -> Path>) -> impl Fn(&Variable) -> Dual<1> + 'a {
    |variable| {
        let [value, rate] = moment.read(variable);
        Dual { value, slopes: [rate] }
    }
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

    /// With its body at the start of the path `own`, and the clock at `time` s.
    fn moment<'a>(
        &self,
        model: &'a Model,
        time: f64,
        own: &'a Path,
    ) -> Moment<'a, impl Fn(usize) -> Path + use<'a>> {
        let (place, it) = (self.place, model.forces.items()[self.number].on.body);
        moment(
            model,
            it,
            time,
            move |other| if other == place { *own } else { model.bodies.items()[other].path() },
        )
    }

    /// Of the formula at that place among the law's.
    fn held<'a, F>(&self, model: &'a Model, formula: usize, variable: F) -> Held<'a, F> {
        let branches =
            model.surroundings.branches.get(&self.id).map_or(&[][..], |branches| &branches[formula]);
        Held { variable, branches, rates: [0.0; 2] }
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
        let (force, moment, mut wrench) =
            (&model.forces.items()[self.number], self.moment(model, time, own), TypedWrench::default());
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
            wrench.applied =
                applied::wrench(&Force { force: DVec2::new(fx, fy), torque, ..*force }, factor, own.angle);
        }
        if let Some(potential) = &self.law.potential {
            let by_pose = |variable: &Variable| Dual {
                value: moment.read(variable)[0],
                slopes: POSE
                    .map(|part| f64::from(matches!(*variable, Variable::State(_, state) if state == part))),
            };
            let energy = potential.reckon(&mut self.held(model, 3, by_pose));
            let is_defined = defined(energy.value, potential, undefined) == energy.value;
            let [x, y, torque] = energy
                .slopes
                .map(|slope| if is_defined { -defined(slope, potential, undefined) } else { 0.0 });
            wrench.by_potential = Wrench { force: DVec2::new(x, y), torque };
        }
        wrench
    }

    /// In J.
    pub fn potential(&self, model: &Model) -> f64 {
        let own = model.bodies.items()[self.place].path();
        let energy = self
            .law
            .potential
            .as_ref()
            .map(|potential| potential.value(|variable| self.moment(model, 0.0, &own).read(variable)[0]));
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
        let (moment, mut rates, mut growth) = (self.moment(model, span.start, &path), [0.0_f64; 2], 0.0);
        for (part, formula) in self.law.formulas().into_iter().enumerate() {
            let Some(formula) = formula.filter(|formula| formula.bends()) else { continue };
            let mut held = self.held(model, part, along_path(&moment));
            growth += formula.reckon(&mut held).rate()
                / if part < 2 { body.mass() } else { body.inertia() / reach };
            rates = [0, 1].map(|kind| rates[kind].max(held.rates[kind]));
        }
        let (swing, speed) =
            (stiffness[0].sqrt() + stiffness[1], own.velocity.length() + reach * own.spin.abs());
        let amplitude =
            size(now) + speed * swing + growth / rates[0].max(rates[1]).max(span.duration.recip());
        // Near a pole it is as in an orbit.
        let (swing, phase) = if rates[1] > 0.0 { (swing.max(rates[1]), ORBIT) } else { (swing, TURN) };
        Pace::if_it_shows(swing, phase, amplitude, reach)
            .max(Pace::if_it_shows(rates[0], SWING, amplitude, reach))
            .max(Pace::of(stiffness[0].sqrt() + stiffness[1], 1.0))
    }
}

/// The bodies that formulas move, by their places, in order.
pub fn driven(model: &Model) -> impl Iterator<Item = (usize, &Drive)> {
    let placed =
        model.script.drives.iter().filter_map(|(id, drive)| Some((model.bodies.place(id.0)?, drive)));
    placed.filter(|&(place, _)| model.bodies.items()[place].mass().is_infinite())
}

/// Each of x, y and the angle that is driven, with its rate at `time` s, and the pace that they ask for.
fn drive_at(
    drive: &Drive,
    model: &Model,
    time: f64,
    undefined: &mut Undefined,
) -> ([Option<[f64; 2]>; 3], Pace) {
    let (moment, mut pace) = (moment(model, None, time, |_| Path::default()), Pace::default());
    let parts = drive.0.each_ref().map(|formula| {
        let (formula, mut held) =
            (formula.as_ref()?, Held { variable: along_path(&moment), branches: &[], rates: [0.0; 2] });
        let Dual { value, slopes: [rate] } = formula.reckon(&mut held);
        pace = pace.max(Pace::of(held.rates[0].max(held.rates[1]), SWING));
        Some(
            [value, rate]
                .map(|number| defined(number, formula, undefined).clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE) + 0.0),
        )
    });
    (parts, pace)
}

/// Puts the driven bodies where they are at `time` s, and returns the pace that they ask for.
pub fn follow_drives(model: &mut Model, time: f64) -> Pace {
    let found: Vec<_> =
        driven(model).map(|(place, drive)| (place, drive_at(drive, model, time, &mut None))).collect();
    for &(place, ([x, y, angle], _)) in &found {
        let Body { position, velocity, angle: own_angle, spin, .. } = &mut model.bodies.items_mut()[place];
        [position.x, velocity.x] = x.unwrap_or([position.x, velocity.x]);
        [position.y, velocity.y] = y.unwrap_or([position.y, velocity.y]);
        [*own_angle, *spin] = angle.unwrap_or([*own_angle, *spin]);
    }
    found.into_iter().fold(Pace::default(), |all, (_, (_, pace))| all.max(pace))
}

/// What takes a driven body to where it is at the end of `span`, along a parabola.
pub fn drive_acceleration(
    drive: &Drive,
    body: &Body,
    model: &Model,
    span: Span,
    undefined: &mut Undefined,
) -> Acceleration {
    let (ends, coasted) =
        (drive_at(drive, model, span.start + span.duration, undefined).0, body.path().at(span.duration));
    let toward = |part: usize, coasted: f64| {
        ends[part].map_or(0.0, |[end, _]| 2.0 * (end - coasted) / (span.duration * span.duration))
    };
    Acceleration {
        velocity: held_within(DVec2::new(toward(0, coasted.position.x), toward(1, coasted.position.y))),
        spin: toward(2, coasted.angle).clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE),
    }
}
