//! `carom sweep`: runs a scene from its start for every combination of values, and prints a row for each.

use crate::lab::experiments::sweep;
use crate::lab::experiments::sweep::Outcome;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use clap::{Args, ValueEnum};

use super::failure::{Failure, unless_pipe_closed};
use super::options::{LengthOptions, SceneOptions, target, variation};
use super::progress::Progress;
use crate::lab::experiments::sweep::{Axis, Plan, Sweep, Values};
use crate::number::Exact;
use crate::physics::World;
use crate::scene::Scene;
use crate::scene::fields::spreadsheet_safe;
use crate::scene::naming::Gauge;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    length: LengthOptions,
    /// End each run sooner; one that this never happens in has empty cells
    #[arg(long, value_enum, value_name = "EVENT")]
    until: Option<Until>,
    #[command(flatten)]
    scene: SceneOptions,
    /// A number to vary, over a list (blue.mass=1,2,5) or FROM:TO:COUNT (blue.mass=1:4:7); may be repeated
    #[arg(long, required = true, value_name = "TARGET=VALUES", value_parser = variation)]
    vary: Vec<(String, Values)>,
    /// A quantity or a formula at the end (shot.x), or its max(), min(), mean() or period() over the run; may be repeated
    #[arg(long, required = true, value_name = "WHAT")]
    measure: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Until {
    /// Just after its first impact
    Impact,
    /// At the instant of a trigger's Stop
    Stop,
}

impl From<Until> for sweep::Until {
    fn from(until: Until) -> Self {
        match until {
            Until::Impact => Self::Impact,
            Until::Stop => Self::Stop,
        }
    }
}

pub fn sweep(options: &Options) -> Result<(), Failure> {
    let Scene { world, start, .. } = Scene::load(&options.scene.path)?;
    let plan = options.plan(&world)?;
    let sweep =
        Sweep::new(start.unwrap_or(world), plan).map_err(|error| Failure::Usage(error.to_string()))?;
    print(&sweep, options).or_else(unless_pipe_closed)
}

impl Options {
    fn plan(&self, world: &World) -> Result<Plan, Failure> {
        let axis = |(name, values): &(String, Values)| {
            target("--vary", name, world).map(|target| Axis { target, values: values.clone() })
        };
        let gauge = |name: &String| {
            Gauge::parse(name, world).map_err(|error| Failure::usage("--measure", name, error))
        };
        Ok(Plan {
            fixed: self.scene.settings(world)?,
            axes: self.vary.iter().map(axis).collect::<Result<_, _>>()?,
            gauges: self.measure.iter().map(gauge).collect::<Result<_, _>>()?,
            length: self.length.length(),
            until: self.until.map(Into::into),
        })
    }
}

/// The names of the columns, as a line of CSV.
pub fn header<'a>(
    targets: impl Iterator<Item = &'a str>,
    measures: impl Iterator<Item = &'a str>,
) -> io::Result<Vec<u8>> {
    let mut header = csv::Writer::from_writer(Vec::new());
    header.write_record(
        targets.chain(["time"]).chain(measures).map(|name| spreadsheet_safe(name).into_owned()),
    )?;
    header.into_inner().map_err(|error| error.into_error())
}

/// As a line of CSV.
pub fn row(outcome: &Outcome) -> String {
    let numbers = outcome
        .values
        .iter()
        .copied()
        .chain([outcome.time.unwrap_or(f64::NAN)])
        .chain(outcome.measures.iter().copied());
    let cells: Vec<String> = numbers
        .map(|number| if number.is_nan() { String::new() } else { Exact(number).to_string() })
        .collect();
    cells.join(",") + "\n"
}

fn print(sweep: &Sweep, options: &Options) -> io::Result<()> {
    let mut progress = Progress::new(sweep.runs() as u64, "runs", false);
    // Rows wait here for the next tick, when the bar can make way for them.
    let mut rows = Vec::new();
    let flush = |rows: &mut Vec<u8>| io::stdout().write_all(&std::mem::take(rows));
    flush(&mut header(
        options.vary.iter().map(|axis| &*axis.0),
        options.measure.iter().map(String::as_str),
    )?)?;
    let ending = sweep.run(&AtomicBool::new(false), |outcome| {
        rows.extend(row(&outcome).bytes());
        for message in outcome.notices {
            progress.note(format_args!("in row {}", outcome.run + 1), message);
        }
        if progress.advance_to(outcome.run as u64 + 1)
            && let Err(error) = progress.above(|| flush(&mut rows))
        {
            return ControlFlow::Break(error);
        }
        ControlFlow::Continue(())
    });
    progress.clear();
    ending.break_value().map_or_else(|| flush(&mut rows), Err)
}
