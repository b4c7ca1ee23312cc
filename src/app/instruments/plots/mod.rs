//! The instruments that draw a graph: plots, the energy ledger and the histogram of speeds.

pub mod graph;
pub mod histogram;
pub mod ledger;
pub mod legend;
pub mod measured;
pub mod panel;
pub mod probe_menu;
pub mod reader;
