//! The lab: pausing on an impact, its explanation, rewinding and exporting.

use carom::DVec2;

use crate::harness::{Window, assert_near};

/// They touch at 0.504 s, at the origin.
const PAIR: &str = r#"(paused: true, world: (mode: Elastic), bodies: [
    (name: "light", pos: (-1.004, 0), vel: (1, 0), mass: 0.5), (name: "heavy", pos: (0.752, 0), vel: (-0.5, 0), mass: 1.5),
])"#;

#[test]
fn an_impact_is_paused_on_explained_rewound_and_exported() {
    let window = Window::open(PAIR);
    window.click_text("Lab");
    window.click_text("Pause on impact");
    window.keys("space");
    window.wait_for("the explanation", |frame| frame.says("1 − 1.125/0.5 = −1.25 m/s"));

    // The bar lies to the left of the timeline's clock.
    let clock = window.find("the timeline", |frame| frame.text("0.504 of 0.508 s").map(|text| text.min));
    window.drag(clock + DVec2::new(-150.0, 8.0), DVec2::new(10.0, clock.y + 8.0));
    window.wait_for("the beginning", |frame| frame.says("0.000 of 0.508 s"));
    assert_near(window.frame().bodies[0], -1.004, 0.0);

    window.click_text("CSV");
    window.click_text("Save");
    let file = window.folder.path().join("impacts.csv");
    let csv = window.find("the exported log", |_| std::fs::read_to_string(&file).ok());
    let row: Vec<f64> =
        csv.lines().nth(1).unwrap().split(',').take(7).map(|cell| cell.parse().unwrap()).collect();
    assert!((row[0] - 0.504).abs() < 1e-12 && (row[6] - 1.125).abs() < 1e-12, "{csv}");
}
