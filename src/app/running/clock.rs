//! Turns real time into fixed steps.
//!
//! The world runs up to one step ahead of the picture, which shows a moment within that step. Steps
//! that do not fit into a frame are never made up for: the clock slows instead.

use std::collections::BTreeSet;
use std::time::Duration;

use super::stepper::Stepper;
use crate::lab::Session;
use crate::physics::Grab;
use crate::system::Instant;

/// Stepping may take as long as the rest of a frame did, within these bounds.
const BUDGET: [Duration; 2] = [Duration::from_millis(13), Duration::from_millis(50)];
/// A longer frame was a hiccup, and the world does not race to make up for it.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// While the user is busy, a step that overran the budget is followed by this many times as long a break.
const GIVE_WAY: u32 = 2;
/// The time over which the pace is measured.
const PACE_WINDOW: Duration = Duration::from_secs(1);
/// A pace below this share of the chosen speed is worth saying.
const SLOW: f64 = 0.9;
/// A step that has been under way for so long is worth saying.
const LONG_WAIT: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub struct Clock {
    pub stepper: Stepper,
    /// How far through the last step the picture is, from 0 to 1.
    fraction: f64,
    last_stepping: Duration,
    /// What is left of the break after a long step.
    giving_way: Duration,
    measuring: Pace,
    slowed_to: Option<f64>,
    notices: BTreeSet<&'static str>,
    /// The last formula that had no value in a step.
    pub undefined_formula: Option<String>,
}

#[derive(Debug, Default)]
struct Pace {
    real: Duration,
    /// In seconds of the window.
    simulated: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            stepper: Stepper::default(),
            fraction: 1.0,
            last_stepping: Duration::ZERO,
            giving_way: Duration::ZERO,
            measuring: Pace::default(),
            slowed_to: None,
            notices: BTreeSet::new(),
            undefined_formula: None,
        }
    }
}

impl Clock {
    /// How far through the last step the picture is, from 0 to 1.
    pub fn fraction(&self, session: &Session) -> f64 {
        if session.is_paused() { 1.0 } else { self.fraction }
    }

    /// The time that the picture shows, in s.
    pub fn time(&self, session: &Session) -> f64 {
        session.world().time() - (1.0 - self.fraction(session)) / session.world().settings().step_frequency()
    }

    /// What the steps since the last call had to give up, each said once.
    pub fn take_notices(&mut self) -> impl Iterator<Item = &'static str> + use<> {
        std::mem::take(&mut self.notices).into_iter()
    }

    /// The speed that the machine reaches, if it cannot keep up with the chosen one.
    pub fn slowed_to(&self) -> Option<f64> {
        self.slowed_to
    }

    /// Whether the user waits for steps, and has no pace to tell them so.
    pub fn keeps_waiting(&self, session: &Session) -> bool {
        let is_first = self.slowed_to.is_none() && self.stepper.waited().is_some_and(|time| time > LONG_WAIT);
        if session.is_paused() { session.is_on_its_way() } else { is_first }
    }

    /// Takes the steps that `elapsed` calls for. `grabs` is told how many are still to come.
    pub fn advance(
        &mut self,
        session: &mut Session,
        elapsed: Duration,
        user_is_busy: bool,
        grabs: impl FnMut(f64) -> Vec<Grab>,
    ) {
        if session.is_paused() {
            // A step that is under way is kept for when the run goes on.
            *self = Self { stepper: std::mem::take(&mut self.stepper), ..Self::default() };
            self.stepper.tidy(session);
            let began = Instant::now();
            while session.is_on_its_way()
                && began.elapsed() < BUDGET[1]
                && self.stepper.step(session, Vec::new)
            {}
            return;
        }
        let between_steps = elapsed.saturating_sub(std::mem::take(&mut self.last_stepping));
        self.giving_way = self.giving_way.saturating_sub(between_steps);
        let (rate, before) = (session.world().settings().rate(), self.fraction);
        let mut steps = 0.0;
        if self.giving_way.is_zero() || !user_is_busy {
            self.fraction += elapsed.min(LONGEST_FRAME).as_secs_f64() * session.speed() * rate;
            steps = self.take_steps(session, between_steps.clamp(BUDGET[0], BUDGET[1]), grabs);
        }
        self.measure(elapsed, (steps + self.fraction - before) / rate, session.speed());
    }

    /// Returns how many steps there were.
    fn take_steps(
        &mut self,
        session: &mut Session,
        budget: Duration,
        mut grabs: impl FnMut(f64) -> Vec<Grab>,
    ) -> f64 {
        let (began, mut steps) = (Instant::now(), 0.0);
        while self.fraction > 1.0 && !session.is_paused() && self.last_stepping < budget {
            if !self.stepper.step(session, || grabs((self.fraction - 1.0).ceil())) {
                break;
            }
            self.fraction -= 1.0;
            self.notices.extend(session.world().notices().messages());
            if let Some(formula) = session.world().undefined_formula() {
                self.undefined_formula = Some(formula.to_owned());
            }
            steps += 1.0;
            self.last_stepping = began.elapsed();
        }
        self.fraction = self.fraction.min(1.0);
        if steps == 1.0 && self.last_stepping > 2 * BUDGET[1] {
            self.giving_way = GIVE_WAY * self.last_stepping;
        }
        steps
    }

    fn measure(&mut self, real: Duration, simulated: f64, speed: f64) {
        self.measuring.real += real;
        self.measuring.simulated += simulated / speed;
        // A long step counts once it has ended.
        if self.measuring.real >= PACE_WINDOW && self.measuring.simulated > 0.0 {
            let Pace { real, simulated } = std::mem::take(&mut self.measuring);
            let share = simulated / real.as_secs_f64();
            self.slowed_to = (share < SLOW).then_some(share * speed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Scene;

    /// The time that the picture shows after `frames` frames of `milliseconds` each.
    fn run(session: &mut Session, clock: &mut Clock, frames: u32, milliseconds: u64) -> f64 {
        (0..frames)
            .for_each(|_| clock.advance(session, Duration::from_millis(milliseconds), false, |_| Vec::new()));
        clock.time(session)
    }

    #[test]
    fn the_picture_keeps_real_time_between_steps() {
        let (mut session, mut clock) = (Session::new(Scene::default()), Clock::default());
        session.set_speed(0.25);
        assert!((run(&mut session, &mut clock, 150, 7) - 0.25 * 1.05).abs() < 1e-9);
        assert_eq!(clock.slowed_to(), None);
    }

    #[test]
    fn frames_that_take_too_long_slow_the_clock_and_it_says_so() {
        let (mut session, mut clock) = (Session::new(Scene::default()), Clock::default());
        session.set_speed(1.0 / 16.0);
        run(&mut session, &mut clock, 1, 1000);
        assert!(clock.slowed_to().is_some_and(|pace| pace <= 0.25 / 16.0 + 1e-9));
    }
}
