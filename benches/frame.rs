//! The processor time that the window takes to build a frame: the poses between two steps, the
//! sprites, every panel that is open by default, and egui's triangles. Steps and the GPU are left out.
//!
//! `cargo bench --bench frame`

use std::time::{Duration, UNIX_EPOCH};

use carom::internals::Headless;
use carom::{Body, BoundingBox, DVec2, End, Link, Mode, Scene, Shape, World};

const ROUNDS: usize = 15;
const FRAMES_A_ROUND: u32 = 60;

/// Balls of radius 0.1 m on a square lattice that they fill a fifth of, at up to 5 m/s.
fn gas(count: usize) -> World {
    let (side, spacing) = (count.isqrt() + 1, 0.396);
    let (mut world, mut random) = (World::new(), fastrand::Rng::with_seed(1));
    world.settings_mut().set_mode(Mode::Elastic);
    let walls = BoundingBox::new(DVec2::splat(-spacing), DVec2::splat(spacing * side as f64));
    world.settings_mut().set_walls(Some(walls)).unwrap();
    for place in 0..count {
        let centre = spacing * DVec2::new((place % side) as f64, (place / side) as f64);
        let mut ball = Body::placed(Shape::circle(0.1).unwrap(), centre, 0.0).unwrap();
        ball.set_velocity(5.0 * random.f64() * DVec2::from_angle(7.0 * random.f64())).unwrap();
        world.add_body(ball).unwrap();
    }
    world
}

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

/// What this thread has used so far; where the system does not tell, the time of day.
fn processor_time() -> Duration {
    // The count is brought up to date when the thread gives way.
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = counts.split(' ').next().and_then(|count| count.parse().ok());
    nanoseconds.map_or_else(|| UNIX_EPOCH.elapsed().unwrap_or_default(), Duration::from_nanos)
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
