//! Forces, potentials and motions that are typed as formulas.

use carom::{ForceKind, Scene, World};

use crate::support::*;

/// A world with one force of these `fields` on its first body, and the parameter k = 3.
fn typed(settings: &str, bodies: &str, fields: &str) -> World {
    scene(&format!(r#"(world: ({settings}), bodies: [{bodies}], forces: [(on: (body: 0), {fields})], parameters: {{"k": 3}})"#)).world
}

/// The state after `seconds` of ds/dt = `rate`(t, s), by Runge and Kutta's method.
fn integrated(mut state: [f64; 2], seconds: f64, rate: impl Fn(f64, [f64; 2]) -> [f64; 2]) -> [f64; 2] {
    let h = seconds / 1e5;
    for time in (0..100_000).map(|step| f64::from(step) * h) {
        let at = |share: f64, slope: [f64; 2]| {
            rate(time + share * h, [0, 1].map(|part| state[part] + share * h * slope[part]))
        };
        let a = at(0.0, [0.0; 2]);
        let b = at(0.5, a);
        let c = at(0.5, b);
        let d = at(1.0, c);
        state =
            [0, 1].map(|part| state[part] + h / 6.0 * (a[part] + 2.0 * b[part] + 2.0 * c[part] + d[part]));
    }
    state
}

#[test]
fn a_quartic_well_has_its_period_and_keeps_its_energy() {
    let world = typed("", &disc(2.0, 0.0, 0.1, ""), r#"potential: "k * x^4 / 4""#);
    near([period(&world, 20.0, |body| body.position().x)], [7.416_298_7 / 12.0_f64.sqrt()], 1e-3);
    near([world.totals().energy(), world.after(10.0).ledger().added()], [12.0, 0.0], 1e-9);
    at_most(world.energy_drift(100.0), 1e-3);
    assert_resumes(&world, 77, 100);
}

#[test]
fn a_typed_orbit_is_as_true_as_a_built_in_one() {
    // From the far end of an ellipse with e = 0.84 and a = 1 / 1.84.
    let world =
        typed("rate: 30", &disc(1.0, 0.0, 0.01, "vel: (0, 0.4)"), r#"potential: "-1 / sqrt(x² + y²)""#);
    at_most(world.energy_drift(10.0), 1e-3);
    let farthest = world
        .watch(10.0, |world| world.bodies()[0].position())
        .into_iter()
        .skip(200)
        .max_by(|a, b| a.length().total_cmp(&b.length()));
    near_point(farthest.unwrap(), (1.0, 0.0), 0.01);
}

#[test]
fn a_force_may_depend_on_time_place_and_speed() {
    let world =
        typed("", &disc(1.0, 0.0, 0.1, "mass: 2"), r#"fx: "mass * ((1 - x^2) * vx - x + sin(2 * t))""#);
    let (after, wanted) = (
        world.after(10.0),
        integrated([1.0, 0.0], 10.0, |t, [x, v]| [v, (1.0 - x * x) * v - x + (2.0 * t).sin()]),
    );
    near([after.bodies()[0].position().x, after.bodies()[0].velocity().x], wanted, 2e-3);
    near([after.ledger().error(0.0, after.totals().energy())], [0.0], 0.01);
}

#[test]
fn a_force_that_is_faster_or_stiffer_than_the_step_is_followed() {
    for (formula, wanted) in [
        ("1e4 sin(500 t)", 20.0 * (1.0 - 50.0_f64.cos())),
        ("-1e5 (x - 1)", 1e5_f64.sqrt() * 1e3_f64.sqrt().sin()),
        ("5000 (7 - vx)", 7.0),
    ] {
        let [body] = typed("", "()", &format!("fx: {formula:?}")).bodies_after(0.1);
        near([body.velocity().x / wanted], [1.0], 5e-3);
    }
}

#[test]
fn a_field_with_an_edge_acts_from_that_edge_however_thin_it_is() {
    for (rate, half_width) in [(120, 0.5), (7, 0.5), (120, 0.001)] {
        let field = format!(r#"fy: "if(abs(x) < {half_width}, 70, 0)""#);
        let [body] =
            typed(&format!("rate: {rate}"), &disc(-1.003, 0.0, 0.1, "vel: (7, 0)"), &field).bodies_after(1.0);
        near([body.velocity().y], [20.0 * half_width], 1e-8);
    }
}

#[test]
fn a_narrow_barrier_or_pulse_is_not_stepped_over() {
    for x in [-5.0, -5.12, -5.24] {
        let ball = disc(x, 0.0, 0.1, "vel: (30, 0)");
        let [body] = typed("", &ball, r#"potential: "1000 exp(-(x / 0.02)^2)""#).bodies_after(1.0);
        near([body.velocity().x], [-30.0], 0.03);
    }
    let pulses =
        [("1000 exp(-((t - 0.504) / 0.001)^2)", std::f64::consts::PI.sqrt()), ("1 - cos(960 pi t)", 1.0)];
    for (pulse, impulse) in pulses {
        let [body] = typed("", "()", &format!(r#"fx: "{pulse}""#)).bodies_after(1.0);
        near([body.velocity().x], [impulse], 2e-3);
    }
}

#[test]
fn a_step_in_a_potential_bends_or_reflects() {
    // Across the edge v² falls by 2·U/m, and along it nothing changes.
    for (rise, speed) in [(-8.0, 5.0), (4.0, 1.0), (5.0, -3.0)] {
        let step = format!(r#"potential: "if(x > 0, {rise}, 0)""#);
        let world = typed("", &disc(-1.0, 0.0, 0.1, "vel: (3, 2)"), &step);
        let [body] = world.bodies_after(1.0);
        near_point(body.velocity(), (speed, 2.0), 1e-9);
        near_point(body.position(), (speed * 2.0 / 3.0, 2.0), 1e-9);
        at_most(world.energy_drift(1.0), 1e-9);
    }
    let well = typed("", "(vel: (3, 4))", r#"potential: "if(x^2 + y^2 < 1, 0, 100)""#);
    near_point(well.after(8.1).bodies()[0].position(), (0.3, 0.4), 1e-7);
}

#[test]
fn a_potential_keeps_to_the_timing_of_its_force() {
    let world = typed("", "()", r#"potential: "-2 x", start: 1, end: 2"#).after(3.0);
    near([world.bodies()[0].velocity().x, world.ledger().added(), world.totals().energy()], [2.0; 3], 1e-9);
}

#[test]
fn one_side_decides_a_condition_whose_other_has_no_value() {
    let laws = r#"fx: "if(x > 9 and ln(-1) > 1, 5, 1)", fy: "if(ln(-1) > 1 or t >= 0, 2, 7)""#;
    near_point(typed("", "()", laws).after(1.0).bodies()[0].velocity(), (1.0, 2.0), 1e-9);
}

#[test]
fn a_force_that_chatters_at_its_edge_brings_its_body_to_rest() {
    let [body] = typed("", "(vel: (2, 0))", r#"fx: "-4 sign(vx)""#).bodies_after(3.0);
    near([body.position().x, body.velocity().x], [0.5, 0.0], 0.04);
}

#[test]
fn a_formula_may_name_another_body_and_is_in_the_free_body_diagram() {
    let bodies =
        disc(0.0, 0.0, 0.1, r#"name: "dog""#) + &disc(0.0, 5.0, 0.1, r#"name: "red hare", vel: (2, 0)"#);
    let mut world = typed("", &bodies, r#"fx: "k * ({red hare.vx} - dog.vx) * dog.radius / 0.1""#);
    world.record_forces(true);
    let after = world.after(1.0);
    near([after.bodies()[0].velocity().x], [2.0 * (1.0 - (-3.0_f64).exp())], 1e-3);
    let [row] = after.acting_forces()[..] else { panic!() };
    assert_eq!(row.kind, ForceKind::Applied);
    near_point(row.force, after.bodies()[0].acceleration(), 1e-9);
}

#[test]
fn a_formula_follows_a_body_through_a_new_name_and_outlives_it() {
    let mut world = typed("", r#"(), (name: "sun", pos: (5, 0))"#, r#"fx: "2(sun.x - x)""#);
    let sun = world.body_id(1).unwrap();
    world.body_mut(sun).unwrap().set_name(Some("far star"));
    assert!(Scene::new(world.clone()).to_text().contains(r#"fx: "2({far star.x} - x)""#));
    world.remove_body(sun);
    assert!(reopened(&world).gives_notice(0.1));
}

#[test]
fn a_shaken_support_drives_a_spring() {
    let bodies =
        disc(0.0, 0.0, 0.05, r#"mass: inf, motion: (x: "0.1 * sin(2 * t)")"#) + &disc(5.0, 0.0, 0.05, "");
    let world = linked("", &bodies, "Spring(a: (body: 0), b: (body: 1), stiffness: 9)");
    let (after, (sine, cosine)) = (world.after(5.0), 10.0_f64.sin_cos());
    near([after.bodies()[0].position().x, after.bodies()[0].velocity().x], [0.1 * sine, 0.2 * cosine], 1e-12);
    near([after.bodies()[1].position().x - 5.0], [0.18 * (sine - 2.0 / 3.0 * 15.0_f64.sin())], 5e-4);
    near([after.ledger().added()], [after.totals().energy()], 1e-4);
    assert_resumes(&world, 77, 100);
}

#[test]
fn a_crate_rides_a_driven_floor() {
    let bodies = block(0.0, 0.0, 9.0, 1.0, r#"mass: inf, motion: (x: "1 - cos(t)", y: "t² / 2")"#)
        + &block(0.0, 1.0, 1.0, 1.0, "");
    let world = world(&format!("{EARTH}, friction: 0.5"), &bodies);
    near_point(world.after(3.0).bodies()[1].position(), (1.0 - 3.0_f64.cos(), 5.5), 1e-3);
    assert!(!world.gives_notice(3.0));
}

#[test]
fn a_formula_without_a_value_gives_no_force_and_a_notice() {
    let world = typed("", "(vel: (-1, 0))", r#"fy: "sqrt(x - 1)""#).after(1.0);
    near_point(world.bodies()[0].position(), (-1.0, 0.0), 1e-12);
    assert!(world.notices().undefined_formula && world.undefined_formula() == Some("sqrt(x - 1)"));
}

#[test]
fn a_wrong_formula_is_refused_at_its_line() {
    let deep = format!("fx: \"{}1{}\"", "(".repeat(100_000), ")".repeat(100_000));
    for (fields, words) in [
        (r#"fx: "2 * bal.x""#, "ball"),
        (r#"fx: "2 * (x + 1""#, "never closed"),
        (&deep, "4,096"),
        (r#"fy: "sqr(2)""#, "sqrt"),
        (r#"potential: "vx""#, "a potential"),
        (r#"fx: "ball.ax""#, "accelerations"),
        (r#"fx: "ball""#, "ball.x"),
    ] {
        let error = format!("(bodies: [(name: \"ball\")],\nforces: [(on: (body: 0),\n{fields})])")
            .parse::<Scene>()
            .unwrap_err();
        assert!(error.line() == Some(3) && error.cause().contains(words), "{error}");
    }
}
