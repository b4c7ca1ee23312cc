//! The World tab: the settings that hold for all bodies.

use std::iter::once;

use egui::{Button, Ui};
use glam::DVec2;

use super::Desk;
use super::field::Feel;
use super::form::{self, Spec};
use crate::geometry::BoundingBox;
use crate::lab::{Edit, Session, WorldField};
use crate::physics::{Body, Mode, Settings, World};

pub const GRAVITY: Spec = Spec {
    label: "Gravity",
    unit: "m/s²",
    feel: Feel::Signed(0.05),
    hint: "The acceleration of free fall. Down is negative y.",
};
pub const DAMPING: Spec = Spec {
    label: "Damping",
    unit: "1/s",
    feel: Feel::FromZero(0.01),
    hint: "Drag, as of air: dv/dt = g − damping·v. At 1, a body loses 63% of its speed in a second.",
};
pub const ANGULAR_DAMPING: Spec = Spec {
    label: "Spin damping",
    unit: "1/s",
    feel: Feel::FromZero(0.01),
    hint: "Angular damping, which slows spin: dω/dt = −damping·ω.",
};
pub const RESTITUTION: Spec = Spec {
    label: "Restitution",
    unit: "",
    feel: Feel::Fraction,
    hint: "Bounciness: the speed at which a pair parts, over the speed at which it closed. \
           0 does not bounce, and 1 loses nothing.",
};
pub const FRICTION: Spec = Spec {
    label: "Friction",
    unit: "",
    feel: Feel::FromZero(0.01),
    hint: "The Coulomb coefficient μ: the force along a surface is at most μ times the force across it.",
};
const RATE: Spec = Spec {
    label: "Rate",
    unit: "steps/s",
    feel: Feel::Ratio,
    hint: "Steps in each simulated second. Impacts are exact at any rate; springs and piles gain from more.",
};
const LOWER_LEFT: Spec =
    Spec { label: "Lower left", unit: "m", feel: Feel::Signed(0.05), hint: "The room's lower left corner." };
const UPPER_RIGHT: Spec = Spec {
    label: "Upper right",
    unit: "m",
    feel: Feel::Signed(0.05),
    hint: "The room's upper right corner.",
};

/// Gravity at the surface, in m/s².
const PLACES: [(&str, f64); 3] = [("None", 0.0), ("Moon", -1.62), ("Earth", -9.81)];

pub fn show(ui: &mut Ui, session: &Session, desk: &mut Desk) {
    let (world, settings) = (session.world(), session.world().settings());
    let mut set = |field: Option<WorldField>| desk.ask(field.map(Edit::World));
    form::section(ui, "Collisions", true, |ui| {
        let is_elastic = settings.mode() == Mode::Elastic;
        set(RESTITUTION
            .faint_number(ui, Some(settings.restitution()), is_elastic)
            .map(WorldField::Restitution));
        set(FRICTION.faint_number(ui, Some(settings.friction()), is_elastic).map(WorldField::Friction));
        if is_elastic {
            form::overridden(ui, "restitution is 1, and there is no friction.");
        }
    });
    form::section(ui, "Forces", true, |ui| {
        set(gravity(ui, settings).map(WorldField::Gravity));
        set(DAMPING.number(ui, Some(settings.damping())).map(WorldField::Damping));
        set(ANGULAR_DAMPING.number(ui, Some(settings.angular_damping())).map(WorldField::AngularDamping));
    });
    form::section(ui, "Room", true, |ui| set(walls(ui, world).map(WorldField::Walls)));
    form::section(ui, "Simulation", false, |ui| {
        set(RATE.number(ui, Some(settings.rate())).map(WorldField::Rate));
        let hint = "Bodies at rest are skipped until something disturbs them, which saves time.";
        set(form::tick(ui, "Let resting bodies sleep", hint, Some(settings.sleep())).map(WorldField::Sleep));
    });
}

fn gravity(ui: &mut Ui, settings: &Settings) -> Option<DVec2> {
    let mut given = GRAVITY.vector(ui, once(settings.gravity())).map(|part| part.put_in(settings.gravity()));
    let room = form::row(ui, "", "");
    let mut line = form::within(ui, room);
    line.spacing_mut().item_spacing.x = 4.0;
    for (place, down) in PLACES {
        let gravity = DVec2::new(0.0, down);
        let button = Button::new(place).selected(settings.gravity() == gravity);
        if line.add_sized([(room.width() - 8.0) / 3.0, room.height()], button).clicked() {
            given = Some(gravity);
        }
    }
    given
}

fn walls(ui: &mut Ui, world: &World) -> Option<Option<BoundingBox>> {
    let walls = world.settings().walls();
    let hint = "Four solid walls that stop every body of finite mass.";
    let mut given =
        form::tick(ui, "Walls", hint, Some(walls.is_some())).map(|on| on.then(|| room_around(world)));
    if let Some(BoundingBox { min, max }) = walls {
        if let Some(part) = LOWER_LEFT.vector(ui, once(min)) {
            given = Some(Some(BoundingBox::new(part.put_in(min), max)));
        }
        if let Some(part) = UPPER_RIGHT.vector(ui, once(max)) {
            given = Some(Some(BoundingBox::new(min, part.put_in(max))));
        }
    }
    given
}

/// A room of whole metres that holds every body.
fn room_around(world: &World) -> BoundingBox {
    let bodies = world.bodies().iter().map(Body::bounding_box).reduce(BoundingBox::union);
    let room =
        bodies.map_or(BoundingBox::new(DVec2::new(-8.0, 0.0), DVec2::new(8.0, 9.0)), |all| all.grown(1.0));
    BoundingBox::new(room.min.floor(), room.max.ceil())
}
