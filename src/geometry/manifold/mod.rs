//! Where two convex things are nearest: a normal, and at most two points.

mod between;
mod disc;
mod faces;
mod pieces;
pub mod track;

use glam::DVec2;

use super::track::{Feature, Track};
use super::{Path, Piece};

/// One convex thing, or one part of a track.
#[derive(Clone, Copy, Debug)]
pub enum Convex<'a> {
    /// The solid half-plane behind `normal · x = offset`. It is always the first of a pair.
    Wall {
        normal: DVec2,
        offset: f64,
    },
    /// A disc of this radius, in m.
    Disc(f64),
    Piece(&'a Piece),
    Track(&'a Track, Feature),
    /// A disc off its body's centre, in m in that body's frame: a round part, or a corner that meets a track.
    Corner {
        point: DVec2,
        radius: f64,
    },
}

impl<'a> Convex<'a> {
    #[inline]
    pub fn of(piece: &'a Piece) -> Self {
        match piece.corners[..] {
            [only] => Self::Corner { point: only.point, radius: piece.radius },
            _ => Self::Piece(piece),
        }
    }

    /// How far its surface lies outside its core, in m.
    pub fn radius(&self) -> f64 {
        match self {
            Self::Wall { .. } => 0.0,
            Self::Disc(radius) | Self::Corner { radius, .. } => *radius,
            Self::Piece(piece) => piece.radius,
            Self::Track(track, _) => track.radius,
        }
    }

    /// Its core, in m in its body's frame, if that is one point.
    pub fn point(&self) -> Option<DVec2> {
        match self {
            Self::Disc(_) => Some(DVec2::ZERO),
            Self::Corner { point, .. } => Some(*point),
            Self::Wall { .. } | Self::Piece(_) | Self::Track(..) => None,
        }
    }
}

/// A convex thing at the start of its path.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub convex: Convex<'a>,
    pub path: &'a Path,
    /// The cosine and sine of its angle; a wall or a disc needs none.
    pub turn: DVec2,
}

impl<'a> Placed<'a> {
    pub fn new(convex: Convex<'a>, path: &'a Path) -> Self {
        let turn = if matches!(convex, Convex::Wall { .. } | Convex::Disc(_)) {
            DVec2::X
        } else {
            DVec2::from_angle(path.angle)
        };
        Self { convex, path, turn }
    }
}

/// What the normal is fixed to as the pair moves on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    FaceOfA,
    FaceOfB,
    /// It runs from one corner or centre to the other.
    #[default]
    Corners,
}

/// A place where two surfaces face each other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    /// From the first centre to the first surface, in m.
    pub arm_a: DVec2,
    /// From the second centre to the second surface, in m.
    pub arm_b: DVec2,
    /// In m; negative where they overlap.
    pub gap: f64,
}

/// How two convex things face each other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manifold {
    /// From the first to the second.
    pub normal: DVec2,
    /// How far apart the two are along the normal, in m. It never exceeds their distance.
    pub separation: f64,
    points: [Point; 2],
    count: u8,
    pub anchor: Anchor,
    /// Of the path of a point that slides along the face, in 1/m: positive inside an arc.
    curvature: f32,
}

/// How exact a manifold has to be.
#[derive(Clone, Copy, Debug)]
pub struct Precision {
    /// Lengths below this, in m, are rounding.
    pub rounding: f64,
    /// A corner that slides along a face does not catch on a step of this height, in m.
    pub seam: f64,
    /// Of two things that lie further apart than this, in m, no points are needed.
    pub range: f64,
}

impl Manifold {
    /// In order along the tangent. There are none where two corners pass each other.
    pub fn points(&self) -> &[Point] {
        &self.points[..usize::from(self.count)]
    }

    /// Two discs, the second at `offset` from the first.
    #[inline]
    pub fn of_discs(offset: DVec2, radius_a: f64, radius_b: f64) -> Self {
        of_corners(DVec2::ZERO, DVec2::ZERO, offset, radius_a, radius_b)
    }

    /// How fast the gap at `point` shrinks, in m/s.
    pub fn closing_speed(&self, point: &Point, a: &Path, b: &Path) -> f64 {
        self.normal.dot(a.velocity_of(point.arm_a) - b.velocity_of(point.arm_b))
    }

    /// How fast the normal and the arms of the two `convexes` turn, in rad/s. A disc's own spin turns neither.
    pub fn turning_rate(&self, a: &Path, b: &Path, convexes: [Convex<'_>; 2]) -> f64 {
        // A track has its own rule for the corners that slide on it.
        let is_on_track = convexes.iter().any(|convex| matches!(convex, Convex::Track(..)));
        let spin = |convex: Convex<'_>, path: &Path| match convex {
            Convex::Corner { .. } if is_on_track => 0.0,
            Convex::Piece(_) | Convex::Corner { .. } => path.spin.abs(),
            _ => 0.0,
        };
        let radii = convexes[0].radius() + convexes[1].radius();
        let orbiting = if self.anchor == Anchor::Corners && radii > 0.0 {
            self.normal.perp_dot(b.velocity - a.velocity).abs() / radii
        } else {
            0.0
        };
        spin(convexes[0], a).max(spin(convexes[1], b)).max(orbiting)
    }

    /// How fast the closing speed at `point` grows, in m/s², for cores rounded by `radii`.
    pub fn closing_acceleration(&self, point: &Point, a: &Path, b: &Path, radii: [f64; 2]) -> f64 {
        let normal = self.normal;
        let (mut core_a, mut core_b) = (point.arm_a - radii[0] * normal, point.arm_b + radii[1] * normal);
        let between = (point.gap + radii[0] + radii[1]) * normal;
        match self.anchor {
            Anchor::FaceOfA => core_a += between,
            Anchor::FaceOfB => core_b -= between,
            Anchor::Corners => {}
        }
        let slip = normal.perp().dot(b.velocity_of(core_b) - a.velocity_of(core_a));
        let turning_of_the_normal = match self.anchor {
            Anchor::FaceOfA => 2.0 * a.spin * slip,
            Anchor::FaceOfB => 2.0 * b.spin * slip,
            Anchor::Corners => slip * slip / between.length().max(f64::MIN_POSITIVE),
        };
        normal.dot(a.acceleration_of(core_a) - b.acceleration_of(core_b)) - turning_of_the_normal
            + f64::from(self.curvature) * slip * slip
    }

    /// The same, with each gap wider by what `by` says of its point, in m.
    #[inline]
    pub fn widened(mut self, by: impl Fn(&Point) -> f64) -> Self {
        for point in &mut self.points {
            point.gap += by(point).max(0.0);
        }
        self
    }

    /// Of two things that cannot touch as they stand.
    fn apart() -> Self {
        Self { normal: DVec2::Y, separation: f64::INFINITY, ..Self::default() }
    }

    fn single(normal: DVec2, anchor: Anchor, point: Point) -> Self {
        Self { normal, separation: point.gap, points: [point; 2], count: 1, anchor, curvature: 0.0 }
    }

    fn double(normal: DVec2, separation: f64, mut points: [Point; 2]) -> Self {
        if normal.perp_dot(points[1].arm_b - points[0].arm_b) < 0.0 {
            points.swap(0, 1);
        }
        Self { normal, separation, points, count: 2, anchor: Anchor::FaceOfA, curvature: 0.0 }
    }

    fn swapped(self) -> Self {
        let swap = |point: Point| Point { arm_a: point.arm_b, arm_b: point.arm_a, gap: point.gap };
        let anchor = match self.anchor {
            Anchor::FaceOfA => Anchor::FaceOfB,
            Anchor::FaceOfB => Anchor::FaceOfA,
            Anchor::Corners => Anchor::Corners,
        };
        Self { normal: -self.normal, points: [swap(self.points[1]), swap(self.points[0])], anchor, ..self }
    }
}

fn unturn(turn: DVec2, vector: DVec2) -> DVec2 {
    DVec2::new(turn.x, -turn.y).rotate(vector)
}

/// Two rounded corners, each given from its own centre.
#[inline]
fn of_corners(core_a: DVec2, core_b: DVec2, offset: DVec2, radius_a: f64, radius_b: f64) -> Manifold {
    let between = offset + core_b - core_a;
    let distance = between.length();
    let normal = if distance > 0.0 { between / distance } else { DVec2::Y };
    let point = Point {
        arm_a: core_a + radius_a * normal,
        arm_b: core_b - radius_b * normal,
        gap: distance - (radius_a + radius_b),
    };
    Manifold::single(normal, Anchor::Corners, point)
}
