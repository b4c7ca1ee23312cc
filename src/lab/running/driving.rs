//! The keys that drive forces and motors.

use crate::physics::script::When;
use crate::physics::{Key, Keys, World};

/// The keys that the world's forces, motors and triggers listen to.
pub fn bound_keys(world: &World) -> Keys {
    let of_motors = world
        .links()
        .iter()
        .flat_map(|link| link.kind.motor().map_or([None; 2], |motor| [motor.key, motor.back_key]));
    let of_triggers = world
        .script()
        .triggers
        .iter()
        .map(|trigger| if let When::Key(key) = trigger.when { Some(key) } else { None });
    world.forces().iter().map(|force| force.key).chain(of_motors).chain(of_triggers).flatten().collect()
}

/// What the user holds.
#[derive(Debug, Default)]
pub struct Controls {
    down: Keys,
    /// A tap may be over before the next step, and still counts for that one.
    struck: Keys,
}

impl Controls {
    pub fn hold(&mut self, down: Keys, struck: Keys) {
        *self = Self { down, struck: union(self.struck, struck) };
    }

    pub fn for_step(&mut self) -> Keys {
        union(self.down, std::mem::take(&mut self.struck))
    }
}

fn union(a: Keys, b: Keys) -> Keys {
    if b == Keys::default() { a } else { Key::all().filter(|&key| b.contains(key)).fold(a, Keys::with) }
}
