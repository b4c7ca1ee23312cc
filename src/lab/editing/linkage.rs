//! Keeps rods, ropes, pins and welds whole through an edit. Otherwise a pendulum that is lifted or
//! shortened while the clock is stopped would jump when it starts.

use std::sync::Arc;

use glam::DVec2;

use super::change::{Change, Fields};
use super::edit::Edit;
use crate::physics::properties::BodyField;
use crate::physics::{BodyId, Link, World};

/// The edit that takes bodies as near to these places, in m, as their links allow, and brings along what
/// is linked to them.
pub fn place(world: &World, places: &[(BodyId, DVec2)]) -> Edit {
    let mut fields = poses_toward(world, places);
    fields.retain(|(id, field)| world.body(*id).is_some_and(|body| field.read(body) != *field));
    Edit::Bodies(fields)
}

fn poses_toward(world: &World, places: &[(BodyId, DVec2)]) -> Fields {
    let poses = world.poses_toward(places).into_iter();
    poses
        .flat_map(|(id, pose)| [(id, BodyField::Position(pose.position)), (id, BodyField::Angle(pose.angle))])
        .collect()
}

/// The change, together with the moves that keep the world's links whole through it.
pub fn fitted(world: &World, change: Arc<Change>) -> Arc<Change> {
    if change.links().is_empty() && (world.links().is_empty() || change.posed().is_empty()) {
        return change;
    }
    let mut draft = world.clone();
    change.make(&mut draft);
    let moves = mending(&draft, &change);
    Change::with_moves(change, moves, world)
}

/// The moves that mend what `change`, which the world has taken, tore.
pub(super) fn mending(world: &World, change: &Change) -> Fields {
    let mut held = change.posed();
    let holds = |link: &&Link| bodies_of(link).any(|id| held.binary_search(&id).is_ok());
    let changed = change.links().into_iter().filter_map(|id| world.link(id));
    let touched = changed.chain(world.links().iter().filter(holds));
    let torn: Vec<&Link> = touched.filter(|link| world.is_torn(link)).collect();
    if torn.is_empty() {
        return Vec::new();
    } else if held.is_empty() {
        held.extend(torn.into_iter().flat_map(bodies_of));
        held.sort_unstable();
        held.dedup();
    }
    let places: Vec<_> = held.into_iter().filter_map(|id| Some((id, world.body(id)?.position()))).collect();
    poses_toward(world, &places)
}

pub(super) fn bodies_of(link: &Link) -> impl Iterator<Item = BodyId> + use<> {
    link.a.body.into_iter().chain(link.b.body)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scene;

    #[test]
    fn a_hanging_chain_that_is_pulled_beyond_its_reach_stays_whole() {
        let joint = |k: usize| DVec2::new(0.4 * k as f64, 0.3 * (k % 2) as f64);
        let (mut bars, mut pins) = (String::new(), String::new());
        for k in 0..12 {
            let (middle, theta) = (joint(k).midpoint(joint(k + 1)), (joint(k + 1) - joint(k)).to_angle());
            let before = k.checked_sub(1).map_or(String::new(), |body| format!("body: {body}"));
            bars += &format!(
                "(shape: Box(width: 0.5, height: 0.03), pos: ({}, {}), theta: {theta}),",
                middle.x, middle.y
            );
            pins += &format!("Pin(a: (body: {k}, at: (-0.25, 0)), b: ({before})),");
        }
        let world =
            format!("(version: 3, bodies: [{bars}], links: [{pins}])").parse::<Scene>().unwrap().world;
        let held = world.body_ids().nth(10).unwrap();
        for direction in 0..64 {
            let poses = world
                .poses_toward(&[(held, joint(10) + 3.0 * DVec2::from_angle(0.1 * f64::from(direction)))]);
            let end = |k: usize, arm: f64| poses[k].1.position + arm * DVec2::from_angle(poses[k].1.angle);
            let gap = (1..12).map(|k| end(k - 1, 0.25).distance(end(k, -0.25))).fold(0.0, f64::max);
            assert!(gap < 1e-4, "{gap} m in direction {direction}");
        }
    }
}
