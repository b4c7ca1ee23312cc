//! The table of a class's marks.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::Poll;

use egui::{Color32, Context, Key, Label, Modifiers, ProgressBar, RichText, ScrollArea, Ui};
use egui_extras::{Column, TableBuilder};
use egui_phosphor::regular as icon;

use crate::app::chrome::dialog;
use crate::app::instruments::Unit;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::app::theme::{Palette, SERIES};
use crate::lab::analysis::export::csv;
use crate::lab::classroom::hand_out::HandOut;
use crate::lab::classroom::marking::{self, File, Mark, Remark, Row, Verdict};
use crate::lab::classroom::sheet::{question_name, question_unit};
use crate::scene::view::{Asks, Question};
use crate::system::Computation;
use crate::words::tr;

/// In points.
const WIDEST: f32 = 1200.0;
const ROW_HEIGHT: f32 = 22.0;
/// A tooltip has no more characters of what a file says.
const LONGEST_TEXT: usize = 2_000;

pub struct Class {
    hand_out: Arc<HandOut>,
    files: Arc<[File]>,
    /// Until it is done.
    marking: Option<Computation<Vec<Row>>>,
    progress: Arc<[AtomicUsize; 2]>,
    rows: Vec<Row>,
}

/// Its text, its colour if that says anything, and more for a tooltip.
type Entry = (String, Option<Color32>, String);

impl Class {
    pub fn new(hand_out: HandOut, files: Vec<File>) -> Self {
        let (hand_out, files, progress) =
            (Arc::new(hand_out), Arc::<[File]>::from(files), Arc::<[AtomicUsize; 2]>::default());
        let shared = (hand_out.clone(), files.clone(), progress.clone());
        let marking = Computation::start(async move |runner| {
            marking::mark(&shared.0, &shared.1, runner, &shared.2).await
        });
        Self { hand_out, files, marking: Some(marking), progress, rows: Vec::new() }
    }

    pub fn into_files(self) -> Vec<File> {
        self.files.to_vec()
    }

    /// Returns whether it is closed.
    pub fn show(&mut self, context: &Context, requests: &mut Requests) -> bool {
        if let Some(Poll::Ready(rows)) = self.marking.as_mut().map(Computation::poll) {
            (self.marking, self.rows) = (None, rows.unwrap_or_default());
            self.rows.sort_by_cached_key(|row| (row.marks.is_empty(), row.name.to_lowercase()));
        }
        let shown = dialog::modal(context, "class").show(context, |ui| {
            let columns = self.columns();
            dialog::set_width(ui, columns.iter().map(|column| column.1 + 8.0).sum::<f32>().min(WIDEST));
            ui.heading(tr!(the_class));
            if self.marking.is_some() {
                let [done, runs] = [0, 1].map(|place| self.progress[place].load(Relaxed));
                ui.add(ProgressBar::new(done as f32 / runs.max(1) as f32).text(tr!(runs_done, done, runs)));
                context.request_repaint();
                return dialog::buttons(ui, &[(tr!(cancel), ())]).is_some();
            }
            let marked = self.rows.iter().filter(|row| row.score().is_some()).count();
            ui.weak(tr!(files_marked, marked, count = self.rows.len()));
            if marked == 0 && self.rows.iter().any(|row| row.remarks.contains(&Remark::Foreign)) {
                ui.colored_label(Palette::of(context).warning, tr!(all_are_foreign));
            }
            ScrollArea::horizontal().show(ui, |ui| self.table(ui, &columns));
            ui.add_space(8.0);
            let export = format!("{} CSV", icon::DOWNLOAD_SIMPLE);
            match dialog::buttons(
                ui,
                &[(&export, Some(true)), (tr!(add_files), Some(false)), (tr!(close), None)],
            ) {
                Some(Some(true)) => requests.export(
                    "class.csv",
                    csv(
                        self.hand_out.header().into_iter(),
                        self.rows.iter().map(|row| self.hand_out.cells(row)),
                    ),
                ),
                Some(Some(false)) => requests.push(Request::Window(WindowRequest::OpenHandIns)),
                chosen => return chosen.is_some(),
            }
            false
        });
        shown.inner || context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
    }

    /// The heading and the width of each, in points.
    fn columns(&self) -> Vec<(String, f32)> {
        let HandOut { questions, start, .. } = &*self.hand_out;
        let mut columns = vec![(tr!(column_name).to_owned(), 140.0), (tr!(column_score).to_owned(), 48.0)];
        let has_remarks = self.rows.iter().any(|row| !row.remarks.is_empty());
        columns.push((tr!(column_remark).to_owned(), if has_remarks { 230.0 } else { 80.0 }));
        let width = |question: &Question| if question.asks == Asks::Words { 220.0 } else { 165.0 };
        columns.extend(
            questions
                .iter()
                .zip(1..)
                .map(|(it, number)| (format!("{number}. {}", question_name(it, start)), width(it))),
        );
        columns.extend(self.hand_out.own_names().map(|(name, _)| (name, 100.0)));
        columns.extend([(tr!(trials).to_owned(), 56.0), (tr!(predictions_right).to_owned(), 120.0)]);
        columns
    }

    fn entries(&self, row: &Row, palette: &Palette) -> Vec<Entry> {
        let plain = |text: String| (text, None, String::new());
        let name = if row.name.is_empty() { &row.file } else { &row.name };
        let score = row
            .score()
            .map_or("–".to_owned(), |score| format!("{score} / {}", self.hand_out.numbers_asked()));
        let mut entries = vec![
            (name.clone(), None, row.file.clone()),
            plain(score),
            (row.remark(), Some(palette.warning), String::new()),
        ];
        if row.score().is_some() {
            entries.extend(
                row.marks
                    .iter()
                    .zip(&self.hand_out.questions)
                    .map(|(mark, question)| entry(mark, question, palette)),
            );
            entries.extend(
                row.own_values
                    .iter()
                    .zip(self.hand_out.own_names())
                    .map(|(&value, (_, unit))| plain(Unit::of(unit).text(value))),
            );
            let right = row.predictions_right();
            entries
                .extend([row.trials.to_string(), format!("{right} / {}", row.predictions.len())].map(plain));
        }
        entries
    }

    fn table(&self, ui: &mut Ui, columns: &[(String, f32)]) {
        let (palette, height) = (Palette::of(ui.ctx()), (ui.ctx().screen_rect().height() - 230.0).max(60.0));
        let table = TableBuilder::new(ui).striped(true).min_scrolled_height(height).max_scroll_height(height);
        let table =
            columns.iter().fold(table, |table, column| table.column(Column::exact(column.1).clip(true)));
        let table = table.cell_layout(egui::Layout::left_to_right(egui::Align::Center)).header(
            ROW_HEIGHT,
            |mut header| {
                columns.iter().for_each(|(name, _)| {
                    _ = header.col(|ui| _ = ui.add(Label::new(RichText::new(name).strong()).truncate()))
                });
            },
        );
        table.body(|body| {
            body.rows(ROW_HEIGHT, self.rows.len(), |mut line| {
                let mut entries = self.entries(&self.rows[line.index()], palette);
                entries.resize(columns.len(), Entry::default());
                for (text, colour, hint) in entries {
                    let text =
                        RichText::new(text.chars().take(LONGEST_TEXT).collect::<String>().replace('\n', " "));
                    line.col(|ui| {
                        let label = ui.add(Label::new(text.color(colour.unwrap_or(palette.text))).truncate());
                        (!hint.is_empty()).then(|| label.on_hover_text(hint));
                    });
                }
            });
        });
    }
}

/// The answer with its sign, and the true value in brackets.
fn entry(mark: &Mark, question: &Question, palette: &Palette) -> Entry {
    if question.asks == Asks::Words {
        return (mark.words.clone(), None, String::new());
    }
    let [given, value] = [mark.given, mark.truth]
        .map(|value| Unit::of(question_unit(question)).text(value.unwrap_or(f64::NAN)));
    let (sign, colour) = match mark.verdict {
        Verdict::Right => (icon::CHECK, SERIES[2].lerp_to_gamma(palette.text, 0.3)),
        Verdict::Wrong => (icon::X, palette.error),
        Verdict::Late => (icon::CLOCK, palette.warning),
        Verdict::Blank | Verdict::Unmarked => ("", palette.weak_text),
    };
    (
        format!("{sign} {given} ({value})"),
        Some(colour),
        format!("{}\n{}", mark.verdict.word(), tr!(true_value, value)),
    )
}
