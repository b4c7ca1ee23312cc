//! `carom run`: steps a scene, reports on it, and may save where it ends.

use std::io;
use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::failure::{Failure, unless_pipe_closed};
use super::options::{LengthOptions, SceneOptions, check_folder};
use super::progress::Progress;
use super::report::{Report, Table};
use crate::number::{self, Exact};
use crate::physics::World;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    length: LengthOptions,
    /// Print the first state, every Nth and the last [default: only the last]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    every: Option<NonZeroU64>,
    /// What to print
    #[arg(long, value_enum, default_value_t = Report::Bodies)]
    report: Report,
    #[command(flatten)]
    scene: SceneOptions,
    /// Save the scene as it is at the end
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut scene = options.scene.load()?;
    options.save.as_deref().map(check_folder).transpose()?;
    let steps = options.length.length().steps(&scene.world);
    let streams_rows = options.every.is_some() || matches!(options.report, Report::Impacts | Report::Notes);
    let mut run = Run::new(&mut scene.world, steps, streams_rows);

    let printed = run.print(options.report, options.every);
    if let Some(path) = &options.save {
        while run.taken < run.steps {
            run.step();
        }
        drop(run);
        scene.save(path)?;
    }
    printed.or_else(unless_pipe_closed)
}

/// A world on its way through a number of steps.
struct Run<'a> {
    world: &'a mut World,
    steps: u64,
    taken: u64,
    progress: Progress,
}

impl<'a> Run<'a> {
    fn new(world: &'a mut World, steps: u64, streams_rows: bool) -> Self {
        Self { world, steps, taken: 0, progress: Progress::new(steps, "steps", streams_rows) }
    }

    fn print(&mut self, report: Report, every: Option<NonZeroU64>) -> io::Result<()> {
        let mut table = Table::start(report, self.world, io::stdout().lock())?;
        // Later, the header would land in the middle of the bar.
        table.flush()?;
        while self.taken < self.steps {
            if every.is_some_and(|every| self.taken % every == 0) {
                table.write_state(self.world)?;
            }
            let ticked = self.step();
            table.write_impacts(self.world)?;
            table.write_notes(self.world)?;
            if ticked {
                table.flush()?;
            }
        }
        self.progress.clear();
        table.write_state(self.world)?;
        table.flush()
    }

    /// Takes a step, and says whether it is time to flush.
    fn step(&mut self) -> bool {
        self.world.step();
        self.taken += 1;
        if self.world.has_stopped() {
            self.steps = self.taken;
        }
        for message in self.world.notices().messages() {
            self.progress
                .note(format_args!("at {} s", Exact(number::rounded(self.world.time(), 4))), message);
        }
        if let Some(formula) = self.world.undefined_formula() {
            self.progress.show_formula(formula);
        }
        self.progress.advance_to(self.taken)
    }
}
