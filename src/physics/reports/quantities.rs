//! Reads quantities off a world.

use std::cell::OnceCell;

use glam::DVec2;

use super::acting::{ActingForce, ForceKind};
use super::ledger::Ledger;
use super::release::Release;
use super::types::Totals;
use crate::physics::body::Body;
use crate::physics::quantity::Quantity;
use crate::physics::world::World;

/// One moment of a world, with what its state alone does not tell.
pub trait Observed {
    fn world(&self) -> &World;
    fn totals(&self) -> &Totals;
    fn ledger(&self) -> Ledger;
    fn impact_count(&self) -> u64;
    /// In J.
    fn energy_at_start(&self) -> f64;
    /// Of the body at that place, in m/s².
    fn acceleration(&self, place: usize) -> DVec2;
    /// Each force on each body of finite mass.
    fn forces(&self) -> &[ActingForce];
}

/// A world as if it had just been loaded, so that what is read off it does not depend on who watches it.
pub struct OnRelease<'a> {
    world: &'a World,
    totals: OnceCell<Totals>,
    release: OnceCell<(Release, Vec<ActingForce>)>,
}

impl<'a> OnRelease<'a> {
    pub fn of(world: &'a World) -> Self {
        Self { world, totals: OnceCell::new(), release: OnceCell::new() }
    }

    fn release(&self) -> &(Release, Vec<ActingForce>) {
        self.release.get_or_init(|| {
            let release = Release::of(self.world);
            let forces = release.forces();
            (release, forces)
        })
    }
}

impl Observed for OnRelease<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| self.world.totals())
    }

    fn ledger(&self) -> Ledger {
        *self.world.ledger()
    }

    fn impact_count(&self) -> u64 {
        self.world.impact_count()
    }

    fn energy_at_start(&self) -> f64 {
        f64::NAN
    }

    fn acceleration(&self, place: usize) -> DVec2 {
        self.release().0.acceleration(place).unwrap_or(DVec2::NAN)
    }

    fn forces(&self) -> &[ActingForce] {
        &self.release().1
    }
}

/// kT, which in two dimensions is the mean of ½·m·v². NaN if no mass is finite.
pub fn temperature<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> f64 {
    let gas = bodies.into_iter().filter(|body| body.mass().is_finite());
    let (energy, count) = gas.fold((0.0, 0.0), |sum, body| (sum.0 + body.moving_energy(), sum.1 + 1.0));
    energy / count
}

impl ForceKind {
    /// What plots all forces of this kind on a body together.
    pub(crate) fn quantity(self) -> Quantity {
        match self {
            Self::Weight => Quantity::Weight,
            Self::Normal => Quantity::NormalForce,
            Self::Friction => Quantity::FrictionForce,
            Self::RollingResistance => Quantity::NetTorque,
            Self::Impact => Quantity::ImpactForce,
            Self::Link => Quantity::Tension,
            Self::Applied => Quantity::AppliedForce,
            Self::Damping => Quantity::DampingForce,
            Self::Drag => Quantity::DragForce,
            Self::Gravitation => Quantity::GravitationalForce,
            Self::Electric => Quantity::ElectricForce,
            Self::Magnetic => Quantity::MagneticForce,
            Self::Buoyancy => Quantity::Buoyancy,
        }
    }
}

impl Quantity {
    /// Of the body at that place, in SI; NaN where there is none.
    pub fn of_body(self, place: usize, observed: &impl Observed) -> f64 {
        let world = observed.world();
        let (body, id) = (&world.bodies()[place], world.body_id(place));
        let potential = || body.gravitational_energy(world.settings());
        match self {
            Self::Pressure => world.pressure(id).unwrap_or(f64::NAN),
            Self::Theta => body.angle(),
            Self::Omega => body.spin(),
            Self::Px => body.momentum().x,
            Self::Py => body.momentum().y,
            Self::AngularMomentum => body.angular_momentum(DVec2::ZERO),
            Self::Kinetic => body.kinetic_energy(),
            Self::Moving => body.moving_energy(),
            Self::Turning => body.turning_energy(),
            Self::Potential | Self::Gravitational => potential(),
            Self::Energy => body.kinetic_energy() + potential(),
            _ if self.is_force() && body.mass().is_finite() => {
                self.of_forces(observed.forces().iter().filter(|force| Some(force.body) == id))
            }
            _ => self.of_point(observed, |vector| vector(place, body)),
        }
    }

    /// In SI; NaN where there is none.
    pub fn of_world(self, observed: &impl Observed) -> f64 {
        let (world, totals, ledger) = (observed.world(), || observed.totals(), || observed.ledger());
        match self {
            Self::Pressure => world.pressure(None).unwrap_or(f64::NAN),
            Self::Temperature => temperature(world.bodies()),
            Self::Time => world.time(),
            Self::Px => totals().momentum.x,
            Self::Py => totals().momentum.y,
            Self::AngularMomentum => totals().angular_momentum,
            Self::Kinetic => totals().kinetic(),
            Self::Moving => totals().moving,
            Self::Turning => totals().turning,
            Self::Potential => totals().potential(),
            Self::Gravitational => totals().gravitational,
            Self::Spring => totals().spring,
            Self::AttractionEnergy => totals().attraction,
            Self::ChargeEnergy => totals().charges,
            Self::FieldEnergy => totals().electric_field,
            Self::WaterEnergy => totals().buoyancy,
            Self::TypedEnergy => totals().typed,
            Self::Energy => totals().energy(),
            Self::Impacts => observed.impact_count() as f64,
            Self::LostImpacts => ledger().lost_impacts,
            Self::LostFriction => ledger().lost_friction,
            Self::LostDamping => ledger().lost_damping,
            Self::LostBreaking => ledger().lost_breaking,
            Self::Added => ledger().added(),
            Self::Error => ledger().error(observed.energy_at_start(), totals().energy()),
            _ => self.of_point(observed, |vector| world.mean_by_mass(vector).unwrap_or(DVec2::NAN)),
        }
    }

    /// One that [`Self::is_force`], in N or N·m, from the `forces` on one body.
    fn of_forces<'a>(self, forces: impl Iterator<Item = &'a ActingForce>) -> f64 {
        match self {
            Self::NetTorque => forces.map(|force| force.torque).sum(),
            Self::Fx => forces.map(|force| force.force.x).sum(),
            Self::Fy => forces.map(|force| force.force.y).sum(),
            _ => forces
                .filter(|force| self == Self::NetForce || self == force.kind.quantity())
                .map(|force| force.force)
                .sum::<DVec2>()
                .length(),
        }
    }

    /// One that any moving point has. `read` gives the point's position, velocity or acceleration, from that of a body
    /// and its place.
    fn of_point(
        self,
        observed: &impl Observed,
        read: impl Fn(&dyn Fn(usize, &Body) -> DVec2) -> DVec2,
    ) -> f64 {
        let vector = match self {
            Self::X | Self::Y => read(&|_, body| body.position()),
            Self::Vx | Self::Vy | Self::Speed => read(&|_, body| body.velocity()),
            Self::Ax | Self::Ay => read(&|place, _| observed.acceleration(place)),
            _ => DVec2::NAN,
        };
        match self {
            Self::X | Self::Vx | Self::Ax => vector.x,
            Self::Y | Self::Vy | Self::Ay => vector.y,
            _ => vector.length(),
        }
    }
}

impl World {
    /// Of a vector of each body of finite mass, by its place; `None` if there are none.
    pub(crate) fn mean_by_mass(&self, vector: impl Fn(usize, &Body) -> DVec2) -> Option<DVec2> {
        let (mut mass, mut moment) = (0.0, DVec2::ZERO);
        for (place, body) in self.bodies().iter().enumerate().filter(|(_, body)| body.mass().is_finite()) {
            mass += body.mass();
            moment += body.mass() * vector(place, body);
        }
        Some(moment / mass).filter(|mean| mean.is_finite())
    }
}
