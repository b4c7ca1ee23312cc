//! Why a name names nothing.

use crate::scene::cause::excerpt;
use crate::scene::suggest::nearest;

/// What someone typed has been through [`excerpt`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("\"{0}\" needs a dot between whose it is and what it is, as in ball.x")]
    NoDot(String),
    #[error("no body is named \"{name}\"{}", match near {
        Some(near) => format!("; did you mean \"{near}\"?"),
        None => "; give a body's name, world, bodies[i], links[i] or forces[i]".to_owned(),
    })]
    NoBody { name: String, near: Option<String> },
    #[error("several bodies are named \"{0}\": rename one, or give its place as bodies[i]")]
    SeveralBodies(String),
    #[error("there is no {list}[{place}]: the scene has {count}, and they count from 0")]
    NoPlace { list: &'static str, place: String, count: usize },
    #[error("{owner} has no \"{found}\"{advice}")]
    NoField { owner: String, found: String, advice: String },
    #[error("there is no function \"{found}\"{advice}")]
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
        _ if !parts.is_empty() => format!(" that is one number; take {}", parts.join(" or ")),
        Some(near) => format!("; did you mean {near}?"),
        None if known.is_empty() => String::new(),
        None => format!("; here it can be {}", known.join(", ")),
    }
}
