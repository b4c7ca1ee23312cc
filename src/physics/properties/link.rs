//! The numbers of a link.

use super::table::{self, ANY, BOUNDED, FROM_ZERO, properties};
use super::value;
use crate::limits::ValueError;
use crate::physics::{Link, LinkKind, Motor};

properties! {
    /// One number of a link. A link that lacks it is left as it is.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum LinkField of Link;

    STIFFNESS = Stiffness(f64): "stiffness", Physics, Never, "N/m" in FROM_ZERO,
        get |link| get(link, stiffness), set |link, new| set(link, stiffness, new);
    /// That of a rod or a rope must also be no less than the least size.
    LENGTH = Length(f64): "length", Physics, Default, "m" in FROM_ZERO,
        get |link| get(link, length), set |link, new| set(link, length, new);
    DAMPING = Damping(f64): "damping", Physics, Default, "N·s/m" in FROM_ZERO,
        get |link| get(link, damping), set |link, new| set(link, damping, new);
    SPEED = Speed(f64): "speed", Physics, Never, "rad/s" in BOUNDED,
        get |link| get(link, speed), set |link, new| set(link, speed, new);
    TORQUE = Torque(f64): "torque", Physics, Never, "N·m" in 0.0..=f64::INFINITY,
        get |link| get(link, torque), set |link, new| set(link, torque, new);
    ANGLE = Angle(f64): "angle", Physics, Default, "rad" in ANY,
        get |link| get(link, angle), set |link, new| set(link, angle, new);
}

/// The name of a link's kind, in a file and on the screen.
pub fn kind_name(link: &Link) -> &'static str {
    match link.kind {
        LinkKind::Spring { .. } => "Spring",
        LinkKind::Rod { .. } => "Rod",
        LinkKind::Rope { .. } => "Rope",
        LinkKind::Pin { .. } => "Pin",
        LinkKind::Weld { .. } => "Weld",
    }
}

/// Finds a number in the kinds that have it.
type Finder = fn(&mut LinkKind) -> Option<&mut f64>;

fn get(link: &Link, find: Finder) -> Option<f64> {
    find(&mut { link.kind }).copied()
}

fn set(link: &mut Link, find: Finder, new: f64) -> Result<(), ValueError> {
    let mut changed = *link;
    if let Some(number) = find(&mut changed.kind) {
        *number = new;
    }
    changed.check().map(|()| *link = changed)
}

fn stiffness(kind: &mut LinkKind) -> Option<&mut f64> {
    if let LinkKind::Spring { stiffness, .. } = kind { Some(stiffness) } else { None }
}

fn length(kind: &mut LinkKind) -> Option<&mut f64> {
    match kind {
        LinkKind::Spring { length, .. } | LinkKind::Rod { length } | LinkKind::Rope { length } => {
            Some(length)
        }
        LinkKind::Pin { .. } | LinkKind::Weld { .. } => None,
    }
}

fn damping(kind: &mut LinkKind) -> Option<&mut f64> {
    if let LinkKind::Spring { damping, .. } = kind { Some(damping) } else { None }
}

fn speed(kind: &mut LinkKind) -> Option<&mut f64> {
    if let LinkKind::Pin { motor: Some(Motor { speed, .. }) } = kind { Some(speed) } else { None }
}

fn torque(kind: &mut LinkKind) -> Option<&mut f64> {
    if let LinkKind::Pin { motor: Some(Motor { torque, .. }) } = kind { Some(torque) } else { None }
}

fn angle(kind: &mut LinkKind) -> Option<&mut f64> {
    if let LinkKind::Weld { angle } = kind { Some(angle) } else { None }
}
