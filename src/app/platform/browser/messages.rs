//! What the app and the scripts of `web/` tell each other. Files and storage have messages of their own.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Pos2, Rect};
use serde::{Deserialize, Serialize};

use crate::app::window::App;
use crate::system::Delivery;
use crate::system::browser::page;
use crate::system::browser::surroundings::Surroundings;
use crate::words::{Locale, tr};

#[derive(Deserialize)]
pub enum Heard {
    Surroundings(Surroundings),
    /// A file of the browser's storage, with its bytes. `modified` is in ms since 1970.
    Stored {
        file: PathBuf,
        modified: u64,
    },
    /// All the files that the page has just handed over.
    Listed(BTreeSet<PathBuf>),
    /// A program drives the page, and wants the probe's lines.
    Probed,
    /// Packed, from a link or from an exported page.
    Scene(String),
    /// A file that the user has picked or dropped, with its bytes or why there are none.
    Chosen {
        name: PathBuf,
        failure: Option<Failure>,
    },
    /// The same for a picture. One that is not picked has been dropped or pasted.
    Picture {
        is_picked: bool,
        failure: Option<Failure>,
    },
    /// In pixels per point.
    Density(f32),
    Input(Action),
    /// Each failure has the browser's cause.
    Delivered(Result<Delivery, String>),
    Copied(Result<(), String>),
    StorageFailed(String),
    PasteRefused,
    OpenRefused,
    /// WebGL was lost, with all that it held, and is back.
    GraphicsRestored,
}

#[derive(Deserialize)]
pub enum Failure {
    TooLarge,
    Unreadable(String),
}

/// What the user has done. Positions are in pixels.
#[derive(Deserialize)]
pub enum Action {
    Modifiers {
        alt: bool,
        ctrl: bool,
        shift: bool,
        meta: bool,
    },
    Move([f32; 2]),
    /// As a `MouseEvent` numbers it.
    Button {
        number: u8,
        pressed: bool,
    },
    Leave,
    /// In lines.
    Wheel([f32; 2]),
    Finger {
        id: u64,
        phase: Phase,
        at: [f32; 2],
    },
    /// As a `KeyboardEvent` names it.
    Key {
        key: String,
        code: String,
        pressed: bool,
        repeat: bool,
    },
    Text(String),
    /// So many characters before the cursor, which an input method has taken back.
    Erase(usize),
    Paste(String),
    Blur,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system has taken the touch over.
    Cancel,
}

#[derive(Serialize)]
pub enum Said<'a> {
    Words(Words),
    Status(&'a Status),
    /// The next frame is due in so many ms, unless input comes first.
    Rest(u32),
    ChooseFile(()),
    ChooseFiles(()),
    ChoosePicture(()),
    Copy(&'a str),
    AskForPaste(()),
    Probe(&'a str),
}

impl Said<'_> {
    pub fn post(&self) {
        page::post(self, &[]);
    }
}

/// What the page says when the app cannot.
#[derive(Serialize)]
pub struct Words {
    language: &'static str,
    busy: &'static str,
    no_graphics: String,
    graphics_lost: &'static str,
    stopped: &'static str,
}

impl Words {
    pub fn current() -> Self {
        Self {
            language: Locale::current().language.tag(),
            busy: tr!(web_busy),
            no_graphics: [tr!(web_no_graphics), tr!(web_least_versions)].join(" "),
            graphics_lost: tr!(web_graphics_lost),
            stopped: tr!(web_stopped),
        }
    }
}

#[derive(PartialEq, Serialize)]
pub struct Status {
    name: String,
    is_unsaved: bool,
    /// In CSS pixels, while a field takes text.
    text_cursor: Option<[f32; 2]>,
    /// Where a tap begins typing: left, top, right and bottom, in CSS pixels.
    fields: Vec<[f32; 4]>,
}

impl Status {
    pub fn of(app: &App, text_cursor: Option<Pos2>, fields: impl Iterator<Item = Rect>) -> Self {
        let session = &app.scene.session;
        Self {
            name: app.files.name(session),
            is_unsaved: app.files.is_unsaved(session),
            text_cursor: text_cursor.map(Into::into),
            fields: fields.map(|Rect { min, max }| [min.x, min.y, max.x, max.y]).collect(),
        }
    }
}
