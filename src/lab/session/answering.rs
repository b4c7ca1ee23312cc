//! A student's name and answers, and what they hand in.

use super::Session;
use crate::lab::classroom::hand_out::{self, HandOut};
use crate::lab::experiments::settable;
use crate::lab::experiments::trials::Trials;
use crate::limits::ValueError;
use crate::scene::naming::Target;
use crate::scene::sections::hand_in::HandIn;
use crate::scene::sections::results::{Answer, TrialRecord};
use crate::scene::view::{Named, Question};

impl Session {
    pub(crate) fn name(&self) -> &str {
        &self.notebook.name
    }

    pub(crate) fn answer(&self, question: &Question) -> Answer {
        self.notebook.answer(question)
    }

    /// A prediction is made for the start as it is now.
    pub(crate) fn set_answer(&mut self, mut answer: Answer) {
        answer.made_for = answer.to.prediction().map(|of| self.findings().premise(of, answer.number));
        self.notebook.answers.retain(|old| old.to != answer.to);
        self.notebook.answers.extend((answer.number.is_some() || !answer.words.is_empty()).then_some(answer));
        self.notebook.changes += 1;
    }

    fn has_own_values(&self) -> bool {
        self.student().is_some_and(|student| !student.own_values.is_empty())
    }

    /// Whether the questions wait for a name to draw values from.
    pub(crate) fn awaits_name(&self) -> bool {
        self.has_own_values() && self.name().is_empty()
    }

    /// Whether there is work that was done with the values of this name.
    pub(crate) fn name_is_fixed(&self) -> bool {
        let has_results = || {
            let findings = self.findings();
            findings.trials().records().chain(&findings.present_trial()).any(TrialRecord::has_result)
        };
        self.has_own_values()
            && !self.name().is_empty()
            && (!self.notebook.answers.is_empty() || has_results())
    }

    /// It restarts with the student's own values, if the hand-out has any. Trials with other values go.
    pub(crate) fn set_name(&mut self, name: &str) -> Result<(), ValueError> {
        if self.name_is_fixed() || self.name() == name.trim() {
            return Ok(());
        }
        if self.has_own_values() {
            let values = hand_out::own_values(&self.to_mark_against().view, self.hand_out_key(), name);
            self.restart_with(settable::world_with(&self.run.start, &values)?);
            self.notebook.trials = Trials::default();
            self.notebook.given.retain(|(named, _)| values.iter().all(|own| named.get() != Some(&own.0)));
            self.notebook
                .given
                .extend(values.into_iter().map(|(target, value)| (Named::Bound(target), value)));
        }
        self.notebook.name = name.trim().to_owned();
        self.notebook.changes += 1;
        Ok(())
    }

    fn hand_out_key(&self) -> u64 {
        self.notebook.hand_out.unwrap_or_else(|| hand_out::key(&self.run.start, self.document.whole_view()))
    }

    /// Notes which hand-out this is, before the student can move anything.
    pub(super) fn note_hand_out(&mut self) {
        if self.notebook.hand_out.is_none() && (self.can_hand_in() || self.has_own_values()) {
            (self.notebook.hand_out, self.notebook.given) =
                (Some(self.hand_out_key()), self.findings().settings(&self.run.start));
            // The values that a name gave were those of another hand-out.
            if self.has_own_values() {
                self.notebook.name.clear();
            }
        }
    }

    /// What a student can change, as they got it, with their own values. Nothing outside a hand-out.
    pub(crate) fn given(&self) -> impl Iterator<Item = (Target, f64)> {
        let given = self
            .notebook
            .given
            .iter()
            .filter(|_| self.student().is_some() && self.notebook.hand_out.is_some());
        given.filter_map(|(named, value)| Some((*named.get()?, *value)))
    }

    pub(crate) fn can_hand_in(&self) -> bool {
        self.student().is_some() && !self.view().questions.is_empty()
    }

    /// The text of the file.
    pub(crate) fn hand_in(&self) -> String {
        let (findings, questions) = (self.findings(), self.to_mark_against().questions);
        let run = findings
            .trials()
            .records()
            .cloned()
            .chain(findings.present_trial())
            .map(|trial| (trial.number, trial));
        let mut trials: Vec<(u32, TrialRecord)> = findings.untested().chain(run).collect();
        trials.sort_by_key(|&(number, _)| number);
        let hand_in = HandIn {
            hand_out: self.hand_out_key(),
            name: self.name().to_owned(),
            answers: questions
                .iter()
                .map(|it| Answer { to: it.clone(), made_for: None, ..self.answer(it) })
                .collect(),
            trials: trials.into_iter().map(|(_, trial)| trial).filter(TrialRecord::has_result).collect(),
        };
        hand_in.to_text(&self.run.start)
    }

    /// What a class's files are marked against.
    pub(crate) fn to_mark_against(&self) -> HandOut {
        HandOut::new(self.run.start.clone(), self.document.whole_view())
    }
}

/// For a scene that asks for one prediction.
#[cfg(test)]
impl Session {
    pub(crate) fn asked(&self) -> &crate::scene::view::Measurand {
        self.view().predictions().next().unwrap()
    }

    pub(crate) fn set_guess(&mut self, number: Option<f64>) {
        self.set_answer(Answer { number, ..self.answer(&self.view().questions[0]) });
    }

    pub(crate) fn verdict(&self) -> Option<crate::scene::sections::results::Predicted> {
        self.findings().verdict(self.asked())
    }
}
