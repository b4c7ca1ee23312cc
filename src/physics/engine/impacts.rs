//! Impacts in time order, each at its own instant.
//!
//! All events of one instant make a round. Those of a round that share a body or an assembly are
//! solved together, and what they set off is only looked for when the round is over. That keeps a
//! symmetric scene symmetric, and sends a blow through a row of touching balls.

use super::Step;
use super::agenda::{Event, Matter};
use super::lanes::prefetch;
use super::movers::{Flags, Role, Slot, place_of};
use crate::physics::Motion;
use crate::physics::tolerances::{JAMMED_WORK_DIVISOR, RUNAWAY_HITS, STEP_WORK, WORK_PER_ITEM};

/// About as many bodies as stay in a core's own cache.
const CACHED_BODIES: usize = 16_000;

impl Step<'_> {
    pub(super) fn resolve_impacts(&mut self) {
        let mut round = std::mem::take(&mut self.blows.round);
        let mut ran_out = false;
        while let Some(event) = self.agenda.pop_if(|event| event.time <= self.movers.duration) {
            if self.is_out_of_work(1) && !std::mem::replace(&mut ran_out, true) {
                self.stop_runaways(event.time);
                self.agenda.push(event);
            } else if self.is_out_of_work(2) {
                self.end = event.time;
                break;
            } else if !self.is_valid(&event) {
                continue;
            } else if event.matter == Matter::SUBSTEP {
                self.open(event.pair[0], event.time);
            } else if event.matter == Matter::REFLECTION {
                self.reflect(event.time);
            } else {
                self.fetch_ahead();
                self.gather_round(event, &mut round);
                self.resolve_round(&mut round);
            }
            self.plan_open_assemblies();
            self.search_pending();
            if self.is_out_of_work(2) {
                // The search was cut short, so no later time is safe.
                (self.end, ran_out) = (event.time, true);
                break;
            }
            let movers = &self.movers;
            self.agenda.prune(|event| {
                !event.matter.is_impact() || event.versions == event.pair.map(|slot| movers[slot].version)
            });
        }
        if self.is_out_of_work(2) && !ran_out {
            (self.end, ran_out) = (0.0, true);
        }
        self.blows.round = round;
        self.trace.notices.jammed |= ran_out;
        self.memory.ran_out = ran_out;
    }

    /// Events jump about in space, so in a large world each would begin by waiting for memory.
    #[inline]
    fn fetch_ahead(&self) {
        if self.movers.all.len() < CACHED_BODIES {
            return;
        }
        for (stage, ahead) in [(0, 5), (1, 3), (2, 1)] {
            for &slot in self.agenda.foreseen(ahead).iter().flat_map(|event| &event.pair) {
                self.grid.fetch_ahead(place_of(slot), stage);
                if stage == 0 {
                    prefetch(self.movers.all, slot as usize);
                }
            }
        }
    }

    /// Past the first `half` of its work the slice stops its runaways, and past the second it ends.
    #[inline]
    pub(super) fn is_out_of_work(&self, half: u64) -> bool {
        let shared = if self.memory.ran_out { STEP_WORK / JAMMED_WORK_DIVISOR } else { STEP_WORK }
            / u64::from(self.movers.slices).min(8);
        2 * self.work
            > half * (shared + WORK_PER_ITEM * (self.movers.all.len() + self.links.items().len()) as u64)
    }

    #[inline]
    fn is_valid(&self, event: &Event) -> bool {
        match event.matter {
            Matter::SUBSTEP => self.assemblies[event.pair[0]].version == event.versions[0],
            Matter::REFLECTION => true,
            _ => event.versions == event.pair.map(|slot| self.movers[slot].version),
        }
    }

    fn gather_round(&mut self, first: Event, round: &mut Vec<Event>) {
        round.clear();
        round.push(first);
        let movers = &self.movers;
        let is_valid = |event: &Event| event.versions == event.pair.map(|slot| movers[slot].version);
        let is_due = |event: &Event| {
            let delay = (event.time - first.time) as f32;
            delay <= first.instant && event.matter.is_impact() && (delay <= event.instant || !is_valid(event))
        };
        while let Some(event) = self.agenda.pop_if(is_due) {
            round.extend(Some(event).filter(is_valid));
        }
    }

    fn resolve_round(&mut self, round: &mut Vec<Event>) {
        if let [event] = round[..] {
            return self.resolve_together(round, event.time);
        }
        self.groups.clear(self.movers.all.len());
        for event in &*round {
            if let [Some(a), Some(b)] = event.pair.map(|slot| self.representative(slot)) {
                self.groups.join(a, b);
            }
        }
        // The versions have been checked, so their place can hold the event's group.
        for event in &mut *round {
            let slot = self.representative(self.movers.movable_of(event.pair)).unwrap_or(event.pair[1]);
            event.versions = [self.groups.root(slot); 2];
        }
        round.sort_unstable_by_key(|event| (event.versions[0], event.pair, event.matter));
        round.dedup_by_key(|event| (event.pair, event.matter));
        for together in round.chunk_by(|a, b| a.versions == b.versions) {
            self.resolve_together(
                together,
                together.iter().map(|event| event.time).fold(self.movers.duration, f64::min),
            );
        }
    }

    /// The slot that stands for all that a blow on this one moves at once.
    fn representative(&self, slot: Slot) -> Option<Slot> {
        let mover = &self.movers[slot];
        if mover.is_in_assembly() {
            self.assemblies[mover.group].first_slot()
        } else {
            mover.is_movable().then_some(slot)
        }
    }

    /// Solves events that happen at `time` and belong together.
    #[inline]
    fn resolve_together(&mut self, events: &[Event], time: f64) {
        for slot in events.iter().flat_map(|event| event.pair) {
            if self.movers[slot].is_movable() {
                self.bring_up(slot, time);
                self.movers[slot].hits = self.movers[slot].hits.saturating_add(1);
            }
        }
        if !matches!(events, [event] if self.bounce_plainly(event, time)) && !self.postpone(events, time) {
            self.strike(events, time);
        }
        for slot in events.iter().flat_map(|event| event.pair) {
            self.fly_on(slot);
        }
    }

    /// Starts a movable body's path anew at `time`, so that its motion can be changed.
    #[inline]
    pub(super) fn bring_up(&mut self, slot: Slot, time: f64) {
        let mover = &self.movers[slot];
        if mover.role == Role::Member {
            return self.open(mover.group, time);
        }
        self.advance(slot, time);
        self.reroute(slot);
        match self.movers[slot].role {
            Role::Asleep => {
                self.holds.woken[self.movers[slot].group as usize] = true;
                if self.movers[slot].knock > 0.0 {
                    *self.offset_mut(slot) = Motion::default();
                    self.movers[slot].role = Role::Piled;
                } else {
                    self.take_flight(slot);
                }
            }
            Role::Stopped => {
                self.take_offset(slot);
                self.take_flight(slot);
            }
            _ => {}
        }
    }

    fn take_flight(&mut self, slot: Slot) {
        self.movers[slot].role = Role::Free;
        self.movers.fly(slot);
    }

    /// After a change of velocity, damping pulls another way.
    #[inline]
    pub(super) fn fly_on(&mut self, slot: Slot) {
        let mover = &self.movers[slot];
        if mover.is(Flags::DAMPED) && mover.role == Role::Free && mover.is_movable() {
            self.movers.fly(slot);
        }
    }

    /// Describes a mover's path from `time`.
    #[inline]
    pub(super) fn advance(&mut self, slot: Slot, time: f64) {
        self.ledger.lost_damping += self.movers.damping_loss(slot, time);
        let path = &mut self.movers[slot].path;
        self.trace.leave(slot, path, time);
        *path = path.at(time);
    }

    /// What a piled or stopped mover's motion is beyond that of its path.
    pub(super) fn offset_mut(&mut self, slot: Slot) -> &mut Motion {
        self.pile.offsets.resize(self.movers.all.len(), Motion::default());
        &mut self.pile.offsets[slot as usize]
    }

    /// Gives a piled or stopped mover its whole motion.
    pub(super) fn take_offset(&mut self, slot: Slot) {
        if matches!(self.movers[slot].role, Role::Piled | Role::Stopped) {
            let motion = std::mem::take(self.offset_mut(slot)) + self.movers[slot].motion();
            self.movers[slot].set_motion(motion);
        }
    }

    /// Leaves a body where it is for the rest of the slice. It keeps its velocity for the next.
    pub(super) fn stop(&mut self, slot: Slot, time: f64) {
        if self.movers[slot].inverse_mass > 0.0 && !self.movers[slot].is_in_assembly() {
            self.bring_up(slot, time);
            self.take_offset(slot);
            *self.offset_mut(slot) = self.movers[slot].motion();
            let mover = &mut self.movers[slot];
            mover.path = mover.path.halted();
            mover.role = Role::Stopped;
        }
        self.trace.notices.jammed = true;
    }

    fn stop_runaways(&mut self, time: f64) {
        for slot in self.movers.body_slots() {
            if self.movers[slot].hits >= RUNAWAY_HITS {
                self.stop(slot, time);
            }
        }
    }
}
