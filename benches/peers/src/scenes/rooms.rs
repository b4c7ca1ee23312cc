//! carom's own scenes: many bodies in a room.

use std::f64::consts::{PI, TAU};

use carom::DVec2;
use fastrand::Rng;

use super::{Form, Item, Scene, State};

/// Of the discs of the gases and the pile, in m.
const DISC_RADIUS: f64 = 0.1;

/// The centre of a cell of a square grid, moved by up to `play` m each way.
fn on_grid(index: u32, columns: u32, pitch: f64, play: f64, random: &mut Rng) -> DVec2 {
    let cell = DVec2::new((index % columns).into(), (index / columns).into());
    pitch * (cell + 0.5) + play * (2.0 * DVec2::new(random.f64(), random.f64()) - 1.0)
}

/// Elastic discs that cover a fifth of a square room, at speeds up to 5 m/s.
pub fn gas(count: u32, timed_steps: u32, random: &mut Rng) -> Scene {
    let side = (5.0 * f64::from(count) * PI).sqrt() * DISC_RADIUS;
    let columns = f64::from(count).sqrt().ceil();
    let pitch = side / columns;
    let disc = |index| {
        let position = on_grid(index, columns as u32, pitch, 0.9 * (0.5 * pitch - DISC_RADIUS), random);
        let velocity = 5.0 * random.f64().sqrt() * DVec2::from_angle(TAU * random.f64());
        Item::new(Form::Disc { radius: DISC_RADIUS }, State { position, velocity, ..State::default() })
    };
    Scene {
        room: Some(DVec2::splat(side)),
        gravity: DVec2::ZERO,
        restitution: 1.0,
        friction: 0.0,
        bodies: (0..count).map(disc).collect(),
        warm_steps: 20,
        timed_steps,
        ..Scene::default()
    }
}

fn under_gravity(room: DVec2, friction: f64, bodies: Vec<Item>) -> Scene {
    let gravity = DVec2::new(0.0, -9.81);
    Scene { room: Some(room), gravity, friction, bodies, timed_steps: 120, ..Scene::default() }
}

/// Discs that fall into a pile about 50 deep, timed after 5 s.
pub fn pile(random: &mut Rng) -> Scene {
    let disc = |index| {
        let position = on_grid(index, 160, 0.25, 0.02, random);
        Item::at(Form::Disc { radius: DISC_RADIUS }, position)
    };
    Scene { warm_steps: 300, ..under_gravity(DVec2::new(40.0, 20.0), 0.3, (0..10_000).map(disc).collect()) }
}

/// 5,050 boxes of 1 m, side by side on a base of 100, timed after 1 s.
pub fn pyramid() -> Scene {
    let block = |row: u32, place: u32| {
        let position = DVec2::new(10.5 + f64::from(place) + 0.5 * f64::from(row), 0.5 + f64::from(row));
        Item::at(Form::square(1.0), position)
    };
    let blocks = (0..100).flat_map(|row| (0..100 - row).map(move |place| block(row, place)));
    Scene { warm_steps: 60, ..under_gravity(DVec2::new(120.0, 110.0), 0.6, blocks.collect()) }
}

/// 5,000 mixed shapes, timed through the first 4 s of their fall.
pub fn heap(random: &mut Rng) -> Scene {
    const FORMS: [Form; 5] = [
        Form::Disc { radius: 0.3 },
        Form::Box { width: 0.7, height: 0.4 },
        Form::Regular { corners: 3, radius: 0.42 },
        Form::Regular { corners: 6, radius: 0.36 },
        Form::Capsule { half_length: 0.25, radius: 0.16 },
    ];
    let body = |index| {
        let position = on_grid(index, 125, 1.0, 0.05, random);
        Item::new(
            FORMS[random.usize(..FORMS.len())],
            State { position, angle: TAU * random.f64(), ..State::default() },
        )
    };
    Scene { timed_steps: 240, ..under_gravity(DVec2::new(125.0, 50.0), 0.5, (0..5000).map(body).collect()) }
}

/// A slab of 8 × 1 m and 20 t lands at 10 m/s on 60 × 40 flush boxes of 0.4 m and 1 kg between walls.
pub fn slab() -> Scene {
    let block = |index: u32| {
        let position = 0.4 * (DVec2::new((index % 60).into(), (index / 60).into()) + 0.5);
        Item { density: Some(1.0 / (0.4 * 0.4)), ..Item::at(Form::square(0.4), position) }
    };
    let fall = State { position: DVec2::new(12.0, 16.6), velocity: -10.0 * DVec2::Y, ..State::default() };
    let slab =
        Item { density: Some(20_000.0 / 8.0), ..Item::new(Form::Box { width: 8.0, height: 1.0 }, fall) };
    let bodies = (0..2400).map(block).chain([slab]).collect();
    Scene { timed_steps: 30, ..under_gravity(DVec2::new(24.0, 30.0), 0.6, bodies) }
}
