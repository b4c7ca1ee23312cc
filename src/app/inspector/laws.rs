//! The rows of the laws that most scenes do without: static friction, rolling, conveyors, drag, gravitation, charge and water.

use std::iter::once;

use egui::{Button, Ui};
use egui_phosphor::regular as icon;

use super::bodies::picked::Picked;
use super::widgets::field;
use super::widgets::form::{self, Source};
use super::widgets::spec::{Feel, Spec};
use crate::app::chrome::notice::Notice;
use crate::app::chrome::toast;
use crate::app::requests::{Request, Requests};
use crate::geometry::BoundingBox;
use crate::lab::editing::orbit::circular_orbits;
use crate::lab::{BodyField, Edit, Session, WorldField};
use crate::number;
use crate::physics::properties::{body, world};
use crate::physics::{Body, Mode, Settings, Water, World};
use crate::words::{phrase, tr};

const STATIC_FRICTION: Spec = Spec::of(
    &world::STATIC_FRICTION,
    phrase!(static_friction),
    Feel::Step(0.01),
    phrase!(static_friction_hint),
);
const ROLLING: Spec = Spec::of(
    &world::ROLLING_RESISTANCE,
    phrase!(rolling_resistance),
    Feel::Step(0.001),
    phrase!(rolling_resistance_hint),
);
const CONVEYOR: Spec =
    Spec::of(&body::SURFACE_SPEED, phrase!(conveyor), Feel::Step(0.02), phrase!(conveyor_hint));
const DRAG: Spec = Spec::of(&world::DRAG, phrase!(drag), Feel::Step(0.005), phrase!(drag_hint));
const GRAVITATION: Spec =
    Spec::of(&world::GRAVITATION, phrase!(gravitation), Feel::Ratio, phrase!(gravitation_hint));
const COULOMB: Spec = Spec::of(&world::COULOMB, phrase!(coulombs_k), Feel::Ratio, phrase!(coulombs_k_hint));
const ELECTRIC: Spec =
    Spec::of(&world::ELECTRIC, phrase!(electric_field), Feel::Step(0.05), phrase!(electric_field_hint));
const MAGNETIC: Spec =
    Spec::of(&world::MAGNETIC, phrase!(magnetic_field), Feel::Step(0.02), phrase!(magnetic_field_hint));
const CHARGE: Spec = Spec::of(&body::CHARGE, phrase!(charge), Feel::Step(0.02), phrase!(charge_hint));
const LEVEL: Spec = Spec {
    key: "water.level",
    ..Spec::of(&body::POSITION, phrase!(level), Feel::Step(0.02), phrase!(level_hint))
};
const WATER_DENSITY: Spec = Spec {
    key: "water.density",
    ..Spec::of(&body::DENSITY, phrase!(density), Feel::Ratio, phrase!(water_density_hint))
};
const WATER_DAMPING: Spec = Spec {
    key: "water.damping",
    ..Spec::of(&world::DAMPING, phrase!(water_damping), Feel::Step(0.01), phrase!(water_damping_hint))
};

pub fn of_world(ui: &mut Ui, world: &World, requests: &mut Requests) {
    let settings = world.settings();
    let is_in_use = settings.static_friction().is_some()
        || settings.rolling_resistance() > 0.0
        || settings.drag() > 0.0
        || settings.gravitation() > 0.0
        || settings.coulomb() != Settings::default().coulomb()
        || settings.electric() != glam::DVec2::ZERO
        || settings.magnetic() != 0.0
        || settings.water().is_some();
    form::section_in_use(ui, phrase!(more_forces), is_in_use, |ui| {
        let own = settings.static_friction();
        let source = Source { owner: "friction", value: None, is_replaced: own.is_some() };
        let shown = Some(own.unwrap_or(settings.friction()));
        static_friction(
            ui,
            settings,
            shown,
            &source,
            |it| Edit::World(WorldField::StaticFriction(it)),
            requests,
        );
        let rolling = match settings.mode() {
            Mode::Inelastic => ROLLING.number(ui, Some(settings.rolling_resistance())),
            Mode::Elastic => ROLLING.waiting(ui, Some(settings.rolling_resistance()), 0.0),
        };
        let given = [
            rolling.map(WorldField::RollingResistance),
            DRAG.number(ui, Some(settings.drag())).map(WorldField::Drag),
            GRAVITATION.number(ui, Some(settings.gravitation())).map(WorldField::Gravitation),
            COULOMB.number(ui, Some(settings.coulomb())).map(WorldField::Coulomb),
            (ELECTRIC.vector(ui, once(settings.electric())))
                .map(|part| WorldField::Electric(part.put_in(settings.electric()))),
            MAGNETIC.number(ui, Some(settings.magnetic())).map(WorldField::Magnetic),
            water(ui, world).map(WorldField::Water),
        ];
        given.into_iter().for_each(|field| requests.edit(field.map(Edit::World)));
    });
}

fn static_friction(
    ui: &mut Ui,
    settings: &Settings,
    shown: Option<f64>,
    source: &Source<'_>,
    edit: impl Fn(Option<f64>) -> Edit,
    requests: &mut Requests,
) {
    let given = match settings.mode() {
        Mode::Inelastic => STATIC_FRICTION.inheritable(ui, shown, source),
        Mode::Elastic => STATIC_FRICTION.overridden(ui, shown, source, 0.0),
    };
    requests.edit(given.map(edit));
}

fn water(ui: &mut Ui, world: &World) -> Option<Option<Water>> {
    let old = world.settings().water();
    let hint = tr!(water_hint);
    let ticked =
        form::tick(ui, tr!(water), hint, Some(old.is_some())).map(|on| on.then(|| first_water(world)));
    let Some(old) = old else { return ticked };
    let given = [
        LEVEL.number(ui, Some(old.level)).map(|level| Water { level, ..old }),
        WATER_DENSITY.number(ui, Some(old.density)).map(|density| Water { density, ..old }),
        WATER_DAMPING.number(ui, Some(old.damping)).map(|damping| Water { damping, ..old }),
    ];
    ticked.or(given.into_iter().flatten().next().map(Some))
}

/// It fills two fifths of the scene, and the lightest bodies float in it.
fn first_water(world: &World) -> Water {
    let bodies = world.bodies().iter().map(Body::bounding_box).reduce(BoundingBox::union);
    let level = world.settings().walls().or(bodies).map_or(0.0, |area| area.min.y + 0.4 * area.size().y);
    let lightest = world.bodies().iter().map(Body::density).filter(|it| it.is_normal()).reduce(f64::min);
    Water::new(
        number::rounded(level, 2),
        lightest.map_or(1.0, |density| number::round_above(1.3 * density)),
        number::rounded(1.0 / world.settings().time_scale(), 1),
    )
}

pub fn of_bodies(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let settings = picked.world.settings();
    let has_own = |body: &Body| {
        body.static_friction().or(body.rolling_resistance()).or(body.drag()).is_some()
            || body.surface_speed() != 0.0
            || body.charge() != 0.0
    };
    let has_field = settings.electric() != glam::DVec2::ZERO || settings.magnetic() != 0.0;
    form::section_in_use(ui, phrase!(more_of_bodies), has_field || picked.each(has_own).any(|it| it), |ui| {
        let follows_world = picked.each(Body::friction).all(|own| own.is_none());
        let source = Source {
            owner: if follows_world { "world" } else { "friction" },
            value: None,
            is_replaced: picked.each(Body::static_friction).any(|own| own.is_some()),
        };
        let shown =
            picked.common(|body| body.static_friction().unwrap_or(settings.pair_static_friction(body, None)));
        static_friction(
            ui,
            settings,
            shown,
            &source,
            |it| Edit::set(picked.ids, BodyField::StaticFriction(it)),
            requests,
        );
        requests.edit(picked.inherited(ui, &body::ROLLING_RESISTANCE, ROLLING, Some(0.0)));
        requests.edit(
            picked.set(CONVEYOR.number(ui, picked.common(Body::surface_speed)).map(BodyField::SurfaceSpeed)),
        );
        if picked
            .each(|body| body.surface_speed() != 0.0 && settings.pair_friction(body, None) == 0.0)
            .any(|it| it)
        {
            form::note(ui, tr!(conveyor_slips));
        }
        requests.edit(picked.inherited(ui, &body::DRAG, DRAG, None));
        // Where k is nature's, a drag in steps that suit a field would blow the scene apart.
        let is_everyday = field::proportions(ui).of_unit("C") == 1.0;
        let step = if is_everyday && settings.coulomb() > 1e6 { 1e-6 } else { 0.02 };
        let charge = Spec { feel: Feel::Step(step), ..CHARGE }.number(ui, picked.common(Body::charge));
        requests.edit(picked.set(charge.map(BodyField::Charge)));
    });
}

/// Where bodies attract each other: an orbit for a free body, and a pin for a fixed one.
pub fn gravitation(ui: &mut Ui, session: &Session, picked: &Picked<'_>, requests: &mut Requests) {
    let is_clicked = |ui: &mut Ui, sign: &str, name: &str, hint: &str| {
        ui.add_space(4.0);
        let room = GRAVITATION.row(ui);
        let button = form::within(ui, room).add_sized(room.size(), Button::new(format!("{sign} {name}")));
        button.on_hover_text(hint).clicked()
    };
    if session.selection_fails_to_attract() {
        let hint = tr!(pin_to_attract_hint);
        if is_clicked(ui, icon::PUSH_PIN, tr!(pin_to_attract), hint) {
            requests.push(Request::Pin);
        }
    } else if picked.world.settings().gravitation() > 0.0 && !session.selection_is_fixed() {
        let hint = tr!(circular_orbit_hint);
        if is_clicked(ui, icon::PLANET, tr!(circular_orbit), hint) {
            match circular_orbits(picked.world, picked.ids) {
                None => toast::post(ui.ctx(), Notice::NothingToOrbit),
                edit => requests.edit(edit),
            }
        }
    }
}
