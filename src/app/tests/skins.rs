//! Pictures that come in: skins, bodies of their outline, and the backdrop.

use super::*;
use crate::app::pictures::{Incoming, Way};
use crate::lab::editing::carving;
use crate::lab::{BodyField, Edit};
use crate::picture::{Picture, Placement};
use crate::scene::clipboard;

const BOXES: &str = "bodies: [(shape: Box(width: 4, height: 2), pos: (-4, 4)), (pos: (4, 4))]";

/// Red on the left and blue on the right, twice as wide as high.
fn flag() -> Incoming {
    drawing(|x, _| if x < 50 { [255, 0, 0, 255] } else { [0, 0, 255, 255] })
}

/// Of 100 by 50 pixels.
fn drawing(colour: fn(u32, u32) -> [u8; 4]) -> Incoming {
    Incoming::Rgba([100, 50], (0..5000).flat_map(|place| colour(place % 100, place / 100)).collect())
}

impl Headless {
    fn bring(&mut self, picture: Incoming, way: Way) {
        self.app.take_picture(picture, Some(way));
        self.pass(Vec::new());
        while self.app.scene.arrival.is_reading() {
            self.pass(Vec::new());
        }
        (0..2).for_each(|_| drop(self.pass(Vec::new())));
    }

    fn drop_at(&mut self, point: Point, picture: Incoming) {
        self.move_to(point);
        self.bring(picture, Way::Pointer);
    }

    fn press_words(&mut self, words: &str) {
        let place = self.place_of(words).expect(words).center();
        self.pass(vec![Event::PointerMoved(place)]);
        [true, false].into_iter().for_each(|pressed| self.button(pressed));
    }

    fn enter(&mut self, text: &str) {
        (0..2).for_each(|_| drop(self.pass(Vec::new())));
        self.pass(vec![Event::Text(text.to_owned())]);
        self.key(Key::Enter);
    }

    fn backdrop(&self) -> Option<Placement> {
        self.app.scene.session.view().backdrop.as_ref().map(|backdrop| backdrop.placement)
    }

    /// In an exported picture, at each point of the world.
    fn exported_colours<const N: usize>(&mut self, points: [Point; N]) -> [[u8; 3]; N] {
        let image = image::load_from_memory(&self.picture()).unwrap().into_rgb8();
        let camera = self.app.scene.canvas.camera;
        let size = DVec2::new(image.width().into(), image.height().into());
        let scale = (size / camera.visible().size()).min_element() * DVec2::new(1.0, -1.0);
        let pixel = |point: Point| (0.5 * size + scale * (DVec2::from(point) - camera.centre())).as_uvec2();
        points.map(|point| image[pixel(point).into()].0)
    }
}

#[test]
fn a_picture_dropped_on_a_body_is_its_skin_and_is_exported() {
    let mut window = room(BOXES);
    window.drop_at((-4.0, 4.0), flag());
    assert!(window.body(1).skin().is_none() && window.backdrop().is_none());
    let [left, right, beside] = window.exported_colours([(-5.0, 4.3), (-3.0, 4.3), (-1.7, 4.3)]);
    assert_eq!([left, right], [[255, 0, 0], [0, 0, 255]]);
    assert!(beside[2] < 100, "{beside:?}");
}

#[test]
fn a_skin_is_copied_and_undone_and_leaves_the_physics_alone() {
    let mut window = room(BOXES);
    let checksum = |window: &Headless| crate::lab::experiments::checksum::of([window.world()]);
    let bare = checksum(&window);
    window.drop_at((4.0, 4.0), flag());
    assert_eq!(checksum(&window), bare);
    window.pass(vec![Event::Paste(clipboard::copy(window.world(), &[window.world().body_id(1).unwrap()]))]);
    assert!(window.body(2).skin().is_some() && window.body(2).skin() == window.body(1).skin());
    assert_eq!(window.app.scene.session.snapshot().to_text().matches("data:").count(), 1);
    (0..2).for_each(|_| window.undo());
    assert!(window.body(1).skin().is_none() && !window.app.scene.session.can_undo());
}

#[test]
fn undoing_a_change_of_shape_puts_the_skin_back() {
    let mut window = room(BOXES);
    window.drop_at((-4.0, 4.0), flag());
    let (before, id) = (window.body(0).clone(), window.world().body_id(0).unwrap());
    let wedge = crate::Shape::polygon(&[DVec2::ZERO, DVec2::X, DVec2::Y]).unwrap();
    window.app.scene.session.apply(Edit::set(&[id], BodyField::Shape(wedge))).unwrap();
    assert_ne!(window.body(0).skin(), before.skin());
    window.undo();
    assert_eq!(*window.body(0), before);
}

#[test]
fn a_backdrop_is_scaled_by_a_marked_length_and_each_step_is_undone() {
    let mut window = room(BOXES);
    window.drop_at((0.0, 1.0), flag());
    let dropped = window.backdrop().unwrap();
    // The mark is 5 m long, and the bodies under it stay put.
    window.drag(&[(-4.0, 4.0), (-2.0, 2.5), (0.0, 1.0)]);
    window.enter("50 cm");
    let scaled = window.backdrop().unwrap();
    assert_near(scaled.across, (0.1 * dropped.across.x, 0.0));
    assert_near(scaled.centre, (-3.6, 4.05));
    assert_near(window.body(0).position(), (-4.0, 4.0));

    window.press_words("Move");
    window.drag(&[(-4.0, 3.9), (-3.9, 3.9), (-3.8, 3.8)]);
    assert_near(window.backdrop().unwrap().centre, (-3.4, 3.95));
    window.press_words("Done");
    assert!(!window.says("Opacity"));
    for earlier in [Some(scaled), Some(dropped), None] {
        window.undo();
        assert_eq!(window.backdrop(), earlier);
    }
}

#[test]
fn a_backdrop_is_levelled_by_the_slope_of_a_mark() {
    let mut window = room("");
    window.drop_at((0.0, 1.0), flag());
    window.drag(&[(0.0, 4.0), (-2.0, 2.5), (-4.0, 1.0)]);
    window.press_words("36.9");
    window.enter("0");
    assert_near(window.backdrop().unwrap().across.normalize(), (0.8, -0.6));
}

#[test]
fn the_backdrop_is_exported_behind_the_bodies() {
    let mut window = room(r##"bodies: [(shape: Box(width: 2, height: 2), pos: (4, 4), color: "#00ff00")]"##);
    window.drop_at((0.0, 1.0), flag());
    let [left, right, body] = window.exported_colours([(-4.2, 2.2), (4.2, 2.2), (4.0, 4.0)]);
    assert!(left[0] > 200 && right[2] > 200 && body == [0, 255, 0], "{left:?} {right:?} {body:?}");
}

#[test]
fn a_picture_on_a_transparent_ground_becomes_a_body_of_its_largest_part() {
    // An L of 80 by 40 pixels that fills half its box, with a hole in it and a speck beside it.
    let ell = drawing(|x, y| {
        let is_ell = (10..90).contains(&x) && (5..45).contains(&y) && (x < 26 || y >= 30);
        [200, 100, 0, if is_ell && (x, y) != (15, 15) || (x, y) == (2, 2) { 255 } else { 0 }]
    });
    let mut window = room("");
    window.drop_at((2.0, 5.0), ell);
    window.press_words("A body of its outline");
    let (body, size) = (window.body(0), window.body(0).bounding_box().size());
    assert_near(body.position(), (2.0, 5.0));
    assert!(
        (size.x / size.y - 2.0).abs() < 0.03 && (body.area() / size.element_product() - 0.5).abs() < 0.03
    );
    assert!(body.distance_to(body.bounding_box().max) > 0.5 * size.y, "its upper right is empty");
    let centre = body.position() + body.skin().unwrap().placement.centre;
    assert!(centre.distance(body.bounding_box().centre()) < 0.01 * size.x);
}

#[test]
fn a_picture_from_the_menu_may_go_on_the_selection() {
    let mut window = room(BOXES);
    window.holding(Modifiers::COMMAND, |window| window.key(Key::A));
    window.bring(Incoming::File(Picture::sample().file().to_vec()), Way::Menu);
    assert!(window.says("The backdrop") && !window.says("A body of its outline"));
    window.press_words("A skin for the selection");
    assert!(window.world().bodies().iter().all(|body| body.skin().is_some()));
}

#[test]
fn a_backdrop_and_a_skin_are_saved_and_opened_again() {
    let mut window = room(BOXES);
    window.drop_at((4.0, 4.0), flag());
    window.drop_at((0.0, 1.0), flag());
    let again = Headless::new(window.app.scene.session.snapshot().to_text().parse().unwrap());
    assert!(again.backdrop().is_some() && again.body(1).skin().is_some());
    assert_eq!((again.backdrop(), again.body(1)), (window.backdrop(), window.body(1)));
}

#[test]
fn a_skin_stays_in_place_through_cutting_and_joining() {
    let mut window = room("bodies: [(shape: Box(width: 4, height: 2), pos: (-4, 4), theta: 0.2)]");
    window.drop_at((-4.0, 4.0), flag());
    let shows_flag = |window: &mut Headless| {
        window.exported_colours([(-4.3, 4.2), (-3.8, 4.2), (-2.6, 4.4)])
            == [[255, 0, 0], [0, 0, 255], [0, 0, 255]]
    };
    window
        .app
        .scene
        .session
        .recast(|world| carving::slice(world, [DVec2::new(-3.0, 0.0), DVec2::new(-3.2, 8.0)]))
        .unwrap();
    assert!(window.world().bodies().len() == 2 && shows_flag(&mut window));
    window.app.scene.session.recast(|world| carving::join(world, &Vec::from_iter(world.body_ids()))).unwrap();
    assert!(window.world().bodies().len() == 1 && shows_flag(&mut window));
}

#[test]
fn a_damaged_picture_is_refused_and_changes_nothing() {
    let mut window = room(BOXES);
    window.drop_at((4.0, 4.0), Incoming::File(Picture::sample().file()[..50].to_vec()));
    assert!(window.says("The picture is damaged") && !window.app.scene.session.can_undo());
}
