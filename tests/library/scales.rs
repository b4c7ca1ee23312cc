//! No threshold of the engine is a number of metres, seconds or kilograms.

use std::f64::consts::TAU;

use carom::{BoundingBox, DVec2, Link, LinkKind, Shape, ShapeKind, Water, World};

use crate::bits::{demanding, shipped};
use crate::random_scene::Recipe;
use crate::support::*;

/// What lengths, times and masses are multiplied by.
#[derive(Clone, Copy, Debug)]
struct Units {
    m: f64,
    s: f64,
    kg: f64,
}

/// Powers of 64, so that square and cube roots change no digit either.
const UNITS: [[i32; 3]; 3] = [[30, 24, 72], [-48, -60, -84], [-12, 30, 6]];

impl Units {
    fn shape(self, shape: &Shape) -> Shape {
        let m = self.m;
        let all = |points: &[DVec2]| Vec::from_iter(points.iter().map(|&point| m * point));
        match shape.kind() {
            ShapeKind::Circle { radius, .. } => Shape::circle(m * radius),
            ShapeKind::Box { width, height, .. } => Shape::rectangle(m * width, m * height),
            ShapeKind::Polygon { points, holes, .. } => {
                Shape::polygon_with_holes(&all(points), &Vec::from_iter(holes.iter().map(|hole| all(hole))))
            }
            ShapeKind::Compound { parts, .. } => {
                let mut parts = parts.to_vec();
                parts.iter_mut().for_each(|part| {
                    (part.shape, part.pose.position) = (self.shape(&part.shape), m * part.pose.position)
                });
                Shape::compound(parts)
            }

            ShapeKind::Segment { a, b, radius, .. } => Shape::segment(m * a, m * b, m * radius),
            ShapeKind::Track { points, bends, radius, overpass, .. } => {
                Shape::crossing_track(&all(points), bends, m * radius, overpass)
            }
            other => panic!("{other:?} has no scale yet"),
        }
        .unwrap()
    }

    fn link(self, mut link: Link) -> Link {
        let Self { m, s, kg } = self;
        let newton = kg * m / s / s;
        (link.a.at, link.b.at) = (m * link.a.at, m * link.b.at);
        link.strength = link.strength.map(|strength| strength * newton);
        match &mut link.kind {
            LinkKind::Spring { stiffness, length, damping, .. } => {
                (*stiffness, *length, *damping) = (*stiffness * kg / s / s, *length * m, *damping * kg / s);
            }
            LinkKind::Rod { length, drums, .. } | LinkKind::Rope { length, drums, .. } => {
                (*length, *drums) = (*length * m, drums.map(|radius| radius * m))
            }
            LinkKind::Pin { motor, stiffness, damping, .. } => {
                (*stiffness, *damping) = (*stiffness * newton * m, *damping * newton * m * s);
                motor.iter_mut().for_each(|motor| {
                    (motor.speed, motor.torque) = (motor.speed / s, motor.torque * newton * m)
                });
            }
            LinkKind::Pulley { over, length, .. } => {
                (*over, *length) = (over.map(|point| m * point), *length * m)
            }
            LinkKind::Slider { min, max, motor, .. } => {
                motor.iter_mut().for_each(|motor| {
                    (motor.speed, motor.torque) = (motor.speed * m / s, motor.torque * newton)
                });
                (*min, *max) = (min.map(|min| m * min), max.map(|max| m * max))
            }
            _ => {}
        }
        link
    }

    fn world(self, old: &World) -> Result<World, carom::ValueError> {
        let (Self { m, s, kg }, mut world, was) = (self, old.clone(), old.settings());
        let (newton, settings) = (kg * m / s / s, world.settings_mut());
        settings.set_time_scale(was.time_scale() * s)?;
        settings.set_gravity(was.gravity() * m / s / s)?;
        settings.set_damping(was.damping() / s)?;
        settings.set_angular_damping(was.angular_damping() / s)?;
        settings.set_drag(was.drag() * kg / m)?;
        settings.set_gravitation(was.gravitation() * newton * m * m / kg / kg)?;
        settings.set_coulomb(was.coulomb() * newton * m * m)?;
        settings.set_electric(was.electric() * newton)?;
        settings.set_magnetic(was.magnetic() * kg / s)?;
        settings.set_walls(was.walls().map(|walls| BoundingBox::new(m * walls.min, m * walls.max)))?;
        let water = |water: Water| Water::new(water.level * m, water.density * kg / m / m, water.damping / s);
        settings.set_water(was.water().map(water))?;
        for (id, was) in old.body_ids().zip(old.bodies()) {
            let body = world.body_mut(id).unwrap();
            body.set_shape(self.shape(was.shape()))?;
            body.set_position(was.position() * m)?;
            body.set_velocity(was.velocity() * m / s)?;
            body.set_spin(was.spin() / s)?;
            body.set_surface_speed(was.surface_speed() * m / s)?;
            body.set_mass(was.mass() * kg)?;
            body.set_inertia(Some(was.inertia() * kg * m * m))?;
            body.set_gravity(was.gravity().map(|gravity| gravity * m / s / s))?;
            body.set_damping(was.damping().map(|damping| damping / s))?;
            body.set_angular_damping(was.angular_damping().map(|damping| damping / s))?;
            body.set_drag(was.drag().map(|drag| drag * kg / m))?;
        }
        for (id, &link) in old.link_ids().zip(old.links()) {
            world.set_link(id, self.link(link))?;
        }
        for (id, mut force) in old.force_ids().zip(old.forces().iter().copied()) {
            (force.on.at, force.force) = (force.on.at * m, force.force * newton);
            (force.torque, force.frequency) = (force.torque * newton * m, force.frequency / s);
            (force.start, force.end) = (force.start.map(|time| time * s), force.end.map(|time| time * s));
            world.set_force(id, force)?;
        }
        world.set_time(old.time() * s)?;
        Ok(world)
    }

    /// Each body's place and angle after that many steps, in the old units.
    fn run(self, world: &World, steps: u64) -> Vec<(DVec2, f64)> {
        let end = self.world(world).unwrap().after_steps(steps);
        end.bodies().iter().map(|body| (body.position() / self.m, body.angle())).collect()
    }
}

fn assert_same_at_any_scale(scenes: impl Iterator<Item = (String, World, u32)>) {
    let mut differing = Vec::new();
    // The numbers within a formula or a trigger have no units to convert.
    let is_typed = |world: &World| {
        let text = carom::Scene::new(world.clone()).to_text();
        ["triggers:", "motion:", "potential:", "fx:", "fy:", "moment:"].iter().any(|key| text.contains(key))
    };
    for (name, world, steps) in
        scenes.filter(|(_, world, _)| world.settings().time_scale() == 1.0 && !is_typed(world))
    {
        let steps = u64::from(steps.min(120));
        let usual = Units { m: 1.0, s: 1.0, kg: 1.0 }.run(&world, steps);
        for [m, s, kg] in UNITS.map(|powers| powers.map(|power| 2.0_f64.powi(power))) {
            if (Units { m, s, kg }).run(&world, steps) != usual {
                differing.push(format!("{name} at {m:e} m"));
            }
        }
    }
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn the_shipped_scenes_give_the_same_bits_at_any_scale() {
    assert_same_at_any_scale(shipped("scenes").into_iter().chain(shipped("scenes/lessons")));
}

#[test]
fn every_solver_gives_the_same_bits_at_any_scale() {
    assert_same_at_any_scale(demanding().into_iter());
}

#[test]
fn random_scenes_give_the_same_bits_at_any_scale() {
    assert_same_at_any_scale(
        (0..40).map(|seed| (format!("seed {seed}"), Recipe::everything(seed).world(), 120)),
    );
}

#[test]
fn the_earth_goes_round_the_sun_in_a_year() {
    let (distance, year) = (1.496e11_f64, 3.155_3e7);
    let speed = (6.674e-11 * (1.989e30 + 5.972e24) / distance).sqrt();
    let bodies = disc(0.0, 0.0, 6.96e8, "mass: 1.989e30")
        + &disc(distance, 0.0, 6.371e6, &format!("mass: 5.972e24, vel: (0, {speed})"));
    let start = world("gravitation: 6.674e-11, time_scale: 2592000", &bodies);
    let end = start.after(year);
    let offset = end.bodies()[1].position() - end.bodies()[0].position();
    near([speed * end.time() / distance], [TAU], 0.003);
    near_point(offset / distance, DVec2::from_angle(speed * end.time() / distance), 1e-4);
    assert!(!start.gives_notice(year));
}

#[test]
fn gold_turns_an_alpha_particle_by_rutherfords_angle() {
    let (charge, mass, miss, far) = (1.602e-19_f64, 6.645e-27, 2e-14, 1e-10);
    let (repulsion, energy) = (8.987_551_792_3e9 * 158.0 * charge * charge, 5e6 * charge);
    let speed = (2.0 * (energy - repulsion / far) / mass).sqrt();
    let bodies = disc(0.0, 0.0, 7e-15, &format!("mass: inf, charge: {}", 79.0 * charge))
        + &disc(-far, miss, 2e-15, &format!("mass: {mass}, charge: {}, vel: ({speed}, 0)", 2.0 * charge));
    let [_, alpha] = world("time_scale: 1e-18", &bodies).bodies_after(1.3e-17);
    near([alpha.velocity().to_angle()], [2.0 * (repulsion / (2.0 * energy * miss)).atan()], 0.002);
}
