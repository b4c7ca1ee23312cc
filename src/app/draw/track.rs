//! A track's arcs as straight pieces, for drawing.

use glam::DVec2;

use crate::geometry::{Edge, Track};

/// The most straight pieces of one arc.
const MOST_PIECES: f64 = 400.0;

/// A point of the middle line, in m, with the unit normal to its left.
pub type Station = (DVec2, DVec2);

/// The track between its kinks and ends, each stretch within `tolerance` m of its arcs.
pub fn stretches(track: &Track, tolerance: f64) -> Vec<Vec<Station>> {
    let mut stretches: Vec<Vec<Station>> = Vec::new();
    for (index, edge) in track.edges.iter().enumerate() {
        match stretches.last_mut().filter(|_| track.is_smooth_at(index)) {
            Some(stretch) => stretch.extend(stations(edge, tolerance).skip(1)),
            None => stretches.push(stations(edge, tolerance).collect()),
        }
    }
    stretches
}

fn stations(edge: &Edge, tolerance: f64) -> impl Iterator<Item = Station> + '_ {
    // Each piece sags by its length times its bend over eight.
    let pieces = (edge.length() * edge.bend.abs() / (8.0 * tolerance)).sqrt().ceil().clamp(1.0, MOST_PIECES);
    let between = (1..pieces as u32).map(move |piece| {
        let angle = edge.bend * (f64::from(piece) / pieces - 0.5);
        (edge.point_at_angle(angle), DVec2::from_angle(angle).rotate(edge.curve.normal))
    });
    let [first, last] = [0, 1].map(|end| (edge.ends[end], edge.tangents[end].perp()));
    std::iter::once(first).chain(between).chain([last])
}
