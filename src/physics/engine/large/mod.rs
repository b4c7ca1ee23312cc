//! What makes huge heaps fast. `step.rs` puts it to work, and `state.rs` and `snapshot.rs` keep its
//! state. No other part of the engine imports it.

pub mod soft;
