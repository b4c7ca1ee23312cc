//! The command line: `carom [SCENE]` and its commands.

mod collect;
mod failure;
mod fit;
mod options;
mod progress;
#[cfg(feature = "window")]
mod render;
mod report;
mod run;
mod solve;
mod sweep;
#[cfg(windows)]
mod terminal;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use self::failure::{Failure, complain, unless_pipe_closed};
#[cfg(feature = "window")]
use crate::app::run as open_window;
use crate::scene::Scene;

/// A 2D collision sandbox that is exact, free-form and fast.
#[derive(Parser)]
#[command(name = "carom", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 done, 1 a scene, a file or the display is at fault, 2 wrong usage.")]
struct Arguments {
    /// The scene file to open in the window [default: the playground]
    #[arg(value_hint = ValueHint::FilePath)]
    scene: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a scene without a window, and print CSV
    Run(run::Options),
    /// Run a scene for every combination of some values, and print a row of CSV for each
    Sweep(sweep::Options),
    /// Find the values of a number at which a run meets a goal, and print a row of CSV for each
    Solve(solve::Options),
    /// Find the values of some numbers that bring a run nearest to measured data
    Fit(fit::Options),
    /// Mark the files that a class has handed in, and print a row of CSV for each
    Collect(collect::Options),
    /// Write a picture or an animation of a scene; it needs no display
    #[cfg(feature = "window")]
    Render(render::Options),
    /// Say what is wrong with scene files, if anything
    Check {
        /// The scene files
        #[arg(required = true, value_name = "SCENE", value_hint = ValueHint::FilePath)]
        scenes: Vec<PathBuf>,
    },
    /// Print a shell's completions for carom
    Completions {
        /// The shell
        shell: CompletedShell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum CompletedShell {
    Bash,
    Fish,
    Zsh,
}

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let terminal = terminal::Terminal::join();
    let arguments = Arguments::parse();
    let done = match arguments.command {
        #[cfg(windows)]
        None => terminal.leave_for(|| open_window(arguments.scene)).map_err(Failure::Fault),
        #[cfg(not(windows))]
        None => open_window(arguments.scene).map_err(|error| Failure::Fault(error.to_string())),
        Some(Command::Run(options)) => run::run(&options),
        Some(Command::Sweep(options)) => sweep::sweep(&options),
        Some(Command::Solve(options)) => solve::solve(&options),
        Some(Command::Fit(options)) => fit::fit(&options),
        Some(Command::Collect(options)) => collect::collect(&options),
        #[cfg(feature = "window")]
        Some(Command::Render(options)) => render::render(&options),
        Some(Command::Check { scenes }) => match check(&scenes) {
            Ok(false) => return ExitCode::FAILURE,
            checked => checked.map(drop),
        },
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

#[cfg(not(feature = "window"))]
fn open_window(_scene: Option<PathBuf>) -> Result<(), String> {
    Err("this build of carom has no window to put on a display; it offers `carom run`, `sweep`, `solve`, `fit`, `collect` and `check`"
        .into())
}

/// Whether every file is a good scene.
fn check(paths: &[PathBuf]) -> Result<bool, Failure> {
    let mut all_good = true;
    for path in paths {
        match Scene::load(path) {
            Ok(_) => writeln!(io::stdout(), "{}: ok", path.display()).or_else(unless_pipe_closed)?,
            Err(error) => {
                complain(error);
                all_good = false;
            }
        }
    }
    Ok(all_good)
}

fn print_completions(shell: CompletedShell) -> Result<(), Failure> {
    let shell = match shell {
        CompletedShell::Bash => Shell::Bash,
        CompletedShell::Fish => Shell::Fish,
        CompletedShell::Zsh => Shell::Zsh,
    };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "carom", &mut script);
    io::stdout().write_all(&script).or_else(unless_pipe_closed)
}
