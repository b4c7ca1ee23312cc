//! `carom collect`: marks the files that a class has handed in, and prints a row for each.

use std::io;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::failure::{Failure, unless_pipe_closed};
use crate::lab::analysis::export::Cell;
use crate::lab::classroom::hand_out::HandOut;
use crate::lab::classroom::marking::{self, File};
use crate::scene::sections::hand_in::MOST_BYTES;
use crate::scene::{Scene, SceneError, disk};
use crate::system::compute;

#[derive(Args)]
pub struct Options {
    /// The scene that the class was given
    #[arg(value_name = "HANDOUT", value_hint = ValueHint::FilePath)]
    hand_out: PathBuf,
    /// The files that they have handed in
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
}

pub fn collect(options: &Options) -> Result<(), Failure> {
    let Scene { world, start, view, .. } = Scene::load(&options.hand_out)?;
    let hand_out = HandOut::new(start.unwrap_or(world), &view);
    if hand_out.questions.is_empty() {
        return Err(SceneError::new("asks no questions, so it is no hand-out to mark against")
            .in_file(&options.hand_out)
            .into());
    }
    let file = |path: &PathBuf| (path.display().to_string(), disk::read_up_to(path, MOST_BYTES));
    let files: Vec<File> = options.files.iter().map(file).collect();
    let rows = compute(async |runner| marking::mark(&hand_out, &files, runner, &Default::default()).await);
    let print = || -> csv::Result<()> {
        let (mut out, header) = (csv::Writer::from_writer(io::stdout()), hand_out.header());
        out.write_record(&header)?;
        for row in &rows {
            let cells = hand_out.cells(row).into_iter().map(Cell::written);
            out.write_record(cells.chain(std::iter::repeat(String::new())).take(header.len()))?;
        }
        Ok(out.flush()?)
    };
    print().map_err(super::report::io_error).or_else(unless_pipe_closed)
}
