//! Linear damping: dv/dt = −k·v, and the same for spin. Its work is booked as `lost_damping`.

use crate::physics::engine::kinematics::Acceleration;
use crate::physics::{Body, Motion, Settings};

#[derive(Clone, Copy, Debug, Default)]
pub struct Damping {
    /// In 1/s.
    pub linear: f64,
    /// In 1/s.
    pub angular: f64,
}

/// (1 − e⁻ˣ)/x: the share of a steady force's effect that is left after x damping times.
pub fn relaxation(x: f64) -> f64 {
    if x > 0.0 { (-libm::expm1(-x) / x).max(1e-100) } else { 1.0 }
}

impl Damping {
    #[inline]
    pub fn of(body: &Body, settings: &Settings) -> Self {
        let acts_on = |inertia: f64| inertia.is_finite() || body.accel_static();
        Self {
            linear: if acts_on(body.mass()) { body.damping_in(settings) } else { 0.0 },
            angular: if acts_on(body.inertia()) { body.angular_damping_in(settings) } else { 0.0 },
        }
    }

    /// A `rate` in 1/s on both velocity and spin, but for what is infinite.
    pub fn on_finite_parts(rate: f64, body: &Body) -> Self {
        let on = |inertia: f64| if inertia.is_finite() { rate } else { 0.0 };
        Self { linear: on(body.mass()), angular: on(body.inertia()) }
    }

    pub fn acts(&self) -> bool {
        self.linear > 0.0 || self.angular > 0.0
    }

    /// The exact change of `motion` over `duration` s under a `steady` acceleration, divided by that time.
    #[inline]
    pub fn mean_acceleration(&self, steady: Acceleration, motion: Motion, duration: f64) -> Acceleration {
        if !self.acts() {
            return steady;
        }
        let (linear, angular) = (relaxation(self.linear * duration), relaxation(self.angular * duration));
        Acceleration {
            velocity: linear * steady.velocity - (linear * self.linear).min(1.0 / duration) * motion.velocity,
            spin: angular * steady.spin - (angular * self.angular).min(1.0 / duration) * motion.spin,
        }
    }
}

impl std::ops::Add for Damping {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = |a: f64, b: f64| (a + b).min(f64::MAX);
        Self { linear: sum(self.linear, other.linear), angular: sum(self.angular, other.angular) }
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    #[test]
    fn a_step_ends_on_the_exponential() {
        let (damping, motion) =
            (Damping { linear: 3.0, angular: 0.0 }, Motion { velocity: DVec2::X, spin: 2.0 });
        let end = motion + 0.5 * damping.mean_acceleration(Acceleration::default(), motion, 0.5);
        assert!((end.velocity.x - (-1.5_f64).exp()).abs() < 1e-15);
        assert_eq!(end.spin, 2.0);
    }
}
