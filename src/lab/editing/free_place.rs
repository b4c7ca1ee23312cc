//! Finds a body that is added in mid-run a place in the start, where another may lie that has moved on since.

use glam::{DVec2, IVec2};

use super::change::Fields;
use crate::geometry::BoundingBox;
use crate::lab::{Added, BodyField};
use crate::physics::{Body, BodyId, World};

/// A larger addition is a scene of its own, and keeps its layout.
const MOST_BODIES: usize = 200;
/// Free places are sought on a square lattice, up to this many of its points away.
const RANGE: i32 = 64;
/// The room that a body gets, in multiples of its reach.
const CLEARANCE: f64 = 1.05;

/// New places for the free bodies of `added` that lie in others in `start`, though not `now`.
pub fn make_for(added: &Added, start: &World, now: &World) -> Fields {
    if added.bodies.len() > MOST_BODIES {
        return Vec::new();
    }
    let is_linked = |id| added.links.iter().filter_map(|&link| start.link(link)).any(|link| link.holds(id));
    let is_crowded = |&(id, body): &(BodyId, &Body)| {
        let is_in_the_way = |(other, then): (BodyId, &Body)| {
            overlap(body, then) && now.body(other).is_some_and(|other| !overlap(body, other))
        };
        body.mass().is_finite() && !is_linked(id) && start.body_ids().zip(start.bodies()).any(is_in_the_way)
    };
    let new = added.bodies.iter().filter_map(|&id| Some((id, start.body(id)?)));
    let crowded: Vec<(BodyId, &Body)> = new.filter(is_crowded).collect();
    let Some((_, first)) = crowded.first() else { return Vec::new() };
    let radius = CLEARANCE * crowded.iter().map(|(_, body)| body.reach()).fold(0.0, f64::max);
    let stays = |(id, _): &(BodyId, &Body)| crowded.iter().all(|(other, _)| other != id);
    let obstacles = start.body_ids().zip(start.bodies()).filter(stays).map(|(_, body)| body);
    let places = free_places(first.position(), radius, obstacles, start.settings().walls());
    crowded.iter().zip(places).map(|(&(id, _), place)| (id, BodyField::Position(place))).collect()
}

/// Whether either reaches into the other's core. That is exact if one is a disc.
fn overlap(a: &Body, b: &Body) -> bool {
    let reaches = |a: &Body, b: &Body| {
        b.shape().as_track().is_none() && a.distance_to(b.position()) < 0.999 * b.shape().thickness()
    };
    a.position().distance(b.position()) < a.reach() + b.reach() && (reaches(a, b) || reaches(b, a))
}

/// The centres of discs of that radius, in m, that touch nothing: the nearest to `origin` first.
fn free_places<'a>(
    origin: DVec2,
    radius: f64,
    obstacles: impl Iterator<Item = &'a Body>,
    walls: Option<BoundingBox>,
) -> impl Iterator<Item = DVec2> {
    let point = move |cell: IVec2| origin + 2.0 * radius * cell.as_dvec2();
    let cells = |bounds: BoundingBox| {
        let [min, max] = [bounds.min, bounds.max].map(|corner| (corner - origin) / (2.0 * radius));
        let (min, max) = (
            min.ceil().as_ivec2().max(-IVec2::splat(RANGE)),
            max.floor().as_ivec2().min(IVec2::splat(RANGE)),
        );
        (min.y..=max.y).rev().flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
    };
    let index = |cell: IVec2| ((cell.y + RANGE) * (2 * RANGE + 1) + cell.x + RANGE) as usize;
    let mut is_taken = vec![false; index(IVec2::splat(RANGE)) + 1];
    for body in obstacles {
        for cell in cells(body.bounding_box().grown(radius)) {
            is_taken[index(cell)] |= body.distance_to(point(cell)) < radius;
        }
    }
    let room = walls.map_or(BoundingBox::new(DVec2::MIN, DVec2::MAX), |walls| walls.grown(-radius));
    let mut free: Vec<IVec2> = cells(room).filter(|&cell| !is_taken[index(cell)]).collect();
    free.sort_by_key(|cell| cell.length_squared());
    free.into_iter().map(point)
}
