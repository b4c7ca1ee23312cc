//! From a list of points to a simple polygon, its mass properties and its convex pieces.

use std::collections::BTreeMap;

use glam::DVec2;

use super::{BoundingBox, Piece};
use crate::limits::{self, MAX_POINTS_WITH_HOLES, MAX_POLYGON_POINTS, MAX_SIZE, MIN_SIZE, ValueError};
use crate::words::tr;

/// The share of a polygon's extent below which points count as repeated or collinear.
const TIDY_SHARE: f64 = 1e-12;

/// The outline without repeated or collinear points, anticlockwise.
pub fn simple_outline(points: &[DVec2]) -> Result<Vec<DVec2>, ValueError> {
    let refuse = |problem: &str| Err(ValueError::new("points", problem));
    if !(3..=MAX_POLYGON_POINTS).contains(&points.len()) {
        return refuse(&tr!(polygon_count, count = points.len()));
    }
    for &point in points {
        limits::vector("points", point)?;
    }
    let mut outline = tidied(points);
    if outline.len() < 3 {
        return refuse(tr!(polygon_on_a_line));
    }
    if crosses_itself(&outline) {
        return refuse(tr!(polygon_crosses));
    }
    // Measured from a corner and with some play, so that moving or turning the points is harmless.
    let extent = BoundingBox::around(outline.iter().copied()).size().max_element();
    if !(MIN_SIZE * (1.0 - 1e-9)..=MAX_SIZE * (1.0 + 1e-9)).contains(&extent) {
        return refuse(tr!(polygon_extent));
    }
    let area = lamina(&outline).area;
    if area.abs() <= TIDY_SHARE * extent * extent {
        return refuse(tr!(polygon_without_area));
    }
    if area < 0.0 {
        outline.reverse();
    }
    Ok(outline)
}

fn tidied(points: &[DVec2]) -> Vec<DVec2> {
    let tolerance = TIDY_SHARE * BoundingBox::around(points.iter().copied()).size().max_element();
    let mut outline = points.to_vec();
    // From the back, so that a closing copy of the first point goes and the first stays.
    while let Some(spare) = (0..outline.len()).rev().find(|&index| {
        let count = outline.len();
        let before = outline[(index + count - 1) % count] - outline[index];
        let after = outline[(index + 1) % count] - outline[index];
        before.perp_dot(after).abs() <= tolerance * before.length().max(after.length())
    }) {
        outline.remove(spare);
    }
    outline
}

/// Each edge as its start and its end.
pub fn edges(outline: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> + Clone + '_ {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Whether two edges cross or touch.
fn meet(first: (DVec2, DVec2), second: (DVec2, DVec2)) -> bool {
    let straddles = |(start, end): (DVec2, DVec2), (p, q): (DVec2, DVec2)| {
        (end - start).perp_dot(p - start) * (end - start).perp_dot(q - start) <= 0.0
    };
    let bounds = |(start, end): (DVec2, DVec2)| BoundingBox::new(start.min(end), start.max(end));
    bounds(first).overlaps(&bounds(second)) && straddles(first, second) && straddles(second, first)
}

fn crosses_itself(outline: &[DVec2]) -> bool {
    edges(outline).enumerate().any(|(index, first)| {
        let not_adjacent = outline.len() - usize::from(index == 0);
        edges(outline).take(not_adjacent).skip(index + 2).any(|second| meet(first, second))
    })
}

pub fn outlines_meet(first: &[DVec2], second: &[DVec2]) -> bool {
    edges(first).any(|first| edges(second).any(|second| meet(first, second)))
}

/// By the even-odd rule.
fn encloses(outline: &[DVec2], point: DVec2) -> bool {
    let is_crossed = |(start, end): &(DVec2, DVec2)| {
        (start.y > point.y) != (end.y > point.y)
            && ((*end - *start).perp_dot(point - *start) > 0.0) == (end.y > start.y)
    };
    edges(outline).filter(is_crossed).count() % 2 == 1
}

/// The holes of a simple outline, each tidied and anticlockwise.
pub fn simple_holes(outline: &[DVec2], given: &[Vec<DVec2>]) -> Result<Vec<Vec<DVec2>>, ValueError> {
    if given.iter().map(Vec::len).sum::<usize>() + outline.len() > MAX_POINTS_WITH_HOLES {
        return Err(ValueError::new("holes", tr!(holes_too_many_points)));
    }
    let mut holes: Vec<Vec<DVec2>> = Vec::new();
    for (place, hole) in given.iter().enumerate() {
        let refuse = |problem: String| ValueError::new("holes", problem);
        let hole = simple_outline(hole)
            .map_err(|error| refuse(tr!(hole_is_no_polygon, place, cause = error.to_string())))?;
        if outlines_meet(outline, &hole) || !encloses(outline, hole[0]) {
            return Err(refuse(tr!(hole_not_inside, place)));
        }
        let overlaps = |other: &Vec<DVec2>| {
            outlines_meet(other, &hole) || encloses(other, hole[0]) || encloses(&hole, other[0])
        };
        if let Some(other) = holes.iter().position(overlaps) {
            return Err(refuse(tr!(holes_touch, place, other)));
        }
        holes.push(hole);
    }
    Ok(holes)
}

/// The moments of a uniform flat shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamina {
    /// In m²; negative for a clockwise outline.
    pub area: f64,
    /// In m.
    pub centroid: DVec2,
    /// Inertia about the centroid over mass, in m².
    pub gyration_squared: f64,
}

impl Lamina {
    /// Of all these together. One of negative area is a hole.
    pub fn sum(laminae: impl Iterator<Item = Self> + Clone) -> Self {
        let area: f64 = laminae.clone().map(|part| part.area).sum();
        let centroid = laminae.clone().map(|part| part.area / area * part.centroid).sum::<DVec2>();
        let about_centroid = |part: Self| {
            part.area / area * (part.gyration_squared + part.centroid.distance_squared(centroid))
        };
        Self { area, centroid, gyration_squared: laminae.map(about_centroid).sum() }
    }
}

/// The moments of a polygon, summed over a fan of triangles.
pub fn lamina(outline: &[DVec2]) -> Lamina {
    let origin = outline[0];
    let (mut doubled_area, mut first_moment) = (0.0, DVec2::ZERO);
    for (start, end) in edges(outline) {
        let (p, q) = (start - origin, end - origin);
        doubled_area += p.perp_dot(q);
        first_moment += p.perp_dot(q) * (p + q);
    }
    let centroid = origin + first_moment / (3.0 * doubled_area);
    let second_moment: f64 = edges(outline)
        .map(|(start, end)| (start - centroid, end - centroid))
        .map(|(p, q)| p.perp_dot(q) * (p.dot(p) + p.dot(q) + q.dot(q)))
        .sum();
    Lamina { area: 0.5 * doubled_area, centroid, gyration_squared: second_moment / (6.0 * doubled_area) }
}

/// Convex pieces that tile an anticlockwise outline around its holes: triangles, merged wherever they stay convex.
pub fn convex_pieces(outer: &[DVec2], holes: &[Vec<DVec2>]) -> Vec<Piece> {
    // With the holes clockwise, the inside lies to the left of every edge.
    let (mut outline, mut starts) = (outer.to_vec(), vec![0]);
    for hole in holes {
        starts.push(outline.len());
        outline.extend(hole.iter().rev());
    }
    let count = outline.len();
    let next = |corner: usize| {
        let ring = starts.partition_point(|&start| start <= corner);
        if corner + 1 == *starts.get(ring).unwrap_or(&count) { starts[ring - 1] } else { corner + 1 }
    };
    let turn = |a: usize, b: usize, c: usize| (outline[b] - outline[a]).perp_dot(outline[c] - outline[b]);
    let is_convex = |ring: &[usize]| {
        (0..ring.len()).all(|k| turn(ring[k], ring[(k + 1) % ring.len()], ring[(k + 2) % ring.len()]) > 0.0)
    };
    let mut rings: Vec<Vec<usize>> = vec![(0..count).collect()];
    if !holes.is_empty() || !is_convex(&rings[0]) {
        let flat: Vec<f64> = outline.iter().flat_map(DVec2::to_array).collect();
        // A fault is only possible in the arguments' layout, which is fixed here.
        let triangles = earcutr::earcut(&flat, &starts[1..], 2).unwrap_or_default();
        rings = (triangles.chunks_exact(3))
            .filter(|t| turn(t[0], t[1], t[2]) != 0.0)
            .map(|t| if turn(t[0], t[1], t[2]) > 0.0 { t.to_vec() } else { vec![t[2], t[1], t[0]] })
            .collect();
        merge_rings(&mut rings, is_convex);
    }
    (rings.iter().filter(|ring| !ring.is_empty()))
        .map(|ring| {
            let points: Vec<(DVec2, bool)> =
                ring_edges(ring).map(|(from, to)| (outline[from], to != next(from))).collect();
            Piece::new(&points, 0.0)
        })
        .collect()
}

fn ring_edges(ring: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Removes each shared edge whose two rings stay convex as one; the second is left empty.
fn merge_rings(rings: &mut [Vec<usize>], is_convex: impl Fn(&[usize]) -> bool) {
    let mut owners: BTreeMap<(usize, usize), usize> = (rings.iter().enumerate())
        .flat_map(|(owner, ring)| ring_edges(ring).map(move |edge| (edge, owner)))
        .collect();
    let cuts: Vec<(usize, usize)> = owners.keys().copied().filter(|(from, to)| from < to).collect();
    for (from, to) in cuts {
        let (Some(&left), Some(&right)) = (owners.get(&(from, to)), owners.get(&(to, from))) else {
            continue;
        };
        let all_but_last_from = |ring: &[usize], first: usize| -> Vec<usize> {
            let around = ring.iter().copied().cycle().skip_while(|&corner| corner != first);
            around.take(ring.len() - 1).collect()
        };
        let merged = [all_but_last_from(&rings[left], to), all_but_last_from(&rings[right], from)].concat();
        if left != right && is_convex(&merged) {
            owners.extend(ring_edges(&merged).map(|edge| (edge, left)));
            rings[left] = merged;
            rings[right].clear();
        }
    }
}
