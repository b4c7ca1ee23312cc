//! Slips of the keyboard, of habit and of word processors, which `ron` reports as something else.
//!
//! Each function looks at the tokens around the place where `ron` stopped, and gives the offset of
//! the true fault with its cause.

use super::cause::{Cause, MarkAdvice, excerpt};
use super::outline::Surroundings;
use super::tokens::{Kind, Token, code};
use crate::number;
use crate::physics::properties::body;

/// The most tokens of one value that are looked at.
const LONGEST_VALUE: usize = 16;
const MATHS_WORDS: [&str; 13] =
    ["pi", "π", "tau", "sqrt", "√", "sin", "cos", "tan", "atan", "exp", "log", "ln", "math"];
const MATHS_MARKS: [&str; 7] = ["*", "/", "^", "×", "÷", "·", "²"];

/// A text that does not end where its writer meant it to.
pub fn in_text(around: &Surroundings) -> Option<(usize, Cause)> {
    let is_quoted = |token: &Token| token.kind == Kind::String && token.text.starts_with('"');
    let is_unclosed = |token: &Token| token.text.len() == 1 || !token.text.ends_with('"');
    // A text that is left open takes the next one's opening quote for its end.
    let runs_on = |text: &Token| around.token.is_some_and(|next| next.start == text.end());
    let unclosed = around.token.filter(is_quoted).filter(is_unclosed);
    let text = around.before[0].filter(is_quoted).filter(runs_on).or(unclosed)?;
    let swallows_field = text.text.trim_end_matches('"').trim_end().ends_with([':', '(']);
    if Some(text) != unclosed && !swallows_field {
        let rest_is_text = around.token.is_some_and(|next| next.kind != Kind::Mark);
        return rest_is_text.then_some((text.end() - 1, Cause::QuoteInText));
    }
    let ends_value = |rest: &str| rest.trim_start_matches(' ').starts_with([',', ')', '\n']);
    let mut curly = text.text.char_indices().filter(|(_, mark)| "”“’»".contains(*mark));
    Some(match curly.rfind(|(at, mark)| ends_value(&text.text[at + mark.len_utf8()..])) {
        Some((at, mark)) => (text.start + at, Cause::CurlyClosingQuote(mark)),
        None => (text.start, Cause::UnclosedText),
    })
}

/// A number with something on it: a unit, a percent sign, arithmetic, or spaces between thousands.
pub fn in_number(text: &str, around: &Surroundings, field: &str) -> Option<(usize, Cause)> {
    let (start, field) = (around.value_start, excerpt(field));
    let mut value: Vec<Token> = code(&text[start..])
        .take_while(|token| ![",", ")", "]"].contains(&token.text))
        .take(LONGEST_VALUE)
        .collect();
    // With a comma missing, the next field's name is no part of this value.
    if let Some(colon) = value.iter().position(|token| token.is(":")) {
        value.truncate(colon.saturating_sub(1));
    }
    let is_maths_word = |word: &str| MATHS_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    let (first, rest) = value.split_first()?;
    if is_maths_word(first.text) {
        return Some((start, Cause::Arithmetic { field }));
    }
    let (number, joined) = leading_number(first.text).filter(|_| first.kind == Kind::Number)?;
    let next = if joined.is_empty() { rest.first()?.text } else { joined };
    let stands_alone = around.nesting.innermost().is_some_and(|bracket| bracket.field.is_some());
    let is_group = |token: &Token| token.is("'") || number::may_part_thousands(first.text, token.text);
    let cause = match next.to_lowercase().as_str() {
        "°" | "º" | "deg" | "degrees" => Cause::Degrees { field, degrees: number },
        "%" => Cause::Percent { field, percent: number, share: number::rounded(number / 100.0, 15) },
        word if is_maths_word(word) || MATHS_MARKS.contains(&word) || word == "x10" => {
            Cause::Arithmetic { field }
        }
        // In a pair, `1 -2` only lacks its comma.
        word if word.starts_with(['+', '-']) && (stands_alone || !joined.is_empty() || word.len() == 1) => {
            Cause::Arithmetic { field }
        }
        word if word.starts_with(char::is_alphabetic) => {
            let end = value.last()?.end();
            let unit = text[start + first.text.len() - joined.len()..start + end].trim().lines().next()?;
            Cause::Unit { field, unit: excerpt(unit) }
        }
        _ if stands_alone && !rest.is_empty() && rest.iter().all(is_group) => {
            let typed = excerpt(&text[start..start + rest.last()?.end()]);
            Cause::Thousands { field, plain: typed.replace([' ', '\''], ""), typed }
        }
        _ => return None,
    };
    Some((start, cause))
}

/// The longest number that `word` starts with, and what follows it. A bare sign counts as 1.
fn leading_number(word: &str) -> Option<(f64, &str)> {
    let ends = (1..=word.len().min(64)).rev().filter(|&end| word.is_char_boundary(end));
    let signed = || word.strip_prefix('-').filter(|rest| MATHS_WORDS.contains(rest)).map(|rest| (-1.0, rest));
    ends.into_iter().find_map(|end| Some((word[..end].parse().ok()?, &word[end..]))).or_else(signed)
}

/// A comma inside a field's number, as in `mass: 1,5` or `mass: 1,000`.
pub fn comma_in_number(text: &str, around: &Surroundings) -> Option<(usize, Cause)> {
    let ([Some(comma), Some(whole)], Some(rest)) = (around.before, around.token) else { return None };
    let bracket = around.nesting.innermost()?;
    let field = excerpt(bracket.previous_field.filter(|_| bracket.field.is_none())?.text);
    if (whole.kind, comma.text, rest.kind) != (Kind::Number, ",", Kind::Number)
        || rest.start != whole.end() + 1
    {
        return None;
    }
    let run = text[rest.start..].split(|mark: char| !mark.is_ascii_digit() && !",.".contains(mark)).next()?;
    let typed = excerpt(&format!("{},{}", whole.text, run.trim_end_matches(',')));
    let is_list = [body::GROUPS.key, body::LAYERS.key].contains(&field.as_str());
    Some((
        rest.start,
        if is_list { Cause::ListWithoutBrackets { field, typed } } else { comma_cause(field, typed) },
    ))
}

/// What the commas in a number stand for, as far as its digits tell.
fn comma_cause(field: String, typed: String) -> Cause {
    let (whole, rest) = typed.split_once(',').unwrap_or_default();
    if whole.contains('.') {
        Cause::Thousands { field, plain: typed.replace('.', "").replace(',', "."), typed }
    } else if !number::may_part_thousands(whole, rest) {
        Cause::DecimalComma { typed }
    } else if rest.contains([',', '.']) {
        Cause::Thousands { field, plain: typed.replace(',', ""), typed }
    } else {
        Cause::ThousandsOrDecimal { field, typed }
    }
}

/// A pair with more than two numbers: a third dimension, or commas inside its numbers.
pub fn in_pair(text: &str, around: &Surroundings, field: &str) -> Option<(usize, Cause)> {
    let start = around.nesting.innermost()?.opening.end();
    let inside: Vec<Token> = code(&text[start..])
        .take_while(|token| !token.is(")") && !token.is("]"))
        .take(LONGEST_VALUE)
        .collect();
    let numbers: Vec<&Token> = inside.iter().filter(|token| !token.is(",")).collect();
    if numbers.len() < 3 || numbers.iter().any(|token| token.kind != Kind::Number) {
        return None;
    }
    // Commas inside numbers show by having no space after them, where the one between x and y has.
    let joined: Vec<&[&Token]> = numbers.windows(2).filter(|two| two[1].start == two[0].end() + 1).collect();
    let field = excerpt(field);
    Some(match joined[..] {
        [[whole, rest], ..] if numbers.len() - joined.len() == 2 => {
            let typed = excerpt(&text[start + whole.start..start + rest.end()]);
            (start + rest.start, comma_cause(field, typed))
        }
        _ => (start + numbers[2].start, Cause::NotFlat { field, count: numbers.len() }),
    })
}

/// A mark that means the right thing somewhere else.
pub fn wrong_mark(token: Token) -> Option<(usize, Cause)> {
    let advice = match token.text {
        "\0" => return Some((token.start, Cause::NotText)),
        "“" | "”" | "„" | "‘" | "’" | "'" | "«" => MarkAdvice::Quote,
        "–" | "—" => MarkAdvice::Minus,
        "=" => MarkAdvice::Colon,
        ";" | "،" | "，" => MarkAdvice::Comma,
        "{" | "}" => MarkAdvice::Brackets,
        "#" => MarkAdvice::Hash,
        digit if token.kind == Kind::Mark && digit.chars().all(char::is_numeric) => MarkAdvice::Digits,
        _ => return None,
    };
    Some((token.start, Cause::WrongMark { found: token.text.to_owned(), advice }))
}
