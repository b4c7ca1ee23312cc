//! Rapier, with its default solver and no cap on speed. It has no threshold on restitution to lift.

use carom::DVec2;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Vector};

use super::Engine;
use crate::scenes::{DENSITY, Form, RATE, Scene, State};

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

fn vector(value: DVec2) -> Vector {
    Vector::new(value.x as f32, value.y as f32)
}

impl Rapier {
    pub fn new(scene: &Scene) -> Option<Self> {
        let mut world = PhysicsWorld::new();
        world.gravity = vector(scene.gravity);
        world.integration_parameters.dt = RATE.recip() as f32;
        world.integration_parameters.normalized_max_linear_velocity = 1e9;
        let of_material = |collider: ColliderBuilder| {
            collider
                .density(DENSITY as f32)
                .friction(scene.friction as f32)
                .restitution(scene.restitution as f32)
        };
        for (centre, half) in scene.wall_boxes() {
            let wall = ColliderBuilder::cuboid(half.x as f32, half.y as f32);
            world.insert(RigidBodyBuilder::fixed().translation(vector(centre)), of_material(wall));
        }
        let mut bodies = Vec::new();
        for &(form, state) in &scene.bodies {
            let body = RigidBodyBuilder::dynamic()
                .translation(vector(state.position))
                .rotation(state.angle as f32)
                .linvel(vector(state.velocity))
                .angvel(state.spin as f32)
                .can_sleep(false);
            bodies.push(world.insert(body, of_material(collider(form)?)).0);
        }
        Some(Self { world, bodies })
    }
}

fn collider(form: Form) -> Option<ColliderBuilder> {
    Some(match form {
        Form::Disc { radius } => ColliderBuilder::ball(radius as f32),
        Form::Box { width, height } => ColliderBuilder::cuboid(0.5 * width as f32, 0.5 * height as f32),
        Form::Regular { .. } => {
            ColliderBuilder::convex_hull(&form.core().into_iter().map(vector).collect::<Vec<_>>())?
        }
        Form::Capsule { half_length, radius } => {
            ColliderBuilder::capsule_x(half_length as f32, radius as f32)
        }
    })
}

impl Engine for Rapier {
    fn step(&mut self) {
        self.world.step();
    }

    fn state(&self, place: usize) -> State {
        let body = &self.world.bodies[self.bodies[place]];
        let widened = |value: Vector| DVec2::new(value.x.into(), value.y.into());
        State {
            position: widened(body.translation()),
            angle: body.rotation().angle().into(),
            velocity: widened(body.linvel()),
            spin: body.angvel().into(),
        }
    }
}
