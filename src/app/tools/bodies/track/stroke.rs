//! Tidies a line that is drawn freehand into lines and arcs.

use std::f64::consts::{PI, TAU};

use glam::{DMat3, DVec2, DVec3};

use super::path::{self, Arc};
use crate::app::tools::bodies::outlining::simplified;
use crate::app::tools::stage::Stage;
use crate::geometry::BoundingBox;

/// How far the corners that are rounded off may stray from the hand's line, in points.
const TOLERANCE: f32 = 5.0;
/// How far a rounded corner may pass from its tip, in points.
const MOST_CUT: f32 = 12.0;
/// A stroke that strays from one line or circle by less than this share of its size was meant as that.
const UNSTEADINESS: f64 = 0.045;
/// A stroke that lacks less than this of a whole turn, in radians, is a ring.
const RING_GAP: f64 = 0.3;
/// A stroke whose ends are nearer, in points, is closed.
const CLOSING: f32 = 16.0;

/// `stroke` is in m, and has two points at least.
pub fn tidied(stroke: &[DVec2], stage: &Stage) -> Vec<Arc> {
    let (start, last) = (stage.snap(stroke[0]), stroke[stroke.len() - 1]);
    let tolerance = stage.camera.metres(TOLERANCE);
    let size = BoundingBox::around(stroke.iter().copied()).size().max_element();
    if stage.pointer.shift || simplified(stroke, tolerance.max(0.5 * UNSTEADINESS * size)).len() == 2 {
        return vec![Arc { start, end: stage.line_end(start), bend: 0.0 }];
    }
    let mut corners = simplified(stroke, tolerance);
    // The middles count too, or any three corners would be a circle.
    let samples: Vec<DVec2> =
        stroke.windows(2).flat_map(|step| [step[0], step[0].lerp(step[1], 0.5)]).collect();
    let is_near = |&(centre, radius): &(DVec2, f64)| {
        samples.iter().all(|point| (point.distance(centre) - radius).abs() <= UNSTEADINESS * size)
    };
    if let Some((centre, radius)) = circle_through(&samples).filter(is_near) {
        let bend: f64 = stroke.windows(2).map(|step| path::turn(step[0] - centre, step[1] - centre)).sum();
        if bend.abs() < TAU - RING_GAP {
            return vec![Arc { start, end: stage.snap(last), bend: stage.snap_bend(bend) }];
        }
        let [left, right] =
            [-1.0, 1.0].map(|side| stage.snap(centre) + side * stage.snap_length(radius) * DVec2::X);
        return vec![Arc { start: left, end: right, bend: PI }, Arc { start: right, end: left, bend: PI }];
    }
    let is_closed = corners.len() > 3 && stroke[0].distance(last) < stage.camera.metres(CLOSING);
    corners.truncate(corners.len() - usize::from(is_closed));
    path::rounded(&corners, is_closed, stage.camera.metres(MOST_CUT))
}

/// The centre and radius of the circle that fits best, by least squares on x² + y² = a·x + b·y + c.
fn circle_through(points: &[DVec2]) -> Option<(DVec2, f64)> {
    let (mut normal, mut known) = (DMat3::ZERO, DVec3::ZERO);
    for offset in points.iter().map(|&point| point - points[0]) {
        let row = offset.extend(1.0);
        normal += DMat3::from_cols(row * row.x, row * row.y, row);
        known += row * offset.length_squared();
    }
    let solved = normal.inverse() * known;
    let centre = 0.5 * solved.truncate();
    solved.is_finite().then(|| (points[0] + centre, (solved.z + centre.length_squared()).sqrt()))
}
