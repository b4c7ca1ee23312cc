//! Presets that set density, restitution and friction together, and the inertia of round bodies.

use super::edit::{BodyField, Edit};
use crate::physics::{Body, BodyId, World};
use crate::words::{Phrase, phrase};

/// What a body is made of. Densities are those of a plate about 1 mm thick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub name: Phrase,
    /// In kg/m².
    pub density: f64,
    pub restitution: f64,
    pub friction: f64,
}

impl Material {
    pub const ALL: [Self; 5] = [
        Self { name: phrase!(rubber), density: 1.1, restitution: 0.85, friction: 0.9 },
        Self { name: phrase!(steel), density: 7.8, restitution: 0.7, friction: 0.3 },
        Self { name: phrase!(wood), density: 0.6, restitution: 0.4, friction: 0.5 },
        Self { name: phrase!(ice), density: 0.9, restitution: 0.2, friction: 0.02 },
        Self { name: phrase!(clay), density: 1.8, restitution: 0.0, friction: 0.8 },
    ];

    /// Makes the bodies of this material. A fixed body stays fixed, and a bare line keeps its mass.
    pub fn edit(&self, world: &World, bodies: &[BodyId]) -> Edit {
        let mut fields = Vec::new();
        for &id in bodies {
            if world.body(id).is_some_and(takes_density) {
                fields.push((id, BodyField::Density(self.density)));
            }
            fields.push((id, BodyField::Restitution(Some(self.restitution))));
            fields.push((id, BodyField::Friction(Some(self.friction))));
        }
        Edit::Bodies(fields)
    }

    /// Whether the body has this material's values.
    pub fn describes(&self, body: &Body) -> bool {
        (body.given_density() == Some(self.density) || !takes_density(body))
            && body.restitution() == Some(self.restitution)
            && body.friction() == Some(self.friction)
    }
}

fn takes_density(body: &Body) -> bool {
    body.mass().is_finite() && body.area() > 0.0
}

/// Where the mass of a round body lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MassLayout {
    Disc,
    Hoop,
    SolidSphere,
    HollowSphere,
}

impl MassLayout {
    /// Each with its name, and its inertia over a disc's.
    pub const ALL: [(Self, Phrase, f64); 4] = [
        (Self::Disc, phrase!(layout_disc), 1.0),
        (Self::Hoop, phrase!(layout_hoop), 2.0),
        (Self::SolidSphere, phrase!(layout_solid_sphere), 0.8),
        (Self::HollowSphere, phrase!(layout_hollow_sphere), 4.0 / 3.0),
    ];

    /// `None` if the body is not round, or has some other inertia.
    pub fn of(body: &Body) -> Option<Self> {
        body.disc_radius().filter(|_| body.given_inertia().is_none())?;
        Self::ALL
            .iter()
            .find(|layout| (layout.2 - body.inertia_factor()).abs() < 0.005)
            .map(|layout| layout.0)
    }
}
