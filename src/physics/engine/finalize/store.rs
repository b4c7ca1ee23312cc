//! Gives the world's bodies the poses and motions at the ends of their paths.

use glam::DVec2;

use crate::geometry::{BoundingBox, Pose};
use crate::limits::{MAX_MAGNITUDE, held_within};
use crate::physics::engine::bodies::{BodyBuffers, Flags, Regime};
use crate::physics::engine::forces::{AppliedLoads, Forces};
use crate::physics::engine::kinematics::{acceleration_of, displacement, displacement_between};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::WALLS;
use crate::physics::engine::support::parallel;
use crate::physics::model::Model;
use crate::physics::{Body, Ledger, Motion, Settings};

#[derive(Debug, Default)]
pub struct Store {
    chunks: Vec<Outcome>,
}

/// What one chunk of bodies reports.
#[derive(Clone, Copy, Debug, Default)]
struct Outcome {
    ledger: Ledger,
    held_to_limit: bool,
    crushed: bool,
    moved: bool,
}

impl Store {
    /// The paths end at `end` s into the slice. Returns whether anything moved.
    pub fn run(
        &mut self,
        solved: &BodyBuffers,
        end: f64,
        is_first_slice: bool,
        loads: &AppliedLoads,
        Model { bodies, settings, .. }: &mut Model,
        accounts: &mut Accounts,
    ) -> bool {
        let (all, step) = (&solved.all[WALLS as usize..], settings.step_duration());
        for load in loads.all() {
            let (body, solved) = (&bodies.items()[load.place], &all[load.place]);
            let displacement = displacement_between(body.pose(), solved.path.at(end).pose());
            accounts.ledger.add_by_user(solved.work_of(load.acceleration(body), displacement));
        }
        let chunks = parallel::chunks(
            bodies.items_mut(),
            parallel::pays(all.len()),
            &mut self.chunks,
            |first, bodies, outcome| {
                *outcome = Outcome::default();
                for ((place, body), own) in (first..).zip(bodies).zip(&all[first..]) {
                    if own.is(Flags::DAMPED) && own.regime() == Regime::Free {
                        let damping =
                            Forces::on(body, settings, loads.on(place)).steady - acceleration_of(&own.path);
                        outcome.ledger.lose_to_damping(own.work_of(damping, displacement(&own.path, end)));
                    }
                    let (now, before) = (own.path.at(end), body.velocity);
                    let mut motion = Motion { velocity: now.velocity, spin: now.spin };
                    if matches!(own.regime(), Regime::Soft | Regime::Stopped) {
                        motion += solved.offsets[place + WALLS as usize];
                    }
                    outcome.moved |= now.position != body.position || !own.path.is_still() || own.impacts > 0;
                    outcome.place(body, now.pose(), motion, settings);
                    body.acceleration = (body.velocity - before) * (1.0 / step)
                        + if is_first_slice { DVec2::ZERO } else { body.acceleration };
                    outcome.moved |= body.acceleration != DVec2::ZERO;
                }
            },
        );
        for outcome in &*chunks {
            accounts.ledger.absorb(outcome.ledger);
            accounts.notices.held_to_limit |= outcome.held_to_limit;
            accounts.report_jam_if(outcome.crushed);
        }
        chunks.iter().any(|outcome| outcome.moved || outcome.crushed)
    }
}

impl Outcome {
    /// Gives a body this pose and motion, inside the walls and within the limits.
    #[inline]
    fn place(
        &mut self,
        body: &mut Body,
        Pose { mut position, angle }: Pose,
        mut motion: Motion,
        settings: &Settings,
    ) {
        let is_within = |vector: DVec2| vector.abs().cmple(DVec2::splat(MAX_MAGNITUDE)).all();
        if !(is_within(position)
            && is_within(motion.velocity)
            && motion.spin.abs() <= MAX_MAGNITUDE
            && angle.is_finite())
        {
            self.held_to_limit = true;
            position = if position.is_nan() { body.position } else { held_within(position) };
            motion = Motion {
                velocity: held_within(motion.velocity),
                spin: held_within(DVec2::splat(motion.spin)).x,
            };
        }
        let is_outside = |walls: &BoundingBox| (position.cmplt(walls.min) | position.cmpgt(walls.max)).any();
        if let Some(walls) = settings.walls().filter(|walls| is_outside(walls) && body.mass().is_finite()) {
            let push = position.clamp(walls.min, walls.max) - position;
            let outward =
                DVec2::select((push * motion.velocity).cmplt(DVec2::ZERO), motion.velocity, DVec2::ZERO);
            // A line that lies along a wall has its centre on it, so the least load presses it outside.
            self.crushed |= body.area() > 0.0 || push.length() > body.shape().thickness();
            (position, motion.velocity) = (position.clamp(walls.min, walls.max), motion.velocity - outward);
        }
        // Adding zero leaves no negative zero, which a saved file would not keep.
        (body.position, body.velocity, body.spin) =
            (position + 0.0, motion.velocity + 0.0, motion.spin + 0.0);
        if angle.is_finite() {
            body.angle = angle + 0.0;
        }
    }
}
