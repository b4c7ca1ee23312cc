//! What an edit means for the start: what the run moves, Restart puts back; what I changed stays.
//!
//! So the start and this moment differ only in their clocks, in the motion of their bodies, and in the
//! links that the run has made, wound or broken. That is all that a file keeps of a start.
//!
//! | an edit in mid-run | the start |
//! |---|---|
//! | of a pose or a velocity | takes it if the run has not moved that body, or could not change that value |
//! | that fixes a body | has it where it was fixed |
//! | that adds a body | has it there, or at the nearest free place if another starts there |
//! | that adds a link | has its bodies, and all that hangs on them, as they are now, unless it fits as it is |
//! | any other | takes it, and its linked bodies follow |

use super::change;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::DVec2;

use super::change::{Change, Fields};
use super::{free_place, linkage};
use crate::lab::BodyField;
use crate::physics::{Body, BodyId, World};

/// An edit as the start takes it.
pub struct Carried {
    pub change: Arc<Change>,
    /// A new link did not fit, so its bodies now start as they are at this moment.
    pub moves_linked_bodies: bool,
}

/// `edit` is about to be made to `now`.
pub fn carry(edit: &Arc<Change>, start: &World, now: &World) -> Carried {
    let change = match &**edit {
        Change::Values { bodies, links, forces } => {
            let runs = bodies.chunk_by(|a, b| a.0 == b.0);
            let bodies = runs.flat_map(|fields| lasting(fields, start, now)).collect();
            Arc::new(Change::Values { bodies, links: links.clone(), forces: forces.clone() })
        }
        Change::Restore(_) => return carry_addition(edit, start, now),
        _ => edit.clone(),
    };
    Carried { change: linkage::fitted(start, change), moves_linked_bodies: false }
}

fn motion(body: &Body) -> [BodyField; 4] {
    use BodyField::*;
    [Position(body.position()), Angle(body.angle()), Velocity(body.velocity()), Spin(body.spin())]
}

/// Whether no run can change that value of the body.
pub fn is_constant(field: &BodyField, body: &Body) -> bool {
    let keeps_velocity = body.mass().is_infinite() && !body.accel_static();
    let keeps_spin = keeps_velocity && body.inertia().is_infinite();
    match field {
        BodyField::Position(_) => keeps_velocity && body.velocity() == DVec2::ZERO,
        BodyField::Angle(_) => keeps_spin && body.spin() == 0.0,
        BodyField::Velocity(_) => keeps_velocity,
        BodyField::Spin(_) => keeps_spin,
        _ => true,
    }
}

fn is_fixed(body: &Body) -> bool {
    motion(body).iter().all(|field| is_constant(field, body))
}

/// What the start takes of the fields that one body is given.
fn lasting(fields: &[(BodyId, BodyField)], start: &World, now: &World) -> Fields {
    let id = fields[0].0;
    let Some((then, before)) = start.body(id).zip(now.body(id)) else { return Vec::new() };
    let mut after = before.clone();
    fields.iter().for_each(|(_, field)| _ = field.write(&mut after));
    if motion(then) == motion(before) {
        fields.to_vec()
    } else if is_fixed(&after) {
        motion(before).map(|field| (id, field)).into_iter().chain(fields.iter().cloned()).collect()
    } else {
        fields.iter().filter(|(_, field)| is_constant(field, before)).cloned().collect()
    }
}

fn carry_addition(addition: &Arc<Change>, start: &World, now: &World) -> Carried {
    let (added, mut draft) = (addition.added(), start.clone());
    addition.make(&mut draft);
    let links = added.links.iter().filter_map(|&id| draft.link(id));
    let torn =
        links.filter(|link| draft.is_torn(link) || link.drums().is_some()).flat_map(linkage::bodies_of);
    let moved = linked_with(torn.collect(), &draft).into_iter().filter_map(|id| {
        let present = motion(now.body(id)?);
        (present != motion(draft.body(id)?)).then(|| present.map(|field| (id, field)))
    });
    let mut moves: Fields = moved.flatten().collect();
    let moves_linked_bodies = !moves.is_empty();
    moves.extend(free_place::make_for(&added, &draft, now));
    draft.winding(&added.links, |draft| change::set_values(draft, &moves, &[], &[]));
    moves.extend(linkage::mending(&draft, addition));
    Carried { change: Change::with_moves(addition.clone(), moves, start), moves_linked_bodies }
}

/// These bodies and all that links join to them, as far as the world and the fixed bodies.
fn linked_with(mut open: Vec<BodyId>, world: &World) -> BTreeSet<BodyId> {
    let (mut found, mut neighbours) = (BTreeSet::new(), BTreeMap::<BodyId, Vec<BodyId>>::new());
    if open.is_empty() {
        return found;
    }
    for (a, b) in world.links().iter().filter_map(|link| link.a.body.zip(link.b.body)) {
        neighbours.entry(a).or_default().push(b);
        neighbours.entry(b).or_default().push(a);
    }
    while let Some(id) = open.pop() {
        if world.body(id).is_some_and(|body| !is_fixed(body)) && found.insert(id) {
            open.extend(neighbours.remove(&id).unwrap_or_default());
        }
    }
    found
}
