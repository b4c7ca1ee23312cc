//! Predictions, trials and sweeps: kept through everything, and never shown for another scene.

use std::f64::consts::FRAC_PI_4;

use super::classroom::{gauge, slide, throw};
use crate::lab::analysis::export::runs_csv;
use crate::lab::tests::*;
use crate::lab::{BodyField, Edit};
use crate::scene::naming::Target;
use crate::scene::shipped::SHIPPED;
use crate::scene::view::{Experiment, Named, Student};

fn ranges(session: &Session) -> Vec<f64> {
    let ranges =
        session.findings().trials().records().filter_map(|trial| trial.value(&gauge(session, "shot.x")));
    ranges.map(|range| (1e6 * range).round() / 1e6).collect()
}

#[test]
fn a_run_that_is_rewound_and_changed_is_kept_as_a_trial() {
    for step in [0, 30] {
        let mut session = throw();
        run(&mut session, 1.5);
        session.seek(step);
        session.apply(Edit::set(&[id(&session, 1)], BodyField::Velocity(xy(0.0, 3.0)))).unwrap();
        session.undo();
        assert_eq!(ranges(&session), [9.6], "rewound to step {step}");
    }
}

#[test]
fn forgetting_trials_can_be_undone_and_keeps_those_that_came_since() {
    let mut session = throw();
    run(&mut session, 1.5);
    slide(&mut session, "shot.heading", FRAC_PI_4);
    session.forget_trials();
    run(&mut session, 1.5);
    session.restart();
    assert_eq!(ranges(&session), [10.0]);
    session.undo();
    assert_eq!(ranges(&session), [9.6, 10.0]);
    assert!(session.findings().trials().records().map(|trial| trial.number).eq([1, 2]));
    session.redo();
    assert_eq!(ranges(&session), [10.0]);
}

#[test]
fn a_file_keeps_the_guess_the_verdict_the_trials_and_the_sweep() {
    let mut session = throw();
    let unsaved = session.revision();
    sweep_all(&mut session);
    assert_ne!(session.revision(), unsaved);
    run(&mut session, 1.5);
    slide(&mut session, "shot.heading", FRAC_PI_4);
    session.set_guess(Some(3.5));
    run(&mut session, 1.5);

    let mut again = reopened(&session);
    assert_eq!(
        (again.answer(&again.view().questions[0]).number, again.verdict()),
        (Some(3.5), Some(session.verdict().unwrap()))
    );
    assert_eq!(
        again.findings().current_study().unwrap().record(),
        session.findings().study().unwrap().record()
    );
    // The rest of a run that was resumed is no trial of its own.
    run(&mut again, 1.5);
    again.restart();
    assert_eq!(ranges(&again), [9.6, 10.0]);
}

#[test]
fn a_guess_is_a_prediction_only_if_it_came_before_the_first_run_of_that_start() {
    let mut session = throw();
    let mut predict = |guess: f64, is_late: bool, heading: f64| {
        slide(&mut session, "shot.heading", heading);
        session.step(&[]);
        session.set_guess(Some(guess));
        if !is_late {
            session.restart();
        }
        run(&mut session, 1.0);
        session.verdict().unwrap().guess == Some(guess)
    };
    assert!(!predict(4.0, true, 0.5));
    assert!(!predict(4.0, false, 0.5), "the answer had been seen");
    assert!(predict(3.0, false, 1.0));
    assert!(predict(3.0, false, 1.0), "the same prediction again");
}

#[test]
fn a_verdict_and_a_sweep_are_shown_only_for_the_scene_that_they_are_of() {
    let mut session = throw();
    sweep_all(&mut session);
    run(&mut session, 1.0);
    let shown =
        |session: &Session| (session.verdict().is_some(), session.findings().current_study().is_some());
    session.apply(Edit::set(&[id(&session, 1)], BodyField::Colour(Some([1, 2, 3])))).unwrap();
    assert_eq!(shown(&session), (true, true));
    slide(&mut session, "world.gravity.y", -3.0);
    assert_eq!(shown(&session), (false, false));
    assert_eq!(shown(&reopened(&session)), (false, false));
    session.undo();
    assert_eq!(shown(&session), (true, true));
    for heading in [0.123, 0.456, 1.234] {
        slide(&mut session, "shot.heading", heading);
        assert_eq!(shown(&session), (false, true), "the sweep has every heading");
    }
}

#[test]
fn a_sweep_of_a_length_outlasts_its_slider() {
    let mut session = open(
        r#"(bodies: [(name: "bob", pos: (1.1, -2.3))], links: [Rod(a: (body: 0), b: (at: (0, 0.7)))],
        view: (experiment: (vary: [(target: "links[0].length", from: 1, to: 2, count: 2)], measures: ["bob.x"], stop: (seconds: 0))))"#,
    );
    sweep_all(&mut session);
    slide(&mut session, "links[0].length", 1.37);
    assert!(session.findings().current_study().is_some());
}

#[test]
fn a_table_is_exported_in_degrees_with_its_predictions() {
    let session = throw();
    let (heading, range) =
        (Target::parse("shot.heading", session.world()).unwrap(), gauge(&session, "shot.x"));
    let row = vec![30_f64.to_radians(), 1.0, 8.0, 8.5];
    let csv = String::from_utf8(runs_csv(&[heading], &[], &[&range], session.world(), [row].into_iter()));
    assert_eq!(
        csv.unwrap(),
        "\u{feff}shot: heading (°),time (s),predicted shot: position x (m),measured shot: position x (m)\r\n30,1,8,8.5\r\n"
    );
}

#[test]
fn the_hand_out_of_a_lesson_has_the_instrument_that_the_lesson_opens_with() {
    let lessons = SHIPPED.iter().filter(|shipped| shipped.name.starts_with("lessons/"));
    let mut count = 0;
    for shipped in lessons {
        let lesson = Session::new(shipped.load().unwrap());
        let handed_out = open(&lesson.hand_out().to_text());
        assert!(handed_out.student().is_some());
        assert_eq!(handed_out.view().panel, lesson.view().panel, "{}", shipped.name);
        count += 1;
    }
    assert!(count >= 24);
}

#[test]
fn a_guess_is_late_after_a_sweep_has_shown_the_answer() {
    for (before, sweeps_again) in [(None, false), (Some(3.0), true), (Some(4.0), false), (Some(4.0), true)] {
        let mut session = throw();
        session.set_guess(before);
        sweep_all(&mut session);
        session.set_guess(Some(4.0));
        if sweeps_again {
            sweep_all(&mut session);
        }
        for mut session in [reopened(&session), session] {
            session.tune_instruments();
            run(&mut session, 1.0);
            assert_eq!(session.verdict().unwrap().guess, before.filter(|&guess| guess == 4.0));
        }
    }
}

#[test]
fn no_later_sweep_makes_a_late_guess_a_prediction() {
    let of_another_measure: fn(&mut Session) = |session| {
        let measures = vec![Named::Bound(gauge(session, "shot.speed"))];
        let experiment = Experiment { measures, ..session.view().experiment.clone() };
        session.apply(Edit::Experiment(experiment)).unwrap();
        sweep_all(session);
    };
    let of_another_scene: fn(&mut Session) = |session| {
        slide(session, "world.gravity.y", -3.0);
        sweep_all(session);
        session.undo();
    };
    let cancelled: fn(&mut Session) = |session| {
        session.begin_study().unwrap();
        session.cancel_study();
    };
    for (case, sweep_again) in [of_another_measure, of_another_scene, cancelled].into_iter().enumerate() {
        for before in [None, Some(4.0)] {
            let mut session = throw();
            session.set_guess(before);
            sweep_all(&mut session);
            session.set_guess(Some(4.0));
            (0..3).for_each(|_| sweep_again(&mut session));
            assert!(session.snapshot().results.earlier_sweeps.len() <= 2, "a repeat is kept once");
            for mut session in [reopened(&session), session] {
                let mut judged = |gravity: Option<f64>| {
                    session.restart();
                    gravity.into_iter().for_each(|it| slide(&mut session, "world.gravity.y", it));
                    session.tune_instruments();
                    run(&mut session, 1.5);
                    session.verdict().unwrap().guess
                };
                assert_eq!(judged(None), before, "case {case}");
                assert_eq!(judged(Some(-12.0)), None, "case {case}: it was made for another start");
                session.restart();
                slide(&mut session, "world.gravity.y", -13.0);
                session.set_guess(Some(4.0));
                run(&mut session, 1.5);
                assert_eq!(
                    session.verdict().unwrap().guess,
                    Some(4.0),
                    "case {case}: no sweep has shown this"
                );
            }
        }
    }
}

#[test]
fn a_hand_out_with_only_a_prediction_has_no_instrument_that_was_not_ticked() {
    let mut session = throw();
    session.apply(Edit::Student(Student::default())).unwrap();
    assert!(session.hand_out().view.student.panels.is_empty());
    session.apply(Edit::Questions(Vec::new())).unwrap();
    assert_eq!(session.hand_out().view.student.panels.len(), 3, "nothing is set up");
}
