//! The event queue: what is going to happen within the slice, in time order.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::cache::LINK_PARTS;
use super::slots::Pair;

/// What an event is about. At one time, they are taken in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EventKind(u32);

impl EventKind {
    /// The pair's surfaces meet.
    pub const CONTACT: Self = Self(0);
    /// A rigid island's substep ends. `pair` holds its index, and `versions` its version.
    pub const SUBSTEP: Self = Self(u32::MAX - 1);
    /// The resting contacts of elastic piles are reflected.
    pub const REFLECTION: Self = Self(u32::MAX);

    /// That part of the link at that place reaches its limit: a rope snaps taut, or a slider meets a stop.
    pub fn snap((place, part): (usize, usize)) -> Self {
        Self((place * LINK_PARTS + part) as u32 + 1)
    }

    pub fn is_impact(self) -> bool {
        self < Self::SUBSTEP
    }

    /// The link's place and part, if it is a snap.
    pub fn limit(self) -> Option<(usize, usize)> {
        let index = (self != Self::CONTACT && self.is_impact()).then(|| self.0 as usize - 1)?;
        Some((index / LINK_PARTS, index % LINK_PARTS))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// In s from the start of the slice; never negative.
    pub time: f64,
    pub pair: Pair,
    /// Those of the two bodies when it was found. It is void once either has changed.
    pub versions: [u32; 2],
    pub kind: EventKind,
    /// How much earlier, in s, still counts as the same instant.
    pub instant: f32,
}

impl Ord for Event {
    /// The earlier event is the greater.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let rest = |event: &Self| (event.kind, event.pair, event.versions);
        other.time.to_bits().cmp(&self.time.to_bits()).then_with(|| rest(other).cmp(&rest(self)))
    }
}

impl PartialOrd for Event {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Event {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other) == Ordering::Equal
    }
}

impl Eq for Event {}

/// Most events are known when the slice begins. Sorting those once is far cheaper than a heap.
#[derive(Debug, Default)]
pub struct EventQueue {
    /// The earliest last.
    foreseen: Vec<Event>,
    later: BinaryHeap<Event>,
    starts: Vec<u32>,
}

impl EventQueue {
    /// Starts afresh with these events, which lie between zero and about `duration` s.
    pub fn begin<'a>(&mut self, events: impl Iterator<Item = &'a Event> + Clone, duration: f64) {
        self.later.clear();
        self.foreseen.clear();
        self.foreseen.extend(events.clone());
        // Times are spread evenly, so a counting sort into narrow buckets leaves little to compare.
        let buckets = self.foreseen.len();
        let bucket =
            |event: &Event| (((duration - event.time) / duration * buckets as f64) as usize).min(buckets - 1);
        self.starts.clear();
        self.starts.resize(buckets + 1, 0);
        events.clone().for_each(|event| self.starts[bucket(event) + 1] += 1);
        for index in 0..buckets {
            self.starts[index + 1] += self.starts[index];
        }
        for event in events {
            let next = &mut self.starts[bucket(event)];
            self.foreseen[*next as usize] = *event;
            *next += 1;
        }
        let mut start = 0;
        for &end in &self.starts[..buckets] {
            self.foreseen[start..end as usize].sort_unstable();
            start = end as usize;
        }
    }

    #[inline]
    pub fn push(&mut self, event: Event) {
        self.later.push(event);
    }

    #[inline]
    pub fn extend(&mut self, event: Option<Event>) {
        if let Some(event) = event {
            self.push(event);
        }
    }

    /// Takes the earliest event, if `wanted` says so.
    #[inline]
    pub fn pop_if(&mut self, wanted: impl FnOnce(&Event) -> bool) -> Option<Event> {
        if self.foreseen.last() > self.later.peek() {
            self.foreseen.pop_if(|event| wanted(event))
        } else if self.later.peek().is_some_and(wanted) {
            self.later.pop()
        } else {
            None
        }
    }

    /// The event that is this many places after the next among those known from the start.
    #[inline]
    pub fn foreseen(&self, ahead: usize) -> Option<&Event> {
        self.foreseen.get(self.foreseen.len().checked_sub(ahead + 1)?)
    }

    /// Drops the void events, if so many have piled up that memory is at stake.
    pub fn prune(&mut self, is_valid: impl FnMut(&Event) -> bool) {
        if self.later.len() == self.later.capacity() && self.later.len() > 1 << 16 {
            self.later.retain(is_valid);
            self.later.reserve(self.later.len());
        }
    }
}
