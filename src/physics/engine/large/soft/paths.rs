//! The paths that the soft solver's result gives its bodies, and what that does to the ledger.

use super::batch::Impulses;
use super::kernel::motion;
use super::recycled::Allowance;
use crate::physics::engine::bodies::{Bodies, BodyBuffers, Flags, Regime, SolverBody};
use crate::physics::engine::collision::BroadPhase;
use crate::physics::engine::forces::Forces;
use crate::physics::engine::kinematics::{Acceleration, accelerate, acceleration_of};
use crate::physics::engine::lanes::Quad;
use crate::physics::engine::parallel;
use crate::physics::engine::slots::{Slot, place_of};
use crate::physics::tolerances::CONTACT_MARGIN;
use crate::physics::{Ledger, Motion};

/// What the substeps leave, by slot.
#[derive(Clone, Copy)]
pub struct Outcome<'a> {
    pub shifts: &'a [Quad],
    pub impulses: &'a [Impulses],
    /// In N·s and N·m·s; empty if there are no nets.
    pub by_nets: &'a [Motion],
    /// Where the slots are cut in two, and whether each half gets a thread.
    pub cut: Slot,
    pub spread: bool,
}

impl Outcome<'_> {
    #[inline]
    fn by_net(&self, slot: usize) -> Motion {
        self.by_nets.get(slot).copied().unwrap_or_default()
    }
}

#[derive(Debug, Default)]
pub struct PathMaker {
    reports: [Report; 2],
}

/// What one half of the bodies reports.
#[derive(Debug, Default)]
struct Report {
    ledger: Ledger,
    /// Those that need a new search, and those that do if they leave their box.
    strayed: Vec<Slot>,
    fast: Vec<Slot>,
}

/// One half of the arrays that go by slot. Only `allowances` may be empty.
struct Half<'a> {
    first_slot: Slot,
    bodies: &'a mut [SolverBody],
    offsets: &'a mut [Motion],
    allowances: &'a mut [Allowance],
    report: &'a mut Report,
}

impl PathMaker {
    pub fn give_paths(
        &mut self,
        outcome: Outcome<'_>,
        bodies: &mut Bodies<'_>,
        allowances: &mut [Allowance],
        broad_phase: &BroadPhase,
        ledger: &mut Ledger,
    ) {
        let (source, settings, loads, duration) =
            (bodies.source.items(), bodies.settings, bodies.loads, bodies.duration);
        let give = |Half { first_slot, bodies, offsets, allowances, report }: Half<'_>| {
            report.ledger = Ledger::default();
            for (index, body) in bodies.iter_mut().enumerate() {
                let slot = first_slot + index as Slot;
                let (shift, impulses) = (outcome.shifts[slot as usize], &outcome.impulses[slot as usize]);
                if body.regime() == Regime::Soft {
                    let steady = if body.is(Flags::DAMPED) {
                        Forces::on(&source[place_of(slot)], settings, loads.on(place_of(slot))).steady
                    } else {
                        acceleration_of(&body.path)
                    };
                    offsets[index] = give_path(
                        body,
                        shift,
                        impulses,
                        outcome.by_net(slot as usize),
                        steady,
                        duration,
                        &mut report.ledger,
                    );
                    report.note(slot, body, allowances.get_mut(index), duration);
                } else if !body.is_movable() {
                    book(
                        body,
                        impulses,
                        outcome.by_net(slot as usize),
                        body.motion() + 0.5 * duration * acceleration_of(&body.path),
                        &mut report.ledger,
                    );
                }
            }
        };
        note_stray_momenta(outcome, bodies);
        let (BodyBuffers { all, offsets, .. }, cut, [low, high]) =
            (&mut bodies.buffers, outcome.cut as usize, &mut self.reports);
        offsets.resize(all.len(), Motion::default());
        let (all, offsets) = (all.split_at_mut(cut), offsets.split_at_mut(cut));
        let allowances = allowances.split_at_mut(cut.min(allowances.len()));
        let lower =
            Half { first_slot: 0, bodies: all.0, offsets: offsets.0, allowances: allowances.0, report: low };
        let upper = Half {
            first_slot: outcome.cut,
            bodies: all.1,
            offsets: offsets.1,
            allowances: allowances.1,
            report: high,
        };
        parallel::both(outcome.spread, || give(lower), || give(upper));
        bodies.has_soft_paths = true;
        for report in &mut self.reports {
            ledger.absorb(report.ledger);
            report.strayed.extend(report.fast.drain(..).filter(|&slot| !broad_phase.covers(slot, bodies)));
            report.strayed.drain(..).for_each(|slot| bodies.reroute(slot));
        }
    }
}

impl Report {
    /// Notes a body whose new path may take it where its neighbours were not looked for.
    #[inline]
    fn note(&mut self, slot: Slot, body: &SolverBody, allowance: Option<&mut Allowance>, duration: f64) {
        let has_strayed = allowance
            .is_some_and(|allowance| allowance.exists() && !allowance.spend(body, duration * body.motion()));
        if has_strayed || !body.is(Flags::SUPPORTED) {
            self.strayed.push(slot);
        } else if duration * (body.path.velocity.abs().max_element() + body.rim_speed())
            >= 0.49 * CONTACT_MARGIN * f64::from(body.size)
        {
            self.fast.push(slot);
        }
    }
}

/// Books the work of a body's impulses at its mean motion. Summed over both bodies of a contact, that is
/// the impulse times the speed of closing or of slip.
#[inline]
fn book(
    body: &SolverBody,
    &Impulses { normal, friction, .. }: &Impulses,
    by_net: Motion,
    mean: Motion,
    ledger: &mut Ledger,
) {
    let work =
        |impulse: Motion, motion: Motion| impulse.velocity.dot(motion.velocity) + impulse.spin * motion.spin;
    ledger.lose_in_impact(-work(normal, mean));
    ledger.lose_to_friction(-work(friction, mean));
    ledger.add_by_kinematic(-work(
        normal + friction + by_net,
        mean.driven(body.inverse_mass, body.inverse_inertia),
    ));
}

/// Sends a body straight along the solver's `shift`, and returns what its motion at the end of the slice
/// is beyond that.
#[inline]
fn give_path(
    body: &mut SolverBody,
    shift: Quad,
    impulses: &Impulses,
    by_net: Motion,
    steady: Acceleration,
    duration: f64,
    ledger: &mut Ledger,
) -> Motion {
    let (impulse, free) = (impulses.normal + impulses.friction + by_net, acceleration_of(&body.path));
    let end = body.motion()
        + duration * free
        + impulses.by_links
        + Motion {
            velocity: body.inverse_mass * impulse.velocity,
            spin: body.inverse_inertia * impulse.spin,
        };
    let mean = 0.5 * (body.motion() + end);
    let mut course = Some((1.0 / duration) * motion(shift)).filter(Motion::is_finite).unwrap_or(mean);
    // The substeps' own sum would let a body that nothing held fall a little too far.
    let is_untouched = impulse == Motion::default() && impulses.by_links == Motion::default();

    if body.inverse_mass == 0.0 || is_untouched {
        course.velocity = mean.velocity;
    }
    if body.inverse_inertia == 0.0 || is_untouched {
        course.spin = mean.spin;
    }
    if body.is(Flags::DAMPED) {
        ledger.lose_to_damping(duration * body.work_of(steady - free, mean));
    }
    // What sinks in the course of the slice, beyond the mean of its two ends, is lost along the normals too.
    if !body.is(Flags::NETTED) {
        ledger.lose_in_impact(duration * body.work_of(steady, course - mean));
    }
    if body.is(Flags::LINKED) {
        ledger.lose_in_impact(-body.work_of(impulses.by_links, mean));
    }
    book(body, impulses, by_net, mean, ledger);
    body.set_motion(course);
    accelerate(&mut body.path, Acceleration::default());
    end - course
}

/// Notes by how much each soft body's angular momentum will differ from that of its free path. Over a
/// clump these should cancel.
fn note_stray_momenta(outcome: Outcome<'_>, bodies: &mut Bodies<'_>) {
    let (BodyBuffers { all, stray_momenta, .. }, duration) = (&mut bodies.buffers, bodies.duration);
    for (slot, stray) in
        stray_momenta.iter_mut().enumerate().filter(|(slot, _)| all[*slot].regime() == Regime::Soft)
    {
        let (body, free, Impulses { normal, friction, by_links }) =
            (&all[slot], all[slot].path.at(duration), outcome.impulses[slot]);
        let given = normal + friction + outcome.by_net(slot);
        let momentum = given.velocity + by_links.velocity / body.inverse_mass;
        let by_links = if body.inverse_inertia > 0.0 { by_links.spin / body.inverse_inertia } else { 0.0 };
        let position = body.path.position + motion(outcome.shifts[slot]).velocity;
        *stray = (position - free.position).perp_dot(free.velocity) / body.inverse_mass
            + position.perp_dot(momentum)
            + (given.spin + by_links);
    }
}
