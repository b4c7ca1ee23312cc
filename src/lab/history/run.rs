//! A run: its start, this moment, and the steps and edits that lead from one to the other.

use crate::lab::editing::scripting;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::journal::Journal;
use super::timeline::{DEFAULT_CAP, Event, Timeline};
use super::undo::{History, Twin};
use crate::lab::editing::change::Change;
use crate::lab::editing::{linkage, start};
use crate::lab::{BodyField, Edit};
use crate::physics::{Body, BodyId, Grab, World};
use crate::scene::WhenFreed;

/// An instrument that is opened late replays about this many steps of one body, and no more than so many steps.
const REFILL_BODY_STEPS: usize = 60_000;
const REFILL_STEPS: usize = 20_000;

#[derive(Debug)]
pub struct Run {
    pub world: World,
    /// What Restart goes back to. [`start`] says what it takes of each edit.
    pub start: World,
    pub when_freed: Arc<WhenFreed>,
    pub timeline: Timeline,
    /// Where on the timeline the world is.
    pub step: u64,
    pub journal: Journal,
    /// Where the fixed bodies were that the pointer is dragging through a running scene.
    dragged: BTreeMap<BodyId, BodyField>,
}

impl Run {
    /// A world is its own start, unless it has another.
    pub fn new(mut world: World, start: Option<World>, when_freed: WhenFreed) -> Self {
        let mut journal = Journal::default();
        journal.history.start_step = start.is_none().then_some(0);
        let mut start = start.unwrap_or_else(|| world.clone());
        world.record_impacts(true);
        start.record_impacts(true);
        let (when_freed, timeline) = (Arc::new(when_freed), Timeline::new(DEFAULT_CAP));
        Self { world, start, when_freed, timeline, step: 0, journal, dragged: BTreeMap::new() }
    }

    /// The last that is recorded.
    pub fn last_step(&self) -> u64 {
        *self.timeline.steps().end()
    }

    /// The bodies and links of this moment.
    pub fn size(&self) -> usize {
        self.world.bodies().len() + self.world.links().len()
    }

    /// Changes both worlds, once the future has been dropped. Returns the change as it was made, and the way back.
    pub fn make(&mut self, Twin { present, start, when_freed }: Twin) -> (Twin, Twin) {
        let present = if let Change::WithTriggers(edit, _) = &*present { edit.clone() } else { present };
        let mut present = match &*present {
            Change::Nothing if matches!(*start, Change::Replace(_)) => present,
            // Poses from a run that has been restarted since mean nothing here.
            _ if !self.has_run() => start.clone(),
            Change::Fitted { time, .. } if *time == self.world.time() => present,
            Change::Fitted { edit, .. } => linkage::fitted(&self.world, edit.clone()),
            _ => linkage::fitted(&self.world, present),
        };
        let start_reverse = Arc::new(start.make(&mut self.start));
        let has_triggers = [&self.start, &self.world].iter().any(|world| !world.script().triggers.is_empty());
        if has_triggers && self.has_run() && !matches!(*start, Change::Replace(_)) {
            present = Arc::new(Change::WithTriggers(
                present,
                scripting::triggers_after_edit(&self.start, &self.world),
            ));
        }
        // Before the first step there is no account to book it to.
        let reverse =
            if self.step == 0 { present.make(&mut self.world) } else { present.make_booked(&mut self.world) };
        let reverse = Twin {
            present: Arc::new(reverse),
            start: start_reverse,
            when_freed: when_freed.clone().map(|new| std::mem::replace(&mut self.when_freed, new)),
        };
        (Twin { present, start, when_freed }, reverse)
    }

    /// Notes where the fixed bodies among these lie before the pointer takes them away.
    pub fn note_dragged(&mut self, grabs: &[Grab]) {
        for Grab { body: id, .. } in grabs {
            let Some(body) = self.world.body(*id) else { continue };
            let place = BodyField::Position(body.position());
            if start::is_constant(&place, body) {
                self.dragged.entry(*id).or_insert(place);
            }
        }
    }

    /// The edits that a rewind has gone back past.
    pub fn edits_ahead(&self) -> impl Iterator<Item = &Twin> {
        self.timeline.events_between(self.step, self.last_step()).map(|event| &event.made)
    }

    /// Whether the world has moved on from the start.
    pub fn has_run(&self) -> bool {
        self.journal.history.start_step != Some(self.step)
    }

    /// How many past steps an instrument that is opened late may replay.
    pub fn refill_steps(&self) -> u64 {
        (REFILL_BODY_STEPS / self.size().max(1)).min(REFILL_STEPS) as u64
    }

    /// Gives bodies of infinite mass their old mass back, or 1 kg if they never had another. Tracks stay.
    pub fn freeing(&self, bodies: &[BodyId]) -> Edit {
        let mut fields = Vec::new();
        for &id in bodies {
            let can_be_freed = |body: &&Body| body.mass().is_infinite() && body.shape().as_track().is_none();
            let Some(body) = self.world.body(id).filter(can_be_freed) else { continue };
            let fits = |old: &&Vec<BodyField>| old.iter().all(|field| field.write(&mut body.clone()).is_ok());
            match self.when_freed.get(&id).filter(fits) {
                Some(old) => fields.extend(old.iter().map(|field| (id, field.clone()))),
                None => fields.push((id, BodyField::Mass(1.0))),
            }
        }
        Edit::Bodies(fields)
    }

    /// Puts a change that has been made on the stack of Undo and on the timeline.
    pub fn note_edit(&mut self, made: Twin, reverse: &Twin, new_start_step: Option<u64>) {
        let before = self.journal.history.clone();
        self.journal.push_change(reverse);
        self.journal.history.start_step = new_start_step.or(before.start_step);
        self.record(made, reverse, before);
    }

    /// Puts it on the timeline alone, with the history that it found.
    pub fn record(&mut self, made: Twin, reverse: &Twin, before: History) {
        let (reverse, after) =
            (Twin { present: Arc::new(Change::Nothing), ..reverse.clone() }, self.journal.history.clone());
        self.timeline.note(Event { step: self.step, made, reverse, before, after });
    }

    /// No run moves a fixed body, so one that was dragged while the clock ran has been edited. Returns whether any was.
    pub fn keep_dragged(&mut self) -> bool {
        let mut old: Vec<_> = std::mem::take(&mut self.dragged).into_iter().collect();
        old.retain(|(id, place)| self.world.body(*id).is_some_and(|body| place.read(body) != *place));
        let new = old.iter().filter_map(|(id, place)| Some((*id, place.read(self.world.body(*id)?))));
        let moved = Change::of_fields(new.collect());
        if moved.is_nothing() {
            return false;
        }
        let start = linkage::fitted(&self.start, Arc::new(moved));
        let reverse = Twin::new(Arc::new(Change::of_fields(old)), Arc::new(start.make(&mut self.start)));
        self.note_edit(Twin::new(Arc::new(Change::Nothing), start), &reverse, None);
        true
    }

    /// Brings the start and the history to the step that the world has gone to. Returns whether that passed an edit.
    pub fn pass_events(&mut self, target: u64) -> bool {
        let on = self.timeline.events_between(self.step.min(target), target).map(|it| (&it.made, &it.after));
        let back = self.timeline.events_between(target.min(self.step), self.step).rev();
        let mut history = None;
        for (twin, then) in on.chain(back.map(|it| (&it.reverse, &it.before))) {
            twin.start.make(&mut self.start);
            self.when_freed = twin.when_freed.as_ref().unwrap_or(&self.when_freed).clone();
            history = Some(then);
        }
        self.step = target;
        history.map(|history| self.journal.history.go_to(history)).is_some()
    }

    /// Goes to the start, with the edits made since, rewound or not, and begins a new timeline.
    pub fn restart(&mut self) {
        self.pass_events(self.last_step());
        self.start.reserve_ids_of(&self.world);
        self.world = self.start.clone();
        self.timeline = Timeline::new(self.timeline.cap());
        (self.step, self.journal.history.start_step) = (0, Some(0));
    }
}
