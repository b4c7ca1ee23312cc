//! The numbers of a start that a student can change, which a trial records so that it can be run again.

use std::sync::Arc;

use crate::lab::editing::change::Change;
use crate::lab::editing::linkage;
use crate::limits::ValueError;
use crate::physics::{BodyId, World};
use crate::scene::naming::{Target, Who};
use crate::scene::view::View;

/// A trial holds the motion of no more bodies.
const MOST_MOVED: usize = 16;
const MOTION: [&str; 6] = ["x", "y", "theta", "vx", "vy", "omega"];

/// The sliders' first. A body that is moved by hand takes those that are linked along.
pub fn targets(view: &View, world: &World) -> Vec<Target> {
    let sliders = view.sliders.iter().map(|slider| &slider.target);
    let varied = view.experiment.vary.iter().map(|vary| &vary.target);
    let offered = sliders.chain(varied).chain(&view.data.unknowns).filter_map(|named| named.get().copied());
    let mut moved: Vec<BodyId> =
        view.student.movable.iter().filter_map(|body| body.id()).take(MOST_MOVED).collect();
    let mut place = 0;
    while let Some(&id) = moved.get(place) {
        let linked = world.links().iter().filter(|link| link.holds(id));
        for other in linked.flat_map(|link| link.a.body.into_iter().chain(link.b.body)) {
            moved.extend((moved.len() < MOST_MOVED && !moved.contains(&other)).then_some(other));
        }
        place += 1;
    }
    let motion =
        |id| MOTION.into_iter().filter_map(move |field| Target::of(Who::Body(id), field, world).ok());
    without_repeats(offered.chain(moved.into_iter().flat_map(motion)))
}

/// Each where it first comes.
pub fn without_repeats(all: impl Iterator<Item = Target>) -> Vec<Target> {
    let mut targets = Vec::new();
    all.for_each(|target| targets.extend((!targets.contains(&target)).then_some(target)));
    targets
}

/// `start` with these values as sliders would leave it: a link of another length has moved its bodies.
pub fn world_with(start: &World, settings: &[(Target, f64)]) -> Result<World, ValueError> {
    let mut world = start.clone();
    Target::set_all(settings, &mut world).map_err(|(_, error)| error)?;
    let link = |(target, _): &(Target, f64)| match target.who {
        Who::Link(id) => Some((id, *world.link(id)?)),
        _ => None,
    };
    let change = Change::Values {
        bodies: Vec::new(),
        links: settings.iter().filter_map(link).collect(),
        forces: Vec::new(),
    };
    linkage::fitted(&world, Arc::new(change)).make(&mut world);
    Ok(world)
}
