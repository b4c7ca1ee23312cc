//! Keeps rods, ropes, pins and welds whole through an edit. Otherwise a pendulum that is lifted or
//! shortened while the clock is stopped would jump when it starts.

use std::sync::Arc;

use glam::DVec2;

use super::change::{Change, Fields};
use super::edit::Edit;
use crate::physics::properties::BodyField;
use crate::physics::{Body, BodyId, End, Link, LinkKind, World};

/// A link is whole if it is off by less than this share of its size, or this many radians.
const TOLERANCE: f64 = 1e-6;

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
    let torn: Vec<&Link> = touched.filter(|link| is_torn(world, link)).collect();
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

/// Whether the first step would have to pull its ends into place.
pub fn is_torn(world: &World, link: &Link) -> bool {
    let body = |end: End| end.body.and_then(|id| world.body(id));
    let [a, b] = [link.a, link.b].map(|end| world.end_position(end).unwrap_or_default());
    let [turn_a, turn_b] = [link.a, link.b].map(|end| body(end).map_or(0.0, Body::angle));
    let twist = |angle: f64| (turn_a - turn_b - angle).abs();
    let (gap, twist) = match link.kind {
        LinkKind::Spring { .. } => (0.0, 0.0),
        LinkKind::Rod { length } => ((a.distance(b) - length).abs(), 0.0),
        LinkKind::Rope { length } => (a.distance(b) - length, 0.0),
        LinkKind::Pin { .. } => (a.distance(b), 0.0),
        LinkKind::Weld { angle } => (a.distance(b), twist(angle)),
        LinkKind::Pulley { over: [first, last], length } => {
            (a.distance(first) + first.distance(last) + last.distance(b) - length, 0.0)
        }
        LinkKind::Slider { axis, min, max, turns, angle } => {
            let axis = DVec2::from_angle(turn_b).rotate(axis.normalize());
            let along = axis.dot(a - b).max(min.unwrap_or(f64::MIN)).min(max.unwrap_or(f64::MAX));
            (a.distance(b + along * axis), if turns { 0.0 } else { twist(angle) })
        }
    };
    let size = a.distance(b) + [link.a, link.b].into_iter().filter_map(body).map(Body::reach).sum::<f64>();
    gap > TOLERANCE * size || twist > TOLERANCE
}
