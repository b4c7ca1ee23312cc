//! Feeds a hasher with every property that a step depends on.

use glam::DVec2;

use super::body::BodyField;
use super::force::ForceField;
use super::link::LinkField;
use super::table::{Field, Role};
use super::value::Value;
use super::world::WorldField;
use crate::geometry::ShapeKind;
use crate::physics::{End, World};

/// Calls `word` with the settings, the bodies, the links and the forces, as a saved file holds them. The clock,
/// names, colours and ids are left out.
pub fn hash_physics(world: &World, word: &mut impl FnMut(u64)) {
    let mut feed = Feed(word);
    feed.properties::<WorldField>(world);
    feed.list(world.bodies(), |feed, body| feed.properties::<BodyField>(body));
    feed.list(world.links(), |feed, link| {
        feed.list(link.kind.name().as_bytes(), |feed, &letter| feed.word(letter));
        feed.end(link.a, world);
        feed.end(link.b, world);
        feed.properties::<LinkField>(link);
    });
    feed.list(world.forces(), |feed, force| {
        feed.end(force.on, world);
        feed.properties::<ForceField>(force);
    });
    let script = world.script();
    let laws =
        world.force_ids().filter_map(|id| script.laws.get(&id)).flat_map(|law| law.formulas()).flatten();
    let driven = world.body_ids().zip(world.bodies()).filter(|(_, body)| body.mass().is_infinite());
    let drives = driven.filter_map(|(id, _)| script.drives.get(&id)).flat_map(|drive| &drive.0).flatten();
    let numbers = script
        .parameters
        .iter()
        .map(|parameter| parameter.1)
        .chain(laws.chain(drives).flat_map(|formula| formula.numbers()));
    numbers.for_each(|number| feed.number(number));
}

struct Feed<W>(W);

impl<W: FnMut(u64)> Feed<W> {
    fn word(&mut self, word: impl Into<u64>) {
        (self.0)(word.into());
    }

    fn number(&mut self, number: f64) {
        // Adding zero makes one number of the two zeros.
        self.word((number + 0.0).to_bits());
    }

    fn vector(&mut self, vector: DVec2) {
        self.number(vector.x);
        self.number(vector.y);
    }

    fn end(&mut self, end: End, world: &World) {
        self.word(end.body.and_then(|id| world.body_place(id)).map_or(u64::MAX, |place| place as u64));
        self.vector(end.at);
    }

    /// The length comes first, so that no two lists run into each other.
    fn list<T>(&mut self, items: &[T], each: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u64);
        items.iter().for_each(|item| each(self, item));
    }

    fn properties<F: Field>(&mut self, owner: &F::Owner) {
        for property in F::TABLE.iter().filter(|property| property.role != Role::Label) {
            let value = property.value(owner);
            self.word(value != Value::Unset);
            match value {
                Value::Unset | Value::Skin(_) => {}
                Value::Flag(flag) => self.word(flag),
                Value::Number(number) => self.number(number),
                Value::Vector(vector) => self.vector(vector),
                Value::Pulleys(points) => self.list(&points, |feed, &point| feed.vector(point)),
                Value::Integers(integers) => self.list(&integers, |feed, &integer| feed.word(integer)),
                Value::Text(text) => self.list(text.as_bytes(), |feed, &byte| feed.word(byte)),
                Value::Colour(colour) => self.list(&colour, |feed, &byte| feed.word(byte)),
                Value::Shape(shape) => self.shape(shape.kind()),
                Value::Mode(mode) => self.word(mode as u64),
                Value::Key(key) => self.list(key.name().as_bytes(), |feed, &byte| feed.word(byte)),
                Value::Water(water) => {
                    self.list(&[water.level, water.density, water.damping], |feed, &number| {
                        feed.number(number)
                    });
                }
                Value::Walls(walls) => {
                    self.list(&[walls.min, walls.max], |feed, &corner| feed.vector(corner))
                }
            }
        }
    }

    fn shape(&mut self, shape: ShapeKind<'_>) {
        let (tag, points, radius): (u8, &[DVec2], f64) = match shape {
            ShapeKind::Circle { radius } => (0, &[], radius),
            ShapeKind::Box { width, height } => (1, &[DVec2::new(width, height)], 0.0),
            ShapeKind::Polygon { points, holes } => {
                holes.iter().for_each(|hole| self.list(hole, |feed, &point| feed.vector(point)));
                (2, points, 0.0)
            }
            ShapeKind::Compound { parts } => {
                self.list(parts, |feed, part| {
                    feed.shape(part.shape.kind());
                    feed.vector(part.pose.position);
                    [part.pose.angle, part.weight].into_iter().for_each(|number| feed.number(number));
                });
                (5, &[], 0.0)
            }
            ShapeKind::Segment { a, b, radius } => (3, &[a, b], radius),
            ShapeKind::Track { points, bends, radius, overpass } => {
                self.word(overpass);
                self.list(bends, |feed, &bend| feed.number(bend));
                (4, points, radius)
            }
        };
        self.word(tag);
        self.list(points, |feed, &point| feed.vector(point));
        self.number(radius);
    }
}
