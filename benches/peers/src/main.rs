//! Runs the same scenes in carom, Box2D and Rapier, and prints each one's time beside its errors.
//!
//! Every measurement is a process of its own, so that its memory is its own. The engines take turns
//! within each round, so that a slow spell of the machine falls on all of them.

mod engines;
mod errors;
mod measure;
mod scenes;
mod table;

use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::{Parser, ValueEnum};

use crate::engines::EngineName;
use crate::measure::Measurement;
use crate::scenes::SceneName;
use crate::table::Row;

/// Runs the same scenes in carom, Box2D v3 and Rapier.
#[derive(Parser)]
struct Options {
    /// Only these scenes
    #[arg(long, value_delimiter = ',')]
    scene: Vec<SceneName>,
    /// Only these engines
    #[arg(long, value_delimiter = ',')]
    engine: Vec<EngineName>,
    /// The thread counts
    #[arg(long, value_delimiter = ',', default_value = "1,2", value_parser = clap::value_parser!(u16).range(1..=32))]
    threads: Vec<u16>,
    /// How often each is measured
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Another build of this program, in which to measure Rapier
    #[arg(long)]
    rapier_build: Option<PathBuf>,
    /// Print a list of objects instead of a table
    #[arg(long)]
    json: bool,
    /// Measure once, in this process, and print that as JSON: for the rounds, and for a profiler
    #[arg(long, requires_all = ["scene", "engine"])]
    once: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    if options.once {
        let measurement = measure::once(options.scene[0], options.engine[0], options.threads[0])?;
        println!("{}", serde_json::to_string(&measurement)?);
        return Ok(());
    }
    if cfg!(debug_assertions) || !option_env!("CFLAGS").is_some_and(|flags| flags.contains("-DNDEBUG")) {
        eprintln!("warning: this build is not fair to every engine; use benches/peers/run");
    }
    let mut rows = Vec::new();
    for scene in chosen(&options.scene) {
        for &threads in &options.threads {
            rows.extend(compare(scene, threads, &options)?);
        }
    }
    if options.json {
        println!("{}", serde_json::to_string_pretty(&rows)?);
    } else {
        table::print(&rows);
    }
    Ok(())
}

/// Those that were asked for, or else all.
fn chosen<T: ValueEnum>(asked: &[T]) -> &[T] {
    if asked.is_empty() { T::value_variants() } else { asked }
}

/// As the command line spells it.
fn label(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn compare(scene: &SceneName, threads: u16, options: &Options) -> Result<Vec<Row>, Box<dyn Error>> {
    let this_build = std::env::current_exe()?;
    let rapier_build = options.rapier_build.as_ref().unwrap_or(&this_build);
    let engines = chosen(&options.engine);
    let mut samples: Vec<Vec<Measurement>> = vec![Vec::new(); engines.len()];
    for round in 1..=options.rounds {
        for (engine, samples) in engines.iter().zip(&mut samples) {
            let program = if *engine == EngineName::Rapier { rapier_build } else { &this_build };
            let (scene, engine) = (label(scene), label(engine));
            let child = Command::new(program)
                .args(["--once", "--scene", &scene, "--engine", &engine, "--threads", &threads.to_string()])
                .stderr(Stdio::inherit())
                .output()?;
            if !child.status.success() {
                return Err(format!("{engine} failed on {scene}: {}", child.status).into());
            }
            let measurement: Measurement = serde_json::from_slice(&child.stdout)?;
            eprintln!("{scene}, {threads} thread(s), round {round}: {engine} {:.2} ms", measurement.step_ms);
            samples.push(measurement);
        }
    }
    let rows = engines
        .iter()
        .zip(samples)
        .map(|(&engine, samples)| Row::new(label(scene), engine, threads, samples));
    Ok(table::with_ratios(rows.collect()))
}
