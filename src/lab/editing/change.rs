//! An edit once it has been checked: something that can be made, reversed and made again.
//!
//! Checking never touches the world, because even a touch that changes no value wakes sleepers.

use super::scripting::ScriptEdit;
use crate::physics::script::Trigger;
use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::Arc;

use glam::DVec2;

use super::edit::{Added, BodyField, WorldField};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId, End, Force, ForceId, Link, LinkId, Removed, World};
use crate::words::tr;

/// About what a body keeps behind its pointer, in bytes.
const BODY_DEF_BYTES: usize = 256;

/// Values to give to bodies, in order.
pub type Fields = Vec<(BodyId, BodyField)>;

/// A change to a world. Bodies and links that the world lacks are passed over.
#[derive(Clone, Debug)]
pub enum Change {
    Nothing,
    Restore(Removed),
    Remove(Added),
    /// Removes some, and puts others in, which may have the same ids.
    Swap(Added, Removed),
    Values {
        bodies: Fields,
        links: Vec<(LinkId, Link)>,
        forces: Vec<(ForceId, Force)>,
    },
    /// An edit, and then the `moves` that make the world fit it while its clock reads `time` s.
    Fitted {
        edit: Arc<Change>,
        moves: Fields,
        time: f64,
    },
    /// [`Self::Values`] whose links are given as they are to be with their bodies in place, so that none is wound.
    Verbatim(Arc<Change>),
    Setting(WorldField),
    Script(Vec<ScriptEdit>),
    /// An edit in mid-run, and then the triggers that follow from the start as it has left that.
    WithTriggers(Arc<Change>, Vec<Trigger>),
    /// Another world altogether: how the start is moved.
    Replace(Arc<World>),
}

impl Change {
    /// Unchecked: a value that its body refuses is passed over.
    pub fn of_fields(bodies: Fields) -> Self {
        Self::Values { bodies, links: Vec::new(), forces: Vec::new() }
    }

    pub fn with_moves(edit: Arc<Self>, moves: Fields, world: &World) -> Arc<Self> {
        if moves.is_empty() { edit } else { Arc::new(Self::Fitted { edit, moves, time: world.time() }) }
    }

    pub fn of_bodies(world: &World, fields: Fields) -> Result<Self, ValueError> {
        let mut changes_something = false;
        for run in fields.chunk_by(|a, b| a.0 == b.0) {
            let original = world.body(run[0].0).ok_or_else(|| missing("body"))?;
            let mut trial = original.clone();
            run.iter().try_for_each(|(_, field)| field.write(&mut trial))?;
            changes_something |= trial != *original;
        }
        Ok(if changes_something { Self::of_fields(fields) } else { Self::Nothing })
    }

    pub fn of_links(world: &World, mut links: Vec<(LinkId, Link)>) -> Result<Self, ValueError> {
        for (id, link) in &links {
            if world.link(*id).ok_or_else(|| missing("link"))?.drums() != link.drums() {
                link.check_drums(world.end_poses(link))?;
            }
            check_link(world, link)?;
        }
        links.retain(|(id, link)| world.link(*id) != Some(link));
        Ok(Self::Values { bodies: Vec::new(), links, forces: Vec::new() })
    }

    pub fn of_forces(world: &World, mut forces: Vec<(ForceId, Force)>) -> Result<Self, ValueError> {
        for (id, force) in &forces {
            world.force(*id).ok_or_else(|| missing("force"))?;
            force.on.body.and_then(|body| world.body(body)).ok_or_else(|| missing("body"))?;
            force.check()?;
        }
        forces.retain(|(id, force)| world.force(*id) != Some(force));
        Ok(Self::Values { bodies: Vec::new(), links: Vec::new(), forces })
    }

    pub fn of_setting(world: &World, field: WorldField) -> Result<Self, ValueError> {
        field.write(&mut World::new())?;
        Ok(if field.read(world) == field { Self::Nothing } else { Self::Setting(field) })
    }

    pub fn of_script(world: &World, mut edits: Vec<ScriptEdit>) -> Result<Self, ValueError> {
        edits.iter().try_for_each(|edit| edit.check(world.script()))?;
        edits.retain(|edit| matches!(edit, ScriptEdit::Triggers(_)) || edit.read(world.script()) != *edit);
        Ok(if edits.is_empty() { Self::Nothing } else { Self::Script(edits) })
    }

    pub fn of_removal(world: &World, mut doomed: Added) -> Self {
        doomed.bodies.retain(|&id| world.body(id).is_some());
        doomed.links.retain(|&id| world.link(id).is_some());
        doomed.forces.retain(|&id| world.force(id).is_some());
        if doomed == Added::default() { Self::Nothing } else { Self::Remove(doomed) }
    }

    /// Adds bodies, and then links.
    pub fn of_addition(world: &World, bodies: Vec<Body>, links: &[Link]) -> Result<Self, ValueError> {
        let mut draft = world.clone();
        let added = Added {
            bodies: bodies.into_iter().map(|body| draft.add_body(body)).collect::<Result<_, _>>()?,
            links: links.iter().map(|&link| draft.add_link(link)).collect::<Result<_, _>>()?,
            forces: Vec::new(),
        };
        Ok(Self::taken_from(draft, &added))
    }

    pub fn of_new_force(world: &World, force: Force) -> Result<Self, ValueError> {
        let mut draft = world.clone();
        let added = Added { forces: vec![draft.add_force(force)?], ..Added::default() };
        Ok(Self::taken_from(draft, &added))
    }

    /// Adds the bodies, links and forces of `part`, moved by `offset` m.
    pub fn of_insertion(world: &World, part: &World, offset: DVec2) -> Result<Self, ValueError> {
        let (mut draft, mut added) = (world.clone(), Added::default());
        for body in part.bodies() {
            let mut body = body.clone();
            body.set_position(body.position() + offset)?;
            added.bodies.push(draft.add_body(body)?);
        }
        let moved = |end: End| match end.body.and_then(|id| part.body_place(id)) {
            Some(place) => End::on(added.bodies[place], end.at),
            None => End::fixed(end.at + offset),
        };
        let links = part
            .links()
            .iter()
            .map(|link| Link { kind: link.moved_kind(offset), ..link.between(moved(link.a), moved(link.b)) });
        added.links = links.map(|link| draft.add_link(link)).collect::<Result<_, _>>()?;
        let forces = part.forces().iter().map(|&force| Force { on: moved(force.on), ..force });
        added.forces = forces.map(|force| draft.add_force(force)).collect::<Result<_, _>>()?;
        Ok(Self::taken_from(draft, &added))
    }

    /// An addition is kept as a removal to put back, which fixes its ids for every replay.
    fn taken_from(mut draft: World, added: &Added) -> Self {
        if *added == Added::default() {
            return Self::Nothing;
        }
        Self::Restore(draft.remove(&added.bodies, &added.links, &added.forces))
    }

    /// The ids that it adds.
    pub fn added(&self) -> Added {
        let (Self::Restore(removed) | Self::Swap(_, removed)) = self else { return Added::default() };
        Added {
            bodies: removed.bodies().map(|(id, _)| id).collect(),
            links: removed.links().map(|(id, _)| id).collect(),
            forces: removed.forces().map(|(id, _)| id).collect(),
        }
    }

    /// The links that it adds or sets.
    pub fn links(&self) -> Vec<LinkId> {
        match self {
            Self::Values { links, .. } => links.iter().map(|&(id, _)| id).collect(),
            Self::Swap(..) => Vec::new(),
            Self::Verbatim(values) => values.links(),
            _ => self.added().links,
        }
    }

    /// The bodies that it moves or turns, in ascending order.
    pub fn posed(&self) -> Vec<BodyId> {
        if let Self::Verbatim(values) = self {
            return values.posed();
        }
        let Self::Values { bodies, .. } = self else { return Vec::new() };
        let poses = bodies.iter().filter(|it| matches!(it.1, BodyField::Position(_) | BodyField::Angle(_)));
        BTreeSet::from_iter(poses.map(|&(id, _)| id)).into_iter().collect()
    }

    pub fn is_nothing(&self) -> bool {
        match self {
            Self::Nothing => true,
            Self::Values { bodies, links, forces } => {
                bodies.is_empty() && links.is_empty() && forces.is_empty()
            }
            _ => false,
        }
    }

    /// Makes the change, and returns the one that reverses it.
    pub fn make(&self, world: &mut World) -> Self {
        match self {
            Self::Nothing => Self::Nothing,
            Self::Restore(removed) => {
                world.restore(removed.clone());
                Self::Remove(self.added())
            }
            Self::Remove(doomed) => {
                Self::Restore(world.remove(&doomed.bodies, &doomed.links, &doomed.forces))
            }
            Self::Swap(doomed, new) => {
                let old = world.remove(&doomed.bodies, &doomed.links, &doomed.forces);
                world.restore(new.clone());
                Self::Swap(self.added(), old)
            }
            Self::Values { bodies, links, forces } => {
                world.winding(&[], |world| set_values(world, bodies, links, forces))
            }
            Self::Fitted { edit, moves, time } => {
                let old = moves.iter().filter_map(|(id, field)| Some((*id, field.read(world.body(*id)?))));
                let (old, reverse) = (old.collect(), Arc::new(edit.make(world)));
                // A new rope has the length that it needs once its bodies are in place.
                world.winding(&edit.added().links, |world| set_values(world, moves, &[], &[]));
                Self::Fitted { edit: reverse, moves: old, time: *time }
            }
            Self::Script(edits) => Self::Script(ScriptEdit::make_all(edits, world)),
            Self::WithTriggers(edit, triggers) => {
                let reverse = edit.make(world);
                ScriptEdit::make_all(&[ScriptEdit::Triggers(triggers.clone())], world);
                reverse
            }
            Self::Verbatim(values) => {
                let Self::Values { bodies, links, forces } = &**values else { return values.make(world) };
                let reverse = set_values(world, bodies, links, forces);
                links.iter().for_each(|&(id, link)| _ = world.set_link(id, link));
                Self::Verbatim(Arc::new(reverse))
            }
            Self::Setting(field) => {
                let old = field.read(world);
                field.write(world).map_or(Self::Nothing, |()| Self::Setting(old))
            }
            Self::Replace(other) => Self::Replace(Arc::new(std::mem::replace(world, World::clone(other)))),
        }
    }

    /// As [`Self::make`], and books the energy that it puts in.
    pub fn make_booked(&self, world: &mut World) -> Self {
        let before = world.totals().energy();
        let reverse = self.make(world);
        world.book_edit(world.totals().energy() - before);
        reverse
    }

    /// Whether it sets the very values that `other` sets, so that it leaves no trace of it.
    pub fn overwrites(&self, other: &Self) -> bool {
        fn same_ids<I: PartialEq, T>(a: &[(I, T)], b: &[(I, T)]) -> bool {
            a.iter().map(|it| &it.0).eq(b.iter().map(|it| &it.0))
        }
        let same_fields = |a: &Fields, b: &Fields| {
            same_ids(a, b) && a.iter().zip(b).all(|(a, b)| discriminant(&a.1) == discriminant(&b.1))
        };
        match (self, other) {
            (Self::Nothing, Self::Nothing) => true,
            (Self::Script(a), Self::Script(b)) => {
                let place = |edit: &ScriptEdit| edit.read(&Default::default());
                a.iter().map(place).eq(b.iter().map(place))
            }
            (Self::Verbatim(a), Self::Verbatim(b)) => a.overwrites(b),
            (Self::Setting(a), Self::Setting(b)) => discriminant(a) == discriminant(b),
            (Self::Values { bodies, links, forces }, Self::Values { bodies: b, links: l, forces: f }) => {
                same_fields(bodies, b) && same_ids(links, l) && same_ids(forces, f)
            }
            (Self::Fitted { edit, moves, .. }, Self::Fitted { edit: other, moves: other_moves, .. }) => {
                edit.overwrites(other) && same_fields(moves, other_moves)
            }
            _ => false,
        }
    }

    /// About the memory that it holds, in bytes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Nothing | Self::Setting(_) => 0,
                Self::Script(edits) => size_of_val(&edits[..]),
                Self::WithTriggers(edit, triggers) => edit.bytes() + size_of_val(&triggers[..]),
                Self::Restore(removed) | Self::Swap(_, removed) => {
                    removed.bodies().len() * (size_of::<Body>() + BODY_DEF_BYTES)
                        + removed.links().len() * size_of::<Link>()
                        + removed.forces().len() * size_of::<Force>()
                }
                Self::Remove(doomed) => {
                    size_of_val(&doomed.bodies[..])
                        + size_of_val(&doomed.links[..])
                        + size_of_val(&doomed.forces[..])
                }
                Self::Values { bodies, links, forces } => {
                    size_of_val(&bodies[..]) + size_of_val(&links[..]) + size_of_val(&forces[..])
                }
                Self::Fitted { edit, moves, .. } => edit.bytes() + size_of_val(&moves[..]),
                Self::Verbatim(values) => values.bytes(),
                Self::Replace(world) => world.clone_bytes(),
            }
    }
}

pub fn set_values(
    world: &mut World,
    bodies: &[(BodyId, BodyField)],
    links: &[(LinkId, Link)],
    forces: &[(ForceId, Force)],
) -> Change {
    let (mut old_bodies, mut old_links, mut old_forces) =
        (Vec::with_capacity(bodies.len()), Vec::new(), Vec::new());
    for (id, field) in bodies {
        let Some(body) = world.body(*id) else { continue };
        let (old, position) = (field.read(body), body.position());
        // A skin follows the shape, and the old shape would not bring it back exactly.
        if let (BodyField::Shape(_), Some(skin)) = (field, body.skin()) {
            old_bodies.push((*id, BodyField::Skin(Some(skin.clone()))));
        }
        let written = match field {
            // Its centre of mass moves within it, and with that the frame of its links' and forces' ends.
            BodyField::Shape(shape) if shape.clone().centred().1 != DVec2::ZERO => {
                let held = world.link_ids().zip(world.links().iter().copied());
                old_links.extend(held.filter(|(_, link)| link.holds(*id)));
                let pushed = world.force_ids().zip(world.forces().iter().copied());
                old_forces.extend(pushed.filter(|(_, force)| force.on.body == Some(*id)));
                old_bodies.push((*id, BodyField::Position(position)));
                world.reshape(*id, shape.clone()).is_ok()
            }
            _ => world.body_mut(*id).is_some_and(|body| field.write(body).is_ok()),
        };
        if written {
            old_bodies.push((*id, old));
        }
    }
    for &(id, link) in links {
        if let Some(&old) = world.link(id)
            && world.set_link(id, link.wound_like(&old)).is_ok()
        {
            old_links.push((id, old));
        }
    }
    for &(id, force) in forces {
        if let Some(&old) = world.force(id)
            && world.set_force(id, force).is_ok()
        {
            old_forces.push((id, old));
        }
    }
    old_forces.reverse();
    old_bodies.reverse();
    old_links.reverse();
    Change::Values { bodies: old_bodies, links: old_links, forces: old_forces }
}

fn missing(what: &'static str) -> ValueError {
    ValueError::new(what, tr!(not_in_world))
}

/// Tries the link in a world of its two bodies alone.
fn check_link(world: &World, link: &Link) -> Result<(), ValueError> {
    let mut trial = World::new();
    let mut copy = |end: End| match end.body {
        Some(id) => {
            Ok(End::on(trial.add_body(world.body(id).ok_or_else(|| missing("body"))?.clone())?, end.at))
        }
        None => Ok::<End, ValueError>(end),
    };
    let a = copy(link.a)?;
    let b = if link.b.body == link.a.body { End { body: a.body, at: link.b.at } } else { copy(link.b)? };
    trial.add_link(link.between(a, b)).map(drop)
}
