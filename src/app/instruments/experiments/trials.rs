//! The table of trials: one for each run that has been put away, and one for the run under way.

use egui::{Color32, Grid, Label, RichText, ScrollArea, TextStyle, Ui};
use egui_phosphor::regular as icon;

use super::choosers::shortened;
use super::{form, sliders};
use crate::app::chrome::scale;
use crate::app::instruments::amount::Unit;
use crate::app::instruments::export::export_button;
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::analysis::export::runs_csv;
use crate::lab::{Edit, Session, gauge_name, gauge_unit};
use crate::scene::naming::{Gauge, Target};
use crate::scene::sections::results::TrialRecord;
use crate::scene::view::Measurand;
use crate::words::tr;

/// Between two columns, and the room that a number needs, in points.
const GAP: f32 = 14.0;
const NUMBER_WIDTH: f32 = 58.0;

/// What the table tells of each trial, beside its number and its time.
struct Columns<'a> {
    targets: Vec<Target>,
    gauges: Vec<Gauge>,
    predicted: Vec<(&'a Measurand, &'a Gauge)>,
}

impl<'a> Columns<'a> {
    fn of(session: &'a Session) -> Self {
        Self {
            targets: sliders::live(session).map(|(_, _, target)| target).collect(),
            gauges: session.view().experiment.gauges().cloned().collect(),
            predicted: session.view().predictions().filter_map(|of| Some((of, of.measure.get()?))).collect(),
        }
    }

    fn headings(&self, session: &Session) -> Vec<(String, Unit)> {
        let world = session.world();
        let predicted = |&(_, gauge): &(_, &Gauge)| {
            let of = if self.predicted.len() > 1 {
                format!(": {}", gauge_name(world, gauge))
            } else {
                String::new()
            };
            [tr!(column_prediction), tr!(column_measured)].map(|it| (format!("{it}{of}"), gauge_unit(gauge)))
        };
        sliders::live(session)
            .map(|(_, slider, target)| (sliders::caption(world, slider, target), target.unit()))
            .chain([(tr!(quantity_time).to_owned(), "s")])
            .chain(self.gauges.iter().map(|gauge| (gauge_name(world, gauge), gauge_unit(gauge))))
            .chain(self.predicted.iter().flat_map(predicted))
            .map(|(name, unit)| (shortened(&name), Unit::of(unit)))
            .collect()
    }

    /// In SI, and NaN where there is none.
    fn cells(&self, trial: &TrialRecord) -> Vec<f64> {
        let settings = self.targets.iter().map(|&target| trial.setting(target));
        let measures = self.gauges.iter().map(|gauge| trial.value(gauge));
        let predicted =
            |&(of, _): &(_, _)| trial.predicted(of).map_or([None; 2], |it| [it.guess, it.measured]);
        let all =
            settings.chain([trial.time]).chain(measures).chain(self.predicted.iter().flat_map(predicted));
        all.map(|cell| cell.unwrap_or(f64::NAN)).collect()
    }
}

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if export_button(ui, tr!(export_trials)) {
        let (columns, present) = (Columns::of(session), session.findings().present_trial());
        let rows = session.findings().trials().records().chain(&present).map(|trial| columns.cells(trial));
        let Columns { targets, gauges, predicted } = &columns;
        let predicted: Vec<&Gauge> = predicted.iter().map(|it| it.1).collect();
        requests.export("trials.csv", runs_csv(targets, gauges, &predicted, session.world(), rows));
    }
    if session.findings().trials().all().len() > 0
        && widgets::icon_button(ui, icon::BROOM, tr!(forget_trials))
    {
        requests.push(Request::ForgetTrials);
    }
    if session.can_recall_trials() && widgets::icon_button(ui, icon::ARROW_U_UP_LEFT, tr!(recall_trials)) {
        requests.push(Request::RecallTrials);
    }
}

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut measures = |ui: &mut Ui| {
        let mut changed = session.view().experiment.clone();
        form::measures(ui, session, &mut changed, requests);
        requests.edit((changed != session.view().experiment).then_some(Edit::Experiment(changed)));
    };
    let present = session.findings().present_trial();
    let is_empty = present.is_none() && session.findings().trials().all().len() == 0;
    // A phone has no room for both, so there the form comes after the table.
    let form_comes_last = scale::is_narrow(ui.ctx()) && !is_empty;
    if !form_comes_last {
        let form = ScrollArea::vertical().id_salt("measures").min_scrolled_height(0.0);
        form.max_height(0.4 * ui.available_height()).show(ui, &mut measures);
        ui.separator();
    }
    if is_empty {
        return widgets::placeholder(ui, tr!(how_to_try));
    }
    let width = ui.available_width();
    ScrollArea::both().id_salt("trials").auto_shrink(false).show(ui, |ui| {
        table(ui, session, present.as_ref(), width);
        if form_comes_last {
            ui.set_max_width(width);
            ui.separator();
            measures(ui);
        }
    });
}

/// The newest trial comes first. Each has a row, or a column if a row would be wider than `width` points.
fn table(ui: &mut Ui, session: &Session, present: Option<&TrialRecord>, width: f32) {
    let (palette, columns) = (Palette::of(ui.ctx()), Columns::of(session));
    let headings = columns.headings(session);
    let stacked = |name: &str| name.replace(": ", "\n");
    let font = TextStyle::Body.resolve(ui.style());
    let room = |name: &str| ui.painter().layout_no_wrap(stacked(name), font.clone(), palette.text).size().x;
    let needed: f32 = headings.iter().map(|(name, _)| GAP + room(name).max(NUMBER_WIDTH)).sum();
    let is_turned = room(tr!(trial)) + needed > width;

    let names = headings.iter().map(|(name, _)| if is_turned { name.clone() } else { stacked(name) });
    let mut lines: Vec<(Vec<String>, Color32)> =
        vec![([tr!(trial).to_owned()].into_iter().chain(names).collect(), palette.weak_text)];
    let earlier = session.findings().trials().records().rev().map(|trial| (trial, palette.text));
    for (trial, colour) in present.map(|trial| (trial, palette.accent)).into_iter().chain(earlier) {
        let number = format!("{}{}", trial.number, if trial.disturbed { " *" } else { "" });
        let values = columns.cells(trial).into_iter().zip(&headings).map(|(cell, (_, unit))| unit.text(cell));
        lines.push(([number].into_iter().chain(values).collect(), colour));
    }
    let (rows, cells) =
        if is_turned { (1 + headings.len(), lines.len()) } else { (lines.len(), 1 + headings.len()) };
    let grid = Grid::new(("trials", is_turned)).striped(true).spacing([GAP, 2.0]).min_col_width(30.0);
    grid.min_row_height(if is_turned { 16.0 } else { 20.0 }).show(ui, |ui| {
        for row in 0..rows {
            for cell in 0..cells {
                let ((texts, colour), place) =
                    if is_turned { (&lines[cell], row) } else { (&lines[row], cell) };
                ui.add(Label::new(RichText::new(&texts[place]).color(*colour)).extend());
            }
            ui.end_row();
        }
    });
    if session.findings().trials().records().chain(present).any(|trial| trial.disturbed) {
        ui.weak(tr!(trial_disturbed));
    }
}
