//! One impact, or several at one instant: where the bodies touch, and what is done about it.

mod impulses;

use std::ops::Range;

use glam::DVec2;

use super::Step;
use super::agenda::{Event, Matter};
use super::holding::rest_speed;
use super::movers::{Flags, Pair, Pieces, Role, WALLS};
use super::resting::{Arrival, Verdict};
use super::system::{Axis, Node};
use crate::geometry::{Manifold, Point};
use crate::physics::tolerances::{CONTACTS_PER_PAIR, REFLECTIONS, SAME_INSTANT, SLOP};
use crate::physics::{Impact, ImpactSide};

/// One point at which a pair closes.
#[derive(Clone, Copy, Debug, Default)]
struct Blow {
    pair: Pair,
    pieces: Pieces,
    normal: DVec2,
    arms: [DVec2; 2],
    /// In m/s.
    closing_speed: f64,
    restitution: f64,
    friction: f64,
    /// Along the normal and the tangent, in N·s: a guess at first, and then the result.
    impulses: [f64; 2],
    /// What each of the two took, in J.
    losses: [f64; 2],
    /// Its row in the system; friction has the next.
    row: usize,
}

/// One pair's part in what is solved together.
#[derive(Clone, Debug)]
struct Hit {
    event: Event,
    blows: Range<usize>,
    arrival: Arrival,
    verdict: Verdict,
    /// The place of the weld that it made.
    weld: Option<usize>,
    before: [Node; 2],
}

#[derive(Debug, Default)]
pub struct Blows {
    pub round: Vec<Event>,
    blows: Vec<Blow>,
    hits: Vec<Hit>,
    /// For a reflection: each blow's hold and point.
    grips: Vec<(u32, usize)>,
    /// The assemblies whose links take part.
    assemblies: Vec<u32>,
}

/// The impulse along the normal, in N·s, that parts two bodies at `restitution` times their closing
/// speed, where a unit impulse changes that speed by `response`.
fn normal_impulse(closing_speed: f64, response: f64, restitution: f64) -> f64 {
    (1.0 + restitution) * closing_speed / response
}

impl Blow {
    fn at(pair: Pair, pieces: Pieces, manifold: &Manifold, point: &Point, closing_speed: f64) -> Self {
        Self {
            pair,
            pieces,
            normal: manifold.normal,
            arms: [point.arm_a, point.arm_b],
            closing_speed,
            ..Self::default()
        }
    }
}

impl Step<'_> {
    /// The commonest impact, without the general machinery: two free, smooth discs under one
    /// acceleration. Returns whether this was one.
    #[inline]
    pub(super) fn bounce_plainly(&mut self, event: &Event, time: f64) -> bool {
        let (pair, a, b) = (event.pair, &self.movers[event.pair[0]], &self.movers[event.pair[1]]);
        let is_plain = pair[0] >= WALLS
            && (a.role, b.role) == (Role::Free, Role::Free)
            && a.inverse_mass * b.inverse_mass > 0.0
            && !(a.flags | b.flags).intersects(Flags::CORNERED | Flags::SURFACED)
            && a.path.acceleration == b.path.acceleration
            && (self.movers.is_elastic() || self.movers.settings.friction() == 0.0)
            && self.is_fresh(pair);
        if !is_plain {
            return false;
        }
        let manifold = Manifold::of_discs(b.path.position - a.path.position, a.reach, b.reach);
        let closing_speed = manifold.normal.dot(a.path.velocity - b.path.velocity);
        if closing_speed > 0.0 {
            let restitution = if self.movers.is_elastic() { 1.0 } else { self.movers.settings.restitution() };
            let mut blow = Blow {
                restitution,
                ..Blow::at(pair, [0; 2], &manifold, &manifold.points()[0], closing_speed)
            };
            let before = pair.map(|slot| self.movers.node(slot, time));
            self.deal_alone(&mut blow, time);
            if self.trace.is_recording {
                self.list(before, &[blow], false, time);
            }
            self.ledger.lost_impacts += blow.losses[0];
            *self.impact_count += 1;
        }
        self.work += 8;
        true
    }

    /// Solves events whose bodies have been brought up to `time`.
    pub(super) fn strike(&mut self, events: &[Event], time: f64) {
        let (mut blows, mut hits) =
            (std::mem::take(&mut self.blows.blows), std::mem::take(&mut self.blows.hits));
        blows.clear();
        hits.clear();
        for event in events {
            let first = blows.len();
            let arrival = match event.matter.rope() {
                Some(place) => self.find_snap(event.pair, place, time, &mut blows),
                None => self.find_blows(event, time, &mut blows),
            };
            if blows.len() > first {
                let verdict = self.judge(event, arrival, time);
                let (restitution, friction) = match verdict {
                    Verdict::Rest | Verdict::Stick => (0.0, self.movers.friction(event.pair)),
                    _ => (self.movers.restitution(event.pair), self.movers.friction(event.pair)),
                };
                let friction = if event.matter == Matter::MEETING && verdict != Verdict::Stick {
                    friction.min(1e6)
                } else {
                    0.0
                };
                blows[first..]
                    .iter_mut()
                    .for_each(|blow| (blow.restitution, blow.friction) = (restitution, friction));
                let weld = (verdict == Verdict::Stick)
                    .then(|| self.weld(event.pair, self.middle(&blows[first..], time), time));
                let before = event.pair.map(|slot| self.movers.node(slot, time));
                hits.push(Hit { event: *event, blows: first..blows.len(), arrival, verdict, weld, before });
            }
            self.work += 12;
        }
        let is_shared = self.deal(&mut blows, &hits, time);
        for hit in &hits {
            self.follow_up(hit, &blows[hit.blows.clone()], is_shared, time);
        }
        (self.blows.blows, self.blows.hits) = (blows, hits);
    }

    /// Adds the points at which the pair both touches and closes.
    fn find_blows(&mut self, event: &Event, time: f64, blows: &mut Vec<Blow>) -> Arrival {
        let (pair, movers, full) = (event.pair, &self.movers, blows.len() + CONTACTS_PER_PAIR);
        let ([a, b], mut arrival) = (movers.paths(pair, time), Arrival::default());
        let touch = 2.0 * SAME_INSTANT * movers.size(pair) + 4.0 * movers.fineness(pair).rounding;
        self.work += movers.near_pieces(pair, [&a, &b], touch, |pieces| {
            let manifold = movers.manifold(pair, pieces, [&a, &b]);
            for point in manifold.points() {
                let speed = manifold.closing_speed(point, &a, &b);
                if speed > 0.0 && point.gap <= touch && blows.len() < full {
                    blows.push(Blow::at(pair, pieces, &manifold, point, speed));
                    if speed > arrival.speed {
                        let pressing = manifold.pressing(
                            point,
                            &a,
                            &b,
                            movers.convexes(pair, pieces).map(|convex| convex.radius()),
                        );
                        arrival = Arrival {
                            speed,
                            pressing,
                            gravity: movers.gravity_of(pair).dot(manifold.normal).abs(),
                        };
                    }
                }
            }
        });
        arrival
    }

    /// Adds the blow of a rope that snaps taut.
    fn find_snap(&mut self, pair: Pair, place: usize, time: f64, blows: &mut Vec<Blow>) -> Arrival {
        let (link, [a, b]) = (&self.links.items()[place], self.movers.paths(pair, time));
        let anchors = if self.movers.slot(link.a.body) == pair[0] {
            [link.a.at, link.b.at]
        } else {
            [link.b.at, link.a.at]
        };
        let arms =
            [DVec2::from_angle(a.angle).rotate(anchors[0]), DVec2::from_angle(b.angle).rotate(anchors[1])];
        let span = b.position + arms[1] - a.position - arms[0];
        let (normal, velocity) = (-span.normalize_or_zero(), b.velocity_of(arms[1]) - a.velocity_of(arms[0]));
        let speed = -normal.dot(velocity);
        let is_taut = matches!(link.kind, crate::physics::LinkKind::Rope { length } if span.length() >= length * (1.0 - 1e-8) - 8.0 * self.movers.fineness(pair).rounding);
        if speed > 0.0 && is_taut {
            blows.push(Blow { pair, normal, arms, closing_speed: speed, ..Blow::default() });
        }
        let swing = normal.perp_dot(velocity).powi(2) / span.length();
        let pressing = normal.dot(a.acceleration_of(arms[0]) - b.acceleration_of(arms[1])) + swing;
        Arrival { speed, pressing, gravity: self.movers.gravity_of(pair).dot(normal).abs() }
    }

    /// The middle of one pair's points of contact, in m.
    fn middle(&self, blows: &[Blow], time: f64) -> DVec2 {
        let arms: DVec2 = blows.iter().map(|blow| blow.arms[1]).sum();
        self.movers[blows[0].pair[1]].path.at(time).position + arms / blows.len() as f64
    }

    /// Books and lists a solved hit, and holds or stops its pair.
    fn follow_up(&mut self, hit: &Hit, blows: &[Blow], is_shared: bool, time: f64) {
        let pair = hit.event.pair;
        for blow in blows {
            self.ledger.lost_impacts += blow.losses[0];
            self.ledger.lost_friction += blow.losses[1];
        }
        if hit.verdict.is_listed() && blows.iter().any(|blow| blow.impulses[0] != 0.0) {
            *self.impact_count += 1;
            if self.trace.is_recording {
                self.list(hit.before, blows, is_shared, time);
            }
        }
        let pressing = hit.arrival.pressing.max(hit.arrival.gravity);
        let limit = rest_speed(self.movers.restitution(pair), pressing, self.movers.duration)
            .max(2.0 * hit.arrival.speed);
        match (hit.verdict, hit.event.matter.rope()) {
            (Verdict::Rest, Some(place)) => {
                self.memory.strains[place].taut = true;
                self.assemblies[self.movers[self.movers.movable_of(pair)].group].hold_rope(place, limit);
            }
            (Verdict::Rest | Verdict::Rattle, None) => {
                for run in blows.chunk_by(|a, b| a.pieces == b.pieces) {
                    self.hold(pair, run[0].pieces, limit, hit.verdict == Verdict::Rattle, time);
                }
            }
            (Verdict::Stop, _) => pair.into_iter().for_each(|slot| self.stop(slot, time)),
            _ => {}
        }
    }

    fn list(&mut self, before: [Node; 2], blows: &[Blow], shared: bool, time: f64) {
        let [first, Some(second)] = before.map(|before| {
            let (body, now) = (self.movers.body(before.slot)?, self.movers[before.slot].path.at(time));
            let (pose, after) = (now.pose(), self.movers.node(before.slot, time).motion);
            Some(ImpactSide {
                body: self.movers.id(before.slot)?,
                pose,
                mass: body.mass(),
                inertia: body.inertia(),
                before: before.motion,
                after,
            })
        }) else {
            return;
        };
        let sum = |value: fn(&Blow) -> f64| blows.iter().map(value).sum::<f64>();
        self.trace.impacts.push(Impact {
            time: self.trace.clock_at(time),
            a: first.unwrap_or(second),
            b: first.and(Some(second)),
            point: self.middle(blows, time),
            // A wall is the first of its pair here, and the second in the record.
            normal: if first.is_some() { blows[0].normal } else { -blows[0].normal },
            restitution: blows[0].restitution,
            impulse: sum(|blow| blow.impulses[0]),
            friction_impulse: sum(|blow| blow.impulses[1]),
            energy_lost: sum(|blow| blow.losses[0] + blow.losses[1]),
            shared: shared || blows.len() > 1,
        });
    }

    /// Reflects the lasting contacts of elastic piles, all at once. Between reflections their bodies
    /// fly freely, so no energy is lost whatever else hits them.
    pub(super) fn reflect(&mut self, time: f64) {
        let (mut blows, interval) =
            (std::mem::take(&mut self.blows.blows), self.movers.duration / f64::from(REFLECTIONS));
        blows.clear();
        self.blows.grips.clear();
        for index in 0..self.holds.rattling.len() {
            let index = self.holds.rattling[index];
            let contact = self.holds.all[index as usize].contact;
            for slot in contact.pair {
                if self.movers[slot].is_movable() {
                    self.bring_up(slot, time);
                }
            }
            let [a, b] = self.movers.paths(contact.pair, time);
            let manifold = self.movers.manifold(contact.pair, contact.pieces, [&a, &b]);
            for (place, point) in manifold.points().iter().enumerate() {
                let speed = manifold.closing_speed(point, &a, &b);
                if point.gap <= SLOP * self.movers.size(contact.pair) + 0.5 * interval * speed {
                    let impulses = [contact.grips[place].push * interval, 0.0];
                    blows.push(Blow {
                        restitution: 1.0,
                        impulses,
                        ..Blow::at(contact.pair, contact.pieces, &manifold, point, speed)
                    });
                    self.blows.grips.push((index, place));
                }
            }
            self.holds.all[index as usize].contact.grips = Default::default();
        }
        self.deal(&mut blows, &[], time);
        for (blow, &(index, place)) in blows.iter().zip(&self.blows.grips) {
            let held = &mut self.holds.all[index as usize];
            held.contact.grips[place].push = blow.impulses[0] / interval;
            held.is_kept |= blow.impulses[0] > 0.0;
        }
        blows.iter().flat_map(|blow| blow.pair).for_each(|slot| self.fly_on(slot));
        self.work += 10 * self.holds.rattling.len() as u64;
        self.blows.blows = blows;
        self.schedule_reflection(time);
    }

    fn axis(&self, blow: &Blow) -> Axis {
        let mut axis = Axis::through(blow.arms, blow.normal);
        // A disc's normal runs through its centre, whatever rounding says.
        for (lever, slot) in axis.levers.iter_mut().zip(blow.pair) {
            if !self.movers[slot].is(Flags::CORNERED) && lever.abs() <= 1e-14 * self.movers[slot].reach {
                *lever = 0.0;
            }
        }
        axis
    }
}
