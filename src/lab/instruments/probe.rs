//! Reads quantities off a world, and keeps its energy account.

use crate::physics::Observed;
use crate::physics::script::{Subject, Typed, Variable};
use crate::scene::naming::variables;
use std::cell::OnceCell;

use glam::DVec2;

use super::force_cache::ForceCache;
use super::rounding::Scales;
use crate::lab::names::body_name;
use crate::number;
use crate::physics::{ActingForce, BodyId, Ledger, Totals, World};
use crate::scene::naming::{Gauge, Statistic};
use crate::scene::view::{Probe, Quantity};
use crate::words::{Phrase, phrase, tr};

/// What a world has counted since it was loaded.
#[derive(Clone, Copy, Debug, Default)]
pub struct Books {
    pub ledger: Ledger,
    pub impacts: u64,
}

impl Books {
    pub fn of(world: &World) -> Self {
        Self { ledger: *world.ledger(), impacts: world.impact_count() }
    }
}

/// A world's books at the first step of a timeline, from which all is counted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Baseline {
    books: Books,
    /// In J.
    energy: f64,
}

impl Baseline {
    pub fn of(world: &World) -> Self {
        Self { books: Books::of(world), energy: world.totals().energy() }
    }
}

/// One moment of a world. The totals are summed once, and only if they are asked for.
pub struct Reading<'a> {
    pub world: &'a World,
    books: Books,
    baseline: Baseline,
    totals: OnceCell<Totals>,
    scales: OnceCell<Scales>,
    /// No step has led to this moment.
    is_release: bool,
    /// In m/s², in the bodies' order, if this moment lies within a step.
    accelerations: &'a [DVec2],
    forces: ForceCache,
    /// Where to keep them instead, so that they outlast this reading.
    shared_forces: Option<&'a ForceCache>,
}

impl<'a> Reading<'a> {
    pub fn new(world: &'a World, books: Books, baseline: Baseline, is_release: bool) -> Self {
        Self {
            world,
            books,
            baseline,
            totals: OnceCell::new(),
            scales: OnceCell::new(),
            is_release,
            accelerations: &[],
            forces: ForceCache::default(),
            shared_forces: None,
        }
    }

    pub fn sharing(self, forces: &'a ForceCache) -> Self {
        Self { shared_forces: Some(forces), ..self }
    }

    /// Of a body over the step that [`Self::forces`] tells of, in rad/s².
    pub fn angular_acceleration(&self, id: BodyId) -> f64 {
        let on_release = || {
            self.shared_forces
                .unwrap_or(&self.forces)
                .release(self.world)
                .world()
                .logged_angular_acceleration(id)
        };
        self.world.logged_angular_acceleration(id).or_else(on_release).unwrap_or(0.0)
    }

    pub fn with_accelerations(self, accelerations: &'a [DVec2]) -> Self {
        Self { accelerations, ..self }
    }

    /// In the quantity's unit; NaN where there is none, as for a body that is gone.
    pub fn value(&self, probe: &Probe) -> f64 {
        match &probe.body {
            _ if let Some(formula) = probe.formula() => self.reckon(formula),
            None => self.of_world(probe.quantity),
            Some(body) => {
                let place = body.id().and_then(|id| self.world.body_place(id));
                place.map_or(f64::NAN, |place| probe.quantity.of_body(place, self))
            }
        }
    }

    /// NaN if it names what is gone.
    pub fn reckon(&self, formula: &Typed) -> f64 {
        formula.value(|&variable| self.variable(variable))
    }

    pub fn variable(&self, variable: Variable) -> f64 {
        match variable {
            Variable::Time => self.world.time(),
            Variable::State(Subject::Body(id), state) => {
                self.world.body(id).map_or(f64::NAN, |body| state.on(&body.path(), body.mass())[0])
            }
            Variable::Quantity(None, quantity) => self.of_world(quantity),
            Variable::Quantity(Some(Subject::Body(id)), quantity) => {
                self.value(&Probe::of_body(id, quantity))
            }
            Variable::Value(target, false) => target.get(self.world).unwrap_or(f64::NAN),
            _ => f64::NAN,
        }
    }

    /// As [`Self::value`], with 0 for mere rounding. The window shows this.
    pub fn shown(&self, probe: &Probe) -> f64 {
        number::beside(self.value(probe), self.scale(probe))
    }

    /// The size of what a probe's value is reckoned from, beside which it may be mere rounding.
    pub fn scale(&self, probe: &Probe) -> f64 {
        let (quantity, settings) = (probe.quantity, self.world.settings());
        let body = probe.body.as_ref().and_then(|body| self.world.body(body.id()?));
        let scales = match body {
            _ if matches!(
                quantity,
                Quantity::Time | Quantity::Impacts | Quantity::Pressure | Quantity::Formula
            ) =>
            {
                return 0.0;
            }
            Some(body) => Scales::of(body, settings),
            None => *self.scales.get_or_init(|| {
                let movable = self.world.bodies().iter().filter(|body| body.mass().is_finite());
                movable.fold(Scales::default(), |sum, body| sum + Scales::of(body, settings))
            }),
        };
        scales.get(quantity).unwrap_or_else(|| match body {
            Some(body) if quantity.is_force() => {
                let id = probe.body.as_ref().and_then(|body| body.id());
                let own = self.forces().iter().filter(|force| Some(force.body) == id);
                let force = own.map(|it| it.force.length()).sum::<f64>()
                    + body.mass() * body.reach() / settings.time_scale().powi(2);
                if quantity == Quantity::NetTorque { force * body.reach() } else { force }
            }
            Some(_) => scales.energy(),
            None => {
                let (ledger, totals) = (self.ledger(), self.totals());
                let terms = [
                    totals.kinetic(),
                    totals.potential(),
                    self.baseline.energy,
                    ledger.lost(),
                    ledger.added(),
                ];
                scales.energy() + terms.into_iter().map(f64::abs).sum::<f64>()
            }
        })
    }

    pub fn of_world(&self, quantity: Quantity) -> f64 {
        quantity.of_world(self)
    }
}

impl Observed for Reading<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn impact_count(&self) -> u64 {
        self.books.impacts.saturating_sub(self.baseline.books.impacts)
    }

    fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| self.world.totals())
    }

    fn ledger(&self) -> Ledger {
        self.books.ledger.since(self.baseline.books.ledger)
    }

    fn energy_at_start(&self) -> f64 {
        self.baseline.energy
    }

    fn acceleration(&self, place: usize) -> DVec2 {
        let release = self.is_release.then(|| self.shared_forces.unwrap_or(&self.forces).release(self.world));
        let on_release = release.and_then(|release| release.acceleration(place));
        on_release
            .or(self.accelerations.get(place).copied())
            .unwrap_or(self.world.bodies()[place].acceleration())
    }

    fn forces(&self) -> &[ActingForce] {
        self.shared_forces.unwrap_or(&self.forces).acting(self.world)
    }
}

/// What a quantity is called, and what it is measured in.
#[derive(Clone, Copy)]
pub struct Measure {
    pub quantity: Quantity,
    pub name: Phrase,
    pub unit: &'static str,
}

/// Every quantity, in the order in which [`Quantity`] declares them.
pub const MEASURES: [Measure; 51] = {
    use Quantity::*;
    const fn measure(quantity: Quantity, name: Phrase, unit: &'static str) -> Measure {
        Measure { quantity, name, unit }
    }
    [
        measure(Time, phrase!(quantity_time), "s"),
        measure(X, phrase!(quantity_position_x), "m"),
        measure(Y, phrase!(quantity_position_y), "m"),
        measure(Vx, phrase!(quantity_velocity_x), "m/s"),
        measure(Vy, phrase!(quantity_velocity_y), "m/s"),
        measure(Speed, phrase!(quantity_speed), "m/s"),
        measure(Ax, phrase!(quantity_acceleration_x), "m/s²"),
        measure(Ay, phrase!(quantity_acceleration_y), "m/s²"),
        measure(Theta, phrase!(quantity_angle), "rad"),
        measure(Omega, phrase!(quantity_spin), "rad/s"),
        measure(Px, phrase!(quantity_momentum_x), "kg·m/s"),
        measure(Py, phrase!(quantity_momentum_y), "kg·m/s"),
        measure(AngularMomentum, phrase!(quantity_angular_momentum), "kg·m²/s"),
        measure(Kinetic, phrase!(quantity_kinetic_energy), "J"),
        measure(Moving, phrase!(quantity_moving_energy), "J"),
        measure(Turning, phrase!(quantity_turning_energy), "J"),
        measure(Potential, phrase!(quantity_potential_energy), "J"),
        measure(Gravitational, phrase!(quantity_gravitational_energy), "J"),
        measure(Spring, phrase!(quantity_spring_energy), "J"),
        measure(Energy, phrase!(quantity_energy), "J"),
        measure(Impacts, phrase!(quantity_impacts), ""),
        measure(LostImpacts, phrase!(quantity_lost_in_impacts), "J"),
        measure(LostFriction, phrase!(quantity_lost_to_friction), "J"),
        measure(LostDamping, phrase!(quantity_lost_to_damping), "J"),
        measure(LostBreaking, phrase!(quantity_lost_in_breaking), "J"),
        measure(Added, phrase!(quantity_energy_put_in), "J"),
        measure(Error, phrase!(quantity_numerical_error), "J"),
        measure(AttractionEnergy, phrase!(quantity_energy_of_attraction), "J"),
        measure(ChargeEnergy, phrase!(quantity_energy_of_charges), "J"),
        measure(FieldEnergy, phrase!(quantity_energy_in_the_field), "J"),
        measure(WaterEnergy, phrase!(quantity_energy_of_buoyancy), "J"),
        measure(TypedEnergy, phrase!(quantity_typed_energy), "J"),
        measure(Weight, phrase!(quantity_weight), "N"),
        measure(NormalForce, phrase!(quantity_normal_force), "N"),
        measure(FrictionForce, phrase!(quantity_friction_force), "N"),
        measure(Tension, phrase!(quantity_tension_all_links), "N"),
        measure(AppliedForce, phrase!(quantity_applied_force), "N"),
        measure(ImpactForce, phrase!(quantity_force_of_impacts), "N"),
        measure(DampingForce, phrase!(quantity_damping_force), "N"),
        measure(DragForce, phrase!(quantity_drag_force), "N"),
        measure(GravitationalForce, phrase!(quantity_gravitational_force), "N"),
        measure(ElectricForce, phrase!(quantity_electric_force), "N"),
        measure(MagneticForce, phrase!(quantity_magnetic_force), "N"),
        measure(Buoyancy, phrase!(quantity_buoyancy), "N"),
        measure(NetForce, phrase!(quantity_net_force), "N"),
        measure(NetTorque, phrase!(quantity_net_torque), "N·m"),
        measure(Fx, phrase!(quantity_net_force_x), "N"),
        measure(Fy, phrase!(quantity_net_force_y), "N"),
        measure(Pressure, phrase!(quantity_pressure), "N/m"),
        measure(Temperature, phrase!(quantity_temperature_kt), "J"),
        measure(Formula, phrase!(quantity_formula), ""),
    ]
};

impl Measure {
    pub fn of(quantity: Quantity) -> Self {
        MEASURES[quantity as usize]
    }
}

/// What the window calls a probe, such as `light: speed`.
pub fn probe_name(world: &World, probe: &Probe) -> String {
    use Quantity::*;
    let name = Measure::of(probe.quantity).name.text();
    match (probe.body.as_ref().and_then(|body| body.id()), probe.quantity) {
        _ if let Some(formula) = probe.formula() => variables::spell(formula, world),
        (Some(id), _) => format!("{}: {name}", body_name(world, id)),
        (None, X | Y | Vx | Vy | Speed | Ax | Ay) => tr!(of_centre_of_mass, name),
        (None, Time | Impacts | LostImpacts | LostFriction | LostDamping | LostBreaking | Added | Error) => {
            name.to_owned()
        }
        (None, Pressure) => tr!(of_walls, name),
        (None, Temperature) => name.to_owned(),
        (None, _) => tr!(total_of, name),
    }
}

/// The same with its unit, such as `light: speed (m/s)`.
pub fn probe_title(world: &World, probe: &Probe) -> String {
    match Measure::of(probe.quantity).unit {
        "" => probe_name(world, probe),
        unit => format!("{} ({unit})", probe_name(world, probe)),
    }
}

/// What the window calls a gauge, such as `shot: position y, max`.
pub fn gauge_name(world: &World, gauge: &Gauge) -> String {
    let name = probe_name(world, &gauge.probe);
    match gauge.statistic {
        Some(statistic) => format!("{name}, {}", tr!(statistic_name, key = statistic.name())),
        None => name,
    }
}

/// SI; empty for a pure number.
pub fn gauge_unit(gauge: &Gauge) -> &'static str {
    if gauge.statistic == Some(Statistic::Period) { "s" } else { Measure::of(gauge.probe.quantity).unit }
}
