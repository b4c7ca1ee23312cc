//! What the benchmarks and the fuzzer do with tables and hand-ins, from outside the crate.

use std::error::Error;
use std::sync::Mutex;

use super::Session;
use super::classroom::hand_out::HandOut;
use super::classroom::marking::{self, Row};
use super::measured::comparison::Comparison;
use super::measured::fitting;
use super::measured::import::Import;
use super::measured::table::Table;
use crate::scene::Scene;
use crate::scene::naming::Target;
use crate::scene::sections::results::Answer;
use crate::scene::view::Panel;
use crate::system::compute;

/// Gives the scene the table, as the preview guesses it, and opens the instrument that shows it.
pub fn open_table(scene: &mut Scene, bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    scene.view.data =
        Import::guess(String::new(), Table::read(bytes)?, &scene.world, &[]).data(&scene.world)?;
    scene.view.panel = Some(Panel::Data);
    Ok(())
}

/// The values of those targets that fit the scene's data, and how many runs, whole or not, that took.
pub fn fit(scene: &Scene, free: &[&str]) -> Result<(Vec<f64>, usize), Box<dyn Error>> {
    let free = free.iter().map(|name| Target::parse(name, &scene.world)).collect::<Result<_, _>>()?;
    let (comparison, progress) =
        (Comparison::new(scene.world.clone(), free, &scene.view.data.series)?, Mutex::default());
    let fitted = compute(async |runner| fitting::fit(&comparison, runner, &progress).await)?;
    Ok((fitted.values, progress.into_inner()?.runs))
}

/// The file of a student who gives that number for every question, and then takes so many steps.
pub fn hand_in(hand_out: &Scene, name: &str, number: f64, steps: u64) -> Result<String, Box<dyn Error>> {
    let mut session = Session::new(hand_out.clone());
    session.set_name(name)?;
    for question in session.view().questions.clone() {
        session.set_answer(Answer { number: Some(number), ..session.answer(&question) });
    }
    session.tune_instruments();
    (0..steps).for_each(|_| session.step(&[]));
    Ok(session.hand_in())
}

/// The score of each file that can be marked.
pub fn mark(hand_out: &Scene, files: &[&[u8]]) -> Vec<usize> {
    let files: Vec<_> = files.iter().map(|bytes| (String::new(), Ok(bytes.to_vec()))).collect();
    let hand_out = HandOut::new(hand_out.world.clone(), &hand_out.view);
    let rows = compute(async |runner| marking::mark(&hand_out, &files, runner, &Default::default()).await);
    rows.iter().filter_map(Row::score).collect()
}
