//! A gas's temperature and pressure.

use glam::DVec2;

use super::{assert_near, bits, body, id, open, run};
use crate::lab::Session;
use crate::lab::editing::gas;
use crate::lab::experiments::sweep::{Length, Plan, Sweep};
use crate::lab::instruments::histogram::Histogram;
use crate::physics::{Body, BodyId};
use crate::scene::naming::Gauge;
use crate::scene::view::{Probe, Quantity};

/// 400 small balls of 1 and 4 kg at rest in a box of 10 × 5 m, after `others`.
fn cold_gas(others: &str) -> (Session, Vec<BodyId>) {
    let ball = |n: u32| {
        let (x, y) = (0.25 + 0.5 * f64::from(n % 20), 0.125 + 0.25 * f64::from(n / 20));
        format!("(shape: Circle(radius: 0.005), pos: ({x}, {y}), mass: {}),", 1 + n % 2 * 3)
    };
    let balls: String = (0..400).map(ball).collect();
    let walls = "walls: (min: (0, 0), max: (10, 5))";
    let session = open(&format!("(world: (mode: Elastic, {walls}), bodies: [{others}{balls}])"));
    let ids = session.world().body_ids().collect();
    (session, ids)
}

fn heat(session: &mut Session, ids: &[BodyId], wanted: f64) {
    session.apply(gas::heat(session.world(), ids, wanted).unwrap()).unwrap();
}

fn read(session: &Session, quantity: Quantity) -> f64 {
    session.reading().of_world(quantity)
}

#[test]
fn bodies_at_rest_get_their_temperature_with_maxwells_speeds_and_no_momentum() {
    let (mut session, ids) = cold_gas("(pos: (5, 2.5), shape: Circle(radius: 0.1), mass: inf),");
    heat(&mut session, &ids, 2.0);
    assert_near(read(&session, Quantity::Temperature), 2.0, 1e-12);
    assert_near(session.world().totals().momentum.length(), 0.0, 1e-9);
    assert_eq!(body(&session, 0).velocity(), DVec2::ZERO);
    // The mean speed is √(π·kT / 2m), and each kind has the same energy.
    let root_pi = std::f64::consts::PI.sqrt();
    assert_near(Histogram::of(session.world()).unwrap().mean_speed, 0.75 * root_pi, 0.07);
    assert_near(crate::physics::temperature(session.world().bodies().iter().step_by(2)), 2.0, 0.3);
}

#[test]
fn heating_scales_the_velocities_and_a_new_draw_keeps_the_temperature() {
    let (mut session, ids) = cold_gas("");
    session.apply(gas::randomise(session.world(), &ids)).unwrap();
    let (first, before) = (read(&session, Quantity::Temperature), body(&session, 7).velocity());
    heat(&mut session, &ids, 4.0 * first);
    assert_near(body(&session, 7).velocity().distance(2.0 * before), 0.0, 1e-12);
    let heated = bits(&session);
    session.apply(gas::randomise(session.world(), &ids)).unwrap();
    assert_near(read(&session, Quantity::Temperature) / first, 4.0, 1e-12);
    assert_ne!(bits(&session), heated);
    session.undo();
    assert_eq!(bits(&session), heated);

    heat(&mut session, &ids, 0.0);
    assert_eq!(session.world().bodies().iter().map(Body::moving_energy).sum::<f64>(), 0.0);
    assert!(gas::heat(session.world(), &ids, -1.0).unwrap_err().to_string().contains("temperature"));
}

#[test]
fn the_walls_and_a_turned_body_bear_the_pressure_of_an_ideal_gas_in_a_sweep() {
    let plate =
        "(name: \"plate\", shape: Box(width: 0.1, height: 3), pos: (5, 2.5), theta: 1.56, mass: inf),";
    let (mut session, ids) = cold_gas(plate);
    heat(&mut session, &ids, 20.0);
    let gauges = ["mean(world.pressure)", "mean(plate.pressure)"];
    let gauges = gauges.map(|text| Gauge::parse(text, session.world()).unwrap()).to_vec();
    let plan = Plan { fixed: vec![], axes: vec![], gauges, length: Length::Seconds(10.0), until: None };
    let measures = Sweep::new(session.world().clone(), plan).unwrap().outcome(0).measures;
    let ideal = 400.0 * 20.0 / (50.0 - 0.3);
    assert_near(measures[0] / ideal, 1.0, 0.03);
    assert_near(measures[1] / ideal, 1.0, 0.1);
}

#[test]
fn pressure_is_on_the_side_that_is_struck_and_a_rope_puts_none_on_the_walls() {
    let mut session = open(
        "(world: (mode: Elastic, walls: (min: (0, 0), max: (1.2, 2))), bodies: [
            (shape: Box(width: 0.1, height: 2), pos: (1.15, 1), mass: inf),
            (shape: Circle(radius: 0.05), pos: (0.55, 1), vel: (40, 0))])",
    );
    run(&mut session, 6.0);
    // 80 N·s twenty times a second, on 2 m.
    assert_near(session.reading().value(&Probe::of_body(id(&session, 0), Quantity::Pressure)), 800.0, 25.0);
    assert_near(read(&session, Quantity::Pressure), 800.0, 25.0);

    let mut session = open(
        "(world: (mode: Elastic, walls: (min: (-9, -9), max: (9, 9))), bodies: [(vel: (5, 0))],
          links: [Rope(a: (body: 0), b: (at: (0, 0)), length: 1)])",
    );
    run(&mut session, 1.0);
    assert!(read(&session, Quantity::Impacts) > 0.0);
    assert_eq!(read(&session, Quantity::Pressure), 0.0);
    assert!(read(&open("(bodies: [()])"), Quantity::Pressure).is_nan());
}
