//! What is read off a run. `probe` reads any quantity at one moment, and `recorder` keeps the charts, trails and
//! impacts that the view shows.

pub mod chart;
pub mod explanation;
pub mod force_cache;
pub mod frame;
pub mod free_body;
pub mod histogram;
pub mod impact_log;
pub mod instant;
pub mod label;
pub mod landscape;
pub mod paths;
pub mod probe;
pub mod recorder;
pub mod rounding;
pub mod step_log;
pub mod strobe;
