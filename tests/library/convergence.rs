//! Smooth scenes, drawn at random, take the same course at the default rate as at 16 times it.

use std::f64::consts::TAU;

use carom::{DVec2, World};
use fastrand::Rng;

use crate::applied::pushed;
use crate::support::*;

/// The accuracy that the manual states: a share of the way that a body has come.
const ACCURACY: f64 = 1e-3;

/// Each scene runs through some tens of radians of its own `frequency`, in rad/s, which is too few for chaos.
fn assert_converged(scene: impl Fn(&mut Rng, f64) -> World) {
    for_each_seed(|random| {
        let frequency = spread(random, 3.0, 1000.0);
        let (usual, steps) = (scene(random, frequency), (20.0 * 120.0 / frequency).ceil() as u64);
        let (mut fine, mut ways) = (usual.clone(), vec![0.0; usual.bodies().len()]);
        fine.settings_mut().set_rate(16.0 * 120.0).unwrap();
        for _ in 0..16 * steps {
            let before = fine.clone();
            fine.step();
            for ((way, body), was) in ways.iter_mut().zip(fine.bodies()).zip(before.bodies()) {
                *way += body.position().distance(was.position());
            }
        }
        let end = usual.after_steps(steps);
        let misses = end.bodies().iter().zip(fine.bodies()).map(|(a, b)| a.position().distance(b.position()));
        at_most(largest(misses) / largest(ways), ACCURACY);
        assert_eq!(end.notices().messages().next(), None);
    });
}

#[test]
fn orbits() {
    assert_converged(|random, frequency| {
        let planets = lines(random.u32(1..4), |planet| {
            let (radius, heading) = (3.0_f64.powi(planet as i32), DVec2::from_angle(TAU * random.f64()));
            let velocity = between(random, 0.6, 1.1) * frequency / radius.sqrt() * heading.perp();
            disc(radius * heading.x, radius * heading.y, 1e-3, &format!("mass: 1e-3, vel: {velocity}"))
        });
        world(&format!("gravitation: {}", frequency * frequency), &(disc(0.0, 0.0, 1e-3, "") + &planets))
    });
}

#[test]
fn linkages() {
    assert_converged(|random, frequency| {
        let (crank, rod) = (between(random, 0.2, 0.5), between(random, 1.0, 2.0));
        let bodies = disc(0.0, 0.0, crank, &format!("mass: 5, omega: {frequency}, col_layer: []"))
            + &block(crank + rod, 0.0, 0.2, 0.2, &format!("mass: {}", spread(random, 0.1, 3.0)));
        let links = format!(
            "Pin(a: (body: 0)), Rod(a: (body: 0, at: ({crank}, 0)), b: (body: 1)), Slider(a: (body: 1), axis: (1, 0))"
        );
        linked(EARTH, &bodies, &links)
    });
}

#[test]
fn pendulums() {
    assert_converged(|random, frequency| {
        let (arm, angle) = (G / (frequency * frequency), between(random, 0.1, 0.6));
        let bobs = lines(2, |bob| {
            let place = arm * f64::from(bob + 1) * DVec2::from_angle(angle).rotate(DVec2::NEG_Y);
            disc(place.x, place.y, arm / 10.0, &format!("mass: {}", spread(random, 0.5, 2.0)))
        });
        linked(EARTH, &bobs, "Rod(a: (body: 0), b: (at: (0, 0))), Rod(a: (body: 0), b: (body: 1))")
    });
}

#[test]
fn springs() {
    assert_converged(|random, frequency| {
        let count = random.u32(1..5);
        let bodies = lines(count, |body| {
            let velocity = 0.05 * frequency * scatter(random, 1.0);
            disc(
                f64::from(body + 1),
                0.0,
                0.1,
                &format!("mass: {}, vel: {velocity}", spread(random, 0.5, 2.0)),
            )
        });
        let springs = lines(count, |body| {
            let other = body.checked_sub(1).map_or("at: (0, 0)".into(), |other| format!("body: {other}"));
            let (stiffness, damping) =
                (frequency * frequency * random.f64(), frequency * pick(random, [0.0, 0.1]));
            format!("Spring(a: (body: {body}), b: ({other}), stiffness: {stiffness}, damping: {damping}),")
        });
        linked("", &bodies, &springs)
    });
}

#[test]
fn a_magnetic_field_does_not_change_the_swing_of_a_rigid_pendulum() {
    let [plain, in_field] = [0.0, 1000.0].map(|magnetic| {
        let (bob, rod) = (disc(0.8, -0.6, 0.05, "charge: 1"), "Rod(a: (body: 0), b: (at: (0, 0)))");
        linked(&format!("{EARTH}, magnetic: {magnetic}"), &bob, rod).after(3.0).bodies()[0].position()
    });
    // It has come 5 m.
    near_point(in_field, plain, 5.0 * ACCURACY);
}

#[test]
fn driven_and_damped_bodies() {
    assert_converged(|random, frequency| {
        let [damping, drag, magnetic] =
            [frequency, 1.0, frequency].map(|scale| scale * pick(random, [0.0, 0.1, 1.0]));
        let force = format!(
            "(on: (body: 0), force: {}, frequency: {}, start: {})",
            frequency * frequency * scatter(random, 1.0),
            frequency / TAU * between(random, 0.3, 1.0),
            random.f64() / frequency
        );
        let body = disc(0.0, 0.0, 0.1, &format!("charge: 1, vel: {}", frequency * scatter(random, 1.0)));
        pushed(&format!("{EARTH}, damping: {damping}, drag: {drag}, magnetic: {magnetic}"), &body, "", &force)
    });
}
