//! The forces of lasting contacts, for showing them.

use glam::DVec2;

use crate::geometry::{Convex, Fineness, Manifold, Path, Placed};
use crate::physics::engine::memory::Contact;
use crate::physics::engine::movers::{Slot, WALLS, place_of, wall};
use crate::physics::{ContactForce, World};

/// One force for each contact that the solver remembers.
pub fn contact_forces(world: &World) -> Vec<ContactForce> {
    let memory = &world.memory;
    let asleep = memory.sleepers.iter().flat_map(|sleepers| &sleepers.contacts);
    let contacts = memory.contacts.iter().chain(asleep).copied().chain(memory.bed.contacts());
    contacts.filter_map(|contact| resultant(&contact, world)).collect()
}

/// How a contact's two points share its force is partly arbitrary, so only their sum is shown.
fn resultant(contact: &Contact, world: &World) -> Option<ContactForce> {
    let (a, b) =
        (side(contact.pair[0], contact.pieces[0], world)?, side(contact.pair[1], contact.pieces[1], world)?);
    let manifold = Manifold::between(
        Placed::new(a.0, &a.1),
        Placed::new(b.0, &b.1),
        Fineness { rounding: 0.0, seam: 0.0 },
    );
    let (mut push, mut rub, mut moment) = (0.0, 0.0, DVec2::ZERO);
    for (point, grip) in manifold.points().iter().zip(contact.grips) {
        (push, rub, moment) = (push + grip.push, rub + grip.rub, moment + grip.push * point.arm_b);
    }
    (push > 0.0).then(|| ContactForce {
        point: b.1.position + moment / push,
        force: push * manifold.normal + rub * manifold.normal.perp(),
    })
}

fn side(slot: Slot, piece: u16, world: &World) -> Option<(Convex<'_>, Path)> {
    if slot < WALLS {
        return Some((wall(slot, world.settings().walls()?), Path::default()));
    }
    let body = world.bodies().get(place_of(slot))?;
    let convex = body.disc_radius().map(Convex::Disc).or(body
        .shape()
        .pieces()
        .get(usize::from(piece))
        .map(Convex::Piece))?;
    Some((convex, Path { position: body.position, angle: body.angle, ..Path::default() }))
}
