//! The operating system's window: its loop, its input and its GPU.
//!
//! Only this module calls macroquad and egui-macroquad, so all the rest of the app runs in a test
//! without a display.

mod clipboard;
mod gpu;
mod icon;
mod input;
mod interface;
mod keys;
mod pacing;
mod probe;
mod sprites;
mod still;
mod system;
mod x11;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::{self, window};

use self::input::Input;
use self::interface::Interface;
use self::pacing::Pacing;
use self::system::System;
use super::files::Files;
use super::window::App;

/// In points.
const OPENING_SIZE: [i32; 2] = [1360, 840];

/// Whether the window has got as far as its first frame.
static OPENED: AtomicBool = AtomicBool::new(false);

/// Opens the window on a scene file, or on the opening scene, and returns when it is closed.
pub fn run(scene: Option<PathBuf>) -> Result<(), String> {
    let (files, session) = Files::start(scene);
    let mut app = App::new(files, session);
    app.system_languages = sys_locale::get_locales().collect();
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
    let x11 = x11::Connection::of_window().map(Rc::new);
    let mut interface = Interface::new(Input::new(System::CURRENT, x11.clone().map(x11::Keyboard::new)));
    let mut pacing = Pacing::new(x11.clone());
    egui_macroquad::cfg(|context| pacing.listen_to(context));
    OPENED.store(true, Ordering::Relaxed);

    while !app.has_quit {
        let elapsed = pacing.begin_frame();
        interface.take_events();
        // macroquad ungrabs the pointer in every frame, so X11 reports nothing from outside the window.
        if let Some(pointer) =
            x11.as_ref().filter(|_| interface.input.is_dragging()).and_then(|x11| x11.pointer())
        {
            interface.input.follow_pointer(pointer);
        }
        if interface.input.is_waiting() || interface.input.is_dragging() {
            pacing.note_input();
        }
        if let Some(path) = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path) {
            app.open_dropped(path);
            pacing.note_input();
        }
        if macroquad::input::is_quit_requested() {
            app.request_quit();
        }
        app.advance(elapsed, pacing.is_alert());
        pacing.end_frame(interface.frame(&mut app));
        // Events leave the system's queue during `next_frame`, so a rest after it would not see them.
        pacing.rest();
        macroquad::window::next_frame().await;
    }
}
