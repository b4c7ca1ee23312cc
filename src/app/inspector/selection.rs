//! The Selection tab: a heading, and the fields of the selected links and bodies.

use egui::{Align, Label, Layout, RichText, Ui};
use egui_phosphor::regular as icon;

use super::bodies::body;
use super::bodies::picked::Picked;
use super::widgets::{form, targets};
use super::{force, link, triggers};
use crate::app::command::Command;
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::lab::names::{link_name, own_name};
use crate::lab::{Selection, Session, body_name};
use crate::scene::naming::Who;
use crate::words::tr;

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (world, selection) = (session.world(), session.selection());
    if selection.is_empty() {
        ui.add_space(40.0);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(icon::CURSOR_CLICK).size(36.0).color(Palette::of(ui.ctx()).weak_text));
            ui.label(tr!(nothing_selected));
            form::note(ui, tr!(how_to_select_several));
        });
        return;
    }
    let (ids, links) = (selection.bodies(), selection.links());
    let picked = Picked { world, ids, bodies: ids.iter().filter_map(|&id| world.body(id)).collect() };
    heading(ui, &picked, selection, requests);
    triggers::of_selection(ui, session, requests);
    if let Some(id) = selection.force() {
        targets::set_owner(ui.ctx(), Some(Who::Force(id)));
        ui.push_id("force", |ui| force::show(ui, session, id, requests));
    }
    if !links.is_empty() {
        targets::set_owner(ui.ctx(), Some(Who::Link(links[0])));
        ui.push_id("links", |ui| link::show(ui, session, links, requests));
    }
    if !ids.is_empty() {
        if !links.is_empty() {
            ui.separator();
        }
        targets::set_owner(ui.ctx(), Some(Who::Body(ids[0])));
        ui.push_id("bodies", |ui| body::show(ui, session, &picked, requests));
    }
}

fn heading(ui: &mut Ui, picked: &Picked<'_>, selection: &Selection, requests: &mut Requests) {
    let title = match (&picked.bodies[..], selection.links()) {
        _ if let Some(place) = selection.force().and_then(|id| picked.world.force_place(id)) => {
            tr!(numbered_force, number = place)
        }
        ([body], []) if let Some(name) = own_name(body) => name.to_owned(),
        ([_], []) => {
            let name = body_name(picked.world, picked.ids[0]);
            name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
        }
        ([], &[id]) => picked.world.link(id).map_or(tr!(link), link_name).to_owned(),
        (bodies, []) => tr!(count_of_bodies, count = bodies.len()),
        ([], links) => tr!(count_of_links, count = links.len()),
        (bodies, links) => {
            format!(
                "{}, {}",
                tr!(count_of_bodies, count = bodies.len()),
                tr!(count_of_links, count = links.len())
            )
        }
    };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(icon::TRASH).on_hover_text(tr!(delete)).clicked() {
                requests.command(Command::Delete);
            }
            if !picked.bodies.is_empty() {
                let is_fixed = picked.bodies.iter().all(|body| body.mass().is_infinite());
                let (text, hint) = match is_fixed {
                    true => (format!("{} {}", icon::LOCK_SIMPLE_OPEN, tr!(free)), tr!(free_hint)),
                    false => (format!("{} {}", icon::LOCK_SIMPLE, tr!(fix)), tr!(fix_hint)),
                };
                if ui.button(text).on_hover_text(hint).clicked() {
                    requests.command(Command::FixOrFree);
                }
            }
            let room = ui.available_rect_before_wrap();
            form::within(ui, room).add(Label::new(RichText::new(title).heading()).truncate());
        });
    });
}
