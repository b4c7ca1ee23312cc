//! The end of a slice: what is amiss is mended, and the bodies take over their movers' state.

use glam::DVec2;

use super::forces::{Forces, acceleration_of, travel, travel_between};
use super::movers::{Flags, Mover, Role, WALLS};
use super::{Engine, Step, parallel};
use crate::limits::{MAX_MAGNITUDE, held_within};
use crate::physics::{Body, Ledger, Motion, Settings, World};

impl Step<'_> {
    pub(super) fn land(&mut self) {
        self.trace.end = self.end;
        for group in self.assemblies.groups() {
            self.open(group, self.end);
        }
        if self.overlaps.any || self.assemblies.groups().any(|group| self.misfit(group) > 0.0) {
            let spring_energy = self.spring_energy();
            self.part_overlaps();
            self.assemblies.groups().for_each(|group| self.fit(group));
            self.ledger.added_by_lifting += self.spring_energy() - spring_energy;
        }
        self.trace.notices.jammed |= std::mem::take(&mut self.system.gave_way);
        self.system.work = 0;
        self.remember_contacts();
        let (groups, bed_ended) = (self.memory.sleepers.len(), self.tend_bed());
        self.put_to_sleep(bed_ended);
        let sleepers_changed = groups != self.memory.sleepers.len() || self.holds.woken.contains(&true);
        self.searches.keeps_sleepers =
            !(self.searches.awake.is_empty() || sleepers_changed || self.overlaps.any || self.memory.ran_out);
    }
}

/// What one chunk of bodies reports as it lands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landed {
    ledger: Ledger,
    held_to_limit: bool,
    crushed: bool,
    moved: bool,
}

impl Landed {
    /// Gives a body this pose and motion, inside the walls and within the limits.
    #[inline]
    fn place(
        &mut self,
        body: &mut Body,
        mut position: DVec2,
        angle: f64,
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
        let is_outside = |walls: &crate::geometry::BoundingBox| {
            (position.cmplt(walls.min) | position.cmpgt(walls.max)).any()
        };
        if let Some(walls) = settings.walls().filter(|walls| is_outside(walls) && body.mass().is_finite()) {
            let push = position.clamp(walls.min, walls.max) - position;
            let outward =
                DVec2::select((push * motion.velocity).cmplt(DVec2::ZERO), motion.velocity, DVec2::ZERO);
            self.ledger.added_by_lifting -= body.mass() * body.gravity_in(settings).dot(push);
            self.ledger.lost_impacts += 0.5 * body.mass() * outward.length_squared();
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

impl Engine {
    /// `duration` is that of the whole step, in s.
    pub(super) fn write_back(&mut self, world: &mut World, is_first_slice: bool, duration: f64) {
        let (movers, offsets, pulls) = (&self.movers[WALLS as usize..], &self.pile.offsets, &self.pulls);
        let (settings, end) = (&world.settings, self.trace.end);
        for pull in pulls.all() {
            let (body, now) = (&world.bodies.items()[pull.place], movers[pull.place].path.at(end));
            let steady = Motion { velocity: pull.force / body.mass(), spin: pull.torque / body.inertia() };
            let travel = travel_between(body.pose(), now.pose());
            world.ledger.added_by_user += movers[pull.place].work_of(steady, travel);
        }
        let land = |place: usize, body: &mut Body, mover: &Mover, landed: &mut Landed| {
            if mover.is(Flags::DAMPED) && mover.role == Role::Free {
                let damping =
                    Forces::of(body, settings, pulls.on(place)).steady - acceleration_of(&mover.path);
                landed.ledger.lost_damping += mover.work_of(damping, travel(&mover.path, end));
            }
            let (now, before) = (mover.path.at(end), body.velocity);
            let mut motion = Motion { velocity: now.velocity, spin: now.spin };
            if matches!(mover.role, Role::Piled | Role::Stopped) {
                motion += offsets[place + WALLS as usize];
            }
            landed.moved |= now.position != body.position || !mover.path.is_still() || mover.hits > 0;
            landed.place(body, now.position, now.angle, motion, settings);
            body.acceleration = (body.velocity - before) * (1.0 / duration)
                + if is_first_slice { DVec2::ZERO } else { body.acceleration };
            landed.moved |= body.acceleration != DVec2::ZERO;
        };
        let chunks = parallel::chunks(world.bodies.items_mut(), &mut self.landed, |first, bodies, landed| {
            *landed = Landed::default();
            for ((place, body), mover) in (first..).zip(bodies).zip(&movers[first..]) {
                land(place, body, mover, landed);
            }
        });
        let memory = &mut world.memory;
        memory.all_at_rest = !memory.has_contacts()
            && memory.strains.is_empty()
            && !memory.ran_out
            && !self.overlaps.any
            && pulls.all().is_empty();
        memory.undisturbed = true;
        for landed in chunks {
            world.ledger.absorb(landed.ledger);
            self.trace.notices.held_to_limit |= landed.held_to_limit;
            self.trace.notices.jammed |= landed.crushed;
            memory.all_at_rest &= !(landed.moved || landed.crushed);
        }
        world.ledger.keep_finite();
    }
}
