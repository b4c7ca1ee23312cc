//! The stress tests: gases of so many balls that they are made when they are opened.

use std::f64::consts::{PI, TAU};

use glam::DVec2;
use libm::{cos, sin};

use crate::geometry::{BoundingBox, Shape};
use crate::limits::ValueError;
use crate::physics::{Body, Mode, World};
use crate::scene::document::Scene;

/// In m.
const RADIUS: f64 = 0.1;
/// Between neighbours at the start, in m. The balls then cover a fifth of the room.
const PITCH: f64 = 0.4;
/// Of the whirl, in m/s.
const WIND_SPEED: f64 = 6.0;
/// Of each ball against the wind around it, in m/s.
const THERMAL_SPEED: f64 = 2.5;
/// Successive multiples of this angle, in radians, never line up.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
const COLOURS: [[u8; 3]; 6] =
    [[61, 133, 209], [86, 180, 233], [31, 181, 138], [236, 217, 74], [227, 103, 44], [204, 121, 167]];

/// An elastic gas that starts as a whirl of coloured sectors.
#[derive(Debug)]
pub struct Gas {
    title: &'static str,
    description: &'static str,
    columns: u32,
    rows: u32,
}

pub const TWENTY_THOUSAND: Gas = Gas {
    title: "Stress test",
    description: "20,000 balls in a whirl. Every collision is found at its true instant, so the total energy \
                  holds still. Zoom in until you can see single balls meet.",
    columns: 200,
    rows: 100,
};

pub const HUNDRED_THOUSAND: Gas = Gas {
    title: "100,000 balls",
    description: "The same whirl with five times the balls. If the computer cannot keep up, the clock slows \
                  down and every collision stays exact.",
    columns: 400,
    rows: 250,
};

impl Gas {
    pub fn scene(&self) -> Result<Scene, ValueError> {
        let cells = DVec2::new(self.columns.into(), self.rows.into());
        let half = 0.5 * PITCH * cells;
        let mut world = World::new();
        world.settings_mut().set_mode(Mode::Elastic);
        world.settings_mut().set_rate(60.0)?;
        world.settings_mut().set_walls(Some(BoundingBox::new(-half, half)))?;

        // Clones of one ball share its shape and colour in memory.
        let plain = Body::new(Shape::circle(RADIUS)?);
        let painted = COLOURS.map(|colour| {
            let mut ball = plain.clone();
            ball.set_colour(Some(colour));
            ball
        });
        for index in 0..self.columns * self.rows {
            let cell = DVec2::new((index % self.columns).into(), (index / self.columns).into());
            let position = PITCH * (cell + 0.5) - half;
            let sector = (position.to_angle() + PI) / TAU * (2 * COLOURS.len()) as f64;
            let mut ball = painted[sector as usize % COLOURS.len()].clone();
            ball.set_position(position)?;
            ball.set_velocity(
                wind(position, half) + THERMAL_SPEED * DVec2::from_angle(GOLDEN_ANGLE * f64::from(index)),
            )?;
            world.add_body(ball)?;
        }
        Ok(Scene { title: self.title.into(), description: self.description.into(), ..Scene::new(world) })
    }
}

/// A flow that runs along the walls and piles up nowhere, in m/s, in a room `half` m each way.
fn wind(position: DVec2, half: DVec2) -> DVec2 {
    let phase = 0.5 * PI * position / half;
    WIND_SPEED * DVec2::new(-cos(phase.x) * sin(phase.y), sin(phase.x) * cos(phase.y) * half.y / half.x)
}
