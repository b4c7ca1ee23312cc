//! The numbers, names and signs of a formula.

use std::ops::Range;

use super::error::{Mistake, Problem};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(f64),
    Name(&'a str),
    /// As [`SIGNS`] spells it.
    Sign(&'static str),
    End,
}

/// What people type or paste, and what it means. The longer come first.
const SIGNS: [(&str, &str); 32] = [
    ("**", "^"),
    ("<=", "<="),
    (">=", ">="),
    ("==", "="),
    ("!=", "≠"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("–", "-"),
    ("*", "*"),
    ("×", "*"),
    ("·", "*"),
    ("/", "/"),
    ("÷", "/"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    (",", ","),
    (";", ","),
    ("<", "<"),
    (">", ">"),
    ("≤", "<="),
    ("≥", ">="),
    ("=", "="),
    ("≠", "≠"),
    ("%", "%"),
    ("°", "°"),
    ("º", "°"),
    ("²", "²"),
    ("³", "³"),
    ("√", "√"),
    ("∞", "∞"),
];
const WORDS: [(&str, &str); 4] = [("and", "and"), ("or", "or"), ("not", "not"), ("deg", "°")];

fn starts_name(letter: char) -> bool {
    (letter.is_alphabetic() && letter != 'º') || letter == '_'
}

/// In bytes. A name may go on through dots and places: `links[2].motor.speed`.
fn name_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        length += text[length..]
            .find(|letter: char| !(starts_name(letter) || letter.is_ascii_digit()))
            .unwrap_or(text.len() - length);
        let place = text[length..].strip_prefix('[').and_then(|rest| rest.split_once(']'));
        length += place
            .filter(|(digits, _)| digits.bytes().all(|digit| digit.is_ascii_digit()))
            .map_or(0, |(digits, _)| digits.len() + 2);
        match text[length..].strip_prefix('.') {
            Some(rest) if rest.starts_with(starts_name) => length += 1,
            _ => return length,
        }
    }
}

fn number_length(text: &str) -> usize {
    let digits = |from: usize, more: &[char]| {
        from + text[from..]
            .find(|it: char| !(it.is_ascii_digit() || more.contains(&it)))
            .unwrap_or(text.len() - from)
    };
    let mantissa = digits(0, &['.']);
    let exponent = text[mantissa..]
        .strip_prefix(['e', 'E'])
        .map(|rest| rest.strip_prefix(['+', '-', '−']).unwrap_or(rest));
    exponent
        .filter(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))
        .map_or(mantissa, |rest| digits(text.len() - rest.len(), &[]))
}

/// Whether it can stand in a formula without braces.
pub fn is_plain_name(name: &str) -> bool {
    matches!(read(name).as_deref(), Ok([(Token::Name(whole), _), _]) if *whole == name)
}

/// The name that is being typed just before that byte, without its opening brace.
pub fn name_before(text: &str, cursor: usize) -> Range<usize> {
    let typed = &text[..cursor];
    let braced = typed.rfind('{').filter(|&brace| !typed[brace..].contains('}')).map(|brace| brace + 1);
    let word =
        typed.trim_end_matches(|it: char| starts_name(it) || it.is_ascii_digit() || ".[]".contains(it)).len();
    braced.unwrap_or(word + typed[word..].find(starts_name).unwrap_or(cursor - word))..cursor
}

/// Each token with its bytes. The last is [`Token::End`].
pub fn read(text: &str) -> Result<Vec<(Token<'_>, Range<usize>)>, Mistake> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let unexpected = |length: usize| Mistake {
            place: start..start + length,
            problem: Problem::Unexpected(rest[..length].escape_debug().take(40).collect()),
        };
        let (token, length) = if first.is_ascii_digit() || first == '.' {
            let length = number_length(rest);
            (Token::Number(rest[..length].replace('−', "-").parse().map_err(|_| unexpected(length))?), length)
        } else if first == '{' {
            let close =
                rest.find('}').ok_or(Mistake { place: start..start + 1, problem: Problem::Unclosed('{') })?;
            (Token::Name(rest[1..close].trim()), close + 1)
        } else if starts_name(first) {
            let name = &rest[..name_length(rest)];
            let word = WORDS.iter().find(|word| word.0.eq_ignore_ascii_case(name));
            (word.map_or(Token::Name(name), |word| Token::Sign(word.1)), name.len())
        } else {
            let (typed, meant) = SIGNS
                .into_iter()
                .find(|sign| rest.starts_with(sign.0))
                .ok_or_else(|| unexpected(first.len_utf8()))?;
            (Token::Sign(meant), typed.len())
        };
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}
