//! Contact recycling: the contacts among the calm bodies of large piles stay in their batches from slice
//! to slice.
//!
//! Finding and measuring a pile's contacts costs four times as much as solving them, and among bodies
//! that barely move it finds the same again. So a recycled contact keeps its normal and levers, and its
//! gap follows the bodies' motion. Nothing is frozen. A body drops out when it is hit, or has moved so
//! far that it could touch something new.

use serde::{Deserialize, Serialize};

use super::colouring::COLOURS;
use super::contact::{ContactKey, SoftContact};
use super::graph::ConstraintGraph;
use super::region::Region;
use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::collision::RestingContact;
use crate::physics::engine::finalize::Whereabouts;
use crate::physics::engine::kinematics::Displacement;
use crate::physics::engine::slots::{Pair, Slot, WALLS};
use crate::physics::engine::support::octant::Octant;
use crate::physics::engine::support::parallel;
use crate::physics::tolerances::CONTACT_MARGIN;

/// The fewest calm bodies whose contacts are worth recycling.
const LEAST_BODIES: usize = 256;
/// A body is calm if at its present speed its allowance would last this many slices.
const LEAST_STAY: f64 = 3.0;
/// The slices after which recycling may start afresh, to take in bodies that have calmed down or to let
/// them sleep.
const RENEWAL_AGE: u32 = 32;

/// How far one body may move before its contacts have to be measured again.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Allowance {
    /// In m; zero if its contacts are not recycled, and infinite if it is fixed.
    room: f32,
    /// How far it has moved along x and y, and how far its corners have turned, in m.
    drift: [f32; 3],
    /// The body's own, which its contacts would give it.
    supports: Octant,
    restitution_threshold: f32,
}

impl Allowance {
    fn of(body: &SolverBody, duration: f64) -> Self {
        if !body.is_movable() && body.path.is_still() {
            return Self { room: f32::INFINITY, ..Self::default() };
        }
        let room = 0.5 * CONTACT_MARGIN * f64::from(body.size);
        let is_calm = || LEAST_STAY * duration * (body.path.velocity.length() + body.rim_speed()) <= room;
        let is_inside = body.regime() == Regime::Soft
            && body.is(Flags::STACKED)
            && !body.is(Flags::OVERLAPPING)
            && body.inverse_mass > 0.0;
        let SolverBody { supports, restitution_threshold, .. } = *body;
        Self {
            room: if is_inside && is_calm() { room as f32 } else { 0.0 },
            drift: [0.0; 3],
            supports,
            restitution_threshold,
        }
    }

    pub fn exists(&self) -> bool {
        self.room > 0.0
    }

    /// Whether it exists, and is a movable body's.
    fn is_limited(&self) -> bool {
        self.exists() && self.room.is_finite()
    }

    /// Leaves a movable body no more than `room` m.
    fn limit(&mut self, room: f32) {
        if self.is_limited() {
            self.room = self.room.min(room);
        }
    }

    /// Adds a move, and returns whether the body is still within its room.
    #[inline]
    pub fn spend(&mut self, body: &SolverBody, displacement: Displacement) -> bool {
        let [x, y, turn] = &mut self.drift;
        *x += displacement.velocity.x as f32;
        *y += displacement.velocity.y as f32;
        *turn += if body.is(Flags::CORNERED) { (displacement.spin * body.reach) as f32 } else { 0.0 };
        // At the size of a nucleus, the squares would be too small for single precision.
        glam::Vec2::new(*x, *y).as_dvec2().length() + f64::from(turn.abs()) <= f64::from(self.room)
    }
}

/// How long the present set of contacts has served.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Wear {
    /// In slices.
    age: u32,
    /// The bodies that have dropped out, and the slices that they have spent outside, added up.
    dropouts: u32,
    absence: u32,
}

#[derive(Clone, Debug, Default)]
pub struct RecycledContacts {
    /// By slot; empty if nothing is recycled.
    pub(super) allowances: Vec<Allowance>,
    /// The contacts between bodies that both have an allowance.
    pub(super) graph: ConstraintGraph,
    wear: Wear,
}

impl RecycledContacts {
    pub fn exists(&self) -> bool {
        !self.allowances.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.allowances[..]) + self.graph.regions().into_iter().map(Region::bytes).sum::<usize>()
    }

    /// Those that bear something.
    pub fn contacts(&self) -> impl Iterator<Item = CachedContact> {
        self.graph.contacts().filter_map(|(key, contact)| key.cached(&contact))
    }

    /// Flags the bodies as their recycled contacts would have them flagged.
    pub fn mark(&self, bodies: &mut Bodies<'_>) {
        if self.exists() {
            bodies.recycle(|slot| {
                let allowance = &self.allowances[slot as usize];
                allowance.exists().then_some((allowance.supports, allowance.restitution_threshold))
            });
        }
    }

    /// Picks the calm bodies of the piles, if none are picked yet and they are enough. Returns whether it did.
    pub(super) fn begin(
        &mut self,
        bodies: &mut Bodies<'_>,
        contacts: &[RestingContact],
        near: &[Pair],
    ) -> bool {
        // While the user pushes or drags, each slice ends the recycling anyway.
        if self.exists() || contacts.len() < LEAST_BODIES || bodies.loads.has_user() {
            return false;
        }
        let allowances = &mut self.allowances;
        let are_enough =
            |all: &[Allowance]| all.iter().filter(|allowance| allowance.is_limited()).count() >= LEAST_BODIES;
        allowances.extend(bodies.buffers.all.iter().map(|body| Allowance::of(body, bodies.duration)));
        if are_enough(allowances) {
            for &[a, b] in near {
                if allowances[a as usize].exists() && allowances[b as usize].exists() {
                    let room = (0.5 * CONTACT_MARGIN * bodies.size([a, b])) as f32;
                    [a, b].into_iter().for_each(|slot| allowances[slot as usize].limit(room));
                }
            }
        }
        if !are_enough(allowances) {
            allowances.clear();
            return false;
        }
        self.mark(bodies);
        self.wear = Wear::default();
        true
    }

    /// At the end of a slice, moves to `cache` the contacts of the bodies that are no longer
    /// [`Flags::RECYCLED`]; or all contacts, if they `must_end` or a fresh start would pay.
    pub fn update(
        &mut self,
        bodies: &Bodies<'_>,
        must_end: bool,
        cache: &mut Vec<CachedContact>,
    ) -> Whereabouts {
        if !self.exists() {
            return Whereabouts::Cached;
        }
        let (wear, all) = (&mut self.wear, &bodies.buffers.all);
        let dropouts_before = wear.dropouts;
        let review = |slot: usize, allowance: &mut Allowance| match allowance.is_limited() {
            true if all[slot].is(Flags::RECYCLED) => (1, 0),
            true => {
                *allowance = Allowance::default();
                (0, 1)
            }
            false => (0, 0),
        };
        let (staying, dropouts) =
            parallel::reduce(&mut self.allowances, review, |a, b| (a.0 + b.0, a.1 + b.1));
        wear.dropouts += dropouts;
        (wear.age, wear.absence) = (wear.age.saturating_add(1), wear.absence.saturating_add(wear.dropouts));
        // A fresh start costs about what one slice outside does for each body.
        let is_stale = || {
            let outside =
                all.iter().filter(|body| body.regime() == Regime::Soft && !body.is(Flags::RECYCLED)).count();
            bodies.settings.sleep() || outside as u64 * u64::from(wear.age) > u64::from(staying)
        };
        if must_end || wear.absence > staying || (wear.age.is_multiple_of(RENEWAL_AGE) && is_stale()) {
            self.dissolve(cache);
            return Whereabouts::JustReturned;
        }
        if wear.dropouts > dropouts_before {
            let has_dropped_out =
                |key: &ContactKey| !key.pair.iter().all(|&slot| self.allowances[slot as usize].exists());
            for region in self.graph.regions_mut() {
                region.extract(has_dropped_out, |key, contact| cache.extend(key.cached(contact)));
            }
            put_in_order(cache);
        }
        Whereabouts::PartlyRecycled
    }

    /// Ends the recycling, and merges all contacts into `cache`.
    pub fn dissolve(&mut self, cache: &mut Vec<CachedContact>) {
        if self.exists() {
            cache.extend(self.contacts());
            put_in_order(cache);
            self.allowances.clear();
            self.graph.clear(0, 0);
        }
    }

    pub fn save(&self) -> Option<SavedContacts> {
        self.exists().then(|| SavedContacts {
            allowances: self.allowances.clone(),
            cut: self.graph.cut,
            wear: self.wear,
            contacts: self.graph.contacts().collect(),
        })
    }
}

/// [`RecycledContacts`] without the batches, for a saved file.
#[derive(Serialize, Deserialize)]
pub struct SavedContacts {
    allowances: Vec<Allowance>,
    cut: Slot,
    wear: Wear,
    contacts: Vec<(ContactKey, SoftContact)>,
}

impl SavedContacts {
    /// `None` if they do not fit that many slots.
    pub fn restore(self, slots: Slot) -> Option<RecycledContacts> {
        let fits = |&ContactKey { pair: [a, b], colour, unit, .. }: &ContactKey| {
            a < b && (WALLS..slots).contains(&b) && colour <= COLOURS && unit.is_finite()
        };
        let is_sound = self.allowances.len() == slots as usize
            && (WALLS..=slots).contains(&self.cut)
            && !self.allowances[..WALLS as usize].iter().any(Allowance::is_limited)
            && self.contacts.iter().all(|(key, _)| fits(key));
        is_sound.then(|| {
            let mut graph = ConstraintGraph::default();
            graph.restore(self.cut, slots, &self.contacts);
            RecycledContacts { allowances: self.allowances, graph, wear: self.wear }
        })
    }
}

/// Where a pair comes twice, the later one stays.
fn put_in_order(contacts: &mut Vec<CachedContact>) {
    contacts.sort_by_key(CachedContact::key);
    contacts.dedup_by(|later, earlier| {
        let is_same = later.key() == earlier.key();
        if is_same {
            *earlier = *later;
        }
        is_same
    });
}
