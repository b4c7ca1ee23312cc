//! Holds each lesson to the answer that it gives.

use crate::physics::Observed;
use std::f64::consts::PI;

use crate::lab::instruments::explanation::{Explanation, Verdict};
use crate::lab::instruments::histogram::Histogram;
use crate::lab::tests::{assert_near, body, run};
use crate::lab::{BodyField, Edit, Session};
use crate::scene::shipped::SHIPPED;

pub(super) const GRAVITY: f64 = 9.81;
/// What rounding leaves of an exact result.
pub(super) const EXACT: f64 = 1e-9;

/// Opens the lesson with that number, whose answer must state these figures.
pub(super) fn lesson(number: u32, figures: &[&str]) -> Session {
    let prefix = format!("lessons/{number:02}-");
    let session =
        Session::new(SHIPPED.iter().find(|scene| scene.name.starts_with(&prefix)).unwrap().load().unwrap());
    assert!(session.is_paused() && session.view().panel.is_some());
    figures.iter().for_each(|figure| {
        assert!(session.document().lesson.as_ref().unwrap().answer.contains(figure), "{figure}")
    });
    session
}

/// The greatest height of a body within `seconds`, in m, from the parabola through its highest steps.
fn summit(session: &mut Session, place: usize, seconds: f64) -> f64 {
    let mut heights = Vec::new();
    while session.world().time() < seconds {
        session.step(&[]);
        heights.push(body(session, place).position().y);
    }
    let top = heights.windows(3).max_by(|a, b| a[1].total_cmp(&b[1])).unwrap();
    top[1] + (top[2] - top[0]).powi(2) / (8.0 * (2.0 * top[1] - top[0] - top[2]))
}

#[test]
fn an_elastic_pair_keeps_momentum_and_its_closing_speed() {
    let mut session = lesson(1, &["−1.25 m/s", "0.25 m/s"]);
    run(&mut session, 2.0);
    assert_near(body(&session, 0).velocity().x, -1.25, EXACT);
    assert_near(body(&session, 1).velocity().x, 0.25, EXACT);
}

#[test]
fn at_half_restitution_the_impact_takes_three_quarters_of_the_closing_energy() {
    let mut session = lesson(2, &["−0.6875 m/s", "0.0625 m/s", "0.3164 J"]);
    run(&mut session, 2.0);
    assert_near(body(&session, 0).velocity().x, -0.6875, EXACT);
    assert_near(body(&session, 1).velocity().x, 0.0625, EXACT);
    assert_near(session.reading().ledger().lost_impacts, 0.31640625, EXACT);
}

#[test]
fn equal_balls_part_at_a_right_angle() {
    let mut session = lesson(3, &["90°", "1.732 m/s", "1 m/s"]);
    run(&mut session, 2.0);
    let [cue, target] = [0, 1].map(|place| body(&session, place).velocity());
    assert_near(cue.dot(target), 0.0, EXACT);
    assert_near(cue.length(), 1.0, EXACT);
    assert_near(target.length(), 3_f64.sqrt(), EXACT);
}

#[test]
fn seen_from_the_centre_of_mass_an_elastic_impact_only_turns_the_velocities() {
    let mut session = lesson(4, &["1.5 and 0.5 m/s"]);
    run(&mut session, 3.0);
    let [light, heavy] = [0, 1].map(|place| body(&session, place).velocity() - 0.5 * glam::DVec2::X);
    assert!(light.y > 0.5);
    assert_near(light.length(), 1.5, EXACT);
    assert_near((light + 3.0 * heavy).length(), 0.0, EXACT);
}

#[test]
fn a_pair_that_sticks_off_centre_spins_with_the_angular_momentum_that_it_had() {
    let mut session = lesson(5, &["1.333 rad/s", "0.167 J"]);
    run(&mut session, 3.0);
    assert_near(body(&session, 0).spin(), 4.0 / 3.0, 1e-4);
    assert_near(body(&session, 1).spin(), 4.0 / 3.0, 1e-4);
    assert_near(session.world().totals().kinetic(), 7.0 / 6.0, 1e-4);
}

#[test]
fn infinitely_many_bounces_end_in_a_finite_time() {
    let mut session = lesson(6, &["5.747 s"]);
    run(&mut session, 7.0);
    let last = session.listed_impacts().next_back().unwrap().impact.time;
    assert_near(last, 9.0 * (4.0 / GRAVITY).sqrt(), 1e-3);
    assert_near(body(&session, 0).velocity().length(), 0.0, 1e-3);
}

#[test]
fn a_light_ball_on_one_of_thrice_its_mass_rises_four_times_as_far() {
    assert_near(summit(&mut lesson(7, &["4 m."]), 1, 2.0), 4.0, 1e-6);
}

#[test]
fn a_cradle_passes_the_blow_to_its_last_ball() {
    let mut session = lesson(8, &["2.80 m/s", "0.4 m"]);
    assert_near(summit(&mut session, 4, 1.8), 0.4, 1e-3);
    let verdicts = session.listed_impacts().map(|logged| Explanation { impact: logged.impact }.verdict());
    assert_eq!(verdicts.take(4).collect::<Vec<Verdict>>(), [Verdict::Swap; 4]);
    (0..4).for_each(|place| assert_near(body(&session, place).velocity().length(), 0.0, 1e-3));
}

#[test]
fn a_ballistic_pendulum_keeps_momentum_in_the_impact_and_energy_in_the_swing() {
    assert_near(summit(&mut lesson(9, &["0.3186 m"]), 1, 1.2), 2.5 * 2.5 / (2.0 * GRAVITY), 1e-3);
}

#[test]
fn a_damped_fall_nears_gravity_over_damping() {
    let mut session = lesson(10, &["4.905 m/s", "2.4525 m/s"]);
    run(&mut session, 4.0);
    for (place, damping) in [(0, 2.0_f64), (1, 4.0)] {
        assert_near(
            -body(&session, place).velocity().y,
            GRAVITY / damping * (1.0 - (-4.0 * damping).exp()),
            EXACT,
        );
    }
}

#[test]
fn collisions_count_the_digits_of_pi() {
    let mut session = lesson(11, &["314.", "3141"]);
    run(&mut session, 30.0);
    assert_eq!(session.world().impact_count(), 314);
    session.restart();
    session.apply(Edit::set(&[crate::lab::tests::id(&session, 1)], BodyField::Mass(1e6))).unwrap();
    run(&mut session, 30.0);
    assert_eq!(session.world().impact_count(), 3141);
}

#[test]
fn a_gas_of_one_speed_finds_the_maxwell_boltzmann_distribution() {
    let mut session = lesson(12, &["1.77 m/s", "kT = 2 J"]);
    assert_near(Histogram::of(session.world()).unwrap().mean_speed, 2.0, EXACT);
    run(&mut session, 5.0);
    let samples: Vec<Histogram> = (0..40)
        .map(|_| {
            run(&mut session, 0.5);
            Histogram::of(session.world()).unwrap()
        })
        .collect();
    let mean =
        |read: &dyn Fn(&Histogram) -> f64| samples.iter().map(read).sum::<f64>() / samples.len() as f64;
    assert_near(mean(&|sample| sample.thermal_energy), 2.0, EXACT);
    assert_near(mean(&|sample| sample.mean_speed), PI.sqrt(), 0.01);
    let first = &samples[0];
    for bin in 0..first.counts.len() {
        let speed = (bin as f64 + 0.5) * first.bin_width;
        let expected = 480.0 * first.bin_width * 0.5 * speed * (-0.25 * speed * speed).exp();
        assert_near(first.maxwell_boltzmann(speed), expected, EXACT);
        // A count strays by its square root, and the mean of 40 by about a sixth of that.
        assert_near(mean(&|sample| f64::from(sample.counts[bin])), expected, 0.7 * expected.sqrt() + 0.3);
    }
}
