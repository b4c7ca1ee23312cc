//! The File menu, and its keys.

use egui::{Button, Context, Event, Id, Key, KeyboardShortcut, Modifiers, ScrollArea, TextWrapMode, Ui};

use super::open_file::{Command, Departure, OpenFile, Source, file_name};
use super::prompts::name_and_age;
use super::sharing::Wrapping;
use crate::app::chrome::submenu;
use crate::scene::shipped::{SHIPPED, Topic};
use crate::system::storage;
use crate::system::surroundings::IS_INSTALLED;
use crate::words::tr;

/// An entry of the menu that has a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    New,
    Open,
    Gallery,
    Save,
    SaveAs,
    Quit,
}

impl Entry {
    const ALL: [Self; 6] = [Self::New, Self::Open, Self::Gallery, Self::Save, Self::SaveAs, Self::Quit];

    fn label_and_key(self) -> (&'static str, KeyboardShortcut) {
        let command = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        match self {
            Self::New => (tr!(new_document), command(Key::N)),
            Self::Open => (tr!(open_document), command(Key::O)),
            Self::Gallery => (tr!(open_gallery), command(Key::G)),
            Self::Save => (tr!(save), command(Key::S)),
            Self::SaveAs => {
                (tr!(save_document_as), KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, Key::S))
            }
            Self::Quit => (tr!(quit), command(Key::Q)),
        }
    }

    /// A browser keeps two of the keys for itself.
    fn has_key(self) -> bool {
        IS_INSTALLED || !matches!(self, Self::New | Self::Quit)
    }

    /// The entry whose key was pressed in this frame.
    pub fn pressed(context: &Context) -> Option<Self> {
        // egui's own `consume_shortcut` would overlook an extra Alt or Shift.
        let entry = |event: &Event| match *event {
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
                Self::ALL.into_iter().find(|entry| {
                    let (_, keys) = entry.label_and_key();
                    entry.has_key() && keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
                })
            }
            _ => None,
        };
        context.input(|input| input.events.iter().find_map(entry))
    }
}

/// The inside of the menu. Returns the entry that was clicked; a scene that was is asked of `OpenFile`.
pub fn show(ui: &mut Ui, open_file: &mut OpenFile) -> Option<Entry> {
    ui.set_min_width(200.0);
    let mut clicked = None;
    let mut entry = |ui: &mut Ui, entry: Entry| {
        let (label, key) = entry.label_and_key();
        let keys = if entry.has_key() { ui.ctx().format_shortcut(&key) } else { String::new() };
        if ui.add(Button::new(label).shortcut_text(keys)).clicked() {
            clicked = Some(entry);
            ui.close_menu();
        }
    };
    entry(ui, Entry::New);
    entry(ui, Entry::Open);
    if IS_INSTALLED {
        ui.add_enabled_ui(!open_file.preferences.get().recent.is_empty(), |ui| {
            submenu::show(ui, tr!(open_recent), |ui| recent_files(ui, open_file));
        });
    }
    backups(ui, open_file);
    ui.separator();
    entry(ui, Entry::Gallery);
    submenu::show(ui, tr!(shipped_scenes), |ui| shipped_scenes(ui, open_file));
    ui.separator();
    entry(ui, Entry::Save);
    entry(ui, Entry::SaveAs);
    ui.separator();
    share(ui, open_file, Wrapping::Page, [tr!(web_export_page), tr!(web_export_page_hint)]);
    if IS_INSTALLED {
        ui.separator();
        entry(ui, Entry::Quit);
    } else {
        share(ui, open_file, Wrapping::Link, [tr!(web_copy_link), tr!(web_copy_link_hint)]);
    }
    clicked
}

fn share(ui: &mut Ui, open_file: &mut OpenFile, wrapping: Wrapping, [label, hint]: [&str; 2]) {
    if ui.button(label).on_hover_text(hint).clicked() {
        open_file.request(Command::Share(wrapping));
        ui.close_menu();
    }
}

fn open(ui: &mut Ui, open_file: &mut OpenFile, source: Source) {
    open_file.request(Command::Leave(Departure::Open(source)));
    ui.close_menu();
}

fn recent_files(ui: &mut Ui, open_file: &mut OpenFile) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    for path in open_file.preferences.get().recent.clone() {
        if ui.button(file_name(&path)).on_hover_text(path.display().to_string()).clicked() {
            open(ui, open_file, Source::File(path));
        }
    }
    ui.separator();
    if ui.button(tr!(clear_this_list)).clicked() {
        open_file.preferences.change(|preferences| preferences.recent.clear());
        ui.close_menu();
    }
}

fn backups(ui: &mut Ui, open_file: &mut OpenFile) {
    let (id, pass) = (Id::new("the File menu's last pass"), ui.ctx().cumulative_pass_nr());
    let last_shown = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), pass));
    if last_shown + 1 < pass {
        storage::refresh();
    }
    let backups = open_file.backups();
    ui.add_enabled_ui(!backups.is_empty(), |ui| {
        submenu::show(ui, tr!(unsaved_work), |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ScrollArea::vertical().show(ui, |ui| {
                for backup in backups {
                    let (name, made) = name_and_age(&backup);
                    if ui.add(Button::new(name).shortcut_text(made)).clicked() {
                        open_file.request(Command::Offer(backup));
                        ui.close_menu();
                    }
                }
            });
        });
    });
}

fn shipped_scenes(ui: &mut Ui, open_file: &mut OpenFile) {
    ui.set_min_width(180.0);
    for topic in Topic::ALL {
        submenu::show(ui, topic.label(), |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            for shipped in SHIPPED.iter().filter(|shipped| shipped.topic == topic) {
                if ui.button(shipped.title()).clicked() {
                    open(ui, open_file, Source::Shipped(shipped));
                }
            }
        });
    }
}
