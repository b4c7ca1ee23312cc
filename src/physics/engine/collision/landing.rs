//! Landings: impacts on a pile whose rebound would not outlast a slice.
//!
//! Taken as an impact of two bodies, a landing would set off dozens more inside the pile, only to end at rest.
//! So its instant is found as any other's, but its impulse is left to the pile's solver, as a speculative contact.

use glam::DVec2;

use super::contact_set::RestingContact;
use super::resting::rest_speed;
use crate::geometry::{ImpactSearch, Manifold, Path, Precision};
use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::slots::{Pair, Pieces};
use crate::physics::tolerances::MOST_SLACK;

/// A body that moves by more than this many sizes in a slice is too fast for a speculative contact.
pub const LONGEST_LANDING: f64 = 64.0;

#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub pair: Pair,
    pub pieces: Pieces,
    /// Both start at the instant of the landing, at which the manifold is taken too.
    pub paths: [Path; 2],
    pub manifold: Manifold,
    /// In m/s.
    pub closing_speed: f64,
}

fn bears(body: &SolverBody) -> bool {
    body.is(Flags::STACKED) && body.regime() != Regime::Asleep
}

/// Whether one of the pair is in a pile, and the other in flight and free to join it.
#[inline]
pub fn may_land(pair: Pair, bodies: &Bodies<'_>) -> bool {
    let flies = |slot| {
        let body = &bodies[slot];
        body.regime() == Regime::Free && body.inverse_mass > 0.0 && !body.is(Flags::SUPPORTED | Flags::LINKED)
    };
    let [a, b] = pair;
    ((bears(&bodies[a]) && flies(b)) || (bears(&bodies[b]) && flies(a)))
        && !bodies.is_sticky(pair)
        && !bodies.is_lossless(pair)
}

impl Landing {
    /// That of two pieces which are `separation` m apart, if they have one in this slice.
    pub fn find(pair: Pair, pieces: Pieces, separation: f64, bodies: &Bodies<'_>) -> Option<Self> {
        let (duration, size) = (bodies.duration, bodies.size(pair));
        let fall = bodies.gravity_of(pair).length() * duration;
        let top_speed = bodies.relative_speed(pair) + fall;
        if separation > top_speed * duration || top_speed * duration > LONGEST_LANDING * size {
            return None;
        }
        // The pile bears its members.
        let starts = pair.map(|slot| match &bodies[slot] {
            body if bears(body) => Path { acceleration: DVec2::ZERO, ..body.path },
            body => body.path,
        });
        let (precision, most_slack) = (bodies.precision(pair), MOST_SLACK * size);
        let search = ImpactSearch {
            from: 0.0,
            until: duration,
            precision: Precision {
                rounding: precision.rounding.max(most_slack),
                range: precision.seam + most_slack,
                ..precision
            },
            least_speed: bodies.least_speed(pair),
            top_speed,
            slack: most_slack,
            most_slack,
        };
        let turns = [0, 1].map(|side| bodies.turn(pair[side], &starts[side]));
        let found = search.convexes(bodies.convexes(pair, pieces), starts.each_ref(), turns, &mut 0)?;
        let paths = starts.map(|path| path.at(found.time));
        let manifold = bodies.manifold(pair, pieces, paths.each_ref());
        let is_dull = bodies.restitution(pair) * found.closing_speed
            <= 0.5 * duration * bodies.gravity_of(pair).dot(manifold.normal).abs();
        (is_dull && !manifold.points().is_empty()).then_some(Self {
            pair,
            pieces,
            paths,
            manifold,
            closing_speed: found.closing_speed,
        })
    }

    /// The contact that the solver is to hold from the start of the slice, open by what will close until the landing.
    pub fn contact(&self, bodies: &Bodies<'_>) -> RestingContact {
        let time = self.paths[0].start;
        let [a, b] = self.paths.map(|path| path.at(0.5 * time));
        let manifold = self.manifold.widened(|point| time * self.manifold.closing_speed(point, &a, &b));
        let cached = CachedContact { pair: self.pair, pieces: self.pieces, ..CachedContact::default() };
        let slowest =
            rest_speed(bodies.restitution(self.pair), bodies.gravity_of(self.pair).length(), bodies.duration);
        let mut contact = RestingContact::new(cached, manifold, [true, manifold.points().len() > 1], slowest);
        contact.measured_at = time;
        contact.dull_up_to(f64::INFINITY)
    }
}
