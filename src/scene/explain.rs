//! Turns what went wrong in a text into plain words at a line and column.

use ron::Error;

use super::error::{Place, SceneError};
use super::outline::{self, Address, Surroundings};
use super::suggest::nearest;
use super::tokens::{Kind, Token, tokens};
use crate::limits::ValueError;

/// The most characters of someone's text that a message repeats.
const LONGEST_QUOTE: usize = 60;

const WORLD_FIELDS: [&str; 10] =
    ["mode", "gravity", "damping", "adamping", "restitution", "friction", "rate", "time", "sleep", "walls"];

/// How each bracket that has a name is written.
const FORMS: [&str; 9] = [
    "Circle(radius: 0.5)",
    "Box(width: 2, height: 1)",
    "Polygon(points: [(0, 0), (1, 0), (0, 1)])",
    "Segment(a: (0, 0), b: (1, 0))",
    "Spring(a: (body: 0), b: (at: (0, 5)), stiffness: 25)",
    "Rod(a: (body: 0), b: (at: (0, 5)))",
    "Rope(a: (body: 0), b: (at: (0, 5)))",
    "Pin(a: (body: 0))",
    "Weld(a: (body: 0), b: (body: 1))",
];

/// A value that parses, but that a scene cannot have.
#[derive(Clone, Debug)]
pub struct Fault {
    address: Address<'static>,
    cause: String,
}

impl Fault {
    pub fn new(field: &'static str, cause: impl Into<String>) -> Self {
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
        Self::new(error.field(), error.to_string())
    }
}

fn error_at(text: &str, offset: usize, address: &Address, cause: &str) -> SceneError {
    let owner = match (address.section, address.item) {
        ("bodies", Some(place)) => {
            let name = Address { fields: vec!["name"], ..address.clone() };
            match outline::value(text, &name, Kind::String) {
                Some(name) => format!("body {place} ({}): ", excerpt(name.text)),
                None => format!("body {place}: "),
            }
        }
        ("links", Some(place)) => format!("link {place}: "),
        _ => String::new(),
    };
    SceneError::at(Place::after(&text[..text.floor_char_boundary(offset)]), owner + cause)
}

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
            (bracket.unwrap_or(here), format!("{field} is missing{}", form_hint(&around)))
        }
        (Error::UnclosedBlockComment, _) => {
            (tokens(text).last().map_or(here, |last| last.start), "this comment has no closing */".to_owned())
        }
        (Error::ExceededRecursionLimit, _) => (here, "brackets are nested too deep for a scene".to_owned()),
        (_, Some(token)) => (here, cause(error, token, &around)),
        (_, None) => (here, unfinished(text, &around)),
    };
    error_at(text, offset, &around.nesting.address(), &cause)
}

fn unfinished(text: &str, around: &Surroundings) -> String {
    match around.nesting.innermost() {
        Some(bracket) => {
            let line = Place::after(&text[..bracket.opening.start]).line;
            format!("the file ends before the {} on line {line} is closed", bracket.opening.text)
        }
        None => "the file ends before the scene begins; the least scene is ()".to_owned(),
    }
}

fn cause(error: &Error, token: Token, around: &Surroundings) -> String {
    let found = excerpt(token.text);
    let address = around.nesting.address();
    let field = address.fields.last().copied().unwrap_or(address.section);
    let must_be = |what: &str| match (field, address.item) {
        ("", _) => format!("a scene is written in round brackets, as in (bodies: []); this has {found}"),
        ("bodies" | "links", Some(_)) => format!("each of the {field} must be {what}, not {found}"),
        _ => format!("{} must be {what}, not {found}", excerpt(field)),
    };
    let follows = |mark: &str| around.before[0].is_some_and(|before| before.is(mark));
    match error {
        Error::NoSuchStructField { .. } if field == address.section && WORLD_FIELDS.contains(&field) => {
            format!("{field} belongs inside world, as in (world: ({field}: …))")
        }
        Error::NoSuchStructField { expected, .. } => unknown("field", &found, expected),
        Error::NoSuchEnumVariant { expected, .. } => {
            unknown(if field == "links" { "link" } else { field }, &found, expected)
        }
        Error::DuplicateStructField { field, .. } => format!("{field} is given twice"),
        Error::Message(message) => format!("{} {}", excerpt(field), message.replace(char::is_control, " ")),
        Error::TrailingCharacters => format!("{found} stands after the scene's closing bracket"),
        _ if let Some(slip) = slip(token, around) => slip,
        Error::InvalidValueForType { expected, .. } if token.kind == Kind::Mark => {
            format!("{} must be {expected}", excerpt(field))
        }
        Error::InvalidValueForType { expected, .. } => must_be(expected),
        Error::ExpectedFloat | Error::FloatUnderscore | Error::UnderscoreAtBeginning => must_be("a number"),
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            must_be("a whole number within its range")
        }
        Error::ExpectedBoolean => must_be("true or false"),
        Error::ExpectedString => must_be("text in double quotes"),
        Error::ExpectedArray => must_be("a list in square brackets"),
        Error::ExpectedStringEnd | Error::Eof if token.kind == Kind::String => {
            "this text has no closing quote".to_owned()
        }
        Error::InvalidEscape(_) => r"this text has a \ that starts no escape; write \\ for one".to_owned(),
        Error::ExpectedStructLike if let Some(form) = around.before[0].and_then(form_of) => {
            format!("its fields are missing; write it as in {form}")
        }
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => must_be("fields in round brackets"),
        Error::ExpectedMapColon => {
            format!("a colon must follow {}", excerpt(around.before[0].map_or("a name", |name| name.text)))
        }
        Error::ExpectedComma
        | Error::ExpectedStructLikeEnd
        | Error::ExpectedArrayEnd
        | Error::ExpectedOptionEnd => match (around.before[0].map(|before| before.kind), token.kind) {
            (Some(Kind::Number), Kind::Word) if field_of(around) != Some(token) => {
                format!("{} must be a bare number in SI units, without {found}", excerpt(field))
            }
            (_, Kind::Number) if follows(":") => must_be("a bare number in SI units"),
            _ => format!("a comma or a closing bracket is missing before {found}"),
        },
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) | Error::InvalidIdentifier(_) => {
            let is_in_list = around.nesting.innermost().is_some_and(|bracket| bracket.opening.is("["));
            match field {
                _ if !follows(":") && !is_in_list => {
                    format!("a field's name must stand here, not {found}{}", form_hint(around))
                }
                "mode" => must_be("Elastic or Inelastic, without quotes"),
                "shape" => must_be("Circle(…), Box(…), Polygon(…) or Segment(…)"),
                "links" => must_be("Spring(…), Rod(…), Rope(…), Pin(…) or Weld(…)"),
                _ => must_be("a name without quotes"),
            }
        }
        Error::UnexpectedChar('/' | '1'..='9')
            if around.before[0].is_some_and(|before| before.kind == Kind::Number) =>
        {
            format!("{} must be a plain number: a scene does no arithmetic", excerpt(field))
        }
        Error::NoSuchExtension(_) | Error::ExpectedAttribute | Error::ExpectedAttributeEnd => {
            "the only line that may stand before a scene is #![enable(implicit_some)]".to_owned()
        }
        _ if field.is_empty() => must_be(""),
        _ => format!("{found} cannot stand here, in {}", excerpt(field)),
    }
}

fn field_of<'a>(around: &Surroundings<'a>) -> Option<Token<'a>> {
    around.nesting.innermost()?.field
}

fn unknown(what: &str, found: &str, known: &[&str]) -> String {
    match nearest(found, known) {
        Some(name) => format!("unknown {what} {found}; did you mean {name}?"),
        None if known.is_empty() => format!("unknown {what} {found}"),
        None => format!("unknown {what} {found}; here it can be {}", known.join(", ")),
    }
}

/// Slips of the keyboard and of word processors, which `ron` reports as something else.
fn slip(token: Token, around: &Surroundings) -> Option<String> {
    if let [Some(comma), Some(whole)] = around.before
        && (whole.kind, comma.text, token.kind) == (Kind::Number, ",", Kind::Number)
        && token.start == whole.end() + 1
        && field_of(around).is_none()
        && around.nesting.innermost().is_some_and(|bracket| bracket.opening.is("("))
    {
        let (whole, fraction) = (excerpt(whole.text), excerpt(token.text));
        return Some(format!("a decimal takes a point: write {whole}.{fraction}, not {whole},{fraction}"));
    }
    let advice = match token.text {
        "“" | "”" | "„" | "‘" | "’" | "'" | "«" => "text goes in straight double quotes (\")",
        "−" | "–" | "—" => "a negative number takes a plain hyphen (-)",
        "=" => "a field's name is followed by a colon (:)",
        ";" | "،" | "，" => "values are parted by plain commas (,)",
        "{" | "}" => "a scene has round brackets around fields, and square ones around lists",
        "#" => "a comment starts with //, and a colour goes in double quotes",
        digit if token.kind == Kind::Mark && digit.chars().all(char::is_numeric) => {
            "numbers take the digits 0 to 9"
        }
        _ => return None,
    };
    Some(format!("{} cannot stand here: {advice}", token.text))
}

fn form_of(word: Token) -> Option<&'static str> {
    FORMS.into_iter().find(|form| form.split('(').next() == Some(word.text))
}

fn form_hint(around: &Surroundings) -> String {
    let form = around.nesting.innermost().and_then(|bracket| bracket.head).and_then(form_of);
    form.map(|form| format!("; write it as in {form}")).unwrap_or_default()
}
