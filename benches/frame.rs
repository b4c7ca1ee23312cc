//! The processor time that the window takes to build a frame: the poses between two steps, the
//! sprites, every panel that is open by default, and egui's triangles. Steps and the GPU are left out.
//!
//! `cargo bench --bench frame`

mod support;

use std::time::Duration;

use carom::internals::Headless;
use carom::{DVec2, End, Link, Scene, World};

use self::support::{gas, processor_time};

const ROUNDS: usize = 15;
const FRAMES_A_ROUND: u32 = 60;

/// A gas of 5,100 balls, each joined to its neighbours in the lattice.
fn net() -> World {
    let (mut world, side) = (gas(5_100), 5_100_usize.isqrt() + 1);
    let ends: Vec<End> = world.body_ids().map(|id| End::on(id, DVec2::ZERO)).collect();
    for (place, &end) in ends.iter().enumerate() {
        let right = ends.get(place + 1).filter(|_| (place + 1) % side != 0);
        for &other in right.into_iter().chain(ends.get(place + side)) {
            world.add_link(Link::spring(end, other, 50.0, 0.396, 0.0)).unwrap();
        }
    }
    world
}

/// The mean time of a frame in each round, in order of size.
fn measure(world: World) -> Vec<Duration> {
    let bodies = world.bodies().len();
    let mut window = Headless::new(Scene::new(world));
    // Enough steps for the balls to be colliding, and then a moment halfway through one.
    (0..30).for_each(|_| window.advance(Duration::from_secs(1) / 120));
    window.advance(Duration::from_secs(1) / 240);
    let mut round = || {
        let began = processor_time();
        (0..FRAMES_A_ROUND).for_each(|_| assert_eq!(window.build_frame(), bodies));
        (processor_time() - began) / FRAMES_A_ROUND
    };
    let mut times: Vec<Duration> = (0..ROUNDS).map(|_| round()).collect();
    times.sort();
    times
}

fn main() {
    println!("{:>8} {:>8} {:>10} {:>10} {:>10}", "balls", "springs", "median ms", "least ms", "most ms");
    for world in [gas(100), gas(10_000), gas(100_000), net()] {
        let (balls, springs) = (world.bodies().len(), world.links().len());
        let times = measure(world);
        let [median, least, most] = [ROUNDS / 2, 0, ROUNDS - 1].map(|place| 1e3 * times[place].as_secs_f64());
        println!("{balls:>8} {springs:>8} {median:>10.2} {least:>10.2} {most:>10.2}");
    }
}
