//! Puts other bodies in the place of some, and hands on their motion, their links and their forces.

use std::collections::BTreeMap;

use glam::DVec2;

use super::change::Change;
use super::edit::Added;
use crate::geometry::Pose;
use crate::limits::ValueError;
use crate::physics::{Body, BodyId, End, Force, World, centre_of_mass};

/// All poses are in the frame of the first source, so that it can be made to the start as to this moment.
#[derive(Clone, Debug)]
pub struct Recast {
    pub sources: Vec<(BodyId, Pose)>,
    /// The first takes the first source's id.
    pub pieces: Vec<Body>,
    /// Whether the pieces are all that the sources were. Otherwise some of it is gone, with its momentum.
    pub is_whole: bool,
}

impl Recast {
    /// The change that makes all of these in `world`, with no id that `other` has given out.
    pub fn change(recasts: &[Self], world: &World, other: &World) -> Result<Change, ValueError> {
        let (mut draft, mut old, mut new) = (world.clone(), Vec::new(), Vec::new());
        draft.reserve_ids_of(other);
        for recast in recasts {
            old.extend(recast.sources.iter().map(|&(id, _)| id));
            new.extend(recast.make(&mut draft)?);
        }
        Ok(if old.is_empty() {
            Change::Nothing
        } else {
            Change::Swap(Added { bodies: old, ..Added::default() }, draft.remove(&new, &[], &[]))
        })
    }

    /// Returns the ids of the pieces.
    fn make(&self, world: &mut World) -> Result<Vec<BodyId>, ValueError> {
        let first = self.sources[0].0;
        let Some(frame) = world.body(first).map(Body::pose) else { return Ok(Vec::new()) };
        let mut ids = Vec::new();
        for piece in self.placed(world, frame)? {
            match world.body_mut(first).filter(|_| ids.is_empty()) {
                Some(body) => (*body, ids) = (piece, vec![first]),
                None => ids.push(world.add_body(piece)?),
            }
        }
        let poses: BTreeMap<BodyId, Pose> = self.sources.iter().copied().collect();
        // An end goes to the nearest piece, whose frame is turned against the old one by some angle.
        let handed_on = |end: End| {
            let Some(source) = end.body.and_then(|id| poses.get(&id)) else { return Some((end, 0.0)) };
            let point = source.to_world(end.at);
            let nearness = |piece: &Body| (piece.distance_to(point), piece.position().distance(point));
            let (&id, piece) = ids.iter().zip(&self.pieces).min_by(|a, b| {
                nearness(a.1).partial_cmp(&nearness(b.1)).unwrap_or(std::cmp::Ordering::Equal)
            })?;
            Some((End::on(id, piece.pose().to_local(point)), piece.angle() - source.angle))
        };
        let (before, mut spent) = (world.clone(), Vec::new());
        for (id, link) in
            before.link_ids().zip(before.links()).filter(|(_, link)| poses.keys().any(|&id| link.holds(id)))
        {
            match handed_on(link.a).zip(handed_on(link.b)).filter(|(a, b)| a.0.body != b.0.body) {
                Some((a, b)) => world.set_link(
                    id,
                    crate::physics::Link { a: a.0, b: b.0, ..link.in_turned_frames([a.1, b.1]) },
                )?,
                None => spent.push(id),
            }
        }
        for (id, old) in before.force_ids().zip(before.forces()) {
            if let Some((on, turn)) = handed_on(old.on) {
                let force = if old.turns { DVec2::from_angle(-turn).rotate(old.force) } else { old.force };
                world.set_force(id, Force { on, force, ..*old })?;
            }
        }
        world.remove(&poses.into_keys().filter(|id| !ids.contains(id)).collect::<Vec<_>>(), &spent, &[]);
        Ok(ids)
    }

    /// The pieces in the world, where they move as one rigid body.
    fn placed(&self, world: &World, frame: Pose) -> Result<Vec<Body>, ValueError> {
        let posed = |body: &Body, pose: Pose| {
            let (mut body, pose) = (body.clone(), frame.compose(pose));
            body.set_position(pose.position).and_then(|()| body.set_angle(pose.angle)).map(|()| body)
        };
        let sources = self.sources.iter().filter_map(|&(id, pose)| Some(posed(world.body(id)?, pose)));
        let sources: Vec<Body> = sources.collect::<Result<_, _>>()?;
        let mut pieces: Vec<Body> =
            self.pieces.iter().map(|piece| posed(piece, piece.pose())).collect::<Result<_, _>>()?;
        let (mut centre, mut velocity, mut spin) =
            (sources[0].position(), sources[0].velocity(), sources[0].spin());
        if let Some(common) = centre_of_mass(&pieces).filter(|_| self.is_whole) {
            let inertia = inertia_about(&pieces, common);
            centre = common;
            velocity = sources.iter().map(Body::momentum).sum::<DVec2>()
                / pieces.iter().map(Body::mass).sum::<f64>();
            if inertia.is_finite() {
                spin = sources.iter().map(|body| body.angular_momentum(centre)).sum::<f64>() / inertia;
            }
        }
        for piece in &mut pieces {
            piece.set_velocity(velocity + spin * (piece.position() - centre).perp())?;
            piece.set_spin(spin)?;
        }
        Ok(pieces)
    }
}

/// In kg·m², about a point in m.
pub fn inertia_about(bodies: &[Body], point: DVec2) -> f64 {
    bodies.iter().map(|body| body.inertia() + body.mass() * body.position().distance_squared(point)).sum()
}
