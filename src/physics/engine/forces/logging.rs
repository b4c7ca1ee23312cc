//! Logs what acted on the bodies from outside in a slice, for the free-body diagram.

use glam::DVec2;

use super::laws::{applied, magnetic};
use super::loads::AppliedLoads;
use crate::physics::ForceKind;
use crate::physics::engine::records::force_log::{ForceLog, Origin};
use crate::physics::engine::slots::slot_of;
use crate::physics::model::Model;

/// The bodies have come from `starts` in `duration` s.
pub fn log_slice(loads: &AppliedLoads, model: &Model, starts: &[DVec2], duration: f64, log: &mut ForceLog) {
    let settings = &model.settings;
    let (resisted, shares) = (std::mem::take(&mut log.resisted), std::mem::take(&mut log.kick_shares));
    // A force is held at its first value, and the closing kick makes that the trapezoid rule.
    let over_slice = |index: usize, first: DVec2, last: DVec2| {
        duration * (first + 0.5 * shares.get(index).unwrap_or(&0.0) * (last - first))
    };
    for (place, (body, start)) in model.bodies.items().iter().zip(starts).enumerate() {
        let mut add = |kind: ForceKind, impulse: DVec2| log.add(slot_of(place), kind, Origin::None, impulse);
        add(ForceKind::Weight, duration * body.mass() * body.gravity_in(settings));
        let mut drag_share = 0.0;
        if let Some(index) = loads.index_of(place) {
            add(ForceKind::Applied, duration * loads.all()[index].by_user.force);
            if loads.are_lasting() {
                let [first, last] = loads.samples(index);
                let (water, drag) = first.mean_rates(last, body, settings);
                drag_share = if drag > 0.0 { drag / (drag + water + body.damping_in(settings)) } else { 0.0 };
                // A force of q·v × B has the impulse q·Δx × B on any path.
                let moment = body.mass() * (body.position - *start);
                add(ForceKind::Magnetic, magnetic::turning_rate(body, settings) * moment.perp());
                let (first, last) = (first.fields, last.fields);
                add(ForceKind::Gravitation, over_slice(index, first.gravitation, last.gravitation));
                add(ForceKind::Electric, over_slice(index, first.electric, last.electric));
                add(
                    ForceKind::Buoyancy,
                    over_slice(index, first.buoyancy.wrench.force, last.buoyancy.wrench.force),
                );
            }
        }
        let resistance = body.mass() * resisted.get(slot_of(place) as usize).copied().unwrap_or_default();
        add(ForceKind::Damping, (1.0 - drag_share) * resistance);
        add(ForceKind::Drag, drag_share * resistance);
    }
    for (number, (place, force)) in applied::with_places(model).enumerate() {
        let factor = applied::mean_factor(force, loads.span, model.keys);
        if let Some(index) = loads.index_of(place) {
            let [first, last] =
                loads.samples(index).map(|sample| applied::wrench(force, factor, sample.pose.angle).force);
            log.add(
                slot_of(place),
                ForceKind::Applied,
                Origin::Force(number),
                over_slice(index, first, last),
            );
        }
    }
}
