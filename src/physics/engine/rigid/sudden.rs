//! Sudden substeps. A parabola that stops a fast point would carry it far through the surface and back. So if a pile's
//! substep stops one, no member's path bends more than its free one would, and the rest of the impulses acts at once.
//! The members end up the same.

use super::island::RigidIsland;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::{Bound, Constraint};
use crate::physics::engine::kinematics::accelerate;
use crate::physics::tolerances::REST_ARRIVAL_STEPS;

/// Changes the paths of a solved first half, if it is sudden.
pub fn straighten_paths(island: &mut RigidIsland, bodies: &mut Bodies<'_>) {
    island.is_sudden =
        island.is_pile && island.constraints.iter().any(|point| stops_fast_point(point, island, bodies));
    for member in island.members.iter_mut().filter(|_| island.is_sudden) {
        let (body, whole) = (&mut bodies[member.slot], member.free + member.by_constraints);
        let [most, asked] = [member.free, whole].map(|acceleration| acceleration.size_at(body.reach));
        if asked > most {
            member.held = most / asked * whole - member.free;
            member.jump = 0.5 * island.span * (member.by_constraints - member.held);
            body.set_motion(member.motion + member.jump);
            accelerate(&mut body.path, member.free + member.held);
        }
    }
}

fn stops_fast_point(point: &Constraint, island: &RigidIsland, bodies: &Bodies<'_>) -> bool {
    let half = &point.first_half[0];
    point.bound == Bound::Unilateral
        && half.impulse > 0.0
        && -half.first_rate > REST_ARRIVAL_STEPS * bodies.gravity_of(point.slots).length() * island.span
}

/// The share of the first half's impulses that counts once the members have come `elapsed` s. Of a sudden substep that is cut
/// short, the blow should stay, and the weight that was not borne yet should go. Either error would give energy, so it is
/// the share that leaves the least.
pub fn share_after(island: &RigidIsland, elapsed: f64, bodies: &Bodies<'_>) -> f64 {
    let steady = elapsed / island.span;
    if !island.is_sudden || steady >= 1.0 {
        return steady;
    }
    let (mut slope, mut curvature) = (0.0, 0.0);
    for member in &island.members {
        let (body, push) = (&bodies[member.slot], 0.5 * island.span * member.by_constraints);
        slope += body.work_of(push, body.motion() + member.correction(elapsed, 0.0));
        curvature += body.work_of(push, push);
    }
    (-slope / curvature).max(steady).min(1.0)
}
