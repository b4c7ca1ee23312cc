//! The velocity of a circular orbit.

use std::collections::BTreeMap;

use glam::DVec2;

use super::edit::{BodyField, Edit};
use crate::physics::{Body, BodyId, Link, LinkKind, World};

/// Only this many of the heaviest bodies are tried as centres.
const MOST_CENTRES: usize = 64;

/// Whether a pin or a weld holds the body to the world.
pub fn is_pinned(world: &World, id: BodyId) -> bool {
    let holds = |link: &Link| {
        matches!(link.kind, LinkKind::Pin { .. } | LinkKind::Weld { .. })
            && link.holds(id)
            && link.a.body.and(link.b.body).is_none()
    };
    world.links().iter().any(holds)
}

/// Sends each of `bodies` round a circle, the way that it turns now or else anticlockwise. `None` if none
/// has anything to go round.
///
/// The centre is the body, at least as heavy, of the greatest m/r³. So a moon goes round its planet, though
/// the sun may pull it harder.
pub fn circular_orbits(world: &World, bodies: &[BodyId]) -> Option<Edit> {
    let heaviest_first = |ids: &mut dyn Iterator<Item = BodyId>| {
        let mut found: Vec<(BodyId, &Body)> = ids
            .filter_map(|id| Some((id, world.body(id)?)))
            .filter(|(_, body)| body.mass().is_finite())
            .collect();
        found.sort_by(|a, b| b.1.mass().total_cmp(&a.1.mass()));
        found
    };
    let centres: Vec<_> = (heaviest_first(&mut world.body_ids()).into_iter().take(MOST_CENTRES))
        .map(|(id, body)| (id, body, is_pinned(world, id)))
        .collect();
    let mut velocities = BTreeMap::<BodyId, DVec2>::new();
    for (id, body) in heaviest_first(&mut bodies.iter().copied()) {
        let tide = |centre: &Body| centre.mass() / centre.position().distance(body.position()).powi(3);
        let found = (centres.iter())
            .filter(|(_, centre, _)| centre.mass() >= body.mass() && tide(centre).is_finite())
            .max_by(|a, b| tide(a.1).total_cmp(&tide(b.1)));
        let Some(&(centre_id, centre, is_held)) = found else { continue };
        let drift = velocities.get(&centre_id).copied().unwrap_or(centre.velocity());
        let radius = body.position() - centre.position();
        // A free centre falls towards the body too.
        let mass = centre.mass() + if is_held { 0.0 } else { body.mass() };
        let speed = (world.settings().gravitation() * mass / radius.length()).sqrt();
        let sense = if radius.perp_dot(body.velocity() - centre.velocity()) < 0.0 { -1.0 } else { 1.0 };
        velocities.insert(id, drift + sense * speed * radius.normalize().perp());
    }
    let fields = velocities.iter().map(|(&id, &velocity)| (id, BodyField::Velocity(velocity)));
    (!velocities.is_empty()).then(|| Edit::Bodies(fields.collect()))
}
