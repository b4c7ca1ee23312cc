//! What acts on the bodies beyond their weight and damping. A scene that has none of it pays nothing.

use glam::DVec2;

use super::applied::{self, Span};
use super::fields::{FieldForces, Fields};
use super::load::AppliedLoad;
use super::survey::Survey;
use super::wrench::Wrench;
use super::{drag, grab};
use crate::geometry::Pose;
use crate::physics::model::Model;
use crate::physics::report::Grab;
use crate::physics::tolerances::{FLOWING_SLOP, MOST_REFINEMENT, PHASE_PER_SLICE};
use crate::physics::{Body, Motion, Notices, Settings};

/// A loaded body at one end of a slice, and the forces that depend on its pose.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub pose: Pose,
    pub motion: Motion,
    pub fields: FieldForces,
    pub applied: Wrench,
}

impl Sample {
    /// The mean rates of the water's damping and of drag until a `later` sample, in 1/s, by the trapezoid rule.
    pub fn mean_rates(&self, later: &Self, body: &Body, settings: &Settings) -> (f64, f64) {
        let mean = |of: fn(&Self) -> f64| 0.5 * of(self) + 0.5 * of(later);
        let drag = drag::per_mass(body, settings) * mean(|sample| sample.motion.velocity.length());
        (mean(|sample| sample.fields.buoyancy.damping), drag)
    }
}

/// The loads of this step, in the order of their bodies.
#[derive(Debug, Default)]
pub struct AppliedLoads {
    loads: Vec<AppliedLoad>,
    /// By load, if any is lasting.
    starts: Vec<Sample>,
    ends: Vec<Sample>,
    survey: Option<Survey>,
    pub fields: Fields,
    /// That of the present slice.
    pub span: Span,
    has_user: bool,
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

    /// Whether they stay as they are for as long as nothing moves.
    pub fn are_steady(&self) -> bool {
        !self.has_user && self.survey.as_ref().is_none_or(|survey| !survey.has_timed_forces)
    }

    /// Into how many parts a slice of `duration` s has to be cut to follow the fastest swinging.
    /// Where it `has_pile`, that also keeps a typical body from falling through more than the slop in one.
    pub fn refinement(&self, duration: f64, has_pile: bool) -> u32 {
        let Some(survey) = &self.survey else { return 1 };
        let falling = if has_pile { (survey.falling / (2.0 * FLOWING_SLOP)).sqrt() } else { 0.0 };
        ((duration * falling.max(survey.frequency / PHASE_PER_SLICE)).ceil() as u32).clamp(1, MOST_REFINEMENT)
    }

    /// Gathers the loads of a step of `duration` s, and sends grabbed bodies of infinite mass toward the
    /// pointer. Only an edit can have brought new ones, so without one the bodies are not looked through.
    pub fn begin_step(&mut self, model: &mut Model, grabs: &[Grab], was_edited: bool, duration: f64) {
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
        if was_edited {
            let is_pushed = |place: &usize| bodies[*place].applied() != (DVec2::ZERO, 0.0);
            self.loads.extend((0..bodies.len()).filter(is_pushed).map(|place| load(place, None)));
            self.survey = None;
        }
        self.has_user = !self.loads.is_empty();
        let survey = self.survey.get_or_insert_with(|| Survey::of(model));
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

    /// Sets each load for a slice. `held` lists the places of the bodies that rest on something.
    pub fn evaluate(&mut self, model: &Model, span: Span, held: impl Iterator<Item = usize>) -> Notices {
        let mut notices = Notices::default();
        self.span = span;
        if self.are_lasting() {
            notices.softened_buoyancy = self.survey.as_ref().is_some_and(|survey| survey.softens_buoyancy);
            self.starts = self.sampled(model, |loads| &mut loads.starts);
            for (load, start) in self.loads.iter_mut().zip(&self.starts) {
                let (body, fields) = (&model.bodies.items()[load.place], start.fields.sum());
                (load.by_fields, load.by_forces) =
                    (fields.acceleration(body), start.applied.acceleration(body));
                (load.is_held, load.is_changing) =
                    (false, load.is_grab() || body.applied() != (DVec2::ZERO, 0.0));
                notices.held_to_limit |= fields.is_beyond_limit(body) || start.applied.is_beyond_limit(body);
            }
            self.mark_changing(model);
            if model.settings.magnetic() != 0.0 {
                self.mark_held(model, held);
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
                let (force, torque) = grab::spring(body, grab, weight, span.duration);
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
        for (place, force) in applied::with_places(model).filter(|(_, force)| applied::is_timed(force)) {
            let [before, now] =
                [self.span.previous(), self.span].map(|span| applied::mean_factor(force, span, model.keys));
            if let Some(index) = self.index_of(place) {
                self.loads[index].is_changing |= before != now;
            }
        }
    }

    fn mark_held(&mut self, model: &Model, resting: impl Iterator<Item = usize>) {
        let ends = model.links.items().iter().flat_map(|link| [link.a.body, link.b.body]);
        for place in resting.chain(ends.filter_map(|id| model.bodies.place(id?.0))) {
            if let Some(index) = self.index_of(place) {
                self.loads[index].is_held = true;
            }
        }
    }

    /// Samples the bodies as they are now, into the buffer that `buffer` picks.
    fn sampled(&mut self, model: &Model, buffer: fn(&mut Self) -> &mut Vec<Sample>) -> Vec<Sample> {
        let (mut samples, bodies) = (std::mem::take(buffer(self)), model.bodies.items());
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
        samples
    }

    /// Evaluates the lasting loads again, where the slice has left the bodies.
    pub fn sample_ends(&mut self, model: &Model) {
        self.ends = self.sampled(model, |loads| &mut loads.ends);
    }

    /// That of the load at `index`, at the start and at the end of the slice.
    pub fn samples(&self, index: usize) -> [&Sample; 2] {
        [&self.starts[index], &self.ends[index]]
    }

    pub fn end_step(&self, bodies: &mut [Body]) {
        for load in self.loads.iter().take_while(|_| self.has_user) {
            let body = &mut bodies[load.place];
            body.clear_applied();
            if load.is_grab() && body.mass().is_infinite() {
                body.velocity = load.own_velocity;
            }
        }
    }
}
