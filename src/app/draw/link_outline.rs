//! What each kind of link looks like, in m. The canvas, the pointer and thumbnails all go by it.

use glam::DVec2;

use crate::geometry::{BoundingBox, Pose, nearest_on_segment};
use crate::physics::{Body, BodyId, End, Link, LinkKind, World};

/// The straight pieces of a slack rope.
const ROPE_PIECES: u32 = 16;
/// The radius of a pulley's wheel, as a share of its rope's length.
const WHEEL: f64 = 0.028;
/// How far a rail with no stop is drawn past its body, in that body's reaches.
const OPEN_RAIL: f64 = 3.0;

/// One part of a link. Angles are in radians.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// A spring, with its length at rest.
    Coil([DVec2; 2], f64),
    Bar([DVec2; 2]),
    Cord([DVec2; 2]),
    Rail([DVec2; 2]),
    /// A slider's stop, or the free end of a spring that only pushes.
    Plate([DVec2; 2]),
    Wheel {
        centre: DVec2,
        radius: f64,
        angle: f64,
    },
    /// Where an end is fastened, to the world or else to a body.
    Fastening {
        at: DVec2,
        is_fixed: bool,
    },
    /// A pin, a weld, or what rides a rail. It lies over its bodies.
    Joint {
        at: DVec2,
        angle: f64,
    },
}

impl Part {
    /// The line between two points, and the radius around it.
    fn extent(self) -> ([DVec2; 2], f64) {
        match self {
            Self::Coil(ends, _)
            | Self::Bar(ends)
            | Self::Cord(ends)
            | Self::Rail(ends)
            | Self::Plate(ends) => (ends, 0.0),
            Self::Wheel { centre, radius, .. } => ([centre; 2], radius),
            Self::Fastening { at, .. } | Self::Joint { at, .. } => ([at; 2], 0.0),
        }
    }

    pub fn bounds(self) -> BoundingBox {
        let (ends, radius) = self.extent();
        BoundingBox::around(ends).grown(radius)
    }

    /// How far a point lies outside it.
    pub fn distance_to(self, point: DVec2) -> f64 {
        let ([start, end], radius) = self.extent();
        (nearest_on_segment(point, start, end).distance(point) - radius).max(0.0)
    }
}

/// A link between bodies at some poses.
pub struct LinkOutline<'a> {
    world: &'a World,
    link: &'a Link,
    pub ends: [DVec2; 2],
    /// Those of the ends' bodies.
    angles: [f64; 2],
}

impl<'a> LinkOutline<'a> {
    /// With the bodies where `pose_of` puts them.
    #[inline]
    pub fn posed(world: &'a World, link: &'a Link, pose_of: impl Fn(BodyId) -> Option<Pose>) -> Option<Self> {
        let place = |end: End| {
            let pose = end.body.map_or(Some(Pose::default()), &pose_of)?;
            Some((if end.at == DVec2::ZERO { pose.position } else { pose.to_world(end.at) }, pose.angle))
        };
        let (a, b) = (place(link.a)?, place(link.b)?);
        Some(Self { world, link, ends: [a.0, b.0], angles: [a.1, b.1] })
    }

    /// With the bodies where the world has them.
    pub fn of(world: &'a World, link: &'a Link) -> Option<Self> {
        Self::posed(world, link, |id| world.body(id).map(Body::pose))
    }

    /// The shortest way from end to end: over its pulleys, if it has any.
    pub fn span(&self) -> f64 {
        let [a, b] = self.ends;
        match self.link.kind {
            LinkKind::Pulley { over, .. } => {
                a.distance(over[0]) + b.distance(over[1]) + over[0].distance(over[1])
            }
            _ => a.distance(b),
        }
    }

    /// The length that its details are drawn in proportion to.
    pub fn size(&self) -> f64 {
        match self.link.kind {
            LinkKind::Rope { length } | LinkKind::Pulley { length, .. } => length,
            LinkKind::Spring { .. } | LinkKind::Rod { .. } => self.span(),
            LinkKind::Pin { .. } | LinkKind::Weld { .. } | LinkKind::Slider { .. } => {
                let bodies =
                    [self.link.a.body, self.link.b.body].into_iter().filter_map(|id| self.world.body(id?));
                bodies.map(Body::reach).fold(f64::MAX, f64::min)
            }
        }
    }

    /// A slider's direction in the world, and how far along it a's end is.
    pub fn travel(&self) -> Option<(DVec2, f64)> {
        let LinkKind::Slider { axis, .. } = self.link.kind else { return None };
        let along = DVec2::from_angle(self.angles[1]).rotate(axis.normalize());
        Some((along, along.dot(self.ends[0] - self.ends[1])))
    }

    /// The ends of a slider's rail.
    pub fn rail(&self) -> Option<[DVec2; 2]> {
        let (LinkKind::Slider { min, max, .. }, (along, now)) = (self.link.kind, self.travel()?) else {
            return None;
        };
        let (open, middle) =
            (OPEN_RAIL * self.size(), 0_f64.max(min.unwrap_or(0.0)).min(max.unwrap_or(f64::MAX)));
        let limits = [min.unwrap_or(now.min(middle) - open), max.unwrap_or(now.max(middle) + open)];
        Some(limits.map(|limit| self.ends[1] + limit * along))
    }

    /// Calls `visit` with each part, the lowest first. A rope shorter than `least_detail` is straight.
    #[inline]
    pub fn parts(&self, least_detail: f64, mut visit: impl FnMut(Part)) {
        let [a, b] = self.ends;
        let mut fastened = [true; 2];
        match self.link.kind {
            LinkKind::Spring { length, pushes_only: true, .. } if self.span() > length => {
                // It stays with the world, or else with a.
                let base = usize::from(self.link.b.body.is_none());
                let reach = (self.ends[1 - base] - self.ends[base]) * (length / self.span());
                let tip = self.ends[base] + reach;
                visit(Part::Coil([self.ends[base], tip], length));
                visit(Part::Plate([tip - 0.1 * reach.perp(), tip + 0.1 * reach.perp()]));
                fastened[1 - base] = false;
            }
            LinkKind::Spring { length, .. } => visit(Part::Coil([a, b], length)),
            LinkKind::Rod { .. } => visit(Part::Bar([a, b])),
            LinkKind::Rope { length } if length < least_detail => visit(Part::Cord([a, b])),
            LinkKind::Rope { length } => self.cord([a, b], length, &mut visit),
            LinkKind::Pulley { over, length } => self.pulley(over, length, &mut visit),
            LinkKind::Slider { min, max, .. } => return self.slider([min, max], &mut visit),
            LinkKind::Pin { .. } | LinkKind::Weld { .. } => {
                return visit(Part::Joint {
                    at: a,
                    angle: self.angles[usize::from(self.link.a.body.is_none())],
                });
            }
        }
        for (side, end) in
            [self.link.a, self.link.b].into_iter().enumerate().filter(|&(side, _)| fastened[side])
        {
            visit(Part::Fastening { at: self.ends[side], is_fixed: end.body.is_none() });
        }
    }

    fn cord(&self, [a, b]: [DVec2; 2], length: f64, visit: &mut dyn FnMut(Part)) {
        let corners = rope_points(a, b, length, self.world.settings().gravity());
        corners.windows(2).for_each(|piece| visit(Part::Cord([piece[0], piece[1]])));
    }

    /// The rope truly turns at the points. Each wheel is drawn inside that turn, with the rope around it.
    fn pulley(&self, over: [DVec2; 2], length: f64, visit: &mut dyn FnMut(Part)) {
        let ([a, b], between) = (self.ends, over[0].distance(over[1]));
        let radius = if between > 0.0 { (WHEEL * length).min(0.5 * between) } else { WHEEL * length };
        let route: &[DVec2] = if between > 0.0 { &[a, over[0], over[1], b] } else { &[a, over[0], b] };
        let (stretch, mut from, mut wheels) = ((length / self.span()).max(1.0), a, Vec::new());
        for turn in route.windows(3) {
            let [back, on] = [turn[0], turn[2]].map(|point| (point - turn[1]).normalize_or_zero());
            let inward = (back + on).try_normalize().unwrap_or(on.perp());
            let centre = turn[1] + inward * radius / inward.perp_dot(on).abs().max(0.7);
            // Positive where the rope runs anticlockwise round the wheel.
            let sense = on.perp_dot(back).signum();
            let touch = |point: DVec2, side: f64| {
                let angle = (radius / point.distance(centre)).min(1.0).acos();
                centre + radius * DVec2::from_angle((point - centre).to_angle() + side * angle)
            };
            let arrival = touch(turn[0], sense);
            self.cord([from, arrival], stretch * from.distance(arrival), visit);
            from = touch(turn[2], -sense);
            wheels.push(Part::Wheel { centre, radius, angle: -sense * a.distance(over[0]) / radius });
        }
        self.cord([from, b], stretch * from.distance(b), visit);
        wheels.into_iter().for_each(visit);
    }

    fn slider(&self, stops: [Option<f64>; 2], visit: &mut dyn FnMut(Part)) {
        let Some((ends, (along, _))) = self.rail().zip(self.travel()) else { return };
        visit(Part::Rail(ends));
        let across = 0.3 * self.size() * along.perp();
        for (end, _) in ends.into_iter().zip(stops).filter(|(_, stop)| stop.is_some()) {
            visit(Part::Plate([end - across, end + across]));
        }
        visit(Part::Joint { at: self.ends[0], angle: along.to_angle() });
    }
}

/// The corners of a rope of `length` m between two points: a parabola of about that length.
fn rope_points(a: DVec2, b: DVec2, length: f64, gravity: DVec2) -> Vec<DVec2> {
    let span = a.distance(b);
    if length - span < 1e-4 * length {
        return vec![a, b];
    }
    // The first term is the sag of a shallow parabola; the second makes a rope that is doubled up hang
    // half its length.
    let slack = length - span;
    let sag = (0.375 * span * slack + 0.25 * slack * slack).sqrt();
    let (down, along) = (gravity.try_normalize().unwrap_or(DVec2::NEG_Y), (b - a).normalize_or_zero());
    // A rope whose ends are one above the other still has to be seen to bow.
    let side = along.perp() * if along.perp().dot(down) < 0.0 { -1.0 } else { 1.0 };
    let bow = (down.lerp(side, span / length)).normalize_or_zero() * sag;
    let point = |share: f64| a.lerp(b, share) + bow * 4.0 * share * (1.0 - share);
    (0..=ROPE_PIECES).map(|corner| point(f64::from(corner) / f64::from(ROPE_PIECES))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slack_rope_sags_to_about_its_length_and_a_taut_one_is_straight() {
        for span in [0.0, 0.5, 1.0, 1.9] {
            let points = rope_points(DVec2::ZERO, DVec2::X * span, 2.0, DVec2::NEG_Y);
            let length: f64 = points.windows(2).map(|piece| piece[0].distance(piece[1])).sum();
            assert!((length - 2.0).abs() < 0.1 && points[8].y < 0.0, "{span} m apart, it is {length} m long");
        }
        assert_eq!(rope_points(DVec2::ZERO, DVec2::X, 1.0, DVec2::NEG_Y), [DVec2::ZERO, DVec2::X]);
    }
}
