//! Takes the page's messages, and is the page to the interface.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use egui::{Modifiers, Pos2, RawInput};

use super::input::Input;
use super::messages::{Failure, Heard, Said};
use crate::app::chrome::notice::Notice;
use crate::app::chrome::toast;
use crate::app::files::Source;
use crate::app::inbox::Kind;
use crate::app::pictures::{Incoming, Way};
use crate::app::platform::interface::Host;
use crate::app::window::App;
use crate::picture::PictureError;
use crate::scene::SceneError;
use crate::scene::disk::plain_words;
use crate::system::browser::{disk, storage, surroundings};
use crate::system::too_large;

#[derive(Default)]
pub struct Tab {
    /// In pixels per point.
    pub density: f32,
    /// In CSS pixels, while a field takes text.
    pub text_cursor: Option<Pos2>,
    /// Whether all that was on the GPU must be made again.
    pub has_new_graphics: bool,
    input: Input,
    is_probed: bool,
    storage_has_failed: bool,
    /// These wait for [`Self::deliver`].
    pub arrival: Option<Source>,
    chosen: Vec<(PathBuf, io::Result<Vec<u8>>)>,
    picture: Option<(Incoming, Option<Way>)>,
    copied: Option<Result<(), String>>,
    notices: Vec<Notice>,
}

impl Tab {
    pub fn hear(&mut self, message: Heard, bytes: Vec<u8>) {
        match message {
            Heard::Surroundings(found) => surroundings::enter(found),
            Heard::Stored { file, modified } => {
                storage::restore(file, bytes, SystemTime::UNIX_EPOCH + Duration::from_millis(modified))
            }
            Heard::Listed(files) => storage::keep_only(&files),
            Heard::Probed => self.is_probed = true,
            Heard::Scene(packed) => self.arrival = Some(Source::Packed(packed)),
            Heard::Chosen { name, failure } => {
                let bytes = match failure {
                    None => Ok(bytes),
                    Some(Failure::TooLarge) => Err(too_large()),
                    Some(Failure::Unreadable(cause)) => Err(io::Error::other(cause)),
                };
                self.chosen.push((name, bytes));
            }
            Heard::Picture { is_picked, failure } => {
                let incoming = match failure {
                    None => Incoming::File(bytes),
                    Some(Failure::TooLarge) => Incoming::Refused(PictureError::TooManyBytes),
                    Some(Failure::Unreadable(cause)) => Incoming::Refused(PictureError::Unreadable(cause)),
                };
                self.picture = Some((incoming, (!is_picked).then_some(Way::Pointer)));
            }
            Heard::Density(density) => self.density = density,
            Heard::Input(action) => self.input.take(action, self.density),
            Heard::StorageFailed(cause) => {
                if !std::mem::replace(&mut self.storage_has_failed, true) {
                    self.notices.push(Notice::AutosaveFailed(SceneError::new(cause)));
                }
            }
            Heard::Delivered(delivery) => disk::note_delivery(delivery),
            Heard::Copied(outcome) => self.copied = Some(outcome),
            Heard::GraphicsRestored => self.has_new_graphics = true,
            Heard::OpenRefused => self.notices.push(Notice::OpenRefused),
            Heard::PasteRefused => self.notices.push(Notice::PasteRefused),
        }
    }

    /// Hands the app what has come for it, other than input.
    pub fn deliver(&mut self, app: &mut App) {
        if let Some(kind) = Kind::of(self.chosen.iter().map(|file| &file.0)) {
            let files = self.chosen.drain(..).map(|(name, bytes)| {
                (name.display().to_string(), bytes.map_err(|error| plain_words(&error)))
            });
            app.take_files(kind, files.collect());
            egui_macroquad::cfg(egui::Context::request_repaint);
        } else if let Some((name, bytes)) = self.chosen.drain(..).next() {
            disk::hold(name.clone(), bytes);
            self.arrival = Some(Source::File(name));
        }
        self.arrival.take().into_iter().for_each(|source| app.open(source));
        egui_macroquad::cfg(|context| {
            if let Some((incoming, way)) = self.picture.take() {
                app.take_picture(incoming, way);
                context.request_repaint();
            }
            self.copied.take().into_iter().for_each(|outcome| app.note_copy(context, outcome));
            self.notices.drain(..).for_each(|notice| toast::post(context, notice));
        });
    }
}

impl Host for Tab {
    fn next_pass(&mut self, pixels_per_point: f32) -> Option<RawInput> {
        self.input.next_pass(pixels_per_point)
    }

    fn modifiers(&self) -> Modifiers {
        self.input.modifiers
    }

    fn copy(&mut self, text: String) -> Option<Result<(), String>> {
        Said::Copy(&text).post();
        None
    }

    fn ask_for_paste(&mut self) {
        Said::AskForPaste(()).post();
    }

    fn must_poll(&self) -> bool {
        false
    }

    fn note_text_cursor(&mut self, at: Option<Pos2>) {
        self.text_cursor = at.map(|at| at / self.density);
    }

    fn report(&mut self, lines: impl FnOnce() -> String) {
        if self.is_probed {
            Said::Probe(&lines()).post();
        }
    }
}
