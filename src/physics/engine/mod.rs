//! The step.
//!
//! Within a step every body follows a parabola until an event gives it another. A free body's is its
//! true path; lasting contacts and links are solved first, and give their bodies one too. Impacts are
//! then taken in time order, each at its own instant.
//!
//! Nothing here may depend on ids, addresses, threads or the clock's value. All that one step leaves
//! for the next is in the bodies and in [`SolverCache`].

mod agenda;
mod assembly;
mod blows;
mod forces;
mod grid;
mod groups;
mod holding;
mod impacts;
mod landing;
mod lanes;
mod launch;
mod memory;
mod movers;
mod neighbours;
mod overlap;
mod parallel;
mod pile;
mod postponing;
mod resting;
mod resume;
mod search;
mod sleep;
mod system;
mod trace;

use std::time::Instant;

use self::agenda::Agenda;
use self::assembly::Assemblies;
use self::blows::Blows;
use self::forces::Pulls;
use self::grid::Grid;
use self::groups::Groups;
use self::holding::Holds;
pub use self::memory::SolverCache;
use self::movers::{Mover, Movers, Outline, recycled};
use self::neighbours::Searches;
use self::overlap::Overlaps;
use self::pile::Pile;
use self::resting::Tallies;
use self::system::System;
use self::trace::StepRecord;
use super::id_list::IdList;
use super::tolerances::LONGEST_SLICE;
use super::{ContactForce, Grab, Impact, Ledger, Link, LinkId, Notices, StageTime, World};
use crate::geometry::Pose;

/// The buffers of a step, kept so that the next allocates nothing, and what the last step found.
#[derive(Default)]
pub struct Engine {
    movers: Vec<Mover>,
    has_corners: bool,
    outlines: Vec<Outline<'static>>,
    pulls: Pulls,
    grid: Grid,
    searches: Searches,
    agenda: Agenda,
    holds: Holds,
    groups: Groups,
    pile: Pile,
    assemblies: Assemblies,
    system: System,
    blows: Blows,
    tallies: Tallies,
    overlaps: Overlaps,
    landed: Vec<landing::Landed>,
    trace: StepRecord,
}

/// One slice of a step, under way. Each stage's methods are in that stage's file.
struct Step<'a> {
    movers: Movers<'a>,
    links: &'a mut IdList<Link>,
    memory: &'a mut SolverCache,
    ledger: &'a mut Ledger,
    impact_count: &'a mut u64,
    grid: &'a mut Grid,
    searches: &'a mut Searches,
    agenda: &'a mut Agenda,
    holds: &'a mut Holds,
    groups: &'a mut Groups,
    pile: &'a mut Pile,
    assemblies: &'a mut Assemblies,
    system: &'a mut System,
    blows: &'a mut Blows,
    tallies: &'a mut Tallies,
    overlaps: &'a mut Overlaps,
    trace: &'a mut StepRecord,
    /// The units of work spent so far.
    work: u64,
    /// When the bodies stop, in s: the end of the slice, unless work runs out.
    end: f64,
    /// In kg, once it has been needed.
    mean_mass: Option<f64>,
}

impl Step<'_> {
    fn run(&mut self) {
        self.stage("launch", Self::launch);
        self.stage("neighbours", Self::find_neighbours);
        self.stage("contacts", Self::hold_contacts);
        self.stage("piles", Self::solve_piles);
        self.stage("links", Self::plan_assemblies);
        self.stage("impacts", Self::resolve_impacts);
        self.stage("overlap", Self::land);
    }

    #[inline(never)]
    fn stage(&mut self, name: &'static str, stage: impl FnOnce(&mut Self)) {
        let started = Instant::now();
        stage(self);
        self.trace.time_stage(name, started);
    }
}

impl Engine {
    pub fn step(&mut self, world: &mut World, grabs: &[Grab]) {
        let spread = parallel::pays(3 * world.bodies().len()) && !world.memory.is_all_at_rest();
        parallel::within_pool(spread, || self.take_slices(world, grabs));
    }

    fn take_slices(&mut self, world: &mut World, grabs: &[Grab]) {
        let duration = 1.0 / world.settings.rate();
        let slices = (duration / LONGEST_SLICE).ceil() as u32;
        self.trace.begin(world, duration);
        self.pulls.begin(world, grabs, duration);
        for slice in 0..slices {
            self.trace.begin_slice(duration * f64::from(slice) / f64::from(slices), &self.movers);
            if grabs.is_empty() && world.memory.is_all_at_rest() {
                self.trace.forget_paths();
                break;
            }
            let mut step = self.slice(world, duration / f64::from(slices), slices);
            step.run();
            self.outlines = recycled(step.movers.outlines);
            let started = Instant::now();
            self.write_back(world, slice == 0, duration);
            self.trace.time_stage("write back", started);
        }
        self.pulls.end(world);
    }

    fn slice<'a>(&'a mut self, world: &'a mut World, duration: f64, slices: u32) -> Step<'a> {
        self.pulls.aim(world, duration);
        Step {
            movers: Movers {
                all: &mut self.movers,
                has_corners: &mut self.has_corners,
                outlines: std::mem::take(&mut self.outlines),
                bodies: &world.bodies,
                settings: &world.settings,
                pulls: &self.pulls,
                duration,
                slices,
            },
            links: &mut world.links,
            memory: &mut world.memory,
            ledger: &mut world.ledger,
            impact_count: &mut world.impact_count,
            grid: &mut self.grid,
            searches: &mut self.searches,
            agenda: &mut self.agenda,
            holds: &mut self.holds,
            groups: &mut self.groups,
            pile: &mut self.pile,
            assemblies: &mut self.assemblies,
            system: &mut self.system,
            blows: &mut self.blows,
            tallies: &mut self.tallies,
            overlaps: &mut self.overlaps,
            trace: &mut self.trace,
            work: 0,
            end: duration,
            mean_mass: None,
        }
    }

    /// The world was edited, so the last step's paths no longer lead to its bodies.
    pub fn disturb(&mut self) {
        self.trace.forget_paths();
    }

    pub fn tension(&self, place: usize, id: LinkId) -> f64 {
        self.trace.tension(place, id)
    }

    pub fn impacts(&self) -> &[Impact] {
        &self.trace.impacts
    }

    pub fn notices(&self) -> Notices {
        self.trace.notices
    }

    pub fn retrace(&self, fraction: f64, poses: &mut Vec<Pose>) {
        self.trace.retrace(fraction, &self.movers, poses);
    }

    pub fn stage_times(&self) -> &[StageTime] {
        &self.trace.stage_times
    }

    pub fn contact_forces(world: &World) -> Vec<ContactForce> {
        holding::contact_forces(world)
    }
}
