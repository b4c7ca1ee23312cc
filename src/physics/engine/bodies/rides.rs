//! Which stretch each body rides of a track that crosses itself.

use super::set::Bodies;
use crate::geometry::Track;
use crate::physics::engine::cache::Ride;
use crate::physics::engine::slots::{Pair, Slot, pair_of, slot_of};

/// A body rides an edge while its centre is within this many of its reaches. So it may hop, or ride on wheels.
const RIDING: f64 = 2.0;

impl Bodies<'_> {
    /// Brings `rides` up to the start of the slice.
    pub fn follow_rides(&mut self, rides: &mut Vec<Ride>) {
        self.buffers.rides.clear();
        for slot in self.loads.crossing_tracks().iter().map(|&place| slot_of(place)) {
            let Some(track) = self.body(slot).and_then(|body| body.shape().as_track()) else { continue };
            for rider in self.body_slots() {
                let pair = pair_of(slot, rider);
                let edge = self.ridden_edge(track, [slot, rider], find(rides, pair));
                self.buffers.rides.extend(edge.map(|edge| Ride { pair, edge: edge as u16 }));
            }
        }
        self.buffers.rides.sort_unstable_by_key(|ride| ride.pair);
        rides.clone_from(&self.buffers.rides);
    }

    /// The edge that the pair's other body rode at the start of the slice.
    pub(super) fn ride_of(&self, pair: Pair) -> Option<usize> {
        find(&self.buffers.rides, pair)
    }

    fn ridden_edge(&self, track: &Track, [slot, rider]: [Slot; 2], before: Option<usize>) -> Option<usize> {
        let (own, body) = (&self[slot], &self[rider]);
        if body.inverse_mass == 0.0
            || body.path.position.distance(own.path.position) > own.reach + RIDING * body.reach
        {
            return None;
        }
        let point = own.path.pose().to_local(body.path.position);
        let height = |edge: usize| track.edges[edge].distance_to(point).0 - track.radius;
        let is_passing = |ridden: usize| {
            track.edges_near(point, body.reach).any(|edge| track.passes(ridden, edge, point, body.reach))
        };
        let followed = before.filter(|&edge| edge < track.edges.len()).map(|edge| track.ride(edge, point));
        // Of two edges that it overlaps, it rides the one that it would lie on.
        let misfit = |edge: &usize| (height(*edge) - f64::from(body.size)).abs();
        followed.filter(|&edge| height(edge) <= RIDING * body.reach || is_passing(edge)).or_else(|| {
            track.edges_near(point, RIDING * body.reach).min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
        })
    }
}

fn find(rides: &[Ride], pair: Pair) -> Option<usize> {
    rides.binary_search_by_key(&pair, |ride| ride.pair).ok().map(|index| rides[index].edge.into())
}
