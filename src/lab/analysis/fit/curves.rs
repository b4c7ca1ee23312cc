//! Finds each model's coefficients.
//!
//! The search runs on u, which goes from 0 to 1 across the points, so that it needs no knowledge of their
//! scale. The coefficients are then turned into those of x.

use std::f64::consts::{PI, TAU};

use super::error::FitError;
use super::least_squares::{Solution, linear, separable};

/// The most points in which a frequency is sought.
const MOST_SAMPLES: usize = 2048;

/// Points in the order of their x.
pub struct Points {
    pub x: Vec<f64>,
    u: Vec<f64>,
    pub y: Vec<f64>,
    first: f64,
    pub width: f64,
}

type Found = Result<Solution, FitError>;

impl Points {
    /// There must be two or more different x.
    pub fn new(sorted: &[[f64; 2]]) -> Self {
        let (x, y): (Vec<f64>, Vec<f64>) = sorted.iter().map(|&[x, y]| (x, y)).unzip();
        let (first, width) = (x[0], x[x.len() - 1] - x[0]);
        Self { u: x.iter().map(|x| (x - first) / width).collect(), x, y, first, width }
    }

    fn column(&self, of: impl Fn(f64) -> f64) -> Vec<f64> {
        self.u.iter().map(|&u| of(u)).collect()
    }

    pub fn polynomial(&self, degree: i32) -> Found {
        let columns = (0..=degree).rev().map(|power| self.column(|u| u.powi(power))).collect();
        let solution = linear(columns, &self.y).ok_or(FitError::OutOfRange)?;
        // Horner's rule, on polynomials in x.
        let mut coefficients: Vec<f64> = Vec::new();
        for &next in &solution.coefficients {
            coefficients.push(0.0);
            for place in (0..coefficients.len()).rev() {
                let higher = place.checked_sub(1).map_or(0.0, |higher| coefficients[higher]);
                coefficients[place] = (coefficients[place] - self.first * higher) / self.width;
            }
            let last = coefficients.len() - 1;
            coefficients[last] += next;
        }
        Ok(Solution { coefficients, ..solution })
    }

    pub fn power(&self) -> Found {
        let largest = self.y.iter().fold(0.0, |most: f64, y| most.max(y.abs()));
        let has_sign = |sign: f64| self.y.iter().any(|y| sign * y > 0.05 * largest);
        if self.first < 0.0 {
            return Err(FitError::NegativeX);
        } else if has_sign(1.0) && has_sign(-1.0) {
            return Err(FitError::ChangesSign);
        }
        let last = self.first + self.width;
        let solve =
            |[n]: [f64; 1]| linear(vec![self.x.iter().map(|x| (x / last).powf(n)).collect()], &self.y);
        let guesses = (-8..=8).map(|half| [0.5 * f64::from(half) + 0.01]);
        let ([n], solution) = separable(guesses, solve).ok_or(FitError::OutOfRange)?;
        Ok(Solution { coefficients: vec![solution.coefficients[0] / last.powf(n), n], ..solution })
    }

    pub fn exponential(&self) -> Found {
        let solve =
            |[k]: [f64; 1]| linear(vec![self.column(|u| (k * u).exp()), self.column(|_| 1.0)], &self.y);
        let guesses = (-4..8).flat_map(|power| [1.0, -1.0].map(|sign| [sign * 2_f64.powi(power)]));
        let ([k], solution) = separable(guesses, solve).ok_or(FitError::OutOfRange)?;
        if k.abs() < 1e-3 {
            return Err(FitError::Straight);
        }
        let (rate, linear) = (k / self.width, &solution.coefficients);
        Ok(Solution { coefficients: vec![self.at_zero(linear[0], rate)?, rate, linear[1]], ..solution })
    }

    fn wave(&self, decay: f64, turning: f64) -> Option<Solution> {
        let wave = |wave: fn(f64) -> f64| self.column(|u| (-decay * u).exp() * wave(turning * u));
        linear(vec![wave(f64::sin), wave(f64::cos), self.column(|_| 1.0)], &self.y)
    }

    pub fn sine(&self) -> Found {
        let turning = self.strongest_turning();
        let guesses = [1.0, 0.7, 1.4].map(|factor| [factor * turning]);
        let ([turning], solution) =
            separable(guesses, |[turning]| self.wave(0.0, turning)).ok_or(FitError::NoSwing)?;
        let mut solution = self.wave_in_x(0.0, turning, solution)?;
        solution.coefficients.remove(1);
        Ok(solution)
    }

    pub fn damped_sine(&self) -> Found {
        let turning = self.strongest_turning();
        // Heavy damping moves the spectrum's peak down, and a short span blurs it.
        let turnings = [turning, 0.7 * turning, 1.4 * turning, 2.5 * turning];
        let guesses =
            turnings.into_iter().flat_map(|turning| [0.0, 2.0, 6.0, 20.0].map(|decay| [decay, turning]));
        let ([decay, turning], solution) =
            separable(guesses, |[decay, turning]| self.wave(decay, turning)).ok_or(FitError::NoSwing)?;
        self.wave_in_x(decay, turning, solution)
    }

    /// The coefficients of a damped sine.
    fn wave_in_x(&self, decay: f64, turning: f64, solution: Solution) -> Found {
        if turning.abs() < 0.9 * PI {
            return Err(FitError::NoSwing);
        }
        let linear = &solution.coefficients;
        let (sine, cosine) = (linear[0] * turning.signum(), linear[1]);
        let (decay, turning) = (decay / self.width, turning.abs() / self.width);
        let phase = PI - (PI - cosine.atan2(sine) + turning * self.first).rem_euclid(TAU);
        let coefficients = vec![self.at_zero(sine.hypot(cosine), -decay)?, decay, turning, phase, linear[2]];
        Ok(Solution { coefficients, ..solution })
    }

    /// At x = 0, the size of what has that size at the first point and grows at `rate`.
    fn at_zero(&self, size: f64, rate: f64) -> Result<f64, FitError> {
        Some(size * (-rate * self.first).exp()).filter(|size| size.is_normal()).ok_or(FitError::OutOfRange)
    }

    /// The peak of the periodogram, in radians across the span.
    pub fn strongest_turning(&self) -> f64 {
        let count = self.u.len().min(MOST_SAMPLES);
        let nearest =
            |place: usize| self.u.partition_point(|&u| u < (place as f64 - 0.25) / (count - 1) as f64);
        let even: Vec<f64> = (0..count).map(|place| self.y[nearest(place).min(self.y.len() - 1)]).collect();
        let mean = even.iter().sum::<f64>() / count as f64;
        // Goertzel's recurrence.
        let power = |turning: f64| {
            let factor = 2.0 * (turning / (count - 1) as f64).cos();
            let (last, before) =
                even.iter().fold((0.0, 0.0), |(last, before), y| (y - mean + factor * last - before, last));
            last * last + before * before - factor * last * before
        };
        let spectrum = (2..2 * (count - 1))
            .map(|quarters| 0.5 * PI * quarters as f64)
            .map(|turning| (turning, power(turning)));
        spectrum.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(TAU, |peak| peak.0)
    }
}
