//! What is read off this moment. Its forces are the mean over the last step, or else what acts on release.

use crate::physics::Observed;
use crate::scene::view::{BodyRef, Probe};
use glam::DVec2;

use super::Session;
use crate::geometry::Pose;
use crate::lab::Proportions;
use crate::lab::instruments::frame;
use crate::lab::instruments::free_body::FreeBody;
use crate::lab::instruments::impact_log::Logged;
use crate::lab::instruments::probe::{Baseline, Books, Reading};
use crate::lab::scales::peaks::Peaks;
use crate::lab::scales::tempo::Tempo;
use crate::physics::{BodyId, ContactForce, LinkId, World};

/// With nothing selected, a scene of up to this many free bodies has a diagram for each.
const MOST_UNASKED: usize = 3;

impl Session {
    /// The world as it is now, with its account since the timeline began.
    pub(crate) fn reading(&self) -> Reading<'_> {
        let books = self.instant.as_ref().map_or_else(|| Books::of(&self.run.world), |instant| instant.books);
        let baseline =
            if self.run.step == 0 { Baseline::of(&self.run.world) } else { self.recorder.baseline };
        Reading::new(self.world(), books, baseline, self.awaits_release())
            .sharing(&self.forces)
            .with_accelerations(self.instant.as_ref().map_or(&[], |instant| &instant.accelerations))
    }

    /// The point to keep still on the screen, in m, with the bodies at `poses`.
    pub(crate) fn frame_origin(&self, poses: &[Pose]) -> Option<DVec2> {
        frame::origin(&self.view().frame, self.world(), |place, body| {
            poses.get(place).map_or(body.position(), |pose| pose.position)
        })
    }

    /// The log's entries, less those of other bodies if it is narrowed to the selection.
    pub(crate) fn listed_impacts(&self) -> impl DoubleEndedIterator<Item = &Logged> {
        let entries = self.recorder.log.entries().iter();
        entries.filter(|logged| self.recorder.heeds(&logged.impact, &self.selection))
    }

    /// Whether [`Self::world`] is the instant of the chosen impact, and not the end of a step.
    pub(crate) fn shows_instant(&self) -> bool {
        self.instant.is_some()
    }

    /// The world that knows the probe's body: the start, if a trigger has removed it since.
    pub(crate) fn world_naming(&self, probe: &Probe) -> &World {
        let id = probe.body.as_ref().and_then(BodyRef::id);
        if id.is_some_and(|id| self.world().body(id).is_none()) { self.start() } else { self.world() }
    }

    /// What arrows are scaled to.
    pub(crate) fn peaks(&self) -> Peaks {
        self.scales.peaks(&self.run)
    }

    pub(crate) fn proportions(&self) -> Proportions {
        self.scales.proportions(&self.run)
    }

    pub(crate) fn tempo(&self) -> Tempo {
        self.scales.tempo(&self.run)
    }

    /// The applied force whose arrow has the usual length, in N.
    pub(crate) fn usual_force(&self) -> f64 {
        self.scales.usual_force(&self.run)
    }

    /// Whether no step has led to the world as it stands, because it was just loaded or edited.
    fn is_unstepped(&self) -> bool {
        self.run.step == 0
            || self.playback.paused
                && self.instant.is_none()
                && self.run.timeline.was_edited_at(self.run.step)
    }

    fn awaits_release(&self) -> bool {
        self.is_unstepped() && self.playback.cost.allows_lookahead(&self.run.world)
    }

    /// Whether accelerations and tensions are known, which with long steps they are only after one.
    pub(crate) fn knows_forces(&self) -> bool {
        !self.is_unstepped() || self.playback.cost.allows_lookahead(&self.run.world)
    }

    /// The world whose last step tells the forces.
    fn stepped_world(&self) -> &World {
        if self.awaits_release() { self.forces.release(&self.run.world).world() } else { &self.run.world }
    }

    /// In m/s²; zero for a body that is gone.
    pub(crate) fn acceleration(&self, id: BodyId) -> DVec2 {
        self.world().body_place(id).map_or(DVec2::ZERO, |place| self.reading().acceleration(place))
    }

    /// As [`World::link_tension`], in N.
    pub(crate) fn tension(&self, id: LinkId) -> Option<f64> {
        self.stepped_world().link_tension(id)
    }

    /// The diagram of the selected bodies as one system. With none selected, one for each body that can
    /// move, if they are few.
    pub(crate) fn free_bodies(&self) -> Vec<FreeBody> {
        let (world, reading) = (self.world(), self.reading());
        let of = |bodies: &[BodyId]| {
            FreeBody::of(world, bodies, reading.forces(), |id| {
                (self.acceleration(id), reading.angular_acceleration(id))
            })
        };
        if let Some(force) = self.selection.force().and_then(|id| world.force(id)) {
            return of(force.on.body.as_slice()).into_iter().collect();
        }
        let bodies = self.diagram_bodies();
        if self.selection.bodies().is_empty() {
            bodies.chunks(1).filter_map(of).collect()
        } else {
            of(&bodies).into_iter().collect()
        }
    }

    /// The bodies of [`Self::free_bodies`] in ascending order, unless a force is selected.
    pub(crate) fn diagram_bodies(&self) -> Vec<BodyId> {
        if !self.selection.bodies().is_empty() || self.selection.force().is_some() {
            return self.selection.bodies().to_vec();
        }
        let free = self
            .run
            .world
            .body_ids()
            .zip(self.run.world.bodies())
            .filter(|(_, body)| body.mass().is_finite());
        let free: Vec<BodyId> = free.map(|(id, _)| id).take(MOST_UNASKED + 1).collect();
        if free.len() <= MOST_UNASKED { free } else { Vec::new() }
    }

    /// The lasting contacts that push.
    pub(crate) fn contact_forces(&self) -> Vec<ContactForce> {
        self.stepped_world().contact_forces()
    }
}
