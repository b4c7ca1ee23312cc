//! The panel, driven as a user drives it, without a display.

use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use glam::DVec2;

use super::Inspector;
use crate::app::rig::Rig;
use crate::lab::{Edit, Session};
use crate::physics::properties::{BodyField, Field, WorldField};
use crate::physics::{Body, LinkKind, Mode};
use crate::scene::naming::{Target, Who};

const PAIR: &str = r#"(world: (gravity: (0, -9.81)), bodies: [
    (name: "light", vel: (2, 0), restitution: 0.25), (name: "heavy", pos: (3, 1), mass: 4, restitution: 1),
], links: [Spring(a: (body: 0), b: (body: 1), stiffness: 25)])"#;

fn open(selected: &[usize]) -> Rig {
    open_scene(PAIR, selected)
}

fn open_scene(text: &str, selected: &[usize]) -> Rig {
    let mut session = Session::new(text.parse().unwrap());
    let ids: Vec<_> = selected.iter().filter_map(|&place| session.world().body_id(place)).collect();
    session.select(ids, []);
    panel_on(session)
}

fn panel_on(session: Session) -> Rig {
    let mut inspector = Inspector::default();
    Rig::new(session, vec2(320.0, 1400.0), move |context, session, requests| {
        egui::CentralPanel::default().show(context, |ui| inspector.show(ui, session, requests));
    })
}

fn body(rig: &Rig, place: usize) -> &Body {
    &rig.session().world().bodies()[place]
}

fn type_in(rig: &mut Rig, name: &str, text: &str, then: Key) {
    let field = rig.harness.get_by_role_and_label(Role::SpinButton, name).bounding_box();
    rig.click_at(Rig::middle(field));
    rig.type_text(text);
    rig.press(then);
}

#[test]
fn a_mass_typed_with_a_comma_changes_the_figures_at_once() {
    let mut rig = open(&[0]);
    type_in(&mut rig, "Mass", "2,5 kg", Key::Enter);
    assert_eq!(body(&rig, 0).mass(), 2.5);
    rig.harness.get_by_label("(5, 0)");
}

#[test]
fn several_bodies_take_a_temperature_and_one_does_not() {
    let mut rig = open(&[0, 1]);
    type_in(&mut rig, "Temperature kT", "4", Key::Enter);
    assert_eq!(body(&rig, 0).velocity(), DVec2::new(4.0, 0.0));
    let button = rig.harness.get_by_label_contains("Random velocities").bounding_box();
    rig.click_at(Rig::middle(button));
    assert!(body(&rig, 1).velocity().length() > 0.0);
    assert!(open(&[0]).harness.query_by_label_contains("Random velocities").is_none());
}

#[test]
fn a_value_that_is_refused_cancelled_or_only_looked_at_changes_nothing() {
    let mut rig = open(&[0]);
    for (text, key) in [("-1", Key::Enter), ("heavy", Key::Enter), ("7", Key::Escape)] {
        type_in(&mut rig, "Mass", text, key);
    }
    type_in(&mut rig, "Density", "", Key::Enter);
    assert_eq!((body(&rig, 0).given_mass(), rig.session().can_undo()), (Some(1.0), false));
}

#[test]
fn one_drag_is_one_step_of_undo() {
    let mut rig = open(&[]);
    let from = Rig::middle(rig.harness.get_by_role_and_label(Role::SpinButton, "Restitution").bounding_box());
    rig.drag(from, from + vec2(60.0, 0.0));
    assert!(rig.session().world().settings().restitution() > 0.7);
    rig.session_mut().undo();
    assert_eq!((rig.session().world().settings().restitution(), rig.session().can_undo()), (0.5, false));
}

#[test]
fn the_infinite_tick_offers_to_stop_the_body_and_gives_its_mass_back() {
    let mut rig = open(&[0]);
    type_in(&mut rig, "Mass", "3", Key::Enter);
    rig.click("infinite");
    assert_eq!((body(&rig, 0).mass(), body(&rig, 0).velocity().x), (f64::INFINITY, 2.0));
    rig.click("Stop it moving");
    rig.click("infinite");
    assert_eq!((body(&rig, 0).mass(), body(&rig, 0).velocity()), (3.0, DVec2::ZERO));
}

#[test]
fn an_own_value_goes_back_to_the_worlds_in_one_click() {
    let mut rig = open(&[0]);
    type_in(&mut rig, "Gravity x", "1", Key::Enter);
    assert_eq!(body(&rig, 0).gravity(), Some(DVec2::new(1.0, -9.81)));
    rig.click("Inherit Gravity");
    rig.click("Inherit Restitution");
    assert_eq!((body(&rig, 0).gravity(), body(&rig, 0).restitution()), (None, None));
}

#[test]
fn two_bodies_show_their_geometric_mean_and_are_edited_together() {
    let mut rig = open(&[0, 1]);
    rig.harness.get_by_label("restitution 0.5");
    type_in(&mut rig, "Velocity y", "3", Key::Enter);
    type_in(&mut rig, "Radius", "0.25", Key::Enter);
    assert_eq!(
        [0, 1].map(|place| body(&rig, place).velocity()),
        [DVec2::new(2.0, 3.0), DVec2::new(0.0, 3.0)]
    );
    assert_eq!([0, 1].map(|place| body(&rig, place).disc_radius()), [Some(0.25); 2]);
}

#[test]
fn a_selected_spring_is_edited_live() {
    let mut rig = open(&[]);
    let links: Vec<_> = rig.session().world().link_ids().collect();
    rig.session_mut().select([], links);
    rig.settle();
    type_in(&mut rig, "Stiffness", "40", Key::Enter);
    assert!(matches!(rig.session().world().links()[0].kind, LinkKind::Spring { stiffness: 40.0, .. }));
}

#[test]
fn the_table_lays_out_only_what_is_in_sight_and_finds_a_body_by_name() {
    let mut session = Session::new(PAIR.parse().unwrap());
    session.apply(Edit::AddBodies(vec![Body::default(); 100_000])).unwrap();
    let mut rig = panel_on(session);
    rig.click("Bodies");
    assert!(rig.harness.query_all_by_label_contains("ball ").count() < 60);
    rig.click_at(Rig::middle(rig.harness.get_by_role(Role::TextInput).bounding_box()));
    rig.type_text("HEA");
    rig.harness.get_by_label("1 of 100002 bodies");
    rig.click("heavy");
    assert_eq!(rig.session().selection().bodies(), [rig.session().world().body_id(1).unwrap()]);
}

#[test]
fn a_typed_question_is_one_step_of_undo() {
    let mut rig = open(&[]);
    rig.click("Scene");
    rig.click_at(Rig::middle(
        rig.harness.get_by_role_and_label(Role::MultilineTextInput, "Question").bounding_box(),
    ));
    rig.type_text("Why");
    rig.type_text("?");
    assert_eq!(rig.session().document().lesson.as_ref().map(|lesson| &lesson.question[..]), Some("Why?"));
    rig.session_mut().undo();
    assert_eq!(rig.session().document().lesson.as_ref(), None);
}

/// The value that a number's field shows.
fn shown(rig: &Rig, name: &str) -> f64 {
    rig.harness.get_by_role_and_label(Role::SpinButton, name).numeric_value().unwrap()
}

#[test]
fn every_property_has_its_control() {
    let label = |key: &str| match key {
        "name" => "Name",
        "shape" => "Radius",
        "pos" => "Position x",
        "theta" => "Angle",
        "vel" => "Velocity x",
        "omega" => "Spin",
        "mass" => "Mass",
        "density" => "Density",
        "inertia" => "Inertia",
        "gravity" => "Gravity x",
        "damping" => "Damping",
        "adamping" => "Spin damping",
        "restitution" => "Restitution",
        "friction" => "Friction",
        "accel_static" => "Gravity and damping act on it",
        "col_group" => "Groups",
        "col_layer" => "Layers",
        "sticky" => "Sticky",
        "color" => "Colour",
        "trail" => "Trail",
        "skin" => "Skin",
        "rate" => "Rate",
        "time_scale" => "Time scale",
        "sleep" => "Let resting bodies sleep",
        "walls" => "Walls",
        "static_friction" => "Static friction",
        "drag" => "Drag",
        "charge" => "Charge",
        "gravitation" => "Gravitation",
        "coulomb" => "Coulomb's k",
        "electric" => "Electric field x",
        "magnetic" => "Magnetic field",
        "water" => "Water",
        "inertia_factor" => "Built as",
        "rolling_resistance" => "Rolling loss",
        "surface_speed" => "Conveyor",
        _ => panic!("{key} needs a control in the side panel"),
    };
    for (selected, folded, keys) in [
        (&[0][..], ["Groups and layers", "Grip, conveyor, drag, charge"], BodyField::KEYS),
        (&[], ["Simulation", "More forces"], WorldField::KEYS),
    ] {
        let mut rig = open_scene("(bodies: [(mass: inf)])", selected);
        assert!(rig.harness.query_by_label("Drag").is_none(), "what is not in use is folded away");
        folded.into_iter().for_each(|section| rig.click(section));
        // The toolbar has these two.
        for key in keys.iter().filter(|key| !["mode", "time"].contains(key)) {
            assert!(rig.harness.query_all_by_label(label(key)).next().is_some(), "{key}");
        }
    }
}

#[test]
fn mass_restitution_damping_and_gravity_come_first() {
    for selected in [&[][..], &[0], &[0, 1]] {
        let rig = open(selected);
        let tops = ["Mass", "Restitution", "Damping", "Gravity"]
            .map(|label| rig.harness.get_by_role_and_label(Role::Label, label).bounding_box().unwrap().y0);
        assert!(tops.is_sorted() && tops[3] - tops[0] < 90.0 && tops[3] < 180.0, "{tops:?}");
    }
}

#[test]
fn a_value_typed_in_elastic_mode_is_kept_and_so_is_the_mode() {
    for selected in [&[][..], &[0]] {
        for field in ["Restitution", "Friction"] {
            let mut rig = open_scene("(world: (mode: Elastic, restitution: 1), bodies: [()])", selected);
            assert_eq!([shown(&rig, "Restitution"), shown(&rig, "Friction")], [1.0, 0.0]);
            assert!(rig.harness.query_by_label_contains("Counts in Inelastic mode").is_none());
            type_in(&mut rig, field, "30%", Key::Enter);
            assert_eq!((shown(&rig, field), rig.session().world().settings().mode()), (0.3, Mode::Elastic));
            rig.harness.get_by_label_contains("Counts in Inelastic mode");
        }
    }
}

#[test]
fn one_button_makes_only_this_body_inelastic_in_one_step_of_undo() {
    let text = "(world: (mode: Elastic, restitution: 0.2, friction: 0.4, static_friction: 0.6),
        bodies: [(), (pos: (2, 0), restitution: 0.5, friction: 0.1, sticky: true), (pos: (4, 0))])";
    let mut rig = open_scene(text, &[0]);
    type_in(&mut rig, "Restitution", "0.3", Key::Enter);
    let typed = rig.session().snapshot().to_text();
    rig.click("Make only this body inelastic");
    let settings = rig.session().world().settings();
    for (a, b, restitution) in [(0, Some(1), 0.3), (0, None, 0.3), (1, Some(2), 1.0), (2, None, 1.0)] {
        let (a, b) = (body(&rig, a), b.map(|b| body(&rig, b)));
        assert_eq!(
            [settings.pair_restitution(a, b), settings.pair_static_friction(a, b)],
            [restitution, 0.0]
        );
        assert!(!a.sticky());
    }
    rig.session_mut().undo();
    assert_eq!(rig.session().snapshot().to_text(), typed);
}

#[test]
fn the_mass_says_that_a_typed_inertia_does_not_follow_it() {
    let mut rig = open(&[0]);
    let is_said = |rig: &Rig| rig.harness.query_by_label_contains("follows neither mass").is_some();
    assert!(!is_said(&rig));
    type_in(&mut rig, "Inertia", "2", Key::Enter);
    type_in(&mut rig, "Mass", "8", Key::Enter);
    assert!(is_said(&rig) && body(&rig, 0).inertia() == 2.0);
    rig.click("Let the inertia follow");
    // m·r²/2
    assert!(!is_said(&rig) && body(&rig, 0).inertia() == 1.0);
}

#[test]
fn a_blank_name_is_none_and_the_body_goes_by_the_place_that_a_target_has() {
    let mut rig = open_scene(r#"(bodies: [(name: " "), (name: "cue", pos: (2, 0))])"#, &[1]);
    for (typed, name) in [(" red ", Some("red")), ("  ", None)] {
        rig.click_at(Rig::middle(rig.harness.get_by_role_and_label(Role::TextInput, "Name").bounding_box()));
        rig.harness.press_key_modifiers(egui::Modifiers::COMMAND, Key::A);
        rig.type_text(typed);
        rig.press(Key::Enter);
        assert_eq!(body(&rig, 1).name(), name);
    }
    rig.harness.get_by_label("Ball 1");
    rig.click("Bodies");
    rig.click("ball 0");
    let target = Target::parse("bodies[0].mass", rig.session().world()).unwrap();
    assert_eq!(target.who, Who::Body(rig.session().selection().bodies()[0]));
}

#[test]
fn a_velocity_is_typed_as_direction_and_speed_or_as_arithmetic() {
    let mut rig = open(&[1]);
    type_in(&mut rig, "Direction", "30", Key::Enter);
    type_in(&mut rig, "Speed", "10", Key::Enter);
    assert!(body(&rig, 1).velocity().distance(DVec2::new(75_f64.sqrt(), 5.0)) < 1e-14);
    type_in(&mut rig, "Direction", "90°", Key::Enter);
    assert!(body(&rig, 1).velocity().x == 0.0 && (body(&rig, 1).velocity().y - 10.0).abs() < 1e-14);
    type_in(&mut rig, "Velocity x", "10*cos(60°)", Key::Enter);
    assert_eq!(body(&rig, 1).velocity().x, 5.0);
}

#[test]
fn a_wall_shows_and_takes_its_slope_and_length_whichever_way_it_was_drawn() {
    for ends in ["a: (0, 0), b: (1.7320508075688772, 1)", "a: (1.7320508075688772, 1), b: (0, 0)"] {
        let mut rig =
            open_scene(&format!("(bodies: [(shape: Segment({ends}, radius: 0), mass: inf)])"), &[0]);
        assert!(shown(&rig, "Slope") == 30.0 && (shown(&rig, "Length") - 2.0).abs() < 1e-14);
        assert!(rig.harness.query_by_label("Angle").is_none());
        type_in(&mut rig, "Slope", "atan(3/4)", Key::Enter);
        type_in(&mut rig, "Length", "5", Key::Enter);
        assert!(body(&rig, 0).bounding_box().size().distance(DVec2::new(4.0, 3.0)) < 1e-12);
        type_in(&mut rig, "Slope", "90", Key::Enter);
        assert_eq!(shown(&rig, "Slope"), 90.0);
    }
}

#[test]
fn a_ball_in_the_air_shows_its_acceleration_before_the_first_step() {
    open_scene("(world: (gravity: (0, -1.62)), bodies: [()])", &[0]).harness.get_by_label("(0, −1.62)");
}

#[test]
fn rounding_is_shown_as_zero() {
    let text = "(bodies: [(pos: (1e-17, 0.5), vel: (3e-17, -2.24e-16), theta: -2e-17, omega: 1e-15)])";
    let rig = open_scene(text, &[0]);
    let fields = ["Position x", "Velocity x", "Velocity y", "Speed", "Direction", "Angle", "Spin"];
    assert_eq!(fields.map(|name| shown(&rig, name)), [0.0; 7]);
    assert_eq!(rig.harness.query_all_by_label_contains("e−").count(), 0);
}
