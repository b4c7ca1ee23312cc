//! The fields of the selected bodies, which are edited together.

use egui::{Button, Ui};
use egui_phosphor::regular as icon;

use super::field::{Feel, MIXED, NumberField, spell};
use super::form::{self, Source, Spec, common, spell_vector};
use super::world::{ANGULAR_DAMPING, DAMPING, FRICTION, GRAVITY, RESTITUTION};
use super::{Desk, Request, figures, shape};
use crate::app::theme::Palette;
use crate::app::toast;
use crate::lab::{BodyField, Edit, Material};
use crate::physics::{Body, BodyId, Mode, World};

const MASS: Spec = Spec {
    label: "Mass",
    unit: "kg",
    feel: Feel::Ratio,
    hint: "A body keeps whichever of mass and density it was last given when it is resized.",
};
const DENSITY: Spec = Spec {
    label: "Density",
    unit: "kg/m²",
    feel: Feel::Ratio,
    hint: "Mass over area. Set it, and the mass follows the body's size.",
};
const INERTIA: Spec = Spec {
    label: "Inertia",
    unit: "kg·m²",
    feel: Feel::Ratio,
    hint: "How hard it is to turn about its centre of mass. Type inf for a body that blows do not turn. \
           A finite inertia with an infinite mass makes a wheel on an axle.",
};
const POSITION: Spec =
    Spec { label: "Position", unit: "m", feel: Feel::Signed(0.02), hint: "Where its centre of mass is." };
const VELOCITY: Spec =
    Spec { label: "Velocity", unit: "m/s", feel: Feel::Signed(0.05), hint: "Of its centre of mass." };
pub const ANGLE: Spec = Spec {
    label: "Angle",
    unit: "°",
    feel: Feel::Signed(1.0),
    hint: "Anticlockwise. A file holds it in radians.",
};
const SPIN: Spec = Spec {
    label: "Spin",
    unit: "rad/s",
    feel: Feel::Signed(0.05),
    hint: "Angular velocity ω, anticlockwise.",
};

/// The selected bodies. There is at least one.
pub struct Picked<'a> {
    pub world: &'a World,
    pub ids: &'a [BodyId],
    pub bodies: Vec<&'a Body>,
}

impl<'a> Picked<'a> {
    pub fn each<T>(&self, read: impl Fn(&'a Body) -> T + Clone) -> impl Iterator<Item = T> + Clone {
        self.bodies.iter().copied().map(read)
    }

    pub fn common<T: PartialEq>(&self, read: impl Fn(&'a Body) -> T + Clone) -> Option<T> {
        common(self.each(read))
    }

    fn set(&self, field: Option<BodyField>) -> Option<Edit> {
        field.map(|field| Edit::set(self.ids, field))
    }

    /// Gives each body a value that depends on what it has.
    fn set_each(&self, field: impl Fn(&Body) -> BodyField) -> Edit {
        Edit::Bodies(self.ids.iter().zip(&self.bodies).map(|(&id, body)| (id, field(body))).collect())
    }

    /// A row for a value that is a body's own, or else the world's.
    fn inherited(
        &self,
        ui: &mut Ui,
        spec: Spec,
        own: fn(&Body) -> Option<f64>,
        of_world: f64,
    ) -> Option<Option<f64>> {
        let is_replaced = self.each(own).any(|own| own.is_some());
        let source = Source { owner: "world", value: Some(spell(of_world)), is_replaced };
        spec.inheritable(ui, self.common(|body| own(body).unwrap_or(of_world)), &source)
    }
}

pub fn show(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    identity(ui, picked, desk);
    form::section(ui, "Size and mass", true, |ui| {
        shape::show(ui, picked, desk);
        mass(ui, picked, desk);
    });
    form::section(ui, "Motion", true, |ui| motion(ui, picked, desk));
    form::section(ui, "Surface", true, |ui| surface(ui, picked, desk));
    form::section(ui, "Forces", true, |ui| forces(ui, picked, desk));
    form::section(ui, "Figures", true, |ui| figures::show(ui, picked));
    form::section(ui, "Groups and layers", false, |ui| filters(ui, picked, desk));
}

fn identity(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    let name = picked.common(|body| body.name().unwrap_or_default());
    let name = form::text(ui, "Name", "Any text. Tables, plots and files use it.", name, "none");
    desk.ask(picked.set(name.map(|name| BodyField::Name((!name.is_empty()).then(|| name.into())))));

    let room = form::row(ui, "Colour", "Its colour on the canvas and in plots.");
    let mut line = form::within(ui, room);
    let [red, green, blue, _] = Palette::of(ui.ctx()).body(picked.ids[0], picked.bodies[0]).to_array();
    let mut colour = [red, green, blue];
    if line.color_edit_button_srgb(&mut colour).changed() {
        desk.ask(picked.set(Some(BodyField::Colour(Some(colour)))));
    }
    if picked.each(Body::colour).any(|own| own.is_some())
        && line.button(icon::ARROW_U_UP_LEFT).on_hover_text("Go back to the palette's colour").clicked()
    {
        desk.ask(picked.set(Some(BodyField::Colour(None))));
    }
    let trail = form::tick(
        &mut form::within(ui, form::halves(room)[1]),
        "Trail",
        "Draws its path.",
        picked.common(Body::trail),
    );
    desk.ask(picked.set(trail.map(BodyField::Trail)));
}

fn mass(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    let has_density = picked.common(|body| body.given_density().is_some());
    let is_infinite = picked.common(|body| body.mass().is_infinite());
    let [left, right] = form::halves(form::row(ui, MASS.label, MASS.hint));
    let field = NumberField { is_faint: has_density == Some(true), ..MASS.field(picked.common(Body::mass)) };
    match field.show(ui, left) {
        Some(f64::INFINITY) => desk.request(Request::Infinite(true)),
        mass => desk.ask(picked.set(mass.map(BodyField::Mass))),
    }
    let hint =
        "A body of infinite mass keeps its velocity whatever hits it. Clear this to get the old mass back.";
    if let Some(is_on) = form::tick(&mut form::within(ui, right), "infinite", hint, is_infinite) {
        desk.request(Request::Infinite(is_on));
    }
    if is_infinite == Some(true)
        && picked.each(|body| body.velocity().length() + body.spin().abs()).any(|pace| pace > 0.0)
    {
        let room = form::row(ui, "", "");
        let button = Button::new(format!("{} Stop it moving", icon::HAND_PALM)).selected(true);
        let hint = "Nothing can slow an infinite mass, so it will keep its velocity and spin.";
        if form::within(ui, room).add_sized(room.size(), button).on_hover_text(hint).clicked() {
            let still = [BodyField::Velocity(glam::DVec2::ZERO), BodyField::Spin(0.0)];
            desk.ask(Some(Edit::set_all(picked.ids, &still)));
        }
    }
    let density = DENSITY.faint_number(ui, picked.common(Body::density), has_density == Some(false));
    desk.ask(picked.set(density.map(BodyField::Density)));

    let is_replaced = picked.each(Body::given_inertia).any(|own| own.is_some());
    let source = Source { owner: "shape", value: None, is_replaced };
    desk.ask(
        picked.set(INERTIA.inheritable(ui, picked.common(Body::inertia), &source).map(BodyField::Inertia)),
    );
}

fn motion(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    let position = POSITION.vector(ui, picked.each(Body::position));
    desk.ask(position.map(|part| picked.set_each(|body| BodyField::Position(part.put_in(body.position())))));
    let velocity = VELOCITY.vector(ui, picked.each(Body::velocity));
    desk.ask(velocity.map(|part| picked.set_each(|body| BodyField::Velocity(part.put_in(body.velocity())))));
    let [left, right] =
        form::halves(form::row(ui, "Angle, spin", "How it is turned, and how fast it turns."));
    let angle = ANGLE.field(picked.common(Body::angle).map(f64::to_degrees)).show(ui, left);
    desk.ask(picked.set(angle.map(|degrees| BodyField::Angle(degrees.to_radians()))));
    desk.ask(picked.set(SPIN.field(picked.common(Body::spin)).show(ui, right).map(BodyField::Spin)));
}

fn surface(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    let settings = picked.world.settings();
    let [left, right] =
        form::halves(form::row(ui, "Material", "Sets density, restitution and friction together."));
    let name_of = |body: &Body| {
        Material::ALL.iter().find(|kind| kind.describes(body)).map_or("Choose…", |kind| kind.name)
    };
    let chosen = picked.common(name_of).unwrap_or(MIXED);
    let menu = egui::ComboBox::from_id_salt("material").width(left.width()).selected_text(chosen);
    menu.show_ui(&mut form::within(ui, left), |ui| {
        for material in Material::ALL {
            let Material { name, density, restitution, friction } = material;
            let hint = format!("Density {density} kg/m², restitution {restitution}, friction {friction}");
            if ui.selectable_label(name == chosen, name).on_hover_text(hint).clicked() {
                desk.ask(Some(material.edit(picked.world, picked.ids)));
            }
        }
    });
    let hint = "In Inelastic mode, an impact welds it to the other body or to the wall.";
    let sticky = form::tick(&mut form::within(ui, right), "Sticky", hint, picked.common(Body::sticky));
    desk.ask(picked.set(sticky.map(BodyField::Sticky)));

    let restitution = picked.inherited(ui, RESTITUTION, Body::restitution, settings.restitution());
    desk.ask(picked.set(restitution.map(BodyField::Restitution)));
    desk.ask(
        picked.set(
            picked.inherited(ui, FRICTION, Body::friction, settings.friction()).map(BodyField::Friction),
        ),
    );
    if settings.mode() == Mode::Elastic {
        form::overridden(ui, "restitution is 1, and nothing rubs or sticks.");
    }
    if let [a, b] = picked.bodies[..] {
        let hint = "One body's own value, the geometric mean if both have their own, or else the world's.";
        let (restitution, friction) =
            (settings.pair_restitution(a, Some(b)), settings.pair_friction(a, Some(b)));
        form::figure(ui, "This pair", hint, &format!("restitution {}", spell(restitution)), "");
        form::figure(ui, "", hint, &format!("friction {}", spell(friction)), "");
        if !a.may_meet(b) {
            form::note(ui, "Their groups or layers keep these two from colliding.");
        }
    }
}

fn forces(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    let settings = picked.world.settings();
    let is_replaced = picked.each(Body::gravity).any(|own| own.is_some());
    let room = form::row(ui, GRAVITY.label, GRAVITY.hint);
    let given = GRAVITY.vector_in(ui, room, picked.each(|body| body.gravity_in(settings)), !is_replaced);
    desk.ask(given.map(|part| {
        picked.set_each(|body| BodyField::Gravity(Some(part.put_in(body.gravity_in(settings)))))
    }));
    ui.add_space(-4.0);
    let room = form::row(ui, "", "");
    if (Source { owner: "world", value: Some(spell_vector(settings.gravity())), is_replaced }).show(
        ui,
        room,
        GRAVITY.label,
    ) {
        desk.ask(picked.set(Some(BodyField::Gravity(None))));
    }
    desk.ask(
        picked.set(picked.inherited(ui, DAMPING, Body::damping, settings.damping()).map(BodyField::Damping)),
    );
    let angular = picked.inherited(ui, ANGULAR_DAMPING, Body::angular_damping, settings.angular_damping());
    desk.ask(picked.set(angular.map(BodyField::AngularDamping)));
    if picked.each(Body::mass).any(f64::is_infinite) {
        let hint =
            "Gravity and damping pass over a body of infinite mass unless this is ticked (accel_static).";
        let acts = form::tick(ui, "These act on its infinite mass", hint, picked.common(Body::accel_static));
        desk.ask(picked.set(acts.map(BodyField::AccelStatic)));
    }
}

fn filters(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
    let hint = "Bodies that share a group other than 0 never collide. Type whole numbers, such as 1, 4.";
    desk.ask(picked.set(numbers(ui, "Groups", hint, picked.common(Body::groups)).map(BodyField::Groups)));
    let hint =
        "Bodies collide only if they share a layer. Walls stop them all. Type whole numbers, such as 0, 2.";
    desk.ask(picked.set(numbers(ui, "Layers", hint, picked.common(Body::layers)).map(BodyField::Layers)));
    form::note(ui, "Two bodies collide if they share a layer, and no group other than 0.");
}

fn numbers(ui: &mut Ui, label: &str, hint: &str, value: Option<&[u32]>) -> Option<Box<[u32]>> {
    let shown = value.map(|numbers| numbers.iter().map(u32::to_string).collect::<Vec<String>>().join(", "));
    let text = form::text(ui, label, hint, shown.as_deref(), "none")?;
    let words = text.split([',', ';', ' ', '[', ']']).filter(|word| !word.is_empty());
    let parsed = words.map(|word| word.parse().map_err(|_| word)).collect::<Result<Box<[u32]>, &str>>();
    let complain = |word: &&str| {
        toast::error(
            ui.ctx(),
            format!("{label} are whole numbers from 0 to {}, and “{word}” is not one.", u32::MAX),
        );
    };
    parsed.inspect_err(complain).ok()
}
