//! Bounce or rest: what becomes of a pair that hits.

use rustc_hash::FxHashMap;

use crate::physics::engine::collision::rest_speed;
use crate::physics::engine::slots::Pair;
use crate::physics::tolerances::{
    FLOWING_SLOP, REFLECTIONS, REST_ARRIVAL_STEPS, SAME_INSTANT, SINK_PER_STEP, SLOP,
};

/// Impacts of one pair in one slice, with no more than the slop between them, that show an inelastic
/// collapse or elastic chatter.
const COLLAPSE_IMPACTS: u32 = 24;
/// As many against a moving kinematic body show that it is crushing the other.
const CRUSH_IMPACTS: u32 = 64;
/// Elastic bodies in flight that only their own spin presses together bounce up to this often in a
/// slice, since holding them would be less exact.
const SPINNING_IMPACTS: u32 = 2000;
/// Impacts of one pair at one instant that show it to be wedged with no room at all.
const WEDGED_IMPACTS: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Response {
    #[default]
    Bounce,
    /// A bounce too slight to list.
    Tremble,
    /// An impact that welds the two.
    Stick,
    /// No rebound, and resting contact from now on.
    Rest,
    /// A full rebound, and from now on resting contact that is reflected.
    Reflect,
    /// No room to move at this speed: both wait for the next slice.
    Stop,
}

impl Response {
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Bounce | Self::Stick)
    }
}

/// How a pair closes, at its fastest point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Approach {
    /// In m/s.
    pub speed: f64,
    /// How fast that speed grows, in m/s².
    pub acceleration: f64,
    /// The part of gravity along the normal, in m/s².
    pub gravity: f64,
}

/// How often one pair has hit in this slice with little room between.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chatter {
    /// The time of its last impact, in s.
    last: f64,
    /// Those with no more than the slop since the last.
    cramped: u32,
    /// Those in a row at one instant.
    wedged: u32,
    /// The substep of its pile in which it last hit.
    substep: Option<u32>,
    /// The pile's solver has turned one of its rebounds round before that cleared the overlap which the pile may have.
    is_pressed_back: bool,
}

impl Chatter {
    /// Counts an impact at `time` s and `speed` m/s, between bodies of `size` m, in that `substep` of a pile.
    pub fn count(&mut self, time: f64, substep: Option<u32>, speed: f64, size: f64) -> Self {
        let room = speed * (time - std::mem::replace(&mut self.last, time)) / size;
        self.cramped += u32::from(room <= SLOP);
        self.wedged = if room <= 10.0 * SAME_INSTANT { self.wedged + 1 } else { 0 };
        let before = std::mem::replace(&mut self.substep, substep);
        self.is_pressed_back |= before.is_some() && before != substep && room <= 2.0 * FLOWING_SLOP;
        *self
    }
}

/// Only ever looked up, so its order does not matter.
pub type ChatterByPair = FxHashMap<Pair, Chatter>;

/// All that the response depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Encounter {
    pub approach: Approach,
    pub chatter: Chatter,
    pub restitution: f64,
    /// Of the thinner body, in m.
    pub size: f64,
    /// The step that a rebound has to outlast, in s.
    pub duration: f64,
    /// Up to this speed, in m/s, it is a knock on a body that is hemmed in.
    pub knock_speed: f64,
    /// Its contact may be reflected: it is lossless, and no rope.
    pub can_reflect: bool,
    pub is_sticky: bool,
    /// One of the two is a kinematic body that moves.
    pub is_driven: bool,
    pub are_both_free: bool,
    pub is_in_rigid_island: bool,
}

/// The response, and whether it is the way out of a jam.
pub fn classify(encounter: &Encounter) -> (Response, bool) {
    let Encounter { approach, chatter, restitution, size, duration, .. } = *encounter;
    let is_slow = approach.speed < rest_speed(restitution, approach.acceleration, duration);
    let is_collapsing = chatter.cramped > COLLAPSE_IMPACTS;
    let lasting = if encounter.can_reflect { Response::Reflect } else { Response::Rest };
    if restitution < 1.0
        && (is_slow || is_collapsing || chatter.is_pressed_back || approach.speed < encounter.knock_speed)
    {
        (Response::Rest, false)
    } else if is_slow {
        let is_spinning = approach.acceleration > 2.0 * approach.gravity && encounter.are_both_free;
        let most = if is_spinning { SPINNING_IMPACTS } else { 0 };
        (if chatter.cramped > most { Response::Rest } else { Response::Tremble }, false)
    } else if encounter.is_driven && chatter.cramped > CRUSH_IMPACTS {
        (Response::Rest, true)
    } else if is_collapsing && approach.speed < REST_ARRIVAL_STEPS * approach.gravity * duration {
        (lasting, false)
    } else if chatter.wedged > WEDGED_IMPACTS {
        let is_too_fast = approach.speed * duration > f64::from(REFLECTIONS) * SINK_PER_STEP * size;
        // A snug fit is no jam: reflections can follow it, and taut ropes hold it.
        (if is_too_fast && !encounter.is_in_rigid_island { Response::Stop } else { lasting }, is_too_fast)
    } else if encounter.is_sticky {
        (Response::Stick, false)
    } else {
        (Response::Bounce, false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A ball of 0.1 m that lands on Earth, at 100 steps a second.
    fn landing(speed: f64, restitution: f64) -> Encounter {
        let approach = Approach { speed, acceleration: 9.81, gravity: 9.81 };
        Encounter { approach, restitution, size: 0.1, duration: 0.01, ..Encounter::default() }
    }

    #[test]
    fn a_rebound_that_outlasts_a_step_is_a_bounce_and_a_shorter_one_is_rest() {
        // At e = 0.5 the flight after a landing at u lasts u/g.
        assert_eq!(classify(&landing(0.099, 0.5)), (Response::Bounce, false));
        assert_eq!(classify(&landing(0.097, 0.5)), (Response::Rest, false));
    }

    #[test]
    fn with_nothing_to_bring_it_back_the_slowest_rebound_is_a_bounce() {
        let drifting =
            Encounter { approach: Approach { speed: 1e-9, ..Approach::default() }, ..landing(0.0, 0.5) };
        assert_eq!(classify(&drifting), (Response::Bounce, false));
    }

    #[test]
    fn an_inelastic_collapse_ends_in_rest() {
        let mut collapse = landing(5.0, 0.1);
        (0..=COLLAPSE_IMPACTS).for_each(|_| _ = collapse.chatter.count(0.0, None, 5.0, 0.1));
        assert_eq!(classify(&collapse), (Response::Rest, false));
    }

    #[test]
    fn a_rebound_that_a_piles_solver_turns_round_at_once_ends_in_rest() {
        let second_impact = |delay: f64, substep: u32| {
            let mut again = landing(1.0, 0.6);
            again.chatter.count(0.0, Some(1), 1.0, 0.1);
            again.chatter.count(delay, Some(substep), 1.0, 0.1);
            classify(&again).0
        };
        assert_eq!(second_impact(1e-3, 2), Response::Rest);
        // A blow that comes back through a row, and a rebound that has cleared the contact.
        assert_eq!([second_impact(1e-3, 1), second_impact(8e-3, 2)], [Response::Bounce; 2]);
    }

    #[test]
    fn a_fast_body_with_no_room_is_stopped_and_reported() {
        let mut wedged = landing(100.0, 1.0);
        (0..=WEDGED_IMPACTS).for_each(|_| _ = wedged.chatter.count(0.0, None, 100.0, 0.1));
        assert_eq!(classify(&wedged), (Response::Stop, true));
    }
}
