//! The desktop app.
//!
//! `window` lays it out. Its parts read the session and ask for changes through `requests`. Only
//! `platform` knows of macroquad, so the rest runs without a display.

mod actions;
mod bars;
mod body_keys;
mod camera;
mod canvas;
mod clock;
mod command;
mod dialog;
mod draw;
mod driving;
mod files;
mod focus;
mod headless;
mod help;
mod inspector;
mod lab;
mod language;
mod menus;
mod notice;
mod offers;
mod open_scene;
mod platform;
mod requests;
#[cfg(test)]
mod rig;
mod scale;
pub mod snapshot;
mod stepper;
mod student_bar;
mod submenu;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod time_offer;
mod toast;
mod toolbar;
mod tools;
mod typing;
mod window;

pub use self::headless::Headless;
pub use self::platform::run;
