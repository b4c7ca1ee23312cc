//! The lab, driven as a user drives it, without a display.

use egui::accesskit::Role;
use egui::{CentralPanel, TopBottomPanel, vec2};
use egui_kittest::kittest::Queryable;

use super::Lab;
use super::list::INSTRUMENTS;
use crate::app::camera::Camera;
use crate::app::draw::CanvasView;
use crate::app::rig::Rig;
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::scene::shipped::SHIPPED;
use crate::scene::view::{Frame, Panel};

fn open(session: Session, size: egui::Vec2) -> Rig {
    let mut lab = Lab::default();
    Rig::new(session, size, move |context, session, requests| {
        TopBottomPanel::top("menus").show(context, |ui| {
            egui::menu::bar(ui, |ui| lab.menus(ui, session, glam::DVec2::ZERO, requests))
        });
        lab.side_dock(context, session, false, requests);
        lab.panels(context, session, requests);
        let mut poses = Vec::new();
        session.world().poses_within_step(1.0, &mut poses);
        let canvas_view =
            CanvasView { session, poses: &poses, camera: &Camera::default(), palette: Palette::of(context) };
        CentralPanel::default()
            .show(context, |ui| lab.overlays(ui.painter(), canvas_view, session.world().time()));
    })
}

/// The head-on lesson, two seconds in.
fn after_the_impact() -> Rig {
    let lesson = SHIPPED.iter().find(|scene| scene.name == "lessons/01-head-on").unwrap();
    let mut session = Session::new(lesson.load().unwrap());
    (0..240).for_each(|_| session.step(&[]));
    open(session, vec2(1100.0, 900.0))
}

#[test]
fn the_answer_is_hidden_until_it_is_asked_for() {
    let mut rig = after_the_impact();
    assert!(rig.harness.query_by_label_contains("Momentum is kept").is_none());
    rig.click("Show the answer");
    rig.harness.get_by_label_contains("Momentum is kept");
}

#[test]
fn choosing_an_impact_goes_back_to_it_and_fills_in_the_formula() {
    let mut rig = after_the_impact();
    rig.session_mut().view_mut().panel = Some(Panel::Impacts);
    rig.settle();
    rig.click("light hits heavy");
    assert!((rig.session().world().time() - 1.0).abs() < 0.01 && rig.session().shows_instant());
    rig.harness.get_by_label("J = (1 + e) μ u = (1 + 1) × 0.375 × 1.5 = 1.125 N·s");
    rig.harness.get_by_label("light: v₁ = 1 − J/m₁ = 1 − 1.125/0.5 = −1.25 m/s");
    rig.click("CSV");
    assert!(rig.exported.take().starts_with("\u{feff}time,a,b,".as_bytes()));
}

#[test]
fn in_a_narrow_dock_the_log_folds_into_the_title_of_the_chosen_impact() {
    let mut rig = after_the_impact();
    rig.session_mut().view_mut().panel = Some(Panel::Impacts);
    rig.harness.set_size(vec2(800.0, 900.0));
    rig.settle();
    rig.click("light hits heavy");
    assert!(rig.harness.query_by_label_contains("s light hits heavy").is_none());
    rig.click_at(Rig::middle(rig.harness.get_by_label_contains("hits heavy at").bounding_box()));
    rig.click("light hits heavy");
    assert!(rig.harness.query_by_label_contains("s light hits heavy").is_none());
}

#[test]
fn the_middle_of_the_bar_is_the_middle_of_the_run() {
    let mut rig = after_the_impact();
    rig.click_at(Rig::middle(rig.harness.get_by_role(Role::Slider).bounding_box()));
    assert_eq!(rig.session().present_step(), 120);
    rig.click("One step back (,)");
    assert_eq!(rig.session().present_step(), 119);
}

#[test]
fn the_bar_tells_of_history_that_the_cap_took() {
    let mut rig = after_the_impact();
    let cap = 2 * rig.session().timeline().bytes();
    rig.session_mut().set_timeline_cap(cap);
    (0..480).for_each(|_| rig.session_mut().step(&[]));
    rig.hover(Rig::middle(rig.harness.get_by_role(Role::Slider).bounding_box()));
    rig.harness.get_by_label("What came before 2 s was dropped to save memory.");
}

#[test]
fn a_new_plot_has_a_curve_for_each_selected_body() {
    let mut rig = after_the_impact();
    rig.session_mut().select_all();
    rig.click("New plot");
    rig.click("spin");
    rig.harness.get_by_label_contains("light: spin = 0 rad/s");
    rig.harness.get_by_label_contains("heavy: spin = 0 rad/s");
}

#[test]
fn a_click_hides_a_curve_a_button_removes_it_and_undo_takes_back_each() {
    let mut rig = after_the_impact();
    let curves =
        |rig: &Rig| rig.session().view().plots[0].y.iter().map(|probe| probe.hidden).collect::<Vec<_>>();
    rig.click_at(Rig::middle(rig.harness.get_by_label_contains("light: velocity x =").bounding_box()));
    assert_eq!(curves(&rig), [true, false]);
    rig.click("Remove heavy: velocity x");
    assert_eq!(curves(&rig), [true]);
    rig.session_mut().undo();
    assert_eq!(curves(&rig), [true, false]);
    rig.session_mut().undo();
    assert_eq!((curves(&rig), rig.session().can_undo()), (vec![false, false], false));
}

#[test]
fn a_hovered_plot_reads_its_curves_wherever_the_pointer_is() {
    let mut rig = after_the_impact();
    let legend = Rig::middle(rig.harness.get_by_label_contains("light: velocity x =").bounding_box());
    // The left of the plot is before the impact, and the legend's values are after it.
    for below in [50.0, 110.0] {
        rig.hover(legend + vec2(0.0, below));
        rig.harness.get_by_label("light: velocity x = 1 m/s");
        rig.harness.get_by_label("heavy: velocity x = −0.5 m/s");
    }
}

#[test]
fn the_dock_moves_at_a_click_and_the_scene_remembers_where() {
    let mut rig = after_the_impact();
    let tabs = |rig: &Rig| Rig::middle(rig.harness.get_by_label("New plot").bounding_box());
    assert!(tabs(&rig).y < 300.0);
    rig.click("Dock under the scene");
    assert!(tabs(&rig).y > 500.0);
    assert!(rig.session().snapshot().to_text().contains("dock: Bottom"));
}

#[test]
fn every_instrument_and_overlay_copes_with_any_scene_in_any_room() {
    let scenes = [
        "()",
        "(world: (gravity: (0, -9.81), walls: (min: (-1, -0.5), max: (1, 2))), bodies: [(), (pos: (0.1, 1.2))])",
        "(world: (time: 1e300), bodies: [(vel: (1, 0))])",
        "(world: (time: -1e11), bodies: [(vel: (1e30, 0), mass: 1e300), (pos: (2, 0), mass: 1e-300), (mass: inf, pos: (9, 0))])",
    ];
    let view = "(view: (overlays: [Velocity, Momentum, Acceleration, CentreOfMass, Trails, BoundingBoxes, \
        ContactForces, Paths, StageTimes, Names, Strobe], plots: [(y: [(quantity: Energy)]), (x: (quantity: X), y: [(quantity: Y)])]))";
    for (scene, size) in scenes.iter().flat_map(|scene| {
        [(scene, vec2(1100.0, 800.0)), (scene, vec2(1100.0, 300.0)), (scene, vec2(120.0, 90.0))]
    }) {
        let mut session = Session::new(scene.parse().unwrap());
        *session.view_mut() = view.parse::<crate::scene::Scene>().unwrap().view;
        session.view_mut().frame = Frame::CentreOfMass;
        (0..60).for_each(|_| session.step(&[]));
        session.set_paused(true);
        if let Some(&first) = session.recorder().log.entries().front() {
            session.choose_impact(first);
        }
        let mut rig = open(session, size);
        for instrument in &INSTRUMENTS {
            rig.session_mut().view_mut().panel = Some(instrument.panel);
            rig.settle();
        }
        assert_eq!(rig.session().view().panel, Some(Panel::Data));
    }
}
