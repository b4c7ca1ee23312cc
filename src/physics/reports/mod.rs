//! What a world tells of itself: totals, the ledger and its audit, impacts, and the forces on each body.

pub mod acting;
pub mod audit;
pub mod barometer;
pub mod energy;
pub mod ledger;
pub mod lookahead;
pub mod quantities;
pub mod release;
pub mod types;
