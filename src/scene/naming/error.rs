//! Why a name names nothing.

use crate::formula::Mistake;
use crate::scene::errors::cause::excerpt;
use crate::scene::errors::suggest::nearest;
use crate::words::tr;

/// What someone typed has been through [`excerpt`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    #[error("{}", tr!(name_without_dot, text = _0))]
    NoDot(String),
    #[error("{}{}", tr!(no_body_named, name), match near {
        Some(near) => tr!(did_you_mean_name, near),
        None => tr!(give_an_owner).to_owned(),
    })]
    NoBody { name: String, near: Option<String> },
    #[error("{}", tr!(name_of_several, name = _0))]
    SeveralBodies(String),
    #[error("{}", tr!(no_such_place, list, place, count))]
    NoPlace { list: &'static str, place: String, count: usize },
    #[error("{}", tr!(no_such_field, owner, found, advice))]
    NoField { owner: String, found: String, advice: String },
    #[error(transparent)]
    Formula(Mistake),
    #[error("{}", tr!(no_such_function, found, advice))]
    NoFunction { found: String, advice: String },
}

impl NameError {
    pub(super) fn no_field(owner: &str, found: &str, known: &[String]) -> Self {
        Self::NoField { owner: excerpt(owner), found: excerpt(found), advice: advice(found, known) }
    }
}

/// Words that a file's fields do not cover, or that mean another thing there.
const MEANINGS: [(&str, &str); 6] = [
    ("angle", "theta"),
    ("direction", "heading"),
    ("velocity", "speed"),
    ("vel", "vx"),
    ("pos", "x"),
    ("position", "x"),
];

/// The end of a message: the name that was probably meant, or else all that there are.
pub(super) fn advice(found: &str, known: &[String]) -> String {
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    let parts: Vec<&str> = known
        .iter()
        .copied()
        .filter(|name| name.split_once('.').is_some_and(|(whole, _)| whole == found))
        .collect();
    let meant = MEANINGS.iter().find(|(word, name)| *word == found && known.contains(name)).map(|row| row.1);
    match meant.or_else(|| nearest(found, &known)) {
        _ if !parts.is_empty() => tr!(take_a_part, parts = parts.join(&format!(" {} ", tr!(or)))),
        Some(near) => tr!(did_you_mean, near),
        None if known.is_empty() => String::new(),
        None => tr!(it_can_be, known = known.join(", ")),
    }
}
