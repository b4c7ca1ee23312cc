//! Choosing a file in a page: the browser has the dialogs, and where it has none for saving, a name is asked for.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Key, Modifiers, TextEdit, vec2};

use super::messages::Said;
use crate::app::chrome::dialog;
use crate::app::files::is_blank_name;
use crate::app::inbox::Kind;
use crate::app::theme::Palette;
use crate::system::surroundings;
use crate::words::tr;

/// In points.
const WIDTH: f32 = 360.0;

pub enum Picker {
    /// The file comes later, as a dropped one does.
    Opening,
    Naming {
        name: String,
        is_new: bool,
    },
    /// The browser asks where, if it does, once it has the bytes.
    Named(PathBuf),
}

impl Picker {
    pub fn to_open(_context: &Context, _near: Option<&Path>) -> Self {
        Said::ChooseFile(()).post();
        Self::Opening
    }

    pub fn of_picture(_context: &Context) -> Self {
        Said::ChoosePicture(()).post();
        Self::Opening
    }

    /// A phone's picker would offer no file of an extension that it does not know, so this one offers all.
    pub fn for_inbox(_context: &Context, kind: Kind) -> Self {
        if kind == Kind::Table {
            Said::ChooseFile(()).post()
        } else {
            Said::ChooseFiles(()).post()
        }
        Self::Opening
    }

    pub fn show_for_several(&mut self, context: &Context) -> Poll<Vec<PathBuf>> {
        self.show(context).map(Vec::from_iter)
    }

    pub fn to_save(_context: &Context, _near: Option<&Path>, name: &str) -> Self {
        match surroundings::get().is_some_and(|it| it.has_save_dialog) {
            true => Self::Named(name.into()),
            false => Self::Naming { name: name.to_owned(), is_new: true },
        }
    }

    pub fn to_export(_context: &Context, _near: Option<&Path>, name: &str) -> Self {
        Self::Named(name.into())
    }

    /// Ready with `None` if there is no file to go on with.
    pub fn show(&mut self, context: &Context) -> Poll<Option<PathBuf>> {
        match self {
            Self::Opening => Poll::Ready(None),
            Self::Named(name) => Poll::Ready(Some(name.clone())),
            Self::Naming { name, is_new } => match ask_for_name(context, name, is_new) {
                Some(saves) => Poll::Ready(saves.then(|| scene_file(name))),
                None => Poll::Pending,
            },
        }
    }
}

/// Whether to save, once the user has said.
fn ask_for_name(context: &Context, name: &mut String, is_new: &mut bool) -> Option<bool> {
    let mut is_entered = false;
    let shown = dialog::modal(context, "name").show(context, |ui| {
        dialog::set_width(ui, WIDTH);
        ui.heading(tr!(save_the_scene_as));
        ui.add_space(4.0);
        let edit = TextEdit::singleline(name).char_limit(120).desired_width(f32::INFINITY);
        let mut field = edit.margin(vec2(6.0, 4.0)).show(ui);
        is_entered = field.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !ui.is_sizing_pass() && std::mem::take(is_new) {
            let stem = name.trim_end_matches(".ron").chars().count();
            field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(stem))));
            field.state.store(context, field.response.id);
            field.response.request_focus();
        }
        if is_blank_name(name, "ron") {
            ui.colored_label(Palette::of(context).error, tr!(picker_err_empty_file_name));
        } else {
            ui.weak(tr!(web_save_detail));
        }
        ui.add_space(12.0);
        dialog::buttons(ui, &[(tr!(web_download), true), (tr!(cancel), false)])
    });
    let is_escaped = context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    let answer = shown.inner.or(is_entered.then_some(true)).or(is_escaped.then_some(false));
    if answer == Some(true) && is_blank_name(name, "ron") {
        *is_new = true;
        return None;
    }
    answer
}

/// A download has no folder.
fn scene_file(name: &str) -> PathBuf {
    let name = name.trim().replace(['/', '\\'], "-");
    PathBuf::from(if name.to_lowercase().ends_with(".ron") { name } else { name + ".ron" })
}
