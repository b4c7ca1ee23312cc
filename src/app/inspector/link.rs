//! The fields of the selected links, which are edited together.

use std::iter::once;

use egui::Ui;

use super::link_rows;
use super::widgets::form::{self, common};
use super::widgets::spec::{LINK_END, Spec};
use crate::app::draw::LinkOutline;
use crate::app::requests::Requests;
use crate::lab::{Edit, Session, body_name};
use crate::number;
use crate::physics::{Body, Link, LinkId, LinkKind, Motor, World};
use crate::words::{phrase, tr};

fn motor(kind: &mut LinkKind) -> Option<&mut Option<Motor>> {
    if let LinkKind::Pin { motor, .. } | LinkKind::Slider { motor, .. } = kind { Some(motor) } else { None }
}

pub fn show(ui: &mut Ui, session: &Session, ids: &[LinkId], requests: &mut Requests) {
    let world = session.world();
    let links: Vec<(LinkId, Link)> = ids.iter().filter_map(|&id| Some((id, *world.link(id)?))).collect();
    let kinds = || links.iter().map(|(_, link)| link.kind);
    let changed = |change: &dyn Fn(&mut Link)| {
        let mut links = links.clone();
        links.iter_mut().for_each(|(_, link)| change(link));
        Edit::Links(links)
    };

    let driven: Vec<bool> =
        kinds().filter_map(|mut kind| motor(&mut kind).map(|motor| motor.is_some())).collect();
    let is_slipping = |(_, link): &(LinkId, Link)| {
        let wheel = link.a.body.and_then(|id| world.body(id));
        matches!(link.kind, LinkKind::Pin { motor: Some(_), .. })
            && !world
                .links()
                .iter()
                .any(|other| other.counts_turns() && link.a.body.is_some_and(|id| other.holds(id)))
            && wheel.is_some_and(|wheel| world.settings().pair_friction(wheel, None) == 0.0)
    };
    if links.iter().any(is_slipping) {
        form::note(ui, tr!(wheel_slips));
    }
    if !driven.is_empty()
        && let Some(is_on) = form::tick(ui, tr!(motor), tr!(motor_hint), common(driven))
    {
        requests.edit(Some(changed(&|link| {
            let speed = if matches!(link.kind, LinkKind::Slider { .. }) { 1.0 } else { 3.0 };
            if let Some(motor) = motor(&mut link.kind) {
                *motor = is_on.then(|| motor.unwrap_or(Motor::new(speed, 50.0)));
            }
        })));
    }
    link_rows::show(ui, session, &links, requests);

    // Rounding in a link goes with the weight of what it holds, and with its mass times its size over the square of
    // a second of the window.
    let second = world.settings().time_scale();
    let held = links.iter().flat_map(|(_, link)| [link.a.body, link.b.body]).filter_map(|id| world.body(id?));
    let (reach, weight) = held.fold((0.0_f64, 0.0_f64), |(reach, weight), body| {
        let force =
            body.mass() * (body.gravity_in(world.settings()).length() + body.reach() / second / second);
        (reach.max(body.reach()), if force.is_finite() { weight.max(force) } else { weight })
    });
    let strongest =
        ids.iter().filter_map(|&id| session.tension(id)).max_by(|a, b| a.abs().total_cmp(&b.abs()));
    let (name, hint) = (if ids.len() > 1 { tr!(greatest_tension) } else { tr!(tension) }, tr!(tension_hint));
    if session.knows_forces() {
        form::figure(ui, name, hint, &number::figure(strongest.unwrap_or(0.0), weight), "N");
    } else {
        form::figure(ui, name, hint, tr!(after_a_step), "");
    }
    if let [(id, link)] = links[..] {
        let outline = LinkOutline::of(world, &link);
        if let Some((_, travel)) = outline.as_ref().and_then(LinkOutline::travel) {
            form::figure(ui, tr!(travel), tr!(travel_hint), &number::figure(travel, reach), "m");
        } else if let Some(outline) = outline {
            form::figure(ui, tr!(span), tr!(span_hint), &number::figure(outline.span(), reach), "m");
        }
        form::section(ui, phrase!(ends), true, |ui| {
            requests.edit(ends(ui, world, link).map(|link| Edit::Links(vec![(id, link)])))
        });
    }
}

fn ends(ui: &mut Ui, world: &World, old: Link) -> Option<Link> {
    let mut link = old;
    for (label, key, end) in [(phrase!(end_a), "a.at", &mut link.a), (phrase!(end_b), "b.at", &mut link.b)] {
        let holder = end.body.map_or_else(|| tr!(end_in_world).to_owned(), |id| body_name(world, id));
        form::figure(ui, label.text(), LINK_END.hint.text(), &tr!(end_on, holder), "");
        let room = form::row(ui, "", "");
        let reach = end.body.and_then(|id| world.body(id)).map_or(0.0, Body::reach);
        if let Some(part) =
            (Spec { label, key, ..LINK_END }).vector_in(ui, room, once(number::vector_beside(end.at, reach)))
        {
            end.at = part.put_in(end.at);
        }
    }
    (link != old).then_some(link)
}
