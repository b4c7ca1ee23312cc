//! Free-body diagrams, in the dock and on the canvas.

pub mod force_arrows;
pub mod free_body;
