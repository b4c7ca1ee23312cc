//! Times the stages of a step on request. This is the engine's only clock, and no result depends on it.

use crate::physics::reports::types::StageTime;
use crate::system::Instant;

#[derive(Debug, Default)]
pub struct Stopwatch {
    /// When the present stage began; `None` while it is off.
    began: Option<Instant>,
    times: Vec<StageTime>,
}

impl Stopwatch {
    pub fn restart(&mut self, is_on: bool) {
        self.times.clear();
        self.began = is_on.then(Instant::now);
    }

    /// Adds the time since the last lap to the stage of that name.
    pub fn lap(&mut self, name: &'static str) {
        let Some(began) = &mut self.began else { return };
        let now = Instant::now();
        let time = now - std::mem::replace(began, now);
        match self.times.iter_mut().find(|stage| stage.name == name) {
            Some(stage) => stage.time += time,
            None => self.times.push(StageTime { name, time }),
        }
    }

    pub fn times(&self) -> &[StageTime] {
        &self.times
    }
}
