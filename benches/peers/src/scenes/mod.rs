//! The scenes, described once for every engine.

mod form;
mod rooms;
mod suite;

use carom::DVec2;
use clap::ValueEnum;
use fastrand::Rng;

pub use self::form::{Form, SQUARE};

/// Steps a second.
pub const RATE: f64 = 60.0;

#[derive(Clone, Copy, ValueEnum)]
pub enum SceneName {
    #[value(name = "gas-10k")]
    Gas10k,
    #[value(name = "gas-100k")]
    Gas100k,
    #[value(name = "pile-10k")]
    Pile10k,
    Pyramid,
    Heap,
    Slab,
    ManyPyramids,
    Smash,
    Tumbler,
    JointGrid,
}

/// Where a body is and how it moves, in SI units.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub position: DVec2,
    pub angle: f64,
    pub velocity: DVec2,
    pub spin: f64,
}

/// One body.
#[derive(Clone, Copy)]
pub struct Item {
    pub form: Form,
    pub state: State,
    /// In kg/m²; `None` if it is fixed.
    pub density: Option<f64>,
}

impl Item {
    fn new(form: Form, state: State) -> Self {
        Self { form, state, density: Some(1.0) }
    }

    /// At rest at `position`, in m.
    fn at(form: Form, position: DVec2) -> Self {
        Self::new(form, State { position, ..State::default() })
    }

    fn fixed(form: Form, position: DVec2) -> Self {
        Self { density: None, ..Self::at(form, position) }
    }
}

/// A hinge between two bodies, which then do not collide.
#[derive(Clone, Copy)]
pub struct Joint {
    pub places: [usize; 2],
    /// In m, each in its body's frame.
    pub anchors: [DVec2; 2],
    pub motor: Option<Drive>,
}

/// Turns a joint's second body against its first.
#[derive(Clone, Copy)]
pub struct Drive {
    /// In rad/s.
    pub speed: f64,
    /// The most, in N·m.
    pub torque: f64,
}

#[derive(Default)]
pub struct Scene {
    /// The walls, if there are any, run from the origin to this corner, in m.
    pub room: Option<DVec2>,
    /// In m/s².
    pub gravity: DVec2,
    /// Of bodies and walls alike, as is the friction.
    pub restitution: f64,
    pub friction: f64,
    /// The bodies pass through each other.
    pub is_collisionless: bool,
    pub bodies: Vec<Item>,
    pub joints: Vec<Joint>,
    /// Steps before the clock starts.
    pub warm_steps: u32,
    pub timed_steps: u32,
}

impl Scene {
    pub fn new(name: SceneName) -> Self {
        let random = &mut Rng::with_seed(1);
        match name {
            SceneName::Gas10k => rooms::gas(10_000, 180, random),
            SceneName::Gas100k => rooms::gas(100_000, 40, random),
            SceneName::Pile10k => rooms::pile(random),
            SceneName::Pyramid => rooms::pyramid(),
            SceneName::Heap => rooms::heap(random),
            SceneName::Slab => rooms::slab(),
            SceneName::ManyPyramids => suite::many_pyramids(),
            SceneName::Smash => suite::smash(),
            SceneName::Tumbler => suite::tumbler(),
            SceneName::JointGrid => suite::joint_grid(),
        }
    }

    pub fn is_elastic(&self) -> bool {
        self.restitution == 1.0
    }

    /// The walls as fixed boxes, for engines without half-planes.
    pub fn wall_boxes(&self) -> impl Iterator<Item = Item> {
        const THICKNESS: f64 = 2.0;
        self.room.into_iter().flat_map(|room| {
            [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|outward| {
                let size = outward.perp().abs() * (room + 2.0 * THICKNESS) + outward.abs() * THICKNESS;
                Item::fixed(
                    Form::Box { width: size.x, height: size.y },
                    0.5 * (room + outward * (room + THICKNESS)),
                )
            })
        })
    }
}
