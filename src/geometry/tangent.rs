//! The common tangent of two circles, along which a rope or a belt runs.

use glam::DVec2;

/// From the first circle to the second.
#[derive(Clone, Copy, Debug)]
pub struct Tangent {
    /// A unit vector.
    pub direction: DVec2,
    /// Between the two points that it touches, in m. It is zero where the circles leave no room for it.
    pub span: f64,
    /// From each centre to the point that it touches, in m.
    pub arms: [DVec2; 2],
}

impl Tangent {
    /// The second centre is `offset` m from the first. A positive radius, in m, has its circle on the left.
    pub fn between(offset: DVec2, radii: [f64; 2]) -> Self {
        let step = radii[1] - radii[0];
        let span = (offset.length_squared() - step * step).max(0.0).sqrt();
        let direction = (span * offset - step * offset.perp()).try_normalize().unwrap_or(DVec2::Y);
        Self { direction, span, arms: radii.map(|radius| -radius * direction.perp()) }
    }
}
