//! A seeded user who does anything, with any value.

use fastrand::Rng;
use glam::DVec2;

use super::{open, xy};
use crate::geometry::{BoundingBox, Shape};
use crate::lab::{BodyField, Edit, Material, Session, WorldField};
use crate::physics::{Body, BodyId, End, Grab, Link, LinkId, Mode, Motor};
use crate::scene::view::{Overlay, Panel, Plot, Probe, Quantity};
use crate::scene::{Lesson, Scene};

pub const WORKSHOP: &str = r#"(
    title: "Workshop",
    world: (gravity: (0, -9.81), friction: 0.3, walls: (min: (-4, 0), max: (4, 6))),
    bodies: [
        (pos: (-3, 1), vel: (4, 1)), (pos: (-1, 0.5)), (pos: (3, 3), vel: (-3, 0), sticky: true),
        (shape: Box(width: 1, height: 0.5), pos: (1, 0.25), density: 2),
        (shape: Polygon(points: [(0, 0), (1, 0), (0.3, 0.3), (0, 1)]), pos: (-2, 4), omega: 2),
        (shape: Segment(a: (-1, 0), b: (1, 0.3)), pos: (2, 1.5), mass: inf),
        (shape: Circle(radius: 0.2), pos: (1, 5)), (shape: Circle(radius: 0.2), pos: (0, 3)),
    ],
    links: [Rod(a: (body: 6), b: (at: (0, 5.5))), Spring(a: (body: 7), b: (body: 6), stiffness: 20)],
)"#;

const EXTREMES: [f64; 12] =
    [0.0, -0.0, 1e-300, 1e-18, 1e18, -1e30, 1e30, 1e300, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];

pub struct Monkey {
    pub random: Rng,
    /// The share of its numbers that are extreme.
    pub wildness: f64,
}

impl Monkey {
    fn number(&mut self) -> f64 {
        let is_wild = self.random.f64() < self.wildness;
        if is_wild { EXTREMES[self.random.usize(..EXTREMES.len())] } else { 0.1 + self.random.f64() }
    }

    fn point(&mut self) -> DVec2 {
        xy(6.0 * self.number() - 3.6, 5.0 * self.number())
    }

    fn body(&mut self, session: &Session) -> Option<BodyId> {
        self.random.choice(session.world().body_ids())
    }

    fn shape(&mut self) -> Shape {
        let shape = match self.random.u8(..4) {
            0 => Shape::circle(0.4 * self.number()),
            1 => Shape::rectangle(self.number(), self.number()),
            2 => Shape::segment(DVec2::ZERO, 0.2 * self.point(), 0.1 * self.number()),
            _ => Shape::polygon(&[(); 4].map(|()| 0.2 * self.point())),
        };
        shape.unwrap_or_default()
    }

    fn body_field(&mut self) -> BodyField {
        let own = self.random.bool().then(|| self.number());
        match self.random.u8(..17) {
            0 => BodyField::Position(self.point()),
            1 => BodyField::Velocity(self.point()),
            2 => BodyField::Angle(self.number()),
            3 => BodyField::Spin(self.number()),
            4 => BodyField::Shape(self.shape()),
            5 => BodyField::Mass(self.number()),
            6 => BodyField::Density(self.number()),
            7 => BodyField::Inertia(own),
            8 => BodyField::Gravity(own.map(|_| self.point())),
            9 => BodyField::Damping(own),
            10 => BodyField::AngularDamping(own),
            11 => BodyField::Restitution(own),
            12 => BodyField::Friction(own),
            13 => BodyField::Layers([self.random.u32(..2)].into()),
            14 => BodyField::Sticky(self.random.bool()),
            15 => BodyField::Name(own.map(|_| "=\"ψ\"\n".into())),
            _ => BodyField::Trail(self.random.bool()),
        }
    }

    fn world_field(&mut self) -> WorldField {
        match self.random.u8(..8) {
            0 => WorldField::Mode(if self.random.bool() { Mode::Elastic } else { Mode::Inelastic }),
            1 => WorldField::Gravity(-self.point()),
            2 => WorldField::Damping(self.number()),
            3 => WorldField::Restitution(self.number()),
            4 => WorldField::Friction(self.number()),
            5 => WorldField::Rate(60.0 + 200.0 * self.number()),
            6 => WorldField::Sleep(self.random.bool()),
            _ => WorldField::Walls(Some(BoundingBox::new(
                xy(-4.0, -self.number()),
                xy(4.0 + self.number(), 6.0),
            ))),
        }
    }

    fn link(&mut self, session: &Session) -> Link {
        let a = End { body: self.body(session), at: 0.05 * self.point() };
        let b = End { body: self.body(session).filter(|_| self.random.bool()), at: 0.05 * self.point() };
        // Rigid links at random contradict each other, and a long run of that is slow.
        match self.random.u8(..if self.wildness > 0.0 { 5 } else { 1 }) {
            0 => Link::spring(a, b, 30.0 * self.number(), self.number(), self.number()),
            1 => Link::rod(a, b, 2.0 * self.number()),
            2 => Link::rope(a, b, 3.0 * self.number()),
            3 => Link::pin(a, b, Some(Motor::new(self.number(), self.number()))),
            _ => Link::weld(a, b, self.number()),
        }
    }

    fn edit(&mut self, session: &Session) -> Edit {
        let bodies: Vec<BodyId> = (0..self.random.u8(1..3)).filter_map(|_| self.body(session)).collect();
        let links: Vec<LinkId> = self.random.choice(session.world().link_ids()).into_iter().collect();
        match self.random.u8(..16) {
            0 | 1 => {
                Edit::AddBodies(Body::placed(self.shape(), self.point(), self.number()).into_iter().collect())
            }
            2 => Edit::AddLinks(vec![self.link(session)]),
            3 => Edit::Remove { bodies, links },
            4 => Edit::Links(links.into_iter().map(|id| (id, self.link(session))).collect()),
            5 | 6 => Edit::World(self.world_field()),
            7 => Edit::Title(self.number().to_string()),
            8 => Edit::Lesson(Some(Lesson::new("Why?", self.number().to_string()))),
            9 => Material::ALL[self.random.usize(..Material::ALL.len())].edit(session.world(), &bodies),
            _ => Edit::set(&bodies, self.body_field()),
        }
    }

    /// Changes something, or tries to.
    pub fn meddle(&mut self, session: &mut Session) {
        let bodies: Vec<BodyId> = self.body(session).into_iter().collect();
        let edit = self.edit(session);
        // Refusals are part of the game.
        match self.random.u8(..14) {
            0 | 1 => session.undo(),
            2 => session.redo(),
            3 if self.wildness > 0.0 && self.random.u8(..4) == 0 => session.start_from_here_at_zero(),
            3 => session.start_from_here(),
            4 => drop(session.set_fixed(&bodies, self.random.bool())),
            5 => {
                session.select(bodies, []);
                drop(session.duplicate_selection(0.2 * self.point()));
            }
            6..9 => drop(session.apply_in_gesture(edit)),
            _ => drop(session.apply(edit)),
        }
    }

    /// Takes a step, at times with a body in hand.
    pub fn step(&mut self, session: &mut Session) {
        let body = self.body(session).filter(|_| self.random.u8(..5) == 0);
        let target = Some(self.point()).filter(|target| target.abs().cmple(DVec2::splat(1e30)).all());
        let drag = body.zip(target).map(|(body, target)| Grab { body, grip: xy(0.1, 0.0), target });
        session.step(drag.as_slice());
        session.end_gesture();
    }

    fn watch(&mut self, session: &mut Session) {
        let y = self.body(session).map(|body| Probe::of_body(body, Quantity::Energy)).into_iter().collect();
        session.apply(Edit::Plots(vec![Plot { x: Probe::default(), y }])).unwrap();
        let view = session.view_mut();
        view.panel = self.random.bool().then_some(Panel::Plots);
        view.overlays = [Overlay::Trails].into();
        session.tune_instruments();
    }
}

/// The scene as a file, less what is no edit: the view and the pause.
fn text(session: &Session) -> String {
    Scene { paused: false, view: Default::default(), ..session.snapshot() }.to_text()
}

#[test]
fn after_any_meddling_undoing_everything_and_restart_give_the_scene_as_loaded() {
    let seeds = std::env::var("CAROM_SEEDS").map_or(16, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let mut session = open(WORKSHOP);
        let (loaded, mut monkey) = (text(&session), Monkey { random: Rng::with_seed(seed), wildness: 0.08 });
        for _ in 0..200 {
            match monkey.random.u8(..40) {
                0 => session.restart(),
                1 | 2 => session.seek(monkey.random.u64(..=*session.timeline().steps().end())),
                3 => monkey.watch(&mut session),
                4 => {
                    let saved = if monkey.random.bool() { session.snapshot() } else { session.hand_out() };
                    let opened: Scene =
                        saved.to_text().parse().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
                    let places =
                        |scene: &Scene| scene.world.bodies().iter().map(Body::pose).collect::<Vec<_>>();
                    assert_eq!(places(&opened), places(&saved), "seed {seed}");
                }
                5..14 => monkey.step(&mut session),
                _ => monkey.meddle(&mut session),
            }
        }
        // Restart keeps an edit that was rewound past, and Undo reaches it only once the run is there again.
        for step in [session.present_step(), u64::MAX] {
            session.seek(step);
            while session.can_undo() {
                session.undo();
            }
        }
        session.restart();
        assert_eq!(text(&session), loaded, "seed {seed}");
    }
}
