//! A world: its bodies, its links and its clock.

use glam::DVec2;

use super::engine::{Engine, SolverCache};
use super::id_list::IdList;
use super::{
    Body, BodyId, ContactForce, End, Grab, Impact, Ledger, Link, LinkId, LinkKind, Notices, Settings,
    StageTime, Totals,
};
use crate::geometry::{Pose, Shape};
use crate::limits::{self, MAX_BODIES, MAX_LINKS, ValueError};

/// Bodies and links that advance in fixed steps.
///
/// A clone is cheap, and goes on in the very same bits as the original. Results depend on the order
/// of the bodies and links, and on nothing else: not on their ids, nor on the number of threads.
#[derive(Clone, Debug, Default)]
pub struct World {
    pub(super) settings: Settings,
    pub(super) bodies: IdList<Body>,
    pub(super) links: IdList<Link>,
    pub(super) ledger: Ledger,
    pub(super) impact_count: u64,
    pub(super) memory: SolverCache,
    pub(super) records_impacts: bool,
    clock: Clock,
    engine: Workspace,
}

/// Counts steps from an origin, so that rounding does not add up.
#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    /// In s.
    origin: f64,
    steps: u64,
    /// The steps a second that `steps` were taken at.
    rate: f64,
}

/// The engine's buffers. No result depends on them, so a clone starts without.
#[derive(Default)]
struct Workspace(Option<Box<Engine>>);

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

/// Bodies and links that were taken out of a world, with their ids and places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Removed {
    bodies: Vec<(usize, u32, Body)>,
    links: Vec<(usize, u32, Link)>,
}

impl Removed {
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = (BodyId, &Body)> {
        self.bodies.iter().map(|(_, id, body)| (BodyId(*id), body))
    }

    pub fn links(&self) -> impl ExactSizeIterator<Item = (LinkId, &Link)> {
        self.links.iter().map(|(_, id, link)| (LinkId(*id), link))
    }
}

impl World {
    /// An empty world with no gravity and no walls.
    pub fn new() -> Self {
        Self::default()
    }

    /// Mode, gravity, walls and the rest.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings, to change between steps.
    pub fn settings_mut(&mut self) -> &mut Settings {
        self.disturb();
        &mut self.settings
    }

    /// The clock, in s.
    pub fn time(&self) -> f64 {
        match self.clock.steps {
            0 => self.clock.origin,
            steps => self.clock.origin + steps as f64 / self.clock.rate,
        }
    }

    /// Sets the clock, in s. Nothing moves.
    pub fn set_time(&mut self, time: f64) -> Result<(), ValueError> {
        self.clock = Clock { origin: limits::finite("time", time)?, ..Clock::default() };
        Ok(())
    }

    /// Adds a body after the others.
    pub fn add_body(&mut self, body: Body) -> Result<BodyId, ValueError> {
        if self.bodies().len() >= MAX_BODIES {
            return Err(ValueError::new("bodies", "may number at most 500,000"));
        }
        self.disturb();
        Ok(BodyId(self.bodies.push(body)))
    }

    /// The body with that id, unless it was removed.
    pub fn body(&self, id: BodyId) -> Option<&Body> {
        self.bodies.get(id.0)
    }

    /// The body with that id, to change between steps.
    pub fn body_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.disturb();
        self.bodies.get_mut(id.0)
    }

    /// Every body, in order.
    pub fn bodies(&self) -> &[Body] {
        self.bodies.items()
    }

    /// The ids of [`Self::bodies`], in the same order.
    pub fn body_ids(&self) -> impl ExactSizeIterator<Item = BodyId> + DoubleEndedIterator + Clone + '_ {
        self.bodies.ids().iter().map(|&id| BodyId(id))
    }

    /// The id of the body at that place in [`Self::bodies`].
    pub fn body_id(&self, place: usize) -> Option<BodyId> {
        self.bodies.ids().get(place).map(|&id| BodyId(id))
    }

    /// Where that body is in [`Self::bodies`].
    pub fn body_place(&self, id: BodyId) -> Option<usize> {
        self.bodies.place(id.0)
    }

    /// Removes a body with its links.
    pub fn remove_body(&mut self, id: BodyId) -> Option<Body> {
        self.remove(&[id], &[]).bodies.pop().map(|(_, _, body)| body)
    }

    /// As [`Body::set_shape`], and the ends of its links stay where they are in the world.
    pub(crate) fn reshape(&mut self, id: BodyId, shape: Shape) -> Result<(), ValueError> {
        let (_, shift) = shape.clone().centred();
        self.body_mut(id).ok_or_else(no_such_body)?.set_shape(shape)?;
        for end in self.links.items_mut().iter_mut().flat_map(|link| [&mut link.a, &mut link.b]) {
            if end.body == Some(id) {
                end.at = limits::held_within(end.at - shift);
            }
        }
        Ok(())
    }

    /// Adds a link after the others.
    pub fn add_link(&mut self, link: Link) -> Result<LinkId, ValueError> {
        if self.links().len() >= MAX_LINKS {
            return Err(ValueError::new("links", "may number at most 500,000"));
        }
        self.check_link(&link)?;
        self.disturb();
        Ok(LinkId(self.links.push(link)))
    }

    /// The link with that id, unless it was removed.
    pub fn link(&self, id: LinkId) -> Option<&Link> {
        self.links.get(id.0)
    }

    /// Puts another link in the place of the one with that id.
    pub fn set_link(&mut self, id: LinkId, link: Link) -> Result<(), ValueError> {
        self.check_link(&link)?;
        self.disturb();
        *self.links.get_mut(id.0).ok_or_else(|| ValueError::new("link", "is not in this world"))? = link;
        Ok(())
    }

    /// Every link, in order.
    pub fn links(&self) -> &[Link] {
        self.links.items()
    }

    /// The ids of [`Self::links`], in the same order.
    pub fn link_ids(&self) -> impl ExactSizeIterator<Item = LinkId> + DoubleEndedIterator + Clone + '_ {
        self.links.ids().iter().map(|&id| LinkId(id))
    }

    /// Removes a link.
    pub fn remove_link(&mut self, id: LinkId) -> Option<Link> {
        self.remove(&[], &[id]).links.pop().map(|(_, _, link)| link)
    }

    /// The mean force in that link during the last step, in N. For a spring, rod or rope it is
    /// positive when the link pulls; for a pin or a weld it is the force's size.
    pub fn link_tension(&self, id: LinkId) -> Option<f64> {
        let place = self.links.place(id.0)?;
        Some(self.last_step().map_or(0.0, |engine| engine.tension(place, id)))
    }

    /// Where a link's end is in the world, in m; `None` if its body is gone.
    pub fn end_position(&self, end: End) -> Option<DVec2> {
        match end.body {
            Some(id) => self.body(id).map(|body| body.pose().to_world(end.at)),
            None => Some(end.at),
        }
    }

    fn check_link(&self, link: &Link) -> Result<(), ValueError> {
        link.check()?;
        if self.has_both_ends(link) { Ok(()) } else { Err(no_such_body()) }
    }

    fn has_both_ends(&self, link: &Link) -> bool {
        [link.a.body, link.b.body].into_iter().flatten().all(|id| self.body(id).is_some())
    }

    /// Removes those bodies with their links, and those links, in one pass.
    pub(crate) fn remove(&mut self, bodies: &[BodyId], links: &[LinkId]) -> Removed {
        self.disturb();
        let (mut bodies, mut links) = (bodies.to_vec(), links.to_vec());
        bodies.sort_unstable();
        links.sort_unstable();
        let is_doomed = |body: Option<BodyId>| body.is_some_and(|id| bodies.binary_search(&id).is_ok());
        self.reordering(|world| Removed {
            bodies: world.bodies.extract(|id, _| is_doomed(Some(BodyId(id)))),
            links: world.links.extract(|id, link| {
                links.binary_search(&LinkId(id)).is_ok() || is_doomed(link.a.body) || is_doomed(link.b.body)
            }),
        })
    }

    /// Makes a change that moves bodies or links to other places, and has the solver's memory follow.
    fn reordering<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (bodies, links) = (self.bodies.ids().to_vec(), self.links.ids().to_vec());
        let result = change(self);
        let bodies: Vec<Option<usize>> = bodies.into_iter().map(|id| self.bodies.place(id)).collect();
        let links: Vec<Option<usize>> = links.into_iter().map(|id| self.links.place(id)).collect();
        self.memory.renumber(&bodies, &links);
        result
    }

    /// Puts back what [`Self::remove`] took, with the same ids and places; also into a clone that
    /// never held it. A link whose body is missing stays out.
    pub(crate) fn restore(&mut self, removed: Removed) {
        self.disturb();
        self.reordering(|world| {
            world.bodies.restore(removed.bodies);
            let links: Vec<_> =
                removed.links.into_iter().filter(|(_, _, link)| world.has_both_ends(link)).collect();
            world.links.restore(links);
        });
    }

    /// Keeps this world from giving out any id that `other` has given out.
    pub(crate) fn reserve_ids_of(&mut self, other: &Self) {
        self.bodies.reserve_ids(other.bodies.next_id());
        self.links.reserve_ids(other.links.next_id());
    }

    /// Something changed between steps: sleepers wake, and the last step's paths no longer hold.
    fn disturb(&mut self) {
        self.memory.disturb();
        if let Some(engine) = &mut self.engine.0 {
            engine.disturb();
        }
    }

    /// Advances the world by one step of `1 / rate` seconds.
    pub fn step(&mut self) {
        self.step_dragging(&[]);
    }

    /// One step, in which the pointer holds these bodies.
    pub(crate) fn step_dragging(&mut self, grabs: &[Grab]) {
        if self.clock.rate != self.settings.rate() {
            self.clock = Clock { origin: self.time(), steps: 0, rate: self.settings.rate() };
        }
        let mut engine = self.engine.0.take().unwrap_or_default();
        engine.step(self, grabs);
        self.engine.0 = Some(engine);
        self.clock.steps += 1;
    }

    fn last_step(&self) -> Option<&Engine> {
        self.engine.0.as_deref()
    }

    /// Has each step keep its [`Self::impacts`], or stops that. It changes no result.
    pub fn record_impacts(&mut self, record: bool) {
        self.records_impacts = record;
    }

    /// The impacts of the last step in time order, if [`Self::record_impacts`] is on.
    pub fn impacts(&self) -> &[Impact] {
        self.last_step().map_or(&[], Engine::impacts)
    }

    /// The impacts since the world was made or loaded, one for each pair.
    pub fn impact_count(&self) -> u64 {
        self.impact_count
    }

    /// Where the last step had to give up exactness.
    pub fn notices(&self) -> Notices {
        self.last_step().map(Engine::notices).unwrap_or_default()
    }

    /// Fills `poses`, in the bodies' order, with where they were on their true paths at `fraction`
    /// (0 to 1) of the last step. It needs [`Self::record_impacts`]; without that, after an edit,
    /// or in a clone that has not stepped, it gives the present poses.
    pub(crate) fn poses_within_step(&self, fraction: f64, poses: &mut Vec<Pose>) {
        poses.clear();
        if let Some(engine) = self.last_step() {
            engine.retrace(fraction, poses);
        }
        poses.extend(self.bodies().iter().skip(poses.len()).map(Body::pose));
    }

    /// The lasting contacts that pushed in the last step.
    pub(crate) fn contact_forces(&self) -> Vec<ContactForce> {
        Engine::contact_forces(self)
    }

    /// What each stage of the last step cost.
    pub(crate) fn stage_times(&self) -> &[StageTime] {
        self.last_step().map_or(&[], Engine::stage_times)
    }

    /// How many bodies are asleep.
    pub(crate) fn sleeping_count(&self) -> usize {
        self.memory.sleeping_count()
    }

    /// Energy and momentum as they are now.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for body in self.bodies() {
            totals.moving += body.moving_energy();
            totals.turning += body.turning_energy();
            totals.gravitational += body.gravitational_energy(&self.settings);
            totals.momentum += body.momentum();
            totals.angular_momentum += body.angular_momentum(DVec2::ZERO);
        }
        totals.spring =
            self.links().iter().fold(0.0, |sum, link| sum + self.spring_energy(link)).min(f64::MAX / 4.0);
        totals
    }

    /// ½·k·x², in J; zero for any other link.
    fn spring_energy(&self, link: &Link) -> f64 {
        let LinkKind::Spring { stiffness, length, .. } = link.kind else { return 0.0 };
        let ends = self.end_position(link.a).zip(self.end_position(link.b));
        let stretch = ends.map_or(0.0, |(a, b)| a.distance(b) - length);
        0.5 * stiffness * stretch * stretch
    }

    /// The energy that steps have taken and given.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Books the energy, in J, that an edit put in.
    pub(crate) fn book_edit(&mut self, joules: f64) {
        self.ledger.added_by_user += joules;
    }

    /// What the solver carries from step to step, for a saved file; `None` if that is nothing.
    pub(crate) fn resume(&self) -> Option<Vec<u8>> {
        self.memory.encode(self)
    }

    /// Takes back [`Self::resume`], once all else is loaded. Bytes that are damaged, from another
    /// engine, or from bodies that have been edited since, are dropped.
    pub(crate) fn set_resume(&mut self, bytes: &[u8]) {
        self.memory = SolverCache::decode(bytes, self).unwrap_or_default();
    }

    /// About the bytes that a clone takes beyond what it shares with this world.
    pub(crate) fn clone_bytes(&self) -> usize {
        size_of::<Self>() + self.bodies.bytes() + self.links.bytes() + self.memory.bytes()
    }
}

fn no_such_body() -> ValueError {
    ValueError::new("body", "is not in this world")
}
