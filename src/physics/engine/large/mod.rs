//! What makes large piles fast. The rest of the engine imports none of it; `step.rs` puts it to work.

pub mod soft;
