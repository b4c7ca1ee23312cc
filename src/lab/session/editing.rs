//! Edits.

use crate::lab::editing::scripting::ScriptEdit;
use crate::physics::script::Who;
use std::sync::Arc;

use glam::DVec2;

use super::Session;
use crate::geometry::BoundingBox;
use crate::lab::editing::change::Change;
use crate::lab::editing::orbit::is_pinned;
use crate::lab::editing::recast::Recast;
use crate::lab::editing::start;
use crate::lab::history::run::Run;
use crate::lab::history::undo::{Action, Annotations, Twin};
use crate::lab::{Added, BodyField, Edit};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId, End, Link, World};
use crate::picture::Backdrop;
use crate::scene::WhenFreed;

impl Session {
    /// Makes an edit that is one step of Undo by itself.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<Added, ValueError> {
        self.end_gesture();
        let added = self.apply_in_gesture(edit);
        self.end_gesture();
        added
    }

    /// Makes an edit that is undone together with the others since [`Self::end_gesture`].
    pub(crate) fn apply_in_gesture(&mut self, edit: Edit) -> Result<Added, ValueError> {
        let change = match edit {
            Edit::Title(title) => self.annotate(Annotations { title, ..self.document.annotations() }),
            Edit::Description(description) => {
                self.annotate(Annotations { description, ..self.document.annotations() })
            }
            Edit::Lesson(lesson) => self.annotate(Annotations { lesson, ..self.document.annotations() }),
            Edit::Plots(plots) => self.annotate(Annotations { plots, ..self.document.annotations() }),
            Edit::Sliders(sliders) => self.annotate(Annotations { sliders, ..self.document.annotations() }),
            Edit::Labels(labels) => self.annotate(Annotations { labels, ..self.document.annotations() }),
            Edit::Experiment(mut experiment) => {
                self.secrets().restore(&mut experiment, &self.document.whole_view().experiment);
                self.annotate(Annotations { experiment, ..self.document.annotations() })
            }
            Edit::Questions(questions) => {
                self.annotate(Annotations { questions, ..self.document.annotations() })
            }
            Edit::Data(data) => self.annotate(Annotations { data, ..self.document.annotations() }),
            Edit::Student(student) => self.annotate(Annotations { student, ..self.document.annotations() }),
            Edit::Backdrop(backdrop) => {
                let backdrop = backdrop.map(Backdrop::checked).transpose()?;
                self.annotate(Annotations { backdrop, ..self.document.annotations() })
            }
            edit => self.change_to_world(edit)?,
        };
        Ok(self.apply_change(change, None))
    }

    fn apply_change(&mut self, change: Change, when_freed: Option<Arc<WhenFreed>>) -> Added {
        let added = change.added();
        if !change.is_nothing() {
            // The instant of contact shows the bodies as they arrive, so the edit belongs before the impact.
            if self.instant.is_some() {
                self.step_back();
            }
            self.keep_dragged();
            let present = Arc::new(change);
            let carried = start::carry(&present, &self.run.start, &self.run.world);
            self.has_moved_linked_bodies |= carried.moves_linked_bodies;
            self.commit(Twin { present, start: carried.change, when_freed }, None);
        }
        added
    }

    /// Puts other bodies in the place of some, here and in the start, and returns their ids. It is one step of Undo.
    pub(crate) fn recast(
        &mut self,
        plan: impl Fn(&World) -> Result<Vec<Recast>, ValueError>,
    ) -> Result<Vec<BodyId>, ValueError> {
        self.end_gesture();
        if self.instant.is_some() {
            self.step_back();
        }
        let (recasts, Run { world, start, .. }) = (plan(&self.run.world)?, &self.run);
        let twin = Twin::new(
            Arc::new(Recast::change(&recasts, world, start)?),
            Arc::new(Recast::change(&recasts, start, world)?),
        );
        let pieces = twin.present.added().bodies;
        if !recasts.is_empty() {
            self.commit(twin, None);
            self.end_gesture();
        }
        Ok(pieces)
    }

    /// Whether a new link has changed where its bodies start, since the last call.
    pub(crate) fn take_news_of_start(&mut self) -> bool {
        std::mem::take(&mut self.has_moved_linked_bodies)
    }

    /// The edit, unless it would be refused.
    pub(crate) fn checked(&self, edit: Edit) -> Result<Edit, ValueError> {
        self.change_to_world(edit.clone()).map(|_| edit)
    }

    fn change_to_world(&self, edit: Edit) -> Result<Change, ValueError> {
        let world = self.world();
        match edit {
            Edit::AddBodies(bodies) => Change::of_addition(world, bodies, &[]),
            Edit::AddLinks(links) => Change::of_addition(world, Vec::new(), &links),
            Edit::AddLinked { bodies, links } => Change::of_addition(world, bodies, &links),
            Edit::Insert { part, offset } => Change::of_insertion(world, &part, offset),
            Edit::Remove { bodies, links } => {
                Ok(Change::of_removal(world, Added { bodies, links, forces: Vec::new() }))
            }
            Edit::AddForce(force) => Change::of_new_force(world, force),
            Edit::RemoveForces(forces) => Ok(Change::of_removal(world, Added { forces, ..Added::default() })),
            Edit::Bodies(fields) => Change::of_bodies(world, fields),
            Edit::Links(links) => Change::of_links(world, links),
            Edit::World(field) => Change::of_setting(world, field),
            Edit::Script(edits) => Change::of_script(world, edits),
            Edit::Forces(forces) => Change::of_forces(world, forces),
            Edit::Title(_)
            | Edit::Description(_)
            | Edit::Lesson(_)
            | Edit::Plots(_)
            | Edit::Sliders(_)
            | Edit::Labels(_)
            | Edit::Experiment(_)
            | Edit::Questions(_)
            | Edit::Data(_)
            | Edit::Student(_)
            | Edit::Backdrop(_) => Ok(Change::Nothing),
        }
    }

    /// Makes this moment the one that Restart goes back to. It can be undone.
    pub(crate) fn start_from_here(&mut self) {
        if self.has_run() {
            self.move_start(self.run.world.clone());
        }
    }

    /// As [`Self::start_from_here`], with the clock put back to 0. A new timeline begins.
    pub(crate) fn start_from_here_at_zero(&mut self) {
        let (mut start, paused) = (self.run.world.clone(), self.playback.paused);
        if (self.has_run() || start.time() != 0.0) && start.set_time(0.0).is_ok() {
            self.move_start(start);
            self.restart();
            self.playback.paused = paused;
        }
    }

    /// Restarts, with that world as the start. It can be undone.
    pub(super) fn restart_with(&mut self, mut start: World) {
        self.branch();
        self.restart();
        start.reserve_ids_of(&self.run.world);
        start.record_impacts(true);
        let change = Arc::new(Change::Replace(Arc::new(start)));
        self.commit(Twin::new(change.clone(), change), None);
        self.end_gesture();
    }

    fn move_start(&mut self, start: World) {
        self.end_gesture();
        let start = Arc::new(Change::Replace(Arc::new(start)));
        self.commit(Twin::new(Arc::new(Change::Nothing), start), Some(self.run.step));
        self.end_gesture();
    }

    /// Returns the old ones.
    pub(super) fn replace_annotations(&mut self, new: Annotations) -> Annotations {
        if new.student.active && self.student().is_none() {
            self.clear_selection();
        }
        let view = self.document.whole_view();
        if new.questions != view.questions || new.student.own_values != view.student.own_values {
            self.notebook.hand_out = None;
        }
        let old = self.document.replace_annotations(new);
        self.note_hand_out();
        old
    }

    /// Changes the annotations, which is no change to the world.
    fn annotate(&mut self, new: Annotations) -> Change {
        let old = self.replace_annotations(new);
        if old != self.document.annotations() {
            let earlier = self.run.journal.reopen_gesture(|action| matches!(action, Action::Annotations(_)));
            self.run.journal.push_edit(earlier.unwrap_or_else(|| Action::Annotations(Arc::new(old))));
        }
        Change::Nothing
    }

    pub(crate) fn delete_selection(&mut self) {
        let (bodies, links) = (self.selection.bodies().to_vec(), self.selection.links().to_vec());
        // A removal is never refused.
        self.apply(
            self.selection
                .force()
                .map_or(Edit::Remove { bodies, links }, |force| Edit::RemoveForces(vec![force])),
        )
        .ok();
    }

    /// Copies the selected bodies with the links within them, `offset` m away, and selects the copies.
    pub(crate) fn duplicate_selection(&mut self, offset: DVec2) -> Result<(), ValueError> {
        self.insert(self.selection.extract(self.world()), offset)
    }

    /// Adds and selects the bodies of `part`: around `at` (m), or else where they were.
    pub(crate) fn paste(&mut self, part: World, at: Option<DVec2>) -> Result<(), ValueError> {
        let middle = BoundingBox::around(part.bodies().iter().map(Body::position)).centre();
        self.insert(part, at.map_or(DVec2::ZERO, |at| at - middle))
    }

    fn insert(&mut self, part: World, offset: DVec2) -> Result<(), ValueError> {
        if !part.bodies().is_empty() {
            self.end_gesture();
            let added = self.apply_in_gesture(Edit::Insert { part: Box::new(part.clone()), offset })?;
            let bodies =
                part.body_ids().zip(&added.bodies).map(|(old, &new)| (Who::Body(old), Who::Body(new)));
            let links = part.link_ids().zip(&added.links).map(|(old, &new)| (Who::Link(old), Who::Link(new)));
            let forces =
                part.force_ids().zip(&added.forces).map(|(old, &new)| (Who::Force(old), Who::Force(new)));
            let copies: Vec<(Who, Who)> = bodies.chain(links).chain(forces).collect();
            self.apply_in_gesture(Edit::Script(ScriptEdit::for_copies(&part, &copies, self.world())))?;
            self.end_gesture();
            self.select(added.bodies, []);
        }
        Ok(())
    }

    /// Fixes bodies in place, or frees them with the mass and inertia that they had.
    pub(crate) fn set_fixed(&mut self, bodies: &[BodyId], fixed: bool) -> Result<(), ValueError> {
        let still = [BodyField::Inertia(None), BodyField::Velocity(DVec2::ZERO), BodyField::Spin(0.0)];
        if fixed {
            self.make_infinite(bodies, &still)
        } else {
            self.apply(self.run.freeing(bodies)).map(drop)
        }
    }

    /// The edit that gives fixed bodies their mass back.
    pub(crate) fn freeing(&self, bodies: &[BodyId]) -> Edit {
        self.run.freeing(bodies)
    }

    /// Frees bodies and pins their centres to the world: they stay in place with a mass that attracts.
    pub(crate) fn pin_in_place(&mut self, bodies: &[BodyId]) -> Result<(), ValueError> {
        self.end_gesture();
        self.apply_in_gesture(self.run.freeing(bodies))?;
        let centre = |&id: &BodyId| {
            let body = self
                .run
                .world
                .body(id)
                .filter(|body| body.mass().is_finite() && !is_pinned(&self.run.world, id))?;
            Some(Link::pin(End::on(id, DVec2::ZERO), End::fixed(body.position()), None))
        };
        self.apply_in_gesture(Edit::AddLinks(bodies.iter().filter_map(centre).collect()))?;
        self.apply_in_gesture(Edit::set(bodies, BodyField::Velocity(DVec2::ZERO)))?;
        self.end_gesture();
        Ok(())
    }

    /// Gives bodies an infinite mass and the values in `also`, and remembers the mass that they had.
    pub(crate) fn make_infinite(&mut self, bodies: &[BodyId], also: &[BodyField]) -> Result<(), ValueError> {
        let change =
            self.change_to_world(Edit::set_all(bodies, &[&[BodyField::Mass(f64::INFINITY)], also].concat()))?;
        let mut when_freed = WhenFreed::clone(&self.run.when_freed);
        for &id in bodies {
            if let Some(body) = self.run.world.body(id).filter(|body| body.mass().is_finite()) {
                let lasting = also.iter().filter(|field| !field.is_motion()).map(|field| field.read(body));
                when_freed.insert(id, lasting.chain([BodyField::amount_of(body)]).collect());
            }
        }
        self.end_gesture();
        self.apply_change(change, Some(Arc::new(when_freed)));
        self.end_gesture();
        Ok(())
    }
}
