//! The few calls into Xlib: a look at the event queue, a copy of each key event, and the pointer.

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard, PoisonError};

use egui::{Pos2, pos2};
use libloading::Library;

pub const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
/// The type of the events that report the mouse's motion anywhere on the screen.
const GENERIC_EVENT: c_int = 35;
/// The size of an `XEvent`, in words.
const EVENT_WORDS: usize = 24;
/// The left, middle and right buttons in an event's state.
const BUTTON_MASKS: c_uint = 0b111 << 8;

/// Xlib's `XKeyEvent`. An `XButtonEvent` has the same layout, and every event begins with its type.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct KeyEvent {
    pub kind: c_int,
    serial: c_ulong,
    send_event: c_int,
    display: usize,
    window: c_ulong,
    root_subwindow_and_time: [c_ulong; 3],
    positions: [c_int; 4],
    pub state: c_uint,
    pub keycode: c_uint,
    same_screen: c_int,
}

type Display = *mut c_void;
type WireToEvent = unsafe extern "C" fn(Display, *mut KeyEvent, *mut c_void) -> c_int;
type SetWireToEvent = unsafe extern "C" fn(Display, c_int, WireToEvent) -> Option<WireToEvent>;
type Predicate = unsafe extern "C" fn(Display, *const KeyEvent, *mut c_void) -> c_int;
type CheckIfEvent = unsafe extern "C" fn(Display, *mut usize, Predicate, *mut c_void) -> c_int;
type LookupString =
    unsafe extern "C" fn(*mut KeyEvent, *mut c_char, c_int, *mut c_ulong, *mut c_void) -> c_int;
type QueryPointer = unsafe extern "C" fn(
    Display,
    c_ulong,
    *mut c_ulong,
    *mut c_ulong,
    *mut c_int,
    *mut c_int,
    *mut c_int,
    *mut c_int,
    *mut c_uint,
) -> c_int;

/// What has been seen of the events on their way to miniquad. Xlib's hook has no room for a pointer.
struct Overheard {
    /// Xlib's own converter, which is one function for all core events.
    convert: Option<WireToEvent>,
    /// Those that miniquad has yet to report, in order.
    keys: VecDeque<KeyEvent>,
    clicked_window: Option<c_ulong>,
}

fn overheard() -> MutexGuard<'static, Overheard> {
    static OVERHEARD: Mutex<Overheard> =
        Mutex::new(Overheard { convert: None, keys: VecDeque::new(), clicked_window: None });
    OVERHEARD.lock().unwrap_or_else(PoisonError::into_inner)
}

fn overhear(event: &KeyEvent) {
    match event.kind {
        KEY_PRESS | KEY_RELEASE => overheard().keys.push_back(*event),
        BUTTON_PRESS => overheard().clicked_window = Some(event.window),
        _ => {}
    }
}

unsafe extern "C" fn convert_and_overhear(
    display: Display,
    event: *mut KeyEvent,
    wire: *mut c_void,
) -> c_int {
    let Some(convert) = overheard().convert else { return 0 };
    // SAFETY: these are the arguments that Xlib meant for `convert`, which fills `event` if it succeeds.
    unsafe {
        let is_queued = convert(display, event, wire);
        if is_queued != 0 {
            overhear(&*event);
        }
        is_queued
    }
}

#[derive(Clone, Copy)]
pub struct Pointer {
    /// In pixels from the window's corner, even outside it.
    pub position: Pos2,
    pub is_pressed: bool,
}

pub struct Connection {
    display: Display,
    check_if_event: CheckIfEvent,
    lookup_string: LookupString,
    query_pointer: QueryPointer,
    _xlib: Library,
}

impl Connection {
    /// That of this thread's window; `None` unless it is drawn through GLX. Call it once.
    pub fn of_window() -> Option<Self> {
        if !cfg!(target_os = "linux") {
            return None;
        }
        // SAFETY: miniquad keeps both libraries loaded, and the signatures are their manuals'.
        unsafe {
            let (glx, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let display = glx.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
            let set_wire_to_event = *xlib.get::<SetWireToEvent>(b"XESetWireToEvent").ok()?;
            let connection = Self {
                display: (!display.is_null()).then_some(display)?,
                check_if_event: *xlib.get(b"XCheckIfEvent").ok()?,
                lookup_string: *xlib.get(b"XLookupString").ok()?,
                query_pointer: *xlib.get(b"XQueryPointer").ok()?,
                _xlib: xlib,
            };
            connection.look_through_queue(&mut overhear);
            for kind in [KEY_PRESS, KEY_RELEASE, BUTTON_PRESS] {
                overheard().convert = set_wire_to_event(display, kind, convert_and_overhear);
            }
            Some(connection)
        }
    }

    /// Visits the events that wait for miniquad, and leaves them all in the queue.
    fn look_through_queue(&self, mut visit: &mut dyn FnMut(&KeyEvent)) {
        unsafe extern "C" fn pick_none(_: Display, event: *const KeyEvent, visit: *mut c_void) -> c_int {
            // SAFETY: `event` is a whole `XEvent`, and `visit` is that of the call below.
            unsafe { (*visit.cast::<&mut dyn FnMut(&KeyEvent)>())(&*event) };
            0
        }
        let mut picked = [0; EVENT_WORDS];
        // SAFETY: the display stays open for as long as frames are drawn, and this is its thread.
        unsafe {
            (self.check_if_event)(self.display, picked.as_mut_ptr(), pick_none, (&raw mut visit).cast())
        };
    }

    /// Whether events wait for the next frame.
    pub fn has_input(&self) -> bool {
        let mut found = false;
        self.look_through_queue(&mut |event| found |= event.kind != GENERIC_EVENT);
        found
    }

    /// The next key event that miniquad reports, and its keysym under the present layout and modifiers.
    pub(super) fn next_key(&self) -> Option<(KeyEvent, u32)> {
        let (mut event, mut keysym) = (overheard().keys.pop_front()?, 0);
        // SAFETY: the event is Xlib's own, and a buffer of length 0 is not written to.
        unsafe { (self.lookup_string)(&raw mut event, null_mut(), 0, &raw mut keysym, null_mut()) };
        Some((event, keysym as _))
    }

    /// The pointer as it is now; `None` while events wait that tell how it got there.
    pub fn pointer(&self) -> Option<Pointer> {
        let window = overheard().clicked_window?;
        let ([mut root, mut child], [mut root_x, mut root_y, mut x, mut y], mut state) = ([0; 2], [0; 4], 0);
        // SAFETY: the window is miniquad's, which outlasts the frames, and every result has its place.
        let is_on_screen = unsafe {
            (self.query_pointer)(
                self.display,
                window,
                &raw mut root,
                &raw mut child,
                &raw mut root_x,
                &raw mut root_y,
                &raw mut x,
                &raw mut y,
                &raw mut state,
            )
        };
        let pointer = Pointer { position: pos2(x as f32, y as f32), is_pressed: state & BUTTON_MASKS != 0 };
        (is_on_screen != 0 && !self.has_input()).then_some(pointer)
    }
}
