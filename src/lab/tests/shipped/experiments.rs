//! Holds the lessons' predictions and sweeps to the laws that they are there to show.

use crate::lab::experiments::sweep::Until;
use std::f64::consts::{PI, TAU};

use super::lessons::{EXACT, GRAVITY, lesson};
use crate::lab::Session;
use crate::lab::analysis::fit::{Fit, Model};
use crate::lab::experiments::sweep::{Plan, Sweep, Values};
use crate::lab::tests::assert_near;
use crate::lab::tests::findings::sweeps::plan;
use crate::scene::naming::Target;
use crate::scene::view::Stop;

/// The `measure` of a lesson at `stop`, once those targets are set.
pub(super) fn measured(session: &Session, settings: &[(&str, f64)], measure: &str, stop: Stop) -> f64 {
    let world = session.world();
    let axes: Vec<_> = settings.iter().map(|&(name, value)| (name, Values::List(vec![value]))).collect();
    let plan =
        Plan { until: stop.impact.then_some(Until::Impact), ..plan(world, &axes, &[measure], stop.seconds) };
    Sweep::new(world.clone(), plan).unwrap().outcome(0).measures[0]
}

/// The first measure of the lesson's own experiment.
fn found(session: &Session, settings: &[(&str, f64)]) -> f64 {
    let experiment = &session.view().experiment;
    let measure = experiment.gauges().next().unwrap().text(session.world()).unwrap();
    measured(session, settings, &measure, experiment.stop)
}

#[test]
fn each_prediction_measures_the_lessons_answer() {
    for (number, answer, tolerance) in [
        (1, -1.25, EXACT),
        (2, 0.31640625, EXACT),
        (3, 3_f64.sqrt(), EXACT),
        (5, 4.0 / 3.0, 1e-4),
        (7, 4.0, 1e-4),
        (8, 0.4, 1e-3),
        (9, 2.5 * 2.5 / (2.0 * GRAVITY), 1e-3),
        (10, GRAVITY / 2.0, 2e-3),
        (11, 314.0, 0.0),
        (13, 196.0 * (TAU / 3.0).sin() / GRAVITY, EXACT),
        (15, 2.014, 1e-3),
        (16, 2.0, EXACT),
        (18, 0.1 * GRAVITY, EXACT),
        (19, -1.5, 1e-5),
        (21, 16.0, 1e-3),
        (22, 2.0 / PI, 2e-3),
        (23, -0.05, 1e-4),
        (24, 8.25, 0.4),
    ] {
        let session = lesson(number, &[]);
        let prediction = session.asked();
        let measure = prediction.measure.get().unwrap().text(session.world()).unwrap();
        assert_near(measured(&session, &[], &measure, prediction.stop), answer, tolerance);
    }
}

#[test]
fn each_slider_starts_within_its_range_and_each_label_names_what_is_there() {
    for session in (1..=29).map(|number| lesson(number, &[])) {
        for slider in &session.view().sliders {
            let target = slider.target.get().unwrap();
            assert!((slider.min..=slider.max).contains(&target.get(session.world()).unwrap()), "{slider:?}");
            [slider.min, slider.max]
                .into_iter()
                .for_each(|end| target.set(&mut session.world().clone(), end).unwrap());
        }
        assert!(session.view().labels.iter().all(|label| label.text.get().unwrap().faults().count() == 0));
    }
}

/// The range of a throw of 1 kg at 14 m/s, in m, by the midpoint rule in very short steps.
pub(super) fn range_in_air(heading: f64, drag: f64) -> f64 {
    let pull = |velocity: glam::DVec2| -GRAVITY * glam::DVec2::Y - drag * velocity.length() * velocity;
    let (mut position, mut velocity, step) =
        (glam::DVec2::ZERO, 14.0 * glam::DVec2::from_angle(heading), 1e-4);
    while position.y >= 0.0 {
        let halfway = velocity + 0.5 * step * pull(velocity);
        (position, velocity) = (position + step * halfway, velocity + step * pull(halfway));
    }
    position.x - position.y * velocity.x / velocity.y
}

#[test]
fn a_throw_goes_furthest_at_45_degrees_and_in_air_at_less() {
    let session = lesson(13, &["45° without air", "19.98 m", "39°", "8.82 m"]);
    for (drag, best, farthest, tolerance) in [(0.0, 45, 19.98, EXACT), (0.1, 39, 8.82, 5e-3)] {
        let range = |degrees: u32| {
            let heading = f64::from(degrees).to_radians();
            let range = found(&session, &[("shot.heading", heading), ("shot.drag", drag)]);
            let in_vacuum = 196.0 * (2.0 * heading).sin() / GRAVITY;
            assert_near(range, if drag == 0.0 { in_vacuum } else { range_in_air(heading, drag) }, tolerance);
            range
        };
        assert!([10, best - 1, best + 1, 80].into_iter().all(|degrees| range(degrees) < range(best)));
        assert_near(range(best), farthest, 5e-3);
    }
}

#[test]
fn a_collision_weighs_the_crate_whose_mass_is_hidden() {
    let session = lesson(14, &["2.2 kg", "−0.75 m/s", "1.25 m/s"]);
    let student = &session.view().student;
    assert!(
        student.active
            && student.hidden[0].get() == Target::parse("crate.mass", session.world()).ok().as_ref()
    );
    let after = |mass: f64| {
        ["cart.vx", "crate.vx"].map(|measure| {
            measured(&session, &[("cart.mass", mass)], measure, session.view().experiment.stop)
        })
    };
    for (mass, expected) in [(1.0, [-0.75, 1.25]), (2.2, [0.0, 2.0])] {
        let [cart, load] = after(mass);
        assert_near(cart, expected[0], EXACT);
        assert_near(load, expected[1], EXACT);
        assert_near(mass * (2.0 - cart) / load, 2.2, EXACT);
    }
}

/// Of a swing that passes the bottom at `speed`, by the arithmetic–geometric mean. All are in SI.
pub(super) fn true_period(length: f64, gravity: f64, speed: f64) -> f64 {
    let half_angle_cosine = (1.0 - speed * speed / (4.0 * gravity * length)).sqrt();
    let (mean, _) =
        (0..8).fold((1.0, half_angle_cosine), |(a, b): (f64, f64), _| (0.5 * (a + b), (a * b).sqrt()));
    2.0 * PI * (length / gravity).sqrt() / mean
}

#[test]
fn a_pendulums_period_goes_with_the_root_of_length_over_gravity_whatever_its_mass() {
    let session = lesson(15, &["2.006 s", "2.014 s", "n = 0.5", "18% longer"]);
    let upright = (2.0 * GRAVITY).sqrt();
    for (setting, period) in [
        (("bob.mass", 5.0), true_period(1.0, GRAVITY, 0.8)),
        (("world.gravity.y", -1.6), true_period(1.0, 1.6, 0.8)),
        (("bob.vx", 0.01), 2.006),
        (("bob.vx", upright), 1.18 * 2.006),
    ] {
        assert_near(found(&session, &[setting]), period, 1e-3);
    }
    let points = [0.5, 1.0, 1.5, 2.0].map(|length| [length, found(&session, &[("links[0].length", length)])]);
    points.iter().for_each(|&[length, period]| assert_near(period, true_period(length, GRAVITY, 0.8), 1e-3));
    assert_near(Fit::of(Model::Power, &points).unwrap().coefficients[1], 0.5, 0.01);
}
