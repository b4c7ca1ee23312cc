//! Structures under load, and what the reports say of them.

use carom::{ForceKind, World};

use crate::support::*;

fn floor(more: &str) -> String {
    format!("{EARTH}, {more}, {}", room(60.0, 60.0))
}

fn height_of_last(world: &World) -> f64 {
    world.bodies()[world.bodies().len() - 1].position().y
}

#[test]
fn a_tonne_stays_where_it_lands_on_eighty_boxes() {
    let boxes = lines(80, |index| {
        block(0.4 * f64::from(index / 8) - 1.8, 0.2 + 0.4 * f64::from(index % 8), 0.4, 0.4, "")
    });
    let world =
        world(&floor("friction: 0.5, restitution: 0"), &(boxes + &block(0.0, 8.7, 2.0, 1.0, "mass: 1000")));
    at_most(world.after(1.025).peak(1.0, |bodies| (bodies[80].position().y - 3.7).abs()), 0.01);
    near([world.after(2.0).ledger().lost() / (1000.0 * G * 5.0)], [1.0], 0.01);
}

#[test]
fn two_dozen_coins_stand() {
    let coins = lines(25, |index| block(0.0, 0.001 + 0.002 * f64::from(index), 0.025, 0.002, ""));
    near([height_of_last(&world(&floor("friction: 0.4"), &coins).after(1.0))], [0.049], 1e-6);
}

#[test]
fn a_house_of_cards_settles_through_its_gaps_and_stands() {
    let (lean, pitch, thick) = (25_f64.to_radians(), 0.36, 0.002);
    let (high, apart) = (0.4 * lean.cos() + thick * lean.sin(), 0.2 * lean.sin() + thick / 2.0 * lean.cos());
    for (gap, restitution) in [(1e-5, 0.0), (1e-4, 0.5)] {
        let storey = |row: u32| {
            lines(5 - row, |place| {
                let (x, y) = (
                    (f64::from(place) + f64::from(row) / 2.0) * pitch,
                    gap + f64::from(row) * (high + thick + 2.0 * gap),
                );
                let card = |side: f64| {
                    block(
                        x + side * (apart + gap / 2.0),
                        y + high / 2.0,
                        thick,
                        0.4,
                        &format!("theta: {}, density: 1", side * lean),
                    )
                };
                let roof = block(x + pitch / 2.0, y + high + gap + thick / 2.0, pitch, thick, "density: 1");
                card(-1.0) + &card(1.0) + if place + row < 4 { &roof } else { "" }
            })
        };
        let house = world(&floor(&format!("friction: 0.7, restitution: {restitution}")), &lines(5, storey));
        near([height_of_last(&house.after(5.0))], [height_of_last(&house)], 0.003);
        assert!(!house.gives_notice(5.0));
    }
}

#[test]
fn a_bridge_with_a_brake_in_each_pin_bears_its_loads_straight_or_slack() {
    const PLANKS: u32 = 40;
    for sag in [0.0, 0.5] {
        let joint = |place: u32| {
            let share = f64::from(place) / f64::from(PLANKS);
            carom::DVec2::new(10.0 * share - 5.0, -4.0 * sag * share * (1.0 - share))
        };
        let along = |place: u32| joint(place + 1) - joint(place);
        let planks = lines(PLANKS, |place| {
            let (middle, along) = (joint(place) + along(place) / 2.0, along(place));
            block(middle.x, middle.y, along.length(), 0.06, &format!("theta: {}", along.to_angle()))
        });
        let pin = |place: u32, side: f64, next: &str| {
            let at = side * along(place).length() / 2.0;
            format!("Pin(a: (body: {place}, at: ({at}, 0)), {next} motor: (speed: 0, torque: 5)),")
        };
        let pins = lines(PLANKS - 1, |place| pin(place, 1.0, &format!("b: (body: {}),", place + 1)));
        let loads = lines(5, |place| block(1.5 * f64::from(place) - 3.0, 1.0, 0.6, 0.6, "mass: 10"));
        let bridge = linked(
            &format!("{EARTH}, friction: 0.6, restitution: 0.2"),
            &(planks + &loads),
            &(pin(0, -1.0, "") + &pins + &pin(PLANKS - 1, 1.0, "")),
        );
        assert!(!bridge.gives_notice(1.5));
        at_most(bridge.peak(1.5, |bodies| largest(bodies.iter().map(|body| -body.position().y))), sag + 0.3);
    }
}

#[test]
fn no_ball_leaves_a_cage_of_thin_bars_under_any_load() {
    let balls = lines(45, |index| {
        disc(0.22 * f64::from(index % 9) - 0.88, 0.15 + 0.22 * f64::from(index / 9), 0.1, "mass: 0.1")
    });
    for mass in [1e3, 1e9] {
        let bodies = cage(2.0, 8.0).replace("0.05", "0.005")
            + &balls
            + &disc(0.01, 4.0, 0.9, &format!("mass: {mass}"));
        let caged = world(&format!("{EARTH}, friction: 0.3, restitution: 0.3"), &bodies);
        assert_eq!(outside_cage(&caged.after(1.0), 2.0, 8.0), 0);
    }
}

#[test]
fn an_elastic_tightrope_keeps_its_energy() {
    let beads: String = [-1.0, 0.0, 1.0].map(|x| disc(x, 3.0 - 0.01 * (1.0 - x * x / 4.0), 0.2, "")).concat();
    let rods = "Rod(a: (body: 0), b: (at: (-2, 3))), Rod(a: (body: 2), b: (at: (2, 3))),
                Rod(a: (body: 0), b: (body: 1)), Rod(a: (body: 1), b: (body: 2))";
    let rope = linked(&format!("{EARTH}, mode: Elastic"), &(beads + &disc(0.0, 5.5, 0.3, "")), rods);
    // The ball brings 20 J.
    at_most(rope.energy_drift(1.2) * rope.totals().energy(), 0.2);
}

#[test]
fn the_floor_bears_the_weight_of_an_elastic_column() {
    let mut column = world(
        &floor("mode: Elastic"),
        &lines(49, |index| disc(0.0, 0.25 + 0.5 * f64::from(index), 0.25, "")),
    );
    column.record_forces(true);
    let (lowest, mut borne) = (column.body_id(0).unwrap(), 0.0);
    for _ in 0..120 {
        column.step();
        let of_floor = |force: &&carom::ActingForce| force.body == lowest && force.kind != ForceKind::Weight;
        borne +=
            column.acting_forces().iter().filter(of_floor).map(|force| force.force.y.max(0.0)).sum::<f64>();
    }
    near([borne / (120.0 * 49.0 * G)], [1.0], 0.02);
}

#[test]
fn what_rests_or_only_bobs_has_no_loss_to_book() {
    let tower = world(
        &floor("friction: 0.5"),
        &lines(40, |index| block(0.0, 0.25 + 0.5 * f64::from(index), 1.0, 0.5, "")),
    );
    let raft = world(
        &format!("{EARTH}, friction: 0.6, water: (level: 0, density: 1000)"),
        &(block(0.0, 0.078, 3.0, 0.2, "density: 10") + &block(0.0, 0.428, 0.5, 0.5, "mass: 45")),
    );
    for ledger in [tower.after(3.0).ledger(), raft.after(20.0).ledger()] {
        near([ledger.lost(), ledger.added()], [0.0; 2], 1e-6);
    }
}

#[test]
fn bodies_that_meet_nothing_are_no_jam_on_one_spot() {
    for filter in ["col_layer: []", "col_group: 1"] {
        assert!(!world(EARTH, &lines(800, |_| disc(0.0, 5.0, 0.5, filter))).gives_notice(0.05));
    }
}

#[test]
fn a_heavy_ball_comes_to_rest_on_a_bouncy_stack_and_never_sinks_in() {
    for rate in [120, 1000] {
        let stack = lines(5, |index| block(0.0, 0.5 + f64::from(index), 1.0, 1.0, ""));
        let settings = floor(&format!("friction: 0.5, restitution: 0.8, rate: {rate}"));
        let world = world(&settings, &(stack + &disc(0.0, 6.1, 0.1, "mass: 100")));
        at_most(world.peak(3.0, |bodies| 5.1 - bodies[5].position().y), 0.05);
        near(&state(&world.after(3.0).bodies()[5])[..4], &[0.0, 5.1, 0.0, 0.0], 0.005);
    }
}

fn two_slabs() -> String {
    block(0.0, 0.1, 6.0, 0.2, "mass: 50") + &block(0.0, 0.3, 6.0, 0.2, "mass: 50")
}

#[test]
fn flat_pucks_on_a_stack_hit_face_to_face() {
    let pucks = block(-0.51, 0.5, 0.3, 0.2, "vel: (2, 0)") + &block(0.0, 0.5, 0.3, 0.2, "");
    let later = world(&floor("restitution: 0.8"), &(pucks + &two_slabs())).after(0.2);
    near_point(later.bodies()[0].velocity(), (0.2, 0.0), 1e-6);
    near_point(later.bodies()[1].velocity(), (1.8, 0.0), 1e-6);
}

/// The cue ball rolls, and arrives just as a step ends.
#[test]
fn a_blow_runs_through_a_row_on_a_stack_and_leaves_the_others_behind() {
    let row = lines(4, |index| disc(0.6 - 0.2 * f64::from(index), 0.5, 0.1, ""));
    let bodies = row + &disc(-0.5, 0.5, 0.1, "vel: (2, 0), omega: -20") + &two_slabs();
    let later = world(&floor("friction: 0.2, restitution: 0.95"), &bodies).after_steps(19);
    // Each of four impacts passes on (1 + e) / 2 of the speed, and friction takes up to a step's worth.
    near([speed(&later.bodies()[0])], [2.0 * 0.975_f64.powi(4)], 0.1);
    at_most(largest(later.bodies()[1..4].iter().map(|ball| ball.velocity().x)), 0.1);
}

/// A box is wrung out from under the ball, and spins by more than a substep can follow.
#[test]
fn a_thousand_tonnes_that_crush_rough_rubble_make_no_energy() {
    let bodies = [
        block(-0.792, 0.26, 0.285, 0.153, "theta: 1.27, mass: 1"),
        block(-0.269, 0.26, 0.359, 0.187, "theta: 0.39, mass: 1"),
        block(0.261, 0.26, 0.219, 0.281, "theta: 1.72, mass: 1"),
        block(0.798, 0.26, 0.348, 0.222, "theta: 0.75, mass: 1"),
        block(-0.802, 0.79, 0.38, 0.157, "theta: 0.42, mass: 1"),
        disc(-0.27, 0.79, 0.171, "theta: 0.04, mass: 1"),
        disc(0.264, 0.79, 0.123, "theta: 2.33, mass: 1"),
        block(0.79, 0.79, 0.397, 0.26, "theta: 2.33, mass: 1"),
        block(-0.792, 1.32, 0.226, 0.281, "theta: 2.24, mass: 1"),
        disc(-0.28, 1.32, 0.151, "theta: 2.35, mass: 1"),
        block(0.252, 1.32, 0.202, 0.161, "theta: 0.87, mass: 1"),
        disc(0.11, 2.99, 0.7, "mass: 1e6"),
    ];
    let world =
        world(&format!("{EARTH}, {}, friction: 0.8, restitution: 0.3", room(2.2, 10.0)), &bodies.concat());
    at_most(world.largest_gain(2.0) / world.totals().energy(), 1e-3);
    at_most(world.after(2.0).ledger().lost() / world.totals().energy(), 1.0);
}
