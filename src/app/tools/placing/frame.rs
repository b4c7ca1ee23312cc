//! The frame around several selected bodies, whose handles turn and scale them as one.

use std::rc::Rc;

use egui::{Pos2, vec2};
use egui_phosphor::regular as icon;
use glam::DVec2;

use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::app::tools::gesture::Gesture;
use crate::app::tools::stage::{Pen, Stage, degrees};
use crate::geometry::BoundingBox;
use crate::lab::editing::placing::group::{self, Group};
use crate::lab::editing::placing::similarity::Similarity;
use crate::number;
use crate::words::tr;

/// In points: from the bodies to the frame, from that to its handles, and how near a press has to be to one.
const MARGIN: f32 = 6.0;
const STAND_OFF: f32 = 18.0;
const GRAB: f32 = 13.0;
/// The part of the canvas's top that the selection's buttons cover, in points.
const BUTTONS: f32 = 40.0;
/// What a scale is rounded to, with snapping and without. It is also the least scale.
const SCALE_STEPS: [f64; 2] = [0.25, 0.01];

#[derive(Clone, Copy, PartialEq)]
enum Handle {
    Turn,
    Scale,
}

/// What the frame holds, and its handles. They stay in view.
fn frame(stage: &Stage) -> Option<(BoundingBox, [(Handle, Pos2); 2])> {
    let session = stage.session;
    if session.selection().bodies().len() < 2 || !session.is_paused() || session.student().is_some() {
        return None;
    }
    let (bounds, view) = (group::bounds(session.selection(), session.world()), stage.camera.viewport());
    let area = stage.camera.box_to_screen(bounds).expand(MARGIN);
    let in_view = |at: Pos2| at.min(view.max - vec2(GRAB, GRAB)).max(view.min + vec2(GRAB, GRAB + BUTTONS));
    let scale = in_view(area.right_top() + 0.7 * vec2(STAND_OFF, -STAND_OFF));
    let turn = in_view(area.center_top() - vec2(0.0, STAND_OFF));
    let turn = Pos2::new(turn.x.min(scale.x - 2.0 * GRAB), turn.y);
    view.intersects(area).then_some((bounds, [(Handle::Turn, turn), (Handle::Scale, scale)]))
}

fn outline(bounds: BoundingBox, map: Similarity, pen: &Pen) {
    let BoundingBox { min, max } = bounds.grown(pen.camera.metres(MARGIN) / map.scale);
    let corners = [min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y), min].map(|at| map.point(at));
    corners.windows(2).for_each(|side| pen.dashes(side[0], side[1], pen.palette.weak_text));
}

/// Returns whether the pointer is over a handle.
pub fn show(stage: &Stage, pen: &Pen, hovers: bool) -> bool {
    let Some((bounds, handles)) = frame(stage) else { return false };
    outline(bounds, Similarity::about(bounds.min), pen);
    let is_lit = |at: Pos2| hovers && at.distance(stage.pointer.screen) <= GRAB;
    for (handle, at) in handles {
        match handle {
            Handle::Turn => pen.badge(at, icon::ARROW_CLOCKWISE, tr!(drag_to_turn_all), is_lit(at)),
            Handle::Scale => pen.badge(at, icon::ARROWS_OUT_SIMPLE, tr!(drag_to_resize_all), is_lit(at)),
        }
    }
    handles.iter().any(|&(_, at)| is_lit(at))
}

/// The gesture of a press on a handle.
pub fn take_handle(stage: &Stage) -> Option<Box<dyn Gesture>> {
    let (bounds, handles) = frame(stage)?;
    let (handle, _) = handles.into_iter().find(|(_, at)| at.distance(stage.pointer.screen) <= GRAB)?;
    // What stands on the floor stays on it as it grows.
    let map = Similarity::about(if handle == Handle::Turn { bounds.centre() } else { bounds.min });
    let (group, arm) = (Rc::new(stage.session.group()), stage.pointer.world - map.pivot);
    Some(Box::new(Arranging { handle, group, bounds, arm, map }))
}

struct Arranging {
    handle: Handle,
    group: Rc<Group>,
    bounds: BoundingBox,
    /// From the pivot to the press, in m.
    arm: DVec2,
    /// As it was last asked for.
    map: Similarity,
}

impl Gesture for Arranging {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        let (arm, mut map) = (stage.pointer.world - self.map.pivot, self.map);
        let step = SCALE_STEPS[usize::from(!stage.pointer.snaps && !stage.pointer.shift)];
        match self.handle {
            Handle::Turn => map.turn = stage.snap_angle(self.arm.perp_dot(arm).atan2(self.arm.dot(arm))),
            Handle::Scale => {
                map.scale =
                    number::nearest_multiple(arm.dot(self.arm) / self.arm.length_squared(), step).max(step)
            }
        }
        let is_new = (map.turn, map.scale) != (self.map.turn, self.map.scale);
        if is_new && stage.pointer.has_moved && stage.session.is_paused() {
            self.map = map;
            stage.requests.push(Request::Arrange(self.group.clone(), map));
        }
        Ok(())
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        outline(self.bounds, self.map, pen);
        pen.knob(self.map.pivot, false);
        match self.handle {
            Handle::Turn => pen.label(stage.pointer.screen, degrees(self.map.turn)),
            Handle::Scale => pen.label(stage.pointer.screen, format!("× {}", number::short(self.map.scale))),
        }
    }
}
