//! Lets `carom.exe`, for which Windows opens no console, print to the terminal that started it.

use std::ffi::c_void;
use std::ptr;

type Handle = *mut c_void;

const PARENT_PROCESS: u32 = u32::MAX;
const STANDARD_OUTPUT: u32 = -11_i32 as u32;
const STANDARD_ERROR: u32 = -12_i32 as u32;
const FILE_TYPE_DISK: u32 = 1;
const FILE_TYPE_PIPE: u32 = 3;
const ICON_ERROR: u32 = 0x10;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
    safe fn FreeConsole() -> i32;
    safe fn GetConsoleCP() -> u32;
    safe fn GetFileType(file: Handle) -> u32;
    safe fn GetStdHandle(stream: u32) -> Handle;
    safe fn SetStdHandle(stream: u32, file: Handle) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: Handle, text: *const u16, title: *const u16, style: u32) -> i32;
}

pub struct Terminal {
    /// Whether the console is one that this process joined, and was not started with.
    is_borrowed: bool,
}

impl Terminal {
    /// Joins the console of the parent process, if that has one.
    pub fn join() -> Self {
        // Joining may point both streams at the console, even those that the shell has redirected.
        let redirected = [STANDARD_OUTPUT, STANDARD_ERROR].map(|stream| (stream, redirection(stream)));
        let is_borrowed = AttachConsole(PARENT_PROCESS) != 0;
        for (stream, file) in redirected {
            if let Some(file) = file {
                SetStdHandle(stream, file);
            }
        }
        Self { is_borrowed }
    }

    /// Runs the window. An error that would be printed to nobody is shown in a message box.
    pub fn leave_for(self, window: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
        // The shell does not wait, so a Ctrl+C that is meant for a later command would end the window.
        if self.is_borrowed {
            FreeConsole();
        }
        let is_heard = GetConsoleCP() != 0 || redirection(STANDARD_ERROR).is_some();
        window().inspect_err(|message| {
            if !is_heard {
                show_error(message);
            }
        })
    }
}

/// The file or the pipe to which a stream goes.
fn redirection(stream: u32) -> Option<Handle> {
    Some(GetStdHandle(stream)).filter(|&file| matches!(GetFileType(file), FILE_TYPE_DISK | FILE_TYPE_PIPE))
}

fn show_error(message: &str) {
    let [text, title] = [message, "carom"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), ICON_ERROR) };
}
