//! Some of a pile's contacts, seated in batches of eight that share no movable body.

use std::ops::Range;

use super::Impulses;
use super::batch::Batch;
use super::footing::{Footing, Seat};
use super::solver::{Nodes, Pass, Softness, Sweep};
use crate::physics::engine::holding::Held;
use crate::physics::engine::lanes::{WIDTH, prefetch, vectorised};
use crate::physics::engine::movers::{Movers, Slot};

/// Contacts that find none of these colours free get a batch to themselves.
pub const COLOURS: u8 = 64;
/// How many contacts ahead their data is fetched.
const AHEAD: usize = 4;

/// Its methods take arrays by slot that begin at `first_slot`.
#[derive(Clone, Debug, Default)]
pub struct Region {
    first_slot: Slot,
    /// The node of empty lanes, which does not move.
    spare: u32,
    places: Vec<Place>,
    /// While it is coloured: the colours of each body's contacts so far.
    colours: Vec<u64>,
    singles: Vec<Batch<1>>,
    doubles: Vec<Batch<2>>,
    /// The batches of each colour.
    runs: Vec<[Range<usize>; 2]>,
}

/// Where a contact is.
#[derive(Clone, Copy, Debug)]
struct Place {
    seat: Seat,
    /// Among the holds of the slice that seated it.
    hold: u32,
    /// The batch times [`WIDTH`] plus the lane.
    index: u32,
}

/// Runs `$body` with a contact's batch, of either kind, and its lane.
macro_rules! in_batch {
    ($region:ident, $place:expr, |$batch:pat_param, $lane:ident| $body:expr, $($borrow:tt)+) => {{
        let (index, $lane) = ($place.index as usize / WIDTH, $place.index as usize % WIDTH);
        if $place.seat.is_double() {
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

    pub fn add(&mut self, seat: Seat, hold: usize) {
        self.places.push(Place { seat, hold: hold as u32, index: 0 });
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.singles[..]) + size_of_val(&self.doubles[..])
    }

    /// Colours the contacts that were added, and fills them in from their holds.
    pub fn prepare(&mut self, movers: &Movers<'_>, holds: &[Held], substep: f64) {
        self.colour(movers);
        self.lay_out();
        for (index, place) in self.places.iter().enumerate() {
            self.places.get(index + AHEAD).inspect(|ahead| prefetch(holds, ahead.hold as usize));
            let (held, nodes) =
                (&holds[place.hold as usize], place.seat.pair.map(|slot| slot - self.first_slot));
            in_batch!(self, place, |batch, lane| batch.fill_from(lane, nodes, &place.seat, held, movers, substep), &mut);
        }
    }

    /// Fills in the contacts that were added with their colours. Their holds are indices into `contacts`.
    pub fn restore(&mut self, contacts: &[(Seat, Footing)]) {
        self.lay_out();
        for place in &self.places {
            let nodes = place.seat.pair.map(|slot| slot - self.first_slot);
            in_batch!(self, place, |batch, lane| batch.fill(lane, nodes, &contacts[place.hold as usize].1), &mut);
        }
    }

    fn colour(&mut self, movers: &Movers<'_>) {
        self.colours
            .resize(self.places.last().map_or(0, |last| last.seat.pair[1] + 1 - self.first_slot) as usize, 0);
        for Place { seat, .. } in &mut self.places {
            let nodes = seat.pair.map(|slot| (slot - self.first_slot) as usize);
            let colour = (self.colours[nodes[0]] | self.colours[nodes[1]]).trailing_ones();
            for (node, slot) in nodes.into_iter().zip(seat.pair) {
                self.colours[node] |= u64::from(movers[slot].is_movable()).checked_shl(colour).unwrap_or(0);
            }
            seat.colour = colour as u8;
        }
        self.colours.clear();
    }

    /// Gives each contact a lane, colour by colour.
    fn lay_out(&mut self) {
        let mut counts = [[0_usize; 2]; COLOURS as usize + 1];
        let lanes = |seat: &Seat| if seat.colour == COLOURS { WIDTH } else { 1 };
        for Place { seat, .. } in &self.places {
            counts[usize::from(seat.colour)][usize::from(seat.is_double())] += lanes(seat);
        }
        let mut ends = [0; 2];
        let mut next = counts.map(|counts| {
            let starts = ends;
            ends = [0, 1].map(|kind| starts[kind] + counts[kind].div_ceil(WIDTH));
            self.runs.extend((starts != ends).then(|| [starts[0]..ends[0], starts[1]..ends[1]]));
            starts.map(|start| start * WIDTH)
        });
        for Place { seat, index, .. } in &mut self.places {
            let next = &mut next[usize::from(seat.colour)][usize::from(seat.is_double())];
            *index = *next as u32;
            *next += lanes(seat);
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
        for [singles, doubles] in &self.runs {
            vectorised(Pass { batches: &mut self.singles[singles.clone()], nodes, sweep, softness });
            vectorised(Pass { batches: &mut self.doubles[doubles.clone()], nodes, sweep, softness });
        }
    }

    /// Adds what the contacts gave each body in this slice to `impulses`.
    pub fn collect(&self, impulses: &mut [Impulses], substep: f64) {
        for place in &self.places {
            in_batch!(self, place, |batch, lane| batch.collect(lane, impulses, place.seat.unit * substep), &);
        }
    }

    /// Leaves what each contact bears in its hold. `holds` begins at `first_hold`.
    pub fn hand_back(&self, holds: &mut [Held], first_hold: usize) {
        for (index, place) in self.places.iter().enumerate() {
            self.places.get(index + AHEAD).inspect(|ahead| prefetch(holds, ahead.hold as usize - first_hold));
            let held = &mut holds[place.hold as usize - first_hold];
            in_batch!(self, place, |batch, lane| batch.hand_back(lane, &place.seat, held), &);
        }
    }

    pub fn footings(&self) -> impl Iterator<Item = (Seat, Footing)> {
        self.places
            .iter()
            .map(|place| (place.seat, in_batch!(self, place, |batch, lane| batch.footing(lane), &)))
    }

    /// Takes out the contacts that `picked` picks, and passes them to `taken`.
    pub fn extract(&mut self, picked: impl Fn(&Seat) -> bool, mut taken: impl FnMut(&Seat, &Footing)) {
        for place in self.places.extract_if(.., |place| picked(&place.seat)) {
            in_batch!(self, place, |batch, lane| {
                taken(&place.seat, &batch.footing(lane));
                batch.fill(lane, [self.spare; 2], &Footing::default());
            }, &mut);
        }
    }
}
