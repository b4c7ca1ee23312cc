//! Builds worlds from text, runs them, and compares numbers.

use std::fmt::Debug;

use carom::{Body, DVec2, Impact, Scene, Totals, World};
use fastrand::Rng;

/// In m/s².
pub const G: f64 = 9.81;
pub const EARTH: &str = "gravity: (0, -9.81)";

/// A world from the insides of a file's `world` and `bodies`.
#[track_caller]
pub fn world(settings: &str, bodies: &str) -> World {
    linked(settings, bodies, "")
}

#[track_caller]
pub fn linked(settings: &str, bodies: &str, links: &str) -> World {
    scene(&format!("(world: ({settings}), bodies: [{bodies}], links: [{links}])")).world
}

#[track_caller]
pub fn scene(text: &str) -> Scene {
    match text.parse() {
        Ok(scene) => scene,
        Err(error) => panic!("{error} in {text}"),
    }
}

/// Walls with the middle of their floor at the origin.
pub fn room(width: f64, height: f64) -> String {
    format!("walls: (min: ({}, 0), max: ({}, {height}))", -width / 2.0, width / 2.0)
}

/// A body's line, with `more` fields.
pub fn disc(x: f64, y: f64, radius: f64, more: &str) -> String {
    format!("(shape: Circle(radius: {radius}), pos: ({x}, {y}), {more}),")
}

pub fn block(x: f64, y: f64, width: f64, height: f64, more: &str) -> String {
    format!("(shape: Box(width: {width}, height: {height}), pos: ({x}, {y}), {more}),")
}

/// `count` lines, one after the other.
pub fn lines(count: u32, line: impl FnMut(u32) -> String) -> String {
    (0..count).map(line).collect()
}

pub fn between(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

/// Each component within ±`reach`.
pub fn scatter(random: &mut Rng, reach: f64) -> DVec2 {
    DVec2::new(between(random, -reach, reach), between(random, -reach, reach))
}

/// Discs that fill the width of a [`room`] row by row, each somewhere in its own square.
pub fn loose_discs(count: u32, radius: f64, width: f64, columns: u32, top_speed: f64) -> String {
    let (random, square) = (&mut Rng::with_seed(count.into()), width / f64::from(columns));
    lines(count, |index| {
        let centre = square * (DVec2::new((index % columns).into(), (index / columns).into()) + 0.5);
        let place = centre + scatter(random, 0.9 * (square / 2.0 - radius));
        disc(place.x - width / 2.0, place.y, radius, &format!("vel: {}", scatter(random, top_speed)))
    })
}

/// Every kind of shape, spinning, on a grid of 1 m that is 8 m wide.
pub fn assortment(count: u32, top_speed: f64) -> String {
    const SHAPES: [&str; 5] = [
        "Circle(radius: 0.3)",
        "Box(width: 0.7, height: 0.3)",
        "Polygon(points: [(-0.3, -0.2), (0.4, -0.1), (-0.1, 0.3)])",
        "Segment(a: (-0.3, 0), b: (0.3, 0), radius: 0.1)",
        "Polygon(points: [(-0.25, -0.25), (0.35, -0.25), (0.35, 0.05), (0.05, 0.05), (0.05, 0.35), (-0.25, 0.35)])",
    ];
    let random = &mut Rng::with_seed(count.into());
    lines(count, |index| {
        let (shape, x, y) =
            (SHAPES[index as usize % 5], f64::from(index % 8) - 3.5, f64::from(index / 8) + 0.5);
        let (theta, omega, mass) =
            (between(random, 0.0, 6.0), between(random, -5.0, 5.0), between(random, 0.5, 2.0));
        let vel = scatter(random, top_speed);
        format!(
            "(shape: {shape}, pos: ({x}, {y}), vel: {vel}, theta: {theta}, omega: {omega}, mass: {mass}),"
        )
    })
}

pub fn edit_each(world: &mut World, mut edit: impl FnMut(&mut Body)) {
    for id in world.body_ids().collect::<Vec<_>>() {
        edit(world.body_mut(id).unwrap());
    }
}

/// Sends every body toward `centre` with a swirl, on top of a common drift.
pub fn implode(world: &mut World, centre: DVec2) {
    edit_each(world, |body| {
        body.set_velocity(centre - body.position() + body.position().perp() / 4.0).unwrap();
    });
}

/// `CAROM_SEEDS=200` tries more of them.
pub fn for_each_seed(check: impl Fn(&mut Rng)) {
    for seed in 0..std::env::var("CAROM_SEEDS").map_or(8, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        check(&mut Rng::with_seed(seed));
    }
}

/// As likely in each decade.
pub fn spread(random: &mut Rng, low: f64, high: f64) -> f64 {
    low * (high / low).powf(random.f64())
}

pub fn pick<T: Copy, const N: usize>(random: &mut Rng, choices: [T; N]) -> T {
    choices[random.usize(..N)]
}

/// Runs of a copy, so that one world can answer several questions.
pub trait Runs {
    fn after_steps(&self, steps: u64) -> World;

    /// What `look` sees at the start and after every step.
    fn watch<T>(&self, seconds: f64, look: impl FnMut(&World) -> T) -> Vec<T>;

    fn after(&self, seconds: f64) -> World;

    /// The bodies, which must number `N`, after that time.
    fn bodies_after<const N: usize>(&self, seconds: f64) -> [Body; N] {
        self.after(seconds).bodies().to_vec().try_into().unwrap()
    }

    fn impacts_within(&self, seconds: f64) -> Vec<Impact> {
        self.watch(seconds, |world| world.impacts().to_vec()).concat()
    }

    /// The largest change of a total from its first value, as a share of that value.
    fn drift(&self, seconds: f64, total: impl Fn(&Totals) -> f64) -> f64 {
        let values = self.watch(seconds, |world| total(&world.totals()));
        largest(values.iter().map(|value| (value / values[0] - 1.0).abs()))
    }

    fn energy_drift(&self, seconds: f64) -> f64 {
        self.drift(seconds, Totals::energy)
    }

    /// The most that `measure` reads during the run.
    fn peak(&self, seconds: f64, mut measure: impl FnMut(&[Body]) -> f64) -> f64 {
        largest(self.watch(seconds, |world| measure(world.bodies())))
    }

    /// The most that the energy rises above its lowest so far, as a share of the energy involved.
    fn rise(&self, seconds: f64) -> f64 {
        let seen = self.watch(seconds, World::totals);
        let (mut lowest, mut rise) = (f64::INFINITY, 0.0_f64);
        for totals in &seen {
            lowest = lowest.min(totals.energy());
            rise = rise.max(totals.energy() - lowest);
        }
        rise / largest(seen.iter().map(Totals::kinetic)).max(seen[0].energy() - lowest)
    }

    /// Whether any step gives a notice.
    fn gives_notice(&self, seconds: f64) -> bool {
        self.watch(seconds, |world| world.notices().messages().next().is_some()).contains(&true)
    }

    /// In J, in any one step.
    fn largest_gain(&self, seconds: f64) -> f64 {
        largest(self.watch(seconds, |world| world.totals().energy()).windows(2).map(|pair| pair[1] - pair[0]))
    }
}

fn steps_in(world: &World, seconds: f64) -> u64 {
    (seconds * world.settings().step_frequency()).round() as u64
}

impl Runs for World {
    fn after_steps(&self, steps: u64) -> World {
        let mut world = self.clone();
        (0..steps).for_each(|_| world.step());
        world
    }

    fn after(&self, seconds: f64) -> World {
        self.after_steps(steps_in(self, seconds))
    }

    fn watch<T>(&self, seconds: f64, mut look: impl FnMut(&World) -> T) -> Vec<T> {
        let mut world = self.clone();
        world.record_impacts(true);
        let mut seen = vec![look(&world)];
        for _ in 0..steps_in(self, seconds) {
            world.step();
            seen.push(look(&world));
        }
        seen
    }
}

/// Unlike `f64::max`, this lets no NaN pass.
#[track_caller]
pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().inspect(|value| assert!(!value.is_nan())).reduce(f64::max).expect("there are values")
}

pub fn speed(body: &Body) -> f64 {
    body.velocity().length()
}

pub fn top_speed(world: &World) -> f64 {
    largest(world.bodies().iter().map(speed))
}

/// Among discs of that radius and the walls, as a share of the radius.
pub fn overlap(world: &World, radius: f64) -> f64 {
    let walls = world.settings().walls().unwrap();
    let centres: Vec<DVec2> = world.bodies().iter().map(Body::position).collect();
    let depths = centres.iter().enumerate().flat_map(|(place, &centre)| {
        let with_others = centres[..place].iter().map(move |other| 2.0 * radius - other.distance(centre));
        with_others.chain([radius - (centre - walls.min).min(walls.max - centre).min_element()])
    });
    largest(depths) / radius
}

/// Whether the centre of every body of finite mass is within the walls.
pub fn is_contained(world: &World) -> bool {
    let Some(walls) = world.settings().walls() else { return true };
    let mut free = world.bodies().iter().filter(|body| body.mass().is_finite());
    free.all(|body| body.position().clamp(walls.min, walls.max) == body.position())
}

/// Position, velocity, angle and spin.
pub fn state(body: &Body) -> [f64; 6] {
    [body.position().x, body.position().y, body.velocity().x, body.velocity().y, body.angle(), body.spin()]
}

pub fn bits(world: &World) -> Vec<[u64; 6]> {
    world.bodies().iter().map(|body| state(body).map(f64::to_bits)).collect()
}

/// The world as it comes back from its file.
#[track_caller]
pub fn reopened(world: &World) -> World {
    scene(&Scene::new(world.clone()).to_text()).world
}

/// A run that is saved after `first` steps, loaded and continued ends as one that never stopped.
#[track_caller]
pub fn assert_resumes(world: &World, first: u64, then: u64) {
    let mut straight = world.after_steps(first);
    let resumed = reopened(&straight).after_steps(then);
    (0..then).for_each(|_| straight.step());
    assert!(
        bits(&resumed) == bits(&straight),
        "the run that was saved after {first} steps took another course"
    );
    near([resumed.time()], [straight.time()], 1e-9);
}

#[track_caller]
pub fn near<T: AsRef<[f64]> + Debug>(got: T, want: T, within: f64) {
    let (ours, theirs) = (got.as_ref(), want.as_ref());
    let agree = ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() <= within);
    assert!(agree, "got {got:?}, want {want:?} within {within:e}");
}

#[track_caller]
pub fn near_point(got: DVec2, want: impl Into<DVec2>, within: f64) {
    near(got.to_array(), want.into().to_array(), within);
}

#[track_caller]
pub fn at_most(got: f64, limit: f64) {
    assert!(got <= limit, "got {got:e}, want at most {limit:e}");
}

/// The mean time between the moments at which the first body's `signal` falls through zero.
pub fn period(world: &World, seconds: f64, signal: impl Fn(&Body) -> f64) -> f64 {
    let samples = world.watch(seconds, |world| signal(&world.bodies()[0]));
    let falls = samples.windows(2).zip(0..).filter(|(pair, _)| pair[0] > 0.0 && pair[1] <= 0.0);
    let steps: Vec<f64> = falls.map(|(pair, step)| f64::from(step) + pair[0] / (pair[0] - pair[1])).collect();
    assert!(steps.len() > 2, "it does not swing");
    (steps[steps.len() - 1] - steps[0]) / (steps.len() - 1) as f64 / world.settings().rate()
}

/// A pendulum's period over that of a small swing: 2K/π, by the series of the elliptic integral.
pub fn lengthening(amplitude: f64) -> f64 {
    let (modulus, mut term, mut sum) = ((amplitude / 2.0).sin(), 1.0_f64, 1.0);
    for n in (1..60).map(f64::from) {
        term *= modulus * (2.0 * n - 1.0) / (2.0 * n);
        sum += term * term;
    }
    sum
}

/// Four fixed bars of 0.1 m, with the middle of the lowest at the origin.
pub fn cage(width: f64, height: f64) -> String {
    let corners =
        [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)].map(|(x, y)| DVec2::new(x * width, y * height));
    lines(4, |bar| {
        let (a, b) = (corners[bar as usize], corners[(bar as usize + 1) % 4]);
        format!("(shape: Segment(a: {a}, b: {b}, radius: 0.05), mass: inf),")
    })
}

/// How many bodies of finite mass have their centre outside that [`cage`].
pub fn outside_cage(world: &World, width: f64, height: f64) -> usize {
    let is_inside = |at: DVec2| at.x.abs() < width / 2.0 && 0.0 < at.y && at.y < height;
    world.bodies().iter().filter(|body| body.mass().is_finite() && !is_inside(body.position())).count()
}

/// The same steps give the same bits on one thread and on three.
#[track_caller]
pub fn assert_threads_change_no_bit(world: &World, steps: u64) {
    let on_threads = |count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
        pool.install(|| bits(&world.after_steps(steps)))
    };
    assert!(on_threads(1) == on_threads(3));
}
