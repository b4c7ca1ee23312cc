//! Balls: dragging, the mode, the side panel and saving.

use carom::{DVec2, Mode};

use crate::harness::{Window, assert_near};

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
fn the_canvas_is_saved_as_a_picture() {
    let window =
        Window::open("(paused: true, bodies: [(shape: Box(width: 1, height: 1), color: \"#c81e64\")])");
    window.keys("ctrl+p");
    window.click_text("Save");
    let file =
        window.find("the picture", |_| std::fs::File::open(window.folder.path().join("canvas.png")).ok());

    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    let picture = reader.next_frame(&mut pixels).unwrap();
    let middle = 3 * (picture.height / 2 * picture.width + picture.width / 2) as usize;
    assert_eq!(pixels[middle..middle + 3], [0xc8, 0x1e, 0x64]);
}

#[test]
fn without_a_display_carom_says_so() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_carom")).env_clear().output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no display") && !message.contains("panicked"), "{message}");
}
