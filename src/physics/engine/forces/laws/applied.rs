//! The world's list of applied forces. Their work is booked as `added_by_forces`.
//!
//! Through a slice each acts with the exact mean of its dependence on time, so its impulse is exact
//! wherever its start and end fall.

use std::f64::consts::{PI, TAU};

use glam::DVec2;

use crate::physics::engine::forces::wrench::Wrench;
use crate::physics::model::Model;
use crate::physics::{Force, Keys};

/// A stretch of the world's clock, in s.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: f64,
    pub duration: f64,
}

impl Span {
    pub fn previous(self) -> Self {
        Self { start: self.start - self.duration, ..self }
    }
}

/// Whether it ever changes without an edit or a key.
pub fn is_timed(force: &Force) -> bool {
    force.frequency > 0.0 || force.start.is_some() || force.end.is_some()
}

/// From when and until when it acts, in s from the start of `span`.
pub fn acts_within(force: &Force, span: Span, keys: Keys) -> Option<[f64; 2]> {
    let within =
        |time: Option<f64>, or: f64| time.map_or(or, |time| (time - span.start).clamp(0.0, span.duration));
    let (from, to) = (within(force.start, 0.0), within(force.end, span.duration));
    (from < to && force.key.is_none_or(|key| keys.contains(key))).then_some([from, to])
}

/// The mean of the factor on a force over `span`, from −1 to 1.
pub fn mean_factor(force: &Force, span: Span, keys: Keys) -> f64 {
    let Some([from, to]) = acts_within(force, span, keys) else { return 0.0 };
    let (share, half_arc) = ((to - from) / span.duration, PI * force.frequency * (to - from));
    if half_arc == 0.0 {
        return share;
    }
    let turns = force.frequency * (span.start + 0.5 * (from + to));
    let phase = if turns.is_finite() { TAU * turns.fract() } else { 0.0 };
    share * libm::cos(phase) * (libm::sin(half_arc) / half_arc)
}

/// What a force, times `factor`, does to a body that is turned by `angle` radians.
pub fn wrench(force: &Force, factor: f64, angle: f64) -> Wrench {
    let turn = DVec2::from_angle(angle);
    let (arm, push) = (force.on.at, factor * force.force);
    let (push, moment) = if force.turns {
        (turn.rotate(push), arm.perp_dot(push))
    } else {
        (push, turn.rotate(arm).perp_dot(push))
    };
    Wrench { force: push, torque: moment + factor * force.torque }
}

/// Each of the world's applied forces, after the place of its body.
pub fn with_places(model: &Model) -> impl Iterator<Item = (usize, &Force)> {
    model.forces.items().iter().filter_map(|force| Some((model.bodies.place(force.on.body?.0)?, force)))
}
