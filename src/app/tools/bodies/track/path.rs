//! Paths of lines and arcs that meet without a kink: how one is laid, and how it stays so when it is changed.

use glam::DVec2;

use crate::geometry::Shape;
use crate::limits::ValueError;

/// Edges that meet within this angle, in radians, are kept without a kink.
const SMOOTH: f64 = 2e-3;
/// The most that an edge is bent by hand, in radians.
pub const MOST_BEND: f64 = 6.1;
/// A line that is shorter than this share of the arcs beside it is left out.
const SLIVER: f64 = 1e-3;

/// An arc between two points, in m, that turns anticlockwise through `bend` radians; or a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc {
    pub start: DVec2,
    pub end: DVec2,
    pub bend: f64,
}

impl Arc {
    /// The one that leaves `start` along `tangent`.
    fn leaving(start: DVec2, tangent: DVec2, end: DVec2) -> Self {
        Self { start, end, bend: (2.0 * turn(tangent, end - start)).clamp(-MOST_BEND, MOST_BEND) }
    }

    /// The one that passes through `point`.
    pub fn through(start: DVec2, point: DVec2, end: DVec2) -> Self {
        Self { start, end, bend: (2.0 * turn(point - start, end - point)).clamp(-MOST_BEND, MOST_BEND) }
    }

    fn reversed(self) -> Self {
        Self { start: self.end, end: self.start, bend: -self.bend }
    }

    /// The way that it runs at its start and at its end.
    fn tangents(self) -> [DVec2; 2] {
        [-0.5, 0.5]
            .map(|share| DVec2::from_angle(share * self.bend).rotate((self.end - self.start).normalize()))
    }

    fn runs_into(self, next: Self) -> bool {
        self.tangents()[1].distance(next.tangents()[0]) <= SMOOTH
    }

    pub fn middle(self) -> DVec2 {
        0.5 * (self.start + self.end - (0.25 * self.bend).tan() * (self.end - self.start).perp())
    }
}

/// The angle from one direction to another, in radians.
pub fn turn(from: DVec2, to: DVec2) -> f64 {
    from.perp_dot(to).atan2(from.dot(to))
}

pub fn arcs_of(points: &[DVec2], bends: &[f64]) -> Vec<Arc> {
    points.windows(2).zip(bends).map(|(ends, &bend)| Arc { start: ends[0], end: ends[1], bend }).collect()
}

/// The track of `radius` m along these arcs, measured from `origin`.
pub fn shape(arcs: &[Arc], origin: DVec2, radius: f64, overpass: bool) -> Result<Shape, ValueError> {
    let points = arcs.first().map(|arc| arc.start).into_iter().chain(arcs.iter().map(|arc| arc.end));
    let bends: Vec<f64> = arcs.iter().map(|arc| arc.bend).collect();
    Shape::crossing_track(&points.map(|point| point - origin).collect::<Vec<_>>(), &bends, radius, overpass)
}

/// The lines between corners, with each corner rounded off by the widest arc that fits and that passes within
/// `most_cut` m of it.
pub fn rounded(corners: &[DVec2], is_closed: bool, most_cut: f64) -> Vec<Arc> {
    let count = corners.len();
    let is_end = |index: usize| !is_closed && (index == 0 || index == count - 1);
    let fillet = |index: usize| {
        let (corner, neighbours) = (corners[index], [(index + count - 1) % count, (index + 1) % count]);
        if is_end(index) {
            return Arc { start: corner, end: corner, bend: 0.0 };
        }
        let [back, on] = neighbours.map(|other| corners[other] - corner);
        let room =
            neighbours.map(|other| corners[other].distance(corner) * if is_end(other) { 1.0 } else { 0.5 });
        let bend = turn(-back, on);
        let reach = room[0].min(room[1]).min(most_cut / (0.25 * bend.abs()).tan());
        let [start, end] = [back, on].map(|side| corner + reach * side.normalize_or_zero());
        Arc { start, end, bend }
    };
    let (fillets, mut arcs): (Vec<Arc>, Vec<Arc>) = ((0..count).map(fillet).collect(), Vec::new());
    let chord = |arc: &Arc| arc.start.distance(arc.end);
    for (index, fillet) in fillets.iter().enumerate() {
        let next = fillets[(index + 1) % count];
        let line = Arc { start: fillet.end, end: next.start, bend: 0.0 };
        let has_line =
            (is_closed || index + 1 < count) && chord(&line) > SLIVER * chord(fillet).max(chord(&next));
        for arc in [(chord(fillet) > 0.0).then_some(*fillet), has_line.then_some(line)].into_iter().flatten()
        {
            arcs.push(Arc { start: arcs.last().map_or(arc.start, |last| last.end), ..arc });
        }
    }
    if is_closed && let [first, .., last] = &mut arcs[..] {
        last.end = first.start;
    }
    arcs
}

/// Two arcs without a kink between two points, with these tangents there.
fn biarc([start, end]: [DVec2; 2], [leaving, arriving]: [DVec2; 2]) -> [Arc; 2] {
    // All four of their tangent lines are made equally long.
    let (chord, sum) = (end - start, leaving + arriving);
    let along = chord.dot(sum);
    let reach = chord.length_squared()
        / (along + (along * along + (4.0 - sum.length_squared()) * chord.length_squared()).sqrt());
    let joint = 0.5 * (start + end + reach * (leaving - arriving));
    [Arc::leaving(start, leaving, joint), Arc::leaving(end, -arriving, joint).reversed()]
}

/// Makes a chain of arcs start at `start`, and along `tangent` if one is given, without adding a kink. Its
/// own end keeps its direction if it `is_held`.
fn lead(chain: &mut Vec<Arc>, start: DVec2, tangent: Option<DVec2>, is_held: bool) {
    let Some(&first) = chain.first() else { return };
    let second = chain.get(1).copied().filter(|&second| first.runs_into(second));
    match (tangent, second.or((is_held && chain.len() == 1).then_some(first))) {
        (Some(tangent), Some(last)) => {
            drop(chain.splice(
                ..=usize::from(second.is_some()),
                biarc([start, last.end], [tangent, last.tangents()[1]]),
            ));
        }
        (Some(tangent), None) => chain[0] = Arc::leaving(start, tangent, first.end),
        (None, Some(_)) => chain[0] = Arc::leaving(first.end, -first.tangents()[1], start).reversed(),
        (None, None) => chain[0].start = start,
    }
}

/// The same for a chain's end.
fn trail(chain: &mut Vec<Arc>, end: DVec2, tangent: Option<DVec2>, is_held: bool) {
    let reverse = |chain: &mut Vec<Arc>| *chain = chain.iter().rev().map(|arc| arc.reversed()).collect();
    reverse(chain);
    lead(chain, end, tangent.map(|tangent| -tangent), is_held);
    reverse(chain);
}

/// Replaces the arcs in `gap` by `new`, and leads their neighbours to these points and tangents.
fn mended(
    arcs: &[Arc],
    gap: std::ops::Range<usize>,
    new: Option<Arc>,
    ends: [(DVec2, DVec2); 2],
) -> Vec<Arc> {
    let (count, is_closed) = (arcs.len(), arcs[0].start == arcs[arcs.len() - 1].end);
    let is_smooth = |joint: usize| {
        (is_closed || (1..count).contains(&joint))
            && arcs[(joint + count - 1) % count].runs_into(arcs[joint % count])
    };
    let [arriving, leaving] = [(gap.start, ends[0].1), (gap.end, ends[1].1)]
        .map(|(joint, tangent)| is_smooth(joint).then_some(tangent));
    let (mut before, mut after) = (arcs[..gap.start].to_vec(), arcs[gap.end..].to_vec());
    if is_closed {
        after.append(&mut before);
    }
    lead(&mut after, ends[1].0, leaving, is_closed);
    trail(if is_closed { &mut after } else { &mut before }, ends[0].0, arriving, is_closed);
    before.into_iter().chain(new).chain(after).collect()
}

/// With that edge's bend changed, in radians. The edges beside it give way, so that no kink is added.
pub fn bent(arcs: &[Arc], edge: usize, bend: f64) -> Vec<Arc> {
    let new = Arc { bend, ..arcs[edge] };
    let [arriving, leaving] = new.tangents();
    mended(arcs, edge..edge + 1, Some(new), [(new.start, arriving), (new.end, leaving)])
}

/// With the point at the start of that edge, or at the end of the last, moved to `point`, and no kink added.
pub fn moved(arcs: &[Arc], joint: usize, point: DVec2) -> Vec<Arc> {
    mended(arcs, joint..joint, None, [(point, arcs[joint % arcs.len()].tangents()[0]); 2])
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;

    fn corners<const N: usize>(points: [(f64, f64); N]) -> [DVec2; N] {
        points.map(DVec2::from)
    }

    #[track_caller]
    fn assert_smooth(arcs: &[Arc], is_closed: bool) {
        let next = arcs.iter().cycle().skip(1).take(arcs.len() - usize::from(!is_closed));
        for (arc, next) in arcs.iter().zip(next) {
            assert!(
                arc.end == next.start && arc.tangents()[1].distance(next.tangents()[0]) < 1e-9,
                "{arcs:#?}"
            );
        }
    }

    #[test]
    fn a_square_is_rounded_to_a_circle() {
        let ring =
            rounded(&corners([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]), true, f64::INFINITY);
        assert_eq!(ring.iter().map(|arc| arc.bend).collect::<Vec<_>>(), [FRAC_PI_2; 4]);
        assert!(ring.iter().all(|arc| (arc.middle().length() - 1.0).abs() < 1e-15));
        assert_smooth(&ring, true);
    }

    #[test]
    fn no_edit_adds_a_kink() {
        let corners = corners([(0.0, 5.0), (2.0, 0.0), (7.0, 0.0), (9.0, 3.0), (12.0, 7.0), (4.0, 9.0)]);
        for is_closed in [false, true] {
            let arcs = rounded(&corners, is_closed, f64::INFINITY);
            assert_smooth(&arcs, is_closed);
            for (index, arc) in arcs.iter().enumerate() {
                let (bend, point) = (arc.bend + 0.3, arc.end + DVec2::new(0.05, -0.1));
                let (bent, moved) = (bent(&arcs, index, bend), moved(&arcs, index + 1, point));
                assert!(bent.contains(&Arc { bend, ..*arc }) && moved.iter().any(|arc| arc.end == point));
                assert_smooth(&bent, is_closed);
                assert_smooth(&moved, is_closed);
            }
        }
    }
}
