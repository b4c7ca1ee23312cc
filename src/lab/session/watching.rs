//! The instruments that watch a run: the impact log, the charts and the trails.
//!
//! Charts and trails are kept only while the view shows them. A chart that is opened late is filled
//! from the timeline.

use glam::DVec2;

use super::Session;
use crate::geometry::Pose;
use crate::lab::chart::{Chart, is_sampled, ledger_plot};
use crate::lab::impacts::{ImpactLog, Logged, concerns};
use crate::lab::paths::{self, MOST_PATHS, Path, Paths};
use crate::lab::probe::{Baseline, Reading};
use crate::lab::{Selection, frame};
use crate::physics::World;
use crate::scene::view::{Frame, Overlay, Plot};

/// A new chart replays about this many steps of one body, and no more than so many steps. Of what
/// came earlier it has the keyframes.
const REFILL_BODY_STEPS: usize = 60_000;
const REFILL_STEPS: usize = 20_000;

#[derive(Debug, Default)]
pub(super) struct Instruments {
    pub baseline: Baseline,
    log: ImpactLog,
    /// The log and "pause on impact" heed the selected bodies alone.
    is_narrowed: bool,
    /// The impact being explained.
    chosen: Option<Logged>,
    /// The canvas shows the instant of the chosen impact.
    pub shows_instant: bool,
    charts: Vec<Chart>,
    trails: Paths,
    trails_chosen_for: Option<TrailChoice>,
}

/// All that decides which trails there are.
#[derive(Debug, PartialEq)]
struct TrailChoice {
    changes: u64,
    frame: Frame,
    /// The selection, if the overlay is on.
    overlay: Option<Selection>,
}

impl Instruments {
    /// Looks at the world as it is at `step`, which it has reached for the first time or again.
    pub fn observe(&mut self, step: u64, world: &World) {
        if step > 0 {
            self.log.observe(step, world.impacts());
        }
        self.trails.observe(step, world);
        if !self.charts.is_empty() && is_sampled(step, world) {
            let reading = Reading::new(world, self.baseline);
            self.charts.iter_mut().for_each(|chart| chart.observe(step, &reading));
        }
    }

    /// Forgets what happened from `step` on.
    pub fn cut_from(&mut self, step: u64) {
        self.log.cut_from(step);
        self.charts.iter_mut().for_each(|chart| chart.cut_from(step));
        self.trails.cut_from(step);
        self.chosen.take_if(|chosen| chosen.step >= step);
    }

    /// The world has leapt from step `from` to step `to`. A trail cannot bridge a leap ahead.
    pub fn note_leap(&mut self, from: u64, to: u64) {
        self.trails.cut_from(if to > from { 0 } else { to + 1 });
    }
}

impl Session {
    /// The world as it is now, with its account since the timeline began.
    pub(crate) fn reading(&self) -> Reading<'_> {
        Reading::new(
            &self.world,
            if self.step == 0 { Baseline::of(&self.world) } else { self.instruments.baseline },
        )
    }

    /// Starts and stops charts and trails, so that they are those that the view shows.
    pub(crate) fn tune_instruments(&mut self) {
        let is_open = self.view.panel.is_some();
        let wanted: Vec<Plot> = if is_open {
            self.view.plots.iter().cloned().chain([ledger_plot()]).collect()
        } else {
            Vec::new()
        };
        self.instruments.charts.retain(|chart| wanted.contains(chart.plot()));
        let missing = wanted.into_iter().filter(|plot| self.chart(plot).is_none());
        let mut charts: Vec<Chart> = missing.map(Chart::new).collect();
        if !charts.is_empty() {
            let size = (self.world.bodies().len() + self.world.links().len()).max(1);
            self.timeline.revisit((REFILL_BODY_STEPS / size).min(REFILL_STEPS) as u64, |step, world| {
                let reading = Reading::new(world, self.instruments.baseline);
                charts.iter_mut().for_each(|chart| chart.observe(step, &reading));
            });
            self.instruments.charts.append(&mut charts);
        }
        self.choose_trails();
    }

    fn choose_trails(&mut self) {
        let overlay = self.view.overlays.contains(&Overlay::Trails).then(|| self.selection.clone());
        let choice = TrailChoice { changes: self.changes, frame: self.view.frame.clone(), overlay };
        if self.instruments.trails_chosen_for.as_ref() != Some(&choice) {
            let marked = self.world.body_ids().zip(self.world.bodies()).filter(|(_, body)| body.trail());
            let shown = choice.overlay.iter().flat_map(|selection| paths::subjects(&self.world, selection));
            let bodies = marked.map(|(id, _)| id).take(MOST_PATHS).chain(shown).collect();
            self.instruments.trails.follow(bodies, &choice.frame);
            self.instruments.trails_chosen_for = Some(choice);
        }
    }

    /// The values of a plot that the view shows, or of the ledger.
    pub(crate) fn chart(&self, plot: &Plot) -> Option<&Chart> {
        self.instruments.charts.iter().find(|chart| chart.plot() == plot)
    }

    pub(crate) fn trails(&self) -> &[Path] {
        self.instruments.trails.all()
    }

    /// The point to keep still on the screen, in m, with the bodies at `poses`.
    pub(crate) fn frame_origin(&self, poses: &[Pose]) -> Option<DVec2> {
        frame::origin(&self.view.frame, &self.world, |place, body| {
            poses.get(place).map_or(body.position(), |pose| pose.position)
        })
    }

    pub(crate) fn impact_log(&self) -> &ImpactLog {
        &self.instruments.log
    }

    /// The log's entries, less those of other bodies if it is narrowed to the selection.
    pub(crate) fn listed_impacts(&self) -> impl DoubleEndedIterator<Item = &Logged> {
        let entries = self.instruments.log.entries().iter();
        entries.filter(|logged| !self.instruments.is_narrowed || concerns(&self.selection, &logged.impact))
    }

    pub(crate) fn is_log_narrowed(&self) -> bool {
        self.instruments.is_narrowed
    }

    /// Has the log and "pause on impact" heed only the selected bodies, or all.
    pub(crate) fn narrow_log(&mut self, is_narrowed: bool) {
        self.instruments.is_narrowed = is_narrowed;
    }

    /// The impact being explained.
    pub(crate) fn chosen_impact(&self) -> Option<&Logged> {
        self.instruments.chosen.as_ref()
    }

    /// Pauses, goes to the impact's step if the timeline still has it, and shows the instant of contact.
    pub(crate) fn choose_impact(&mut self, logged: Logged) {
        self.paused = true;
        if self.timeline.steps().contains(&logged.step) {
            self.seek(logged.step);
        }
        (self.instruments.chosen, self.instruments.shows_instant) = (Some(logged), true);
    }

    /// Stops at the first impact of the step just taken, if the view asks for that.
    pub(super) fn pause_on_impact(&mut self) {
        let counts = |impact: &&_| !self.instruments.is_narrowed || concerns(&self.selection, impact);
        if self.view.pause_on_impact
            && let Some(&impact) = self.world.impacts().iter().find(counts)
        {
            self.choose_impact(Logged { step: self.step, impact });
        }
    }

    /// While an impact is shown, the fraction of the last step at which it happened.
    pub(crate) fn instant(&self) -> Option<f64> {
        let is_shown =
            |chosen: &&Logged| self.paused && self.instruments.shows_instant && chosen.step == self.step;
        let time_since = self.world.time() - self.chosen_impact().filter(is_shown)?.impact.time;
        Some((1.0 - time_since * self.world.settings().rate()).clamp(0.0, 1.0))
    }
}
