//! The points at which a pair hits.

use std::ops::Range;

use glam::DVec2;

use super::response::{Approach, Response};
use crate::geometry::{Manifold, Point};
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::constraints::links::limit::Snap;
use crate::physics::engine::constraints::{Constraint, Jacobian, Node};
use crate::physics::engine::events::Event;
use crate::physics::engine::records::accounts::{Accounts, Bounce};
use crate::physics::engine::slots::{Pair, Pieces};
use crate::physics::tolerances::{CONTACTS_PER_PAIR, SAME_INSTANT};
use crate::physics::{Impact, ImpactSide};

/// One point at which a pair closes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImpactPoint {
    pub pair: Pair,
    pub pieces: Pieces,
    pub normal: DVec2,
    /// As in a [`Jacobian`]: zero but for a pulley.
    pub deflection: DVec2,
    /// As in a [`Snap`]: zero but for a hinge's stop.
    pub couple: f64,
    /// From each centre, in m.
    pub arms: [DVec2; 2],
    /// In m/s.
    pub closing_speed: f64,
    /// Its parting speed over that.
    pub restitution: f64,
    pub friction: f64,
    /// Along the normal and the tangent, in N·s: a guess at first, and then the result.
    pub impulses: [f64; 2],
    /// What each of the two took, in J.
    pub losses: [f64; 2],
    /// Its row in the solver; friction has the next.
    pub row: usize,
}

/// One pair's part in what is solved together.
#[derive(Clone, Debug)]
pub struct PairImpact {
    pub event: Event,
    pub points: Range<usize>,
    pub approach: Approach,
    pub response: Response,
    /// The place of the weld that it made.
    pub weld: Option<usize>,
    pub before: [Node; 2],
}

impl ImpactPoint {
    pub fn new(pair: Pair, pieces: Pieces, manifold: &Manifold, point: &Point, closing_speed: f64) -> Self {
        Self {
            pair,
            pieces,
            normal: manifold.normal,
            // Friction at two points apart would give the pair a torque.
            arms: [point.arm_a + point.gap * manifold.normal, point.arm_b],
            closing_speed,
            ..Self::default()
        }
    }

    /// Along the normal.
    pub fn jacobian(&self, bodies: &Bodies<'_>) -> Jacobian {
        let mut jacobian = Jacobian::deflected(self.arms, self.normal, self.deflection);
        // A disc's normal runs through its centre, whatever rounding says.
        for (lever, slot) in jacobian.levers.iter_mut().zip(self.pair) {
            if !bodies[slot].is(Flags::CORNERED) && lever.abs() <= 1e-14 * bodies[slot].reach {
                *lever = 0.0;
            }
            *lever += self.couple;
        }
        jacobian
    }
}

/// Adds the points at which the pair both touches and closes at `time`.
pub fn of_contact(
    pair: Pair,
    time: f64,
    bodies: &Bodies<'_>,
    points: &mut Vec<ImpactPoint>,
    work: &mut u64,
) -> Approach {
    let ([a, b], full, mut approach) =
        (bodies.paths(pair, time), points.len() + CONTACTS_PER_PAIR, Approach::default());
    let touch = 2.0 * SAME_INSTANT * bodies.size(pair) + 4.0 * bodies.precision(pair).rounding;
    *work += bodies.near_pieces(pair, [&a, &b], touch, |pieces| {
        let manifold = bodies.manifold(pair, pieces, [&a, &b]);
        // A face that rests is only level to within its solver's noise, and still lands flat.
        let touch =
            if manifold.separation <= touch { touch + 1e-3 * bodies.precision(pair).seam } else { touch };
        for point in manifold.points() {
            let speed = manifold.closing_speed(point, &a, &b);
            if speed > 0.0 && point.gap <= touch && points.len() < full {
                points.push(ImpactPoint::new(pair, pieces, &manifold, point, speed));
                if speed > approach.speed {
                    let radii = bodies.convexes(pair, pieces).map(|convex| convex.radius());
                    let acceleration = manifold.closing_acceleration(point, &a, &b, radii);
                    approach = Approach {
                        speed,
                        acceleration,
                        gravity: bodies.gravity_of(pair).dot(manifold.normal).abs(),
                    };
                }
            }
        }
    });
    approach
}

/// Adds the point of a link that reaches its limit at `time`.
pub fn of_limit(
    limit: &Constraint,
    time: f64,
    bodies: &Bodies<'_>,
    points: &mut Vec<ImpactPoint>,
) -> Approach {
    let Snap { pair, normal, deflection, couple, arms, speed, acceleration, is_reached } =
        Snap::at(limit, time, bodies);
    if speed > 0.0 && is_reached {
        points.push(ImpactPoint {
            pair,
            normal,
            deflection,
            couple,
            arms,
            closing_speed: speed,
            ..ImpactPoint::default()
        });
    }
    Approach { speed, acceleration, gravity: bodies.gravity_of(pair).dot(normal).abs() }
}

/// The middle of one pair's points, in m.
pub fn middle(points: &[ImpactPoint], time: f64, bodies: &Bodies<'_>) -> DVec2 {
    let arms: DVec2 = points.iter().map(|point| point.arms[1]).sum();
    bodies[points[0].pair[1]].path.at(time).position + arms / points.len() as f64
}

/// Counts one pair's solved impact, and lists it if impacts are recorded.
#[inline]
pub fn report(
    points: &[ImpactPoint],
    before: [Node; 2],
    shared: bool,
    time: f64,
    bodies: &Bodies<'_>,
    accounts: &mut Accounts,
) {
    accounts.count_impact();
    if bodies.loads.are_lasting() {
        accounts.bounces.push(Bounce {
            pair: points[0].pair,
            normal: points[0].normal,
            arms: points[0].arms,
        });
    }
    if accounts.record.is_recording {
        let impact = describe(points, before, time, bodies);
        // A pulley's axle takes a share too.
        let shared = shared || points.len() > 1 || points[0].deflection != DVec2::ZERO;
        let time = accounts.record.clock_at(time);
        accounts.record.impacts.extend(impact.map(|impact| Impact { time, shared, ..impact }));
    }
}

fn describe(points: &[ImpactPoint], before: [Node; 2], time: f64, bodies: &Bodies<'_>) -> Option<Impact> {
    let [first, second] = before.map(|before| {
        let body = bodies.body(before.slot)?;
        Some(ImpactSide {
            body: bodies.id(before.slot)?,
            pose: bodies[before.slot].path.at(time).pose(),
            mass: body.mass(),
            inertia: body.inertia(),
            before: before.motion,
            after: Node::of(bodies, before.slot, time).motion,
        })
    });
    let sum = |value: fn(&ImpactPoint) -> f64| points.iter().map(value).sum::<f64>();
    // A hinge's stop is told as a blow at the rim.
    let ImpactPoint { normal, couple, pair, .. } = points[0];
    let rim =
        if couple == 0.0 { DVec2::ZERO } else { DVec2::from_angle(bodies[pair[1]].path.at(time).angle) };
    let normal = normal + couple.signum() * rim.perp();
    Some(Impact {
        time,
        a: first.or(second)?,
        b: first.and(second),
        point: middle(points, time, bodies) + couple.abs() * rim,
        // A wall is the first of its pair here, and the second in the record.
        normal: if first.is_some() { normal } else { -normal },
        restitution: points[0].restitution,
        impulse: sum(|point| point.impulses[0]),
        friction_impulse: sum(|point| point.impulses[1]),
        energy_lost: sum(|point| point.losses[0] + point.losses[1]),
        shared: false,
    })
}
