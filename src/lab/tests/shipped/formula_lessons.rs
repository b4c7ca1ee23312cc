//! Holds the lessons that use formulas and triggers to their answers, and the puzzles to their goals.

use std::f64::consts::{PI, TAU};

use super::experiments::measured;
use super::lessons::{EXACT, GRAVITY, lesson};
use super::mechanics_lessons::named;
use super::slider_ends::corners;
use crate::lab::Session;
use crate::lab::tests::assert_near;
use crate::physics::{Note, World};
use crate::scene::naming::Target;
use crate::scene::shipped::SHIPPED;
use crate::scene::view::Stop;
use crate::words::Locale;

const PUZZLES: [&str; 3] = ["moving-target", "soft-landing", "ring-the-bell"];
/// Half a unit in the last place of an answer that has three decimals.
const PRINTED: f64 = 5e-4;

fn puzzle(name: &str) -> Session {
    Session::new(SHIPPED.iter().find(|scene| scene.name == name).unwrap().load().unwrap())
}

/// Runs for `seconds` or until a trigger stops it, and allows no notice.
fn play(session: &Session, settings: &[(&str, f64)], seconds: f64) -> (World, Vec<Note>) {
    let (mut world, mut notes) = (session.world().clone(), Vec::new());
    for &(target, value) in settings {
        Target::parse(target, &world).unwrap().set(&mut world, value).unwrap();
    }
    while world.time() < seconds - EXACT && !world.has_stopped() {
        world.step();
        notes.extend_from_slice(world.notes());
        let title = &session.document().title;
        assert_eq!(
            world.notices().messages().next(),
            None,
            "{title} with {settings:?} at {} s",
            world.time()
        );
    }
    (world, notes)
}

fn predicted(session: &Session, settings: &[(&str, f64)]) -> f64 {
    let prediction = session.asked();
    let measure = prediction.measure.get().unwrap().text(session.world()).unwrap();
    measured(session, settings, &measure, prediction.stop)
}

#[test]
fn none_raises_a_notice_in_15_s_with_its_sliders_as_they_open_or_at_their_ends() {
    for session in (36..=41).map(|number| lesson(number, &[])).chain(PUZZLES.map(puzzle)) {
        assert!(session.view().labels.iter().all(|label| label.text.get().unwrap().faults().count() == 0));
        for slider in &session.view().sliders {
            let value = slider.target.get().unwrap().get(session.world()).unwrap();
            assert!((slider.min..=slider.max).contains(&value), "{slider:?}");
        }
        for corner in corners(&session).into_iter().chain([Vec::new()]) {
            let settings: Vec<_> = corner.iter().map(|(target, value)| (&target[..], *value)).collect();
            play(&session, &settings, 15.0);
        }
    }
}

#[test]
fn two_photogates_give_g_in_two_ways_from_any_height() {
    let session = lesson(36, &["1.723 and 3.223 m/s", "0.4044 s", "3.71 m/s²"]);
    for height in [1.7, 2.0, 2.3] {
        let (world, notes) = play(&session, &[("ball.y", height)], 1.5);
        let [upper, lower] = &notes[..] else { panic!("{notes:?}") };
        assert_near(upper.value, (2.0 * 3.71 * (height - 1.6)).sqrt(), EXACT);
        assert_near((lower.value - upper.value) / (lower.time - upper.time), 3.71, EXACT);
        assert_near((lower.value.powi(2) - upper.value.powi(2)) / 2.0, 3.71, EXACT);
        let shown = ["t1", "v1", "t2", "v2"].map(|name| world.parameter(name).unwrap());
        assert_eq!(shown, [upper.time, upper.value, lower.time, lower.value]);
    }
}

#[test]
fn a_bob_that_is_cut_loose_flies_along_the_tangent_as_far_under_any_gravity() {
    let session = lesson(37, &["3.132 m/s", "1.414 m"]);
    assert_near(play(&session, &[], 2.0).1[0].value, GRAVITY.sqrt(), PRINTED);
    for degrees in [-30.0_f64, 0.0, 50.0] {
        // With g = 1, which cancels.
        let (sin, cos) = degrees.to_radians().sin_cos();
        let speed = (2.0 * (cos - 0.5)).sqrt();
        let flight = speed * sin + ((speed * sin).powi(2) + 2.0 * (2.0 - cos)).sqrt();
        for gravity in [-20.0, -GRAVITY, -1.62] {
            let range = predicted(&session, &[("parameters.cut", degrees), ("world.gravity.y", gravity)]);
            assert_near(range, sin + speed * cos * flight, PRINTED);
        }
    }
}

#[test]
fn a_rocket_gains_its_exhaust_speed_times_the_logarithm_of_its_mass_ratio() {
    let session = lesson(38, &["2.773 m/s", "2.765 m/s"]);
    for (portions, exhaust) in [(300, 2.0), (100, 1.0), (100, 3.0), (500, 1.0), (500, 3.0)] {
        let mass = 1.0 + 0.01 * f64::from(portions);
        let speed = predicted(&session, &[("rocket.mass", mass), ("parameters.u", exhaust)]);
        assert_near(speed, (1..=portions).map(|left| exhaust / f64::from(100 + left)).sum(), EXACT);
        // The sum lies below the integral by less than its greatest term.
        assert!((0.0..0.01 * exhaust).contains(&(exhaust * mass.ln() - speed)));
    }
}

#[test]
fn a_ball_in_a_double_well_turns_where_its_energy_is_all_potential() {
    let session = lesson(39, &["−0.5 m", "−1.323 m", "2 m/s", "1.571 s"]);
    let at = |speed, measure| {
        measured(&session, &[("ball.vx", speed)], measure, Stop { seconds: 8.0, impact: false })
    };
    assert_near(predicted(&session, &[]), -0.5, PRINTED);
    assert_near(at(1.5, "min(ball.x)"), -1.75_f64.sqrt(), PRINTED);
    assert!(at(1.99, "max(ball.x)") < 0.0);
    assert_near(at(2.01, "max(ball.x)"), 2.005_f64.sqrt(), PRINTED);
    assert_near(at(0.02, "period(ball.x)"), TAU / 4.0, PRINTED);
}

#[test]
fn a_shaken_pendulum_stands_above_kapitzas_frequency_and_sways_slowly() {
    let session = lesson(40, &["44.3 rad/s", "1.6 s"]);
    // Averaging leaves out terms of the order of (a / L)² and of the tilt squared, which are 1% each.
    let least = (2.0 * GRAVITY).sqrt() / 0.1;
    let lowest =
        |w| measured(&session, &[("parameters.w", w)], "min(bob.y)", Stop { seconds: 10.0, impact: false });
    assert!(lowest(0.98 * least) < 0.0 && lowest(1.02 * least) > 0.85 && lowest(70.0) > 0.85);

    // It passes the top a quarter of a sway after the start, and then twice in each.
    let (mut world, mut passes) = (session.world().clone(), 0);
    while passes < 11 {
        world.step();
        passes += i32::from((named(world.bodies(), "bob").position().x < 0.0) == (passes % 2 == 0));
        assert!(world.time() < 10.0);
    }
    assert_near(world.time() / 5.25, 1.6, 0.05);
}

#[test]
fn the_bins_count_every_ball_and_follow_the_binomial_law() {
    let session = lesson(41, &["10, 40, 60, 40 and 10", "6.1"]);
    let mut totals = [0.0; 5];
    for seed in 1..=10 {
        let (world, notes) = play(&session, &[("parameters.seed", f64::from(seed))], 23.0);
        assert!(notes.len() == 160 && world.bodies().iter().all(|body| body.mass().is_infinite()));
        for (bin, total) in totals.iter_mut().enumerate() {
            let count = notes.iter().filter(|note| note.value == bin as f64).count() as f64;
            assert_eq!(world.parameter(&format!("n{bin}")), Some(count));
            *total += count;
        }
    }
    // With four degrees of freedom, fair coins keep χ² below 13.28 in 99 cases of 100.
    let expected = [100.0, 400.0, 600.0, 400.0, 100.0];
    let chi_squared: f64 = totals.iter().zip(expected).map(|(n, mean)| (n - mean).powi(2) / mean).sum();
    assert!(chi_squared < 13.28, "{totals:?}");
}

fn is_solved(name: &str, settings: &[(&str, f64)]) -> bool {
    play(&puzzle(name), settings, 40.0).0.has_stopped()
}

#[test]
fn each_puzzle_opens_unsolved_in_the_students_view() {
    for name in PUZZLES {
        assert!(puzzle(name).student().is_some() && !is_solved(name, &[]), "{name}");
    }
}

#[test]
fn a_throw_that_leads_the_target_scores() {
    // At 60° and 11.5 m/s the ball is at (10.9, 1.7) after 1.9 s, and the target at (10.9, 2).
    assert!(is_solved("moving-target", &[("ball.heading", PI / 3.0), ("ball.speed", 11.5)]));
}

#[test]
fn the_probe_lands_softly_if_it_lights_at_a_third_of_its_height() {
    // It lands at v² = 2 g (12 − 3 h), or from a halt above the ground at v² = g (3 h − 12).
    for (height, is_soft) in [(3.89, false), (3.9, true), (4.0, true), (4.2, true), (4.21, false)] {
        assert_eq!(is_solved("soft-landing", &[("parameters.h", height)]), is_soft, "{height}");
    }
}

#[test]
fn the_bell_rings_only_near_resonance() {
    // The bell is 1.2 m away, and the swing settles at 1 / √((9 − ω²)² + (0.2 ω)²): 1.67 m at 3 rad/s.
    for (rhythm, rings) in [(2.7, false), (3.0, true), (3.3, false)] {
        assert_eq!(is_solved("ring-the-bell", &[("parameters.w", rhythm)]), rings, "{rhythm}");
    }
}

#[test]
fn the_formulas_of_a_translated_lesson_follow_their_bodys_new_name() {
    let mut session = lesson(38, &[]);
    let speed = |session: &Session| play(session, &[], 1.0).0.bodies()[1].velocity();
    let in_english = speed(&session);
    Locale::choose(None, &["es".to_owned()]).speak();
    session.follow_language();
    let saved = session.snapshot().to_text();
    assert!(saved.contains("max(cohete.mass - 0.01, 1)") && saved.contains("ln(cohete.mass)"), "{saved}");
    assert_eq!([speed(&session), speed(&Session::new(saved.parse().unwrap()))], [in_english; 2]);
}
