//! From measurements to medians, ratios and a table in Markdown.

use serde::Serialize;

use crate::engines::{EngineName, Notice};
use crate::measure::Measurement;

/// One engine on one scene at one thread count. Its errors are those of the run with the median time.
#[derive(Serialize)]
pub struct Row {
    scene: String,
    engine: EngineName,
    threads: u16,
    median_ms: f64,
    /// The slowest round less the fastest, over the median.
    spread: f64,
    /// This row's time over carom's.
    ratio_to_carom: Option<f64>,
    energy_drift: f64,
    overlap_mm: f64,
    joint_gap_mm: f64,
    escaped: usize,
    notice: Option<Notice>,
    memory_mib: Option<f64>,
}

impl Row {
    pub fn new(scene: String, engine: EngineName, threads: u16, mut samples: Vec<Measurement>) -> Self {
        samples.sort_by(|a, b| a.step_ms.total_cmp(&b.step_ms));
        let Measurement { step_ms, energy_drift, overlap_mm, joint_gap_mm, escaped, notice, memory_mib } =
            samples[samples.len() / 2];
        let median_ms = 0.5 * (step_ms + samples[(samples.len() - 1) / 2].step_ms);
        let spread = (samples[samples.len() - 1].step_ms - samples[0].step_ms) / median_ms;
        Self {
            scene,
            engine,
            threads,
            median_ms,
            spread,
            ratio_to_carom: None,
            energy_drift,
            overlap_mm,
            joint_gap_mm,
            escaped,
            notice,
            memory_mib,
        }
    }
}

/// Fills in the ratios among rows of one scene and thread count.
pub fn with_ratios(mut rows: Vec<Row>) -> Vec<Row> {
    let carom_ms = rows.iter().find(|row| row.engine == EngineName::Carom).map(|row| row.median_ms);
    for row in &mut rows {
        row.ratio_to_carom = carom_ms.map(|carom_ms| row.median_ms / carom_ms);
    }
    rows
}

pub fn print(rows: &[Row]) {
    const HEADINGS: [&str; 12] = [
        "        scene",
        "threads",
        "engine",
        "ms a step",
        "spread",
        "over carom",
        "energy drift",
        "overlap, mm",
        "joint gap, mm",
        "escaped",
        "notice",
        "  MiB",
    ];
    let print_line = |cells: [String; 12]| {
        let padded = cells.iter().zip(HEADINGS).map(|(cell, heading)| format!("{cell:>0$}", heading.len()));
        println!("| {} |", padded.collect::<Vec<_>>().join(" | "));
    };
    print_line(HEADINGS.map(str::to_owned));
    print_line(HEADINGS.map(|heading| "-".repeat(heading.len() - 1) + ":"));
    for row in rows {
        print_line([
            row.scene.clone(),
            row.threads.to_string(),
            crate::label(&row.engine),
            format!("{:.2}", row.median_ms),
            format!("{:.0}%", 100.0 * row.spread),
            row.ratio_to_carom.map(|ratio| format!("{ratio:.2}")).unwrap_or_default(),
            format!("{:+.1e}", row.energy_drift),
            format!("{:.3}", row.overlap_mm),
            format!("{:.3}", row.joint_gap_mm),
            row.escaped.to_string(),
            row.notice.map(|notice| format!("{notice:?}").to_lowercase()).unwrap_or_default(),
            row.memory_mib.map(|memory| format!("{memory:.1}")).unwrap_or_default(),
        ]);
    }
}
