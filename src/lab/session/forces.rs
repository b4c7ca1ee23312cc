//! What acts on the bodies at this moment: the mean over the last step, or else what acts on release.

use glam::DVec2;

use super::Session;
use crate::lab::instruments::free_body::FreeBody;
use crate::lab::instruments::release::Release;
use crate::number;
use crate::physics::{Body, BodyId, ContactForce, LinkId, World};
use crate::scene::view::{Overlay, Panel};

/// The steps of a world of up to this many bodies always note their forces, so that a diagram that is
/// opened in mid-run is that of the last step.
const ALWAYS_RECORDED: usize = 200;
/// With nothing selected, a scene of up to this many free bodies has a diagram for each.
const MOST_UNASKED: usize = 3;
/// The first force's arrow has its usual length if it gives a body about this acceleration, in m/s²
/// at everyday proportions.
const USUAL_ACCELERATION: f64 = 8.0;
/// Arrows keep their scale while the strongest force is within these multiples of the usual one.
const USUAL_RANGE: std::ops::RangeInclusive<f64> = 0.35..=3.0;

impl Session {
    /// Whether no step has led to the world as it stands, because it was just loaded or edited.
    fn is_unstepped(&self) -> bool {
        self.step == 0 || self.paused && self.instant.is_none() && self.timeline.was_edited_at(self.step)
    }

    pub(super) fn awaits_release(&self) -> bool {
        self.is_unstepped() && self.cost.allows_rehearsal(&self.world)
    }

    /// Whether accelerations and tensions are known, which with long steps they are only after one.
    pub(crate) fn knows_forces(&self) -> bool {
        !self.is_unstepped() || self.cost.allows_rehearsal(&self.world)
    }

    /// The world whose last step tells the forces.
    fn stepped_world(&self) -> &World {
        if self.awaits_release() {
            self.release.get_or_init(|| Release::of(&self.world)).world()
        } else {
            &self.world
        }
    }

    /// In m/s²; zero for a body that is gone.
    pub(crate) fn acceleration(&self, id: BodyId) -> DVec2 {
        self.world().body_place(id).map_or(DVec2::ZERO, |place| self.reading().acceleration(place))
    }

    /// As [`World::link_tension`], in N.
    pub(crate) fn tension(&self, id: LinkId) -> Option<f64> {
        self.stepped_world().link_tension(id)
    }

    pub(super) fn forget_forces(&mut self) {
        self.release.take();
        self.acting.take();
    }

    /// Whether the next step should note each force.
    pub(super) fn wants_forces(&self) -> bool {
        let view = self.view();
        let plotted = view.plots.iter().flat_map(|plot| plot.y.iter().chain([&plot.x]));
        let gauges = view.experiment.gauges().chain(view.prediction.as_ref().and_then(|it| it.measure.get()));
        self.world.bodies().len() <= ALWAYS_RECORDED
            || self.shows_free_bodies()
            || plotted.chain(gauges.map(|gauge| &gauge.probe)).any(|probe| probe.quantity.is_force())
    }

    /// Whether free-body diagrams are drawn on the canvas.
    pub(crate) fn shows_free_bodies(&self) -> bool {
        self.view().overlays.contains(&Overlay::FreeBody) || self.view().panel == Some(Panel::FreeBody)
    }

    /// The diagram of the selected bodies as one system. With none selected, one for each body that can
    /// move, if they are few.
    pub(crate) fn free_bodies(&self) -> Vec<FreeBody> {
        let (world, reading) = (self.world(), self.reading());
        let of =
            |bodies: &[BodyId]| FreeBody::of(world, bodies, reading.forces(), |id| self.acceleration(id));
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
        let free = self.world.body_ids().zip(self.world.bodies()).filter(|(_, body)| body.mass().is_finite());
        let free: Vec<BodyId> = free.map(|(id, _)| id).take(MOST_UNASKED + 1).collect();
        if free.len() <= MOST_UNASKED { free } else { Vec::new() }
    }

    /// The applied force whose arrow has the usual length, in N. It holds through a gesture, and through
    /// any edit that leaves the strongest force near it.
    pub(crate) fn usual_force(&self) -> f64 {
        let strongest = self.world.forces().iter().map(|force| force.force.length()).fold(0.0, f64::max);
        let usual = match self.usual_force.get() {
            Some(usual) if self.gesture.is_some() || USUAL_RANGE.contains(&(strongest / usual)) => usual,
            _ if strongest.is_normal() => strongest,
            _ => {
                let masses = self.world.bodies().iter().map(Body::mass).filter(|mass| mass.is_finite());
                let acceleration = USUAL_ACCELERATION * self.proportions().of_unit("m/s²");
                number::round_above(acceleration * masses.reduce(f64::max).unwrap_or(1.0))
            }
        };
        self.usual_force.set(Some(usual));
        usual
    }

    /// The lasting contacts that push.
    pub(crate) fn contact_forces(&self) -> Vec<ContactForce> {
        self.stepped_world().contact_forces()
    }
}
