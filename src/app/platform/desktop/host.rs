//! The desktop's input, clipboard and probe, as the interface takes them.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Modifiers, RawInput};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use super::clipboard::{Clipboard, Content};
use super::input::Input;
use crate::app::pictures::Incoming;
use crate::app::platform::interface::Host;

/// How long later keys wait for the clipboard's text, so that they come after it.
const PASTE_PATIENCE: Duration = Duration::from_millis(150);

pub struct Desktop {
    pub input: Input,
    /// One that has been pasted, until the app takes it.
    pub picture: Option<Incoming>,
    /// The queue in which macroquad keeps events for `input`.
    subscriber: usize,
    clipboard: Clipboard,
    /// The file that each frame replaces with the probe's lines.
    probe_file: Option<PathBuf>,
}

impl Desktop {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            picture: None,
            subscriber: register_input_subscriber(),
            clipboard: Clipboard::default(),
            probe_file: std::env::var_os("CAROM_PROBE").map(PathBuf::from),
        }
    }

    /// Collects what has happened since the last frame.
    pub fn take_events(&mut self) {
        repeat_all_miniquad_input(&mut self.input, self.subscriber);
        // egui-macroquad subscribed just after this.
        repeat_all_miniquad_input(&mut Discard, self.subscriber + 1);
        self.take_paste(Duration::ZERO);
    }

    fn take_paste(&mut self, patience: Duration) {
        match self.clipboard.answer(patience) {
            Some(Content::Text(text)) => self.input.paste(text),
            Some(Content::Picture(picture)) => self.picture = Some(picture),
            None => {}
        }
    }
}

impl Host for Desktop {
    fn next_pass(&mut self, pixels_per_point: f32) -> Option<RawInput> {
        self.input.is_waiting().then(|| self.input.next_pass(pixels_per_point))
    }

    fn modifiers(&self) -> Modifiers {
        self.input.modifiers()
    }

    fn copy(&mut self, text: String) -> Option<Result<(), String>> {
        Some(self.clipboard.copy(text).map_err(|cause| cause.to_string()))
    }

    fn ask_for_paste(&mut self) {
        self.clipboard.ask();
        self.take_paste(PASTE_PATIENCE);
    }

    fn must_poll(&self) -> bool {
        self.clipboard.is_asked() || self.picture.is_some()
    }

    fn report(&mut self, lines: impl FnOnce() -> String) {
        if let Some(file) = &self.probe_file {
            // A reader must never see half a frame. If the file cannot be written, it sees none.
            let draft = file.with_extension("draft");
            let _ = std::fs::write(&draft, lines()).and_then(|()| std::fs::rename(&draft, file));
        }
    }
}

struct Discard;

impl macroquad::miniquad::EventHandler for Discard {
    fn update(&mut self) {}

    fn draw(&mut self) {}
}
