//! Where a link is fastened.

use glam::DVec2;

use crate::physics::BodyId;

/// Where a link is fastened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct End {
    /// The body, or `None` for the world.
    pub body: Option<BodyId>,
    /// In m: in the body's own frame from its centre of mass, or a point of the world.
    pub at: DVec2,
}

impl End {
    /// A point of a body, in m, in its own frame from its centre of mass.
    pub fn on(body: BodyId, at: DVec2) -> Self {
        Self { body: Some(body), at }
    }

    /// A point of the world, in m.
    pub fn fixed(at: DVec2) -> Self {
        Self { body: None, at }
    }
}
