//! Products and quotients of units, for slopes, areas and the coefficients of a fit.

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// `m` for `m/s` and `s`.
pub fn product(a: &str, b: &str) -> String {
    combine(a, b, 1)
}

/// `m/s²` for `m/s` and `s`.
pub fn quotient(a: &str, b: &str) -> String {
    combine(a, b, -1)
}

/// `a` times `b` to that power.
fn combine(a: &str, b: &str, power: i32) -> String {
    let mut factors: Vec<(&str, i32)> = Vec::new();
    for (symbol, exponent) in powers(a).chain(powers(b).map(|(symbol, exponent)| (symbol, power * exponent)))
    {
        match factors.iter_mut().find(|factor| factor.0 == symbol) {
            Some(factor) => factor.1 += exponent,
            None => factors.push((symbol, exponent)),
        }
    }
    let side = |sign: i32| -> Vec<String> {
        let raised = |&(symbol, exponent): &(&str, i32)| match sign * exponent {
            ..=0 => None,
            1 => Some(symbol.to_owned()),
            exponent => Some(format!("{symbol}{}", SUPERSCRIPTS.get(exponent as usize)?)),
        };
        factors.iter().filter_map(raised).collect()
    };
    let (above, below) = (side(1).join("·"), side(-1));
    let over = if above.is_empty() { "1" } else { &above };
    match &below[..] {
        [] => above,
        [one] => format!("{over}/{one}"),
        _ => format!("{over}/({})", below.join("·")),
    }
}

/// The symbols of a unit such as `kg·m²/s`, each with its exponent.
pub(super) fn powers(unit: &str) -> impl Iterator<Item = (&str, i32)> {
    let (above, below) = unit.split_once('/').unwrap_or((unit, ""));
    [(above, 1), (below, -1)].into_iter().flat_map(|(side, sign)| {
        side.trim_matches(['(', ')']).split('·').filter(|factor| !matches!(*factor, "" | "1")).map(
            move |factor| {
                let exponent = SUPERSCRIPTS.iter().position(|&digit| factor.ends_with(digit));
                (factor.trim_end_matches(SUPERSCRIPTS), sign * exponent.map_or(1, |exponent| exponent as i32))
            },
        )
    })
}
