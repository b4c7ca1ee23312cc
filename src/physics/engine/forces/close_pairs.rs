//! Pairs that attract or repel each other too fast for a slice to follow.
//!
//! The slice holds their pull at its first value, like any other. Their rigid island adds how it changes, in
//! substeps of its own, so the rest of a cloud pays nothing for them.

use glam::DVec2;

use super::attraction::Source;
use crate::geometry::BoundingBox;
use crate::limits::held_within;
use crate::physics::engine::collision::{Grid, Rect};
use crate::physics::engine::error_control::{self, ORBIT, Pace, SWING};
use crate::physics::engine::slots::{Pair, slot_of};
use crate::physics::model::Model;
use crate::physics::{Body, Settings};

/// The pairs that may be followed, for each source.
const PAIRS_PER_SOURCE: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct ClosePair {
    pub slots: Pair,
    /// G·m·m′ and −k·q·q′, in N·m².
    pub strengths: [f64; 2],
    /// The distance within which the pull falls again, in m.
    cores: f64,
    /// (ω/η)²·r³, in m³/s², where ω² is their relative acceleration over their distance.
    urgency: f64,
    /// The pull for each unit of strength at the start of the slice, in 1/m².
    first: DVec2,
    /// What that has changed by: as last evaluated, and at the start of the substep that is being finished.
    pub now: DVec2,
    pub before: DVec2,
}

impl ClosePair {
    fn distance(&self, offset: DVec2) -> f64 {
        offset.length().max(self.cores)
    }

    /// How the pull on the first, for each unit of strength, has changed once the second is `offset` m from it.
    pub fn change_at(&self, offset: DVec2) -> DVec2 {
        offset / self.distance(offset).powi(3) - self.first
    }

    /// For a substep of at most `duration` s, from when the second is at `offset` m from the first and moves at
    /// `velocity` m/s.
    pub fn pace(&self, offset: DVec2, velocity: DVec2, duration: f64) -> Pace {
        // Measured at the middle, a substep is as long forward as backward, and so the energy does not drift.
        let guess = self.pace_around(offset, velocity, duration).longest().min(duration);
        self.pace_around(offset + 0.5 * guess * velocity, velocity, duration)
    }

    /// At one instant, as far as the pair comes nearer within `time` s before or after it.
    fn pace_around(&self, offset: DVec2, velocity: DVec2, time: f64) -> Pace {
        let falling = |offset: DVec2| Pace::of((self.urgency / self.distance(offset).powi(3)).sqrt(), 1.0);
        let until_nearest = (-offset.dot(velocity) / velocity.length_squared()).max(-time).min(time);
        // A fast pass is approached by ever shorter substeps, or one would leap over it.
        let passing = Pace::of(velocity.length() / self.distance(offset), 2.0 * SWING);
        falling(offset).max(passing.min(falling(offset + until_nearest * velocity)))
    }
}

/// A source of gravitation or charge, as far as only an edit changes it.
#[derive(Clone, Copy, Debug)]
struct Attractor {
    place: usize,
    /// Its η.
    phase: f64,
    /// Within this distance, in m, a slice of 1 s may be too long for what it pulls.
    range: f64,
}

#[derive(Debug, Default)]
pub struct ClosePairs {
    pub all: Vec<ClosePair>,
    attractors: Vec<Attractor>,
    grid: Grid,
    found: Vec<u32>,
}

impl ClosePairs {
    /// Takes note of the sources after an edit.
    pub fn survey(&mut self, Model { bodies, settings, .. }: &Model) {
        let bodies = bodies.items();
        let specific_charge = bodies.iter().map(|body| body.charge().abs() / body.mass()).fold(0.0, f64::max);
        // The most that it accelerates another at 1 m.
        let strength = |body: &Body| {
            attracting_mass(body, settings) + settings.coulomb() * body.charge().abs() * specific_charge
        };
        let mut sources: Vec<(usize, f64)> =
            bodies.iter().map(strength).enumerate().filter(|source| source.1 > 0.0).collect();
        sources.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.all.clear();
        self.attractors.clear();
        self.attractors.extend(sources.iter().map(|&(place, strength)| {
            let peers = sources.partition_point(|other| other.1 >= 0.5 * strength);
            let phase = error_control::among(peers, ORBIT).min(2.0 * SWING);
            Attractor { place, phase, range: libm::cbrt(strength / (phase * phase)) }
        }));
    }

    /// Finds those of the next `duration` s. `rests` tells whether the body at a place has a lasting contact.
    /// Returns false if they are too many.
    pub fn find(&mut self, model: &Model, duration: f64, rests: impl Fn(usize) -> bool) -> bool {
        let (bodies, scale) = (model.bodies.items(), libm::cbrt(duration * duration));
        self.all.clear();
        let [strongest, _, ..] = self.attractors[..] else { return true };
        self.grid.rects.clear();
        self.grid.rects.extend(self.attractors.iter().map(|attractor| {
            let body = &bodies[attractor.place];
            let path = BoundingBox::around([body.position, body.position + duration * body.velocity]);
            let BoundingBox { min, max } = path.grown(scale * attractor.range);
            Rect::new(BoundingBox::new(held_within(min), held_within(max)), bodies[strongest.place].position)
        }));
        self.grid.build();
        for (index, &own) in self.attractors.iter().enumerate() {
            self.grid.query(self.grid.rects[index], &mut self.found);
            let later = self.found.iter().filter(|&&other| other as usize > index);
            self.all.extend(later.filter_map(|&other| {
                close_pair([own, self.attractors[other as usize]], model, duration, &rests)
            }));
            if self.all.len() > PAIRS_PER_SOURCE * self.attractors.len() {
                self.all.clear();
                return false;
            }
        }
        self.all.sort_unstable_by_key(|pair| pair.slots);
        true
    }
}

/// G·m, in m³/s²; zero for an infinite mass.
fn attracting_mass(body: &Body, settings: &Settings) -> f64 {
    if body.mass().is_finite() { settings.gravitation() * body.mass() } else { 0.0 }
}

/// `None` if a slice of `duration` s follows the two well enough.
fn close_pair(
    mut ends: [Attractor; 2],
    model: &Model,
    duration: f64,
    rests: impl Fn(usize) -> bool,
) -> Option<ClosePair> {
    ends.sort_unstable_by_key(|end| end.place);
    let ([a, b], settings) = (ends.map(|end| &model.bodies.items()[end.place]), &model.settings);
    let gravitation = if b.mass().is_finite() { attracting_mass(a, settings) * b.mass() } else { 0.0 };
    let strengths = [gravitation, -settings.coulomb() * a.charge() * b.charge()];
    let (offset, velocity) = (b.position - a.position, b.velocity - a.velocity);
    let [by_a, by_b] = [b, a].map(|pulled| (strengths[0] + strengths[1]).abs() / pulled.mass());
    let mut pair = ClosePair {
        slots: ends.map(|end| slot_of(end.place)),
        strengths,
        cores: Source::core_of(a) + Source::core_of(b),
        urgency: by_a / ends[0].phase.powi(2) + by_b / ends[1].phase.powi(2),
        first: DVec2::ZERO,
        now: DVec2::ZERO,
        before: DVec2::ZERO,
    };
    pair.first = pair.change_at(offset);
    let (middle, fall) = (offset + 0.5 * duration * velocity, (by_a + by_b) * pair.first.length());
    // The pull of two that lie together does not change, however strong it is.
    let changes = Pace::of(
        (velocity.length() + fall * duration) / pair.distance(middle),
        ends[0].phase.min(ends[1].phase),
    );
    let is_close = pair.pace_around(middle, velocity, 0.5 * duration).cuts(duration) > 1
        && (changes.cuts(duration) > 1 || !ends.iter().any(|end| rests(end.place)));
    (is_close && fall < crate::limits::MAX_MAGNITUDE).then_some(pair)
}
