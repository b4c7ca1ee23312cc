//! A curve that the user has typed, whose unknown names are its parameters.
//!
//! Those in which it is linear are solved for. The others are searched for from many starts, each made of sizes that
//! the points suggest, since nobody has given a guess.

use std::f64::consts::TAU;

use super::curves::Points;
use super::error::FitError;
use super::least_squares::{Solution, linear, separable};
use crate::formula::{Angles, Dual, Formula, Number};
use crate::physics::Fingerprint;

const MOST_PARAMETERS: usize = 6;
const STARTS: u64 = 1_200;
/// The starts are compared on so many points.
const SAMPLES: usize = 120;
/// Of those, the best are followed to their minima.
const FOLLOWED: usize = 4;
/// No parameter has one of these names.
const CONSTANTS: [&str; 6] = ["pi", "π", "e", "inf", "rad", "deg"];

#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    /// Each name is the place of a parameter, or else x.
    formula: Formula<Option<usize>>,
    pub parameters: Vec<String>,
}

impl Typed {
    /// It may begin with `y =`.
    pub fn read(text: &str) -> Result<Self, FitError> {
        let text = text
            .trim()
            .strip_prefix('y')
            .and_then(|rest| rest.trim_start().strip_prefix('='))
            .unwrap_or(text);
        let mut parameters: Vec<String> = Vec::new();
        let formula = Formula::read(text.trim(), Angles::Radians, |name| match name {
            "x" | "t" => Ok(None),
            _ if CONSTANTS.contains(&name) => Err(String::new()),
            _ => Ok(parameters.iter().position(|known| known == name).or_else(|| {
                parameters.push(name.to_owned());
                Some(parameters.len() - 1)
            })),
        })?;
        let is_curve =
            formula.variables().contains(&None) && (1..=MOST_PARAMETERS).contains(&parameters.len());
        if is_curve {
            Ok(Self { formula, parameters })
        } else {
            Err(FitError::NoParameters { most: MOST_PARAMETERS })
        }
    }

    pub fn text(&self) -> &str {
        self.formula.text()
    }

    pub fn at(&self, x: f64, parameters: &[f64]) -> f64 {
        self.formula.value(|place| place.map_or(x, |place| parameters[place]))
    }

    /// The places of parameters in which it is linear all at once: there its value halfway is the mean of those at the ends.
    fn linear_ones(&self, points: &Points) -> Vec<usize> {
        let (mut found, count) = (Vec::new(), self.parameters.len());
        for tried in 0..count {
            found.push(tried);
            let is_straight = |others: f64| {
                let values = |share: f64| -> Vec<f64> {
                    let value = |place: usize| {
                        if found.contains(&place) {
                            0.37 + share * (0.61 + 0.23 * place as f64)
                        } else {
                            others * (1.1 + 0.13 * place as f64)
                        }
                    };
                    (0..count).map(value).collect()
                };
                points
                    .x
                    .iter()
                    .step_by(points.x.len().div_ceil(7))
                    .filter_map(move |&x| {
                        let [low, middle, high] = [0.0, 0.5, 1.0].map(|share| self.at(x, &values(share)));
                        let bend = low + high - 2.0 * middle;
                        bend.is_finite().then(|| bend.abs() <= 1e-13 * (low.abs() + high.abs()))
                    })
                    .collect::<Vec<bool>>()
            };
            let tests = [1.0, points.width, 1.0 / points.width].map(is_straight).concat();
            if tests.is_empty() || tests.contains(&false) {
                found.pop();
            }
        }
        found
    }

    pub(super) fn fit(&self, points: &Points) -> Result<Solution, FitError> {
        let solved = self.linear_ones(points);
        let searched: Vec<usize> =
            (0..self.parameters.len()).filter(|place| !solved.contains(place)).collect();
        // The searched ones are in units of their start, so that each is about 1.
        let solve = |[x, y]: [&[f64]; 2], start: &[f64], shares: &[f64]| {
            let curve = |values: &[f64]| -> Vec<f64> { x.iter().map(|&x| self.at(x, values)).collect() };
            let mut values = vec![0.0; self.parameters.len()];
            searched
                .iter()
                .zip(start)
                .zip(shares)
                .for_each(|((&place, size), share)| values[place] = size * share);
            let rest = curve(&values);
            let beyond_rest =
                |all: &[f64]| all.iter().zip(&rest).map(|(all, rest)| all - rest).collect::<Vec<f64>>();
            let column = |&place: &usize| {
                let mut values = values.clone();
                values[place] = 1.0;
                beyond_rest(&curve(&values))
            };
            let solution = linear(solved.iter().map(column).collect(), &beyond_rest(y))?;
            solved.iter().zip(&solution.coefficients).for_each(|(&place, &value)| values[place] = value);
            Some(Solution { coefficients: values, ..solution })
        };
        let (sizes, ones) = (sizes(points), vec![1.0; searched.len()]);
        // The first are of the sizes themselves. The rest are up to 30 times off, for factors that the formula may have.
        let start = |number: u64| -> Vec<f64> {
            let value = |place: u64| {
                let factor = if number < STARTS / 4 {
                    1.0
                } else {
                    30_f64.powf(2.0 * share([number, place, 1]) - 1.0)
                };
                factor * sizes[(share([number, place, 0]) * sizes.len() as f64) as usize]
            };
            (0..searched.len() as u64).map(value).collect()
        };
        // Unevenly chosen, so that no fast wave passes for a slow one.
        let is_sampled =
            |&place: &usize| share([place as u64, 0, 2]) * (points.x.len() as f64) < SAMPLES as f64;
        let few = [&points.x, &points.y]
            .map(|all| (0..all.len()).filter(is_sampled).map(|place| all[place]).collect::<Vec<f64>>());
        let mut starts: Vec<Vec<f64>> = (0..STARTS).map(start).collect();
        starts.sort_by(|a, b| b.partial_cmp(a).unwrap_or(std::cmp::Ordering::Equal));
        starts.dedup();
        let mut tried: Vec<(f64, Vec<f64>)> = starts
            .into_iter()
            .filter_map(|start| Some((solve([&few[0], &few[1]], &start, &ones)?.cost(), start)))
            .collect();
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        let followed = tried.iter().take(FOLLOWED).filter_map(|(_, start)| {
            separable([ones.clone()], |shares| solve([&points.x, &points.y], start, &shares))
        });
        // Of equally good ones the first is kept, whose parameters are the more positive.
        let better = |best: Solution, other: Solution| {
            if other.cost() < (1.0 - 1e-6) * best.cost() { other } else { best }
        };
        let best = followed.map(|(_, solution)| solution).reduce(better);
        best.filter(|best| self.tells_apart(points, &best.coefficients)).ok_or(FitError::Undetermined)
    }

    /// Whether each parameter does something to the curve there that those before it cannot.
    fn tells_apart(&self, points: &Points, values: &[f64]) -> bool {
        let slopes = |varied: usize| -> Vec<f64> {
            let at = |x: f64| {
                self.formula.value(|place| match *place {
                    None => Dual::constant(x),
                    Some(place) => Dual { value: values[place], slopes: [f64::from(place == varied)] },
                })
            };
            points
                .x
                .iter()
                .map(|&x| at(x).slopes[0])
                .map(|slope| if slope.is_finite() { slope } else { 0.0 })
                .collect()
        };
        linear((0..values.len()).map(slopes).collect(), &points.y).is_some()
    }
}

/// From 0 to 1, as if at random, and always the same.
fn share(words: [u64; 3]) -> f64 {
    (Fingerprint::of(|word| words.into_iter().chain(words).for_each(word)).0 >> 11) as f64
        / (1_u64 << 53) as f64
}

/// What a rate, a frequency, a period, a place, a width, a height or a pure number may be about.
fn sizes(points: &Points) -> Vec<f64> {
    let (width, turning) = (points.width, points.strongest_turning() / points.width);
    let tallest =
        (0..points.y.len()).max_by(|&a, &b| points.y[a].abs().total_cmp(&points.y[b].abs())).unwrap_or(0);
    let of_x = [
        turning,
        turning * turning,
        turning / TAU,
        TAU / turning,
        1.0 / width,
        5.0 / width,
        -1.0 / width,
        width,
        0.15 * width,
    ];
    let others = [points.x[tallest], points.y[tallest], 1.0, 2.5, -1.0];
    of_x.into_iter().chain(others).filter(|size| size.is_normal()).collect()
}
