//! Bodies that are turned, scaled or mirrored as one, with their links and forces.

use std::sync::Arc;

use glam::DVec2;

use super::similarity::Similarity;
use crate::geometry::BoundingBox;
use crate::lab::editing::change::Change;
use crate::lab::editing::selection::Selection;
use crate::limits::ValueError;
use crate::physics::{End, Link, LinkKind, World};

/// The selected bodies as they were when a gesture took them. Each of its edits starts from this, so that no
/// rounding adds up.
#[derive(Debug)]
pub struct Group {
    members: Selection,
    present: World,
    start: World,
}

impl Group {
    pub fn new(members: &Selection, present: &World, start: &World) -> Self {
        Self { members: members.clone(), present: present.clone(), start: start.clone() }
    }

    /// The changes to this moment and to the start.
    pub fn changes(&self, map: Similarity) -> Result<[Change; 2], ValueError> {
        // A car that has driven off is mirrored where it starts, and not thrown to the far side of where it is.
        let [now, then] = [&self.present, &self.start].map(|world| bounds(&self.members, world).centre());
        let is_free = self.is_free(&self.present) && self.is_free(&self.start);
        let pivot = if is_free { map.pivot + (then - now) } else { map.pivot };
        Ok([self.change(&self.present, map)?, self.change(&self.start, Similarity { pivot, ..map })?])
    }

    /// Whether no part of it has the same place at every moment.
    fn is_free(&self, world: &World) -> bool {
        let mut bodies = self.members.bodies().iter().filter_map(|&id| world.body(id));
        bodies.all(|body| body.mass().is_finite()) && anchors(&self.members, world).next().is_none()
    }

    fn change(&self, world: &World, map: Similarity) -> Result<Change, ValueError> {
        let is_member = |end: End| end.body.is_some_and(|id| self.members.has_body(id));
        let (mut bodies, mut links, mut forces, mut trial) =
            (Vec::new(), Vec::new(), Vec::new(), world.clone());
        for (id, body) in self.members.bodies().iter().filter_map(|&id| Some((id, world.body(id)?))) {
            let mut changed = body.clone();
            for field in map.body(body)? {
                field.write(&mut changed)?;
                bodies.push((id, field));
            }
        }
        for (id, mut link) in world.link_ids().zip(world.links().iter().copied()) {
            if is_within(&self.members, &link) {
                link = map.link(link);
            } else if is_member(link.a) || is_member(link.b) {
                // It keeps its hold on the member, and brings its other body along as in a drag.
                [link.a, link.b] =
                    [link.a, link.b].map(|end| if is_member(end) { map.end(end) } else { end });
            } else {
                continue;
            }
            trial.set_link(id, link)?;
            links.push((id, link));
        }
        for (id, &force) in world.force_ids().zip(world.forces()).filter(|(_, force)| is_member(force.on)) {
            let force = map.force(force);
            force.check()?;
            forces.push((id, force));
        }
        Ok(Change::Verbatim(Arc::new(Change::Values { bodies, links, forces })))
    }
}

/// What the selected bodies cover, with the points of the world that they hang from.
pub fn bounds(members: &Selection, world: &World) -> BoundingBox {
    let boxes = members.bodies().iter().filter_map(|&id| Some(world.body(id)?.bounding_box()));
    boxes.fold(BoundingBox::around(anchors(members, world)), BoundingBox::union)
}

fn is_within(members: &Selection, link: &Link) -> bool {
    [link.a, link.b].iter().all(|end| end.body.is_none_or(|id| members.has_body(id)))
}

/// The points of the world that go along with the members, in m.
fn anchors(members: &Selection, world: &World) -> impl Iterator<Item = DVec2> {
    world.links().iter().filter(|link| is_within(members, link)).flat_map(|link| {
        let pulleys = if let LinkKind::Pulley { over, .. } = link.kind { Some(over) } else { None };
        let ends = [link.a, link.b].into_iter().filter(|end| end.body.is_none()).map(|end| end.at);
        ends.chain(pulleys.into_iter().flatten())
    })
}
