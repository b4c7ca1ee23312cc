//! Sliders, trials, the sweep, and measured data with their fit.

pub mod choosers;
pub mod data;
pub mod form;
pub mod sliders;
pub mod sweep;
pub mod trials;
