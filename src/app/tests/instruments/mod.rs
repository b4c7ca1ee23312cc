//! The lab and the lessons, as they are worked.

mod classroom;
mod experiments;
mod figures;
mod formulas;
mod lessons;
mod sliders;
