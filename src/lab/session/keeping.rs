//! All that is the user's as one value, for a file, a recovery copy, a link or a page.

use super::Session;
use crate::physics::World;
use crate::scene::view::{Panel, Student};
use crate::scene::{Scene, WhenFreed};

impl Session {
    /// The start, this moment, the view and the results: [`Self::new`] puts it all back. It opens paused if
    /// the clock is stopped now.
    pub(crate) fn snapshot(&self) -> Scene {
        Scene {
            start: self.has_run().then(|| self.start.clone()),
            results: self.notebook.results(self.present_trial()),
            ..self.scene_of(&self.world, self.paused)
        }
    }

    /// What a class is given: the start in the student's view, with none of the results. If nobody has set
    /// that view up, it has the instruments that the scene uses.
    pub(crate) fn hand_out(&self) -> Scene {
        let paused = if self.has_run() { self.opens_paused } else { self.paused };
        let mut scene = self.scene_of(&self.start, paused || self.view.prediction.is_some());
        let view = &mut scene.view;
        // A lesson with an answer comes whole: the hand-out window sets only a question and a prediction.
        let is_untouched = self.lesson.as_ref().map_or(view.prediction.is_none(), |it| !it.answer.is_empty());
        if is_untouched && view.student == Student::default() {
            view.student.panels.extend(view.panel);
            view.student.panels.extend((!view.plots.is_empty()).then_some(Panel::Plots));
            view.student.panels.extend((!view.experiment.measures.is_empty()).then_some(Panel::Trials));
            view.student.panels.extend((!view.experiment.vary.is_empty()).then_some(Panel::Sweep));
        }
        view.student.active = true;
        scene
    }

    fn scene_of(&self, world: &World, paused: bool) -> Scene {
        Scene {
            title: self.title.clone(),
            description: self.description.clone(),
            paused,
            lesson: self.lesson.clone(),
            view: self.view.clone(),
            when_freed: WhenFreed::clone(&self.when_freed),
            ..Scene::new(world.clone())
        }
    }
}
