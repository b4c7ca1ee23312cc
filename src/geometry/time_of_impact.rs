//! When two things on their paths first touch and close.
//!
//! Discs under one acceleration meet at the root of a quadratic. Everything else is advanced
//! conservatively: each gap is bounded from below by a parabola, and the search goes to the earliest
//! root. It never steps over a contact, and converges on one quadratically.

use glam::DVec2;

use super::manifold::{Anchor, Convex, Manifold, Placed, Precision};
use super::{Path, turned};

/// What a search looks for.
#[derive(Clone, Copy, Debug)]
pub struct ImpactSearch {
    /// In s.
    pub from: f64,
    /// In s.
    pub until: f64,
    pub precision: Precision,
    /// A point that closes no faster than this, in m/s, makes no impact.
    pub least_speed: f64,
    /// No point closes faster than this, in m/s.
    pub top_speed: f64,
    /// How far a point that slow may sink before it is looked at again, in m.
    pub slack: f64,
    /// What that may grow to while a point stays in touch, in m.
    pub most_slack: f64,
}

/// What a search finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeOfImpact {
    /// In s.
    pub time: f64,
    /// In m/s; zero if the search ran out of rounds, and only knows that it is safe until `time`.
    pub closing_speed: f64,
}

/// The rounds after which a search reports how far it got.
const MOST_ROUNDS: u32 = 48;
/// The rounds after which the slack grows, so that a point that stays in touch cannot stall it.
const PATIENT_ROUNDS: u32 = 8;

/// An acceleration, in m/s², that moves nothing and whose products would underflow.
const NO_PULL: f64 = 1e-150;

/// What one round learns.
pub(super) enum Outlook {
    Closing(f64),
    SafeFor(f64),
}

/// The first root of `gap + rate·t − ½·pull·t²` for a positive gap, in s; infinite if there is none.
pub(super) fn time_to_close(gap: f64, rate: f64, pull: f64) -> f64 {
    let discriminant = rate * rate + 2.0 * pull * gap;
    if rate < 0.0 && discriminant >= 0.0 {
        2.0 * gap / (discriminant.sqrt() - rate)
    } else if pull > NO_PULL {
        (discriminant.sqrt() + rate) / pull
    } else {
        f64::INFINITY
    }
}

impl ImpactSearch {
    pub(super) fn advance(&self, mut look: impl FnMut(f64, f64) -> Outlook) -> Option<TimeOfImpact> {
        let (mut time, mut slack) = (self.from, self.slack);
        for round in 0..MOST_ROUNDS {
            match look(time, slack) {
                Outlook::Closing(closing_speed) => return Some(TimeOfImpact { time, closing_speed }),
                Outlook::SafeFor(duration) => time = (time + duration).max(time.next_up()),
            }
            if time > self.until {
                return None;
            }
            if round >= PATIENT_ROUNDS {
                slack = (2.0 * slack).min(self.most_slack).max(slack);
            }
        }
        Some(TimeOfImpact { time, closing_speed: 0.0 })
    }

    /// For how long a point needs no look, in s. One that is coming in is looked at as it touches; one
    /// that only hovers may use the slack, or the bound's pessimism would keep the rounds tiny.
    pub(super) fn safe_for(&self, gap: f64, rate: f64, pull: f64, slack: f64) -> f64 {
        let is_coming_in =
            gap > self.precision.rounding && -rate > self.least_speed && rate * rate > pull * gap;
        // A strong pull doubles the least speed within a shorter way than the slack.
        let slack = slack.min(self.most_slack.max(2.0 * self.least_speed.powi(2) / pull.max(NO_PULL)));
        time_to_close(if is_coming_in { gap } else { gap.max(slack) }, rate, pull)
    }

    fn outlook(&self, gap: f64, rate: f64, pull: f64, slack: f64) -> Outlook {
        if gap <= self.precision.rounding && -rate > self.least_speed {
            Outlook::Closing(-rate)
        } else {
            Outlook::SafeFor(self.safe_for(gap, rate, pull, slack))
        }
    }

    /// Two discs whose radii add up to `distance`.
    fn discs(&self, a: &Path, b: &Path, distance: f64) -> Option<TimeOfImpact> {
        if a.acceleration == b.acceleration {
            let is_wanted =
                |found: &TimeOfImpact| found.time <= self.until && found.closing_speed > self.least_speed;
            return TimeOfImpact::of_coasting_discs(a, b, distance, self.from).filter(is_wanted);
        }
        self.advance(|time, slack| {
            let (a, b) = (a.at(time), b.at(time));
            let Manifold { normal, separation, .. } =
                Manifold::of_discs(b.position - a.position, distance, 0.0);
            self.outlook(
                separation,
                normal.dot(b.velocity - a.velocity),
                normal.dot(a.acceleration - b.acceleration),
                slack,
            )
        })
    }

    /// The points at `anchors` (m, in their own frames) getting `length` apart, as a rope's ends do.
    pub fn parting(&self, paths: [&Path; 2], anchors: [DVec2; 2], length: f64) -> Option<TimeOfImpact> {
        self.advance(|time, slack| {
            let ([a, b], left) = (paths.map(|path| path.at(time)), self.until - time);
            let (arm_a, arm_b) = (
                DVec2::from_angle(a.angle).rotate(anchors[0]),
                DVec2::from_angle(b.angle).rotate(anchors[1]),
            );
            let (span, velocity) =
                (b.position + arm_b - a.position - arm_a, b.velocity_of(arm_b) - a.velocity_of(arm_a));
            let top_acceleration = (b.acceleration - a.acceleration).length()
                + a.turning_acceleration(arm_a.length(), left)
                + b.turning_acceleration(arm_b.length(), left);
            let top_speed = velocity.length() + top_acceleration * left;
            // The difference of squares is smooth even where the ends pass each other.
            let longest = length.max(span.length());
            let gap = 0.5 * (length * length - span.length_squared()) / longest;
            self.outlook(
                gap,
                -span.dot(velocity) / longest,
                top_speed * top_speed / longest + top_acceleration,
                slack,
            )
        })
    }

    /// The same for a rope whose two legs, from each anchor to its point of the world, add up to `length`.
    pub fn parting_over(
        &self,
        paths: [&Path; 2],
        anchors: [DVec2; 2],
        over: [DVec2; 2],
        length: f64,
    ) -> Option<TimeOfImpact> {
        self.advance(|time, slack| {
            let (mut gap, mut rate, mut pull, left) = (length, 0.0, 0.0, self.until - time);
            for side in 0..2 {
                let path = paths[side].at(time);
                let arm = DVec2::from_angle(path.angle).rotate(anchors[side]);
                let (leg, velocity) = (path.position + arm - over[side], path.velocity_of(arm));
                let top_acceleration =
                    path.acceleration.length() + path.turning_acceleration(arm.length(), left);
                let top_speed = velocity.length() + top_acceleration * left;
                // A leg is never longer than (leg² + r²)/2r, which is smooth, for any r.
                let r = leg.length().max(slack);
                gap -= leg.length();
                rate -= leg.dot(velocity) / r;
                pull += top_speed * (top_speed + top_acceleration * left) / r + top_acceleration;
            }
            self.outlook(gap, rate, pull, slack)
        })
    }

    /// The first anchor coming within `from` m of the second, along a `direction` of the second's frame.
    pub fn stop(
        &self,
        paths: [&Path; 2],
        anchors: [DVec2; 2],
        direction: DVec2,
        from: f64,
    ) -> Option<TimeOfImpact> {
        self.advance(|time, slack| {
            let [body, rail] = paths.map(|path| path.at(time));
            let (arm, turn) =
                (DVec2::from_angle(body.angle).rotate(anchors[0]), DVec2::from_angle(rail.angle));
            let (normal, along) = (turn.rotate(direction), body.position + arm - rail.position);
            self.outlook(
                normal.dot(along - turn.rotate(anchors[1])) - from,
                normal.dot(body.velocity_of(arm) - rail.velocity_of(along)),
                pull_to_plane(&rail, &body, normal, arm.length(), self.until - time),
                slack,
            )
        })
    }

    /// Any other limit. `look` gives, at a time, its room in m, the rate of that in m/s, and the most that the rate
    /// may fall by in m/s².
    pub fn limit(&self, look: impl Fn(f64) -> [f64; 3]) -> Option<TimeOfImpact> {
        self.advance(|time, slack| {
            let [gap, rate, pull] = look(time);
            self.outlook(gap, rate, pull, slack)
        })
    }

    /// Any two convex things, with the cosines and sines of their angles where `paths` start. Each round adds the pairs
    /// of corners that it looked at to `work`.
    pub fn convexes(
        &self,
        convexes: [Convex<'_>; 2],
        paths: [&Path; 2],
        turns: [DVec2; 2],
        work: &mut u64,
    ) -> Option<TimeOfImpact> {
        if let [Convex::Disc(first), Convex::Disc(second)] = convexes {
            return self.discs(paths[0], paths[1], first + second);
        }
        if let [Convex::Wall { normal, offset }, Convex::Disc(radius)] = convexes {
            return self.advance(|time, slack| {
                let disc = paths[1].at(time);
                let gap = normal.dot(disc.position) - offset - radius;
                self.outlook(gap, normal.dot(disc.velocity), -normal.dot(disc.acceleration), slack)
            });
        }
        match convexes {
            [Convex::Track(track, feature), other] => {
                return self.track((track, feature), other, paths, work);
            }
            [other, Convex::Track(track, feature)] => {
                return self.track((track, feature), other, [paths[1], paths[0]], work);
            }
            _ => {}
        }
        self.advance(|time, slack| {
            *work += 16 + (corner_count(convexes[0]) * corner_count(convexes[1])) as u64 / 4;
            let now = [0, 1].map(|side| match convexes[side] {
                Convex::Piece(_) | Convex::Corner { .. } => paths[side].at(time),
                // A disc's turning changes no gap.
                _ => Path { spin: 0.0, angular_acceleration: 0.0, ..paths[side].at(time) },
            });
            let [a, b] = [0, 1].map(|side| {
                let angle = if matches!(convexes[side], Convex::Disc(_)) {
                    0.0
                } else {
                    now[side].angle - paths[side].angle
                };
                Placed { convex: convexes[side], path: &now[side], turn: turned(turns[side], angle) }
            });
            let manifold = Manifold::between(a, b, self.precision);
            if manifold.separation > self.top_speed * (self.until - time) + self.precision.rounding {
                return Outlook::SafeFor(f64::INFINITY);
            }
            let touching = manifold.points().iter().filter(|point| point.gap <= self.precision.rounding);
            let fastest =
                touching.map(|point| manifold.closing_speed(point, a.path, b.path)).fold(0.0, f64::max);
            if fastest > self.least_speed {
                return Outlook::Closing(fastest);
            }
            Outlook::SafeFor(match manifold.anchor {
                Anchor::FaceOfB => self.time_to_plane(b, a, -manifold.normal, manifold.separation, slack),
                _ => self.time_to_plane(a, b, manifold.normal, manifold.separation, slack),
            })
        })
    }

    /// How long every corner of `other` stays in front of a plane that is fixed to `owner`.
    fn time_to_plane(
        &self,
        owner: Placed<'_>,
        other: Placed<'_>,
        normal: DVec2,
        separation: f64,
        slack: f64,
    ) -> f64 {
        let (plane, body) = (owner.path, other.path);
        let left = self.until - plane.start;
        let offset = body.position - plane.position;
        let mut arms = smallvec::SmallVec::<[DVec2; 8]>::new();
        match other.convex {
            Convex::Piece(piece) => arms.extend(piece.points().map(|point| other.turn.rotate(point))),
            Convex::Corner { point, .. } => arms.push(other.turn.rotate(point)),
            _ => arms.push(DVec2::ZERO),
        }
        let lowest = arms.iter().map(|arm| normal.dot(*arm)).fold(f64::INFINITY, f64::min);
        let longest_arm = arms.iter().map(|arm| arm.length_squared()).fold(0.0, f64::max).sqrt();
        let pull = pull_to_plane(plane, body, normal, longest_arm, left);
        (arms.iter())
            .map(|&arm| {
                let gap = separation + (normal.dot(arm) - lowest);
                let rate = normal.dot(body.velocity_of(arm) - plane.velocity_of(offset + arm));
                self.safe_for(gap, rate, pull, slack)
            })
            .fold(f64::INFINITY, f64::min)
    }
}

impl TimeOfImpact {
    /// Two discs under one acceleration, whose radii add up to `distance` m, from `from` s on.
    #[inline]
    pub fn of_coasting_discs(a: &Path, b: &Path, distance: f64, from: f64) -> Option<Self> {
        let (a, b) = (a.at(from), b.at(from));
        let (offset, velocity) = (b.position - a.position, b.velocity - a.velocity);
        let approach = -offset.dot(velocity);
        // Written with the miss distance, so that a small target far away loses no digits.
        let miss = offset.perp_dot(velocity);
        let discriminant = distance * distance * velocity.length_squared() - miss * miss;
        if (approach <= 0.0) | (discriminant <= 0.0) {
            return None;
        }
        let excess = offset.length_squared() - distance * distance;
        if excess <= 0.0 {
            return Some(Self { time: from, closing_speed: approach / offset.length() });
        }
        let root = discriminant.sqrt();
        Some(Self { time: from + excess / (approach + root), closing_speed: root / distance })
    }
}

/// The most, in m/s², that a point `arm` m out on `body` gains on a plane within `duration` s: from its own
/// acceleration, and from the plane's centripetal and Coriolis terms.
#[inline]
pub(super) fn pull_to_plane(plane: &Path, body: &Path, normal: DVec2, arm: f64, duration: f64) -> f64 {
    let (offset, acceleration) = (body.position - plane.position, body.acceleration - plane.acceleration);
    let mut pull = body.turning_acceleration(arm, duration) - normal.dot(acceleration);
    let plane_spin = plane.top_spin(duration);
    if plane_spin > 0.0 {
        let centres_speed = (body.velocity - plane.velocity).length() + acceleration.length() * duration;
        let top_speed = centres_speed + body.top_spin(duration) * arm;
        let furthest = offset.length() + centres_speed * duration + arm;
        pull += acceleration.length() * (plane_spin * duration).min(2.0)
            + 2.0 * plane_spin * top_speed
            + plane.turning_acceleration(furthest, duration);
    }
    pull
}

fn corner_count(convex: Convex<'_>) -> usize {
    match convex {
        Convex::Piece(piece) => piece.corners.len(),
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_that_a_strong_pull_turns_round_is_caught_before_it_has_used_its_slack() {
        let search = ImpactSearch {
            from: 0.0,
            until: 5e-4,
            precision: Precision { rounding: 1e-13, seam: 0.0, range: f64::INFINITY },
            least_speed: 1.0,
            top_speed: 10.0,
            slack: 2.5e-3,
            most_slack: 1e-6,
        };
        let [position, velocity, acceleration] = [1.0, 2.0, -2e4].map(|y| y * DVec2::Y);
        let leaving = Path { position, velocity, acceleration, ..Path::default() };
        let found = search.discs(&Path::default(), &leaving, 1.0).expect("it is back after 0.2 ms");
        assert!(1.0 - leaving.at(found.time).position.y < 2e-4, "{found:?}");
    }
}
