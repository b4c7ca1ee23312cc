//! What the Polygon tool makes of an outline.

use glam::DVec2;

use super::outlining::{CLOSING, Recipe, simplified};
use super::shapes;
use crate::app::chrome::notice::Notice;
use crate::app::tools::placing::seating::Placed;
use crate::app::tools::stage::Stage;
use crate::geometry::Shape;
use crate::limits::ValueError;
use crate::physics::Body;

/// How far the simplified outline may stray from the hand's, in points.
const TOLERANCE: f32 = 3.0;

pub const RECIPE: Recipe = Recipe {
    least_corners: 3,
    clicked: |corners, _, stage| body(corners, stage),
    drawn,
    refusal: Notice::BadOutline,
};

fn body(corners: &[DVec2], stage: &Stage) -> Result<Body, ValueError> {
    Ok(Placed::outlined(shapes::drawn(Shape::polygon(corners)?, DVec2::ZERO, stage)?, stage))
}

fn drawn(stroke: &[DVec2], stage: &Stage) -> Result<Body, ValueError> {
    let mut corners = simplified(first_loop(stroke), stage.camera.metres(TOLERANCE));
    if corners.len() > 3 && corners[0].distance(corners[corners.len() - 1]) < stage.camera.metres(CLOSING) {
        corners.pop();
    }
    body(&corners.into_iter().map(|corner| stage.snap(corner)).collect::<Vec<_>>(), stage)
}

/// A hand that closes a loop runs on past its start. This is the path without the two loose ends,
/// if they are a small part of it.
fn first_loop(path: &[DVec2]) -> &[DVec2] {
    let straddles = |line: &[DVec2], other: &[DVec2]| {
        let side = |point: DVec2| (line[1] - line[0]).perp_dot(point - line[0]);
        side(other[0]) * side(other[1]) <= 0.0 && (side(other[0]) != 0.0 || side(other[1]) != 0.0)
    };
    let (edges, loose) = (|| path.windows(2).enumerate(), (path.len() / 4).min(300));
    for (late, closing) in edges().skip(path.len() - loose) {
        let crosses =
            |(_, opening): &(usize, &[DVec2])| straddles(opening, closing) && straddles(closing, opening);
        if let Some((early, _)) = edges().take(loose).find(crosses) {
            return &path[early + 1..=late];
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shaky_corner_is_simplified_to_three_points() {
        let path =
            [(0.0, 0.0), (1.0, 0.02), (2.0, -0.02), (3.0, 0.0), (3.02, 1.0), (3.0, 2.0)].map(DVec2::from);
        assert_eq!(simplified(&path, 0.05), [path[0], path[3], path[5]]);
    }

    #[test]
    fn a_loop_that_overshoots_its_start_is_still_a_polygon() {
        // It starts outside the unit circle and ends outside it, so its two ends cross.
        let radius = |step: i32| 1.0 + 0.03 * f64::from(((step - 35).abs() - 25).max(0));
        let path: Vec<DVec2> =
            (0..=70).map(|step| DVec2::from_angle(0.1 * f64::from(step)) * radius(step)).collect();
        assert!(Shape::polygon(&path).is_err());
        assert!(Shape::polygon(first_loop(&path)).is_ok());
    }
}
