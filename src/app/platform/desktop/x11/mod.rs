//! What X11 knows and miniquad does not pass on, asked of miniquad's own connection to the server.

mod compose;
mod connection;
mod keyboard;

pub use self::compose::Composed;
pub use self::connection::{Connection, Pointer};
pub use self::keyboard::Keyboard;
