//! The impulses of a step by kind and source, kept only on request. No solver reads them.

use glam::DVec2;

use super::slots::{Pair, Slot, WALLS};
use crate::physics::ForceKind;

/// What gave an impulse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    None,
    /// A wall or a body.
    Slot(Slot),
    /// By its place.
    Link(usize),
    /// By its place.
    Force(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub slot: Slot,
    pub kind: ForceKind,
    pub origin: Origin,
    /// In N·s.
    pub impulse: DVec2,
}

#[derive(Clone, Debug, Default)]
pub struct ForceLog {
    pub is_on: bool,
    pub entries: Vec<Entry>,
    /// The contacts and the links' places whose lasting impulses are among the entries.
    pub contacts: Vec<Pair>,
    pub links: Vec<usize>,
}

impl ForceLog {
    pub fn begin(&mut self, is_on: bool) {
        self.is_on = is_on;
        self.entries.clear();
        self.contacts.clear();
        self.links.clear();
    }

    /// An impulse in N·s.
    pub fn add(&mut self, slot: Slot, kind: ForceKind, origin: Origin, impulse: DVec2) {
        if slot >= WALLS && impulse != DVec2::ZERO && impulse.is_finite() {
            self.entries.push(Entry { slot, kind, origin, impulse });
        }
    }

    /// An impulse on the second of a pair, and its opposite on the first.
    pub fn add_touch(&mut self, [a, b]: Pair, kind: ForceKind, impulse: DVec2) {
        self.add(a, kind, Origin::Slot(b), -impulse);
        self.add(b, kind, Origin::Slot(a), impulse);
    }

    /// An `impulse` in N·s of the link at `place`: along the second direction, and against the first.
    pub fn add_link(&mut self, place: usize, slots: [Slot; 2], directions: [DVec2; 2], impulse: f64) {
        self.add(slots[0], ForceKind::Link, Origin::Link(place), -impulse * directions[0]);
        self.add(slots[1], ForceKind::Link, Origin::Link(place), impulse * directions[1]);
    }
}
