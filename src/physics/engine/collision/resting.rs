//! The thresholds between an impact and rest.

use crate::geometry::{Manifold, Path};
use crate::physics::tolerances::{ELASTIC_REST_SHARE, FLOWING_SLOP, REST_ARRIVAL_STEPS, SINK_PER_STEP, SLOP};

/// The closing speed, in m/s, below which a pair that is pressed together by `acceleration` m/s²
/// comes to rest: its rebound would be back within a step of `duration` s.
pub fn rest_speed(restitution: f64, acceleration: f64, duration: f64) -> f64 {
    let steps =
        if restitution < 1.0 { REST_ARRIVAL_STEPS.min(0.5 / restitution) } else { 0.5 * ELASTIC_REST_SHARE };
    steps * acceleration * duration
}

/// A contact's load in m/s², capped so that no speed which it lets pass for rest sinks deep into `size` m.
pub fn bounded_load(load: f64, size: f64, duration: f64) -> f64 {
    load.min(0.5 * SINK_PER_STEP * size / (duration * duration))
}

/// Which points arrive no faster than `limit` m/s when they fall through their gap at `gravity` m/s².
#[inline]
pub fn slow_points(manifold: &Manifold, paths: [&Path; 2], gravity: f64, limit: f64) -> [bool; 2] {
    let mut slow = [false; 2];
    for (slow, point) in slow.iter_mut().zip(manifold.points()) {
        let speed = manifold.closing_speed(point, paths[0], paths[1]);
        *slow = speed * speed + 2.0 * gravity * point.gap.max(0.0) <= limit * limit;
    }
    slow
}

/// The overlap, as a share of the size, beyond which bodies are moved apart. A reflected pair would gain energy from every lift.
pub fn allowed_overlap(is_soft: bool, is_reflected: bool) -> f64 {
    if is_soft {
        // Each cure opens gaps for the heap to fall into.
        1.5 * FLOWING_SLOP
    } else if is_reflected {
        SINK_PER_STEP
    } else {
        SLOP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebound_at_the_rest_speed_lasts_one_step() {
        let (restitution, gravity, step) = (0.8, 9.81, 0.01);
        let flight = 2.0 * restitution * rest_speed(restitution, gravity, step) / gravity;
        assert!((flight - step).abs() < 1e-15);
    }

    #[test]
    fn a_landing_without_rebound_is_still_an_impact() {
        assert!(rest_speed(0.0, 9.81, 0.01) < 1.0);
    }
}
