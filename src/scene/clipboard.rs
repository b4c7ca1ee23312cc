//! A few bodies, with the links among them, as text to copy and paste. The text is a scene.

use std::collections::HashMap;

use super::{Progress, Scene, SceneError, write};
use crate::physics::{BodyId, End, Link, World};

/// The bodies in the world's order, with each link whose bodies are all among them.
pub fn copy(world: &World, bodies: &[BodyId]) -> String {
    let mut chosen = bodies.to_vec();
    chosen.sort_by_key(|&id| world.body_place(id));
    chosen.dedup();
    let mut part = World::new();
    let new_ids: HashMap<BodyId, BodyId> = chosen
        .into_iter()
        .filter_map(|id| Some((id, part.add_body(world.body(id)?.clone()).ok()?)))
        .collect();
    let moved = |end: End| match end.body {
        Some(id) => new_ids.get(&id).map(|&id| End::on(id, end.at)),
        None => Some(end),
    };
    for link in world.links() {
        if let (Some(a), Some(b)) = (moved(link.a), moved(link.b)) {
            // It was valid in the world that it comes from.
            let _ = part.add_link(Link::new(a, b, link.kind));
        }
    }
    write::text(&Scene::new(part), &Progress::default())
}

/// A world that holds the bodies and links of copied text, or of any scene's.
pub fn paste(text: &str) -> Result<World, SceneError> {
    text.parse::<Scene>().map(|scene| scene.world)
}
