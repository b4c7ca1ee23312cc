//! All that differs between the desktop and the browser, but for the window: the clock, background work,
//! storage and files. Each side has the same items, so the rest of carom does not know where it runs.

#[cfg(all(target_family = "wasm", feature = "window"))]
pub mod browser;
#[cfg(not(all(target_family = "wasm", feature = "window")))]
mod desktop;
mod types;

#[cfg(all(target_family = "wasm", feature = "window"))]
use self::browser as host;
#[cfg(not(all(target_family = "wasm", feature = "window")))]
use self::desktop as host;
pub use self::host::batch::{Batch, run_in_order};
pub use self::host::computation::{Computation, Runner, compute};
pub use self::host::task::{HAS_THREADS, Task};
pub use self::host::{Instant, date, disk};
#[cfg(feature = "window")]
pub use self::host::{storage, surroundings};
pub use self::types::{Delivery, Stamp, Stopped, too_large};
