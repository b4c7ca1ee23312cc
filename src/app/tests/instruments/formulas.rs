//! Formulas in the window: typing them, seeing them, and keeping them from students.

use egui::{Event, Key, Modifiers};
use glam::DVec2;

use crate::app::headless::Headless;
use crate::app::tests::languages::assert_all_fits;
use crate::app::tests::room;
use crate::lab::instruments::landscape::Landscape;
use crate::lab::{BodyField, Edit};
use crate::scene::Scene;
use crate::scene::naming::variables;
use crate::scene::view::Panel;
use crate::words::tr;

const BALL: &str = r#"bodies: [(name: "ball", pos: (2, 2)), (name: "red cart", pos: (-5, 7), mass: inf)]"#;

fn with_law(law: &str, more: &str) -> Headless {
    let mut window =
        room(&format!(r#"parameters: {{"k": 3}}, {BALL}, forces: [(on: (body: 0), {law})], {more}"#));
    window.size.y = 1400.0;
    window
}

impl Headless {
    fn click_at_words(&mut self, words: &str, aside: f32) {
        let place = self.place_of(words).unwrap_or_else(|| panic!("nothing says {words:?}"));
        self.pass(vec![Event::PointerMoved(place.left_center() + egui::vec2(aside, 0.0))]);
        self.button(true);
        self.button(false);
        self.drawn();
    }

    fn write(&mut self, text: &str) {
        self.pass(vec![Event::Text(text.to_owned())]);
        self.drawn();
    }

    fn hand_in(&mut self) {
        self.key(Key::Enter);
        self.drawn();
    }

    /// Types over what the field in that row has.
    fn write_in(&mut self, row: &str, text: &str) {
        self.click_at_words(row, 130.0);
        self.holding(Modifiers::COMMAND, |window| window.key(Key::A));
        self.write(text);
    }

    fn pick_force(&mut self) {
        let force = self.world().force_ids().next().unwrap();
        self.app.scene.session.select_force(force);
    }

    fn pick_body(&mut self, place: usize) {
        let body = self.world().body_id(place);
        self.app.scene.session.select(body, []);
    }

    fn fx(&self) -> Option<String> {
        let law = self.world().script().laws.values().next()?;
        Some(variables::spell(law.wrench[0].as_ref()?, self.world()))
    }
}

#[test]
fn a_force_is_made_of_a_formula_and_its_unknown_name_becomes_a_slider() {
    let mut window = room(BALL);
    window.size.y = 1400.0;
    window.pick_body(0);
    window.drawn();
    assert!(!window.says(tr!(add_a_typed_force)));
    window.press(tr!(formulas));
    (0..3).for_each(|_| drop(window.drawn()));
    window.press(tr!(add_a_typed_force));
    window.write_in(tr!(typed_fx), "-k*x");
    assert!(window.says("Nothing is called “k”"));
    window.click_at_words("Make k a parameter", 5.0);
    assert_eq!((window.fx().as_deref(), window.world().parameter("k")), (Some("-k*x"), Some(1.0)));
    assert_eq!(window.app.scene.session.view().sliders.len(), 1);
    assert!(window.says("= -2") || window.says("= −2"));
    (0..3).for_each(|_| window.undo());
    assert_eq!((window.fx(), window.world().parameter("k")), (None, None));
}

#[test]
fn a_half_typed_formula_is_kept_and_does_not_act() {
    let mut window = with_law(r#"fx: "-k*x""#, "");
    window.pick_force();
    window.write_in(tr!(typed_fx), "2*(x+");
    window.hand_in();
    assert!(window.says("It ends where"));
    window.pick_body(0);
    window.drawn();
    window.pick_force();
    assert!(window.says("2*(x+") && !window.app.scene.session.can_undo());
    window.click_at_words(tr!(typed_fx), 170.0);
    window.write("1)");
    assert!(window.says("= 6"));
    assert_eq!(window.fx().unwrap(), "-k*x");
    window.hand_in();
    assert_eq!(window.fx().unwrap(), "2*(x+1)");
    window.write_in(tr!(typed_fx), "7");
    window.key(Key::Escape);
    assert!(window.says("2*(x+1)"));
}

#[test]
fn names_are_completed_with_the_braces_that_they_need() {
    let mut window = with_law("torque: 0", "");
    window.pick_force();
    window.write_in(tr!(typed_fx), "π*re");
    window.hand_in();
    window.write("spe");
    window.hand_in();
    window.hand_in();
    assert_eq!(window.fx().unwrap(), "π*{red cart.speed}");
}

#[test]
fn no_text_upsets_the_field_or_the_picture() {
    let mut window = with_law("torque: 0", "");
    for text in [
        "é{ñ", "}", "x²·√", "1/x", "1/(x*y)", "sqrt(x)", "1e308*x", "inf*x", "0*x", "1e-320*x", "x>0",
        "tan(99x)",
    ] {
        for row in [tr!(typed_fx), tr!(typed_potential)] {
            window.pick_force();
            window.write_in(row, text);
            window.hand_in();
            window.key(Key::Escape);
        }
    }
    assert_eq!(window.fx().unwrap(), "tan(99x)");
}

#[test]
fn a_fixed_body_is_given_a_motion_and_can_still_be_freed_and_saved() {
    let mut window = with_law("torque: 0", "");
    window.size.y = 1800.0;
    window.pick_body(1);
    window.press(tr!(motion_by_formula));
    (0..3).for_each(|_| drop(window.drawn()));
    window.write_in(tr!(driven_x), "k + 2t");
    window.hand_in();
    assert_eq!((window.body(1).position().x, window.body(1).velocity().x), (3.0, 2.0));
    let cart = window.world().body_id(1).unwrap();
    window.app.scene.session.apply(Edit::set(&[cart], BodyField::Mass(1.0))).unwrap();
    window.app.scene.session.snapshot().to_text().parse::<Scene>().unwrap();
}

#[test]
fn a_force_that_is_only_a_formula_is_picked_by_its_badge() {
    let mut window = with_law(r#"fx: "0*t""#, "");
    window.click_at_words("ƒ", 2.0);
    assert!(window.app.scene.session.selection().force().is_some());
}

#[test]
fn a_well_shows_the_energy_and_the_turning_points() {
    let mut window = with_law(r#"potential: "k*(x - 0.5)^2""#, "");
    assert!(window.says("energy 6.75 J"));
    let session = &window.app.scene.session;
    let landscape = Landscape::of(session.world().force_ids(), &session.reading());
    let [left, right] = landscape.turning_points(DVec2::ZERO, 6.75, [-8.0, 8.0]).map(Option::unwrap);
    assert!((left + 1.0).abs() < 1e-9 && (right - 2.0).abs() < 1e-9);
    assert_eq!(landscape.force(DVec2::X), DVec2::new(-3.0, 0.0));
    window.app.scene.session.view_mut().panel = Some(Panel::Ledger);
    assert!(window.says(tr!(typed_potentials)));
    assert!(!with_law(r#"potential: "x*y""#, "").says(tr!(potential_plot)));
}

#[test]
fn plots_and_sweeps_take_formulas_and_parameters() {
    let mut window = with_law(r#"fx: "-k*x""#, "view: (panel: Plots)");
    for (menu, text) in [(tr!(new_plot), "k*ball.x"), (tr!(curve), "ball.y^2")] {
        window.press(menu);
        window.click_at_words(tr!(formula_to_measure), 5.0);
        window.write(text);
        window.hand_in();
    }
    assert!(window.says("k*ball.x = 6") && window.says("ball.y^2 = 4"));

    window.app.scene.session.view_mut().panel = Some(Panel::Sweep);
    window.press(tr!(choose_a_quantity));
    window.click_at_words(tr!(formula_to_measure), 5.0);
    window.write("ball.x/k");
    window.hand_in();
    window.press(tr!(choose_a_value));
    window.press("k");
    let saved = window.app.scene.session.snapshot().to_text();
    assert!(saved.contains("\"ball.x/k\"") && saved.contains("\"parameters.k\""), "{saved}");
}

#[test]
fn the_notice_shows_the_formula_that_has_no_value() {
    let mut window = with_law(r#"fx: "sqrt(-k)""#, "");
    window.key(Key::Space);
    window.run(3);
    assert!(window.says("“sqrt(-k)”"));
}

#[test]
fn a_student_learns_no_hidden_value_from_a_formula() {
    let labels = ["a {2*k}", "b {2*ball.x}", "c {ball.mass/2}", "d {ball.energy}"];
    let labels = labels.map(|text| format!("(text: \"{text}\")")).join(",");
    let student = |hidden: &str| {
        let view = format!(r#"view: (labels: [{labels}], student: (active: true, hidden: ["{hidden}"]))"#);
        with_law(r#"potential: "k*x^2""#, &view)
    };
    let mut window = student("parameters.k");
    assert!(window.says("a ?") && window.says("b 4") && window.says("c 0.5") && window.says("d ?"));
    assert!(!window.says(tr!(potential_plot)) && !window.says("12 N"));
    let mut window = student("ball.mass");
    assert!(window.says("a 6") && window.says("c ?"));
    assert!(window.says(tr!(potential_plot)) && !window.says("energy 12"));
}

#[test]
fn the_rows_of_formulas_fit() {
    assert_all_fits(|tag, look| {
        let mut window = with_law(r#"fx: "-k*x""#, "").speaking(tag);
        window.size.y = 1800.0;
        look(&mut window);
        window.pick_force();
        look(&mut window);
        window.pick_body(1);
        window.press(tr!(motion_by_formula));
        look(&mut window);
    });
}
