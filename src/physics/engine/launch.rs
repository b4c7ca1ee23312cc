//! The start of a slice: every body becomes a mover on its free path.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use glam::DVec2;

use super::forces::{Forces, accelerate};
use super::movers::{Flags, Mover, Movers, Outline, Role, Slot, WALLS, place_of, slot_of};
use super::{Step, parallel};
use crate::geometry::Path;
use crate::physics::tolerances::{KNOCK_DEPTH, SMALL_GROUP};
use crate::physics::{Body, LinkKind};

impl Step<'_> {
    pub(super) fn launch(&mut self) {
        self.holds.clear();
        self.tallies.clear();
        self.assemblies.clear();
        if !self.movers.pulls.all().is_empty() {
            // A dragged body of infinite mass may be what they all rest on.
            self.memory.disturb();
        }
        self.holds.woken.resize(self.memory.sleepers.len(), false);
        self.searches.keeps_sleepers &= !self.memory.was_disturbed();
        if self.searches.keeps_sleepers {
            for &slot in &self.searches.awake {
                let body = &self.movers.bodies.items()[place_of(slot)];
                self.movers[slot] =
                    launched(body, Forces::of(body, self.movers.settings, None), self.movers.duration);
            }
        } else {
            self.movers.fill();
            self.mark_sleepers();
        }
        self.movers.outline();
        self.mark_linked();
        self.mark_bedded();
        for contact in &self.memory.contacts {
            let both_move = contact.pair.iter().all(|&slot| self.movers[slot].is_movable());
            for slot in contact.pair {
                if self.movers[slot].is_movable() {
                    self.movers[slot].flags |=
                        if both_move { Flags::SUPPORTED | Flags::LOADED } else { Flags::SUPPORTED };
                    if contact.is_in_bulk && !self.movers.is_elastic() {
                        self.movers[slot].flags |= Flags::BULK;
                    }
                }
            }
        }
        // For now any of them may turn out to be in a pile.
        for slot in self.movers.body_slots().filter(|_| self.memory.has_contacts()) {
            if self.movers[slot].is(Flags::SUPPORTED) {
                self.movers[slot].knock = self.movers.knock_in_pile(slot);
            }
        }
    }

    fn mark_linked(&mut self) {
        self.searches.jointed.clear();
        self.memory.strains.resize(self.links.items().len(), Default::default());
        self.trace.tensions.clear();
        self.trace.tensions.resize(self.links.items().len(), 0.0);
        for link in self.links.items() {
            let ends = [self.movers.slot(link.a.body), self.movers.slot(link.b.body)];
            for slot in ends {
                if self.movers[slot].is_movable() {
                    self.movers[slot].flags |= Flags::LINKED;
                }
            }
            if matches!(link.kind, LinkKind::Pin { .. } | LinkKind::Weld { .. }) {
                self.searches.join(ends, &mut self.movers);
            }
        }
    }

    fn mark_sleepers(&mut self) {
        for (group, sleepers) in self.memory.sleepers.iter().enumerate() {
            let is_pile = sleepers.slots.len() > SMALL_GROUP as usize && !self.movers.is_elastic();
            for &slot in &sleepers.slots {
                let knock = if is_pile { self.movers.knock_in_pile(slot) } else { 0.0 };
                let mover = &mut self.movers[slot];
                mover.path = mover.path.halted();
                (mover.role, mover.group, mover.knock) = (Role::Asleep, group as u32, knock);
            }
        }
        self.searches.awake.clear();
        if 4 * self.memory.sleeping_count() > 3 * self.movers.body_slots().len() {
            self.searches
                .awake
                .extend(self.movers.body_slots().filter(|&slot| self.movers[slot].role != Role::Asleep));
        }
    }
}

impl Movers<'_> {
    fn fill(&mut self) {
        let (bodies, settings, pulls, duration) =
            (self.bodies.items(), self.settings, self.pulls, self.duration);
        self.all.resize(slot_of(bodies.len()) as usize, Mover::default());
        self.all[..WALLS as usize].fill(Mover {
            size: f32::INFINITY,
            knock: f32::INFINITY,
            ..Mover::default()
        });
        let has_corners = AtomicBool::new(false);
        parallel::each(&mut self.all[WALLS as usize..], parallel::pays(bodies.len()), |place, mover| {
            *mover =
                launched(&bodies[place], Forces::of(&bodies[place], settings, pulls.on(place)), duration);
            if mover.is(Flags::CORNERED) && !has_corners.load(Relaxed) {
                has_corners.store(true, Relaxed);
            }
        });
        *self.has_corners = has_corners.into_inner();
    }

    fn outline(&mut self) {
        let bodies = self.bodies.items();
        if *self.has_corners {
            self.outlines.resize(bodies.len(), Outline::default());
            let spread = parallel::pays(bodies.len());
            // In a loop of their own, many shapes are fetched from memory at once.
            parallel::each(&mut self.outlines, spread, |place, outline| {
                outline.pieces = bodies[place].shape().pieces();
            });
            parallel::each(&mut self.outlines, spread, |place, outline| {
                let body = &bodies[place];
                if !body.cache.is_disc {
                    (outline.angle, outline.turn) = (body.angle, DVec2::from_angle(body.angle));
                }
            });
        }
    }

    /// The speed, in m/s, of a fall through half the body's size: slower knocks are a pile's own.
    pub fn knock_in_pile(&self, slot: Slot) -> f32 {
        let (size, gravity) = (
            self[slot].size,
            self.bodies.items()[place_of(slot)].gravity_in(self.settings).as_vec2().length(),
        );
        // With no gravity to go by, a clump takes knocks of its own size a second.
        let speed = if gravity > 0.0 { (gravity * size).sqrt() } else { size };
        speed.min(size * (KNOCK_DEPTH / self.duration) as f32)
    }
}

#[inline]
fn launched(body: &Body, forces: Forces, duration: f64) -> Mover {
    let cache = &body.cache;
    let mut flags = Flags::empty();
    flags.set(Flags::CORNERED, !cache.is_disc);
    flags.set(Flags::DAMPED, forces.is_damped());
    flags.set(Flags::CONCAVE, cache.is_concave);
    flags.set(Flags::SURFACED, cache.own_surface);
    flags.set(Flags::FILTERED, cache.own_filter);
    let mut mover = Mover {
        path: Path {
            position: body.position,
            velocity: body.velocity,
            angle: body.angle,
            spin: body.spin,
            ..Path::default()
        },
        reach: cache.reach,
        inverse_mass: 1.0 / cache.mass,
        inverse_inertia: 1.0 / cache.inertia,
        size: cache.thickness,
        flags,
        ..Mover::default()
    };
    if !mover.is_movable() {
        mover.knock = f32::INFINITY;
    }
    let acceleration = forces.mean_acceleration(mover.motion(), duration);
    accelerate(&mut mover.path, acceleration);
    mover
}
