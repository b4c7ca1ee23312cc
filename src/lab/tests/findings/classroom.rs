//! Sliders, trials, the strobe and the student's view.

use std::f64::consts::FRAC_PI_4;

use crate::lab::tests::*;
use crate::lab::{BodyField, Edit, MEASURES};
use crate::scene::Scene;
use crate::scene::naming::{Gauge, Target};
use crate::scene::view::{Panel, Plot, Probe, Quantity};

/// At 10 m/s under 10 m/s², the range is 10·sin 2θ m and the flight lasts 2·sin θ s.
const THROW: &str = r#"(paused: true, world: (gravity: (0, -10), walls: (min: (-50, -0.5), max: (50, 50))),
    bodies: [(name: "post", pos: (-9, 0), mass: inf), (name: "shot", vel: (8, 6))],
    view: (panel: Plots, plots: [(y: [(body: "shot", quantity: Y)])],
        sliders: [(target: "shot.heading", label: "Angle", max: 1.5), (target: "shot.mass", min: 1, max: 5)],
        labels: [(text: "v = {shot.vx}, {nobody.x}", body: "shot", at: (0, 1)), (text: "{shot.x}")],
        experiment: (vary: [(target: "shot.heading", from: 0.2, to: 1.2, count: 3)],
            measures: ["shot.x", "max(shot.y)"], stop: (impact: true)),
        prediction: (measure: "shot.x", stop: (seconds: 0.5)),
        student: (panels: [Plots], movable: ["shot"], hidden: ["shot.mass"])))"#;

pub fn throw() -> Session {
    let mut session = open(THROW);
    session.tune_instruments();
    session
}

fn target(session: &Session, text: &str) -> Target {
    Target::parse(text, session.world()).unwrap()
}

pub fn slide(session: &mut Session, text: &str, value: f64) {
    session.set_target(target(session, text), value).unwrap();
    session.end_gesture();
}

pub fn gauge(session: &Session, text: &str) -> Gauge {
    Gauge::parse(text, session.world()).unwrap()
}

#[test]
fn each_trial_keeps_the_values_that_it_ran_with_its_measures_and_its_curve() {
    let mut session = throw();
    run(&mut session, 1.5);
    slide(&mut session, "shot.mass", 3.0);
    assert!(session.has_run(), "a mass changes in mid-run");
    slide(&mut session, "shot.heading", FRAC_PI_4);
    assert!(!session.has_run(), "a heading is an initial value");
    run(&mut session, 1.5);
    session.restart();
    session.restart();

    let trials: Vec<_> = session.findings().trials().all().collect();
    assert_eq!(trials.len(), 2);
    for (trial, [mass, range, height]) in trials.iter().zip([[1.0, 9.6, 1.8], [3.0, 10.0, 2.5]]) {
        assert_eq!(trial.record.setting(target(&session, "shot.mass")), Some(mass));
        assert!(!trial.record.disturbed);
        assert_near(trial.record.value(&gauge(&session, "shot.x")).unwrap(), range, 1e-8);
        // Half a step from the top, a ball is g·h²/8 below it.
        assert_near(trial.record.value(&gauge(&session, "max(shot.y)")).unwrap(), height, 1e-4);
        let curve = trial.curve(&Probe::default(), &Probe::of_body(id(&session, 1), Quantity::Y)).unwrap();
        assert_near(curve.iter().map(|point| point[1]).fold(0.0, f64::max), height, 1e-4);
    }
}

#[test]
fn a_measure_follows_the_course_that_a_rewound_run_takes() {
    let mut session = throw();
    run(&mut session, 1.5);
    assert_near(
        session.recorder().predicted(session.asked()).unwrap().value(&gauge(&session, "shot.x")).unwrap(),
        4.0,
        1e-12,
    );
    session.seek(30);
    session.apply(Edit::set(&[id(&session, 1)], BodyField::Velocity(xy(0.0, 3.5)))).unwrap();
    session.tune_instruments();
    assert!(!session.recorder().predicted(session.asked()).unwrap().is_over());
    run(&mut session, 1.5);
    let trial = session.findings().present_trial().unwrap();
    assert_near(trial.value(&gauge(&session, "shot.x")).unwrap(), 2.0, 1e-12);
    assert!(trial.disturbed);
}

#[test]
fn a_speed_that_passes_through_zero_keeps_its_heading() {
    let mut session = throw();
    [0.0, 5.0].into_iter().for_each(|speed| slide(&mut session, "shot.speed", speed));
    assert!(body(&session, 1).velocity().distance(xy(4.0, 3.0)) < 1e-12);
}

#[test]
fn a_sweeps_run_opens_in_the_same_bits_and_undo_brings_the_scene_back() {
    let mut session = throw();
    sweep_all(&mut session);
    let (best, range) =
        session.findings().study().unwrap().greatest(0).map(|(run, it)| (run, it.measures[0])).unwrap();
    assert_near(range, 10.0 * 1.4_f64.sin(), 1e-8);

    let before = bits(&session);
    session.open_run(best);
    run(&mut session, 1.5);
    assert_eq!(session.findings().present_trial().unwrap().value(&gauge(&session, "shot.x")), Some(range));
    session.undo();
    assert_eq!((bits(&session), session.has_run()), (before, false));
    session.redo();
    assert_near(body(&session, 1).velocity().to_angle(), 0.7, 1e-12);
}

#[test]
fn the_strobe_flashes_between_steps_whether_it_is_turned_on_early_or_late() {
    for is_late in [false, true] {
        let mut session = open(
            "(world: (gravity: (0, -10), rate: 64), bodies: [(vel: (1, 0))], view: (overlays: [Strobe], strobe_interval: 0.1))",
        );
        if !is_late {
            session.tune_instruments();
        }
        run(&mut session, 1.0);
        session.tune_instruments();
        assert_eq!(session.recorder().strobe_images(session.present_step()).count(), 11);
        for (flash, image) in session.recorder().strobe_images(session.present_step()).enumerate() {
            let time = 0.1 * flash as f64;
            assert!(image.pose.position.distance(xy(time, -5.0 * time * time)) < 1e-12, "{image:?}");
        }
        session.seek(32);
        assert_eq!(session.recorder().strobe_images(session.present_step()).count(), 6);
    }
}

#[test]
fn all_of_it_follows_a_body_through_a_rename_a_deletion_and_a_save() {
    let mut session = throw();
    let (shot, text) = (id(&session, 1), session.snapshot().to_text());
    assert!(text.contains("version: 3"));
    assert_eq!(open(&text).view(), session.view());

    session.apply(Edit::set(&[shot], BodyField::Name(Some("stone".into())))).unwrap();
    assert_eq!(session.snapshot().to_text(), text.replace("shot", "stone"));

    session.apply(Edit::set(&[shot], BodyField::Name(None))).unwrap();
    session.apply(Edit::Remove { bodies: vec![id(&session, 0)], links: Vec::new() }).unwrap();
    let unnamed = session.snapshot().to_text();
    assert!(unnamed.contains("max(bodies[0].y)") && open(&unnamed).view().sliders.len() == 2, "{unnamed}");

    session.apply(Edit::Remove { bodies: vec![shot], links: Vec::new() }).unwrap();
    let left = open(&session.snapshot().to_text()).view().clone();
    assert_eq!((left.sliders.len(), left.labels.len(), left.questions.len()), (0, 1, 0));
    assert!(left.experiment.vary.is_empty() && left.student.hidden.is_empty());

    (0..4).for_each(|_| session.undo());
    assert_eq!(session.snapshot().to_text(), text);
}

#[test]
fn a_wrong_name_or_range_in_the_view_is_refused_with_its_cause() {
    for (old, new, cause) in [
        ("\"shot.mass\", min", "\"shot.mas\", min", "did you mean mass?"),
        ("\"max(shot.y)\"", "\"max(shoot.y)\"", "did you mean \"shot\"?"),
        ("max: 5)", "max: 1)", "max must be above min"),
        ("count: 3", "count: 0", "count must be from 1 to 2000"),
        ("seconds: 0.5", "seconds: -1", "seconds must be from 0"),
    ] {
        let error = THROW.replace(old, new).parse::<Scene>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_quantity_that_a_student_can_plot_changes_with_a_hidden_mass() {
    let shown = |mass: f64| {
        let mut session = open(&format!(
            r#"(world: (gravity: (0, -10)), bodies: [(name: "box", pos: (1, 2), vel: (3, 4), omega: 5, mass: {mass}), (pos: (9, 0))],
            view: (panel: Ledger, student: (active: true, panels: [Plots, Ledger], hidden: ["box.mass"])))"#
        ));
        let owners = [None, Some(id(&session, 0)), Some(id(&session, 1))];
        let probes = owners.into_iter().flat_map(|owner| {
            let probe =
                move |quantity| owner.map_or(Probe::of_world(quantity), |id| Probe::of_body(id, quantity));
            MEASURES.map(|measure| probe(measure.quantity))
        });
        session.view_mut().plots = vec![Plot { x: Probe::default(), y: probes.collect() }];
        run(&mut session, 0.25);
        assert_eq!(session.view().panel, Some(Panel::Plots));
        assert!(session.secrets().conceal_target(target(&session, "box.density")));
        let curves = &session.view().plots[0].y;
        assert!(curves.contains(&Probe::of_body(id(&session, 0), Quantity::Vx)));
        assert!(curves.contains(&Probe::of_body(id(&session, 1), Quantity::Kinetic)));
        curves
            .iter()
            .map(|probe| format!("{probe:?} {:.9}", session.reading().value(probe)))
            .collect::<Vec<_>>()
    };
    assert_eq!(shown(2.0), shown(7.0));
}
