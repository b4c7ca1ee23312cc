//! Whether and how fast the clock runs, and what its next step is taken with.

use std::ops::RangeInclusive;

use super::driving::Controls;
use super::long_step::StepCost;

/// A factor on the time scale.
const SPEEDS: RangeInclusive<f64> = 1.0 / 16.0..=4.0;

#[derive(Debug)]
pub struct Playback {
    pub paused: bool,
    /// As the scene was opened.
    pub opens_paused: bool,
    /// A factor on the time scale.
    speed: f64,
    /// The step that a paused world is on its way to, where it cannot get there at once.
    pub destination: Option<u64>,
    pub cost: StepCost,
    pub controls: Controls,
}

impl Playback {
    pub fn new(paused: bool) -> Self {
        let (cost, controls) = Default::default();
        Self { paused, opens_paused: paused, speed: 1.0, destination: None, cost, controls }
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            self.controls = Controls::default();
        } else {
            self.destination = None;
        }
    }

    /// A factor on the time scale.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// It is held between 1/16 and 4.
    pub fn set_speed(&mut self, speed: f64) {
        if !speed.is_nan() {
            self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
        }
    }
}
