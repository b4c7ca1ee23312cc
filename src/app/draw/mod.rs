//! Makes the picture of a world: the grid and the walls, the bodies, and the links.
//!
//! Discs, boxes, capsules and links become [`Sprites`]; polygons and tracks become egui's shapes. Whatever is out
//! of view is left out. Nothing here touches the GPU.

pub mod arrow;
mod bodies;
mod canvas_view;
mod colouring;
mod fields;
pub mod forces;
mod grid;
pub mod keycaps;
mod link_outline;
mod links;
mod outline;
mod shader;
mod sprite;
pub mod track;

use egui::{Painter, Shape};

pub use self::bodies::{Appearances, DOT_RADIUS};
pub use self::canvas_view::Sight;
use self::colouring::Colouring;
pub use self::grid::Grid;
pub use self::link_outline::{LinkOutline, Part};
pub use self::links::is_in_front;
pub use self::outline::{fill, outline};
pub use self::sprite::{Layer, Sprite, Sprites};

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
    fields::draw_pattern(painter, sight);
    painter.add(Layer::Below.marker(canvas));
    painter.add(Layer::Bodies.marker(canvas));
    painter.extend(shapes);
    painter.add(Layer::Above.marker(canvas));
    fields::draw_water(painter, sight);
    forces::draw(painter, sight);
    fields::draw_charges(painter, sight);
    grid.draw_labels(painter, sight);
    colouring.draw_legend(painter, sight);
}
