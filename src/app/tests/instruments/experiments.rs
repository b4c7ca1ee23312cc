//! Sliders, sweeps, reading a plot, labels and the student's view, as they are worked.

use std::time::Instant;

use egui::{MouseWheelUnit, Rect, vec2};

use crate::app::tests::*;
use crate::lab::Edit;
use crate::scene::view::{Asks, Measurand, Panel, Question, Student};

const SHOT: &str = r#"(paused: true, world: (gravity: (0, -10), walls: (min: (-2, -0.5), max: (14, 8))),
    bodies: [(name: "shot", vel: (8, 6))], view: (VIEW))"#;

fn shot(view: &str) -> Headless {
    Headless::new(SHOT.replace("VIEW", view).parse().unwrap())
}

impl Headless {
    /// Every text in the window, the topmost last.
    fn texts(&mut self) -> Vec<(String, Rect)> {
        self.pass(Vec::new());
        let text = |it: egui::epaint::ClippedShape| match it.shape {
            egui::Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
            _ => None,
        };
        self.pass(Vec::new()).shapes.into_iter().filter_map(text).collect()
    }

    /// The middle of the topmost text that ends in these words.
    #[track_caller]
    pub fn spot(&mut self, words: &str) -> Pos2 {
        let texts = self.texts();
        let found = texts.iter().rfind(|(text, _)| text.ends_with(words));
        found
            .unwrap_or_else(|| {
                panic!("no {words:?} in {:?}", texts.iter().map(|it| &it.0).collect::<Vec<_>>())
            })
            .1
            .center()
    }

    pub(super) fn press_at(&mut self, pos: Pos2, button: PointerButton) {
        self.pass(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.pass(vec![Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        }
    }

    #[track_caller]
    pub(super) fn choose(&mut self, path: &[&str]) {
        for words in path {
            let spot = self.spot(words);
            self.press_at(spot, PointerButton::Primary);
        }
    }

    fn drag_on_screen(&mut self, from: Pos2, to: Pos2) {
        let path = [from, from.lerp(to, 0.5), to].map(|at| self.app.scene.canvas.camera.to_world(at).into());
        self.drag(&path);
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        self.holding(Modifiers::COMMAND, |window| window.key(Key::A));
        self.pass(vec![Event::Text(text.to_owned())]);
    }

    /// Runs the sweep, and returns what it says of its greatest point.
    pub(super) fn sweep(&mut self) -> String {
        self.choose(&["Run the sweep"]);
        let began = Instant::now();
        while self.says("Cancel") {
            assert!(began.elapsed().as_secs() < 120);
        }
        self.texts().into_iter().map(|text| text.0).find(|text| text.starts_with("Greatest")).unwrap()
    }
}

#[test]
fn a_drag_of_a_slider_is_one_step_of_undo_and_so_is_making_it() {
    let mut window = shot("");
    window.choose(&["Experiment"]);
    let entry = window.place_of("Add a slider").unwrap().center();
    window.press_at(entry, PointerButton::Primary);
    window.choose(&["shot", "heading"]);
    let bar = window.spot("shot: heading") + vec2(0.0, 20.0);
    window.drag_on_screen(bar, bar + vec2(400.0, 0.0));
    assert!(window.says("85°"));
    assert_near(window.body(0).velocity(), (10.0 * DVec2::from_angle(85_f64.to_radians())).into());
    window.undo();
    assert_near(window.body(0).velocity(), (8.0, 6.0));
    window.undo();
    assert!(!window.says("shot: heading") && !window.app.scene.session.can_undo());
}

/// Each takes five clicks.
#[test]
fn resonance_and_the_speed_after_a_collision_are_swept_from_the_menu() {
    // The spring's own frequency is 1 Hz.
    let driven = r#"(paused: true, world: (rate: 60, damping: 1), bodies: [(name: "bob")],
        links: [Spring(a: (body: 0), b: (at: (-9, 0)), stiffness: 39.478)],
        forces: [(on: (body: 0), force: (1, 0), frequency: 0.8)])"#;
    // The lightest cart comes back at (1 − 0.2) / (1 + 0.2) of its speed.
    let carts =
        r#"(paused: true, world: (mode: Elastic), bodies: [(name: "cart", vel: (3, 0)), (pos: (2, 0))])"#;
    for (scene, path, greatest) in
        [(driven, ["force 0", "frequency"], "at 1.01 Hz"), (carts, ["cart", "mass"], "2 m/s at 0.2 kg")]
    {
        let mut window = Headless::new(scene.parse().unwrap());
        window.choose(&["Experiment", "Sweep a value", path[0], path[1]]);
        let found = window.sweep();
        assert!(found.ends_with(greatest), "{found}");
    }
}

#[test]
fn a_family_has_a_curve_for_each_value_and_a_long_sweep_can_be_cancelled() {
    let vary =
        r#"(target: "shot.vy", from: 1, to: 5, count: 3), (target: "shot.vx", from: 2, to: 4, count: 2)"#;
    let view =
        |stop| format!(r#"panel: Sweep, experiment: (vary: [{vary}], measures: ["shot.x"], stop: ({stop}))"#);
    let mut window = shot(&view("impact: true"));
    assert_eq!(window.sweep(), "Greatest: 4 m at 5 m/s");
    assert!(window.says("shot: vx = 2 m/s") && window.says("● 4 m/s"));
    window.choose(&["4 m at 5 m/s"]);
    assert_near(window.body(0).velocity(), (4.0, 5.0));

    let mut window = shot(&view("seconds: 1e6"));
    window.choose(&["Run the sweep", "0 of 6 runs", "Cancel"]);
    assert!(window.says("Run the sweep"));
}

#[test]
fn a_plot_is_read_for_its_slope_and_its_law_and_a_fit_that_fails_says_so() {
    let mut window = shot(r#"panel: Plots, plots: [(y: [(body: "shot", quantity: Vy)])]"#);
    (0..120).for_each(|_| window.app.scene.session.step(&[]));
    window.choose(&["Read", "No fit", "Fit: line"]);
    assert!(window.says("a = −10 m/s²,  b = 6 m/s"));
    let axis = window.spot("time (s)");
    let middle = axis - vec2(0.0, 45.0);
    window.drag_on_screen(middle - vec2(90.0, 0.0), middle + vec2(90.0, 0.0));
    assert!(window.says("slope −10 m/s²"));
    assert_eq!(window.app.scene.session.present_step(), 120, "marking a span does not rewind");
    window.choose(&["Clear the span", "Fit: line", "Fit: power law"]);
    assert!(window.says("No fit. A power law keeps one sign"));

    let wheel =
        Event::MouseWheel { unit: MouseWheelUnit::Line, delta: vec2(0.0, 9.0), modifiers: Modifiers::NONE };
    window.pass(vec![Event::PointerMoved(middle)]);
    window.pass(vec![wheel]);
    assert!(!window.texts().iter().any(|text| text.0 == "1.0"));
    window.choose(&["Show all"]);
    window.spot("1.0");
}

#[test]
fn a_label_is_live_points_out_a_wrong_name_and_is_dragged() {
    let mut window = shot("");
    window.click((0.0, 0.0));
    window.choose(&["Experiment", "Add a label"]);
    assert!(window.says("v = 10 m/s"));
    window.type_text("{shot.vx} and {shoot.vy}");
    assert!(window.says("8 m/s and {shoot.vy}") && window.says("did you mean \"shot\"?"));
    window.choose(&["Done"]);
    let before = window.spot("{shoot.vy}");
    window.drag_on_screen(before, before + vec2(60.0, -80.0));
    assert!(window.spot("{shoot.vy}").distance(before + vec2(60.0, -80.0)) < 1.5);
    window.undo();
    window.undo();
    assert!(window.says("v = 10 m/s"));
}

#[test]
fn a_prediction_is_shown_beside_what_was_measured() {
    let mut window = shot(r#"prediction: (label: "Range", measure: "shot.x", stop: (impact: true))"#);
    window.choose(&["?"]);
    window.type_text("12");
    window.key(Key::Enter);
    assert!(!window.says("Measured"));
    (0..150).for_each(|_| window.app.scene.session.step(&[]));
    assert!(window.says("Measured: 9.6 m. Yours is 25% too high."));
}

#[test]
fn a_number_that_is_typed_after_the_run_gets_no_verdict() {
    let mut window = shot(r#"prediction: (label: "Range", measure: "shot.x", stop: (impact: true))"#);
    (0..150).for_each(|_| window.app.scene.session.step(&[]));
    window.choose(&["?"]);
    window.type_text("9.6");
    window.key(Key::Enter);
    assert!(window.says("Measured: 9.6 m. Yours came afterwards.") && !window.says("Spot on"));
}

#[test]
fn a_verdict_tells_a_small_number_from_rounding() {
    let atom = r#"(paused: true, bodies: [(name: "atom", mass: 3e-26, vel: (30, 1e-15))],
        view: (prediction: (measure: "atom.WHAT", stop: (seconds: 0.1))))"#;
    for (what, guess, is_late, said) in [
        ("px", "9e-25", false, "Measured: 9e−25 kg·m/s. Spot on"),
        ("px", "9e-25", true, "Measured: 9e−25 kg·m/s. Yours came afterwards."),
        ("vy", "0", false, "Measured: 0 m/s. Spot on"),
    ] {
        let mut window = Headless::new(atom.replace("WHAT", what).parse().unwrap());
        let run = |window: &mut Headless| (0..20).for_each(|_| window.app.scene.session.step(&[]));
        if is_late {
            run(&mut window);
        }
        window.choose(&["?"]);
        window.type_text(guess);
        window.key(Key::Enter);
        run(&mut window);
        assert!(window.says(said), "{said} is not in {:?}", window.texts());
    }
}

#[test]
fn a_student_undoes_the_forgetting_of_trials_and_nothing_else() {
    let mut window = shot(r#"experiment: (measures: ["shot.x"], stop: (impact: true))"#);
    let session = &mut window.app.scene.session;
    session.apply(Edit::Student(Student { active: true, ..Student::default() })).unwrap();
    (0..150).for_each(|_| session.step(&[]));
    session.restart();
    session.forget_trials();
    assert_eq!(session.findings().trials().records().count(), 0);
    window.undo();
    window.undo();
    let session = &window.app.scene.session;
    assert_eq!(session.findings().trials().records().count(), 1);
    assert!(session.student().is_some());
}

#[test]
fn on_a_phone_every_value_of_the_last_trial_is_on_the_screen() {
    let mut window = shot(
        r#"panel: Trials, sliders: [(target: "shot.heading"), (target: "shot.speed", max: 20)],
        experiment: (measures: ["shot.x", "max(shot.y)"], stop: (impact: true)),
        prediction: (measure: "shot.speed", stop: (seconds: 0.6)), student: (active: true, panels: [Trials])"#,
    );
    window.size = vec2(390.0, 800.0);
    (0..150).for_each(|_| window.app.scene.session.step(&[]));
    let screen = Rect::from_min_size(Pos2::ZERO, window.size);
    for value in ["9.6 m", "1.8 m", "8 m/s"] {
        assert!(screen.contains_rect(window.place_of(value).expect(value)), "{value}");
    }
}

/// It is made as `docs/teachers.md` says, and the teacher tries it out before handing it out.
#[test]
fn the_teachers_hand_out_gives_no_answer_away() {
    let mut teacher = Headless::new(
        r#"(paused: true, world: (gravity: (0, -9.81), walls: (min: (-8, 0), max: (8, 9))),
        bodies: [(name: "ball", pos: (-7, 0.5), vel: (5.5, 9.526279441628825))])"#
            .parse()
            .unwrap(),
    );
    teacher.choose(&["Experiment"]);
    let entry = teacher.place_of("Add a slider").unwrap().center();
    teacher.press_at(entry, PointerButton::Primary);
    teacher.choose(&["ball", "heading", "Experiment", "Sweep a value", "ball", "heading"]);
    assert!(teacher.sweep().ends_with("at 45°"));
    let session = &mut teacher.app.scene.session;
    assert!(session.document().shows_paths_ahead());
    let measure = session.view().experiment.measures[0].clone();
    let prediction = Asks::Predict(Measurand { measure, stop: session.view().experiment.stop });
    session.apply(Edit::Questions(vec![Question::new(prediction)])).unwrap();
    let panels = [Panel::Trials, Panel::Sweep].into();
    session.apply(Edit::Student(Student { active: true, panels, ..Student::default() })).unwrap();
    session.tune_instruments();
    session.set_guess(Some(3.7));
    for _ in 0..2 {
        session.restart();
        (0..300).for_each(|_| session.step(&[]));
    }
    let text = session.hand_out().to_text();
    // It lands at −7 + 11²·sin 120° / 9.81 m.
    assert!(teacher.says("Measured: 3.68"));

    assert!(["results", "start", "3.68", "resume"].iter().all(|word| !text.contains(word)), "{text}");
    let mut student = Headless::new(text.parse().unwrap());
    assert_near(student.body(0).position(), (-7.0, 0.5));
    let session = &student.app.scene.session;
    assert!(session.is_paused() && session.student().is_some() && !session.document().shows_paths_ahead());
    for panel in [Panel::Trials, Panel::Sweep] {
        student.app.scene.session.view_mut().panel = Some(panel);
        assert!(["3.68", "3.7", "45°", "Greatest"].iter().all(|words| !student.says(words)));
    }
}

#[test]
fn a_student_moves_only_what_the_teacher_allows_and_edits_nothing_else() {
    let mut window = room(
        r#"bodies: [(pos: (-3, 3)), (pos: (3, 3))], lesson: (question: "Why?", answer: "Because."),
        view: (student: (active: true, movable: [0]))"#,
    );
    assert!(window.says("Why?") && !window.says("answer") && !window.says("Kinetic"));
    for key in [Key::B, Key::E, Key::I] {
        window.key(key);
    }
    window.drag(&[(3.0, 3.0), (4.0, 5.0)]);
    window.drag(&[(8.03, 4.0), (6.0, 4.0)]);
    assert!(!window.app.scene.session.can_undo());
    window.drag(&[(-3.0, 3.0), (-4.0, 5.0)]);
    window.key(Key::Delete);
    window.undo();
    assert!(window.body(0).position().distance((-4.0, 5.0).into()) < 0.02);
    assert!(!window.says("Mass"));
    window.choose(&["Student's view", "Go to the full view"]);
    assert!(window.says("Kinetic energy"));
}

/// Two scenes that differ only in a hidden mass, and in which no impact tells it.
#[test]
fn the_students_window_is_the_same_whatever_the_hidden_mass() {
    let seen = |mass: &str| {
        let mut window = Headless::new(format!(
            r#"(paused: true, world: (gravity: (0, -10), walls: (min: (-4, 0), max: (4, 4))),
            bodies: [(name: "it", pos: (0, 0.6), vel: (1, 0), mass: {mass}), (pos: (-3, 2))],
            view: (color_by: Energy, overlays: [Velocity, Momentum, ContactForces, CentreOfMass], pause_on_impact: true,
                plots: [(y: [(body: "it", quantity: Px), (body: "it", quantity: Vx), (quantity: Energy)])],
                sliders: [(target: "it.density")], labels: [(text: "{{it.mass}} {{it.kinetic}} {{world.px}}")],
                experiment: (measures: ["it.px", "it.x"]), prediction: (measure: "it.kinetic"),
                student: (active: true, hidden: ["it.mass"], panels: [Impacts, Ledger, Plots, Histogram, Trials, Sweep])))"#
        ).parse().unwrap());
        window.key(Key::Space);
        window.run(20);
        assert!(window.app.scene.session.shows_instant());
        window.click(window.body(0).position().into());
        let mut words = Vec::new();
        for panel in window.app.scene.session.view().student.panels.clone() {
            window.app.scene.session.view_mut().panel = Some(panel);
            words.extend(window.texts().into_iter().map(|text| text.0));
        }
        words
    };
    let light = seen("2");
    assert!(
        light.iter().any(|text| text == "? ? ?") && light.iter().any(|text| text.contains("it: velocity x"))
    );
    assert_eq!(light, seen("37"));
}

#[test]
fn the_axis_of_a_narrow_sweep_has_at_least_two_figures() {
    let mut window = room(r#"bodies: [(name: "ball", pos: (-7, 0.5), vel: (5.5, 9.5))]"#);
    window.choose(&["Experiment", "Sweep a value", "ball", "heading"]);
    window.sweep();
    window.size = egui::vec2(1100.0, 640.0);
    window.drawn();
    let is_figure = |text: &str| ["20", "40", "60", "80"].contains(&text);
    let shapes = window.pass(Vec::new()).shapes;
    let figures = shapes
        .iter()
        .filter(|it| matches!(&it.shape, egui::Shape::Text(text) if is_figure(text.galley.text())));
    assert!(figures.count() >= 2);
}
