//! The kinds of link, one file each, and the links of a slice.

mod law;
pub mod limit;
mod pin;
mod pulley;
mod rod;
mod rope;
mod slider;
mod spring;
mod weld;

pub use self::law::{Collision, Elasticity, LinkLaw, Tension};
pub use self::spring::Spring;
use super::constraint::{Constraint, Source};
use super::equation::Equation;
use super::row::Bound;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Slot, WORLD};
use crate::physics::id_list::IdList;
use crate::physics::{Keys, Link, LinkKind};

/// With no key held.
#[inline]
pub fn law_of(link: &Link) -> LinkLaw {
    law_with(link, Keys::default())
}

/// The one place where the engine tells the kinds apart.
#[inline]
fn law_with(link: &Link, held: Keys) -> LinkLaw {
    match link.kind {
        LinkKind::Spring { stiffness, length, damping, pushes_only } => {
            spring::law(stiffness, length, damping, pushes_only)
        }
        LinkKind::Rod { length } => rod::law(length),
        LinkKind::Rope { length } => rope::law(length),
        LinkKind::Pin { motor } => pin::law(motor, held),
        LinkKind::Weld { angle } => weld::law(angle),
        LinkKind::Pulley { over, length } => pulley::law(over, length),
        LinkKind::Slider { axis, min, max, turns, angle } => {
            slider::law(axis, [min, max], (!turns).then_some(angle))
        }
    }
}

/// The constraints of the link at `place`, in the order of their parts.
pub fn constraints_of(place: usize, link: &Link, bodies: &Bodies<'_>) -> impl Iterator<Item = Constraint> {
    let (law, slots, anchors) =
        (law_with(link, bodies.keys), bodies.link_slots(link), [link.a.at, link.b.at]);
    let tethers = law.tethers.filter(|_| slots.iter().all(|&slot| bodies[slot].is_movable()));
    let to_the_world = tethers.into_iter().flat_map(move |tethers| {
        let rope = (Equation::Slack(tethers.length), Bound::Unilateral);
        [0, 1].map(|side| ([WORLD, slots[side]], [tethers.points[side], anchors[side]], rope))
    });
    let between_ends = law.equations.into_iter().map(move |equation| (slots, anchors, equation));
    (0..).zip(between_ends.chain(to_the_world)).map(move |(part, (slots, anchors, equation))| {
        Constraint::new(Source::Link { place: place as u32, part }, slots, anchors, equation, bodies)
    })
}

/// Flags a link's bodies, and keeps those from colliding that it forbids to.
fn mark(collision: Collision, slots: [Slot; 2], bodies: &mut Bodies<'_>) {
    for slot in slots {
        if bodies[slot].is_movable() {
            bodies[slot].flags |= Flags::LINKED;
        }
    }
    match collision {
        Collision::Allowed => {}
        Collision::NotBetweenEnds => bodies.exclude_pair(slots),
        Collision::NotWithinPiece => bodies.make_one_piece(slots),
    }
}

/// The world's links, and what each bore last.
pub struct Links<'a> {
    list: &'a mut IdList<Link>,
    pub caches: &'a mut Vec<LinkCache>,
}

impl<'a> Links<'a> {
    /// Marks the linked bodies.
    pub fn attach(
        list: &'a mut IdList<Link>,
        caches: &'a mut Vec<LinkCache>,
        bodies: &mut Bodies<'_>,
        accounts: &mut Accounts,
    ) -> Self {
        caches.resize(list.items().len(), LinkCache::default());
        accounts.record.tensions.clear();
        accounts.record.tensions.resize(list.items().len(), 0.0);
        for (place, link) in list.items().iter().enumerate() {
            let (slots, law) = (bodies.link_slots(link), law_of(link));
            let is_asleep = slots.iter().any(|&slot| bodies[slot].regime() == Regime::Asleep);
            if is_asleep {
                accounts.record.tensions[place] = law.tension.of(caches[place].forces);
            }
            mark(law.collision, slots, bodies);
        }
        Self { list, caches }
    }

    pub fn all(&self) -> &[Link] {
        self.list.items()
    }

    /// Adds a link in mid-slice, and returns its place.
    pub fn add(&mut self, link: Link, bodies: &mut Bodies<'_>, accounts: &mut Accounts) -> usize {
        mark(law_of(&link).collision, bodies.link_slots(&link), bodies);
        self.list.push(link);
        self.caches.push(LinkCache::default());
        accounts.record.tensions.push(0.0);
        self.caches.len() - 1
    }
}
