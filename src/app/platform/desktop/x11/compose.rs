//! Dead keys and the Compose key, by libxkbcommon and the system's table of sequences.

use std::ffi::{CStr, CString, c_char, c_int, c_void};

use libloading::Library;

const FEED_IGNORED: c_int = 0;
const COMPOSING: c_int = 1;
const COMPOSED: c_int = 2;

/// What a key adds to a sequence.
pub enum Composed {
    /// It is part of none, and means what it always does.
    Nothing,
    Unfinished,
    Text(String),
}

type Handle = *mut c_void;

/// It lasts as long as the window, so what it holds is never freed.
pub struct Composer {
    state: Handle,
    feed: unsafe extern "C" fn(Handle, u32) -> c_int,
    status: unsafe extern "C" fn(Handle) -> c_int,
    text: unsafe extern "C" fn(Handle, *mut c_char, usize) -> c_int,
    _xkbcommon: Library,
}

impl Composer {
    /// `None` if the system has no table for the user's locale.
    pub fn for_locale() -> Option<Self> {
        type NewContext = unsafe extern "C" fn(c_int) -> Handle;
        type NewTable = unsafe extern "C" fn(Handle, *const c_char, c_int) -> Handle;
        type NewState = unsafe extern "C" fn(Handle, c_int) -> Handle;

        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
        let locale = CString::new(locale.as_deref().unwrap_or("C")).ok()?;
        let made = |handle: Handle| (!handle.is_null()).then_some(handle);
        // SAFETY: miniquad has loaded this library already, and the signatures are its manual's.
        unsafe {
            let library = Library::new("libxkbcommon.so.0").ok()?;
            let context = made(library.get::<NewContext>(b"xkb_context_new").ok()?(0))?;
            let new_table = library.get::<NewTable>(b"xkb_compose_table_new_from_locale").ok()?;
            let table = made(new_table(context, locale.as_ptr(), 0))?;
            let state = made(library.get::<NewState>(b"xkb_compose_state_new").ok()?(table, 0))?;
            let feed = *library.get(b"xkb_compose_state_feed").ok()?;
            let status = *library.get(b"xkb_compose_state_get_status").ok()?;
            let text = *library.get(b"xkb_compose_state_get_utf8").ok()?;
            Some(Self { state, feed, status, text, _xkbcommon: library })
        }
    }

    pub fn feed(&mut self, keysym: u32) -> Composed {
        let mut bytes = [0_u8; 256];
        // SAFETY: the state is valid, and the text is cut to the buffer's length.
        unsafe {
            if (self.feed)(self.state, keysym) == FEED_IGNORED {
                return Composed::Nothing;
            }
            match (self.status)(self.state) {
                COMPOSING => return Composed::Unfinished,
                COMPOSED => (self.text)(self.state, bytes.as_mut_ptr().cast(), bytes.len()),
                _ => return Composed::Nothing,
            };
        }
        Composed::Text(CStr::from_bytes_until_nul(&bytes).unwrap_or_default().to_string_lossy().into_owned())
    }
}
