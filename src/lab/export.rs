//! A plot, the impact log or a table of runs as CSV, with numbers that read back exactly.
//!
//! These files are for spreadsheets. Without a byte-order mark Excel reads them in a legacy code page,
//! and shows m/s² as m/sÂ².

use super::chart::Chart;
use super::explanation::{Explanation, Moment};
use super::impacts::Logged;
use super::names::{body_name, target_name};
use super::probe::{gauge_name, gauge_unit, probe_title};
use crate::number::Exact;
use crate::physics::World;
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
    csv(
        header,
        chart.rows().map(|row| std::iter::once(row.x).chain(row.y.iter().copied()).map(cell).collect()),
    )
}

pub fn impacts_csv<'a>(entries: impl Iterator<Item = &'a Logged>, world: &World) -> Vec<u8> {
    let row =
        |&Logged { impact, .. }: &Logged| {
            let bodies = [Some(impact.a.body), impact.b.map(|b| b.body)];
            let mut cells = vec![cell(impact.time)];
            cells.extend(bodies.map(|body| match body {
                Some(id) => world.body_place(id).map(|place| place.to_string()).unwrap_or_default(),
                None => "wall".to_owned(),
            }));
            cells.extend(
                [impact.point.x, impact.point.y, impact.restitution, impact.impulse, impact.energy_lost]
                    .map(cell),
            );
            cells.extend(bodies.map(|body| {
                body.map_or("wall".to_owned(), |id| spreadsheet_safe(&body_name(world, id)).into())
            }));
            cells.extend([impact.normal.x, impact.normal.y, impact.friction_impulse].map(cell));
            for side in (Explanation { impact }).sides() {
                for motion in [Moment::Before, Moment::After].map(|moment| moment.of(side)) {
                    cells.extend([motion.velocity.x, motion.velocity.y, motion.spin].map(cell));
                }
            }
            cells
        };
    csv(IMPACT_COLUMNS.split(',').map(str::to_owned), entries.map(row))
}

/// A column for each thing that was varied, then the time and the measures.
pub fn runs_csv(
    targets: &[Target],
    gauges: &[Gauge],
    world: &World,
    rows: impl Iterator<Item = Vec<f64>>,
) -> Vec<u8> {
    let title = |name: String, unit: &str| {
        spreadsheet_safe(&if unit.is_empty() { name } else { format!("{name} ({unit})") }).into_owned()
    };
    let varied = targets.iter().map(|&target| title(target_name(world, target), target.unit()));
    let measured = gauges.iter().map(|gauge| title(gauge_name(world, gauge), gauge_unit(gauge)));
    let header = varied.chain(["time (s)".to_owned()]).chain(measured);
    csv(header, rows.map(|row| row.into_iter().map(cell).collect()))
}

fn cell(value: f64) -> String {
    if value.is_nan() { String::new() } else { Exact(value).to_string() }
}

/// Short rows are filled with empty cells. Names are made here, in English whatever the window speaks.
fn csv(header: impl Iterator<Item = String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    Locale::ENGLISH.during(|| {
        let header: Vec<String> = header.collect();
        let (width, byte_order_mark) = (header.len(), Vec::from("\u{feff}"));
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(byte_order_mark);
        for mut row in std::iter::once(header).chain(rows) {
            row.resize(width, String::new());
            writer.write_record(row).expect("memory takes any row of the header's width");
        }
        writer.into_inner().unwrap_or_default()
    })
}
