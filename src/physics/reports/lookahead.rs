//! A copy of a world that takes a few steps only to be looked at.

use crate::physics::World;

/// What a step of it may spend on impacts beside its share for each body and link: about a millisecond.
const STEP_WORK: u64 = 100_000;
/// The most times a body's reach that anything may go in a step of a copy.
const LONGEST_STRIDE: f64 = 1_000.0;
/// So few bodies, with no walls and no links, meet too seldom for their strides to matter.
const FEW: usize = 8;

pub struct Lookahead {
    pub world: World,
    is_jammed: bool,
}

impl Lookahead {
    /// At `rate` steps in a second of the window, which must be within the limits. Its steps are cheap
    /// enough for the user to wait for.
    pub fn of(world: &World, rate: f64) -> Self {
        let mut copy = Self::unbounded(world, rate);
        copy.world.limit_work(STEP_WORK);
        copy
    }

    /// The same, whatever its steps cost.
    pub fn unbounded(world: &World, rate: f64) -> Self {
        let mut world = world.clone();
        world.record_impacts(false);
        world.settings_mut().set_rate(rate).expect("the rate is within the limits");
        Self { world, is_jammed: false }
    }

    /// Returns whether it took a step. It takes none after a jam: those are slow, and tell nothing.
    pub fn step(&mut self) -> bool {
        let steps = !self.is_jammed;
        if steps {
            self.world.step_with(&[], self.world.held_keys());
            self.is_jammed = self.world.notices().jammed;
        }
        steps
    }

    pub fn is_jammed(&self) -> bool {
        self.is_jammed
    }
}

/// Whether speeds and sizes are so far apart that a step at `rate` could hold up the window, which
/// nobody expects of a paused scene.
pub fn is_too_fast(world: &World, rate: f64) -> bool {
    let fastest = world.bodies().iter().map(|body| body.velocity().length()).fold(0.0, f64::max);
    let stride = fastest * world.settings().time_scale() / rate;
    let is_open =
        world.bodies().len() <= FEW && world.links().is_empty() && world.settings().walls().is_none();
    !is_open && world.bodies().iter().any(|body| stride > LONGEST_STRIDE * body.reach())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Scene;

    #[test]
    fn it_gives_up_on_a_step_that_the_real_run_would_finish() {
        // These blocks meet 31,415 times, most of them within one step.
        let blocks = "(world: (mode: Elastic, walls: (min: (0, -9), max: (99, 9))),
            bodies: [(pos: (0.51, 0)), (pos: (1.52, 0), vel: (-2, 0), mass: 1e8)])";
        let mut world = blocks.parse::<Scene>().unwrap().world;
        let mut copy = Lookahead::of(&world, world.settings().rate());
        let steps = (0..9).take_while(|_| copy.step()).count();
        assert!(steps < 9 && copy.world.impact_count() < 10_000, "{}", copy.world.impact_count());
        for _ in 0..steps {
            world.step();
            assert!(!world.notices().jammed);
        }
    }
}
