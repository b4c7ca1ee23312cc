//! What a step costs on one core, against real time and against the same scene at another size.
//!
//! `cargo bench --bench engine --no-default-features [-- WORD]` runs the scenes whose names hold that
//! word, and shows where each step's time goes.

mod support;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use carom::{Body, BoundingBox, DVec2, End, Link, Shape, World};
use support::{gas, processor_time};

/// Counts the bytes in use, and the calls that ask for more.
struct Counting;

static BYTES: AtomicUsize = AtomicUsize::new(0);
static CALLS: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.fetch_add(layout.size(), Relaxed);
        CALLS.fetch_add(1, Relaxed);
        // SAFETY: the caller's promise is passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promise is passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const GRAVITY: DVec2 = DVec2::new(0.0, -9.81);

/// Bodies on a jittered grid of this pitch (m), which fall to the floor of their room.
fn falling(count: usize, columns: usize, pitch: f64, shapes: &[Shape]) -> World {
    let (mut world, mut random) = (World::new(), fastrand::Rng::with_seed(1));
    let room = pitch * DVec2::new(columns as f64, (count / columns + 2) as f64);
    let settings = world.settings_mut();
    settings.set_gravity(GRAVITY).unwrap();
    settings.set_friction(0.5).unwrap();
    settings.set_sleep(false);
    settings.set_walls(Some(BoundingBox::new(DVec2::ZERO, room))).unwrap();
    for place in 0..count {
        let cell = DVec2::new((place % columns) as f64, (place / columns) as f64);
        let centre = pitch * (cell + 0.45 + 0.1 * DVec2::new(random.f64(), random.f64()));
        world
            .add_body(Body::placed(shapes[place % shapes.len()].clone(), centre, 7.0 * random.f64()).unwrap())
            .unwrap();
    }
    world
}

/// The gas, with every ball attracting every other. The smaller their `radius` in m, the closer they pass.
fn cloud(count: usize, radius: f64) -> World {
    let mut world = gas(count);
    world.settings_mut().set_gravitation(0.02).unwrap();
    for id in Vec::from_iter(world.body_ids()) {
        world.body_mut(id).unwrap().set_shape(Shape::circle(radius).unwrap()).unwrap();
    }
    world
}

fn heap(count: usize, columns: usize) -> World {
    let triangle = [(-0.3, -0.2), (0.4, -0.1), (-0.1, 0.3)].map(DVec2::from);
    let ell =
        [(-0.25, -0.25), (0.3, -0.25), (0.3, 0.05), (0.05, 0.05), (0.05, 0.3), (-0.25, 0.3)].map(DVec2::from);
    let shapes = [
        Shape::circle(0.3),
        Shape::rectangle(0.7, 0.3),
        Shape::polygon(&triangle),
        Shape::segment(-0.3 * DVec2::X, 0.3 * DVec2::X, 0.1),
        Shape::polygon(&ell),
    ];
    falling(count, columns, 1.0, &shapes.map(Result::unwrap))
}

fn pile(sleep: bool) -> World {
    let mut world = falling(3000, 120, 0.24, &[Shape::circle(0.1).unwrap()]);
    world.settings_mut().set_restitution(0.0).unwrap();
    // Without it a few discs roll to and fro for ever, and keep their pile awake.
    world.settings_mut().set_angular_damping(2.0).unwrap();
    world.settings_mut().set_sleep(sleep);
    world
}

/// Discs of radius 0.1 m, each at 0.25 m along these axes from the last, with their centres as ends.
fn lattice(columns: usize, rows: usize, across: DVec2) -> (World, Vec<End>) {
    let mut world = World::new();
    world.settings_mut().set_gravity(GRAVITY).unwrap();
    let mut add = |place: usize| {
        let centre = 0.25 * ((place % columns + 1) as f64 * across - (place / columns) as f64 * DVec2::Y);
        End::on(
            world.add_body(Body::placed(Shape::circle(0.1).unwrap(), centre, 0.0).unwrap()).unwrap(),
            DVec2::ZERO,
        )
    };
    let ends = (0..columns * rows).map(&mut add).collect();
    (world, ends)
}

/// Hangs from the origin, and is let go 0.3 radians from the plumb line.
fn chain(rods: usize) -> World {
    let (mut world, ends) = lattice(rods, 1, DVec2::from_angle(0.3).rotate(DVec2::NEG_Y));
    for (place, &end) in ends.iter().enumerate() {
        let above = place.checked_sub(1).map_or(End::fixed(DVec2::ZERO), |above| ends[above]);
        world.add_link(Link::rod(above, end, 0.25)).unwrap();
    }
    world
}

/// 10,011 springs, hanging by the top row.
fn net() -> World {
    const SIDE: usize = 71;
    let (mut world, ends) = lattice(SIDE, SIDE, DVec2::X);
    for (place, &end) in ends.iter().enumerate() {
        let hook = End::fixed(world.end_position(end).unwrap() + 0.25 * DVec2::Y);
        let above = place.checked_sub(SIDE).map_or(hook, |above| ends[above]);
        for other in [Some(above), (place % SIDE > 0).then(|| ends[place - 1])].into_iter().flatten() {
            world.add_link(Link::spring(other, end, 2000.0, 0.25, 1.0)).unwrap();
        }
    }
    world
}

struct Case {
    name: &'static str,
    build: fn() -> World,
    /// On the world's clock, in s: before the timing starts, and while it lasts.
    seconds: [f64; 2],
    /// The earlier case that it is compared with.
    against: Option<&'static str>,
}

const CASES: [Case; 13] = [
    Case { name: "gas of 10,000", build: || gas(10_000), seconds: [0.5, 3.0], against: None },
    Case {
        name: "gas of 100,000",
        build: || gas(100_000),
        seconds: [0.5, 0.5],
        against: Some("gas of 10,000"),
    },
    Case { name: "cloud of 1,000", build: || cloud(1000, 0.1), seconds: [0.5, 3.0], against: None },
    Case {
        name: "cloud of 10,000",
        build: || cloud(10_000, 0.1),
        seconds: [0.5, 1.0],
        against: Some("cloud of 1,000"),
    },
    Case {
        name: "cloud of 1,000 that pass close",
        build: || cloud(1000, 0.001),
        seconds: [0.5, 3.0],
        against: Some("cloud of 1,000"),
    },
    Case { name: "heap of 300 shapes", build: || heap(300, 26), seconds: [0.0, 6.0], against: None },
    Case { name: "heap of 1,000 shapes", build: || heap(1000, 48), seconds: [0.0, 6.0], against: None },
    Case { name: "chain of 100 rods", build: || chain(100), seconds: [0.5, 3.0], against: None },
    Case {
        name: "chain of 1,000 rods",
        build: || chain(1000),
        seconds: [0.5, 3.0],
        against: Some("chain of 100 rods"),
    },
    Case { name: "net of 10,000 springs", build: net, seconds: [0.0, 2.0], against: None },
    Case { name: "pile of 3,000, awake", build: || pile(false), seconds: [4.0, 1.0], against: None },
    Case {
        name: "pile of 3,000, a few awake",
        build: || pile(true),
        seconds: [15.0, 1.0],
        against: Some("pile of 3,000, awake"),
    },
    Case {
        name: "pile of 3,000, asleep",
        build: || pile(true),
        seconds: [60.0, 10.0],
        against: Some("pile of 3,000, awake"),
    },
];

/// Prints a case's figures, and returns the mean time of its steps in s.
fn measure(case: &Case) -> f64 {
    let bytes_before = BYTES.load(Relaxed);
    let mut world = (case.build)();
    carom::internals::time_stages(&mut world);
    let [warm_steps, steps] = case.seconds.map(|seconds| (seconds * world.settings().rate()) as u32);
    (0..warm_steps).for_each(|_| world.step());
    let mut stages: Vec<(&str, Duration)> = Vec::with_capacity(16);
    let (began, calls_before) = (processor_time(), CALLS.load(Relaxed));
    for _ in 0..steps {
        world.step();
        for (index, (name, time)) in carom::internals::stage_times(&world).enumerate() {
            stages.extend((index == stages.len()).then_some((name, Duration::ZERO)));
            stages[index].1 += time;
        }
    }
    let allocations = (CALLS.load(Relaxed) - calls_before) as f64 / f64::from(steps);
    let step = (processor_time() - began).as_secs_f64() / f64::from(steps);
    let bytes = (BYTES.load(Relaxed) - bytes_before) / world.bodies().len();
    let speed = 1.0 / (step * world.settings().rate());
    println!(
        "{}: {:.3} ms a step, {speed:.2} times real time, {bytes} B a body, {allocations:.2} allocations a step",
        case.name,
        1e3 * step
    );
    let total: Duration = stages.iter().map(|(_, time)| *time).sum();
    let shares =
        stages.iter().map(|(name, time)| format!("{name} {:.0}%", 100.0 * time.div_duration_f64(total)));
    println!(
        "    {}",
        if stages.is_empty() { "nothing to do".into() } else { shares.collect::<Vec<String>>().join(", ") }
    );
    step
}

fn main() {
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().unwrap();
    let mut times: Vec<(&str, f64)> = Vec::new();
    for case in CASES.iter().filter(|case| case.name.contains(&word)) {
        let step = measure(case);
        if let Some((name, other)) = times.iter().find(|(name, _)| Some(*name) == case.against) {
            println!("    {:.4} times the step of the {name}", step / other);
        }
        times.push((case.name, step));
    }
}
