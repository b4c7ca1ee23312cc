//! The dialog that chooses a file. It is drawn by egui, so it needs nothing from the desktop.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use egui::{Align2, Context, Key, Modifiers, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use egui_phosphor::regular as icon;

use crate::app::files::is_blank_name;
use crate::app::inbox::Kind;
use crate::system::disk::folder_of;
use crate::words::tr;

pub struct Picker {
    dialog: FileDialog,
    /// What a name that is typed without it gets.
    extension: Option<String>,
}

impl Picker {
    /// Each begins in the folder of `near`, the open file.
    pub fn to_open(context: &Context, near: Option<&Path>) -> Self {
        let mut dialog = styled(context, tr!(open_a_scene), near)
            .add_file_filter_extensions(tr!(scenes), vec!["ron", "RON"])
            .default_file_filter(tr!(scenes));
        dialog.pick_file();
        Self { dialog, extension: None }
    }

    pub fn of_picture(context: &Context) -> Self {
        let extensions = vec!["png", "PNG", "jpg", "JPG", "jpeg", "JPEG"];
        let mut dialog = styled(context, tr!(choose_a_picture), None)
            .add_file_filter_extensions("PNG, JPEG", extensions)
            .default_file_filter("PNG, JPEG");
        dialog.pick_file();
        Self { dialog, extension: None }
    }

    pub fn for_inbox(context: &Context, kind: Kind) -> Self {
        let (title, filter) = if kind == Kind::Table {
            (tr!(measured_data), tr!(tables))
        } else {
            (tr!(the_class), tr!(hand_ins))
        };
        let suits = move |path: &Path| Kind::of([&path.to_owned()].into_iter()) == Some(kind);
        let mut dialog =
            styled(context, title, None).add_file_filter(filter, Arc::new(suits)).default_file_filter(filter);
        if kind == Kind::Table {
            dialog.pick_file()
        } else {
            dialog.pick_multiple()
        }
        Self { dialog, extension: None }
    }

    pub fn to_save(context: &Context, near: Option<&Path>, name: &str) -> Self {
        Self::to_write(context, tr!(save_the_scene_as), near, name)
    }

    pub fn to_export(context: &Context, near: Option<&Path>, name: &str) -> Self {
        Self::to_write(context, tr!(export), near, name)
    }

    fn to_write(context: &Context, title: &str, near: Option<&Path>, name: &str) -> Self {
        let mut dialog = styled(context, title, near).default_file_name(name);
        dialog.save_file();
        Self {
            dialog,
            extension: Path::new(name).extension().map(|extension| extension.to_string_lossy().into()),
        }
    }

    /// Ready with none if it was cancelled. A folder stands for the hand-ins in it.
    pub fn show_for_several(&mut self, context: &Context) -> Poll<Vec<PathBuf>> {
        self.show(context).map(|one| match self.dialog.state() {
            DialogState::PickedMultiple(paths) => with_contents(paths),
            _ => one.into_iter().collect(),
        })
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
                // The dialog refuses only a name of no length.
                Some(extension) if is_blank_name(&name_of(&path), extension) => {
                    let name = self.dialog.config_mut().default_file_name.clone();
                    *self = Self::to_write(context, tr!(picker_err_empty_file_name), Some(&path), &name);
                    Poll::Pending
                }
                Some(extension) if !has_extension(&path, extension) && !path.exists() => {
                    let completed = path.with_added_extension(extension);
                    if !completed.exists() {
                        return Poll::Ready(Some(completed));
                    }
                    // The dialog has not asked about overwriting that one, so it is offered in full.
                    let name = name_of(&completed);
                    *self = Self::to_write(context, &tr!(exists_already, name), Some(&completed), &name);
                    Poll::Pending
                }
                _ => Poll::Ready(Some(path)),
            },
            _ => Poll::Ready(None),
        }
    }
}

/// With the hand-ins of each folder in its place.
pub fn with_contents(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let contents = |path: PathBuf| {
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut hand_ins: Vec<PathBuf> =
            entries.filter(|file| Kind::of([file].into_iter()) == Some(Kind::HandIns)).collect();
        hand_ins.sort();
        if hand_ins.is_empty() { vec![path] } else { hand_ins }
    };
    paths.into_iter().flat_map(contents).collect()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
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
    *dialog.labels_mut() = labels();
    dialog
}

fn labels() -> FileDialogLabels {
    let place = |sign: &str, name: &str| format!("{sign}  {name}");
    FileDialogLabels {
        open_button: tr!(open).into(),
        save_button: tr!(save).into(),
        cancel_button: tr!(cancel).into(),
        cancel: tr!(cancel).into(),
        overwrite: tr!(picker_overwrite).into(),
        reload: tr!(picker_reload).into(),
        working_directory: tr!(picker_working_directory).into(),
        show_hidden: tr!(picker_show_hidden).into(),
        show_system_files: tr!(picker_show_system_files).into(),
        heading_pinned: tr!(picker_heading_pinned).into(),
        heading_places: tr!(picker_heading_places).into(),
        heading_devices: tr!(picker_heading_devices).into(),
        heading_removable_devices: tr!(picker_heading_removable_devices).into(),
        pin_folder: tr!(picker_pin_folder).into(),
        unpin_folder: tr!(picker_unpin_folder).into(),
        rename_pinned_folder: tr!(picker_rename_pinned_folder).into(),
        selected_file: tr!(picker_selected_file).into(),
        selected_items: tr!(picker_selected_items).into(),
        file_name: tr!(picker_file_name).into(),
        file_filter_all_files: tr!(picker_file_filter_all_files).into(),
        overwrite_file_modal_text: tr!(picker_overwrite_file_modal_text).into(),
        err_empty_folder_name: tr!(picker_err_empty_folder_name).into(),
        err_empty_file_name: tr!(picker_err_empty_file_name).into(),
        err_directory_exists: tr!(picker_err_directory_exists).into(),
        err_file_exists: tr!(picker_err_file_exists).into(),
        home_dir: place(icon::HOUSE, tr!(picker_home_dir)),
        desktop_dir: place(icon::DESKTOP, tr!(picker_desktop_dir)),
        documents_dir: place(icon::FILES, tr!(picker_documents_dir)),
        downloads_dir: place(icon::DOWNLOAD_SIMPLE, tr!(picker_downloads_dir)),
        audio_dir: place(icon::MUSIC_NOTES, tr!(picker_audio_dir)),
        pictures_dir: place(icon::IMAGE, tr!(picker_pictures_dir)),
        videos_dir: place(icon::FILM_STRIP, tr!(picker_videos_dir)),
        ..Default::default()
    }
}
