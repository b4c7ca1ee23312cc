//! The start of a slice: every body that is awake is put on its free path.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use glam::DVec2;

use super::body::{Flags, Regime, SolverBody};
use super::set::{Bodies, BodyBuffers, Outline};
use crate::physics::engine::cache::{CachedContact, SolverCache};
use crate::physics::engine::forces::{AppliedLoads, Forces};
use crate::physics::engine::slots::{Slot, WALLS, place_of, slot_of};
use crate::physics::engine::support::octant::Octant;
use crate::physics::engine::support::parallel;
use crate::physics::id_list::IdList;
use crate::physics::tolerances::STILL_WHEN_SOFT;
use crate::physics::{Body, Settings};

impl<'a> Bodies<'a> {
    /// The bodies as they would fly through a slice of `duration` s if nothing held or hit them.
    pub fn predict(
        buffers: BodyBuffers,
        source: &'a IdList<Body>,
        settings: &'a Settings,
        loads: &'a AppliedLoads,
        cache: &SolverCache,
        duration: f64,
    ) -> Self {
        let mut bodies = Self::new(buffers, source, settings, loads, duration);
        let buffers = &mut bodies.buffers;
        buffers.jointed.clear();
        buffers.pieces.clear(slot_of(source.items().len()) as usize);
        buffers.woken.clear();
        buffers.woken.resize(cache.sleepers.len(), false);
        buffers.reuses_sleepers &= cache.undisturbed;
        if buffers.reuses_sleepers {
            buffers.all[..WALLS as usize].fill(SolverBody::wall());
            for &slot in &buffers.awake {
                let body = &source.items()[place_of(slot)];
                buffers.all[slot as usize] = SolverBody::in_flight(
                    body,
                    Forces::on(body, settings, loads.on(place_of(slot))),
                    duration,
                );
            }
        } else {
            bodies.predict_all();
            bodies.mark_sleepers(cache);
        }
        bodies.fetch_outlines();
        bodies
    }

    fn predict_all(&mut self) {
        let (source, settings, loads, duration) =
            (self.source.items(), self.settings, self.loads, self.duration);
        let all = &mut self.buffers.all;
        all.resize(slot_of(source.len()) as usize, SolverBody::default());
        all[..WALLS as usize].fill(SolverBody::wall());
        let has_corners = AtomicBool::new(false);
        parallel::each(&mut all[WALLS as usize..], parallel::pays(source.len()), |place, body| {
            let forces = Forces::on(&source[place], settings, loads.on(place));
            *body = SolverBody::in_flight(&source[place], forces, duration);
            if body.is(Flags::CORNERED) && !has_corners.load(Relaxed) {
                has_corners.store(true, Relaxed);
            }
        });
        self.buffers.has_corners = has_corners.into_inner();
    }

    fn mark_sleepers(&mut self, cache: &SolverCache) {
        for (index, island) in (0..).zip(&cache.sleepers) {
            let is_heap = island.contacts.first().is_some_and(|contact| contact.is_soft);
            for &slot in &island.slots {
                let threshold = if is_heap { self.threshold_in_heap(slot) } else { 0.0 };
                let body = &mut self[slot];
                body.path = body.path.halted();
                (body.regime, body.island, body.restitution_threshold) = (Regime::Asleep, index, threshold);
            }
        }
        let (slots, BodyBuffers { all, awake, .. }) = (self.body_slots(), &mut self.buffers);
        awake.clear();
        if 4 * cache.sleeping_count() > 3 * slots.len() {
            awake.extend(slots.filter(|&slot| all[slot as usize].regime != Regime::Asleep));
        }
    }

    fn fetch_outlines(&mut self) {
        let source = self.source.items();
        if self.buffers.has_corners {
            self.outlines.resize(source.len(), Outline::default());
            let spread = parallel::pays(source.len());
            // In a loop of their own, many shapes are fetched from memory at once.
            parallel::each(&mut self.outlines, spread, |place, outline| {
                outline.pieces = source[place].shape().pieces();
            });
            parallel::each(&mut self.outlines, spread, |place, outline| {
                let body = &source[place];
                if !body.cache.is_disc {
                    (outline.angle, outline.turn) = (body.angle, DVec2::from_angle(body.angle));
                }
            });
        }
    }

    /// Flags the bodies that rested on something in the last slice, and notes on which sides.
    pub fn mark_supported(&mut self, contacts: &[CachedContact]) {
        for contact in contacts {
            let mut flags = Flags::SUPPORTED;
            flags.set(Flags::STACKED, contact.pair.iter().all(|&slot| self[slot].is_movable()));
            flags.set(Flags::WAS_SOFT, contact.is_soft);
            // Bodies that only touch can bear a trace of the solver's noise, which holds nothing.
            let [a, b] = contact.pair.map(|slot| &self[slot]);
            let noise = STILL_WHEN_SOFT * b.path.acceleration.abs().max_element();
            let heading = if contact.normal_load() * (a.inverse_mass + b.inverse_mass) > noise {
                contact.heading
            } else {
                Octant::default()
            };
            for (slot, push) in contact.pair.into_iter().zip([heading.opposite(), heading]) {
                if self[slot].is_movable() {
                    self[slot].flags |= flags;
                    self[slot].supports.add(push);
                }
            }
        }
    }

    /// A body's restitution threshold inside a soft heap, in m/s.
    pub fn threshold_in_heap(&self, slot: Slot) -> f32 {
        let body = &self[slot];
        // Its free path is at hand, and the world's body is not.
        let only_falls = body.regime == Regime::Free && !body.is(Flags::DAMPED);
        let gravity =
            if only_falls { body.path.acceleration } else { self.lasting_acceleration(place_of(slot)) };
        self.knock_speed(gravity.length(), f64::from(body.size)) as f32
    }
}
