//! The overlay that lists every key and gesture.

use egui::{Context, Grid, Id, Modal, RichText, ScrollArea, Ui};

use super::command::Command;
use super::theme::{self, Palette};
use super::tools::Tool;

/// What to do, and what that does.
type Row = (String, String);

const GESTURES: [(&str, &str); 14] = [
    ("Drag a body", "Throw it; while paused, place it"),
    ("Click", "Select a body or a link"),
    ("Shift+click", "Add to the selection, or take away"),
    ("Drag on nothing", "Select with a rubber band"),
    ("Double-click", "Add a ball"),
    ("Drag an arrow's tip", "Set the velocity, while paused"),
    ("Drag a handle", "Turn, resize, move a corner or an end"),
    ("Right-click a number", "Make a slider of it, sweep it, or hide it"),
    ("Drag a wall", "Resize the room"),
    ("Hold Ctrl", "Snap, or do not, for this drag"),
    ("Wheel", "Zoom at the pointer"),
    ("Right or middle drag", "Pan; so do the arrow keys"),
    ("Enter", "Close a polygon"),
    ("Esc", "Cancel, go back to Select, select nothing"),
];

const FILES: [(&str, &str); 6] = [
    ("Ctrl+N", "New scene"),
    ("Ctrl+O", "Open"),
    ("Ctrl+S", "Save"),
    ("Ctrl+Shift+S", "Save as"),
    ("Ctrl+G", "Gallery"),
    ("Ctrl+Q", "Quit"),
];

/// Below this width, in points, the columns stand one under the other.
const WIDE: f32 = 1060.0;

/// `takes_keys` is false in the pass whose key opened it.
pub fn show(context: &Context, is_open: &mut bool, takes_keys: bool) {
    if !*is_open {
        return;
    }
    let screen = context.screen_rect().size();
    let modal = Modal::new(Id::new("help")).frame(egui::Frame::window(&context.style()).inner_margin(20));
    let shown = modal.show(context, |ui| {
        ui.set_width((screen.x - 80.0).clamp(200.0, 1200.0));
        let title = RichText::new(Command::Help.label()).font(theme::bold(ui.style(), 19.0));
        let closed = egui::Sides::new().show(ui, |ui| ui.label(title), |ui| ui.button("Close").clicked()).1;
        let height = (screen.y - 120.0).max(80.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if screen.x < WIDE {
                (0..3).for_each(|place| column(ui, place));
            } else {
                ui.columns(3, |columns| {
                    columns.iter_mut().enumerate().for_each(|(place, ui)| column(ui, place))
                });
            }
        });
        closed
    });
    let toggled = takes_keys && Command::pressed(context).contains(&Command::Help);
    *is_open = !(shown.inner || shown.should_close() || toggled);
}

fn column(ui: &mut Ui, place: usize) {
    let commands = |commands: &[Command]| {
        commands.iter().map(|command| (command.keys(), command.label().to_owned())).collect()
    };
    let written =
        |rows: &[(&str, &str)]| rows.iter().map(|&(keys, what)| (keys.to_owned(), what.to_owned())).collect();
    let tools = || {
        Tool::all()
            .map(Tool::card)
            .map(|card| (format!("{}   {} {}", card.key.name(), card.icon, card.name), card.usage.to_owned()))
    };
    match place {
        0 => {
            section(ui, "Pointer", written(&GESTURES));
            section(ui, "Running", commands(&Command::OF_TIME));
        }
        1 => {
            section(ui, "Editing", commands(&Command::OF_EDITING));
            section(ui, "View", commands(&Command::OF_VIEW));
            section(ui, "Files", written(&FILES));
        }
        _ => section(ui, "Tools", tools().collect()),
    }
}

fn section(ui: &mut Ui, title: &str, rows: Vec<Row>) {
    let palette = Palette::of(ui.ctx());
    ui.add_space(8.0);
    ui.label(RichText::new(title).heading().color(palette.accent));
    let keys_width = if title == "Pointer" || title == "Running" { 134.0 } else { 100.0 };
    Grid::new(title).num_columns(2).min_col_width(keys_width).min_row_height(18.0).spacing([6.0, 4.0]).show(
        ui,
        |ui| {
            for (keys, what) in rows {
                ui.label(RichText::new(keys).font(theme::bold(ui.style(), 12.5)));
                ui.add(egui::Label::new(RichText::new(what).size(12.5).color(palette.weak_text)).wrap());
                ui.end_row();
            }
        },
    );
}
