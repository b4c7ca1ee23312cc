//! The texts of a shipped scene in another language. `scenes.ftl` has them, as one message for each scene.

use std::collections::BTreeMap;

use crate::scene::naming::Template;
use crate::scene::view::{Named, View};
use crate::words::Locale;

/// Which shipped scene this is, and the language that its texts are in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edition {
    name: &'static str,
    locale: Locale,
}

impl Edition {
    /// As its file has it.
    pub(super) fn original(name: &'static str) -> Self {
        Self { name, locale: Locale::ENGLISH }
    }

    pub(super) fn key(self) -> String {
        format!("scene_{}", self.name.replace(['/', '-'], "_"))
    }

    /// Takes on this thread's language. Returns how to reword the scene, if that is another than before.
    pub fn follow_language(&mut self) -> Option<Translation> {
        let (old, new) = (std::mem::replace(&mut self.locale, Locale::current()), self.locale);
        (old != new).then(|| Translation(old.glossary(&self.key(), new)))
    }
}

/// Each text of one shipped scene in one language, with the same in another. What someone has edited is
/// not among them, and so stays as it is.
pub struct Translation(BTreeMap<String, String>);

impl Translation {
    pub fn of(&self, text: &str) -> Option<&str> {
        self.0.get(text).map(String::as_str)
    }

    pub fn reword(&self, text: &mut String) {
        if let Some(new) = self.of(text) {
            new.clone_into(text);
        }
    }

    pub fn reword_view(&self, view: &mut View) {
        view.sliders.iter_mut().for_each(|slider| self.reword(&mut slider.label));
        view.questions.iter_mut().for_each(|question| self.reword(&mut question.label));
        for label in &mut view.labels {
            if let Named::Bound(template) = &mut label.text {
                self.reword_template(template);
            }
        }
    }

    /// Between its slots a shipped label has at most one name, as in `cork, {cork.density}`.
    fn reword_template(&self, template: &mut Template) {
        for text in template.texts_mut() {
            let name = text.trim_matches([' ', ':', ',']);
            if let Some(new) = self.of(name) {
                *text = text.replacen(name, new, 1);
            }
        }
    }
}
