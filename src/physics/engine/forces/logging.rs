//! Logs what acted on the bodies from outside in a slice, for the free-body diagram.

use glam::DVec2;

use super::loads::AppliedLoads;
use super::{applied, magnetic};
use crate::physics::ForceKind;
use crate::physics::engine::force_log::{ForceLog, Origin};
use crate::physics::engine::slots::slot_of;
use crate::physics::model::Model;

/// The bodies have come from `starts` in `duration` s.
pub fn log_slice(loads: &AppliedLoads, model: &Model, starts: &[DVec2], duration: f64, log: &mut ForceLog) {
    let settings = &model.settings;
    for (place, (body, start)) in model.bodies.items().iter().zip(starts).enumerate() {
        let mut add = |kind: ForceKind, impulse: DVec2| log.add(slot_of(place), kind, Origin::None, impulse);
        // A force of −k·m·v has the impulse −k·m·Δx on any path.
        let moment = body.mass() * (body.position - *start);
        add(ForceKind::Weight, duration * body.mass() * body.gravity_in(settings));
        add(ForceKind::Damping, -body.damping_in(settings) * moment);
        let Some(index) = loads.index_of(place) else { continue };
        add(ForceKind::Applied, duration * loads.all()[index].by_user.force);
        if loads.are_lasting() {
            let [first, last] = loads.samples(index);
            let (water, drag) = first.mean_rates(last, body, settings);
            let trapezoid = |first: DVec2, last: DVec2| 0.5 * duration * (first + last);
            add(ForceKind::Damping, -water * moment);
            add(ForceKind::Drag, -drag * moment);
            add(ForceKind::Magnetic, magnetic::turning_rate(body, settings) * moment.perp());
            let (first, last) = (first.fields, last.fields);
            add(ForceKind::Gravitation, trapezoid(first.gravitation, last.gravitation));
            add(ForceKind::Electric, trapezoid(first.electric, last.electric));
            add(ForceKind::Buoyancy, trapezoid(first.buoyancy.wrench.force, last.buoyancy.wrench.force));
        }
    }
    for (number, (place, force)) in applied::with_places(model).enumerate() {
        let factor = applied::mean_factor(force, loads.span, model.keys);
        for sample in loads.index_of(place).into_iter().flat_map(|index| loads.samples(index)) {
            let push = applied::wrench(force, factor, sample.pose.angle).force;
            log.add(slot_of(place), ForceKind::Applied, Origin::Force(number), 0.5 * duration * push);
        }
    }
}
