//! Each scene under `scenes/` does what its description says.

use std::f64::consts::PI;

use carom::{Body, Scene, World};

use crate::support::*;

fn open(name: &str) -> World {
    Scene::load(format!("{}/scenes/{name}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap().world
}

fn named<'a>(world: &'a World, name: &str) -> &'a Body {
    world.bodies().iter().find(|body| body.name() == Some(name)).unwrap()
}

fn free_bodies(world: &World) -> impl Iterator<Item = &Body> {
    world.bodies().iter().filter(|body| body.mass().is_finite())
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn head_on_swaps_bounces_back_and_ploughs_on() {
    near(
        open("head-on").bodies_after(2.0).map(|ball| ball.velocity().x),
        [0.0, 3.0, -1.8, 1.2, 1.8, 4.8],
        1e-9,
    );
}

#[test]
fn the_glancing_balls_part_at_a_right_angle() {
    let [striker, target] = open("glancing").bodies_after(2.0);
    near([speed(&striker), speed(&target), striker.velocity().dot(target.velocity())], [1.8, 2.4, 0.0], 1e-9);
}

#[test]
fn hot_and_cold_come_to_one_temperature() {
    let gas = open("gas").after(30.0);
    let (hot, cold) = gas.bodies().split_at(120);
    let [hot, cold] = [hot, cold].map(|half| mean(half.iter().map(Body::kinetic_energy)));
    near([hot / cold], [1.0], 0.4);
}

#[test]
fn the_pile_comes_to_rest() {
    // A disc that is in touch with no other may still roll, ever more slowly.
    let rests = |pile: &World| {
        let moving = pile.bodies().iter().filter(|ball| speed(ball) > 0.0).count();
        20 * moving <= pile.bodies().len() && top_speed(pile) < 1e-3
    };
    let seconds = std::iter::successors(Some(open("pile").after(10.0)), |pile| Some(pile.after(1.0)));
    assert!(seconds.take(50).any(|pile| rests(&pile)));
}

#[test]
fn every_domino_falls() {
    assert!(open("dominoes").after(10.0).bodies().iter().all(|domino| domino.angle() < -1.0));
}

#[test]
fn the_tower_stands_still() {
    let tower = open("tower");
    for (before, after) in tower.bodies().iter().zip(tower.after(10.0).bodies()) {
        near_point(after.position(), before.position(), 0.001);
    }
}

#[test]
fn the_galton_board_fills_its_middle_bins_most() {
    let board = open("galton-board").after(40.0);
    assert!(free_bodies(&board).all(|ball| ball.position().y < 3.9), "some balls never reach a bin");
    let within = |from: f64| {
        free_bodies(&board).filter(|ball| (from..from + 0.9).contains(&ball.position().x.abs())).count()
    };
    assert!(within(0.0) > within(0.9) && within(0.9) > within(1.8) && within(1.8) > within(2.7));
}

#[test]
fn the_racers_gain_all_two_thirds_and_half_of_g_sin_theta() {
    let (race, sliding) = (open("race").after(2.0), 2.0 * G * (PI / 12.0).sin());
    near(
        ["block", "disc", "hoop"].map(|name| speed(named(&race, name)) / sliding),
        [1.0, 2.0 / 3.0, 0.5],
        1e-6,
    );
}

#[test]
fn the_drum_keeps_its_load() {
    let drum = open("drum").after(15.0);
    assert!(free_bodies(&drum).all(|body| body.position().distance(named(&drum, "drum").position()) < 3.9));
}

#[test]
fn the_cornered_shapes_take_a_third_of_their_energy_as_spin() {
    let shares = open("shape-gas").after(10.0).watch(20.0, |gas| {
        let turning = gas.bodies().iter().filter(|body| body.spin().abs() > 1e-6);
        gas.totals().turning / turning.map(Body::kinetic_energy).sum::<f64>()
    });
    near([mean(shares.into_iter())], [1.0 / 3.0], 0.04);
}

#[test]
fn the_pendulum_waves_line_up_after_a_minute() {
    let waves = open("pendulum-waves");
    for (before, after) in waves.bodies().iter().zip(waves.after(60.0).bodies()) {
        near_point(after.position(), before.position(), 0.005);
    }
}

#[test]
fn the_twin_pendulums_agree_and_then_do_not() {
    let apart = |bodies: &[Body]| {
        (bodies[3].position() - bodies[1].position() - carom::DVec2::new(8.6, 0.0)).length()
    };
    at_most(open("double-pendulum").peak(3.0, apart), 0.05);
    assert!(open("double-pendulum").peak(25.0, apart) > 3.0);
}

#[test]
fn the_coupled_springs_hand_their_motion_over() {
    let later = open("coupled-springs").after(7.6);
    at_most(later.peak(0.8, |bodies| (bodies[0].position().x + 2.0).abs()), 0.15);
    assert!(later.peak(0.8, |bodies| (bodies[1].position().x - 2.0).abs()) > 1.1);
}

#[test]
fn the_ballistic_pendulum_rises_by_20_cm() {
    near([open("ballistic-pendulum").peak(1.5, |bodies| bodies[0].position().y) - 1.0], [2.0 / G], 1e-4);
}

#[test]
fn the_bridge_holds_its_loads() {
    assert!(free_bodies(&open("rope-bridge").after(15.0)).all(|body| body.position().y > 2.0));
}

#[test]
fn the_cart_crosses_the_road() {
    assert!(named(&open("cart").after(14.0), "cart").position().x > 11.0);
}

#[test]
fn the_blob_keeps_its_shape() {
    let blob = open("blob").after(15.0);
    let heart = named(&blob, "heart").position();
    assert!(blob.bodies()[..12].iter().all(|ball| (0.8..1.8).contains(&ball.position().distance(heart))));
}
