//! Every reason for which a scene is refused, and its words.
//!
//! Text that comes from the file has been through [`excerpt`] before it is put into a cause.

use crate::limits::ValueError;
use crate::number::Exact;
use crate::words::tr;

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
    #[error("{}", tr!(cannot_be_opened, cause = _0))]
    CannotOpen(String),
    #[error("{}", tr!(cannot_be_saved, cause = _0))]
    CannotSave(String),
    #[error("{}", tr!(cause_too_large))]
    TooLarge,
    #[error("{}", tr!(cause_not_text))]
    NotText,
    #[error("{}", tr!(cause_not_unicode))]
    NotUnicode,
    #[error("{}", tr!(cause_empty))]
    Empty,
    #[error("{}", tr!(cause_newer_version, found = found.to_string(), newest))]
    NewerVersion { found: f64, newest: u32 },
    #[error("{}", tr!(cause_too_many, list = _0))]
    TooMany(&'static str),

    // Brackets and marks.
    #[error("{}", tr!(cause_never_begins))]
    NeverBegins,
    #[error("{}", tr!(cause_unclosed_bracket, bracket, line))]
    UnclosedBracket { bracket: String, line: usize },
    #[error("{}", tr!(cause_unclosed_comment))]
    UnclosedComment,
    #[error("{}", tr!(cause_too_deep))]
    TooDeep,
    #[error("{}", tr!(cause_no_brackets, found = _0))]
    NoBrackets(String),
    #[error("{}", tr!(cause_after_the_end, found = _0))]
    AfterTheEnd(String),
    #[error("{}", tr!(cause_attribute))]
    Attribute,
    #[error("{}", tr!(cause_missing_colon, name = _0))]
    MissingColon(String),
    #[error("{}", tr!(cause_missing_comma, found = _0))]
    MissingComma(String),
    #[error("{}", tr!(cause_wrong_mark, found, advice = advice.words()))]
    WrongMark { found: String, advice: MarkAdvice },
    #[error("{}", tr!(cause_unexpected, found, field))]
    Unexpected { found: String, field: String },

    // Text.
    #[error("{}", tr!(cause_unclosed_text))]
    UnclosedText,
    #[error("{}", tr!(cause_curly_quote, quote = _0.to_string()))]
    CurlyClosingQuote(char),
    #[error("{}", tr!(cause_quote_in_text))]
    QuoteInText,
    #[error("{}", tr!(cause_bad_escape))]
    BadEscape,

    // Names.
    #[error("{}", tr!(cause_misspelled, what, found, meant))]
    Misspelled { what: String, found: String, meant: &'static str },
    #[error("{}", tr!(cause_unknown, what, found, known = known.join(", ")))]
    Unknown { what: String, found: String, known: &'static [&'static str] },
    #[error("{}", tr!(cause_no_fixed_field, found = _0))]
    NoFixedField(String),
    #[error("{}", tr!(cause_belongs_in_world, field = _0))]
    BelongsInWorld(String),
    #[error("{}", tr!(cause_given_twice, field = _0))]
    GivenTwice(&'static str),
    #[error("{}", tr!(cause_missing_field, field, example = as_in(*form)))]
    MissingField { field: &'static str, form: Option<&'static str> },
    #[error("{}", tr!(cause_missing_fields, example = as_in(Some(form))))]
    MissingFields { form: &'static str },
    #[error("{}", tr!(cause_missing_name, found, example = as_in(*form)))]
    MissingName { found: String, form: Option<&'static str> },

    // Numbers.
    #[error("{}", tr!(cause_arithmetic, field))]
    Arithmetic { field: String },
    #[error("{}", tr!(cause_degrees, field, radians = Exact(degrees.to_radians()).to_string(), degrees = Exact(*degrees).to_string()))]
    Degrees { field: String, degrees: f64 },
    #[error("{}", tr!(cause_percent, field, share = Exact(*share).to_string(), percent = Exact(*percent).to_string()))]
    Percent { field: String, percent: f64, share: f64 },
    #[error("{}", tr!(cause_unit, field, unit))]
    Unit { field: String, unit: String },
    #[error("{}", tr!(cause_decimal_comma, plain = typed.replace(',', "."), typed))]
    DecimalComma { typed: String },
    #[error("{}", tr!(cause_thousands, field, plain, typed))]
    Thousands { field: String, typed: String, plain: String },
    #[error("{}", tr!(cause_thousands_or_decimal, field, typed, whole = typed.replace(',', ""), decimal = typed.replace(',', ".")))]
    ThousandsOrDecimal { field: String, typed: String },
    #[error("{}", tr!(cause_list_without_brackets, field, typed))]
    ListWithoutBrackets { field: String, typed: String },
    #[error("{}", tr!(cause_not_flat, field, count))]
    NotFlat { field: String, count: usize },

    // Values.
    #[error("{field} {}", match found { Some(value) => tr!(must_be_but_is, rule = expected, value), None => tr!(must_be, rule = expected) })]
    WrongType { field: String, expected: String, found: Option<String> },
    #[error("{}", tr!(cause_wrong_item, list, expected, found))]
    WrongItem { list: String, expected: String, found: String },
    /// A `Deserialize` refused the value; serde carries its reason as text.
    #[error("{field} {problem}")]
    Refused { field: String, problem: String },
    #[error(transparent)]
    OutOfRange(ValueError),
    #[error("{}", tr!(cause_mass_and_density))]
    MassAndDensity,
    #[error("{}", tr!(cause_no_body_at, place, count))]
    NoBodyAt { place: u64, count: usize },
    #[error("{}{}", tr!(no_body_named, name), near.as_ref().map(|near| tr!(did_you_mean_name, near)).unwrap_or_default())]
    NoBodyNamed { name: String, near: Option<String> },
    #[error("{}", tr!(cause_several_bodies_named, name = _0))]
    SeveralBodiesNamed(String),
}

fn as_in(form: Option<&str>) -> String {
    form.map(|form| tr!(write_it_as, form)).unwrap_or_default()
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
            Self::Quote => tr!(advice_quote),
            Self::Minus => tr!(advice_minus),
            Self::Colon => tr!(advice_colon),
            Self::Comma => tr!(advice_comma),
            Self::Brackets => tr!(advice_brackets),
            Self::Hash => tr!(advice_hash),
            Self::Digits => tr!(advice_digits),
        }
    }
}
