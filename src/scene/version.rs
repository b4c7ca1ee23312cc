//! The least version of the format that can hold a scene.

use super::view::View;
use crate::geometry::{Shape, ShapeKind};
use crate::physics::properties::{BodyField, Property, WorldField, body, world};
use crate::physics::{Body, Link, LinkKind, World};

const NEW_IN_WORLD: [Property<WorldField>; 7] = [
    world::STATIC_FRICTION,
    world::DRAG,
    world::GRAVITATION,
    world::COULOMB,
    world::ELECTRIC,
    world::MAGNETIC,
    world::WATER,
];
const NEW_IN_BODY: [Property<BodyField>; 3] = [body::STATIC_FRICTION, body::DRAG, body::CHARGE];

pub fn least_version(world: &World, view: &View) -> u32 {
    let (plain_world, plain_body) = (World::new(), Body::default());
    let is_new = |body: &Body| {
        NEW_IN_BODY.iter().any(|new| !new.value(body).is_identical(&new.value(&plain_body)))
            || shape_needs_version_2(body.shape())
    };
    let needs_2 = NEW_IN_WORLD.iter().any(|new| !new.value(world).is_identical(&new.value(&plain_world)))
        || view.needs_version_2()
        || !world.forces().is_empty()
        || world.bodies().iter().any(is_new)
        || world.links().iter().any(link_needs_version_2);
    if needs_2 { 2 } else { 1 }
}

fn shape_needs_version_2(shape: &Shape) -> bool {
    match shape.kind() {
        ShapeKind::Circle { .. }
        | ShapeKind::Box { .. }
        | ShapeKind::Polygon { .. }
        | ShapeKind::Segment { .. } => false,
        ShapeKind::Track { .. } => true,
    }
}

fn link_needs_version_2(link: &Link) -> bool {
    match link.kind {
        LinkKind::Rod { .. } | LinkKind::Rope { .. } | LinkKind::Weld { .. } => false,
        LinkKind::Spring { pushes_only, .. } => pushes_only,
        LinkKind::Pin { motor } => motor.is_some_and(|motor| motor.has_keys()),
        LinkKind::Pulley { .. } | LinkKind::Slider { .. } => true,
    }
}
