//! The library through its public API: the laws of mechanics, and the scene format.
//!
//! Every expected value comes from paper. Scenes are written as their files would have them.

mod accuracy;
mod any_bytes;
mod applied;
mod bits;
mod compounds;
mod contact;
mod convergence;
mod corners;
mod crowds;
mod cruel;
mod dead_centres;
mod everyday;
mod fields;
mod flight;
mod formulas;
mod free_body;
mod friction;
mod fuzzed;
mod impacts;
mod landings;
mod laws;
mod links;
mod loads;
mod machines;
mod mechanisms;
mod nets;
mod piles;
mod properties;
mod random_crowds;
mod random_scene;
mod reading;
mod saving;
mod scales;
mod shapes;
mod shipped;
mod sleep;
mod solvers;
mod straight_chains;
mod support;
mod tracks;
mod triggers;
mod version_1;
mod version_2;
mod version_3;
