//! What a step leaves for those who look at it afterwards: its impacts, its links' tensions and its
//! bodies' paths. The solvers only write to it.

use super::force_log::{ForceLog, Origin};
use crate::geometry::Path;
use crate::physics::engine::bodies::SolverBody;
use crate::physics::engine::slots::{Slot, WALLS, place_of, slot_of};
use crate::physics::{Break, Impact, LinkId};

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

/// The paths of a stretch of a step, by body.
pub struct Legs<'a> {
    earlier: Vec<Leg>,
    last: &'a [SolverBody],
    offset: f64,
    end: f64,
}

impl Legs<'_> {
    /// That of the body at `place`, from `time` s into the step on.
    #[inline]
    pub fn path(&self, place: usize, time: f64) -> Path {
        let slot = slot_of(place);
        let mut own = self.earlier[self.earlier.partition_point(|leg| leg.slot < slot)..]
            .iter()
            .take_while(|leg| leg.slot == slot);
        own.find(|leg| time < leg.until).map_or_else(
            || self.last[slot as usize].path.at((time - self.offset).min(self.end)),
            |leg| leg.path.at(time),
        )
    }

    /// Of any body's centre, in m/s.
    pub fn top_speed(&self) -> f64 {
        let squared = |path: &Path, until: f64| {
            path.velocity
                .length_squared()
                .max((path.velocity + (until - path.start) * path.acceleration).length_squared())
        };
        let all = self
            .last
            .iter()
            .map(|body| squared(&body.path, self.end))
            .chain(self.earlier.iter().map(|leg| squared(&leg.path, leg.until)));
        all.fold(0.0, |top, squared| if squared > top { squared } else { top }).sqrt()
    }
}

#[derive(Debug, Default)]
pub struct StepRecord {
    pub impacts: Vec<Impact>,
    pub breaks: Vec<Break>,
    pub is_recording: bool,
    /// In N, by the links' places.
    pub tensions: Vec<f64>,
    pub forces: ForceLog,
    link_ids: Vec<u32>,
    legs: Vec<Leg>,
    has_paths: bool,
    /// The world's clock at the start of the step, in s.
    clock: f64,
    /// Of the whole step, in s.
    duration: f64,
    /// Where the present stretch starts within the step, in s.
    from: f64,
    /// Where the present slice starts within the step, in s.
    offset: f64,
    /// Where the bodies' last paths end within the slice, in s.
    pub end: f64,
}

impl StepRecord {
    /// Begins a step of `duration` s at `clock` s.
    pub fn begin(&mut self, is_recording: bool, clock: f64, duration: f64) {
        self.impacts.clear();
        self.breaks.clear();
        (self.is_recording, self.has_paths, self.clock, self.duration) =
            (is_recording, false, clock, duration);
    }

    /// Begins a stretch `from` s into the step. Only the paths of the last one are kept.
    pub fn begin_stretch(&mut self, from: f64, link_ids: &[u32]) {
        self.legs.clear();
        (self.has_paths, self.from) = (self.is_recording, from);
        self.link_ids.clear();
        self.link_ids.extend(link_ids);
    }

    pub fn end_step(&mut self) {
        self.has_paths &= self.from == 0.0;
    }

    /// `last` has the bodies' last paths, by slot.
    pub fn legs<'a>(&self, last: &'a [SolverBody]) -> Option<Legs<'a>> {
        let mut earlier = self.legs.get(..).filter(|_| self.has_paths)?.to_vec();
        earlier.sort_by_key(|leg| leg.slot);
        Some(Legs { earlier, last, offset: self.offset, end: self.end })
    }

    /// Begins a slice `offset` s into the step. `paths` are the bodies' last in the slice before.
    pub fn begin_slice(&mut self, offset: f64, paths: impl Iterator<Item = Path>) {
        if offset > self.from {
            (WALLS..).zip(paths).for_each(|(slot, path)| self.leave(slot, &path, offset - self.offset));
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

    /// Adds what `read` takes from each body's path at that fraction of the step, if the paths are known.
    pub fn retrace<T>(
        &self,
        fraction: f64,
        last_paths: impl Iterator<Item = Path>,
        read: impl Fn(Path) -> T,
        found: &mut Vec<T>,
    ) {
        if !self.has_paths || !(0.0..1.0).contains(&fraction) {
            return;
        }
        let time = fraction * self.duration;
        let in_slice = (time - self.offset).min(self.end);
        found.extend(last_paths.map(|path| read(path.at(in_slice))));
        for leg in self.legs.iter().filter(|leg| leg.path.start <= time && time < leg.until) {
            found[place_of(leg.slot)] = read(leg.path.at(time));
        }
    }

    /// The links at these ascending `places`, which had these `ids`, are gone, and the later ones move up.
    pub fn forget_links(&mut self, places: &[usize], ids: &[u32]) {
        let moved = |place: usize| {
            places.binary_search(&place).map(|index| ids[index]).map_err(|before| place - before)
        };
        for entry in &mut self.forces.entries {
            if let Origin::Link(place) = entry.origin {
                entry.origin = moved(place).map_or_else(Origin::Link, Origin::Broken);
            }
        }
        self.forces.links = self.forces.links.iter().filter_map(|&place| moved(place).err()).collect();
        places.iter().rev().for_each(|&place| _ = self.tensions.remove(place));
        self.link_ids.retain(|id| !ids.contains(id));
    }

    /// In N.
    pub fn tension(&self, place: usize, id: LinkId) -> f64 {
        let same_place = (self.link_ids.get(place) == Some(&id.0)).then_some(place);
        let place = same_place.or_else(|| self.link_ids.iter().position(|&other| other == id.0));
        place.and_then(|place| self.tensions.get(place).copied()).unwrap_or(0.0)
    }
}
