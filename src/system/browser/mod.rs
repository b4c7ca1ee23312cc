//! A web worker, which has one thread and reaches all else through its page.
//!
//! Long work holds up the worker alone. The page stays alive meanwhile, and says that carom is busy.

pub mod batch;
mod clock;
pub mod computation;
pub mod disk;
pub mod page;
pub mod storage;
pub mod surroundings;
pub mod task;

pub use self::clock::{Instant, date};
