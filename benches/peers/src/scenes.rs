//! The scenes, described once for every engine.

use std::f64::consts::{PI, TAU};

use carom::DVec2;
use clap::ValueEnum;
use fastrand::Rng;

/// Steps a second.
pub const RATE: f64 = 60.0;
/// Of every body, in kg/m².
pub const DENSITY: f64 = 1.0;
/// Of the discs of the gases and the pile, in m.
const DISC_RADIUS: f64 = 0.1;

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
}

/// A convex shape around its centroid. Sizes are in m.
#[derive(Clone, Copy)]
pub enum Form {
    Disc {
        radius: f64,
    },
    Box {
        width: f64,
        height: f64,
    },
    /// A regular polygon with its corners on a circle.
    Regular {
        corners: u8,
        radius: f64,
    },
    /// Along x.
    Capsule {
        half_length: f64,
        radius: f64,
    },
}

impl Form {
    /// The corners, anticlockwise, which [`Self::rounding`] grows into the shape.
    pub fn core(self) -> Vec<DVec2> {
        match self {
            Self::Disc { .. } => vec![DVec2::ZERO],
            Self::Box { width, height } => [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|(x, y)| DVec2::new(x * width, y * height))
                .to_vec(),
            Self::Regular { corners, radius } => (0..corners)
                .map(|corner| radius * DVec2::from_angle(TAU * f64::from(corner) / f64::from(corners)))
                .collect(),
            Self::Capsule { half_length, .. } => vec![-half_length * DVec2::X, half_length * DVec2::X],
        }
    }

    pub fn rounding(self) -> f64 {
        match self {
            Self::Disc { radius } | Self::Capsule { radius, .. } => radius,
            Self::Box { .. } | Self::Regular { .. } => 0.0,
        }
    }
}

/// Where a body is and how it moves, in SI units.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub position: DVec2,
    pub angle: f64,
    pub velocity: DVec2,
    pub spin: f64,
}

pub struct Scene {
    /// The walls run from the origin to this corner, in m.
    pub room: DVec2,
    /// In m/s².
    pub gravity: DVec2,
    /// Of bodies and walls alike, as is the friction.
    pub restitution: f64,
    pub friction: f64,
    pub bodies: Vec<(Form, State)>,
    /// Steps before the clock starts.
    pub warm_steps: u32,
    pub timed_steps: u32,
}

impl Scene {
    pub fn new(name: SceneName) -> Self {
        let random = &mut Rng::with_seed(1);
        match name {
            SceneName::Gas10k => gas(10_000, 180, random),
            SceneName::Gas100k => gas(100_000, 40, random),
            SceneName::Pile10k => pile(random),
            SceneName::Pyramid => pyramid(),
            SceneName::Heap => heap(random),
        }
    }

    pub fn is_elastic(&self) -> bool {
        self.restitution == 1.0
    }

    /// The walls as boxes, for engines without half-planes: each one's centre and half its size.
    pub fn wall_boxes(&self) -> [(DVec2, DVec2); 4] {
        const HALF_THICKNESS: f64 = 1.0;
        let half = 0.5 * self.room;
        [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|outward| {
            let along = outward.perp().abs() * (half + 2.0 * HALF_THICKNESS);
            (half + outward * (half + HALF_THICKNESS), along + outward.abs() * HALF_THICKNESS)
        })
    }
}

/// The centre of a cell of a square grid, moved by up to `play` m each way.
fn on_grid(index: u32, columns: u32, pitch: f64, play: f64, random: &mut Rng) -> DVec2 {
    let cell = DVec2::new((index % columns).into(), (index / columns).into());
    pitch * (cell + 0.5) + play * (2.0 * DVec2::new(random.f64(), random.f64()) - 1.0)
}

/// Elastic discs that cover a fifth of a square room, at speeds up to 5 m/s.
fn gas(count: u32, timed_steps: u32, random: &mut Rng) -> Scene {
    let side = (5.0 * f64::from(count) * PI).sqrt() * DISC_RADIUS;
    let columns = f64::from(count).sqrt().ceil();
    let pitch = side / columns;
    let disc = |index| {
        let position = on_grid(index, columns as u32, pitch, 0.9 * (0.5 * pitch - DISC_RADIUS), random);
        let velocity = 5.0 * random.f64().sqrt() * DVec2::from_angle(TAU * random.f64());
        (Form::Disc { radius: DISC_RADIUS }, State { position, velocity, ..State::default() })
    };
    Scene {
        room: DVec2::splat(side),
        gravity: DVec2::ZERO,
        restitution: 1.0,
        friction: 0.0,
        bodies: (0..count).map(disc).collect(),
        warm_steps: 20,
        timed_steps,
    }
}

fn under_gravity(room: DVec2, friction: f64, bodies: Vec<(Form, State)>) -> Scene {
    let gravity = DVec2::new(0.0, -9.81);
    Scene { room, gravity, restitution: 0.0, friction, bodies, warm_steps: 0, timed_steps: 120 }
}

/// Discs that fall into a pile about 50 deep, timed after 5 s.
fn pile(random: &mut Rng) -> Scene {
    let disc = |index| {
        let position = on_grid(index, 160, 0.25, 0.02, random);
        (Form::Disc { radius: DISC_RADIUS }, State { position, ..State::default() })
    };
    Scene { warm_steps: 300, ..under_gravity(DVec2::new(40.0, 20.0), 0.3, (0..10_000).map(disc).collect()) }
}

/// 5,050 boxes of 1 m, side by side on a base of 100, timed after 1 s.
fn pyramid() -> Scene {
    let block = |row: u32, place: u32| {
        let position = DVec2::new(10.5 + f64::from(place) + 0.5 * f64::from(row), 0.5 + f64::from(row));
        (Form::Box { width: 1.0, height: 1.0 }, State { position, ..State::default() })
    };
    let blocks = (0..100).flat_map(|row| (0..100 - row).map(move |place| block(row, place)));
    Scene { warm_steps: 60, ..under_gravity(DVec2::new(120.0, 110.0), 0.6, blocks.collect()) }
}

/// 5,000 mixed shapes, timed through the first 4 s of their fall.
fn heap(random: &mut Rng) -> Scene {
    const FORMS: [Form; 5] = [
        Form::Disc { radius: 0.3 },
        Form::Box { width: 0.7, height: 0.4 },
        Form::Regular { corners: 3, radius: 0.42 },
        Form::Regular { corners: 6, radius: 0.36 },
        Form::Capsule { half_length: 0.25, radius: 0.16 },
    ];
    let body = |index| {
        let position = on_grid(index, 125, 1.0, 0.05, random);
        (
            FORMS[random.usize(..FORMS.len())],
            State { position, angle: TAU * random.f64(), ..State::default() },
        )
    };
    Scene { timed_steps: 240, ..under_gravity(DVec2::new(125.0, 50.0), 0.5, (0..5000).map(body).collect()) }
}
