//! The side panel: the world's settings, the selection's fields, the table of bodies and the scene's texts.
//!
//! The tabs only read the session. What the user asks for is gathered on a [`Desk`], and carried
//! out once the panel is laid out.

mod body;
mod field;
mod figures;
mod form;
mod link;
mod shape;
mod table;
#[cfg(test)]
mod tests;
mod words;
mod world;

use egui::{Align, Button, Context, Id, Layout, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use self::body::Picked;
use self::table::Table;
use super::theme::Palette;
use super::toast;
use crate::geometry::ShapeKind;
use crate::lab::{Edit, Selection, Session};
use crate::limits::ValueError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    World,
    Selection,
    Bodies,
    Scene,
}

impl Tab {
    const ALL: [(Self, &str, &str); 4] = [
        (Self::World, "World", "Gravity, walls, and the values that bodies inherit"),
        (Self::Selection, "Selection", "The selected bodies and links"),
        (Self::Bodies, "Bodies", "A table of all bodies"),
        (Self::Scene, "Scene", "Title, description and lesson"),
    ];
}

/// Something that the user asks of the session. All but an edit concern the selection.
enum Request {
    Edit(Result<Edit, ValueError>),
    Infinite(bool),
    Fixed(bool),
    Delete,
}

/// What the user has asked for in this frame.
#[derive(Default)]
struct Desk(Vec<Request>);

impl Desk {
    fn request(&mut self, request: Request) {
        self.0.push(request);
    }

    fn ask(&mut self, edit: Option<Edit>) {
        self.0.extend(edit.map(|edit| Request::Edit(Ok(edit))));
    }

    fn ask_or_refuse(&mut self, edit: Result<Edit, ValueError>) {
        self.request(Request::Edit(edit));
    }
}

#[derive(Default)]
pub struct Inspector {
    tab: Tab,
    table: Table,
    /// The selection in the last frame, so that a new one can bring its tab forward.
    selection: Selection,
    /// The widget whose drag or typing is the gesture under way.
    hand: Option<Id>,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        self.follow_selection(session.selection());
        self.tabs(ui);
        let mut desk = Desk::default();
        if self.tab == Tab::Bodies {
            self.table.show(ui, session);
        } else {
            ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).drag_to_scroll(false).show(
                ui,
                |ui| {
                    // Leaves the scroll bar a lane of its own.
                    ui.set_max_width(ui.available_width() - 6.0);
                    match self.tab {
                        Tab::Selection => selection(ui, session, &mut desk),
                        Tab::Scene => words::show(ui, session, &mut desk),
                        Tab::World | Tab::Bodies => world::show(ui, session, &mut desk),
                    }
                    ui.add_space(8.0);
                },
            );
        }
        self.carry_out(desk, ui.ctx(), session);
    }

    fn follow_selection(&mut self, selection: &Selection) {
        if self.selection != *selection {
            self.selection.clone_from(selection);
            self.tab = match self.tab {
                Tab::Bodies => Tab::Bodies,
                Tab::Selection if selection.is_empty() => Tab::World,
                tab if selection.is_empty() => tab,
                _ => Tab::Selection,
            };
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        ui.add_space(4.0);
        let line = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let size = [ui.available_width() / Tab::ALL.len() as f32, 26.0];
            for (tab, name, hint) in Tab::ALL {
                let colour = if self.tab == tab { palette.text } else { palette.weak_text };
                let button = ui.add_sized(size, Button::new(RichText::new(name).color(colour)).frame(false));
                let (width, colour) = match (self.tab == tab, button.hovered()) {
                    (true, _) => (2.0, palette.accent),
                    (false, true) => (2.0, palette.weak_text),
                    (false, false) => (1.0, palette.border),
                };
                ui.painter().hline(button.rect.x_range(), button.rect.bottom(), (width, colour));
                if button.on_hover_text(hint).clicked() {
                    self.tab = tab;
                }
            }
        });
        ui.advance_cursor_after_rect(line.response.rect.expand2(egui::vec2(0.0, 4.0)));
    }

    fn carry_out(&mut self, desk: Desk, context: &Context, session: &mut Session) {
        let hand = context.dragged_id().or(context.memory(|memory| memory.focused()));
        if self.hand != hand && (self.hand.is_some() || !desk.0.is_empty()) {
            session.end_gesture();
            self.hand = None;
        }
        for request in desk.0 {
            let bodies = session.selection().bodies().to_vec();
            let outcome = match request {
                Request::Edit(edit) if hand.is_some() => {
                    edit.and_then(|edit| session.apply_in_gesture(edit)).map(drop)
                }
                Request::Edit(edit) => edit.and_then(|edit| session.apply(edit)).map(drop),
                Request::Infinite(true) => session.make_infinite(&bodies, &[]),
                Request::Infinite(false) => session.set_fixed(&bodies, false),
                Request::Fixed(fixed) => session.set_fixed(&bodies, fixed),
                Request::Delete => {
                    session.delete_selection();
                    Ok(())
                }
            };
            // A drag stops at a limit without a word.
            if context.dragged_id().is_none() {
                toast::report(context, outcome);
            }
            self.hand = hand;
            context.request_repaint();
        }
    }
}

fn selection(ui: &mut Ui, session: &Session, desk: &mut Desk) {
    let (world, selection) = (session.world(), session.selection());
    if selection.is_empty() {
        ui.add_space(40.0);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(icon::CURSOR_CLICK).size(36.0).color(Palette::of(ui.ctx()).weak_text));
            ui.label("Click a body or a link to change it.");
            form::note(ui, "Shift-click, or drag a band, for several.");
        });
        return;
    }
    let (ids, links) = (selection.bodies(), selection.links());
    let picked = Picked { world, ids, bodies: ids.iter().filter_map(|&id| world.body(id)).collect() };
    heading(ui, &picked, selection, desk);
    if !links.is_empty() {
        ui.push_id("links", |ui| link::show(ui, world, links, desk));
    }
    if !ids.is_empty() {
        if !links.is_empty() {
            ui.separator();
        }
        ui.push_id("bodies", |ui| body::show(ui, &picked, desk));
    }
}

fn heading(ui: &mut Ui, picked: &Picked<'_>, selection: &Selection, desk: &mut Desk) {
    let count =
        |number: usize, one: &str, many: &str| format!("{number} {}", if number == 1 { one } else { many });
    let title = match (&picked.bodies[..], selection.links()) {
        ([body], []) => match body.shape().kind() {
            ShapeKind::Circle { .. } => "Ball".to_owned(),
            ShapeKind::Box { .. } => "Box".to_owned(),
            ShapeKind::Polygon { points } => format!("Polygon, {} corners", points.len()),
            ShapeKind::Segment { .. } => "Segment".to_owned(),
        },
        ([], &[id]) => picked.world.link(id).map_or("Link", link::kind_name).to_owned(),
        (bodies, []) => count(bodies.len(), "body", "bodies"),
        ([], links) => count(links.len(), "link", "links"),
        (bodies, links) => {
            format!("{}, {}", count(bodies.len(), "body", "bodies"), count(links.len(), "link", "links"))
        }
    };
    ui.horizontal(|ui| {
        ui.heading(title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(icon::TRASH).on_hover_text("Delete").clicked() {
                desk.request(Request::Delete);
            }
            if !picked.bodies.is_empty() {
                let is_fixed = picked.bodies.iter().all(|body| body.mass().is_infinite());
                let (text, hint) = match is_fixed {
                    true => {
                        (format!("{} Free", icon::LOCK_SIMPLE_OPEN), "Let it move again, with its old mass")
                    }
                    false => (format!("{} Fix", icon::LOCK_SIMPLE), "Stop it, and fix it in place"),
                };
                if ui.button(text).on_hover_text(hint).clicked() {
                    desk.request(Request::Fixed(!is_fixed));
                }
            }
        });
    });
}
