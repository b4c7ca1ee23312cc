//! The system's clipboard. It is read on another thread, since its owner may never answer.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied lasts only as long as this.
    owner: Option<arboard::Clipboard>,
    answer: Option<Receiver<String>>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.owner.insert(arboard::Clipboard::new()?).set_text(text)
    }

    /// Asks for its text, which is empty if it holds none.
    pub fn ask(&mut self) {
        let (sender, answer) = mpsc::channel();
        let read = || arboard::Clipboard::new()?.get_text();
        let _ = std::thread::Builder::new().spawn(move || sender.send(read().unwrap_or_default()));
        self.answer = Some(answer);
    }

    pub fn is_asked(&self) -> bool {
        self.answer.is_some()
    }

    /// The text that was asked for, if it comes within `patience`.
    pub fn answer(&mut self, patience: Duration) -> Option<String> {
        let answer = self.answer.as_ref()?.recv_timeout(patience);
        self.answer.take_if(|_| answer != Err(RecvTimeoutError::Timeout));
        answer.ok()
    }
}
