//! One run of one scene in one engine.

use std::error::Error;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::engines::{self, Engine, EngineName, Notice};
use crate::errors;
use crate::scenes::{Scene, SceneName, State};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Measurement {
    /// The mean over the timed steps.
    pub step_ms: f64,
    /// The change of energy over the timed steps, as a share of the energy before them.
    pub energy_drift: f64,
    /// At the end, between two bodies or a body and a wall.
    pub overlap_mm: f64,
    /// At the end, between the two ends of a joint.
    pub joint_gap_mm: f64,
    /// Bodies whose centre is beyond a wall or a floor at the end.
    pub escaped: usize,
    /// The gravest of any timed step.
    pub notice: Option<Notice>,
    /// What the engine added to the process's peak; `None` off Linux.
    pub memory_mib: Option<f64>,
}

pub fn once(scene: SceneName, engine: EngineName, threads: u16) -> Result<Measurement, Box<dyn Error>> {
    let scene = Scene::new(scene);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build()?;
    let measured = pool.install(|| {
        let memory_before = process_mib("VmRSS:");
        let mut engine = engines::build(engine, &scene, threads)?;
        (0..scene.warm_steps).for_each(|_| engine.step());
        let energy_before = errors::energy(&scene, states(&scene, &*engine))?;

        let started = Instant::now();
        let notices = (0..scene.timed_steps).map(|_| {
            engine.step();
            engine.notice()
        });
        let notice = notices.max().flatten();
        let step_ms = 1e3 * started.elapsed().as_secs_f64() / f64::from(scene.timed_steps);

        let memory_mib = process_mib("VmHWM:").zip(memory_before).map(|(peak, before)| peak - before);
        let ends: Vec<State> = states(&scene, &*engine).collect();
        Ok(Measurement {
            step_ms,
            energy_drift: (errors::energy(&scene, ends.iter().copied())? - energy_before)
                / energy_before.abs(),
            overlap_mm: 1e3 * errors::deepest_overlap(&scene, &ends),
            joint_gap_mm: 1e3 * errors::widest_joint_gap(&scene, &ends),
            escaped: errors::escapes(&scene, &ends).into_iter().filter(|&has_escaped| has_escaped).count(),
            notice,
            memory_mib,
        })
    });
    measured.map_err(|error: Box<dyn Error + Send + Sync>| error as Box<dyn Error>)
}

fn states(scene: &Scene, engine: &dyn Engine) -> impl Iterator<Item = State> {
    (0..scene.bodies.len()).map(|place| engine.state(place))
}

/// A line of Linux's account of this process.
fn process_mib(key: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
