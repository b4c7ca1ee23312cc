//! Ties: what a link or a point of lasting contact demands of two poses, one number at a time.

use glam::DVec2;

use crate::geometry::{Anchor, Convex, Manifold, Path, Point};
use crate::physics::engine::movers::{Movers, Slot};
use crate::physics::engine::system::{Axis, Bound};
use crate::physics::{Link, LinkKind};

/// A pose whose sine and cosine are only worked out if something needs them.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub position: DVec2,
    pub angle: f64,
    turn: Option<DVec2>,
}

impl Frame {
    pub fn new(position: DVec2, angle: f64) -> Self {
        Self { position, angle, turn: None }
    }

    pub fn of(path: &Path) -> Self {
        Self::new(path.position, path.angle)
    }

    fn turn(&mut self) -> DVec2 {
        if self.angle == 0.0 {
            DVec2::X
        } else {
            *self.turn.get_or_insert_with(|| DVec2::from_angle(self.angle))
        }
    }

    #[inline]
    pub fn rotate(&mut self, local: DVec2) -> DVec2 {
        if local == DVec2::ZERO { local } else { self.turn().rotate(local) }
    }

    fn unrotate(&mut self, vector: DVec2) -> DVec2 {
        if vector == DVec2::ZERO { vector } else { (self.turn() * DVec2::new(1.0, -1.0)).rotate(vector) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The anchors are at least or exactly this far apart, in m, beyond the radii.
    Apart(f64),
    /// They are at most this far apart.
    Within(f64),
    /// They are level along a direction of the world.
    Level(DVec2),
    /// They are apart along a normal that is fixed to one side, in its frame.
    Facing { normal: DVec2, owner: usize },
    /// The first angle minus the second is this, in radians.
    Turned(f64),
    /// The first spin minus the second is this, in rad/s.
    Driven(f64),
}

/// Whose demand it is, and which of its rows or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Link { place: u32, part: u8 },
    Held { index: u32, point: u8 },
}

#[derive(Clone, Copy, Debug)]
pub struct Tie {
    pub source: Source,
    pub slots: [Slot; 2],
    pub form: Form,
    /// For a motor, the bound is on its torque, in N·m.
    pub bound: Bound,
    /// In m, each in its body's frame.
    pub anchors: [DVec2; 2],
    /// How far each surface lies beyond its anchor, in m.
    radii: [f64; 2],
    pub friction: f64,
    /// An error below this, in m or radians, is rounding.
    pub rounding: f64,
    /// A rope that tightens faster than this, in m/s, snaps.
    pub limit: f64,
    /// Its row in the system, if it has one now; friction has the next.
    pub row: Option<u32>,
    /// The error that the substep should end with.
    pub goal: f64,
    /// What the plan found along the normal and along the tangent.
    pub planned: [Planned; 2],
}

/// One row's part in the first half of a substep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Planned {
    /// In N·s or N·m·s.
    pub impulse: f64,
    /// At the start, and the mean over the substep, in m/s or rad/s.
    pub first_rate: f64,
    pub mean_rate: f64,
    /// Of kinematic bodies, in J.
    pub driving_work: f64,
}

/// A tie at some poses.
pub struct Reading {
    /// In m or radians; for a contact or a rope, the room that is left.
    pub error: f64,
    /// The error's gradient.
    pub axis: Axis,
    pub arms: [DVec2; 2],
}

impl Tie {
    fn new(
        source: Source,
        slots: [Slot; 2],
        anchors: [DVec2; 2],
        form: Form,
        bound: Bound,
        movers: &Movers<'_>,
    ) -> Self {
        let rounding = match form {
            Form::Turned(angle) => 1e-13 * (10.0 + angle.abs() + movers[slots[0]].path.angle.abs()),
            _ => {
                movers.fineness(slots).rounding + 1e-15 * (anchors[0].abs() + anchors[1].abs()).element_sum()
            }
        };
        Self {
            source,
            slots,
            form,
            bound,
            anchors,
            radii: [0.0; 2],
            friction: 0.0,
            rounding,
            limit: 0.0,
            row: None,
            goal: 0.0,
            planned: Default::default(),
        }
    }

    /// Adds the ties of the link at `place`; a spring has none.
    pub fn of_link(place: usize, link: &Link, movers: &Movers<'_>, ties: &mut Vec<Self>) {
        let (slots, mut part) = ([movers.slot(link.a.body), movers.slot(link.b.body)], 0);
        let mut add = |form: Form, bound: Bound| {
            ties.push(Self::new(
                Source::Link { place: place as u32, part },
                slots,
                [link.a.at, link.b.at],
                form,
                bound,
                movers,
            ));
            part += 1;
        };
        if matches!(link.kind, LinkKind::Pin { .. } | LinkKind::Weld { .. }) {
            add(Form::Level(DVec2::X), Bound::Any);
            add(Form::Level(DVec2::Y), Bound::Any);
        }
        match link.kind {
            LinkKind::Rod { length } => add(Form::Apart(length), Bound::Any),
            LinkKind::Rope { length } => add(Form::Within(length), Bound::Push),
            LinkKind::Pin { motor: Some(motor) } => {
                add(Form::Driven(motor.speed), Bound::Within(motor.torque))
            }
            LinkKind::Weld { angle } => add(Form::Turned(angle), Bound::Any),
            LinkKind::Pin { motor: None } | LinkKind::Spring { .. } => {}
        }
    }

    /// The tie for one point of a manifold that was taken where `paths` start.
    pub fn of_contact(
        source: Source,
        slots: [Slot; 2],
        sides: [(Convex<'_>, &Path); 2],
        manifold: &Manifold,
        point: &Point,
        movers: &Movers<'_>,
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
        let form = match manifold.anchor {
            Anchor::FaceOfA => Form::Facing { normal: frames[0].unrotate(manifold.normal), owner: 0 },
            Anchor::FaceOfB => Form::Facing { normal: frames[1].unrotate(manifold.normal), owner: 1 },
            Anchor::Corners => Form::Apart(0.0),
        };
        Self {
            radii,
            friction: movers.friction(slots).min(1e6),
            ..Self::new(source, slots, anchors, form, Bound::Push, movers)
        }
    }

    /// The bound on its impulse over `duration` s.
    pub fn bound_over(&self, duration: f64) -> Bound {
        if let Bound::Within(torque) = self.bound { Bound::Within(torque * duration) } else { self.bound }
    }

    pub fn is_rope(&self) -> bool {
        matches!(self.form, Form::Within(_))
    }

    pub fn is_motor(&self) -> bool {
        matches!(self.form, Form::Driven(_))
    }

    /// Reads it at the poses of these two frames.
    #[inline]
    pub fn read(&self, frames: &mut [Frame], [a, b]: [usize; 2]) -> Reading {
        let mut arms = [frames[a].rotate(self.anchors[0]), frames[b].rotate(self.anchors[1])];
        let (span, radii) =
            (frames[b].position - frames[a].position + (arms[1] - arms[0]), self.radii[0] + self.radii[1]);
        let length_and_direction = || {
            let length = span.length();
            (length, if length > 0.0 { span / length } else { DVec2::Y })
        };
        let (error, direction) = match self.form {
            Form::Apart(least) => {
                let (length, direction) = length_and_direction();
                (length - least - radii, direction)
            }
            Form::Within(most) => {
                let (length, direction) = length_and_direction();
                (most - length, -direction)
            }
            Form::Level(direction) => (direction.dot(span), direction),
            Form::Facing { normal, owner } => {
                let normal = frames[[a, b][owner]].rotate(normal);
                // The face is touched opposite the other side's anchor, wherever that has slid to.
                let slid = span - normal.dot(span) * normal;
                arms[owner] += if owner == 0 { slid } else { -slid };
                (normal.dot(span) - radii, normal)
            }
            Form::Turned(angle) => {
                return Reading { error: frames[b].angle - frames[a].angle + angle, axis: Axis::TURN, arms };
            }
            Form::Driven(_) => return Reading { error: 0.0, axis: Axis::TURN, arms },
        };
        let axis = Axis::through(arms, direction);
        Reading {
            error,
            axis,
            arms: [arms[0] + self.radii[0] * direction, arms[1] - self.radii[1] * direction],
        }
    }
}
