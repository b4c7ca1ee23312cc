//! The `when_freed` section: the mass and the inertia that a fixed body gets back when it is freed.

use serde::Deserialize;

use super::links::Resolver;
use super::records::write_all;
use crate::physics::properties::BodyField;
use crate::physics::{Body, BodyId, World};
use crate::scene::document::WhenFreed;
use crate::scene::errors::cause::Cause;
use crate::scene::errors::explain::Fault;
use crate::scene::fields::BodyReference;

#[derive(Deserialize)]
#[serde(rename = "Freed", deny_unknown_fields)]
pub struct FreedRecord {
    body: BodyReference,
    mass: Option<f64>,
    density: Option<f64>,
    inertia: Option<f64>,
}

impl FreedRecord {
    fn resolve(self, resolver: &Resolver) -> Result<(BodyId, Vec<BodyField>), Fault> {
        let id = resolver.body(&self.body).map_err(|cause| Fault::new("body", cause))?;
        let amount = match (self.mass, self.density) {
            (Some(_), Some(_)) => return Err(Fault::new("density", Cause::MassAndDensity)),
            (None, Some(density)) => BodyField::Density(density),
            (mass, None) => BodyField::Mass(mass.unwrap_or(1.0)),
        };
        let inertia = self.inertia.map(|inertia| BodyField::Inertia(Some(inertia)));
        let fields: Vec<BodyField> = inertia.into_iter().chain([amount]).collect();
        write_all(&fields, &mut Body::default()).map(|()| (id, fields))
    }
}

pub fn resolve_all(records: Vec<FreedRecord>, world: &World) -> Result<WhenFreed, Fault> {
    let resolver = Resolver::new(world);
    let resolve = |(place, record): (usize, FreedRecord)| {
        record.resolve(&resolver).map_err(|fault| fault.in_section("when_freed", Some(place)))
    };
    records.into_iter().enumerate().map(resolve).collect()
}
