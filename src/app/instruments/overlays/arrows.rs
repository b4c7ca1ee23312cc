//! Arrows for velocity, momentum, acceleration and contact forces, with their values.

use crate::physics::Observed;
use egui::{Color32, Painter, Vec2};
use glam::DVec2;

use super::marks::{self, MOST_MARKS};
use crate::app::draw::arrow::{self, Scales};
use crate::app::draw::{CanvasView, DOT_RADIUS};
use crate::app::instruments::impacts::diagram;
use crate::app::instruments::widgets::{self, Tags};
use crate::lab::instruments::frame;
use crate::lab::scales::multiple::amount;
use crate::physics::{Body, BodyId};
use crate::scene::view::Overlay;

/// With more arrows than this in view, only the selected bodies' have their values beside them.
const MOST_VALUES: usize = 24;
/// A shorter arrow, in points, is that of a body at rest, and has no value beside it.
const LEAST_LENGTH: f32 = 0.05;
/// The arrow of the strongest contact force in view, in points.
const LONGEST_FORCE: f32 = 56.0;
/// From an arrow's tip to about the middle of its value, in points.
const VALUE_OFFSET: f32 = 24.0;

struct Value {
    size: f64,
    is_at_tail: bool,
}

struct Style {
    colour: Color32,
    /// In points.
    width: f32,
    unit: &'static str,
    /// Where the value stands: beyond the tip at 0, or to one side at ±1.
    flank: f32,
}

impl Style {
    fn draw(
        &self,
        painter: &Painter,
        canvas_view: CanvasView,
        [start, end]: [DVec2; 2],
        value: Option<Value>,
        tags: &mut Tags,
    ) {
        let Some([from, tip]) = canvas_view.camera.segment_to_screen(start, end) else { return };
        let along: Vec2 = tip - from;
        if along == Vec2::ZERO {
            return;
        }
        arrow::outlined(painter, from, along, self.width, self.colour);
        if let Some(Value { size, is_at_tail }) = value {
            let (end, beyond) = if is_at_tail { (from, -along) } else { (tip, along) };
            let away = if self.flank == 0.0 { beyond } else { self.flank * along.rot90() };
            let at = end + 8.0 * self.flank.abs() * away.normalized();
            tags.add(painter, at, away, amount(size, self.unit), self.colour);
        }
    }
}

/// One kind of arrow for each body in view, as seen from the view's frame.
pub fn of_bodies(painter: &Painter, canvas_view: CanvasView, overlay: Overlay, tags: &mut Tags) {
    let (session, world, palette) = (canvas_view.session, canvas_view.session.world(), canvas_view.palette);
    let (reading, scales) = (session.reading(), Scales::of(canvas_view));
    let read = |place: usize, body: &Body| match overlay {
        Overlay::Acceleration => reading.acceleration(place),
        _ => body.velocity(),
    };
    let of_frame = frame::origin(&session.view().frame, world, read).unwrap_or_default();
    let (style, metres_per_unit) = match overlay {
        Overlay::Momentum => (
            Style { colour: widgets::series(palette, 3), width: 5.0, unit: "kg·m/s", flank: 1.0 },
            scales.momentum,
        ),
        Overlay::Acceleration => (
            Style { colour: widgets::series(palette, 2), width: 2.0, unit: "m/s²", flank: -1.0 },
            scales.acceleration,
        ),
        _ => (Style { colour: palette.text, width: 2.0, unit: "m/s", flank: 0.0 }, scales.velocity),
    };
    let seen: Vec<_> = marks::bodies(canvas_view).collect();
    let is_on_another = |own: BodyId, point: DVec2| {
        seen.iter()
            .any(|&(id, body, pose)| id != own && body.shape().distance_to(pose.to_local(point)) <= 0.0)
    };
    let arrows = seen.iter().filter_map(|&(id, body, pose)| {
        let weight = if overlay == Overlay::Momentum { body.mass() } else { 1.0 };
        Some((id, pose.position, weight * (read(world.body_place(id)?, body) - of_frame)))
    });
    let counts = |vector: DVec2| {
        vector.is_finite() && canvas_view.camera.points(metres_per_unit * vector.length()) > LEAST_LENGTH
    };
    let arrows: Vec<_> = arrows.filter(|&(_, _, vector)| counts(vector)).collect();
    let selection = session.selection();
    for &(id, start, vector) in &arrows {
        let has_value = arrows.len() <= MOST_VALUES
            || (selection.has_body(id) && selection.bodies().len() <= MOST_VALUES);
        let tip = start + metres_per_unit * vector;
        // A value that stood on another body would be read as that body's, and one out of view is lost.
        let value = has_value.then(|| {
            let place = tip + vector.normalize_or_zero() * canvas_view.camera.metres(VALUE_OFFSET);
            let is_out_of_view = !canvas_view.camera.viewport().contains(canvas_view.camera.to_screen(tip));
            Value { size: vector.length(), is_at_tail: is_on_another(id, place) || is_out_of_view }
        });
        // An arrow from its centre would hide a dot.
        let is_dot = world.body(id).is_some_and(|body| canvas_view.camera.points(body.reach()) < DOT_RADIUS);
        let clearance = if is_dot && seen.len() <= MOST_VALUES {
            canvas_view.camera.metres(1.5 * DOT_RADIUS)
        } else {
            0.0
        };
        let tail = start + vector.normalize_or_zero() * clearance.min(0.5 * start.distance(tip));
        style.draw(painter, canvas_view, [tail, tip], value, tags);
    }
}

/// Each as the push on the upper body of its pair.
pub fn contact_forces(painter: &Painter, canvas_view: CanvasView, tags: &mut Tags) {
    let (visible, mut contacts) = (canvas_view.camera.visible(), canvas_view.session.contact_forces());
    contacts.retain(|contact| contact.point == contact.point.clamp(visible.min, visible.max));
    contacts.truncate(MOST_MARKS);
    let strongest = contacts.iter().map(|contact| contact.force.length()).fold(f64::MIN_POSITIVE, f64::max);
    let style =
        Style { colour: diagram::normal_colour(canvas_view.palette), width: 2.0, unit: "N", flank: 0.0 };
    for contact in &contacts {
        let upward = contact.force * contact.force.y.signum() / strongest;
        let end = contact.point
            + upward * canvas_view.session.view().arrow_length.0 * canvas_view.camera.metres(LONGEST_FORCE);
        style.draw(
            painter,
            canvas_view,
            [contact.point, end],
            (contacts.len() <= MOST_VALUES)
                .then(|| Value { size: contact.force.length(), is_at_tail: false }),
            tags,
        );
    }
}
