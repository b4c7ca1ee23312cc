//! The kinds of link, one file each, and the links of a slice.

mod law;
mod pin;
mod rod;
pub mod rope;
mod spring;
mod weld;

pub use self::law::{LinkLaw, Tension};
pub use self::spring::Spring;
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::cache::LinkCache;
use crate::physics::id_list::IdList;
use crate::physics::{Link, LinkKind};

/// The one place where the engine tells the kinds apart.
#[inline]
pub fn law_of(link: &Link) -> LinkLaw {
    match link.kind {
        LinkKind::Spring { stiffness, length, damping } => spring::law(stiffness, length, damping),
        LinkKind::Rod { length } => rod::law(length),
        LinkKind::Rope { length } => rope::law(length),
        LinkKind::Pin { motor } => pin::law(motor),
        LinkKind::Weld { angle } => weld::law(angle),
    }
}

/// The world's links, and what each bore last.
pub struct Links<'a> {
    list: &'a mut IdList<Link>,
    pub caches: &'a mut Vec<LinkCache>,
}

impl<'a> Links<'a> {
    /// Flags the linked bodies, and keeps those from colliding that their links forbid to.
    pub fn attach(
        list: &'a mut IdList<Link>,
        caches: &'a mut Vec<LinkCache>,
        bodies: &mut Bodies<'_>,
        accounts: &mut Accounts,
    ) -> Self {
        caches.resize(list.items().len(), LinkCache::default());
        accounts.record.tensions.clear();
        accounts.record.tensions.resize(list.items().len(), 0.0);
        for link in list.items() {
            let slots = bodies.link_slots(link);
            for slot in slots {
                if bodies[slot].is_movable() {
                    bodies[slot].flags |= Flags::LINKED;
                }
            }
            if !law_of(link).lets_collide {
                bodies.exclude_pair(slots);
            }
        }
        Self { list, caches }
    }

    pub fn all(&self) -> &[Link] {
        self.list.items()
    }

    /// Adds a link in mid-slice, and returns its place.
    pub fn add(&mut self, link: Link, bodies: &mut Bodies<'_>, accounts: &mut Accounts) -> usize {
        if !law_of(&link).lets_collide {
            bodies.exclude_pair(bodies.link_slots(&link));
        }
        self.list.push(link);
        self.caches.push(LinkCache::default());
        accounts.record.tensions.push(0.0);
        self.caches.len() - 1
    }
}
