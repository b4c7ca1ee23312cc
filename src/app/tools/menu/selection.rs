//! What the menu offers on bodies, links and forces. It acts on the selection, with the common things first.

use crate::lab::editing::carving;
use egui::{Button, Label, RichText, Ui};

use crate::app::chrome::menus::{self, chosen, ticked};
use crate::app::chrome::parts_menu;
use crate::app::chrome::submenu;
use crate::app::command::Command;
use crate::app::inspector;
use crate::app::requests::{Request, Requests};
use crate::lab::editing::material::Material;
use crate::lab::names::owner_name;
use crate::lab::{BodyField, Edit, Measure, Session};
use crate::physics::{Body, LinkKind};
use crate::scene::naming::Who;
use crate::scene::view::{BodyRef, Frame, MAX_CURVES, MAX_PLOTS, Panel, Plot, Probe, Quantity};
use crate::words::tr;

/// The plots' own menu has the rest.
const PLOTTED: [Quantity; 8] = {
    use Quantity::*;
    [X, Y, Vx, Vy, Speed, Theta, Omega, Kinetic]
};

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (world, selection) = (session.world(), session.selection());
    let title = match (selection.bodies(), selection.links(), selection.force()) {
        (.., Some(force)) => owner_name(world, Who::Force(force)),
        (&[body], ..) => owner_name(world, Who::Body(body)),
        ([], &[link], _) => owner_name(world, Who::Link(link)),
        ([], links, _) => tr!(count_of_links, count = links.len()),
        (bodies, ..) => tr!(count_of_bodies, count = bodies.len()),
    };
    ui.add(Label::new(RichText::new(title).weak()).truncate().selectable(false));
    ui.separator();
    if selection.bodies().is_empty() {
        requests.menu_item(ui, Command::Delete, true);
        of_links(ui, session, requests);
    } else {
        of_bodies(ui, session, requests);
    }
}

fn of_bodies(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (world, ids) = (session.world(), session.selection().bodies());
    let all = |holds: &dyn Fn(&Body) -> bool| ids.iter().filter_map(|&id| world.body(id)).all(holds);
    let name = if session.selection_is_fixed() { tr!(free) } else { tr!(fix_in_place) };
    if !all(&|body| body.shape().as_track().is_some())
        && chosen(ui, Button::new(name).shortcut_text(Command::FixOrFree.keys()))
    {
        requests.command(Command::FixOrFree);
    }
    requests.menu_item(ui, Command::Duplicate, true);
    requests.menu_item(ui, Command::Delete, true);
    ui.separator();
    ui.add_enabled_ui(session.view().plots.len() < MAX_PLOTS, |ui| {
        submenu::show(ui, tr!(plot_its), |ui| plot(ui, session, requests))
    });
    parts_menu::add_trigger(ui, tr!(add_a_trigger).to_owned(), requests);
    let has_trail = all(&Body::trail);
    if chosen(ui, ticked(tr!(trail), has_trail)) {
        requests.edit(Some(Edit::set(ids, BodyField::Trail(!has_trail))));
    }
    if let &[id] = ids {
        let frame = Frame::Body(BodyRef::Id(id));
        let follows = session.view().frame == frame;
        if chosen(ui, ticked(tr!(follow_it), follows)) {
            requests.view(move |view| view.frame = if follows { Frame::World } else { frame });
        }
        if !session.selection_is_fixed() && chosen(ui, Button::new(tr!(add_a_typed_force))) {
            inspector::add_force(id, requests);
        }
    }
    submenu::show(ui, tr!(material), |ui| {
        for material in Material::ALL {
            if chosen(ui, ticked(material.name.text(), all(&|body| material.describes(body)))) {
                requests.edit(Some(material.edit(world, ids)));
            }
        }
    });
    ui.separator();
    if carving::can_join(world, ids) {
        requests.menu_item(ui, Command::Join, true);
    }
    if carving::can_separate(world, ids) {
        requests.menu_item(ui, Command::Separate, true);
    }
    requests.menu_item(ui, Command::CutOut, true);
    menus::arrange(ui, session, requests);
    requests.menu_item(ui, Command::Copy, true);
}

/// Opens the plots, with one of the chosen quantity against time.
fn plot(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    for quantity in PLOTTED {
        let Measure { name, unit, .. } = Measure::of(quantity);
        if chosen(ui, Button::new(name.text()).shortcut_text(unit)) {
            let bodies = session.selection().bodies().iter().take(MAX_CURVES);
            let plot =
                Plot { x: Probe::default(), y: bodies.map(|&id| Probe::of_body(id, quantity)).collect() };
            let plots = &session.view().plots;
            requests.edit((!plots.contains(&plot)).then(|| Edit::Plots([&plots[..], &[plot]].concat())));
            requests.view(|view| view.panel = Some(Panel::Plots));
        }
    }
}

fn of_links(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (world, selection) = (session.world(), session.selection());
    let links = || selection.links().iter().filter_map(|&id| Some((id, *world.link(id)?)));
    let reversed = links().filter_map(|(id, mut link)| {
        let (LinkKind::Pin { motor, .. } | LinkKind::Slider { motor, .. }) = &mut link.kind else {
            return None;
        };
        motor.as_mut().map(|motor| motor.speed = 0.0 - motor.speed)?;
        Some((id, link))
    });
    let reversed: Vec<_> = reversed.collect();
    if !reversed.is_empty() && chosen(ui, Button::new(tr!(reverse_the_motor))) {
        requests.edit(Some(Edit::Links(reversed)));
    }
    if !selection.links().is_empty() {
        parts_menu::add_trigger(ui, tr!(add_a_trigger).to_owned(), requests);
    }
    if chosen(ui, Button::new(tr!(select_its_bodies))) {
        let pushed = selection.force().and_then(|id| world.force(id)).map(|force| force.on);
        let ends = links().flat_map(|(_, link)| [link.a, link.b]).chain(pushed);
        requests.push(Request::Select(ends.filter_map(|end| end.body).collect(), Vec::new()));
    }
}
