//! How many substeps the soft solver takes. A contact's frequency ω is about one over the substep, so twice
//! the substeps make it four times as stiff.

use crate::physics::engine::bodies::{Bodies, Regime, SolverBody};
use crate::physics::engine::collision::RestingContact;
use crate::physics::engine::parallel;
use crate::physics::tolerances::{MOST_SUBSTEPS, SOFT_SINKING, SOFT_SUBSTEPS};

/// Contacts times substeps that cost too little to save: about 0.1 ms.
const NEGLIGIBLE_WORK: usize = 1 << 13;
/// Contacts times substeps beyond which a pile is left softer than it needs to be.
const MOST_WORK: usize = 1 << 16;
/// The substeps of a pile that is beyond that with the usual fewest, if its load is light enough for them.
const LIGHT_SUBSTEPS: u32 = 6;
/// The share of its bodies' size by which a joint of a net may give.
const NET_STRETCH: f64 = 1e-3;
/// The share of its size by which the lightest body may give way to the most energetic one.
const BRAKING_DEPTH: f64 = 0.5;

/// The most substeps that take no more than that `work`, where a sweep costs as much as `cost` contacts.
fn within(work: usize, cost: usize) -> u32 {
    1 << (work / cost.max(1)).clamp(SOFT_SUBSTEPS as usize, MOST_SUBSTEPS as usize).ilog2()
}

/// The most that a growing pile may keep of the substeps that it had. It is a little more than it could ask for.
pub fn affordable(cost: usize) -> u32 {
    within(MOST_WORK + MOST_WORK / 4, cost)
}

/// The substeps for a need of `needed`, where a sweep costs as much as `cost` contacts. A few contacts more
/// do not lower them from what they were `before`, or the pile would breathe.
pub fn wanted(needed: f64, cost: usize, before: u32) -> u32 {
    if cost * SOFT_SUBSTEPS as usize > MOST_WORK && needed <= f64::from(LIGHT_SUBSTEPS) {
        return LIGHT_SUBSTEPS;
    }
    let within = |work: usize| within(work, cost);
    let least = before.clamp(within(NEGLIGIBLE_WORK), within(2 * NEGLIGIBLE_WORK));
    (needed.min(f64::from(MOST_SUBSTEPS)).ceil() as u32)
        .next_power_of_two()
        .clamp(least.min(MOST_SUBSTEPS / 2), within(MOST_WORK))
}

/// The substeps at which a contact would sink by [`SOFT_SINKING`], from what it did at `substeps`.
#[inline]
pub fn needed_for_load(contact: &RestingContact, substeps: u32, bodies: &Bodies<'_>) -> f64 {
    let (cached, substeps) = (&contact.cached, f64::from(substeps));
    let (compression, allowed) = (cached.compression(), SOFT_SINKING * bodies.size(cached.pair));
    if 4.0 * compression < allowed {
        return 0.5 * substeps * (4.0 * compression / allowed).sqrt();
    }
    // Overlap that is only being pushed out is no load. A corner yields up to eight times as much as a centre.
    let inverse_mass = bodies[cached.pair[0]].inverse_mass + bodies[cached.pair[1]].inverse_mass;
    let by_load = 8.0
        * cached.loads[0].normal.max(cached.loads[1].normal)
        * inverse_mass
        * (bodies.duration / substeps).powi(2);
    substeps * (compression.min(by_load) / allowed).sqrt()
}

/// The substeps at which any contact could stop any soft body within [`BRAKING_DEPTH`]: a spring of
/// stiffness m·ω² takes up an energy E in √(2E/m) / ω.
pub fn needed_for_braking(bodies: &Bodies<'_>) -> f64 {
    let of_body = |body: &SolverBody| {
        if body.regime() == Regime::Soft && body.inverse_mass > 0.0 {
            (
                body.path.velocity.length_squared() / body.inverse_mass,
                body.inverse_mass / f64::from(body.size * body.size),
            )
        } else {
            (0.0, 0.0)
        }
    };
    let greater = |a: (f64, f64), b: (f64, f64)| (a.0.max(b.0), a.1.max(b.1));
    let (energy, yielding) = parallel::survey(&bodies.buffers.all, |_, body| of_body(body), greater);
    bodies.duration * (energy * yielding).sqrt() / BRAKING_DEPTH
}

/// The substeps at which a joint would give by [`NET_STRETCH`], if it gave by `stretch` of its size at `substeps`.
pub fn needed_for_stretch(stretch: f64, substeps: u32) -> f64 {
    f64::from(substeps) * (stretch / NET_STRETCH).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_pile_is_stiff_without_need_and_a_huge_one_is_never_slow() {
        assert_eq!(wanted(0.0, 50, 1), 64);
        assert_eq!([1.0, 1e9].map(|needed| wanted(needed, 100_000, 1)), [LIGHT_SUBSTEPS, SOFT_SUBSTEPS]);
    }

    #[test]
    fn between_the_two_a_pile_gets_what_it_needs() {
        assert_eq!([3.0, 9.0, 30.0].map(|needed| wanted(needed, 2000, 1)), [8, 16, 32]);
    }
}
