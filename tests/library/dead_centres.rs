//! At a dead centre a light body takes up all the energy of a heavy one, and has to give it back.

use std::f64::consts::PI;

use carom::{DVec2, World};

use crate::support::*;

/// The last body starts at rest. It is to fall by `drop` m, and come back to where it was.
#[track_caller]
fn assert_rebounds(world: &World, drop: f64) {
    let height = |world: &World| world.bodies().last().map_or(f64::NAN, |body| body.position().y);
    let depths = world.watch(1.0, |now| (height(world) - height(now)) / drop);
    let fallen = depths.iter().position(|&depth| depth > 0.6).expect("it falls");
    near([depths[fallen..].iter().copied().fold(f64::INFINITY, f64::min)], [0.0], 0.02);
    assert!(!world.gives_notice(1.0));
}

/// A piston of `mass` kg stands on a crank of 1 kg, whose `arm` of so many m is level.
fn engine(arm: f64, mass: f64) -> World {
    let bodies = disc(0.0, 0.0, 0.2, "") + &disc(0.0, 1.0, 0.2, &format!("mass: {mass}"));
    let links = format!(
        "Pin(a: (body: 0)), Rod(a: (body: 0, at: ({arm}, 0)), b: (body: 1)), Slider(a: (body: 1), axis: (0, 1))"
    );
    linked(EARTH, &bodies, &links)
}

#[test]
fn a_heavy_piston_swings_a_light_crank_through_and_rises_again() {
    for_each_seed(|random| {
        let arm = between(random, 0.1, 0.18);
        let engine = engine(arm, spread(random, 1e3, 1e6));
        assert_rebounds(&engine, 1.0 + arm - arm.hypot(1.0));
        assert_eq!(engine.after(1.0).ledger().lost(), 0.0);
    });
}

/// It takes many runs to meet the rare substep whose second half bears far more than its first.
#[test]
fn what_a_dead_centre_costs_is_never_booked_as_an_impact() {
    for k in 0..100 {
        let engine = engine(0.1 + 8e-4 * f64::from(k), 3e5);
        assert_eq!(engine.after(1.0).ledger().lost(), 0.0, "{k}");
    }
}

#[test]
fn a_tonne_on_a_crank_keeps_its_energy_through_twenty_dead_centres() {
    assert!(!engine(0.18, 1000.0).gives_notice(7.5));
}

/// In a smooth shaft, a plank at a `tilt` in radians lies on a fixed ball and under so many `balls` of `mass` kg.
fn shaft(settings: &str, tilt: f64, balls: u32, mass: f64) -> World {
    let y = 0.3 / tilt.cos();
    let bodies = disc(0.0, 1.0 - y, 0.2, "mass: inf")
        + &block(0.0, 1.0, 0.36, 0.2, &format!("theta: {tilt}"))
        + &lines(balls, |ball| disc(0.0, 1.0 + y + 0.4 * f64::from(ball), 0.2, &format!("mass: {mass}")));
    world(&format!("{EARTH}, restitution: 0, {}, {settings}", room(0.4, 5.0)), &bodies)
}

#[test]
fn a_heavy_ball_spins_a_smooth_plank_through_and_rises_again() {
    for_each_seed(|random| {
        let tilt = between(random, 0.15, 0.25);
        assert_rebounds(&shaft("", tilt, 1, spread(random, 1e3, 1e5)), 0.6 / tilt.cos() - 0.6);
    });
}

#[test]
fn a_plank_that_trembles_at_its_dead_centre_under_a_pile_is_damped_to_rest() {
    for_each_seed(|random| {
        let (tilt, mass) = (between(random, 5e-4, 3e-3), spread(random, 100.0, 1000.0));
        at_most(shaft("damping: 1, adamping: 1", tilt, 3, mass).after(30.0).totals().kinetic(), 1e-5);
    });
}

/// Over 1 s, the energy stays within a hundredth of the most that is kinetic, and nothing is booked as lost.
#[track_caller]
fn assert_keeps_energy(world: &World) {
    let kinetic = world.watch(1.0, |world| world.totals().kinetic()).into_iter().fold(0.0, f64::max);
    let changes = world.watch(1.0, |now| (now.totals().energy() - world.totals().energy()).abs());
    at_most(changes.into_iter().fold(0.0, f64::max) / kinetic, 0.01);
    at_most(world.after(1.0).ledger().lost() / kinetic, 1e-6);
}

/// It folds flat, opens downward, and passes the pose in which all its bars lie in one line.
#[test]
fn a_loaded_scissor_lift_keeps_its_energy_at_full_stretch() {
    for_each_seed(|random| {
        let (angle, mass) = (between(random, 0.4, 1.0), spread(random, 100.0, 2000.0));
        let bar = |theta: f64| {
            block(0.5 * angle.cos(), 0.5 * angle.sin(), 1.0, 0.04, &format!("theta: {theta}, col_group: 1"))
        };
        let platform = block(0.5, angle.sin(), 1.2, 0.1, &format!("mass: {mass}, col_group: 1"));
        let links = "Pin(a: (body: 0), b: (body: 1)), Pin(a: (body: 0, at: (-0.5, 0))),
            Slider(a: (body: 1, at: (-0.5, 0)), axis: (1, 0), turns: true),
            Pin(a: (body: 1, at: (0.5, 0)), b: (body: 2, at: (-0.5, 0))),
            Slider(a: (body: 0, at: (0.5, 0)), b: (body: 2), axis: (1, 0), turns: true)";
        assert_keeps_energy(&linked(EARTH, &(bar(angle) + &bar(PI - angle) + &platform), links));
    });
}

/// Lying flat and still, its links take a set. They have to be rigid again by the time that it is at full stretch.
#[test]
fn a_scissor_lift_of_several_stages_that_is_let_go_from_flat_keeps_its_energy() {
    for_each_seed(|random| {
        let (bars, mass) = (2 * random.u32(2..4), spread(random, 1.0, 1000.0));
        let bodies = lines(bars, |bar| {
            block(0.5, 0.0, 1.0, 0.04, &format!("theta: {}, col_group: 1", PI * f64::from(bar % 2)))
        }) + &disc(0.0, 0.0, 0.1, &format!("mass: {mass}, col_group: 1"));
        let hinge = |lower: u32, upper: u32| {
            format!("Pin(a: (body: {lower}, at: (0.5, 0)), b: (body: {upper}, at: (-0.5, 0))),")
        };
        let links = lines(bars / 2, |stage| {
            format!("Pin(a: (body: {}), b: (body: {})),", 2 * stage, 2 * stage + 1)
        }) + &lines(bars - 2, |bar| hinge(bar, (bar + 2) ^ 1))
            + "Pin(a: (body: 0, at: (-0.5, 0))), Slider(a: (body: 1, at: (-0.5, 0)), axis: (1, 0), turns: true),"
            + &format!("Pin(a: (body: {}, at: (0.5, 0)), b: (body: {bars}))", bars - 1);
        let lift = linked(EARTH, &bodies, &links);
        let kinetic = lift.watch(1.5, |now| now.totals().kinetic()).into_iter().fold(0.0, f64::max);
        near([(lift.after(1.5).totals().energy() - lift.totals().energy()) / kinetic], [0.0], 0.01);
    });
}

/// It turns evenly, and lies all but flat after a quarter of its first step, where a substep would end.
#[test]
fn a_parallelogram_that_is_timed_to_meet_its_flat_pose_turns_on() {
    for_each_seed(|random| {
        for miss in [1e-12, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6] {
            let (omega, mass) = (between(random, 2.0, 6.0), spread(random, 1.0, 100.0));
            let theta = between(random, -miss, miss) - omega / 480.0;
            let DVec2 { x, y } = DVec2::from_angle(theta);
            let moving =
                |share: f64| format!("vel: ({}, {}), col_group: 1", -share * omega * y, share * omega * x);
            let crank = |pivot: f64| {
                block(
                    pivot + 0.5 * x,
                    0.5 * y,
                    1.0,
                    0.04,
                    &format!("theta: {theta}, omega: {omega}, {}", moving(0.5)),
                )
            };
            let coupler = block(1.0 + x, y, 2.0, 0.04, &format!("mass: {mass}, {}", moving(1.0)));
            let links = "Pin(a: (body: 0, at: (-0.5, 0))), Pin(a: (body: 0, at: (0.5, 0)), b: (body: 1, at: (-1, 0))),
                Pin(a: (body: 1, at: (1, 0)), b: (body: 2, at: (0.5, 0))), Pin(a: (body: 2, at: (-0.5, 0)))";
            assert_keeps_energy(&linked("gravity: (0, 0)", &(crank(0.0) + &coupler + &crank(2.0)), links));
        }
    });
}

/// The bodies and pins of so many braced `bays` of that `size` in m, which spin at `omega` rad/s about their first corner.
/// Each bay has a bar to spare, and the pins fit only as well as they were typed, with so many `decimals`.
fn braced_frame(bays: usize, size: DVec2, turn: f64, omega: f64, decimals: usize) -> (String, String) {
    let corner = |k: usize| DVec2::from_angle(turn).rotate(size * DVec2::new((k / 2) as f64, (k % 2) as f64));
    let bay = |k: usize| [[k, k + 2], [k + 1, k + 3], [k + 2, k + 3], [k, k + 3], [k + 2, k + 1]];
    let bars = [[0, 1]].into_iter().chain((0..bays).flat_map(|index| bay(2 * index)));
    let (mut bodies, mut ends) = (String::new(), vec![Vec::new(); 2 * bays + 2]);
    for (bar, [a, b]) in bars.enumerate() {
        let (DVec2 { x, y }, span) = (corner(a).midpoint(corner(b)), corner(b) - corner(a));
        let (length, theta) = (span.length(), span.to_angle());
        let motion = format!("vel: ({}, {}), omega: {omega}", -omega * y, omega * x);
        bodies += &block(x, y, length, 0.04, &format!("theta: {theta}, {motion}, col_group: 1"));
        for (corner, at) in [(a, -0.5 * length), (b, 0.5 * length)] {
            ends[corner].push(format!("(body: {bar}, at: ({at:.decimals$}, 0))"));
        }
    }
    let pins = ends.iter().flat_map(|ends| ends.windows(2));
    (bodies, pins.map(|ends| format!("Pin(a: {}, b: {}),", ends[0], ends[1])).collect())
}

#[test]
fn a_braced_frame_swings_and_keeps_its_energy() {
    for_each_seed(|random| {
        let (turn, decimals) = (between(random, 0.0, 1.0), random.usize(2..13));
        let (bodies, pins) = braced_frame(1, DVec2::new(1.5, 1.0), turn, 0.0, decimals);
        assert_keeps_energy(&linked(EARTH, &bodies, &(pins + "Pin(a: (body: 0, at: (-0.5, 0)))")));
    });
}

#[test]
fn a_braced_frame_with_a_tail_is_not_taken_for_links_in_line() {
    for_each_seed(|random| {
        let (turn, decimals) = (between(random, 0.0, 1.0), random.usize(3..5));
        let (bars, pins) = braced_frame(1, DVec2::new(1.5, 1.0), turn, 0.0, decimals);
        let beads = lines(14, |bead| disc(0.0, -0.1 * f64::from(bead + 1), 0.02, "mass: 0.05, col_group: 1"));
        let rods = lines(13, |bead| format!("Rod(a: (body: {}), b: (body: {})),", bead + 6, bead + 7));
        let hook = "Rod(a: (body: 6), b: (body: 0, at: (-0.5, 0))), Pin(a: (body: 0, at: (-0.5, 0)))";
        assert_keeps_energy(&linked(EARTH, &(bars + &beads), &(pins + &rods + hook)));
    });
}

/// Most of its pins fit exactly, until the misfit of the others is shared among them.
#[test]
fn a_spinning_truss_keeps_its_energy_while_its_pins_are_fitted() {
    for bays in 1..5 {
        let (bodies, pins) = braced_frame(bays, DVec2::ONE, 0.0, 5.0, 2);
        assert_keeps_energy(&linked("gravity: (0, 0)", &bodies, &pins));
    }
}

#[test]
fn a_fast_frame_whose_pins_nearly_fit_gains_nothing() {
    for_each_seed(|random| {
        for decimals in 3..7 {
            let (bodies, pins) = braced_frame(2, DVec2::ONE, between(random, 0.0, 1.0), 20.0, decimals);
            let frame = linked("gravity: (0, 0)", &bodies, &pins).after(0.1);
            near([frame.after(1.0).totals().energy() / frame.totals().energy()], [1.0], 1e-5);
        }
    });
}

/// So many `beads` on rods between two hooks 2 m apart, in an arch that rises by `rise` m. The middle one has `mass` kg.
fn chain(beads: u32, rise: f64, mass: f64) -> World {
    let bodies = lines(beads, |bead| {
        let (share, mass) =
            (f64::from(bead + 1) / f64::from(beads + 1), if bead == beads / 2 { mass } else { 1.0 });
        disc(2.0 * share, rise * (PI * share).sin(), 0.4 / f64::from(beads), &format!("mass: {mass}"))
    });
    let rods = lines(beads - 1, |bead| format!("Rod(a: (body: {bead}), b: (body: {})),", bead + 1));
    let ends = format!("Rod(a: (body: 0), b: (at: (0, 0))), Rod(a: (body: {}), b: (at: (2, 0)))", beads - 1);
    linked(EARTH, &bodies, &(rods + &ends))
}

#[test]
fn a_heavy_bead_snaps_through_on_a_slack_chain_and_keeps_its_energy() {
    for beads in [3, 10, 16] {
        assert_keeps_energy(&chain(beads, 0.05, 1000.0));
    }
}

#[test]
fn elastic_cargo_that_rattles_on_a_piston_keeps_its_energy() {
    let bodies =
        disc(0.0, 0.0, 0.2, "") + &block(0.0, 1.0, 1.0, 0.3, "") + &block(0.0, 1.351, 0.6, 0.4, "mass: 1000");
    let links = "Pin(a: (body: 0)), Rod(a: (body: 0, at: (0.18, 0)), b: (body: 1)), Slider(a: (body: 1), axis: (0, 1))";
    assert_keeps_energy(&linked(&format!("{EARTH}, mode: Elastic"), &bodies, links));
}

#[test]
fn a_motor_that_starts_an_eccentric_wheel_is_not_too_fast() {
    let pin = "Pin(a: (body: 0, at: (0.05, 0)), motor: (speed: 3, torque: 10))";
    assert!(!linked(EARTH, &disc(0.0, 1.0, 0.19, ""), pin).gives_notice(0.1));
}

/// It would need an infinite tension, and has to give way at once.
#[test]
fn a_short_chain_that_is_laid_straight_hangs_without_a_notice() {
    (2..12).for_each(|beads| assert!(!chain(beads, 0.0, 1.0).gives_notice(3.0), "{beads}"));
}
