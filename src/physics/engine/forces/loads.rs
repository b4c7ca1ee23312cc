//! What acts on the bodies beyond their weight and damping. A scene that has none of it pays nothing.

use glam::DVec2;

use super::close_pairs::{ClosePair, ClosePairs};
use super::fields::{FieldForces, Fields};
use super::laws::applied::{self, Span};
use super::laws::reckoning::Undefined;
use super::laws::typed::{TypedForce, TypedWrench};
use super::laws::{driven, grab};
use super::load::AppliedLoad;
use super::paces;
use super::sample::Sample;
use super::survey::Survey;
use super::wrench::Wrench;
use crate::physics::engine::error_control::{LEAST_CUTS, Pace};
use crate::physics::engine::slots::place_of;
use crate::physics::model::Model;
use crate::physics::reports::types::Grab;
use crate::physics::{Body, Motion, Notices};

/// The loads of this step, in the order of their bodies.
#[derive(Debug, Default)]
pub struct AppliedLoads {
    loads: Vec<AppliedLoad>,
    /// By load, if any is lasting.
    starts: Vec<Sample>,
    ends: Vec<Sample>,
    /// By typed force, at the start and at the end of the slice.
    typed: [Vec<TypedWrench>; 2],
    pub undefined: Undefined,
    survey: Option<Survey>,
    pub fields: Fields,
    pub close_pairs: ClosePairs,
    /// That of the present slice.
    pub span: Span,
    has_user: bool,
    is_pushed: bool,
}

impl AppliedLoads {
    pub fn all(&self) -> &[AppliedLoad] {
        &self.loads
    }

    #[inline]
    pub fn on(&self, place: usize) -> Option<&AppliedLoad> {
        if self.loads.is_empty() { None } else { self.index_of(place).map(|index| &self.loads[index]) }
    }

    pub fn index_of(&self, place: usize) -> Option<usize> {
        match self.loads.get(place) {
            Some(load) if load.place == place => Some(place),
            _ => self.loads.binary_search_by_key(&place, |load| load.place).ok(),
        }
    }

    /// Whether the pointer or a program acts in this step.
    pub fn has_user(&self) -> bool {
        self.has_user
    }

    /// Whether a program does, which lasts for all stretches of the step.
    pub fn is_pushed(&self) -> bool {
        self.is_pushed
    }

    #[inline]
    pub fn has_drives(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| survey.has_drives)
    }

    /// Each typed force, with what it did at the start and at the end of the slice.
    pub fn typed(&self) -> impl Iterator<Item = (&TypedForce, [TypedWrench; 2])> {
        let samples = self.typed[0].iter().zip(&self.typed[1]).map(|(&first, &last)| [first, last]);
        self.survey.iter().flat_map(|survey| &survey.typed).zip(samples)
    }

    /// Whether any load comes from the world itself.
    #[inline]
    pub fn are_lasting(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| !survey.places.is_empty())
    }

    /// Whether any pair may have a static coefficient of its own.
    #[inline]
    pub fn has_static_friction(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| survey.has_static_friction)
    }

    /// Whether any contact may resist rolling, or be a conveyor's.
    #[inline]
    pub fn has_working_surfaces(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| survey.has_working_surfaces)
    }

    /// The places of the tracks that have overpasses.
    pub fn crossing_tracks(&self) -> &[usize] {
        self.survey.as_ref().map_or(&[], |survey| &survey.crossing_tracks)
    }

    /// Whether they stay as they are for as long as nothing moves.
    pub fn are_steady(&self) -> bool {
        !self.has_user && self.survey.as_ref().is_none_or(|survey| !survey.has_timed_forces)
    }

    /// Looks at the `rest` of the step. Returns the pace that the laws ask for, and for how many s it holds: until a
    /// force starts or ends. `held` lists the places of the bodies that rest on something.
    pub fn look_ahead(
        &mut self,
        model: &Model,
        rest: Span,
        held: impl Iterator<Item = usize>,
    ) -> (Pace, f64) {
        let (mut pace, mut until) =
            (self.survey.as_ref().map_or_else(Pace::default, |survey| survey.springs), rest.duration);
        if self.survey.as_ref().is_some_and(|survey| survey.has_windings) {
            pace = pace.max(paces::of_windings(model));
        }
        for &place in self.crossing_tracks() {
            pace = pace.max(paces::of_overpasses(model, place, rest.duration));
        }
        if !self.are_lasting() {
            return (pace, until);
        }
        self.span = rest;
        self.starts = self.sampled(model, 0);
        self.mark_held(model, held);
        let (bodies, settings) = (model.bodies.items(), &model.settings);
        for (load, start) in self.loads.iter().zip(&self.starts) {
            pace =
                pace.max(paces::of_body(&bodies[load.place], start, load.is_held, rest.duration, settings));
        }
        for (force, &now) in self.survey.iter().flat_map(|survey| &survey.typed).zip(&self.typed[0]) {
            pace = pace.max(force.pace(model, rest, now));
        }
        // Over a sliver of a slice, rounding would make huge forces.
        let sliver = settings.step_duration() / f64::from(LEAST_CUTS);
        for (place, force) in applied::with_places(model) {
            pace = pace.max(paces::of_force(force, &bodies[place], rest, model.keys));
            let switches = applied::acts_within(force, rest, model.keys).into_iter().flatten();
            until =
                switches.filter(|&time| sliver < time && time < rest.duration - sliver).fold(until, f64::min);
        }
        (pace, until)
    }

    /// The bodies' mean gravity over their mean size, in 1/s².
    pub fn falling(&self) -> f64 {
        self.survey.as_ref().map_or(0.0, |survey| survey.falling)
    }

    /// Gathers the loads of a step that has `duration` s left, and sends grabbed bodies of infinite mass toward the
    /// pointer. Only an edit can have brought new ones, so without one the bodies are not looked through.
    pub fn begin_stretch(&mut self, model: &mut Model, grabs: &[Grab], was_edited: bool, duration: f64) {
        let bodies = model.bodies.items();
        let load = |place: usize, grab: Option<Grab>| AppliedLoad {
            place,
            grab,
            own_velocity: bodies[place].velocity,
            is_changing: true,
            ..AppliedLoad::default()
        };
        self.loads.clear();
        let grabs = grabs.iter().filter(|grab| grab.grip.is_finite() && grab.target.is_finite());
        self.loads.extend(grabs.filter_map(|&grab| Some(load(model.bodies.place(grab.body.0)?, Some(grab)))));
        let grabbed = self.loads.len();
        if was_edited {
            let is_pushed = |place: &usize| bodies[*place].applied() != (DVec2::ZERO, 0.0);
            self.loads.extend((0..bodies.len()).filter(is_pushed).map(|place| load(place, None)));
            self.survey = None;
        }
        (self.has_user, self.is_pushed) = (!self.loads.is_empty(), self.loads.len() > grabbed);
        let survey = self.survey.get_or_insert_with(|| {
            self.close_pairs.survey(model);
            Survey::of(model)
        });
        self.loads.extend(survey.places.iter().map(|&place| load(place, None)));
        if self.has_user {
            self.loads.sort_by_key(|load| load.place);
            self.loads.dedup_by_key(|load| load.place);
        }
        for load in &self.loads {
            let body = &mut model.bodies.items_mut()[load.place];
            if let Some(grab) = load.grab.filter(|_| body.mass().is_infinite()) {
                body.velocity = grab::velocity(body, grab, duration);
            }
        }
    }

    /// Sets each load for a slice, after [`Self::look_ahead`].
    pub fn evaluate(&mut self, model: &Model, span: Span) -> Notices {
        let mut notices = Notices::default();
        let is_sampled = std::mem::replace(&mut self.span, span) == span;
        if self.are_lasting() {
            notices.softened_buoyancy = self.survey.as_ref().is_some_and(|survey| survey.softens_buoyancy);
            let mut close_pairs = std::mem::take(&mut self.close_pairs);
            let rests = |place| self.on(place).is_some_and(|load| load.rests);
            notices.too_fast = !close_pairs.find(model, span.duration, rests);
            self.close_pairs = close_pairs;
            if !is_sampled {
                self.starts = self.sampled(model, 0);
            }
            for (load, start) in self.loads.iter_mut().zip(&self.starts) {
                let (body, fields) = (&model.bodies.items()[load.place], start.fields.sum());
                (load.by_fields, load.by_forces) =
                    (fields.acceleration(body), start.applied.acceleration(body));
                load.is_changing = load.is_grab() || body.applied() != (DVec2::ZERO, 0.0);
                notices.held_to_limit |= fields.is_beyond_limit(body) || start.applied.is_beyond_limit(body);
            }
            self.mark_changing(model);
            for (place, drive) in driven::with_places(model) {
                let acceleration = driven::drive_acceleration(
                    drive,
                    &model.bodies.items()[place],
                    model,
                    span,
                    &mut self.undefined,
                );
                self.index_of(place)
                    .into_iter()
                    .for_each(|index| self.loads[index].by_drive = Some(acceleration));
            }
        }
        let are_lasting = self.are_lasting();
        for (index, load) in self.loads.iter_mut().enumerate() {
            let body = &model.bodies.items()[load.place];
            let (force, torque) = body.applied();
            load.by_user = Wrench { force, torque };
            if let Some(grab) = load.grab.filter(|_| body.mass().is_finite()) {
                let weight =
                    body.gravity_in(&model.settings) + load.by_fields.velocity + load.by_forces.velocity;
                let (force, torque) =
                    grab::spring(body, grab, weight, span.duration, model.settings.time_scale());
                load.by_user = load.by_user + Wrench { force, torque };
            }
            if are_lasting {
                load.add_velocity_laws(
                    body,
                    self.starts[index].fields.buoyancy.damping,
                    model,
                    span.duration,
                );
            }
        }
        notices
    }

    fn mark_changing(&mut self, model: &Model) {
        for force in self.survey.iter().flat_map(|survey| &survey.typed).filter(|force| force.is_changing) {
            if let Some(index) = self.index_of(force.place) {
                self.loads[index].is_changing = true;
            }
        }
        for (place, force) in applied::with_places(model).filter(|(_, force)| applied::is_timed(force)) {
            let [before, now] =
                [self.span.previous(), self.span].map(|span| applied::mean_factor(force, span, model.keys));
            if let Some(index) = self.index_of(place) {
                self.loads[index].is_changing |= before != now;
            }
        }
    }

    fn mark_held(&mut self, model: &Model, resting: impl Iterator<Item = usize>) {
        self.loads.iter_mut().for_each(|load| (load.is_held, load.rests) = (false, false));
        let ends = model.links.items().iter().flat_map(|link| [link.a.body, link.b.body]);
        let linked = ends.filter_map(|id| Some((model.bodies.place(id?.0)?, false)));
        for (place, rests) in linked.chain(resting.map(|place| (place, true))) {
            if let Some(index) = self.index_of(place) {
                (self.loads[index].is_held, self.loads[index].rests) = (true, rests);
            }
        }
    }

    /// Samples the bodies as they are now, for the start of the slice at `side` 0, or for its end at 1.
    fn sampled(&mut self, model: &Model, side: usize) -> Vec<Sample> {
        let (mut samples, bodies) =
            (std::mem::take(if side == 0 { &mut self.starts } else { &mut self.ends }), model.bodies.items());
        let has_fields = self.survey.as_ref().is_some_and(|survey| survey.has_fields);
        if has_fields {
            self.fields.update(model);
        }
        samples.clear();
        samples.extend(self.loads.iter().map(|&AppliedLoad { place, .. }| Sample {
            pose: bodies[place].pose(),
            motion: Motion { velocity: bodies[place].velocity, spin: bodies[place].spin },
            fields: if has_fields { self.fields.on(place, model) } else { FieldForces::default() },
            applied: Wrench::default(),
        }));
        for (place, force) in applied::with_places(model) {
            let factor = applied::mean_factor(force, self.span, model.keys);
            if let Some(index) = self.index_of(place).filter(|_| factor != 0.0) {
                samples[index].applied =
                    samples[index].applied + applied::wrench(force, factor, bodies[place].angle);
            }
        }
        let time = self.span.start + side as f64 * self.span.duration;
        self.typed[side].clear();
        for force in self.survey.iter().flat_map(|survey| &survey.typed) {
            let wrench =
                force.wrench(model, self.span, time, &bodies[force.place].path(), &mut self.undefined);
            if let Some(sample) = self.index_of(force.place).map(|index| &mut samples[index]) {
                (sample.applied, sample.fields.typed) =
                    (sample.applied + wrench.applied, sample.fields.typed + wrench.by_potential);
            }
            self.typed[side].push(wrench);
        }
        samples
    }

    /// Evaluates the lasting loads again, where the slice has left the bodies. The pull of the `followed` pairs counts
    /// as it was, since their islands have added its change.
    pub fn sample_ends<'p>(&mut self, model: &Model, followed: impl Iterator<Item = &'p ClosePair>) {
        self.ends = self.sampled(model, 1);
        for pair in followed {
            let places = pair.slots.map(place_of);
            let [a, b] = places.map(|place| model.bodies.items()[place].position);
            let change = pair.change_at(b - a);
            for (place, change) in places.into_iter().zip([change, -change]) {
                if let Some(index) = self.index_of(place) {
                    self.ends[index].fields.gravitation -= pair.strengths[0] * change;
                    self.ends[index].fields.electric -= pair.strengths[1] * change;
                }
            }
        }
    }

    /// That of the load at `index`, at the start and at the end of the slice.
    pub fn samples(&self, index: usize) -> [&Sample; 2] {
        [&self.starts[index], &self.ends[index]]
    }

    pub fn end_step(&self, bodies: &mut [Body]) {
        if self.is_pushed {
            bodies.iter_mut().for_each(Body::clear_applied);
        }
    }

    pub fn end_stretch(&self, bodies: &mut [Body]) {
        for load in self.loads.iter().take_while(|_| self.has_user) {
            let body = &mut bodies[load.place];
            if load.is_grab() && body.mass().is_infinite() {
                body.velocity = load.own_velocity;
            }
        }
    }
}
