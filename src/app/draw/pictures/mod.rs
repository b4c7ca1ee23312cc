//! Draws skins and the backdrop, as egui's triangles with a texture.

mod textures;

use egui::{Color32, Context, Mesh, Shape as Figure};
use glam::DVec2;

pub use self::textures::images;
use super::outline::fill;
use crate::app::camera::Camera;
use crate::geometry::Pose;
use crate::physics::Body;
use crate::picture::{Backdrop, Picture, Placement};

/// A smaller body, in points from its centre, shows nothing of a picture.
const LEAST_REACH: f32 = 3.0;

/// What lies over the body's own colour, if it has a skin and is large enough to show it.
pub fn skin(context: &Context, body: &Body, pose: Pose, camera: &Camera) -> Option<Figure> {
    let skin = body.skin().filter(|_| camera.points(body.reach()) >= LEAST_REACH)?;
    let mut mesh = Mesh::default();
    for part in body.shape().parts_at(pose) {
        if let Figure::Mesh(inside) = fill(&part.shape, part.pose, camera, Color32::WHITE) {
            mesh.append_ref(&inside);
        }
    }
    let placement = skin.placement.in_frame(pose, Pose::default());
    textured(context, mesh, &skin.picture, placement, camera)
}

pub fn backdrop(context: &Context, backdrop: &Backdrop, camera: &Camera) -> Option<Figure> {
    let mut mesh = Mesh::default();
    let area = camera.box_to_screen(backdrop.placement.bounding_box()).expand(1.0);
    mesh.add_colored_rect(area, Color32::WHITE.gamma_multiply(backdrop.opacity as f32));
    textured(context, mesh, &backdrop.picture, backdrop.placement, camera)
}

/// Has each corner of a mesh on the screen show what a picture in the world has there.
fn textured(
    context: &Context,
    mut mesh: Mesh,
    picture: &Picture,
    placement: Placement,
    camera: &Camera,
) -> Option<Figure> {
    let on_screen = DVec2::new(placement.across.length(), placement.up.length()) * camera.scale();
    let magnification = (on_screen / picture.size()).max_element() * f64::from(context.pixels_per_point());
    let (texture, to_picture) = (textures::get(context, picture, magnification)?, placement.map().inverse());
    mesh.texture_id = texture.id;
    for vertex in &mut mesh.vertices {
        vertex.uv = texture.coordinates(to_picture.transform_point2(camera.to_world(vertex.pos)));
    }
    Some(Figure::mesh(mesh))
}
