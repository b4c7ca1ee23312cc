//! The progress bar, and the notes that are printed above it.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::failure::complain;

/// How often rows are flushed and the bar is drawn. A run that is shorter shows no bar.
const TICK: Duration = Duration::from_millis(250);

pub struct Progress {
    bar: ProgressBar,
    last_tick: Instant,
    /// The notices that have been printed.
    told: Vec<&'static str>,
    formulas: Vec<String>,
}

impl Progress {
    /// `things` are what is counted, in the plural.
    pub fn new(count: u64, things: &str, streams_rows: bool) -> Self {
        // Rows that scroll by on the terminal show the progress, and would tear the bar.
        let shows_bar = !(streams_rows && io::stdout().is_terminal());
        let bar = if shows_bar { ProgressBar::new(count) } else { ProgressBar::hidden() };
        let style = ProgressStyle::with_template(&format!(
            "{{wide_bar}} {{human_pos}} of {{human_len}} {things}, {{eta}} left"
        ));
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Self { bar, last_tick: Instant::now(), told: Vec::new(), formulas: Vec::new() }
    }

    /// Notes how many are done, and says whether a [`TICK`] has passed.
    pub fn advance_to(&mut self, done: u64) -> bool {
        let ticked = self.last_tick.elapsed() >= TICK;
        if ticked {
            self.last_tick = Instant::now();
            self.bar.set_position(done);
        }
        ticked
    }

    /// Prints a notice, the first time that it comes.
    pub fn note(&mut self, when: impl Display, message: &'static str) {
        if !self.told.contains(&message) {
            self.told.push(message);
            self.above(|| complain(format_args!("note, {when}: {message}")));
        }
    }

    /// Prints the formula that a notice speaks of, if it is another than before.
    pub fn show_formula(&mut self, formula: &str) {
        if !self.formulas.iter().any(|shown| shown == formula) {
            self.formulas.push(formula.to_owned());
            self.above(|| complain(format_args!("note: that formula is {formula:?}")));
        }
    }

    /// Takes the bar away while something is printed.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.bar.position() == 0 { print() } else { self.bar.suspend(print) }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
