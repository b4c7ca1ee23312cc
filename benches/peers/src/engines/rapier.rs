//! Rapier, with its default solver and no cap on speed. It has no threshold on restitution to lift.

use carom::DVec2;
use rapier2d::prelude::{
    ColliderBuilder, InteractionGroups, PhysicsWorld, RevoluteJointBuilder, RigidBodyBuilder,
    RigidBodyHandle, Vector,
};

use super::Engine;
use crate::scenes::{Form, Item, Joint, RATE, Scene, State};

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
        for wall in scene.wall_boxes() {
            add(&mut world, scene, wall)?;
        }
        let bodies: Vec<RigidBodyHandle> =
            scene.bodies.iter().map(|&item| add(&mut world, scene, item)).collect::<Option<_>>()?;
        for &Joint { places, anchors, motor } in &scene.joints {
            let mut hinge = RevoluteJointBuilder::new()
                .local_anchor1(vector(anchors[0]))
                .local_anchor2(vector(anchors[1]))
                .contacts_enabled(false);
            if let Some(motor) = motor {
                // The factor is a damping rate; a high one makes the motor rigid, like the others'.
                hinge = hinge.motor_velocity(motor.speed as f32, 1e9).motor_max_force(motor.torque as f32);
            }
            world.insert_impulse_joint(bodies[places[0]], bodies[places[1]], hinge);
        }
        Some(Self { world, bodies })
    }
}

fn add(
    world: &mut PhysicsWorld,
    scene: &Scene,
    Item { form, state, density }: Item,
) -> Option<RigidBodyHandle> {
    let body = if density.is_some() { RigidBodyBuilder::dynamic() } else { RigidBodyBuilder::fixed() }
        .translation(vector(state.position))
        .rotation(state.angle as f32)
        .linvel(vector(state.velocity))
        .angvel(state.spin as f32)
        .can_sleep(false);
    let body = world.insert_body(body);
    for core in form.cores() {
        let collider = collider(form, &core)?
            .density(density.unwrap_or(1.0) as f32)
            .friction(scene.friction as f32)
            .restitution(scene.restitution as f32)
            .collision_groups(if scene.is_collisionless {
                InteractionGroups::none()
            } else {
                InteractionGroups::all()
            });
        world.insert_collider(collider, Some(body));
    }
    Some(body)
}

/// For one of the form's cores.
fn collider(form: Form, core: &[DVec2]) -> Option<ColliderBuilder> {
    let core: Vec<Vector> = core.iter().copied().map(vector).collect();
    Some(match form {
        Form::Disc { radius } => ColliderBuilder::ball(radius as f32),
        Form::Box { width, height } => ColliderBuilder::cuboid(0.5 * width as f32, 0.5 * height as f32),
        Form::Regular { .. } | Form::Drum { .. } => ColliderBuilder::convex_hull(&core)?,
        Form::Capsule { radius: 0.0, .. } => ColliderBuilder::segment(core[0], core[1]),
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
