//! Dead keys and the Compose key, by libxkbcommon and the system's table of sequences.

use std::ffi::{CStr, CString};

use xkbcommon_dl::{
    XkbCommonCompose, xkb_compose_compile_flags, xkb_compose_feed_result, xkb_compose_state,
    xkb_compose_state_flags, xkb_compose_status, xkb_context_flags, xkbcommon_compose_option,
    xkbcommon_option,
};

/// What a key adds to a sequence.
pub enum Composed {
    /// It is part of none, and means what it always does.
    Nothing,
    Unfinished,
    Text(String),
}

/// It lasts as long as the window, so what it holds is never freed.
pub struct Composer {
    library: &'static XkbCommonCompose,
    state: *mut xkb_compose_state,
}

impl Composer {
    /// `None` if the system has no table for the user's locale.
    pub fn for_locale() -> Option<Self> {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
        let locale = CString::new(locale.as_deref().unwrap_or("C")).ok()?;
        let (common, library) = (xkbcommon_option()?, xkbcommon_compose_option()?);
        // SAFETY: each handle is checked before it is used.
        unsafe {
            let context = (common.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS).as_mut()?;
            let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
            let table =
                (library.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags).as_mut()?;
            let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            Some(Self { library, state: (library.xkb_compose_state_new)(table, flags).as_mut()? })
        }
    }

    pub fn feed(&mut self, keysym: u32) -> Composed {
        let (mut bytes, Self { library, state }) = ([0_u8; 256], self);
        // SAFETY: the state is valid, and the text is cut to the buffer's length.
        unsafe {
            if (library.xkb_compose_state_feed)(*state, keysym)
                == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED
            {
                return Composed::Nothing;
            }
            match (library.xkb_compose_state_get_status)(*state) {
                xkb_compose_status::XKB_COMPOSE_COMPOSING => return Composed::Unfinished,
                xkb_compose_status::XKB_COMPOSE_COMPOSED => {
                    (library.xkb_compose_state_get_utf8)(*state, bytes.as_mut_ptr().cast(), bytes.len())
                }
                _ => return Composed::Nothing,
            };
        }
        Composed::Text(CStr::from_bytes_until_nul(&bytes).unwrap_or_default().to_string_lossy().into_owned())
    }
}
