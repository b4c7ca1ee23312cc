//! Files that are dropped on the window, on Windows.
//!
//! There miniquad passes on no drop, and aborts on one that it cannot read, such as a folder. So a hook
//! takes each drop out of the thread's queue before miniquad sees it.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

/// The first fields of Windows' `MSG`.
#[repr(C)]
struct Message {
    window: isize,
    kind: u32,
    first: usize,
}

type Hook = unsafe extern "system" fn(code: i32, flags: usize, message: *mut Message) -> isize;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetCurrentThreadId() -> u32;
    fn SetWindowsHookExW(kind: i32, hook: Hook, module: isize, thread: u32) -> isize;
    fn CallNextHookEx(hook: isize, code: i32, flags: usize, message: *mut Message) -> isize;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragQueryFileW(files: usize, place: u32, path: *mut u16, room: u32) -> u32;
    fn DragFinish(files: usize);
}

thread_local! {
    static DROPPED: Cell<Vec<PathBuf>> = const { Cell::new(Vec::new()) };
}

/// For the thread that will open the window.
pub fn listen() {
    const WH_GETMESSAGE: i32 = 3;
    // SAFETY: `intercept` is a hook of that kind, and lives as long as the program.
    unsafe { SetWindowsHookExW(WH_GETMESSAGE, intercept, 0, GetCurrentThreadId()) };
}

/// The files of a drop since the last call.
pub fn take() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn intercept(code: i32, flags: usize, message: *mut Message) -> isize {
    const WM_NULL: u32 = 0;
    const WM_DROPFILES: u32 = 0x0233;
    const PM_REMOVE: usize = 1;
    // SAFETY: with a code of 0, Windows passes a message that a hook may change. That of a drop holds a
    // list of files, which is ours to free once the message has left the queue.
    unsafe {
        if code == 0 && flags & PM_REMOVE != 0 && (*message).kind == WM_DROPFILES {
            (*message).kind = WM_NULL;
            let files = (*message).first;
            let path = |place: u32| {
                let room = DragQueryFileW(files, place, std::ptr::null_mut(), 0) + 1;
                let mut path = vec![0; room as usize];
                let length = DragQueryFileW(files, place, path.as_mut_ptr(), room);
                (length > 0).then(|| OsString::from_wide(&path[..length as usize]).into())
            };
            // The greatest place asks for their count.
            DROPPED.set(
                (0..DragQueryFileW(files, u32::MAX, std::ptr::null_mut(), 0)).filter_map(path).collect(),
            );
            DragFinish(files);
        }
        CallNextHookEx(0, code, flags, message)
    }
}
