//! What reaches the screen and the exported picture, on old and on dense displays too.

use carom::DVec2;

use crate::harness::{Display, Window, assert_near};

/// A box is a sprite; the polygon, whose centre is at (3, 0), is painted by egui after it.
const SHAPES: &str = r##"(paused: true, world: (walls: (min: (-8, -4.5), max: (8, 4.5))), bodies: [
    (shape: Box(width: 2, height: 2), color: "#c81e64"), (shape: Box(width: 1, height: 1), pos: (-3, 0), color: "#641ec8"),
    (shape: Polygon(points: [(2, -1), (4, -1), (3, 2)]), color: "#1ec864")])"##;

fn assert_shapes_are_seen(window: &Window) {
    for (x, colour) in [(0.0, [0xc8, 0x1e, 0x64]), (-3.0, [0x64, 0x1e, 0xc8]), (3.0, [0x1e, 0xc8, 0x64])] {
        window.wait_for(&format!("{colour:?} at {x} m"), |_| window.colour_at(window.at(x, 0.0)) == colour);
    }
}

#[test]
fn bodies_are_drawn_on_opengl_2_1() {
    let old_driver = [("MESA_GL_VERSION_OVERRIDE", "2.1")];
    assert_shapes_are_seen(&Window::launch(Display::start(&[]), Some(SHAPES), &old_driver));
}

#[test]
fn at_200_percent_the_window_is_twice_as_large_and_the_pointer_lands_where_it_points() {
    use x11rb::protocol::xproto::{AtomEnum, PropMode};
    use x11rb::wrapper::ConnectionExt;

    let display = Display::start(&["-screen", "0", "2800x1800x24"]);
    let dense = display.x11.change_property8(
        PropMode::REPLACE,
        display.root,
        AtomEnum::RESOURCE_MANAGER,
        AtomEnum::STRING,
        b"Xft.dpi:\t192\n",
    );
    dense.unwrap().check().unwrap();

    let window = Window::launch(display, Some(SHAPES), &[]);
    let help = window
        .find("the wide window", |frame| frame.text("Help").filter(|help| help.max.x > 2_600.0).cloned());
    assert!(help.max.y - help.min.y > 26.0, "13-point text is {help:?}");
    assert_shapes_are_seen(&window);
    window.drag(window.at(0.0, 0.0), window.at(-5.0, 2.0));
    assert_near(window.frame().bodies[0], -5.0, 2.0);
}

/// Saves from the open picture dialog, and reads the file back.
fn save_picture(window: &Window) -> (png::OutputInfo, Vec<u8>) {
    window.click_text("Save…");
    window.click_text("Save");
    let file =
        window.find("the picture", |_| std::fs::File::open(window.folder.path().join("canvas.png")).ok());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    (reader.next_frame(&mut pixels).unwrap(), pixels)
}

#[test]
fn a_picture_larger_than_the_window_is_saved_and_the_window_stays_whole() {
    let window = Window::open(SHAPES);
    window.keys("ctrl+p");
    window.click_text("For a slide");
    let (picture, pixels) = save_picture(&window);
    assert_eq!((picture.width, picture.height), (1920, 1080));
    let pixels: Vec<&[u8]> = pixels.chunks(3).collect();
    assert_eq!(pixels.first(), pixels.last(), "the background should reach every edge");
    let centre_of = |colour: [u8; 3]| {
        let places = (0..pixels.len()).filter(|&place| pixels[place] == colour);
        let points: Vec<_> =
            places.map(|place| DVec2::new((place % 1920) as f64, (place / 1920) as f64)).collect();
        points.iter().sum::<DVec2>() / points.len() as f64
    };
    assert!(centre_of([0xc8, 0x1e, 0x64]).distance(DVec2::new(959.5, 539.5)) < 2.0);
    // Upside down, the triangle would cover other pixels: it is wide below and narrow above.
    let triangle = centre_of([0x1e, 0xc8, 0x64]);
    let metre = (triangle.x - 959.5) / 3.0;
    let is_triangle = |x: f64, y: f64| {
        pixels[(539.5 - y * metre) as usize * 1920 + (959.5 + x * metre) as usize] == [0x1e, 0xc8, 0x64]
    };
    assert!(is_triangle(2.4, -0.8) && !is_triangle(2.4, 0.8));
    assert_shapes_are_seen(&window);
}

fn failure_of(mut carom: std::process::Command) -> String {
    let output = carom.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.code() == Some(1) && !message.contains("panicked"), "{message}");
    message
}

#[test]
fn without_a_display_carom_says_so() {
    let mut carom = std::process::Command::new(env!("CARGO_BIN_EXE_carom"));
    carom.env_clear();
    assert!(failure_of(carom).contains("no display"));
}

#[test]
fn without_opengl_carom_does_not_blame_the_display() {
    let (display, folder) = (Display::start(&["-extension", "GLX"]), tempfile::tempdir().unwrap());
    let mut carom = display.carom(folder.path());
    carom.env("__EGL_VENDOR_LIBRARY_DIRS", folder.path());
    let message = failure_of(carom);
    assert!(message.contains("OpenGL") && !message.contains("does not answer"), "{message}");
}

#[test]
fn a_picture_has_the_pixels_that_the_gpu_gives_the_window() {
    let window = Window::open(
        r#"(paused: true, world: (walls: (min: (-8, -4.5), max: (8, 4.5))), bodies: [
            (pos: (-1.5, 0), theta: 1, shape: Circle(radius: 0.8)), (pos: (1.5, 0.3), theta: 0.4, shape: Box(width: 1, height: 0.6)),
            (pos: (0, -1), shape: Polygon(points: [(-0.5, 0), (0.6, -0.2), (0, 0.5)])), (shape: Segment(a: (-1, 1.2), b: (1, 1), radius: 0.1))],
            links: [Spring(a: (body: 0), b: (body: 1), stiffness: 1)])"#,
    );
    window.keys("ctrl+p");
    let (picture, pixels) = save_picture(&window);
    window.move_to(window.at(-6.0, -3.0));

    let corner =
        (window.at(0.0, 0.0) - 0.5 * DVec2::new(picture.width.into(), picture.height.into())).round();
    let [from, to] = [window.at(-2.5, 1.5), window.at(2.5, -1.5)].map(|point| (point - corner).as_uvec2());
    for (x, y) in (from.x..to.x).step_by(3).flat_map(|x| (from.y..to.y).step_by(2).map(move |y| (x, y))) {
        let seen = window.colour_at(corner + DVec2::new(x.into(), y.into()));
        let saved = &pixels[3 * (y * picture.width + x) as usize..][..3];
        assert!(
            seen.iter().zip(saved).all(|(a, b)| a.abs_diff(*b) <= 3),
            "{seen:?} and {saved:?} at {x}, {y}"
        );
    }
}
