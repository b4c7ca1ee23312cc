//! Drives the real window with real pointer and key events.
//!
//! These tests need `Xvfb`, `xdotool`, OpenGL and a few more tools, which `scripts/test` installs.

#![cfg(all(target_os = "linux", feature = "window"))]

mod building;
mod desktop;
mod disk;
mod dropping;
mod experiments;
mod forces;
mod graphics;
mod harness;
mod input;
mod keyboards;
mod lab;
mod machines;
mod sandbox;
mod wine;
