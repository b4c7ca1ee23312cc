//! Lists the landings on piles, whose impulses their solvers have given and booked.

use glam::DVec2;

use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::collision::{Landing, rest_speed};
use crate::physics::engine::context::Context;
use crate::physics::{Impact, ImpactSide, Motion};

/// Counts those that took place and were too fast to pass for rest, and lists them if impacts are recorded.
pub fn report_landings(
    landings: &[Landing],
    Context { bodies, contacts, accounts, .. }: &mut Context<'_, '_>,
) {
    for landing in landings {
        let pair = landing.pair;
        let impulses = contacts.find(pair, landing.pieces).map_or([0.0; 2], |contact| contact.impulses);
        let least_speed =
            rest_speed(bodies.restitution(pair), bodies.gravity_of(pair).length(), bodies.duration);
        if impulses[0] > 0.0 && landing.closing_speed > least_speed {
            accounts.count_impact();
            if accounts.record.is_recording {
                let time = accounts.record.clock_at(landing.paths[0].start);
                accounts.record.impacts.extend(describe(landing, impulses, time, bodies));
            }
        }
    }
    if !landings.is_empty() {
        accounts.record.impacts.sort_by(|a, b| a.time.total_cmp(&b.time));
    }
}

/// With these normal and tangential impulses in N·s, at `time` s on the world's clock.
fn describe(
    landing: &Landing,
    [impulse, friction_impulse]: [f64; 2],
    time: f64,
    bodies: &Bodies<'_>,
) -> Option<Impact> {
    let Landing { pair, paths, manifold, closing_speed, .. } = *landing;
    let [a, b] = [0, 1].map(|side| {
        let (slot, path) = (pair[side], paths[side]);
        let body = bodies.body(slot)?;
        Some(ImpactSide {
            body: bodies.id(slot)?,
            pose: path.pose(),
            mass: body.mass(),
            inertia: body.inertia(),
            before: Motion { velocity: path.velocity, spin: path.spin },
            after: bodies.motion_at_end(slot),
        })
    });
    let point = manifold.points().iter().min_by(|a, b| a.gap.total_cmp(&b.gap))?;
    let slip: DVec2 = paths[0].velocity_of(point.arm_a) - paths[1].velocity_of(point.arm_b);
    Some(Impact {
        time,
        a: a?,
        b,
        point: paths[1].position + point.arm_b,
        normal: manifold.normal,
        restitution: bodies.restitution(pair),
        impulse,
        friction_impulse,
        energy_lost: 0.5
            * (impulse * closing_speed + friction_impulse * slip.dot(manifold.normal.perp())).max(0.0),
        shared: true,
    })
}
