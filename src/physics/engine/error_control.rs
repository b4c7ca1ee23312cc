//! Error control: how finely a step is cut.
//!
//! Each law and link names the frequency ω of the motion that it causes, and nothing is integrated through more
//! than a phase η = ω·h at once. The methods are of second order, so the error is about η²/20 for each radian.
//! Laws that act from outside cut the step into slices. Links, contacts and close pairs cut the slice into substeps,
//! for their own island alone. All is decided from the state, so the bits repeat.

use crate::physics::tolerances::{FLOWING_SLOP, SLOP};

/// η of a turn: of a link, a contact, or a charge in a magnetic field.
pub const TURN: f64 = 0.02;
/// η of a swing or a decay: springs, water, periodic forces, drag and damping.
pub const SWING: f64 = 0.05;
/// η of a pair that attracts or repels. A long ellipse holds only a small difference of its two energies.
pub const ORBIT: f64 = 0.005;
/// η that keeps Velocity Verlet stable, with a factor of two to spare.
pub const STABLE: f64 = 1.0;

/// The budget: the cuts of one step or slice, times the bodies and links that they take along.
const BUDGET: usize = 1 << 17;
/// Whatever the budget says, this many cuts are allowed,
pub const LEAST_CUTS: u32 = 128;
/// and no more than this.
pub const MOST_CUTS: u32 = 4096;

/// The cuts, a power of two, that the budget allows for that many bodies and links.
pub fn most_cuts(items: usize) -> u32 {
    ((BUDGET / items.clamp(1, BUDGET).next_power_of_two()) as u32).clamp(LEAST_CUTS, MOST_CUTS)
}

/// η among `peers` bodies that act on each other alike. Their single paths are chaotic, and their errors average out.
pub fn among(peers: usize, phase: f64) -> f64 {
    phase * (peers as f64).sqrt()
}

/// The cuts that some motion needs in each second.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Pace(f64);

impl Pace {
    /// For a `frequency` in rad/s.
    pub fn of(frequency: f64, phase: f64) -> Self {
        Self((frequency / phase).max(0.0))
    }

    /// The same, and less if the `acceleration` in m/s² moves a body of that `reach` in m by less than the slop.
    pub fn if_it_shows(frequency: f64, phase: f64, acceleration: f64, reach: f64) -> Self {
        Self::of(frequency.min((acceleration / (SLOP * reach)).sqrt()), phase)
    }

    /// So that a pile's bodies fall through no more than the slop in one cut, within reason. `falling` is their
    /// gravity over their size, in 1/s², and `duration` the uncut time in s.
    pub fn of_pile(falling: f64, duration: f64) -> Self {
        Self((falling / (2.0 * FLOWING_SLOP)).sqrt().min(8.0 / duration))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// In s.
    pub fn longest(self) -> f64 {
        1.0 / self.0
    }

    /// The equal parts of `duration` s that are short enough.
    pub fn cuts(self, duration: f64) -> u32 {
        ((duration * self.0 - SLOP).ceil() as u32).max(1)
    }

    /// As far as the `most` cuts of `duration` s allow, of which some have been `taken`, and whether that falls far
    /// short. Until they are used up, a brief burst may be far finer than the rest.
    pub fn within_budget(self, duration: f64, most: u32, taken: u32) -> (Self, bool) {
        let finest = f64::from(most) * f64::from(if taken < most { most } else { 1 }) / duration;
        (Self(self.0.min(finest)), self.0 > 2.0 * finest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pace_takes_more_than_twice_the_budget() {
        let (mut left, mut taken, mut is_short) = (1.0, 0, false);
        while left > 0.0 {
            let pace;
            (pace, is_short) = Pace::of(f64::INFINITY, SWING).within_budget(1.0, LEAST_CUTS, taken);
            (left, taken) = (left - left / f64::from(pace.cuts(left)), taken + 1);
        }
        assert!(is_short && taken <= 2 * LEAST_CUTS, "{taken}");
    }
}
