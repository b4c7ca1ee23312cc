//! The equations that count turns: a rope on drums, and gears. Both count from the start of the slice.

use std::f64::consts::TAU;

use glam::DVec2;

use super::row::Jacobian;
use crate::geometry::Tangent;
use crate::physics::tolerances::SLOP;

/// How far a line has turned from a `bearing`, in radians, if that is less than half a turn.
fn swing(line: DVec2, bearing: f64) -> f64 {
    libm::remainder(line.to_angle() - bearing, TAU)
}

/// A rope on drums about two anchors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Winding {
    /// The free span at the start, in m.
    pub length: f64,
    /// In m.
    pub drums: [f64; 2],
    /// At the start: its direction in radians, and [`Self::wound`].
    bearing: f64,
    wound: f64,
}

impl Winding {
    pub fn new(length: f64, drums: [f64; 2]) -> Self {
        Self { length, drums, ..Self::default() }
    }

    /// What the drums take in by turning from zero to these angles, in m.
    fn wound(&self, angles: [f64; 2]) -> f64 {
        self.drums[1] * angles[1] - self.drums[0] * angles[0]
    }

    pub(super) fn starting_at(self, (offset, angles): (DVec2, [f64; 2])) -> Self {
        Self {
            bearing: Tangent::between(offset, self.drums).direction.to_angle(),
            wound: self.wound(angles),
            ..self
        }
    }

    /// Its slack in m, the Jacobian of that, and the arms of the points where it leaves the drums.
    #[inline(never)]
    pub(super) fn evaluate(
        &self,
        offset: DVec2,
        arms: [DVec2; 2],
        angles: [f64; 2],
    ) -> (f64, Jacobian, [DVec2; 2]) {
        let tangent = Tangent::between(offset, self.drums);
        let paid_out = (self.drums[1] - self.drums[0]) * swing(tangent.direction, self.bearing)
            - (self.wound(angles) - self.wound);
        let arms = [arms[0] + tangent.arms[0], arms[1] + tangent.arms[1]];
        (self.length + paid_out - tangent.span, Jacobian::through(arms, -tangent.direction), arms)
    }
}

/// Two wheels about two anchors, whose rims move together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gearing {
    pub ratio: f64,
    /// At the start, in radians: the direction of the line between the anchors, unless they share an axle.
    bearing: Option<f64>,
    /// At the start, in radians: the second angle plus the ratio times the first.
    phase: f64,
}

impl Gearing {
    pub fn new(ratio: f64) -> Self {
        Self { ratio, ..Self::default() }
    }

    pub(super) fn starting_at(self, (offset, angles): (DVec2, [f64; 2]), radius: f64) -> Self {
        let bearing = (offset.length() > SLOP * radius).then(|| offset.to_angle());
        Self { bearing, phase: angles[1] + self.ratio * angles[0], ..self }
    }

    /// The slip at the second wheel's `radius`, in m, and the Jacobian of that.
    #[inline(never)]
    pub(super) fn evaluate(
        &self,
        offset: DVec2,
        arms: [DVec2; 2],
        angles: [f64; 2],
        radius: f64,
    ) -> (f64, Jacobian) {
        let carried = radius * (1.0 + self.ratio);
        let (swung, direction) = self.bearing.map_or((0.0, DVec2::ZERO), |bearing| {
            (
                swing(offset, bearing),
                -carried * offset.perp() / offset.length_squared().max((SLOP * radius).powi(2)),
            )
        });
        let mut jacobian = Jacobian::through(arms, direction);
        jacobian.levers = [jacobian.levers[0] - radius * self.ratio, jacobian.levers[1] + radius];
        (radius * (angles[1] + self.ratio * angles[0] - self.phase) - carried * swung, jacobian)
    }
}
