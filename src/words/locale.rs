//! Which language a thread speaks, and how it writes decimals.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::FluentValue;

use super::catalogue::Catalogue;
use super::keys::{self, SOURCES};

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// A folder of `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    /// The language of a tag such as `pt-BR` or `es_MX`, if carom has it.
    pub fn of(tag: &str) -> Option<Self> {
        let language = subtags(tag).next()?;
        Self::all().find(|known| known.tag().eq_ignore_ascii_case(language))
    }

    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        &self.catalogue(true).phrases[keys::language_name]
    }

    fn catalogue(self, has_decimal_comma: bool) -> &'static Catalogue {
        static MADE: [[OnceLock<Catalogue>; 2]; SOURCES.len()] =
            [const { [const { OnceLock::new() }; 2] }; SOURCES.len()];
        MADE[self.0][usize::from(has_decimal_comma)].get_or_init(|| Catalogue::new(self.0, has_decimal_comma))
    }
}

fn subtags(tag: &str) -> impl Iterator<Item = &str> {
    tag.split(['-', '_', '.', '@'])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale {
    pub language: Language,
    pub has_decimal_comma: bool,
}

impl Locale {
    pub const ENGLISH: Self = Self { language: Language(0), has_decimal_comma: false };

    /// The `chosen` language, or else the first of the `system`'s tags that carom has, or else English.
    /// The system's region for that language says how decimals are written.
    pub fn choose(chosen: Option<&str>, system: &[String]) -> Self {
        let wishes = chosen.into_iter().chain(system.iter().map(String::as_str));
        let language = wishes.into_iter().find_map(Language::of).unwrap_or(Self::ENGLISH.language);
        let tags = system.iter().filter(|tag| Language::of(tag) == Some(language));
        let region = tags.flat_map(|tag| subtags(tag).skip(1)).find(|subtag| subtag.len() == 2);
        let region = FluentValue::from(region.unwrap_or_default().to_ascii_uppercase());
        let mark = language.catalogue(true).format("decimal_mark", &[("region", region)]);
        Self { language, has_decimal_comma: mark == "," }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Has this thread speak it from now on.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// Has this thread speak it for the length of `work`.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let outcome = work();
        before.speak();
        outcome
    }

    /// The texts of a message and of its attributes, each with the same one in `other`.
    pub fn glossary(self, key: &str, other: Self) -> BTreeMap<String, String> {
        let mut theirs = other.catalogue().parts(key);
        let own = self.catalogue().parts(key).into_iter();
        own.filter_map(|(name, text)| Some((text, theirs.remove(name)?))).collect()
    }

    fn catalogue(self) -> &'static Catalogue {
        self.language.catalogue(self.has_decimal_comma)
    }
}

/// A message without arguments, which is the same value in every language. `phrase!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub usize);

impl Phrase {
    pub fn text(self) -> &'static str {
        &Locale::current().catalogue().phrases[self.0]
    }
}

/// What `tr!` calls once the compiler has checked the key.
pub fn format(key: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
    Locale::current().catalogue().format(key, arguments)
}
