//! `carom run`: steps a scene, reports on it, and may save where it ends.

use std::io::{self, ErrorKind, IsTerminal};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, ValueHint};
use indicatif::{ProgressBar, ProgressStyle};

use super::complain::complain;
use super::report::{Report, Table};
use crate::physics::World;
use crate::scene::{Scene, SceneError, disk};

/// How often rows are flushed and the bar is drawn. A run that is shorter shows no bar.
const TICK: Duration = Duration::from_millis(250);

#[derive(Args)]
#[command(group(ArgGroup::new("length").required(true)))]
pub struct Options {
    /// The scene file
    #[arg(value_hint = ValueHint::FilePath)]
    scene: PathBuf,
    /// Run for S seconds of the scene's time, rounded to whole steps
    #[arg(long, value_name = "S", group = "length", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Run for N steps; 0 shows the scene as loaded
    #[arg(long, value_name = "N", group = "length", allow_negative_numbers = true)]
    steps: Option<u64>,
    /// Print the first state, every Nth and the last [default: only the last]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    every: Option<NonZeroU64>,
    /// What to print
    #[arg(long, value_enum, default_value_t = Report::Bodies)]
    report: Report,
    /// Save the scene as it is at the end
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("give a number of seconds, 0 or more, such as 2.5")
}

pub fn run(options: &Options) -> Result<(), SceneError> {
    let mut scene = Scene::load(&options.scene)?;
    if let Some(path) = options.save.as_ref().filter(|path| !disk::folder_of(path).is_dir()) {
        // Better said before a long run than after it.
        return Err(SceneError::new("cannot be saved: there is no such folder").in_file(path));
    }
    let rate = scene.world.settings().rate();
    let steps = options.steps.unwrap_or_else(|| (options.seconds.unwrap_or(0.0) * rate).round() as u64);
    let streams_rows = options.every.is_some() || options.report == Report::Impacts;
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

/// A reader that has seen enough is no fault.
pub fn unless_pipe_closed(error: io::Error) -> Result<(), SceneError> {
    match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => Err(SceneError::new(format!("the output cannot be written: {}", disk::plain_words(&error)))),
    }
}

/// A world on its way through a number of steps.
struct Run<'a> {
    world: &'a mut World,
    steps: u64,
    taken: u64,
    last_tick: Instant,
    bar: ProgressBar,
    /// The notices that have been printed.
    told: Vec<&'static str>,
}

impl<'a> Run<'a> {
    fn new(world: &'a mut World, steps: u64, streams_rows: bool) -> Self {
        // Rows that scroll by on the terminal show the progress, and would tear the bar.
        let shows_bar = !(streams_rows && io::stdout().is_terminal());
        let bar = if shows_bar { ProgressBar::new(steps) } else { ProgressBar::hidden() };
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} steps, {eta} left");
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Self { world, steps, taken: 0, last_tick: Instant::now(), bar, told: Vec::new() }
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
            if ticked {
                table.flush()?;
            }
        }
        self.bar.finish_and_clear();
        table.write_state(self.world)?;
        table.flush()
    }

    /// Takes a step, and says whether a [`TICK`] has passed.
    fn step(&mut self) -> bool {
        self.world.step();
        self.taken += 1;
        for message in self.world.notices().messages() {
            if !self.told.contains(&message) {
                self.told.push(message);
                self.bar.suspend(|| complain(format_args!("note, at {:.3} s: {message}", self.world.time())));
            }
        }
        let ticked = self.last_tick.elapsed() >= TICK;
        if ticked {
            self.last_tick = Instant::now();
            self.bar.set_position(self.taken);
        }
        ticked
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
