//! Drives the real window with real pointer and key events.
//!
//! These tests need `Xvfb`, `xdotool` and OpenGL, and so run only on request:
//! `cargo test --test window -- --include-ignored`.

#![cfg(all(target_os = "linux", feature = "window"))]

mod building;
mod harness;
mod input;
mod lab;
mod sandbox;
