//! The World tab: the settings that hold for all bodies.

use std::iter::once;

use egui::{Button, Ui};
use glam::DVec2;

use super::widgets::spec::{
    ANGULAR_DAMPING, DAMPING, FRICTION, GRAVITY, LOWER_LEFT, MASS, RATE, RESTITUTION, Spec, TIME_SCALE,
    UPPER_RIGHT,
};
use super::widgets::{form, targets};
use super::{formulas, laws};
use crate::app::requests::Requests;
use crate::geometry::BoundingBox;
use crate::lab::{Edit, Session, WorldField};
use crate::number;
use crate::physics::properties::{Property, Value, world as property};
use crate::physics::{Body, Mode, Settings, World};
use crate::scene::naming::Who;
use crate::words::{Phrase, phrase, tr};

/// Gravity at the surface, in m/s².
const PLACES: [(Phrase, f64); 3] =
    [(phrase!(no_gravity), 0.0), (phrase!(moon), -1.62), (phrase!(earth), -9.81)];

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (world, settings) = (session.world(), session.world().settings());
    targets::set_owner(ui.ctx(), Some(Who::World));
    let room = MASS.row(ui);
    form::remark(ui, room, tr!(mass_is_per_body), tr!(mass_is_per_body_hint));
    overridable(ui, world, &property::RESTITUTION, RESTITUTION, 1.0, requests);
    requests.edit(number_row(ui, world, &property::DAMPING, DAMPING));
    requests.edit(gravity(ui, settings).map(WorldField::Gravity).map(Edit::World));
    requests.edit(number_row(ui, world, &property::TIME_SCALE, TIME_SCALE));
    formulas::parameters(ui, world, requests);
    form::section(ui, phrase!(friction_and_spin), true, |ui| {
        overridable(ui, world, &property::FRICTION, FRICTION, 0.0, requests);
        requests.edit(number_row(ui, world, &property::ANGULAR_DAMPING, ANGULAR_DAMPING));
    });
    form::section(ui, phrase!(room), true, |ui| {
        requests.edit(walls(ui, session).map(WorldField::Walls).map(Edit::World))
    });
    laws::of_world(ui, world, requests);
    form::section(ui, phrase!(simulation), false, |ui| {
        requests.edit(number_row(ui, world, &property::RATE, RATE));
        let hint = tr!(let_bodies_sleep_hint);
        let sleep = form::tick(ui, tr!(let_bodies_sleep), hint, Some(settings.sleep()));
        requests.edit(sleep.map(WorldField::Sleep).map(Edit::World));
    });
}

fn number_row(ui: &mut Ui, world: &World, property: &Property<WorldField>, spec: Spec) -> Option<Edit> {
    let given = spec.number(ui, property.value(world).number())?;
    (property.with)(Value::Number(given)).map(Edit::World)
}

/// A row for a number that Elastic mode holds at `in_elastic_mode`.
fn overridable(
    ui: &mut Ui,
    world: &World,
    property: &Property<WorldField>,
    spec: Spec,
    in_elastic_mode: f64,
    requests: &mut Requests,
) {
    let value = property.value(world).number();
    let given = match world.settings().mode() {
        Mode::Inelastic => spec.number(ui, value),
        Mode::Elastic => spec.waiting(ui, value, in_elastic_mode),
    };
    requests.edit(given.map(Value::Number).and_then(property.with).map(Edit::World));
}

fn gravity(ui: &mut Ui, settings: &Settings) -> Option<DVec2> {
    let mut given = GRAVITY
        .vector(ui, once(number::without_rounding(settings.gravity())))
        .map(|part| part.put_in(settings.gravity()));
    let room = form::row(ui, "", "");
    let mut line = form::within(ui, room);
    line.spacing_mut().item_spacing.x = 4.0;
    for (place, down) in PLACES {
        let gravity = DVec2::new(0.0, down);
        let button = Button::new(place.text()).selected(settings.gravity() == gravity);
        if line.add_sized([(room.width() - 8.0) / 3.0, room.height()], button).clicked() {
            given = Some(gravity);
        }
    }
    given
}

fn walls(ui: &mut Ui, session: &Session) -> Option<Option<BoundingBox>> {
    let (world, metre) = (session.world(), session.proportions().of_unit("m"));
    let walls = world.settings().walls();
    let hint = tr!(walls_hint);
    let mut given = form::tick(ui, tr!(walls), hint, Some(walls.is_some()))
        .map(|on| on.then(|| room_around(world, metre)));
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

/// A room of whole metres, or of what stands for them, that holds every body.
fn room_around(world: &World, metre: f64) -> BoundingBox {
    let bodies = world.bodies().iter().map(Body::bounding_box).reduce(BoundingBox::union);
    let room =
        bodies.map_or(BoundingBox::new(DVec2::new(-8.0, 0.0), DVec2::new(8.0, 9.0)), |all| all.grown(metre));
    BoundingBox::new((room.min / metre).floor() * metre, (room.max / metre).ceil() * metre)
}
