//! The first half of a RATTLE substep: the impulses for which the poses at its end satisfy the ties.

use super::ties::{Form, Frame, Planned, Source, Tie};
use super::{Assemblies, node_at};
use crate::geometry::{Fineness, Search};
use crate::physics::Motion;
use crate::physics::engine::Step;
use crate::physics::engine::agenda::{Event, Matter};
use crate::physics::engine::forces::{Acceleration, accelerate, acceleration_of, relaxation};
use crate::physics::engine::holding::rest_speed;
use crate::physics::engine::memory::Grip;
use crate::physics::engine::movers::{Flags, Role, WALLS, pair_of};
use crate::physics::engine::system::{Axis, Bound, Node};
use crate::physics::tolerances::{MOST_SLACK, NEWTON_FAILURE, NEWTON_GOAL, NEWTON_HARMLESS, NEWTON_PASSES};

impl Step<'_> {
    /// Gives an open assembly's members their paths until the end of the substep.
    pub(super) fn plan(&mut self, group: u32) {
        let (assembly, duration) = (&mut self.assemblies[group], self.movers.duration);
        let (left, substep) = (duration - assembly.start, duration / f64::from(assembly.substeps));
        let count = (left / substep - 1e-6).ceil();
        assembly.until = if count > 1.0 { assembly.start + left / count } else { duration };
        // Over a sliver of time, rounding in the poses would make huge forces.
        assembly.span = (assembly.until - assembly.start).max(substep / 16.0);
        (assembly.version, assembly.is_open) = (assembly.version + 1, false);
        self.work += 20 * (assembly.len() + assembly.ties.len()) as u64 + 4 * assembly.springs.len() as u64;

        self.clear_system();
        self.add_members(group);
        self.read_springs(group);
        self.tie_contacts(group);
        self.add_planned_rows(group);
        self.kick_members(group);
        self.warm_rows(group, 0.5 * self.assemblies[group].span);
        if !self.system.rows.is_empty() && !self.reach_goals(group) {
            self.ask_for_substeps(group);
        }
        self.give_paths(group);
    }

    /// Reads the springs at the system's nodes, and leaves what they do to each in `motions`.
    pub(super) fn read_springs(&mut self, group: u32) {
        let Assemblies { pool, frames, motions, .. } = self.assemblies;
        let assembly = &mut pool[group as usize];
        motions.clear();
        motions.resize(assembly.members.len(), Acceleration::default());
        for spring in &mut assembly.springs {
            let nodes =
                spring.slots.map(|slot| node_at(slot, assembly.start, self.system, frames, &self.movers));
            let axis = spring.read(frames, &self.system.nodes, nodes);
            for (side, node) in
                nodes.into_iter().enumerate().filter(|&(_, node)| node < assembly.members.len())
            {
                let mut pulled = Node { motion: motions[node], ..self.system.nodes[node] };
                axis.apply(-spring.now.tension, side, &mut pulled);
                motions[node] = pulled.motion;
            }
        }
    }

    /// Ties those points of the assembly's contacts that will arrive slowly.
    fn tie_contacts(&mut self, group: u32) {
        let assembly = &mut self.assemblies[group];
        assembly.ties.truncate(assembly.link_ties);
        for &index in &assembly.holds {
            let held = &mut self.holds.all[index as usize];
            let (pair, pieces) = (held.contact.pair, held.contact.pieces);
            held.is_planned_whole = false;
            if held.contact.rattles || self.searches.is_jointed(pair, &self.movers) {
                continue;
            }
            let ([a, b], convexes) =
                (self.movers.paths(pair, assembly.start), self.movers.convexes(pair, pieces));
            let manifold = self.movers.manifold(pair, pieces, [&a, &b]);
            let slow = self.movers.slow_points(
                &manifold,
                [&a, &b],
                self.movers.gravity_of(pair).length(),
                held.limit(),
            );
            for (point, found) in manifold.points().iter().enumerate() {
                let source = Source::Held { index, point: point as u8 };
                if slow[point] {
                    assembly.ties.push(Tie::of_contact(
                        source,
                        pair,
                        [(convexes[0], &a), (convexes[1], &b)],
                        &manifold,
                        found,
                        &self.movers,
                    ));
                } else {
                    held.contact.grips[point] = Grip::default();
                }
            }
            held.is_planned_whole =
                slow[0] && !pair.iter().all(|&slot| self.movers[slot].is(Flags::CORNERED) || slot < WALLS);
            held.is_kept &= slow != [false; 2];
        }
    }

    /// Adds a row for each tie, aimed at keeping its error or at just using up its room.
    fn add_planned_rows(&mut self, group: u32) {
        let Assemblies { pool, frames, .. } = self.assemblies;
        let assembly = &mut pool[group as usize];
        for tie in &mut assembly.ties {
            let nodes =
                tie.slots.map(|slot| node_at(slot, assembly.start, self.system, frames, &self.movers));
            let reading = tie.read(frames, nodes);
            let motions = nodes.map(|node| self.system.nodes[node].motion);
            let (rate, pair) =
                (reading.axis.rate(motions[0], motions[1]), pair_of(tie.slots[0], tie.slots[1]));
            (tie.row, tie.goal, tie.planned) = (None, reading.error, Default::default());
            if tie.bound == Bound::Push {
                let gravity = self.movers.gravity_of(pair);
                if let Source::Link { place, .. } = tie.source {
                    let strain = &mut self.memory.strains[place as usize];
                    let load = strain.forces[0]
                        * reading.axis.response(&self.system.nodes[nodes[0]], &self.system.nodes[nodes[1]]);
                    let restitution = if strain.taut { self.movers.restitution(pair) } else { 1.0 };
                    let limit = rest_speed(
                        restitution,
                        self.movers.bounded_load(pair, load).max(gravity.length()),
                        self.movers.duration,
                    );
                    let limit = limit.max(tie.limit).max(1e3 * self.movers.least_speed(pair));
                    let room = if reading.error > 1e3 * tie.rounding { reading.error } else { 0.0 };
                    strain.taut = rate * rate + 2.0 * gravity.length() * room <= limit * limit
                        && room <= limit * self.movers.duration;
                    if !strain.taut {
                        strain.forces[0] = 0.0;
                        continue;
                    }
                }
                if reading.error > tie.rounding {
                    tie.goal = 0.0;
                }
            }
            let target = if let Form::Driven(speed) = tie.form {
                -speed
            } else {
                (tie.goal - reading.error) / assembly.span
            };
            let row = self.system.add_row(nodes, reading.axis, tie.bound_over(0.5 * assembly.span), target);
            (tie.row, tie.planned[0].first_rate) = (Some(row as u32), rate);
            if tie.friction > 0.0 {
                let tangent = Axis::through(reading.arms, reading.axis.direction.perp());
                self.system.add_row(nodes, tangent, Bound::Friction(tie.friction), 0.0);
                tie.planned[1].first_rate = tangent.rate(motions[0], motions[1]);
            }
            tie.planned[0].mean_rate = target;
        }
    }

    /// Gives every node the first half kick of all forces but the ties'.
    fn kick_members(&mut self, group: u32) {
        let Assemblies { pool, motions, .. } = self.assemblies;
        let assembly = &mut pool[group as usize];
        for ((member, node), &sprung) in
            assembly.members.iter_mut().zip(&mut self.system.nodes).zip(&*motions)
        {
            let mut forces = self.movers.forces(member.slot);
            forces.steady += sprung;
            let free = forces.mean_acceleration(node.motion, assembly.span);
            accelerate(&mut self.movers[member.slot].path, free);
            member.relaxation = [
                relaxation(forces.damping * assembly.span),
                relaxation(forces.angular_damping * assembly.span),
            ];
            (member.pose, member.motion) = (self.movers[member.slot].path.pose(), node.motion);
            (member.sprung, member.damped) = (sprung, free - forces.steady);
        }
        for node in &mut self.system.nodes {
            node.motion += 0.5 * assembly.span * acceleration_of(&self.movers[node.slot].path);
        }
        self.relax_members(group);
    }

    /// Damping takes its share of the ties' forces too, or a damped assembly would rest askew.
    pub(super) fn relax_members(&mut self, group: u32) {
        let members = &self.assemblies[group].members;
        if members.iter().any(|member| member.relaxation != [1.0; 2]) {
            for (member, node) in members.iter().zip(&mut self.system.nodes) {
                node.inverse_mass *= member.relaxation[0];
                node.inverse_inertia *= member.relaxation[1];
            }
            self.system.reweigh();
        }
    }

    /// Starts each row from the force that it last bore, over `duration` s.
    pub(super) fn warm_rows(&mut self, group: u32, duration: f64) {
        let assembly = &self.assemblies[group];
        for (tie, row) in
            assembly.ties[assembly.link_ties..].iter().filter_map(|tie| Some((tie, tie.row? as usize)))
        {
            let is_loose = tie.slots.iter().all(|&slot| self.movers[slot].role != Role::Member);
            self.system.rows[row..=row + usize::from(tie.friction > 0.0)]
                .iter_mut()
                .for_each(|row| row.swept_only = is_loose);
        }
        self.system.note_speeds();
        // A direct solve needs no guess, and a guess would let redundant links build up stress.
        let warms_links = assembly.has_rigid_links() && !self.system.is_direct();
        for (tie, row) in assembly.ties.iter().filter_map(|tie| Some((tie, tie.row? as usize))) {
            match tie.source {
                Source::Link { place, part } if warms_links || tie.bound != Bound::Any => {
                    self.system
                        .warm(row, duration * self.memory.strains[place as usize].forces[usize::from(part)]);
                }
                Source::Link { .. } => {}
                Source::Held { index, point } => {
                    let grip = self.holds.all[index as usize].contact.grips[usize::from(point)];
                    self.system.warm(row, duration * grip.push);
                    if tie.friction > 0.0 {
                        self.system.warm(row + 1, duration * grip.rub);
                    }
                }
            }
        }
    }

    /// Newton's method on the errors at the substep's end. If it diverges, the rows keep their linear
    /// solution, which can only take energy, and the answer is false.
    fn reach_goals(&mut self, group: u32) -> bool {
        self.system.solve();
        let first = self.aim_rows(group);
        let mut error = first;
        for _ in 0..NEWTON_PASSES {
            if error <= (NEWTON_GOAL * first).max(1.0) {
                return true;
            }
            // Where friction or a pile keeps the rows from holding tightly, no substep would help.
            if !self.system.solve() {
                return true;
            }
            let previous = std::mem::replace(&mut error, self.aim_rows(group));
            if error > 0.7 * previous || error.is_nan() {
                break;
            }
        }
        if error <= (NEWTON_FAILURE * first).max(NEWTON_HARMLESS) {
            return true;
        }
        (0..self.system.rows.len()).for_each(|row| self.system.rows[row].impulse = 0.0);
        let assembly = &self.assemblies[group];
        for node in &mut self.system.nodes {
            node.motion = self.movers.node(node.slot, assembly.start + 0.5 * assembly.span).motion;
        }
        for tie in &assembly.ties {
            tie.row
                .into_iter()
                .for_each(|row| self.system.rows[row as usize].target = tie.planned[0].mean_rate);
        }
        self.system.solve();
        false
    }

    /// Corrects each row's target by the error that it would end with, and returns the worst of those
    /// errors as a multiple of its rounding.
    fn aim_rows(&mut self, group: u32) -> f64 {
        let Assemblies { pool, frames, later_frames, .. } = self.assemblies;
        let (assembly, mut worst) = (&pool[group as usize], 0.0_f64);
        later_frames.clear();
        later_frames.extend(frames.iter().zip(&self.system.nodes).map(|(frame, node)| {
            Frame::new(
                frame.position + assembly.span * node.motion.velocity,
                frame.angle + assembly.span * node.motion.spin,
            )
        }));
        for (tie, row) in assembly
            .ties
            .iter()
            .filter(|tie| !tie.is_motor())
            .filter_map(|tie| Some((tie, tie.row? as usize)))
        {
            let excess = tie.read(later_frames, self.system.rows[row].nodes).error - tie.goal;
            let (rate, row) = (self.system.rate(row), &mut self.system.rows[row]);
            row.target = rate - excess / assembly.span;
            let is_slack = tie.bound == Bound::Push && excess > 0.0 && row.impulse == 0.0;
            if !is_slack && !row.swept_only && row.has_effect() {
                worst = worst.max(excess.abs() / tie.rounding);
            }
        }
        worst
    }

    /// Reads the solved system as paths, and schedules what may end them.
    fn give_paths(&mut self, group: u32) {
        let assembly = &mut self.assemblies[group];
        for (member, node) in assembly.members.iter_mut().zip(&self.system.nodes) {
            let mover = &mut self.movers[member.slot];
            let free = acceleration_of(&mover.path);
            member.tied =
                Some((2.0 / assembly.span) * (node.motion - (mover.motion() + 0.5 * assembly.span * free)))
                    .filter(Motion::is_finite)
                    .unwrap_or_default();
            let unrelaxed = Motion {
                velocity: member.tied.velocity / member.relaxation[0],
                spin: member.tied.spin / member.relaxation[1],
            };
            member.damped += member.tied - unrelaxed;
            accelerate(&mut mover.path, free + member.tied);
        }
        for (tie, row) in assembly.ties.iter_mut().filter_map(|tie| tie.row.map(|row| (tie, row as usize))) {
            for (part, planned) in
                tie.planned.iter_mut().enumerate().take(1 + usize::from(tie.friction > 0.0))
            {
                let (row, is_pushing) = (
                    row + part,
                    part == 0 && tie.bound == Bound::Push && self.system.rows[row].impulse > 0.0,
                );
                // A gap that is held closes at its goal's rate, however its surfaces curve.
                let mean_rate = if is_pushing { planned.mean_rate } else { self.system.rate(row) };
                *planned = Planned {
                    impulse: self.system.rows[row].impulse,
                    mean_rate,
                    driving_work: self.system.driving_work(row),
                    ..*planned
                };
            }
        }
        (0..assembly.len()).for_each(|index| self.reroute(self.assemblies[group].members[index].slot));

        let assembly = &self.assemblies[group];
        if assembly.until < self.movers.duration {
            let (pair, versions) = ([group; 2], [assembly.version; 2]);
            self.agenda.push(Event {
                time: assembly.until,
                pair,
                versions,
                matter: Matter::SUBSTEP,
                instant: 0.0,
            });
        }
        for tie in assembly.ties[..assembly.link_ties].iter().filter(|tie| tie.row.is_none()) {
            let (Source::Link { place, .. }, Form::Within(length)) = (tie.source, tie.form) else { continue };
            let pair = pair_of(tie.slots[0], tie.slots[1]);
            let fineness = Fineness { rounding: tie.rounding + 1e-15 * length, ..self.movers.fineness(pair) };
            let search = Search {
                from: assembly.start,
                until: assembly.until,
                fineness,
                least_speed: self.movers.least_speed(pair),
                slack: fineness.rounding,
                most_slack: MOST_SLACK * length,
            };
            if let Some(meeting) =
                search.parting(tie.slots.map(|slot| &self.movers[slot].path), tie.anchors, length)
            {
                self.agenda.push(self.movers.event(pair, Matter::snap(place as usize), meeting));
            }
        }
    }
}
