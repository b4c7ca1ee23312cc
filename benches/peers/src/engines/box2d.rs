//! Box2D v3, with its usual four substeps, no threshold on restitution and no cap on speed.

use boxdd_sys::ffi::*;
use carom::DVec2;

use super::Engine;
use crate::scenes::{Item, Joint, RATE, Scene, State};

const SUBSTEPS: i32 = 4;

/// The world is never destroyed: its process ends with the measurement.
pub struct Box2d {
    world: b2WorldId,
    bodies: Vec<b2BodyId>,
}

fn vector(value: DVec2) -> b2Vec2 {
    b2Vec2 { x: value.x as f32, y: value.y as f32 }
}

impl Box2d {
    pub fn new(scene: &Scene, threads: u16) -> Self {
        // SAFETY: every definition starts from Box2D's default and outlives the call that reads it.
        let world = unsafe {
            b2CreateWorld(&b2WorldDef {
                gravity: vector(scene.gravity),
                restitutionThreshold: 0.0,
                maximumLinearSpeed: 1e9,
                enableSleep: false,
                workerCount: threads.into(),
                ..b2DefaultWorldDef()
            })
        };
        scene.wall_boxes().for_each(|wall| _ = add(world, scene, wall));
        let bodies: Vec<b2BodyId> = scene.bodies.iter().map(|&item| add(world, scene, item)).collect();
        scene.joints.iter().for_each(|&joint| join(world, &bodies, joint));
        Self { world, bodies }
    }
}

fn add(world: b2WorldId, scene: &Scene, Item { form, state, density }: Item) -> b2BodyId {
    let radius = form.rounding() as f32;
    // SAFETY: the world is alive, and every pointer is to a local that outlives its call.
    unsafe {
        let definition = b2BodyDef {
            type_: if density.is_some() { b2BodyType_b2_dynamicBody } else { b2BodyType_b2_staticBody },
            position: vector(state.position),
            rotation: b2Rot { c: state.angle.cos() as f32, s: state.angle.sin() as f32 },
            linearVelocity: vector(state.velocity),
            angularVelocity: state.spin as f32,
            ..b2DefaultBodyDef()
        };
        let body = b2CreateBody(world, &definition);
        let mut shape = b2ShapeDef { density: density.unwrap_or(1.0) as f32, ..b2DefaultShapeDef() };
        shape.material.friction = scene.friction as f32;
        shape.material.restitution = scene.restitution as f32;
        if scene.is_collisionless {
            (shape.filter.categoryBits, shape.filter.maskBits) = (2, !2);
        }
        for core in form.cores() {
            let core: Vec<b2Vec2> = core.into_iter().map(vector).collect();
            match core[..] {
                [center] => b2CreateCircleShape(body, &shape, &b2Circle { center, radius }),
                [point1, point2] if radius == 0.0 => {
                    b2CreateSegmentShape(body, &shape, &b2Segment { point1, point2 })
                }
                [center1, center2] => {
                    b2CreateCapsuleShape(body, &shape, &b2Capsule { center1, center2, radius })
                }
                _ => {
                    let hull = b2ComputeHull(core.as_ptr(), core.len() as i32);
                    b2CreatePolygonShape(body, &shape, &b2MakePolygon(&hull, radius))
                }
            };
        }
        body
    }
}

fn join(world: b2WorldId, bodies: &[b2BodyId], Joint { places, anchors, motor }: Joint) {
    // SAFETY: the world and its bodies are alive, and the definition outlives the call.
    unsafe {
        let mut hinge = b2DefaultRevoluteJointDef();
        [hinge.base.bodyIdA, hinge.base.bodyIdB] = places.map(|place| bodies[place]);
        [hinge.base.localFrameA.p, hinge.base.localFrameB.p] = anchors.map(vector);
        if let Some(motor) = motor {
            (hinge.enableMotor, hinge.motorSpeed, hinge.maxMotorTorque) =
                (true, motor.speed as f32, motor.torque as f32);
        }
        b2CreateRevoluteJoint(world, &hinge);
    }
}

impl Engine for Box2d {
    fn step(&mut self) {
        // SAFETY: the world is alive.
        unsafe { b2World_Step(self.world, RATE.recip() as f32, SUBSTEPS) }
    }

    fn state(&self, place: usize) -> State {
        let body = self.bodies[place];
        let widened = |value: b2Vec2| DVec2::new(value.x.into(), value.y.into());
        // SAFETY: no body is ever destroyed.
        unsafe {
            let turn = b2Body_GetRotation(body);
            State {
                position: widened(b2Body_GetPosition(body)),
                angle: f64::from(turn.s).atan2(turn.c.into()),
                velocity: widened(b2Body_GetLinearVelocity(body)),
                spin: b2Body_GetAngularVelocity(body).into(),
            }
        }
    }
}
