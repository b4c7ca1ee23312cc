//! What a body can be seated on, in the world's frame, and the exact gap to it.

use glam::DVec2;

use crate::geometry::{BoundingBox, Edge, Piece, Pose, nearest_on_segment};
use crate::physics::{Body, BodyId};

/// A convex piece of a body or of the room's walls, or an edge of a track.
pub struct Obstacle {
    /// Of a track's edge, this is its chord.
    pub piece: Piece,
    pub of_track: Option<(BodyId, Edge)>,
    pub is_fixed: bool,
}

#[derive(Clone, Copy)]
pub struct Gap {
    /// In m; negative for an overlap.
    pub width: f64,
    /// Out of the obstacle.
    pub normal: DVec2,
}

impl Obstacle {
    /// Those of a body that come within `range` m of a point.
    pub fn of_body(id: BodyId, body: &Body, point: DVec2, range: f64) -> Vec<Self> {
        let (pose, is_fixed) = (body.pose(), body.mass().is_infinite());
        let Some(track) = body.shape().as_track() else {
            let near = pieces(body, pose).filter(|piece| piece.distance_to(point) <= range);
            return near.map(|piece| Self { piece, of_track: None, is_fixed }).collect();
        };
        let of_edge = |edge: &Edge| {
            let [start, end] = edge.ends.map(|end| pose.to_world(end));
            let piece = Piece::new(&[(start, false), (end, false)], track.radius);
            Self { piece, of_track: Some((id, Edge::new(start, end, edge.bend))), is_fixed }
        };
        track.edges_near(pose.to_local(point), range).map(|index| of_edge(&track.edges[index])).collect()
    }

    /// The walls of a room that are within `range` m of a point, each as a block of which one side is a face.
    pub fn of_room(room: BoundingBox, point: DVec2, range: f64) -> impl Iterator<Item = Self> {
        let walls =
            [(DVec2::Y, room.min), (DVec2::X, room.min), (DVec2::NEG_Y, room.max), (DVec2::NEG_X, room.max)];
        walls.into_iter().filter(move |(normal, corner)| normal.dot(point - *corner).abs() <= range).map(
            move |(normal, corner)| {
                let foot = DVec2::select(normal.cmpeq(DVec2::ZERO), point, corner);
                let (along, back) = (2.0 * range * normal.perp(), -2.0 * range * normal);
                let corners = [(-along, false), (along, true), (along + back, true), (back - along, true)];
                let piece = Piece::new(&corners.map(|(offset, is_cut)| (foot + offset, is_cut)), 0.0);
                Self { piece, of_track: None, is_fixed: true }
            },
        )
    }

    fn arc(&self) -> Option<&Edge> {
        self.of_track.as_ref().map(|(_, edge)| edge).filter(|edge| !edge.is_straight())
    }

    /// How far a point lies in front of each face. An arc has a face on either side, and a disc has none.
    pub fn faces(&self, point: DVec2) -> Vec<Gap> {
        let face = |height: f64, normal| Gap { width: height - self.piece.radius, normal };
        if let Some((height, normal)) = self.arc().map(|arc| arc.curve.measure(point)) {
            return vec![face(height, normal), face(-height, -normal)];
        }
        let sides = self.piece.corners.iter().filter(|corner| !corner.cut && corner.normal != DVec2::ZERO);
        sides.map(|corner| face(corner.normal.dot(point - corner.point), corner.normal)).collect()
    }

    /// The least gap to any of these pieces.
    pub fn gap(&self, pieces: &[Piece]) -> Gap {
        let to = |piece| self.arc().map_or_else(|| between(&self.piece, piece), |arc| self.along(arc, piece));
        narrowest(pieces.iter().map(to))
    }

    fn along(&self, arc: &Edge, piece: &Piece) -> Gap {
        let (curve, radii) = (arc.curve, self.piece.radius + piece.radius);
        let (side, hub) =
            (curve.measure(piece.centre).0.signum(), curve.origin + curve.normal / curve.curvature);
        // Inside a bend the corners touch, and outside it the point of a face that is nearest to the hub.
        let feet = (piece.points().enumerate())
            .map(|(index, start)| nearest_on_segment(hub, start, piece.corners[piece.next(index)].point));
        let over = piece.points().chain(feet).filter(|&point| arc.end_nearest(point).is_none());
        let gaps = over
            .map(|point| curve.measure(point))
            .map(|(height, normal)| Gap { width: side * height - radii, normal: side * normal });
        narrowest(
            gaps.chain(arc.ends.map(|end| between(&Piece::new(&[(end, false)], self.piece.radius), piece))),
        )
    }
}

/// The pieces of a body that is at `pose`.
pub fn pieces(body: &Body, pose: Pose) -> impl Iterator<Item = Piece> {
    body.shape().pieces().iter().map(move |piece| {
        let placed = placed(piece, pose);
        match body.disc_radius() {
            Some(radius) => Piece { radius, reach: radius, ..placed },
            None => placed,
        }
    })
}

pub fn placed(piece: &Piece, pose: Pose) -> Piece {
    let corners: Vec<_> =
        piece.corners.iter().map(|corner| (pose.to_world(corner.point), corner.cut)).collect();
    Piece::new(&corners, piece.radius)
}

pub fn narrowest(gaps: impl Iterator<Item = Gap>) -> Gap {
    gaps.min_by(|a, b| a.width.total_cmp(&b.width)).unwrap_or(Gap { width: f64::INFINITY, normal: DVec2::Y })
}

/// By separating axes: the faces of both, and the line between their nearest corners.
fn between(a: &Piece, b: &Piece) -> Gap {
    let beyond = |piece: &Piece, origin: DVec2, normal: DVec2| {
        piece.points().map(|point| normal.dot(point - origin)).fold(f64::INFINITY, f64::min)
    };
    let pairs = a.points().flat_map(|from| b.points().map(move |to| to - from));
    let shortest = pairs.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    let normal = shortest.and_then(DVec2::try_normalize).unwrap_or(DVec2::Y);
    let mut widest = Gap { width: beyond(b, a.centre, normal) + beyond(a, a.centre, -normal), normal };
    for (piece, other, sense) in [(a, b, 1.0), (b, a, -1.0)] {
        for corner in piece.corners.iter().filter(|corner| corner.normal != DVec2::ZERO) {
            let width = beyond(other, corner.point, corner.normal);
            if width >= widest.width {
                widest = Gap { width, normal: sense * corner.normal };
            }
        }
    }
    Gap { width: widest.width - a.radius - b.radius, ..widest }
}
