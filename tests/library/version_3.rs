//! Files of format version 3, which every later carom must load to these values.

use std::f64::consts::PI;

use carom::Scene;

use crate::support::*;

const SAVED: &str = include_str!("../version-3/start-and-results.ron");

fn from_view_on(text: &str) -> &str {
    &text[text.find("    view:").unwrap()..]
}

#[test]
fn the_start_the_results_and_the_masses_of_fixed_bodies_come_back_as_written() {
    let loaded = scene(SAVED);
    assert_eq!((loaded.world.time(), loaded.world.bodies()[0].position().x), (2.0, 3.0));
    assert_eq!(from_view_on(&loaded.to_text()), from_view_on(SAVED));
}

#[test]
fn a_save_writes_the_present_version() {
    assert_eq!(scene("(version: 1)").to_text(), "(\n    version: 3,\n)\n");
}

#[test]
fn a_value_that_the_start_does_not_hold_counts_for_both() {
    let edited =
        scene(&SAVED.replace("pos: (3, 0), vel: (1, 0)", "pos: (3, 1), vel: (1, 0), mass: 5")).to_text();
    assert!(edited.contains("(body: \"putty\", x: 0, vx: 2)"), "{edited}");
}

#[test]
fn a_result_of_a_body_that_is_gone_is_left_out() {
    let text = scene(r#"(results: (answers: [(to: (predict: (measure: "ball.x")), number: 1)], trials: [(measures: [("ball.x", 2)])]))"#).to_text();
    assert!(!text.contains("results"), "{text}");
}

#[test]
fn a_wrong_start_or_result_is_refused_with_its_cause_in_its_section() {
    for (old, new, section, words) in [
        ("(body: \"putty\", x: 0", "(body: \"puty\", x: 0", "start", "did you mean \"putty\"?"),
        ("(body: 1, x: 3", "(body: 9, x: 3", "start", "there is no body 9"),
        ("x: 0, vx: 2", "x: inf, vx: 2", "start", "x must be"),
        ("x: 0, vx: 2", "x: 0, mass: 2", "start", "unknown field mass"),
        ("time: 0,", "time: NaN,", "start", "time must be"),
        ("without_links: [0]", "without_links: [1]", "start", "not among the 1 links"),
        ("mass: 7", "mass: -7", "when_freed", "mass must be above 0"),
        ("values: [1.0]", "values: []", "results", "runs that do not match"),
    ] {
        let error = SAVED.replace(old, new).parse::<Scene>().unwrap_err();
        let mut before = SAVED.lines().take(error.line().unwrap());
        assert!(error.cause().contains(words), "{error}");
        assert!(before.any(|line| line.starts_with(&format!("    {section}:"))), "{error}");
    }
}

const PICTURES: &str = include_str!("../version-3/pictures.ron");

#[test]
fn skins_and_the_backdrop_come_back_as_written_with_their_one_picture() {
    assert_eq!(scene(PICTURES).to_text(), PICTURES);
}

#[test]
fn a_wrong_picture_is_refused_with_its_cause_on_its_line() {
    for (old, new, line, words) in [
        ("0, at: (0.1, 0)", "1, at: (0.1, 0)", 5, "picture is 1, which is not among the 1 pictures"),
        ("up: (-1, 0)", "up: (0, 5)", 5, "up must not be zero, or in line"),
        ("across: (16, 0)", "across: (inf, 0)", 7, "across must be"),
        ("opacity: 0.5", "opacity: 2", 7, "opacity must be"),
        ("iVBOR", "?VBOR", 9, "in base64"),
        ("iVBOR", "AVBOR", 9, "neither a PNG nor a JPEG"),
        ("I12P4", "I12Q4", 9, "damaged"),
    ] {
        let error = PICTURES.replace(old, new).parse::<Scene>().unwrap_err();
        assert!(error.cause().contains(words) && error.line() == Some(line), "{error}");
    }
}

const MECHANISMS: &str = include_str!("../version-3/mechanisms-and-formulas.ron");

#[test]
fn mechanisms_shapes_formulas_and_triggers_load_to_their_values() {
    let mut world = scene(MECHANISMS).world;
    let [wheel, frame, hammer] = [0, 7, 8].map(|place| &world.bodies()[place]);
    // The hammer's head counts four times; then come its disc, its capsule and its triangle.
    let hammer_mass = 1.0 + 4.0 * 0.5 + PI * 0.0625 + (0.2 + PI * 0.01) + 0.5;
    near([wheel.inertia(), frame.mass(), hammer.mass()], [0.25, 6.0, hammer_mass], 1e-12);
    assert_eq!((world.parameter("k"), world.links().len()), (Some(3.0), 7));

    (0..30).for_each(|_| world.step());
    let [note] = world.notes() else { panic!("{:?}", world.notes()) };
    near([note.time, note.value], [1.25, 3.75], 1e-9);
    assert!(world.has_stopped() && &*note.label == "gate" && world.links().len() == 6);
}

#[test]
fn mechanisms_shapes_formulas_and_triggers_save_and_load_to_the_same_text() {
    let saved = scene(MECHANISMS).to_text();
    assert_eq!(scene(&saved).to_text(), saved);
    let fields = "drums ratio strength min max stiffness angle motor back_key rolling_resistance surface_speed \
                  inertia_factor overpass holes parts weight parameters motion fx fy moment potential times done \
                  whole_start ids";
    for field in fields.split(' ') {
        assert!(saved.contains(&format!("{field}: ")), "{field} is lost from {saved}");
    }
}
