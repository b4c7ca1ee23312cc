//! What a new slider or sweep begins with, so that it is worth running before anything is typed.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::lab::scales::proportions::Proportions;
use crate::number;
use crate::physics::{BodyId, World};
use crate::scene::naming::{Gauge, Statistic, Target, Who};
use crate::scene::view::{Experiment, MAX_COUNTS, Named, OwnValue, Probe, Quantity, Stop, ValueSlider, Vary};

/// Along the x axis, and in a family of curves.
const COUNTS: [usize; 2] = [41, 3];
/// The headings of a throw. A level one from the ground never lands: it slides until it meets something.
const THROW: [f64; 2] = [5.0_f64.to_radians(), 85.0_f64.to_radians()];

/// Round ends, in SI, around the target's value and within its limits.
fn range(target: Target, world: &World) -> [f64; 2] {
    let (limits, value) =
        (target.range(), target.get(world).filter(|value| value.is_finite()).unwrap_or(0.0));
    let far = if value == 0.0 { Proportions::of(world).of_unit(target.unit()) } else { 1.5 * value.abs() };
    let far = number::round_above(far);
    let [low, high] = match (target.field().as_str(), target.unit()) {
        ("heading", _) if (THROW[0]..=THROW[1]).contains(&value) => THROW,
        ("heading", _) if (0.0..=FRAC_PI_2).contains(&value) => [0.0, FRAC_PI_2],
        (_, "rad") => [-PI, PI],
        ("restitution", _) => [0.0, 1.0],
        ("length" | "frequency", _) => [0.1 * far, far],
        _ if *limits.start() > 0.0 => [0.1 * far, far],
        _ if value < 0.0 => [-far, 0.0],
        _ if value > 0.0 => [0.0, far],
        _ => [-far, far],
    };
    let [low, high] = [low, high].map(|end| end.clamp(*limits.start(), limits.end().min(f64::MAX / 4.0)));
    if low < high { [low, high] } else { [0.5 * high, high] }
}

pub fn slider(target: Target, world: &World) -> ValueSlider {
    let [min, max] = range(target, world);
    ValueSlider { target: Named::Bound(target), label: String::new(), min, max }
}

/// Within about a quarter of the scene's own, so that every student's run is of the same kind.
pub fn own_value(target: Target, world: &World) -> OwnValue {
    let value = target.get(world).filter(|value| value.is_finite()).unwrap_or(0.0);
    let (limits, unit) = (target.range(), if target.unit() == "rad" { 1_f64.to_radians() } else { 1.0 });
    let end = |factor: f64| {
        (unit * number::rounded(factor * value / unit, 2)).clamp(*limits.start(), *limits.end())
    };
    let ranges = [[end(0.75).min(end(1.25)), end(0.75).max(end(1.25))], range(target, world)];
    let own = |[from, to]: [f64; 2]| OwnValue { target: Named::Bound(target), from, to };
    ranges
        .into_iter()
        .map(own)
        .find(|own| own.from < own.to && own.check(world).is_ok())
        .unwrap_or(own([value; 2]))
}

/// Has the experiment vary that target on that axis, over its slider's range if it has one. An experiment
/// that measures nothing yet is given a likely measure.
pub fn vary(
    experiment: &mut Experiment,
    axis: usize,
    target: Target,
    sliders: &[ValueSlider],
    world: &World,
) {
    let named = Named::Bound(target);
    let own = sliders.iter().find(|slider| slider.target == named);
    let [from, to] = own.map_or_else(|| range(target, world), |slider| [slider.min, slider.max]);
    let is_throw = target.field() == "heading" && [from, to] == [0.0, FRAC_PI_2];
    let [from, to] = if is_throw { THROW } else { [from, to] };
    if axis < experiment.vary.len() {
        experiment.vary.remove(axis);
    }
    experiment.vary.retain(|other| other.target != named);
    let axis = axis.min(experiment.vary.len());
    experiment.vary.insert(axis, Vary { target: named, from, to, count: COUNTS[axis] });
    experiment.vary.iter_mut().zip(MAX_COUNTS).for_each(|(vary, most)| vary.count = vary.count.min(most));
    if let Some(body) = subject(target, world).filter(|_| experiment.measures.is_empty()) {
        let (quantity, statistic, stop) = match (target.who, target.field().as_str()) {
            (Who::Body(_), "heading" | "speed") => {
                (Quantity::X, None, Stop { impact: true, ..Stop::default() })
            }
            (Who::Force(id), "frequency") => {
                let is_upright = world.force(id).is_some_and(|it| it.force.y.abs() > it.force.x.abs());
                let along = if is_upright { Quantity::Y } else { Quantity::X };
                (along, Some(Statistic::Max), Stop { seconds: 30.0, impact: false })
            }
            (Who::Link(_), _) => (Quantity::X, Some(Statistic::Period), Stop::default()),
            (Who::Body(_), "mass" | "density") => {
                (Quantity::Speed, None, Stop { impact: true, ..Stop::default() })
            }
            _ => (Quantity::Speed, None, Stop::default()),
        };
        experiment.measures.push(Named::Bound(Gauge { probe: Probe::of_body(body, quantity), statistic }));
        experiment.stop = stop.at_time_scale(world.settings().time_scale());
    }
}

/// The body that a target most likely bears on.
fn subject(target: Target, world: &World) -> Option<BodyId> {
    let is_free = |&id: &BodyId| world.body(id).is_some_and(|body| body.mass().is_finite());
    let near = match target.who {
        Who::Parameter(_) => Vec::new(),
        Who::World => Vec::new(),
        Who::Body(id) => vec![Some(id)],
        Who::Link(id) => world.link(id).map_or_else(Vec::new, |link| vec![link.a.body, link.b.body]),
        Who::Force(id) => vec![world.force(id).and_then(|force| force.on.body)],
    };
    near.into_iter().flatten().chain(world.body_ids()).find(is_free)
}
