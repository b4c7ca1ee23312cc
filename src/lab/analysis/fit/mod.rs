//! Fits a curve to points by least squares on y.

mod curves;
mod error;
pub mod least_squares;
mod model;
mod typed;

use self::curves::Points;
pub use self::error::FitError;
pub use self::model::Model;
pub use self::typed::Typed;
use super::span::is_finite;
use crate::number::{self, ROUNDING};

/// A curve that accounts for less than this share of the variance has found no law. A line and a parabola
/// are given all the same: that they are flat may be the law.
const LEAST_R_SQUARED: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub model: Model,
    /// In the order of the model's formula.
    pub coefficients: Vec<f64>,
    /// The root of the mean squared miss, in y's unit.
    pub residual: f64,
    /// The share of y's variance that the curve accounts for.
    pub r_squared: f64,
}

/// One coefficient, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub symbol: String,
    pub value: f64,
    pub unit: String,
}

impl Fit {
    /// The points `[x, y]` may come in any order. Those that are not finite are left out.
    pub fn of(model: Model, points: &[[f64; 2]]) -> Result<Self, FitError> {
        let mut sorted: Vec<[f64; 2]> = points.iter().copied().filter(is_finite).collect();
        sorted.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let (needed, found) =
            (model.coefficients("", "").len(), sorted.chunk_by(|a, b| a[0] == b[0]).count());
        if found < needed {
            return Err(FitError::TooFewPoints { needed, found });
        }
        let (points, count) = (Points::new(&sorted), sorted.len() as f64);
        let mean = points.y.iter().sum::<f64>() / count;
        let spread = (points.y.iter().map(|y| (y - mean).powi(2)).sum::<f64>() / count).sqrt();
        let is_constant = spread <= ROUNDING * mean.abs();
        let solution = match &model {
            Model::Line => points.polynomial(1),
            Model::Parabola => points.polynomial(2),
            _ if is_constant => Err(FitError::Constant),
            Model::Power => points.power(),
            Model::Exponential => points.exponential(),
            Model::Sine => points.sine(),
            Model::Typed(typed) => typed.fit(&points),
            Model::DampedSine => points.damped_sine(),
        }?;
        let size = spread.max(mean.abs());
        let residual = number::beside((solution.cost() / count).sqrt(), size);
        let r_squared = if is_constant { 1.0 } else { 1.0 - (residual / spread).powi(2) };
        let mut fit = Self { model, coefficients: solution.coefficients, residual, r_squared };
        if !fit.coefficients.iter().chain([&spread, &residual]).all(|value| value.is_finite()) {
            return Err(FitError::OutOfRange);
        } else if r_squared < LEAST_R_SQUARED && !matches!(fit.model, Model::Line | Model::Parabola) {
            return Err(FitError::Poor);
        }
        fit.drop_rounding(&sorted, size);
        Ok(fit)
    }

    /// Makes 0 of each coefficient that moves no point by more than rounding beside `size`.
    fn drop_rounding(&mut self, points: &[[f64; 2]], size: f64) {
        for place in 0..self.coefficients.len() {
            let mut simpler = self.clone();
            simpler.coefficients[place] = 0.0;
            if points.iter().all(|&[x, _]| (simpler.at(x) - self.at(x)).abs() <= ROUNDING * size) {
                *self = simpler;
            }
        }
    }

    /// The curve's y.
    pub fn at(&self, x: f64) -> f64 {
        let c = &self.coefficients;
        match &self.model {
            Model::Line | Model::Parabola => c.iter().fold(0.0, |sum, next| sum * x + next),
            Model::Power => c[0] * x.powf(c[1]),
            Model::Exponential => c[0] * (c[1] * x).exp() + c[2],
            Model::Sine => c[0] * (c[1] * x + c[2]).sin() + c[3],
            Model::Typed(typed) => typed.at(x, c),
            Model::DampedSine => c[0] * (-c[1] * x).exp() * (c[2] * x + c[3]).sin() + c[4],
        }
    }

    /// The coefficients, for axes in those units.
    pub fn terms(&self, x_unit: &str, y_unit: &str) -> Vec<Term> {
        let named = self.model.coefficients(x_unit, y_unit).into_iter().zip(&self.coefficients);
        named.map(|((symbol, unit), &value)| Term { symbol: symbol.to_owned(), value, unit }).collect()
    }
}
