//! The Polygon tool: corners that are clicked one by one, or an outline that is drawn freehand.

use egui::Key;
use glam::DVec2;

use super::gesture::{Gesture, Then};
use super::shapes;
use super::stage::{Pen, Stage, length_and_angle, width_by_height};
use crate::app::notice::Notice;
use crate::geometry::{BoundingBox, Shape, nearest_on_segment};
use crate::limits::ValueError;
use crate::physics::Body;

/// How far the simplified outline may stray from the hand's, in points.
const TOLERANCE: f32 = 3.0;
/// A click this near to the first or the last corner, in points, closes the outline.
const CLOSING: f32 = 9.0;
/// A first stroke that is shorter, in points, was an unsteady click.
const LEAST_STROKE: f32 = 24.0;

#[derive(Default)]
pub struct Outlining {
    /// In m.
    corners: Vec<DVec2>,
    /// The pointer's path since the first press, in m, until the button is first let go.
    stroke: Vec<DVec2>,
}

impl Outlining {
    fn is_freehand(&self, stage: &Stage) -> bool {
        BoundingBox::around(self.stroke.iter().copied()).size().max_element()
            > stage.camera.metres(LEAST_STROKE)
    }

    fn freehand_corners(&self, stage: &Stage) -> Vec<DVec2> {
        let tolerance = stage.camera.metres(TOLERANCE);
        let mut corners = simplified(first_loop(&self.stroke), tolerance);
        if corners.len() > 3 && corners[0].distance(corners[corners.len() - 1]) < stage.camera.metres(CLOSING)
        {
            corners.pop();
        }
        corners.into_iter().map(|corner| stage.snap(corner)).collect()
    }

    fn next_corner(&self, stage: &Stage) -> DVec2 {
        self.corners.last().map_or(stage.point(), |&last| stage.line_end(last))
    }

    fn closes(&self, stage: &Stage) -> bool {
        let is_near = |corner: &DVec2| corner.distance(stage.pointer.world) < stage.camera.metres(CLOSING);
        self.corners.len() > 2 && self.corners.first().into_iter().chain(self.corners.last()).any(is_near)
    }
}

fn body(corners: &[DVec2]) -> Result<Body, ValueError> {
    shapes::drawn(Shape::polygon(corners)?, DVec2::ZERO)
}

fn finish(corners: &[DVec2], stage: &mut Stage) -> Result<Then, Notice> {
    shapes::add(body(corners).map_err(Notice::BadOutline)?, stage)
}

impl Gesture for Outlining {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        if self.corners.is_empty() && self.stroke.last() != Some(&stage.pointer.world) {
            self.stroke.push(stage.pointer.world);
        }
        Ok(())
    }

    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        if self.is_freehand(stage) {
            return finish(&self.freehand_corners(stage), stage);
        }
        self.stroke.clear();
        if self.closes(stage) {
            return finish(&self.corners, stage);
        }
        self.corners.push(self.next_corner(stage));
        self.corners.dedup();
        Ok(Then::Continue)
    }

    fn key(&mut self, key: Key, stage: &mut Stage) -> Option<Result<Then, Notice>> {
        match key {
            Key::Enter if !self.corners.is_empty() => Some(finish(&self.corners, stage)),
            Key::Backspace | Key::Delete => {
                self.corners.pop();
                Some(Ok(if self.corners.is_empty() { Then::Done } else { Then::Continue }))
            }
            _ => None,
        }
    }

    fn can_be_mended(&self) -> bool {
        !self.corners.is_empty()
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let is_freehand = self.is_freehand(stage);
        let mut corners = if is_freehand { self.freehand_corners(stage) } else { self.corners.clone() };
        if !is_freehand && !self.closes(stage) {
            corners.push(self.next_corner(stage));
        }
        let made = body(&corners);
        let ink = if made.is_err() && corners.len() > 3 { pen.palette.error } else { pen.palette.accent };
        made.iter().for_each(|body| pen.ghost(body));
        let path = if is_freehand { &self.stroke } else { &corners };
        path.windows(2).for_each(|edge| pen.line(edge[0], edge[1], ink));
        for (place, &corner) in self.corners.iter().enumerate() {
            pen.knob(corner, place == 0 && self.closes(stage));
        }
        let size = match (&made, &corners[..]) {
            (Ok(body), _) => shapes::size_of(body),
            (_, &[start, end]) => length_and_angle(end - start, "m"),
            (Err(error), [_, _, _, _, ..]) => format!("The {error}"),
            _ => width_by_height(BoundingBox::around(corners.iter().copied()).size()),
        };
        pen.label(stage.pointer.screen, size);
    }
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

/// The fewest points of a path that keep within `tolerance` of it, by Ramer, Douglas and Peucker.
fn simplified(path: &[DVec2], tolerance: f64) -> Vec<DVec2> {
    let &[start, _, .., end] = path else { return path.to_vec() };
    let stray = |place: usize| nearest_on_segment(path[place], start, end).distance(path[place]);
    match (1..path.len() - 1).max_by(|&a, &b| stray(a).total_cmp(&stray(b))) {
        Some(furthest) if stray(furthest) > tolerance => {
            let mut kept = simplified(&path[..=furthest], tolerance);
            kept.pop();
            kept.extend(simplified(&path[furthest..], tolerance));
            kept
        }
        _ => vec![start, end],
    }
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
