//! Laws of contact that hold in every scene, tried on seeded ones.

use carom::{ForceKind, World};
use fastrand::Rng;

use crate::support::*;

/// Discs and boxes of 1 to `heaviest` kg that do not touch, on a grid of `pitch` m above y = 0.
fn cells(random: &mut Rng, [columns, rows]: [u32; 2], pitch: f64, heaviest: f64) -> String {
    lines(columns * rows, |index| {
        let x = f64::from(index % columns) - f64::from(columns - 1) / 2.0 + between(random, -0.04, 0.04);
        let (x, y) = (pitch * x, pitch * (f64::from(index / columns) + 1.5));
        let more = format!("theta: {}, mass: {}", 3.0 * random.f64(), spread(random, 1.0, heaviest));
        let [width, height] = [(); 2].map(|_| pitch * between(random, 0.3, 0.6));
        if random.bool() { block(x, y, width, height, &more) } else { disc(x, y, 0.7 * width, &more) }
    })
}

/// A link of that kind between all neighbours of a grid.
fn mesh(kind: &str, [columns, rows]: [u32; 2]) -> String {
    let link = |from: u32, to: u32| format!("{kind}(a: (body: {from}), b: (body: {to})),");
    let across =
        lines(
            columns * rows,
            |index| if index % columns > 0 { link(index - 1, index) } else { String::new() },
        );
    across + &lines(columns * (rows - 1), |index| link(index, index + columns))
}

#[track_caller]
fn assert_gains_nothing(world: &World, seconds: f64) {
    at_most(world.rise(seconds), 0.01);
    assert_eq!(world.after(seconds).ledger().added(), 0.0);
    assert!(!world.gives_notice(seconds));
}

#[test]
fn a_heap_gains_nothing() {
    for_each_seed(|random| {
        let (pitch, grid) = (spread(random, 0.03, 2.0), [random.u32(3..10), random.u32(3..10)]);
        let (friction, restitution) = (pick(random, [0.0, 0.3, 0.8]), pick(random, [0.0, 0.3, 0.7]));
        let walls = room(pitch * (f64::from(grid[0]) + 0.2), 20.0 * pitch);
        let settings = format!("{EARTH}, friction: {friction}, restitution: {restitution}, {walls}");
        let heaviest = pick(random, [1.0, 30.0, 1000.0]);
        assert_gains_nothing(
            &world(&settings, &cells(random, grid, pitch, heaviest)),
            3.0 * pitch.sqrt() + 0.5,
        );
    });
}

/// Lifting it out of its overlaps must not shake it enough to sink in again.
#[test]
fn a_smooth_heap_of_unlike_masses_does_not_shake_itself() {
    for_each_seed(|random| {
        let (pitch, restitution) = (spread(random, 0.03, 0.1), pick(random, [0.3, 0.7]));
        let settings = format!("{EARTH}, restitution: {restitution}, {}", room(3.2 * pitch, 20.0 * pitch));
        assert_gains_nothing(&world(&settings, &cells(random, [3, 10], pitch, 1000.0)), 5.0);
    });
}

#[test]
fn light_bodies_that_strong_springs_press_into_a_heap_gain_nothing() {
    for_each_seed(|random| {
        let settings = format!("{EARTH}, friction: 0.4, restitution: 0.3, {}", room(4.3, 20.0));
        let springs = lines(8, |low| {
            format!("Spring(a: (body: {low}), b: (body: {}), stiffness: 3000, length: 0.5),", 29 - low)
        });
        assert_gains_nothing(&linked(&settings, &cells(random, [6, 5], 0.7, 1000.0), &springs), 6.0);
    });
}

#[test]
fn a_light_ball_that_a_tonne_squeezes_against_a_wall_gains_nothing() {
    for_each_seed(|random| {
        let mut x = || between(random, -0.15, 0.15);
        let bodies = block(x(), 0.5, 0.6, 0.4, "mass: 1000")
            + &block(x(), 1.3, 0.6, 0.4, "mass: 10")
            + &disc(x(), 2.1, 0.3, "")
            + &disc(x(), 2.9, 0.3, "mass: 1000");
        let spring = "Spring(a: (body: 0), b: (body: 3), stiffness: 3000, length: 0.3)";
        let settings = format!("{EARTH}, restitution: 0.6, {}", room(1.05, 20.0));
        assert_gains_nothing(&linked(&settings, &bodies, spring), 3.0);
    });
}

#[test]
fn a_disc_that_a_spring_rolls_round_a_box_gains_nothing() {
    for_each_seed(|random| {
        let spin = between(random, 2.0, 6.0);
        let bodies = disc(0.0, 0.0, 0.15, &format!("omega: {spin}"))
            + &block(0.45, 0.0, 0.25, 0.13, &format!("theta: {}", random.f64()));
        let spring = "Spring(a: (body: 0), b: (body: 1), stiffness: 2000, length: 0.05)";
        assert_gains_nothing(&linked("friction: 0.8, restitution: 0.5", &bodies, spring), 3.0);
    });
}

#[test]
fn no_impact_in_a_rough_and_bouncy_heap_has_a_negative_loss() {
    for_each_seed(|random| {
        let settings = format!("{EARTH}, friction: 0.8, restitution: 0.95, {}", room(2.4, 20.0));
        let impacts = world(&settings, &cells(random, [4, 5], 0.6, 1000.0)).impacts_within(2.0);
        assert!(impacts.len() > 100);
        // Rounding aside.
        at_most(largest(impacts.iter().map(|impact| -impact.energy_lost)), 1e-9);
    });
}

#[test]
fn a_dropped_frame_gains_nothing() {
    for_each_seed(|random| {
        let (grid, kind) = ([random.u32(2..7), random.u32(2..7)], pick(random, ["Weld", "Rod", "Rope"]));
        let (friction, restitution) = (pick(random, [0.0, 0.5]), pick(random, [0.0, 0.5]));
        let settings =
            format!("{EARTH}, friction: {friction}, restitution: {restitution}, {}", room(30.0, 30.0));
        assert_gains_nothing(&linked(&settings, &cells(random, grid, 0.6, 30.0), &mesh(kind, grid)), 2.0);
    });
}

#[test]
fn a_smooth_bowl_neither_gives_nor_takes() {
    for_each_seed(|random| {
        let (cars, radius) = (random.u32(3..16), between(random, 2.0, 5.0));
        let train = lines(cars, |car| {
            let angle = 1.3 - 0.25 * f64::from(car) / radius;
            disc(radius * angle.sin(), -radius * angle.cos(), 0.1, "")
        });
        let rim = radius + 0.15;
        let bowl =
            format!("(shape: Track(points: [(-{rim}, 0), ({rim}, 0)], bends: [{}]))", std::f64::consts::PI);
        let seen = linked(EARTH, &(train + &bowl), &mesh("Rod", [cars, 1])).watch(8.0, World::totals);
        let change = largest(seen.iter().map(|totals| (totals.energy() - seen[0].energy()).abs()));
        at_most(change, 0.01 * largest(seen.iter().map(|totals| totals.kinetic())));
    });
}

#[test]
fn without_restitution_nothing_bounces() {
    for_each_seed(|random| {
        let (columns, rows, side) = (random.u32(1..8), random.u32(2..16), spread(random, 0.1, 1.0));
        let wall = lines(columns * rows, |index| {
            let x = f64::from(index % columns) - f64::from(columns - 1) / 2.0;
            block(side * x, side * (f64::from(index / columns) + 0.5) / 2.0, side, side / 2.0, "")
        });
        let (top, drop) = (side * (f64::from(rows) + 0.5) / 2.0, side * between(random, 1.0, 5.0));
        let mass = format!("mass: {}", spread(random, 1.0, 1000.0));
        let slab = block(0.0, top + drop, side * f64::from(columns), side / 2.0, &mass);
        let settings = format!("{EARTH}, friction: 0.6, restitution: 0, {}", room(40.0, 40.0));
        let landed = world(&settings, &(slab + &wall)).after((2.0 * drop / G).sqrt() + 0.015);
        at_most(landed.peak(0.5, |bodies| (bodies[0].position().y - top).abs()), 0.01 * drop);
    });
}

#[test]
fn what_is_in_balance_stands_and_weighs_its_weight() {
    for_each_seed(|random| {
        let (planks, width) = (random.u32(3..50), spread(random, 0.02, 2.0));
        let thick = width * between(random, 0.08, 0.5);
        let stack = lines(planks, |index| {
            let (x, mass) = (width * between(random, -0.1, 0.1), spread(random, 1.0, 100.0));
            block(x, thick * (f64::from(index) + 0.5), width, thick, &format!("mass: {mass}"))
        });
        let settings = format!("{EARTH}, friction: 0.5, sleep: false, {}", room(10.0 * width, 60.0 * width));
        let stack = world(&settings, &stack);
        let weight = G * stack.bodies().iter().map(|body| body.mass()).sum::<f64>();
        for now in [stack.clone(), stack.after(2.0)] {
            let top = |world: &World| world.bodies()[planks as usize - 1].position();
            near_point(top(&now), top(&stack), 1e-3 * thick);
            // The bodies' forces on each other cancel, and the floor's is left.
            let forces = now.acting_forces().into_iter().filter(|force| force.kind != ForceKind::Weight);
            near([forces.map(|force| force.force.y).sum::<f64>() / weight], [1.0], 1e-3);
        }
    });
}

#[test]
fn a_train_takes_a_blow_or_a_tug_as_one_body() {
    for_each_seed(|random| {
        let (cars, speed, restitution) =
            (random.u32(2..40), spread(random, 0.2, 6.0), between(random, 0.3, 0.95));
        let (by_rope, way) = (random.bool(), 0.103 * speed);
        let (x, velocity) = if by_rope { (1.0, speed) } else { (0.5 + way, -speed) };
        let bodies = lines(cars, |car| disc(-f64::from(car), 0.25, 0.25, ""))
            + &disc(x, 0.25, 0.25, &format!("vel: ({velocity}, 0)"));
        let rope = format!("Rope(a: (body: 0), b: (body: {cars}), length: {})", 1.0 + way);
        let links = mesh("Rod", [cars, 1]) + if by_rope { &rope } else { "" };
        let world =
            linked(&format!("{EARTH}, restitution: {restitution}, {}", room(100.0, 10.0)), &bodies, &links);
        let (puck, mass) = (world.after(0.125).bodies()[cars as usize].velocity().x, f64::from(cars));
        near([puck / velocity], [(1.0 - restitution * mass) / (1.0 + mass)], 1e-4);
        near(world.impacts_within(0.125).iter().map(|impact| impact.time).collect(), vec![0.103], 1e-6);
    });
}

#[test]
fn pucks_collide_alike_on_any_table() {
    for_each_seed(|random| {
        let (legs, speed, restitution) =
            (random.u32(1..20), spread(random, 0.2, 5.0), between(random, 0.3, 0.95));
        let table = lines(legs, |leg| block(0.0, 0.25 + 0.5 * f64::from(leg), 30.0, 0.5, "mass: 50"));
        let y = 0.5 * f64::from(legs) + 0.25;
        let pucks =
            disc(0.0, y, 0.25, "") + &disc(-0.5 - 0.6 * speed, y, 0.25, &format!("vel: ({speed}, 0)"));
        let world =
            world(&format!("{EARTH}, restitution: {restitution}, {}", room(60.0, 20.0)), &(pucks + &table));
        near([world.after(1.0).bodies()[0].velocity().x / speed], [(1.0 + restitution) / 2.0], 1e-3);
    });
}

#[test]
fn welded_parts_turn_as_one_body() {
    for_each_seed(|random| {
        let (grid, spin) = ([random.u32(2..8), random.u32(2..6)], between(random, 0.5, 6.0));
        let boxes = lines(grid[0] * grid[1], |index| {
            let (x, y) = (0.5 * f64::from(index % grid[0]), 0.5 * f64::from(index / grid[0]));
            block(x, y, 0.5, 0.5, &format!("vel: ({}, {}), omega: {spin}", -spin * y, spin * x))
        });
        let later = linked("", &boxes, &mesh("Weld", grid)).after(1.0);
        near([later.impact_count() as f64, later.ledger().lost()], [0.0; 2], 1e-9);
        near([later.bodies()[0].angle() / spin], [1.0], 1e-4);
    });
}

#[test]
fn the_reported_forces_are_those_that_move_the_bodies() {
    for_each_seed(|random| {
        let (grid, mode) =
            ([random.u32(2..6), random.u32(3..8)], pick(random, ["Elastic", "Inelastic", "Inelastic"]));
        let walls = room(0.5 * f64::from(grid[0]) + 0.1, 10.0);
        let mut heap =
            world(&format!("{EARTH}, friction: 0.4, mode: {mode}, {walls}"), &cells(random, grid, 0.5, 30.0));
        heap.record_forces(true);
        for _ in 0..180 {
            heap.step();
            let forces = heap.acting_forces();
            let greatest = largest(forces.iter().map(|force| force.force.length()));
            for (id, body) in heap.body_ids().zip(heap.bodies()) {
                let own = forces.iter().filter(|force| force.body == id);
                near_point(
                    own.map(|force| force.force).sum(),
                    body.mass() * body.acceleration(),
                    1e-3 * greatest,
                );
            }
        }
    });
}

#[test]
fn a_smooth_disc_spins_on_in_a_stack_at_rest() {
    let stack =
        lines(5, |place| disc(0.0, 0.5 + f64::from(place), 0.5, if place == 2 { "omega: 3" } else { "" }));
    near(
        [world(&format!("{EARTH}, {}", room(4.0, 9.0)), &stack).after(1.0).bodies()[2].spin()],
        [3.0],
        1e-12,
    );
}
