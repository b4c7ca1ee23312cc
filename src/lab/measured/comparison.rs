//! Runs a scene through the instants of some measurements, and tells by how much it misses them.

use crate::geometry::Path;
use crate::lab::instruments::probe::{Baseline, Books, Reading};
use crate::physics::script::{State, Target};
use crate::physics::{Body, Quantity, World};
use crate::scene::view::Probe;

/// One measured value.
#[derive(Clone, Copy, Debug)]
pub struct Datum {
    /// In s from the start.
    pub time: f64,
    /// The place of what it measures among the probes.
    pub probe: usize,
    pub value: f64,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub start: World,
    pub free: Vec<Target>,
    pub probes: Vec<Probe>,
    /// In time order.
    pub data: Vec<Datum>,
}

impl Comparison {
    /// Each probe has a value for each of the `times`. What is not finite is a gap.
    pub fn new(start: World, free: Vec<Target>, times: &[f64], columns: Vec<(Probe, Vec<f64>)>) -> Self {
        let row = |(row, &time): (usize, &f64)| {
            columns.iter().enumerate().map(move |(probe, column)| Datum { time, probe, value: column.1[row] })
        };
        let data = times
            .iter()
            .enumerate()
            .flat_map(row)
            .filter(|datum| datum.time.is_finite() && datum.value.is_finite())
            .collect();
        Self { start, free, data, probes: columns.into_iter().map(|column| column.0).collect() }
    }

    /// `None` if the scene refuses these values of the free targets.
    pub fn world_with(&self, values: &[f64]) -> Option<World> {
        let (mut world, settings): (_, Vec<_>) =
            (self.start.clone(), self.free.iter().copied().zip(values.iter().copied()).collect());
        Target::set_all(&settings, &mut world).ok().map(|()| world)
    }

    /// The run less the first `count` data. `None` if the values are refused, or the run has nothing to compare.
    pub fn residuals(&self, values: &[f64], count: usize) -> Option<Vec<f64>> {
        self.residuals_of(self.world_with(values)?, count, |_| {})
    }

    /// The same for any world, which `watch` sees after each step.
    pub fn residuals_of(
        &self,
        mut world: World,
        count: usize,
        mut watch: impl FnMut(&World),
    ) -> Option<Vec<f64>> {
        let (began, baseline, frequency) =
            (world.time(), Baseline::of(&world), world.settings().step_frequency());
        world.record_impacts(true);
        world.record_forces(self.probes.iter().any(|probe| probe.quantity.is_force()));
        let (mut residuals, mut steps) = (Vec::with_capacity(count), 0);
        for row in self.data[..count].chunk_by(|a, b| a.time == b.time) {
            let early = |world: &World| (world.time() - began - row[0].time) * frequency;
            while early(&world) < -1e-9 {
                world.step();
                watch(&world);
                steps += 1;
            }
            let mut paths =
                if early(&world) > 1e-9 { world.paths_within_step(1.0 - early(&world)) } else { Vec::new() };
            // A step that was cut short has no paths, so the bodies go back as they move on the mean.
            if paths.is_empty() && early(&world) > 1e-9 {
                let back = |body: &Body| {
                    Path { acceleration: body.acceleration(), ..body.path() }.at(-early(&world) / frequency)
                };
                paths = world.bodies().iter().map(back).collect();
            }
            for datum in row {
                let probe = &self.probes[datum.probe];
                let value = on_path(probe, &world, &paths).unwrap_or_else(|| {
                    let moved = (!paths.is_empty() && !probe.quantity.is_force())
                        .then(|| world.on_paths(&paths, began + datum.time));
                    Reading::new(moved.as_ref().unwrap_or(&world), Books::of(&world), baseline, steps == 0)
                        .value(probe)
                });
                residuals.push(Some(value - datum.value).filter(|miss| miss.is_finite())?);
            }
        }
        Some(residuals)
    }
}

/// The quick way to what is part of a body's motion.
fn on_path(probe: &Probe, world: &World, paths: &[Path]) -> Option<f64> {
    let state = match probe.quantity {
        Quantity::X => State::X,
        Quantity::Y => State::Y,
        Quantity::Vx => State::Vx,
        Quantity::Vy => State::Vy,
        Quantity::Theta => State::Theta,
        Quantity::Omega => State::Omega,
        _ => return None,
    };
    let place = world.body_place(probe.body.as_ref()?.id()?)?;
    Some(state.on(&paths.get(place).copied().unwrap_or_else(|| world.bodies()[place].path()), 0.0)[0])
}
