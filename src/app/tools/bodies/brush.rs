//! The Brush and the Eraser: tools that work wherever the pointer passes.

use glam::DVec2;

use super::shapes;
use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::app::tools::gesture::Gesture;
use crate::app::tools::pick;
use crate::app::tools::stage::{Pen, Stage};
use crate::geometry::Shape;
use crate::lab::Edit;
use crate::lab::scales::multiple::amount;
use crate::physics::{Body, BodyId};
use crate::words::tr;

/// In points.
pub const BRUSH_RADIUS: f32 = 42.0;
pub const ERASER_RADIUS: f32 = 10.0;
/// The least radius of a poured ball, in points.
const BALL_RADIUS: f32 = 4.5;
/// From one handful to the next, in s.
const POUR_EVERY: f64 = 0.05;
/// The places that a handful tries.
const TRIES: u32 = 24;
/// The steps of the plastic-number sequence, which scatters points evenly over a square.
const SCATTER: DVec2 = DVec2::new(0.754_877_666_246_693, 0.569_840_290_998_053);

#[derive(Default)]
pub struct Pouring {
    tried: u32,
    poured: usize,
    /// On egui's clock, in s.
    next_handful: f64,
}

impl Gesture for Pouring {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        if stage.pointer.time < self.next_handful {
            return Ok(());
        }
        self.next_handful = stage.pointer.time + POUR_EVERY;
        let (radius, brush) = (stage.handy_length(BALL_RADIUS), stage.camera.metres(BRUSH_RADIUS));
        let world = stage.session.world();
        // Not by the drawn poses: new balls must keep clear of where the bodies really are.
        let is_near =
            |body: &&Body| body.position().distance(stage.pointer.world) < body.reach() + brush + radius;
        let neighbours: Vec<&Body> = world.bodies().iter().filter(is_near).collect();
        let mut handful: Vec<Body> = Vec::new();
        for _ in 0..TRIES {
            self.tried += 1;
            let offset = 2.0 * (SCATTER * f64::from(self.tried) + 0.5).fract() - 1.0;
            let centre = stage.snap(stage.pointer.world + offset * (brush - radius));
            let is_clear = |other: &Body| other.distance_to(centre) > 1.05 * radius;
            if offset.length() <= 1.0 && neighbours.iter().copied().chain(&handful).all(is_clear) {
                let ball = shapes::drawn(Shape::circle(radius)?, centre, stage)?;
                let fits = world.settings().walls().is_none_or(|walls| walls.encloses(&ball.bounding_box()));
                handful.extend(fits.then_some(ball));
            }
        }
        if !handful.is_empty() {
            self.poured += handful.len();
            stage.requests.push(Request::Stroke(Edit::AddBodies(handful)));
        }
        Ok(())
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        pen.ring(stage.pointer.screen, BRUSH_RADIUS);
        let radius = amount(stage.handy_length(BALL_RADIUS), "m");
        let beside = stage.pointer.screen + egui::vec2(0.6, -0.6) * BRUSH_RADIUS;
        pen.label(beside, tr!(poured, count = self.poured, radius));
    }
}

pub struct Erasing {
    /// Where the pointer was in the last pass, in m.
    from: DVec2,
}

impl Erasing {
    pub fn new(stage: &Stage) -> Self {
        Self { from: stage.pointer.world }
    }
}

impl Gesture for Erasing {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        let (to, radius) = (stage.pointer.world, stage.camera.metres(ERASER_RADIUS));
        let from = std::mem::replace(&mut self.from, to);
        let (mut bodies, mut links, mut forces) = (Vec::<BodyId>::new(), Vec::new(), Vec::new());
        let stops = (from.distance(to) / radius).ceil().clamp(1.0, 200.0) as u32;
        for point in (1..=stops).map(|stop| from.lerp(to, f64::from(stop) / f64::from(stops))) {
            links.extend(pick::link_at(stage.canvas_view(), point));
            forces
                .extend(crate::app::tools::force::arrow_at(stage.canvas_view(), point).map(|drawn| drawn.id));
            bodies.extend(pick::bodies_near(stage.canvas_view(), point, radius).map(|seen| seen.id));
        }
        if !forces.is_empty() {
            stage.requests.push(Request::Stroke(Edit::RemoveForces(forces)));
        }
        if !bodies.is_empty() || !links.is_empty() {
            stage.requests.push(Request::Stroke(Edit::Remove { bodies, links }));
        }
        Ok(())
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        pen.ring(stage.pointer.screen, ERASER_RADIUS);
    }
}
