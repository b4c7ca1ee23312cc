//! Every reason for which a scene is refused, and its words.
//!
//! Text that comes from the file has been through [`excerpt`] before it is put into a cause.

use crate::limits::ValueError;
use crate::number::Exact;

/// The most characters of someone's text that a message repeats.
const LONGEST_QUOTE: usize = 60;

/// Short, on one line, and harmless to a terminal.
pub fn excerpt(text: &str) -> String {
    let mut short = String::new();
    for (count, character) in text.chars().enumerate() {
        match character {
            _ if count == LONGEST_QUOTE => return short + "…",
            _ if character.is_control() => short.extend(character.escape_default()),
            _ => short.push(character),
        }
    }
    short
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    // The file as a whole.
    #[error("cannot be opened: {0}")]
    CannotOpen(String),
    #[error("cannot be saved: {0}")]
    CannotSave(String),
    #[error("the scene is larger than the limit of 512 MiB")]
    TooLarge,
    #[error("this is not a scene: a scene is a text file, saved as UTF-8")]
    NotText,
    #[error("this character is not in UTF-8 or UTF-16: save the file as UTF-8")]
    NotUnicode,
    #[error("the file is empty; the least scene is ()")]
    Empty,
    #[error("this scene has version {found} and needs a newer carom; this one reads up to version {newest}")]
    NewerVersion { found: f64, newest: u32 },
    #[error("a scene may have at most 500,000 {0}")]
    TooMany(&'static str),

    // Brackets and marks.
    #[error("the file ends before the scene begins; the least scene is ()")]
    NeverBegins,
    #[error("the file ends before the {bracket} on line {line} is closed")]
    UnclosedBracket { bracket: String, line: usize },
    #[error("this comment has no closing */")]
    UnclosedComment,
    #[error("brackets are nested too deep for a scene")]
    TooDeep,
    #[error("a scene is written in round brackets, as in (bodies: []); this has {0}")]
    NoBrackets(String),
    #[error("{0} stands after the scene's closing bracket")]
    AfterTheEnd(String),
    #[error("the only line that may stand before a scene is #![enable(implicit_some)]")]
    Attribute,
    #[error("a colon must follow {0}")]
    MissingColon(String),
    #[error("a comma or a closing bracket is missing before {0}")]
    MissingComma(String),
    #[error("{found} cannot stand here: {}", advice.words())]
    WrongMark { found: String, advice: MarkAdvice },
    #[error("{found} cannot stand here, in {field}")]
    Unexpected { found: String, field: String },

    // Text.
    #[error("this text has no closing quote")]
    UnclosedText,
    #[error("the curly quote {0} does not end a text: write a straight double quote (\")")]
    CurlyClosingQuote(char),
    #[error("this quote ends the text too early: inside a text, write \\\" for one")]
    QuoteInText,
    #[error(r"this text has a \ that starts no escape; write \\ for one")]
    BadEscape,

    // Names.
    #[error("unknown {what} {found}; did you mean {meant}?")]
    Misspelled { what: String, found: String, meant: &'static str },
    #[error("unknown {what} {found}; here it can be {}", known.join(", "))]
    Unknown { what: String, found: String, known: &'static [&'static str] },
    #[error("unknown field {0}; to fix a body in place, write mass: inf")]
    NoFixedField(String),
    #[error("{0} belongs inside world, as in (world: ({0}: …))")]
    BelongsInWorld(String),
    #[error("{0} is given twice")]
    GivenTwice(&'static str),
    #[error("{field} is missing{}", as_in(*form))]
    MissingField { field: &'static str, form: Option<&'static str> },
    #[error("its fields are missing{}", as_in(Some(form)))]
    MissingFields { form: &'static str },
    #[error("a field's name must stand here, not {found}{}", as_in(*form))]
    MissingName { found: String, form: Option<&'static str> },

    // Numbers.
    #[error("{field} must be a plain number: a scene does no arithmetic")]
    Arithmetic { field: String },
    #[error("{field} takes radians, not degrees: write {} for {}°", Exact(degrees.to_radians()), Exact(*degrees))]
    Degrees { field: String, degrees: f64 },
    #[error("{field} takes no percent sign: write {} for {}%", Exact(*share), Exact(*percent))]
    Percent { field: String, percent: f64, share: f64 },
    #[error("{field} must be a bare number in SI units, without {unit}")]
    Unit { field: String, unit: String },
    #[error("a decimal takes a point: write {}, not {typed}", typed.replace(',', "."))]
    DecimalComma { typed: String },
    #[error("{field} has a separator between its thousands: write {plain}, not {typed}")]
    Thousands { field: String, typed: String, plain: String },
    #[error(
        "{field} has a comma in {typed}: write {} if it parts thousands, or {} if it is a decimal comma",
        typed.replace(',', ""),
        typed.replace(',', ".")
    )]
    ThousandsOrDecimal { field: String, typed: String },
    #[error("{field} takes several numbers in square brackets: write [{typed}]")]
    ListWithoutBrackets { field: String, typed: String },
    #[error("{field} has {count} numbers, but a scene is flat: it must be two, x and y")]
    NotFlat { field: String, count: usize },

    // Values.
    #[error("{field} must be {expected}{}", found.as_ref().map(|found| format!(", not {found}")).unwrap_or_default())]
    WrongType { field: String, expected: String, found: Option<String> },
    #[error("each of the {list} must be {expected}, not {found}")]
    WrongItem { list: String, expected: String, found: String },
    /// A `Deserialize` refused the value; serde carries its reason as text.
    #[error("{field} {problem}")]
    Refused { field: String, problem: String },
    #[error(transparent)]
    OutOfRange(ValueError),
    #[error("mass and density are both given: keep one of them")]
    MassAndDensity,
    #[error("there is no body {place}: they count from 0, and the scene has {count}")]
    NoBodyAt { place: u64, count: usize },
    #[error("no body is named \"{name}\"{}", near.as_ref().map(|near| format!("; did you mean \"{near}\"?")).unwrap_or_default())]
    NoBodyNamed { name: String, near: Option<String> },
    #[error("several bodies are named \"{0}\": rename one, or give its place in the list")]
    SeveralBodiesNamed(String),
}

fn as_in(form: Option<&str>) -> String {
    form.map(|form| format!("; write it as in {form}")).unwrap_or_default()
}

/// What should stand where a mark of another language or of a word processor does.
#[derive(Clone, Copy, Debug)]
pub enum MarkAdvice {
    Quote,
    Minus,
    Colon,
    Comma,
    Brackets,
    Hash,
    Digits,
}

impl MarkAdvice {
    fn words(self) -> &'static str {
        match self {
            Self::Quote => "text goes in straight double quotes (\")",
            Self::Minus => "a negative number takes a minus (-), not a dash",
            Self::Colon => "a field's name is followed by a colon (:)",
            Self::Comma => "values are parted by plain commas (,)",
            Self::Brackets => "a scene has round brackets around fields, and square ones around lists",
            Self::Hash => "a comment starts with //, and a colour goes in double quotes",
            Self::Digits => "numbers take the digits 0 to 9",
        }
    }
}
