//! The equations that links and contacts are made of, with their errors and Jacobians.

use glam::DVec2;

use super::frame::Frame;
use super::row::Jacobian;
use super::turning::{Gearing, Winding};
use crate::geometry::Pose;

/// What two anchors, one on each body, must satisfy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Equation {
    /// Their distance minus this, in m, and minus the radii.
    Distance(f64),
    /// This, in m, minus their distance.
    Slack(f64),
    /// Their offset along a direction of the world.
    Offset(DVec2),
    /// Their offset along a normal that is fixed to the side `owner`, in its frame, minus the radii. A pin whose gap
    /// turns with a body is two of these.
    Face { normal: DVec2, owner: usize },
    /// The first anchor's offset from the second along a direction of the second's frame, minus `from` m.
    Rail { direction: DVec2, from: f64 },
    /// `length`, in m, minus each anchor's distance from its own point of the world.
    Pulley { over: [DVec2; 2], length: f64 },
    /// `angle`, in radians, minus the first angle's excess over the second, times a `sense` of 1 or −1.
    Angle { angle: f64, sense: f64 },
    /// The free span of a rope on drums, minus the way between them.
    Wound(Winding),
    /// How far the second angle is from what a gear makes of the first.
    Geared(Gearing),
    /// The first anchor moves along a direction of the second's frame at `speed` m/s. It has a rate but no error.
    Slide { direction: DVec2, speed: f64 },
    /// The first spin minus the second is this, in rad/s. It has a rate but no error.
    Spin(f64),
}

/// An equation at some poses.
pub struct Evaluation {
    /// C(x), in m; for a contact or a rope, the room that is left.
    pub error: f64,
    pub jacobian: Jacobian,
    /// From each centre to the point on its surface, in m.
    pub arms: [DVec2; 2],
}

impl Evaluation {
    /// Along a contact's tangent. Friction acts at one point, since at two with a gap between it would give a torque.
    pub fn tangent(&self) -> Jacobian {
        let normal = self.jacobian.direction;
        Jacobian::through([self.arms[0] + self.error * normal, self.arms[1]], normal.perp())
    }
}

impl Equation {
    /// `anchors` are in their bodies' frames, and each surface lies its radius beyond; all in m. An angle
    /// counts as an arc of the first radius.
    #[inline]
    pub fn evaluate(
        self,
        anchors: [DVec2; 2],
        radii: [f64; 2],
        frames: &mut [Frame],
        [a, b]: [usize; 2],
    ) -> Evaluation {
        let mut arms = [frames[a].rotate(anchors[0]), frames[b].rotate(anchors[1])];
        let span = frames[b].position - frames[a].position + (arms[1] - arms[0]);
        let length_and_direction = || {
            let length = span.length();
            (length, if length > 0.0 { span / length } else { DVec2::Y })
        };
        let (error, direction) = match self {
            Self::Distance(least) => {
                let (length, direction) = length_and_direction();
                (length - least - (radii[0] + radii[1]), direction)
            }
            Self::Slack(most) => {
                let (length, direction) = length_and_direction();
                (most - length, -direction)
            }
            Self::Offset(direction) => (direction.dot(span), direction),
            Self::Face { normal, owner } => {
                let normal = frames[[a, b][owner]].rotate(normal);
                // The face is touched opposite the other side's anchor, wherever that has slid to.
                let slid = span - normal.dot(span) * normal;
                arms[owner] += if owner == 0 { slid } else { -slid };
                (normal.dot(span) - (radii[0] + radii[1]), normal)
            }
            Self::Rail { direction, from } => {
                let direction = frames[b].rotate(direction);
                // The rail pushes where the first anchor is now.
                arms[1] -= span;
                (-direction.dot(span) - from, -direction)
            }
            Self::Slide { direction, .. } => {
                arms[1] -= span;
                (0.0, -frames[b].rotate(direction))
            }
            Self::Wound(winding) => {
                let (error, jacobian, arms) =
                    winding.evaluate(span, arms, [frames[a].angle, frames[b].angle]);
                return Evaluation { error, jacobian, arms };
            }
            Self::Geared(gearing) => {
                let (error, jacobian) =
                    gearing.evaluate(span, arms, [frames[a].angle, frames[b].angle], radii[0]);
                return Evaluation { error, jacobian, arms };
            }
            Self::Pulley { over, length } => {
                let legs = [over[0] - frames[a].position - arms[0], over[1] - frames[b].position - arms[1]];
                return of_pulley(legs, arms, length);
            }
            Self::Angle { angle, sense } => {
                let error = sense * radii[0] * (frames[b].angle - frames[a].angle + angle);
                return Evaluation { error, jacobian: Jacobian::angular(sense * radii[0]), arms };
            }
            Self::Spin(_) => return Evaluation { error: 0.0, jacobian: Jacobian::angular(radii[0]), arms },
        };
        Evaluation {
            error,
            jacobian: Jacobian::through(arms, direction),
            arms: [arms[0] + radii[0] * direction, arms[1] - radii[1] * direction],
        }
    }

    /// The same, with the turns that it counts taken from these poses on. `radius` is the first of its radii.
    #[inline]
    pub fn starting_at(self, anchors: [DVec2; 2], poses: impl FnOnce() -> [Pose; 2], radius: f64) -> Self {
        let measured = || {
            let [a, b] = poses();
            (b.to_world(anchors[1]) - a.to_world(anchors[0]), [a.angle, b.angle])
        };
        match self {
            Self::Wound(winding) => Self::Wound(winding.starting_at(measured())),
            Self::Geared(gearing) => Self::Geared(gearing.starting_at(measured(), radius)),
            _ => self,
        }
    }

    /// How stiffly a unit force along it resists a move across it, in 1/(N·s²). `turning` is the
    /// anchor's arm over the inertia, and `inverse_mass` is felt at the anchor.
    pub fn geometric_stiffness(self, turning: f64, inverse_mass: f64) -> f64 {
        match self {
            Self::Distance(length)
            | Self::Slack(length)
            | Self::Pulley { length, .. }
            | Self::Wound(Winding { length, .. }) => 2.0 * inverse_mass / length + turning,
            Self::Offset(_) | Self::Rail { .. } | Self::Face { .. } => turning,
            Self::Angle { .. } | Self::Spin(_) | Self::Slide { .. } | Self::Geared(_) => 0.0,
        }
    }
}

/// `legs` run from the anchors to their pulleys. Out of line, so that the common equations stay inlined.
#[inline(never)]
fn of_pulley(legs: [DVec2; 2], arms: [DVec2; 2], length: f64) -> Evaluation {
    let pulls = legs.map(|leg| leg.try_normalize().unwrap_or(DVec2::Y));
    let jacobian = Jacobian::deflected(arms, pulls[1], pulls[1] + pulls[0]);
    Evaluation { error: length - legs[0].length() - legs[1].length(), jacobian, arms }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::Motion;

    #[test]
    fn each_jacobian_is_the_derivative_of_its_error() {
        let motions = [(0.3, -0.2, 0.7), (-0.5, 0.4, -1.1)]
            .map(|(x, y, spin)| Motion { velocity: DVec2::new(x, y), spin });
        let face = |owner| Equation::Face { normal: DVec2::new(0.6, 0.8), owner };
        for equation in [
            Equation::Distance(1.0),
            Equation::Slack(4.0),
            Equation::Offset(DVec2::Y),
            Equation::Angle { angle: 0.2, sense: -1.0 },
            Equation::Rail { direction: DVec2::new(0.6, 0.8), from: 0.3 },
            Equation::Pulley { over: [DVec2::new(-1.0, 4.0), DVec2::new(3.0, 5.0)], length: 9.0 },
            face(0),
            face(1),
        ] {
            let at = |time: f64| {
                let mut frames = [(DVec2::ZERO, 0.4, motions[0]), (DVec2::new(2.0, 1.0), -0.9, motions[1])]
                    .map(|(position, angle, motion)| {
                        Frame::new(position + time * motion.velocity, angle + time * motion.spin)
                    });
                equation.evaluate(
                    [DVec2::new(0.2, 0.1), DVec2::new(-0.3, 0.5)],
                    [0.1; 2],
                    &mut frames,
                    [0, 1],
                )
            };
            let slope = (at(1e-6).error - at(-1e-6).error) / 2e-6;
            assert!((slope - at(0.0).jacobian.rate(motions[0], motions[1])).abs() < 1e-8, "{equation:?}");
        }
    }
}
