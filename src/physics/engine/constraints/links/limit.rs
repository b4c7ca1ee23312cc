//! The one-sided constraints of links: ropes, pulleys and stops. At its limit each is like a
//! resting contact, and it gets there as an impact.

use glam::DVec2;

use crate::geometry::{ImpactSearch, Path, Precision, TimeOfImpact};
use crate::physics::Motion;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::constraint::Constraint;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::frame::Frame;
use crate::physics::engine::constraints::{Evaluation, Winding};
use crate::physics::engine::kinematics::acceleration_of;
use crate::physics::engine::slots::{Pair, pair_of};
use crate::physics::tolerances::MOST_SLACK;

/// A limit is reached within this share of its length.
const REACHED: f64 = 1e-8;
/// The share of a slice over which a rate's change is measured.
const MOMENT: f64 = 1e-4;

/// The length, in m, that a limit's tolerances are shares of.
fn scale(limit: &Constraint, pair: Pair, bodies: &Bodies<'_>) -> f64 {
    match limit.equation {
        Equation::Slack(length)
        | Equation::Pulley { length, .. }
        | Equation::Wound(Winding { length, .. }) => length,
        _ => bodies.size(pair),
    }
}

/// When a constraint that has room reaches its limit, between two times in s.
pub fn time_of_snap(limit: &Constraint, from: f64, until: f64, bodies: &Bodies<'_>) -> Option<TimeOfImpact> {
    let pair = pair_of(limit.slots[0], limit.slots[1]);
    let (length, paths) = (scale(limit, pair, bodies), limit.slots.map(|slot| &bodies[slot].path));
    let precision = Precision { rounding: limit.rounding + 1e-15 * length, ..bodies.precision(pair) };
    let search = ImpactSearch {
        top_speed: f64::INFINITY,
        from,
        until,
        precision,
        least_speed: bodies.least_speed(pair).max(limit.impact_speed),
        slack: precision.rounding,
        most_slack: MOST_SLACK * length,
    };
    match limit.equation {
        Equation::Slack(length) => search.parting(paths, limit.anchors, length),
        Equation::Pulley { over, length } => search.parting_over(paths, limit.anchors, over, length),
        Equation::Rail { direction, from } => search.stop(paths, limit.anchors, direction, from),
        _ => search.limit(|time| {
            let (speed, now) = closing(limit, time, bodies);
            [now.error, -speed, most_pull(limit, &now, bodies.paths(limit.slots, time), until - time)]
        }),
    }
}

/// How fast a limit's room shrinks at `time`, in m/s, and how it stands then.
fn closing(limit: &Constraint, time: f64, bodies: &Bodies<'_>) -> (f64, Evaluation) {
    let paths = bodies.paths(limit.slots, time);
    let [a, b] = paths.map(|path| Motion { velocity: path.velocity, spin: path.spin });
    let now = limit.evaluate(&mut paths.each_ref().map(Frame::of), [0, 1]);
    (-now.jacobian.rate(a, b), now)
}

/// The most that this speed grows in the next `duration` s, in m/s², for a hinge's stop, a wound rope or its knot.
fn most_pull(limit: &Constraint, now: &Evaluation, [a, b]: [Path; 2], duration: f64) -> f64 {
    let arms = limit.anchors.map(DVec2::length);
    let of_anchors = a.acceleration.distance(b.acceleration)
        + a.turning_acceleration(arms[0], duration)
        + b.turning_acceleration(arms[1], duration);
    match limit.equation {
        Equation::Angle { .. } => -now.jacobian.rate(acceleration_of(&a), acceleration_of(&b)),
        Equation::Wound(Winding { drums, .. }) => {
            let speed = a.velocity.distance(b.velocity)
                + a.spin.abs() * arms[0]
                + b.spin.abs() * arms[1]
                + of_anchors * duration;
            let span = (a.position + now.arms[0]).distance(b.position + now.arms[1]).max(limit.touch);
            of_anchors
                + (drums[0] * a.angular_acceleration - drums[1] * b.angular_acceleration).abs()
                + 2.0 * speed * speed / span
        }
        _ => of_anchors,
    }
}

/// A limit at the instant that it is reached, from the first body of its pair to the second.
pub struct Snap {
    pub pair: Pair,
    /// The way that it pushes or pulls the second body.
    pub normal: DVec2,
    /// As in a Jacobian.
    pub deflection: DVec2,
    /// For a hinge's stop, which has no normal: the torque on the second body for a unit impulse, in m.
    pub couple: f64,
    /// From each centre to where it acts, in m.
    pub arms: [DVec2; 2],
    /// How fast its room shrinks, in m/s, and how fast that grows, in m/s².
    pub speed: f64,
    pub acceleration: f64,
    pub is_reached: bool,
}

impl Snap {
    pub fn at(limit: &Constraint, time: f64, bodies: &Bodies<'_>) -> Self {
        let pair = pair_of(limit.slots[0], limit.slots[1]);
        let is_swapped = limit.slots != pair;
        let in_order = |[a, b]: [DVec2; 2]| if is_swapped { [b, a] } else { [a, b] };
        if let Equation::Slack(length) = limit.equation {
            return Self::of_rope(pair, in_order(limit.anchors), length, time, bodies);
        }
        let evaluate = |time: f64| closing(limit, time, bodies);
        let ((speed, now), moment) = (evaluate(time), MOMENT * bodies.duration);
        let couple =
            if matches!(limit.equation, Equation::Angle { .. }) { now.jacobian.levers[0] } else { 0.0 };
        let couple = if is_swapped { -couple } else { couple };
        Self {
            pair,
            normal: if is_swapped { -now.jacobian.direction_on(0) } else { now.jacobian.direction },
            deflection: now.jacobian.deflection,
            couple,
            arms: in_order(now.arms),
            speed,
            acceleration: (evaluate(time + moment).0 - speed) / moment,
            is_reached: now.error <= REACHED * scale(limit, pair, bodies) + 8.0 * limit.rounding,
        }
    }

    fn of_rope(pair: Pair, anchors: [DVec2; 2], length: f64, time: f64, bodies: &Bodies<'_>) -> Self {
        let [a, b] = bodies.paths(pair, time);
        let arms =
            [DVec2::from_angle(a.angle).rotate(anchors[0]), DVec2::from_angle(b.angle).rotate(anchors[1])];
        let span = b.position + arms[1] - a.position - arms[0];
        let (normal, velocity) = (-span.normalize_or_zero(), b.velocity_of(arms[1]) - a.velocity_of(arms[0]));
        let centripetal = normal.perp_dot(velocity).powi(2) / span.length();
        Self {
            pair,
            normal,
            deflection: DVec2::ZERO,
            couple: 0.0,
            arms,
            speed: -normal.dot(velocity),
            acceleration: normal.dot(a.acceleration_of(arms[0]) - b.acceleration_of(arms[1])) + centripetal,
            is_reached: span.length() >= length * (1.0 - REACHED) - 8.0 * bodies.precision(pair).rounding,
        }
    }
}
