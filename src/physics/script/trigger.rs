//! What happens on cue.

use std::sync::Arc;

use super::names::{Subject, Target, Typed};
use crate::physics::body::{Body, BodyId};
use crate::physics::key::Key;
use crate::physics::link::LinkId;

#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub when: When,
    pub then: Vec<Action>,
    /// How often it may act.
    pub times: Option<u64>,
    /// How often it has.
    pub done: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum When {
    /// The clock reads this, in s.
    At(f64),
    /// The clock reads a multiple of this above zero, in s.
    Every(f64),
    /// A condition turns true, by motion or by another trigger.
    Becomes(Typed),
    /// Just after a listed impact.
    Hit(Party, Party),
    /// The centre of a movable body comes into this one's shape.
    Enters(BodyId),
    Key(Key),
}

/// One side of a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Any,
    Wall,
    Body(BodyId),
}

impl Party {
    /// `None` is a wall.
    pub fn is(self, body: Option<BodyId>) -> bool {
        self == Self::Any || self == body.map_or(Self::Wall, Self::Body)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// With `true` it sets that value of [`Subject::It`], whatever owner the target has.
    Set(Target, bool, Typed),
    /// A run begins by making this an [`Self::Add`] of a body as it is then. Only "it" is copied as it is later.
    Copy(Subject),
    Add(Box<Body>),
    Remove(Subject),
    Cut(LinkId),
    Note(Arc<str>, Typed),
    Stop,
}

impl Trigger {
    pub fn new(when: When, then: Vec<Action>) -> Self {
        Self { when, then, times: None, done: 0 }
    }

    pub fn can_act(&self) -> bool {
        self.times.is_none_or(|times| self.done < times)
            && !(matches!(self.when, When::At(_)) && self.done > 0)
    }

    /// Whether it leaves the run as it is, and so needs no step to be cut short for it.
    pub fn only_notes(&self) -> bool {
        self.then.iter().all(|action| matches!(action, Action::Note(..)))
    }
}

/// What a trigger has written down.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// On the world's clock, in s.
    pub time: f64,
    /// As the trigger has it.
    pub label: Arc<str>,
    /// The body that set the trigger off, if one did.
    pub body: Option<BodyId>,
    /// Of its formula at that instant.
    pub value: f64,
}

/// What triggers and formulas have done in one step.
#[derive(Clone, Debug, Default)]
pub struct Happenings {
    pub notes: Vec<Note>,
    /// When a trigger acted, in s, and its place.
    pub firings: Vec<(f64, usize)>,
    /// The text of a formula that had no finite value, or one that its target refused.
    pub undefined: Option<Arc<str>>,
    pub actions: u32,
    pub has_dropped_actions: bool,
    pub has_missed_switches: bool,
    pub is_full: bool,
    pub has_stopped: bool,
}
