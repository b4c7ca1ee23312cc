//! Logs what acted on the bodies from outside in a slice, for the free-body diagram.

use glam::DVec2;

use super::laws::{applied, magnetic};
use super::loads::AppliedLoads;
use super::wrench::Wrench;
use crate::physics::body::finite_or_zero;
use crate::physics::engine::records::force_log::{ForceLog, Origin};
use crate::physics::engine::slots::slot_of;
use crate::physics::model::Model;
use crate::physics::{ForceKind, Motion};

/// The bodies have come from `starts` in `duration` s.
pub fn log_slice(loads: &AppliedLoads, model: &Model, starts: &[DVec2], duration: f64, log: &mut ForceLog) {
    let settings = &model.settings;
    let (resisted, shares) = (std::mem::take(&mut log.resisted), std::mem::take(&mut log.kick_shares));
    // A force is held at its first value, and the closing kick makes that the trapezoid rule.
    let over_slice = |index: usize, first: Wrench, last: Wrench| {
        duration * (first + 0.5 * shares.get(index).unwrap_or(&0.0) * (last + -1.0 * first))
    };
    for (place, (body, start)) in model.bodies.items().iter().zip(starts).enumerate() {
        let mut add = |kind: ForceKind, impulse: Wrench| log.add(slot_of(place), kind, Origin::None, impulse);
        add(ForceKind::Weight, (duration * body.mass() * body.gravity_in(settings)).into());
        let mut drag_share = 0.0;
        if let Some(index) = loads.index_of(place) {
            add(ForceKind::Applied, duration * loads.all()[index].by_user);
            if loads.are_lasting() {
                let [first, last] = loads.samples(index);
                let (water, drag) = first.mean_rates(last, body, settings);
                drag_share = if drag > 0.0 { drag / (drag + water + body.damping_in(settings)) } else { 0.0 };
                // A force of q·v × B has the impulse q·Δx × B on any path.
                let moment = body.mass() * (body.position - *start);
                add(ForceKind::Magnetic, (magnetic::turning_rate(body, settings) * moment.perp()).into());
                let (first, last) = (first.fields, last.fields);
                add(
                    ForceKind::Gravitation,
                    over_slice(index, first.gravitation.into(), last.gravitation.into()),
                );
                add(ForceKind::Electric, over_slice(index, first.electric.into(), last.electric.into()));
                add(ForceKind::Buoyancy, over_slice(index, first.buoyancy.wrench, last.buoyancy.wrench));
            }
        }
        let Motion { velocity, spin } = resisted.get(slot_of(place) as usize).copied().unwrap_or_default();
        add(
            ForceKind::Damping,
            Wrench {
                force: (1.0 - drag_share) * (body.mass() * velocity),
                torque: finite_or_zero(body.inertia()) * spin,
            },
        );
        add(ForceKind::Drag, (drag_share * (body.mass() * velocity)).into());
    }
    for (force, samples) in loads.typed() {
        let [first, last] = samples.map(|sample| sample.applied + sample.by_potential);
        if let Some(index) = loads.index_of(force.place) {
            log.add(
                slot_of(force.place),
                ForceKind::Applied,
                Origin::Force(force.number),
                over_slice(index, first, last),
            );
        }
    }
    for (number, (place, force)) in applied::with_places(model).enumerate() {
        let factor = applied::mean_factor(force, loads.span, model.keys);
        if let Some(index) = loads.index_of(place) {
            let [first, last] =
                loads.samples(index).map(|sample| applied::wrench(force, factor, sample.pose.angle));
            log.add(
                slot_of(place),
                ForceKind::Applied,
                Origin::Force(number),
                over_slice(index, first, last),
            );
        }
    }
}
