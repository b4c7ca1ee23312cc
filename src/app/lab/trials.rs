//! The table of trials: a row for each run that Restart has put away, and one for the run under way.

use egui::{Color32, Grid, RichText, ScrollArea, Ui};

use super::amount::Unit;
use super::choosers::shortened;
use super::export::export_button;
use super::{experiment, sketch, sliders};
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::export::runs_csv;
use crate::lab::trials::Trial;
use crate::lab::{Edit, Session, gauge_name, gauge_unit};
use crate::scene::naming::{Gauge, Target};
use crate::words::tr;

/// What the table has between a trial's number and its time, and after that.
fn columns(session: &Session) -> (Vec<Target>, Vec<Gauge>) {
    (
        sliders::live(session).map(|(_, _, target)| target).collect(),
        session.view().experiment.gauges().cloned().collect(),
    )
}

/// In SI, and NaN where there is none.
fn cells(trial: &Trial, (targets, gauges): &(Vec<Target>, Vec<Gauge>)) -> Vec<f64> {
    let settings = targets.iter().map(|&target| trial.setting(target));
    let measures = gauges.iter().map(|gauge| trial.measurement.value(gauge));
    settings.chain([trial.measurement.time()]).chain(measures).map(|cell| cell.unwrap_or(f64::NAN)).collect()
}

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if export_button(ui, tr!(export_trials)) {
        let (columns, present) = (columns(session), session.present_trial());
        let rows = session.trials().all().chain(&present).map(|trial| cells(trial, &columns));
        requests.export("trials.csv", runs_csv(&columns.0, &columns.1, session.world(), rows));
    }
    if session.trials().all().len() > 0
        && sketch::icon_button(ui, egui_phosphor::regular::BROOM, tr!(forget_trials))
    {
        requests.push(Request::ClearTrials);
    }
}

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ScrollArea::vertical()
        .id_salt("measures")
        .min_scrolled_height(0.0)
        .max_height(0.4 * ui.available_height())
        .show(ui, |ui| {
            let mut changed = session.view().experiment.clone();
            experiment::measures(ui, session, &mut changed);
            requests.edit((changed != session.view().experiment).then_some(Edit::Experiment(changed)));
        });
    ui.separator();
    let (present, palette, columns) = (session.present_trial(), Palette::of(ui.ctx()), columns(session));
    let trials: Vec<&Trial> = present.iter().chain(session.trials().all().rev()).collect();
    if trials.is_empty() {
        return sketch::placeholder(ui, tr!(how_to_try));
    }
    let world = session.world();
    let headings: Vec<(String, Unit)> = sliders::live(session)
        .map(|(_, slider, target)| (sliders::caption(world, slider, target), target.unit()))
        .chain([(tr!(quantity_time).to_owned(), "s")])
        .chain(columns.1.iter().map(|gauge| (gauge_name(world, gauge), gauge_unit(gauge))))
        .map(|(name, unit)| (name, Unit::of(unit)))
        .collect();
    let say = |ui: &mut Ui, text: String, colour: Color32| ui.label(RichText::new(text).color(colour));
    ScrollArea::both().id_salt("trials").auto_shrink(false).show(ui, |ui| {
        Grid::new("trials").striped(true).spacing([18.0, 2.0]).min_col_width(30.0).min_row_height(20.0).show(
            ui,
            |ui| {
                say(ui, tr!(trial).to_owned(), palette.weak_text);
                headings.iter().for_each(|(name, _)| {
                    _ = say(ui, shortened(name).replace(": ", "\n"), palette.weak_text)
                });
                ui.end_row();
                for trial in &trials {
                    let is_present = present.as_ref().is_some_and(|present| present.number == trial.number);
                    let colour = if is_present { palette.accent } else { palette.text };
                    say(
                        ui,
                        format!("{}{}", trial.number, if trial.was_disturbed { " *" } else { "" }),
                        colour,
                    );
                    for (cell, (_, unit)) in cells(trial, &columns).into_iter().zip(&headings) {
                        say(ui, unit.text(cell), colour);
                    }
                    ui.end_row();
                }
            },
        );
        if trials.iter().any(|trial| trial.was_disturbed) {
            ui.weak(tr!(trial_disturbed));
        }
    });
}
