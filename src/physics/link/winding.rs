//! Rods and ropes on drums. Their `length` is the free span, so it changes as their bodies turn.

use super::def::Link;
use super::kind::LinkKind;
use crate::geometry::{Pose, Tangent};
use crate::limits::ValueError;
use crate::number::Exact;
use crate::words::tr;
use crate::{limits, number};

impl Link {
    /// The radii of its drums in m, if it has any.
    #[inline]
    pub(crate) fn drums(&self) -> Option<[f64; 2]> {
        match self.kind {
            LinkKind::Rod { drums, .. } | LinkKind::Rope { drums, .. } if drums != [0.0; 2] => Some(drums),
            _ => None,
        }
    }

    /// Whether it matters how often the line between its ends has gone round.
    pub(crate) fn counts_turns(&self) -> bool {
        self.drums().is_some() || matches!(self.kind, LinkKind::Gear { .. })
    }

    /// The line that it runs along with its bodies at these poses.
    pub(crate) fn tangent(&self, poses: [Pose; 2]) -> Tangent {
        Tangent::between(
            poses[1].to_world(self.b.at) - poses[0].to_world(self.a.at),
            self.drums().unwrap_or_default(),
        )
    }

    /// Refuses drums that leave it no room with its bodies at these poses.
    pub(crate) fn check_drums(&self, poses: [Pose; 2]) -> Result<(), ValueError> {
        let Some([a, b]) = self.drums().filter(|_| self.tangent(poses).span == 0.0) else { return Ok(()) };
        let distance = poses[1].to_world(self.b.at).distance(poses[0].to_world(self.a.at));
        let [step, distance] =
            [(b - a).abs(), distance].map(|length| Exact(number::rounded(length, 6)).to_string());
        Err(ValueError::new("drums", tr!(drums_too_large, step, distance)))
    }

    /// Winds or unwinds it as its bodies go from these poses to those, by less than half a turn round each other.
    pub(crate) fn wind(&mut self, from: [Pose; 2], to: [Pose; 2]) {
        let Some([a, b]) = self.drums() else { return };
        let [before, after] = [from, to].map(|poses| self.tangent(poses).direction);
        let swing = libm::atan2(before.perp_dot(after), before.dot(after));
        self.pay_out((b - a) * swing - b * (to[1].angle - from[1].angle) + a * (to[0].angle - from[0].angle));
    }

    /// Lengthens the free span of one that has drums, by that many m.
    pub(crate) fn pay_out(&mut self, metres: f64) {
        if self.drums().is_some()
            && metres.is_finite()
            && let LinkKind::Rod { length, .. } | LinkKind::Rope { length, .. } = &mut self.kind
        {
            *length = (*length + metres).clamp(limits::MIN_SIZE, f64::MAX);
            self.paid_out += metres;
        }
    }

    /// The same with the span that it has once `present` has been wound as far as it is. An edit may have been
    /// made from a copy of another moment.
    pub(crate) fn wound_like(mut self, present: &Self) -> Self {
        self.pay_out(present.paid_out - self.paid_out);
        Self { paid_out: present.paid_out, ..self }
    }
}
