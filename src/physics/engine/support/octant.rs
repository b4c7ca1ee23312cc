//! Directions to the nearest eighth of a turn: enough to tell on which sides a body is held.

use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A set of directions, one bit for each, anticlockwise from +x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Octant(u8);

impl Octant {
    /// The one nearest to `direction`, which need not be a unit vector.
    #[inline]
    pub fn of(direction: DVec2) -> Self {
        let (size, tan_of_sixteenth_turn) = (direction.abs(), std::f64::consts::SQRT_2 - 1.0);
        let in_quadrant = u32::from(size.y > tan_of_sixteenth_turn * size.x)
            + u32::from(tan_of_sixteenth_turn * size.y > size.x);
        let in_half = if direction.x < 0.0 { 4 - in_quadrant } else { in_quadrant };
        Self(if direction.y < 0.0 { 1_u8.rotate_right(in_half) } else { 1 << in_half })
    }

    pub fn opposite(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Whether any of these is less than a quarter turn from any of the others.
    #[inline]
    pub fn is_near(self, other: Self) -> bool {
        self.0 & (other.0 | other.0.rotate_left(1) | other.0.rotate_right(1)) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_near_those_beside_it_and_not_those_across_it() {
        for direction in (0..100).map(|step| DVec2::from_angle(0.07 * f64::from(step))) {
            let turned = |angle: f64| Octant::of(DVec2::from_angle(angle).rotate(direction));
            let own = Octant::of(direction);
            assert!(own.is_near(turned(0.7)) && own.is_near(turned(-0.7)));
            assert!(!own.is_near(Octant::of(direction.perp())) && own.opposite() == Octant::of(-direction));
        }
    }
}
