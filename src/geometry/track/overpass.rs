//! Where a track crosses or runs over itself.
//!
//! A body that rides one stretch passes another if the shortest way along the track to that one takes a turning at
//! a crossing. So the two sides of a funnel both hold it, and the two ends of a loop do not.

use std::f64::consts::TAU;

use glam::DVec2;

use super::edge::Edge;

/// The most that an edge turns between two of the points that are tried, in radians.
const SAMPLING: f64 = 0.1;

/// A place along a track: an edge, and a point that is over it or beyond its end.
pub type Station = (usize, DVec2);

#[derive(Debug, PartialEq)]
pub struct Overpasses {
    /// How far along the track each edge starts, and the last one ends, in m.
    starts: Vec<f64>,
    /// How far along it each of the two stretches is at a crossing, in m, the lesser first.
    crossings: Vec<[f64; 2]>,
    is_closed: bool,
}

impl Overpasses {
    /// Of a track of that `radius` in m.
    pub fn find(edges: &[Edge], radius: f64, is_closed: bool) -> Self {
        let mut starts = vec![0.0];
        edges.iter().for_each(|edge| starts.push(starts[starts.len() - 1] + edge.length()));
        let mut found = Self { starts, crossings: Vec::new(), is_closed };
        for (first, edge) in edges.iter().enumerate() {
            let bounds = edge.bounds.grown(radius);
            for second in (first + 1..edges.len()).filter(|&second| bounds.overlaps(&edges[second].bounds)) {
                let points =
                    meetings(edge, &edges[second], radius).chain(meetings(&edges[second], edge, radius));
                for crossing in points
                    .map(|point| [first, second].map(|edge| found.along(edges, (edge, point))))
                    .collect::<Vec<_>>()
                {
                    let is_known = found.crossings.last().is_some_and(|last| {
                        (last[0] - crossing[0]).abs() + (last[1] - crossing[1]).abs() < 4.0 * radius
                    });
                    if !is_known && found.way(crossing[0], crossing[1]) > TAU * radius {
                        found.crossings.push(crossing);
                    }
                }
            }
        }
        found
    }

    pub fn any(&self) -> bool {
        !self.crossings.is_empty()
    }

    /// The way along the track from a crossing back to it, in m.
    pub fn shortest_loop(&self) -> f64 {
        self.crossings.iter().map(|&[first, second]| self.way(first, second)).fold(f64::INFINITY, f64::min)
    }

    /// In m from the track's start.
    fn along(&self, edges: &[Edge], (edge, point): Station) -> f64 {
        self.starts[edge] + edges[edge].share_nearest(point) * (self.starts[edge + 1] - self.starts[edge])
    }

    /// The way along the track between two places, in m.
    fn way(&self, from: f64, to: f64) -> f64 {
        let direct = (to - from).abs();
        if self.is_closed { direct.min(self.starts[self.starts.len() - 1] - direct) } else { direct }
    }

    /// Whether a body of that `reach` in m, which rides at the first station, passes the second.
    pub fn part(&self, edges: &[Edge], stations: [Station; 2], reach: f64) -> bool {
        let [from, to] = stations.map(|station| self.along(edges, station));
        // A short cut must save a loop that the body could go round, or a sharp kink would be one.
        let longest = self.way(from, to) - TAU * reach;
        let is_short_cut = |[leave, join]: [f64; 2]| self.way(from, leave) + self.way(join, to) < longest;
        longest > 0.0
            && self
                .crossings
                .iter()
                .any(|&[first, second]| is_short_cut([first, second]) || is_short_cut([second, first]))
    }
}

/// Points of `edge` that lie within `radius` m of `other`.
fn meetings<'a>(edge: &'a Edge, other: &'a Edge, radius: f64) -> impl Iterator<Item = DVec2> + 'a {
    let pieces = (edge.bend.abs() / SAMPLING).ceil().max(1.0);
    let is_left = move |share: f64| other.curve.measure(edge.point_at(share)).0 > 0.0;
    let tried = (0..=pieces as u32).map(move |piece| {
        let (mut share, mut next) = (f64::from(piece) / pieces, (f64::from(piece + 1) / pieces).min(1.0));
        if is_left(share) != is_left(next) && other.distance_to(edge.point_at(share)).0 > radius {
            while (next - share) * edge.length() > radius.max(f64::EPSILON.sqrt() * edge.length()) {
                let middle = 0.5 * (share + next);
                if is_left(middle) == is_left(share) { share = middle } else { next = middle }
            }
        }
        edge.point_at(share)
    });
    tried.filter(move |&point| other.distance_to(point).0 <= radius)
}
