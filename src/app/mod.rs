//! The app, on the desktop and in the browser.
//!
//! `window` lays it out: the `chrome` round a `canvas` that `draw` paints and `tools` work on, the side panel
//! (`inspector`) and the lab's `instruments`. They read the session, and ask for changes through `requests`.
//! Only `platform` knows of macroquad, so the rest runs without a display.

mod actions;
mod camera;
mod canvas;
mod chrome;
mod command;
mod draw;
mod files;
mod headless;
mod inbox;
mod input;
mod inspector;
mod instruments;
mod open_scene;
mod pictures;
mod platform;
mod requests;
#[cfg(test)]
mod rig;
mod running;
pub mod snapshot;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod tools;
mod window;

pub use self::headless::Headless;
pub use self::platform::run;
