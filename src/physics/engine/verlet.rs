//! The closing kick of Velocity Verlet, for forces that change along the path.
//!
//! A slice holds every force at its first value a, so that paths are parabolas and impacts can be found.
//! At its end the forces are evaluated again, and each velocity gains h/2·(a′ − a). For a free body that
//! is Velocity Verlet exactly: symplectic, and of second order.

use glam::DVec2;

use super::bodies::{BodyBuffers, Flags, Regime, SolverBody};
use super::constraints::{Jacobian, Node};
use super::forces::laws::magnetic;
use super::forces::{AppliedLoad, AppliedLoads, Damping, Forces, Sample, relaxation};
use super::kinematics::{Displacement, displacement_between};
use super::records::accounts::{Accounts, Bounce};
use super::records::force_log::ForceLog;
use super::slots::{Slot, WALLS, place_of, slot_of};
use super::state::SolverState;
use super::step::Stages;
use crate::limits::held_within;
use crate::physics::model::Model;
use crate::physics::{Body, ForceKind, Motion, Settings};

/// A sleeper wakes when the fields on it change by this share of its whole load in one slice.
const WAKING_CHANGE: f64 = 1e-7;
/// A held body that has moved by less than this share of what its kick would do is stuck, and gets none.
const STUCK: f64 = 1e-3;

/// The most by which a linked island's kick is scaled, in either sign.
const MOST_SCALE: f64 = 2.0;

#[derive(Debug, Default)]
pub struct ClosingKick {
    /// By rigid island: the sums of [`Course::works_of_change`].
    islands: Vec<DVec2>,
    /// By load: the energy, in J, that the kick misses because an impact bent the path.
    owed: Vec<f64>,
    /// The places of the sleepers whose load has changed, in order.
    woken: Vec<usize>,
}

impl ClosingKick {
    /// The `stages` have the paths that the model's bodies were just taken from.
    pub fn run(
        &mut self,
        loads: &AppliedLoads,
        stages: &Stages,
        model: &mut Model,
        state: &mut SolverState,
        accounts: &mut Accounts,
    ) {
        let (solved, rigid) = (&stages.bodies, &stages.rigid.islands);
        self.owed.clear();
        self.woken.clear();
        self.islands.clear();
        let (Model { bodies, settings, .. }, duration) = (&mut *model, accounts.record.end);
        let courses = loads.all().iter().enumerate().map(|(index, load)| {
            let samples = loads.samples(index);
            let displacement = displacement_between(samples[0].pose, samples[1].pose);
            Course {
                load,
                solved: &solved.all[slot_of(load.place) as usize],
                samples,
                displacement,
                duration,
            }
        });
        for course in courses.clone() {
            if let Some(island) = course.linked_island() {
                self.islands.resize(self.islands.len().max(island + 1), DVec2::ZERO);
                self.islands[island] += course.works_of_change(&bodies.items()[course.load.place]);
            }
        }
        for course in courses {
            let (load, body) = (course.load, &mut bodies.items_mut()[course.load.place]);
            let scale = course
                .linked_island()
                .map_or(1.0, |island| scale_for(self.islands[island], rigid[island as u32].substeps));
            if course.solved.regime() == Regime::Asleep && course.has_changed(body, settings) {
                self.woken.push(load.place);
            }
            let owed = course.kick(body, scale, settings, accounts);
            self.owed.push(owed.unwrap_or(0.0));
            if accounts.record.forces.is_on {
                accounts.record.forces.kick_shares.push(if owed.is_some() { scale } else { 0.0 });
            }
        }
        for bounce in accounts.bounces.drain(..).rev() {
            self.repay(bounce, loads, solved, model, &mut accounts.record.forces);
        }
        if !self.woken.is_empty() {
            state.wake_bodies(|place| self.woken.binary_search(&place).is_ok());
        }
    }

    /// Part of a force's change came before the impact, and should have been reflected with the body.
    /// An impulse at the impact's point makes up that energy, and keeps the momentum.
    fn repay(
        &mut self,
        bounce: Bounce,
        loads: &AppliedLoads,
        solved: &BodyBuffers,
        model: &mut Model,
        log: &mut ForceLog,
    ) {
        let place = |slot: Slot| (slot >= WALLS).then(|| place_of(slot));
        let indices = bounce.pair.into_iter().filter_map(|slot| loads.index_of(place(slot)?));
        let owed: f64 = indices.map(|index| std::mem::take(&mut self.owed[index])).sum();
        let mut nodes = bounce.pair.map(|slot| {
            let SolverBody { inverse_mass, inverse_inertia, reach, .. } = solved.all[slot as usize];
            let motion =
                place(slot).map_or_else(Motion::default, |place| motion_of(&model.bodies.items()[place]));
            Node { slot, motion, inverse_mass, inverse_inertia, reach }
        });
        let jacobian = Jacobian::through(bounce.arms, bounce.normal);
        let (rate, inverse_mass) =
            (jacobian.rate(nodes[0].motion, nodes[1].motion), jacobian.inverse_mass(&nodes[0], &nodes[1]));
        // A pair that hardly parts cannot take it, and must not be thrown apart.
        if owed != 0.0 && rate > 0.0 && (4.0 * owed * inverse_mass).abs() < rate * rate {
            let impulse = 2.0 * owed / (rate + (rate * rate + 2.0 * owed * inverse_mass).sqrt());
            if log.is_on {
                log.add_touch(bounce.pair, ForceKind::Impact, bounce.arms, impulse * bounce.normal);
            }
            for (side, node) in nodes.iter_mut().enumerate().filter(|(_, node)| node.is_movable()) {
                jacobian.apply(impulse, side, node);
                set_motion(&mut model.bodies.items_mut()[place_of(node.slot)], node.motion, &model.settings);
            }
        }
    }
}

/// Substeps bend the paths within a slice, and a plain kick would then pump energy into a swing. For one of
/// θ radians a slice in n substeps, a scale of 1 + θ²·(n² − 1)/12n² prevents that. The ratio of the two
/// [`Course::works_of_change`] measures θ: it is 1 + θ²·(n² + 2)/12n².
fn scale_for(works: DVec2, substeps: u32) -> f64 {
    let squared = f64::from(substeps).powi(2);
    let scale = 1.0 + (works.x / works.y - 1.0) * (squared - 1.0) / (squared + 2.0);
    if scale.is_finite() { scale.clamp(-MOST_SCALE, MOST_SCALE) } else { 1.0 }
}

/// What one loaded body went through in the slice.
struct Course<'a> {
    load: &'a AppliedLoad,
    solved: &'a SolverBody,
    samples: [&'a Sample; 2],
    displacement: Displacement,
    /// In s.
    duration: f64,
}

impl Course<'_> {
    /// The fields' acceleration at the end, less that at the start.
    fn change_of_fields(&self, body: &Body) -> Motion {
        self.samples[1].fields.sum().acceleration(body) - self.load.by_fields
    }

    /// The same for the applied forces.
    fn change_of_forces(&self, body: &Body) -> Motion {
        self.samples[1].applied.acceleration(body) - self.load.by_forces
    }

    fn linked_island(&self) -> Option<usize> {
        (self.solved.regime() == Regime::Rigid && self.solved.is(Flags::LINKED))
            .then(|| self.solved.island() as usize)
    }

    /// The work, in J, of the forces' change over the true displacement, and over that of a parabola with the
    /// same first and last motion. A body that was hit counts for nothing: its
    /// error is made up in [`ClosingKick::repay`].
    fn works_of_change(&self, body: &Body) -> DVec2 {
        let change = self.change_of_fields(body) + self.change_of_forces(body);
        let parabola = 0.5 * self.duration * (self.samples[0].motion + self.samples[1].motion);
        let works =
            [self.displacement, parabola].map(|displacement| self.solved.work_of(change, displacement));
        if self.solved.impacts == 0 { works.into() } else { DVec2::NAN }
    }

    /// How much the body's rim moves in a motion.
    fn size_of(&self, motion: Motion) -> f64 {
        motion.velocity.abs().element_sum() + motion.spin.abs() * self.solved.reach
    }

    fn has_changed(&self, body: &Body, settings: &Settings) -> bool {
        let load = body.gravity_in(settings).abs().element_sum() + self.size_of(self.load.by_fields);
        self.size_of(self.change_of_fields(body)) > WAKING_CHANGE * load
    }

    /// Kicks the body, and books the work of what has no potential. Returns the energy still owed, in J, or
    /// `None` if it got no kick.
    fn kick(&self, body: &mut Body, scale: f64, settings: &Settings, accounts: &mut Accounts) -> Option<f64> {
        let Accounts { ledger, record, .. } = accounts;
        let Self { load, solved, displacement, duration, .. } = *self;
        ledger.add_by_force(solved.work_of(load.by_forces, displacement));
        ledger.add_by_kinematic(self.kinematic_work());

        let change = self.change_of_fields(body);
        let by_forces = 0.5 * scale * duration * self.change_of_forces(body);
        let turning_rate = magnetic::turning_rate(body, settings);
        let by_magnetic =
            linear(magnetic::shortfall(turning_rate, displacement.velocity, load.by_magnetic, duration));
        let undamped = 0.5 * scale * duration * change + by_forces + by_magnetic;
        if solved.regime() != Regime::Free
            && self.size_of(displacement) <= STUCK * duration * self.size_of(undamped)
        {
            return None;
        }
        let (before, damping) = (motion_of(body), Forces::on(body, settings, Some(load)).damping);
        let (water, drag) = self.samples[0].mean_rates(self.samples[1], body, settings);
        let rates = Damping::on_finite_parts(water, body) + Damping { linear: drag, angular: 0.0 };
        let damped = |rate: f64, assumed: f64, whole: f64| {
            // Where damping settles the speed within a slice, its first guess was as good as any.
            let stiffness = 1.0 + duration * whole.max(rate);
            (relaxation(whole * duration), duration * (assumed - rate) / stiffness / stiffness)
        };
        let (moving, turning) = (
            damped(rates.linear, load.damping.linear, damping.linear),
            damped(rates.angular, load.damping.angular, damping.angular),
        );
        let kick = Motion {
            velocity: moving.0 * undamped.velocity + moving.1 * before.velocity,
            spin: turning.0 * undamped.spin + turning.1 * before.spin,
        };
        if !kick.is_finite() {
            return None;
        }
        set_motion(body, before + kick, settings);
        let mean = before + 0.5 * kick;
        ledger.add_by_force(solved.work_of(by_forces, mean));
        ledger.lose_to_damping(solved.work_of(undamped - kick, mean));
        record.forces.resist(slot_of(load.place), kick - undamped);
        if solved.impacts == 0 || !matches!(solved.regime(), Regime::Free | Regime::Rigid) {
            return Some(0.0);
        }
        // The kick suits a body that has come all the way along its last parabola.
        let detour = displacement_between(self.samples[0].pose, solved.path.at(0.0).pose());
        Some(
            0.5 * solved.work_of(change, detour)
                - solved.work_of(linear(load.by_magnetic), displacement)
                - solved.work_of(by_magnetic, mean),
        )
    }

    /// What an infinite mass or inertia has put in by moving through the fields, in J.
    fn kinematic_work(&self) -> f64 {
        let driven = self.displacement.driven(self.solved.inverse_mass, self.solved.inverse_inertia);
        if driven == Displacement::default() {
            return 0.0;
        }
        let both = self.samples[0].fields.sum() + self.samples[1].fields.sum();
        -0.5 * (both.force.dot(driven.velocity) + both.torque * driven.spin)
    }
}

fn linear(velocity: DVec2) -> Motion {
    Motion { velocity, spin: 0.0 }
}

fn motion_of(body: &Body) -> Motion {
    Motion { velocity: body.velocity, spin: body.spin }
}

/// Adding zero leaves no negative zero, which a saved file would not keep.
fn set_motion(body: &mut Body, motion: Motion, settings: &Settings) {
    let velocity = held_within(motion.velocity) + 0.0;
    body.acceleration += (velocity - body.velocity) * settings.step_frequency();
    (body.velocity, body.spin) = (velocity, held_within(DVec2::splat(motion.spin)).x + 0.0);
}
