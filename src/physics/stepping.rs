//! Stepping a world, and what its last step has to report.

use glam::DVec2;

use super::clock::Clock;
use super::engine::{self, Engine};
use super::reports::types::Break;
use super::world::World;
use super::{Body, BodyId, ContactForce, Grab, Impact, Key, Keys, Notices, StageTime};
use crate::geometry::{Path, Pose};

impl World {
    /// Leaves piles of like grains to the soft step from that many bodies.
    pub(crate) fn set_heap_bodies(&mut self, least: u32) {
        self.engine.0.get_or_insert_default().set_heap_bodies(least);
    }

    /// Advances the world by one step of `time_scale / rate` seconds.
    pub fn step(&mut self) {
        self.step_with(&[], Keys::default());
    }

    /// One step, through which these keys are held: the forces and motors that have them act.
    pub fn step_holding(&mut self, keys: &[Key]) {
        self.step_with(&[], keys.iter().copied().collect());
    }

    /// One step, in which the pointer holds these bodies and these keys are held.
    pub(crate) fn step_with(&mut self, grabs: &[Grab], keys: Keys) {
        let earlier_keys = std::mem::replace(&mut self.model.keys, keys);
        if earlier_keys != keys {
            self.disturb();
        }
        self.check_ledger();
        self.happenings = Default::default();
        if self.model.script.is_idle() {
            let (time, engine) = (self.time(), self.engine.0.get_or_insert_default());
            engine.begin(&self.model, time, self.watching);
            let duration = self.model.settings.step_duration();
            engine.advance(&mut self.model, &mut self.solver, grabs, 0.0..duration);
            engine.end(&mut self.model);
            self.clock.tick(self.model.settings.step_frequency());
        } else {
            self.step_by_script(grabs, earlier_keys);
        }
        self.audit.count_step();
        if self.watching.impacts {
            let mut barometer = std::mem::take(&mut self.barometer);
            barometer.observe(self.impacts(), self.settings().walls(), self.settings().step_duration());
            self.barometer = barometer;
        }
        self.check_ledger();
    }

    /// Those of the last step.
    pub(crate) fn held_keys(&self) -> Keys {
        self.model.keys
    }

    /// Has each step keep its [`Self::impacts`], or stops that. It changes no result.
    pub fn record_impacts(&mut self, record: bool) {
        self.watching.impacts = record;
    }

    /// Has the steps of this copy, and not of its clones, give up as jammed after about `work` × 10 ns.
    pub(crate) fn limit_work(&mut self, work: u64) {
        self.engine.0.get_or_insert_default().limit_work(work);
    }

    /// Has each step keep its [`Self::acting_forces`], or stops that. It changes no result.
    pub fn record_forces(&mut self, record: bool) {
        self.watching.forces = record;
    }

    /// Has each step measure its [`Self::stage_times`], or stops that. It changes no result.
    pub(crate) fn time_stages(&mut self, is_on: bool) {
        self.watching.stage_times = is_on;
    }

    /// What recent impacts put on a body, or else on the walls, in N/m; `None` if there is no such thing.
    /// It needs [`Self::record_impacts`].
    pub(crate) fn pressure(&self, on: Option<BodyId>) -> Option<f64> {
        let bounds = match on {
            Some(id) => self.body(id)?.shape().bounding_box(Pose::new(DVec2::ZERO, 0.0)),
            None => self.settings().walls()?,
        };
        Some(self.barometer.pressure(on, bounds.size()))
    }

    /// The impacts of the last step in time order, if [`Self::record_impacts`] is on.
    pub fn impacts(&self) -> &[Impact] {
        self.last_step().map_or(&[], Engine::impacts)
    }

    /// The links that broke in the last step, in time order. They are gone from the world.
    pub fn breaks(&self) -> &[Break] {
        self.last_step().map_or(&[], Engine::breaks)
    }

    /// The impacts since the world was made or loaded, one for each pair.
    pub fn impact_count(&self) -> u64 {
        self.model.impact_count
    }

    /// Where the last step had to give up exactness.
    pub fn notices(&self) -> Notices {
        let (of_engine, happenings) =
            (self.last_step().map(Engine::notices).unwrap_or_default(), &self.happenings);
        Notices {
            inexact: self.audit.has_failed(),
            too_fast: of_engine.too_fast || happenings.has_missed_switches,
            undefined_formula: happenings.undefined.is_some(),
            dropped_actions: happenings.has_dropped_actions,
            too_many_bodies: happenings.is_full,
            ..of_engine
        }
    }

    /// Fills `poses`, in the bodies' order, with where they were on their true paths at `fraction`
    /// (0 to 1) of the last step. It needs [`Self::record_impacts`]; without that, after an edit,
    /// or in a clone that has not stepped, it gives the present poses.
    pub(crate) fn poses_within_step(&self, fraction: f64, poses: &mut Vec<Pose>) {
        poses.clear();
        if let Some(engine) = self.last_step() {
            engine.retrace(fraction, |path| path.pose(), poses);
        }
        poses.extend(self.bodies().iter().skip(poses.len()).map(Body::pose));
    }

    /// Each body's path from `fraction` of the last step on; empty where [`Self::poses_within_step`]
    /// would give the present poses.
    pub(crate) fn paths_within_step(&self, fraction: f64) -> Vec<Path> {
        let mut paths = Vec::new();
        if let Some(engine) = self.last_step() {
            engine.retrace(fraction, |path| path, &mut paths);
        }
        paths
    }

    /// A copy at `time` s, with each body at the start of its path.
    pub(crate) fn on_paths(&self, paths: &[Path], time: f64) -> Self {
        let mut world = Self { clock: Clock::at(time), ..self.clone() };
        world.model.bodies.items_mut().iter_mut().zip(paths).for_each(|(body, path)| body.follow(path));
        world
    }

    /// The resting contacts that pushed in the last step.
    pub(crate) fn contact_forces(&self) -> Vec<ContactForce> {
        engine::contact_forces(&self.model, &self.solver)
    }

    /// What each stage of the last step cost, if [`Self::time_stages`] is on.
    pub(crate) fn stage_times(&self) -> &[StageTime] {
        self.last_step().map_or(&[], Engine::stage_times)
    }

    /// How many bodies are asleep.
    pub(crate) fn sleeping_count(&self) -> usize {
        self.solver.cache.sleeping_count()
    }
}
