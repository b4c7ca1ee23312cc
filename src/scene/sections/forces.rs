//! Applied forces as a file spells them.

use serde::Deserialize;

use super::links::{EndRecord, Resolver};
use super::records::write_all;
use crate::physics::properties::ForceField;
use crate::physics::{Force, World};
use crate::scene::errors::explain::Fault;
use crate::scene::fields::{FormulaText, KeyName, Point};

#[derive(Deserialize)]
#[serde(rename = "Force", deny_unknown_fields)]
pub struct ForceRecord {
    on: EndRecord,
    #[serde(default)]
    force: Point,
    #[serde(default)]
    torque: f64,
    #[serde(default)]
    turns: bool,
    #[serde(default)]
    frequency: f64,
    start: Option<f64>,
    end: Option<f64>,
    key: Option<KeyName>,
    fx: Option<FormulaText>,
    fy: Option<FormulaText>,
    moment: Option<FormulaText>,
    potential: Option<FormulaText>,
}

impl ForceRecord {
    /// Takes its formulas out, if it has any.
    pub fn take_law(&mut self) -> Option<[Option<FormulaText>; 4]> {
        Some([&mut self.fx, &mut self.fy, &mut self.moment, &mut self.potential].map(Option::take))
            .filter(|law| law.iter().any(Option::is_some))
    }

    fn into_force(self, resolver: &Resolver) -> Result<Force, Fault> {
        let mut force = Force::new(resolver.end("on", self.on)?, self.force.0);
        let fields = [
            ForceField::Torque(self.torque),
            ForceField::Turns(self.turns),
            ForceField::Frequency(self.frequency),
            ForceField::Start(self.start),
            ForceField::End(self.end),
            ForceField::Key(self.key.map(|KeyName(key)| key)),
        ];
        write_all(&fields, &mut force).map(|()| force)
    }
}

/// Adds the forces after the world's own.
pub fn add_all(records: Vec<ForceRecord>, world: &mut World) -> Result<(), Fault> {
    if records.is_empty() {
        return Ok(());
    }
    let bodies = world.clone();
    let resolver = Resolver::new(&bodies);
    for (place, record) in records.into_iter().enumerate() {
        let added = record.into_force(&resolver).and_then(|force| Ok(world.add_force(force)?));
        added.map_err(|fault| fault.in_section("forces", Some(place)))?;
    }
    Ok(())
}
