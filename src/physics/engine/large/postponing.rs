//! Impacts in the bulk of a pile that the soft solver did not foresee.
//!
//! Resolved at once, each would set off thousands more; let pass, they would sink bodies into each other.
//! So the faster body keeps pace with the slower for the rest of the slice, with its own motion put
//! aside, and the next slice's solver takes the impact.

use crate::physics::Motion;
use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::context::Context;
use crate::physics::engine::events::{Event, EventKind};
use crate::physics::engine::kinematics::{Acceleration, accelerate, acceleration_of};
use crate::physics::engine::slots::{Pair, Slot};

/// A body in the bulk of a pile has this many impacts in one slice, and leaves the rest to the solver.
const BULK_IMPACTS: u16 = 3;
/// A body that outweighs this many average ones is not held up by those that it runs into.
const PLOUGHING_MASS: f64 = 20.0;

#[derive(Debug, Default)]
pub struct Postponer {
    /// Of the bodies of finite mass, in kg, once it has been needed.
    mean_mass: Option<f64>,
}

impl Postponer {
    /// Postpones events whose bodies have been interrupted at `time`, all or none. Returns whether it did.
    pub fn postpone(&mut self, events: &[Event], time: f64, context: &mut Context<'_, '_>) -> bool {
        let can_wait = events.iter().all(|event| {
            can_wait(event, &context.bodies)
                && !context.sticks(event.pair)
                && !self.ploughs(event.pair, &context.bodies)
        });
        if can_wait {
            events.iter().for_each(|event| keep_pace(event.pair, time, context));
        } else {
            events.iter().flat_map(|event| event.pair).for_each(|slot| stop_waiting(slot, context));
        }
        can_wait
    }

    /// Whether the faster of the two is so heavy that an impact barely slows it.
    fn ploughs(&mut self, pair: Pair, bodies: &Bodies<'_>) -> bool {
        let [slower, faster] = slower_first(pair, bodies).map(|slot| bodies[slot].inverse_mass);
        let finite = || bodies.buffers.all.iter().filter(|body| body.inverse_mass > 0.0);
        let mean_mass =
            || finite().map(|body| 1.0 / body.inverse_mass).sum::<f64>() / finite().count() as f64;
        slower > PLOUGHING_MASS * faster
            && PLOUGHING_MASS * faster * *self.mean_mass.get_or_insert_with(mean_mass) < 1.0
    }
}

fn can_wait(event: &Event, bodies: &Bodies<'_>) -> bool {
    let (pair, [a, b]) = (event.pair, event.pair.map(|slot| &bodies[slot]));
    if event.kind != EventKind::CONTACT || !(a.flags | b.flags).contains(Flags::BULK) {
        return false;
    }
    let is_waiting = (a.flags | b.flags).contains(Flags::WAITING);
    let is_landing =
        |body: &SolverBody| body.regime() == Regime::Free && body.is_movable() && body.impacts <= 1;
    if !(can_keep_pace(a) && can_keep_pace(b)) || (!is_waiting && (is_landing(a) || is_landing(b))) {
        return false;
    }
    let speed = a.path.velocity.distance(b.path.velocity) + a.rim_speed() + b.rim_speed();
    let threshold = f64::from(bodies.threshold_in_pile(if b.is(Flags::BULK) { pair[1] } else { pair[0] }));
    let is_dull = bodies.restitution(pair) * speed <= threshold;
    speed <= bodies.soft_speed_limit(pair)
        && (is_dull || is_waiting || a.impacts.max(b.impacts) >= BULK_IMPACTS)
}

fn slower_first([a, b]: Pair, bodies: &Bodies<'_>) -> Pair {
    let speed = |slot: Slot| bodies[slot].path.velocity.length() + bodies[slot].rim_speed();
    if speed(a) <= speed(b) && bodies[b].is_movable() { [a, b] } else { [b, a] }
}

/// Whether a body is free to take any course, or stands still for good.
fn can_keep_pace(body: &SolverBody) -> bool {
    if body.is_movable() {
        matches!(body.regime(), Regime::Free | Regime::Soft)
            && !body.is(Flags::URGENT)
            && body.inverse_mass > 0.0
            && (body.inverse_inertia > 0.0 || body.path.spin == 0.0)
    } else {
        body.path.is_still()
    }
}

fn keep_pace(pair: Pair, time: f64, context: &mut Context<'_, '_>) {
    let [slower, faster] = slower_first(pair, &context.bodies);
    set_course(faster, Motion { velocity: context.bodies[slower].path.velocity, spin: 0.0 }, time, context);
    context.bodies[faster].flags |= Flags::WAITING;
    if context.bodies[slower].is_movable() {
        set_course(slower, context.bodies[slower].motion(), time, context);
    }
    let index = context.contacts.find_or_add(pair, [0; 2]);
    let contact = &mut context.contacts.all[index];
    (contact.is_kept, contact.cached.is_in_bulk) = (true, true);
    context.accounts.work.spend(12);
}

/// Sends a body straight along `course` from `time`. It ends the slice with the motion that it would have.
fn set_course(slot: Slot, course: Motion, time: f64, Context { bodies, accounts, .. }: &mut Context<'_, '_>) {
    let (left, steady, body) = ((bodies.duration - time).max(0.0), bodies.forces(slot).steady, bodies[slot]);
    let gain = left * acceleration_of(&body.path);
    let mean = body.motion() + 0.5 * gain;
    if body.regime() == Regime::Free {
        *bodies.offset_mut(slot) = Motion::default();
        accounts.ledger.lose_to_damping(left * body.work_of(steady - acceleration_of(&body.path), mean));
    }
    *bodies.offset_mut(slot) += body.motion() + gain - course;
    accounts.ledger.lose_in_impact(left * body.work_of(steady, course - mean));
    bodies.join_soft_island(slot);
    bodies[slot].restitution_threshold = bodies.threshold_in_pile(slot);
    bodies[slot].flags |= Flags::BULK;
    bodies[slot].set_motion(course);
    accelerate(&mut bodies[slot].path, Acceleration::default());
}

/// Gives a waiting body its own motion back for an impact. It will not wait again in this slice.
fn stop_waiting(slot: Slot, context: &mut Context<'_, '_>) {
    let body = &context.bodies[slot];
    if body.is(Flags::WAITING) {
        set_course(
            slot,
            body.motion() + context.bodies.buffers.offsets[slot as usize],
            body.path.start,
            context,
        );
        let flags = &mut context.bodies[slot].flags;
        *flags = (*flags | Flags::URGENT) - Flags::WAITING - Flags::BULK;
    }
}
