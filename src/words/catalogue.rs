//! The messages of one language, ready to be shown.

use std::collections::BTreeMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::keys::{PHRASES, SOURCES};

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages without arguments, in the order of [`PHRASES`].
    pub phrases: Vec<String>,
}

impl Catalogue {
    /// `language` is a place in [`SOURCES`].
    pub fn new(language: usize, has_decimal_comma: bool) -> Self {
        let (tag, files) = SOURCES[language];
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate an argument's direction would be drawn as boxes.
        bundle.set_use_isolating(false);
        if has_decimal_comma {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
        // English stands in for what a translation still lacks.
        let english = if language == 0 { &[] } else { SOURCES[0].1 };
        let is_respelt = language != 0 && !has_decimal_comma;
        let own = files.iter().map(|&text| if is_respelt { with_points(text) } else { text.to_owned() });
        for text in english.iter().map(|&text| text.to_owned()).chain(own) {
            let resource = FluentResource::try_new(text).expect("build.rs has parsed it");
            bundle.add_resource_overriding(resource);
        }
        let mut catalogue = Self { bundle, phrases: Vec::new() };
        catalogue.phrases = PHRASES.iter().map(|key| catalogue.format(key, &[])).collect();
        catalogue
    }

    pub fn format(&self, key: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
        pattern.map_or_else(String::new, |pattern| {
            self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
        })
    }

    /// The message under an empty name, and its attributes under theirs.
    pub fn parts(&self, key: &str) -> BTreeMap<&str, String> {
        let attributes = self.bundle.get_message(key).into_iter().flat_map(|message| message.attributes());
        let parts = attributes
            .map(|it| (it.id(), self.bundle.format_pattern(it.value(), None, &mut Vec::new()).into_owned()));
        parts.chain([("", self.format(key, &[]))]).collect()
    }
}

/// `text` with a point for each comma between digits.
fn with_points(text: &str) -> String {
    let is_digit = |place: Option<usize>| {
        place.and_then(|place| text.as_bytes().get(place)).is_some_and(u8::is_ascii_digit)
    };
    let is_decimal = |place: usize| is_digit(place.checked_sub(1)) && is_digit(Some(place + 1));
    text.char_indices()
        .map(|(place, sign)| if sign == ',' && is_decimal(place) { '.' } else { sign })
        .collect()
}
