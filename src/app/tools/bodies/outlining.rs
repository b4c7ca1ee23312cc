//! The gesture of the Polygon and Track tools: corners that are clicked one by one, or a line that is
//! drawn freehand.

use egui::Key;
use glam::DVec2;

use super::shapes;
use crate::app::chrome::notice::{Notice, refusal};
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::stage::{Pen, Stage, length_and_angle, width_by_height};
use crate::geometry::{BoundingBox, nearest_on_segment};
use crate::limits::ValueError;
use crate::physics::Body;
use crate::words::tr;

/// A click this near to the first or the last corner, in points, ends the outline.
pub const CLOSING: f32 = 9.0;
/// A first stroke that is shorter, in points, was an unsteady click.
const LEAST_STROKE: f32 = 24.0;

/// What a tool makes of an outline, whose points are in m.
pub struct Recipe {
    pub least_corners: usize,
    /// From corners, and whether the last click was on the first.
    pub clicked: fn(&[DVec2], bool, &Stage) -> Result<Body, ValueError>,
    pub drawn: fn(&[DVec2], &Stage) -> Result<Body, ValueError>,
    pub refusal: fn(ValueError) -> Notice,
}

pub struct Outlining {
    recipe: Recipe,
    /// In m.
    corners: Vec<DVec2>,
    /// The pointer's path since the first press, in m, until the button is first let go.
    stroke: Vec<DVec2>,
}

impl Outlining {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, corners: Vec::new(), stroke: Vec::new() }
    }

    fn is_freehand(&self, stage: &Stage) -> bool {
        BoundingBox::around(self.stroke.iter().copied()).size().max_element()
            > stage.camera.metres(LEAST_STROKE)
    }

    fn next_corner(&self, stage: &Stage) -> DVec2 {
        self.corners.last().map_or(stage.point(), |&last| stage.line_end(last))
    }

    /// If a click here would end the outline: whether it is on the first corner.
    fn ending(&self, stage: &Stage) -> Option<bool> {
        let is_near = |corner: &DVec2| corner.distance(stage.pointer.world) < stage.camera.metres(CLOSING);
        let closes = self.corners.len() > 2 && is_near(&self.corners[0]);
        let stops =
            self.corners.len() >= self.recipe.least_corners && self.corners.last().is_some_and(is_near);
        (closes || stops).then_some(closes)
    }

    fn finish(&self, made: Result<Body, ValueError>, stage: &mut Stage) -> Result<Then, Notice> {
        shapes::add(made.map_err(self.recipe.refusal)?, stage)
    }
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
            return self.finish((self.recipe.drawn)(&self.stroke, stage), stage);
        }
        self.stroke.clear();
        if let Some(closes) = self.ending(stage) {
            return self.finish((self.recipe.clicked)(&self.corners, closes, stage), stage);
        }
        self.corners.push(self.next_corner(stage));
        self.corners.dedup();
        Ok(Then::Continue)
    }

    fn key(&mut self, key: Key, stage: &mut Stage) -> Option<Result<Then, Notice>> {
        match key {
            Key::Enter if !self.corners.is_empty() => {
                Some(self.finish((self.recipe.clicked)(&self.corners, false, stage), stage))
            }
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
        let (is_freehand, ending, mut corners) =
            (self.is_freehand(stage), self.ending(stage), self.corners.clone());
        corners.extend(ending.is_none().then(|| self.next_corner(stage)));
        corners.dedup();
        let (path, made) = if is_freehand {
            (&self.stroke, (self.recipe.drawn)(&self.stroke, stage))
        } else {
            (&corners, (self.recipe.clicked)(&corners, ending == Some(true), stage))
        };
        let ink = if made.is_err() && path.len() > 3 { pen.palette.error } else { pen.palette.accent };
        made.iter().for_each(|body| pen.ghost(body));
        // A track rounds its corners off, so their lines are only a guide.
        let is_guide = made.as_ref().is_ok_and(|body| body.shape().as_track().is_some());
        for edge in path.windows(2) {
            if is_guide {
                pen.dashes(edge[0], edge[1], pen.palette.weak_text)
            } else {
                pen.line(edge[0], edge[1], ink)
            }
        }
        for (place, &corner) in self.corners.iter().enumerate() {
            pen.knob(
                corner,
                ending.is_some_and(|closes| place == if closes { 0 } else { self.corners.len() - 1 }),
            );
        }
        let size = match (&made, &path[..]) {
            (_, &[start, end]) => length_and_angle(end - start, "m"),
            (Ok(body), _) if ending.is_some() => tr!(click_to_finish, size = shapes::size_of(body)),
            (Ok(body), _) => shapes::size_of(body),
            (Err(error), [_, _, _, _, ..]) => tr!(outline_fault, cause = refusal(error)),
            _ => width_by_height(BoundingBox::around(path.iter().copied()).size()),
        };
        pen.label(stage.pointer.screen, size);
    }
}

/// The fewest points of a path that keep within `tolerance` of it, by Ramer, Douglas and Peucker.
pub fn simplified(path: &[DVec2], tolerance: f64) -> Vec<DVec2> {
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
