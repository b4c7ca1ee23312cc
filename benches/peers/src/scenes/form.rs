//! The shapes of the scenes, in terms that every engine has.

use std::f64::consts::TAU;

use carom::DVec2;

/// A shape around its centroid. Sizes are in m.
#[derive(Clone, Copy)]
pub enum Form {
    Disc {
        radius: f64,
    },
    Box {
        width: f64,
        height: f64,
    },
    /// A regular polygon with its corners on a circle.
    Regular {
        corners: u8,
        radius: f64,
    },
    /// Along x. Of radius 0 it is a line.
    Capsule {
        half_length: f64,
        radius: f64,
    },
    /// A square frame, with half its inner and half its outer side.
    Drum {
        inner: f64,
        outer: f64,
    },
}

/// The corners of the square from −1 to 1, anticlockwise.
pub const SQUARE: [DVec2; 4] = [DVec2::NEG_ONE, DVec2::new(1.0, -1.0), DVec2::ONE, DVec2::new(-1.0, 1.0)];

impl Form {
    pub fn square(side: f64) -> Self {
        Self::Box { width: side, height: side }
    }

    /// The corners of each convex part, anticlockwise, which [`Self::rounding`] grows into the shape.
    pub fn cores(self) -> Vec<Vec<DVec2>> {
        match self {
            Self::Disc { .. } => vec![vec![DVec2::ZERO]],
            Self::Box { width, height } => {
                vec![SQUARE.map(|corner| 0.5 * DVec2::new(width, height) * corner).to_vec()]
            }
            Self::Regular { corners, radius } => {
                let corner =
                    |index: u8| radius * DVec2::from_angle(TAU * f64::from(index) / f64::from(corners));
                vec![(0..corners).map(corner).collect()]
            }
            Self::Capsule { half_length, .. } => vec![vec![-half_length * DVec2::X, half_length * DVec2::X]],
            Self::Drum { inner, outer } => SQUARE
                .map(|corner| {
                    vec![outer * corner, outer * corner.perp(), inner * corner.perp(), inner * corner]
                })
                .to_vec(),
        }
    }

    pub fn rounding(self) -> f64 {
        match self {
            Self::Disc { radius } | Self::Capsule { radius, .. } => radius,
            Self::Box { .. } | Self::Regular { .. } | Self::Drum { .. } => 0.0,
        }
    }
}
