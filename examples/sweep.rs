//! Reads a scene, runs a copy at each of several restitutions, and prints the energy that is lost.
//!
//! Give it a scene file, or nothing for a head-on collision.

use std::error::Error;

use carom::{Mode, Scene};

const HEAD_ON: &str =
    "(bodies: [(pos: (-1, 0), vel: (1, 0), mass: 0.5), (pos: (1, 0), vel: (-0.5, 0), mass: 1.5)])";

fn main() -> Result<(), Box<dyn Error>> {
    let scene = match std::env::args_os().nth(1) {
        Some(path) => Scene::load(path)?,
        None => HEAD_ON.parse()?,
    };
    println!("restitution,impacts,joules_lost");
    for restitution in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let mut world = scene.world.clone();
        world.settings_mut().set_mode(Mode::Inelastic);
        world.settings_mut().set_restitution(restitution)?;
        for _ in 0..(2.0 * world.settings().rate()) as u32 {
            world.step();
        }
        println!("{restitution},{},{:.6}", world.impact_count(), world.ledger().lost());
    }
    Ok(())
}
