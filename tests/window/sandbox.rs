//! The main job: dragging balls, the mode, the side panel, saving and loading.

use carom::{DVec2, Mode, Scene};

use crate::harness::{Display, Window, assert_near};

const TWO_BALLS: &str = "(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(pos: (-4, 4)), (pos: (6, 7))])";

#[test]
fn a_drag_the_mode_and_a_typed_mass_reach_the_file() {
    let window = Window::open(TWO_BALLS);
    window.drag(window.at(-4.0, 4.0), window.at(1.0, 2.0));
    window.keys("e");
    window.enter("Mass", "2,5");

    let world = window.save().world;
    assert_eq!(world.settings().mode(), Mode::Elastic);
    assert_near(world.bodies()[0].position(), 1.0, 2.0);
    assert_eq!(world.bodies()[0].mass(), 2.5);
    assert_eq!((world.bodies()[1].position(), world.bodies()[1].mass()), (DVec2::new(6.0, 7.0), 1.0));
}

#[test]
fn a_running_ball_follows_the_pointer_but_not_through_a_wall() {
    let window = Window::open(TWO_BALLS);
    window.keys("space");
    window.hold(window.at(-4.0, 4.0), window.at(0.0, -0.6));
    let on_the_floor = DVec2::new(0.0, 0.5);
    window.wait_for("the ball to reach the floor", |frame| frame.bodies[0].distance(on_the_floor) < 0.1);
}

#[test]
fn a_newcomer_launches_drags_switches_edits_live_saves_and_loads() {
    let window = Window::launch(Display::start(&[]), None, &[]);
    window.wait_for("the opening scene to run", |frame| frame.time().is_some_and(|time| time > 0.0));
    window.keys("ctrl+n");
    window.wait_for("an empty room", |frame| frame.bodies.is_empty());
    window.keys("b");
    window.click(window.at(-4.0, 6.0));
    window.keys("v");
    window.drag(window.at(-4.0, 6.0), window.at(2.0, 7.0));
    assert_near(window.frame().bodies[0], 2.0, 7.0);

    window.click_text("Elastic");
    window.keys("space");
    window.wait_for("the fall", |frame| frame.bodies[0].y < 3.0);
    window.wait_for("a bounce back to the top", |frame| frame.bodies[0].y > 6.0);
    window.enter("Mass", "2.5");
    let edited_at = window.frame().time();
    window.wait_for("the clock to run on", |frame| frame.time() > edited_at);

    window.keys("ctrl+s");
    window.keys("ctrl+a");
    window.type_word("drop-e1.0");
    window.keys("Return");
    let file = window.folder.path().join("drop-e1.0.ron");
    let saved = window.find("the file", |_| Scene::load(&file).ok()).world;
    assert_eq!((saved.settings().mode(), saved.bodies()[0].mass()), (Mode::Elastic, 2.5));
    assert!(saved.time() > 0.0);

    window.keys("ctrl+n");
    window.wait_for("an empty room", |frame| frame.bodies.is_empty());
    window.keys("ctrl+o");
    window.click_text("drop-e1.0.ron");
    window.click_text("Open");
    window.wait_for("the ball", |frame| frame.bodies.len() == 1);
    window.keys("r");
    window.wait_for("the start", |frame| frame.time() == Some(0.0));
    assert_near(window.frame().bodies[0], 2.0, 7.0);
    window.click(window.at(2.0, 7.0));
    window.wait_for("its mass", |frame| {
        frame.number_beside("Mass").is_some_and(|mass| mass.words.contains("2.5"))
    });
}
