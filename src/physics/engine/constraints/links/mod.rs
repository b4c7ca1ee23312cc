//! The kinds of link, one file each, and the links of a slice.

mod drums;
mod gear;
mod law;
pub mod limit;
mod pin;
mod pulley;
mod rod;
mod rope;
mod slider;
mod spring;
mod weld;

use glam::DVec2;

use self::law::Require;
pub use self::law::{Collision, Elasticity, LinkLaw, Strain};
pub use self::spring::Spring;
use super::constraint::{Constraint, Source};
use super::equation::Equation;
use super::frame::Frame;
use super::row::Bound;
use crate::geometry::Pose;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Slot, WORLD};
use crate::physics::id_list::IdList;
use crate::physics::model::Model;
use crate::physics::{Keys, Link, LinkId, LinkKind, Motor};

#[inline]
pub fn law_of(link: &Link) -> LinkLaw {
    law_with(link, Keys::default(), &mut |_, _| {})
}

/// Whether it has any equation, as all but a spring have.
pub fn is_rigid(link: &Link) -> bool {
    let mut has_any = false;
    law_with(link, Keys::default(), &mut |_, _| has_any = true);
    has_any
}

/// The one place where the engine tells the kinds apart.
#[inline]
fn law_with(link: &Link, held: Keys, require: Require<'_>) -> LinkLaw {
    let drive = |motor: Option<Motor>| motor.and_then(|motor| Some([motor.target(held)?, motor.torque]));
    match link.kind {
        LinkKind::Spring { stiffness, length, damping, pushes_only } => {
            spring::law(stiffness, length, damping, pushes_only)
        }
        LinkKind::Rod { length, drums: [0.0, 0.0] } => rod::law(length, require),
        LinkKind::Rope { length, drums: [0.0, 0.0] } => rope::law(length, require),
        LinkKind::Rod { length, drums } => drums::law(length, drums, Bound::Bilateral, require),
        LinkKind::Rope { length, drums } => drums::law(length, drums, Bound::Unilateral, require),
        LinkKind::Pin { motor, min, max, stiffness, damping, angle } => {
            pin::law([min, max], [stiffness, damping, angle], drive(motor), require)
        }
        LinkKind::Weld { angle } => weld::law(angle, require),
        LinkKind::Pulley { over, length } => pulley::law(over, length, require),
        LinkKind::Slider { axis, min, max, turns, angle, motor } => {
            slider::law(axis, [min, max], (!turns).then_some(angle), drive(motor), require)
        }
        LinkKind::Gear { ratio } => gear::law(ratio, require),
    }
}

/// Adds the constraints of the link at `place`, in the order of their parts, and returns its law.
pub fn add_constraints(
    place: usize,
    link: &Link,
    bodies: &Bodies<'_>,
    constraints: &mut Vec<Constraint>,
) -> LinkLaw {
    let (slots, anchors, first) = (bodies.link_slots(link), [link.a.at, link.b.at], constraints.len());
    let mut add = |slots: [Slot; 2], anchors: [DVec2; 2], equation: Equation, bound: Bound| {
        let source = Source::Link { place: place as u32, part: (constraints.len() - first) as u8 };
        constraints.push(Constraint::new(source, slots, anchors, (equation, bound), bodies));
    };
    let law = law_with(link, bodies.keys, &mut |equation, bound| add(slots, anchors, equation, bound));
    if let Some(tethers) = law.tethers.filter(|_| slots.iter().all(|&slot| bodies[slot].is_movable())) {
        for side in 0..2 {
            let anchors = [tethers.points[side], anchors[side]];
            add([WORLD, slots[side]], anchors, Equation::Slack(tethers.length), Bound::Unilateral);
        }
    }
    constraints[first..].iter_mut().for_each(|constraint| constraint.tension = law.tension);
    law
}

/// How far a link is from holding with its bodies at these poses, in m. An angle counts as an arc of `radius` m.
pub fn misfit(link: &Link, poses: [Pose; 2], radius: f64) -> f64 {
    let (anchors, mut frames) =
        ([link.a.at, link.b.at], poses.map(|pose| Frame::new(pose.position, pose.angle)));
    let mut worst = 0.0_f64;
    law_with(link, Keys::default(), &mut |equation, bound| {
        let radii = if matches!(equation, Equation::Distance(_)) { [0.0; 2] } else { [radius, 0.0] };
        let error = equation
            .starting_at(anchors, || poses, radius)
            .evaluate(anchors, radii, &mut frames, [0, 1])
            .error;
        worst = worst.max(if bound == Bound::Unilateral { -error } else { error.abs() });
    });
    worst
}

/// What a link's spring holds, in J.
#[inline]
pub fn stored_energy(link: &Link, model: &Model) -> f64 {
    law_of(link).elasticity.map_or(0.0, |law| {
        let [a, b] = model.end_poses(link);
        law.energy(match law.strain {
            Strain::Twist(radius) => radius * (a.angle - b.angle),
            Strain::Stretch | Strain::Squeeze => a.to_world(link.a.at).distance(b.to_world(link.b.at)),
        })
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

    /// Gives those that have drums the free span that they end the slice with.
    pub fn wind(&mut self, bodies: &Bodies<'_>) {
        for link in self.list.items_mut().iter_mut().filter(|link| link.drums().is_some()) {
            let slots = bodies.link_slots(link);
            link.wind(bodies.first_poses(slots), bodies.paths(slots, bodies.end).map(|path| path.pose()));
        }
    }

    pub fn id(&self, place: usize) -> LinkId {
        LinkId(self.list.ids()[place])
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
