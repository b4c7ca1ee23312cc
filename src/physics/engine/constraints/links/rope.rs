//! A rope keeps its ends within a distance. Taut, it is like a resting contact; it snaps taut as an impact.

use glam::DVec2;
use smallvec::smallvec;

use super::law::{LinkLaw, Tension};
use crate::geometry::{ImpactSearch, Precision, TimeOfImpact};
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::constraint::Constraint;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;
use crate::physics::engine::slots::pair_of;
use crate::physics::tolerances::MOST_SLACK;
use crate::physics::{Link, LinkKind};

/// For a rope of `length` m.
pub fn law(length: f64) -> LinkLaw {
    LinkLaw {
        equations: smallvec![(Equation::Slack(length), Bound::Unilateral)],
        elasticity: None,
        lets_collide: true,
        tension: Tension::Along(1.0),
    }
}

/// When a slack rope's ends get its length apart, between two times in s.
pub fn time_of_snap(rope: &Constraint, from: f64, until: f64, bodies: &Bodies<'_>) -> Option<TimeOfImpact> {
    let Equation::Slack(length) = rope.equation else { return None };
    let pair = pair_of(rope.slots[0], rope.slots[1]);
    let precision = Precision { rounding: rope.rounding + 1e-15 * length, ..bodies.precision(pair) };
    let search = ImpactSearch {
        from,
        until,
        precision,
        least_speed: bodies.least_speed(pair),
        slack: precision.rounding,
        most_slack: MOST_SLACK * length,
    };
    search.parting(rope.slots.map(|slot| &bodies[slot].path), rope.anchors, length)
}

/// A rope at the instant that it snaps taut, from the first body of its pair to the second.
pub struct Snap {
    /// The way that it pulls the second body.
    pub normal: DVec2,
    /// From each centre to the rope's end, in m.
    pub arms: [DVec2; 2],
    /// How fast it tightens, in m/s, and how fast that grows, in m/s².
    pub speed: f64,
    pub acceleration: f64,
    pub is_taut: bool,
}

impl Snap {
    pub fn at(link: &Link, time: f64, bodies: &Bodies<'_>) -> Self {
        let pair = bodies.link_pair(link);
        let [a, b] = bodies.paths(pair, time);
        let anchors = if bodies.link_slots(link)[0] == pair[0] {
            [link.a.at, link.b.at]
        } else {
            [link.b.at, link.a.at]
        };
        let arms =
            [DVec2::from_angle(a.angle).rotate(anchors[0]), DVec2::from_angle(b.angle).rotate(anchors[1])];
        let span = b.position + arms[1] - a.position - arms[0];
        let (normal, velocity) = (-span.normalize_or_zero(), b.velocity_of(arms[1]) - a.velocity_of(arms[0]));
        let centripetal = normal.perp_dot(velocity).powi(2) / span.length();
        let reaches =
            |length: f64| span.length() >= length * (1.0 - 1e-8) - 8.0 * bodies.precision(pair).rounding;
        Self {
            normal,
            arms,
            speed: -normal.dot(velocity),
            acceleration: normal.dot(a.acceleration_of(arms[0]) - b.acceleration_of(arms[1])) + centripetal,
            is_taut: matches!(link.kind, LinkKind::Rope { length } if reaches(length)),
        }
    }
}
