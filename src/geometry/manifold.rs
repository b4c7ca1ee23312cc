//! Where two convex things are nearest: a normal, and at most two points.

use glam::DVec2;
use smallvec::SmallVec;

use super::piece::Corner;
use super::{Path, Piece};

/// One convex thing.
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
}

impl Convex<'_> {
    /// How far its surface lies outside its core, in m.
    pub fn radius(&self) -> f64 {
        match self {
            Self::Wall { .. } => 0.0,
            Self::Disc(radius) => *radius,
            Self::Piece(piece) => piece.radius,
        }
    }
}

/// A convex thing at the start of its path.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub convex: Convex<'a>,
    pub path: &'a Path,
    /// The cosine and sine of its angle; only a piece needs them.
    pub turn: DVec2,
}

impl<'a> Placed<'a> {
    pub fn new(convex: Convex<'a>, path: &'a Path) -> Self {
        let turn = if matches!(convex, Convex::Piece(_)) { DVec2::from_angle(path.angle) } else { DVec2::X };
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
}

/// How exact a manifold has to be.
#[derive(Clone, Copy, Debug)]
pub struct Fineness {
    /// Lengths below this, in m, are rounding.
    pub rounding: f64,
    /// A corner that slides along a face does not catch on a step of this height, in m.
    pub seam: f64,
}

/// A pair slides along a face if it closes on it at less than this share of its speed.
const SLIDING_SHARE: f64 = 0.1;

/// Two bare lines could not tell which side of each other they are on, so between them each has a
/// radius of this share of the shorter one's half length.
const LINE_SKIN: f64 = 2e-4;

impl Manifold {
    /// In order along the tangent. There are none where two corners pass each other.
    pub fn points(&self) -> &[Point] {
        &self.points[..usize::from(self.count)]
    }

    #[inline]
    pub fn between(a: Placed<'_>, b: Placed<'_>, fineness: Fineness) -> Self {
        let offset = b.path.position - a.path.position;
        match (a.convex, b.convex) {
            (Convex::Disc(radius_a), Convex::Disc(radius_b)) => Self::of_discs(offset, radius_a, radius_b),
            (Convex::Wall { normal, offset }, _) => wall_and_convex(normal, offset, b),
            (_, Convex::Wall { normal, offset }) => wall_and_convex(normal, offset, a).swapped(),
            (Convex::Piece(piece), Convex::Disc(radius)) => piece_and_disc(piece, a.turn, offset, radius),
            (Convex::Disc(radius), Convex::Piece(piece)) => {
                piece_and_disc(piece, b.turn, -offset, radius).swapped()
            }
            (Convex::Piece(first), Convex::Piece(second)) => two_pieces([first, second], [a, b], fineness),
        }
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

    /// How fast the closing speed at `point` grows, in m/s², for cores rounded by `radii`.
    pub fn pressing(&self, point: &Point, a: &Path, b: &Path, radii: [f64; 2]) -> f64 {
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
    }

    fn single(normal: DVec2, anchor: Anchor, point: Point) -> Self {
        Self { normal, separation: point.gap, points: [point; 2], count: 1, anchor }
    }

    fn double(normal: DVec2, separation: f64, mut points: [Point; 2]) -> Self {
        if normal.perp_dot(points[1].arm_b - points[0].arm_b) < 0.0 {
            points.swap(0, 1);
        }
        Self { normal, separation, points, count: 2, anchor: Anchor::FaceOfA }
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

fn wall_and_convex(normal: DVec2, offset: f64, body: Placed<'_>) -> Manifold {
    let height = normal.dot(body.path.position) - offset;
    let point_at = |core: DVec2| {
        let (arm_b, gap) =
            (core - body.convex.radius() * normal, height + normal.dot(core) - body.convex.radius());
        Point { arm_a: body.path.position + arm_b - gap * normal, arm_b, gap }
    };
    let Convex::Piece(piece) = body.convex else {
        return Manifold::single(normal, Anchor::FaceOfA, point_at(DVec2::ZERO));
    };
    let points =
        facing_edge(&piece.corners, unturn(body.turn, normal)).map(|core| point_at(body.turn.rotate(core)));
    Manifold::double(normal, points[0].gap, points)
}

fn piece_and_disc(piece: &Piece, turn: DVec2, offset: DVec2, radius: f64) -> Manifold {
    let centre = unturn(turn, offset);
    let disc = [Corner { point: centre, normal: DVec2::ZERO, cut: false }];
    let face = best_face(&piece.corners, &disc);
    let (start, end) = (piece.corners[face.index], piece.corners[piece.next(face.index)]);
    if face.separation >= 0.0 {
        for (corner, other) in [(start.point, end.point), (end.point, start.point)] {
            if (centre - corner).dot(other - corner) < 0.0 {
                return of_corners(turn.rotate(corner), DVec2::ZERO, offset, piece.radius, radius);
            }
        }
    }
    let normal = turn.rotate(start.normal);
    let point = Point {
        arm_a: offset - (face.separation - piece.radius) * normal,
        arm_b: -radius * normal,
        gap: face.separation - piece.radius - radius,
    };
    Manifold::single(normal, Anchor::FaceOfA, point)
}

/// An edge of one core, and how far the other core lies in front of it.
#[derive(Clone, Copy)]
struct Face {
    index: usize,
    separation: f64,
}

#[inline(always)]
fn faces<'a>(own: &'a [Corner], other: &'a [Corner]) -> impl Iterator<Item = Face> + 'a {
    own.iter().enumerate().map(|(index, corner)| {
        let heights = other.iter().map(|other| corner.normal.dot(other.point - corner.point));
        Face {
            index,
            separation: heights.fold(f64::INFINITY, |low, height| if height < low { height } else { low }),
        }
    })
}

/// The edge that best separates the cores. Nothing is ever pushed out through a cut.
#[inline(always)]
fn best_face(own: &[Corner], other: &[Corner]) -> Face {
    let mut best = Face { index: 0, separation: f64::NEG_INFINITY };
    for face in faces(own, other) {
        if face.separation > best.separation && (face.separation > 0.0 || !own[face.index].cut) {
            best = face;
        }
    }
    if best.separation == f64::NEG_INFINITY {
        return faces(own, other).max_by(|a, b| a.separation.total_cmp(&b.separation)).unwrap_or(best);
    }
    best
}

/// The corner that lies furthest against `normal`, and its neighbour on the flatter side.
#[inline(always)]
fn facing_edge(corners: &[Corner], normal: DVec2) -> [DVec2; 2] {
    let (mut deepest, mut depth) = (0, f64::INFINITY);
    for (index, corner) in corners.iter().enumerate() {
        if normal.dot(corner.point) < depth {
            (deepest, depth) = (index, normal.dot(corner.point));
        }
    }
    let before = if deepest == 0 { corners.len() - 1 } else { deepest - 1 };
    let after = if deepest + 1 == corners.len() { 0 } else { deepest + 1 };
    let flatter =
        if normal.dot(corners[before].normal) < normal.dot(corners[deepest].normal) { before } else { after };
    [corners[deepest].point, corners[flatter].point]
}

/// Two cores in the frame of the first, with what turns that frame back into the world's.
struct Pair<'a> {
    cores: [&'a [Corner]; 2],
    centres: [DVec2; 2],
    radii: [f64; 2],
    turn: DVec2,
    fineness: Fineness,
}

fn two_pieces(pieces: [&Piece; 2], [a, b]: [Placed<'_>; 2], fineness: Fineness) -> Manifold {
    let (turn, centre) = (unturn(a.turn, b.turn), unturn(a.turn, b.path.position - a.path.position));
    let moved = |corner: &Corner| Corner {
        point: centre + turn.rotate(corner.point),
        normal: turn.rotate(corner.normal),
        ..*corner
    };
    // Boxes are common enough to have the loops unrolled for them.
    if let (Some(first), Some(second)) =
        (pieces[0].corners.as_array::<4>(), pieces[1].corners.as_array::<4>())
    {
        return two_cores([first, &second.each_ref().map(moved)], centre, pieces, [a, b], fineness);
    }
    let mut second: SmallVec<[Corner; 8]> = SmallVec::from_slice(&pieces[1].corners);
    second.iter_mut().for_each(|corner| *corner = moved(corner));
    two_cores([&pieces[0].corners, &second], centre, pieces, [a, b], fineness)
}

/// The cores, and the second's `centre`, are in the frame of the first.
#[inline(always)]
fn two_cores(
    cores: [&[Corner]; 2],
    centre: DVec2,
    pieces: [&Piece; 2],
    [a, b]: [Placed<'_>; 2],
    fineness: Fineness,
) -> Manifold {
    let pair = Pair {
        cores,
        centres: [DVec2::ZERO, centre],
        radii: pieces.map(|piece| {
            if pieces.iter().all(|piece| piece.is_bare_line()) {
                LINE_SKIN * pieces[0].reach.min(pieces[1].reach)
            } else {
                piece.radius
            }
        }),
        turn: a.turn,
        fineness,
    };
    let best = [best_face(pair.cores[0], pair.cores[1]), best_face(pair.cores[1], pair.cores[0])];
    let owner = usize::from(best[1].separation > best[0].separation + 0.25 * fineness.rounding);
    let on = |(owner, face): (usize, Face)| {
        let manifold = pair.manifold_on(owner, face, false);
        if owner == 0 { manifold } else { manifold.swapped() }
    };
    let manifold = if owner == 0 {
        pair.manifold_on(0, best[0], true)
    } else {
        pair.manifold_on(1, best[1], true).swapped()
    };
    // Two faces that lie flat on each other for some length are no seam.
    let lie_flat = |p: &Point, q: &Point| {
        p.arm_b.distance_squared(q.arm_b) > (4.0 * fineness.seam).powi(2)
            && (p.gap - q.gap).abs() < fineness.seam
    };
    match manifold.points() {
        [first, second] if lie_flat(first, second) => manifold,
        [_, _]
            if manifold.separation.abs() <= 4.0 * fineness.rounding
                && let Some(normal) =
                    pair.between_tips(owner, best[owner], b.path.velocity - a.path.velocity) =>
        {
            Manifold { normal, ..manifold }
        }
        _ => pair.face_slid_along(owner, best[owner], a.path, b.path).map_or(manifold, on),
    }
}

impl Pair<'_> {
    /// A face that the pair barely overlaps and slides along, while it closes on the best one.
    /// That is a corner arriving at a seam, and the face across the seam is the true contact.
    fn face_slid_along(&self, owner: usize, best: Face, a: &Path, b: &Path) -> Option<(usize, Face)> {
        let normal = self.cores[owner][best.index].normal;
        let corner = facing_edge(self.cores[1 - owner], normal)[0];
        let arms = self.centres.map(|centre| self.turn.rotate(corner - centre));
        let velocity = unturn(self.turn, b.velocity_of(arms[1]) - a.velocity_of(arms[0]));
        let closing = if owner == 0 { -normal.dot(velocity) } else { normal.dot(velocity) };
        if closing <= SLIDING_SHARE * velocity.length() {
            return None;
        }
        let least_separation = self.radii[0] + self.radii[1] - self.fineness.seam;
        (0..2).find_map(|side| {
            let (own, other) = (self.cores[side], self.cores[1 - side]);
            (0..own.len())
                .filter(|&index| {
                    !own[index].cut && own[index].normal.dot(velocity).abs() < SLIDING_SHARE * closing
                })
                .filter_map(|index| faces(&own[index..], other).next().map(|face| Face { index, ..face }))
                .find(|face| face.separation > least_separation)
                .map(|face| (side, face))
        })
    }

    /// Where two sharp corners run into each other at `velocity`, a second face touches too, and the
    /// normal from the first body lies halfway between the two.
    fn between_tips(&self, owner: usize, best: Face, velocity: DVec2) -> Option<DVec2> {
        let normal_of = |side: usize, face: Face| {
            self.turn.rotate(self.cores[side][face.index].normal) * if side == 0 { 1.0 } else { -1.0 }
        };
        let is_run_into = |normal: DVec2| -normal.dot(velocity) > SLIDING_SHARE * velocity.length();
        let first =
            Some(normal_of(owner, best)).filter(|&normal| self.radii == [0.0; 2] && is_run_into(normal))?;
        let touching = |side: usize| {
            let touches = move |face: &Face| {
                face.separation >= -4.0 * self.fineness.rounding && !self.cores[side][face.index].cut
            };
            faces(self.cores[side], self.cores[1 - side])
                .filter(touches)
                .map(move |face| normal_of(side, face))
        };
        let second = touching(0)
            .chain(touching(1))
            .find(|&normal| normal.dot(first) < 1.0 - 1e-6 && is_run_into(normal))?;
        (first + second).try_normalize()
    }

    /// The manifold with the face's owner as its first body.
    #[inline(always)]
    fn manifold_on(&self, owner: usize, face: Face, is_best: bool) -> Manifold {
        let (own, other) = (self.cores[owner], self.cores[1 - owner]);
        let (own_radius, other_radius) = (self.radii[owner], self.radii[1 - owner]);
        let (own_centre, other_centre) = (self.centres[owner], self.centres[1 - owner]);
        let (start, normal) = (own[face.index].point, own[face.index].normal);
        let end = own[if face.index + 1 == own.len() { 0 } else { face.index + 1 }].point;
        let edge = facing_edge(other, normal);
        let clipped = clip(edge, start, end, normal.perp(), self.fineness.rounding);

        // Rounded corners can meet where no face separates them.
        // They are then the ends of the best face and of the edge opposite it.
        let has_ends = is_best && own_radius + other_radius > 0.0;
        let lowest = clipped.map_or(f64::INFINITY, |[p, q]| normal.dot(p - start).min(normal.dot(q - start)));
        if has_ends
            && face.separation >= -self.fineness.rounding
            && lowest > face.separation + self.fineness.rounding
        {
            let ends = [(start, edge[0]), (end, edge[0]), (start, edge[1]), (end, edge[1])];
            let nearest = ends
                .into_iter()
                .min_by(|(p, q), (r, s)| p.distance_squared(*q).total_cmp(&r.distance_squared(*s)));
            let (own_corner, other_corner) = nearest.unwrap_or(ends[0]);
            let [core_a, core_b, offset] =
                [own_corner - own_centre, other_corner - other_centre, other_centre - own_centre]
                    .map(|vector| self.turn.rotate(vector));
            return of_corners(core_a, core_b, offset, own_radius, other_radius);
        }

        let separation = face.separation - own_radius - other_radius;
        let point_at = |core: DVec2| {
            let height = normal.dot(core - start);
            Point {
                arm_a: self.turn.rotate(core - (height - own_radius) * normal - own_centre),
                arm_b: self.turn.rotate(core - other_radius * normal - other_centre),
                gap: height - own_radius - other_radius,
            }
        };
        let normal = self.turn.rotate(normal);
        match clipped {
            Some(cores) => Manifold::double(normal, separation, cores.map(point_at)),
            None => Manifold { normal, separation, anchor: Anchor::FaceOfA, ..Manifold::default() },
        }
    }
}

/// The part of `edge` that lies in front of the face from `start` to `end`.
#[inline(always)]
fn clip(edge: [DVec2; 2], start: DVec2, end: DVec2, tangent: DVec2, rounding: f64) -> Option<[DVec2; 2]> {
    let length = tangent.dot(end - start);
    let along = edge.map(|point| tangent.dot(point - start));
    if along[0].max(along[1]) < -rounding || along[0].min(along[1]) > length + rounding {
        return None;
    }
    Some([0, 1].map(|this| {
        let excess = along[this] - along[this].max(0.0).min(length);
        if excess.abs() <= rounding {
            edge[this]
        } else {
            edge[this].lerp(edge[1 - this], (excess / (along[this] - along[1 - this])).min(1.0))
        }
    }))
}
