//! What a class was asked, what tells it from any other hand-out, and each student's own values.

use crate::lab::experiments::secrets::Secrets;
use crate::lab::experiments::{checksum, settable};
use crate::number;
use crate::physics::{Fingerprint, World};
use crate::scene::naming::Target;
use crate::scene::sections::hand_in::fingerprint_of;
use crate::scene::view::{OwnValue, Question, View};

#[derive(Clone, Debug)]
pub struct HandOut {
    pub start: World,
    pub view: View,
    /// Those that a student is shown.
    pub questions: Vec<Question>,
    pub key: u64,
}

impl HandOut {
    pub fn new(start: World, view: &View) -> Self {
        let mut view = view.clone();
        view.student.own_values.retain(|own| own.is_of(&start));
        Self { key: key(&start, &view), questions: asked(&view, &start), view, start }
    }
}

fn asked(view: &View, start: &World) -> Vec<Question> {
    let mut questions = Secrets(&view.student.hidden).censor(view).questions;
    questions.retain(|question| question.converted(start).is_some());
    questions
}

/// It is the same whichever student's values the start has, and after a save.
pub fn key(start: &World, view: &View) -> u64 {
    let own_values = || view.student.own_values.iter().filter(|own| own.is_of(start));
    let end = |pick: fn(&OwnValue) -> f64| {
        let values: Vec<_> = own_values().filter_map(|own| Some((*own.target.get()?, pick(own)))).collect();
        settable::world_with(start, &values).ok()
    };
    let ends = [end(|own| own.from), end(|own| own.to)];
    let words = [checksum::of(ends.iter().flatten()), fingerprint_of(&asked(view, start), start)];
    Fingerprint::of(|word| words.into_iter().for_each(word)).0
}

/// A name apart from its spaces and its capitals.
pub fn plain_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// In SI. Each is a round number, which a student can reckon with: a hundred or more of them fill its range.
pub fn own_values(view: &View, key: u64, name: &str) -> Vec<(Target, f64)> {
    let name = plain_name(name);
    let draw = |(place, own): (usize, &OwnValue)| {
        // The name goes in twice, so that its last letter stirs every bit too.
        let letters = name.bytes().chain(name.bytes()).map(u64::from);
        let hash = Fingerprint::of(|word| {
            [key, place as u64].into_iter().chain(letters).chain([key]).for_each(word)
        })
        .0;
        let (target, share) = (*own.target.get()?, (hash >> 11) as f64 / (1_u64 << 53) as f64);
        let unit = if target.unit() == "rad" { 1_f64.to_radians() } else { 1.0 };
        let [least, most] = [own.from.min(own.to), own.from.max(own.to)];
        let step = number::power_of_ten_below((most - least) / unit / 100.0);
        let round = number::nearest_multiple((least + share * (most - least)) / unit, step);
        Some((target, (round * unit).max(least).min(most)))
    };
    view.student.own_values.iter().enumerate().filter_map(draw).collect()
}
