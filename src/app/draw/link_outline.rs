//! What each kind of link looks like, in m. The canvas, the pointer and thumbnails all go by it.

use std::f64::consts::{FRAC_PI_4, TAU};

use glam::DVec2;

use crate::geometry::{BoundingBox, Pose, Tangent, nearest_on_segment};
use crate::physics::{Body, BodyId, End, Link, LinkKind, World};

/// The straight pieces of a slack rope.
const ROPE_PIECES: u32 = 16;
/// The radius of a pulley's wheel, as a share of its rope's length.
const WHEEL: f64 = 0.028;
/// How far a rail with no stop is drawn past its body, in that body's reaches.
const OPEN_RAIL: f64 = 3.0;

/// The radius of the arc between a pin's stops, as a share of its size.
const DIAL: f64 = 0.6;
const SPIRAL_TURNS: f64 = 3.0;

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
    /// A piece of a hinge's arc or spiral.
    Wire([DVec2; 2]),
    /// The turn of a rope or a belt round a wheel.
    Drum {
        centre: DVec2,
        radius: f64,
    },
    /// The pitch circle of a gear, which `teeth` draws.
    Cog {
        centre: DVec2,
        radius: f64,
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
            | Self::Wire(ends)
            | Self::Plate(ends) => (ends, 0.0),
            Self::Wheel { centre, radius, .. }
            | Self::Drum { centre, radius }
            | Self::Cog { centre, radius } => ([centre; 2], radius),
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
        let outside = nearest_on_segment(point, start, end).distance(point) - radius;
        if matches!(self, Self::Wheel { .. }) { outside.max(0.0) } else { outside.abs() }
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
            _ => self.link.drums().map_or(a.distance(b), |drums| Tangent::between(b - a, drums).span),
        }
    }

    /// The length that its details are drawn in proportion to.
    pub fn size(&self) -> f64 {
        match self.link.kind {
            LinkKind::Rope { length, .. } | LinkKind::Pulley { length, .. } => length,
            LinkKind::Spring { .. } | LinkKind::Rod { .. } => self.span(),
            LinkKind::Pin { .. }
            | LinkKind::Weld { .. }
            | LinkKind::Slider { .. }
            | LinkKind::Gear { .. } => {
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
            LinkKind::Rod { length, drums } | LinkKind::Rope { length, drums } if drums != [0.0; 2] => {
                let ends = self.round_drums(drums, &mut visit);
                if matches!(self.link.kind, LinkKind::Rod { .. }) {
                    visit(Part::Bar(ends))
                } else {
                    self.cord(ends, length, &mut visit)
                }
                fastened = drums.map(|radius| radius == 0.0);
            }
            LinkKind::Gear { ratio } => return self.gears(ratio, &mut visit),
            LinkKind::Rod { .. } => visit(Part::Bar([a, b])),
            LinkKind::Rope { length, .. } if length < least_detail => visit(Part::Cord([a, b])),
            LinkKind::Rope { length, .. } => self.cord([a, b], length, &mut visit),
            LinkKind::Pulley { over, length } => self.pulley(over, length, &mut visit),
            LinkKind::Slider { min, max, .. } => return self.slider([min, max], &mut visit),
            LinkKind::Pin { .. } | LinkKind::Weld { .. } => {
                if let LinkKind::Pin { min, max, stiffness, angle, .. } = self.link.kind
                    && self.size() >= least_detail
                {
                    self.hinge([min, max], (stiffness > 0.0).then_some(angle), &mut visit);
                }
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

    /// Visits the drums, and returns the points at which the tangent leaves them.
    fn round_drums(&self, radii: [f64; 2], visit: &mut dyn FnMut(Part)) -> [DVec2; 2] {
        let arms = Tangent::between(self.ends[1] - self.ends[0], radii).arms;
        for (centre, radius) in self.ends.into_iter().zip(radii).filter(|(_, radius)| *radius != 0.0) {
            visit(Part::Drum { centre, radius: radius.abs() });
        }
        [self.ends[0] + arms[0], self.ends[1] + arms[1]]
    }

    /// The radii of two gears that mesh.
    pub fn pitch_radii(&self) -> Option<[f64; 2]> {
        let LinkKind::Gear { ratio } = self.link.kind else { return None };
        (ratio > 0.0).then(|| [ratio, 1.0].map(|share| share * self.span() / (1.0 + ratio)))
    }

    fn gears(&self, ratio: f64, visit: &mut dyn FnMut(Part)) {
        if let Some(radii) = self.pitch_radii() {
            (0..2).for_each(|side| visit(Part::Cog { centre: self.ends[side], radius: radii[side] }));
            return visit(Part::Joint {
                at: self.ends[0].lerp(self.ends[1], ratio / (1.0 + ratio)),
                angle: 0.0,
            });
        }
        // A belt runs on the largest wheels of its ratio that fit on the bodies.
        let reach = |end: End| end.body.and_then(|id| self.world.body(id)).map_or(f64::MAX, Body::reach);
        let second = reach(self.link.b).min(reach(self.link.a) / -ratio);
        for side in [1.0, -1.0] {
            let ends = self.round_drums([-ratio * second * side, second * side], visit);
            if self.span() > (second + ratio * second).abs() {
                visit(Part::Cord(ends));
            }
        }
    }

    /// a's angle minus b's.
    pub fn twist(&self) -> f64 {
        self.angles[0] - self.angles[1]
    }

    /// The direction in which a hinge shows that angle: toward a's centre, unless it is there.
    pub fn arm_angle(&self) -> f64 {
        let arm = -self.link.a.at;
        self.angles[0]
            + if self.link.a.body.is_some() && arm.length() > 0.1 * self.size() {
                arm.to_angle()
            } else {
                0.0
            }
    }

    /// Where that arm would be at another twist, that share of the link's size from the pin.
    fn on_dial(&self, twist: f64, share: f64) -> DVec2 {
        self.ends[0] + share * self.size() * DVec2::from_angle(self.arm_angle() + twist - self.twist())
    }

    /// The outer ends of a pin's stops, or of where they would be put.
    pub fn stop_tips(&self) -> Option<[DVec2; 2]> {
        let LinkKind::Pin { min, max, .. } = self.link.kind else { return None };
        Some(
            [min.unwrap_or(self.twist() - FRAC_PI_4), max.unwrap_or(self.twist() + FRAC_PI_4)]
                .map(|stop| self.on_dial(stop, 1.6 * DIAL)),
        )
    }

    /// The arc between a pin's stops, and the spiral of a spring that rests at that twist.
    fn hinge(&self, stops: [Option<f64>; 2], rest: Option<f64>, visit: &mut dyn FnMut(Part)) {
        let (now, wire) = (self.twist(), |[from, to]: [(f64, f64); 2], visit: &mut dyn FnMut(Part)| {
            let pieces = ((to.0 - from.0).abs() / 0.2).ceil().clamp(1.0, 200.0) as u32;
            let point = |piece: u32| {
                let share = f64::from(piece) / f64::from(pieces);
                self.on_dial(from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
            };
            (0..pieces).for_each(|piece| visit(Part::Wire([point(piece), point(piece + 1)])));
        });
        if let Some(rest) = rest {
            // Its outer end is b's, and its inner end turns with a.
            wire([(rest, 0.8 * DIAL), (now - SPIRAL_TURNS * TAU, 0.1 * DIAL)], visit);
        }
        if stops != [None; 2] {
            let [from, to] = [stops[0].unwrap_or(now).max(now - TAU), stops[1].unwrap_or(now).min(now + TAU)];
            wire([(from, DIAL), (to, DIAL)], visit);
            visit(Part::Wire([self.ends[0], self.on_dial(now, 1.1 * DIAL)]));
            stops.into_iter().flatten().for_each(|stop| {
                visit(Part::Plate([0.8, 1.25].map(|share| self.on_dial(stop, share * DIAL))))
            });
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
