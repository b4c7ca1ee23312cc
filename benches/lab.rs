//! What the timeline costs: recording beside a bare step, and seeking in ten minutes of a gas.
//!
//! `cargo bench --bench lab`

mod support;

use std::time::Duration;

use carom::Scene;
use carom::internals::Session;

use self::support::{gas, processor_time};

const SEEKS: usize = 200;

/// Steps a session and a bare world in turns, so that both meet the same weather in the machine.
fn record(balls: usize, rounds: usize, steps_a_round: u32) -> Session {
    let (mut bare, mut session) = (gas(balls), Session::new(Scene::new(gas(balls))));
    let timed = |step: &mut dyn FnMut()| {
        let began = processor_time();
        (0..steps_a_round).for_each(|_| step());
        (processor_time() - began).as_secs_f64() / f64::from(steps_a_round)
    };
    let times: Vec<[f64; 2]> =
        (0..rounds).map(|_| [timed(&mut || bare.step()), timed(&mut || session.step(&[]))]).collect();
    assert_eq!(bare.bodies(), session.world().bodies());
    let median = |read: fn(&[f64; 2]) -> f64| {
        let mut values: Vec<f64> = times.iter().map(read).collect();
        values.sort_by(f64::total_cmp);
        values[rounds / 2]
    };
    println!(
        "{balls:>7} balls: a bare step {:.4} ms, recording adds {:.1}%, the timeline holds {:.1} MiB",
        1e3 * median(|[bare, _]| *bare),
        100.0 * median(|[bare, recorded]| recorded / bare - 1.0),
        session.timeline().bytes() as f64 / f64::from(1 << 20),
    );
    session
}

/// On one thread, whose processor time is then the whole cost.
fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(measure);
}

fn measure() {
    let (mut session, mut random) = (record(200, 300, 240), fastrand::Rng::with_seed(1));
    let steps = session.timeline().steps();
    let mut seek = || {
        let began = processor_time();
        session.seek(random.u64(steps.clone()));
        processor_time() - began
    };
    let mut times: Vec<Duration> = (0..SEEKS).map(|_| seek()).collect();
    times.sort();
    println!(
        "    {SEEKS} seeks in steps {steps:?}: median {:.1?}, longest {:.1?}",
        times[SEEKS / 2],
        times[SEEKS - 1]
    );
    record(10_000, 31, 30);
    record(100_000, 9, 30);
}
