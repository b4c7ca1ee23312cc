//! Places bodies by hand without tearing their links, by the projection that mends links in a step.

use glam::DVec2;

use super::bodies::{Bodies, BodyBuffers, SolverBody};
use super::cache::SolverCache;
use super::collision::ContactSet;
use super::constraints::links::{Links, is_rigid};
use super::context::Context;
use super::forces::AppliedLoads;
use super::records::accounts::Accounts;
use super::rigid::RigidSolver;
use super::slots::{Slot, slot_of};
use super::support::union_find::UnionFind;
use crate::geometry::Pose;
use crate::physics::id_list::IdList;
use crate::physics::model::Model;
use crate::physics::{BodyId, Link};

/// More links than this cannot be projected within a frame, and are left to the next step.
const MOST_LINKS: usize = 400;
/// How often the bodies are put where they are wanted before they are let go for good.
const PULLS: u32 = 12;
/// How often the projection of [`MOST_LINKS`] is repeated after the last pull, while it still helps. Fewer links get
/// more rounds, which a chain that is pulled straight needs.
const SETTLING_ROUNDS: usize = 8;
/// A held body yields this much less than the others.
const HELD_YIELD: f64 = 1e-3;
/// At first it hardly yields at all, so that what is free to follow does not turn it.
const FIRST_YIELD: f64 = 1e-12;

/// The poses that take bodies as near to these places, in m, as their links allow, with those of all that
/// their links bring along.
pub fn pose(model: &Model, places: &[(BodyId, DVec2)]) -> Vec<(BodyId, Pose)> {
    let (loads, mut accounts) = (AppliedLoads::default(), Accounts::default());
    let (buffers, cache) = (BodyBuffers::default(), SolverCache::default());
    let mut bodies = Bodies::predict(
        buffers,
        &model.bodies,
        &model.settings,
        &loads,
        &cache,
        model.settings.step_duration(),
    );
    bodies.end = 0.0;
    let places: Vec<(Slot, DVec2)> =
        places.iter().filter_map(|&(id, place)| Some((slot_of(model.bodies.place(id.0)?), place))).collect();
    let (mut list, mut caches) = (links_around(&places, model.links.items(), &bodies), Vec::new());
    let mut moved: Vec<Slot> = list.items().iter().flat_map(|link| bodies.link_slots(link)).collect();
    moved.retain(|&slot| bodies[slot].is_movable());
    moved.sort_unstable();
    moved.dedup();

    let mut rigid = RigidSolver::default();
    let island = rigid.islands.create();
    for &slot in &moved {
        // Every body counts as 1 kg, so that a heavy one follows as readily as a light one.
        let inverse_mass = bodies[slot].inverse_mass;
        scale_yield(&mut bodies[slot], if inverse_mass > 0.0 { 1.0 / inverse_mass } else { 1.0 });
        rigid.islands[island].add_member(slot);
    }
    list.items()
        .iter()
        .enumerate()
        .for_each(|(place, link)| rigid.islands[island].add_link(place, link, &bodies));
    let rounds = SETTLING_ROUNDS * MOST_LINKS / list.items().len().max(1);
    let links = Links::attach(&mut list, &mut caches, &mut bodies, &mut accounts);
    let mut context =
        Context { bodies, contacts: &mut ContactSet::default(), links, accounts: &mut accounts };
    for pull in 0..PULLS {
        let held_yield = if pull == 0 { FIRST_YIELD } else { HELD_YIELD };
        for &(slot, place) in &places {
            context.bodies[slot].path.position = place;
            scale_yield(&mut context.bodies[slot], held_yield);
        }
        rigid.project_poses(island, &mut context);
        places.iter().for_each(|&(slot, _)| scale_yield(&mut context.bodies[slot], 1.0 / held_yield));
    }
    (0..rounds).find(|_| !rigid.project_poses(island, &mut context));

    moved.extend(places.iter().map(|&(slot, _)| slot));
    moved.sort_unstable();
    moved.dedup();
    moved
        .into_iter()
        .filter_map(|slot| Some((context.bodies.id(slot)?, context.bodies[slot].path.pose())))
        .collect()
}

fn scale_yield(body: &mut SolverBody, factor: f64) {
    body.inverse_mass *= factor;
    body.inverse_inertia *= factor;
}

/// The links, springs aside, that hang together with the placed bodies, as far as the world and the
/// fixed bodies.
fn links_around(places: &[(Slot, DVec2)], links: &[Link], bodies: &Bodies<'_>) -> IdList<Link> {
    let (mut sets, mut is_placed) = (UnionFind::default(), vec![false; bodies.slot_count()]);
    sets.clear(bodies.slot_count());
    for &(slot, _) in places {
        is_placed[slot as usize] = true;
        sets.join(places[0].0, slot);
    }
    let follows = |slot: &Slot| bodies[*slot].is_movable() || is_placed[*slot as usize];
    let rigid_links = || links.iter().filter(|link| is_rigid(link));
    for [a, b] in rigid_links().map(|link| bodies.link_slots(link)).filter(|slots| slots.iter().all(follows))
    {
        sets.join(a, b);
    }
    let (root, mut found) = (places.first().map(|&(slot, _)| sets.root(slot)), IdList::default());
    for link in rigid_links() {
        if bodies.link_slots(link).into_iter().any(|slot| Some(sets.root(slot)) == root) {
            found.push(*link);
        }
    }
    if found.items().len() > MOST_LINKS { IdList::default() } else { found }
}
