//! The resting contacts of a slice: pairs that a solver holds apart, instead of leaving them to impacts.

use crate::geometry::Manifold;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::slots::{Pair, Pieces, Slot};
use crate::physics::engine::support::octant::Octant;

/// What most passes read comes first, within one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct RestingContact {
    /// Points that close faster than this, in m/s, have an impact all the same.
    impact_speed: f32,
    /// A pile that is solved anew takes points up to this speed too, in m/s, since they would not rebound.
    dull_speed: f32,
    /// The next contact with the same second slot, plus one.
    next: u32,
    /// Which of the manifold's points rest.
    pub points: [bool; 2],
    /// It is new, and only counts if its island stands on something.
    pub is_tentative: bool,
    /// A pile holds it.
    pub is_piled: bool,
    /// A rigid island holds all its points, so there is no impact to search for unless its bodies are knocked.
    pub is_fully_constrained: bool,
    /// The next step starts from it.
    pub is_kept: bool,
    pub cached: CachedContact,
    /// What a pile or a heap passed through it in this slice, along its normal and its tangent, in N·s.
    pub impulses: [f64; 2],
    /// When the manifold was taken, in s: at the start of the slice, or at a landing.
    pub measured_at: f64,
    pub manifold: Manifold,
}

impl RestingContact {
    /// A contact that holds `points` while they close no faster than `impact_speed` m/s.
    #[inline]
    pub fn new(cached: CachedContact, manifold: Manifold, points: [bool; 2], impact_speed: f64) -> Self {
        let cached = CachedContact { heading: Octant::of(manifold.normal), is_deferred: false, ..cached };
        Self { cached, manifold, points, impact_speed: impact_speed as f32, ..Self::default() }
    }

    /// In m/s.
    pub fn impact_speed(&self) -> f64 {
        f64::from(self.impact_speed)
    }

    /// The speed, in m/s, up to which it gets no rebound.
    pub fn dull_speed(&self) -> f64 {
        f64::from(self.dull_speed.max(self.impact_speed))
    }

    /// The same, and without a rebound up to `speed` m/s.
    #[inline]
    pub fn dull_up_to(self, speed: f64) -> Self {
        Self { dull_speed: speed as f32, ..self }
    }

    /// Hands it to a pile, where closing faster than `most` m/s is an impact until the pile is solved anew.
    /// Returns the speed, in m/s, up to which the solve takes its points.
    pub fn join_pile(&mut self, most: f64) -> f64 {
        self.dull_speed = self.dull_speed.max(self.impact_speed);
        (self.impact_speed, self.is_piled, self.cached.is_deferred) =
            (self.impact_speed.min(most as f32), true, false);
        f64::from(self.dull_speed)
    }

    /// In m/s.
    pub fn set_impact_speed(&mut self, speed: f64) {
        self.impact_speed = speed as f32;
    }
}

#[derive(Debug, Default)]
pub struct ContactSet {
    pub all: Vec<RestingContact>,
    /// The indices of those that are reflected and not solved.
    pub reflected: Vec<u32>,
    /// Some contact is tentative.
    pub any_tentative: bool,
    /// Some body overlaps another by more than is allowed.
    pub any_overlap: bool,
    /// By slot: the first contact with that second slot, plus one. It may be shorter than the slots.
    first: Vec<u32>,
}

impl ContactSet {
    pub fn clear(&mut self) {
        self.all.clear();
        self.reflected.clear();
        self.first.clear();
    }

    /// Whether any contact has this second slot.
    #[inline]
    pub fn has_any(&self, second: Slot) -> bool {
        self.first.get(second as usize).is_some_and(|&first| first != 0)
    }

    #[inline]
    pub fn index_of(&self, pair: Pair, pieces: Pieces) -> Option<usize> {
        let mut index = (*self.first.get(pair[1] as usize)? as usize).checked_sub(1)?;
        while (self.all[index].cached.pair, self.all[index].cached.pieces) != (pair, pieces) {
            index = (self.all[index].next as usize).checked_sub(1)?;
        }
        Some(index)
    }

    #[inline]
    pub fn find(&self, pair: Pair, pieces: Pieces) -> Option<&RestingContact> {
        self.index_of(pair, pieces).map(|index| &self.all[index])
    }

    /// All the contacts of a pair.
    pub fn of_pair(&self, pair: Pair) -> impl Iterator<Item = &RestingContact> {
        let at = |link: u32| Some(&self.all[(link as usize).checked_sub(1)?]);
        let first = self.first.get(pair[1] as usize).and_then(|&link| at(link));
        std::iter::successors(first, move |contact| at(contact.next))
            .filter(move |contact| contact.cached.pair == pair)
    }

    /// The index of a pair's contact, which is added if there is none yet.
    pub fn find_or_add(&mut self, pair: Pair, pieces: Pieces) -> usize {
        self.index_of(pair, pieces).unwrap_or_else(|| {
            let cached = CachedContact { pair, pieces, ..CachedContact::default() };
            self.all.push(RestingContact { cached, ..RestingContact::default() });
            self.index(self.all.len() - 1);
            self.all.len() - 1
        })
    }

    /// Lets [`Self::find`] find the contact at `index`.
    #[inline]
    pub fn index(&mut self, index: usize) {
        let second = self.all[index].cached.pair[1] as usize;
        if self.first.len() <= second {
            self.first.resize(second + 1, 0);
        }
        self.all[index].next = std::mem::replace(&mut self.first[second], index as u32 + 1);
    }

    /// Replaces `cache` with the contacts that bore something, for the next slice.
    pub fn store(&self, cache: &mut Vec<CachedContact>, bodies: &Bodies<'_>) {
        let is_kept = |contact: &&RestingContact| {
            contact.is_kept && contact.cached.is_finite() && !bodies.is_excluded(contact.cached.pair)
        };
        cache.clear();
        cache.extend(self.all.iter().filter(is_kept).map(|contact| contact.cached));
        // All but those added in mid-slice are in order already, which a merge sort makes use of.
        if !cache.is_sorted_by_key(CachedContact::key) {
            cache.sort_by_key(CachedContact::key);
        }
    }
}
