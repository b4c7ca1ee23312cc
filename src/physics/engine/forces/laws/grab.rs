//! The pointer's hold on a body: a critically damped spring that also bears the weight.

use glam::DVec2;

use crate::limits::MAX_MAGNITUDE;
use crate::physics::Body;
use crate::physics::reports::types::Grab;

/// The spring's natural frequency, in radians for each second of the window, where the rate allows it.
const FREQUENCY: f64 = 30.0;
/// It softens beyond a stretch of this many times the body's reach,
const MOST_STRETCH: f64 = 12.0;
/// but keeps this share of its stiffness, or a body that is a mere dot could not be dragged.
const LEAST_SHARE: f64 = 0.25;
/// For each second of the window, so that the body hangs from the pointer in the end.
const ANGULAR_DAMPING: f64 = 3.0;

/// The force (N) and torque (N·m) on a body of finite mass, over a slice of `duration` s.
pub fn spring(body: &Body, grab: Grab, gravity: DVec2, duration: f64, time_scale: f64) -> (DVec2, f64) {
    let frequency = (FREQUENCY / time_scale).min(0.4 / duration);
    let arm = DVec2::from_angle(body.angle).rotate(grab.grip);
    let (stretch, lever) = (grab.target - body.position - arm, arm.perp());
    let wanted = frequency * (frequency * stretch - 2.0 * (body.velocity + body.spin * lever));
    let share = frequency * frequency * MOST_STRETCH * body.reach() / wanted.length();
    let wanted = share.clamp(LEAST_SHARE, 1.0) * wanted - gravity + body.spin * body.spin * arm;
    // Across the arm the grip gives way more easily, since the body also turns.
    let turning = body.mass() / body.inertia();
    let force = body.mass()
        * (wanted - lever * (turning * lever.dot(wanted) / (1.0 + turning * lever.length_squared())));
    let braking = if body.inertia().is_finite() {
        ANGULAR_DAMPING / time_scale * body.inertia() * body.spin
    } else {
        0.0
    };
    (force, arm.perp_dot(force) - braking)
}

/// The velocity, in m/s, that takes a body of infinite mass to the pointer in `duration` s.
pub fn velocity(body: &Body, grab: Grab, duration: f64) -> DVec2 {
    let way = grab.target - body.pose().to_world(grab.grip);
    (way / duration).clamp(DVec2::splat(-MAX_MAGNITUDE), DVec2::splat(MAX_MAGNITUDE))
}
