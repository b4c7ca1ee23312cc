//! Pictures as a scene keeps them, and where they lie: as a body's skin, or as the backdrop.
//!
//! Nothing here knows of bodies or worlds, and no step reads any of it.

mod codec;
mod placement;
mod stored;
#[cfg(test)]
mod tests;

pub use self::codec::{MAX_BYTES, PictureError, Pixels};
pub use self::placement::{Backdrop, Placement, Skin};
pub use self::stored::Picture;
