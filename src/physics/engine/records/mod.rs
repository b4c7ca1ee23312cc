//! What a step writes down: the ledger and notices, paths and impacts, forces, and its own times.

pub mod accounts;
pub mod force_log;
pub mod free_body;
pub mod record;
pub mod stopwatch;
