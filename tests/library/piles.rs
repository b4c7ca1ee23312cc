//! Piles of hundreds of bodies: as they collapse, as they lie, and as they are disturbed.

use carom::{Body, DVec2, Shape, World};
use fastrand::Rng;

use crate::support::*;

const RADIUS: f64 = 0.1;

/// 900 discs in a shaft, whose last land at 12 m/s: twice their radius in a step.
fn downpour(restitution: f64) -> World {
    let settings =
        format!("rate: 60, restitution: {restitution}, friction: 0.3, {EARTH}, {}", room(5.0, 30.0));
    world(&format!("sleep: false, {settings}"), &loose_discs(900, RADIUS, 5.0, 15, 0.1))
}

fn at_the_default_rate(mut world: World) -> World {
    world.settings_mut().set_rate(120.0).unwrap();
    world
}

/// The same once it is calm, and so keeps its contacts from step to step.
fn calm_pile() -> World {
    let pile = downpour(0.0).after(6.0);
    at_most(top_speed(&pile), 0.02);
    pile
}

fn height(world: &World) -> f64 {
    largest(world.bodies().iter().map(|body| body.position().y))
}

#[test]
fn a_downpour_neither_sinks_into_itself_nor_springs_back() {
    for restitution in [0.0, 0.5, 0.9] {
        let downpour = at_the_default_rate(downpour(restitution));
        at_most(downpour.rise(3.0), 0.01);
        // Until it has landed, blows still press into it.
        at_most(overlap(&downpour.after(4.0), RADIUS), 0.05);
    }
}

#[test]
fn a_heap_a_hundred_deep_does_not_spring_back_in_the_longest_substeps() {
    let settings = format!("rate: 60, restitution: 0, friction: 0.3, {EARTH}, {}", room(9.6, 30.0));
    let heap = world(&settings, &loose_discs(4000, RADIUS, 9.6, 40, 0.1));
    at_most(heap.rise(3.0), 0.002);
    assert!(!heap.gives_notice(3.0));
}

#[test]
fn what_is_still_in_the_air_falls_freely_onto_a_pile() {
    let settings = format!("rate: 60, friction: 0.3, {EARTH}, {}", room(5.0, 30.0));
    let downpour = world(&settings, &loose_discs(900, RADIUS, 5.0, 15, 0.0));
    near([height(&downpour.after(1.5))], [height(&downpour) - G * 1.5 * 1.5 / 2.0], 1e-9);
}

#[test]
fn the_ledger_follows_a_downpour() {
    let downpour = at_the_default_rate(downpour(0.3));
    let (before, after) = (downpour.totals().energy(), downpour.after(4.0));
    at_most(after.ledger().error(before, after.totals().energy()).abs(), 0.01 * after.ledger().lost());
}

#[test]
fn a_pile_on_a_smooth_floor_takes_up_a_shots_momentum() {
    let blocks = lines(64, |index| block((index % 8).into(), 0.5 + f64::from(index / 8), 1.0, 1.0, ""));
    let shot = disc(-80.0, 4.2, 0.4, "mass: 5, vel: (40, 0), gravity: (0, 0)");
    let world =
        world(&format!("restitution: 0, friction: 0, {EARTH}, {}", room(900.0, 30.0)), &(blocks + &shot));
    at_most(world.drift(4.0, |totals| totals.momentum.x), 1e-12);
    at_most(world.after(4.0).bodies()[64].velocity().x, 20.0);
}

#[test]
fn a_ball_that_lands_on_a_calm_pile_has_its_impact_on_time() {
    let mut pile = calm_pile();
    let top = pile.bodies().iter().map(Body::position).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    let ball = Body::placed(Shape::circle(RADIUS).unwrap(), top + (2.0 * RADIUS + 3.0) * DVec2::Y, 0.0);
    let ball = pile.add_body(ball.unwrap()).unwrap();
    let impacts = pile.impacts_within(1.0);
    let landing = impacts.iter().find(|impact| impact.b.is_some_and(|side| side.body == ball)).unwrap();
    near([landing.time - pile.time()], [(2.0 * 3.0 / G).sqrt()], 1e-3);
    at_most(overlap(&pile.after(2.0), RADIUS), 0.1);
}

#[test]
fn a_calm_pile_gives_way_when_its_walls_go() {
    let mut pile = calm_pile();
    pile.settings_mut().set_walls(None).unwrap();
    let (before, after) = (pile.totals(), pile.after(1.0).totals());
    near([after.momentum.y - before.momentum.y], [-900.0 * G], 1e-6);
}

#[test]
fn a_large_pile_resumes_at_any_stage() {
    let mut pile = downpour(0.2);
    for _ in 0..8 {
        assert_resumes(&pile, 47, 40);
        pile = pile.after_steps(47);
    }
}

#[test]
fn a_piston_that_crushes_a_heap_is_reported() {
    let piston = block(0.0, 6.3, 6.0, 0.4, "mass: inf, vel: (0, -0.5)");
    let settings = format!("restitution: 0, friction: 0.3, {EARTH}, {}", room(6.0, 30.0));
    let mut heap = world(&settings, &(loose_discs(600, RADIUS, 6.0, 25, 0.1) + &piston));
    while !heap.notices().jammed {
        heap.step();
        assert!(heap.bodies()[600].position().y > 2.7, "the densest packing is 3.5 m high");
    }
    at_most(heap.bodies()[600].position().y, 4.2);
}

#[test]
fn a_heap_resumes_while_it_lands() {
    let mut heap = at_the_default_rate(downpour(0.3)).after_steps(20);
    for _ in 0..8 {
        assert_resumes(&heap, 0, 2);
        heap = heap.after_steps(20);
    }
}

#[test]
fn a_downpour_does_not_press_planks_through_a_thin_floor() {
    let random = &mut Rng::with_seed(1);
    let planks = lines(120, |index| {
        let (x, y) = (0.68 * (f64::from(index % 7) - 3.0), 6.0 + 0.68 * f64::from(index / 7));
        block(x, y, 0.6, 0.03, &format!("theta: {}", between(random, 0.0, 3.0)))
    });
    let settings = format!("restitution: 0.3, friction: 0.3, {EARTH}, {}", room(5.0, 40.0));
    let after = world(&settings, &(planks + &block(0.0, 1.0, 6.0, 0.02, "mass: inf"))).after(3.0);
    assert_eq!(after.bodies().iter().filter(|body| body.position().y < 1.0).count(), 0);
}

#[test]
fn a_cannonball_moves_through_a_pile_as_fast_as_its_velocity_says() {
    let mut pile = calm_pile();
    let mut ball = Body::placed(Shape::circle(0.4).unwrap(), (height(&pile) + 0.6) * DVec2::Y, 0.0).unwrap();
    ball.set_mass(1000.0).unwrap();
    ball.set_velocity(-20.0 * DVec2::Y).unwrap();
    pile.add_body(ball).unwrap();
    let seen = pile.watch(0.2, |now| state(&now.bodies()[900]));
    let expected: f64 = seen.windows(2).map(|pair| (pair[0][3] + pair[1][3]) / 2.0 / 60.0).sum();
    // Only when within a step its velocity changes is unknown.
    let leeway: f64 = seen.windows(2).map(|pair| (pair[1][3] - pair[0][3]).abs() / 2.0 / 60.0).sum();
    near([seen[seen.len() - 1][1] - seen[0][1]], [expected], leeway);
}

#[test]
fn the_ledger_follows_a_pile_with_a_rod_in_it() {
    let settings = format!("restitution: 0.3, friction: 0.3, {EARTH}, {}", room(3.0, 30.0));
    let pile = linked(&settings, &loose_discs(150, RADIUS, 3.0, 9, 0.1), "Rod(a: (body: 30), b: (body: 31))");
    let (before, after) = (pile.totals().energy(), pile.after(1.5));
    at_most(after.ledger().error(before, after.totals().energy()).abs(), 0.01 * after.ledger().lost());
}

#[test]
fn a_line_under_a_pile_is_not_crushed() {
    let line = "(shape: Segment(a: (-0.5, 0), b: (0.5, 0), radius: 0), pos: (0, 0.001)),";
    let settings = format!("friction: 0.3, {EARTH}, {}", room(2.0, 30.0));
    let pile = world(&settings, &(loose_discs(60, RADIUS, 2.0, 6, 0.1) + line));
    assert!(!pile.watch(3.0, |now| now.notices().jammed).contains(&true));
}
