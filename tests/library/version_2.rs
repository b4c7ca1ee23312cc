//! Files of format version 2, which every later carom must load to these values.

use carom::{DVec2, End, Force, Scene, Water};

use crate::applied::pushed;
use crate::support::*;

const FORCES: &str = include_str!("../version-2/forces.ron");

#[test]
fn every_field_of_forces_fields_and_water() {
    for world in [scene(FORCES).world, reopened(&scene(FORCES).world)] {
        let (settings, bodies) = (world.settings(), world.bodies());
        assert_eq!(
            (settings.static_friction(), settings.drag(), settings.gravitation()),
            (Some(0.5), 0.01, 0.25)
        );
        assert_eq!(
            (settings.coulomb(), settings.electric(), settings.magnetic()),
            (2.0, DVec2::new(0.5, -1.5), 0.75)
        );
        assert_eq!(settings.water(), Some(Water::new(2.0, 0.8, 1.5)));
        assert_eq!(
            (bodies[0].static_friction(), bodies[0].drag(), bodies[1].charge()),
            (Some(0.9), Some(0.3), -1.0)
        );
        let on = |place: usize, x: f64| End::on(world.body_id(place).unwrap(), x * DVec2::X);
        let (mut drive, mut thruster) =
            (Force::new(on(0, 0.0), 9.0 * DVec2::X), Force::new(on(1, 0.1), 2.0 * DVec2::Y));
        (drive.frequency, drive.start, drive.end) = (0.7, Some(0.25), Some(3.0));
        (thruster.torque, thruster.turns, thruster.key) = (-0.5, true, "Up".parse().ok());
        assert_eq!(world.forces(), [drive, thruster]);
    }
}

#[test]
fn a_run_with_forces_resumes_in_the_same_bits() {
    for first in [1, 133, 700] {
        assert_resumes(&scene(FORCES).world, first, 200);
    }
    // Here the solver has nothing to remember but the clock.
    assert_resumes(
        &pushed("time: 0.1234", "()", "", "(on: (body: 0), force: (1, 0), frequency: 3.3)"),
        77,
        200,
    );
    let pile = pushed(
        &format!("{EARTH}, friction: 0.2, static_friction: 0.5, drag: 0.01, {}", room(4.0, 9.0)),
        &lines(18, |place| {
            block(1.1 * f64::from(place % 3) - 1.1, 0.25 + 0.5 * f64::from(place / 3), 1.0, 0.5, "")
        }),
        "",
        "(on: (body: 16), force: (9, 0), start: 2)",
    );
    assert_resumes(&pile, 200, 100);
}

#[test]
fn an_edited_time_outranks_the_saved_clock() {
    let saved =
        Scene::new(pushed("", "()", "", "(on: (body: 0), force: (1, 0), start: 5)").after(1.0)).to_text();
    let edited = scene(&saved.replace("time: 1", "time: 7")).world.after(1.0);
    near([edited.time(), edited.bodies()[0].velocity().x], [8.0, 1.0], 1e-12);
}

#[test]
fn a_wrong_value_is_refused_by_name_at_its_place() {
    for (text, at, words) in [
        ("(world: (drag: -1))", "drag", "drag must be"),
        ("(world: (gravitation: inf))", "gravitation", "gravitation must be"),
        (
            "(world: (damping: 2, water: (level: 0, density: 1, damping: -3)))",
            "damping: -3",
            "damping must be",
        ),
        ("(world: (water: (level: 0)))", "(level", "density is missing"),
        ("(bodies: [(charge: NaN)])", "charge", "body 0: charge must be"),
        ("(bodies: [(static_friction: -2)])", "static", "static_friction must be"),
        (
            "(bodies: [()], forces: [(on: (body: 0), start: 2, end: 1.5)])",
            "end",
            "force 0: end must not come before",
        ),
        ("(bodies: [()], forces: [(on: (body: 0), frequency: -1)])", "frequency", "frequency must be"),
        ("(bodies: [()], forces: [(on: (body: 7))])", "body: 7", "there is no body 7"),
        ("(bodies: [()], forces: [(on: (at: (1, 1)))])", "on:", "on must name a body"),
        ("(bodies: [()], forces: [(on: (body: 0), key: \"F13\")])", "\"F13", "key must be a letter"),
        ("(bodies: [()], forces: [(body: 0)])", "body: 0", "did you mean on?"),
    ] {
        let error = text.parse::<Scene>().unwrap_err();
        assert!(
            error.cause().contains(words) && error.column() == text.find(at).map(|at| at + 1),
            "{text}: {error}"
        );
    }
}
