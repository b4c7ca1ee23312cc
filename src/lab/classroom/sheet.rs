//! A class's marks as one table, for the window, a spreadsheet and the command line.

use super::hand_out::HandOut;
use super::marking::{Row, Verdict};
use crate::lab::analysis::export::{Cell, title};
use crate::lab::instruments::probe::{gauge_name, gauge_unit};
use crate::lab::names::target_name;
use crate::physics::World;
use crate::scene::fields::spreadsheet_safe;
use crate::scene::view::{Asks, Question};
use crate::words::tr;

/// Its label, or else the name of what it asks for.
pub fn question_name(question: &Question, world: &World) -> String {
    let name = match &question.asks {
        _ if !question.label.trim().is_empty() => Some(question.label.clone()),
        Asks::Predict(it) | Asks::Find(it) => it.measure.get().map(|gauge| gauge_name(world, gauge)),
        Asks::Value(target) => target.get().map(|&target| target_name(world, target)),
        Asks::Words => None,
    };
    name.unwrap_or_else(|| tr!(your_answer).to_owned())
}

/// SI; empty for a pure number, and for words.
pub fn question_unit(question: &Question) -> &'static str {
    match &question.asks {
        Asks::Predict(it) | Asks::Find(it) => it.measure.get().map_or("", gauge_unit),
        Asks::Value(target) => target.get().map_or("", |target| target.unit()),
        Asks::Words => "",
    }
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Right => tr!(mark_right),
            Self::Wrong => tr!(mark_wrong),
            Self::Late => tr!(mark_late),
            Self::Blank => tr!(mark_blank),
            Self::Unmarked => "",
        }
    }
}

impl Row {
    /// How many of its numbers are right, unless it is not marked.
    pub fn score(&self) -> Option<usize> {
        (!self.marks.is_empty())
            .then(|| self.marks.iter().filter(|mark| mark.verdict == Verdict::Right).count())
    }

    pub fn predictions_right(&self) -> usize {
        self.predictions.iter().filter(|&&verdict| verdict == Verdict::Right).count()
    }

    pub fn remark(&self) -> String {
        self.remarks.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    }
}

impl HandOut {
    /// The greatest score.
    pub fn numbers_asked(&self) -> usize {
        self.questions.iter().filter(|question| question.asks != Asks::Words).count()
    }

    /// The name and the unit of each.
    pub fn own_names(&self) -> impl Iterator<Item = (String, &'static str)> {
        let targets = self.view.student.own_values.iter().filter_map(|own| own.target.get());
        targets.map(|&target| (target_name(&self.start, target), target.unit()))
    }

    pub fn header(&self) -> Vec<String> {
        let first =
            ["file", "name", "remark", "score", "out of", "trials", "predictions", "predictions right"];
        let mut header = first.map(str::to_owned).to_vec();
        header.extend(self.own_names().map(|(name, unit)| title(&name, unit)));
        for (question, number) in self.questions.iter().zip(1..) {
            let (name, unit) = (question_name(question, &self.start), question_unit(question));
            header.push(title(&format!("{number}: {name}"), unit));
            if question.asks != Asks::Words {
                header.extend([title(&format!("{number}: true"), unit), format!("{number}: mark")]);
            }
        }
        header.iter().map(|name| spreadsheet_safe(name).into_owned()).collect()
    }

    /// They end early if the file is not marked.
    pub fn cells(&self, row: &Row) -> Vec<Cell> {
        let mut cells = vec![typed(&row.file), typed(&row.name), typed(&row.remark())];
        let Some(score) = row.score() else { return cells };
        let right = row.predictions_right();
        cells.extend(
            [score, self.numbers_asked(), row.trials, row.predictions.len(), right]
                .map(|count| Cell::Number(count as f64)),
        );
        cells.extend(
            row.own_values.iter().zip(self.own_names()).map(|(&value, (_, unit))| Cell::shown(value, unit)),
        );
        for (mark, question) in row.marks.iter().zip(&self.questions) {
            if question.asks == Asks::Words {
                cells.push(typed(&mark.words));
            } else {
                cells.extend(
                    [mark.given, mark.truth]
                        .map(|value| Cell::shown(value.unwrap_or(f64::NAN), question_unit(question))),
                );
                cells.push(Cell::Text(mark.verdict.word().to_owned()));
            }
        }
        cells
    }
}

/// A spreadsheet would take `1/2` for a date, and `007` for 7.
fn typed(text: &str) -> Cell {
    let is_figure = text.contains(|sign: char| sign.is_ascii_digit())
        && !text.contains(|sign: char| sign.is_alphabetic() && !matches!(sign, 'e' | 'E'));
    Cell::Text(if is_figure { format!("'{text}") } else { spreadsheet_safe(text).into_owned() })
}
