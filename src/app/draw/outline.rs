//! Any shape as egui's lines and triangles, cut to the view in `f64` so that no size is too great.

use std::f64::consts::{PI, TAU};

use egui::{Color32, Mesh, Pos2, Shape as Figure, Stroke};
use glam::DVec2;

use super::track::{self, Station};
use crate::app::camera::Camera;
use crate::geometry::{Pose, Shape, ShapeKind, Track};

/// The corners of a half circle; as many again go into the part of it that is in view.
const ARC_CORNERS: u32 = 40;
/// How far the straight pieces of a track may stray from its arcs, in points.
const SAG: f32 = 0.1;

/// The line around a shape.
pub fn outline(shape: &Shape, pose: Pose, camera: &Camera, stroke: Stroke) -> Figure {
    Figure::Vec(
        rim(shape, pose, camera).into_iter().map(|corners| closed_line(corners, camera, stroke)).collect(),
    )
}

fn closed_line(corners: Vec<DVec2>, camera: &Camera, stroke: Stroke) -> Figure {
    let mut points = on_screen(corners, camera);
    // egui bevels the sharp corners of an open line only, so this one begins and ends within an edge.
    if let [first, .., last] = points[..] {
        points.insert(0, first.lerp(last, 0.5));
        points.push(points[0]);
    }
    points.dedup_by(|next, last| next.distance_sq(*last) < 0.01);
    Figure::line(points, stroke)
}

/// The inside of a shape. Its edge is jagged until an [`outline`] covers it.
pub fn fill(shape: &Shape, pose: Pose, camera: &Camera, colour: Color32) -> Figure {
    let mut mesh = Mesh::default();
    let mut add_convex = |corners: Vec<DVec2>| {
        let first = mesh.vertices.len() as u32;
        on_screen(corners, camera).into_iter().for_each(|point| mesh.colored_vertex(point, colour));
        (first + 2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(first, last - 1, last));
    };
    match shape.kind() {
        ShapeKind::Polygon { .. } => {
            shape.pieces().iter().for_each(|piece| add_convex(placed(piece.points(), pose)))
        }
        ShapeKind::Track { .. } if let Some(track) = shape.as_track() => {
            for stretch in placed_stretches(track, pose, camera) {
                let [left, right] = sides(track, &stretch);
                (1..stretch.len())
                    .for_each(|to| add_convex(vec![right[to - 1], right[to], left[to], left[to - 1]]));
                caps(track, &stretch, camera).into_iter().flatten().for_each(&mut add_convex);
            }
        }
        ShapeKind::Compound { parts } => {
            return Figure::Vec(
                parts.iter().map(|part| fill(&part.shape, pose.compose(part.pose), camera, colour)).collect(),
            );
        }
        _ => rim(shape, pose, camera).into_iter().for_each(add_convex),
    }
    Figure::mesh(mesh)
}

fn placed_stretches(track: &Track, pose: Pose, camera: &Camera) -> impl Iterator<Item = Vec<Station>> {
    let turn = DVec2::from_angle(pose.angle);
    let place = move |(point, left): Station| (pose.position + turn.rotate(point), turn.rotate(left));
    track::stretches(track, camera.metres(SAG))
        .into_iter()
        .map(move |stretch| stretch.into_iter().map(place).collect())
}

/// The left and the right surface of a stretch of track.
fn sides(track: &Track, stretch: &[Station]) -> [Vec<DVec2>; 2] {
    [track.radius, -track.radius]
        .map(|offset| stretch.iter().map(|&(point, left)| point + offset * left).collect())
}

/// The round start and end of a stretch, unless it runs back into itself.
fn caps(track: &Track, stretch: &[Station], camera: &Camera) -> Option<[Vec<DVec2>; 2]> {
    let (first, last) = (stretch.first()?, stretch.last()?);
    let is_ring = first.0.distance(last.0) < track.radius && first.1.dot(last.1) > 0.999;
    let cap = |centre: DVec2, from: DVec2| half_circle(centre, track.radius, from.to_angle(), camera);
    (!is_ring).then(|| [cap(first.0, first.1), cap(last.0, -last.1)])
}

/// The closed lines around a stretch of track: one, or two for a ring.
fn track_rims(track: &Track, stretch: &[Station], camera: &Camera) -> Vec<Vec<DVec2>> {
    let [mut left, right] = sides(track, stretch);
    left.reverse();
    match caps(track, stretch, camera) {
        Some([start, end]) => vec![[start, right, end, left].concat()],
        None => vec![left, right],
    }
}

fn placed(points: impl Iterator<Item = DVec2>, pose: Pose) -> Vec<DVec2> {
    let turn = DVec2::from_angle(pose.angle);
    points.map(|point| pose.position + turn.rotate(point)).collect()
}

/// The closed lines around a shape in the world, with the inside on their left.
pub fn rim(shape: &Shape, pose: Pose, camera: &Camera) -> Vec<Vec<DVec2>> {
    if let Some(track) = shape.as_track() {
        return placed_stretches(track, pose, camera)
            .flat_map(|stretch| track_rims(track, &stretch, camera))
            .collect();
    }
    let capsule = |a: DVec2, b: DVec2, radius: f64| {
        let side = (b - a).perp().to_angle();
        [half_circle(a, radius, side, camera), half_circle(b, radius, side + PI, camera)].concat()
    };
    match shape.kind() {
        ShapeKind::Circle { radius } => vec![capsule(pose.position, pose.position, radius)],
        ShapeKind::Segment { a, b, radius } => vec![capsule(pose.to_world(a), pose.to_world(b), radius)],
        ShapeKind::Polygon { points, holes } => {
            let holes = holes.iter().map(|hole| placed(hole.iter().rev().copied(), pose));
            std::iter::once(placed(points.iter().copied(), pose)).chain(holes).collect()
        }
        ShapeKind::Compound { parts } => {
            parts.iter().flat_map(|part| rim(&part.shape, pose.compose(part.pose), camera)).collect()
        }
        _ => vec![placed(shape.pieces().iter().flat_map(|piece| piece.points()), pose)],
    }
}

/// The half circle that starts at the angle `from`.
fn half_circle(centre: DVec2, radius: f64, from: f64, camera: &Camera) -> Vec<DVec2> {
    let shares = || (0..=ARC_CORNERS).map(|corner| f64::from(corner) / f64::from(ARC_CORNERS));
    let mut angles: Vec<f64> = shares().map(|share| PI * share).collect();
    let in_view = camera.visible().size().length() / radius;
    if in_view < 1.0 {
        let facing = (camera.centre() - centre).to_angle() - from;
        let fine = shares().map(|share| (facing + in_view * (2.0 * share - 1.0)).rem_euclid(TAU));
        angles.extend(fine.filter(|&angle| angle < PI));
        angles.sort_by(f64::total_cmp);
    }
    angles.into_iter().map(|angle| centre + radius * DVec2::from_angle(from + angle)).collect()
}

/// The part of a polygon that is in view or near it, by Sutherland and Hodgman's clipping.
fn on_screen(mut corners: Vec<DVec2>, camera: &Camera) -> Vec<Pos2> {
    let bounds = camera.visible().grown(camera.metres(64.0));
    for (axis, limit, outward) in
        [(0, bounds.min.x, -1.0), (0, bounds.max.x, 1.0), (1, bounds.min.y, -1.0), (1, bounds.max.y, 1.0)]
    {
        let beyond = |point: DVec2| outward * (point[axis] - limit);
        if corners.iter().any(|&corner| beyond(corner) > 0.0) {
            let mut kept = Vec::new();
            for (&start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (from, to) = (beyond(start), beyond(end));
                kept.extend((from <= 0.0).then_some(start));
                kept.extend(((from <= 0.0) != (to <= 0.0)).then(|| start.lerp(end, from / (from - to))));
            }
            corners = kept;
        }
    }
    corners.into_iter().map(|corner| camera.to_screen(corner)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_planet_under_the_view_is_drawn_as_the_ground() {
        let (camera, planet) = (Camera::default(), Shape::circle(1e6).unwrap());
        let points =
            on_screen(rim(&planet, Pose::new(DVec2::new(0.0, -1e6), 0.0), &camera).remove(0), &camera);
        let drawn = egui::Rect::from_points(&points);
        assert!(
            (drawn.top() - 350.0).abs() < 0.01 && drawn.contains_rect(camera.viewport().with_min_y(351.0))
        );
    }
}
