//! A plot, the impact log or a table of runs as CSV, with numbers that read back exactly.
//!
//! These files are for spreadsheets. Without a byte-order mark Excel reads them in a legacy code page,
//! and shows m/s² as m/sÂ². Where decimals have a comma, a spreadsheet parts its columns at `;`.

use crate::lab::instruments::chart::Chart;
use crate::lab::instruments::explanation::{Explanation, Moment};
use crate::lab::instruments::impact_log::Logged;
use crate::lab::instruments::probe::{gauge_name, gauge_unit, probe_title};
use crate::lab::names::{body_name, target_name};
use crate::lab::sentences::noted_name;
use crate::number::{self, Exact};
use crate::physics::{BodyId, Note, World};
use crate::scene::fields::spreadsheet_safe;
use crate::scene::naming::{Gauge, Target};
use crate::words::Locale;

/// The first eight are the columns of `carom run --report impacts`.
const IMPACT_COLUMNS: &str = "time,a,b,x,y,restitution,impulse,energy_lost,a_name,b_name,nx,ny,friction_impulse,\
    a_vx_before,a_vy_before,a_omega_before,a_vx_after,a_vy_after,a_omega_after,\
    b_vx_before,b_vy_before,b_omega_before,b_vx_after,b_vy_after,b_omega_after";

/// A column for the x axis and one for each curve. Where a body is absent, its cell is empty.
pub fn chart_csv(chart: &Chart, world: &World) -> Vec<u8> {
    let probes = std::iter::once(&chart.plot().x).chain(&chart.plot().y);
    let header = probes.map(|probe| spreadsheet_safe(&probe_title(world, probe)).into_owned());
    let rows = chart.rows().map(|row| std::iter::once(row.x).chain(row.y.iter().copied()));
    csv(header, rows.map(|row| row.map(Cell::Number).collect()))
}

pub fn impacts_csv<'a>(entries: impl Iterator<Item = &'a Logged>, world: &World) -> Vec<u8> {
    let row = |&Logged { impact, .. }: &Logged| {
        let bodies = [Some(impact.a.body), impact.b.map(|b| b.body)];
        let texts = |of_body: &dyn Fn(BodyId) -> String| {
            bodies.map(|body| Cell::Text(body.map_or("wall".to_owned(), of_body)))
        };
        let mut cells = vec![Cell::Number(impact.time)];
        cells.extend(texts(&|id| world.body_place(id).map(|place| place.to_string()).unwrap_or_default()));
        let outcome =
            [impact.point.x, impact.point.y, impact.restitution, impact.impulse, impact.energy_lost];
        cells.extend(outcome.map(Cell::Number));
        cells.extend(texts(&|id| spreadsheet_safe(&body_name(world, id)).into()));
        cells.extend([impact.normal.x, impact.normal.y, impact.friction_impulse].map(Cell::Number));
        for side in (Explanation { impact }).sides() {
            for motion in [Moment::Before, Moment::After].map(|moment| moment.of(side)) {
                cells.extend([motion.velocity.x, motion.velocity.y, motion.spin].map(Cell::Number));
            }
        }
        cells
    };
    csv(IMPACT_COLUMNS.split(',').map(str::to_owned), entries.map(row))
}

/// The columns of `carom run --report notes`, and the body's name.
pub fn notes_csv<'a>(notes: impl Iterator<Item = &'a Note>, start: &World) -> Vec<u8> {
    let text = |text: &str| Cell::Text(spreadsheet_safe(text).into());
    let row = |note: &Note| {
        let id = Cell::Number(note.body.map_or(f64::NAN, |id| id.number() as f64));
        vec![
            Cell::Number(note.time),
            text(&note.label),
            id,
            Cell::Number(note.value),
            text(&noted_name(start, note)),
        ]
    };
    csv(["time", "label", "body", "value", "name"].into_iter().map(str::to_owned), notes.map(row))
}

/// A column for each thing that was varied, then the time and the measures, then the guess and the measured
/// value of what was `predicted`. The rows come in SI, and angles are written in degrees, as the lab shows them.
pub fn runs_csv(
    targets: &[Target],
    gauges: &[Gauge],
    predicted: &[&Gauge],
    world: &World,
    rows: impl Iterator<Item = Vec<f64>>,
) -> Vec<u8> {
    let columns: Vec<(String, &str)> = Locale::ENGLISH.during(|| {
        let varied = targets.iter().map(|&target| (target_name(world, target), target.unit()));
        let column =
            |prefix: &str, gauge| (format!("{prefix}{}", gauge_name(world, gauge)), gauge_unit(gauge));
        let measured = gauges.iter().map(|gauge| column("", gauge));
        let predicted = predicted.iter().flat_map(|it| [column("predicted ", it), column("measured ", it)]);
        varied.chain([("time".to_owned(), "s")]).chain(measured).chain(predicted).collect()
    });
    let shown = |(si, (_, unit)): (f64, &(String, &str))| Cell::shown(si, unit);
    let header = columns.iter().map(|(name, unit)| spreadsheet_safe(&title(name, unit)).into_owned());
    csv(header, rows.map(|row| row.into_iter().zip(&columns).map(shown).collect()))
}

/// Of a column whose cells are [`Cell::shown`].
pub fn title(name: &str, si: &str) -> String {
    match si {
        "" => name.to_owned(),
        "rad" => format!("{name} (°)"),
        unit => format!("{name} ({unit})"),
    }
}

pub enum Cell {
    Text(String),
    Number(f64),
}

impl Cell {
    /// An angle is in degrees.
    pub fn shown(value: f64, si: &str) -> Self {
        Self::Number(if si == "rad" { number::rounded(value.to_degrees(), 15) } else { value })
    }

    pub fn written(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(value) if value.is_nan() => String::new(),
            Self::Number(value) => number::with_decimal_mark(Exact(value).to_string()),
        }
    }
}

/// Short rows are filled with empty cells. Names are made here, in English whatever the window speaks.
pub fn csv(header: impl Iterator<Item = String>, rows: impl Iterator<Item = Vec<Cell>>) -> Vec<u8> {
    let (locale, byte_order_mark) = (Locale::current(), Vec::from("\u{feff}"));
    let mut writer = csv::WriterBuilder::new()
        .delimiter(number::separator() as u8)
        .terminator(csv::Terminator::CRLF)
        .from_writer(byte_order_mark);
    Locale::ENGLISH.during(|| {
        let header: Vec<Cell> = header.map(Cell::Text).collect();
        let width = header.len();
        for row in std::iter::once(header).chain(rows) {
            let mut row: Vec<String> = locale.during(|| row.into_iter().map(Cell::written).collect());
            row.resize(width, String::new());
            writer.write_record(row).expect("memory takes any row of the header's width");
        }
    });
    writer.into_inner().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Scene;

    #[test]
    fn the_marks_are_those_of_the_regions_spreadsheets_and_the_names_are_english() {
        let scene: Scene = r#"(bodies: [(), (name: "a.b;c")])"#.parse().unwrap();
        let targets = [0, 1].map(|it| Target::parse(&format!("bodies[{it}].mass"), &scene.world).unwrap());
        let with_commas = "\u{feff}ball 0: mass (kg);\"a.b;c: mass (kg)\";time (s)\r\n1,5;2,5e-9;0,25\r\n";
        let with_points = "\u{feff}ball 0: mass (kg),a.b;c: mass (kg),time (s)\r\n1.5,2.5e-9,0.25\r\n";
        for (tag, wanted) in
            [("pt-BR", with_commas), ("es-ES", with_commas), ("es-MX", with_points), ("en", with_points)]
        {
            Locale::choose(None, &[tag.to_owned()]).speak();
            let csv = runs_csv(&targets, &[], &[], &scene.world, [vec![1.5, 2.5e-9, 0.25]].into_iter());
            assert_eq!(String::from_utf8(csv).unwrap(), wanted, "{tag}");
        }
    }
}
