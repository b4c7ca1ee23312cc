//! The system's clipboard. It is read on another thread, since its owner may never answer.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::app::pictures::Incoming;
use crate::picture::PictureError;

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied lasts only as long as this.
    owner: Option<arboard::Clipboard>,
    answer: Option<Receiver<Content>>,
}

pub enum Content {
    Text(String),
    Picture(Incoming),
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.owner.insert(arboard::Clipboard::new()?).set_text(text)
    }

    /// Asks for its text, or else its picture. With neither, the text is empty.
    pub fn ask(&mut self) {
        let (sender, answer) = mpsc::channel();

        let _ = std::thread::Builder::new()
            .spawn(move || sender.send(read().unwrap_or(Content::Text(String::new()))));
        self.answer = Some(answer);
    }

    pub fn is_asked(&self) -> bool {
        self.answer.is_some()
    }

    /// What was asked for, if it comes within `patience`.
    pub fn answer(&mut self, patience: Duration) -> Option<Content> {
        let answer = self.answer.as_ref()?.recv_timeout(patience);
        self.answer.take_if(|_| !matches!(answer, Err(RecvTimeoutError::Timeout)));
        answer.ok()
    }
}

fn read() -> Result<Content, arboard::Error> {
    let mut clipboard = arboard::Clipboard::new()?;
    if let Some(text) = clipboard.get_text().ok().filter(|text| !text.is_empty()) {
        return Ok(Content::Text(text));
    }
    Ok(Content::Picture(match clipboard.get_image() {
        Ok(image) => Incoming::Rgba([image.width as u32, image.height as u32], image.bytes.into_owned()),
        Err(arboard::Error::ConversionFailure) => Incoming::Refused(PictureError::Damaged("PNG".to_owned())),
        Err(error) => return Err(error),
    }))
}
