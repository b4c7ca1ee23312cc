//! Steps that are taken on another thread. They are held back until the test lets them end.

use std::time::Duration;

use egui::Key;

use super::room;
use crate::app::headless::Headless;
use crate::physics::{Body, Grab, World};

const BALLS: &str = "bodies: [(pos: (-1, 4), vel: (30, 3)), (pos: (1, 4.2), vel: (-9, 0)), (pos: (6, 8))]";

fn state(world: &World) -> (f64, &[Body]) {
    (world.time(), world.bodies())
}

impl Headless {
    fn step_count(&self) -> u64 {
        self.app.scene.session.present_step()
    }

    fn hold_back_step(&mut self, grabs: Vec<Grab>) -> impl FnOnce() + use<> {
        self.app.scene.clock.stepper.hold_back(&mut self.app.scene.session, grabs)
    }

    /// Makes frames, each of which calls for less than a step, until the one under way has ended.
    fn wait_for_step(&mut self) {
        while self.app.scene.clock.stepper.waited().is_some() {
            self.advance(Duration::from_millis(1));
            std::thread::yield_now();
        }
    }

    fn wait_for_arrival(&mut self) {
        while self.app.scene.session.is_on_its_way() {
            self.advance(Duration::from_millis(1));
        }
    }
}

#[test]
fn the_pointer_pause_and_undo_answer_while_a_step_is_under_way() {
    let mut window = room(BALLS);
    window.drag(&[(6.0, 8.0), (5.0, 7.0), (3.0, 7.0)]);
    window.key(Key::Space);
    let let_go = window.hold_back_step(Vec::new());
    window.run(20);
    window.click((1.0, 4.2));
    assert_eq!((window.selected(), window.step_count()), (vec![1], 0));
    window.undo();
    assert_eq!(window.body(2).position(), (6.0, 8.0).into());
    window.key(Key::Space);
    assert!(window.app.scene.session.is_paused());

    let_go();
    window.wait_for_step();
    assert_eq!((window.step_count(), window.body(2).position()), (0, (6.0, 8.0).into()));
}

#[test]
fn a_step_that_an_edit_overtook_is_dropped_and_the_run_goes_on_from_the_edit() {
    let (mut window, mut plain) = (room(BALLS), room(BALLS));
    window.key(Key::Space);
    let let_go = window.hold_back_step(Vec::new());
    for window in [&mut window, &mut plain] {
        window.key(Key::E);
    }
    let_go();
    while window.step_count() < 40 {
        window.advance(Duration::from_millis(1));
    }
    (0..40).for_each(|_| plain.key(Key::Period));
    assert_eq!(state(window.world()), state(plain.world()));
}

#[test]
fn a_pause_keeps_the_step_out_until_the_run_goes_on() {
    let mut window = room(BALLS);
    window.key(Key::Space);
    let let_go = window.hold_back_step(Vec::new());
    window.key(Key::Space);
    let_go();
    window.run(50);
    assert_eq!(window.step_count(), 0);
    window.key(Key::Space);
    window.wait_for_step();
    assert_eq!(window.step_count(), 1);
}

#[test]
fn steps_on_another_thread_give_the_same_bits_and_the_same_record() {
    let (mut window, mut plain) = (room(BALLS), room(BALLS));
    window.key(Key::Space);
    let body = window.world().body_ids().last().unwrap();
    for step in 0..60 {
        let pull = Grab { body, grip: (0.1, 0.0).into(), target: (0.1 * f64::from(step), 2.0).into() };
        let grabs = if (10..30).contains(&step) { vec![pull] } else { Vec::new() };
        plain.app.scene.session.step(&grabs);
        window.hold_back_step(grabs)();
        window.wait_for_step();
    }
    assert!(window.world().impact_count() > 0);
    assert_eq!(state(window.world()), state(plain.world()));
    let impacts = |window: &Headless| window.app.scene.session.recorder().log.entries().len();
    assert_eq!(impacts(&window), impacts(&plain));

    // Played again, with the drag that was recorded.
    window.app.scene.session.seek(5);
    for _ in 5..60 {
        window.hold_back_step(Vec::new())();
        window.wait_for_step();
    }
    assert_eq!(state(window.world()), state(plain.world()));
}

#[test]
fn stepping_and_rewinding_by_hand_leave_long_steps_to_the_clock() {
    let (mut window, mut plain) = (room(BALLS), room(BALLS));
    for window in [&mut window, &mut plain] {
        (0..9).for_each(|_| window.key(Key::Period));
        window.key(Key::E);
        (0..9).for_each(|_| window.key(Key::Period));
    }
    let let_go = window.hold_back_step(Vec::new());
    window.key(Key::Period);
    window.run(3);
    assert!(window.step_count() == 18 && window.says("Working out a long step"));
    let_go();
    window.wait_for_arrival();
    assert_eq!(window.step_count(), 19);

    (0..2).for_each(|_| window.key(Key::Comma));
    assert_eq!(window.step_count(), 0, "it has gone to the keyframe, and replayed nothing yet");
    window.wait_for_arrival();
    plain.key(Key::Comma);
    assert_eq!(state(window.world()), state(plain.world()));
    assert!(window.step_count() == 17 && !window.says("Working out a long step"));
}

#[test]
fn no_long_step_is_taken_only_to_show_an_acceleration() {
    let mut window = room(BALLS);
    window.key(Key::PageDown);
    window.size.y = 1200.0;
    assert!(window.says("Acceleration") && !window.says("known after a step"));
    window.app.scene.session.take_steps_for_long();
    assert!(window.says("known after a step"));
}

#[test]
fn only_the_first_step_of_a_large_scene_is_taken_for_one_that_may_be_long() {
    let discs: String = (0..300)
        .map(|n| format!("(shape: Circle(radius: 0.01), pos: ({}, 4)),", 0.025 * f64::from(n)))
        .collect();
    let session = &mut room(&format!("bodies: [{discs}]")).app.scene.session;
    assert!(session.patience_for_step().is_some_and(|patience| !patience.is_zero()));
    assert_eq!(room(BALLS).app.scene.session.patience_for_step(), None);
    session.step(&[]);
    assert!(session.patience_for_step().is_none_or(|patience| patience.is_zero()));
}
