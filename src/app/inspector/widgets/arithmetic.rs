//! What is typed into a number's field: a number, or arithmetic such as `10*cos(30°)`.
//!
//! `fasteval` does the arithmetic. The text is first respelled for it, since it would take `5m` for
//! 0.005 and `-2^2` for 4, and knows neither `°` nor `2pi`.

use std::f64::consts::{E, PI, TAU};

use crate::lab::scales::multiple::Multiple;
use crate::number;
use crate::words::{Locale, tr};

/// Why a text gives no number.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NotANumber {
    #[error("{}", tr!(unknown_name, name = _0))]
    UnknownName(String),
    #[error("{}", if Locale::current().has_decimal_comma { tr!(unclear_point, whole = _0, rest = _1) } else { tr!(unclear_comma, whole = _0, rest = _1) })]
    UnclearMark(String, String),
    #[error("{}", tr!(unclear_angle, angle = _0))]
    UnclearAngle(String),
    #[error("{}", tr!(malformed_number))]
    Malformed,
    #[error("{}", tr!(undefined_result))]
    Undefined,
}

/// The value of `text` in a field of that unit, which may follow it, as may a multiple such as `km`.
/// Angles are in radians unless they have a `°`; in a field of degrees they are in degrees unless they have a `rad`.
pub fn evaluate(text: &str, unit: &str) -> Result<f64, NotANumber> {
    let text = text.trim();
    let bare =
        text.strip_suffix(unit).filter(|bare| !bare.ends_with(|last: char| last.is_ascii_alphabetic()));
    let in_multiple = |(start, _): (usize, char)| {
        let (number, symbol) = text.split_at(start);
        Some((number, Multiple::size_of(symbol, unit).filter(|_| !number.ends_with(char::is_alphabetic))?))
    };
    let (text, size) = text.char_indices().find_map(in_multiple).unwrap_or((bare.unwrap_or(text), 1.0));
    let text = text.trim_end().to_lowercase();
    let plain = respelled(&text)?;
    let says_angle_unit =
        unit == "°" || ["_deg", "_rad", "_pi", "_tau"].iter().any(|name| plain.contains(name));
    let mut likely_degrees = None;
    let mut names = |name: &str, arguments: Vec<f64>| {
        if let ("_sin" | "_sen" | "_cos" | "_tan" | "_tg", &[angle]) = (name, &arguments[..])
            && angle.abs() > TAU
            && !says_angle_unit
        {
            likely_degrees = Some(angle);
        }
        call(name.strip_prefix('_')?, &arguments, unit == "°")
    };
    let value = size
        * fasteval::ez_eval(&plain, &mut names).map_err(|error| match error {
            fasteval::Error::Undefined(name) => {
                NotANumber::UnknownName(name.trim_start_matches('_').to_owned())
            }
            _ => NotANumber::Malformed,
        })?;
    if value.is_nan() {
        return Err(NotANumber::Undefined);
    }
    if let Some(angle) = likely_degrees {
        return Err(NotANumber::UnclearAngle(number::short(angle)));
    }
    // 10*cos(60°) is 5, and not 5.000000000000001. A bare number is taken to its last digit.
    let (round, is_bare) =
        (number::rounded(value, 12), text.replace('−', "-").replace(',', ".").parse::<f64>().is_ok());
    Ok(if (!is_bare || size != 1.0) && (round - value).abs() <= 4.0 * f64::EPSILON * value.abs() {
        round
    } else {
        value
    })
}

/// A constant, or a function of one argument.
fn call(name: &str, arguments: &[f64], is_in_degrees: bool) -> Option<f64> {
    let to_radians = |angle: f64| if is_in_degrees { angle.to_radians() } else { angle };
    let from_radians = |angle: f64| if is_in_degrees { angle.to_degrees() } else { angle };
    // π is not exact in binary, which would leave cos(90°) at 6e-17.
    let of_angle = |function: fn(f64) -> f64, angle: f64| {
        let value = function(to_radians(angle));
        if value.abs() < f64::EPSILON * to_radians(angle).abs() { 0.0 } else { value }
    };
    Some(match (name, arguments) {
        ("pi", []) => PI,
        ("tau", []) => TAU,
        ("e", []) => E,
        ("inf" | "infinity", []) => f64::INFINITY,
        ("deg", []) => from_radians(PI / 180.0),
        ("rad", []) => from_radians(1.0),
        ("sin" | "sen", &[x]) => of_angle(libm::sin, x),
        ("cos", &[x]) => of_angle(libm::cos, x),
        ("tan" | "tg", &[x]) => of_angle(libm::tan, x),
        ("asin", &[x]) => from_radians(libm::asin(x)),
        ("acos", &[x]) => from_radians(libm::acos(x)),
        ("atan", &[x]) => from_radians(libm::atan(x)),
        ("sqrt", &[x]) => x.sqrt(),
        ("abs", &[x]) => x.abs(),
        ("exp", &[x]) => libm::exp(x),
        ("ln", &[x]) => libm::log(x),
        ("log", &[x]) => libm::log10(x),
        _ => return None,
    })
}

/// Signs that people type or paste, as `fasteval` and [`call`] spell them.
const SIGNS: [(char, &str); 11] = [
    ('−', "-"),
    ('×', "*"),
    ('·', "*"),
    ('÷', "/"),
    ('²', "^2"),
    ('%', "/100"),
    ('√', " sqrt"),
    ('π', " pi "),
    ('∞', " inf "),
    ('°', " deg "),
    ('º', " deg "),
];

/// The text with every product written out, decimal points, and a `_` before each name, which keeps it
/// from `fasteval`'s own names and suffixes.
fn respelled(text: &str) -> Result<String, NotANumber> {
    let text = SIGNS.iter().fold(text.to_owned(), |text, &(sign, plain)| text.replace(sign, plain));
    let (mut plain, mut rest) = (String::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let follows_number = plain.ends_with(|last: char| last.is_ascii_digit() || last == '.');
        let follows_value =
            follows_number || plain.ends_with(|last: char| last == ')' || last.is_alphabetic());
        let mut length = first.len_utf8();
        match first {
            'e' if follows_number && let Some(exponent) = exponent_length(rest) => {
                length = exponent;
                plain += &rest[..length];
            }
            _ if first.is_alphabetic() => {
                length = rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len());
                if !rest[..length].is_ascii() {
                    return Err(NotANumber::UnknownName(rest[..length].to_owned()));
                }
                plain.extend([if follows_value { "*_" } else { "_" }, &rest[..length]]);
            }
            // The mark that is not this language's decimal one may part thousands.
            ',' | '.' if (first == ',') != Locale::current().has_decimal_comma => {
                let whole = plain.rsplit(|last: char| !last.is_ascii_digit()).next().unwrap_or_default();
                if number::may_part_thousands(whole, &rest[1..]) {
                    return Err(NotANumber::UnclearMark(whole.to_owned(), rest[1..4].to_owned()));
                }
                plain.push('.');
            }
            '(' if follows_number || plain.ends_with(')') => plain += "*(",
            '-' if !follows_value && !plain.ends_with(['/', '^']) => plain += "-1*",
            ',' | '.' => plain.push('.'),
            '0'..='9' | '+' | '-' | '*' | '/' | '^' | '(' | ')' => plain.push(first),
            _ => return Err(NotANumber::Malformed),
        }
        rest = rest[length..].trim_start();
    }
    Ok(plain)
}

/// The length of the `e-3` that `text` starts with, if it does.
fn exponent_length(text: &str) -> Option<usize> {
    let digits = text[1..].strip_prefix(['+', '-']).unwrap_or(&text[1..]);
    let after = digits.trim_start_matches(|digit: char| digit.is_ascii_digit());
    (after.len() < digits.len()).then_some(text.len() - after.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_the_comma_is_decimal_it_is_the_point_that_may_part_thousands() {
        Locale::choose(Some("pt"), &[]).speak();
        let values = ["1,250", "1.25", "0.125", ",5", "2,5e3", "4*sen(30°)"].map(|text| evaluate(text, "m"));
        assert_eq!(values, [1.25, 1.25, 0.125, 0.5, 2500.0, 2.0].map(Ok));
        let refusal = evaluate("1.250", "m").unwrap_err().to_string();
        assert_eq!(refusal, "o ponto tem duas leituras: digite 1250 ou 1,250");
    }

    #[test]
    fn numbers_and_arithmetic_are_read_as_people_type_them() {
        for (text, value) in [
            ("2,5", 2.5),
            ("0,125 m", 0.125),
            (" −1E-3 ", -0.001),
            ("12 000", 12_000.0),
            ("0.30000000000000004", 0.1 + 0.2),
            ("0.1 + 0.2", 0.3),
            ("1/3", 1.0 / 3.0),
            ("∞", f64::INFINITY),
            ("10*cos(60°)", 5.0),
            ("10 Cos(90°)", 0.0),
            ("sin(30 deg)", 0.5),
            ("sin(7 rad)", libm::sin(7.0)),
            ("2pi", TAU),
            ("-2^2", -4.0),
            ("6/-2 - -1", -2.0),
            ("2^-2", 0.25),
            ("2(1 + 2)²", 18.0),
            ("√(2×8)", 4.0),
            ("50%", 0.5),
        ] {
            assert_eq!(evaluate(text, "m"), Ok(value), "{text}");
        }
    }

    #[test]
    fn a_multiple_of_the_fields_unit_may_follow_the_number() {
        for (text, unit, value) in [
            ("5 cm", "m", 0.05),
            ("45.5fm", "m", 4.55e-14),
            ("1 AU", "m", 149_597_870_700.0),
            ("2*3 km/s", "m/s", 6000.0),
            ("1.2 mT", "T", 0.0012),
            ("5 ms", "s", 0.005),
            ("90 min", "s", 5400.0),
            ("1/2 day", "s", 43_200.0),
            ("2 years", "s", 63_115_200.0),
        ] {
            assert_eq!(evaluate(text, unit), Ok(value), "{text}");
        }
    }

    #[test]
    fn a_field_of_degrees_reckons_in_degrees() {
        for text in ["45", "45°", "30° + 15°", "atan(1)", "pi/4 rad", "90 sin(30°)"] {
            assert_eq!(evaluate(text, "°"), Ok(45.0), "{text}");
        }
    }

    #[test]
    fn what_is_unclear_is_refused_with_its_cause() {
        assert_eq!(evaluate("5 cm", "kg"), Err(NotANumber::UnknownName("cm".into())));
        assert_eq!(evaluate("5 days", "m"), Err(NotANumber::UnknownName("days".into())));
        assert_eq!(evaluate("10*cos(30)", "m"), Err(NotANumber::UnclearAngle("30".into())));
        assert_eq!(evaluate("5k", "kg"), Err(NotANumber::UnknownName("k".into())));
        assert_eq!(evaluate("1,000", "kg"), Err(NotANumber::UnclearMark("1".into(), "000".into())));
        assert_eq!(
            ["0/0", "sqrt(-1)"].map(|text| evaluate(text, "")),
            [const { Err(NotANumber::Undefined) }; 2]
        );
        for text in ["", "1,2,3", "2*", "(1", "1 < 2", &"(".repeat(999), &"1+".repeat(9999)] {
            assert_eq!(evaluate(text, ""), Err(NotANumber::Malformed), "{text}");
        }
    }
}
