//! What a step leaves for those who look at it afterwards. None of it feeds back into the physics.

use std::time::Instant;

use super::movers::{Mover, Slot, WALLS, place_of};
use crate::geometry::{Path, Pose};
use crate::physics::{Impact, LinkId, Notices, StageTime, World};

/// The most changes of path that one step records; a step with more is drawn at its end.
const MOST_LEGS: usize = 1 << 20;

/// A path that a body left before the step's end.
#[derive(Clone, Copy, Debug)]
struct Leg {
    slot: Slot,
    /// Its start, like `until`, is in s from the start of the step.
    path: Path,
    until: f64,
}

#[derive(Debug, Default)]
pub struct StepRecord {
    pub impacts: Vec<Impact>,
    pub notices: Notices,
    pub stage_times: Vec<StageTime>,
    pub is_recording: bool,
    /// In N, by the links' places.
    pub tensions: Vec<f64>,
    link_ids: Vec<u32>,
    legs: Vec<Leg>,
    has_paths: bool,
    /// The world's clock at the start of the step, in s.
    clock: f64,
    /// Of the whole step, in s.
    duration: f64,
    /// Where the present slice starts within the step, in s.
    offset: f64,
    /// Where the movers' last paths end within the slice, in s.
    pub end: f64,
}

impl StepRecord {
    pub fn begin(&mut self, world: &World, duration: f64) {
        self.impacts.clear();
        self.legs.clear();
        self.stage_times.clear();
        self.notices = Notices::default();
        (self.is_recording, self.has_paths) = (world.records_impacts, world.records_impacts);
        (self.clock, self.duration) = (world.time(), duration);
        self.link_ids.clear();
        self.link_ids.extend(world.links.ids());
    }

    pub fn begin_slice(&mut self, offset: f64, movers: &[Mover]) {
        if offset > 0.0 {
            for (slot, mover) in movers.iter().enumerate().skip(WALLS as usize) {
                self.leave(slot as Slot, &mover.path, offset - self.offset);
            }
        }
        self.offset = offset;
    }

    /// The world's clock at a time within the slice, in s.
    pub fn clock_at(&self, time: f64) -> f64 {
        self.clock + (self.offset + time)
    }

    /// Notes that a body followed `path` until `time`.
    #[inline]
    pub fn leave(&mut self, slot: Slot, path: &Path, time: f64) {
        if self.has_paths && time > path.start {
            self.legs.push(Leg {
                slot,
                path: Path { start: self.offset + path.start, ..*path },
                until: self.offset + time,
            });
            self.has_paths = self.legs.len() < MOST_LEGS;
        }
    }

    pub fn forget_paths(&mut self) {
        self.has_paths = false;
    }

    /// Adds each body's pose at that fraction of the step, or nothing if the paths are not known.
    pub fn retrace(&self, fraction: f64, movers: &[Mover], poses: &mut Vec<Pose>) {
        if !self.has_paths || !(0.0..1.0).contains(&fraction) {
            return;
        }
        let time = fraction * self.duration;
        let in_slice = (time - self.offset).min(self.end);
        poses.extend(movers.iter().skip(WALLS as usize).map(|mover| mover.path.at(in_slice).pose()));
        for leg in self.legs.iter().filter(|leg| leg.path.start <= time && time < leg.until) {
            poses[place_of(leg.slot)] = leg.path.at(time).pose();
        }
    }

    pub fn tension(&self, place: usize, id: LinkId) -> f64 {
        let same_place = (self.link_ids.get(place) == Some(&id.0)).then_some(place);
        let place = same_place.or_else(|| self.link_ids.iter().position(|&other| other == id.0));
        place.and_then(|place| self.tensions.get(place).copied()).unwrap_or(0.0)
    }

    pub fn time_stage(&mut self, name: &'static str, started: Instant) {
        let time = started.elapsed();
        match self.stage_times.iter_mut().find(|stage| stage.name == name) {
            Some(stage) => stage.time += time,
            None => self.stage_times.push(StageTime { name, time }),
        }
    }
}
