//! From impacts to rest: what becomes of a pair that meets.

use std::collections::HashMap;

use super::Step;
use super::agenda::{Event, Matter};
use super::holding::rest_speed;
use super::movers::{Flags, Pair, Pieces, Role};
use crate::limits::MAX_LINKS;
use crate::physics::tolerances::{
    CAGED_HITS, COLLAPSE_HITS, CRUSH_HITS, HITS_BEFORE_TALLY, KNOCK_DEPTH, MEDIUM_GROUP, REFLECTIONS,
    REST_ARRIVAL_STEPS, SAME_INSTANT, SLOP, SMALL_GROUP, WEDGED_HITS, WHIRLING_HITS,
};
use crate::physics::{Body, End, Link, LinkKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// An impact.
    #[default]
    Bounce,
    /// One too slight to list.
    Tremble,
    /// An impact that welds the two.
    Stick,
    /// No rebound, and lasting contact from now on.
    Rest,
    /// A full rebound, and from now on lasting contact that is reflected.
    Rattle,
    /// No room to move at this speed: both wait for the next step.
    Stop,
}

impl Verdict {
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Bounce | Self::Stick)
    }
}

/// How a pair meets, at its fastest point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival {
    /// In m/s.
    pub speed: f64,
    /// How fast that speed grows, in m/s².
    pub pressing: f64,
    /// The part of gravity along the normal, in m/s².
    pub gravity: f64,
}

/// One pair's hits in this slice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// In s.
    last: f64,
    /// Those with no more than the slop since the last, and those in a row at one instant.
    cramped: u32,
    wedged: u32,
}

/// Only ever looked up, so its order does not matter.
pub type Tallies = HashMap<Pair, Tally>;

impl Step<'_> {
    /// Whether the pair's bodies have been hit too seldom to be in any kind of jam.
    #[inline]
    pub(super) fn is_fresh(&self, pair: Pair) -> bool {
        pair.iter().any(|&slot| self.movers[slot].is_movable() && self.movers[slot].hits < HITS_BEFORE_TALLY)
    }

    fn tally(&mut self, pair: Pair, speed: f64, time: f64) -> Tally {
        if self.is_fresh(pair) {
            return Tally::default();
        }
        let tally = self.tallies.entry(pair).or_default();
        let room = speed * (time - std::mem::replace(&mut tally.last, time)) / self.movers.size(pair);
        tally.cramped += u32::from(room <= SLOP);
        tally.wedged = if room <= 10.0 * SAME_INSTANT { tally.wedged + 1 } else { 0 };
        *tally
    }

    pub(super) fn judge(&mut self, event: &Event, arrival: Arrival, time: f64) -> Verdict {
        let (pair, duration) = (event.pair, self.movers.duration);
        let (restitution, tally) = (self.movers.restitution(pair), self.tally(pair, arrival.speed, time));
        let is_slow = arrival.speed < rest_speed(restitution, arrival.pressing, duration);
        let is_driven = pair
            .iter()
            .any(|&slot| self.movers[slot].inverse_mass == 0.0 && !self.movers[slot].path.is_still());
        let lasting = if self.movers.is_elastic() && event.matter == Matter::MEETING {
            Verdict::Rattle
        } else {
            Verdict::Rest
        };
        if (restitution < 1.0 && (is_slow || tally.cramped > COLLAPSE_HITS))
            || self.is_caged(pair, arrival.speed)
        {
            Verdict::Rest
        } else if is_slow {
            let is_whirling = arrival.pressing > 2.0 * arrival.gravity
                && pair.iter().all(|&slot| self.movers[slot].role == Role::Free);
            if tally.cramped > if is_whirling { WHIRLING_HITS } else { 0 } {
                Verdict::Rest
            } else {
                Verdict::Tremble
            }
        } else if is_driven && tally.cramped > CRUSH_HITS {
            self.trace.notices.jammed = true;
            Verdict::Rest
        } else if tally.cramped > COLLAPSE_HITS
            && arrival.speed < REST_ARRIVAL_STEPS * arrival.gravity * duration
        {
            lasting
        } else if tally.wedged > WEDGED_HITS {
            self.trace.notices.jammed = true;
            let is_too_fast =
                arrival.speed * duration > f64::from(REFLECTIONS) * KNOCK_DEPTH * self.movers.size(pair);
            if is_too_fast && !pair.iter().any(|&slot| self.movers[slot].is_in_assembly()) {
                Verdict::Stop
            } else {
                lasting
            }
        } else if event.matter == Matter::MEETING && self.is_sticky(pair) {
            Verdict::Stick
        } else {
            Verdict::Bounce
        }
    }

    /// Whether a loose body is knocking about slowly inside a pile. Left to bounce, it would feed on
    /// the pile's springiness for ever.
    fn is_caged(&self, [a, b]: Pair, speed: f64) -> bool {
        [(a, b), (b, a)].into_iter().any(|(piled, loose)| {
            let (piled, loose) = (&self.movers[piled], &self.movers[loose]);
            piled.role == Role::Piled
                && speed < f64::from(piled.knock)
                && loose.knock == 0.0
                && loose.hits >= CAGED_HITS
        })
    }

    #[inline]
    pub(super) fn is_sticky(&self, pair: Pair) -> bool {
        !self.movers.is_elastic()
            && pair.iter().any(|&slot| self.movers.body(slot).is_some_and(Body::sticky))
            && self.links.items().len() < MAX_LINKS
    }

    /// Holds two pieces for the rest of the slice, unless they close faster than `limit` m/s.
    pub(super) fn hold(&mut self, pair: Pair, pieces: Pieces, limit: f64, rattles: bool, time: f64) {
        let index = self.holds.find_or_add(pair, pieces);
        let can_enlist = self.can_enlist(pair);
        let held = &mut self.holds.all[index];
        held.raise_limit(limit);
        held.is_kept = true;
        if held.contact.rattles {
            return;
        }
        if rattles || (self.movers.is_elastic() && !can_enlist) {
            (held.contact.rattles, held.is_planned_whole) = (true, false);
            pair.into_iter().for_each(|slot| self.movers.mark_rattling(slot));
            self.holds.rattling.push(index as u32);
            if self.holds.rattling.len() == 1 {
                self.schedule_reflection(time);
            }
        } else if can_enlist {
            let group = self.enlist(pair, time);
            if !self.assemblies[group].holds.contains(&(index as u32)) {
                self.assemblies[group].holds.push(index as u32);
            }
        }
    }

    /// Whether an assembly can take the pair on in mid-slice. If not, the next slice sees to it.
    fn can_enlist(&self, pair: Pair) -> bool {
        let (mut bodies, mut is_linked) = (0, false);
        for mover in pair.iter().map(|&slot| &self.movers[slot]).filter(|mover| mover.is_movable()) {
            match mover.role {
                _ if mover.is(Flags::RATTLING) => return false,
                Role::Free => bodies += 1,
                Role::Member => {
                    bodies += self.assemblies[mover.group].len();
                    is_linked |= self.assemblies[mover.group].is_linked();
                }
                _ => return false,
            }
        }
        let [a, b] = pair.map(|slot| &self.movers[slot]);
        let most = if self.movers.is_elastic() { MEDIUM_GROUP } else { SMALL_GROUP };
        is_linked || bodies <= most as usize || (a.role == b.role && a.group == b.group)
    }

    /// Welds a pair at a point of the world, in m, and returns the weld's place.
    pub(super) fn weld(&mut self, [other, own]: Pair, point: glam::DVec2, time: f64) -> usize {
        let [(a, own_angle), (b, other_angle)] = [own, other].map(|slot| {
            let pose = self.movers[slot].path.at(time).pose();
            (
                End { body: self.movers.id(slot), at: crate::limits::held_within(pose.to_local(point)) },
                pose.angle,
            )
        });
        let weld = Link {
            stuck: true,
            ..Link::new(a, b, LinkKind::Weld { angle: (own_angle - other_angle).clamp(f64::MIN, f64::MAX) })
        };
        let (place, group) = (self.links.items().len(), self.enlist([other, own], time));
        self.links.push(weld);
        self.memory.strains.push(Default::default());
        self.trace.tensions.push(0.0);
        self.searches.join([other, own], &mut self.movers);
        self.assemblies[group].add_link(place, &weld, &self.movers);
        place
    }

    /// Schedules the first reflection after `time`. They come in the middle of equal intervals, so
    /// that a body which rests by them is at rest at the end of the slice.
    pub(super) fn schedule_reflection(&mut self, time: f64) {
        let instants = (0..REFLECTIONS)
            .map(|index| self.movers.duration * (f64::from(index) + 0.5) / f64::from(REFLECTIONS));
        if let Some(time) =
            instants.into_iter().find(|&instant| instant > time).filter(|_| !self.holds.rattling.is_empty())
        {
            self.agenda.push(Event {
                time,
                pair: [0; 2],
                versions: [0; 2],
                matter: Matter::REFLECTION,
                instant: 0.0,
            });
        }
    }
}
