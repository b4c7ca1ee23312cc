//! The part of a world that a step reads and changes.

use super::body::Body;
use super::id_list::IdList;
use super::ledger::Ledger;
use super::link::Link;
use super::settings::Settings;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub settings: Settings,
    pub bodies: IdList<Body>,
    pub links: IdList<Link>,
    pub ledger: Ledger,
    pub impact_count: u64,
}
