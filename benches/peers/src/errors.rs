//! How wrong a state is, judged from poses and velocities alone, in the same way for every engine.

use carom::{DVec2, Pose, ValueError};

use crate::engines::carom_body;
use crate::scenes::{Form, Item, Scene, State};

fn pose(state: &State) -> Pose {
    Pose::new(state.position, state.angle)
}

/// Kinetic and potential energy, in J.
pub fn energy(scene: &Scene, states: impl Iterator<Item = State>) -> Result<f64, ValueError> {
    let movable = scene.bodies.iter().zip(states).filter(|(item, _)| item.density.is_some());
    let energies = movable.map(|(&item, state)| {
        let body = carom_body(Item { state, ..item })?;
        Ok(body.kinetic_energy() - body.mass() * scene.gravity.dot(state.position))
    });
    energies.sum()
}

/// Whether each body's centre has left the room or a drum, or has crossed a fixed line.
pub fn escapes(scene: &Scene, states: &[State]) -> Vec<bool> {
    let barriers: Vec<(&Item, &State)> = (scene.bodies.iter().zip(states))
        .filter(|(item, _)| matches!(item.form, Form::Drum { .. } | Form::Capsule { radius: 0.0, .. }))
        .collect();
    let side = |barrier: Form, barrier_state: &State, state: &State| {
        let local = pose(barrier_state).to_local(state.position);
        if let Form::Drum { inner, .. } = barrier { local.abs().max_element() < inner } else { local.y > 0.0 }
    };
    let has_escaped = |(item, state): (&Item, &State)| {
        let is_inside = |room: DVec2| (state.position.cmpge(DVec2::ZERO) & state.position.cmple(room)).all();
        let has_crossed = |(barrier, now): &(&Item, &State)| {
            side(barrier.form, &barrier.state, &item.state) != side(barrier.form, now, state)
        };
        !scene.room.is_none_or(is_inside) || barriers.iter().any(has_crossed)
    };
    scene.bodies.iter().zip(states).map(has_escaped).collect()
}

/// How far the two ends of any joint lie apart, in m.
pub fn widest_joint_gap(scene: &Scene, states: &[State]) -> f64 {
    let gaps = scene.joints.iter().map(|joint| {
        let [a, b] = [0, 1].map(|side| pose(&states[joint.places[side]]).to_world(joint.anchors[side]));
        a.distance(b)
    });
    gaps.fold(0.0, f64::max)
}

/// A convex core in the world, grown by a radius.
struct Placed {
    place: usize,
    corners: Vec<DVec2>,
    rounding: f64,
    min: DVec2,
    max: DVec2,
}

/// In m, among the bodies that collide and have not escaped, and the walls.
pub fn deepest_overlap(scene: &Scene, states: &[State]) -> f64 {
    let escapes = escapes(scene, states);
    let placed = |place: usize| {
        let (form, pose) = (scene.bodies[place].form, pose(&states[place]));
        form.cores().into_iter().map(move |core| {
            let corners: Vec<DVec2> = core.into_iter().map(|corner| pose.to_world(corner)).collect();
            let min = corners.iter().copied().fold(DVec2::INFINITY, DVec2::min) - form.rounding();
            let max = corners.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max) + form.rounding();
            Placed { place, corners, rounding: form.rounding(), min, max }
        })
    };
    let colliding = (0..states.len()).filter(|&place| !escapes[place] && !scene.is_collisionless);
    let mut cores: Vec<Placed> = colliding.flat_map(placed).collect();
    cores.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));

    let mut deepest = 0.0_f64;
    for (index, a) in cores.iter().enumerate() {
        deepest = deepest.max(scene.room.map_or(0.0, |room| (-a.min).max(a.max - room).max_element()));
        let beside = cores[index + 1..].iter().take_while(|b| b.min.x <= a.max.x);
        for b in beside.filter(|b| b.place != a.place && b.min.y <= a.max.y && a.min.y <= b.max.y) {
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
