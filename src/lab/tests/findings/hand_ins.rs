//! From a hand-out, through its students, to their marks.

use std::collections::BTreeSet;

use crate::lab::Edit;
use crate::lab::analysis::export::Cell;
use crate::lab::classroom::marking::{File, Remark, Row, Verdict, mark};
use crate::lab::tests::*;
use crate::physics::properties::BodyField;
use crate::scene::naming::Target;
use crate::scene::sections::hand_in::{Damage, HandIn};
use crate::scene::sections::results::Answer;
use crate::system::compute;

/// Its range is v²·sin 2θ / g, its top (v·sin θ)² / 2g, and its mass is hidden.
const THROW: &str = r#"(world: (gravity: (0, -10), walls: (min: (-2, -0.5), max: (40, 20))),
    bodies: [(name: "shot", vel: (8, 6))],
    view: (sliders: [(target: "shot.heading", min: 0.1, max: 1.4)],
        questions: [(predict: (measure: "shot.x", stop: (impact: true))), (find: (measure: "max(shot.y)", stop: (impact: true)), tolerance: 0.01),
            (value: "shot.mass"), (label: "Why?")],
        student: (hidden: ["shot.mass"], movable: ["shot"], own_values: [(target: "shot.speed", from: 8, to: 14), (target: "shot.mass", from: 1, to: 3)])))"#;

fn student(teacher: &Session, name: &str) -> Session {
    let mut session = open(&teacher.hand_out().to_text());
    assert!(session.awaits_name());
    session.set_name(name).unwrap();
    session.tune_instruments();
    session
}

fn answer(session: &mut Session, question: usize, number: f64) {
    session
        .set_answer(Answer { number: Some(number), ..session.answer(&session.view().questions[question]) });
}

fn range(session: &Session) -> f64 {
    let shot = &session.start().bodies()[0];
    let (velocity, at) = (shot.velocity(), shot.position());
    at.x + velocity.x * (velocity.y + (velocity.y.powi(2) + 20.0 * at.y).sqrt()) / 10.0
}

fn marked(teacher: &Session, texts: &[String]) -> Vec<Row> {
    let files: Vec<File> =
        texts.iter().enumerate().map(|(place, text)| (place.to_string(), Ok(text.clone().into()))).collect();
    compute(async |runner| mark(&teacher.to_mark_against(), &files, runner, &Default::default()).await)
}

fn verdicts(row: &Row) -> Vec<Verdict> {
    row.marks.iter().map(|mark| mark.verdict).collect()
}

#[test]
fn each_name_has_its_own_round_values_however_it_is_spaced() {
    let teacher = open(THROW);
    let speed = |name: &str| body(&student(&teacher, name), 0).velocity().length();
    assert_eq!(speed("Student  One "), speed("student one"));
    let speeds: Vec<f64> = (0..60).map(|number| 100.0 * speed(&format!("Student {number}"))).collect();
    speeds.iter().for_each(|&speed| assert_near(speed, speed.round().clamp(800.0, 1400.0), 1e-9));
    assert!(speeds.iter().map(|speed| speed.round() as u32).collect::<BTreeSet<_>>().len() > 50);
    assert_near(speeds.iter().sum::<f64>() / 60.0, 1100.0, 70.0);
}

#[test]
fn answers_are_marked_against_the_students_own_run_in_the_same_bits() {
    let teacher = open(THROW);
    let mut ana = student(&teacher, "Ana");
    let (mass, top) = (body(&ana, 0).mass(), body(&ana, 0).velocity().y.powi(2) / 20.0);
    let right = range(&ana);
    [(0, 1.04 * right), (1, 1.02 * top), (2, mass)]
        .into_iter()
        .for_each(|(question, number)| answer(&mut ana, question, number));
    run(&mut ana, 3.0);
    let measured = ana.verdict().unwrap().measured;
    assert!(ana.name_is_fixed());
    ana.set_target(Target::parse("shot.heading", ana.start()).unwrap(), 1.1).unwrap();
    ana.apply(Edit::set(&[id(&ana, 0)], BodyField::Position(xy(3.0, 2.0)))).unwrap();
    let right = range(&ana);
    answer(&mut ana, 0, right);
    run(&mut ana, 3.0);

    let row = &marked(&teacher, &[reopened(&ana).hand_in()])[0];
    assert_eq!((&*row.name, &*row.remarks, row.score(), row.trials), ("Ana", &[][..], Some(2), 2));
    assert_eq!(verdicts(row), [Verdict::Right, Verdict::Wrong, Verdict::Right, Verdict::Blank]);
    assert_eq!((row.marks[0].truth, &*row.predictions), (measured, &[Verdict::Right; 2][..]));
    assert_near(row.marks[1].truth.unwrap(), top, 1e-3);
}

#[test]
fn only_a_number_that_came_before_the_run_is_a_prediction() {
    let teacher = open(THROW);
    let verdict = |before: Option<f64>, runs: bool, after: Option<f64>| {
        let mut session = student(&teacher, "Bo");
        let right = range(&session);
        before.into_iter().for_each(|share| answer(&mut session, 0, share * right));
        run(&mut session, if runs { 3.0 } else { 0.0 });
        session.restart();
        after.into_iter().for_each(|share| answer(&mut session, 0, share * right));
        marked(&teacher, &[session.hand_in()])[0].marks[0].verdict
    };
    assert_eq!(verdict(Some(1.0), false, None), Verdict::Right);
    assert_eq!(verdict(Some(2.0), true, Some(1.0)), Verdict::Wrong);
    assert_eq!(verdict(None, true, Some(1.0)), Verdict::Late);
    assert_eq!(verdict(None, true, None), Verdict::Blank);
}

#[test]
fn a_file_that_is_damaged_doubled_forged_or_foreign_says_so_and_spoils_no_other() {
    let (teacher, other) = (open(THROW), open(&THROW.replace("(0, -10)", "(0, -9.8)")));
    let hand_in = |teacher: &Session, name: &str, guess: f64| {
        let mut session = student(teacher, name);
        answer(&mut session, 0, guess);
        run(&mut session, 3.0);
        session.hand_in()
    };
    let good = hand_in(&teacher, "Cy", 1.25);
    let mut forged =
        HandIn::read(hand_in(&teacher, "Di", 1.25).as_bytes()).unwrap().converted(teacher.start());
    forged.trials[0].predictions[0].measured = Some(1.25);
    let rows = marked(
        &teacher,
        &[
            good[..good.len() / 2].to_owned(),
            good.clone(),
            format!("\u{feff}{}", good.replace('\n', "\r\n")),
            good.replace("1.25", "1.26"),
            hand_in(&teacher, "cy", 2.0),
            hand_in(&other, "Ed", 2.0),
            forged.to_text(teacher.start()),
            THROW.to_owned(),
        ],
    );
    let wanted = [
        (Remark::Damaged(Damage::Malformed), None),
        (Remark::SameName("4".into()), Some(0)),
        (Remark::Copy("1".into()), None),
        (Remark::Damaged(Damage::SealBroken), None),
        (Remark::SameName("1".into()), Some(0)),
        (Remark::Foreign, None),
        (Remark::Differs, Some(0)),
        (Remark::Damaged(Damage::Malformed), None),
    ];
    assert_eq!(
        rows.iter().map(|row| (row.remarks.clone(), row.score())).collect::<Vec<_>>(),
        wanted.map(|(remark, score)| (vec![remark], score))
    );
    assert_eq!(rows[1].marks, marked(&teacher, &[good])[0].marks);
}

#[test]
fn a_hand_out_is_the_same_when_it_is_reworded_saved_or_has_a_students_length_of_string() {
    let text = r#"(world: (gravity: (0, -10)), bodies: [(name: "bob", pos: (0.6, -1.9))], links: [Rod(a: (body: "bob"), b: (at: (0, 0)))],
        view: (questions: [(label: "T", predict: (measure: "period(bob.x)"))], student: (own_values: [(target: "links[0].length", from: 1, to: 3)])))"#;
    let teacher = open(text);
    let mut fay = student(&teacher, "Fay");
    let length = body(&fay, 0).position().length();
    answer(&mut fay, 0, std::f64::consts::TAU * (length / 10.0).sqrt());
    run(&mut fay, 10.0);
    for teacher in [
        open(&teacher.hand_out().to_text()),
        open(&text.replace(r#"label: "T""#, r#"label: "Period", tolerance: 0.02"#)),
    ] {
        let row = &marked(&teacher, &[fay.hand_in()])[0];
        assert_eq!(
            (verdicts(row), row.marks[0].truth),
            (vec![Verdict::Right], fay.verdict().unwrap().measured)
        );
        assert_near(row.own_values[0], length, 1e-9);
    }
}

#[test]
fn what_a_student_typed_stays_text_in_a_spreadsheet() {
    let teacher = open(THROW);
    for (typed, cell) in
        [("=1+1", "'=1+1"), ("1/2", "'1/2"), ("007", "'007"), ("@Gil", "'@Gil"), ("Gil 2", "Gil 2")]
    {
        let mut session = student(&teacher, typed);
        session
            .set_answer(Answer { words: typed.to_owned(), ..session.answer(&session.view().questions[3]) });
        let hand_out = teacher.to_mark_against();
        let cells: Vec<String> = hand_out
            .cells(&marked(&teacher, &[session.hand_in()])[0])
            .into_iter()
            .map(Cell::written)
            .collect();
        assert_eq!(
            (cells.len(), &*cells[1], &**cells.last().unwrap()),
            (hand_out.header().len(), cell, cell)
        );
    }
}

#[test]
fn a_prediction_is_marked_against_the_settings_that_it_was_typed_for() {
    let teacher = open(THROW);
    let mut session = student(&teacher, "Hal");
    let (right, heading) = (range(&session), Target::parse("shot.heading", session.start()).unwrap());
    answer(&mut session, 0, right);
    session.set_target(heading, 0.2).unwrap();
    run(&mut session, 3.0);
    assert_eq!(session.verdict().unwrap().guess, None);
    let row = &marked(&teacher, &[reopened(&session).hand_in()])[0];
    assert_eq!((row.marks[0].verdict, &*row.remarks), (Verdict::Right, &[][..]));
    assert_near(row.marks[0].truth.unwrap(), right, 1e-9);
}

#[test]
fn the_teacher_is_told_of_runs_before_a_prediction_and_of_a_question_without_a_value() {
    let teacher = open(
        &THROW.replace("stop: (impact: true)), tolerance", "stop: (seconds: 0.1, impact: true)), tolerance"),
    );
    let mut session = student(&teacher, "Ivy");
    run(&mut session, 3.0);
    session.set_target(Target::parse("shot.heading", session.start()).unwrap(), 0.65).unwrap();
    answer(&mut session, 0, 9.0);
    run(&mut session, 3.0);
    assert_eq!(
        marked(&teacher, &[session.hand_in()])[0].remarks,
        [Remark::AfterRuns { question: 1, runs: 1 }, Remark::NoTruth(2)]
    );
}
