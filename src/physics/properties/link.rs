//! The values of a link.

use glam::DVec2;

use super::table::{self, ABOVE_ZERO, ANY, BOUNDED, FROM_ZERO, properties};
use super::value;
use crate::limits::ValueError;
use crate::physics::{Key, Link, LinkKind, Motor};

properties! {
    /// One value of a link. A link that lacks it is left as it is. Two kinds may have one key in different units.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum LinkField of Link;

    STIFFNESS = Stiffness(f64): "stiffness", Physics, Never, "N/m" in FROM_ZERO,
        get |link| get(link, stiffness), set |link, new| set(link, stiffness, new);
    /// In m. A file gives a single pulley once.
    OVER = Over([DVec2; 2]): "over", Physics, Never,
        get |link| get(link, over),
        set |link, new| set(link, over, new);
    /// That of a rod or a rope must also be no less than the least size.
    LENGTH = Length(f64): "length", Physics, Default, "m" in FROM_ZERO,
        get |link| get(link, length), set |link, new| set(link, length, new);
    DRUMS = Drums(DVec2): "drums", Physics, Default, "m" in BOUNDED,
        get |link| get(link, drums).map(DVec2::from), set |link, new| set(link, drums, new.to_array());
    DAMPING = Damping(f64): "damping", Physics, Default, "N·s/m" in FROM_ZERO,
        get |link| get(link, damping), set |link, new| set(link, damping, new);
    PUSHES_ONLY = PushesOnly(bool): "pushes_only", Physics, Default,
        get |link| get(link, pushes_only), set |link, new| set(link, pushes_only, new);
    /// It must not be zero.
    RATIO = Ratio(f64): "ratio", Physics, Never, "" in BOUNDED,
        get |link| get(link, ratio), set |link, new| set(link, ratio, new);
    SPEED = Speed(f64): "speed", Physics, Never, "rad/s" in BOUNDED,
        get |link| get(link, speed), set |link, new| set(link, speed, new);
    TORQUE = Torque(f64): "torque", Physics, Never, "N·m" in 0.0..=f64::INFINITY,
        get |link| get(link, torque), set |link, new| set(link, torque, new);
    SLIDING_SPEED = SlidingSpeed(f64): "speed", Physics, Never, "m/s" in BOUNDED,
        get |link| get(link, sliding_speed), set |link, new| set(link, sliding_speed, new);
    FORCE = Force(f64): "force", Physics, Never, "N" in 0.0..=f64::INFINITY,
        get |link| get(link, force), set |link, new| set(link, force, new);
    KEY = Key(Option<Key>): "key", Physics, Default,
        get |link| get(link, key), set |link, new| set(link, key, new);
    BACK_KEY = BackKey(Option<Key>): "back_key", Physics, Default,
        get |link| get(link, back_key), set |link, new| set(link, back_key, new);
    /// It must not be zero.
    AXIS = Axis(DVec2): "axis", Physics, Never, "" in BOUNDED,
        get |link| get(link, axis), set |link, new| set(link, axis, new);
    /// It must not be above `max`.
    MIN = Min(Option<f64>): "min", Physics, Default, "m" in BOUNDED,
        get |link| get(link, min), set |link, new| set(link, min, new);
    MAX = Max(Option<f64>): "max", Physics, Default, "m" in BOUNDED,
        get |link| get(link, max), set |link, new| set(link, max, new);
    LEAST_ANGLE = LeastAngle(Option<f64>): "min", Physics, Default, "rad" in BOUNDED,
        get |link| get(link, least_angle), set |link, new| set(link, least_angle, new);
    GREATEST_ANGLE = GreatestAngle(Option<f64>): "max", Physics, Default, "rad" in BOUNDED,
        get |link| get(link, greatest_angle), set |link, new| set(link, greatest_angle, new);
    TORSION = Torsion(f64): "stiffness", Physics, Default, "N·m/rad" in FROM_ZERO,
        get |link| get(link, torsion), set |link, new| set(link, torsion, new);
    TORSION_DAMPING = TorsionDamping(f64): "damping", Physics, Default, "N·m·s/rad" in FROM_ZERO,
        get |link| get(link, torsion_damping), set |link, new| set(link, torsion_damping, new);
    TURNS = Turns(bool): "turns", Physics, Default,
        get |link| get(link, turns), set |link, new| set(link, turns, new);
    ANGLE = Angle(f64): "angle", Physics, Default, "rad" in ANY,
        get |link| get(link, angle), set |link, new| set(link, angle, new);
    STRENGTH = Strength(Option<f64>): "strength", Physics, Default, "N" in ABOVE_ZERO..=f64::MAX,
        get |link| can_break(link).then_some(link.strength), set set_strength;
}

/// The keys of the values that a file has within `motor`.
pub const OF_MOTOR: [&str; 5] = [SPEED.key, TORQUE.key, FORCE.key, KEY.key, BACK_KEY.key];

fn can_break(link: &Link) -> bool {
    !matches!(link.kind, LinkKind::Gear { .. })
}

fn set_strength(link: &mut Link, strength: Option<f64>) -> Result<(), ValueError> {
    let changed = Link { strength: strength.filter(|_| can_break(link)), ..*link };
    changed.check().map(|()| *link = changed)
}

/// Finds a value in the kinds that have it.
type Finder<T> = fn(&mut LinkKind) -> Option<&mut T>;

fn get<T: Copy>(link: &Link, find: Finder<T>) -> Option<T> {
    find(&mut { link.kind }).copied()
}

fn set<T>(link: &mut Link, find: Finder<T>, new: T) -> Result<(), ValueError> {
    let mut changed = *link;
    if let Some(value) = find(&mut changed.kind) {
        *value = new;
    }
    changed.check().map(|()| *link = changed)
}

/// Declares a [`Finder`] for each row, named as the field that its pattern binds.
macro_rules! finders {
    ($($field:ident: $type:ty = $kinds:pat,)*) => {
        $(fn $field(kind: &mut LinkKind) -> Option<&mut $type> {
            use LinkKind::*;
            if let $kinds = kind { Some($field) } else { None }
        })*
    };
}

finders! {
    stiffness: f64 = Spring { stiffness, .. },
    over: [DVec2; 2] = Pulley { over, .. },
    length: f64 = Spring { length, .. } | Rod { length, .. } | Rope { length, .. } | Pulley { length, .. },
    drums: [f64; 2] = Rod { drums, .. } | Rope { drums, .. },
    ratio: f64 = Gear { ratio },
    damping: f64 = Spring { damping, .. },
    pushes_only: bool = Spring { pushes_only, .. },
    speed: f64 = Pin { motor: Some(Motor { speed, .. }), .. },
    torque: f64 = Pin { motor: Some(Motor { torque, .. }), .. },
    sliding_speed: f64 = Slider { motor: Some(Motor { speed: sliding_speed, .. }), .. },
    force: f64 = Slider { motor: Some(Motor { torque: force, .. }), .. },
    key: Option<Key> = Pin { motor: Some(Motor { key, .. }), .. } | Slider { motor: Some(Motor { key, .. }), .. },
    back_key: Option<Key> =
        Pin { motor: Some(Motor { back_key, .. }), .. } | Slider { motor: Some(Motor { back_key, .. }), .. },
    least_angle: Option<f64> = Pin { min: least_angle, .. },
    greatest_angle: Option<f64> = Pin { max: greatest_angle, .. },
    torsion: f64 = Pin { stiffness: torsion, .. },
    torsion_damping: f64 = Pin { damping: torsion_damping, .. },
    axis: DVec2 = Slider { axis, .. },
    min: Option<f64> = Slider { min, .. },
    max: Option<f64> = Slider { max, .. },
    turns: bool = Slider { turns, .. },
    angle: f64 = Pin { angle, .. } | Weld { angle } | Slider { angle, .. },
}
