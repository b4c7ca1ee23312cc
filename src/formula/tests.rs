//! The grammar against paper, derivatives against differences, and the parser against noise.

use std::f64::consts::{SQRT_2, TAU};

use fastrand::Rng;

use super::tokens::name_before;
use super::*;

/// Of `x` and `y`, by their places.
fn read(text: &str) -> Result<Formula<usize>, Mistake> {
    Formula::read(text, Angles::Radians, |name| {
        ["x", "y", "red cart.vx"].iter().position(|known| *known == name).ok_or_else(String::new)
    })
}

#[test]
fn it_is_read_as_on_paper() {
    for (text, value) in [
        ("-2^2", -4.0),
        ("6/-2^2", -1.5),
        ("2^-1^2", 0.5),
        ("2^3^2", 512.0),
        ("1/50%", 2.0),
        ("2^50%", SQRT_2),
        ("2 pi", TAU),
        ("√4 + 1", 3.0),
        ("10 * cos(60°)", 5.0),
        ("sin(30 deg)", 0.5),
        ("min(1, 2) − 3", -2.0),
        ("max(1, 7, 2)", 7.0),
        ("1/2 x y²", 9.0),
        ("x(y + 1)", 8.0),
        ("2x - -y", 7.0),
        ("{red cart.vx}/2", 2.0),
        ("1e-3 + 2E1", 20.001),
        ("1 < x < y", 1.0),
        ("1 < y < x", 0.0),
        ("x = 2 and not y ≠ 3", 1.0),
        ("x > 2 or y <= 2", 0.0),
        ("x ≥ 2 or 1 > 2", 1.0),
        ("if(x > 5, sqrt(-1), 4)", 4.0),
        ("sign(-x) + sign(0) + abs(-y)", 2.0),
        ("atan2(1, 1) * 8", TAU),
        ("LN(e) + log(100)", 3.0),
    ] {
        let found: f64 = read(text).unwrap().value(|&place| [2.0, 3.0, 4.0][place]);
        assert!((found - value).abs() < 1e-14, "{text} is {found}");
    }
}

#[test]
fn a_mistake_is_named_where_it_stands() {
    for (text, marked, words) in [
        ("1 1/2", "1", "sign"),
        ("2 * (x + 1", "(", "never closed"),
        ("2 *", "", "ends"),
        ("x + * 2", "*", "*"),
        ("1,5", ",", ","),
        ("min(1)", "min", "2"),
        ("sin x", "sin", "sin"),
        ("2 $", "$", "$"),
        ("1.2.3", "1.2.3", "1.2.3"),
        ("{x", "{", "never closed"),
    ] {
        let mistake = read(text).unwrap_err();
        assert!(
            &text[mistake.place.clone()] == marked && mistake.to_string().contains(words),
            "{text}: {mistake:?}"
        );
    }
    let nested = |depth: usize| {
        read(&format!("{}1{}", "(".repeat(depth), ")".repeat(depth))).map(drop).map_err(|it| it.problem)
    };
    assert_eq!([64, 65, 100_000].map(nested), [Ok(()), Err(Problem::TooDeep), Err(Problem::TooLong)]);
}

#[test]
fn the_longest_and_the_most_nested_formulas_are_reckoned_in_one_pass() {
    let nested = |open: &str, close: &str| format!("{}x{}", open.repeat(63), close.repeat(63));
    let texts = [
        nested("abs(-", ")"),
        nested("sign(", ")"),
        nested("max(", ", 1, y)"),
        nested("(0 < ", " = 1 < y)"),
        nested("(1 = ", " < abs(y))"),
    ];
    for text in
        texts.into_iter().chain(["x+".repeat(2047) + "x", "x<".repeat(2047) + "x", "x=".repeat(2047) + "x"])
    {
        let mut looks = 0;
        read(&text).unwrap().value(|_| {
            looks += 1;
            assert!(looks < 3 * text.len(), "{text}");
            Dual::<3>::constant(1.0)
        });
    }
}

fn random_formula(random: &mut Rng, depth: u32) -> String {
    let forms = [
        "(a + b)",
        "(a - b)",
        "a * b",
        "a / (2 + (b)²)",
        "(2 + sin(a))^(cos(b))",
        "(a)^3",
        "sqrt(1 + (a)²)",
        "tan(sin(a))",
        "exp(cos(a))",
        "ln(2 + cos(a))",
        "log(1 + abs(a))",
        "asin(sin(a) / 2)",
        "acos(cos(a) / 2)",
        "atan(a)",
        "atan2(a, 2 + (b)²)",
        "min(a, b)",
        "if(x > y, a, b)",
    ];
    if depth == 0 {
        return random.choice(["x", "y", "0.7", "x"]).unwrap().to_owned();
    }
    let [a, b] = [(); 2].map(|()| random_formula(random, depth - 1));
    let form = random.choice(forms).unwrap();
    let words = form.split_inclusive(|letter: char| !letter.is_alphabetic());
    words
        .map(|word| match word.trim_end_matches(|letter: char| !letter.is_alphabetic()) {
            "a" => word.replacen('a', &a, 1),
            "b" => word.replacen('b', &b, 1),
            _ => word.to_owned(),
        })
        .collect()
}

#[test]
fn derivatives_agree_with_differences() {
    let mut random = Rng::with_seed(1);
    for _ in 0..2_000 {
        let (formula, at) =
            (read(&random_formula(&mut random, 3)).unwrap(), [(); 2].map(|()| 2.0 * random.f64() - 1.0));
        let exact = formula
            .value(|&place| Dual { value: at[place], slopes: [0, 1].map(|by| f64::from(by == place)) });
        for by in 0..2 {
            let moved = |step: f64| formula.value(|&place| at[place] + if place == by { step } else { 0.0 });
            let difference = (moved(1e-6) - moved(-1e-6)) / 2e-6;
            assert!(
                (exact.slopes[by] - difference).abs() < 1e-6 * (1.0 + difference.abs()),
                "{} at {at:?}",
                formula.text()
            );
        }
    }
}

#[test]
fn any_text_is_a_formula_that_reads_back_or_a_mistake_within_it() {
    let pieces = [
        "x",
        "y",
        "1",
        ".",
        "e",
        "2e-",
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        ",",
        "-",
        "−",
        "^",
        "*",
        "/",
        "%",
        "°",
        "²",
        "√",
        "<",
        "=",
        " ",
        "not ",
        " or ",
        "min(",
        "if(",
        "sin",
        "é",
        "\u{0}",
        "red cart.vx",
    ];
    let (mut random, mut formulas) = (Rng::with_seed(2), 0);
    for _ in 0..200_000 {
        let text: String = (0..random.usize(..9)).map(|_| random.choice(pieces).unwrap()).collect();
        assert!(text.get(name_before(&text, text.len())).is_some(), "{text}");
        match read(&text) {
            Ok(formula) => {
                let again =
                    read(&formula.spelled(|&place, _| ["x", "y", "red cart.vx"][place].to_owned())).unwrap();
                assert_eq!(
                    again.value(|_| 0.3_f64).to_bits(),
                    formula.value(|_| 0.3_f64).to_bits(),
                    "{text}"
                );
                formulas += 1;
            }
            Err(mistake) => assert!(text.get(mistake.place).is_some(), "{text}"),
        }
    }
    assert!(formulas > 1_000);
}
