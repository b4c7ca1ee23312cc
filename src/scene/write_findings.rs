//! Writes the `results` and the `data`, with a line for each trial, run or point.

use std::fmt::{self, Formatter};

use serde::Serialize;

use super::brackets::{Quoted, write_lines};
use super::sections::results::{Results, SweepRecord};
use super::view::{Data, Spelled, is_default};
use crate::number::Exact;
use crate::physics::World;

pub fn write_results(out: &mut Formatter<'_>, results: &Results) -> fmt::Result {
    let Results { hand_out, given, name, answers, trials, sweep, earlier_sweeps, fit } = results;
    if is_default(results) {
        return Ok(());
    }
    writeln!(out, "    results: (")?;
    write_field(out, 2, "hand_out", hand_out)?;
    write_field(out, 2, "given", given)?;
    write_field(out, 2, "name", name)?;
    write_records(out, 2, "answers", answers)?;
    write_records(out, 2, "trials", trials)?;
    if let Some(SweepRecord { experiment, checksum, inexact, runs, solutions }) = sweep {
        writeln!(out, "        sweep: (\n            experiment: {},", ron_text(experiment, 0)?)?;
        writeln!(out, "            checksum: {checksum},")?;
        write_field(out, 3, "inexact", inexact)?;
        write_records(out, 3, "runs", runs)?;
        write_field(out, 3, "solutions", solutions)?;
        writeln!(out, "        ),")?;
    }
    write_records(out, 2, "earlier_sweeps", earlier_sweeps)?;
    write_field(out, 2, "fit", fit)?;
    writeln!(out, "    ),")
}

pub fn write_data(out: &mut Formatter<'_>, data: &Data, world: &World) -> fmt::Result {
    let series: Vec<_> = data.series.iter().filter_map(|it| Some((it.of.get()?.spell(world)?, it))).collect();
    if series.is_empty() {
        return Ok(());
    }
    let unknowns: Vec<String> = data.unknowns.iter().filter_map(|it| it.get()?.spell(world)).collect();
    writeln!(out, "    data: (")?;
    write_field(out, 2, "name", &data.name)?;
    write_field(out, 2, "unknowns", &unknowns)?;
    write_lines(out, 2, "series", series.iter(), |out, (name, series)| {
        writeln!(out, "(\n                of: {},", Quoted(name))?;
        write_field(out, 4, "own_zero", &series.own_zero)?;
        write_lines(out, 4, "points", series.points.all().iter(), |out, &[time, value]| {
            write!(out, "({}, {})", Exact(time), Exact(value))
        })?;
        out.write_str("            )")
    })?;
    writeln!(out, "    ),")
}

/// Unless it has its default.
fn write_field<T: Serialize + Default + PartialEq>(
    out: &mut Formatter<'_>,
    depth: usize,
    field: &str,
    value: &T,
) -> fmt::Result {
    if is_default(value) {
        Ok(())
    } else {
        writeln!(out, "{}{field}: {},", "    ".repeat(depth), ron_text(value, 0)?)
    }
}

fn write_records(
    out: &mut Formatter<'_>,
    depth: usize,
    field: &str,
    records: &[impl Serialize],
) -> fmt::Result {
    write_lines(out, depth, field, records.iter(), |out, record| out.write_str(&ron_text(record, 0)?))
}

/// Brackets that lie deeper than `depth` stay on one line.
pub fn ron_text(value: &impl Serialize, depth: usize) -> Result<String, fmt::Error> {
    let style = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.to_string_pretty(value, style).map_err(|_| fmt::Error)
}
