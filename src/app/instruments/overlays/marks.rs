//! Which bodies an overlay marks, and their names.

use egui::{Painter, Vec2};

use crate::app::draw::CanvasView;
use crate::app::instruments::widgets::Tags;
use crate::geometry::Pose;
use crate::lab::body_name;
use crate::physics::{Body, BodyId};

/// An overlay marks at most this many of the bodies or contacts in view.
pub const MOST_MARKS: usize = 2_000;
/// With more bodies than this in view, only those that were given a name, or are selected, show one.
const MOST_NAMES: usize = 60;
/// The most characters of a name that are shown.
const LONGEST_NAME: usize = 32;

/// With the poses that they are drawn in.
pub fn bodies(canvas_view: CanvasView<'_>) -> impl Iterator<Item = (BodyId, &Body, Pose)> {
    canvas_view.bodies_in_view().take(MOST_MARKS)
}

/// Each above its body.
pub fn names(painter: &Painter, canvas_view: CanvasView, tags: &mut Tags) {
    let (session, is_crowd) = (canvas_view.session, bodies(canvas_view).nth(MOST_NAMES).is_some());
    let is_named = |&(id, body, _): &(BodyId, &Body, Pose)| {
        !is_crowd || body.name().is_some() || session.selection().has_body(id)
    };
    for (id, body, pose) in canvas_view.bodies_in_view().filter(is_named).take(MOST_NAMES) {
        // Above its middle, and not above its highest corner, which on a ramp is far from the ramp.
        let top = body.shape().bounding_box(pose).max.y;
        let over_middle = pose.position.with_y(top);
        let at = over_middle.with_y(top - body.shape().distance_to(pose.to_local(over_middle)).max(0.0));
        let name = body_name(session.world(), id).replace('\n', " ").chars().take(LONGEST_NAME).collect();
        tags.add(painter, canvas_view.camera.to_screen(at), Vec2::UP, name, canvas_view.palette.text);
    }
}
