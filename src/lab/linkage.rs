//! Places bodies by hand without tearing their rods, ropes, pins and welds.
//!
//! Otherwise a pendulum that is lifted while the clock is stopped would jump when it starts. This is
//! geometry and no dynamics: each link in turn moves its ends together, until all of them fit.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::{BodyField, Edit};
use crate::geometry::Pose;
use crate::physics::{BodyId, End, Link, LinkKind, World};

/// More links than this cannot be fitted within a frame, and are left to the next step.
const MOST_LINKS: usize = 400;
/// How often the bodies are put where they are wanted before they are let go for good.
const PULLS: usize = 12;
/// How many links are adjusted at most in one pull, and after the last.
const PULLING_EFFORT: usize = 1_000;
const SETTLING_EFFORT: usize = 100_000;
/// Of a body in one adjustment, in rad.
const GREATEST_TURN: f64 = 0.3;
/// A link fits when it is off by less than this, in m or rad.
const FITS: f64 = 1e-12;

/// The edit that takes bodies as near to these places, in m, as their links allow, and brings along what
/// is linked to them.
pub fn place(world: &World, places: &[(BodyId, DVec2)]) -> Edit {
    let mut linkage = Linkage::around(world, places);
    for _ in 0..PULLS {
        linkage.hold(places);
        linkage.fit(PULLING_EFFORT);
        linkage.parts.values_mut().for_each(|part| part.is_held = false);
        linkage.fit(PULLING_EFFORT);
    }
    linkage.fit(SETTLING_EFFORT);
    let position = |&(id, place): &(BodyId, DVec2)| (id, BodyField::Position(place));
    let mut fields: Vec<_> =
        places.iter().filter(|(id, _)| !linkage.parts.contains_key(id)).map(position).collect();
    for (&id, Part { pose, .. }) in &linkage.parts {
        let Some(body) = world.body(id) else { continue };
        fields.extend((pose.position != body.position()).then_some((id, BodyField::Position(pose.position))));
        fields.extend((pose.angle != body.angle()).then_some((id, BodyField::Angle(pose.angle))));
    }
    Edit::Bodies(fields)
}

/// A linked body. All that can move count as 1 kg, so that a heavy one follows as readily as a light one.
#[derive(Clone, Copy, Default)]
struct Part {
    pose: Pose,
    /// In 1/kg and 1/(kg·m²).
    inverse_mass: f64,
    inverse_inertia: f64,
    is_held: bool,
}

impl Part {
    /// How far it moves, in m, and turns, in rad, for each unit of a push and of a twist.
    fn give(&self) -> [f64; 2] {
        if self.is_held { [0.0; 2] } else { [self.inverse_mass, self.inverse_inertia] }
    }
}

struct Tie {
    ends: [End; 2],
    /// How far apart the ends may be, in m.
    span: RangeInclusive<f64>,
    /// For a weld, the second body's angle less the first's, in rad.
    twist: Option<f64>,
}

impl Tie {
    /// `None` for a spring, which is meant to stretch.
    fn of(link: &Link, world: &World) -> Option<Self> {
        let angle = |end: End| end.body.and_then(|id| world.body(id)).map_or(0.0, |body| body.angle());
        let (span, twist) = match link.kind {
            LinkKind::Spring { .. } => return None,
            LinkKind::Rod { length } => (length..=length, None),
            LinkKind::Rope { length } => (0.0..=length, None),
            LinkKind::Pin { .. } => (0.0..=0.0, None),
            LinkKind::Weld { .. } => (0.0..=0.0, Some(angle(link.b) - angle(link.a))),
        };
        Some(Self { ends: [link.a, link.b], span, twist })
    }
}

#[derive(Default)]
struct Linkage {
    parts: BTreeMap<BodyId, Part>,
    ties: Vec<Tie>,
}

impl Linkage {
    /// All that hangs together with the placed bodies, as far as the background and the fixed bodies.
    fn around(world: &World, places: &[(BodyId, DVec2)]) -> Self {
        let mut loose: Vec<Option<Tie>> = world.links().iter().map(|link| Tie::of(link, world)).collect();
        let mut ties_of = BTreeMap::<BodyId, Vec<usize>>::new();
        for (number, link) in world.links().iter().enumerate() {
            for id in [link.a.body, link.b.body].into_iter().flatten() {
                ties_of.entry(id).or_default().push(number);
            }
        }
        let mut linkage = Self::default();
        let mut to_visit: Vec<BodyId> = places.iter().map(|&(id, _)| id).collect();
        while let Some(id) = to_visit.pop() {
            for tie in ties_of.remove(&id).into_iter().flatten().filter_map(|number| loose[number].take()) {
                for (id, body) in tie.ends.iter().filter_map(|end| Some((end.body?, world.body(end.body?)?)))
                {
                    let is_free = body.mass().is_finite();
                    let (inverse_mass, mass) = if is_free { (1.0, body.mass()) } else { (0.0, 1.0) };
                    let inverse_inertia = mass / body.inertia();
                    linkage.parts.insert(
                        id,
                        Part { pose: body.pose(), inverse_mass, inverse_inertia, is_held: false },
                    );
                    to_visit.extend((is_free || inverse_inertia > 0.0).then_some(id));
                }
                linkage.ties.push(tie);
            }
            if linkage.ties.len() > MOST_LINKS {
                return Self::default();
            }
        }
        linkage
    }

    fn hold(&mut self, places: &[(BodyId, DVec2)]) {
        for (id, place) in places {
            if let Some(part) = self.parts.get_mut(id) {
                (part.pose.position, part.is_held) = (*place, true);
            }
        }
    }

    fn fit(&mut self, effort: usize) {
        for _ in 0..effort / self.ties.len().max(1) {
            let worst = self.ties.iter().map(|tie| adjust(tie, &mut self.parts)).fold(0.0, f64::max);
            if worst < FITS {
                return;
            }
        }
    }
}

/// Moves a link's bodies so that it fits, to first order. Returns by how much it did not, if they could move.
fn adjust(tie: &Tie, parts: &mut BTreeMap<BodyId, Part>) -> f64 {
    let [mut a, mut b] =
        tie.ends.map(|end| end.body.and_then(|id| parts.get(&id).copied()).unwrap_or_default());
    let ([moves_a, turns_a], [moves_b, turns_b]) = (a.give(), b.give());
    let mut misfit = 0.0;
    if let Some(twist) = tie.twist.filter(|_| turns_a + turns_b > 0.0) {
        let excess = b.pose.angle - a.pose.angle - twist;
        a.pose.angle += excess * turns_a / (turns_a + turns_b);
        b.pose.angle -= excess * turns_b / (turns_a + turns_b);
        misfit = excess.abs();
    }
    let [from, to] = [a.pose.to_world(tie.ends[0].at), b.pose.to_world(tie.ends[1].at)];
    let (distance, along) = (from.distance(to), (to - from).normalize_or(DVec2::NEG_Y));
    let excess = distance - distance.clamp(*tie.span.start(), *tie.span.end());
    let [lever_a, lever_b] = [from - a.pose.position, to - b.pose.position].map(|arm| arm.perp_dot(along));
    let give = moves_a + moves_b + turns_a * lever_a * lever_a + turns_b * lever_b * lever_b;
    if give > 0.0 {
        // A turn is linear only while it is small, so a lever is brought round in several.
        let turn = (excess / give).abs() * (turns_a * lever_a.abs()).max(turns_b * lever_b.abs());
        let push = excess / give / (turn / GREATEST_TURN).max(1.0);
        a.pose.position += push * moves_a * along;
        a.pose.angle += push * turns_a * lever_a;
        b.pose.position -= push * moves_b * along;
        b.pose.angle -= push * turns_b * lever_b;
        misfit = excess.abs().max(misfit);
    }
    for (end, part) in tie.ends.iter().zip([a, b]) {
        parts.extend(end.body.map(|id| (id, part)));
    }
    misfit
}
