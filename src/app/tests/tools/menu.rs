//! The menu on the canvas, by mouse and by finger.

use crate::app::tests::*;
use crate::scene::view::{Frame, Panel};

const PAIR: &str = "bodies: [(pos: (-4, 6)), (pos: (0, 6))], links: [Rod(a: (body: 0), b: (body: 1))]";

impl Headless {
    pub(super) fn right_drag(&mut self, path: &[Point]) {
        let (button, modifiers) = (PointerButton::Secondary, Modifiers::NONE);
        let places: Vec<Pos2> = path.iter().map(|&point| self.screen(point)).collect();
        for (places, pressed) in [(&places[..1], true), (&places[..], false)] {
            places.iter().for_each(|&pos| drop(self.pass(vec![Event::PointerMoved(pos)])));
            self.pass(vec![Event::PointerButton {
                pos: places[places.len() - 1],
                button,
                pressed,
                modifiers,
            }]);
        }
    }

    /// Where an open menu has that item.
    fn menu_item(&mut self, name: &str) -> Option<Pos2> {
        self.wait(12);
        let shapes = self.pass(Vec::new()).shapes;
        let mut places = shapes.iter().filter_map(|it| match &it.shape {
            egui::Shape::Text(text) if text.galley.text() == name => {
                Some(text.visual_bounding_rect().center())
            }
            _ => None,
        });
        places.rfind(|&at| {
            self.egui.layer_id_at(at).is_some_and(|layer| layer.order == egui::Order::Foreground)
        })
    }

    pub(super) fn choose_items(&mut self, names: &[&str]) {
        for name in names {
            let at = self.menu_item(name).unwrap_or_else(|| panic!("no item {name}"));
            self.pass(vec![Event::PointerMoved(at)]);
            self.wait(12);
            self.button(true);
            self.button(false);
        }
        self.wait(2);
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| drop(self.pass(Vec::new())));
    }

    /// As the page reports a finger that has come to rest.
    fn rest_finger(&mut self, point: Point) {
        let (device_id, id, phase) = (egui::TouchDeviceId(0), egui::TouchId(0), egui::TouchPhase::Move);
        self.move_to(point);
        self.pass(vec![Event::Touch { device_id, id, phase, pos: self.screen(point), force: None }]);
        self.button(true);
    }
}

#[test]
fn a_bodys_menu_does_the_common_things() {
    let mut window = room(PAIR);
    for items in [&["Trail"][..], &["Material", "Steel"], &["Fix in place"], &["Follow"], &["Plot", "speed"]]
    {
        window.right_drag(&[(-4.2, 6.2)]);
        window.choose_items(items);
    }
    let (body, view) = (window.body(0), window.app.scene.session.view());
    assert!(body.trail() && body.mass().is_infinite() && body.friction() == Some(0.3));
    assert!(
        matches!(view.frame, Frame::Body(_)) && view.panel == Some(Panel::Plots) && view.plots.len() == 1
    );
}

#[test]
fn it_acts_on_a_link_a_place_or_the_whole_selection() {
    let mut window = room(PAIR);
    window.right_drag(&[(-2.0, 6.0)]);
    window.choose_items(&["Select its bodies"]);
    window.right_drag(&[(-4.2, 6.2)]);
    window.choose_items(&["Mirror, turn, resize", "Mirror left and right"]);
    assert_near(window.body(0).position(), (0.0, 6.0));
    window.right_drag(&[(-2.0, 6.0)]);
    window.choose_items(&["Delete"]);
    assert_eq!((window.world().bodies().len(), window.world().links().len()), (2, 0));
    window.right_drag(&[(3.0, 7.5)]);
    window.choose_items(&["Add a ball"]);
    assert_near(window.body(2).position(), (3.0, 7.5));
}

#[test]
fn a_right_drag_pans_and_the_click_that_closes_the_menu_makes_nothing() {
    let mut window = room(PAIR);
    let centre = window.app.scene.canvas.camera.centre();
    window.right_drag(&[(0.0, 6.0), (1.0, 6.0), (2.0, 6.0)]);
    assert!(window.menu_item("Delete").is_none() && window.app.scene.canvas.camera.centre() != centre);

    window.take_up(Tool::Ball);
    window.right_drag(&[(0.2, 6.2)]);
    assert!(window.menu_item("Delete").is_some());
    window.click((-5.0, 2.0));
    assert!(window.menu_item("Delete").is_none());
    assert_eq!(window.world().bodies().len(), 2);
}

#[test]
fn a_finger_that_rests_opens_it_but_no_mouse_and_no_drag() {
    let mut window = room(PAIR);
    window.hold(&[(0.2, 6.2)]);
    window.wait(60);
    assert!(window.menu_item("Delete").is_none());
    window.button(false);

    window.rest_finger((-4.2, 6.2));
    window.move_to((-4.2, 5.0));
    window.wait(60);
    assert!(window.menu_item("Delete").is_none());
    window.button(false);
    window.undo();

    window.take_up(Tool::Box);
    window.rest_finger((-4.2, 6.2));
    window.wait(40);
    window.button(false);
    window.pass(vec![Event::PointerGone]);
    window.choose_items(&["Delete"]);
    assert_eq!(window.world().bodies().len(), 1);
    assert_near(window.body(0).position(), (0.0, 6.0));
}

#[test]
fn a_student_is_offered_no_edit() {
    let mut window = room(&format!("{PAIR}, view: (student: (active: true, movable: [0]))"));
    window.right_drag(&[(-4.2, 6.2)]);
    assert!(window.menu_item("Restart").is_some());
    assert!(["Delete", "Plot", "Add a ball"].iter().all(|name| window.menu_item(name).is_none()));
    assert!(window.selected().is_empty());
}
