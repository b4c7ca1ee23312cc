//! The three engines behind one face. None of them lets a body sleep.

mod box2d;
mod carom;
mod rapier;

use std::error::Error;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub use self::carom::body as carom_body;
use crate::scenes::{Scene, State};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EngineName {
    Carom,
    Box2d,
    Rapier,
}

/// What an engine says of a step that was not exact; the gravest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notice {
    Other,
    Energy,
    Jam,
}

pub trait Engine {
    fn step(&mut self);

    /// Of the body at that place in the scene.
    fn state(&self, place: usize) -> State;

    /// Of the last step. Only carom gives any.
    fn notice(&self) -> Option<Notice> {
        None
    }
}

/// carom and Rapier take their threads from the rayon pool that they are stepped in.
pub fn build(
    name: EngineName,
    scene: &Scene,
    threads: u16,
) -> Result<Box<dyn Engine>, Box<dyn Error + Send + Sync>> {
    Ok(match name {
        EngineName::Carom => Box::new(carom::world(scene)?),
        EngineName::Box2d => Box::new(box2d::Box2d::new(scene, threads)),
        EngineName::Rapier => Box::new(rapier::Rapier::new(scene).ok_or("Rapier refused a polygon")?),
    })
}
