//! What a sweep of 1,000 runs costs beside its steps alone, and what a second core gives.
//!
//! `cargo bench --bench sweep`. It should cost at most 1.2 times the steps, and be at least 1.7 times as fast
//! on two cores. The second figure needs a machine that is otherwise idle.

use std::time::Instant;

use carom::{Scene, World, internals};

const RUNS: u32 = 1_000;
const STEPS: u64 = 240;
const ROUNDS: usize = 5;

/// The smallest scenes are the hardest: their steps hide the least.
const SCENES: [(&str, &str); 3] = [
    ("one ball", "(world: (gravity: (0, -9.81)), bodies: [(vel: (3, 9))])"),
    ("head on", include_str!("../scenes/lessons/01-head-on.ron")),
    ("a cradle", include_str!("../scenes/lessons/08-cradle.ron")),
];

/// In s.
#[derive(Clone, Copy)]
struct Cost {
    /// Of all threads; where the system does not tell, the same as `wall`.
    processor: f64,
    wall: f64,
}

/// What the process has used so far, in s, with the threads that have ended.
fn processor_time() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/stat").ok()?;
    let hundredths = status.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    hundredths.map(|count| Some(count.parse::<f64>().ok()? / 100.0)).sum()
}

fn cost(threads: usize, work: impl Fn() -> f64 + Sync) -> (Cost, f64) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let (used, began) = (processor_time(), Instant::now());
    let result = pool.install(&work);
    let wall = began.elapsed().as_secs_f64();
    (Cost { processor: processor_time().zip(used).map_or(wall, |(now, then)| now - then), wall }, result)
}

fn masses() -> Vec<f64> {
    (0..RUNS).map(|run| 1.0 + f64::from(run) / f64::from(RUNS)).collect()
}

fn steps_alone(start: &World) -> f64 {
    let end = |mass: f64| {
        let mut world = start.clone();
        world.body_mut(start.body_id(0).unwrap()).unwrap().set_mass(mass).unwrap();
        (0..STEPS).for_each(|_| world.step());
        world.bodies()[0].position().x
    };
    masses().into_iter().map(end).sum()
}

fn main() {
    for (name, text) in SCENES {
        let world = text.parse::<Scene>().unwrap().world;
        let sweep = |measure| internals::sweep(&world, "bodies[0].mass", masses(), measure, STEPS).unwrap();
        let mut sums = [Cost { processor: 0.0, wall: 0.0 }; 4];
        // In turns, so that all meet the same weather in the machine.
        for _ in 0..ROUNDS {
            let round = [
                cost(1, || steps_alone(&world)),
                cost(1, || sweep("bodies[0].x")),
                cost(2, || sweep("bodies[0].x")),
                cost(1, || sweep("max(bodies[0].x)")),
            ];
            assert_eq!([round[1].1, round[2].1], [round[0].1; 2]);
            for (sum, (cost, _)) in sums.iter_mut().zip(round) {
                *sum = Cost { processor: sum.processor + cost.processor, wall: sum.wall + cost.wall };
            }
        }
        let [bare, one, two, watched] = sums;
        println!(
            "{name:>9}: the steps take {:.0} ms; the sweep costs {:.2} times that, {:.2} with a max(); two cores are {:.2} times as fast",
            1e3 * bare.processor / ROUNDS as f64,
            one.processor / bare.processor,
            watched.processor / bare.processor,
            one.wall / two.wall,
        );
    }
}
