//! All the bodies of a slice, with what they are made from.

use glam::DVec2;
use rustc_hash::FxHashSet;

use super::body::{Regime, SolverBody};
use crate::geometry::{Path, Piece, Pose};
use crate::physics::engine::cache::Ride;
use crate::physics::engine::forces::{AppliedLoads, Forces};
use crate::physics::engine::slots::{Pair, Slot, WALLS, WORLD, pair_of, place_of, slot_of};
use crate::physics::engine::support::parallel;
use crate::physics::engine::support::union_find::UnionFind;
use crate::physics::id_list::IdList;
use crate::physics::{Body, BodyId, Keys, Link, Mode, Motion, Settings};

/// A cornered body's shape, without the several pointers that lead to it from the body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outline<'a> {
    pub pieces: &'a [Piece],
    /// At the start of the slice, in radians, with its cosine and sine.
    pub angle: f64,
    pub turn: DVec2,
}

/// What is kept of [`Bodies`] between slices: the last paths, and room for the next.
#[derive(Debug, Default)]
pub struct BodyBuffers {
    /// By slot.
    pub all: Vec<SolverBody>,
    /// By slot: what the motion of a soft or stopped body is beyond that of its path.
    pub offsets: Vec<Motion>,
    /// The bodies whose impacts have to be searched for anew.
    pub rerouted: Vec<Slot>,
    /// By sleeping island: something has disturbed it in this slice.
    pub woken: Vec<bool>,
    /// While most bodies sleep, the others.
    pub awake: Vec<Slot>,
    /// The last slice left the sleepers as this one would make them, so only `awake` needs a look.
    pub reuses_sleepers: bool,
    pub(super) has_corners: bool,
    /// The pairs that a link keeps from colliding. Only ever looked up, so its order does not matter.
    pub(super) jointed: FxHashSet<Pair>,
    /// In the order of their pairs.
    pub(super) rides: Vec<Ride>,
    /// The bodies that welds make one piece.
    pub(super) pieces: UnionFind,
    outlines: Vec<Outline<'static>>,
}

impl BodyBuffers {
    /// Of the bodies, in the world's order.
    pub fn paths(&self) -> impl Iterator<Item = Path> {
        self.all.iter().skip(WALLS as usize).map(|body| body.path)
    }
}

pub struct Bodies<'a> {
    pub buffers: BodyBuffers,
    /// By place; empty if all bodies are discs.
    pub(super) outlines: Vec<Outline<'a>>,
    /// The world's bodies, as they were at the start of the slice.
    pub source: &'a IdList<Body>,
    pub settings: &'a Settings,
    pub loads: &'a AppliedLoads,
    /// Of the slice, in s.
    pub duration: f64,
    /// When the bodies stop, in s: the end of the slice, unless work runs out.
    pub end: f64,
    /// Those that are held through the step.
    pub keys: Keys,
    /// What moving bodies out of overlaps has added to the energy, in J.
    pub lifting: f64,
}

impl std::ops::Index<Slot> for Bodies<'_> {
    type Output = SolverBody;

    #[inline]
    fn index(&self, slot: Slot) -> &SolverBody {
        &self.buffers.all[slot as usize]
    }
}

impl std::ops::IndexMut<Slot> for Bodies<'_> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut SolverBody {
        &mut self.buffers.all[slot as usize]
    }
}

impl<'a> Bodies<'a> {
    pub(super) fn new(
        mut buffers: BodyBuffers,
        source: &'a IdList<Body>,
        settings: &'a Settings,
        loads: &'a AppliedLoads,
        duration: f64,
    ) -> Self {
        let outlines = std::mem::take(&mut buffers.outlines);
        Self {
            buffers,
            outlines,
            source,
            settings,
            loads,
            duration,
            end: duration,
            keys: Keys::default(),
            lifting: 0.0,
        }
    }

    /// Lets go of the world's bodies, so that they can be written to.
    pub fn into_buffers(mut self) -> BodyBuffers {
        self.outlines.clear();
        // Collecting an empty list keeps its allocation, and frees it of the borrow.
        self.buffers.outlines = self.outlines.into_iter().map(|_| Outline::default()).collect();
        self.buffers
    }

    /// Calls `change` with each slot and what is in it, on several threads where that pays.
    pub fn change_each(&mut self, change: impl Fn(Slot, &mut SolverBody) + Sync) {
        let spread = parallel::pays(self.slot_count());
        parallel::each(&mut self.buffers.all, spread, |slot, body| change(slot as Slot, body));
    }

    /// The walls and the bodies.
    pub fn slot_count(&self) -> usize {
        self.buffers.all.len()
    }

    pub fn body_slots(&self) -> std::ops::Range<Slot> {
        WALLS..self.slot_count() as Slot
    }

    /// The world's body in that slot, or `None` for a wall.
    pub fn body(&self, slot: Slot) -> Option<&'a Body> {
        self.source.items().get(slot.checked_sub(WALLS)? as usize)
    }

    pub fn id(&self, slot: Slot) -> Option<BodyId> {
        self.source.ids().get(slot.checked_sub(WALLS)? as usize).map(|&id| BodyId(id))
    }

    /// The slots of a link's ends a and b.
    pub fn link_slots(&self, link: &Link) -> [Slot; 2] {
        [link.a.body, link.b.body]
            .map(|body| body.and_then(|id| self.source.place(id.0)).map_or(WORLD, slot_of))
    }

    /// At the start of the slice.
    pub fn first_poses(&self, slots: [Slot; 2]) -> [Pose; 2] {
        slots.map(|slot| self.body(slot).map(Body::pose).unwrap_or_default())
    }

    pub fn link_pair(&self, link: &Link) -> Pair {
        let [a, b] = self.link_slots(link);
        pair_of(a, b)
    }

    pub fn is_elastic(&self) -> bool {
        self.settings.mode() == Mode::Elastic
    }

    pub fn forces(&self, slot: Slot) -> Forces {
        self.body(slot).map_or_else(Forces::default, |body| {
            Forces::on(body, self.settings, self.loads.on(place_of(slot)))
        })
    }

    /// What presses the body at `place` on its support, in m/s²: its gravity, fields and applied forces.
    #[inline]
    pub fn lasting_acceleration(&self, place: usize) -> DVec2 {
        let gravity = self.source.items()[place].gravity_in(self.settings);
        self.loads
            .on(place)
            .map_or(gravity, |load| gravity + load.by_fields.velocity + load.by_forces.velocity)
    }

    /// The two paths, described from `time`.
    pub fn paths(&self, pair: Pair, time: f64) -> [Path; 2] {
        [self[pair[0]].path.at(time), self[pair[1]].path.at(time)]
    }

    /// At the end of the slice.
    pub fn motion_at_end(&self, slot: Slot) -> Motion {
        let (body, offset) = (&self[slot], self.buffers.offsets.get(slot as usize));
        let offset = offset.filter(|_| matches!(body.regime, Regime::Soft | Regime::Stopped));
        let end = body.path.at(self.end);
        Motion { velocity: end.velocity, spin: end.spin } + offset.copied().unwrap_or_default()
    }

    /// What a soft or stopped body's motion is beyond that of its path.
    pub fn offset_mut(&mut self, slot: Slot) -> &mut Motion {
        self.buffers.offsets.resize(self.slot_count(), Motion::default());
        &mut self.buffers.offsets[slot as usize]
    }
}
