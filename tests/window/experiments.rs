//! From a throw to a hand-out: a slider, a sweep, its best run, and the student's view.

use carom::DVec2;

use crate::harness::{Display, Text, Window};

/// Its range is 10·sin 2θ m.
const THROW: &str = r#"(paused: true, world: (gravity: (0, -10), walls: (min: (-2, -0.5), max: (14, 8))),
    bodies: [(name: "shot", vel: (8, 6), mass: 7.31)],
    lesson: (question: "Which angle throws it furthest?", answer: "45°, whether it has 7.31 kg or not."),
    view: (overlays: [Momentum], labels: [(text: "m = {shot.mass}", at: (9, 6))],
        plots: [(y: [(body: "shot", quantity: Y), (body: "shot", quantity: Px), (quantity: Energy)])]))"#;

/// The mass, and the momentum and the energy that it has at 10 m/s and 45°.
const TELLING: [&str; 4] = ["7.31", "73.1", "51.6", "365.5"];

fn right_click(window: &Window, pixel: DVec2) {
    window.move_to(pixel);
    window.xdotool("click 3");
}

#[test]
fn a_sweep_finds_the_best_angle_and_the_hand_out_hides_the_mass() {
    let window = Window::launch(Display::start(&[]), Some(THROW), &[]);
    window.click(window.at(0.0, 0.0));
    right_click(&window, window.find("the mass", |frame| frame.number_beside("Mass").map(Text::centre)));
    window.click_text("Hide from students");
    right_click(&window, window.find("the direction", |frame| frame.text("36.87").map(Text::centre)));
    window.click_text("Make a slider");

    let name = window.find("the slider", |frame| frame.text("shot: heading").cloned());
    let bar = DVec2::new(name.min.x + 60.0, name.max.y + 12.0);
    window.drag(bar, bar + DVec2::X * 300.0);
    window.wait_for("the steepest throw", |frame| frame.text("85°").is_some());

    right_click(&window, window.find("the direction", |frame| frame.text("85").map(Text::centre)));
    window.click_text("Sweep it");
    window.click_text("Run the sweep");
    window.wait_for("the last run", |frame| frame.says("Greatest") && !frame.says("Cancel"));
    window.click_text("Greatest: 10 m at 45°");
    window.wait_for("that run", |frame| {
        frame.text("45°").is_some() && frame.time().is_some_and(|time| time > 0.0)
    });
    window.click_text("Restart");
    window.wait_for("the mass in the full view", |frame| frame.says("m = 7.31 kg") && frame.says("365.5"));

    window.click_text("Experiment");
    window.click_text("Hand-out…");
    for instrument in ["Plots", "Trials"] {
        window.click_text(instrument);
    }
    window.click_text("Go to the student's view");
    let saved = window.save();
    assert!(saved.world.bodies()[0].velocity().distance(DVec2::splat(50_f64.sqrt())) < 1e-12);
    drop(window);

    let window = Window::open(&saved.to_text());
    for (instrument, sign) in [("Plots", "shot: position y"), ("Trials", "at the end")] {
        window.click_text(instrument);
        window.click(window.at(0.0, 0.0));
        window.keys("i period");
        window.wait_for(instrument, |frame| {
            frame.says(sign) && frame.says("m = ?") && frame.says("Which angle")
        });
        let frame = window.frame();
        assert!(frame.text("45°").is_some() && !frame.says("answer"));
        assert!(!TELLING.iter().any(|number| frame.says(number)), "{:?}", frame.texts);
    }
}
