//! How wrong a state is, judged from poses and velocities alone, in the same way for every engine.

use carom::{DVec2, Pose, ValueError};

use crate::engines::carom_body;
use crate::scenes::{Scene, State};

/// Kinetic and potential energy, in J.
pub fn energy(scene: &Scene, states: impl Iterator<Item = State>) -> Result<f64, ValueError> {
    let energies = scene.bodies.iter().zip(states).map(|(&(form, _), state)| {
        let body = carom_body(form, state)?;
        Ok(body.kinetic_energy() - body.mass() * scene.gravity.dot(state.position))
    });
    energies.sum()
}

pub fn has_escaped(scene: &Scene, state: &State) -> bool {
    !(state.position.cmpge(DVec2::ZERO) & state.position.cmple(scene.room)).all()
}

/// A convex core in the world, grown by a radius.
struct Placed {
    corners: Vec<DVec2>,
    rounding: f64,
    min: DVec2,
    max: DVec2,
}

/// In m, among the bodies that are still in the room and its walls.
pub fn deepest_overlap(scene: &Scene, states: impl Iterator<Item = State>) -> f64 {
    let inside = scene.bodies.iter().zip(states).filter(|(_, state)| !has_escaped(scene, state));
    let mut bodies: Vec<Placed> = inside
        .map(|(&(form, _), state)| {
            let pose = Pose::new(state.position, state.angle);
            let corners: Vec<DVec2> = form.core().into_iter().map(|corner| pose.to_world(corner)).collect();
            let min = corners.iter().copied().fold(DVec2::INFINITY, DVec2::min) - form.rounding();
            let max = corners.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max) + form.rounding();
            Placed { corners, rounding: form.rounding(), min, max }
        })
        .collect();
    bodies.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));

    let mut deepest = 0.0_f64;
    for (place, a) in bodies.iter().enumerate() {
        deepest = deepest.max((-a.min).max(a.max - scene.room).max_element());
        let beside = bodies[place + 1..].iter().take_while(|b| b.min.x <= a.max.x);
        for b in beside.filter(|b| b.min.y <= a.max.y && a.min.y <= b.max.y) {
            deepest = deepest.max(a.rounding + b.rounding - core_distance(&a.corners, &b.corners));
        }
    }
    deepest
}

/// The widest gap along any axis; negative by their depth where the cores overlap. The best axis is
/// an edge's normal or the line between two corners.
fn core_distance(a: &[DVec2], b: &[DVec2]) -> f64 {
    let normals = |core: &[DVec2]| -> Vec<DVec2> {
        core.iter().zip(core.iter().cycle().skip(1)).map(|(start, end)| (*end - *start).perp()).collect()
    };
    let between_corners = a.iter().flat_map(|from| b.iter().map(move |to| *to - *from));
    let axes =
        normals(a).into_iter().chain(normals(b)).chain(between_corners).filter_map(DVec2::try_normalize);
    let reach =
        |core: &[DVec2], axis: DVec2| core.iter().map(|corner| corner.dot(axis)).fold(f64::MIN, f64::max);
    let gaps = axes.flat_map(|axis| [axis, -axis]).map(|axis| -reach(a, axis) - reach(b, -axis));
    gaps.reduce(f64::max).unwrap_or(0.0)
}
