//! What is left of a shape that is sliced, or has others taken away. Round shapes become polygons when they are cut.

use std::f64::consts::{PI, TAU};

use glam::DVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::float::slice::FloatSlice;

use super::polygon;
use super::pose::Pose;
use super::shape::{Part, Shape, ShapeKind};

/// Of the polygon that stands for a circle.
const CIRCLE_CORNERS: u32 = 64;
/// A fragment that is thinner than this share of its part is a sliver, and a smaller loss of area is none.
const SLIVER: f64 = 1e-4;

/// An outline that runs anticlockwise, and holes that run the other way.
type Contours = Vec<Vec<[f64; 2]>>;

fn contours(part: &Part) -> Contours {
    // The polygon has the area of the circle.
    let step = TAU / f64::from(CIRCLE_CORNERS);
    let half_circle = |centre: DVec2, radius: f64, from: f64| {
        let radius = radius * (step / libm::sin(step)).sqrt();
        (0..CIRCLE_CORNERS / 2)
            .map(move |corner| centre + radius * DVec2::from_angle(from + (f64::from(corner) + 0.5) * step))
    };
    let capsule = |a: DVec2, b: DVec2, radius: f64| {
        let side = (b - a).perp().to_angle();
        vec![half_circle(a, radius, side).chain(half_circle(b, radius, side + PI)).collect()]
    };
    let rings: Vec<Vec<DVec2>> = match part.shape.kind() {
        ShapeKind::Circle { radius } => capsule(DVec2::ZERO, DVec2::ZERO, radius),
        ShapeKind::Segment { a, b, radius } => capsule(a, b, radius),
        ShapeKind::Polygon { points, holes } => std::iter::once(points.to_vec())
            .chain(holes.iter().map(|hole| hole.iter().rev().copied().collect()))
            .collect(),
        _ => vec![part.shape.pieces()[0].points().collect()],
    };
    rings
        .into_iter()
        .map(|ring| ring.into_iter().map(|point| part.pose.to_world(point).to_array()).collect())
        .collect()
}

fn points(contour: &[[f64; 2]]) -> Vec<DVec2> {
    contour.iter().map(|&point| point.into()).collect()
}

/// The fragments that are no slivers; `None` if one is no simple polygon, as when a hole touches its outline.
fn fragments(part: &Part, found: Vec<Contours>) -> Option<Vec<Part>> {
    let is_solid = |ring: &Vec<DVec2>| {
        let perimeter: f64 = polygon::edges(ring).map(|(start, end)| start.distance(end)).sum();
        2.0 * polygon::lamina(ring).area.abs() > SLIVER * part.shape.thickness() * perimeter
    };
    let rings = found.iter().map(|shape| shape.iter().map(|contour| points(contour)).collect::<Vec<_>>());
    let fragment = |mut rings: Vec<Vec<DVec2>>| {
        rings.retain(is_solid);
        let shape = Shape::polygon_with_holes(&rings[0], &rings[1..]).ok()?;
        Some(Part { shape, pose: Pose::default(), ..part.clone() })
    };
    rings.filter(|rings| rings.first().is_some_and(is_solid)).map(fragment).collect()
}

/// The first answer of an operation whose tool is moved by a hair, in m, until outlines no longer touch in a point.
fn nudging(part: &Part, operation: impl Fn(DVec2) -> Vec<Contours>) -> Option<Vec<Part>> {
    let nudge = |attempt: u8| {
        f64::from(attempt) * 0.01 * SLIVER * part.shape.thickness() * DVec2::from_angle(attempt.into())
    };
    (0..4).find_map(|attempt| fragments(part, operation(nudge(attempt))))
}

/// The fragments that a stroke between two points, in m, leaves of a part; `None` if it stays whole.
pub fn sliced(part: &Part, stroke: [DVec2; 2]) -> Option<Vec<Part>> {
    if let ShapeKind::Segment { a, b, radius: 0.0 } = part.shape.kind() {
        let ([a, b], [p, q]) = ([a, b].map(|end| part.pose.to_world(end)), stroke);
        let share = (p - a).perp_dot(q - p) / (b - a).perp_dot(q - p);
        let half = |end: DVec2| {
            Some(Part {
                shape: Shape::segment(a.lerp(b, share), end, 0.0).ok()?,
                pose: Pose::default(),
                ..part.clone()
            })
        };
        let is_cut = (SLIVER..1.0 - SLIVER).contains(&share) && polygon::outlines_meet(&[a, b], &stroke);
        return is_cut.then(|| [a, b].into_iter().map(half).collect()).flatten();
    }
    let whole = contours(part);
    let slice = |nudge: DVec2| {
        whole.slice_by_as::<i64>(&stroke.map(|end| (end + nudge).to_array()).to_vec(), FillRule::NonZero)
    };
    nudging(part, slice).filter(|fragments| fragments.len() > 1)
}

/// What the `cutters` leave of a part, which may be nothing; `None` if it stays whole.
pub fn without(part: &Part, cutters: &[Part]) -> Option<Vec<Part>> {
    let whole = contours(part);
    let subtract = |nudge: DVec2| {
        let moved = |cutter: &Part| Part {
            pose: Pose::new(cutter.pose.position + nudge, cutter.pose.angle),
            ..cutter.clone()
        };
        let tool: Contours = cutters.iter().flat_map(|cutter| contours(&moved(cutter))).collect();
        whole.overlay_as::<i64>(&tool, OverlayRule::Difference, FillRule::NonZero)
    };
    let area: f64 = whole.iter().map(|contour| polygon::lamina(&points(contour)).area).sum();
    let has_lost = |left: &Vec<Part>| {
        left.iter().map(|part| part.shape.area()).sum::<f64>() < (1.0 - SLIVER * SLIVER.sqrt()) * area
    };
    (part.shape.area() > 0.0).then(|| nudging(part, subtract).filter(has_lost)).flatten()
}

/// Whether two parts overlap, or all but touch.
pub fn touch(a: &Part, b: &Part) -> bool {
    // A polygon that stands for a circle strays from it by less.
    let play = 0.002 * a.shape.thickness().max(b.shape.thickness());
    a.shape.bounding_box(a.pose).grown(play).overlaps(&b.shape.bounding_box(b.pose)) && {
        let [ours, theirs] =
            [a, b].map(|part| contours(part).iter().map(|contour| points(contour)).collect::<Vec<_>>());
        let reaches = |rings: &[Vec<DVec2>], other: &Part| {
            rings.iter().flatten().any(|&point| other.shape.distance_to(other.pose.to_local(point)) <= play)
        };
        reaches(&ours, b)
            || reaches(&theirs, a)
            || ours.iter().any(|ours| theirs.iter().any(|theirs| polygon::outlines_meet(ours, theirs)))
    }
}
