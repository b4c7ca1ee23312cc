//! `carom solve`: prints a sweep's row for each value at which a run meets a goal.

use std::io::{self, Write};

use clap::Args;

use super::failure::{Failure, complain, unless_pipe_closed};
use super::options::{LengthOptions, SceneOptions, number, target};
use super::sweep::{Until, header, row};
use crate::lab::experiments::sweep::solving::INTERVALS;
use crate::lab::experiments::sweep::{Axis, Plan, Sweep, Values};
use crate::number::Exact;
use crate::scene::Scene;
use crate::scene::naming::Gauge;
use crate::scene::view::Goal;
use crate::system::compute;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    length: LengthOptions,
    /// End each run sooner; one that this never happens in is no answer
    #[arg(long, value_enum, value_name = "EVENT")]
    until: Option<Until>,
    #[command(flatten)]
    scene: SceneOptions,
    /// The number to find, and its range, such as shot.heading=0:90deg
    #[arg(long, value_name = "TARGET=FROM:TO", value_parser = range)]
    free: (String, [f64; 2]),
    /// A measure as a sweep takes it, and the value that it should have, or max or min
    #[arg(long, value_name = "WHAT=VALUE", value_parser = goal)]
    goal: (String, Goal),
}

fn range(text: &str) -> Result<(String, [f64; 2]), String> {
    let parts = text.rsplit_once('=').and_then(|(name, range)| Some((name, range.split_once(':')?)));
    let (name, (from, to)) = parts.ok_or("give a target and its range, such as shot.heading=0:90deg")?;
    let (from, to) = (number(from)?, number(to)?);
    if (to - from).is_normal() {
        Ok((name.to_owned(), [from, to]))
    } else {
        Err("FROM and TO must be finite, and differ".to_owned())
    }
}

fn goal(text: &str) -> Result<(String, Goal), String> {
    let (name, value) =
        text.rsplit_once('=').ok_or("give a measure and its value, such as shot.x=12 or shot.x=max")?;
    let goal = match value.trim().to_lowercase().as_str() {
        "max" => Goal::Greatest,
        "min" => Goal::Least,
        _ => Goal::Value(number(value)?),
    };
    Ok((name.to_owned(), goal))
}

pub fn solve(options: &Options) -> Result<(), Failure> {
    let (Scene { world, start, .. }, (free, [from, to]), (measure, goal)) =
        (Scene::load(&options.scene.path)?, &options.free, &options.goal);
    let world = start.unwrap_or(world);
    let plan = Plan {
        fixed: options.scene.settings(&world)?,
        axes: vec![Axis {
            target: target("--free", free, &world)?,
            values: Values::Even { from: *from, to: *to, count: INTERVALS + 1 },
        }],
        gauges: vec![
            Gauge::parse(measure, &world).map_err(|error| Failure::usage("--goal", measure, error))?,
        ],
        length: options.length.length(),
        until: options.until.map(Into::into),
    };
    let sweep = Sweep::new(world, plan).map_err(|error| Failure::Usage(error.to_string()))?;
    let print = || {
        io::stdout().write_all(&header([&**free].into_iter(), [&**measure].into_iter())?)?;
        compute(async |runner| sweep.solve([*from, *to], *goal, runner).await).iter().try_for_each(
            |outcome| {
                let value = Exact(outcome.values[0]);
                outcome
                    .notices
                    .iter()
                    .for_each(|message| complain(format_args!("note, at {value}: {message}")));
                io::stdout().write_all(row(outcome).as_bytes())
            },
        )
    };
    print().or_else(unless_pipe_closed)
}
