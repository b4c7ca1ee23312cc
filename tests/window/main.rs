//! Drives the real window with real pointer and key events.
//!
//! These tests need `Xvfb`, `xdotool` and OpenGL, which `scripts/test` installs.

#![cfg(all(target_os = "linux", feature = "window"))]

mod building;
mod harness;
mod input;
mod lab;
mod sandbox;
