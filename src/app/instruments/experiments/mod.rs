//! Sliders, trials, the sweep and the prediction.

pub mod choosers;
pub mod form;
pub mod prediction;
pub mod sliders;
pub mod sweep;
pub mod trials;
