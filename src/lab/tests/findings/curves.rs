//! Fits and spans find again the laws that their points were made from.

use crate::lab::analysis::fit::{Fit, FitError, Model, Typed};
use crate::lab::analysis::span::Span;
use crate::lab::scales::unit::{product, quotient};
use crate::lab::tests::assert_near;

fn typed(text: &str) -> Model {
    Model::Typed(Typed::read(text).unwrap())
}

fn points(from: f64, to: f64, count: usize, mut law: impl FnMut(f64) -> f64) -> Vec<[f64; 2]> {
    (0..count)
        .map(|place| from + (to - from) * place as f64 / (count - 1) as f64)
        .map(|x| [x, law(x)])
        .collect()
}

#[test]
fn each_model_finds_its_own_coefficients() {
    let laws: [(Model, &[f64], f64, f64); 19] = [
        (Model::Line, &[-3.0, 2.0], 1000.0, 1001.0),
        (Model::Parabola, &[-4.905, 3.0, 1.0], 2.0, 5.0),
        (Model::Power, &[2.006, 0.5], 0.0, 4.0),
        (Model::Power, &[-7.0, -2.0], 0.5, 9.0),
        (Model::Exponential, &[-5.0, -2.0, 5.0], 0.0, 6.0),
        (Model::Exponential, &[1e-3, 300.0, 0.0], 0.01, 0.02),
        (Model::DampedSine, &[0.5, 0.2, 3.0, 1.0, 2.0], 0.0, 10.0),
        (Model::DampedSine, &[2.0, 0.0, 40.0, -2.0, 0.0], 5.0, 15.0),
        (Model::DampedSine, &[1.0, 2.0, 5.0, 1.5, -1.0], 0.0, 10.0),
        (Model::DampedSine, &[1.0, 0.1, 1.0, 0.5, 0.0], 0.0, 4.0),
        (Model::DampedSine, &[1.0, -0.3, 7.0, 3.0, 4.0], 0.0, 10.0),
        (Model::Sine, &[2.0, 40.0, -2.0, 0.5], 5.0, 15.0),
        (typed("y = h − g t^2/2"), &[20.0, 9.81], 0.0, 2.0),
        (typed("v (1 − exp(−t/tau))"), &[53.0, 5.4], 0.0, 20.0),
        (typed("a cos(2 pi t/T)"), &[3e-9, 2e-6], 0.0, 3e-5),
        (typed("a/(1 + b (x − c)^2)"), &[4.0, 30.0, 6.5], 0.0, 10.0),
        (typed("a x^n + c"), &[2.0, 1.5, 7.0], 1.0, 10.0),
        (typed("A cos(sqrt(k/2) t) + h"), &[1.0, 20.0, 3.0], 0.0, 6.0),
        (typed("k/(x + d)^2"), &[500.0, 0.3], 1.0, 10.0),
    ];
    for (model, coefficients, from, to) in laws {
        let law =
            Fit { model: model.clone(), coefficients: coefficients.to_vec(), residual: 0.0, r_squared: 1.0 };
        let fit = Fit::of(model.clone(), &points(from, to, 400, |x| law.at(x))).unwrap();
        let is_found = fit
            .coefficients
            .iter()
            .zip(coefficients)
            .all(|(found, true_one)| (found - true_one).abs() < 1e-6);
        assert!(is_found && fit.residual < 1e-8, "{fit:?} for {coefficients:?}");
    }
}

#[test]
fn the_residual_is_the_size_of_the_noise() {
    let mut random = fastrand::Rng::with_seed(1);
    let noisy = points(0.0, 10.0, 1000, |x| (-0.1 * x).exp() * (6.0 * x).sin() + 0.2 * (random.f64() - 0.5));
    let fit = Fit::of(Model::DampedSine, &noisy).unwrap();
    assert_near(fit.coefficients[2], 6.0, 0.01);
    assert_near(fit.residual, 0.2 / 12_f64.sqrt(), 0.003);
}

#[test]
fn a_fit_that_fails_says_why() {
    let (line, mut random) = (points(-1.0, 1.0, 50, |x| 2.0 * x), fastrand::Rng::with_seed(1));
    for (model, points, error) in [
        (
            Model::Line,
            vec![[1.0, 1.0], [1.0, 2.0], [2.0, f64::NAN]],
            FitError::TooFewPoints { needed: 2, found: 1 },
        ),
        (Model::Power, line.clone(), FitError::NegativeX),
        (Model::Power, points(0.0, 6.0, 50, f64::sin), FitError::ChangesSign),
        (Model::Exponential, line.clone(), FitError::Straight),
        (Model::Exponential, points(0.0, 1.0, 50, |_| 3.0), FitError::Constant),
        (
            Model::Exponential,
            points(1000.0, 1001.0, 50, |x| (3.0 * (1000.0 - x)).exp()),
            FitError::OutOfRange,
        ),
        (Model::DampedSine, line, FitError::NoSwing),
        (Model::DampedSine, points(0.0, 1.0, 300, |_| random.f64()), FitError::Poor),
    ] {
        assert_eq!(Fit::of(model.clone(), &points), Err(error), "{model:?}");
    }
}

#[test]
fn no_points_make_a_fit_panic_or_give_what_is_no_number() {
    let mut random = fastrand::Rng::with_seed(2);
    for count in (0..12).cycle().take(120) {
        let mut number =
            || random.choice([0.0, 1.0, -1.0, 2.5, 7.0, 1e-300, 1e300, -1e308, 1e308, f64::NAN]).unwrap();
        let points: Vec<[f64; 2]> = (0..count).map(|_| [number(), number()]).collect();
        for fit in Model::BUILT_IN
            .into_iter()
            .chain([typed("a sin(w x) + b/x")])
            .filter_map(|model| Fit::of(model, &points).ok())
        {
            assert!(
                fit.coefficients.iter().all(|value| value.is_finite()) && fit.residual.is_finite(),
                "{fit:?}"
            );
        }
    }
}

#[test]
fn coefficients_have_their_units() {
    let fall = Fit::of(Model::Parabola, &points(0.0, 2.0, 20, |t| 10.0 - 4.9 * t * t)).unwrap();
    let terms = fall.terms("s", "m");
    assert_eq!(terms.iter().map(|term| &*term.unit).collect::<Vec<_>>(), ["m/s²", "m/s", "m"]);
    assert_eq!(terms[1].value, 0.0);
    assert_eq!([product("m/s", "s"), product("1/s", "s"), product("N", "m")], ["m", "", "N·m"]);
    assert_eq!(
        [quotient("", "s"), quotient("kg·m²/s", "m/s"), quotient("m/s", "kg")],
        ["1/s", "kg·m", "m/(s·kg)"]
    );
}

#[test]
fn a_span_has_its_slope_and_its_area_between_points_too() {
    let speed = points(0.0, 4.0, 5, |t| 1.0 + 2.0 * t);
    let span = Span::of(&speed, 2.5, 0.5).unwrap();
    assert_eq!(span, Span { start: [0.5, 2.0], end: [2.5, 6.0], slope: 2.0, area: 8.0, mean: 4.0 });
    assert_eq!(
        Span::of(&speed, 1.25, 4.5).map(|span| [span.start, span.end]),
        Some([[1.25, 3.5], [4.0, 9.0]])
    );
    assert_eq!((Span::of(&speed, 5.0, 6.0), Span::of(&speed, -9.0, 9.0).unwrap().area), (None, 20.0));
    let with_gap = [[0.0, 1.0], [1.0, 1.0], [2.0, f64::NAN], [3.0, 1.0], [4.0, 1.0]];
    assert_eq!(Span::of(&with_gap, 0.0, 4.0).unwrap().area, 2.0);
}

#[test]
fn a_typed_curve_that_cannot_be_fitted_says_why() {
    for text in ["2 x", "a + b", "a+b+c+d+f+g+h+x"] {
        assert_eq!(Typed::read(text), Err(FitError::NoParameters { most: 6 }), "{text}");
    }
    assert!(matches!(Typed::read("a (x"), Err(FitError::Formula(_))));
    for text in ["a x + b x", "x sqrt(k/m)", "a sqrt(x - 5)"] {
        assert_eq!(Fit::of(typed(text), &points(0.0, 9.0, 20, |x| x)), Err(FitError::Undetermined), "{text}");
    }
}
