//! The lessons in real numbers, and the lab at their scales.

use std::f64::consts::{FRAC_PI_2, PI};

use super::lessons::lesson;
use super::mechanics_lessons::{measure, named, varied};
use super::slider_ends::corners;
use crate::lab::scales::multiple::{AU, DAY, YEAR};
use crate::lab::tests::{assert_near, id, open, reopened, run};
use crate::lab::{Edit, Proportions, Session, WorldField};
use crate::scene::shipped::{SHIPPED, Topic};

#[test]
fn the_moon_goes_round_in_27_days() {
    let [month] = measure(&mut lesson(25, &["27.29 days"]), 42.0 * DAY, ["period(Moon.y)"]);
    assert_near(month / DAY, 27.286, 0.001);
}

#[test]
fn a_geostationary_satellite_stays_over_one_spot_for_a_week() {
    let mut session = lesson(26, &["23.93 h", "3075 m/s", "11.97 h"]);
    let gauges = ["period(satellite.y)", "period(GPS.y)", "satellite.speed"];
    let [high, low, speed] = measure(&mut session, 7.0 * DAY, gauges);
    assert_near(high / 3600.0, 23.934, 0.001);
    assert_near(low / 3600.0, 11.966, 0.001);
    assert_near(speed, 3074.7, 0.1);
    let [earth, satellite] = ["Earth", "satellite"].map(|name| named(session.world().bodies(), name));
    assert_near(earth.pose().to_local(satellite.position()).to_angle().to_degrees(), 0.0, 0.05);
}

#[test]
fn halleys_comet_is_back_after_75_years() {
    let gauges = ["period(comet.y)", "min(comet.x)", "min(comet.speed)"];
    let [period, far, slow] = measure(&mut lesson(27, &["75.37 years", "911 m/s"]), 95.0 * YEAR, gauges);
    assert_near(period / YEAR, 75.37, 0.05);
    assert_near(far / AU, -35.1, 0.02);
    assert_near(slow, 911.0, 0.5);
}

#[test]
fn an_alpha_particle_is_turned_as_rutherford_found() {
    let turn = |mut session: Session| {
        run(&mut session, 2e-18);
        named(session.world().bodies(), "alpha").velocity().to_angle()
    };
    let session = lesson(28, &["45.5 fm", "90°", "92°"]);
    let from_afar = varied(&varied(&session, "alpha.x", -2e-11), "alpha.vx", 1.551e7);
    assert_near(turn(from_afar), FRAC_PI_2, 0.002);
    let [nearest] = measure(&mut varied(&session, "alpha.y", 0.0), 6e-20, ["max(alpha.x)"]);
    assert_near(nearest, -45.5e-15, 0.01e-15);
    for corner in corners(&session) {
        let (aim, speed) = (corner[0].1, corner[1].1);
        // From a start at a finite distance, by the Runge–Lenz vector.
        let reach = 8.987_551_792_3e9 * 158.0 * 1.602_176_634e-19_f64.powi(2) / (6.6447e-27 * speed * speed);
        let distance = aim.hypot(6e-13);
        let (along, across) = (aim * (1.0 + reach / distance), reach * 6e-13 / distance);
        let expected = PI
            - along.atan2(across)
            - (along.hypot(across).powi(2) - reach * reach).max(0.0).sqrt().atan2(reach);
        assert_near(turn(varied(&varied(&session, "alpha.y", aim), "alpha.vx", speed)), expected, 1e-4);
    }
    assert_near(turn(session).to_degrees(), 92.0, 0.5);
}

#[test]
fn an_electrons_circle_gives_its_charge_over_its_mass() {
    let mut session = lesson(29, &["1.759e11 C/kg", "35.72 ns"]);
    let [width, period] = measure(&mut session, 6e-8, ["max(electron.y)", "period(electron.x)"]);
    assert_near(2.0 * 250.0 / (1e-3 * 0.5 * width).powi(2), 1.7588e11, 0.0002e11);
    assert_near(period, 35.724e-9, 0.001e-9);
}

#[test]
fn forces_are_known_before_the_first_step_at_any_scale() {
    // G M / r², k q Q / m r² and e v B / m.
    for (number, place, expected) in [(27, 4, 0.017_269), (28, 1, 1.5217e25), (29, 1, 1.6494e15)] {
        let mut session = lesson(number, &[]);
        session.select([id(&session, place)], []);
        let diagram = &session.free_bodies()[0];
        assert_near(diagram.acceleration.length() / expected, 1.0, 1e-3);
        assert_near(diagram.sum().length() / diagram.mass / expected, 1.0, 1e-3);
    }
}

#[test]
fn no_shipped_scene_is_offered_another_time_scale_and_the_everyday_ones_keep_to_si() {
    for shipped in SHIPPED.iter().filter(|shipped| shipped.topic != Topic::Speed) {
        let session = Session::new(shipped.load().unwrap());
        let view = session.view().camera.map_or(0.0, |region| region.bounds().size().max_element());
        assert_eq!(session.tempo().better_time_scale(view), None, "{}", shipped.name);
        let is_everyday = session.world().settings().time_scale() == 1.0;
        assert_eq!(session.proportions() == Proportions::EVERYDAY, is_everyday, "{}", shipped.name);
    }
}

#[test]
fn a_lesson_in_real_time_is_offered_about_its_own_time_scale() {
    for number in 25..=29 {
        let mut session = lesson(number, &[]);
        let own = session.world().settings().time_scale();
        let view = session.view().camera.unwrap().bounds().size().max_element();
        session.apply(Edit::World(WorldField::TimeScale(1.0))).unwrap();
        let offered = session.tempo().better_time_scale(view).unwrap();
        // The comet starts at its fastest.
        let least = if number == 27 { 0.003 } else { 0.1 };
        assert!((least..5.0).contains(&(offered / own)), "{number}: {offered}");
        // Its strobe and its prediction no longer suit it, and it must open all the same.
        assert_eq!(reopened(&session).world().settings().time_scale(), 1.0);
    }
}

#[test]
fn the_strobe_flashes_ten_times_in_a_second_of_the_window_unless_told_otherwise() {
    let mut session =
        open("(world: (time_scale: 1e-9), bodies: [(vel: (1e9, 0))], view: (overlays: [Strobe]))");
    session.tune_instruments();
    run(&mut session, 1e-9);
    assert_eq!(session.recorder().strobe_images(session.present_step()).count(), 11);
}
