//! A world: its bodies, its links and its clock.

use glam::DVec2;

use super::clock::Clock;
use super::engine::{self, Engine, SolverState, Watching};
use super::model::Model;
use super::reports::audit::Audit;
use super::reports::barometer::Barometer;
use super::script::Happenings;
use super::tolerances::SLOP;
use super::{Body, BodyId, End, Force, ForceId, Link, LinkId, Settings};
use crate::geometry::{Pose, Shape};
use crate::limits::{self, MAX_BODIES, MAX_LINKS, ValueError};
use crate::words::tr;

/// Bodies and links that advance in fixed steps.
///
/// A clone is cheap, and goes on in the very same bits as the original. Results depend on the order
/// of the bodies and links, and on nothing else: not on their ids, nor on the number of threads.
#[derive(Clone, Debug, Default)]
pub struct World {
    pub(super) model: Model,
    pub(super) solver: SolverState,
    pub(super) watching: Watching,
    pub(super) audit: Audit,
    pub(super) barometer: Barometer,
    pub(super) clock: Clock,
    pub(super) happenings: Happenings,
    /// How often triggers have changed it.
    pub(crate) triggered_changes: u64,
    pub(super) engine: Workspace,
}

/// The engine's buffers. No result depends on them, so a clone starts without.
#[derive(Default)]
pub(super) struct Workspace(pub(super) Option<Box<Engine>>);

impl Clone for Workspace {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl std::fmt::Debug for Workspace {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("..")
    }
}

/// Bodies, links and forces that were taken out of a world, with their ids and places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Removed {
    bodies: Vec<(usize, u32, Body)>,
    links: Vec<(usize, u32, Link)>,
    forces: Vec<(usize, u32, Force)>,
}

impl Removed {
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = (BodyId, &Body)> {
        self.bodies.iter().map(|(_, id, body)| (BodyId(*id), body))
    }

    pub fn links(&self) -> impl ExactSizeIterator<Item = (LinkId, &Link)> {
        self.links.iter().map(|(_, id, link)| (LinkId(*id), link))
    }

    pub fn forces(&self) -> impl ExactSizeIterator<Item = (ForceId, &Force)> {
        self.forces.iter().map(|(_, id, force)| (ForceId(*id), force))
    }
}

impl World {
    /// An empty world with no gravity and no walls.
    pub fn new() -> Self {
        Self::default()
    }

    /// Mode, gravity, walls and the rest.
    pub fn settings(&self) -> &Settings {
        &self.model.settings
    }

    /// The settings, to change between steps.
    pub fn settings_mut(&mut self) -> &mut Settings {
        self.disturb();
        &mut self.model.settings
    }

    /// The clock, in s.
    pub fn time(&self) -> f64 {
        self.clock.time()
    }

    /// Sets the clock, in s. Nothing moves.
    pub fn set_time(&mut self, time: f64) -> Result<(), ValueError> {
        self.clock = Clock::at(limits::finite("time", time)?);
        if !self.forces().is_empty() {
            self.disturb();
        }
        self.follow_drives();
        Ok(())
    }

    /// Adds a body after the others.
    pub fn add_body(&mut self, body: Body) -> Result<BodyId, ValueError> {
        if self.bodies().len() >= MAX_BODIES {
            return Err(ValueError::new("bodies", tr!(too_many_in_world)));
        }
        self.disturb();
        Ok(BodyId(self.model.bodies.push(body)))
    }

    /// The body with that id, unless it was removed.
    pub fn body(&self, id: BodyId) -> Option<&Body> {
        self.model.bodies.get(id.0)
    }

    /// The body with that id, to change between steps.
    pub fn body_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.disturb();
        self.model.bodies.get_mut(id.0)
    }

    /// Gives bodies new names for their old ones. Unlike an edit, it wakes nothing.
    pub(crate) fn rename_bodies<'a>(&mut self, new_name: impl Fn(&str) -> Option<&'a str>) {
        for body in self.model.bodies.items_mut() {
            if let Some(name) = body.name().and_then(&new_name) {
                body.set_name(Some(name));
            }
        }
    }

    /// Every body, in order.
    pub fn bodies(&self) -> &[Body] {
        self.model.bodies.items()
    }

    /// The ids of [`Self::bodies`], in the same order.
    pub fn body_ids(&self) -> impl ExactSizeIterator<Item = BodyId> + DoubleEndedIterator + Clone + '_ {
        self.model.bodies.ids().iter().map(|&id| BodyId(id))
    }

    /// The id of the body at that place in [`Self::bodies`].
    pub fn body_id(&self, place: usize) -> Option<BodyId> {
        self.model.bodies.ids().get(place).map(|&id| BodyId(id))
    }

    /// Where that body is in [`Self::bodies`].
    pub fn body_place(&self, id: BodyId) -> Option<usize> {
        self.model.bodies.place(id.0)
    }

    /// Removes a body with its links and forces.
    pub fn remove_body(&mut self, id: BodyId) -> Option<Body> {
        self.remove(&[id], &[], &[]).bodies.pop().map(|(_, _, body)| body)
    }

    /// As [`Body::set_shape`], and the ends of its links and forces stay where they are in the world.
    pub(crate) fn reshape(&mut self, id: BodyId, shape: Shape) -> Result<(), ValueError> {
        let (_, shift) = shape.clone().centred();
        self.body_mut(id).ok_or_else(no_such_body)?.set_shape(shape)?;
        let of_links = self.model.links.items_mut().iter_mut().flat_map(|link| [&mut link.a, &mut link.b]);
        for end in of_links.chain(self.model.forces.items_mut().iter_mut().map(|force| &mut force.on)) {
            if end.body == Some(id) {
                end.at = limits::held_within(end.at - shift);
            }
        }
        Ok(())
    }

    /// Adds a link after the others.
    pub fn add_link(&mut self, link: Link) -> Result<LinkId, ValueError> {
        if self.links().len() >= MAX_LINKS {
            return Err(ValueError::new("links", tr!(too_many_in_world)));
        }
        self.check_link(&link)?;
        self.disturb();
        Ok(LinkId(self.model.links.push(link)))
    }

    /// The link with that id, unless it was removed.
    pub fn link(&self, id: LinkId) -> Option<&Link> {
        self.model.links.get(id.0)
    }

    /// Puts another link in the place of the one with that id.
    pub fn set_link(&mut self, id: LinkId, link: Link) -> Result<(), ValueError> {
        self.check_link(&link)?;
        self.disturb();
        *self.model.links.get_mut(id.0).ok_or_else(|| ValueError::new("link", tr!(not_in_world)))? = link;
        Ok(())
    }

    /// Makes a change that moves bodies, and winds each rope on their drums as far, but for the `spared` ones.
    pub(crate) fn winding<T>(&mut self, spared: &[LinkId], change: impl FnOnce(&mut Self) -> T) -> T {
        let wound = self
            .link_ids()
            .zip(self.links())
            .filter(|(id, link)| link.drums().is_some() && !spared.contains(id));
        let before: Vec<(LinkId, [Pose; 2])> = wound.map(|(id, link)| (id, self.end_poses(link))).collect();
        let result = change(self);
        for (id, from) in before {
            if let Some((to, link)) =
                self.link(id).map(|link| self.end_poses(link)).zip(self.model.links.get_mut(id.0))
            {
                link.wind(from, to);
            }
        }
        result
    }

    /// Adds links, each at its place among all. The places must ascend.
    pub(crate) fn insert_links(&mut self, links: &[(usize, Link)]) -> Result<(), ValueError> {
        links.iter().try_for_each(|(_, link)| self.check_link(link))?;
        let links = (self.model.links.next_id()..).zip(links).map(|(id, &(place, link))| (place, id, link));
        self.restore(Removed { links: links.collect(), ..Removed::default() });
        Ok(())
    }

    /// Every link, in order.
    pub fn links(&self) -> &[Link] {
        self.model.links.items()
    }

    /// The ids of [`Self::links`], in the same order.
    pub fn link_ids(&self) -> impl ExactSizeIterator<Item = LinkId> + DoubleEndedIterator + Clone + '_ {
        self.model.links.ids().iter().map(|&id| LinkId(id))
    }

    /// Where that link is in [`Self::links`].
    pub fn link_place(&self, id: LinkId) -> Option<usize> {
        self.model.links.place(id.0)
    }

    /// Removes a link.
    pub fn remove_link(&mut self, id: LinkId) -> Option<Link> {
        self.remove(&[], &[id], &[]).links.pop().map(|(_, _, link)| link)
    }

    /// The mean force in that link during the last step, in N. For a spring, rod or rope it is
    /// positive when the link pulls; for the others it is the force's size.
    pub fn link_tension(&self, id: LinkId) -> Option<f64> {
        let place = self.model.links.place(id.0)?;
        Some(self.last_step().map_or(0.0, |engine| engine.tension(place, id)))
    }

    /// Where a link's end is in the world, in m; `None` if its body is gone.
    pub fn end_position(&self, end: End) -> Option<DVec2> {
        match end.body {
            Some(id) => self.body(id).map(|body| body.pose().to_world(end.at)),
            None => Some(end.at),
        }
    }

    /// The frames that a link's ends are in.
    pub(crate) fn end_poses(&self, link: &Link) -> [Pose; 2] {
        self.model.end_poses(link)
    }

    /// Whether the first step would have to pull a link's ends into place.
    pub(crate) fn is_torn(&self, link: &Link) -> bool {
        let poses = self.end_poses(link);
        let reaches = [link.a, link.b].into_iter().filter_map(|end| self.body(end.body?)).map(Body::reach);
        let size = poses[0].to_world(link.a.at).distance(poses[1].to_world(link.b.at)) + reaches.sum::<f64>();
        engine::misfit(link, poses, size) > SLOP * SLOP * size
    }

    fn check_link(&self, link: &Link) -> Result<(), ValueError> {
        link.check()?;
        if self.has_both_ends(link) { Ok(()) } else { Err(no_such_body()) }
    }

    fn has_both_ends(&self, link: &Link) -> bool {
        self.has_body_of(link.a) && self.has_body_of(link.b)
    }

    pub(super) fn has_body_of(&self, end: End) -> bool {
        end.body.is_none_or(|id| self.body(id).is_some())
    }

    /// Removes those bodies with their links and forces, and those links and forces, in one pass.
    pub(crate) fn remove(&mut self, bodies: &[BodyId], links: &[LinkId], forces: &[ForceId]) -> Removed {
        self.disturb();
        let (mut bodies, mut links, mut forces) = (bodies.to_vec(), links.to_vec(), forces.to_vec());
        forces.sort_unstable();
        bodies.sort_unstable();
        links.sort_unstable();
        let is_doomed = |body: Option<BodyId>| body.is_some_and(|id| bodies.binary_search(&id).is_ok());
        self.reordering(|world| Removed {
            bodies: world.model.bodies.extract(|id, _| is_doomed(Some(BodyId(id)))),
            links: world.model.links.extract(|id, link| {
                links.binary_search(&LinkId(id)).is_ok() || is_doomed(link.a.body) || is_doomed(link.b.body)
            }),
            forces: (world.model.forces)
                .extract(|id, force| forces.binary_search(&ForceId(id)).is_ok() || is_doomed(force.on.body)),
        })
    }

    /// Makes a change that moves bodies or links to other places, and has the solver's cache follow.
    fn reordering<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (bodies, links) = (self.model.bodies.ids().to_vec(), self.model.links.ids().to_vec());
        let result = change(self);
        let bodies: Vec<Option<usize>> = bodies.into_iter().map(|id| self.model.bodies.place(id)).collect();
        let links: Vec<Option<usize>> = links.into_iter().map(|id| self.model.links.place(id)).collect();
        self.solver.renumber(&bodies, &links);
        result
    }

    /// Puts back what [`Self::remove`] took, with the same ids and places; also into a clone that
    /// never held it. A link or a force whose body is missing stays out.
    pub(crate) fn restore(&mut self, removed: Removed) {
        self.disturb();
        self.reordering(|world| {
            world.model.bodies.restore(removed.bodies);
            let links: Vec<_> =
                removed.links.into_iter().filter(|(_, _, link)| world.has_both_ends(link)).collect();
            world.model.links.restore(links);
            let mut forces = removed.forces;
            forces.retain(|(_, _, force)| world.has_body_of(force.on));
            world.model.forces.restore(forces);
        });
    }

    /// Gives a list of a world that is being read these ids, before anything names its items. Returns whether they fit.
    pub(crate) fn renumber(&mut self, list: &str, ids: &[u32]) -> bool {
        match list {
            "bodies" => self.model.bodies.renumber(ids),
            "links" => self.model.links.renumber(ids),
            _ => self.model.forces.renumber(ids),
        }
    }

    /// Keeps this world from giving out any id that `other` has given out.
    pub(crate) fn reserve_ids_of(&mut self, other: &Self) {
        self.model.bodies.reserve_ids(other.model.bodies.next_id());
        self.model.links.reserve_ids(other.model.links.next_id());
        self.model.forces.reserve_ids(other.model.forces.next_id());
    }

    /// Something changed between steps: sleepers wake, and the last step's paths no longer hold.
    pub(super) fn disturb(&mut self) {
        self.solver.note_edit();
        self.audit.suspend();
        if let Some(engine) = &mut self.engine.0 {
            engine.disturb();
        }
    }

    pub(super) fn last_step(&self) -> Option<&Engine> {
        self.engine.0.as_deref()
    }

    /// The poses that take bodies as near to these places, in m, as their rods, ropes, pins and welds
    /// allow, with those of all that they bring along.
    pub(crate) fn poses_toward(&self, places: &[(BodyId, DVec2)]) -> Vec<(BodyId, Pose)> {
        engine::pose(&self.model, places)
    }

    /// About the bytes that a clone takes beyond what it shares with this world.
    pub(crate) fn clone_bytes(&self) -> usize {
        let Model { bodies, links, forces, .. } = &self.model;
        size_of::<Self>() + bodies.bytes() + links.bytes() + forces.bytes() + self.solver.bytes()
    }
}

pub(super) fn no_such_body() -> ValueError {
    ValueError::new("body", tr!(not_in_world))
}
