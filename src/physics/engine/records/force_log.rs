//! The impulses of a step by kind and source, kept only on request. No solver reads them.

use glam::DVec2;

use crate::physics::engine::forces::Wrench;
use crate::physics::engine::slots::{Pair, Slot, WALLS};
use crate::physics::{Body, ForceKind, Motion};

/// What gave an impulse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    None,
    /// A wall or a body.
    Slot(Slot),
    /// By its place.
    Link(usize),
    /// A link that has broken, by its id.
    Broken(u32),
    /// By its place.
    Force(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub slot: Slot,
    pub kind: ForceKind,
    pub origin: Origin,
    /// In N·s, and in N·m·s about the centre of mass.
    pub impulse: Wrench,
    /// For a touch: from the centre of mass to where it acted, in m.
    pub arm: DVec2,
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
    /// By slot, in the present slice: what damping and drag together have added to the motion.
    pub resisted: Vec<Motion>,
    /// By place, at the start of the step, in rad/s.
    pub first_spins: Vec<f64>,
    /// By load, in the present slice: the share of its closing kick that the body got.
    pub kick_shares: Vec<f64>,
}

impl ForceLog {
    pub fn begin(&mut self, is_on: bool, bodies: &[Body]) {
        self.is_on = is_on;
        self.first_spins.clear();
        self.first_spins.extend(bodies.iter().take_while(|_| is_on).map(Body::spin));
        self.entries.clear();
        self.contacts.clear();
        self.links.clear();
    }

    /// An impulse in N·s and N·m·s.
    pub fn add(&mut self, slot: Slot, kind: ForceKind, origin: Origin, impulse: impl Into<Wrench>) {
        self.push(Entry { slot, kind, origin, impulse: impulse.into(), arm: DVec2::ZERO });
    }

    fn push(&mut self, entry: Entry) {
        let Wrench { force, torque } = entry.impulse;
        if entry.slot >= WALLS
            && entry.impulse != Wrench::default()
            && force.is_finite()
            && torque.is_finite()
        {
            self.entries.push(entry);
        }
    }

    /// Notes that damping and drag changed a body's motion by `change`.
    #[inline]
    pub fn resist(&mut self, slot: Slot, change: Motion) {
        if self.is_on {
            self.resisted.resize(self.resisted.len().max(slot as usize + 1), Motion::default());
            self.resisted[slot as usize] += change;
        }
    }

    /// An impulse on the second of a pair, and its opposite on the first, at `arms` from their centres in m.
    pub fn add_touch(&mut self, [a, b]: Pair, kind: ForceKind, arms: [DVec2; 2], impulse: DVec2) {
        for (slot, other, arm, force) in [(a, b, arms[0], -impulse), (b, a, arms[1], impulse)] {
            self.push(Entry {
                slot,
                kind,
                origin: Origin::Slot(other),
                impulse: Wrench { force, torque: arm.perp_dot(force) },
                arm,
            });
        }
    }

    /// What each of a pair got from the resistance to their rolling.
    pub fn add_rolling(&mut self, [a, b]: Pair, impulses: [Wrench; 2]) {
        self.add(a, ForceKind::RollingResistance, Origin::Slot(b), impulses[0]);
        self.add(b, ForceKind::RollingResistance, Origin::Slot(a), impulses[1]);
    }

    /// What a lasting contact passed on along its `normal` and across it, in N·s.
    pub fn add_contact(&mut self, pair: Pair, normal: DVec2, arms: [DVec2; 2], impulses: [f64; 2]) {
        self.contacts.push(pair);
        self.add_touch(pair, ForceKind::Normal, arms, impulses[0] * normal);
        self.add_touch(pair, ForceKind::Friction, arms, impulses[1] * normal.perp());
    }

    /// What the link at `place` gave each of its bodies.
    pub fn add_link(&mut self, place: usize, slots: [Slot; 2], impulses: [Wrench; 2]) {
        (0..2).for_each(|side| self.add(slots[side], ForceKind::Link, Origin::Link(place), impulses[side]));
    }
}
