//! Exchanges with other programs: the clipboard, and a file that is dropped on the window.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::harness::{Window, assert_near};

const ONE_BALL: &str =
    r#"(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))), bodies: [(name: "maçã", pos: (0, 4))])"#;

/// Another program on the window's display, which owns a selection.
struct Neighbour<'a> {
    x11: &'a RustConnection,
    window: u32,
}

impl<'a> Neighbour<'a> {
    fn owning(selection: &str, carom: &'a Window) -> Self {
        let (x11, root) = (&carom.display.x11, carom.display.root);
        let window = x11.generate_id().unwrap();
        x11.create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())
            .unwrap();
        let neighbour = Self { x11, window };
        let owned = neighbour.x11.set_selection_owner(window, neighbour.atom(selection), x11rb::CURRENT_TIME);
        owned.unwrap().check().unwrap();
        neighbour
    }

    fn atom(&self, name: &str) -> u32 {
        self.x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Waits to be asked for the selection, and answers with this text.
    fn serve(&self, carom: &Window, text: &str) {
        let request = carom.find("the request", |_| match self.x11.poll_for_event().unwrap()? {
            Event::SelectionRequest(request) => Some(request),
            _ => None,
        });
        let (requestor, property, target) = (request.requestor, request.property, request.target);
        self.x11.change_property8(PropMode::REPLACE, requestor, property, target, text.as_bytes()).unwrap();
        let (response_type, time, selection) = (SELECTION_NOTIFY_EVENT, request.time, request.selection);
        let notice =
            SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        self.x11.send_event(false, requestor, EventMask::NO_EVENT, notice).unwrap().check().unwrap();
    }
}

#[test]
fn another_program_can_list_and_read_what_was_copied() {
    let window = Window::open(ONE_BALL);
    window.keys("ctrl+a ctrl+c");
    let read = |target| {
        String::from_utf8(window.display.run("xclip", &format!("-o -selection clipboard -t {target}")))
    };
    assert!(read("TARGETS").unwrap().contains("UTF8_STRING"));
    assert!(read("UTF8_STRING").unwrap().contains("maçã"));
}

#[test]
fn the_menu_pastes_another_programs_text_into_the_middle() {
    let window = Window::open(ONE_BALL);
    let neighbour = Neighbour::owning("CLIPBOARD", &window);
    window.click_text("Edit");
    let paste = window.find("the menu", |frame| frame.text("Paste").map(|text| text.centre()));
    window.move_to(paste);
    window.display.run("xdotool", "click 1");
    neighbour.serve(&window, "(bodies: [(pos: (30, 30))])");
    assert_near(window.find("the pasted ball", |frame| frame.bodies.get(1).copied()), 0.0, 4.5);
}

#[test]
fn a_paste_from_a_program_that_never_answers_does_not_freeze_the_window() {
    let window = Window::open(ONE_BALL);
    let _suspended = Neighbour::owning("CLIPBOARD", &window);
    let began = Instant::now();
    window.display.run("xdotool", "key ctrl+v period");
    window.wait_for("the step", |frame| frame.time() == Some(0.008));
    // The clipboard is given up on after 4 s.
    assert!(began.elapsed() < Duration::from_millis(3_500));
    window.wait_for("the paste to be given up", |frame| frame.says("holds no bodies"));
}

fn drop_on(window: &Window, file: &std::path::Path) {
    let target = String::from_utf8(window.display.run("xdotool", "search --class carom")).unwrap();
    let target: u32 = target.trim().parse().unwrap();

    let source = Neighbour::owning("XdndSelection", window);
    let version_5 = 5 << 24;
    for (kind, data) in [
        ("XdndEnter", [source.window, version_5, source.atom("UTF8_STRING"), 0, 0]),
        ("XdndDrop", [source.window, 0, x11rb::CURRENT_TIME, 0, 0]),
    ] {
        let message = ClientMessageEvent::new(32, target, source.atom(kind), data);
        source.x11.send_event(false, target, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }
    source.serve(window, file.to_str().unwrap());
}

#[test]
fn a_dropped_scene_file_opens() {
    let window = Window::open(ONE_BALL);
    let file = window.folder.path().join("dropped scene.ron");
    std::fs::write(&file, "(paused: true, bodies: [(), (pos: (3, 0))])").unwrap();
    drop_on(&window, &file);
    window.wait_for("the dropped scene", |frame| frame.says("dropped scene.ron") && frame.bodies.len() == 2);
}

#[test]
fn a_dropped_picture_goes_where_the_pointer_is() {
    let window = Window::open("(paused: true, bodies: [(pos: (0, 0)), (pos: (3, 0))])");
    let file = window.folder.path().join("green.png");
    image::RgbImage::from_pixel(8, 8, image::Rgb([0, 255, 0])).save(&file).unwrap();
    window.move_to(window.at(3.0, 0.0));
    drop_on(&window, &file);
    window.wait_for("the skin", |_| window.colour_at(window.at(3.0, 0.25)) == [0, 255, 0]);
    window.move_to(window.at(1.5, 0.0));
    drop_on(&window, &file);
    window.wait_for("the backdrop's card", |frame| frame.says("Mark a length"));
}
