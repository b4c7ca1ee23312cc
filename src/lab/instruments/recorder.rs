//! What a session records of a run as it goes: the impact log, the charts and the trails.
//!
//! Charts and trails are kept only while the view shows them. A chart that is opened late is filled from the timeline.

use super::chart::{Chart, is_sampled, ledger_plot};
use super::impact_log::{Logged, concerns};
use super::paths::{self, MOST_PATHS, Path, Paths};
use super::probe::{Baseline, Books, Reading};
use super::step_log::StepLog;
use super::strobe::{Exposure, Image, Strobe};
use crate::lab::editing::selection::Selection;
use crate::lab::experiments::measurement::Measurement;
use crate::lab::history::run::Run;
use crate::lab::instruments::strobe;
use crate::physics::Break;
use crate::physics::{Impact, Note, World};
use crate::scene::view::{Frame, Measurand, Overlay, Plot, View};

#[derive(Debug, Default)]
pub struct Recorder {
    pub baseline: Baseline,
    /// The books as they stood before the last step.
    pub books_before_step: Books,
    pub log: StepLog<Logged>,
    /// Each after its step.
    pub notes: StepLog<(u64, Note)>,
    /// When a trigger acted, in s, and its place.
    pub firings: StepLog<(u64, (f64, usize))>,
    /// The links that have broken, each after its step, in time order.
    pub breaks: Vec<(u64, Break)>,
    /// The log and "pause on impact" heed the selected bodies alone.
    pub is_narrowed: bool,
    /// The impact being explained.
    pub chosen: Option<Logged>,
    pub charts: Vec<Chart>,
    trails: Paths,
    trails_chosen_for: Option<TrailChoice>,
    strobe: Option<Strobe>,
    /// The world's count of changes by triggers, when the instruments were last tuned.
    triggered_changes: u64,
    /// Of the experiment's measures.
    pub measurement: Measurement,
    /// One for each number to predict.
    predictions: Vec<Measurement>,
}

/// All that decides which trails there are.
#[derive(Debug, PartialEq)]
struct TrailChoice {
    changes: u64,
    frame: Frame,
    /// The selection, if the overlay is on.
    overlay: Option<Selection>,
}

impl Recorder {
    /// Looks at the world as it is at `step`, which it has reached for the first time or again.
    pub fn observe(&mut self, step: u64, world: &World) {
        if step > 0 {
            self.log.observe(step, world.impacts().iter().map(|&impact| Logged { step, impact }));
            self.notes.observe(step, world.notes().iter().map(|note| (step, note.clone())));
            self.firings.observe(step, world.firings().iter().map(|&firing| (step, firing)));
            if self.breaks.last().is_none_or(|&(last, _)| last < step) {
                self.breaks.extend(world.breaks().iter().map(|&broken| (step, broken)));
            }
        }
        self.trails.observe(step, world);
        self.strobe.iter_mut().for_each(|strobe| strobe.observe(step, world));
        for measurement in self.predictions.iter_mut().chain([&mut self.measurement]) {
            measurement.observe(step, world, self.books_before_step, self.baseline);
        }
        if !self.charts.is_empty() && is_sampled(step, world) {
            sample(&mut self.charts, step, world, self.baseline);
        }
    }

    /// Starts and stops charts and trails, so that they are those that the view shows.
    pub fn tune(&mut self, run: &Run, view: &View, selection: &Selection, changes: u64) {
        let is_open = view.panel.is_some();
        let wanted: Vec<Plot> = if is_open {
            view.plots.iter().map(Plot::with_all_shown).chain([ledger_plot(&run.world)]).collect()
        } else {
            Vec::new()
        };
        self.charts.retain(|chart| wanted.contains(chart.plot()));
        let missing = wanted.into_iter().filter(|plot| self.chart(plot).is_none());
        let mut charts: Vec<Chart> = missing.map(Chart::new).collect();
        if !charts.is_empty() {
            run.timeline.revisit(run.refill_steps(), |step, world| {
                sample(&mut charts, step, world, self.baseline);
            });
            self.charts.append(&mut charts);
        }
        self.choose_trails(run, view, selection, changes);
        self.tune_strobe(run, view, selection);
        self.tune_measurements(run, view);
        self.triggered_changes = run.world.triggered_changes;
    }

    fn choose_trails(&mut self, run: &Run, view: &View, selection: &Selection, changes: u64) {
        let overlay = view.overlays.contains(&Overlay::Trails).then(|| selection.clone());
        let choice = TrailChoice { changes, frame: view.frame.clone(), overlay };
        if self.trails_chosen_for.as_ref() != Some(&choice)
            || self.triggered_changes != run.world.triggered_changes
        {
            let marked = run.world.body_ids().zip(run.world.bodies()).filter(|(_, body)| body.trail());
            let shown = choice.overlay.iter().flat_map(|selection| paths::subjects(&run.world, selection));
            let bodies = marked.map(|(id, _)| id).take(MOST_PATHS).chain(shown).collect();
            self.trails.follow(bodies, &choice.frame);
            self.trails_chosen_for = Some(choice);
        }
    }

    /// The values of a plot that the view shows, or of the ledger.
    pub fn chart(&self, plot: &Plot) -> Option<&Chart> {
        let plot = plot.with_all_shown();
        self.charts.iter().find(|chart| *chart.plot() == plot)
    }

    fn tune_strobe(&mut self, run: &Run, view: &View, selection: &Selection) {
        let wanted = view.overlays.contains(&Overlay::Strobe).then(|| {
            let mut bodies = paths::subjects(&run.world, selection);
            bodies.truncate(strobe::MOST_BODIES);
            let interval = view.strobe_interval.at(run.world.settings().time_scale());
            Exposure { interval, bodies, frame: view.frame.clone() }
        });
        // A body that a trigger adds or removes is no reason to replay the past.
        if let Some((strobe, wanted)) = self.strobe.as_mut().zip(wanted.as_ref())
            && self.triggered_changes != run.world.triggered_changes
        {
            strobe.exposure.bodies.clone_from(&wanted.bodies);
        }
        if wanted.as_ref() != self.strobe.as_ref().map(|strobe| &strobe.exposure) {
            let from = run.timeline.steps().end().saturating_sub(run.refill_steps());
            self.strobe = wanted.map(|exposure| {
                let mut strobe = Strobe::new(exposure);
                run.timeline.replay_since(from, |step, world| strobe.observe(step, world));
                strobe
            });
        }
    }

    /// A measure that is chosen late, or whose run took another course, is taken anew from the timeline,
    /// unless that would hold up the window.
    pub fn tune_measurements(&mut self, run: &Run, view: &View) {
        let of_prediction = |it: &Measurand| (it.measure.get().into_iter().cloned().collect(), it.stop);
        let of_experiment: (Vec<_>, _) = (view.experiment.gauges().cloned().collect(), view.experiment.stop);
        let wanted = view.predictions().map(of_prediction).chain([of_experiment]);
        self.predictions.resize_with(view.predictions().count(), Measurement::default);
        let (first, last) = run.timeline.steps().into_inner();
        let (can_replay, baseline) = (first == 0 && last <= run.refill_steps(), self.baseline);
        for (measurement, (gauges, stop)) in
            self.predictions.iter_mut().chain([&mut self.measurement]).zip(wanted)
        {
            if !measurement.is_of(&gauges, stop) {
                *measurement = Measurement::new(gauges, stop);
            }
            if measurement.is_blank() && can_replay {
                let mut earlier = Books::default();
                run.timeline.replay_since(0, |step, world| {
                    measurement.observe(
                        step,
                        world,
                        std::mem::replace(&mut earlier, Books::of(world)),
                        baseline,
                    );
                });
            }
        }
    }

    pub fn trails(&self) -> &[Path] {
        self.trails.all()
    }

    /// Those up to that step.
    pub fn strobe_images(&self, step: u64) -> impl Iterator<Item = &Image> {
        self.strobe.iter().flat_map(Strobe::images).take_while(move |image| image.step <= step)
    }

    pub fn predicted(&self, of: &Measurand) -> Option<&Measurement> {
        let gauges = std::slice::from_ref(of.measure.get()?);
        self.predictions.iter().find(|measurement| measurement.is_of(gauges, of.stop))
    }

    pub fn measurements(&self) -> impl Iterator<Item = &Measurement> {
        self.predictions.iter().chain([&self.measurement])
    }

    /// Whether the log and "pause on impact" heed that impact.
    pub fn heeds(&self, impact: &Impact, selection: &Selection) -> bool {
        !self.is_narrowed || concerns(selection, impact)
    }

    /// Forgets what happened from `step` on.
    pub fn cut_from(&mut self, step: u64) {
        self.log.cut_from(step);
        self.notes.cut_from(step);
        self.firings.cut_from(step);
        self.breaks.retain(|&(broken, _)| broken < step);
        self.charts.iter_mut().for_each(|chart| chart.cut_from(step));
        self.trails.cut_from(step);
        self.strobe.iter_mut().for_each(|strobe| strobe.cut_from(step));
        self.predictions.iter_mut().chain([&mut self.measurement]).for_each(|it| it.cut_from(step));
        self.chosen.take_if(|chosen| chosen.step >= step);
    }

    /// The world has leapt from step `from` to step `to`. A trail cannot bridge a leap ahead.
    pub fn note_leap(&mut self, from: u64, to: u64) {
        self.trails.cut_from(if to > from { 0 } else { to + 1 });
    }
}

/// Gives each chart its row for `step`.
fn sample(charts: &mut [Chart], step: u64, world: &World, baseline: Baseline) {
    let reading = Reading::new(world, Books::of(world), baseline, step == 0);
    charts.iter_mut().for_each(|chart| chart.observe(step, &reading));
}
