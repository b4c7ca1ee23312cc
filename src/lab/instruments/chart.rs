//! The values behind a plot: a few probes, read step by step.

use super::probe::Reading;
use crate::physics::World;
use crate::scene::view::{Plot, Probe, Quantity};

/// When a chart has this many rows, its older ones are thinned out.
const MOST_ROWS: usize = 8192;
/// More rows or points than this for each second of the window would show nothing more.
const SAMPLES_A_SECOND: f64 = 240.0;

/// Whether plots and trails take a sample at that step.
pub fn is_sampled(step: u64, world: &World) -> bool {
    step.is_multiple_of((world.settings().rate() / SAMPLES_A_SECOND).max(1.0) as u64)
}

/// The plot that the energy ledger is drawn from: the bands of its stack, what was put in, and the error;
/// then the other entries that the world has.
pub fn ledger_plot(world: &World) -> Plot {
    use Quantity::*;
    let bands =
        [Gravitational, Spring, Moving, Turning, LostImpacts, LostFriction, LostDamping, Added, Error];
    let others = [AttractionEnergy, ChargeEnergy, FieldEnergy, WaterEnergy, TypedEnergy, LostBreaking];
    let in_use = others.into_iter().filter(|&quantity| is_in_use(quantity, world));
    Plot { x: Probe::default(), y: bands.into_iter().chain(in_use).map(Probe::of_world).collect() }
}

/// False for a quantity of a law that the world does without.
pub fn is_in_use(quantity: Quantity, world: &World) -> bool {
    use Quantity::*;
    let (settings, has_charge) =
        (world.settings(), || world.bodies().iter().any(|body| body.charge() != 0.0));
    match quantity {
        AttractionEnergy | GravitationalForce => settings.gravitation() > 0.0,
        ChargeEnergy => settings.coulomb() > 0.0 && has_charge(),
        FieldEnergy => settings.electric() != glam::DVec2::ZERO,
        WaterEnergy | Buoyancy => settings.water().is_some(),
        TypedEnergy => {
            world.script().laws.iter().any(|(&id, law)| law.potential.is_some() && world.force(id).is_some())
        }
        ElectricForce => has_charge(),
        LostBreaking => {
            world.ledger().lost_breaking > 0.0 || world.links().iter().any(|link| link.strength.is_some())
        }
        MagneticForce => settings.magnetic() != 0.0,
        _ => true,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub step: u64,
    pub x: f64,
    /// One for each curve.
    pub y: &'a [f64],
}

#[derive(Clone, Debug)]
pub struct Chart {
    plot: Plot,
    steps: Vec<u64>,
    /// Row after row: x, then each y.
    values: Vec<f64>,
}

impl Chart {
    pub fn new(plot: Plot) -> Self {
        Self { plot, steps: Vec::new(), values: Vec::new() }
    }

    pub fn plot(&self) -> &Plot {
        &self.plot
    }

    fn width(&self) -> usize {
        1 + self.plot.y.len()
    }

    /// In the order of their steps.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + DoubleEndedIterator + Clone {
        let rows = self.steps.iter().zip(self.values.chunks_exact(self.width()));
        rows.map(|(&step, values)| Row { step, x: values[0], y: &values[1..] })
    }

    /// The points `[x, y]` of the curve at that place in the plot.
    pub fn curve(&self, column: usize) -> Vec<[f64; 2]> {
        self.rows().map(|row| [row.x, row.y[column]]).collect()
    }

    /// Adds a row, unless the chart reaches that step already.
    pub(super) fn observe(&mut self, step: u64, reading: &Reading<'_>) {
        if self.steps.last().is_some_and(|&last| last >= step) {
            return;
        }
        if self.steps.len() == MOST_ROWS {
            self.thin_out();
        }
        self.steps.push(step);
        self.values
            .extend(std::iter::once(&self.plot.x).chain(&self.plot.y).map(|probe| reading.shown(probe)));
    }

    /// Drops the rows that crowd each other most, so that old history stays evenly spaced.
    fn thin_out(&mut self) {
        let older = &self.steps[..MOST_ROWS * 3 / 4];
        let spacing = 4 * (older[older.len() - 1] - older[0]) / older.len() as u64;
        let (width, mut kept, older) = (self.width(), 1, older.len());
        for row in 1..self.steps.len() {
            if row >= older || self.steps[row] - self.steps[kept - 1] >= spacing {
                self.steps[kept] = self.steps[row];
                self.values.copy_within(row * width..(row + 1) * width, kept * width);
                kept += 1;
            }
        }
        self.keep_rows(kept);
    }

    /// Drops the rows from `step` on.
    pub(super) fn cut_from(&mut self, step: u64) {
        self.keep_rows(self.steps.partition_point(|&kept| kept < step));
    }

    fn keep_rows(&mut self, count: usize) {
        self.steps.truncate(count);
        self.values.truncate(count * self.width());
    }
}
