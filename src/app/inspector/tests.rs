//! The panel, driven as a user drives it, without a display.

use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use glam::DVec2;

use super::Inspector;
use super::field::parse;
use crate::app::rig::Rig;
use crate::lab::{Edit, Session};
use crate::physics::{Body, LinkKind};

const PAIR: &str = r#"(world: (gravity: (0, -9.81)), bodies: [
    (name: "light", vel: (2, 0), restitution: 0.25), (name: "heavy", pos: (3, 1), mass: 4, restitution: 1),
], links: [Spring(a: (body: 0), b: (body: 1), stiffness: 25)])"#;

fn open(selected: &[usize]) -> Rig {
    let mut session = Session::new(PAIR.parse().unwrap());
    let ids: Vec<_> = selected.iter().filter_map(|&place| session.world().body_id(place)).collect();
    session.select(ids, []);
    panel_on(session)
}

fn panel_on(session: Session) -> Rig {
    let mut inspector = Inspector::default();
    Rig::new(session, vec2(320.0, 1400.0), move |context, session| {
        egui::CentralPanel::default().show(context, |ui| inspector.show(ui, session));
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
fn numbers_are_read_as_people_type_them() {
    assert_eq!(["2,5", " −1e3 ", "1/4", "∞"].map(parse), [2.5, -1000.0, 0.25, f64::INFINITY].map(Some));
    assert_eq!(["", "two", "nan", "0/0", "1,2,3"].map(parse), [None; 5]);
}

#[test]
fn a_mass_typed_with_a_comma_changes_the_figures_at_once() {
    let mut rig = open(&[0]);
    type_in(&mut rig, "Mass", "2,5 kg", Key::Enter);
    assert_eq!(body(&rig, 0).mass(), 2.5);
    rig.harness.get_by_label("(5, 0)");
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
    assert!(rig.harness.query_all_by_label_contains("body ").count() < 60);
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
    assert_eq!(rig.session().lesson().map(|lesson| &lesson.question[..]), Some("Why?"));
    rig.session_mut().undo();
    assert_eq!(rig.session().lesson(), None);
}
