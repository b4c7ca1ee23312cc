//! The exact line around a union of convex pieces, in straight and round stretches.

use std::f64::consts::{PI, TAU};

use glam::DVec2;
use smallvec::{SmallVec, smallvec};

use super::piece::Piece;

/// How far beside a border the inside and the outside are sampled, as a share of the piece's reach.
const BESIDE: f64 = 1e-9;

/// One stretch of a boundary, with the inside on its left. Lengths are in m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Border {
    Line([DVec2; 2]),
    /// Anticlockwise between two angles, in radians.
    Arc {
        centre: DVec2,
        radius: f64,
        angles: [f64; 2],
    },
}

impl Border {
    fn around(piece: &Piece) -> impl Iterator<Item = Self> {
        let (radius, count) = (piece.radius, piece.corners.len());
        piece.corners.iter().enumerate().flat_map(move |(index, corner)| {
            let (end, start) = (piece.corners[piece.next(index)].point, corner.normal.to_angle());
            let line = Self::Line([corner.point, end].map(|point| point + radius * corner.normal));
            // Only discs and capsules are rounded.
            let arc = Self::Arc { centre: end, radius, angles: [start, start + TAU / count as f64] };
            (count > 1 && !corner.cut).then_some(line).into_iter().chain((radius > 0.0).then_some(arc))
        })
    }

    /// The point at that share of its way, and the outward normal there.
    fn at(self, share: f64) -> (DVec2, DVec2) {
        match self {
            Self::Line([start, end]) => (start.lerp(end, share), -(end - start).normalize_or_zero().perp()),
            Self::Arc { centre, radius, angles: [start, end] } => {
                let normal = DVec2::from_angle(start + share * (end - start));
                (centre + radius * normal, normal)
            }
        }
    }

    /// The share of its way at which its line or circle is nearest to a point.
    fn share_of(self, point: DVec2) -> f64 {
        match self {
            Self::Line([start, end]) => (point - start).dot(end - start) / start.distance_squared(end),
            Self::Arc { centre, angles: [start, end], .. } => {
                ((point - centre).to_angle() - start).rem_euclid(TAU) / (end - start)
            }
        }
    }

    fn between(self, shares: [f64; 2]) -> Self {
        match self {
            Self::Line(_) => Self::Line(shares.map(|share| self.at(share).0)),
            Self::Arc { centre, radius, angles: [start, end] } => {
                Self::Arc { centre, radius, angles: shares.map(|share| start + share * (end - start)) }
            }
        }
    }

    /// The centre and the radius of a circle that holds it.
    fn extent(self) -> (DVec2, f64) {
        match self {
            Self::Line([start, end]) => (start.lerp(end, 0.5), 0.5 * start.distance(end)),
            Self::Arc { centre, radius, .. } => (centre, radius),
        }
    }

    /// Where the whole lines or circles of the two cross. Where they do not, the points are not finite.
    fn crossings(self, other: Self) -> SmallVec<[DVec2; 2]> {
        let on_circle = |foot: DVec2, along: DVec2, centre: DVec2, radius: f64| {
            let half_chord = (radius * radius - foot.distance_squared(centre)).sqrt();
            smallvec![foot - half_chord * along, foot + half_chord * along]
        };
        match (self, other) {
            (Self::Line([a, b]), Self::Line([p, q])) => {
                smallvec![a.lerp(b, (p - a).perp_dot(q - p) / (b - a).perp_dot(q - p))]
            }
            (line @ Self::Line([a, b]), Self::Arc { centre, radius, .. })
            | (Self::Arc { centre, radius, .. }, line @ Self::Line([a, b])) => {
                on_circle(line.at(line.share_of(centre)).0, (b - a).normalize(), centre, radius)
            }
            (Self::Arc { centre, radius, .. }, Self::Arc { centre: far, radius: far_radius, .. }) => {
                let share =
                    0.5 + 0.5 * (radius * radius - far_radius * far_radius) / centre.distance_squared(far);
                on_circle(centre.lerp(far, share), (far - centre).normalize().perp(), centre, radius)
            }
        }
    }

    /// The stretches of its way, as shares, along which `is_hidden` holds. That may change only at `other`'s boundary.
    fn hidden_by(self, other: &Piece, is_hidden: impl Fn((DVec2, DVec2)) -> bool) -> Vec<[f64; 2]> {
        let (centre, radius) = self.extent();
        let is_near = |border: &Self| {
            border.extent().0.distance(centre) <= (border.extent().1 + radius) * (1.0 + BESIDE)
        };
        let cuts = (0..other.corners.len()).filter(|&index| other.corners[index].cut);
        let cuts = cuts
            .map(|index| Self::Line([index, other.next(index)].map(|corner| other.corners[corner].point)));
        let marks = Self::around(other)
            .chain(cuts)
            .filter(is_near)
            .flat_map(|border| self.crossings(border).into_iter().chain([border.at(0.0).0]));
        let mut shares: Vec<f64> = marks
            .map(|point| self.share_of(point))
            .filter(|share| (0.0..1.0).contains(share))
            .chain([0.0, 1.0])
            .collect();
        shares.sort_by(f64::total_cmp);
        shares.array_windows().copied().filter(|[from, to]| is_hidden(self.at(0.5 * (from + to)))).collect()
    }

    /// What it adds to the area within a closed boundary, in m².
    pub fn area(self) -> f64 {
        let ([start, end], segment) = match self {
            Self::Line(ends) => (ends, 0.0),
            Self::Arc { radius, angles: [from, to], .. } => {
                ([self.at(0.0).0, self.at(1.0).0], radius * radius * (to - from - libm::sin(to - from)))
            }
        };
        0.5 * (start.perp_dot(end) + segment)
    }

    /// Turned by this cosine and sine, and then moved by `offset` m. An arc then starts between −π and π.
    pub fn placed(self, turn: DVec2, offset: DVec2) -> Self {
        match self {
            Self::Line(ends) => Self::Line(ends.map(|end| offset + turn.rotate(end))),
            Self::Arc { centre, radius, angles: [from, to] } => {
                let start = (from + turn.to_angle() + PI).rem_euclid(TAU) - PI;
                Self::Arc {
                    centre: offset + turn.rotate(centre),
                    radius,
                    angles: [start, start + (to - from)],
                }
            }
        }
    }
}

/// Around pieces that meet only at their cuts.
pub fn of_tiles(pieces: &[Piece]) -> Vec<Border> {
    pieces.iter().flat_map(Border::around).collect()
}

/// Around pieces that may touch and overlap in any way. A bare line has no inside, and adds nothing.
pub fn of_union(pieces: &[Piece]) -> Vec<Border> {
    let solids = || pieces.iter().enumerate().filter(|(_, piece)| !piece.is_bare_line());
    let mut boundary = Vec::new();
    for (own, piece, border) in
        solids().flat_map(|(own, piece)| Border::around(piece).map(move |border| (own, piece, border)))
    {
        let ((centre, radius), beside) = (border.extent(), BESIDE * piece.reach);
        let near = solids().filter(|(place, other)| {
            *place != own && other.centre.distance(centre) <= other.reach + radius + beside
        });
        let hidden = near.flat_map(|(place, other)| {
            // Of two borders that lie on each other, that of the earlier piece stays.
            border.hidden_by(other, |(point, normal)| {
                other.distance_to(point + beside * normal) == 0.0
                    || (place < own && other.distance_to(point - beside * normal) == 0.0)
            })
        });
        let mut hidden: Vec<[f64; 2]> = hidden.chain([[1.0; 2]]).collect();
        hidden.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let mut reached = 0.0;
        for [from, to] in hidden {
            boundary.extend((from > reached).then(|| border.between([reached, from])));
            reached = to.max(reached);
        }
    }
    boundary
}
