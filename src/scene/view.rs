//! The `view` section of a scene file: how the window shows a scene. It never touches the physics.

use serde::{Deserialize, Serialize};

/// What the window shows of a scene. A file leaves it out when it equals the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {}
