//! Shapes, and what follows from a shape alone.

use super::boundary::{self, Border};

use std::f64::consts::PI;
use std::sync::OnceLock;
use std::sync::{Arc, LazyLock};

use glam::DVec2;

use super::polygon::{self, Lamina};
use super::track::Track;
use super::{BoundingBox, Convex, Piece, Pose};
use crate::limits::{self, MAX_SIZE, MIN_SIZE, ValueError};
use crate::words::tr;

/// The outline of a body: a uniform lamina in a frame of its own. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape(Form);

/// What a [`Shape`] was made from. All lengths are in m.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ShapeKind<'a> {
    /// A disc around the origin.
    #[non_exhaustive]
    Circle {
        /// In m.
        radius: f64,
    },
    /// A rectangle around the origin.
    #[non_exhaustive]
    Box {
        /// In m.
        width: f64,
        /// In m.
        height: f64,
    },
    /// A simple polygon, convex or not.
    #[non_exhaustive]
    Polygon {
        /// Its corners, anticlockwise.
        points: &'a [DVec2],
        /// Outlines within it that are empty, each anticlockwise.
        holes: &'a [Vec<DVec2>],
    },
    /// A capsule, or a bare line if its radius is zero.
    #[non_exhaustive]
    Segment {
        /// One end.
        a: DVec2,
        /// The other end.
        b: DVec2,
        /// In m.
        radius: f64,
    },
    /// A path of lines and arcs, thickened by a radius.
    #[non_exhaustive]
    Track {
        /// Where its edges start and end.
        points: &'a [DVec2],
        /// How far each edge turns anticlockwise, in radians; zero for a straight one.
        bends: &'a [f64],
        /// In m.
        radius: f64,
        /// Where it crosses itself, a body that rides one stretch passes the other.
        overpass: bool,
    },
    /// Several shapes that move as one.
    #[non_exhaustive]
    Compound {
        /// They need not touch.
        parts: &'a [Part],
    },
}

#[derive(Clone, Debug, PartialEq)]
enum Form {
    Circle(f64),
    Cornered(Arc<Cornered>),
}

#[derive(Debug)]
struct Cornered {
    outline: Outline,
    pieces: Vec<Piece>,
    lamina: Lamina,
    reach: f64,
    thickness: f64,
    /// With the area within it, in m². Only water needs it.
    boundary: OnceLock<(Vec<Border>, f64)>,
}

impl PartialEq for Cornered {
    fn eq(&self, other: &Self) -> bool {
        self.outline == other.outline
    }
}

#[derive(Debug, PartialEq)]
enum Outline {
    Box(DVec2),
    Polygon(Vec<DVec2>, Vec<Vec<DVec2>>),
    Segment(DVec2, DVec2, f64),
    Track(Box<Track>),
    Compound(Compound),
}

/// One part of a [`Shape::compound`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// A circle, a box, a polygon or a segment.
    pub shape: Shape,
    /// Of its shape's origin, in the compound's frame.
    pub pose: Pose,
    /// Its density over that of the body.
    pub weight: f64,
    /// Red, green and blue, or `None` for the body's.
    pub colour: Option<[u8; 3]>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Compound {
    pub parts: Vec<Part>,
    pub corners: Vec<(DVec2, f64)>,
}

/// The parts of a shape are its pieces, and from this number on its corners.
pub const FIRST_CORNER: u16 = 1 << 15;

/// A line has no thickness to scale tolerances by, so it takes this share of its length.
const LINE_THICKNESS: f64 = 0.02;

static POINT: LazyLock<[Piece; 1]> = LazyLock::new(|| [Piece::new(&[(DVec2::ZERO, false)], 0.0)]);

impl Default for Shape {
    /// A disc of radius 0.5 m.
    fn default() -> Self {
        Self(Form::Circle(0.5))
    }
}

impl Shape {
    /// A disc of `radius` m.
    pub fn circle(radius: f64) -> Result<Self, ValueError> {
        Ok(Self(Form::Circle(limits::size("radius", radius)?)))
    }

    /// A box of `width` by `height` m.
    pub fn rectangle(width: f64, height: f64) -> Result<Self, ValueError> {
        let size = DVec2::new(limits::size("width", width)?, limits::size("height", height)?);
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let piece = Piece::new(&corners.map(|corner| (DVec2::from(corner) * size, false)), 0.0);
        let lamina = Lamina {
            area: width * height,
            centroid: DVec2::ZERO,
            gyration_squared: size.length_squared() / 12.0,
        };
        Ok(Self::cornered(Outline::Box(size), vec![piece], lamina, 0.5 * size.min_element()))
    }

    /// A polygon of either winding, concave too. Repeated and collinear points are dropped; one
    /// that crosses itself or has no area is refused.
    pub fn polygon(points: &[DVec2]) -> Result<Self, ValueError> {
        Self::polygon_with_holes(points, &[])
    }

    /// The same, with `holes`: outlines inside it that touch neither it nor each other.
    pub fn polygon_with_holes(points: &[DVec2], holes: &[Vec<DVec2>]) -> Result<Self, ValueError> {
        let outline = polygon::simple_outline(points)?;
        let holes = polygon::simple_holes(&outline, holes)?;
        let (pieces, solid) = (polygon::convex_pieces(&outline, &holes), polygon::lamina(&outline));
        let empty =
            holes.iter().map(|hole| polygon::lamina(hole)).map(|hole| Lamina { area: -hole.area, ..hole });
        let lamina = if holes.is_empty() { solid } else { Lamina::sum(empty.chain([solid])) };
        let edges = holes.iter().chain([&outline]).flat_map(|ring| polygon::edges(ring));
        let perimeter: f64 = edges.map(|(start, end)| start.distance(end)).sum();
        Ok(Self::cornered(Outline::Polygon(outline, holes), pieces, lamina, 2.0 * lamina.area / perimeter))
    }

    /// A polygon with each of its corners and its holes' corners moved. Any other shape stays as it is.
    pub(crate) fn with_corners(&self, moved: impl Fn(DVec2) -> DVec2) -> Result<Self, ValueError> {
        let ShapeKind::Polygon { points, holes } = self.kind() else { return Ok(self.clone()) };
        let ring = |ring: &[DVec2]| ring.iter().map(|&point| moved(point)).collect::<Vec<DVec2>>();
        Self::polygon_with_holes(&ring(points), &holes.iter().map(|hole| ring(hole)).collect::<Vec<_>>())
    }

    /// One rigid shape of 1 to 1,024 parts. A part's share of the mass is its area times its weight, also where
    /// parts overlap.
    pub fn compound(parts: Vec<Part>) -> Result<Self, ValueError> {
        let compound = Compound::new(parts)?;
        let pieces = compound.parts.iter().flat_map(Part::pieces).collect();
        let (lamina, thickness) = (compound.lamina(), compound.thickness());
        Ok(Self::cornered(Outline::Compound(compound), pieces, lamina, thickness))
    }

    /// A compound's parts, or else the whole as one, in the frame in which the shape has that `pose`.
    pub(crate) fn parts_at(&self, pose: Pose) -> Vec<Part> {
        match self.kind() {
            ShapeKind::Compound { parts } => {
                parts.iter().map(|part| Part { pose: pose.compose(part.pose), ..part.clone() }).collect()
            }
            _ => vec![Part::new(self.clone(), pose)],
        }
    }

    /// The points within `radius` m of the line from `a` to `b`. The radius may be zero.
    pub fn segment(a: DVec2, b: DVec2, radius: f64) -> Result<Self, ValueError> {
        let length = limits::vector("a", a)?.distance(limits::vector("b", b)?);
        if !(MIN_SIZE * (1.0 - 1e-9)..=MAX_SIZE * (1.0 + 1e-9)).contains(&length) {
            return Err(ValueError::new("b", tr!(segment_length)));
        }
        if radius != 0.0 {
            limits::size("radius", radius)?;
        }
        let piece = Piece::new(&[(a, false), (b, false)], radius);
        let lamina = capsule_lamina(0.5 * (a + b), length, radius);
        let thickness = if radius > 0.0 { radius } else { LINE_THICKNESS * length };
        Ok(Self::cornered(Outline::Segment(a, b, radius), vec![piece], lamina, thickness))
    }

    /// The points within `radius` m of a path through 2 to 1,024 `points`. Its edge i is an arc that turns
    /// anticlockwise through `bends[i]` radians, or straight if that is zero or left out.
    ///
    /// A body of this shape has infinite mass and inertia, and its position is the shape's origin.
    pub fn track(points: &[DVec2], bends: &[f64], radius: f64) -> Result<Self, ValueError> {
        Self::crossing_track(points, bends, radius, false)
    }

    /// As [`Self::track`]. With `overpass`, where it crosses itself, a body that rides one stretch passes the other.
    pub fn crossing_track(
        points: &[DVec2],
        bends: &[f64],
        radius: f64,
        overpass: bool,
    ) -> Result<Self, ValueError> {
        let track = Track::new(points, bends, radius, overpass)?;
        let (BoundingBox { min, max }, reach) = (track.bounds(DVec2::X), track.reach());
        let hull = [min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)];
        let area = radius * (2.0 * track.length() + PI * radius);
        Ok(Self(Form::Cornered(Arc::new(Cornered {
            outline: Outline::Track(Box::new(track)),
            pieces: vec![Piece::new(&hull.map(|corner| (corner, false)), 0.0)],
            lamina: Lamina { area, centroid: DVec2::ZERO, gyration_squared: reach * reach },
            reach,
            thickness: radius,
            boundary: OnceLock::new(),
        }))))
    }

    fn cornered(outline: Outline, pieces: Vec<Piece>, lamina: Lamina, thickness: f64) -> Self {
        let reach = (pieces.iter())
            .flat_map(|piece| piece.points().map(|point| point.length() + piece.radius))
            .fold(0.0, f64::max);
        Self(Form::Cornered(Arc::new(Cornered {
            outline,
            pieces,
            lamina,
            reach,
            thickness,
            boundary: OnceLock::new(),
        })))
    }

    /// What the shape was made from.
    pub fn kind(&self) -> ShapeKind<'_> {
        match &self.0 {
            &Form::Circle(radius) => ShapeKind::Circle { radius },
            Form::Cornered(shape) => match &shape.outline {
                Outline::Box(size) => ShapeKind::Box { width: size.x, height: size.y },
                Outline::Polygon(points, holes) => ShapeKind::Polygon { points, holes },
                Outline::Compound(compound) => ShapeKind::Compound { parts: &compound.parts },
                &Outline::Segment(a, b, radius) => ShapeKind::Segment { a, b, radius },
                Outline::Track(track) => ShapeKind::Track {
                    points: &track.points,
                    bends: &track.bends,
                    radius: track.radius,
                    overpass: track.overpasses.is_some(),
                },
            },
        }
    }

    #[inline]
    pub(crate) fn as_track(&self) -> Option<&Track> {
        let Form::Cornered(shape) = &self.0 else { return None };
        if let Outline::Track(track) = &shape.outline { Some(track) } else { None }
    }

    /// The corner of that index, with the radius that rounds it, in m. A disc has none, unless it is a part.
    pub(crate) fn corner(&self, index: usize) -> Option<(DVec2, f64)> {
        let Form::Cornered(shape) = &self.0 else { return None };
        match &shape.outline {
            Outline::Track(_) => None,
            Outline::Polygon(points, holes) => {
                Some((*points.iter().chain(holes.iter().flatten()).nth(index)?, 0.0))
            }
            Outline::Box(_) | Outline::Segment(..) => {
                Some((shape.pieces[0].corners.get(index)?.point, shape.pieces[0].radius))
            }
            Outline::Compound(compound) => compound.corners.get(index).copied(),
        }
    }

    /// The part of that number: a piece, a corner, or a track's feature.
    pub(crate) fn part(&self, number: u16) -> Option<Convex<'_>> {
        Some(match (&self.0, self.as_track(), number.checked_sub(FIRST_CORNER)) {
            (&Form::Circle(radius), ..) => Convex::Disc(radius),
            (_, Some(track), _) => Convex::Track(track, track.feature(number)?),
            (_, _, Some(corner)) => {
                let (point, radius) = self.corner(corner.into())?;
                Convex::Corner { point, radius }
            }
            (Form::Cornered(shape), ..) => Convex::of(shape.pieces.get(usize::from(number))?),
        })
    }

    fn lamina(&self) -> Lamina {
        match &self.0 {
            Form::Circle(radius) => Lamina {
                area: PI * radius * radius,
                centroid: DVec2::ZERO,
                gyration_squared: 0.5 * radius * radius,
            },
            Form::Cornered(shape) => shape.lamina,
        }
    }

    /// In m². Where parts overlap it counts once.
    pub fn area(&self) -> f64 {
        if matches!(self.kind(), ShapeKind::Compound { .. }) { self.boundary().1 } else { self.lamina().area }
    }

    /// The mass over the density, in m²: each part counts whole, times its weight.
    pub(crate) fn weighted_area(&self) -> f64 {
        self.lamina().area
    }

    /// The line around all but a disc, and the area within it in m².
    pub(crate) fn boundary(&self) -> (&[Border], f64) {
        let Form::Cornered(shape) = &self.0 else { return (&[], self.lamina().area) };
        let (borders, area) = shape.boundary.get_or_init(|| {
            let trace = if matches!(shape.outline, Outline::Compound(_)) {
                boundary::of_union
            } else {
                boundary::of_tiles
            };
            let borders = trace(&shape.pieces);
            let area = borders.iter().map(|border| border.area()).sum();
            (borders, area)
        });
        (borders, *area)
    }

    /// The centre of mass in the shape's own frame, in m. For a track it is the origin.
    pub fn centroid(&self) -> DVec2 {
        self.lamina().centroid
    }

    /// Inertia about the centroid over mass, in m².
    pub(crate) fn gyration_squared(&self) -> f64 {
        self.lamina().gyration_squared
    }

    /// The least box that holds the shape at `pose`.
    pub fn bounding_box(&self, pose: Pose) -> BoundingBox {
        let bounds = match &self.0 {
            Form::Circle(radius) => BoundingBox::new(DVec2::splat(-radius), DVec2::splat(*radius)),
            Form::Cornered(shape) => {
                let turn = DVec2::from_angle(pose.angle);
                self.as_track().map_or_else(|| Piece::bounds(&shape.pieces, turn), |track| track.bounds(turn))
            }
        };
        BoundingBox::new(pose.position + bounds.min, pose.position + bounds.max)
    }

    /// How far the outline lies outside the pieces' corners and edges, in m. In a compound each piece has its own.
    pub(crate) fn rounding(&self) -> f64 {
        match &self.0 {
            Form::Circle(radius) => *radius,
            Form::Cornered(shape) => shape.pieces.first().map_or(0.0, |piece| piece.radius),
        }
    }

    /// The convex cores which, grown by [`Self::rounding`], make the shape. A track has one: its box.
    pub(crate) fn pieces(&self) -> &[Piece] {
        match &self.0 {
            Form::Circle(_) => &*POINT,
            Form::Cornered(shape) => &shape.pieces,
        }
    }

    pub(crate) fn is_circle(&self) -> bool {
        matches!(self.0, Form::Circle(_))
    }

    /// The furthest that the outline gets from the origin, in m.
    pub(crate) fn reach(&self) -> f64 {
        match &self.0 {
            Form::Circle(radius) => *radius,
            Form::Cornered(shape) => shape.reach,
        }
    }

    /// About half the shape's least width, in m: the size that tolerances scale with.
    pub(crate) fn thickness(&self) -> f64 {
        match &self.0 {
            Form::Circle(radius) => *radius,
            Form::Cornered(shape) => shape.thickness,
        }
    }

    /// How far a point of the shape's own frame lies outside it, in m; zero inside.
    pub(crate) fn distance_to(&self, point: DVec2) -> f64 {
        match &self.0 {
            Form::Circle(radius) => (point.length() - radius).max(0.0),
            _ if let Some(track) = self.as_track() => track.distance_to(point),
            Form::Cornered(shape) => {
                shape.pieces.iter().map(|piece| piece.distance_to(point)).fold(f64::INFINITY, f64::min)
            }
        }
    }

    /// The same outline with its centroid at the origin, and where the centroid was.
    ///
    /// A shape that is centred to rounding stays as it is, so that saving and loading moves no bit.
    pub(crate) fn centred(self) -> (Self, DVec2) {
        let centroid = self.centroid();
        // A sliver's centroid is the quotient of two small sums, and so less certain.
        let slenderness = (self.reach() / self.thickness()).max(1.0);
        if centroid.length() <= 1e-13 * slenderness * self.reach() {
            return (self, DVec2::ZERO);
        }
        let moved = match self.kind() {
            ShapeKind::Polygon { .. } => self.with_corners(|point| point - centroid),
            ShapeKind::Compound { parts } => {
                let moved = |part: &Part| Part {
                    pose: Pose::new(part.pose.position - centroid, part.pose.angle),
                    ..part.clone()
                };
                Self::compound(parts.iter().map(moved).collect())
            }
            ShapeKind::Segment { a, b, radius } => Self::segment(0.5 * (a - b), 0.5 * (b - a), radius),
            ShapeKind::Circle { .. } | ShapeKind::Box { .. } | ShapeKind::Track { .. } => Ok(self.clone()),
        };
        match moved {
            // Far from the origin, the first centroid is only as exact as the coordinates.
            Ok(moved) if moved.centroid().length() < 0.5 * centroid.length() => {
                let (centred, rest) = moved.centred();
                (centred, centroid + rest)
            }
            _ => (self, DVec2::ZERO),
        }
    }
}

/// A rectangle with a half disc on each end.
fn capsule_lamina(centroid: DVec2, length: f64, radius: f64) -> Lamina {
    let (bar_area, caps_area) = (2.0 * radius * length, PI * radius * radius);
    let bar = (length * length + 4.0 * radius * radius) / 12.0;
    let caps = 0.5 * radius * radius + 0.25 * length * length + length * 4.0 * radius / (3.0 * PI);
    let area = bar_area + caps_area;
    let gyration_squared = if area > 0.0 { (bar_area * bar + caps_area * caps) / area } else { bar };
    Lamina { area, centroid, gyration_squared }
}
