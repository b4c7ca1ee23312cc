//! The instruments that watch a run: the impact log, the charts and the trails.
//!
//! Charts and trails are kept only while the view shows them. A chart that is opened late is filled
//! from the timeline.

use glam::DVec2;

use super::Session;
use crate::geometry::Pose;
use crate::lab::instruments::chart::{Chart, ledger_plot};
use crate::lab::instruments::frame;
use crate::lab::instruments::impact_log::{ImpactLog, Logged, concerns};
use crate::lab::instruments::instant::Instant;
use crate::lab::instruments::paths::{self, MOST_PATHS, Path};
use crate::lab::instruments::probe::{Baseline, Books, Reading};
use crate::lab::instruments::recorder::{self, TrailChoice};
use crate::lab::scales::peaks::Peaks;
use crate::lab::scales::proportions::Proportions;
use crate::lab::scales::tempo::Tempo;
use crate::scene::view::{Overlay, Plot};

/// A new chart replays about this many steps of one body, and no more than so many steps. Of what
/// came earlier it has the keyframes.
const REFILL_BODY_STEPS: usize = 60_000;
const REFILL_STEPS: usize = 20_000;

impl Session {
    /// The world as it is now, with its account since the timeline began.
    pub(crate) fn reading(&self) -> Reading<'_> {
        let books = self.instant.as_ref().map_or_else(|| Books::of(&self.world), |instant| instant.books);
        let baseline = if self.step == 0 { Baseline::of(&self.world) } else { self.instruments.baseline };
        let reading =
            Reading::new(self.world(), books, baseline, self.awaits_release().then_some(&self.release));
        reading
            .sharing_forces(&self.acting)
            .with_accelerations(self.instant.as_ref().map_or(&[], |instant| &instant.accelerations))
    }

    /// What arrows are scaled to. It holds through a run, and through any edit that changes it little.
    pub(crate) fn peaks(&self) -> Peaks {
        let (last, revision) = (self.peaks.get(), self.history.revision());
        let peaks = match last {
            Some((then, peaks)) if then == revision || self.gesture.is_some() => return peaks,
            Some((_, peaks)) => peaks.revised(&self.start, &self.world),
            None => Peaks::measure(&self.start, &self.world),
        };
        self.peaks.set(Some((revision, peaks)));
        peaks
    }

    /// Those of the start. Only the time scale follows a gesture before it ends.
    pub(crate) fn proportions(&self) -> Proportions {
        self.sizes().0.at_time_scale(self.world.settings().time_scale())
    }

    /// That of the start.
    pub(crate) fn tempo(&self) -> Tempo {
        self.sizes().1
    }

    fn sizes(&self) -> (Proportions, Tempo) {
        let revision = self.history.revision();
        let proportions = match self.sizes.get() {
            Some((then, proportions, tempo)) if then == revision || self.gesture.is_some() => {
                return (proportions, tempo);
            }
            Some((_, proportions, _)) => proportions.revised(&self.start),
            None => Proportions::of(&self.start),
        };
        let tempo = Tempo::of(&self.start);
        self.sizes.set(Some((revision, proportions, tempo)));
        (proportions, tempo)
    }

    /// Starts and stops charts and trails, so that they are those that the view shows.
    pub(crate) fn tune_instruments(&mut self) {
        let is_open = self.view().panel.is_some();
        let wanted: Vec<Plot> = if is_open {
            self.view().plots.iter().map(Plot::with_all_shown).chain([ledger_plot(&self.world)]).collect()
        } else {
            Vec::new()
        };
        self.instruments.charts.retain(|chart| wanted.contains(chart.plot()));
        let missing = wanted.into_iter().filter(|plot| self.chart(plot).is_none());
        let mut charts: Vec<Chart> = missing.map(Chart::new).collect();
        if !charts.is_empty() {
            self.timeline.revisit(self.refill_steps(), |step, world| {
                recorder::sample(&mut charts, step, world, self.instruments.baseline);
            });
            self.instruments.charts.append(&mut charts);
        }
        self.choose_trails();
        self.tune_strobe();
        self.tune_measurements();
        self.poll_study();
    }

    /// How many past steps an instrument that is opened late may replay.
    pub(super) fn refill_steps(&self) -> u64 {
        let size = (self.world.bodies().len() + self.world.links().len()).max(1);
        (REFILL_BODY_STEPS / size).min(REFILL_STEPS) as u64
    }

    fn choose_trails(&mut self) {
        let overlay = self.view().overlays.contains(&Overlay::Trails).then(|| self.selection.clone());
        let choice = TrailChoice { changes: self.changes, frame: self.view().frame.clone(), overlay };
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
        let plot = plot.with_all_shown();
        self.instruments.charts.iter().find(|chart| *chart.plot() == plot)
    }

    pub(crate) fn trails(&self) -> &[Path] {
        self.instruments.trails.all()
    }

    /// The point to keep still on the screen, in m, with the bodies at `poses`.
    pub(crate) fn frame_origin(&self, poses: &[Pose]) -> Option<DVec2> {
        frame::origin(&self.view().frame, self.world(), |place, body| {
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
        self.instruments.chosen = Some(logged);
        self.note_change();
        if logged.step == self.step {
            self.instant = Instant::before(&logged.impact, &self.world, self.instruments.books_before_step);
        }
    }

    /// Stops at the first impact of the step just taken, if the view asks for that.
    pub(super) fn pause_on_impact(&mut self) {
        let counts = |impact: &&_| !self.instruments.is_narrowed || concerns(&self.selection, impact);
        if self.view().pause_on_impact
            && let Some(&impact) = self.world.impacts().iter().find(counts)
        {
            self.choose_impact(Logged { step: self.step, impact });
        }
    }

    /// Whether [`Self::world`] is the instant of the chosen impact, and not the end of a step.
    pub(crate) fn shows_instant(&self) -> bool {
        self.instant.is_some()
    }
}
