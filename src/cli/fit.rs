//! `carom fit`: prints the values that bring a run nearest to measured data, with their uncertainties.

use std::io;
use std::path::PathBuf;
use std::sync::Mutex;

use clap::{Args, ValueHint};

use super::failure::{Failure, complain, unless_pipe_closed};
use super::options::{SceneOptions, target};
use crate::lab::instruments::probe::gauge_unit;
use crate::lab::measured::comparison::Comparison;
use crate::lab::measured::fitting::{self, Fitted};
use crate::lab::measured::table::{MOST_BYTES, Table, TableError, points};
use crate::number::Exact;
use crate::scene::fields::spreadsheet_safe;
use crate::scene::naming::{Gauge, Target};
use crate::scene::view::{Named, Series};
use crate::scene::{Scene, SceneError, disk};
use crate::system::compute;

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
    /// The WHAT of a match that was measured from another zero than the scene's, which is then found too; may be repeated
    #[arg(long, value_name = "WHAT")]
    own_zero: Vec<String>,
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
        let bytes = disk::read_up_to(&self.data, MOST_BYTES)
            .map_err(|cause| SceneError::new(format!("cannot be opened: {cause}")).in_file(&self.data))?;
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
            columns.push((what, gauge, values));
        }
        let times = table.times(self.time.as_deref()).map_err(|error| self.refusal(error))?;
        if let Some(stray) = self.own_zero.iter().find(|what| self.matches.iter().all(|it| it.0 != **what)) {
            return Err(Failure::usage("--own-zero", stray, "no --match has this before its ="));
        }
        let series = |(what, gauge, values): (&String, Gauge, Vec<f64>)| {
            let points = points(&times, &values)
                .ok_or_else(|| Failure::usage("--match", what, "its column has no numbers"))?;
            Ok(Series { of: Named::Bound(gauge), own_zero: self.own_zero.contains(what), points })
        };
        let series: Vec<Series> = columns.into_iter().map(series).collect::<Result<_, Failure>>()?;
        Comparison::new(world, free, &series).map_err(|error| Failure::Usage(error.to_string()))
    }

    fn print(&self, comparison: &Comparison, fitted: &Fitted) -> csv::Result<()> {
        let mut out = csv::Writer::from_writer(io::stdout());
        out.write_record(["name", "value", "uncertainty"])?;
        for ((name, value), uncertainty) in self.free.iter().zip(&fitted.values).zip(&fitted.uncertainties) {
            out.write_record([
                &*spreadsheet_safe(name),
                &Exact(*value).to_string(),
                &Exact(*uncertainty).to_string(),
            ])?;
        }
        for (series, (what, _)) in self.matches.iter().enumerate() {
            if comparison.own_zero[series] {
                out.write_record([
                    &format!("zero({what})"),
                    &Exact(fitted.misses.shifts[series]).to_string(),
                    "",
                ])?;
            }
            let miss = comparison.miss(series, &fitted.misses.residuals);
            out.write_record([&format!("rms({what})"), &Exact(miss).to_string(), ""])?;
        }
        Ok(out.flush()?)
    }
}

pub fn fit(options: &Options) -> Result<(), Failure> {
    let comparison = options.comparison()?;
    let fitted = compute(async |runner| fitting::fit(&comparison, runner, &Mutex::default()).await);
    let fitted = fitted.map_err(|error| Failure::Usage(error.to_string()))?;
    for (name, _) in
        options.free.iter().zip(&fitted.uncertainties).filter(|(_, uncertainty)| uncertainty.is_infinite())
    {
        complain(format_args!("note: the data do not determine {name}"));
    }
    if !options.free.is_empty() && comparison.misses_in_a_pattern(&fitted.misses.residuals) {
        complain(
            "note: the run misses the data in a pattern, so the values may be further off than their uncertainties say",
        );
    }
    fitted
        .misses
        .notices
        .iter()
        .for_each(|message| complain(format_args!("note, in the fitted run: {message}")));
    options.print(&comparison, &fitted).map_err(super::report::io_error).or_else(unless_pipe_closed)
}
