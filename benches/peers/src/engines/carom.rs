//! carom, through its public API and with nothing tuned.

use carom::{Body, BoundingBox, DVec2, End, Link, Mode, Motor, Shape, ValueError, World};

use super::{Engine, Notice};
use crate::scenes::{Form, Item, Joint, RATE, SQUARE, Scene, State};

pub fn world(scene: &Scene) -> Result<World, ValueError> {
    let mut world = World::new();
    let settings = world.settings_mut();
    settings.set_mode(if scene.is_elastic() { Mode::Elastic } else { Mode::Inelastic });
    settings.set_rate(RATE)?;
    settings.set_sleep(false);
    settings.set_gravity(scene.gravity)?;
    settings.set_restitution(scene.restitution)?;
    settings.set_friction(scene.friction)?;
    settings.set_walls(scene.room.map(|room| BoundingBox::new(DVec2::ZERO, room)))?;
    for &item in &scene.bodies {
        let mut body = body(item)?;
        if scene.is_collisionless {
            body.set_groups(&[1]);
        }
        world.add_body(body)?;
    }
    for &Joint { places, anchors, motor } in &scene.joints {
        let [first, second] = [0, 1].map(|side| {
            world.body_id(places[side]).map_or(End::fixed(anchors[side]), |id| End::on(id, anchors[side]))
        });
        world.add_link(Link::pin(second, first, motor.map(|motor| Motor::new(motor.speed, motor.torque))))?;
    }
    Ok(world)
}

pub fn body(Item { form, state, density }: Item) -> Result<Body, ValueError> {
    let shape = match form {
        Form::Disc { radius } => Shape::circle(radius),
        Form::Box { width, height } => Shape::rectangle(width, height),
        Form::Regular { .. } => Shape::polygon(&form.cores()[0]),
        Form::Capsule { half_length, radius } => {
            Shape::segment(-half_length * DVec2::X, half_length * DVec2::X, radius)
        }
        Form::Drum { inner, outer } => {
            // A polygon has no holes, so the frame gets a slit of a micrometre at one corner.
            let around = |half: f64| {
                SQUARE.map(|corner| half * corner).into_iter().chain([DVec2::new(-half, 1e-6 - half)])
            };
            Shape::polygon(&around(outer).chain(around(inner).rev()).collect::<Vec<DVec2>>())
        }
    };
    let mut body = Body::placed(shape?, state.position, state.angle)?;
    match density {
        Some(density) => body.set_density(density)?,
        None => body.set_mass(f64::INFINITY)?,
    }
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

    fn notice(&self) -> Option<Notice> {
        let notices = self.notices();
        [
            (notices.jammed, Notice::Jam),
            (notices.inexact, Notice::Energy),
            (notices.messages().next().is_some(), Notice::Other),
        ]
        .into_iter()
        .find_map(|(is_raised, notice)| is_raised.then_some(notice))
    }
}
