//! Some of the soft contacts, graph-coloured into batches of eight that share no movable body.

use std::ops::Range;

use super::batch::{Batch, Impulses};
use super::colouring::{COLOURS, Colouring};
use super::contact::{ContactKey, SoftContact};
use super::kernel::{Nodes, Pass, Softness, Sweep};
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::collision::RestingContact;
use crate::physics::engine::records::force_log::ForceLog;
use crate::physics::engine::slots::Slot;
use crate::physics::engine::support::lanes::{WIDTH, Wide, prefetch, vectorised};

/// How many contacts ahead their data is fetched.
const AHEAD: usize = 4;

/// Its methods take arrays by slot that begin at `first_slot`.
#[derive(Clone, Debug, Default)]
pub struct Region {
    first_slot: Slot,
    /// The node of empty lanes, which does not move.
    spare: u32,
    places: Vec<Place>,
    colouring: Colouring,
    singles: Vec<Batch<1>>,
    doubles: Vec<Batch<2>>,
    /// The batches of each colour.
    runs: Vec<[Range<usize>; 2]>,
}

/// Where a contact is.
#[derive(Clone, Copy, Debug)]
struct Place {
    key: ContactKey,
    /// Its index among the resting contacts of the slice that batched it.
    source: u32,
    /// The batch times [`WIDTH`] plus the lane.
    index: u32,
}

/// Runs `$body` with a contact's batch, of either kind, and its lane.
macro_rules! in_batch {
    ($region:ident, $place:expr, |$batch:pat_param, $lane:ident| $body:expr, $($borrow:tt)+) => {{
        let (index, $lane) = ($place.index as usize / WIDTH, $place.index as usize % WIDTH);
        if $place.key.is_double() {
            let $batch = $($borrow)+ $region.doubles[index];
            $body
        } else {
            let $batch = $($borrow)+ $region.singles[index];
            $body
        }
    }};
}

impl Region {
    pub fn clear(&mut self, first_slot: Slot, spare: u32) {
        (self.first_slot, self.spare) = (first_slot, spare);
        self.places.clear();
        self.runs.clear();
    }

    pub fn add(&mut self, key: ContactKey, source: usize) {
        self.places.push(Place { key, source: source as u32, index: 0 });
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.singles[..]) + size_of_val(&self.doubles[..])
    }

    /// Colours the contacts that were added, and fills them in from their resting contacts.
    pub fn prepare(&mut self, bodies: &Bodies<'_>, resting_contacts: &[RestingContact], substep: f64) {
        self.colour(bodies);
        self.lay_out();
        for (index, place) in self.places.iter().enumerate() {
            self.places.get(index + AHEAD).inspect(|ahead| prefetch(resting_contacts, ahead.source as usize));
            let (resting, nodes) =
                (&resting_contacts[place.source as usize], place.key.pair.map(|slot| slot - self.first_slot));
            in_batch!(self, place, |batch, lane| batch.fill_from(lane, nodes, &place.key, resting, bodies, substep), &mut);
        }
    }

    /// Fills in the contacts that were added with their colours. Their sources are indices into `contacts`.
    pub fn restore(&mut self, contacts: &[(ContactKey, SoftContact)]) {
        self.lay_out();
        for place in &self.places {
            let nodes = place.key.pair.map(|slot| slot - self.first_slot);
            in_batch!(self, place, |batch, lane| batch.fill(lane, nodes, &contacts[place.source as usize].1), &mut);
        }
    }

    fn colour(&mut self, bodies: &Bodies<'_>) {
        for Place { key, .. } in &mut self.places {
            key.colour = self.colouring.pick(key.pair, self.first_slot, bodies);
        }
        self.colouring.clear();
    }

    /// Gives each contact a lane, colour by colour.
    fn lay_out(&mut self) {
        let mut counts = [[0_usize; 2]; COLOURS as usize + 1];
        let lanes = |key: &ContactKey| if key.colour == COLOURS { WIDTH } else { 1 };
        for Place { key, .. } in &self.places {
            counts[usize::from(key.colour)][usize::from(key.is_double())] += lanes(key);
        }
        let mut ends = [0; 2];
        let mut next = counts.map(|counts| {
            let starts = ends;
            ends = [0, 1].map(|kind| starts[kind] + counts[kind].div_ceil(WIDTH));
            self.runs.extend((starts != ends).then(|| [starts[0]..ends[0], starts[1]..ends[1]]));
            starts.map(|start| start * WIDTH)
        });
        for Place { key, index, .. } in &mut self.places {
            let next = &mut next[usize::from(key.colour)][usize::from(key.is_double())];
            *index = *next as u32;
            *next += lanes(key);
        }
        // Every lane is about to be written, but for those at the end of each colour.
        self.singles.resize(ends[0], Batch::empty(self.spare));
        self.doubles.resize(ends[1], Batch::empty(self.spare));
        for (colour, (counts, next)) in (0..).zip(counts.into_iter().zip(next)) {
            let unfilled = |kind: usize| {
                (if colour == COLOURS { next[kind] - counts[kind] } else { next[kind] }) / WIDTH
                    ..next[kind].div_ceil(WIDTH)
            };
            self.singles[unfilled(0)].fill(Batch::empty(self.spare));
            self.doubles[unfilled(1)].fill(Batch::empty(self.spare));
        }
    }

    pub fn sweep(&mut self, nodes: &mut Nodes<'_>, sweep: Sweep, softness: Softness) {
        let Self { singles, doubles, runs, .. } = self;
        vectorised(Pass { singles, doubles, runs, nodes, sweep, softness });
    }

    /// Adds what the contacts gave each body in this slice to `impulses`.
    pub fn collect(&self, impulses: &mut [Impulses], substep: f64) {
        for place in &self.places {
            in_batch!(self, place, |batch, lane| batch.collect(lane, impulses, place.key.unit * substep), &);
        }
    }

    /// See [`Batch::add_surge`].
    pub fn add_surge(&self, stiffness: f32, sums: &mut [Wide; 2]) {
        self.singles.iter().for_each(|batch| batch.add_surge(stiffness, sums));
        self.doubles.iter().for_each(|batch| batch.add_surge(stiffness, sums));
    }

    /// Logs what each contact passed on in this slice.
    #[cold]
    pub fn log(&self, substep: f64, log: &mut ForceLog) {
        for place in &self.places {
            in_batch!(self, place, |batch, lane| batch.log(lane, place.key.pair, place.key.unit * substep, log), &);
        }
    }

    /// Leaves what each contact bears in `resting_contacts`, which begins at `first_source`.
    pub fn store_loads(&self, resting_contacts: &mut [RestingContact], first_source: usize, substep: f64) {
        for (index, place) in self.places.iter().enumerate() {
            self.places
                .get(index + AHEAD)
                .inspect(|ahead| prefetch(resting_contacts, ahead.source as usize - first_source));
            let resting = &mut resting_contacts[place.source as usize - first_source];
            in_batch!(self, place, |batch, lane| batch.store_loads(lane, &place.key, resting, substep), &);
        }
    }

    pub fn contacts(&self) -> impl Iterator<Item = (ContactKey, SoftContact)> {
        self.places
            .iter()
            .map(|place| (place.key, in_batch!(self, place, |batch, lane| batch.contact(lane), &)))
    }

    /// Takes out the contacts that `picked` picks, and passes them to `taken`.
    pub fn extract(
        &mut self,
        picked: impl Fn(&ContactKey) -> bool,
        mut taken: impl FnMut(&ContactKey, &SoftContact),
    ) {
        for place in self.places.extract_if(.., |place| picked(&place.key)) {
            in_batch!(self, place, |batch, lane| {
                taken(&place.key, &batch.contact(lane));
                batch.fill(lane, [self.spare; 2], &SoftContact::default());
            }, &mut);
        }
    }
}
