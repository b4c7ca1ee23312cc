//! A table on its way into a scene, the fit there, and goals.

use fastrand::Rng;

use crate::lab::Edit;
use crate::lab::measured::import::{Import, ImportError};
use crate::lab::measured::table::Table;
use crate::lab::tests::*;
use crate::scene::naming::Target;
use crate::scene::view::{Named, Quantity};

fn import(session: &Session, table: &str) -> Import {
    Import::guess(
        String::new(),
        Table::read(table.as_bytes()).unwrap(),
        session.start(),
        session.selection().bodies(),
    )
}

fn settle(session: &mut Session) {
    session.tune_instruments();
    while session.tracking().is_busy() {
        std::thread::yield_now();
        session.tune_instruments();
    }
}

fn target(session: &Session, name: &str) -> Target {
    Target::parse(name, session.start()).unwrap()
}

/// A ball that is filmed from 0.1 s after it fell 1.1 m high, to within 2 mm, with the floor at `floor` m.
fn bounces(restitution: f64, floor: f64, random: &mut Rng) -> String {
    let first = (2.0 * 9.81 * 1.1_f64).sqrt();
    let row = |frame: u32| {
        let (mut speed, mut time) = (first, f64::from(frame) / 30.0 + 0.1 + first / 9.81);
        while time > 2.0 * speed / 9.81 && speed > 1e-3 {
            (time, speed) = (time - 2.0 * speed / 9.81, restitution * speed);
        }
        let height = (speed * time - 0.5 * 9.81 * time * time).max(0.0);
        format!("{},{}\n", f64::from(frame) / 30.0, floor + height + 0.004 * (random.f64() - 0.5))
    };
    "t,y\n".to_owned() + &(0..75).map(row).collect::<String>()
}

/// With its unknowns ticked.
fn with_bounces(height: f64, guess: f64, table: &str) -> Session {
    let mut session = open(&format!(
        r#"(world: (gravity: (0, -9.81), restitution: {guess}, walls: (min: (-8, 0), max: (8, 9))), bodies: [(name: "ball", pos: (2, {height}))])"#
    ));
    let mut data = import(&session, table).data(session.start()).unwrap();
    data.unknowns.push(Named::Bound(target(&session, "world.restitution")));
    session.apply(Edit::Data(data)).unwrap();
    session
}

#[test]
fn a_filmed_ball_gives_its_restitution_wherever_the_ball_and_the_films_zero_are() {
    let mut random = Rng::with_seed(3);
    for _ in 0..25 {
        let (restitution, floor) = (0.55 + 0.4 * random.f64(), 4.0 * random.f64() - 3.0);
        let (height, guess) = (0.6 + 7.5 * random.f64(), random.choice([0.0, 0.3, 0.8, 1.0]).unwrap());
        let mut session = with_bounces(height, guess, &bounces(restitution, floor, &mut random));
        session.begin_fit();
        settle(&mut session);
        let error = session.uncertainty(target(&session, "world.restitution")).unwrap();
        let miss = session.start().settings().restitution() - restitution;
        assert!(
            miss.abs() < 4.0 * error && error < 1e-3,
            "{restitution} {floor} {height} {guess}: {miss} ± {error}"
        );
        let compared = &session.tracking().agreement().unwrap().as_ref().unwrap().series[0];
        assert_near(compared.shift, 0.5 - floor, 2e-3);
        assert_near(compared.miss, 0.004 / 12_f64.sqrt(), 4e-4);
    }
}

#[test]
fn a_fit_is_one_step_of_undo_and_is_kept_in_the_file_for_as_long_as_it_holds() {
    let mut session = with_bounces(4.0, 0.5, &bounces(0.8, 0.0, &mut Rng::with_seed(1)));
    let (before, restitution) = (bits(&session), target(&session, "world.restitution"));
    session.begin_fit();
    session.cancel_fit();
    settle(&mut session);
    assert_eq!((bits(&session), session.uncertainty(restitution)), (before.clone(), None));

    session.begin_fit();
    settle(&mut session);
    let (error, again) = (session.uncertainty(restitution), reopened(&session));
    assert_eq!((again.data(), again.uncertainty(restitution)), (session.data(), error));
    session.undo();
    assert_eq!((bits(&session), session.uncertainty(restitution)), (before, None));
    session.redo();
    assert!(error.is_some() && session.uncertainty(restitution) == error);
}

#[test]
fn an_edit_during_a_fit_is_not_overwritten_by_it() {
    let mut session = with_bounces(4.0, 0.5, &bounces(0.8, 0.0, &mut Rng::with_seed(1)));
    session.begin_fit();
    session.set_target(target(&session, "ball.mass"), 7.0).unwrap();
    settle(&mut session);
    assert_eq!((body(&session, 0).mass(), session.start().settings().restitution()), (7.0, 0.5));
}

#[test]
fn headings_are_guessed_and_what_is_unclear_is_asked() {
    let session = open(r#"(bodies: [(name: "red"), (name: "blue cart")])"#);
    let guessed = |table: &str| {
        let meanings = import(&session, table).meanings.into_iter().skip(1);
        meanings
            .map(|it| (it.quantity, it.body.and_then(|id| session.world().body_place(id)), it.unit))
            .collect::<Vec<_>>()
    };
    let unit = |unit: &str| Some(unit.to_owned());
    assert_eq!(
        guessed("Time (ms),Blue cart X (cm),red: height,red v\n0,1,2,3\n"),
        [
            (Some(Quantity::X), Some(1), unit("cm")),
            (Some(Quantity::Y), Some(0), unit("m")),
            (None, Some(0), unit(""))
        ]
    );
    assert_eq!(guessed("t,theta2 (deg)\n0,1\n"), [(Some(Quantity::Theta), Some(1), unit("°"))]);
    for (heading, quantity) in [("mass A x", Quantity::X), ("v_{y}", Quantity::Vy), ("red a_x", Quantity::Ax)]
    {
        assert_eq!(guessed(&format!("t,{heading}\n0,1\n"))[0].0, Some(quantity), "{heading}");
    }
    for (table, asked) in [
        ("t,y\n0,1\n", ImportError::NoBody("y".into())),
        ("t,theta1\n0,1\n", ImportError::NoUnit("theta1".into())),
        ("t,x1\n0,100\n1,900\n", ImportError::NoUnit("x1".into())),
        ("frame,x1\n0,1\n", ImportError::NoTime),
        ("Time (s),red Position (m)\n0,1\n", ImportError::NoSeries),
        ("Time (s),red Gyroscope y (rad/s)\n0,1\n", ImportError::NoSeries),
        ("t,A: red y,B: red y\n0,1,2\n", ImportError::NoSeries),
    ] {
        assert_eq!(import(&session, table).data(session.start()), Err(asked), "{table}");
    }
}

#[test]
fn each_data_set_keeps_its_own_time() {
    let session = open("(bodies: [(), ()])");
    let data = import(&session, "A:Time (s),A:x1 (cm),B:Time (ms),B:x2\n5,10,0,3\n6,20,500,4\n")
        .data(session.start())
        .unwrap();
    assert_eq!(
        [0, 1].map(|place| data.series[place].points.all()),
        [[[0.0, 0.1], [1.0, 0.2]], [[0.0, 3.0], [0.5, 4.0]]]
    );
}

#[test]
fn both_angles_that_reach_a_mark_are_found_and_one_opens_as_the_start() {
    let mut session = open(
        r#"(world: (gravity: (0, -10), walls: (min: (-2, -0.5), max: (14, 8))), bodies: [(name: "shot", vel: (8, 6))],
        view: (experiment: (vary: [(target: "shot.heading", from: 0.1, to: 1.5)], measures: ["shot.x"], stop: (impact: true), goal: Value(5))))"#,
    );
    sweep_all(&mut session);
    let mut session = reopened(&session);
    let study = session.findings().current_study().unwrap();
    assert_eq!(study.solutions().len(), 2);
    study
        .solutions()
        .iter()
        .zip([15.0, 75.0])
        .for_each(|(run, degrees)| assert_near(run.values[0].to_degrees(), degrees, 1e-7));
    session.open_run(study.record().runs.len() + 1);
    assert_near(body(&session, 0).velocity().to_angle().to_degrees(), 75.0, 1e-7);
}

#[test]
fn a_film_that_begins_before_the_release_misses_in_a_pattern_until_it_is_trimmed() {
    let film = bounces(0.78, 0.0, &mut Rng::with_seed(2));
    let heights: Vec<&str> = film.lines().skip(1).filter_map(|row| row.split(',').nth(1)).collect();
    let rows = [heights[0]; 15]
        .into_iter()
        .chain(heights)
        .zip(0..)
        .map(|(height, frame)| format!("{},{height}\n", f64::from(frame) / 30.0));
    let mut session = with_bounces(3.0, 0.5, &("t,y\n".to_owned() + &rows.collect::<String>()));
    let fit = |session: &mut Session| {
        session.begin_fit();
        settle(session);
        session.tracking().agreement().unwrap().as_ref().unwrap().misses_in_a_pattern
    };
    assert!(fit(&mut session) && session.data().trimmed([9.0, 10.0]).is_none());
    session.apply(Edit::Data(session.data().trimmed([0.49, 9.0]).unwrap())).unwrap();
    assert!(!fit(&mut session));
    assert_near(session.start().settings().restitution(), 0.78, 1e-3);
}
