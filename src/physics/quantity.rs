//! What can be measured of a body or of the world.

use serde::{Deserialize, Serialize};

/// What can be plotted. The world's position, velocity and acceleration are its centre of mass's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quantity {
    #[default]
    Time,
    X,
    Y,
    Vx,
    Vy,
    Speed,
    Ax,
    Ay,
    Theta,
    Omega,
    Px,
    Py,
    AngularMomentum,
    Kinetic,
    Moving,
    Turning,
    Potential,
    Gravitational,
    Spring,
    Energy,
    Impacts,
    LostImpacts,
    LostFriction,
    LostDamping,
    LostBreaking,
    Added,
    Error,
    AttractionEnergy,
    ChargeEnergy,
    FieldEnergy,
    WaterEnergy,
    TypedEnergy,
    Weight,
    NormalForce,
    FrictionForce,
    Tension,
    AppliedForce,
    ImpactForce,
    DampingForce,
    DragForce,
    GravitationalForce,
    ElectricForce,
    MagneticForce,
    Buoyancy,
    NetForce,
    NetTorque,
    Fx,
    Fy,
    Pressure,
    Temperature,
    /// What a formula gives.
    Formula,
}

impl Quantity {
    pub fn suits_a_body(self) -> bool {
        use Quantity::*;
        !matches!(
            self,
            Time | Spring
                | Impacts
                | LostImpacts
                | LostFriction
                | LostDamping
                | LostBreaking
                | Added
                | Error
                | AttractionEnergy
                | ChargeEnergy
                | FieldEnergy
                | WaterEnergy
                | TypedEnergy
                | Formula
                | Temperature
        )
    }

    pub fn suits_the_world(self) -> bool {
        !matches!(self, Self::Theta | Self::Omega | Self::Formula) && !self.is_force()
    }

    /// Whether it is the size of the forces of one kind on a body, or tells of their sum.
    pub fn is_force(self) -> bool {
        (Self::Weight as usize..=Self::Fy as usize).contains(&(self as usize))
    }
}
