//! A step of a world that has formulas or triggers.
//!
//! It is taken in stretches, each as far as the next time that a trigger names. Then the paths are searched. Notes are
//! read off them. If anything else has happened on the way, the stretch is taken again from a copy, up to just after
//! that instant. So every search begins from what holds at that moment, and none needs a memory.

use std::sync::Arc;

use super::course::Course;
use super::events::Cue;
use super::names::Subject;
use super::trigger::{Action, When};
use crate::physics::clock::Clock;
use crate::physics::engine::{Engine, Watching};
use crate::physics::force::ForceId;
use crate::physics::key::Keys;
use crate::physics::reports::types::Grab;
use crate::physics::world::World;

/// How far past an instant a stretch goes, as shares of a step. Unless the paths are exact parabolas, a shorter stretch
/// takes a slightly different one, and may need more for the event to happen in it.
const OVERSHOOTS: [f64; 7] = [1e-11, 1e-9, 1e-7, 3e-6, 1e-4, 3e-3, 1.0];
/// Through a smaller share of a step the bodies only drift, since rounding would make huge forces in a solver.
const SLIVER: f64 = 1e-6;
/// Times of the clock within this share of a step are one instant.
const SIMULTANEOUS: f64 = 1e-9;
/// A force whose conditions have changed this often in a step chatters, and is no longer held to their instants.
const MOST_SWITCHES_OF_ONE: usize = 8;

/// A step under way. Times are in s from its start.
struct Step<'a> {
    engine: Box<Engine>,
    grabs: &'a [Grab],
    /// At its start, in s.
    clock: f64,
    duration: f64,
    elapsed: f64,
    /// One entry for each change of a force's conditions.
    switched: Vec<ForceId>,
}

/// What has happened in a stretch.
struct Findings {
    cues: Vec<Cue>,
    /// For each of these that only takes notes, their values at its instant.
    values: Vec<Vec<f64>>,
    switch: Option<(f64, ForceId)>,
    /// The first instant at which the run takes another course.
    turn: Option<f64>,
}

impl World {
    /// Takes a step, and moves the clock. `earlier_keys` were held in the last.
    pub(in crate::physics) fn step_by_script(&mut self, grabs: &[Grab], earlier_keys: Keys) {
        let copies = |action: &Action| matches!(action, Action::Copy(Subject::Body(_)));
        if self.script().triggers.iter().flat_map(|trigger| &trigger.then).any(copies) {
            self.model.script.triggers = Arc::new(self.armed_triggers());
        }
        let (mut clock, duration) = (self.clock, self.settings().step_duration());
        let frequency = self.settings().step_frequency();
        let mut step = Step {
            engine: self.engine.0.take().unwrap_or_default(),
            grabs,
            clock: self.time(),
            duration,
            elapsed: 0.0,
            switched: Vec::new(),
        };
        let is_searched =
            !self.script().triggers.is_empty() || self.script().laws.values().any(|law| law.has_switches());
        step.engine.begin(
            &self.model,
            step.clock,
            Watching { impacts: self.watching.impacts || is_searched, ..self.watching },
        );
        let (keys, now) = (self.model.keys, step.clock);
        let mut due = self.cues_where(0.0, |when| match *when {
            When::Key(key) => u64::from(keys.contains(key) && !earlier_keys.contains(key)),
            When::At(time) => u64::from((time - now).abs() <= step.tolerance()),
            _ => 0,
        });
        loop {
            if self.fire(due) {
                step.engine.disturb();
            }
            if step.elapsed >= duration || self.has_stopped() {
                break;
            }
            due = self.take_stretch(&mut step);
        }
        step.engine.end(&mut self.model);
        self.happenings.undefined =
            self.happenings.undefined.take().or_else(|| step.engine.undefined_formula());
        if step.elapsed >= duration {
            clock.tick(frequency);
            self.clock = clock;
        }
        // To the bit where the clock has them, so that a saved run goes on as this one does.
        self.follow_drives();
        self.engine.0 = Some(step.engine);
    }

    /// As many for each trigger that can act as `count` says.
    fn cues_where(&self, time: f64, count: impl Fn(&When) -> u64) -> Vec<Cue> {
        let triggers = self.script().triggers.iter().enumerate().filter(|(_, trigger)| trigger.can_act());
        triggers
            .flat_map(|(place, trigger)| {
                std::iter::repeat_n(
                    Cue { time, trigger: place, it: None },
                    count(&trigger.when).min(2_000) as usize,
                )
            })
            .collect()
    }

    /// Returns the triggers that are due at its end.
    fn take_stretch(&mut self, step: &mut Step) -> Vec<Cue> {
        let (from, tolerance) = (step.elapsed, step.tolerance());
        let live = self.script().triggers.iter().filter(|trigger| trigger.can_act() && self.may_act());
        let next = live
            .clone()
            .filter_map(|trigger| next_time(&trigger.when, step.clock + from + tolerance))
            .fold(f64::INFINITY, f64::min);
        let limit = Some(next - step.clock)
            .filter(|&time| time < step.duration - tolerance)
            .map_or(step.duration, |time| time.max(from + tolerance));
        let may_turn = live.clone().any(|trigger| {
            !trigger.only_notes()
                && matches!(trigger.when, When::Becomes(_) | When::Hit(..) | When::Enters(_))
        });
        self.survey_surroundings(step);
        let truths = self.truths();
        let saved = (may_turn || !self.model.surroundings.branches.is_empty())
            .then(|| (self.model.clone(), self.solver.clone(), step.engine.mark()));
        let mut found = self.run(step, from, limit, &truths);
        if let Some((turn, (model, solver, mark))) = found.turn.zip(saved) {
            for until in OVERSHOOTS.map(|share| limit.min(turn + share * step.duration)) {
                if until != step.elapsed {
                    (self.model, self.solver) = (model.clone(), solver.clone());
                    step.engine.rewind(&mark, &mut self.solver);
                    found = self.run(step, from, until, &truths);
                }
                if found.turn.is_some() || until == limit {
                    break;
                }
            }
        }
        step.switched.extend(found.switch.map(|(_, force)| force));
        if found.switch.is_some() && self.refract() {
            step.engine.disturb();
        }
        let mut due = self.cues_where(step.elapsed, |when| {
            times_between(when, [from, step.elapsed].map(|time| step.clock + time + tolerance))
        });
        let last_instant = found.turn.unwrap_or(f64::INFINITY).min(if due.is_empty() {
            f64::INFINITY
        } else {
            step.elapsed
        }) - tolerance;
        for (cue, values) in found.cues.into_iter().zip(found.values) {
            if cue.time >= last_instant {
                due.push(cue);
            } else if let Some(notes) = self.take_turn(cue.trigger, step.clock + cue.time) {
                for (note, value) in notes.into_iter().zip(values) {
                    if let Action::Note(label, formula) = note {
                        self.note(step.clock + cue.time, label, cue.it, value, &formula);
                    }
                }
            }
        }
        due
    }

    /// Reads what the laws need of the world, and holds their switches as they are.
    fn survey_surroundings(&mut self, step: &Step) {
        let laws = Arc::clone(&self.script().laws);
        let acting = || laws.iter().filter_map(|(&id, law)| Some((id, law, self.force(id)?.on.body)));
        let slow = acting().flat_map(|(_, law, it)| {
            law.variables().filter(|variable| variable.needs_world()).map(move |variable| variable.about(it))
        });
        self.model.surroundings.values = self.values_for(slow);
        let is_within_budget = step.switched.len() < self.model.most_slices() as usize / 4;
        let chatters =
            |id: ForceId| step.switched.iter().filter(|&&other| other == id).count() >= MOST_SWITCHES_OF_ONE;
        let held = laws
            .iter()
            .filter(|&(&id, law)| is_within_budget && law.has_switches() && !chatters(id))
            .filter_map(|(&id, law)| {
                Some((
                    id,
                    self.branches(law, self.force(id)?.on.body, self.time(), |place| {
                        self.bodies()[place].path()
                    })
                    .0,
                ))
            });
        self.model.surroundings.branches = held.collect();
        self.happenings.has_missed_switches |= !is_within_budget;
    }

    fn run(&mut self, step: &mut Step, from: f64, until: f64, truths: &[bool]) -> Findings {
        let (earlier_impacts, drifts) = (step.engine.impacts().len(), until - from < SLIVER * step.duration);
        if drifts {
            self.model
                .bodies
                .items_mut()
                .iter_mut()
                .for_each(|body| body.follow(&body.path().at(until - from)));
        } else {
            step.engine.advance(&mut self.model, &mut self.solver, step.grabs, from..until);
        }
        (step.elapsed, self.clock) = (until, Clock::at(step.clock + until));
        if self.script().triggers.is_empty() && self.model.surroundings.branches.is_empty() {
            return Findings { cues: Vec::new(), values: Vec::new(), switch: None, turn: None };
        }
        let course = Course {
            world: self,
            legs: step.engine.legs().filter(|_| !drifts),
            clock: step.clock,
            from,
            until,
        };
        let mut cues = course.cues(truths, &step.engine.impacts()[earlier_impacts..]);
        let (triggers, switch) = (&self.script().triggers, course.first_switch());
        cues.retain(|cue| self.may_act() || triggers[cue.trigger].only_notes());
        let noted = |cue: &Cue| {
            // Just after an impact, and not just before.
            let (trigger, time) = (
                &triggers[cue.trigger],
                cue.time + OVERSHOOTS[0] * step.duration + 4.0 * f64::EPSILON * step.clock.abs(),
            );
            let formulas = trigger.then.iter().filter_map(|action| {
                if let Action::Note(_, formula) = action { Some(formula) } else { None }
            });
            formulas
                .take_while(|_| trigger.only_notes())
                .map(|formula| course.watch(formula, cue.it, time.min(until)).0)
                .collect()
        };
        let turns = cues
            .iter()
            .filter(|cue| !triggers[cue.trigger].only_notes())
            .map(|cue| cue.time)
            .chain(switch.map(|(time, _)| time));
        Findings { turn: turns.reduce(f64::min), values: cues.iter().map(noted).collect(), cues, switch }
    }
}

impl Step<'_> {
    /// In s.
    fn tolerance(&self) -> f64 {
        SIMULTANEOUS * self.duration + (4.0 * f64::EPSILON * self.clock.abs()).min(0.01 * self.duration)
    }
}

/// The first time of the clock that it names after `now`, in s.
fn next_time(when: &When, now: f64) -> Option<f64> {
    match *when {
        When::At(time) => (time > now).then_some(time),
        When::Every(period) => Some(period * ((now / period).floor().max(0.0) + 1.0)),
        _ => None,
    }
}

/// How many times of the clock it names after the first of these, up to the second.
fn times_between(when: &When, [from, until]: [f64; 2]) -> u64 {
    match *when {
        When::At(time) => u64::from(from < time && time <= until),
        When::Every(period) => ((until / period).floor().max(0.0) - (from / period).floor().max(0.0)) as u64,
        _ => 0,
    }
}
