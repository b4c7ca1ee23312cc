//! Does what triggers ask for.

use std::sync::Arc;

use super::events::Cue;
use super::names::{Target, Typed, Who};
use super::trigger::{Action, Note};
use crate::physics::body::{Body, BodyId};
use crate::physics::world::World;

/// In one step. Those of a trigger that only takes notes on the way count for nothing, as they cannot set others off.
const MOST_ACTIONS: u32 = 1_000;

impl World {
    /// Counts that the trigger acts at `time` s, and returns its actions, unless it is used up.
    pub(super) fn take_turn(&mut self, place: usize, time: f64) -> Option<Vec<Action>> {
        let trigger = Arc::make_mut(&mut self.model.script.triggers)
            .get_mut(place)
            .filter(|trigger| trigger.can_act())?;
        trigger.done += 1;
        self.happenings.firings.push((time, place));
        Some(trigger.then.clone())
    }

    pub(super) fn may_act(&self) -> bool {
        !self.happenings.has_dropped_actions
    }

    /// Has these triggers act now in the order of the list, and those that they set off. Returns whether the world
    /// was changed.
    pub(super) fn fire(&mut self, mut due: Vec<Cue>) -> bool {
        let (audit, mut energy, mut truths) = (self.audit, None, Vec::new());
        while let Some(first) =
            (0..due.len()).min_by_key(|&index| due[index].trigger).filter(|_| self.may_act())
        {
            let Cue { trigger, it, time } = due.remove(first);
            let changes = !self.script().triggers[trigger].only_notes();
            if changes && energy.is_none() {
                (energy, truths) = (Some(self.totals().energy()), self.truths());
            }
            let Some(actions) = self.take_turn(trigger, self.time()) else { continue };
            self.happenings.actions += u32::from(actions.is_empty());
            for action in actions {
                self.happenings.actions += 1;
                if self.happenings.actions <= MOST_ACTIONS {
                    self.act(action, it);
                }
            }
            self.happenings.has_dropped_actions = self.happenings.actions > MOST_ACTIONS;
            if changes {
                let before = std::mem::replace(&mut truths, self.truths());
                due.extend(
                    (0..truths.len()).filter(|&place| truths[place] && !before[place]).map(|trigger| Cue {
                        time,
                        trigger,
                        it: None,
                    }),
                );
            }
        }
        if let Some(before) = energy {
            self.book_edit(self.totals().energy() - before);
            self.triggered_changes += 1;
        }
        // All that they have changed is booked.
        self.audit = audit;
        energy.is_some()
    }

    fn act(&mut self, action: Action, it: Option<BodyId>) {
        match action {
            Action::Set(target, is_of_it, formula) => {
                let who = if is_of_it { it.map(Who::Body) } else { Some(target.who) };
                let (target, value) = (who.map(|who| Target { who, ..target }), self.reckon(&formula, it));
                // A mass may well be infinite.
                let value = if value.is_infinite() { value } else { self.defined(value, &formula) };
                if target.is_some_and(|target| self.has(target.who) && target.set(self, value).is_err()) {
                    self.happenings.undefined.get_or_insert_with(|| formula.text().into());
                }
            }
            Action::Copy(subject) => subject
                .id(it)
                .and_then(|id| self.body(id))
                .cloned()
                .into_iter()
                .for_each(|body| self.add_copy(body)),
            Action::Add(body) => self.add_copy(*body),
            Action::Remove(subject) => _ = subject.id(it).map(|id| self.remove_body(id)),
            Action::Cut(link) => _ = self.remove_link(link),
            Action::Note(label, formula) => {
                self.note(self.time(), label, it, self.reckon(&formula, it), &formula)
            }
            Action::Stop => self.happenings.has_stopped = true,
        }
    }

    fn add_copy(&mut self, mut body: Body) {
        body.set_name(None);
        self.happenings.is_full |= self.add_body(body).is_err();
    }

    pub(super) fn note(
        &mut self,
        time: f64,
        label: Arc<str>,
        body: Option<BodyId>,
        value: f64,
        formula: &Typed,
    ) {
        let value = self.defined(value, formula);
        self.happenings.notes.push(Note { time, label, body, value });
    }

    fn defined(&mut self, value: f64, formula: &Typed) -> f64 {
        if !value.is_finite() {
            self.happenings.undefined.get_or_insert_with(|| formula.text().into());
        }
        if value.is_finite() { value + 0.0 } else { 0.0 }
    }
}
