//! The engine: it takes a [`Model`] one step further. Read `step.rs` first.
//!
//! No result may depend on ids, addresses, threads or the time of day. All that one step leaves for the
//! next is in the model and in [`SolverState`].

mod bodies;
mod cache;
mod collision;
mod constraints;
mod context;
mod error_control;
mod events;
mod finalize;
mod forces;
mod grains;
mod impacts;
mod islands;
mod kinematics;
mod large;
mod posing;
mod records;
mod rigid;
mod slots;
pub mod snapshot;
mod state;
mod step;
mod support;
mod verlet;

use std::ops::Range;
use std::sync::Arc;

pub use self::constraints::links::{misfit, stored_energy};
use self::error_control::Pace;
pub use self::error_control::most_cuts;
pub use self::forces::laws::applied::{Span, mean_factor};
pub use self::forces::laws::driven::follow_drives;
use self::forces::laws::typed::TypedForce;
use self::forces::{AppliedLoads, Fields};
pub use self::posing::pose;
use self::records::accounts::{Accounts, SHARES_OF_WORK};
use self::records::force_log::ForceLog;
pub use self::records::record::Legs;
use self::records::stopwatch::Stopwatch;
use self::slots::{WALLS, place_of};
pub use self::state::SolverState;
use self::step::{Slice, Stages};
use self::verlet::ClosingKick;
use super::model::Model;
use super::tolerances::RIGID_CONTACTS;
use super::{ActingForce, Body, ContactForce, Grab, Impact, LinkId, Notices, StageTime, Totals};
use crate::geometry::Path;
use crate::physics::Break;

/// What a step is to keep for those who look at it afterwards. None of it changes a result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watching {
    /// The impacts, and the bodies' paths.
    pub impacts: bool,
    pub forces: bool,
    pub stage_times: bool,
}

/// A point in the record of a step.
pub struct Mark {
    impacts: usize,
    breaks: usize,
    forces: ForceLog,
    notices: Notices,
}

/// The buffers of a step, and what the last one found.
#[derive(Debug, Default)]
pub struct Engine {
    stages: Stages,
    loads: AppliedLoads,
    closing_kick: ClosingKick,
    accounts: Accounts,
    stopwatch: Stopwatch,
}

impl Engine {
    /// Begins a step at `clock` s.
    pub fn begin(&mut self, model: &Model, clock: f64, watching: Watching) {
        self.stopwatch.restart(watching.stage_times);
        (self.accounts.notices, self.loads.undefined) = (Notices::default(), None);
        self.accounts.record.begin(watching.impacts, clock, model.settings.step_duration());
        self.accounts.record.forces.begin(watching.forces, model.bodies.items());
    }

    /// Takes a `stretch` of the step, in s from its start, in which the pointer holds the bodies of `grabs`.
    pub fn advance(
        &mut self,
        model: &mut Model,
        state: &mut SolverState,
        grabs: &[Grab],
        stretch: Range<f64>,
    ) {
        self.accounts.open(model.ledger, model.impact_count);
        self.accounts.record.begin_stretch(stretch.start, model.links.ids());
        let (left, breaks) =
            (model.settings.step_duration() - stretch.start, self.accounts.record.breaks.len());
        self.loads.begin_stretch(model, grabs, !state.cache.undisturbed, left);
        if grabs.is_empty() && state.cache.all_at_rest && !self.accounts.record.forces.is_on {
            self.accounts.record.forget_paths();
        } else {
            let spread = support::parallel::pays_for_bodies(model.bodies.items().len());
            support::parallel::within_pool(spread, || self.take_slices(model, state, stretch));
        }
        self.loads.end_stretch(model.bodies.items_mut());
        state.cache.undisturbed &= self.accounts.record.breaks.len() == breaks && !self.loads.is_pushed();
        (model.ledger, model.impact_count) = (self.accounts.ledger, self.accounts.impact_count());
    }

    pub fn end(&mut self, model: &mut Model) {
        self.loads.end_step(model.bodies.items_mut());
        self.accounts.record.end_step();
    }

    /// What the step has recorded so far.
    pub fn mark(&self) -> Mark {
        let record = &self.accounts.record;
        Mark {
            impacts: record.impacts.len(),
            breaks: record.breaks.len(),
            forces: record.forces.clone(),
            notices: self.accounts.notices,
        }
    }

    /// Forgets what came after the `mark`. The `state` has been put back, so no buffer fits it.
    pub fn rewind(&mut self, mark: &Mark, state: &mut SolverState) {
        let record = &mut self.accounts.record;
        record.impacts.truncate(mark.impacts);
        record.breaks.truncate(mark.breaks);
        (record.forces, self.accounts.notices, state.cache.undisturbed) =
            (mark.forces.clone(), mark.notices, false);
    }

    /// The paths of the last stretch, if they are known.
    pub fn legs(&self) -> Option<Legs<'_>> {
        self.accounts.record.legs(&self.stages.bodies.all)
    }

    /// The text of a formula that had no finite value in this step.
    pub fn undefined_formula(&self) -> Option<Arc<str>> {
        self.loads.undefined.clone()
    }

    fn take_slices(&mut self, model: &mut Model, state: &mut SolverState, stretch: Range<f64>) {
        let duration = stretch.end - stretch.start;
        let is_logging = self.accounts.record.forces.is_on;
        let (mut index, mut left, mut jams) = (0, duration, 0);
        // Each slice has a share of the work, so a step that has run out in all of those ends early.
        while left > 0.0 && jams < SHARES_OF_WORK {
            if index > 0 && state.cache.all_at_rest && !is_logging {
                return self.accounts.record.forget_paths();
            }
            self.accounts.record.begin_slice(stretch.start + (duration - left), self.stages.bodies.paths());
            if index > 0 && is_logging {
                records::free_body::add_sleepers(&mut self.accounts.record.forces, model, state);
            }
            let driving = if self.loads.has_drives() {
                follow_drives(model, self.accounts.record.clock_at(0.0))
            } else {
                Pace::default()
            };
            let slice = Slice {
                is_first: index == 0 && stretch.start == 0.0,
                ..self.next_slice(index, left, driving, model, state)
            };
            self.accounts.record.forces.duration = slice.duration;
            if !self.loads.all().is_empty() {
                self.load_bodies(model, state, slice.duration);
            }
            let starts: Option<Vec<_>> =
                is_logging.then(|| model.bodies.items().iter().map(Body::position).collect());
            self.stages.advance(slice, model, state, &self.loads, &mut self.accounts, &mut self.stopwatch);
            if self.loads.are_lasting() {
                self.loads.sample_ends(model, self.stages.rigid.islands.close_pairs());
                self.closing_kick.run(&self.loads, &self.stages, model, state, &mut self.accounts);
                self.stopwatch.lap("forces");
            }
            if let Some(starts) = starts {
                let record = &mut self.accounts.record;
                forces::log_slice(&self.loads, model, &starts, record.end, &mut record.forces);
            }
            if self.loads.has_drives() {
                follow_drives(model, self.accounts.record.clock_at(slice.duration));
            }
            self.remove_broken(model, state);
            (index, left, jams) = (index + 1, left - slice.duration, jams + u32::from(state.cache.ran_out));
        }
    }

    /// Cuts the slice with that `index` from the s that are `left` of the stretch. Driven bodies ask for the pace `driving`.
    fn next_slice(
        &mut self,
        index: u32,
        left: f64,
        driving: Pace,
        model: &Model,
        state: &SolverState,
    ) -> Slice {
        let (settings, rest) =
            (&model.settings, Span { start: self.accounts.record.clock_at(0.0), duration: left });
        let resting = state.contacts().flat_map(|contact| contact.pair).filter(|&slot| slot >= WALLS);
        let (mut pace, until) = self.loads.look_ahead(model, rest, resting.map(place_of));
        let longest = settings.longest_slice();
        if self.loads.has_static_friction() {
            pace = pace.max(forces::paces::of_breakaway(model, &state.cache.contacts, rest));
        }
        if !self.loads.are_steady() {
            pace = pace.max(forces::paces::of_breaking(model, &state.cache.links, rest));
        }
        if state.cache.contacts.len() > RIGID_CONTACTS || state.recycled.exists() {
            pace = pace.max(Pace::of_pile(self.loads.falling(), longest));
        }
        let pace = pace.max(driving).max(Pace::of(1.0 / longest, 1.0));
        let (pace, falls_short) = pace.within_budget(settings.step_duration(), model.most_slices(), index);
        self.accounts.notices.too_fast |= falls_short;
        Slice {
            is_first: false,
            count: index + pace.cuts(left),
            duration: until / f64::from(pace.cuts(until)),
        }
    }

    /// Evaluates the loads for a slice of `duration` s, and wakes what they may move.
    fn load_bodies(&mut self, model: &Model, state: &mut SolverState, duration: f64) {
        let span = Span { start: self.accounts.record.clock_at(0.0), duration };
        let notices = self.loads.evaluate(model, span);
        self.accounts.notices.held_to_limit |= notices.held_to_limit;
        self.accounts.notices.softened_buoyancy |= notices.softened_buoyancy;
        self.accounts.notices.too_fast |= notices.too_fast;
        if self.loads.has_user() || self.loads.has_drives() {
            // A grabbed or driven body of infinite mass may be what all the others rest on.
            state.disturb();
        } else if self.loads.all().iter().any(|load| load.is_changing) {
            state.wake_bodies(|place| self.loads.on(place).is_some_and(|load| load.is_changing));
        }
    }

    /// Takes the links that broke in the last slice out of the world.
    fn remove_broken(&mut self, model: &mut Model, state: &mut SolverState) {
        let record = &mut self.accounts.record;
        let mut places: Vec<usize> =
            record.breaks.iter().filter_map(|broken| model.links.place(broken.id.0)).collect();
        if places.is_empty() {
            return;
        }
        places.sort_unstable();
        places.dedup();
        let ids: Vec<u32> = places.iter().map(|&place| model.links.ids()[place]).collect();
        record.forget_links(&places, &ids);
        places.iter().rev().for_each(|&place| _ = state.cache.links.remove(place));
        model.links.extract(|id, _| ids.contains(&id));
        // What a pin let overlap was put there by the user.
        state.cache.has_stepped = false;
    }

    pub fn limit_work(&mut self, work: u64) {
        self.accounts.work_limit = Some(work);
    }

    pub fn set_heap_bodies(&mut self, least: u32) {
        self.accounts.heap_bodies = Some(least);
    }

    /// The world was edited, so the last step's paths no longer lead to its bodies.
    pub fn disturb(&mut self) {
        self.accounts.record.forget_paths();
        self.accounts.record.forces.is_on = false;
    }

    /// The mean forces of the last step, if it logged them and the world is as it left it.
    pub fn acting_forces(&self, model: &Model, state: &SolverState) -> Option<Vec<ActingForce>> {
        let log = &self.accounts.record.forces;
        log.is_on.then(|| records::free_body::acting_forces(log, model, state))
    }

    /// The mean of the last step for the body at `place`, in rad/s², if [`Self::acting_forces`] has that step.
    pub fn angular_acceleration(&self, place: usize, model: &Model) -> Option<f64> {
        let log = Some(&self.accounts.record.forces).filter(|log| log.is_on)?;
        Some(
            (model.bodies.items().get(place)?.spin - log.first_spins.get(place)?)
                * model.settings.step_frequency(),
        )
    }

    /// In N.
    pub fn tension(&self, place: usize, id: LinkId) -> f64 {
        self.accounts.record.tension(place, id)
    }

    pub fn impacts(&self) -> &[Impact] {
        &self.accounts.record.impacts
    }

    pub fn breaks(&self) -> &[Break] {
        &self.accounts.record.breaks
    }

    pub fn notices(&self) -> Notices {
        self.accounts.notices
    }

    /// Adds what `read` takes from each body's path at that fraction of the last step, or nothing if the
    /// paths are not known.
    pub fn retrace<T>(&self, fraction: f64, read: impl Fn(Path) -> T, found: &mut Vec<T>) {
        self.accounts.record.retrace(fraction, self.stages.bodies.paths(), read, found);
    }

    pub fn stage_times(&self) -> &[StageTime] {
        self.stopwatch.times()
    }
}

/// Fills in the potentials of gravitation, charge, water and formulas. The engine of the last step may have them at hand.
pub fn add_potentials(engine: Option<&Engine>, model: &Model, totals: &mut Totals) {
    match engine {
        Some(engine) => engine.loads.fields.add_potentials(model, totals),
        None => Fields::default().add_potentials(model, totals),
    }
    if !model.script.laws.is_empty() {
        totals.typed = TypedForce::all(model)
            .iter()
            .map(|force| force.potential(model))
            .sum::<f64>()
            .clamp(-1e300, 1e300);
    }
}

/// One force for each resting contact that pushed in the last step.
pub fn contact_forces(model: &Model, state: &SolverState) -> Vec<ContactForce> {
    state.contacts().filter_map(|contact| collision::resultant(&contact, model)).collect()
}
