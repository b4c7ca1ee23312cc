//! Every way in which carom writes a number, and round numbers for what the pointer makes.
//!
//! [`Exact`] is for files and messages. The rest is for the screen: it has a true minus sign, and the
//! decimal mark of this thread's language.

use std::fmt;

use glam::DVec2;

use crate::words::Locale;

/// A value this much smaller than what it is reckoned from is rounding, and is shown as zero.
pub const ROUNDING: f64 = 1e-10;

/// Prints the fewest digits that read back as the same bits.
#[derive(Clone, Copy, Debug)]
pub struct Exact(pub f64);

impl fmt::Display for Exact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_short = self.0 == 0.0 || (1e-5..1e15).contains(&self.0.abs());
        if is_short { write!(formatter, "{}", self.0) } else { write!(formatter, "{:e}", self.0) }
    }
}

/// `value`, or zero if it is only rounding beside `scale`.
pub fn beside(value: f64, scale: f64) -> f64 {
    if value.abs() < ROUNDING * scale { 0.0 } else { value }
}

/// `vector` with zero for a part that is only rounding beside the other, or beside `scale`.
pub fn vector_beside(vector: DVec2, scale: f64) -> DVec2 {
    let scale = scale.max(vector.abs().max_element());
    DVec2::new(beside(vector.x, scale), beside(vector.y, scale))
}

/// `vector` with zero for a part that is only rounding beside the other.
pub fn without_rounding(vector: DVec2) -> DVec2 {
    vector_beside(vector, 0.0)
}

/// The nearest number with at most `digits` significant figures.
pub fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value)
}

/// `value` to `digits` significant figures, with an exponent where it would run on.
pub fn significant(value: f64, digits: usize) -> String {
    let size = value.abs();
    let text = if size == 0.0 {
        "0".to_owned()
    } else if size == f64::INFINITY {
        value.to_string().replace("inf", "∞")
    } else if (1e-3..1e6).contains(&size) {
        let decimals = (digits as i32 - 1 - size.log10().floor() as i32).max(0) as usize;
        format!("{value:.decimals$}")
    } else {
        format!("{value:.*e}", digits.saturating_sub(2))
    };
    with_decimal_mark(text.replace('-', "−"))
}

/// A number that Rust has written, with a decimal comma where that is the custom.
pub fn with_decimal_mark(number: String) -> String {
    if Locale::current().has_decimal_comma { number.replace('.', ",") } else { number }
}

/// What parts the numbers of a list: a comma, unless that is the decimal mark.
pub fn separator() -> char {
    if Locale::current().has_decimal_comma { ';' } else { ',' }
}

/// At most four significant figures, with no zeros trailing.
pub fn short(value: f64) -> String {
    let text = significant(value, 4);
    let (figures, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    const MARKS: [char; 2] = ['.', ','];
    let figures =
        if figures.contains(MARKS) { figures.trim_end_matches('0').trim_end_matches(MARKS) } else { figures };
    format!("{figures}{exponent}")
}

/// As [`short`], and zero for what is only rounding beside `scale`.
pub fn figure(value: f64, scale: f64) -> String {
    short(beside(value, scale))
}

/// `(x, y)`, each as [`figure`].
pub fn pair(vector: DVec2, scale: f64) -> String {
    let vector = vector_beside(vector, scale);
    format!("({}{} {})", short(vector.x), separator(), short(vector.y))
}

/// Whether the comma in `whole,rest` may part thousands, as in `1,000`, and need not be a decimal one.
pub fn may_part_thousands(whole: &str, rest: &str) -> bool {
    let digits = whole.trim_start_matches(['+', '-']);
    matches!(digits.as_bytes(), [b'1'..=b'9', more @ ..] if more.len() < 3 && more.iter().all(u8::is_ascii_digit))
        && rest.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// `value` with the decimals that tell apart two values `step` apart.
pub fn to_step(value: f64, step: f64) -> String {
    let decimals = (-(step * 1.001).log10().floor()).clamp(0.0, 12.0) as usize;
    with_decimal_mark(format!("{:.decimals$}", nearest_multiple(value, step)).replace('-', "−"))
}

/// The least of 1, 2 and 5 times a power of ten that is no less than `least`.
pub fn round_above(least: f64) -> f64 {
    let power = power_of_ten_below(least);
    let round = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= least).unwrap_or(10.0);
    nearest_multiple(round * power, power)
}

pub fn power_of_ten_below(value: f64) -> f64 {
    10_f64.powi(value.log10().floor() as i32)
}

/// The multiple of a round `step` nearest to `value`: 0.3, and not 0.30000000000000004.
pub fn nearest_multiple(value: f64, step: f64) -> f64 {
    let count = (value / step).round();
    let multiple = if step < 1.0 { count / (1.0 / step).round() } else { count * step };
    // Adding zero turns −0 into 0. The inverse of a tiny step is not exact.
    0.0 + if step < 1e-12 { rounded(multiple, 15) } else { multiple }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_keeps_its_significant_figures_at_any_size() {
        assert_eq!(
            [12.3456, -0.5, 0.0, 2.5e9].map(|x| significant(x, 4)),
            ["12.35", "−0.5000", "0", "2.50e9"]
        );
        assert_eq!([100.0, 0.25, 2e-6].map(short), ["100", "0.25", "2e−6"]);
        assert_eq!([f64::INFINITY, f64::NEG_INFINITY].map(short), ["∞", "−∞"]);
    }

    #[test]
    fn rounding_beside_a_vectors_other_part_is_zero() {
        assert_eq!(without_rounding(DVec2::new(-0.64, -5.5e-18)), DVec2::new(-0.64, 0.0));
        assert_eq!(without_rounding(DVec2::new(1e-20, 5e-18)), DVec2::new(1e-20, 5e-18));
        assert_eq!(pair(DVec2::new(-2.24e-16, 5e-18), 0.5), "(0, 0)");
    }

    #[test]
    fn a_decimal_comma_makes_a_semicolon_part_a_pair() {
        Locale::choose(Some("pt"), &[]).speak();
        assert_eq!([100.0, 2.0, -0.25, 2.5e-6].map(short), ["100", "2", "−0,25", "2,5e−6"]);
        assert_eq!([pair(DVec2::new(1.5, 2.0), 0.0), to_step(0.3, 0.01)], ["(1,5; 2)", "0,30"]);
        assert_eq!(Exact(1.5).to_string(), "1.5");
    }

    #[test]
    fn round_numbers_are_as_short_as_typed_ones() {
        assert_eq!([0.013, 0.3, 1.0, 7.0].map(round_above), [0.02, 0.5, 1.0, 10.0]);
        assert_eq!(nearest_multiple(0.31, 0.1), 0.3);
        assert_eq!(to_step(-0.001, 0.5), "0.0");
    }
}
