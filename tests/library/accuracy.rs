//! Motion that is too fast for one fixed step, at the default rate, against paper and published benchmarks.

use std::f64::consts::TAU;

use carom::{DVec2, Totals, World};

use crate::applied::{ledger_error, pushed};
use crate::support::*;

/// The furthest that the energy gets from its first value, in J.
fn wander(world: &World, seconds: f64) -> f64 {
    let energies = world.watch(seconds, |world| world.totals().energy());
    largest(energies.iter().map(|energy| (energy - energies[0]).abs()))
}

/// IFToMM's benchmark, whose cranks obey 3·θ″ = −3.5·g·cos θ.
#[test]
fn the_double_four_bar_passes_its_dead_centres() {
    let bar = "inertia: 0.083333333333333333, col_layer: []";
    let bars = lines(3, |x| block(x.into(), 0.5, 0.02, 1.0, &format!("vel: (0.5, 0), omega: -1, {bar}")))
        + &lines(2, |x| block(f64::from(x) + 0.5, 1.0, 1.0, 0.02, &format!("vel: (1, 0), {bar}")));
    let pins = lines(3, |crank| format!("Pin(a: (body: {crank}, at: (0, -0.5))),"))
        + &lines(4, |pin| {
            format!("Pin(a: (body: {}, at: (0, 0.5)), b: (body: {})),", pin.div_ceil(2), 3 + pin / 2)
        });
    let linkage = linked(EARTH, &bars, &pins);
    near_point(2.0 * linkage.after(10.0).bodies()[0].position(), (0.328_458_1, 0.944_518_5), 1e-3);
    at_most(wander(&linkage, 10.0), 0.01);
}

#[test]
fn a_swinging_chain_keeps_its_energy() {
    for_each_seed(|random| {
        let (links, pitch, last) =
            (random.u32(2..25), spread(random, 0.02, 0.5), pick(random, [1, 30, 1000]));
        let beads = lines(links, |bead| {
            let mass = if bead + 1 == links { last } else { 1 };
            disc(pitch * f64::from(bead + 1), 0.0, pitch / 4.0, &format!("mass: {mass}, col_layer: []"))
        });
        let rods = lines(links - 1, |rod| format!("Rod(a: (body: {rod}), b: (body: {})),", rod + 1));
        let chain = linked(EARTH, &beads, &(rods + "Rod(a: (body: 0), b: (at: (0, 0)))"));
        let most = largest(chain.watch(3.0, World::totals).iter().map(Totals::kinetic));
        at_most(wander(&chain, 3.0), 0.01 * most);
    });
}

#[test]
fn a_weight_swings_up_to_its_pulley_without_loss() {
    let weights = block(-0.9, 6.8, 0.4, 0.4, "") + &block(1.0, 6.8, 0.4, 0.4, "mass: 3");
    let rope = "Pulley(a: (body: 0, at: (0, 0.2)), b: (body: 1, at: (0, 0.2)), over: [(-1, 10), (1, 10)])";
    at_most(wander(&linked(&format!("{EARTH}, restitution: 1"), &weights, rope), 10.0), 0.01 * 2.0 * G * 3.0);
}

#[test]
fn a_whirled_ball_keeps_time() {
    let whirled = linked("", &disc(0.5, 0.0, 0.02, "vel: (0, 100)"), "Rope(a: (body: 0), b: (at: (0, 0)))");
    near_point(whirled.after(1.0).bodies()[0].position(), 0.5 * DVec2::from_angle(200.0), 0.02);
}

#[test]
fn a_stiff_spring_keeps_time_from_rest_and_from_a_blow() {
    let spring = "Spring(a: (body: 0), b: (at: (0, 0)), stiffness: 1e6, length: 1)";
    let [released] = linked("", &disc(1.01, 0.0, 0.1, ""), spring).bodies_after(0.1);
    near([released.position().x], [1.0 + 0.01 * 100.0_f64.cos()], 1e-4);
    let striker = disc(0.6, 0.0, 0.1, "vel: (10, 0)");
    let struck = linked("mode: Elastic", &(disc(1.0, 0.0, 0.1, "") + &striker), spring);
    at_most(struck.energy_drift(0.1), 1e-3);
}

#[test]
fn a_force_of_fifty_hertz_gives_its_full_stroke() {
    let frequency = TAU * 50.0;
    let force = format!("(on: (body: 0), force: ({}, 0), frequency: 50)", 0.01 * frequency * frequency);
    let miss =
        |world: &World| world.bodies()[0].position().x - 0.01 * (1.0 - (frequency * world.time()).cos());
    at_most(largest(pushed("", "()", "", &force).watch(0.5, miss).into_iter().map(f64::abs)), 2e-5);
}

#[test]
fn static_friction_lets_go_at_the_instant_that_it_is_beaten() {
    let floor = format!("gravity: (0, -10), friction: 0.375, static_friction: 0.5, {}", room(100.0, 5.0));
    for start in [1.0, 1.003] {
        let force = format!("(on: (body: 0), force: (501, 0), start: {start})");
        let [crate_] = pushed(&floor, &block(0.0, 0.25, 1.0, 0.5, "mass: 100"), "", &force).bodies_after(3.0);
        near([crate_.velocity().x], [1.26 * (3.0 - start)], 1e-6);
    }
}

#[test]
fn a_shoved_block_stays_on_a_slope_or_slides_back_as_static_friction_says() {
    for_each_seed(|random| {
        let ((sin, cos), speed) = (between(random, 0.2, 0.5).sin_cos(), between(random, 0.5, 6.0));
        let kinetic = sin / cos * between(random, 0.3, 0.8);
        let [up, down] = [sin + kinetic * cos, sin - kinetic * cos].map(|share| G * share);
        let place = |sticking: f64| {
            let settings = format!(
                "gravity: ({}, {}), friction: {kinetic}, static_friction: {sticking}, {}",
                -G * sin,
                -G * cos,
                room(200.0, 10.0)
            );
            world(&settings, &block(0.0, 0.1, 1.0, 0.2, &format!("vel: ({speed}, 0)"))).after(4.0).bodies()[0]
                .position()
                .x
        };
        let top = speed * speed / (2.0 * up);
        near(
            [place(1.05 * sin / cos), place(0.95 * sin / cos)],
            [top, top - 0.5 * down * (4.0 - speed / up).powi(2)],
            1e-3,
        );
    });
}

#[test]
fn a_light_shot_stops_where_drag_or_damping_has_it_stop() {
    // Without gravity, x = ln(1 + c·v·t/m)·m/c under drag, and v/k under damping.
    let shot = disc(0.0, 0.0, 0.015, "mass: 0.01, vel: (30, 0)");
    near(
        [world("drag: 0.48", &shot).after(1.0).bodies()[0].position().x * 48.0 / 1441.0_f64.ln()],
        [1.0],
        1e-3,
    );
    near([world("damping: 1000", &shot).after(1.0).bodies()[0].position().x / 0.03], [1.0], 1e-3);
}

#[test]
fn an_electron_circles_at_its_cyclotron_frequency() {
    let spin = 1.602e-19 * 1e-8 / 9.109e-31;
    let electron = disc(0.0, 0.0, 0.001, "mass: 9.109e-31, charge: -1.602e-19, vel: (1000, 0)");
    let [electron] = world("magnetic: 1e-8", &electron).bodies_after(0.05);
    near_point(electron.position() * spin / 1000.0, DVec2::Y - DVec2::from_angle(0.05 * spin).perp(), 0.01);
}

#[test]
fn a_charge_bounces_on_its_opposite_for_ever() {
    for radius in [0.1, 0.01] {
        let charges = disc(0.0, 0.0, radius, "mass: inf, charge: 1e-5")
            + &disc(1.0, 0.0, radius, "mass: 0.1, charge: -1e-5");
        at_most(world("mode: Elastic", &charges).energy_drift(10.0), 0.01);
    }
}

/// Burrau's problem, after a pass at 0.01, against the places of Szebehely and Peters.
#[test]
fn three_bodies_pass_close() {
    let stars = [(1.0, 3.0, 3), (-2.0, -1.0, 4), (1.0, -1.0, 5)]
        .map(|(x, y, mass)| disc(x, y, 1e-5, &format!("mass: {mass}")));
    let end = world("gravitation: 1", &stars.concat())
        .bodies_after::<3>(10.0)
        .map(|star| star.position().to_array());
    near(end.as_flattened(), &[0.77848, 0.14139, -2.02509, 0.09722, 1.15299, -0.16261], 0.01);
}

#[test]
fn a_long_ellipse_stays_as_it_is() {
    for_each_seed(|random| {
        let (eccentricity, axis) = (1.0 - spread(random, 0.003, 0.7), spread(random, 0.5, 50.0));
        let year = pick(random, [1.0, 2.0, 5.0]);
        let (pull, far) = (axis.powi(3) * (TAU / year).powi(2), axis * (1.0 + eccentricity));
        let comet = format!("mass: 1e-12, vel: (0, {})", (pull * (1.0 - eccentricity) / far).sqrt());
        let bodies = disc(0.0, 0.0, axis / 1000.0, "") + &disc(far, 0.0, axis / 1000.0, &comet);
        let orbit = world(&format!("gravitation: {pull}"), &bodies);
        near_point(orbit.after(5.0 * year).bodies()[1].position() / axis, (far / axis, 0.0), 0.01);
        assert!(!orbit.gives_notice(year));
    });
}

#[test]
fn a_cloud_whose_pairs_pass_close_keeps_its_energy_and_momentum() {
    let mut random = fastrand::Rng::with_seed(1);
    let stars = lines(200, |_| {
        let place = scatter(&mut random, 3.0);
        disc(place.x, place.y, 1e-4, &format!("vel: {}, col_layer: []", scatter(&mut random, 1.0)))
    });
    let cloud = world("gravitation: 0.02", &stars);
    at_most(cloud.energy_drift(3.0), 0.01);
    near_point(cloud.after(3.0).totals().momentum, cloud.totals().momentum, 1e-9);
}

#[test]
fn a_close_pass_is_in_the_forces_and_the_ledger() {
    let charges = disc(0.0, 0.0, 1e-3, "mass: inf, charge: 1e-5, vel: (10, 0)")
        + &disc(1.0, 0.01, 1e-3, "charge: 1e-5");
    let mut pass = world("", &charges);
    at_most(ledger_error(&pass, 0.3), 1e-3 * pass.after(0.3).totals().kinetic());
    pass.record_forces(true);
    for _ in 0..36 {
        pass.step();
        let force: DVec2 = pass.acting_forces().iter().map(|acting| acting.force).sum();
        near_point(force, pass.bodies()[1].acceleration(), 1e-9 * force.length());
    }
}

#[test]
fn only_motion_beyond_the_budget_gives_a_notice() {
    let circling =
        |field: f64| world(&format!("magnetic: {field}"), &disc(0.0, 0.0, 1e-6, "charge: 1, vel: (1000, 0)"));
    assert!(!circling(5e3).after_steps(1).notices().too_fast);
    assert!(circling(5e5).after_steps(1).notices().too_fast);
}

#[test]
fn static_friction_lets_go_when_a_growing_force_beats_it() {
    let (floor, frequency) =
        (format!("{EARTH}, friction: 0.3, static_friction: 0.5, {}", room(100.0, 5.0)), TAU * 0.7);
    let forces = "(on: (body: 0), force: (3, 0)), (on: (body: 0), force: (-3, 0), frequency: 0.7)";
    let (start, end) = ((1.0 - 0.5 * G / 3.0).acos() / frequency, 0.65);
    let [block] = pushed(&floor, &block(0.0, 0.25, 1.0, 0.5, ""), "", forces).bodies_after(end);
    let impulse = |time: f64| (3.0 - 0.3 * G) * time - 3.0 * (frequency * time).sin() / frequency;
    near([block.velocity().x / (impulse(end) - impulse(start))], [1.0], 1e-3);
}

#[test]
fn static_friction_holds_a_pyramid_whose_contacts_share_the_load() {
    for (rows, slope, kinetic) in [(4, 4.0, 0.3), (4, 4.5, 0.3), (7, 2.0, 0.0)] {
        let bricks = lines(rows, |row| {
            lines(rows - row, |place| {
                block(f64::from(place) + 0.5 * f64::from(row), 0.25 + 0.5 * f64::from(row), 1.0, 0.5, "")
            })
        });
        let settings = format!(
            "gravity: ({slope}, -9.81), friction: {kinetic}, static_friction: 0.6, {}",
            room(100.0, 9.0)
        );
        at_most(top_speed(&world(&settings, &bricks).after(2.0)), 1e-6);
    }
}

#[test]
fn a_body_that_falls_asleep_between_two_slices_is_borne_through_both() {
    let mut resting = pushed(
        &format!("{EARTH}, {}", room(9.0, 9.0)),
        &(block(0.0, 0.25, 1.0, 0.5, "") + &disc(3.0, 4.0, 0.1, "gravity: (0, 0)")),
        "",
        "(on: (body: 1), force: (100, 0), frequency: 30)",
    );
    resting.record_forces(true);
    for _ in 0..120 {
        resting.step();
        let on_block =
            resting.acting_forces().into_iter().filter(|acting| Some(acting.body) == resting.body_id(0));
        near_point(on_block.map(|acting| acting.force).sum(), DVec2::ZERO, 1e-9);
        assert_eq!(resting.notices().messages().next(), None);
    }
}
