//! The side panel: the world's settings, the selection's fields, the table of bodies and the scene's texts.

mod bodies;
mod force;
mod formulas;
mod laws;
mod link;
mod link_rows;
mod selection;
mod table;
#[cfg(test)]
mod tests;
mod triggers;
mod widgets;
mod words;
mod world;

use egui::{Button, RichText, ScrollArea, Ui};

pub use self::formulas::add_force;
use self::table::Table;
pub use self::widgets::arithmetic::evaluate;
pub use self::widgets::field::{is_typed_in, set_proportions, typed_number};
pub use self::widgets::{form, formula};
use super::requests::Requests;
use super::theme::Palette;
use crate::lab::{Selection, Session};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    World,
    Selection,
    Bodies,
    Scene,
}

impl Tab {
    const ALL: [(Self, Phrase, Phrase); 4] = [
        (Self::World, phrase!(world), phrase!(world_tab_hint)),
        (Self::Selection, phrase!(selection), phrase!(selection_tab_hint)),
        (Self::Bodies, phrase!(bodies), phrase!(bodies_tab_hint)),
        (Self::Scene, phrase!(scene), phrase!(texts_tab_hint)),
    ];
}

#[derive(Default)]
pub struct Inspector {
    tab: Tab,
    table: Table,
    /// The selection in the last frame, so that a new one can bring its tab forward.
    selection: Selection,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        self.follow_selection(session.selection());
        set_proportions(ui, session.proportions());
        self.tabs(ui);
        if self.tab == Tab::Bodies {
            self.table.show(ui, session, requests);
        } else {
            ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).drag_to_scroll(false).show(
                ui,
                |ui| {
                    // Leaves the scroll bar a lane of its own.
                    ui.set_max_width(ui.available_width() - 6.0);
                    match self.tab {
                        Tab::Selection => selection::show(ui, session, requests),
                        Tab::Scene => {
                            let mut parts = [words::show, triggers::all];
                            // Under the texts, those that are in use would be out of sight.
                            parts.rotate_left(usize::from(!session.start().script().triggers.is_empty()));
                            parts[0](ui, session, requests);
                            ui.separator();
                            parts[1](ui, session, requests);
                        }
                        Tab::World | Tab::Bodies => world::show(ui, session, requests),
                    }
                    ui.add_space(8.0);
                },
            );
        }
        widgets::targets::show_menus(ui.ctx(), session, requests);
    }

    /// Adds a trigger about the selection, and brings it forward.
    pub fn add_trigger(&mut self, context: &egui::Context, session: &Session, requests: &mut Requests) {
        self.follow_selection(session.selection());
        self.tab = Tab::Scene;
        triggers::add(context, session, requests);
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
                let button =
                    ui.add_sized(size, Button::new(RichText::new(name.text()).color(colour)).frame(false));
                let (width, colour) = match (self.tab == tab, button.hovered()) {
                    (true, _) => (2.0, palette.accent),
                    (false, true) => (2.0, palette.weak_text),
                    (false, false) => (1.0, palette.border),
                };
                ui.painter().hline(button.rect.x_range(), button.rect.bottom(), (width, colour));
                if button.on_hover_text(hint.text()).clicked() {
                    self.tab = tab;
                }
            }
        });
        ui.advance_cursor_after_rect(line.response.rect.expand2(egui::vec2(0.0, 4.0)));
    }
}
