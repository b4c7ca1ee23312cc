//! Holds the scenes that ship to what they say of themselves.

mod experiments;
mod formula_lessons;
mod languages;
mod lessons;
mod machine_lessons;
mod mechanics_lessons;
mod play;
mod slider_ends;
mod true_scales;
