//! The edges of convex cores that face each other.

use glam::DVec2;

use crate::geometry::piece::Corner;

/// An edge of one core, and how far the other core lies in front of it.
#[derive(Clone, Copy)]
pub struct Face {
    pub index: usize,
    pub separation: f64,
}

#[inline(always)]
pub fn faces<'a>(own: &'a [Corner], other: &'a [Corner]) -> impl Iterator<Item = Face> + 'a {
    own.iter().enumerate().map(|(index, corner)| {
        let heights = other.iter().map(|other| corner.normal.dot(other.point - corner.point));
        Face {
            index,
            separation: heights.fold(f64::INFINITY, |low, height| if height < low { height } else { low }),
        }
    })
}

/// The edge that best separates the cores. Nothing is ever pushed out through a cut.
#[inline(always)]
pub fn best_face(own: &[Corner], other: &[Corner]) -> Face {
    let mut best = Face { index: 0, separation: f64::NEG_INFINITY };
    for face in faces(own, other) {
        if face.separation > best.separation && (face.separation > 0.0 || !own[face.index].cut) {
            best = face;
        }
    }
    if best.separation == f64::NEG_INFINITY {
        return faces(own, other).max_by(|a, b| a.separation.total_cmp(&b.separation)).unwrap_or(best);
    }
    best
}

/// The corner that lies furthest against `normal`, and its neighbour on the flatter side.
#[inline(always)]
pub fn facing_edge(corners: &[Corner], normal: DVec2) -> [DVec2; 2] {
    let (mut deepest, mut depth) = (0, f64::INFINITY);
    for (index, corner) in corners.iter().enumerate() {
        if normal.dot(corner.point) < depth {
            (deepest, depth) = (index, normal.dot(corner.point));
        }
    }
    let before = if deepest == 0 { corners.len() - 1 } else { deepest - 1 };
    let after = if deepest + 1 == corners.len() { 0 } else { deepest + 1 };
    let flatter =
        if normal.dot(corners[before].normal) < normal.dot(corners[deepest].normal) { before } else { after };
    [corners[deepest].point, corners[flatter].point]
}
