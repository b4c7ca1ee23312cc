//! Makes the picture of a world: the grid and the walls, the bodies, and the links.
//!
//! Discs, boxes, capsules and links become [`Sprites`]; polygons become egui's shapes. Whatever is out
//! of view is left out. Nothing here touches the GPU.

mod bodies;
mod colouring;
mod grid;
mod links;
mod outline;
mod sprite;

use egui::{Painter, Shape};
use glam::DVec2;

pub use self::bodies::Appearances;
use self::colouring::Colouring;
pub use self::grid::Grid;
pub use self::links::rope_points;
pub use self::outline::{fill, outline};
pub use self::sprite::{Layer, Sprites};
use super::camera::Camera;
use super::theme::Palette;
use crate::geometry::Pose;
use crate::lab::Session;
use crate::physics::{BodyId, End};

/// A world as it is on the screen at this moment.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub session: &'a Session,
    /// Of each body, in the world's order.
    pub poses: &'a [Pose],
    pub camera: &'a Camera,
    pub palette: &'a Palette,
}

impl Sight<'_> {
    pub fn pose(&self, id: BodyId) -> Option<Pose> {
        self.poses.get(self.session.world().body_place(id)?).copied()
    }

    /// Where a link's end is seen, in m.
    pub fn end(&self, end: End) -> Option<DVec2> {
        match end.body {
            Some(id) if end.at == DVec2::ZERO => self.pose(id).map(|pose| pose.position),
            Some(id) => self.pose(id).map(|pose| pose.to_world(end.at)),
            None => Some(end.at),
        }
    }
}

/// Draws the world with `painter`, and fills the `sprites` that its shapes stand for.
pub fn world(painter: &Painter, sight: Sight, appearances: &mut Appearances, sprites: &mut Sprites) {
    sprites.below.clear();
    sprites.bodies.clear();
    sprites.above.clear();
    let (canvas, grid) = (sight.camera.viewport(), Grid::of(sight.camera));
    let (colouring, mut shapes) = (Colouring::of(sight), Vec::<Shape>::new());
    bodies::draw(sight, appearances, &colouring, sprites, &mut shapes);
    links::draw(sight, sprites);

    grid.draw_room(painter, sight);
    painter.add(Layer::Below.marker(canvas));
    painter.add(Layer::Bodies.marker(canvas));
    painter.extend(shapes);
    painter.add(Layer::Above.marker(canvas));
    grid.draw_labels(painter, sight);
    colouring.draw_legend(painter, sight);
}
