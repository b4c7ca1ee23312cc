//! A small number is a number, and rounding is 0, wherever it is shown.

use egui::epaint::TextShape;
use egui::vec2;

use crate::app::tests::*;
use crate::scene::view::Panel;
use crate::words::Language;

fn open(text: &str) -> Headless {
    Headless::new(text.parse().unwrap())
}

#[test]
fn an_electrons_momentum_is_shown_beside_a_ball_of_a_kilogram() {
    let mut window = open(
        r#"(paused: true, bodies: [(name: "e", vel: (1e6, 0), mass: 9e-31), (pos: (0, 3))],
        view: (labels: [(text: "p = {e.px}")], panel: Plots, plots: [(y: [(quantity: Px)])]))"#,
    );
    for words in ["9.000e−25", "p = 9e−25 kg·m/s", "momentum x = 9e−25 kg·m/s"] {
        assert!(window.says(words), "{words}");
    }
}

#[test]
fn rounding_is_0_at_any_mass_in_labels_totals_trials_and_sweeps() {
    for mass in [0.1, 1e-28, 1e19] {
        // Two momenta cancel but for their last bits, and a third body has the tremor that a contact leaves.
        let mut window = open(&format!(
            r#"(paused: true, bodies: [(vel: (2.1000000000000005, 0), mass: {mass}), (pos: (0, 2), vel: (-2.1, 0), mass: {mass}),
                (name: "still", pos: (0, 4), vel: (3e-17, 0), mass: {mass})],
            view: (labels: [(text: "<{{still.vx}} {{still.kinetic}} {{world.px}} {{world.error}}>")], panel: Trials,
                experiment: (vary: [(target: "still.y", from: 4, to: 5, count: 2)],
                    measures: ["max(still.vx)", "world.px"], stop: (seconds: 0.05))))"#
        ));
        (0..12).for_each(|_| window.key(Key::Period));
        assert_ne!(window.world().totals().momentum.x, 0.0);
        assert!(window.says("<0 m/s 0 J 0 kg·m/s 0 J>"), "{mass}");
        assert!(!window.says("e−1") && !window.says("e−4"), "{mass}");
        window.app.scene.session.view_mut().panel = Some(Panel::Sweep);
        assert!(window.sweep().starts_with("Greatest: 0 m/s"));
    }
}

#[test]
fn the_ledgers_chart_has_the_zero_of_its_entries() {
    let mut window = open(
        "(paused: true, world: (gravity: (0, -10)), bodies: [(pos: (0, 500))],
        view: (panel: Ledger, camera: (min: (-5, 490), max: (5, 501))))",
    );
    (0..120).for_each(|_| window.app.scene.session.step(&[]));
    // It has fallen 5 m, so the axis runs from 4950 to 5000 J.
    assert!(window.says("5000 J") && window.says("4950 J") && window.says("4980"));
}

#[test]
fn the_ledgers_longest_figures_are_whole_in_any_dock() {
    for tag in Language::all().map(Language::tag) {
        for size in [vec2(1366.0, 768.0), vec2(910.0, 560.0), vec2(730.0, 700.0), vec2(1366.0, 900.0)] {
            let mut window = open(
                "(paused: true, world: (gravity: (0, -1)), bodies: [(pos: (0, -1.234e-3))],
                forces: [(on: (body: 0), force: (0, 0.5))], view: (panel: Ledger))",
            )
            .speaking(tag);
            window.size = size;
            (0..12).for_each(|_| window.app.scene.session.step(&[]));
            let texts = window.drawn();
            let is_figure = |text: &TextShape| text.galley.text().ends_with(" J");
            let clip = texts.iter().find(|it| is_figure(&it.1)).unwrap().0;
            let entries: Vec<_> = texts.iter().filter(|it| it.0 == clip).map(|it| &it.1).collect();
            assert!(entries.iter().filter(|text| is_figure(text)).count() >= 10);
            for (place, text) in entries.iter().enumerate() {
                let rect = text.visual_bounding_rect().shrink2(vec2(0.0, 3.0));
                let is_clear = entries[..place].iter().all(|it| !it.visual_bounding_rect().intersects(rect));
                assert!(is_clear && rect.right() <= clip.right(), "{} at {size:?}", text.galley.text());
            }
        }
    }
}
