//! Holds each lesson to its law with its sliders at their ends, in every combination.

use std::f64::consts::{PI, TAU};

use super::experiments::{measured, range_in_air, true_period};
use super::lessons::{EXACT, GRAVITY, lesson};
use crate::lab::Session;
use crate::lab::tests::assert_near;
use crate::scene::view::Stop;

/// Each combination of the sliders' ends, as targets and values.
pub(super) fn corners(session: &Session) -> Vec<Vec<(String, f64)>> {
    session.view().sliders.iter().fold(vec![Vec::new()], |corners, slider| {
        let target = slider.target.get().unwrap().text(session.world()).unwrap();
        let with = |end| corners.iter().map(|rest| [&rest[..], &[(target.clone(), end)]].concat()).collect();
        [slider.min, slider.max].map::<_, Vec<_>>(with).concat()
    })
}

/// The velocities of two masses after an elastic impact.
fn bounce([m, n]: [f64; 2], [u, v]: [f64; 2]) -> [f64; 2] {
    let centre = (m * u + n * v) / (m + n);
    [2.0 * centre - u, 2.0 * centre - v]
}

/// How far 1 kg rises from a ball of that mass, after both have fallen 1 m: they bounce until they part.
fn rise(mass: f64) -> f64 {
    let mut velocities = [-1.0_f64, 1.0];
    while velocities[1].abs() > velocities[0] {
        velocities = bounce([1.0, mass], [velocities[0], velocities[1].abs()]);
    }
    velocities[0].powi(2)
}

/// Of a pendulum that may go over the top.
fn period(length: f64, gravity: f64, speed: f64) -> f64 {
    let climb = 4.0 * gravity * length / (speed * speed);
    if climb > 1.0 {
        return true_period(length, gravity, speed);
    }
    // A turn has the elliptic integral of a swing whose modulus is the inverse.
    true_period(1.0, 1.0, 2.0 * climb.sqrt()) * length / speed
}

/// The greatest y in 30 s of lesson 22's middle weight, by Euler and Cromer in very short steps.
fn greatest_swing(frequency: f64, damping: f64) -> f64 {
    let (mut y, mut velocity, mut greatest, step) = (0.0, 0.0, 0.0_f64, 1e-4);
    for time in (0..300_000).map(|count| f64::from(count) * step) {
        velocity += step * (2.0 * (TAU * frequency * time).cos() - 39.478 * y - damping * velocity);
        y += step * velocity;
        greatest = greatest.max(y);
    }
    greatest
}

/// The period round that mass of what moves at `speed`, square to its `distance`.
fn orbit(mass: f64, distance: f64, speed: f64) -> f64 {
    let pull = 6.674e-11 * mass;
    TAU * ((2.0 / distance - speed * speed / pull).powi(-3) / pull).sqrt()
}

fn within_share(value: f64, share: f64) -> (f64, f64) {
    (value, share * value)
}

/// What a lesson asks for with its sliders at these values, and within what.
fn law(number: u32, sliders: &[f64]) -> (f64, f64) {
    match (number, sliders) {
        (1, &[mass]) => (bounce([0.5, mass], [1.0, -0.5])[0], EXACT),
        (2, &[e]) => (0.5 * 0.375 * (1.0 - e * e) * 1.5 * 1.5, EXACT),
        (3, &[y]) => (2.0 * (1.0 - 4.0 * y * y).sqrt(), EXACT),
        (5, &[y]) => ((0.125 - y) / 0.1875, 1e-3),
        (7, &[mass]) => (rise(mass), 1e-4),
        (8, &[mass]) => (0.4 * bounce([mass, 1.0], [1.0, 0.0])[1].powi(2), 1e-3),
        (9, &[speed]) => ((0.025 * speed).powi(2) / (2.0 * GRAVITY), 5e-3),
        (10, []) => (GRAVITY / 2.0, 2e-3),
        (11, &[mass]) => ((PI / mass.sqrt().recip().atan() - EXACT).floor(), 0.0),
        (13, &[heading, drag]) => (range_in_air(heading, drag), 5e-3),
        (14, &[mass, speed]) => (bounce([mass, 2.2], [speed, 0.0])[0], EXACT),
        (15, &[length, _, push, gravity]) => (period(length, -gravity, push), 5e-3),
        (16, &[force, load]) => (2.0 * force / (1.0 + load), EXACT),
        (18, &[mass]) => (GRAVITY * (mass - 0.9) / (mass + 0.9), EXACT),
        (19, &[load, stiffness]) => (-(0.04 * stiffness * (1.0 + load) / (2.0 + load)).sqrt(), 1e-3),
        (21, []) => (16.0, 2e-3),
        (22, &[frequency, damping]) => (greatest_swing(frequency, damping), 2e-3),
        (23, &[water, wood]) => (if wood > water { -1.35 } else { 0.25 - 0.5 * wood / water }, 2e-3),
        // The gas is noisy, and the piston swings.
        (24, &[force]) => (-force / 4.0, -0.1 * force / 4.0),
        (25, &[speed]) => within_share(orbit(5.972e24 + 7.342e22, 3.844e8, speed + 12.4424), 1e-4),
        (26, &[distance]) => within_share(orbit(5.9724e24, distance, 3074.66), 1e-4),
        (27, &[speed]) => within_share(orbit(1.9885e30, 8.76644e10, speed), 1e-3),
        (29, &[field, _]) => within_share(TAU / (1.758_82e11 * field), 1e-4),
        _ => panic!("lesson {number} needs its law"),
    }
}

#[test]
fn each_lesson_measures_its_law_at_the_ends_of_its_sliders() {
    let mut wrong = Vec::new();
    for number in 1..=29 {
        let session = lesson(number, &[]);
        let view = session.view();
        let (gauge, stop) = match view.predictions().next() {
            Some(prediction) => (prediction.measure.get().unwrap(), prediction.stop),
            None if number == 14 => (view.experiment.gauges().next().unwrap(), view.experiment.stop),
            None => continue,
        };
        for corner in corners(&session) {
            let settings: Vec<_> = corner.iter().map(|(target, value)| (&target[..], *value)).collect();
            let found = measured(&session, &settings, &gauge.text(session.world()).unwrap(), stop);
            let (expected, tolerance) = law(number, &corner.iter().map(|it| it.1).collect::<Vec<_>>());
            if found.is_nan() || (found - expected).abs() > tolerance {
                wrong.push(format!("lesson {number} at {corner:?}: {found}, not {expected}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_lessons_that_ask_for_no_number_show_their_point_at_the_ends_of_their_sliders() {
    let at_ends = |number, measure: &str, seconds| -> Vec<f64> {
        let session = lesson(number, &[]);
        let run = |corner: &Vec<(String, f64)>| {
            let settings: Vec<_> = corner.iter().map(|(target, value)| (&target[..], *value)).collect();
            measured(&session, &settings, measure, Stop { seconds, impact: false })
        };
        corners(&session).iter().map(run).collect()
    };
    // The balls meet, the bouncing ends, the block slips, and the ball climbs v²/2g or gets round.
    assert_eq!(at_ends(4, "world.impacts", 3.0), [1.0; 2]);
    assert!(at_ends(6, "ball.speed", 12.2).iter().all(|&speed| speed < 1e-3));
    assert!(at_ends(17, "min(block.x)", 30.0).iter().all(|&x| x < -0.5));
    let heights = at_ends(20, "max(ball.y)", 2.0);
    assert_near(heights[0], 64.0 / (2.0 * GRAVITY) - 5.0, 1e-3);
    assert_near(heights[1], 5.0, 1e-3);
}
