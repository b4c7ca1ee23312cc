//! Takes the session's steps: at once, or on another thread if they are long, so that the window answers.

use std::time::Duration;

use crate::lab::Session;
use crate::lab::running::long_step::{StepOrigin, TakenStep};
use crate::physics::Grab;
use crate::system::{Instant, Stopped, Task};

#[derive(Debug, Default)]
pub struct Stepper {
    /// A step cannot be stopped. So one that an edit has made useless is waited out, and they never pile up.
    underway: Option<Underway>,
}

#[derive(Debug)]
struct Underway {
    task: Task<TakenStep>,
    from: StepOrigin,
    began: Instant,
}

impl Stepper {
    /// Returns whether the session has taken its next step. If not, ask again in the next frame.
    pub fn step(&mut self, session: &mut Session, mut grabs: impl FnMut() -> Vec<Grab>) -> bool {
        let patience = session.patience_for_step();
        // The wait for a new step is its only one.
        let mut wait = Duration::ZERO;
        if self.underway.is_none() {
            let Some(patience) = patience else {
                session.step(&grabs());
                return true;
            };
            let (from, step) = (session.step_origin(), session.detach_step(grabs()));
            self.underway = Some(Underway { task: Task::spawn(|| step.take()), from, began: Instant::now() });
            wait = patience;
        }
        let Some(result) = self.underway.as_ref().and_then(|underway| underway.task.wait(wait)) else {
            return false;
        };
        self.underway = None;
        match result {
            Ok(step) => session.adopt_step(step),
            Err(Stopped) => {
                session.step(&grabs());
                true
            }
        }
    }

    /// For how long a step has been under way on another thread.
    pub fn waited(&self) -> Option<Duration> {
        self.underway.as_ref().map(|underway| underway.began.elapsed())
    }

    /// Lets go of a step that is done and useless, which holds a whole world.
    pub fn tidy(&mut self, session: &Session) {
        self.underway
            .take_if(|it| it.from != session.step_origin() && it.task.wait(Duration::ZERO).is_some());
    }
}

#[cfg(test)]
impl Stepper {
    /// Sets the next step under way, to end only when the function that is returned is called.
    pub fn hold_back(&mut self, session: &mut Session, grabs: Vec<Grab>) -> impl FnOnce() + use<> {
        session.take_steps_for_long();
        let (from, step) = (session.step_origin(), session.detach_step(grabs));
        let (open, gate) = std::sync::mpsc::channel();
        let task = Task::spawn(move || gate.recv().map(|()| step.take()).expect("the test lets it go"));
        self.underway = Some(Underway { task, from, began: Instant::now() });
        move || open.send(()).unwrap()
    }
}
