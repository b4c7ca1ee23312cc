//! The Rope and Rod tools. A rope that is led round wheels is wound on them, as is either at a disc's rim.

use glam::DVec2;

use super::linking;
use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::kind::Tool;
use crate::app::tools::pick::{self, Seen};
use crate::app::tools::stage::{Pen, Stage, length_and_angle};
use crate::geometry::nearest_on_segment;
use crate::lab::Edit;
use crate::physics::{BodyId, End, Link, World};
use crate::words::tr;

/// A disc's rim begins at this share of its radius.
const RIM: f64 = 0.75;
/// On a disc that is smaller on the screen, in points, nobody aims at the rim.
const LEAST_WHEEL: f32 = 20.0;
/// How far outside a wheel the pointer may pass to catch it, in points.
const CATCH: f32 = 14.0;

/// A point that a rope runs to, or round.
#[derive(Clone, Copy)]
struct Stop {
    end: End,
    /// In m. For an end on a rim, `at` is the point of the rim that was picked.
    centre: DVec2,
    at: DVec2,
    /// Of its drum, in m; zero for a plain end.
    radius: f64,
}

impl Stop {
    fn on_wheel(wheel: Seen, radius: f64, at: DVec2) -> Self {
        Self { end: End::on(wheel.id, DVec2::ZERO), centre: wheel.pose.position, at, radius }
    }

    /// The end of a rope that was dragged from or to `end`.
    fn of_end(end: End, stage: &Stage) -> Option<Self> {
        let at = stage.canvas_view().end(end)?;
        let wheel = pick::seen_with_id(stage.canvas_view(), end.body);
        let radius = wheel.and_then(|wheel| wheel.body.disc_radius());
        Some(match wheel.zip(radius) {
            Some((wheel, radius))
                if end.at.length() >= RIM * radius && stage.camera.points(radius) >= LEAST_WHEEL =>
            {
                Self::on_wheel(wheel, radius, at)
            }
            _ => Self { end, centre: at, at, radius: 0.0 },
        })
    }
}

pub struct Winding {
    tool: Tool,
    start: End,
    /// The discs that the pointer has passed, in order.
    passed: Vec<BodyId>,
    /// Where it was in the last pass, in m.
    last: DVec2,
}

impl Winding {
    pub fn new(tool: Tool, stage: &Stage) -> Self {
        Self { tool, start: linking::anchor(stage, None), passed: Vec::new(), last: stage.pointer.world }
    }

    /// Its two ends, and between them the wheels that it has to bend round.
    fn route(&self, stage: &Stage) -> Option<Vec<Stop>> {
        let end = linking::far_anchor(stage, self.start, self.start.body);
        let wheels = self.passed.iter().filter(|&&id| Some(id) != end.body).filter_map(|&id| {
            let wheel = pick::seen_with_id(stage.canvas_view(), Some(id))?;
            Some(Stop::on_wheel(wheel, wheel.body.disc_radius()?, wheel.pose.position))
        });
        let mut route: Vec<Stop> = [Stop::of_end(self.start, stage)?]
            .into_iter()
            .chain(wheels)
            .chain([Stop::of_end(end, stage)?])
            .collect();
        // A disc that merely lies on the way is no pulley.
        let is_on_the_way = |[from, wheel, to]: &[Stop; 3]| {
            nearest_on_segment(wheel.centre, from.at, to.at).distance(wheel.centre)
                < wheel.radius + stage.camera.metres(2.0 * CATCH)
        };
        while let Some(place) = route.array_windows().position(is_on_the_way) {
            route.remove(place + 1);
        }
        Some(route)
    }

    fn links(&self, route: &[Stop], world: &World) -> Vec<Link> {
        // Positive where the drum lies to the left of the rope.
        let drum = |place: usize| {
            let stop = route[place];
            let side = match (place.checked_sub(1).map(|before| route[before]), route.get(place + 1)) {
                (Some(from), Some(to)) => (stop.at - from.at).perp_dot(to.at - stop.at),
                (Some(from), None) => (stop.at - from.at).perp_dot(stop.centre - stop.at),
                (None, to) => to.map_or(0.0, |to| (to.at - stop.at).perp_dot(stop.centre - stop.at)),
            };
            if stop.radius == 0.0 { 0.0 } else { stop.radius.copysign(side) }
        };
        let make = if self.tool == Tool::Rod { Link::wound_rod } else { Link::wound_rope };
        let leg = |place: usize| {
            let (a, b, drums) = (route[place].end, route[place + 1].end, [drum(place), drum(place + 1)]);
            make(a, b, linking::span(world, &make(a, b, 0.0, drums)), drums)
        };
        (0..route.len() - 1).map(leg).collect()
    }
}

impl Gesture for Winding {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        let (from, to) = (std::mem::replace(&mut self.last, stage.pointer.world), stage.pointer.world);
        let is_passed = |seen: &Seen| {
            let distance = nearest_on_segment(seen.pose.position, from, to).distance(seen.pose.position);
            seen.body.disc_radius().is_some_and(|radius| distance <= radius + stage.camera.metres(CATCH))
                && Some(seen.id) != self.start.body
        };
        let mut passed: Vec<Seen> =
            pick::seen(stage.canvas_view()).filter(is_passed).filter(|_| self.tool == Tool::Rope).collect();
        passed.retain(|seen| !self.passed.contains(&seen.id));
        passed.sort_by(|a, b| a.pose.position.distance(from).total_cmp(&b.pose.position.distance(from)));
        self.passed.extend(passed.iter().map(|seen| seen.id));
        Ok(())
    }

    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        let world = stage.session.world();
        let route = self
            .route(stage)
            .filter(|route| stage.pointer.has_moved && route[0].end.body != route[1].end.body);
        let route = route.ok_or(Notice::LinkNeedsBody(self.tool.card().usage))?;
        let links = self.links(&route, world);
        links.iter().try_for_each(|link| link.check_drums(world.end_poses(link)))?;
        // A wheel that the rope hangs over would only fall.
        let needs_axle = |[from, wheel, to]: &[Stop; 3]| {
            let (id, pull) = (
                wheel.end.body?,
                (from.at - wheel.at).normalize_or_zero() + (to.at - wheel.at).normalize_or_zero(),
            );
            (world.body(id)?.mass().is_infinite() || pull.dot(world.settings().gravity()) >= 0.0)
                .then_some(id)
        };
        linking::mount_on_axles(&route.array_windows().filter_map(needs_axle).collect::<Vec<_>>(), stage);
        stage.requests.push(Request::Add(Edit::AddLinks(links)));
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let Some(route) = self.route(stage) else { return };
        if stage.pointer.has_moved {
            for link in self.links(&route, stage.session.world()) {
                pick::outline(stage.canvas_view(), &link).iter().for_each(|outline| pen.ghost_link(outline));
            }
            let caption = match route[..] {
                [from, to] if from.radius + to.radius == 0.0 => length_and_angle(to.at - from.at, "m"),
                _ => tr!(wound_on_wheels, count = route.iter().filter(|stop| stop.radius > 0.0).count()),
            };
            pen.label(stage.pointer.screen, caption);
        }
        pen.knob(route[0].at, true);
    }
}
