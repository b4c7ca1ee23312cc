//! The words and the view of an open scene: all of it that no step reads.

use std::cell::OnceCell;

use super::experiments::secrets::Secrets;
use super::history::undo::Annotations;
use crate::physics::World;
use crate::scene::edition::{Edition, Translation};
use crate::scene::view::{Overlay, Panel, Student, View};
use crate::scene::{Lesson, Scene};

#[derive(Debug)]
pub struct Document {
    pub title: String,
    pub description: String,
    pub lesson: Option<Lesson>,
    view: View,
    /// What a student is shown of it, once someone has asked.
    censored: OnceCell<View>,
    /// Set for a shipped scene.
    edition: Option<Edition>,
}

impl Document {
    /// Takes them from a scene.
    pub fn take_from(scene: &mut Scene) -> Self {
        Self {
            title: std::mem::take(&mut scene.title),
            description: std::mem::take(&mut scene.description),
            lesson: scene.lesson.take(),
            view: std::mem::take(&mut scene.view),
            censored: OnceCell::new(),
            edition: scene.edition,
        }
    }

    /// A scene of that world, with these words and the teacher's view.
    pub fn scene_of(&self, world: &World) -> Scene {
        Scene {
            title: self.title.clone(),
            description: self.description.clone(),
            lesson: self.lesson.clone(),
            view: self.view.clone(),
            ..Scene::new(world.clone())
        }
    }

    /// The same for a class: in the student's view. If nobody has set that up, it has the instruments that the
    /// scene uses.
    pub fn hand_out(&self, world: &World) -> Scene {
        let mut scene = self.scene_of(world);
        let view = &mut scene.view;
        // A lesson with an answer comes whole: the hand-out window sets only questions.
        let is_untouched = self.lesson.as_ref().map_or(view.questions.is_empty(), |it| !it.answer.is_empty());
        if is_untouched && view.student == Student::default() {
            view.student.panels.extend(view.panel);
            view.student.panels.extend((!view.plots.is_empty()).then_some(Panel::Plots));
            view.student.panels.extend((!view.experiment.measures.is_empty()).then_some(Panel::Trials));
            view.student.panels.extend((!view.experiment.vary.is_empty()).then_some(Panel::Sweep));
            view.student.panels.extend((!view.data.series.is_empty()).then_some(Panel::Data));
        }
        view.student.active = true;
        scene
    }

    /// With all that a student may not see.
    pub fn whole_view(&self) -> &View {
        &self.view
    }

    /// In the student's view, this is without all that would give a hidden value away.
    pub fn view(&self) -> &View {
        match self.student() {
            Some(_) => self.censored.get_or_init(|| self.secrets().censor(&self.view)),
            None => &self.view,
        }
    }

    /// What the student may see and do, while the window shows the student's view.
    pub fn student(&self) -> Option<&Student> {
        Some(&self.view.student).filter(|student| student.active)
    }

    /// What must not be shown now.
    pub fn secrets(&self) -> Secrets<'_> {
        Secrets(self.student().map_or(&[], |student| &student.hidden))
    }

    /// A change of view is saved with the scene, but is no edit. Plots are.
    pub fn view_mut(&mut self) -> &mut View {
        self.censored.take();
        &mut self.view
    }

    pub fn annotations(&self) -> Annotations {
        Annotations {
            title: self.title.clone(),
            description: self.description.clone(),
            lesson: self.lesson.clone(),
            plots: self.view.plots.clone(),
            sliders: self.view.sliders.clone(),
            labels: self.view.labels.clone(),
            experiment: self.view.experiment.clone(),
            questions: self.view.questions.clone(),
            data: self.view.data.clone(),
            student: self.view.student.clone(),
            backdrop: self.view.backdrop.clone(),
            edition: self.edition,
        }
    }

    /// Returns the old ones.
    pub fn replace_annotations(&mut self, new: Annotations) -> Annotations {
        let old = self.annotations();
        let Annotations {
            title,
            description,
            lesson,
            plots,
            sliders,
            labels,
            experiment,
            questions,
            data,
            student,
            backdrop,
            edition,
        } = new;
        (self.title, self.description, self.lesson, self.edition) = (title, description, lesson, edition);
        let rest = std::mem::take(&mut self.view);
        *self.view_mut() =
            View { plots, sliders, labels, experiment, questions, data, student, backdrop, ..rest };
        old
    }

    /// They would give away a number that is to be predicted.
    pub fn shows_paths_ahead(&self) -> bool {
        self.view().overlays.contains(&Overlay::Paths) && self.view().predictions().next().is_none()
    }

    /// Whether free-body diagrams are drawn on the canvas.
    pub fn shows_free_bodies(&self) -> bool {
        self.view().overlays.contains(&Overlay::FreeBody) || self.view().panel == Some(Panel::FreeBody)
    }

    /// Whether it plots, measures or draws any force.
    pub fn shows_forces(&self) -> bool {
        let view = self.view();
        let plotted = view.plots.iter().flat_map(|plot| plot.y.iter().chain([&plot.x]));
        let gauges = view.experiment.gauges().chain(view.predictions().filter_map(|it| it.measure.get()));
        self.shows_free_bodies()
            || plotted.chain(gauges.map(|gauge| &gauge.probe)).any(|probe| probe.quantity.is_force())
    }

    /// Rewords the texts that are still as they were shipped, and returns how, if the window's language has changed.
    pub fn follow_language(&mut self) -> Option<Translation> {
        let translation = self.edition.as_mut()?.follow_language()?;
        let lesson = self.lesson.iter_mut().flat_map(|lesson| [&mut lesson.question, &mut lesson.answer]);
        lesson.chain([&mut self.title, &mut self.description]).for_each(|text| translation.reword(text));
        translation.reword_view(self.view_mut());
        Some(translation)
    }
}
