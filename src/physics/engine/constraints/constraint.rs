//! One equation between two bodies, from a link or from a point of resting contact.

use glam::DVec2;

use super::equation::{Equation, Evaluation};
use super::frame::Frame;
use super::row::{Bound, Jacobian};
use super::tension::Tension;
use crate::geometry::{Anchor, Convex, Manifold, Path, Point, Stretch};
use crate::physics::engine::bodies::{Bodies, TrackPair};
use crate::physics::engine::slots::{Pair, Pieces, Slot, WALLS};
use crate::physics::tolerances::SLOP;

/// A link that is off by more than this share of its bodies' reach is projected.
const HARMLESS_ERROR: f64 = 1e-7;

/// Whose constraint it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// One of the equations of the link at `place`.
    Link { place: u32, part: u8 },
    /// One of the points of a resting contact.
    Contact { index: u32, point: u8 },
    /// What resists the rolling at such a point. It comes right after that point.
    Rolling { index: u32, point: u8 },
}

#[derive(Clone, Debug)]
pub struct Constraint {
    pub source: Source,
    pub slots: [Slot; 2],
    pub equation: Equation,
    /// For a motor, the bound is on its force, in N.
    pub bound: Bound,
    /// In m, each in its body's frame.
    pub anchors: [DVec2; 2],
    /// How far each surface lies beyond its anchor, in m.
    radii: [f64; 2],
    /// For a point on a track: the track's side, and the surface that takes the place of a flat face. It is large and rare.
    stretch: Option<Box<(usize, Stretch)>>,
    pub friction: f64,
    /// It is a motor's, which presses its link against that link's own stop.
    is_stalled: bool,
    /// How its link's tension is read.
    pub tension: Tension,
    /// An error below this, in m, is rounding.
    pub rounding: f64,
    /// A one-sided constraint with less room than this is closed, likewise.
    pub touch: f64,
    /// A substep may end this far from its goal, likewise.
    pub tolerance: f64,
    /// A link's limit that is reached faster than this, in m/s, is met as an impact.
    pub impact_speed: f64,
    /// Its row in the solver, if it has one now; friction has the next.
    pub row: Option<u32>,
    /// By how much it has crept, in m. So much of its error is no fault.
    pub elongation: f64,
    /// The error that the substep should end with, creep aside.
    pub goal: f64,
    /// Along the normal and along the tangent.
    pub first_half: [FirstHalf; 2],
}

/// One row's part in the first half of a RATTLE substep.
#[derive(Clone, Copy, Debug, Default)]
pub struct FirstHalf {
    /// In N·s.
    pub impulse: f64,
    /// At the start, and the mean over the substep, in m/s.
    pub first_rate: f64,
    pub mean_rate: f64,
    /// What all rows' impulses together add to its rate, likewise.
    pub change: f64,
    /// How fast it creeps, likewise.
    pub creep_rate: f64,
    /// In J.
    pub kinematic_work: f64,
}

impl Constraint {
    pub fn new(
        source: Source,
        slots: [Slot; 2],
        anchors: [DVec2; 2],
        (equation, bound): (Equation, Bound),
        bodies: &Bodies<'_>,
    ) -> Self {
        let of_points =
            |[a, b]: [DVec2; 2]| bodies.precision(slots).rounding + 1e-15 * (a.abs() + b.abs()).element_sum();
        let radius = match equation {
            Equation::Angle { .. } | Equation::Spin(_) => bodies[bodies.movable_of(slots)].reach,
            Equation::Geared(gearing) if slots[1] < WALLS => bodies[slots[0]].reach / gearing.ratio.abs(),
            Equation::Geared(_) => bodies[slots[1]].reach,
            _ => 0.0,
        };
        let of_arcs = |radii: [f64; 2]| {
            (0..2)
                .map(|side| 1e-13 * radii[side].abs() * (5.0 + bodies[slots[side]].path.angle.abs()))
                .sum::<f64>()
        };
        let rounding = match equation {
            Equation::Angle { angle, .. } => {
                1e-13 * radius * (10.0 + angle.abs() + bodies[slots[0]].path.angle.abs())
            }
            Equation::Pulley { over, .. } => of_points(anchors) + of_points(over),
            Equation::Wound(winding) => of_points(anchors) + of_arcs(winding.drums),
            Equation::Geared(gearing) => of_points(anchors) + of_arcs([radius * gearing.ratio, radius]),
            _ => of_points(anchors),
        };
        let bound = match (equation, bound) {
            (Equation::Spin(_), Bound::Within(torque)) => Bound::Within(torque / radius),
            _ => bound,
        };
        let equation = equation.starting_at(anchors, || bodies.first_poses(slots), radius);
        Self {
            source,
            slots,
            equation,
            bound,
            anchors,
            radii: [radius, 0.0],
            stretch: None,
            friction: 0.0,
            is_stalled: false,
            tension: Tension::Across,
            rounding,
            touch: 1e3 * rounding,
            tolerance: rounding,
            impact_speed: 0.0,
            row: None,
            elongation: 0.0,
            goal: 0.0,
            first_half: Default::default(),
        }
    }

    /// For one point of a manifold that was taken where the sides' paths start.
    pub fn of_contact(
        source: Source,
        pair: Pair,
        sides: [(Convex<'_>, &Path); 2],
        manifold: &Manifold,
        point: &Point,
        bodies: &Bodies<'_>,
    ) -> Self {
        let (mut frames, radii) =
            (sides.map(|(_, path)| Frame::of(path)), sides.map(|(convex, _)| convex.radius()));
        let cores = [point.arm_a - radii[0] * manifold.normal, point.arm_b + radii[1] * manifold.normal];
        let anchors = [0, 1].map(|side| {
            if matches!(sides[side].0, Convex::Disc(_)) {
                DVec2::ZERO
            } else {
                frames[side].unrotate(cores[side])
            }
        });
        let equation = match manifold.anchor {
            Anchor::FaceOfA => Equation::Face { normal: frames[0].unrotate(manifold.normal), owner: 0 },
            Anchor::FaceOfB => Equation::Face { normal: frames[1].unrotate(manifold.normal), owner: 1 },
            Anchor::Corners => Equation::Distance(0.0),
        };
        let smooth = Self::new(source, pair, anchors, (equation, Bound::Unilateral), bodies);
        Self { radii, friction: bodies.friction(pair), ..smooth }
    }

    /// What resists the rolling of this point of contact, if its `convexes` are round there. `load` is the normal
    /// force that it last bore, in N.
    pub fn rolling(&self, convexes: [Convex<'_>; 2], load: f64, bodies: &Bodies<'_>) -> Option<Self> {
        let Source::Contact { index, point } = self.source else { return None };
        let is_round = |&side: &usize| {
            !matches!(convexes[side], Convex::Track(..))
                && !matches!(self.equation, Equation::Face { owner, .. } if owner == side)
        };
        let radius = (0..2)
            .filter(is_round)
            .map(|side| convexes[side].radius())
            .filter(|&radius| radius > 0.0)
            .reduce(f64::min)?;
        let resistance =
            Some(bodies.rolling_resistance(self.slots)).filter(|&resistance| resistance > 0.0)?;
        let (source, bound) = (Source::Rolling { index, point }, Bound::Within(resistance * load));
        Some(Self {
            source,
            equation: Equation::Spin(0.0),
            bound,
            radii: [radius, 0.0],
            stretch: None,
            friction: 0.0,
            ..*self
        })
    }

    /// If any pin among the `links` has its ends apart at `time` s, has each pin's gap turn with the slower of its bodies.
    /// Kept along the world's axes, the gaps of a braced frame would forbid it to turn. With only some of them turning,
    /// its rows would contradict each other.
    pub fn turn_gaps_with_bodies(links: &mut [Self], time: f64, bodies: &Bodies<'_>) {
        let is_apart = |part: &Self| {
            matches!(part.equation, Equation::Offset(_))
                && part.is_harmful(part.error_at(time, bodies), bodies)
        };
        if !links.iter().any(is_apart) {
            return;
        }
        for part in links {
            let Equation::Offset(direction) = part.equation else { continue };
            let paths = bodies.paths(part.slots, time);
            let owner = usize::from(paths[1].spin.abs() <= paths[0].spin.abs());
            part.equation = Equation::Face { normal: Frame::of(&paths[owner]).unrotate(direction), owner };
        }
    }

    /// Has a contact with a track follow its curves for the next `duration` s.
    pub fn lay_on(&mut self, track: &TrackPair<'_>, pieces: Pieces, duration: f64) {
        self.stretch = track.stretch(pieces, duration).map(|stretch| Box::new((track.side, stretch)));
        // A face rolls on an arc as on a disc.
        if let Some((radius, inward)) = track.disc_under(pieces, self.anchors[track.side], duration) {
            self.anchors[track.side] += radius * inward;
            self.radii[track.side] += radius;
            self.rounding += 1e-15 * radius;
            (self.touch, self.tolerance) = (1e3 * self.rounding, self.rounding);
        }
    }

    /// At the poses of two of these frames.
    #[inline]
    pub fn evaluate(&self, frames: &mut [Frame], nodes: [usize; 2]) -> Evaluation {
        match self.stretch.as_deref() {
            Some((owner, stretch)) => self.evaluate_on(stretch, *owner, frames, nodes),
            None => self.equation.evaluate(self.anchors, self.radii, frames, nodes),
        }
    }

    /// In m, on the bodies' paths at `time` s.
    pub fn error_at(&self, time: f64, bodies: &Bodies<'_>) -> f64 {
        self.evaluate(&mut bodies.paths(self.slots, time).each_ref().map(Frame::of), [0, 1]).error
    }

    /// Whether a link with this `error`, in m, needs projecting.
    pub fn is_harmful(&self, error: f64, bodies: &Bodies<'_>) -> bool {
        let reach = bodies[self.slots[0]].reach.max(bodies[self.slots[1]].reach);
        // Links that creep lie in line, where the least error takes a long move to mend.
        let harmless = if self.elongation == 0.0 { HARMLESS_ERROR } else { SLOP };
        error.abs() > harmless * reach + self.touch + self.tolerance
    }

    /// A curved surface acts as the flat face that touches it opposite the other side's anchor.
    #[inline(never)]
    fn evaluate_on(
        &self,
        stretch: &Stretch,
        owner: usize,
        frames: &mut [Frame],
        nodes: [usize; 2],
    ) -> Evaluation {
        let (track, other, mut anchors) = (nodes[owner], nodes[1 - owner], self.anchors);
        let offset =
            frames[other].position - frames[track].position + frames[other].rotate(anchors[1 - owner]);
        let point = frames[track].unrotate(offset);
        let (height, normal) = stretch.measure(point);
        anchors[owner] = point - height * normal;
        let normal = if owner == 0 { normal } else { -normal };
        Equation::Face { normal, owner }.evaluate(anchors, self.radii, frames, nodes)
    }

    /// The bound on its impulse over `duration` s.
    pub fn bound_over(&self, duration: f64) -> Bound {
        if let Bound::Within(force) = self.bound { Bound::Within(force * duration) } else { self.bound }
    }

    /// The place of its link, if it is a link's.
    pub fn link(&self) -> Option<usize> {
        if let Source::Link { place, .. } = self.source { Some(place as usize) } else { None }
    }

    /// The place of its link, and which of that link's parts it is.
    pub fn link_part(&self) -> Option<(usize, usize)> {
        if let Source::Link { place, part } = self.source {
            Some((place as usize, part.into()))
        } else {
            None
        }
    }

    /// Whether it is a link's, and holds a position.
    pub fn can_creep(&self) -> bool {
        self.link().is_some() && !self.is_motor()
    }

    /// Whether it bore something in the first half of the present substep.
    pub fn is_loaded(&self) -> bool {
        self.first_half[0].impulse > 0.0
    }

    pub fn is_motor(&self) -> bool {
        self.driven_rate().is_some()
    }

    /// A motor that drives into a closed `stop` only holds there, however strong it is. `own` is its Jacobian.
    pub fn stall_against(&mut self, stop: Option<Jacobian>, own: Jacobian) {
        self.is_stalled = false;
        let along = |stop: Jacobian| {
            stop.direction.dot(own.direction)
                + stop.levers[0] * own.levers[0]
                + stop.levers[1] * own.levers[1]
        };
        self.is_stalled = stop.zip(self.driven_rate()).is_some_and(|(stop, rate)| along(stop) * rate < 0.0);
    }

    /// The rate that it demands whatever the poses, in m/s, if it is a motor's.
    pub fn driven_rate(&self) -> Option<f64> {
        match self.equation {
            Equation::Spin(_) | Equation::Slide { .. } if self.is_stalled => Some(0.0),
            Equation::Spin(speed) => Some(-speed * self.radii[0]),
            Equation::Slide { speed, .. } => Some(speed),
            _ => None,
        }
    }

    /// One for the normal, and one more if it has friction.
    pub fn row_count(&self) -> usize {
        1 + usize::from(self.friction > 0.0)
    }

    /// Whether an error of this size leaves it open.
    pub fn has_room(&self, error: f64) -> bool {
        error > self.touch
    }
}
