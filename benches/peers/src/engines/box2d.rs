//! Box2D v3, with its usual four substeps, no threshold on restitution and no cap on speed.

use boxdd_sys::ffi::*;
use carom::DVec2;

use super::Engine;
use crate::scenes::{DENSITY, Form, RATE, Scene, State};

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
        for (position, half) in scene.wall_boxes() {
            let form = Form::Box { width: 2.0 * half.x, height: 2.0 * half.y };
            add(world, scene, b2BodyType_b2_staticBody, form, State { position, ..State::default() });
        }
        let add_moving = |&(form, state)| add(world, scene, b2BodyType_b2_dynamicBody, form, state);
        Self { world, bodies: scene.bodies.iter().map(add_moving).collect() }
    }
}

fn add(world: b2WorldId, scene: &Scene, kind: b2BodyType, form: Form, state: State) -> b2BodyId {
    let core: Vec<b2Vec2> = form.core().into_iter().map(vector).collect();
    let radius = form.rounding() as f32;
    // SAFETY: the world is alive, and every pointer is to a local that outlives its call.
    unsafe {
        let definition = b2BodyDef {
            type_: kind,
            position: vector(state.position),
            rotation: b2Rot { c: state.angle.cos() as f32, s: state.angle.sin() as f32 },
            linearVelocity: vector(state.velocity),
            angularVelocity: state.spin as f32,
            ..b2DefaultBodyDef()
        };
        let body = b2CreateBody(world, &definition);
        let mut shape = b2ShapeDef { density: DENSITY as f32, ..b2DefaultShapeDef() };
        shape.material.friction = scene.friction as f32;
        shape.material.restitution = scene.restitution as f32;
        match core[..] {
            [center] => b2CreateCircleShape(body, &shape, &b2Circle { center, radius }),
            [center1, center2] => b2CreateCapsuleShape(body, &shape, &b2Capsule { center1, center2, radius }),
            _ => {
                let hull = b2ComputeHull(core.as_ptr(), core.len() as i32);
                b2CreatePolygonShape(body, &shape, &b2MakePolygon(&hull, radius))
            }
        };
        body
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
