//! Overlap, lasting contact and rest.

use carom::World;

use crate::support::*;

/// Under gravity, in a room.
fn indoors(width: f64, height: f64, settings: &str, bodies: &str) -> World {
    world(&format!("{EARTH}, {}, {settings}", room(width, height)), bodies)
}

/// The world after that time, in which its energy was never above what it started with.
#[track_caller]
fn settled(mut world: World, seconds: u32) -> World {
    let energy = world.totals().energy();
    for _ in 0..2 * seconds {
        (0..60).for_each(|_| world.step());
        at_most(world.totals().energy() / energy, 1.0 + 1e-9);
    }
    world
}

#[test]
fn overlap_is_undone_by_inverse_mass_and_gives_no_speed() {
    for mass in [1.0, 3.0] {
        let after =
            world("mode: Elastic", &format!("(pos: (-0.3, 0)), (pos: (0.3, 0), mass: {mass})")).after(2.0);
        let [left, right] = [0, 1].map(|place| after.bodies()[place].position().x);
        near([right - left], [1.0], 0.01);
        near([(left + mass * right) / (1.0 + mass)], [0.3 * (mass - 1.0) / (1.0 + mass)], 1e-9);
        at_most(top_speed(&after), 1e-6);
    }
}

#[test]
fn balls_on_one_spot_come_apart_gently() {
    let after = world(&room(10.0, 10.0), &"(pos: (0, 5)),".repeat(10)).after(5.0);
    at_most(overlap(&after, 0.5), 0.02);
    at_most(top_speed(&after), 1e-3);
}

#[test]
fn overlapping_balls_that_are_parting_keep_their_velocities() {
    let pair = world("mode: Elastic", "(pos: (-0.45, 0), vel: (-1, 0)), (pos: (0.45, 0), vel: (1, 0))");
    near(pair.bodies_after(1.0).map(|body| body.velocity().x), [-1.0, 1.0], 1e-6);
}

#[test]
fn an_elastic_ball_lies_still_on_the_floor() {
    let lying = indoors(10.0, 10.0, "mode: Elastic", "(pos: (0, 0.5))");
    at_most(lying.peak(10.0, |bodies| (bodies[0].position().y - 0.5).abs()), 1e-3);
    at_most(top_speed(&lying.after(10.0)), 1e-6);
}

#[test]
fn an_elastic_pile_does_not_swallow_a_shot_of_200_joules() {
    let pile = lines(10, |row| {
        let (indent, y) = (0.1 * f64::from(row % 2), 0.1 + f64::from(row) * 0.03_f64.sqrt());
        lines(15 - row % 2, |place| disc(-1.4 + indent + 0.2 * f64::from(place), y, 0.1, ""))
    });
    let range = indoors(3.0, 40.0, "mode: Elastic", &(pile + &disc(0.03, 6.0, 0.1, "vel: (0, -20)")));
    at_most(range.energy_drift(10.0) * range.totals().energy(), 2.0);
}

#[test]
fn a_thousand_balls_settle_at_any_restitution() {
    for e in [0.0, 0.5, 0.9] {
        let pile = settled(
            indoors(10.0, 20.0, &format!("restitution: {e}"), &loose_discs(1000, 0.1, 10.0, 40, 1.0)),
            20,
        );
        let mean_square_speed = 2.0 * pile.totals().moving / 1000.0;
        at_most(mean_square_speed.sqrt(), 0.01);
        at_most(overlap(&pile, 0.1), 0.05);
    }
}

#[test]
fn a_ball_bears_a_thousand_times_its_weight() {
    let after = indoors(1.001, 10.0, "", "(pos: (0, 0.5)), (pos: (0, 1.5), mass: 1000)").after(5.0);
    near([0, 1].map(|place| after.bodies()[place].position().y), [0.5, 1.5], 0.05);
    at_most(top_speed(&after), 1e-3);
}

#[test]
fn a_stack_follows_a_support_that_sinks_by_a_millimetre_a_second() {
    let bodies = disc(0.0, 1.0, 1.0, "mass: inf, vel: (0, -0.001)") + "(pos: (0, 2.5)), (pos: (0, 3.5))";
    let after = world(&format!("restitution: 0, {EARTH}"), &bodies).bodies_after(30.0);
    near(after.map(|body| body.position().y), [0.97, 2.47, 3.47], 0.005);
}

#[test]
fn no_piston_pushes_a_ball_through_a_wall() {
    let push = "mass: inf, vel: (1, 0)";
    for piston in [disc(3.0, 5.0, 1.0, push), block(3.0, 5.0, 2.0, 4.0, push)] {
        for mode in ["Elastic", "Inelastic"] {
            let press = world(
                &format!("mode: {mode}, {}", room(10.0, 10.0)),
                &(piston.clone() + &disc(4.5, 5.0, 0.2, "")),
            );
            let seen = press.watch(6.0, |world| (is_contained(world), world.bodies()[0].position().x));
            assert!(seen.iter().all(|(is_inside, _)| *is_inside));
            near([seen.last().unwrap().1], [9.0], 1e-9);
        }
    }
}

#[test]
fn a_tower_of_twelve_boxes_stands() {
    let tower = lines(12, |floor| block(0.01 * f64::from(floor % 2), f64::from(floor) + 0.5, 1.0, 1.0, ""));
    let after = indoors(20.0, 20.0, "friction: 0.6", &tower).after(20.0);
    near_point(after.bodies()[11].position(), (0.01, 11.5), 0.03);
    at_most(top_speed(&after), 1e-3);
}

#[test]
fn a_pyramid_of_twenty_rows_stands() {
    let pyramid = lines(20, |row| {
        let left = -0.525 * f64::from(19 - row);
        lines(20 - row, |place| block(left + 1.05 * f64::from(place), f64::from(row) + 0.5, 1.0, 1.0, ""))
    });
    let after = indoors(40.0, 30.0, "friction: 0.6", &pyramid).after(10.0);
    near_point(after.bodies()[209].position(), (0.0, 19.5), 0.05);
    at_most(top_speed(&after), 1e-3);
}

#[test]
fn a_concave_cup_holds_a_ball() {
    let bodies = "(mass: inf, shape: Polygon(points: [(-2, 0), (2, 0), (2, 3), (1.5, 3), (1.5, 0.5), (-1.5, 0.5), (-1.5, 3), (-2, 3)])),
                  (pos: (0, 2), vel: (4, 0))";
    let [_, ball] = world(EARTH, bodies).bodies_after(8.0);
    at_most(ball.position().x.abs(), 1.01);
    near([ball.position().y], [1.0], 0.005);
}

#[test]
fn a_heap_of_shapes_comes_to_rest() {
    let heap = settled(indoors(8.0, 20.0, "friction: 0.5, adamping: 1", &assortment(120, 1.0)), 20);
    at_most(heap.totals().kinetic(), 1e-3);
    assert!(is_contained(&heap) && heap.bodies().iter().all(|body| body.position().y < 10.0));
}
