//! The dialog that chooses a file. It is drawn by egui, so it needs nothing from the desktop.

use std::path::{Path, PathBuf};

use egui::{Align2, Context, Key, Modifiers, vec2};
use egui_file_dialog::{DialogState, FileDialog};
use egui_phosphor::regular as icon;

use super::desk::Answer;

pub struct Picker {
    dialog: FileDialog,
    /// What a name that is typed without it gets.
    extension: Option<String>,
}

impl Picker {
    pub fn to_open(context: &Context, folder: PathBuf) -> Self {
        let mut dialog = styled(context, "Open a scene", folder)
            .add_file_filter_extensions("Scenes", vec!["ron", "RON"])
            .default_file_filter("Scenes");
        dialog.pick_file();
        Self { dialog, extension: None }
    }

    pub fn to_write(context: &Context, title: &str, folder: PathBuf, name: &str) -> Self {
        let mut dialog = styled(context, title, folder).default_file_name(name);
        dialog.save_file();
        Self {
            dialog,
            extension: Path::new(name).extension().map(|extension| extension.to_string_lossy().into()),
        }
    }

    pub fn show(&mut self, context: &Context) -> Option<Answer> {
        // The dialog would spend the first Escape on leaving its name field.
        if context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            return Some(Answer::Cancel);
        }
        match self.dialog.update(context).state() {
            DialogState::Open => None,
            DialogState::Picked(path) => match &self.extension {
                Some(extension) if !has_extension(&path, extension) && !path.exists() => {
                    let completed = path.with_added_extension(extension);
                    if !completed.exists() {
                        return Some(Answer::Path(completed));
                    }
                    // The dialog has not asked about overwriting that one, so it is offered in full.
                    let (folder, name) =
                        (crate::system::disk::folder_of(&completed), super::desk::file_name(&completed));
                    *self =
                        Self::to_write(context, &format!("{name} exists already"), folder.to_owned(), &name);
                    None
                }
                _ => Some(Answer::Path(path)),
            },
            _ => Some(Answer::Cancel),
        }
    }
}

/// The `.5` of `ramp e0.5` is part of the name, so only the right extension counts as one.
fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn styled(context: &Context, title: &str, folder: PathBuf) -> FileDialog {
    // The dialog's title and margins come on top of the size that it is given.
    let room = context.screen_rect().size() - vec2(60.0, 130.0);
    let mut dialog = FileDialog::new()
        .title(title)
        .initial_directory(folder)
        .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size(vec2(720.0, 420.0).min(room))
        .default_file_icon(icon::FILE)
        .default_folder_icon(icon::FOLDER)
        .device_icon(icon::HARD_DRIVE)
        .removable_device_icon(icon::USB)
        .err_icon(icon::WARNING);
    let labels = dialog.labels_mut();
    labels.open_button = "Open".to_owned();
    labels.save_button = "Save".to_owned();
    labels.cancel_button = "Cancel".to_owned();
    dialog
}

/// A file name for a scene of that title.
pub fn name_for(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| letter.is_whitespace() || letter.is_ascii() && !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").to_lowercase().chars().take(48).collect();
    format!("{}.ron", if stem.is_empty() { "scene" } else { &stem })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_in_any_script_becomes_a_plain_file_name() {
        assert_eq!(name_for("Maçã / Pêra: 2"), "maçã-pêra-2.ron");
        assert_eq!(name_for(" ../ "), "scene.ron");
    }
}
