//! The tools that make links, and the handles that change them.

pub mod gearing;
pub mod link_handles;
pub mod linking;
pub mod pulley;
pub mod winding;
