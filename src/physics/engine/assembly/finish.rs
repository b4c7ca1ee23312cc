//! The second half of a RATTLE substep: the impulses for which the velocities satisfy the ties.

use super::ties::{Form, Source};
use super::{Assemblies, node_at};
use crate::physics::LinkKind;
use crate::physics::engine::Step;
use crate::physics::engine::forces::{acceleration_of, travel_between};
use crate::physics::engine::memory::Grip;
use crate::physics::engine::movers::Role;
use crate::physics::engine::system::{Axis, Bound};

impl Step<'_> {
    /// Brings the members up to `time`, with the second half kick and velocities that suit the ties.
    pub(super) fn finish(&mut self, group: u32, time: f64) {
        let assembly = &mut self.assemblies[group];
        let elapsed = time - assembly.start;
        assembly.start = time;
        for member in &assembly.members {
            let mover = &mut self.movers[member.slot];
            self.trace.leave(member.slot, &mover.path, time);
            mover.path = mover.path.at(time);
            let travel = travel_between(member.pose, mover.path.pose());
            self.ledger.lost_damping -= mover.work_of(member.damped, travel);
        }
        if elapsed <= 0.0 {
            return;
        }
        self.clear_system();
        self.add_members(group);
        self.finish_springs(group, elapsed);
        self.relax_members(group);
        self.add_closing_rows(group, elapsed);
        self.warm_rows(group, 0.5 * elapsed);
        self.system.solve();
        self.book_loose_blows(group, elapsed);
        self.take_motions();
        self.take_forces(group, elapsed);
    }

    /// Contacts' work is booked along the plan, which a blow takes a loose member off. This is the rest.
    fn book_loose_blows(&mut self, group: u32, elapsed: f64) {
        for (member, node) in self.assemblies[group].members.iter().zip(&self.system.nodes) {
            let mover = &self.movers[member.slot];
            if mover.role == Role::Loose && mover.hits > 0 {
                let gain = elapsed * acceleration_of(&mover.path);
                let blows = mover.motion() - member.motion - gain;
                let travel = travel_between(member.pose, mover.path.pose());
                let detour = travel - elapsed * (member.motion + 0.5 * gain);
                let second = node.motion - mover.motion() + 0.5 * elapsed * member.tied;
                self.ledger.lost_impacts -= mover.work_of(member.tied, detour - 0.5 * elapsed * blows)
                    + mover.work_of(second, 0.5 * blows);
            }
        }
    }

    fn finish_springs(&mut self, group: u32, elapsed: f64) {
        self.book_springs(group, elapsed, -1.0);
        self.read_springs(group);
        self.book_springs(group, elapsed, 1.0);
        let Assemblies { pool, motions, .. } = self.assemblies;
        for ((member, node), &sprung) in
            pool[group as usize].members.iter().zip(&mut self.system.nodes).zip(&*motions)
        {
            node.motion += 0.5 * elapsed * (member.relaxed(sprung - member.sprung) - member.tied);
        }
    }

    /// Books the springs' half of the trapezoid rule at one end of the substep: `end` is −1 or 1.
    fn book_springs(&mut self, group: u32, elapsed: f64, end: f64) {
        for spring in &mut self.assemblies[group].springs {
            self.ledger.added_by_kinematic += 0.5 * elapsed * spring.now.driving_power;
            self.trace.tensions[spring.place as usize] +=
                0.5 * spring.now.tension * elapsed / self.movers.duration;
            if end < 0.0 {
                spring.before = spring.now;
            } else {
                self.ledger.lost_damping += 0.5
                    * (spring.before.dashpot + spring.now.dashpot)
                    * (spring.now.length - spring.before.length);
                self.memory.strains[spring.place as usize].forces[0] =
                    spring.now.tension.clamp(-1e300, 1e300);
            }
        }
    }

    /// Adds a row for each tie that holds now, aimed at no rate at all.
    fn add_closing_rows(&mut self, group: u32, elapsed: f64) {
        let Assemblies { pool, frames, .. } = self.assemblies;
        let assembly = &mut pool[group as usize];
        for tie in assembly.ties.iter_mut().filter(|tie| tie.row.is_some()) {
            let nodes =
                tie.slots.map(|slot| node_at(slot, assembly.start, self.system, frames, &self.movers));
            let reading = tie.read(frames, nodes);
            // A point that is still on its way keeps a row that bears nothing.
            let is_open = tie.bound == Bound::Push
                && tie.planned[0].impulse == 0.0
                && reading.error > 1e3 * tie.rounding;
            let bound = if is_open { Bound::Within(0.0) } else { tie.bound_over(0.5 * elapsed) };
            let target = if let Form::Driven(speed) = tie.form { -speed } else { 0.0 };
            tie.row = Some(self.system.add_row(nodes, reading.axis, bound, target) as u32);
            if tie.friction > 0.0 {
                self.system.add_row(
                    nodes,
                    Axis::through(reading.arms, reading.axis.direction.perp()),
                    Bound::Friction(tie.friction),
                    0.0,
                );
            }
        }
    }

    /// Books what each tie did in both halves, and remembers what it bears.
    fn take_forces(&mut self, group: u32, elapsed: f64) {
        let assembly = &self.assemblies[group];
        let share = elapsed / assembly.span;
        assembly.holds.iter().for_each(|&index| {
            self.holds.all[index as usize].is_kept &= self.holds.all[index as usize].contact.rattles
        });
        for (tie, first_row) in assembly.ties.iter().filter_map(|tie| Some((tie, tie.row? as usize))) {
            let (mut forces, mut mean_force) = ([0.0; 2], 0.0);
            for (part, planned) in tie.planned.iter().enumerate().take(1 + usize::from(tie.friction > 0.0)) {
                let row = first_row + part;
                let (first, second) = (share * planned.impulse, self.system.rows[row].impulse);
                let mean_rate = planned.first_rate + share * (planned.mean_rate - planned.first_rate);
                let work = 0.5
                    * (first * (planned.first_rate + mean_rate)
                        + second * (mean_rate + self.system.rate(row)));
                if !work.is_finite() {
                    continue;
                }
                self.ledger.added_by_kinematic +=
                    share * planned.driving_work + self.system.driving_work(row);
                match tie.bound {
                    _ if part == 1 => self.ledger.lost_friction -= work,
                    Bound::Push => self.ledger.lost_impacts -= work,
                    Bound::Within(_) => self.ledger.added_by_motors += work,
                    _ => {}
                }
                // A sliver of a substep says little about the force.
                forces[part] =
                    if share > 0.25 { 2.0 * second / elapsed } else { 2.0 * planned.impulse / assembly.span };
                mean_force += (first + second) / self.movers.duration;
            }
            match tie.source {
                Source::Link { place, part } => {
                    let (strain, tension) =
                        (&mut self.memory.strains[place as usize], &mut self.trace.tensions[place as usize]);
                    strain.forces[usize::from(part)] = forces[0];
                    match self.links.items()[place as usize].kind {
                        LinkKind::Rod { .. } => *tension -= mean_force,
                        LinkKind::Rope { .. } => *tension += mean_force,
                        _ if part == 1 => {
                            *tension +=
                                libm::hypot(strain.forces[0], forces[0]) * elapsed / self.movers.duration
                        }
                        _ => {}
                    }
                }
                Source::Held { index, point } => {
                    let held = &mut self.holds.all[index as usize];
                    held.contact.grips[usize::from(point)] =
                        Grip { push: forces[0], rub: forces[1], squeeze: 0.0 };
                    held.is_kept |= forces[0] > 0.0 || tie.planned[0].impulse > 0.0;
                }
            }
        }
    }
}
