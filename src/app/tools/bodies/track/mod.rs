//! What the Track tool makes of an outline, and what a track's handles do.

mod path;
mod stroke;

use glam::DVec2;

use self::path::{Arc, MOST_BEND};
use super::outlining::Recipe;
use super::shapes::WALL_RADIUS;
use crate::app::chrome::notice::Notice;
use crate::app::tools::stage::Stage;
use crate::geometry::{Pose, Shape, Track};
use crate::limits::ValueError;
use crate::physics::Body;

pub const RECIPE: Recipe = Recipe {
    least_corners: 2,
    clicked: |corners, is_closed, stage| body(&path::rounded(corners, is_closed, f64::INFINITY), stage),
    drawn: |stroke, stage| body(&stroke::tidied(stroke, stage), stage),
    refusal: Notice::from,
};

/// With its origin in its middle, so that it turns about that.
fn body(arcs: &[Arc], stage: &Stage) -> Result<Body, ValueError> {
    let radius = stage.handy_length(WALL_RADIUS);
    let origin =
        stage.snap(path::shape(arcs, DVec2::ZERO, radius, false)?.bounding_box(Pose::default()).centre());
    Body::placed(path::shape(arcs, origin, radius, true)?, origin, 0.0)
}

fn arcs(track: &Track) -> Vec<Arc> {
    path::arcs_of(&track.points, &track.bends)
}

/// Each edge's middle and the distance between its ends, in m in the track's frame.
pub fn middles(track: &Track) -> impl Iterator<Item = (DVec2, f64)> + use<> {
    arcs(track).into_iter().map(|arc| (arc.middle(), arc.start.distance(arc.end)))
}

/// The bend, in radians, that takes an edge through a point of the track's frame.
pub fn bend_through(track: &Track, edge: usize, point: DVec2, stage: &Stage) -> f64 {
    let bend = Arc::through(track.points[edge], point, track.points[edge + 1]).bend;
    stage.snap_bend(bend).clamp(-MOST_BEND, MOST_BEND)
}

pub fn bent(track: &Track, edge: usize, bend: f64) -> Result<Shape, ValueError> {
    path::shape(&path::bent(&arcs(track), edge, bend), DVec2::ZERO, track.radius, track.overpasses.is_some())
}

/// With one of its points moved, in its own frame.
pub fn moved(track: &Track, joint: usize, point: DVec2) -> Result<Shape, ValueError> {
    path::shape(
        &path::moved(&arcs(track), joint, point),
        DVec2::ZERO,
        track.radius,
        track.overpasses.is_some(),
    )
}
