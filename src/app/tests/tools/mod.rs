//! The tools of the strip, as they are worked on the canvas.

mod building;
mod forces;
mod linking;
mod machines;
mod mechanisms;
mod menu;
mod placing;
mod selecting;
mod triggers;
