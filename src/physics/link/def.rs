//! A link, and how each kind is made.

use glam::DVec2;

use super::end::End;
use super::kind::LinkKind;
use super::motor::Motor;
use crate::limits;
use crate::limits::ValueError;
use crate::physics::BodyId;
use crate::words::tr;

/// Names a link of one world. No other link of that world ever gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub(in crate::physics) u32);

impl LinkId {
    /// Its place in the file that it was read from. Later ones take the next numbers.
    pub(crate) fn number(self) -> u32 {
        self.0
    }
}

/// A massless link between two bodies, or a body and the world.
///
/// Its values are checked when a [`World`](crate::World) takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// One end.
    pub a: End,
    /// The other end.
    pub b: End,
    /// What it does to them.
    pub kind: LinkKind,
    /// The force at which it breaks, in N. A gear has none.
    pub strength: Option<f64>,
    /// What drums have added to its length since the start, in m.
    pub(crate) paid_out: f64,
    /// A sticky body made this weld during the run.
    pub(crate) stuck: bool,
}

impl Link {
    pub(crate) fn new(a: End, b: End, kind: LinkKind) -> Self {
        Self { a, b, kind, strength: None, paid_out: 0.0, stuck: false }
    }

    /// A new link like it, between other ends.
    pub(crate) fn between(&self, a: End, b: End) -> Self {
        Self { strength: self.strength, ..Self::new(a, b, self.kind) }
    }

    /// A spring of `stiffness` N/m, `length` m at rest, and `damping` N·s/m.
    pub fn spring(a: End, b: End, stiffness: f64, length: f64, damping: f64) -> Self {
        Self::new(a, b, LinkKind::Spring { stiffness, length, damping, pushes_only: false })
    }

    /// A spring that pushes while it is shorter than `length`, and otherwise does nothing.
    pub fn pushing_spring(a: End, b: End, stiffness: f64, length: f64, damping: f64) -> Self {
        Self::new(a, b, LinkKind::Spring { stiffness, length, damping, pushes_only: true })
    }

    /// A rod of `length` m.
    pub fn rod(a: End, b: End, length: f64) -> Self {
        Self::wound_rod(a, b, length, [0.0; 2])
    }

    /// A rack: a rod that runs on `drums` about its ends, of these radii and with that free span, in m.
    pub fn wound_rod(a: End, b: End, length: f64, drums: [f64; 2]) -> Self {
        Self::new(a, b, LinkKind::Rod { length, drums })
    }

    /// A rope of `length` m.
    pub fn rope(a: End, b: End, length: f64) -> Self {
        Self::wound_rope(a, b, length, [0.0; 2])
    }

    /// A rope that is wound on `drums` about its ends, of these radii and with that free span, in m.
    pub fn wound_rope(a: End, b: End, length: f64, drums: [f64; 2]) -> Self {
        Self::new(a, b, LinkKind::Rope { length, drums })
    }

    /// A pin, which a motor may drive.
    pub fn pin(a: End, b: End, motor: Option<Motor>) -> Self {
        Self::new(
            a,
            b,
            LinkKind::Pin { motor, min: None, max: None, stiffness: 0.0, damping: 0.0, angle: 0.0 },
        )
    }

    /// Gears: seen from the line between the ends, b turns at minus `ratio` times a's spin.
    pub fn gear(a: End, b: End, ratio: f64) -> Self {
        Self::new(a, b, LinkKind::Gear { ratio })
    }

    /// A weld that keeps a's angle minus b's at `angle` radians.
    pub fn weld(a: End, b: End, angle: f64) -> Self {
        Self::new(a, b, LinkKind::Weld { angle })
    }

    /// A rope of `length` m in all, from a to the first point, on to the second, and from there to b.
    /// For a single pulley, give its point twice.
    pub fn pulley(a: End, b: End, over: [DVec2; 2], length: f64) -> Self {
        Self::new(a, b, LinkKind::Pulley { over, length })
    }

    /// A slider along `axis` in b's frame, with stops at `min` and `max` m from b's end. It keeps a's
    /// angle minus b's at `angle` radians, or with `None` lets a turn.
    pub fn slider(
        a: End,
        b: End,
        axis: DVec2,
        min: Option<f64>,
        max: Option<f64>,
        angle: Option<f64>,
    ) -> Self {
        let (turns, angle) = (angle.is_none(), angle.unwrap_or(0.0));
        Self::new(a, b, LinkKind::Slider { axis, min, max, turns, angle, motor: None })
    }

    /// Its kind, with the points of the world that it names moved by `offset` m.
    pub(crate) fn moved_kind(&self, offset: DVec2) -> LinkKind {
        match self.kind {
            LinkKind::Pulley { over, length } => {
                LinkKind::Pulley { over: over.map(|point| point + offset), length }
            }
            kind => kind,
        }
    }

    /// The same link, once the frames of its two ends have been turned by these angles, in radians.
    pub(crate) fn in_turned_frames(mut self, turns: [f64; 2]) -> Self {
        let twist = turns[0] - turns[1];
        match &mut self.kind {
            LinkKind::Weld { angle } => *angle += twist,
            LinkKind::Pin { min, max, angle, .. } => {
                min.iter_mut().chain(max).chain([angle]).for_each(|angle| *angle += twist)
            }
            LinkKind::Slider { axis, angle, .. } => {
                (*axis, *angle) = (DVec2::from_angle(-turns[1]).rotate(*axis), *angle + twist)
            }
            _ => {}
        }
        self
    }

    /// Whether either end is on that body.
    pub(crate) fn holds(&self, body: BodyId) -> bool {
        self.a.body == Some(body) || self.b.body == Some(body)
    }

    pub(in crate::physics) fn check(&self) -> Result<(), ValueError> {
        if self.a.body == self.b.body {
            let problem =
                if self.a.body.is_some() { tr!(both_ends_on_one_body) } else { tr!(both_ends_on_world) };
            return Err(ValueError::new("b", problem));
        }
        limits::vector("at", self.a.at)?;
        limits::vector("at", self.b.at)?;
        self.strength
            .map(|strength| limits::finite("strength", limits::positive("strength", strength)?))
            .transpose()?;
        if self.strength.is_some() && matches!(self.kind, LinkKind::Gear { .. }) {
            return Err(ValueError::new("strength", tr!(strength_of_gear)));
        }
        self.kind.check()
    }
}
