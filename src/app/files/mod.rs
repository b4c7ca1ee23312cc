//! Everything about files in the window: the menu, the questions, the gallery and the preferences.
//!
//! `open_file` decides, with `recovery`, `watch`, `job` and `preferences`, and knows nothing of egui.
//! The other modules draw what it asks, and hand back the answers.

mod gallery;
mod job;
mod menu;
mod names;
mod open_file;
mod preferences;
mod prompts;
mod recovery;
mod sharing;
#[cfg(test)]
mod tests;
mod thumbnail;
mod watch;

use std::io::Write;
use std::path::PathBuf;
use std::task::Poll;
use std::time::Duration;

use egui::{Context, Ui};
use egui_phosphor::regular as icon;

use self::gallery::Gallery;
use self::menu::Entry;
pub use self::names::is_blank_name;
pub use self::open_file::Source;
use self::open_file::{Answer, Command, Departure, Event, OpenFile, Question};
use self::preferences::Folders;
pub use self::preferences::Preferences;
use self::prompts::Prompt;
use super::chrome::toast;
use super::inbox::Kind;
use super::platform::Picker;
use crate::lab::Session;
use crate::scene::sections::hand_in;
use crate::scene::shipped;
use crate::system::{Instant, surroundings};
use crate::words::{Locale, tr};

/// How long the first frame waits for the file that was named on the command line.
const PATIENCE_AT_START: Duration = Duration::from_millis(300);

/// What the frame loop must act on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The session has been replaced.
    pub opened: bool,
    pub quit: bool,
    /// For the clipboard.
    pub link: Option<String>,
    /// A file that was chosen to be opened, and is no scene.
    pub for_inbox: Option<(Kind, PathBuf)>,
}

pub struct Files {
    open_file: OpenFile,
    picker: Option<Picker>,
    gallery: Gallery,
}

impl Files {
    /// The files of a new window, and its session: that scene's, or the playground's.
    pub fn start(source: Option<Source>) -> (Self, Session) {
        let (mut files, session) = Self::start_in(Folders::of_platform(), source);
        // The terminal has had the refusal in English. A second try words it for the window.
        let locale = Locale::choose(files.preferences().language.as_deref(), &surroundings::languages());
        if let Some(refusal) = files.open_file.refusal.as_ref().filter(|_| locale != Locale::ENGLISH)
            && let Some(source) = refusal.source.clone()
        {
            files.open_file.request(Command::Leave(Departure::Open(source)));
        }
        (files, session)
    }

    /// Files that keep no settings and no recovery copy, for an app without a window.
    pub fn without_folders(session: &Session) -> Self {
        Self {
            open_file: OpenFile::new(Folders::default(), session),
            picker: None,
            gallery: Gallery::default(),
        }
    }

    fn start_in(folders: Folders, source: Option<Source>) -> (Self, Session) {
        let mut session =
            Session::new(if source.is_some() { open_file::blank_scene() } else { shipped::opening() });
        let mut open_file = OpenFile::new(folders, &session);
        if let Some(source) = source.clone() {
            open_file.request(Command::Leave(Departure::Open(source)));
            open_file.update(&mut session, Instant::now(), PATIENCE_AT_START);
        }
        open_file.offer_backup(if let Some(Source::File(path)) = &source { Some(path) } else { None });
        if let Some(refusal) = &open_file.refusal {
            // Whoever typed the name should hear of it there too, even if no window opens.
            let _ = writeln!(std::io::stderr(), "{}", refusal.error);
        }
        (Self { open_file, picker: None, gallery: Gallery::default() }, session)
    }

    pub fn preferences(&self) -> &Preferences {
        self.open_file.preferences.get()
    }

    /// Changes the preferences, and writes them.
    pub fn change_preferences(&mut self, change: impl Fn(&mut Preferences)) {
        self.open_file.preferences.change(change);
    }

    /// The open file's name, or else the scene's title.
    pub fn name(&self, session: &Session) -> String {
        self.open_file.name(session)
    }

    pub fn is_unsaved(&self, session: &Session) -> bool {
        self.open_file.is_unsaved(session)
    }

    /// Whether a question or the gallery covers the scene. The clock and the canvas's keys then wait.
    pub fn is_modal(&self) -> bool {
        self.open_file.question().is_some() || self.gallery.is_open
    }

    /// Whether the scene is about to be written or left, so that it must hold what is being typed.
    pub fn is_about_to_act(&self, context: &Context) -> bool {
        self.open_file.is_about_to_act()
            || self.pressed(context).is_some() && self.open_file.question().is_none()
    }

    /// Takes away the notice of a bad file, and returns whether there was one.
    pub fn dismiss_refusal(&mut self) -> bool {
        self.open_file.refusal.take().is_some()
    }

    /// Leaves old work in the menu, where it was about to be offered.
    #[allow(dead_code, reason = "only a browser has links")]
    pub fn put_off_offer(&mut self) {
        self.open_file.put_off_offer();
    }

    /// The window is to close, once unsaved edits have been asked about.
    pub fn request_quit(&mut self) {
        self.act(Entry::Quit);
    }

    /// Opens a scene, once unsaved edits have been asked about.
    pub fn open(&mut self, source: Source) {
        self.gallery.is_open = false;
        self.open_file.open_instead_of_asking(source);
    }

    /// Asks where to write these bytes, and offers that file name.
    pub fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.open_file.request(Command::Export { name: name.to_owned(), bytes });
    }

    /// Asks where to write the student's work, under their name.
    pub fn hand_in(&mut self, session: &Session) {
        let name =
            names::name_for(&format!("{} {}", session.name(), session.document().title), hand_in::EXTENSION);
        self.export(&name, session.hand_in().into_bytes());
    }

    /// The File menu.
    pub fn menu(&mut self, ui: &mut Ui) {
        ui.menu_button(tr!(file), |ui| self.menu_entries(ui));
    }

    pub fn menu_entries(&mut self, ui: &mut Ui) {
        if let Some(entry) = menu::show(ui, &mut self.open_file) {
            self.act(entry);
        }
    }

    pub fn gallery_button(&mut self, ui: &mut Ui) {
        let gallery = ui.button(format!("{} {}", icon::SQUARES_FOUR, tr!(gallery)));
        if gallery.on_hover_text(tr!(gallery_hint)).clicked() {
            self.act(Entry::Gallery);
        }
    }

    /// The open file's name, marked while there are unsaved edits.
    pub fn label(&self, ui: &mut Ui, session: &Session) {
        let name = self.name(session);
        let text =
            egui::RichText::new(if self.is_unsaved(session) { tr!(name_edited, name) } else { name }).weak();
        let place = match self.open_file.path() {
            Some(path) if surroundings::IS_INSTALLED => path.display().to_string(),
            Some(path) => open_file::file_name(path),
            None => tr!(not_in_a_file).to_owned(),
        };
        ui.add(egui::Label::new(text).truncate()).on_hover_text(place);
    }

    /// Call once a frame, after the panels: takes the file keys, and shows whatever is being asked.
    pub fn update(&mut self, context: &Context, session: &mut Session) -> Outcome {
        let mut outcome = Outcome { for_inbox: self.show_question(context, session), ..Outcome::default() };
        let pressed = self.pressed(context);
        if self.open_file.question().is_none() {
            self.show_notices(context);
            if let Some(shipped) = self.gallery.show(context) {
                self.open_file.request(Command::Leave(Departure::Open(Source::Shipped(shipped))));
            }
        }

        let was_asking = self.open_file.question().is_some();
        for event in self.open_file.update(session, Instant::now(), Duration::ZERO) {
            match event {
                Event::Opened => outcome.opened = true,
                Event::Quit => outcome.quit = true,
                Event::Link(link) => outcome.link = Some(link),
                Event::Notice(notice) => toast::post(context, notice),
            }
            context.request_repaint();
        }
        // `OpenFile` takes it in the next pass, when what was being typed has reached the session.
        pressed.into_iter().for_each(|entry| self.act(entry));
        if self.open_file.has_task()
            || self.open_file.is_about_to_act()
            || was_asking != self.open_file.question().is_some()
        {
            context.request_repaint();
        }
        outcome
    }

    /// The entry whose key was pressed in this pass, if it counts now.
    fn pressed(&self, context: &Context) -> Option<Entry> {
        Entry::pressed(context).filter(|entry| *entry == Entry::Quit || self.open_file.question().is_none())
    }

    fn act(&mut self, entry: Entry) {
        self.gallery.is_open = entry == Entry::Gallery && !self.gallery.is_open;
        self.open_file.request(match entry {
            Entry::Gallery => return,
            Entry::New => Command::Leave(Departure::Open(Source::Blank)),
            Entry::Open => Command::ChooseFileToOpen,
            Entry::Save => Command::Save,
            Entry::SaveAs => Command::SaveAs,
            Entry::Quit => Command::Leave(Departure::Quit),
        });
    }

    /// Returns a file that was chosen to be opened, if it is no scene.
    fn show_question(&mut self, context: &Context, session: &mut Session) -> Option<(Kind, PathBuf)> {
        let picker = self.picker.take();
        let question = self.open_file.question()?;
        let answer = match Prompt::new(question, &self.open_file.name(session)) {
            Some(prompt) => prompt.show(context),
            None => {
                let mut picker = picker.unwrap_or_else(|| self.picker_for(question, context, session));
                let answer = match picker.show(context) {
                    Poll::Ready(path) => Some(path.map_or(Answer::Cancel, Answer::Path)),
                    Poll::Pending => None,
                };
                self.picker = answer.is_none().then_some(picker);
                answer
            }
        };
        let for_inbox = match (question, answer.as_ref()?) {
            (Question::WhatToOpen, Answer::Path(path)) => {
                Kind::of([path].into_iter()).map(|kind| (kind, path.clone()))
            }
            _ => None,
        };
        self.open_file.answer(answer.filter(|_| for_inbox.is_none()).unwrap_or(Answer::Cancel), session);
        context.request_repaint();
        for_inbox
    }

    fn picker_for(&self, question: &Question, context: &Context, session: &Session) -> Picker {
        let near = self.open_file.path();
        match question {
            Question::WhereToExport { name, .. } => Picker::to_export(context, near, name),
            Question::WhereToSave { .. } => {
                let name = near.map_or_else(
                    || names::name_for(session.document().title.as_str(), "ron"),
                    open_file::file_name,
                );
                Picker::to_save(context, near, &name)
            }
            _ => Picker::to_open(context, near),
        }
    }

    fn show_notices(&mut self, context: &Context) {
        if let Some(busy) = self.open_file.busy() {
            if prompts::show_busy(context, &busy) {
                self.open_file.cancel_load();
            }
        } else if let Some(answer) =
            self.open_file.refusal.as_ref().and_then(|refusal| prompts::show_refusal(context, refusal))
            && let Some(source) = self.open_file.refusal.take().and_then(|refusal| refusal.source)
            && answer == Answer::Yes
        {
            self.open_file.request(Command::Leave(Departure::Open(source)));
        }
    }
}
