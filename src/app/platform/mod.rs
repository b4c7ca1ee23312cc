//! The window, on the desktop or in a page: its loop, its input, its GPU and its way of choosing a file.
//!
//! Only this module calls macroquad and egui-macroquad, so all the rest of the app runs in a test
//! without a display.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod frame_cache;
mod gpu;
mod interface;
mod pacing;
mod passes;
mod probe;
mod sprites;

#[cfg(target_family = "wasm")]
pub use self::browser::{Picker, run};
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{Picker, run};
