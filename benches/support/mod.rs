//! What several benchmarks use.

use std::time::{Duration, UNIX_EPOCH};

use carom::{Body, BoundingBox, DVec2, Mode, Shape, World};

/// Balls of radius 0.1 m on a square lattice that they fill a fifth of, at up to 5 m/s.
pub fn gas(count: usize) -> World {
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

/// What this thread has used so far; where the system does not tell, the time of day.
pub fn processor_time() -> Duration {
    // The count is brought up to date when the thread gives way.
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = counts.split(' ').next().and_then(|count| count.parse().ok());
    nanoseconds.map_or_else(|| UNIX_EPOCH.elapsed().unwrap_or_default(), Duration::from_nanos)
}
