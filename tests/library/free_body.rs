//! The forces on a body, by kind and source.

use carom::{ActingForce, DVec2, ForceKind, ForceSource, World};

use crate::applied::pushed;
use crate::support::*;

/// The world after that many steps, which recorded their forces.
fn recorded(mut world: World, steps: u32) -> World {
    world.record_forces(true);
    (0..steps).for_each(|_| world.step());
    world
}

fn rows(world: &World, place: usize, kind: ForceKind) -> Vec<ActingForce> {
    let is_wanted = |acting: &ActingForce| Some(acting.body) == world.body_id(place) && acting.kind == kind;
    world.acting_forces().into_iter().filter(is_wanted).collect()
}

fn sum(world: &World, place: usize, kind: ForceKind) -> DVec2 {
    rows(world, place, kind).iter().map(|acting| acting.force).sum()
}

#[test]
fn a_block_on_a_slope_on_release_and_as_it_slides() {
    let (along, angle) = (DVec2::from_angle(0.5), "theta: 0.5");
    let centre = 0.75 * along.perp();
    let bodies = block(0.0, 0.0, 100.0, 1.0, &format!("{angle}, mass: inf"))
        + &block(centre.x, centre.y, 1.0, 0.5, &format!("{angle}, mass: 2"));
    for steps in [0, 120] {
        let (world, normal) =
            (recorded(world(&format!("{EARTH}, friction: 0.3"), &bodies), steps), 2.0 * G * along.x);
        near_point(sum(&world, 1, ForceKind::Weight), (0.0, -2.0 * G), 1e-9);
        near_point(sum(&world, 1, ForceKind::Normal), normal * along.perp(), 1e-4);
        let [friction] = rows(&world, 1, ForceKind::Friction)[..] else { panic!() };
        near_point(friction.force, 0.3 * normal * along, 1e-4);
        assert!(friction.is_slipping && friction.source == world.body_id(0).map(ForceSource::Body));
    }
}

#[test]
fn static_friction_tells_how_near_its_limit_it_is_awake_and_asleep() {
    let settings = format!("{EARTH}, friction: 0.3, static_friction: 0.6, {}", room(9.0, 9.0));
    for steps in [0, 10, 200] {
        let crate_ = block(0.0, 0.25, 2.0, 0.5, "mass: 2");
        let world = recorded(pushed(&settings, &crate_, "", "(on: (body: 0), force: (8, 0))"), steps);
        let [friction] = rows(&world, 0, ForceKind::Friction)[..] else { panic!() };
        near([friction.force.x, friction.limit.unwrap()], [-8.0, 1.2 * G], 1e-4);
        assert!(!friction.is_slipping && friction.source == Some(ForceSource::Wall));
        assert_eq!(
            rows(&world, 0, ForceKind::Applied)[0].source,
            world.force_ids().next().map(ForceSource::Force)
        );
    }
}

#[test]
fn links_pull_along_themselves_with_their_tension() {
    let atwood = linked(
        EARTH,
        "(pos: (-1, 0), mass: 3), (pos: (1, 0))",
        "Pulley(a: (body: 0), b: (body: 1), over: [(-1, 5), (1, 5)])",
    );
    for world in [recorded(atwood.clone(), 0), recorded(atwood, 30)] {
        near_point(sum(&world, 0, ForceKind::Link), (0.0, 1.5 * G), 1e-4);
        near_point(sum(&world, 1, ForceKind::Link), (0.0, 1.5 * G), 1e-4);
    }
    // A stone that is whirled round needs m·v²/r, here from a rod and a spring together.
    let links = "Rod(a: (body: 0), b: ()), Spring(a: (body: 0), b: (), stiffness: 5, length: 1)";
    let world = recorded(linked("", "(pos: (2, 0), vel: (0, 4))", links), 50);
    let pulls: Vec<f64> =
        rows(&world, 0, ForceKind::Link).iter().map(|acting| acting.force.length()).collect();
    near(pulls, vec![3.0, 5.0], 1e-3);
}

#[test]
fn each_law_has_its_row() {
    let settings = "gravity: (0, -10), damping: 0.5, drag: 0.1, gravitation: 2, coulomb: 3, electric: (0, 7), magnetic: 4,
                    water: (level: 9, density: 2, damping: 0.25)";
    let world = world(
        settings,
        &(block(0.0, 0.0, 1.0, 1.0, "mass: 2, charge: 1, vel: (3, 0)") + "(pos: (2, 0), charge: 4)"),
    );
    for (kind, want) in [
        (ForceKind::Damping, (-4.5, 0.0)),
        (ForceKind::Drag, (-0.9, 0.0)),
        (ForceKind::Gravitation, (1.0, 0.0)),
        (ForceKind::Electric, (-3.0, 7.0)),
        (ForceKind::Magnetic, (0.0, -12.0)),
        (ForceKind::Buoyancy, (0.0, 20.0)),
    ] {
        near_point(sum(&world, 0, kind), want, 1e-3);
    }
}

#[test]
fn an_impact_is_its_impulse_over_the_step() {
    let world = recorded(world("mode: Elastic", "(vel: (2, 0)), (pos: (1.01, 0))"), 1);
    near_point(sum(&world, 1, ForceKind::Impact), (240.0, 0.0), 1e-9);
}

#[test]
fn the_floor_bears_a_pile_on_release_and_later() {
    let crates =
        lines(24, |place| block(1.1 * f64::from(place % 3), 0.25 + 0.5 * f64::from(place / 3), 1.0, 0.5, ""));
    for steps in [0, 50, 200] {
        let forces = recorded(world(&format!("{EARTH}, friction: 0.5, {}", room(9.0, 9.0)), &crates), steps)
            .acting_forces();
        let by_floor = forces.iter().filter(|acting| acting.source == Some(ForceSource::Wall));
        near([by_floor.map(|acting| acting.force.y).sum::<f64>() / (24.0 * G)], [1.0], 0.02);
    }
}

#[test]
fn links_bear_their_load_in_a_pile_and_asleep() {
    // Twelve crates stand on a plank that cannot turn, and that a rod and a spring hold up.
    let crates = lines(12, |place| {
        block(1.1 * f64::from(place % 3) - 1.1, 0.5 + 0.5 * f64::from(place / 3), 1.0, 0.5, "")
    });
    let links = "Rod(a: (body: 0), b: (at: (0, -3))), Spring(a: (body: 0), b: (at: (0, 5)), stiffness: 10, length: 3)";
    let start = linked(
        &format!("{EARTH}, friction: 0.5"),
        &(block(0.0, 0.0, 4.0, 0.5, "mass: 3, inertia: inf") + &crates),
        links,
    );
    for steps in [55, 200] {
        let pulls = rows(&recorded(start.clone(), steps), 0, ForceKind::Link);
        near(pulls.iter().map(|acting| acting.force.y).collect(), vec![15.0 * G - 20.0, 20.0], 0.5);
    }
}

#[test]
fn the_rows_add_up_to_mass_times_acceleration_and_change_no_result() {
    let settings = format!(
        "{EARTH}, friction: 0.4, drag: 0.05, gravitation: 0.1, water: (level: 0.5, density: 1, damping: 1), {}",
        room(8.0, 8.0)
    );
    let links = "Rod(a: (body: 0), b: (body: 1)), Rope(a: (body: 15), b: (at: (3, 4))), Spring(a: (body: 2), b: (body: 9), stiffness: 9)";
    let start =
        pushed(&settings, &assortment(16, 3.0), links, "(on: (body: 3), force: (5, 0), frequency: 1)");
    let mut world = recorded(start.clone(), 0);
    for _ in 0..200 {
        world.step();
        let forces = world.acting_forces();
        for (id, body) in world.body_ids().zip(world.bodies()) {
            let net = forces.iter().filter(|acting| acting.body == id).map(|acting| acting.force).sum();
            // A pile that is all but still is stopped, by up to 1e-5 of the forces in it.
            near_point(net, body.mass() * body.acceleration(), 1e-4 * G);
        }
    }
    assert!(bits(&world) == bits(&start.after_steps(200)));
}
