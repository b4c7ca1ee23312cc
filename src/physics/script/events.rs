//! Finds what has set triggers off in a stretch of a step, and where a condition within a force has changed.

use rustc_hash::FxHashMap;

use super::course::{Course, Look};
use super::law::{Branches, Law};
use super::names::{Typed, Variable};
use super::trigger::{Party, When};
use crate::geometry::{BoundingBox, Path};
use crate::physics::body::BodyId;
use crate::physics::force::ForceId;
use crate::physics::reports::types::Impact;
use crate::physics::world::World;

/// Gates are sorted into this many strips along each axis.
const STRIPS: usize = 256;
/// A bare line holds what is within this share of its reach.
const ON_LINE: f64 = 1e-9;

/// A trigger is due.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// In s from the start of the step.
    pub time: f64,
    pub trigger: usize,
    pub it: Option<BodyId>,
}

pub fn holds(value: f64) -> bool {
    value != 0.0 && !value.is_nan()
}

impl World {
    /// By trigger: whether it is a condition that holds now.
    pub(super) fn truths(&self) -> Vec<bool> {
        let holds =
            |when: &When| matches!(when, When::Becomes(condition) if holds(self.reckon(condition, None)));
        self.script().triggers.iter().map(|trigger| trigger.can_act() && holds(&trigger.when)).collect()
    }

    /// How the switches of a law on that body are decided at `time` s, and in how many s one may change.
    pub(super) fn branches(
        &self,
        law: &Law,
        it: Option<BodyId>,
        time: f64,
        path: impl Fn(usize) -> Path,
    ) -> (Branches, f64) {
        let (moment, mut wait) =
            (self.moment(it, &self.model.surroundings.values, time, path), f64::INFINITY);
        let branches = law.formulas().map(|formula| {
            let mut taken = smallvec::smallvec![None; formula.map_or(0, Typed::switches).into()];
            if let Some(formula) = formula.filter(|formula| formula.switches() > 0) {
                wait = wait
                    .min(moment.watch(formula, |switch, holds| taken[usize::from(switch)] = Some(holds)).1);
            }
            taken
        });
        (branches, wait)
    }
}

impl Course<'_> {
    /// In time order, and in that of the list. `truths` are those at its start, and `impacts` are its own.
    pub fn cues(&self, truths: &[bool], impacts: &[Impact]) -> Vec<Cue> {
        let (mut cues, mut gates) = (Vec::new(), Vec::new());
        for (place, trigger) in
            self.world.script().triggers.iter().enumerate().filter(|(_, trigger)| trigger.can_act())
        {
            match trigger.when {
                When::Becomes(ref condition) => {
                    let look = |time: f64| self.watch(condition, None, time).1;
                    let times =
                        std::iter::successors(self.first_time(self.from, truths[place], look), |&time| {
                            self.first_time(time, true, look)
                        });
                    cues.extend(times.take(STRIPS).map(|time| Cue { time, trigger: place, it: None }));
                }
                When::Hit(a, b) => cues.extend(impacts.iter().filter_map(|impact| {
                    let time = (impact.time - self.clock).max(self.from).min(self.until);
                    Some(Cue { time, trigger: place, it: Some(first_of_hit(impact, a, b)?) })
                })),
                When::Enters(gate) => gates.extend(self.world.body_place(gate).map(|gate| (place, gate))),
                When::At(_) | When::Every(_) | When::Key(_) => {}
            }
        }
        gates.chunks(u128::BITS as usize).for_each(|gates| self.add_entries(gates, &mut cues));
        cues.sort_by(|a, b| a.time.total_cmp(&b.time).then(a.trigger.cmp(&b.trigger)));
        cues
    }

    /// A formula's value at `time`, and what it is as a condition.
    pub fn watch(&self, formula: &Typed, it: Option<BodyId>, time: f64) -> (f64, Look) {
        let values = match formula.variables().iter().any(Variable::needs_world) {
            true => {
                self.world_at(time).values_for(formula.variables().iter().map(|variable| variable.about(it)))
            }
            false => FxHashMap::default(),
        };
        let (moment, mut sides) =
            (self.world.moment(it, &values, self.clock + time, |place| self.path(place, time)), 0_u64);
        let (value, wait) = moment.watch(formula, |_, holds| sides = sides.rotate_left(1) ^ u64::from(holds));
        (value, Look { holds: holds(value), sides, wait })
    }

    /// The first time at which a switch that is held has changed, with its force.
    pub fn first_switch(&self) -> Option<(f64, ForceId)> {
        let changes = self.world.model.surroundings.branches.iter().filter_map(|(&id, held)| {
            let (law, it) = (self.world.script().laws.get(&id)?, self.world.force(id)?.on.body);
            let look = |time: f64| {
                let (branches, wait) =
                    self.world.branches(law, it, self.clock + time, |place| self.path(place, time));
                Look { holds: branches != *held, sides: 0, wait }
            };
            Some((self.first_time(self.from, false, look)?, self.world.force_place(id)?, id))
        });
        changes.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(time, _, id)| (time, id))
    }

    /// `gates` are the places of triggers and of their bodies.
    fn add_entries(&self, gates: &[(usize, usize)], cues: &mut Vec<Cue>) {
        let (bodies, way) = (self.world.bodies(), self.longest_way());
        let swept = |&(_, gate): &(usize, usize)| {
            let ([first, last], body) =
                ([self.from, self.until].map(|time| self.path(gate, time)), &bodies[gate]);
            let own = if first.is_still() && last.is_still() {
                0.0
            } else {
                way + body.reach() * (last.angle - first.angle).abs()
            };
            body.bounding_box().grown(way + own + ON_LINE * body.reach())
        };
        let boxes: Vec<BoundingBox> = gates.iter().map(swept).collect();
        let whole = boxes.iter().copied().fold(BoundingBox::EMPTY, BoundingBox::union);
        let scale = STRIPS as f64 / whole.size();
        let strip = |point: glam::DVec2| {
            ((point - whole.min) * scale).to_array().map(|strip| (strip as usize).min(STRIPS - 1))
        };
        // For each strip, a bit for each gate that reaches into it.
        let mut strips = [[0_u128; STRIPS]; 2];
        for (bit, bounds) in boxes.iter().enumerate() {
            let (first, last) = (strip(bounds.min), strip(bounds.max));
            (0..2).for_each(|axis| {
                strips[axis][first[axis]..=last[axis]].iter_mut().for_each(|strip| *strip |= 1 << bit)
            });
        }
        for (place, body) in bodies.iter().enumerate() {
            let ([column, row], point) =
                (strip(body.position()), BoundingBox::new(body.position(), body.position()));
            let mut near = strips[0][column] & strips[1][row];
            while near != 0 {
                let index = near.trailing_zeros() as usize;
                near &= near - 1;
                let (trigger, gate) = gates[index];
                if boxes[index].encloses(&point) && gate != place && body.mass().is_finite() {
                    cues.extend(self.entry(place, gate).map(|time| Cue {
                        time,
                        trigger,
                        it: self.world.body_id(place),
                    }));
                }
            }
        }
    }

    /// When the centre of the body at `place` comes into the one at `gate`.
    fn entry(&self, place: usize, gate: usize) -> Option<f64> {
        let body = &self.world.bodies()[gate];
        let skin = if body.shape().weighted_area() > 0.0 { 0.0 } else { ON_LINE * body.reach() };
        let distance = |centre: &Path, gate: &Path| {
            let offset = centre.position - gate.position;
            body.shape().distance_to(if gate.angle == 0.0 {
                offset
            } else {
                gate.pose().to_local(centre.position)
            })
        };
        let moment = 1e-6 * (self.until - self.from);
        let look = |time: f64| {
            let (centre, gate) = (self.path(place, time), self.path(gate, time));
            let now = distance(&centre, &gate);
            if now <= skin {
                return Look { holds: true, sides: 0, wait: f64::INFINITY };
            }
            // The least time in which it could arrive, so that it steps over no line. A moment ahead may be past one.
            let pull = centre.acceleration.distance(gate.acceleration);
            let before = distance(&centre.at(centre.start - moment), &gate.at(gate.start - moment));
            let closing = (before - now) / moment + pull * moment;
            let wait = 2.0 * now / (closing + (closing * closing + 2.0 * pull * now).sqrt());
            Look { holds: false, sides: 0, wait: if wait > 0.0 { wait } else { f64::INFINITY } }
        };
        self.first_time(self.from, look(self.from).holds, look)
    }
}

/// The body that stands for `a`, or else the other, if the impact is between these two.
fn first_of_hit(impact: &Impact, a: Party, b: Party) -> Option<BodyId> {
    let (one, other) = (Some(impact.a.body), impact.b.map(|side| side.body));
    [(one, other), (other, one)]
        .into_iter()
        .find(|pair| a.is(pair.0) && b.is(pair.1))
        .and_then(|(first, second)| first.or(second))
}
