//! A window of X11, Windows or macOS.

mod clipboard;
#[cfg(windows)]
mod drops;
mod host;
mod icon;
mod input;
mod keys;
mod picker;
mod system;
mod x11;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::{self, window};

use self::host::Desktop;
use self::input::Input;
pub use self::picker::Picker;
use self::system::System;
use super::interface::Interface;
use super::pacing::{Pacing, SHORTEST_FRAME};
use crate::app::files::{Files, Source};
use crate::app::inbox::Kind;
use crate::app::pictures::{Incoming, Way};
use crate::app::window::App;
use crate::system::{Instant, surroundings};

/// In points.
const OPENING_SIZE: [i32; 2] = [1360, 840];

/// Whether the window has got as far as its first frame.
static OPENED: AtomicBool = AtomicBool::new(false);

/// Opens the window on a scene file, or on the opening scene, and returns when it is closed.
pub fn run(scene: Option<PathBuf>) -> Result<(), String> {
    let (files, session) = Files::start(scene.map(Source::File));
    let mut app = App::new(files, session);
    app.system_languages = surroundings::languages();
    #[cfg(windows)]
    drops::listen();
    // miniquad reports a failed start by a panic, which becomes an error like any other.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(configuration(), frames(app))
    })) {
        Ok(()) => Ok(()),
        Err(panic) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => {
            let message =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            let cause = why_no_window(message.unwrap_or_default());
            Err(format!("cannot open a window: {cause}. `carom run` and `carom check` need no display"))
        }
    }
}

/// The cause of a failed start, from the message of its panic.
fn why_no_window(message: &str) -> String {
    if message.contains("XOpenDisplay") {
        return match std::env::var("DISPLAY") {
            Ok(display) if !display.is_empty() => format!("the display `{display}` does not answer"),
            _ => "there is no display (DISPLAY is not set)".to_owned(),
        };
    }
    let needs = match System::CURRENT {
        System::X11 => "libX11, libXi, libxkbcommon and OpenGL 2.1 or later",
        System::Windows | System::MacOs => "OpenGL 2.1 or later",
    };
    let cause = message.trim_start_matches("called `Result::unwrap()` on an `Err` value: ").trim();
    format!("the graphics did not start ({cause}); carom needs {needs}")
}

fn configuration() -> miniquad::conf::Conf {
    miniquad::conf::Conf {
        window_title: "carom".to_owned(),
        window_width: OPENING_SIZE[0],
        window_height: OPENING_SIZE[1],
        high_dpi: true,
        icon: icon::icon(),
        platform: miniquad::conf::Platform { linux_wm_class: "carom", ..Default::default() },
        ..Default::default()
    }
}

async fn frames(mut app: App) {
    macroquad::input::prevent_quit();
    // The screen's density is known only once the window is open.
    let size = System::CURRENT.window_size(OPENING_SIZE, window::dpi_scale());
    if size != OPENING_SIZE {
        window::set_window_size(size[0] as u32, size[1] as u32);
    }
    #[cfg(windows)]
    system::maximise_unless_it_fits(size);
    let x11 = x11::Connection::of_window().map(Rc::new);
    let input = Input::new(System::CURRENT, x11.clone().map(x11::Keyboard::new));
    let mut interface = Interface::new(Desktop::new(input));
    let mut pacing = Pacing::new();
    egui_macroquad::cfg(|context| pacing.listen_to(context));
    OPENED.store(true, Ordering::Relaxed);

    while !app.has_quit {
        let elapsed = pacing.begin_frame();
        interface.host.take_events();
        let input = &mut interface.host.input;
        // macroquad ungrabs the pointer in every frame, so X11 reports nothing from outside the window.
        if let Some(pointer) = x11.as_ref().filter(|_| input.is_dragging()).and_then(|x11| x11.pointer()) {
            input.follow_pointer(pointer);
        }
        if input.is_waiting() || input.is_dragging() {
            pacing.note_input();
        }
        #[cfg(windows)]
        let dropped = drops::take();
        #[cfg(not(windows))]
        let dropped =
            macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect();
        let dropped = picker::with_contents(dropped);
        if let Some(path) = dropped.first().cloned() {
            if let Some(kind) = Kind::of(dropped.iter()) {
                app.take_files(kind, kind.read(&dropped));
            } else if Incoming::is_named_so(&path) {
                // While a file is dragged, its source has the pointer.
                x11.iter().filter_map(|x11| x11.pointer()).for_each(|pointer| input.follow_pointer(pointer));
                app.take_picture(Incoming::Path(path), Some(Way::Pointer));
            } else {
                app.open(Source::File(path));
            }
            pacing.note_input();
        }
        if let Some(pasted) = interface.host.picture.take() {
            app.take_picture(pasted, Some(Way::Pointer));
        }
        if macroquad::input::is_quit_requested() {
            app.request_quit();
        }
        app.density = window::dpi_scale();
        app.advance(elapsed, pacing.is_alert());
        pacing.end_frame(interface.frame(&mut app));
        // Events leave the system's queue during `next_frame`, so a rest after it would not see them.
        rest(pacing.next_frame(x11.is_some()), x11.as_deref());
        macroquad::window::next_frame().await;
    }
}

/// Sleeps until `due`, or until X11 has input.
fn rest(due: Instant, x11: Option<&x11::Connection>) {
    while let Some(left) = due.checked_duration_since(Instant::now()) {
        std::thread::sleep(left.min(SHORTEST_FRAME));
        if x11.is_some_and(x11::Connection::has_input) {
            break;
        }
    }
}
