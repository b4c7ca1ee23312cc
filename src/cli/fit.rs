//! `carom fit`: prints the values that bring a run nearest to measured data, with their uncertainties.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::failure::{Failure, complain, unless_pipe_closed};
use super::options::{SceneOptions, target};
use crate::lab::instruments::probe::gauge_unit;
use crate::lab::measured::comparison::Comparison;
use crate::lab::measured::fitting::{self, Fitted};
use crate::lab::measured::table::{MOST_BYTES, Table, TableError};
use crate::number::Exact;
use crate::scene::fields::spreadsheet_safe;
use crate::scene::naming::{Gauge, Target};
use crate::scene::{Scene, SceneError, disk};

/// Data that last longer are taken to have their time in another unit.
const MOST_STEPS: f64 = 1e7;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    scene: SceneOptions,
    /// A table of measurements, as Tracker, phyphox, Vernier or a spreadsheet writes it
    #[arg(value_name = "DATA", value_hint = ValueHint::FilePath)]
    data: PathBuf,
    /// A quantity or a formula, and the column that measures it, such as ball.y=height; may be repeated
    #[arg(long = "match", required = true, value_name = "WHAT=COLUMN", value_parser = pair)]
    matches: Vec<(String, String)>,
    /// A number to find, such as world.restitution; may be repeated
    #[arg(long, value_name = "TARGET")]
    free: Vec<String>,
    /// The column of the time [default: the first named t or time]
    #[arg(long, value_name = "COLUMN")]
    time: Option<String>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(what, column)| (what.to_owned(), column.to_owned()))
        .ok_or("give a quantity and its column, such as ball.y=height")
}

impl Options {
    fn table(&self) -> Result<Table, Failure> {
        let mut bytes = Vec::new();
        let read =
            File::open(&self.data).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| {
            SceneError::new(format!("cannot be opened: {}", disk::plain_words(&error))).in_file(&self.data)
        })?;
        Table::read(&bytes).map_err(|error| self.refusal(error))
    }

    fn refusal(&self, error: TableError) -> Failure {
        let is_of_file = matches!(error, TableError::TooLarge | TableError::NotText | TableError::NoHeadings);
        let message = SceneError::new(error).in_file(&self.data).to_string();
        if is_of_file { Failure::Fault(message) } else { Failure::Usage(message) }
    }

    fn comparison(&self) -> Result<Comparison, Failure> {
        let (Scene { world, start, .. }, table) = (self.scene.load()?, self.table()?);
        let (world, mut free, mut columns) = (start.unwrap_or(world), Vec::<Target>::new(), Vec::new());
        for name in &self.free {
            let new = target("--free", name, &world)?;
            if free.iter().any(|&old| old == new || old.conflicts_with(new)) {
                return Err(Failure::usage("--free", name, "this says the same as an earlier one"));
            }
            free.push(new);
        }
        for (what, column) in &self.matches {
            let gauge = Gauge::parse(what, &world).map_err(|error| Failure::usage("--match", what, error))?;
            if gauge.statistic.is_some() {
                return Err(Failure::usage(
                    "--match",
                    what,
                    "a column is matched row by row, and not by one number for the whole run",
                ));
            }
            let values = table.values(column, gauge_unit(&gauge)).map_err(|error| self.refusal(error))?;
            columns.push((gauge.probe, values));
        }
        let times = table.times(self.time.as_deref()).map_err(|error| self.refusal(error))?;
        let comparison = Comparison::new(world, free, &times, columns);
        let seconds = comparison.data.last().map_or(0.0, |last| last.time);
        match (0..self.matches.len()).find(|&probe| comparison.data.iter().all(|datum| datum.probe != probe))
        {
            Some(empty) => {
                Err(Failure::usage("--match", &self.matches[empty].0, "its column has no numbers"))
            }
            None if seconds * comparison.start.settings().step_frequency() > MOST_STEPS => {
                Err(Failure::Usage(format!(
                    "the data last {} s, which is more than 10,000,000 steps; is the unit of their time in its heading?",
                    Exact(seconds)
                )))
            }
            None => Ok(comparison),
        }
    }

    fn print(&self, fitted: &Fitted) -> csv::Result<()> {
        let mut out = csv::Writer::from_writer(io::stdout());
        out.write_record(["name", "value", "uncertainty"])?;
        for ((name, value), uncertainty) in self.free.iter().zip(&fitted.values).zip(&fitted.uncertainties) {
            out.write_record([
                &*spreadsheet_safe(name),
                &Exact(*value).to_string(),
                &Exact(*uncertainty).to_string(),
            ])?;
        }
        for ((what, _), miss) in self.matches.iter().zip(&fitted.misses) {
            out.write_record([&format!("rms({what})"), &Exact(*miss).to_string(), ""])?;
        }
        Ok(out.flush()?)
    }
}

pub fn fit(options: &Options) -> Result<(), Failure> {
    let comparison = options.comparison()?;
    let fitted = fitting::fit(&comparison).ok_or_else(|| {
        Failure::Usage("the run has no value for some row, as when its body is gone".to_owned())
    })?;
    for (name, _) in
        options.free.iter().zip(&fitted.uncertainties).filter(|(_, uncertainty)| uncertainty.is_infinite())
    {
        complain(format_args!("note: the data do not determine {name}"));
    }
    let mut notices = BTreeSet::new();
    if let Some(world) = comparison.world_with(&fitted.values) {
        comparison
            .residuals_of(world, comparison.data.len(), |world| notices.extend(world.notices().messages()));
    }
    notices.into_iter().for_each(|message| complain(format_args!("note, in the fitted run: {message}")));
    options.print(&fitted).map_err(super::report::io_error).or_else(unless_pipe_closed)
}
