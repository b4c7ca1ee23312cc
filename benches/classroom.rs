//! What a fit, a large table and a class's files cost, each beside the work that it cannot do without.
//!
//! `cargo bench --bench classroom`. The limits are 300 runs, 12 times, and 1.2 times.

use std::hint::black_box;
use std::time::Instant;

use carom::internals::{self, Headless};
use carom::{Scene, World};

const ROUNDS: usize = 7;
const BALL: &str = r#"(paused: true, world: (gravity: (0, -9.81), restitution: 0.9, walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(name: "ball", pos: (0, 5))])"#;
const SPRING: &str = r#"(paused: true, bodies: [(name: "ball", pos: (0, 6))],
    links: [Spring(a: (body: 0), b: (at: (0, 0)), length: 5, stiffness: 20, damping: 0.3)])"#;
/// A name, a scene, its three unknowns, and the changes that make a poor first guess of it.
type Fit<'a> = (&'a str, &'a str, [&'a str; 3], [[&'a str; 2]; 3]);
const FITS: [Fit; 2] = [
    (
        "a bouncing ball",
        BALL,
        ["world.restitution", "world.gravity.y", "ball.y"],
        [["0.9", "0.5"], ["-9.81", "-7"], ["(0, 5)", "(0, 3)"]],
    ),
    (
        "a damped spring",
        SPRING,
        ["links[0].stiffness", "links[0].damping", "ball.y"],
        [["20", "5"], ["0.3", "1"], ["(0, 6)", "(0, 5.5)"]],
    ),
];
/// Each with the mass of its first body drawn from the name.
const CLASSES: [(&str, &str); 2] =
    [("a bouncing ball", BALL), ("a cradle", include_str!("../scenes/lessons/08-cradle.ron"))];
const STUDENTS: usize = 300;
/// Of every run, in s.
const SECONDS: f64 = 10.0;

/// The least time of each, in s. They take turns, so that all meet the same weather in the machine.
fn timed<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    let mut least = [f64::INFINITY; N];
    for (place, work) in works.iter().enumerate().cycle().take(N * ROUNDS) {
        let began = Instant::now();
        work();
        least[place] = least[place].min(began.elapsed().as_secs_f64());
    }
    least
}

fn steps(world: &World) -> u64 {
    (SECONDS * world.settings().rate()) as u64
}

fn run(start: &World) {
    let mut world = start.clone();
    (0..steps(start)).for_each(|_| world.step());
    black_box(world);
}

/// The first body's height, with 2 mm of noise, at times that fall between the scene's steps.
fn table(scene: &str, rows: u32) -> String {
    let (mut world, mut random) = (scene.parse::<Scene>().unwrap().world, fastrand::Rng::with_seed(1));
    world.settings_mut().set_rate(f64::from(rows) / SECONDS).unwrap();
    let row = |_| {
        let row = format!(
            "{},{:.5}\n",
            world.time(),
            world.bodies()[0].position().y + 0.004 * (random.f64() - 0.5)
        );
        world.step();
        row
    };
    "t,y\n".to_owned() + &(0..rows).map(row).collect::<String>()
}

fn fits() {
    for (name, text, free, changes) in FITS {
        let mut scene: Scene = text.parse().unwrap();
        let truth = scene.world.clone();
        internals::open_table(&mut scene, table(text, 1_000).as_bytes()).unwrap();
        scene.world = changes
            .iter()
            .fold(text.to_owned(), |text, [old, new]| text.replace(old, new))
            .parse::<Scene>()
            .unwrap()
            .world;
        let (values, runs) = internals::fit(&scene, &free).unwrap();
        let [one, all] = timed([&|| run(&truth), &|| drop(internals::fit(&scene, &free))]);
        println!(
            "a fit of {name}: {:.0} times a run, in {runs} runs whole or brief, gives {values:.4?}",
            all / one
        );
    }
}

fn tables() {
    let show = |table: &str| {
        let mut scene: Scene = BALL.parse().unwrap();
        internals::open_table(&mut scene, table.as_bytes()).unwrap();
        let mut window = Headless::new(scene);
        while window.is_computing() {
            window.build_frame();
        }
        window.build_frame();
    };
    let read = |table: &str| internals::open_table(&mut BALL.parse().unwrap(), table.as_bytes()).unwrap();
    let [few, many] = [10_000, 100_000].map(|rows| table(BALL, rows));
    let times = timed([&|| show(&few), &|| show(&many), &|| read(&few), &|| read(&many)]);
    println!(
        "100,000 rows take {:.0} ms to read and draw: {:.1} times what 10,000 do, and {:.1} times to read alone",
        1e3 * times[1],
        times[1] / times[0],
        times[3] / times[2]
    );
}

fn classes() {
    let view = format!(
        r#"view: (prediction: (measure: "bodies[0].y", stop: (seconds: {SECONDS})),
        student: (active: true, own_values: [(target: "bodies[0].mass", from: 0.99, to: 1.01)])))"#
    );
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (name, text) in CLASSES {
        let bare = Scene::new(text.parse::<Scene>().unwrap().world).to_text();
        let hand_out: Scene = format!("{}{view}", bare.trim_end().trim_end_matches(')')).parse().unwrap();
        let hand_in = |number: usize| {
            internals::hand_in(&hand_out, &format!("Student {number}"), 1.0, steps(&hand_out.world)).unwrap()
        };
        let texts: Vec<String> = (0..STUDENTS).map(hand_in).collect();
        let files: Vec<&[u8]> = texts.iter().map(|text| text.as_bytes()).collect();
        let runs = || {
            for number in 0..STUDENTS {
                let (mut world, mass) =
                    (hand_out.world.clone(), 0.99 + 0.02 * number as f64 / STUDENTS as f64);
                world.body_mut(hand_out.world.body_id(0).unwrap()).unwrap().set_mass(mass).unwrap();
                run(&world);
            }
        };
        let [bare, marked] = timed([&runs, &|| {
            assert_eq!(one_core.install(|| internals::mark(&hand_out, &files)).len(), STUDENTS)
        }]);
        println!(
            "{STUDENTS} hand-ins of {name}: {:.0} ms on one core, {:.2} times their runs",
            1e3 * marked,
            marked / bare
        );
    }
}

fn main() {
    fits();
    tables();
    classes();
}
