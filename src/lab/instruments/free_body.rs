//! Free-body diagrams: the forces on a body, or from outside on several, with their names.

use crate::lab::names::link_name;
use crate::scene::view::Pivot;
use std::collections::BTreeMap;

use glam::DVec2;

use crate::lab::names::{body_name, owner_name};
use crate::number;
use crate::physics::{
    ActingForce, Body, BodyId, End, ForceKind, ForceSource, LinkKind, World, centre_of_mass,
};
use crate::scene::naming::Who;
use crate::scene::view::Quantity;
use crate::words::{Phrase, phrase, tr};

/// With more forces than this, those of one kind are shown as one.
const MOST_FORCES: usize = 12;
/// Values are rounded to this share of the strongest force, or a little finer.
const RESOLUTION: f64 = 1e-3;

/// Each kind of force, with the quantity that plots its size.
const KINDS: [(ForceKind, Quantity, Phrase); 13] = [
    (ForceKind::Weight, Quantity::Weight, phrase!(weight)),
    (ForceKind::Normal, Quantity::NormalForce, phrase!(normal_force)),
    (ForceKind::Friction, Quantity::FrictionForce, phrase!(friction)),
    (ForceKind::RollingResistance, Quantity::NetTorque, phrase!(rolling_resistance)),
    (ForceKind::Impact, Quantity::ImpactForce, phrase!(impact)),
    (ForceKind::Link, Quantity::Tension, phrase!(links)),
    (ForceKind::Applied, Quantity::AppliedForce, phrase!(applied_force)),
    (ForceKind::Damping, Quantity::DampingForce, phrase!(damping)),
    (ForceKind::Drag, Quantity::DragForce, phrase!(drag)),
    (ForceKind::Gravitation, Quantity::GravitationalForce, phrase!(gravitation)),
    (ForceKind::Electric, Quantity::ElectricForce, phrase!(electric_force)),
    (ForceKind::Magnetic, Quantity::MagneticForce, phrase!(magnetic_force)),
    (ForceKind::Buoyancy, Quantity::Buoyancy, phrase!(buoyancy)),
];

/// A quantity that [`Quantity::is_force`], in N or N·m, from the `forces` on one body.
pub fn measure<'a>(forces: impl Iterator<Item = &'a ActingForce>, quantity: Quantity) -> f64 {
    if quantity == Quantity::NetTorque {
        return forces.map(|force| force.torque).sum();
    }
    let kind = KINDS.iter().find(|kind| kind.1 == quantity).map(|kind| kind.0);
    let counted = forces.filter(|force| kind.is_none_or(|kind| kind == force.kind));
    let sum: DVec2 = counted.map(|force| force.force).sum();
    match quantity {
        Quantity::Fx => sum.x,
        Quantity::Fy => sum.y,
        _ => sum.length(),
    }
}

/// One arrow of a diagram.
#[derive(Clone, Debug)]
pub struct Term {
    pub kind: ForceKind,
    /// What plots all forces of its kind together.
    pub quantity: Quantity,
    pub name: &'static str,
    /// What exerts it. It is empty for a field.
    pub source: String,
    /// In N.
    pub force: DVec2,
    /// Where it acts, in m.
    pub point: DVec2,
    /// What it turns the bodies by beyond the moment of its force, in N·m.
    pub couple: f64,
    /// For static friction, the most that it can be, in N.
    pub limit: Option<f64>,
}

impl Term {
    /// About a point, in N·m.
    pub fn torque(&self, about: DVec2) -> f64 {
        (self.point - about).perp_dot(self.force) + self.couple
    }

    /// The foot of its lever arm: the point of its line that is nearest to `about`, in m.
    pub fn foot(&self, about: DVec2) -> DVec2 {
        let along = self.force.normalize_or_zero();
        self.point + along * along.dot(about - self.point)
    }
}

#[derive(Clone, Debug)]
pub struct FreeBody {
    /// In ascending order, each of finite mass.
    pub bodies: Vec<BodyId>,
    pub terms: Vec<Term>,
    /// In kg.
    pub mass: f64,
    /// Of the centre of mass, in m/s². It comes from the motion, and not from the forces.
    pub acceleration: DVec2,
    /// That centre, in m.
    pub centre: DVec2,
    /// How far the bodies reach from it, in m.
    pub reach: f64,
    /// How fast their angular momentum about it changes, in N·m: I·α for one body. It too comes from the motion.
    /// `None` if some inertia is infinite.
    pub turning: Option<f64>,
    /// What values are rounded to, in N.
    pub grain: f64,
    /// A unit vector along what the bodies press on hardest, or else along their path.
    pub slope: DVec2,
}

impl FreeBody {
    /// The diagram of those of `bodies`, in ascending order, that have a finite mass, if any has.
    /// `acceleration` gives that of one, in m/s² and rad/s².
    pub fn of(
        world: &World,
        bodies: &[BodyId],
        acting: &[ActingForce],
        acceleration: impl Fn(BodyId) -> (DVec2, f64),
    ) -> Option<Self> {
        let free =
            bodies.iter().filter_map(|&id| Some((id, world.body(id).filter(|it| it.mass().is_finite())?)));
        let bodies: Vec<BodyId> = free.clone().map(|(id, _)| id).collect();
        let mass = free.clone().map(|(_, body)| body.mass()).reduce(|a, b| a + b)?;
        let centre = centre_of_mass(free.clone().map(|(_, body)| body))?;
        let reach =
            free.clone().map(|(_, body)| body.position().distance(centre) + body.reach()).fold(0.0, f64::max);
        let turning = |(id, body): (BodyId, &Body)| {
            let (linear, angular) = acceleration(id);
            body.inertia() * angular + body.mass() * (body.position() - centre).perp_dot(linear)
        };
        let turning = Some(free.clone().map(turning).sum::<f64>()).filter(|turning| turning.is_finite());
        let acceleration =
            free.clone().map(|(id, body)| body.mass() * acceleration(id).0).sum::<DVec2>() / mass;
        let momentum: DVec2 = free.map(|(_, body)| body.momentum()).sum();

        let is_within = |id: BodyId| bodies.binary_search(&id).is_ok();
        let is_external = |force: &&ActingForce| {
            is_within(force.body)
                && !matches!(force.source, Some(ForceSource::Body(other)) if is_within(other))
        };
        let about_centre = |force: &ActingForce| {
            let arm = world.body(force.body).map_or(DVec2::ZERO, |body| body.position() - centre);
            ActingForce { torque: force.torque + arm.perp_dot(force.force), ..*force }
        };
        let mut forces = merged(acting.iter().filter(is_external).map(about_centre), world);
        let size = |force: &ActingForce| force.force.length().max(force.torque.abs() / reach);
        let strongest = forces.iter().map(size).fold(f64::MIN_POSITIVE, f64::max);
        // What a link within the system gives to one body, it takes from the other.
        forces.retain(|force| size(force) > 1e-3 * RESOLUTION * strongest);
        if forces.len() > MOST_FORCES {
            forces = merged(
                forces.into_iter().map(|force| ActingForce { source: None, limit: None, ..force }),
                world,
            );
        }
        let normals = forces.iter().filter(|force| force.kind == ForceKind::Normal).map(|force| force.force);
        let support = normals.max_by(|a, b| a.length().total_cmp(&b.length()));
        let slope = support.map_or(momentum, DVec2::perp).try_normalize().unwrap_or(DVec2::X);
        Some(Self {
            terms: forces.iter().filter_map(|force| term(world, force, centre)).collect(),
            bodies,
            mass,
            acceleration,
            centre,
            reach,
            turning,
            grain: number::power_of_ten_below((RESOLUTION * strongest).max(1e-300)),
            slope: if slope.x < 0.0 { -slope } else { slope },
        })
    }

    /// In N.
    pub fn sum(&self) -> DVec2 {
        self.terms.iter().map(|term| term.force).sum()
    }

    /// What torques are taken about, in m: the `pivot` if it is on one of the bodies, and else their centre of mass.
    pub fn pivot(&self, pivot: Option<&Pivot>, world: &World) -> DVec2 {
        let own = |pivot: &Pivot| {
            world.end_position(End::on(
                pivot.body.id().filter(|id| self.bodies.contains(id))?,
                pivot.at.into(),
            ))
        };
        pivot.and_then(own).unwrap_or(self.centre)
    }

    /// The sum of the torques about a point, and what the motion says that it is, in N·m.
    pub fn torques(&self, about: DVec2) -> (f64, Option<f64>) {
        let carried = self.mass * (self.centre - about).perp_dot(self.acceleration);
        (
            self.terms.iter().map(|term| term.torque(about)).sum(),
            self.turning.map(|turning| turning + carried),
        )
    }

    /// A torque in N·m, as the diagram writes it.
    pub fn torque_figure(&self, torque: f64) -> String {
        number::short(number::nearest_multiple(torque, self.grain * number::power_of_ten_below(self.reach)))
    }

    /// A force in N, as the diagram writes it.
    pub fn figure(&self, newtons: f64) -> String {
        number::short(number::nearest_multiple(newtons, self.grain))
    }
}

/// The name of the wall that exerts it, if one does.
fn wall_of(force: &ActingForce, world: &World) -> Option<&'static str> {
    let room = world.settings().walls().filter(|_| force.source == Some(ForceSource::Wall))?;
    let (inside, to_go) = (force.point - room.min, room.max - force.point);
    let walls = [
        (inside.y, tr!(the_floor)),
        (inside.x, tr!(the_left_wall)),
        (to_go.x, tr!(the_right_wall)),
        (to_go.y, tr!(the_ceiling)),
    ];
    walls.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|wall| wall.1)
}

/// One force for each kind and source.
fn merged(forces: impl Iterator<Item = ActingForce>, world: &World) -> Vec<ActingForce> {
    let mut sums = BTreeMap::<_, ActingForce>::new();
    for force in forces {
        let add = |sum: &mut ActingForce| {
            let sizes = [sum.force.length(), force.force.length()];
            sum.point = sum.point.lerp(force.point, sizes[1] / (sizes[0] + sizes[1]).max(f64::MIN_POSITIVE));
            (sum.force, sum.torque) = (sum.force + force.force, sum.torque + force.torque);
            // Contacts of which only some slip have no one limit.
            let are_alike = sum.is_slipping == force.is_slipping;
            sum.limit = sum.limit.zip(force.limit).filter(|_| are_alike).map(|(a, b)| a + b);
        };
        sums.entry((force.kind, force.source, wall_of(&force, world))).and_modify(add).or_insert(force);
    }
    sums.into_values().collect()
}

/// The force's torque is about `centre`.
fn term(world: &World, acting: &ActingForce, centre: DVec2) -> Option<Term> {
    let &(kind, quantity, usual_name) = KINDS.iter().find(|kind| kind.0 == acting.kind)?;
    let name = match acting.source {
        _ if acting.limit.is_some() && acting.is_slipping => tr!(kinetic_friction),
        _ if acting.limit.is_some() => tr!(static_friction),
        Some(ForceSource::Link(id)) if let Some(link) = world.link(id) => match link.kind {
            LinkKind::Rope { .. } | LinkKind::Pulley { .. } => tr!(tension),
            LinkKind::Spring { .. } => tr!(spring_force),
            LinkKind::Rod { .. } => tr!(rod_force),
            LinkKind::Pin { .. } => tr!(pin_force),
            LinkKind::Weld { .. } => tr!(weld_force),
            LinkKind::Slider { .. } => tr!(rail_force),
            LinkKind::Gear { .. } => link_name(link),
        },
        _ => usual_name.text(),
    };
    let source = match acting.source {
        None => String::new(),
        Some(ForceSource::Wall) => wall_of(acting, world).unwrap_or_default().to_owned(),
        Some(ForceSource::Body(id)) => body_name(world, id),
        Some(ForceSource::Link(id)) => owner_name(world, Who::Link(id)),
        Some(ForceSource::Force(id)) => owner_name(world, Who::Force(id)),
    };
    let limit = acting.limit.filter(|_| !acting.is_slipping);
    let couple = acting.torque - (acting.point - centre).perp_dot(acting.force);
    Some(Term { kind, quantity, name, source, force: acting.force, point: acting.point, couple, limit })
}
