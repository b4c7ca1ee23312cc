//! The dialog that chooses a file. It is drawn by egui, so it needs nothing from the desktop.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Align2, Context, Key, Modifiers, vec2};
use egui_file_dialog::{DialogState, FileDialog};
use egui_phosphor::regular as icon;

use crate::system::disk::folder_of;

pub struct Picker {
    dialog: FileDialog,
    /// What a name that is typed without it gets.
    extension: Option<String>,
}

impl Picker {
    /// Each begins in the folder of `near`, the open file.
    pub fn to_open(context: &Context, near: Option<&Path>) -> Self {
        let mut dialog = styled(context, "Open a scene", near)
            .add_file_filter_extensions("Scenes", vec!["ron", "RON"])
            .default_file_filter("Scenes");
        dialog.pick_file();
        Self { dialog, extension: None }
    }

    pub fn to_save(context: &Context, near: Option<&Path>, name: &str) -> Self {
        Self::to_write(context, "Save the scene as", near, name)
    }

    pub fn to_export(context: &Context, near: Option<&Path>, name: &str) -> Self {
        Self::to_write(context, "Export", near, name)
    }

    fn to_write(context: &Context, title: &str, near: Option<&Path>, name: &str) -> Self {
        let mut dialog = styled(context, title, near).default_file_name(name);
        dialog.save_file();
        Self {
            dialog,
            extension: Path::new(name).extension().map(|extension| extension.to_string_lossy().into()),
        }
    }

    /// Ready with `None` if it was cancelled.
    pub fn show(&mut self, context: &Context) -> Poll<Option<PathBuf>> {
        // The dialog would spend the first Escape on leaving its name field.
        if context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            return Poll::Ready(None);
        }
        match self.dialog.update(context).state() {
            DialogState::Open => Poll::Pending,
            DialogState::Picked(path) => match &self.extension {
                Some(extension) if !has_extension(&path, extension) && !path.exists() => {
                    let completed = path.with_added_extension(extension);
                    if !completed.exists() {
                        return Poll::Ready(Some(completed));
                    }
                    // The dialog has not asked about overwriting that one, so it is offered in full.
                    let name = completed.file_name().unwrap_or_default().to_string_lossy();
                    *self =
                        Self::to_write(context, &format!("{name} exists already"), Some(&completed), &name);
                    Poll::Pending
                }
                _ => Poll::Ready(Some(path)),
            },
            _ => Poll::Ready(None),
        }
    }
}

/// The `.5` of `ramp e0.5` is part of the name, so only the right extension counts as one.
fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn styled(context: &Context, title: &str, near: Option<&Path>) -> FileDialog {
    let folder = near.map(folder_of).filter(|folder| folder.is_dir()).map(PathBuf::from);
    let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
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
