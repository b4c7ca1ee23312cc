//! The instruments of the lab.

use serde::{Deserialize, Serialize};

/// The instrument that the lab has open. Each has the timeline under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Panel {
    Timeline,
    Impacts,
    Ledger,
    Plots,
    Histogram,
    Trials,
    Sweep,
    FreeBody,
    Notes,
    Data,
}
