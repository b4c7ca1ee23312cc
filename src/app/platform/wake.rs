//! Tells whether input is waiting, without drawing a frame.
//!
//! macroquad looks at its events only between two frames, and without a GPU even a frame that repeats
//! the last is costly. On X11, which is where that happens, its connection can be asked directly.

use std::ffi::{c_int, c_void};

use libloading::Library;

/// The type of the events that report the mouse's motion anywhere on the screen.
const GENERIC_EVENT: c_int = 35;
/// The size of an `XEvent`, in words.
const EVENT_WORDS: usize = 24;

type Predicate = unsafe extern "C" fn(*mut c_void, *const c_int, *mut bool) -> c_int;
type CheckIfEvent = unsafe extern "C" fn(*mut c_void, *mut usize, Predicate, *mut bool) -> c_int;

pub struct EventQueue {
    display: *mut c_void,
    check_if_event: CheckIfEvent,
    _xlib: Library,
}

impl EventQueue {
    /// That of this thread's window; `None` unless it is drawn through GLX.
    pub fn of_window() -> Option<Self> {
        if !cfg!(target_os = "linux") {
            return None;
        }
        // SAFETY: macroquad has loaded both libraries already, and the signatures are their manuals'.
        unsafe {
            let (glx, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let display = glx.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay").ok()?();
            let check_if_event = *xlib.get::<CheckIfEvent>(b"XCheckIfEvent").ok()?;
            (!display.is_null()).then_some(Self { display, check_if_event, _xlib: xlib })
        }
    }

    pub fn has_input(&self) -> bool {
        /// Picks no event, so that all of them stay in the queue and in order.
        unsafe extern "C" fn note(
            _display: *mut c_void,
            event_type: *const c_int,
            found: *mut bool,
        ) -> c_int {
            // SAFETY: an event begins with its type, and `found` is the flag of the call below.
            unsafe { *found |= *event_type != GENERIC_EVENT };
            0
        }
        let (mut event, mut found) = ([0; EVENT_WORDS], false);
        // SAFETY: the display stays open for as long as frames are drawn, and this is its thread.
        unsafe { (self.check_if_event)(self.display, event.as_mut_ptr(), note, &raw mut found) };
        found
    }
}
