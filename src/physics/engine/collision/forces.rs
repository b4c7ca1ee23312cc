//! The forces of resting contacts, for showing them.

use glam::DVec2;

use crate::geometry::{Convex, Manifold, Path, Placed, Precision};
use crate::physics::engine::bodies::wall;
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::slots::{Slot, WALLS, place_of};
use crate::physics::model::Model;
use crate::physics::reports::types::ContactForce;

/// How a contact's two points share its force is partly arbitrary, so only their sum is shown.
pub fn resultant(contact: &CachedContact, model: &Model) -> Option<ContactForce> {
    let (a, b) =
        (side(contact.pair[0], contact.pieces[0], model)?, side(contact.pair[1], contact.pieces[1], model)?);
    let exactly = Precision { rounding: 0.0, seam: 0.0, range: f64::INFINITY };
    let manifold = Manifold::between(Placed::new(a.0, &a.1), Placed::new(b.0, &b.1), exactly);
    let (mut normal, mut friction, mut moment) = (0.0, 0.0, DVec2::ZERO);
    for (point, load) in manifold.points().iter().zip(contact.loads) {
        (normal, friction, moment) =
            (normal + load.normal, friction + load.friction, moment + load.normal * point.arm_b);
    }
    (normal > 0.0).then(|| ContactForce {
        point: b.1.position + moment / normal,
        normal: manifold.normal,
        force: normal * manifold.normal + friction * manifold.normal.perp(),
    })
}

fn side(slot: Slot, piece: u16, model: &Model) -> Option<(Convex<'_>, Path)> {
    if slot < WALLS {
        return Some((wall(slot, model.settings.walls()?), Path::default()));
    }
    let body = model.bodies.items().get(place_of(slot))?;
    let convex = body.shape().part(piece)?;
    Some((convex, Path { position: body.position, angle: body.angle, ..Path::default() }))
}
