//! Where bodies have been, and where they will go, as seen from the view's frame of reference.

use std::collections::VecDeque;
use std::time::Duration;

use glam::DVec2;

use super::chart::is_sampled;
use super::frame;
use crate::lab::editing::selection::Selection;
use crate::physics::{Body, BodyId, World};
use crate::scene::view::Frame;
use crate::system::Instant;

/// The most bodies whose paths are kept.
pub const MOST_PATHS: usize = 300;
/// The points of all trails together, and of one at most.
const TRAIL_POINTS: usize = 30_000;
const LONGEST_TRAIL: usize = 1200;
/// How far a forecast looks ahead, in seconds of the window, if that takes no more than so many steps of one body.
const FORECAST_SECONDS: f64 = 3.0;
const FORECAST_BODY_STEPS: usize = 2_000_000;

#[derive(Debug)]
pub struct Path {
    pub body: BodyId,
    /// Each step sampled, with the body's place then, in m from the frame's origin.
    points: VecDeque<(u64, DVec2)>,
}

impl Path {
    /// In m from the frame's origin, in time order.
    pub fn points(&self) -> impl ExactSizeIterator<Item = DVec2> {
        self.points.iter().map(|&(_, point)| point)
    }
}

#[derive(Debug, Default)]
pub struct Paths {
    frame: Frame,
    /// In the order of their ids.
    paths: Vec<Path>,
    /// The most points of a path. The oldest go first.
    longest: usize,
}

impl Paths {
    pub fn all(&self) -> &[Path] {
        &self.paths
    }

    /// Follows these bodies from now on. Those that it followed already keep their paths.
    pub fn follow(&mut self, mut bodies: Vec<BodyId>, frame: &Frame) {
        let mut old = std::mem::take(&mut self.paths);
        old.retain(|_| self.frame == *frame);
        self.frame.clone_from(frame);
        bodies.sort_unstable();
        bodies.dedup();
        self.longest = (TRAIL_POINTS / bodies.len().max(1)).min(LONGEST_TRAIL);
        for body in bodies {
            let kept = old.binary_search_by_key(&body, |path| path.body).ok();
            let points = kept.map(|place| std::mem::take(&mut old[place].points)).unwrap_or_default();
            self.paths.push(Path { body, points });
        }
    }

    pub(super) fn observe(&mut self, step: u64, world: &World) {
        if self.paths.is_empty() || !is_sampled(step, world) {
            return;
        }
        let origin = frame::origin(&self.frame, world, |_, body| body.position()).unwrap_or_default();
        for Path { body, points } in &mut self.paths {
            points.extend(world.body(*body).map(|body| (step, body.position() - origin)));
            points.drain(..points.len().saturating_sub(self.longest));
        }
    }

    /// Drops the points from `step` on.
    pub(super) fn cut_from(&mut self, step: u64) {
        for path in &mut self.paths {
            path.points.truncate(path.points.partition_point(|point| point.0 < step));
        }
    }
}

/// The bodies that an overlay draws paths for: the selected ones that can move, or else the first that can.
///
/// So a ramp that is being placed shows what it does to the others.
pub fn subjects(world: &World, selection: &Selection) -> Vec<BodyId> {
    let can_move = |body: &Body| body.mass().is_finite() || body.velocity() != DVec2::ZERO;
    let selected = selection.bodies().iter().copied().filter(|&id| world.body(id).is_some_and(can_move));
    let selected: Vec<BodyId> = selected.take(MOST_PATHS).collect();
    if !selected.is_empty() {
        return selected;
    }
    let all = world.body_ids().zip(world.bodies());
    all.filter(|(_, body)| can_move(body)).map(|(id, _)| id).take(MOST_PATHS).collect()
}

/// A copy of the world that runs ahead, a little in each frame.
#[derive(Debug)]
pub struct Forecast {
    world: World,
    paths: Paths,
    step: u64,
    last_step: u64,
}

impl Forecast {
    pub fn new(world: &World, bodies: Vec<BodyId>, frame: &Frame) -> Self {
        let affordable = FORECAST_BODY_STEPS / world.bodies().len().max(1);
        let last_step = ((FORECAST_SECONDS * world.settings().rate()) as u64).min(affordable as u64);
        let mut forecast = Self { world: world.clone(), paths: Paths::default(), step: 0, last_step };
        forecast.world.record_impacts(false);
        forecast.paths.follow(bodies, frame);
        forecast.paths.longest = usize::MAX;
        forecast.paths.observe(0, world);
        forecast
    }

    pub fn paths(&self) -> &[Path] {
        self.paths.all()
    }

    /// Runs on for about `budget`, and returns whether there is more to do.
    pub fn advance(&mut self, budget: Duration) -> bool {
        let began = Instant::now();
        while self.step < self.last_step {
            if began.elapsed() > budget {
                return true;
            }
            self.world.step();
            self.step += 1;
            self.paths.observe(self.step, &self.world);
            if self.world.has_stopped() {
                self.last_step = self.step;
            }
        }
        false
    }
}
