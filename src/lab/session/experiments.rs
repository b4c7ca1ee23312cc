//! Sliders, the strobe, and the measures of this run.

use glam::DVec2;

use super::Session;
use crate::lab::experiments::measurement::Measurement;
use crate::lab::instruments::paths;
use crate::lab::instruments::probe::Books;
use crate::lab::instruments::strobe::{self, Exposure, Image, Strobe};
use crate::limits::ValueError;
use crate::physics::World;
use crate::scene::naming::{Assignment, Target, Who};
use crate::scene::view::Overlay;

impl Session {
    /// What Restart goes back to.
    pub(crate) fn start(&self) -> &World {
        &self.start
    }

    /// What a slider shows. For a position or a velocity, that is the start's.
    pub(crate) fn setting(&self, target: Target) -> Option<f64> {
        target.get(&self.start)
    }

    /// What a slider does, within a gesture. A position or a velocity is an initial value, so setting one
    /// restarts the run. All else acts at once.
    pub(crate) fn set_target(&mut self, target: Target, value: f64) -> Result<(), ValueError> {
        let assignment = target.assignment(&self.start, value)?;
        if matches!(assignment, Assignment::Body(_, field) if field.is_motion()) && self.has_run() {
            self.restart();
        }
        let mut lost_heading = None;
        if let (Who::Body(id), "speed") = (target.who, target.field().as_str())
            && let Ok(heading) = Target::of(target.who, "heading", &self.world)
        {
            if self.world.body(id).is_some_and(|body| body.velocity() == DVec2::ZERO) {
                lost_heading = self.headings.get(&id).map(|&angle| (heading, angle));
            } else {
                self.headings.extend(heading.get(&self.world).map(|angle| (id, angle)));
            }
        }
        for (target, value) in [(target, value)].into_iter().chain(lost_heading) {
            self.apply_in_gesture(target.assignment(self.world(), value)?.into())?;
        }
        Ok(())
    }

    pub(super) fn tune_strobe(&mut self) {
        let view = self.view();
        let wanted = view.overlays.contains(&Overlay::Strobe).then(|| {
            let mut bodies = paths::subjects(&self.world, &self.selection);
            bodies.truncate(strobe::MOST_BODIES);
            let interval = view.strobe_interval.at(self.world.settings().time_scale());
            Exposure { interval, bodies, frame: view.frame.clone() }
        });
        if wanted.as_ref() != self.instruments.strobe.as_ref().map(|strobe| &strobe.exposure) {
            let from = self.timeline.steps().end().saturating_sub(self.refill_steps());
            self.instruments.strobe = wanted.map(|exposure| {
                let mut strobe = Strobe::new(exposure);
                self.timeline.replay_since(from, |step, world| strobe.observe(step, world));
                strobe
            });
        }
    }

    /// Those up to the present.
    pub(crate) fn strobe_images(&self) -> impl Iterator<Item = &Image> {
        self.instruments.strobe.iter().flat_map(Strobe::images).take_while(|image| image.step <= self.step)
    }

    /// A measure that is chosen late, or whose run took another course, is taken anew from the timeline,
    /// unless that would hold up the window.
    pub(super) fn tune_measurements(&mut self) {
        let (experiment, prediction) = (&self.view().experiment, self.view().prediction.as_ref());
        let predicted = prediction.and_then(|prediction| prediction.measure.get());
        let wanted: [(Vec<_>, _); 2] = [
            (experiment.gauges().cloned().collect(), experiment.stop),
            (predicted.into_iter().cloned().collect(), prediction.map(|it| it.stop).unwrap_or_default()),
        ];
        let (first, last) = self.timeline.steps().into_inner();
        let (can_replay, baseline) = (first == 0 && last <= self.refill_steps(), self.instruments.baseline);
        for (measurement, (gauges, stop)) in self.instruments.measurements.iter_mut().zip(wanted) {
            if !measurement.is_of(&gauges, stop) {
                *measurement = Measurement::new(gauges, stop);
            }
            if measurement.is_blank() && can_replay {
                let mut earlier = Books::default();
                self.timeline.replay_since(0, |step, world| {
                    measurement.observe(
                        step,
                        world,
                        std::mem::replace(&mut earlier, Books::of(world)),
                        baseline,
                    );
                });
            }
        }
    }

    /// Of the number that the lesson asks for.
    pub(crate) fn predicted(&self) -> &Measurement {
        &self.instruments.measurements[1]
    }
}
