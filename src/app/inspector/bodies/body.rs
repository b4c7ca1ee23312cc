//! The fields of the selected bodies, which are edited together.

use crate::app::inspector::widgets::spec::INERTIA_FACTOR;
use crate::lab::editing::material::MassLayout;
use egui::{Button, Ui};
use egui_phosphor::regular as icon;

use super::picked::Picked;
use super::skin;
use super::{figures, gas, motion, shape, shown};
use crate::app::chrome::notice::Notice;
use crate::app::chrome::toast;
use crate::app::inspector::widgets::form::{self, Source};
use crate::app::inspector::widgets::spec::{
    ANGULAR_DAMPING, DAMPING, DENSITY, FRICTION, GRAVITY, INERTIA, MASS, RESTITUTION,
};
use crate::app::inspector::{force, formulas, laws};
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::editing::inelastic;
use crate::lab::{BodyField, Edit, Material, Session};
use crate::number::{self, short};
use crate::physics::properties::body as property;
use crate::physics::{Body, Mode};
use crate::words::{Phrase, phrase, tr};

pub fn show(ui: &mut Ui, session: &Session, picked: &Picked<'_>, requests: &mut Requests) {
    mass(ui, picked, requests);
    restitution(ui, picked, requests);
    requests.edit(picked.inherited(ui, &property::DAMPING, DAMPING, None));
    gravity(ui, picked, requests);
    laws::gravitation(ui, session, picked, requests);
    force::list(ui, picked, requests);
    form::section(ui, phrase!(shape_and_motion), true, |ui| {
        shape::show(ui, picked, requests);
        motion::show(ui, picked, requests);
    });
    gas::show(ui, picked, requests);
    form::section(ui, phrase!(material), true, |ui| {
        surface(ui, picked, requests);
        density_and_inertia(ui, picked, requests);
        requests.edit(picked.inherited(ui, &property::ANGULAR_DAMPING, ANGULAR_DAMPING, None));
    });
    laws::of_bodies(ui, picked, requests);
    if let &[id] = picked.ids {
        formulas::of_body(ui, session, id, requests);
    }
    form::section(ui, phrase!(name_and_colour), true, |ui| identity(ui, picked, requests));
    form::section(ui, phrase!(figures), true, |ui| {
        figures::show(ui, session, picked);
        gas::pressure(ui, picked);
    });
    form::section(ui, phrase!(groups_and_layers), false, |ui| filters(ui, picked, requests));
}

fn identity(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let name = picked.common(|body| body.name().unwrap_or_default());
    let name = form::text(ui, phrase!(name), tr!(name_hint), name, tr!(none_given));
    let name = name.as_deref().map(str::trim).map(|name| (!name.is_empty()).then(|| name.into()));
    requests.edit(picked.set(name.map(BodyField::Name)));

    let room = form::row(ui, tr!(colour), tr!(colour_hint));
    let mut line = form::within(ui, room);
    let [red, green, blue, _] = Palette::of(ui.ctx()).body(picked.ids[0], picked.bodies[0]).to_array();
    let mut colour = [red, green, blue];
    if line.color_edit_button_srgb(&mut colour).changed() {
        requests.edit(picked.set(Some(BodyField::Colour(Some(colour)))));
    }
    if picked.each(Body::colour).any(|own| own.is_some())
        && line.button(icon::ARROW_U_UP_LEFT).on_hover_text(tr!(colour_back_hint)).clicked()
    {
        requests.edit(picked.set(Some(BodyField::Colour(None))));
    }
    let mut right = form::within(ui, form::halves(room)[1]);
    requests.edit(picked.tick(&mut right, &property::TRAIL, tr!(trail), tr!(trail_hint)));
    skin::show(ui, picked, requests);
}

fn mass(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let is_infinite = picked.common(|body| body.mass().is_infinite());
    let [left, right] = form::halves(MASS.row(ui));
    match MASS.field(picked.common(Body::mass)).show(ui, left) {
        Some(f64::INFINITY) => requests.push(Request::Infinite(true)),
        mass => requests.edit(picked.set(mass.map(BodyField::Mass))),
    }
    let hint = tr!(infinite_hint);
    if let Some(is_on) = form::tick(&mut form::within(ui, right), tr!(infinite), hint, is_infinite) {
        requests.push(Request::Infinite(is_on));
    }
    if is_infinite == Some(true)
        && !picked.ids.iter().any(|id| picked.world.script().drives.contains_key(id))
        && picked
            .each(|body| shown::velocity(body, picked.world).length() + shown::spin(body, picked.world).abs())
            .any(|pace| pace > 0.0)
    {
        let room = form::row(ui, "", "");
        let button = Button::new(format!("{} {}", icon::HAND_PALM, tr!(stop_it_moving))).selected(true);
        let hint = tr!(stop_it_moving_hint);
        if form::within(ui, room).add_sized(room.size(), button).on_hover_text(hint).clicked() {
            let still = [BodyField::Velocity(glam::DVec2::ZERO), BodyField::Spin(0.0)];
            requests.edit(Some(Edit::set_all(picked.ids, &still)));
        }
    }
    let lags = |body: &Body| body.mass().is_finite() && body.given_inertia().is_some_and(f64::is_finite);
    if picked.each(lags).any(|lags| lags) {
        form::note(ui, tr!(inertia_stays));
        if form::offer(ui, tr!(let_inertia_follow), INERTIA.hint.text()) {
            requests.edit(Some(picked.set_each(|body| lags(body).then_some(BodyField::Inertia(None)))));
        }
    }
}

fn restitution(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    requests.edit(picked.inherited(ui, &property::RESTITUTION, RESTITUTION, Some(1.0)));
    let waits = picked.world.settings().mode() == Mode::Elastic
        && picked.each(Body::restitution).any(|own| own.is_some_and(|own| own < 1.0));
    if waits && form::offer(ui, &tr!(only_inelastic, count = picked.ids.len()), tr!(only_inelastic_hint)) {
        requests.push(Request::EndStroke);
        inelastic::only(picked.world, picked.ids)
            .into_iter()
            .for_each(|it| requests.push(Request::Stroke(it)));
        requests.push(Request::EndStroke);
    }
}

fn density_and_inertia(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let [left, right] = form::halves(DENSITY.row(ui));
    let density = DENSITY.field(picked.common(Body::density)).show(ui, left);
    requests.edit(picked.set(density.map(BodyField::Density)));
    if let Some(is_given) = picked.common(|body| body.given_density().is_some()) {
        form::remark(
            ui,
            right,
            if is_given { tr!(sets_the_mass) } else { tr!(from_the_mass) },
            MASS.hint.text(),
        );
    }

    mass_layout(ui, picked, requests);
    let is_replaced = picked.each(Body::given_inertia).any(|own| own.is_some());
    let of_shape =
        picked.common(|body| body.mass() * body.shape().gyration_squared() * body.inertia_factor());
    let source =
        Source { owner: "shape", value: of_shape.filter(|it| it.is_finite()).map(short), is_replaced };
    requests.edit(
        picked.set(INERTIA.inheritable(ui, picked.common(Body::inertia), &source).map(BodyField::Inertia)),
    );
}

/// Disc, hoop or sphere for round bodies, beside the factor that each stands for.
fn mass_layout(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let are_round = picked.each(Body::disc_radius).all(|radius| radius.is_some());
    let (label, factor) = (
        if are_round { tr!(built_as) } else { INERTIA_FACTOR.label.text() },
        picked.common(Body::inertia_factor),
    );
    let room = form::row(ui, label, INERTIA_FACTOR.hint.text());
    let (left, right) = room.split_left_right_at_fraction(0.68);
    if are_round {
        let chosen =
            MassLayout::ALL.into_iter().find(|layout| picked.common(MassLayout::of) == Some(Some(layout.0)));
        let menu = egui::ComboBox::from_id_salt("layout").width(left.width() - 4.0).truncate();
        menu.selected_text(chosen.map_or(tr!(custom_material), |layout| layout.1.text())).show_ui(
            &mut form::within(ui, left),
            |ui| {
                for (layout, name, factor) in MassLayout::ALL {
                    if ui.selectable_label(chosen.is_some_and(|it| it.0 == layout), name.text()).clicked() {
                        requests.edit(Some(Edit::set_all(
                            picked.ids,
                            &[BodyField::Inertia(None), BodyField::InertiaFactor(factor)],
                        )));
                    }
                }
            },
        );
    }
    let given = INERTIA_FACTOR.field(factor).show(ui, if are_round { right } else { room });
    requests.edit(picked.set(given.map(BodyField::InertiaFactor)));
}

fn surface(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let settings = picked.world.settings();
    let [left, right] = form::halves(form::row(ui, tr!(preset), tr!(preset_hint)));
    let name_of = |body: &Body| {
        Material::ALL
            .iter()
            .find(|kind| kind.describes(body))
            .map_or(tr!(custom_material), |kind| kind.name.text())
    };
    let chosen = picked.common(name_of).unwrap_or(tr!(mixed));
    let menu = egui::ComboBox::from_id_salt("material").width(left.width()).selected_text(chosen);
    menu.show_ui(&mut form::within(ui, left), |ui| {
        for material in Material::ALL {
            let (Material { density, restitution, friction, .. }, name) = (material, material.name.text());
            let hint = tr!(material_hint, density, restitution, friction);
            if ui.selectable_label(name == chosen, name).on_hover_text(hint).clicked() {
                requests.edit(Some(material.edit(picked.world, picked.ids)));
            }
        }
    });
    let hint = tr!(sticky_hint);
    requests.edit(picked.tick(&mut form::within(ui, right), &property::STICKY, tr!(sticky), hint));
    if settings.mode() == Mode::Elastic && picked.each(Body::sticky).any(|is_sticky| is_sticky) {
        form::note(ui, tr!(sticky_note));
    }
    requests.edit(picked.inherited(ui, &property::FRICTION, FRICTION, Some(0.0)));
    if let [a, b] = picked.bodies[..] {
        let hint = tr!(this_pair_hint);
        let (restitution, friction) =
            (settings.pair_restitution(a, Some(b)), settings.pair_friction(a, Some(b)));
        form::figure(ui, tr!(this_pair), hint, &tr!(pair_restitution, value = short(restitution)), "");
        form::figure(ui, "", hint, &tr!(pair_friction, value = short(friction)), "");
        if !a.may_meet(b) {
            form::note(ui, tr!(pair_cannot_meet));
        }
    }
}

fn gravity(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let settings = picked.world.settings();
    if let Some(part) =
        GRAVITY.vector(ui, picked.each(|body| number::without_rounding(body.gravity_in(settings))))
    {
        let own = |body: &Body| Some(BodyField::Gravity(Some(part.put_in(body.gravity_in(settings)))));
        requests.edit(Some(picked.set_each(own)));
    }
    ui.add_space(-4.0);
    let (room, is_replaced) = (form::row(ui, "", ""), picked.each(Body::gravity).any(|own| own.is_some()));
    let source = Source { owner: "world", value: Some(number::pair(settings.gravity(), 0.0)), is_replaced };
    if source.show(ui, room, GRAVITY.label.text()) {
        requests.edit(picked.set(Some(BodyField::Gravity(None))));
    }
    if picked.each(Body::mass).any(f64::is_infinite) {
        let hint = tr!(accel_static_hint);
        requests.edit(picked.tick(ui, &property::ACCEL_STATIC, tr!(accel_static), hint));
    } else {
        ui.add_space(-6.0);
    }
}

fn filters(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let hint = tr!(groups_hint);
    requests.edit(
        picked.set(numbers(ui, phrase!(groups), hint, picked.common(Body::groups)).map(BodyField::Groups)),
    );
    let hint = tr!(layers_hint);
    requests.edit(
        picked.set(numbers(ui, phrase!(layers), hint, picked.common(Body::layers)).map(BodyField::Layers)),
    );
    form::note(ui, tr!(filters_note));
}

fn numbers(ui: &mut Ui, label: Phrase, hint: &str, value: Option<&[u32]>) -> Option<Box<[u32]>> {
    let shown = value.map(|numbers| numbers.iter().map(u32::to_string).collect::<Vec<String>>().join(", "));
    let text = form::text(ui, label, hint, shown.as_deref(), tr!(none_given))?;
    let words = text.split([',', ';', ' ', '[', ']']).filter(|word| !word.is_empty());
    let parsed = words.map(|word| word.parse().map_err(|_| word)).collect::<Result<Box<[u32]>, &str>>();
    let complain = |word: &&str| {
        toast::post(
            ui.ctx(),
            Notice::NotAWholeNumber { field: label.text().to_owned(), text: (*word).to_owned() },
        );
    };
    parsed.inspect_err(complain).ok()
}
