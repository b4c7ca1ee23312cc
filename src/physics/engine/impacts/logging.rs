//! Logs the impulses of impacts, for the free-body diagram.

use super::points::{ImpactPoint, PairImpact};
use crate::physics::ForceKind;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::records::force_log::ForceLog;

/// One pair's solved points. A knock too slow to be listed counts as lasting contact, and the snap of a rope
/// or a stop as its link's force.
#[cold]
pub fn log_impact(impact: &PairImpact, points: &[ImpactPoint], bodies: &Bodies<'_>, log: &mut ForceLog) {
    let kind = |lasting: ForceKind| if impact.response.is_listed() { ForceKind::Impact } else { lasting };
    for point in points {
        if let Some((place, _)) = impact.event.kind.limit() {
            log.add_link(place, point.pair, point.jacobian(bodies).wrenches(point.impulses[0]));
        } else {
            log.add_touch(point.pair, kind(ForceKind::Normal), point.arms, point.impulses[0] * point.normal);
            log.add_touch(
                point.pair,
                kind(ForceKind::Friction),
                point.arms,
                point.impulses[1] * point.normal.perp(),
            );
        }
    }
}
