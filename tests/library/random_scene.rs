//! Seeded scenes with every shape and link, and their mirror images.

use std::f64::consts::TAU;

use carom::{DVec2, World};
use fastrand::Rng;

use crate::support::*;

/// Bodies start apart, on a grid of this pitch in m.
const PITCH: f64 = 1.5;
const COLUMNS: u32 = 4;

/// What a random scene may have.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub seed: u64,
    /// Walls, gravity, damping, kinematic bodies, and links to the world: all that takes momentum.
    pub outside_forces: bool,
    pub links: bool,
    pub mirrored: bool,
}

impl Recipe {
    pub fn everything(seed: u64) -> Self {
        Self { seed, outside_forces: true, links: true, mirrored: false }
    }

    pub fn world(self) -> World {
        let mut maker = Maker { random: Rng::with_seed(self.seed), recipe: self, angles: Vec::new() };
        let count = maker.random.u32(4..=14);
        let (settings, bodies) = (maker.settings(), lines(count, |place| maker.body(place)));
        // Each link takes a body of its own, so that no two contradict each other.
        let links = lines(count / 2, |pair| maker.link(2 * pair + 1));
        linked(&settings, &bodies, if self.links { &links } else { "" })
    }
}

struct Maker {
    random: Rng,
    recipe: Recipe,
    /// Of the bodies so far, in radians.
    angles: Vec<f64>,
}

impl Maker {
    fn number(&mut self, low: f64, high: f64) -> f64 {
        between(&mut self.random, low, high)
    }

    /// An x, an angle or a spin: what a mirror turns round.
    fn handed(&self, value: f64) -> f64 {
        if self.recipe.mirrored { -value } else { value }
    }

    fn turn(&mut self, reach: f64) -> f64 {
        let turn = self.number(-reach, reach);
        self.handed(turn)
    }

    fn vector(&mut self, centre: DVec2, reach: f64) -> DVec2 {
        let vector = centre + scatter(&mut self.random, reach);
        DVec2::new(self.handed(vector.x), vector.y)
    }

    fn one_in(&mut self, chances: u32) -> bool {
        self.random.u32(..chances) == 0
    }

    fn settings(&mut self) -> String {
        let mode = if self.one_in(3) { "Elastic" } else { "Inelastic" };
        let rate = [60, 120, 240][self.random.usize(..3)];
        let own = format!(
            "mode: {mode}, rate: {rate}, restitution: {}, friction: {}",
            self.number(0.0, 1.0),
            self.number(-0.3, 1.0).max(0.0)
        );
        if !self.recipe.outside_forces {
            return own;
        }
        let (gravity, damping) = (self.vector(DVec2::new(0.0, -6.0), 4.0), self.number(-0.5, 0.5).max(0.0));
        format!("{own}, gravity: {gravity}, damping: {damping}, adamping: {damping}, {}", room(7.0, 8.0))
    }

    fn shape(&mut self) -> String {
        match self.random.u32(..6) {
            4 => {
                let [near, far] = [0.2, -0.2].map(|x| self.vector(DVec2::new(x, 0.0), 0.05));
                let bar =
                    format!("(shape: Box(width: 0.5, height: 0.1), pos: {far}, theta: {})", self.turn(3.0));
                format!(
                    "Compound(parts: [(shape: Circle(radius: {}), pos: {near}, weight: 2), {bar}])",
                    self.number(0.1, 0.3)
                )
            }
            5 => {
                let mut triangle = |size: f64| {
                    lines(3, |corner| {
                        format!("{},", self.vector(size * DVec2::from_angle(2.1 * f64::from(corner)), 0.02))
                    })
                };
                format!("Polygon(points: [{}], holes: [[{}]])", triangle(0.6), triangle(0.25))
            }
            0 => format!("Circle(radius: {})", self.number(0.15, 0.6)),
            1 => format!("Box(width: {}, height: {})", self.number(0.15, 0.9), self.number(0.15, 0.9)),
            2 => {
                let end = self.vector(DVec2::new(0.3, 0.1), 0.1);
                format!("Segment(a: {end}, b: {}, radius: {})", -end, self.number(0.03, 0.15))
            }
            // Corners in order of their angle make a simple polygon, which is often concave.
            _ => {
                let count = self.random.u32(3..9);
                let points = lines(count, |corner| {
                    let outward =
                        DVec2::from_angle(TAU * f64::from(corner) / f64::from(count)) * self.number(0.2, 0.6);
                    format!("{},", self.vector(outward, 0.02))
                });
                format!("Polygon(points: [{points}])")
            }
        }
    }

    fn body(&mut self, place: u32) -> String {
        let cell = DVec2::new(f64::from(place % COLUMNS) - 1.5, f64::from(place / COLUMNS) + 0.7) * PITCH;
        let angle = self.turn(3.0);
        self.angles.push(angle);
        let pose = format!("shape: {}, pos: {}, theta: {angle}", self.shape(), self.vector(cell, 0.05));
        let inward = DVec2::new(0.0, 2.5) - cell;
        let motion = format!(
            "vel: {}, omega: {}, mass: {}",
            self.vector(inward, 2.0),
            self.turn(4.0),
            self.number(0.3, 4.0)
        );
        match self.random.u32(..12) {
            0 if self.recipe.outside_forces && place.is_multiple_of(2) => {
                format!("({pose}, mass: inf, omega: {}),", self.turn(1.0))
            }
            1 if self.recipe.outside_forces => {
                format!("({pose}, {motion}, gravity: {}),", self.vector(DVec2::ZERO, 5.0))
            }
            2 if self.recipe.links => format!("({pose}, {motion}, sticky: true),"),
            3 => format!("({pose}, {motion}, restitution: {}, friction: 0.7),", self.number(0.0, 1.0)),
            4 => format!("({pose}, {motion}, col_group: 1),"),
            5 => format!("({pose}, {motion}, rolling_resistance: 0.1, inertia_factor: 1.5),"),
            6 => format!("({pose}, {motion}, surface_speed: {}),", self.turn(1.0)),
            _ => format!("({pose}, {motion}),"),
        }
    }

    fn link(&mut self, body: u32) -> String {
        let to_world = self.one_in(4) && self.recipe.outside_forces;
        let a = format!("a: (body: {body}, at: {})", self.vector(DVec2::ZERO, 0.15));
        let partner = body - 1 - u32::from(body > 1 && self.one_in(3));
        let other = if to_world { String::new() } else { format!("body: {partner}") };
        let far =
            if to_world { format!("at: {}", self.vector(DVec2::new(0.0, 7.0), 0.5)) } else { other.clone() };
        let drums = format!("drums: ({}, {})", self.turn(0.2), self.turn(0.2));
        let strength = format!("strength: {}", self.number(10.0, 300.0));
        match self.random.u32(..14) {
            0 => format!(
                "Spring({a}, b: ({far}), stiffness: {}, damping: {}),",
                self.number(1.0, 60.0),
                self.number(0.0, 0.5)
            ),
            1 => format!("Rod({a}, b: ({far})),"),
            2 => format!("Rope({a}, b: ({far})),"),
            3 => format!("Pin({a}, b: ({other})),"),
            4 => format!("Pin({a}, b: ({other}), motor: (speed: {}, torque: 2)),", self.turn(4.0)),
            5 => format!("Weld({a}, b: ({other})),"),
            6 => format!("Rope({a}, b: ({far}), {drums}),"),
            7 => format!("Rod({a}, b: ({far}), {drums}),"),
            8 if !to_world => format!(
                "Rod(a: (body: {body}), b: ({other})), Gear(a: (body: {body}), b: ({other}), ratio: {}),",
                pick(&mut self.random, [-2.0, -0.5, 0.7, 3.0])
            ),
            9 => format!("Pin({a}, b: ({other}), stiffness: {}, damping: 0.01),", self.number(0.1, 5.0)),
            10 => {
                let twist =
                    self.angles[body as usize] - if to_world { 0.0 } else { self.angles[partner as usize] };
                let [one, another] = [-0.2, 0.4].map(|play| twist + self.handed(play));
                format!("Pin({a}, b: ({other}), min: {}, max: {}),", one.min(another), one.max(another))
            }
            11 => format!(
                "Slider({a}, b: ({other}), axis: {}, motor: (speed: 0.3, force: 5)),",
                self.vector(DVec2::ONE, 0.9)
            ),
            12 => {
                let (kind, more) =
                    pick(&mut self.random, [("Rod", ""), ("Rope", ""), ("Spring", "stiffness: 200")]);
                format!("{kind}({a}, b: ({far}), {strength}, {more}),")
            }
            _ => String::new(),
        }
    }
}
