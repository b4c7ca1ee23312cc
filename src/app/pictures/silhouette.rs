//! The outline of what a picture shows on a transparent ground, and the body that has it.

use std::collections::HashSet;

use glam::{DVec2, IVec2};
use image::RgbaImage;

use crate::app::tools::simplified;
use crate::geometry::{BoundingBox, Pose, Shape};
use crate::limits::ValueError;
use crate::physics::Body;
use crate::picture::{Picture, Pixels, Placement, Skin};

/// The outline is traced at this size, in pixels.
const TRACED_SIDE: u32 = 320;
/// How far the outline may stray, in those pixels: the first that leaves few enough corners.
const TOLERANCES: [f64; 8] = [0.8, 1.2, 1.8, 2.5, 4.0, 6.0, 10.0, 16.0];
const MOST_CORNERS: usize = 64;
/// With less of the picture around the outline, it has round corners or a soft edge, but no ground.
const LEAST_GROUND: f64 = 0.02;

pub struct Silhouette {
    /// In pixels from the picture's centre, with y up.
    corners: Vec<DVec2>,
    /// Of the whole picture, in those pixels.
    size: DVec2,
    /// The mean of the picture's colours, for the body's rim and for what shows through.
    colour: [u8; 3],
}

impl Silhouette {
    /// Of the largest opaque part, with its holes filled.
    pub fn of(pixels: &Pixels) -> Option<Self> {
        let image = pixels.reduced(TRACED_SIDE).rgba;
        let size = DVec2::new(image.width().into(), image.height().into());
        let ring = rings(&image).into_iter().max_by(|a, b| area(a).total_cmp(&area(b)))?;
        if area(&ring) > (1.0 - LEAST_GROUND) * (size.element_product() - 0.5) {
            return None;
        }
        let ring: Vec<_> =
            ring.into_iter().map(|point| (point - 0.5 * size) * DVec2::new(1.0, -1.0)).collect();
        let mut outlines = TOLERANCES.into_iter().map(|tolerance| simplified(&ring, tolerance)[1..].to_vec());
        let corners = outlines.find(|it| it.len() <= MOST_CORNERS && Shape::polygon(it).is_ok())?;
        let sum = |channel: usize| image.pixels().map(|pixel| f64::from(pixel[channel])).sum::<f64>();
        Some(Self { corners, size, colour: [0, 1, 2].map(|channel| (255.0 * sum(channel) / sum(3)) as u8) })
    }

    /// With `picture` as its skin, its centre of mass at `at`, and its longer side `extent` m long.
    pub fn body(&self, picture: Picture, at: DVec2, extent: f64) -> Result<Body, ValueError> {
        let scale = extent / BoundingBox::around(self.corners.iter().copied()).size().max_element();
        let corners: Vec<_> = self.corners.iter().map(|&corner| scale * corner).collect();
        let mut body = Body::new(Shape::polygon(&corners)?);
        let skin = Skin { picture, placement: Placement::upright(DVec2::ZERO, scale * self.size) };
        body.set_skin(Some(skin.in_frame(Pose::default(), body.pose())))?;
        body.set_colour(Some(self.colour));
        body.set_position(at).map(|()| body)
    }
}

/// By the shoelace formula: positive for the ring around a part, and negative for that of a hole.
fn area(ring: &[DVec2]) -> f64 {
    0.5 * ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, &to)| from.perp_dot(to)).sum::<f64>()
}

/// The closed lines between opaque and transparent pixels, by crack following. They pass through the
/// middles of the pixels' sides, so none touches itself.
fn rings(image: &RgbaImage) -> Vec<Vec<DVec2>> {
    let is_opaque =
        |at: IVec2| image.get_pixel_checked(at.x as u32, at.y as u32).is_some_and(|it| it[3] >= 128);
    let (mut rings, mut seen) = (Vec::new(), HashSet::new());
    for (x, y, _) in image.enumerate_pixels() {
        // A side is an opaque pixel, and the way out of it to a transparent one.
        let (mut pixel, mut out, mut ring) = (IVec2::new(x as i32, y as i32), IVec2::NEG_Y, Vec::new());
        while is_opaque(pixel) && !is_opaque(pixel + out) && seen.insert((pixel, out)) {
            ring.push(pixel.as_dvec2() + 0.5 + 0.5 * out.as_dvec2());
            let ahead = out.perp();
            (pixel, out) = match (is_opaque(pixel + ahead), is_opaque(pixel + ahead + out)) {
                (false, _) => (pixel, ahead),
                (true, false) => (pixel + ahead, out),
                (true, true) => (pixel + ahead + out, -ahead),
            };
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}
