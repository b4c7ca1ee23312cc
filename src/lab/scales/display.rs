//! The scales that a scene is shown at. Each is measured when it is asked for, and holds through small edits.

use std::cell::Cell;

use super::peaks::Peaks;
use super::proportions::Proportions;
use super::tempo::Tempo;
use crate::lab::history::run::Run;
use crate::number;
use crate::physics::Body;

/// The first force's arrow has its usual length if it gives a body about this acceleration, in m/s²
/// at everyday proportions.
const USUAL_ACCELERATION: f64 = 8.0;

/// Arrows keep their scale while the strongest force is within these multiples of the usual one.
const USUAL_RANGE: std::ops::RangeInclusive<f64> = 0.35..=3.0;

#[derive(Debug, Default)]
pub struct DisplayScales {
    /// With the revision that they were measured for.
    peaks: Cell<Option<(u64, Peaks)>>,
    sizes: Cell<Option<(u64, Proportions, Tempo)>>,
    /// In N.
    usual_force: Cell<Option<f64>>,
}

impl DisplayScales {
    /// What arrows are scaled to. It holds through a run, and through any edit that changes it little.
    pub fn peaks(&self, run: &Run) -> Peaks {
        let (last, revision) = (self.peaks.get(), run.journal.history.revision());
        let peaks = match last {
            Some((then, peaks)) if then == revision || run.journal.is_in_gesture() => return peaks,
            Some((_, peaks)) => peaks.revised(&run.start, &run.world),
            None => Peaks::measure(&run.start, &run.world),
        };
        self.peaks.set(Some((revision, peaks)));
        peaks
    }

    /// Those of the start. Only the time scale follows a gesture before it ends.
    pub fn proportions(&self, run: &Run) -> Proportions {
        self.sizes(run).0.at_time_scale(run.world.settings().time_scale())
    }

    /// That of the start.
    pub fn tempo(&self, run: &Run) -> Tempo {
        self.sizes(run).1
    }

    fn sizes(&self, run: &Run) -> (Proportions, Tempo) {
        let revision = run.journal.history.revision();
        let proportions = match self.sizes.get() {
            Some((then, proportions, tempo)) if then == revision || run.journal.is_in_gesture() => {
                return (proportions, tempo);
            }
            Some((_, proportions, _)) => proportions.revised(&run.start),
            None => Proportions::of(&run.start),
        };
        let tempo = Tempo::of(&run.start);
        self.sizes.set(Some((revision, proportions, tempo)));
        (proportions, tempo)
    }

    /// The applied force whose arrow has the usual length, in N. It holds through a gesture, and through
    /// any edit that leaves the strongest force near it.
    pub fn usual_force(&self, run: &Run) -> f64 {
        let strongest = run.world.forces().iter().map(|force| force.force.length()).fold(0.0, f64::max);
        let usual = match self.usual_force.get() {
            Some(usual) if run.journal.is_in_gesture() || USUAL_RANGE.contains(&(strongest / usual)) => usual,
            _ if strongest.is_normal() => strongest,
            _ => {
                let masses = run.world.bodies().iter().map(Body::mass).filter(|mass| mass.is_finite());
                let acceleration = USUAL_ACCELERATION * self.proportions(run).of_unit("m/s²");
                number::round_above(acceleration * masses.reduce(f64::max).unwrap_or(1.0))
            }
        };
        self.usual_force.set(Some(usual));
        usual
    }
}
