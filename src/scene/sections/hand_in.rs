//! The file that a student hands in: their part of the `results`, under a seal that shows damage.

use serde::{Deserialize, Serialize};

use super::results::{Answer, MOST_TRIALS, TrialRecord};
use crate::physics::{Fingerprint, World};
use crate::scene::text;
use crate::scene::view::{MAX_QUESTIONS, Question};
use crate::scene::write_findings::ron_text;
use crate::words::tr;

pub const EXTENSION: &str = "handin";
pub const MOST_BYTES: usize = 4 << 20;
/// In characters.
pub const LONGEST_NAME: usize = 80;
pub const LONGEST_ANSWER: usize = 2_000;
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "HandIn")]
pub struct HandIn {
    /// Tells which hand-out it answers.
    pub hand_out: u64,
    pub name: String,
    /// One for each question, in their order.
    pub answers: Vec<Answer>,
    /// The oldest first.
    pub trials: Vec<TrialRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sealed {
    version: u32,
    hand_in: HandIn,
    seal: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    /// With the system's cause.
    #[error("{}", tr!(hand_in_unreadable, cause = _0))]
    Unreadable(String),
    #[error("{}", tr!(hand_in_too_large))]
    TooLarge,
    #[error("{}", tr!(hand_in_malformed))]
    Malformed,
    #[error("{}", tr!(hand_in_seal_broken))]
    SealBroken,
}

/// Of what a file would hold, whatever its spacing and its line ends.
fn fingerprint(record: &impl Serialize) -> u64 {
    let text = ron_text(record, 0).unwrap_or_default();
    Fingerprint::of(|word| text.bytes().map(u64::from).for_each(word)).0
}

/// Of what the questions ask for. Their wording and their tolerances may change.
pub fn fingerprint_of(questions: &[Question], world: &World) -> u64 {
    let asked = questions.iter().filter_map(|question| Question::new(question.asks.clone()).converted(world));
    fingerprint(&asked.collect::<Vec<_>>())
}

impl HandIn {
    /// With each name bound if it is text, and as text if it is bound.
    pub fn converted(&self, world: &World) -> Self {
        let trials = self.trials.iter().map(|trial| trial.converted(world)).collect();
        Self {
            hand_out: self.hand_out,
            name: self.name.clone(),
            answers: Answer::converted(&self.answers, world),
            trials,
        }
    }

    pub fn to_text(&self, world: &World) -> String {
        let hand_in = self.converted(world);
        ron_text(&Sealed { version: VERSION, seal: fingerprint(&hand_in), hand_in }, 3).unwrap_or_default()
            + "\n"
    }

    /// Its names are still text.
    pub fn read(bytes: &[u8]) -> Result<Self, Damage> {
        if bytes.len() > MOST_BYTES {
            return Err(Damage::TooLarge);
        }
        let options =
            ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        let sealed = text::decode(bytes).ok().and_then(|text| options.from_str::<Sealed>(&text).ok());
        // Beside those that were put away there are the present trial, and the predictions that no run has tested.
        let is_whole =
            |it: &Sealed| it.version == VERSION && it.hand_in.trials.len() <= MOST_TRIALS + 1 + MAX_QUESTIONS;
        let Sealed { hand_in, seal, .. } = sealed.filter(is_whole).ok_or(Damage::Malformed)?;
        if seal == fingerprint(&hand_in) { Ok(hand_in) } else { Err(Damage::SealBroken) }
    }
}
