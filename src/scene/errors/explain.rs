//! Finds the cause of what went wrong in a text, and its line and column.

use ron::Error;

use super::cause::{Cause, excerpt};
use super::error::{Place, SceneError};
use super::outline::{self, Address, Surroundings};
use super::slips;
use super::suggest::{WORDS_FOR_FIXED, nearest};
use super::tokens::{Kind, Token, tokens};
use crate::limits::ValueError;
use crate::physics::properties::{BodyField, Field, WorldField};
use crate::words::tr;

/// How each bracket that has a name is written.
const FORMS: [&str; 13] = [
    "Circle(radius: 0.5)",
    "Box(width: 2, height: 1)",
    "Polygon(points: [(0, 0), (1, 0), (0, 1)])",
    "Segment(a: (0, 0), b: (1, 0))",
    "Track(points: [(-3, 0), (3, 0)], bends: [3.14])",
    "Spring(a: (body: 0), b: (at: (0, 5)), stiffness: 25)",
    "Rod(a: (body: 0), b: (at: (0, 5)))",
    "Rope(a: (body: 0), b: (at: (0, 5)))",
    "Pin(a: (body: 0))",
    "Weld(a: (body: 0), b: (body: 1))",
    "Pulley(a: (body: 0), b: (body: 1), over: [(0, 5)])",
    "Slider(a: (body: 0), axis: (1, 0))",
    "Gear(a: (body: 0), b: (body: 1))",
];

/// A value that parses, but that a scene cannot have.
#[derive(Clone, Debug)]
pub struct Fault {
    address: Address<'static>,
    cause: Box<Cause>,
}

impl Fault {
    pub fn new(field: &'static str, cause: Cause) -> Self {
        Self { address: Address { fields: vec![field], ..Address::default() }, cause: cause.into() }
    }

    /// The same fault, seen from the bracket that has this field.
    pub fn inside(mut self, field: &'static str) -> Self {
        self.address.fields.insert(0, field);
        self
    }

    pub fn in_section(mut self, section: &'static str, item: Option<usize>) -> Self {
        (self.address.section, self.address.item) = (section, item);
        self
    }

    pub fn placed_in(&self, text: &str) -> SceneError {
        error_at(text, outline::locate(text, &self.address), &self.address, &self.cause)
    }
}

impl From<ValueError> for Fault {
    fn from(error: ValueError) -> Self {
        Self::new(error.field(), Cause::OutOfRange(error))
    }
}

fn error_at(text: &str, offset: usize, address: &Address, cause: &Cause) -> SceneError {
    let owner = match (address.section, address.item) {
        ("bodies", Some(place)) => {
            let name = Address { fields: vec!["name"], ..address.clone() };
            // After a wrong quote, what looks like the name is the text between two others.
            match outline::value(text, &name, Kind::String).filter(|_| address.fields != ["name"]) {
                Some(name) => format!("{} ({}): ", tr!(body_number, place), excerpt(name.text)),
                None => format!("{}: ", tr!(body_number, place)),
            }
        }
        ("links", Some(place)) => format!("{}: ", tr!(link_number, place)),
        ("forces", Some(place)) => format!("{}: ", tr!(force_number, place)),
        _ => String::new(),
    };
    SceneError::at(Place::after(&text[..text.floor_char_boundary(offset)]), format_args!("{owner}{cause}"))
}

/// Explains why `ron` stopped at the byte `offset` of `text`.
pub fn parse_error(text: &str, offset: usize, error: &Error) -> SceneError {
    let is_about_what_was_read = matches!(
        error,
        Error::NoSuchStructField { .. }
            | Error::NoSuchEnumVariant { .. }
            | Error::DuplicateStructField { .. }
            | Error::InvalidValueForType { .. }
            | Error::ExpectedDifferentStructName { .. }
            | Error::IntegerOutOfBounds
            | Error::Message(_)
    );
    let mut around = outline::surroundings(text, offset);
    if let Some(last) = around.before[0].filter(|_| is_about_what_was_read) {
        around = outline::surroundings(text, last.start);
    }
    let here = around.token.map_or(text.trim_end().len(), |token| token.start);
    let bracket = around.nesting.innermost().map(|bracket| bracket.head.unwrap_or(bracket.opening).start);
    let (offset, cause) = match (error, around.token) {
        (Error::MissingStructField { field, .. }, _) => {
            (bracket.unwrap_or(here), Cause::MissingField { field, form: enclosing_form(&around) })
        }
        (Error::UnclosedBlockComment, _) => {
            (tokens(text).last().map_or(here, |last| last.start), Cause::UnclosedComment)
        }
        (Error::ExceededRecursionLimit, _) => (here, Cause::TooDeep),
        (_, Some(token)) => {
            slip(text, error, token, &around).unwrap_or_else(|| (here, cause(error, token, &around)))
        }
        (_, None) => (here, unfinished(text, &around)),
    };
    error_at(text, offset, &around.nesting.address(), &cause)
}

fn unfinished(text: &str, around: &Surroundings) -> Cause {
    around.nesting.innermost().map_or(Cause::NeverBegins, |bracket| Cause::UnclosedBracket {
        bracket: bracket.opening.text.to_owned(),
        line: Place::after(&text[..bracket.opening.start]).line,
    })
}

/// The name of the innermost field that is being given.
fn field_name<'a>(around: &Surroundings<'a>) -> &'a str {
    let address = around.nesting.address();
    address.fields.last().copied().unwrap_or(address.section)
}

/// A cause that the tokens show better than `ron`'s error does.
fn slip(text: &str, error: &Error, token: Token, around: &Surroundings) -> Option<(usize, Cause)> {
    let field = field_name(around);
    match error {
        Error::Message(_) => slips::in_pair(text, around, field),
        Error::NoSuchStructField { .. }
        | Error::NoSuchEnumVariant { .. }
        | Error::DuplicateStructField { .. }
        | Error::TrailingCharacters => None,
        Error::ExpectedString | Error::ExpectedBoolean => slips::wrong_mark(token),
        _ => slips::in_text(around)
            .or_else(|| slips::comma_in_number(text, around))
            .or_else(|| slips::in_number(text, around, field).filter(|_| !field.is_empty()))
            .or_else(|| slips::wrong_mark(token)),
    }
}

fn cause(error: &Error, token: Token, around: &Surroundings) -> Cause {
    let (found, address, name) = (excerpt(token.text), around.nesting.address(), field_name(around));
    let field = excerpt(name);
    let must_be = |expected: &str| {
        let (field, expected, found) = (field.clone(), expected.to_owned(), found.clone());
        match (name, address.item) {
            ("", _) => Cause::NoBrackets(found),
            ("bodies" | "links" | "forces", Some(_)) => Cause::WrongItem { list: field, expected, found },
            _ => Cause::WrongType { field, expected, found: Some(found) },
        }
    };
    let follows_colon = around.before[0].is_some_and(|before| before.is(":"));
    match error {
        Error::NoSuchStructField { .. } if name == address.section && WorldField::KEYS.contains(&name) => {
            Cause::BelongsInWorld(field)
        }
        Error::NoSuchStructField { expected, .. }
            if *expected == BodyField::KEYS && WORDS_FOR_FIXED.contains(&name) =>
        {
            Cause::NoFixedField(found)
        }
        Error::NoSuchStructField { expected, .. } => unknown(tr!(a_field), found, expected),
        Error::NoSuchEnumVariant { expected, .. } => {
            unknown(if name == "links" { tr!(a_link) } else { &field }, found, expected)
        }
        Error::DuplicateStructField { field, .. } => Cause::GivenTwice(field),
        Error::Message(message) => Cause::Refused { field, problem: message.replace(char::is_control, " ") },
        Error::TrailingCharacters => Cause::AfterTheEnd(found),
        Error::InvalidValueForType { expected, .. } if token.kind == Kind::Mark => {
            Cause::WrongType { field, expected: expected.clone(), found: None }
        }
        Error::InvalidValueForType { expected, .. } => must_be(expected),
        Error::ExpectedFloat | Error::FloatUnderscore | Error::UnderscoreAtBeginning => {
            must_be(tr!(expect_number))
        }
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            must_be(tr!(expect_integer))
        }
        Error::ExpectedBoolean => must_be(tr!(expect_boolean)),
        Error::ExpectedString => must_be(tr!(expect_text)),
        Error::ExpectedArray => must_be(tr!(expect_list)),
        Error::ExpectedStringEnd | Error::Eof if token.kind == Kind::String => Cause::UnclosedText,
        Error::InvalidEscape(_) => Cause::BadEscape,
        Error::ExpectedStructLike if let Some(form) = around.before[0].and_then(form_of) => {
            Cause::MissingFields { form }
        }
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => must_be(tr!(expect_fields)),
        Error::ExpectedMapColon => {
            Cause::MissingColon(excerpt(around.before[0].map_or(tr!(a_name), |name| name.text)))
        }
        Error::ExpectedComma
        | Error::ExpectedStructLikeEnd
        | Error::ExpectedArrayEnd
        | Error::ExpectedOptionEnd => match token.kind {
            Kind::Number if follows_colon => must_be(tr!(expect_bare_number)),
            _ => Cause::MissingComma(found),
        },
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) | Error::InvalidIdentifier(_) => {
            let is_in_list = around.nesting.innermost().is_some_and(|bracket| bracket.opening.is("["));
            match name {
                _ if !follows_colon && !is_in_list => {
                    Cause::MissingName { found, form: enclosing_form(around) }
                }
                "mode" => must_be(tr!(expect_mode)),
                "shape" => must_be(tr!(expect_shape)),
                "links" => must_be(tr!(expect_link)),
                _ => must_be(tr!(expect_name)),
            }
        }
        Error::NoSuchExtension(_) | Error::ExpectedAttribute | Error::ExpectedAttributeEnd => {
            Cause::Attribute
        }
        _ if name.is_empty() => Cause::NoBrackets(found),
        _ => Cause::Unexpected { found, field },
    }
}

fn unknown(what: &str, found: String, known: &'static [&'static str]) -> Cause {
    let what = what.to_owned();
    match nearest(&found, known) {
        Some(meant) => Cause::Misspelled { what, found, meant },
        None => Cause::Unknown { what, found, known },
    }
}

fn form_of(word: Token) -> Option<&'static str> {
    FORMS.into_iter().find(|form| form.split('(').next() == Some(word.text))
}

/// How the innermost open bracket is written, if it has a name.
fn enclosing_form(around: &Surroundings) -> Option<&'static str> {
    around.nesting.innermost()?.head.and_then(form_of)
}
