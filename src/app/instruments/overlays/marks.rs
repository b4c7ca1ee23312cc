//! Which bodies an overlay marks, their names, and links that break.

use egui::{Color32, Painter, Stroke, Vec2};
use std::f32::consts::FRAC_PI_4;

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

/// A burst where a link has just broken, and its two halves springing back.
pub fn breaks(painter: &Painter, canvas_view: CanvasView) {
    /// For how long, in s of the window.
    const SHOWN: f64 = 0.6;
    let (session, camera) = (canvas_view.session, canvas_view.camera);
    let age = |time: f64| (session.world().time() - time) / (SHOWN * session.world().settings().time_scale());
    let past = session.recorder().breaks.iter().rev().filter(|(step, _)| *step <= session.present_step());
    for (_, broken) in past.take_while(|(_, broken)| age(broken.time) < 1.0).take(MOST_MARKS) {
        let (age, middle) = (age(broken.time).max(0.0), broken.ends[0].lerp(broken.ends[1], 0.5));
        let ink = |colour: Color32| Stroke::new(2.0_f32, colour.gamma_multiply(1.0 - age as f32));
        for (end, first) in [broken.link.a, broken.link.b].into_iter().zip(broken.ends) {
            let stump = canvas_view
                .end(end)
                .and_then(|at| camera.segment_to_screen(at, at + 0.9 * (1.0 - age) * (middle - first)));
            stump.into_iter().for_each(|ends| _ = painter.line_segment(ends, ink(canvas_view.palette.rope)));
        }
        for way in (0..8_u8).map(|ray| Vec2::angled(0.3 + FRAC_PI_4 * f32::from(ray))) {
            let from = camera.to_screen(middle) + (4.0 + 18.0 * age.sqrt() as f32) * way;
            painter.line_segment([from, from + 7.0 * way], ink(canvas_view.palette.error));
        }
    }
}
