//! The properties of an applied force, but for the point that it acts at.

use glam::DVec2;

use super::table::{self, ANY, properties};
use super::value;
use crate::limits::{MAX_MAGNITUDE, ValueError};
use crate::physics::{Force, Key};

properties! {
    /// One value of an applied force.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ForceField of Force;

    FORCE = Force(DVec2): "force", Physics, Never, "N" in ANY,
        get |old| old.force, set |old, force| set(old, Force { force, ..*old });
    TORQUE = Torque(f64): "torque", Physics, Never, "N·m" in ANY,
        get |old| old.torque, set |old, torque| set(old, Force { torque, ..*old });
    TURNS = Turns(bool): "turns", Physics, Never,
        get |old| old.turns, set |old, turns| old.turns = turns;
    FREQUENCY = Frequency(f64): "frequency", Physics, Never, "Hz" in 0.0..=MAX_MAGNITUDE,
        get |old| old.frequency, set |old, frequency| set(old, Force { frequency, ..*old });
    /// It must not come after the end.
    START = Start(Option<f64>): "start", Physics, Default, "s" in ANY,
        get |old| old.start, set |old, start| set(old, Force { start, ..*old });
    END = End(Option<f64>): "end", Physics, Default, "s" in ANY,
        get |old| old.end, set |old, end| set(old, Force { end, ..*old });
    KEY = Key(Option<Key>): "key", Physics, Default,
        get |old| old.key, set |old, key| old.key = key;
}

fn set(old: &mut Force, new: Force) -> Result<(), ValueError> {
    new.check().map(|()| *old = new)
}
