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
mod landscape;
mod link_outline;
mod links;
mod markings;
mod outline;
pub mod pictures;
mod shader;
mod sprite;
mod teeth;
pub mod track;

use egui::{Painter, Shape};

pub use self::bodies::{Appearances, DOT_RADIUS};
pub use self::canvas_view::CanvasView;
use self::colouring::{Colouring, LoadColours};
pub use self::grid::Grid;
pub use self::link_outline::{LinkOutline, Part};
pub use self::links::is_in_front;
pub use self::outline::{fill, outline};
pub use self::sprite::{Layer, Sprite, Sprites};

/// Draws the world with `painter`, and fills the `sprites` that its shapes stand for.
pub fn world(
    painter: &Painter,
    canvas_view: CanvasView,
    appearances: &mut Appearances,
    sprites: &mut Sprites,
) {
    sprites.below.clear();
    sprites.bodies.clear();
    sprites.above.clear();
    let (canvas, grid) = (canvas_view.camera.viewport(), Grid::of(canvas_view.camera));
    let (colouring, mut shapes) = (Colouring::of(canvas_view), Vec::<Shape>::new());
    bodies::draw(painter.ctx(), canvas_view, appearances, &colouring, sprites, &mut shapes);
    let loads = LoadColours::of(canvas_view);
    links::draw(canvas_view, loads.as_ref(), sprites);

    grid.draw_room(painter, canvas_view);
    fields::draw_pattern(painter, canvas_view);
    landscape::draw(painter, canvas_view);
    painter.add(Layer::Below.marker(canvas));
    painter.add(Layer::Bodies.marker(canvas));
    painter.extend(shapes);
    appearances.draw_markings(painter, canvas_view);
    painter.add(Layer::Above.marker(canvas));
    fields::draw_water(painter, canvas_view);
    forces::draw(painter, canvas_view);
    fields::draw_charges(painter, canvas_view);
    grid.draw_labels(painter, canvas_view);
    colouring.draw_legend(painter, canvas_view);
    loads.iter().for_each(|loads| loads.draw_legend(painter, canvas_view));
}
