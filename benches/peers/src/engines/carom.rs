//! carom, through its public API and with nothing tuned.

use carom::{Body, BoundingBox, DVec2, Mode, Shape, ValueError, World};

use super::Engine;
use crate::scenes::{DENSITY, Form, RATE, Scene, State};

pub fn world(scene: &Scene) -> Result<World, ValueError> {
    let mut world = World::new();
    let settings = world.settings_mut();
    settings.set_mode(if scene.is_elastic() { Mode::Elastic } else { Mode::Inelastic });
    settings.set_rate(RATE)?;
    settings.set_sleep(false);
    settings.set_gravity(scene.gravity)?;
    settings.set_restitution(scene.restitution)?;
    settings.set_friction(scene.friction)?;
    settings.set_walls(Some(BoundingBox::new(DVec2::ZERO, scene.room)))?;
    for &(form, state) in &scene.bodies {
        world.add_body(body(form, state)?)?;
    }
    Ok(world)
}

pub fn body(form: Form, state: State) -> Result<Body, ValueError> {
    let shape = match form {
        Form::Disc { radius } => Shape::circle(radius),
        Form::Box { width, height } => Shape::rectangle(width, height),
        Form::Regular { .. } => Shape::polygon(&form.core()),
        Form::Capsule { half_length, radius } => {
            Shape::segment(-half_length * DVec2::X, half_length * DVec2::X, radius)
        }
    };
    let mut body = Body::placed(shape?, state.position, state.angle)?;
    body.set_density(DENSITY)?;
    body.set_velocity(state.velocity)?;
    body.set_spin(state.spin)?;
    Ok(body)
}

impl Engine for World {
    fn step(&mut self) {
        World::step(self);
    }

    fn state(&self, place: usize) -> State {
        let body = &self.bodies()[place];
        State { position: body.position(), angle: body.angle(), velocity: body.velocity(), spin: body.spin() }
    }
}
