//! Measured data beside the run, and the fit.

use super::Session;
use crate::lab::measured::tracking::{self, Tracking};
use crate::scene::naming::Target;
use crate::scene::sections::results::FitRecord;
use crate::scene::view::{Data, Probe, Series};

impl Session {
    /// Those of the bodies that the start still has.
    pub(crate) fn data(&self) -> &Data {
        &self.data
    }

    pub(crate) fn tracking(&self) -> &Tracking {
        &self.tracking
    }

    /// The series that measures it, and what is added to its values. One with a zero of its own waits for that.
    pub(crate) fn series_of(&self, probe: &Probe) -> Option<(&Series, f64)> {
        let probe = Probe { hidden: false, ..probe.clone() };
        let (place, series) =
            self.data.series.iter().enumerate().find(|(_, it)| it.probe() == Some(&probe))?;
        Some((series, if series.own_zero { self.tracking.compared(place)?.shift } else { 0.0 }))
    }

    pub(crate) fn begin_fit(&mut self) {
        self.track_data();
        if !self.data.series.is_empty() && !self.data.unknowns.is_empty() {
            let checksum = self.findings().checksum();
            self.tracking.begin_fit(&self.run.start, checksum, self.data.clone());
        }
    }

    pub(crate) fn cancel_fit(&mut self) {
        self.tracking.cancel_fit();
    }

    /// The standard error that the last fit gave it, while the start and the data are as that left them.
    pub(crate) fn uncertainty(&self, target: Target) -> Option<f64> {
        let is_current =
            |fit: &&FitRecord| fit.checksum == tracking::checksum(&self.data, self.findings().checksum());
        let uncertainties = &self.notebook.fit.as_ref().filter(is_current)?.uncertainties;
        uncertainties.iter().find(|(named, _)| named.get() == Some(&target)).map(|&(_, error)| error)
    }

    /// What a fit has found becomes the start, as one step of Undo.
    pub(super) fn track_data(&mut self) {
        self.data = self.view().data.of_what_is_in(&self.run.start);
        if self.data.series.is_empty() {
            self.tracking = Tracking::default();
            return;
        }
        let checksum = self.findings().checksum();
        if let Some((fitted, start)) = self.tracking.poll_fit(checksum, &self.data) {
            self.restart_with(start);
            let uncertainties = self.data.unknowns.iter().cloned().zip(fitted.uncertainties).collect();
            let checksum = tracking::checksum(&self.data, self.findings().checksum());
            self.notebook.fit = Some(FitRecord { checksum, uncertainties });
        }
        let marks = [self.findings().checksum(), self.run.journal.history.revision()];
        self.tracking.follow(&self.run.start, marks, &self.data);
    }
}
