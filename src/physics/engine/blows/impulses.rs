//! The impulses of an impact. None gains energy, and that outranks the parting speed.

use super::{Blow, Hit, normal_impulse};
use crate::physics::Motion;
use crate::physics::engine::Step;
use crate::physics::engine::assembly::Source;
use crate::physics::engine::movers::{Role, Slot};
use crate::physics::engine::system::{Axis, Bound, System};

impl Step<'_> {
    /// Solves the blows together with the links of their bodies. Returns whether more took part than
    /// one pair.
    pub(super) fn deal(&mut self, blows: &mut [Blow], hits: &[Hit], time: f64) -> bool {
        self.blows.assemblies.clear();
        for mover in blows.iter().flat_map(|blow| blow.pair).map(|slot| &self.movers[slot]) {
            if mover.role == Role::Member && self.assemblies[mover.group].has_rigid_links() {
                self.blows.assemblies.push(mover.group);
            }
        }
        self.blows.assemblies.sort_unstable();
        self.blows.assemblies.dedup();
        match blows {
            [] => {}
            [blow] if blow.friction == 0.0 && self.blows.assemblies.is_empty() => self.deal_alone(blow, time),
            _ => self.deal_together(blows, hits, time),
        }
        let links: usize =
            self.blows.assemblies.iter().map(|&group| self.assemblies[group].link_rows().count()).sum();
        // The three rows of a weld that the hit itself has made are its own.
        hits.len() > 1 || links > 3 * hits.iter().filter(|hit| hit.weld.is_some()).count()
    }

    /// One smooth point between two bodies without links: the textbook formula.
    #[inline]
    pub(super) fn deal_alone(&mut self, blow: &mut Blow, time: f64) {
        let (axis, [mut a, mut b]) = (self.axis(blow), blow.pair.map(|slot| self.movers.node(slot, time)));
        let impulse = normal_impulse(blow.closing_speed.max(0.0), axis.response(&a, &b), blow.restitution);
        if !impulse.is_finite() {
            return;
        }
        self.ledger.added_by_kinematic += axis.driving_work(impulse, &a, &b);
        axis.apply(impulse, 0, &mut a);
        axis.apply(impulse, 1, &mut b);
        self.set_motion(a.slot, a.motion);
        self.set_motion(b.slot, b.motion);
        (blow.impulses[0], blow.losses[0]) =
            (impulse, 0.5 * (1.0 - blow.restitution) * impulse * blow.closing_speed);
    }

    fn deal_together(&mut self, blows: &mut [Blow], hits: &[Hit], time: f64) {
        self.clear_system();
        (0..self.blows.assemblies.len()).for_each(|index| self.add_rigid_links(self.blows.assemblies[index]));
        let links = self.system.rows.len();
        let is_welded =
            |index: usize| hits.iter().any(|hit| hit.weld.is_some() && hit.blows.contains(&index));
        let has_welds = hits.iter().any(|hit| hit.weld.is_some());
        for (index, blow) in blows.iter_mut().enumerate() {
            let nodes = blow.pair.map(|slot| self.system.node(slot, || self.movers.node(slot, time)));
            let bound = if has_welds && is_welded(index) { Bound::Within(0.0) } else { Bound::Push };
            blow.row =
                self.system.add_row(nodes, self.axis(blow), bound, blow.restitution * blow.closing_speed);
            if blow.friction > 0.0 {
                self.system.add_row(
                    nodes,
                    Axis::through(blow.arms, blow.normal.perp()),
                    Bound::Friction(blow.friction),
                    0.0,
                );
            }
        }
        // A pile's own solver finishes whatever the sweeps leave.
        for row in &mut self.system.rows[links..] {
            row.swept_only =
                row.nodes.iter().any(|&node| self.movers[self.system.nodes[node].slot].role == Role::Piled);
        }
        self.system.note_rates();
        self.system.note_speeds();
        blows.iter().for_each(|blow| self.system.warm(blow.row, blow.impulses[0]));
        self.system.solve();

        let is_rough = blows.iter().any(|blow| blow.friction > 0.0);
        if is_rough && self.system.total_work() > 0.0 {
            solve_friction_afterwards(self.system, blows);
        }
        let is_lossless = !is_rough && blows.iter().all(|blow| blow.restitution == 1.0);
        if is_lossless || self.system.total_work() > 0.0 {
            self.system.scale_to_no_work();
        }
        if !self.take_motions() {
            return blows.iter_mut().for_each(|blow| blow.impulses = [0.0; 2]);
        }
        self.ledger.added_by_kinematic +=
            (0..self.system.rows.len()).map(|row| self.system.driving_work(row)).sum::<f64>();
        for blow in &mut *blows {
            for part in 0..=usize::from(blow.friction > 0.0) {
                blow.impulses[part] = self.system.rows[blow.row + part].impulse;
                blow.losses[part] = if is_lossless { 0.0 } else { -self.system.work_of(blow.row + part) };
            }
        }
        if !is_lossless {
            // Old links do no work unless the impulses were scaled; new welds' is their hit's.
            self.ledger.lost_impacts -= (0..links).map(|row| self.system.work_of(row)).sum::<f64>();
            hits.iter().for_each(|hit| self.credit_weld(hit, &mut blows[hit.blows.start]));
        }
    }

    /// Gives a sticking hit's first blow the impulse and the loss of its weld.
    fn credit_weld(&mut self, hit: &Hit, blow: &mut Blow) {
        let Some(weld) = hit.weld else { return };
        let rows = self.assemblies[self.movers[self.movers.movable_of(blow.pair)].group].link_rows();
        for (_, row) in
            rows.filter(|(source, _)| matches!(source, Source::Link { place, .. } if *place as usize == weld))
        {
            // The weld's first end is on the pair's second body.
            let impulse = -self.system.rows[row].impulse * self.system.rows[row].axis.direction;
            blow.impulses = [
                blow.impulses[0] + impulse.dot(blow.normal),
                blow.impulses[1] + impulse.dot(blow.normal.perp()),
            ];
            blow.losses[0] -= self.system.work_of(row);
            self.ledger.lost_impacts += self.system.work_of(row);
        }
    }

    /// Gives the movers the system's motions, unless any is not finite. Returns whether it did.
    pub(in crate::physics::engine) fn take_motions(&mut self) -> bool {
        let is_sound = self.system.nodes.iter().all(|node| node.motion.is_finite());
        for index in (0..self.system.nodes.len()).filter(|_| is_sound) {
            self.set_motion(self.system.nodes[index].slot, self.system.nodes[index].motion);
        }
        self.trace.notices.jammed |= !is_sound;
        is_sound
    }

    #[inline]
    fn set_motion(&mut self, slot: Slot, motion: Motion) {
        let mover = &self.movers[slot];
        if mover.role == Role::Piled {
            // Its path is only the mean of its motion. The blow works on the rest too, and gravity on
            // the new path without bending it.
            let fall = (self.movers.duration - mover.path.start) * self.movers.forces(slot).steady;
            self.ledger.lost_impacts +=
                mover.work_of(motion - mover.motion(), fall - self.pile.offsets[slot as usize]);
        }
        let mover = &mut self.movers[slot];
        if mover.is_movable() {
            mover.set_motion(motion);
        }
    }
}

/// Stopping the slip and parting at full speed can together gain energy. One after the other cannot.
fn solve_friction_afterwards(system: &mut System, blows: &[Blow]) {
    system.scale(0.0);
    let set_friction = |system: &mut System, share: f64| {
        for blow in blows.iter().filter(|blow| blow.friction > 0.0) {
            system.rows[blow.row + 1].bound = Bound::Friction(share * blow.friction);
        }
    };
    set_friction(system, 0.0);
    system.solve();
    blows.iter().for_each(|blow| system.freeze(blow.row));
    set_friction(system, 1.0);
    system.solve();
}
