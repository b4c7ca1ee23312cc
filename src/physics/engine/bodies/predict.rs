//! The start of a slice: every body that is awake is put on its free path.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use glam::DVec2;

use super::body::{Flags, Regime, SolverBody};
use super::set::{Bodies, BodyBuffers, Outline};
use crate::physics::engine::cache::{CachedContact, SolverCache};
use crate::physics::engine::forces::{AppliedLoads, Forces};
use crate::physics::engine::parallel;
use crate::physics::engine::slots::{Slot, WALLS, place_of, slot_of};
use crate::physics::id_list::IdList;
use crate::physics::tolerances::UNFORESEEN_SINK;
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
        buffers.kicks.clear();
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
            let is_pile = island.contacts.first().is_some_and(|contact| contact.is_soft);
            for &slot in &island.slots {
                let threshold = if is_pile { self.threshold_in_pile(slot) } else { 0.0 };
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

    /// Flags the bodies that rested on something in the last slice. Until the islands are known, each is
    /// taken to be in a pile. `others_rest` says that some bodies were flagged already.
    pub fn mark_supported(&mut self, contacts: &[CachedContact], others_rest: bool) {
        self.any_supported = !contacts.is_empty() || others_rest;
        for contact in contacts {
            let is_stacked = contact.pair.iter().all(|&slot| self[slot].is_movable());
            for slot in contact.pair {
                if self[slot].is_movable() {
                    self[slot].flags |=
                        if is_stacked { Flags::SUPPORTED | Flags::STACKED } else { Flags::SUPPORTED };
                    if contact.is_soft {
                        self[slot].flags |= Flags::WAS_SOFT;
                    }
                }
            }
        }
        if self.any_supported {
            // Taken out, so that the rest can be read while they change.
            let mut all = std::mem::take(&mut self.buffers.all);
            let (is_unloaded, spread) = (self.loads.all().is_empty(), parallel::pays(all.len()));
            parallel::each(&mut all[WALLS as usize..], spread, |place, body| {
                if body.is(Flags::SUPPORTED) {
                    // Its free path is at hand, and the world's body is not.
                    let only_falls = is_unloaded && !body.is(Flags::DAMPED) && body.regime != Regime::Asleep;
                    let gravity =
                        if only_falls { body.path.acceleration } else { self.lasting_acceleration(place) };
                    body.restitution_threshold = self.threshold_under(gravity, body.size);
                }
            });
            self.buffers.all = all;
        }
    }

    /// Takes back what [`Self::mark_supported`] assumed about piles.
    pub fn forget_piles(&mut self) {
        if self.any_supported {
            self.change_each(|_, body| {
                if body.is(Flags::SUPPORTED) && !body.is(Flags::RECYCLED) {
                    body.restitution_threshold = 0.0;
                }
            });
        }
    }

    /// A body's restitution threshold inside a pile, in m/s: the speed of a fall through half its size.
    pub fn threshold_in_pile(&self, slot: Slot) -> f32 {
        self.threshold_under(self.lasting_acceleration(place_of(slot)), self[slot].size)
    }

    /// The same for a body of `size` m under `gravity` m/s².
    #[inline]
    fn threshold_under(&self, gravity: DVec2, size: f32) -> f32 {
        let gravity = gravity.as_vec2().length();
        // With no gravity to go by, it is the body's own size a second.
        let speed = if gravity > 0.0 { (gravity * size).sqrt() } else { size };
        speed.min(size * (UNFORESEEN_SINK / self.duration) as f32)
    }
}
