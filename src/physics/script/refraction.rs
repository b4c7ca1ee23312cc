//! A step in a potential: a body that has the energy crosses it and is bent, and any other is reflected.

use glam::DVec3;

use super::def::Moment;
use super::names::Variable;
use crate::formula::{Context, Dual};
use crate::geometry::Path;
use crate::physics::body::Body;
use crate::physics::engine::{Span, mean_factor};
use crate::physics::force::ForceId;
use crate::physics::world::World;

/// Reckons a potential with its switches as they are held, and finds the edge that has been crossed.
struct Before<'a, P> {
    moment: &'a Moment<'a, P>,
    branches: &'a [Option<bool>],
    /// How far past it the body is.
    edge: Option<Dual<3>>,
}

impl<P: Fn(usize) -> Path> Context<Variable> for Before<'_, P> {
    type Number = Dual<3>;

    fn variable(&mut self, variable: &Variable) -> Dual<3> {
        self.moment.by_pose(variable)
    }

    fn switch(&mut self, number: u16, margin: Dual<3>, holds: bool) -> bool {
        let held = self.branches[usize::from(number)].unwrap_or(holds);
        self.edge = self.edge.or((held != holds).then_some(margin));
        held
    }
}

impl World {
    /// For each body that has just come to a step of its potential. Returns whether there was one.
    pub(super) fn refract(&mut self) -> bool {
        let held = self.model.surroundings.branches.keys();
        let mut steps: Vec<_> =
            held.filter_map(|&id| Some((self.force_place(id)?, self.step_of(id)?))).collect();
        steps.sort_by_key(|step| step.0);
        for &(number, (place, edge, rise)) in &steps {
            let gain = refract(&mut self.model.bodies.items_mut()[place], edge, rise);
            if !self.model.forces.items()[number].always_acts() {
                self.book_edit(gain);
            }
        }
        !steps.is_empty()
    }

    /// The place of the force's body, the edge that it has crossed, and how much higher the far side is, in J.
    fn step_of(&self, id: ForceId) -> Option<(usize, Dual<3>, f64)> {
        let (force, potential) = (self.force(id)?, self.script().laws.get(&id)?.potential.as_ref()?);
        let surroundings = &self.model.surroundings;
        let moment = self
            .moment(force.on.body, &surroundings.values, self.time(), |place| self.bodies()[place].path());
        let mut context = Before { moment: &moment, branches: &surroundings.branches[&id][3], edge: None };
        let (before, edge) = (potential.reckon(&mut context), context.edge?);
        let after = potential.value(|variable| moment.by_pose(variable));
        // Just past a mere kink the two sides differ by this at most.
        let past = edge.value.abs() / DVec3::from(edge.slopes).length();
        let kink = 2.0 * past * DVec3::from(after.slopes).distance(before.slopes.into());
        let span = Span { start: self.time(), duration: 1e-6 * self.settings().step_duration() };
        let rise = mean_factor(force, span, self.model.keys) * (after.value - before.value);
        (rise.abs() > kink + 1e-12 * before.value.abs()).then_some((
            self.body_place(force.on.body?)?,
            edge,
            rise,
        ))
    }
}

/// By an impulse across the `edge`. Returns the kinetic energy that the body has gained, in J.
fn refract(body: &mut Body, edge: Dual<3>, rise: f64) -> f64 {
    let normal = DVec3::from(edge.slopes);
    let response = normal / DVec3::new(body.mass(), body.mass(), body.inertia());
    let (rate, inverse_mass) = (normal.dot(body.velocity.extend(body.spin)), normal.dot(response));
    let squared = rate * rate - 2.0 * inverse_mass * rise;
    // A body that is turned back goes as far before the edge as it was past it, and a hair more for rounding.
    let hair =
        4.0 * f64::EPSILON * normal.abs().dot(body.position.extend(body.angle).abs()) + f64::MIN_POSITIVE;
    let (new_rate, shift, gain) = match squared >= 0.0 {
        true => (squared.sqrt().copysign(rate), 0.0, -rise),
        false => (-rate, -(2.0 * edge.value.abs() + hair).copysign(rate), 0.0),
    };
    let [kick, shift] = [new_rate - rate, shift].map(|change| change / inverse_mass * response);
    if !(kick + shift).is_finite() {
        return 0.0;
    }
    (body.position, body.angle) = (body.position + shift.truncate(), body.angle + shift.z);
    (body.velocity, body.spin) = (body.velocity + kick.truncate(), body.spin + kick.z);
    gain
}
