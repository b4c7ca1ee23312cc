//! A few bodies, with the links among them and the forces on them, as text to copy and paste. The text is a scene.

use crate::physics::script::{Script, Who};
use std::collections::HashMap;

use super::document::Scene;
use super::errors::error::SceneError;
use super::progress::Progress;
use super::write;
use crate::physics::{BodyId, End, Force, World};

/// The bodies in the world's order, with their forces and each link whose bodies are all among them.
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
            let _ = part.add_link(link.between(a, b));
        }
    }
    let mut new_forces = HashMap::new();
    for (id, force) in world.force_ids().zip(world.forces()) {
        new_forces
            .extend(moved(force.on).and_then(|on| Some((id, part.add_force(Force { on, ..*force }).ok()?))));
    }
    let mut script = Script::default();
    script.take_from(world.script(), |who| match who {
        Who::Body(id) => new_ids.get(&id).copied().map(Who::Body),
        Who::Force(id) => new_forces.get(&id).copied().map(Who::Force),
        Who::Link(_) => None,
        Who::World | Who::Parameter(_) => Some(who),
    });
    part.set_script(script);
    write::text(&Scene::new(part), &Progress::default())
}

/// A world that holds the bodies, links and forces of copied text, or of any scene's.
pub fn paste(text: &str) -> Result<World, SceneError> {
    text.parse::<Scene>().map(|scene| scene.world)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_takes_the_links_within_it_and_those_to_the_world() {
        let chain = paste(
            "(bodies: [(name: \"a\"), (name: \"b\", pos: (2, 0)), (name: \"c\", pos: (4, 0))],
              links: [Rod(a: (body: 0), b: (body: 1)), Rope(a: (body: 1), b: (body: 2)), Pin(a: (body: 2))])",
        )
        .unwrap();
        let part = paste(&copy(&chain, &[2, 1].map(|place| chain.body_id(place).unwrap()))).unwrap();
        assert_eq!(part.bodies(), &chain.bodies()[1..]);
        let places =
            |link: &crate::Link| [link.a, link.b].map(|end| end.body.and_then(|id| part.body_place(id)));
        assert_eq!(
            part.links().iter().map(places).collect::<Vec<_>>(),
            [[Some(0), Some(1)], [Some(1), None]]
        );
    }
}
