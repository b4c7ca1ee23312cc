//! The part of a world that a step reads and changes.

use super::body::Body;
use super::force::Force;
use super::id_list::IdList;
use super::key::Keys;
use super::link::Link;
use super::reports::ledger::Ledger;
use super::script::{Script, Surroundings};
use super::settings::Settings;
use crate::geometry::Pose;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub settings: Settings,
    pub bodies: IdList<Body>,
    pub links: IdList<Link>,
    pub forces: IdList<Force>,
    pub script: Script,
    pub surroundings: Surroundings,
    /// Those that are held through the present step, or were through the last.
    pub keys: Keys,
    pub ledger: Ledger,
    pub impact_count: u64,
}

impl Model {
    /// The frames that a link's ends are in.
    pub fn end_poses(&self, link: &Link) -> [Pose; 2] {
        [link.a, link.b]
            .map(|end| end.body.and_then(|id| self.bodies.get(id.0)).map(Body::pose).unwrap_or_default())
    }

    /// The budget of slices in a step.
    pub fn most_slices(&self) -> u32 {
        super::engine::most_cuts(self.bodies.items().len() + self.links.items().len())
    }
}
