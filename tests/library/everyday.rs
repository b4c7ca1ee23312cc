//! Scenes that take five minutes to build. No count of bodies, and no idle link, may change what they do.

use carom::{DVec2, World};
use fastrand::Rng;

use crate::support::*;

/// Discs of radius 0.1 m in rows, from a lower left centre.
fn poured(count: u32, columns: u32, pitch: f64, corner: (f64, f64), more: &str) -> String {
    let random = &mut Rng::with_seed(count.into());
    lines(count, |index| {
        let x = corner.0 + pitch * f64::from(index % columns) + between(random, -0.004, 0.004);
        disc(x, corner.1 + pitch * f64::from(index / columns), 0.1, more)
    })
}

fn on_earth(more: &str, width: f64, height: f64) -> String {
    format!("{EARTH}, {more}, {}", room(width, height))
}

/// The world after a run that gave no notice, and whose ledger closed to 1% throughout.
#[track_caller]
fn after_a_sound_run(world: &World, seconds: f64) -> World {
    let (mut now, energy) = (world.clone(), world.totals().energy());
    let (mut error, mut involved) = (0.0_f64, 1.0_f64);
    while now.time() < seconds {
        now.step();
        assert_eq!(now.notices().messages().next(), None, "at {} s", now.time());
        let (totals, ledger) = (now.totals(), now.ledger());
        error = error.max(ledger.error(energy, totals.energy()).abs());
        involved = involved.max(totals.kinetic()).max(ledger.lost()).max(ledger.added().abs());
    }
    at_most(error, 0.01 * involved);
    now
}

fn farthest_move(before: &World, after: &World) -> f64 {
    largest(before.bodies().iter().zip(after.bodies()).map(|(a, b)| a.position().distance(b.position())))
}

#[test]
fn an_idle_spring_does_not_topple_a_tower() {
    for count in [12, 13, 49, 60] {
        let tower = lines(count, |level| block(0.0, 0.25 + 0.5 * f64::from(level), 1.0, 0.5, ""));
        let idle = "Spring(a: (body: 0), b: (at: (5, 0.25)), stiffness: 0)";
        let world = linked(&on_earth("friction: 0.5, sleep: false", 100.0, 60.0), &tower, idle);
        at_most(farthest_move(&world, &world.after(10.0)), 0.01);
    }
}

#[test]
fn one_rod_does_not_spoil_a_pile() {
    let balls =
        disc(-0.1, 0.1, 0.1, "") + &disc(0.11, 0.1, 0.1, "") + &poured(300, 13, 0.24, (-1.44, 0.4), "");
    let settings = on_earth("friction: 0.5, restitution: 0.3", 3.22, 30.0);
    let pile = after_a_sound_run(&linked(&settings, &balls, "Rod(a: (body: 0), b: (body: 1))"), 6.0);
    at_most(overlap(&pile, 0.1), 0.05);
    // While any of the pile moves, its rows hold to 4% of what gravity gives in a step, for one step.
    near(
        [pile.bodies()[0].position().distance(pile.bodies()[1].position())],
        [0.21],
        0.04 * G / 120.0 / 120.0,
    );
}

#[test]
fn a_motor_stirs_grains_at_its_speed() {
    let bodies = block(0.0, 1.1, 1.6, 0.15, "mass: 5") + &poured(400, 18, 0.215, (-1.83, 1.4), "mass: 0.1");
    let motor = "Pin(a: (body: 0), motor: (speed: 2, torque: 5000))";
    let world = linked(&on_earth("friction: 0.3, restitution: 0.3", 4.0, 10.0), &bodies, motor);
    // A motor takes no part in an impact, so each one slows the paddle until the end of its step.
    near([after_a_sound_run(&world, 3.0).bodies()[0].angle()], [6.0], 0.2);
}

#[test]
fn an_anchor_line_snaps_taut_and_books_it() {
    let beads = lines(39, |bead| disc(0.4 * f64::from(bead + 1), 0.0, 0.05, "mass: 0.2, col_group: 1"));
    let boat = block(16.0, 0.0, 3.0, 1.0, "mass: 2000, vel: (2, 0), gravity: (0.5, 0), col_group: 1");
    let before = |bead: u32| bead.checked_sub(1).map_or(String::new(), |at| format!("body: {at}"));
    let ropes = lines(40, |bead| format!("Rope(a: (body: {bead}), b: ({}), length: 0.5),", before(bead)));
    let world = linked(&format!("{EARTH}, restitution: 0, damping: 0.1"), &(beads + &boat), &ropes);
    at_most(after_a_sound_run(&world, 4.0).bodies()[39].position().length(), 20.01);
}

#[test]
fn a_chain_that_is_laid_straight_takes_its_load_and_sags_a_little() {
    let planks = lines(20, |plank| block(0.25 * (f64::from(plank) + 0.5), 0.0, 0.25, 0.08, ""));
    let before = |plank: u32| plank.checked_sub(1).map_or(String::new(), |at| format!("body: {at}"));
    let pins =
        lines(20, |plank| format!("Pin(a: (body: {plank}, at: (-0.125, 0)), b: ({})),", before(plank)));
    let bodies = planks + &disc(2.4, 0.5, 0.3, "mass: 5");
    let world = linked(
        &format!("{EARTH}, friction: 0.5, damping: 0.5"),
        &bodies,
        &(pins + "Pin(a: (body: 19, at: (0.125, 0)))"),
    );
    let [middle, load] = [9, 20].map(|place| after_a_sound_run(&world, 3.0).bodies()[place].position().y);
    assert!((-0.05..0.0).contains(&middle), "the middle is at {middle} m");
    near([load - middle], [0.34], 0.01);
}

#[test]
fn a_flush_wall_stands_still() {
    let wall =
        lines(36, |index| block(0.5 * f64::from(index % 6), 0.25 + 0.5 * f64::from(index / 6), 0.5, 0.5, ""));
    for load in [disc(0.5, 3.1, 0.1, "mass: 0.01"), block(1.25, 3.25, 2.5, 0.5, "mass: 100")] {
        let wall =
            after_a_sound_run(&world(&on_earth("friction: 0.5", 20.0, 20.0), &(wall.clone() + &load)), 3.0);
        at_most(wall.totals().kinetic(), 1e-6);
        assert_eq!(wall.impact_count(), 0);
    }
}

#[test]
fn crates_do_not_creep_down_a_slope() {
    let gravity = DVec2::from_angle(-15_f64.to_radians()).rotate(DVec2::new(0.0, -G));
    let crates =
        lines(60, |index| block((index / 3).into(), 0.25 + 0.5 * f64::from(index % 3), 1.0, 0.5, ""));
    let settings = format!("gravity: {gravity}, friction: 0.7, {}", room(100.0, 10.0));
    let settled = world(&settings, &crates).after(2.0);
    at_most(farthest_move(&settled, &settled.after(60.0)), 1e-4);
}

#[test]
fn a_house_of_thin_cards_stands() {
    let (lean, pitch, thick) = (25_f64.to_radians(), 0.36, 0.002);
    let (high, apart) = (0.4 * lean.cos() + thick * lean.sin(), 0.2 * lean.sin() + thick / 2.0 * lean.cos());
    let cards = lines(5, |row| {
        lines(5 - row, |bay| {
            let (x, y) = ((f64::from(bay) + f64::from(row) / 2.0) * pitch, f64::from(row) * (high + thick));
            let leaning = |side: f64| {
                block(
                    x + side * apart,
                    y + high / 2.0,
                    thick,
                    0.4,
                    &format!("theta: {}, density: 1", side * lean),
                )
            };
            let lintel = block(x + pitch / 2.0, y + high + thick / 2.0, pitch, thick, "density: 1");
            leaning(-1.0) + &leaning(1.0) + if bay < 4 - row { &lintel } else { "" }
        })
    });
    let house = world(&on_earth("friction: 0.7, restitution: 0", 20.0, 10.0), &cards);
    at_most(farthest_move(&house, &house.after(5.0)), 0.01);
}

#[test]
fn a_piston_that_fits_exactly_slides() {
    let random = &mut Rng::with_seed(1);
    let gas = lines(300, |index| {
        let (x, y) = (0.45 * f64::from(index % 15) - 7.5, 0.25 + 0.44 * f64::from(index / 15));
        disc(x, y, 0.1, &format!("density: 1, vel: {}", scatter(random, 5.0)))
    });
    let cylinder =
        world(&format!("mode: Elastic, {}", room(16.0, 9.0)), &(block(0.0, 4.5, 0.5, 9.0, "mass: 5") + &gas));
    let later = after_a_sound_run(&cylinder, 2.0);
    near([later.totals().energy() / cylinder.totals().energy()], [1.0], 1e-4);
    assert!(later.bodies()[0].position().x > 1.0);
}

#[test]
fn stacked_boxes_that_overlap_are_lifted_apart_and_get_no_speed() {
    for count in [3, 7, 20] {
        let boxes = lines(count, |level| block(0.0, 0.25 + 0.45 * f64::from(level), 0.5, 0.5, ""));
        let stack = world(&on_earth("friction: 0.5", 10.0, 20.0), &boxes);
        let heights: Vec<f64> = stack.after(8.0).bodies().iter().map(|body| body.position().y).collect();
        near(heights, (0..count).map(|level| 0.25 + 0.5 * f64::from(level)).collect(), 0.01);
        at_most(largest(stack.watch(8.0, |now| now.totals().kinetic())), 0.01);
    }
}

#[test]
fn a_crate_does_not_crush_the_balls_under_it() {
    for count in [39, 45, 400] {
        let bodies =
            poured(count, 14, 0.21, (-1.37, 0.11), "density: 1") + &block(0.0, 9.0, 2.5, 2.5, "density: 1");
        let mut end = world(&on_earth("friction: 0.5, restitution: 0.3", 3.0, 12.0), &bodies).after(6.0);
        end.remove_body(end.body_id(count as usize).unwrap());
        at_most(overlap(&end, 0.1), 0.05);
    }
}

#[test]
fn a_heavy_ball_presses_nothing_through_a_cage() {
    for x in [0.03, 0.11, -0.2] {
        let bodies = cage(2.0, 7.0)
            + &poured(24, 9, 0.205, (-0.82, 0.16), "density: 1")
            + &disc(x, 6.4, 0.5, "mass: 100");
        assert_eq!(outside_cage(&world(&format!("{EARTH}, friction: 0.3"), &bodies).after(2.0), 2.0, 7.0), 0);
    }
}

#[test]
fn a_flat_drop_has_no_sideways_kick() {
    for case in 0..24 {
        let (mass, width, drop) = ([1, 5, 50][case % 3], [1.0, 2.0][case / 3 % 2], [1.0, 2.0][case / 6 % 2]);
        let cubes =
            block(0.0, 0.5, 1.0, 1.0, "") + &block(0.0, 1.5 + drop, width, 1.0, &format!("mass: {mass}"));
        let settings = format!("restitution: 0, friction: {}", [0.3, 0.6][case / 12]);
        at_most(
            world(&on_earth(&settings, 100.0, 100.0), &cubes).peak(0.8, |cubes| cubes[1].velocity().x.abs()),
            1e-6,
        );
    }
}

#[test]
fn restitution_one_loses_nothing_in_inelastic_mode() {
    let column = |count: u32| {
        lines(count, |level| disc(0.0, 0.1 + 0.2 * f64::from(level), 0.1, ""))
            + &disc(0.0, 0.2 * f64::from(count) + 2.1, 0.1, "")
    };
    let rack =
        lines(40, |index| disc(0.2 * f64::from(index % 6) - 0.5, 0.1 + 0.2 * f64::from(index / 6), 0.1, ""));
    for bodies in [column(7), column(45), column(70), rack + &disc(0.03, 6.0, 0.1, "")] {
        let world = world(&on_earth("restitution: 1", 1.25, 20.0), &bodies);
        let later = world.after(5.0);
        near([later.totals().energy()], [world.totals().energy()], 0.02);
        at_most(later.ledger().lost(), 1e-4);
    }
}

#[test]
fn a_blow_runs_through_a_loaded_row() {
    for count in [5, 6, 12] {
        let length = 0.2 * f64::from(count);
        let bodies = lines(count, |index| block(0.2 * f64::from(index), 0.1, 0.2, 0.2, ""))
            + &block(length / 2.0 - 0.1, 0.25, length - 0.1, 0.1, "")
            + &block(-2.01, 0.1, 0.2, 0.2, "vel: (5, 0)");
        let row = world(&on_earth("restitution: 1", 40.0, 30.0), &bodies).after(0.5);
        let velocities: Vec<f64> =
            row.bodies()[..count as usize].iter().map(|body| body.velocity().x).collect();
        near(velocities, (1..=count).map(|place| if place == count { 5.0 } else { 0.0 }).collect(), 1e-3);
    }
}

#[test]
fn friction_never_gives_energy_to_a_tumbling_box() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..50 {
        let throw = format!("theta: {}, vel: ({}, 0)", between(random, 0.0, 3.0), between(random, -3.0, 3.0));
        let world = world(&on_earth("friction: 0.5", 20.0, 9.0), &block(0.0, 3.0, 0.5, 0.2, &throw));
        at_most(world.rise(4.0), 1e-3);
        after_a_sound_run(&world, 4.0);
    }
}

#[test]
fn a_pinched_spinning_box_is_booked() {
    let bodies = block(1.5, 1.0, 0.29, 0.47, "theta: 0.08, density: 1, vel: (-1, 0)")
        + &disc(3.0, 4.0, 0.48, "vel: (-1.8, 0)")
        + &block(0.0, 2.5, 0.95, 0.69, "theta: 0.06, density: 1, vel: (0.3, 0)");
    after_a_sound_run(&world(&on_earth("restitution: 0.3", 9.0, 9.0), &bodies), 1.0);
}

/// Housner: each landing leaves 1 − 1.5·sin²α of the spin, where α is the tilt at which it would tip.
#[test]
fn a_slender_block_rocks_on() {
    for (width, height) in [(0.3, 3.0), (0.4, 1.6)] {
        let (alpha, reach) = (f64::atan2(width, height), f64::hypot(width, height) / 2.0);
        let (x, y) = (reach * (0.3 * alpha).sin() - width / 2.0, reach * (0.3 * alpha).cos());
        let block = block(x, y, width, height, &format!("theta: {}", 0.7 * alpha));
        let tilts = world(&on_earth("friction: 1, restitution: 0", 20.0, 10.0), &block)
            .watch(15.0, |now| now.bodies()[0].angle().abs());
        let peaks = tilts
            .windows(3)
            .filter(|three| three[0] < three[1] && three[1] >= three[2])
            .map(|three| three[1]);
        let kept = (1.0 - 1.5 * alpha.sin().powi(2)).powi(2);
        let expected = |landings| {
            alpha - (alpha.cos() + ((0.3 * alpha).cos() - alpha.cos()) * kept.powi(landings)).acos()
        };
        near(
            peaks.zip(1..=5).map(|(peak, landings)| peak / expected(landings)).collect(),
            vec![1.0; 5],
            0.01,
        );
    }
}

#[test]
fn a_free_clump_keeps_its_angular_momentum() {
    for more in ["restitution: 0", "restitution: 0.3", "restitution: 0.2, gravitation: 0.05"] {
        let mut clump = world(&format!("friction: 0.5, {more}"), &loose_discs(200, 0.1, 4.0, 14, 0.0));
        implode(&mut clump, DVec2::new(0.0, 2.0));
        // In the crash, bodies in flight are moved out of overlaps without a change of velocity.
        at_most(clump.drift(2.0, |totals| totals.angular_momentum), 0.01);
        at_most(clump.after(2.0).drift(8.0, |totals| totals.angular_momentum), 1e-4);
    }
}
