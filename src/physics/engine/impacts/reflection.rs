//! Lossless resting contact in large islands, by Moreau's time-stepping scheme at restitution 1.
//!
//! A few times a slice, all such contacts take one elastic impact together. Between those reflections their
//! bodies fly freely, so energy is kept to rounding whatever else hits them; they tremble by g·τ²/8 for an
//! interval τ.

use super::impulses::ImpulseSolver;
use super::points::ImpactPoint;
use crate::physics::engine::context::Context;
use crate::physics::engine::events::{Event, EventKind, EventQueue};
use crate::physics::engine::rigid::RigidSolver;
use crate::physics::tolerances::{REFLECTIONS, SLOP};

/// Queues the first reflection after `time`, if any contact needs one. They come in the middle of equal
/// intervals, so that a body which rests by them is at rest at the end of the slice.
pub fn schedule(time: f64, context: &Context<'_, '_>, queue: &mut EventQueue) {
    let instant = |index: u32| context.bodies.duration * (f64::from(index) + 0.5) / f64::from(REFLECTIONS);
    let next = (0..REFLECTIONS).map(instant).find(|&instant| instant > time);
    if let Some(time) = next.filter(|_| !context.contacts.reflected.is_empty()) {
        queue.push(Event { time, pair: [0; 2], versions: [0; 2], kind: EventKind::REFLECTION, instant: 0.0 });
    }
}

#[derive(Debug, Default)]
pub struct Reflector {
    points: Vec<ImpactPoint>,
    /// For each point: its contact, and its place in that contact's manifold.
    sources: Vec<(u32, usize)>,
    impulses: ImpulseSolver,
}

impl Reflector {
    pub fn reflect(&mut self, time: f64, rigid: &mut RigidSolver, context: &mut Context<'_, '_>) {
        let interval = context.bodies.duration / f64::from(REFLECTIONS);
        self.points.clear();
        self.sources.clear();
        for place in 0..context.contacts.reflected.len() {
            self.add_points(context.contacts.reflected[place], time, interval, rigid, context);
        }
        self.impulses.solve(&mut self.points, &[], time, rigid, context);
        for (point, &(index, place)) in self.points.iter().zip(&self.sources) {
            let contact = &mut context.contacts.all[index as usize];
            contact.cached.loads[place].normal = point.impulses[0] / interval;
            contact.is_kept |= point.impulses[0] > 0.0;
            if context.accounts.record.forces.is_on {
                context.accounts.record.forces.add_contact(
                    point.pair,
                    point.normal,
                    point.arms,
                    point.impulses,
                );
            }
        }
        self.points.iter().flat_map(|point| point.pair).for_each(|slot| context.bodies.update_damping(slot));
        self.impulses.break_links(time, rigid, context);
        context.accounts.work.spend(10 * context.contacts.reflected.len() as u64);
    }

    /// Adds the points of one contact that would be through by the middle of the next interval.
    fn add_points(
        &mut self,
        index: u32,
        time: f64,
        interval: f64,
        rigid: &mut RigidSolver,
        context: &mut Context<'_, '_>,
    ) {
        let contact = context.contacts.all[index as usize].cached;
        for slot in contact.pair {
            if context.bodies[slot].is_movable() {
                rigid.interrupt(slot, time, context);
            }
        }
        let [a, b] = context.bodies.paths(contact.pair, time);
        let manifold = context.bodies.manifold(contact.pair, contact.pieces, [&a, &b]);
        for (place, point) in manifold.points().iter().enumerate() {
            let speed = manifold.closing_speed(point, &a, &b);
            if point.gap <= SLOP * context.bodies.size(contact.pair) + 0.5 * interval * speed {
                self.points.push(ImpactPoint {
                    restitution: 1.0,
                    impulses: [contact.loads[place].normal * interval, 0.0],
                    ..ImpactPoint::new(contact.pair, contact.pieces, &manifold, point, speed)
                });
                self.sources.push((index, place));
            }
        }
        context.contacts.all[index as usize].cached.loads = Default::default();
    }
}
