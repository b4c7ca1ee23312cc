//! The log, the explanation, the ledger, the charts and the paths.

use crate::lab::analysis::energy_bars::EnergyBars;
use crate::physics::Observed;
use std::time::Duration;

use super::{assert_near, id, open, run, xy};
use crate::lab::analysis::export::{chart_csv, impacts_csv};
use crate::lab::instruments::explanation::{Explanation, Moment, Verdict};
use crate::lab::instruments::paths::{self, Forecast};
use crate::lab::{BodyField, Edit, MEASURES, Session, WorldField, names};
use crate::physics::Mode;
use crate::scene::Scene;
use crate::scene::shipped::{SHIPPED, Topic};
use crate::scene::view::{Frame, Panel, Plot, Probe, Quantity};

/// They touch at 0.301 s, within a step.
const PAIR: &str = r#"(bodies: [
    (name: "=light", pos: (-1.4515, 0), vel: (1, 0), mass: 0.5), (name: "heavy", vel: (-0.5, 0), mass: 1.5),
    (name: "bystander", pos: (0, 5)),
])"#;

fn first_impact(text: &str) -> Explanation {
    let mut session = open(text);
    run(&mut session, 2.0);
    Explanation { impact: session.recorder().log.entries()[0].impact }
}

#[test]
fn the_log_lists_an_impact_once_however_often_it_is_replayed_and_can_be_narrowed() {
    let mut session = open(PAIR);
    run(&mut session, 1.0);
    session.seek(3);
    run(&mut session, 1.0);
    assert_eq!(session.listed_impacts().count(), 1);
    let csv = String::from_utf8(impacts_csv(session.listed_impacts(), session.world())).unwrap();
    let cells: Vec<&str> = csv.lines().nth(1).unwrap().split(',').collect();
    assert_eq!([cells[1], cells[2], cells[5], cells[8]], ["0", "1", "0.5", "'=light"]);
    assert_near(cells[0].parse().unwrap(), 0.301, 1e-12);

    session.select([id(&session, 2)], []);
    session.narrow_log(true);
    assert_eq!(session.listed_impacts().count(), 0);
    session.seek(3);
    session.apply(Edit::World(WorldField::Mode(Mode::Elastic))).unwrap();
    assert!(session.recorder().log.entries().is_empty());
}

#[test]
fn an_impact_is_named_as_a_person_would() {
    let room = "world: (walls: (min: (-3, -3), max: (3, 3)))";
    for (fields, name) in [
        ("bodies: [(vel: (0, -2))]", "ball 0 hits the floor"),
        ("bodies: [(name: \"cue\", vel: (2, 0))]", "cue hits the right wall"),
        ("bodies: [(shape: Box(width: 1, height: 1)), (pos: (2, 0), vel: (-1, 0))]", "ball 1 hits box 0"),
        (
            "bodies: [(vel: (0, -1))], links: [Rope(a: (body: 0), b: (at: (0, 1)), length: 2)]",
            "ball 0 hits the end of its rope",
        ),
    ] {
        let text = format!("({room}, {fields})");
        assert_eq!(names::impact_name(open(&text).world(), &first_impact(&text).impact), name);
    }
}

#[test]
fn an_export_is_marked_as_utf_8_and_its_accelerations_begin_with_that_on_release() {
    let view = "view: (panel: Plots, plots: [(y: [(body: 0, quantity: Ay)])])";
    let mut session = open(&format!("(world: (gravity: (0, -8)), bodies: [()], {view})"));
    session.tune_instruments();
    session.step(&[]);
    let csv = chart_csv(session.recorder().chart(&session.view().plots[0]).unwrap(), session.world());
    let rows = csv.strip_prefix(b"\xef\xbb\xbftime (s),ball 0: acceleration y (m/s\xc2\xb2)\r\n0,").unwrap();
    assert_near(str::from_utf8(rows).unwrap().lines().next().unwrap().parse().unwrap(), -8.0, 1e-9);
}

#[test]
fn the_explanation_is_the_textbooks() {
    let head_on = first_impact(PAIR);
    assert_eq!((head_on.verdict(), head_on.closing_speed()), (Verdict::Smooth, 1.5));
    assert_near(head_on.effective_mass(), 0.375, 1e-15);
    assert_near(head_on.paper_impulse(), 0.84375, 1e-15);
    assert_near(head_on.momentum(Moment::After).x, -0.25, 1e-15);
    assert_near(head_on.kinetic_energy(Moment::After), 0.12109375, 1e-15);

    let glancing = first_impact("(world: (mode: Elastic), bodies: [(pos: (-2, 0.5), vel: (2, 0)), ()])");
    assert_eq!(glancing.verdict(), Verdict::Swap);

    // 1 / (1/1 + 1/3 + 0.5² / 1.01), with the inertia 3 × (0.2² + 2²) / 12 = 1.01.
    let bat = first_impact(
        "(bodies: [(pos: (-2, 0.5), vel: (2, 0)), (shape: Box(width: 0.2, height: 2), mass: 3)])",
    );
    assert_near(bat.effective_mass(), 1.0 / (4.0 / 3.0 + 0.25 / 1.01), 1e-9);
    assert_eq!((bat.verdict(), bat.is_central()), (Verdict::Smooth, false));
}

#[test]
fn the_ledger_books_an_edit_in_mid_run_and_counts_afresh_from_a_restart() {
    let mut session = open(PAIR);
    run(&mut session, 1.0);
    session.apply(Edit::set(&[id(&session, 2)], BodyField::Velocity(xy(0.0, 4.0)))).unwrap();
    assert_near(session.reading().ledger().added_by_user, 8.0, 1e-12);
    assert_near(session.reading().of_world(Quantity::Error), 0.0, 1e-12);
    session.start_from_here();
    session.restart();
    session.step(&[]);
    assert_eq!((session.reading().ledger().added(), session.reading().ledger().lost()), (0.0, 0.0));
}

/// Shipped scenes in which bodies only fly and collide.
const FLIGHTS_AND_IMPACTS: [&str; 15] = [
    "playground",
    "groups-and-layers",
    "lessons/07-stacked-balls",
    "head-on",
    "glancing",
    "gas",
    "shape-gas",
    "stress-test",
    "stress-test-100k",
    "lessons/01-head-on",
    "lessons/02-lost-energy",
    "lessons/03-right-angle",
    "lessons/04-centre-of-mass",
    "lessons/11-pi",
    "lessons/12-maxwell-boltzmann",
];

/// The ledger's greatest error over `seconds`, as a share of the energy involved: the most that was
/// kinetic or in springs at once, or all that was lost or put in.
fn worst_error(scene: Scene, seconds: u32) -> f64 {
    let (mut session, mut error, mut involved) = (Session::new(scene), 0.0_f64, f64::MIN_POSITIVE);
    for _ in 0..10 * seconds {
        let tenth = 0.1 * session.world().settings().time_scale();
        run(&mut session, tenth);
        let reading = session.reading();
        let (totals, ledger) = (reading.totals(), reading.ledger());
        involved =
            involved.max(totals.kinetic() + totals.spring).max(ledger.lost()).max(ledger.added().abs());
        // In a scene at rest nothing is involved, and the error is the rounding of the total.
        involved = involved.max(1e-9 * reading.of_world(Quantity::Energy).abs());
        error = error.max(reading.of_world(Quantity::Error).abs());
    }
    error / involved
}

fn assert_ledgers_balance(is_chosen: impl Fn(Topic) -> bool) {
    let mut faults = Vec::new();
    for shipped in SHIPPED.iter().filter(|shipped| is_chosen(shipped.topic)) {
        let allowed = if FLIGHTS_AND_IMPACTS.contains(&shipped.name) { 1e-9 } else { 0.01 };
        let error = worst_error(shipped.load().unwrap(), 30);
        println!("{:32} {error:.1e}", shipped.name);
        faults.extend((error.is_nan() || error >= allowed).then_some((shipped.name, error)));
    }
    assert_eq!(faults, []);
}

#[test]
fn the_ledger_balances_over_30_s_of_every_shipped_scene() {
    assert_ledgers_balance(|topic| topic != Topic::Speed);
}

#[test]
#[ignore = "takes minutes"]
fn the_ledger_balances_over_30_s_of_the_stress_tests() {
    assert_ledgers_balance(|topic| topic == Topic::Speed);
}

#[test]
fn a_plot_that_is_opened_late_has_the_rows_of_one_that_was_open_all_along() {
    let [early, late] = [true, false].map(|is_open_early| {
        let mut session = open("(world: (gravity: (0, -8), rate: 4), bodies: [()])");
        let plot = Plot { x: Probe::default(), y: vec![Probe::of_body(id(&session, 0), Quantity::Y)] };
        (session.view_mut().plots, session.view_mut().panel) = (vec![plot.clone()], Some(Panel::Plots));
        if is_open_early {
            session.tune_instruments();
        }
        run(&mut session, 1.0);
        session.tune_instruments();
        String::from_utf8(chart_csv(session.recorder().chart(&plot).unwrap(), session.world())).unwrap()
    });
    assert_eq!(
        (early.lines().next(), early.lines().count()),
        (Some("\u{feff}time (s),ball 0: position y (m)"), 6)
    );
    for (time, height) in early.lines().skip(1).filter_map(|row| row.split_once(',')) {
        assert_near(height.parse().unwrap(), -4.0 * time.parse::<f64>().unwrap().powi(2), 1e-12);
    }
    assert_eq!(late, early);
}

#[test]
fn a_long_chart_stays_bounded_and_keeps_both_its_ends() {
    let mut session = open("(bodies: [()], view: (panel: Plots, plots: [(y: [(quantity: Energy)])]))");
    session.tune_instruments();
    run(&mut session, 400.0);
    let steps: Vec<u64> =
        session.recorder().chart(&session.view().plots[0]).unwrap().rows().map(|row| row.step).collect();
    assert!(steps.len() <= 8192 && steps.windows(2).all(|pair| (1..100).contains(&(pair[1] - pair[0]))));
    assert_eq!((steps[0], steps[steps.len() - 1]), (0, 48_000));
}

#[test]
fn every_quantity_can_be_read_wherever_it_is_offered() {
    // Pressure is read on the walls.
    let walled = "(world: (walls: (min: (-9, -9), max: (9, 9))), bodies";
    let session = open(&PAIR.replacen("(bodies", walled, 1));
    for (place, measure) in MEASURES.iter().enumerate() {
        let (quantity, reading) = (measure.quantity, session.reading());
        assert_eq!(quantity as usize, place);
        assert_eq!(reading.of_world(quantity).is_finite(), quantity.suits_the_world());
        assert_eq!(
            reading.value(&Probe::of_body(id(&session, 0), quantity)).is_finite(),
            quantity.suits_a_body()
        );
    }
}

#[test]
fn a_saved_view_follows_its_bodies_through_a_delete() {
    let view = "view: (frame: Body(2), plots: [(y: [(body: 0, quantity: X), (body: 1, quantity: X)])])";
    let mut session = open(&format!("(bodies: [(), (pos: (2, 0)), (pos: (4, 0))], {view})"));
    session.apply(Edit::Remove { bodies: vec![id(&session, 0)], links: Vec::new() }).unwrap();
    let opened = open(&session.snapshot().to_text());
    assert_eq!(opened.frame_origin(&[]), Some(xy(4.0, 0.0)));
    assert_eq!(opened.view().plots[0].y, [Probe::of_body(id(&opened, 0), Quantity::X)]);
}

#[test]
fn the_path_ahead_is_the_trail_that_the_body_then_leaves() {
    let mut session = open(
        "(world: (gravity: (0, -9.81), walls: (min: (-2, -2), max: (2, 2))), bodies: [(vel: (3, 1), trail: true)])",
    );
    let mut forecast = Forecast::new(session.world(), vec![id(&session, 0)], &Frame::World);
    while forecast.advance(Duration::from_millis(1)) {}
    session.tune_instruments();
    run(&mut session, 3.0);
    assert_eq!(session.recorder().trails()[0].points().len(), 361);
    assert!(forecast.paths()[0].points().eq(session.recorder().trails()[0].points()));
}

#[test]
fn with_only_a_fixed_body_selected_the_paths_are_those_of_all_that_can_move() {
    let mut session = open("(bodies: [(mass: inf), (pos: (0, 2)), (pos: (0, 4))])");
    let [ramp, low, high] = [0, 1, 2].map(|place| id(&session, place));
    session.select([ramp], []);
    assert_eq!(paths::subjects(session.world(), session.selection()), [low, high]);
    session.select([ramp, high], []);
    assert_eq!(paths::subjects(session.world(), session.selection()), [high]);
}

#[test]
fn the_energy_bars_are_the_ledgers_entries_from_any_zero_of_height() {
    let mut session = open(
        r#"(world: (gravity: (0, -10), restitution: 0.5, friction: 0.3, walls: (min: (-9, 0), max: (9, 9))),
        bodies: [(pos: (-5, 3), vel: (2, 0), mass: 2), (pos: (5, 4), mass: 3)],
        links: [Spring(a: (body: 1), b: (at: (5, 8)), length: 3, stiffness: 50)])"#,
    );
    run(&mut session, 1.0);
    let (world, start, ball) = (session.world(), session.start(), [id(&session, 0)]);
    for zero in [0.0, 2.5] {
        let all = EnergyBars::of_world(&session.reading(), zero);
        let [bouncing, hanging] =
            [ball, [id(&session, 1)]].map(|ids| EnergyBars::of_bodies(&ids, world, start, zero));
        assert_near(bouncing.total(), 4.0 + 20.0 * (3.0 - zero), 1e-9);
        assert_near(hanging.total(), 25.0 + 30.0 * (4.0 - zero), 1e-9);
        assert_near(all.total(), bouncing.total() + hanging.total(), 1e-2);
        assert_near(bouncing.potential, 20.0 * (world.bodies()[0].position().y - zero), 1e-9);
        assert_near(bouncing.lost, world.ledger().lost(), 1e-9);
        assert_eq!(
            (bouncing.spring, hanging.spring, all.turning),
            (0.0, world.totals().spring, bouncing.turning)
        );
        assert!(all.turning > 0.1 && all.lost > 30.0);
    }
}
