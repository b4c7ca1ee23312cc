//! The impulses of a step by kind and source, kept only on request. No solver reads them.

use glam::DVec2;

use crate::physics::ForceKind;
use crate::physics::engine::slots::{Pair, Slot, WALLS};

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
    /// Of the present slice, in s.
    pub duration: f64,
    /// The contacts and the links' places whose lasting impulses in it are among the entries.
    pub contacts: Vec<Pair>,
    pub links: Vec<usize>,
    /// By slot, in the present slice: what damping and drag together have added to the velocity, in m/s.
    pub resisted: Vec<DVec2>,
    /// By load, in the present slice: the share of its closing kick that the body got.
    pub kick_shares: Vec<f64>,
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

    /// Notes that damping and drag changed a body's velocity by `change` m/s.
    #[inline]
    pub fn resist(&mut self, slot: Slot, change: DVec2) {
        if self.is_on {
            self.resisted.resize(self.resisted.len().max(slot as usize + 1), DVec2::ZERO);
            self.resisted[slot as usize] += change;
        }
    }

    /// An impulse on the second of a pair, and its opposite on the first.
    pub fn add_touch(&mut self, [a, b]: Pair, kind: ForceKind, impulse: DVec2) {
        self.add(a, kind, Origin::Slot(b), -impulse);
        self.add(b, kind, Origin::Slot(a), impulse);
    }

    /// What a lasting contact passed on along its `normal` and across it, in N·s.
    pub fn add_contact(&mut self, pair: Pair, normal: DVec2, impulses: [f64; 2]) {
        self.contacts.push(pair);
        self.add_touch(pair, ForceKind::Normal, impulses[0] * normal);
        self.add_touch(pair, ForceKind::Friction, impulses[1] * normal.perp());
    }

    /// An `impulse` in N·s of the link at `place`: along the second direction, and against the first.
    pub fn add_link(&mut self, place: usize, slots: [Slot; 2], directions: [DVec2; 2], impulse: f64) {
        self.add(slots[0], ForceKind::Link, Origin::Link(place), -impulse * directions[0]);
        self.add(slots[1], ForceKind::Link, Origin::Link(place), impulse * directions[1]);
    }
}
