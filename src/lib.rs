//! A 2D collision sandbox that is exact, free-form and fast.
//!
//! Build a [`World`], add [`Body`]s and [`Link`]s, and step it. Units are SI, y points up, and
//! angles are radians that turn anticlockwise.
//!
//! ```
//! use carom::{Body, DVec2, Mode, Shape, World};
//!
//! let mut world = World::new();
//! world.settings_mut().set_mode(Mode::Elastic);
//!
//! let mut cue = Body::placed(Shape::circle(0.5)?, DVec2::new(-2.0, 0.0), 0.0)?;
//! cue.set_velocity(DVec2::new(2.0, 0.0))?;
//! world.add_body(cue)?;
//! let target = world.add_body(Body::new(Shape::circle(0.5)?))?;
//!
//! for _ in 0..120 {
//!     world.step();
//! }
//! assert_eq!(world.body(target).map(Body::velocity), Some(DVec2::new(2.0, 0.0)));
//! # Ok::<(), carom::ValueError>(())
//! ```

// Much of what the crate keeps to itself is there for the window, and some for the command line.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;
mod formula;
mod geometry;
#[cfg(feature = "cli")]
mod lab;
mod limits;
mod number;
mod physics;
mod picture;
mod scene;
mod system;
mod words;

pub use geometry::{BoundingBox, Part, Pose, Shape, ShapeKind};
pub use glam::DVec2;
pub use limits::ValueError;
pub use physics::{
    ActingForce, Body, BodyId, Break, End, Force, ForceId, ForceKind, ForceSource, Impact, ImpactSide, Key,
    Ledger, Link, LinkId, LinkKind, Mode, Motion, Motor, Note, Notices, Settings, Totals, Water, World,
    centre_of_mass,
};
pub use scene::{Lesson, Scene, SceneError};

/// What carom's own binary and benchmarks need. It is no part of the library's promise.
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "window")]
    pub use crate::app::Headless;
    #[cfg(all(feature = "window", target_family = "wasm"))]
    pub use crate::app::run as main;
    #[cfg(all(feature = "cli", not(target_family = "wasm")))]
    pub use crate::cli::main;
    #[cfg(feature = "window")]
    pub use crate::lab::Session;

    /// Sweeps `target` over `values` for `steps` each, on as many threads as rayon has, and sums `measure`.
    #[cfg(feature = "cli")]
    pub fn sweep(
        world: &crate::World,
        target: &str,
        values: Vec<f64>,
        measure: &str,
        steps: u64,
    ) -> Result<f64, Box<dyn std::error::Error>> {
        use crate::lab::experiments::sweep::{Axis, Length, Plan, Sweep, Values};
        use crate::scene::naming::{Gauge, Target};

        let axes = vec![Axis { target: Target::parse(target, world)?, values: Values::List(values) }];
        let (gauges, length) = (vec![Gauge::parse(measure, world)?], Length::Steps(steps));
        let plan = Plan { fixed: Vec::new(), axes, gauges, length, until: None };
        let mut sum = 0.0;
        let _ = Sweep::new(world.clone(), plan)?.run(&Default::default(), |outcome| {
            sum += outcome.measures[0];
            std::ops::ControlFlow::<()>::Continue(())
        });
        Ok(sum)
    }

    #[cfg(feature = "cli")]
    pub use crate::lab::exercises::{fit, hand_in, mark, open_table};

    /// Has this world, and no clone of it, leave piles of like grains to the soft step from that many bodies.
    pub fn set_heap_bodies(world: &mut crate::World, least: u32) {
        world.set_heap_bodies(least);
    }

    /// Has the world's steps measure their stages.
    pub fn time_stages(world: &mut crate::World) {
        world.time_stages(true);
    }

    /// The name and the time of each stage of the last step.
    pub fn stage_times(world: &crate::World) -> impl Iterator<Item = (&'static str, std::time::Duration)> {
        world.stage_times().iter().map(|stage| (stage.name, stage.time))
    }
}
