//! What is typed into a number's field: a number, or arithmetic such as `10*cos(30°)`.

use crate::formula::{Angles, Bend, Context, Formula, Problem};
use std::convert::Infallible;
use std::f64::consts::TAU;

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
    #[error(transparent)]
    Malformed(Problem),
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
    let angles = if unit == "°" { Angles::Degrees } else { Angles::Radians };
    let formula =
        Formula::read(&with_plain_numbers(&text)?, angles, |_| Err(String::new())).map_err(|mistake| {
            match mistake.problem {
                Problem::UnknownName { name, .. } => NotANumber::UnknownName(name),
                problem => NotANumber::Malformed(problem),
            }
        })?;
    let mut largest = LargestAngle(0.0);
    let value = size * formula.reckon(&mut largest);
    let says_angle_unit =
        unit == "°" || ["°", "º", "deg", "rad", "pi", "π", "tau"].iter().any(|name| text.contains(name));
    let likely_degrees = Some(largest.0).filter(|angle| angle.abs() > TAU && !says_angle_unit);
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

/// Notes the largest angle that a function is given, in radians.
struct LargestAngle(f64);

impl Context<Infallible> for LargestAngle {
    type Number = f64;

    fn variable(&mut self, variable: &Infallible) -> f64 {
        match *variable {}
    }

    fn bend(&mut self, bend: Bend, angle: f64) {
        if bend == Bend::Wave && angle.abs() > self.0.abs() {
            self.0 = angle;
        }
    }
}

/// The text with decimal points, and without the spaces that part thousands.
fn with_plain_numbers(text: &str) -> Result<String, NotANumber> {
    let (mut plain, mut group_end) = (String::new(), None);
    for (start, letter) in text.char_indices() {
        let (whole, rest) = (
            plain.rsplit(|last: char| !last.is_ascii_digit()).next().unwrap_or_default(),
            &text[start + letter.len_utf8()..],
        );
        let may_part_thousands = number::may_part_thousands(whole, rest);
        match letter {
            // The mark that is not this language's decimal one may part thousands.
            ',' | '.' if may_part_thousands && (letter == ',') != Locale::current().has_decimal_comma => {
                return Err(NotANumber::UnclearMark(whole.to_owned(), rest[..3].to_owned()));
            }
            ',' if rest.starts_with(|next: char| next.is_ascii_digit()) => plain.push('.'),
            _ if letter.is_whitespace()
                && (may_part_thousands
                    || group_end == Some(start) && number::may_part_thousands("1", rest)) =>
            {
                group_end = Some(start + letter.len_utf8() + 3)
            }
            _ => plain.push(letter),
        }
    }
    Ok(plain)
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
            ("6/-2^2", -1.5),
            ("1/50%", 2.0),
            ("√4", 2.0),
            ("max(1,5; 2,5)", 2.5),
            ("1 000 000", 1e6),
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
        for text in ["", "1,2,3", "2*", "(1", "1 1/2", &"(".repeat(999), &"1+".repeat(9999)] {
            assert!(matches!(evaluate(text, ""), Err(NotANumber::Malformed(_))), "{text}");
        }
    }
}
