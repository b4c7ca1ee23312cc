//! Splits a scene's text into tokens. `ron` does the parsing; these serve to forgive letter case
//! and odd spaces, and to say where a fault is, also in text that does not parse.

/// What a token is, judged by its first character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// With its quotes.
    String,
    Comment,
    /// Any other single character.
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes from the start of the whole text.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }
}

/// White space, and what word processors and web pages leave that looks like it or like nothing.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Every token, comments too. A string or comment that is not closed runs to the end.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        let (kind, length) = measure(rest)?;
        let token = Token { kind, text: &rest[..length], start: text.len() - rest.len() };
        rest = &rest[length..];
        Some(token)
    })
}

/// The tokens that are not comments.
pub fn code(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|token| token.kind != Kind::Comment)
}

/// The kind and the length in bytes of the token that `text` starts with.
fn measure(text: &str) -> Option<(Kind, usize)> {
    let run = |belongs: fn(char) -> bool| text.find(|character| !belongs(character)).unwrap_or(text.len());
    Some(match text.chars().next()? {
        '"' => (Kind::String, string_length(text)),
        '/' if text.starts_with("//") => (Kind::Comment, run(|character| character != '\n')),
        '/' if text.starts_with("/*") => (Kind::Comment, block_comment_length(text)),
        'r' if let Some(length) = raw_string_length(text) => (Kind::String, length),
        '0'..='9' | '+' | '-' | '−' | '.' => {
            (Kind::Number, run(|character| character.is_ascii_alphanumeric() || "+-−._".contains(character)))
        }
        first if first.is_alphabetic() || first == '_' => {
            (Kind::Word, run(|character| character.is_alphanumeric() || character == '_'))
        }
        other => (Kind::Mark, other.len_utf8()),
    })
}

fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => return index + 1,
            b'\\' => drop(bytes.next()),
            _ => {}
        }
    }
    text.len()
}

/// For `r"…"` and `r#"…"#`.
fn raw_string_length(text: &str) -> Option<usize> {
    let inside = text[1..].trim_start_matches('#').strip_prefix('"')?;
    let opening = text.len() - inside.len();
    let closing = format!("\"{}", "#".repeat(opening - 2));
    Some(inside.find(&closing).map_or(text.len(), |index| opening + index + closing.len()))
}

/// Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut rest) = (0_usize, text.as_bytes());
    loop {
        (depth, rest) = match rest {
            [b'*', b'/', after @ ..] if depth == 1 => return text.len() - after.len(),
            [b'*', b'/', after @ ..] => (depth - 1, after),
            [b'/', b'*', after @ ..] => (depth + 1, after),
            [_, after @ ..] => (depth, after),
            [] => return text.len(),
        };
    }
}

/// The words that are neither fields nor variants, as `ron` wants them.
const KEYWORDS: [&str; 17] = [
    "true",
    "false",
    "inf",
    "+inf",
    "-inf",
    "NaN",
    "Some",
    "None",
    "enable",
    "implicit_some",
    "Scene",
    "World",
    "Walls",
    "Body",
    "End",
    "Motor",
    "Lesson",
];

/// The text with plain spaces and minus signs, fields in lower case, and keywords and `variants` spelled as they
/// are listed. Every token keeps its line and column.
pub fn respelled(text: &str, variants: &[&str]) -> String {
    let mut result = String::with_capacity(text.len());
    let mut following = code(text).skip(1);
    let mut done = 0;
    for token in tokens(text) {
        let gap = text[done..token.start].chars();
        result.extend(gap.map(|blank| if blank == '\n' { '\n' } else { ' ' }));
        done = token.end();
        let next = if token.kind == Kind::Comment { None } else { following.next() };
        if token.kind == Kind::Word && next.is_some_and(|next| next.is(":")) {
            result.extend(token.text.chars().map(|letter| letter.to_ascii_lowercase()));
        } else if matches!(token.kind, Kind::Word | Kind::Number) {
            let word = token.text.replace('−', "-");
            let known = variants.iter().chain(&KEYWORDS).find(|known| known.eq_ignore_ascii_case(&word));
            result += known.unwrap_or(&word.as_str());
        } else {
            result += token.text;
        }
    }
    result
}
