//! The keyboard: the focus, typing, choosing bodies, and the keys that drive a scene.

pub mod body_keys;
pub mod driving;
pub mod focus;
pub mod typing;
