//! Four scenes with the measures of Box2D's own benchmark suite, by Erin Catto.

use carom::DVec2;

use super::{Drive, Form, Item, Joint, Scene, State};

fn scene(bodies: Vec<Item>, timed_steps: u32) -> Scene {
    Scene { gravity: DVec2::new(0.0, -10.0), friction: 0.6, bodies, timed_steps, ..Scene::default() }
}

/// The points of a grid of that many columns and rows, column by column.
fn lattice(columns: u32, rows: u32) -> impl Iterator<Item = DVec2> {
    (0..columns).flat_map(move |column| (0..rows).map(move |row| DVec2::new(column.into(), row.into())))
}

/// 400 pyramids of 55 boxes of 1 m, in 20 rows on fixed lines.
pub fn many_pyramids() -> Scene {
    const PITCH: f64 = 11.0;
    let line = Form::Capsule { half_length: 220.0, radius: 0.0 };
    let floors = (0..20).map(|row| Item::fixed(line, PITCH * f64::from(row) * DVec2::Y));
    let pyramid = |place: DVec2| {
        let corner = DVec2::new(PITCH * place.y - 109.0, PITCH * place.x + 0.5);
        let blocks = lattice(10, 10).filter(|block| block.x + block.y < 10.0);
        blocks.map(move |block| {
            Item::at(Form::square(1.0), corner + DVec2::new(block.y + 0.5 * block.x, block.x))
        })
    };
    scene(floors.chain(lattice(20, 20).flat_map(pyramid)).collect(), 100)
}

/// Without gravity, a heavy box of 8 m hits a flush block of 120 × 80 boxes of 0.4 m at 40 m/s.
pub fn smash() -> Scene {
    let flight = State { position: -20.0 * DVec2::X, velocity: 40.0 * DVec2::X, ..State::default() };
    let hammer = Item { density: Some(8.0), ..Item::new(Form::square(8.0), flight) };
    let block =
        lattice(120, 80).map(|place| Item::at(Form::square(0.4), DVec2::new(30.0, -16.0) + 0.4 * place));
    Scene { gravity: DVec2::ZERO, ..scene([hammer].into_iter().chain(block).collect(), 200) }
}

/// 45 × 45 boxes of 0.25 m in a square drum of 20 m, which a motor turns at 25°/s.
pub fn tumbler() -> Scene {
    let centre = 10.0 * DVec2::Y;
    let axle = Item::fixed(Form::Disc { radius: 0.1 }, -10.0 * DVec2::Y);
    let drum = Item { density: Some(50.0), ..Item::at(Form::Drum { inner: 9.5, outer: 10.5 }, centre) };
    let boxes = lattice(45, 45)
        .map(|place| Item::at(Form::square(0.25), centre - 9.0 + 0.4 * DVec2::new(place.y, place.x)));
    let motor = Some(Drive { speed: 25_f64.to_radians(), torque: 1e8 });
    Scene {
        joints: vec![Joint { places: [0, 1], anchors: [centre - axle.state.position, DVec2::ZERO], motor }],
        ..scene([axle, drum].into_iter().chain(boxes).collect(), 180)
    }
}

/// 100 × 100 discs, 1 m apart, each pinned to its neighbours, and hung from seven in the top row.
pub fn joint_grid() -> Scene {
    const SIDE: usize = 100;
    let disc = |place: DVec2| {
        let is_fixed = place.y == 0.0 && (place.x - 50.0).abs() <= 3.0;
        (if is_fixed { Item::fixed } else { Item::at })(
            Form::Disc { radius: 0.4 },
            DVec2::new(place.x, -place.y),
        )
    };
    let pin = |places: [usize; 2], toward: DVec2| Joint {
        places,
        anchors: [0.5 * toward, -0.5 * toward],
        motor: None,
    };
    let joints = (0..SIDE * SIDE).flat_map(|place| {
        let above = (place % SIDE > 0).then(|| pin([place - 1, place], DVec2::NEG_Y));
        above.into_iter().chain((place >= SIDE).then(|| pin([place - SIDE, place], DVec2::X)))
    });
    let discs = lattice(SIDE as u32, SIDE as u32).map(disc).collect();
    Scene { joints: joints.collect(), is_collisionless: true, ..scene(discs, 60) }
}
