//! The exact sum over pairs, four at a time. The order of the additions is fixed, so the bits do not
//! depend on the processor's vector instructions.

use std::ops::Range;

use glam::DVec2;

use super::source::Source;
use crate::physics::engine::lanes::{Kernel, Lanes, vectorised};

const WIDTH: usize = 4;

/// Sources and the pulls on them, one array for each number.
#[derive(Debug, Default)]
pub struct Points {
    /// x, y, strength and core.
    inputs: [Vec<f64>; 4],
    /// x and y.
    pulls: [Vec<f64>; 2],
}

impl Points {
    /// Takes these sources, with no pull on them yet.
    pub fn load(&mut self, sources: &[Source]) {
        for (part, column) in self.inputs.iter_mut().enumerate() {
            let numbers =
                |source: &Source| [source.position.x, source.position.y, source.strength, source.core];
            column.clear();
            column.extend(sources.iter().map(|source| numbers(source)[part]));
        }
        for column in &mut self.pulls {
            column.clear();
            column.resize(sources.len(), 0.0);
        }
    }

    pub fn pull(&self, index: usize) -> DVec2 {
        DVec2::new(self.pulls[0][index], self.pulls[1][index])
    }

    pub fn add_pull(&mut self, index: usize, pull: DVec2) {
        self.pulls[0][index] += pull.x;
        self.pulls[1][index] += pull.y;
    }

    /// Adds the pulls between each of `rows` and each later one of `columns`. Returns their Σ s·s′/r.
    pub fn interact(&mut self, rows: Range<usize>, columns: Range<usize>) -> f64 {
        vectorised(Block { points: self, rows, columns })
    }
}

struct Block<'a> {
    points: &'a mut Points,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Kernel for Block<'_> {
    type Output = f64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f64 {
        let (Points { inputs, pulls: [pulls_x, pulls_y] }, mut depth) = (self.points, 0.0);
        for row in self.rows {
            let later = self.columns.start.max(row + 1)..self.columns.end;
            let own = [inputs[0][row], inputs[1][row], inputs[2][row], inputs[3][row]];
            let column = |part: usize| &inputs[part][later.clone()];
            let others = [column(0), column(1), column(2), column(3)];
            let sums = sum_row(own, others, &mut pulls_x[later.clone()], &mut pulls_y[later]);
            pulls_x[row] += sums[0];
            pulls_y[row] += sums[1];
            depth += sums[2];
        }
        depth
    }
}

/// Gives the `others` their pulls toward one source, and returns the sums of [`pair`] for that one.
#[inline(always)]
fn sum_row(own: [f64; 4], others: [&[f64]; 4], pulls_x: &mut [f64], pulls_y: &mut [f64]) -> [f64; 3] {
    let (count, mut sums) = (pulls_x.len(), [[0.0; WIDTH]; 3]);
    let whole = count - count % WIDTH;
    for first in (0..whole).step_by(WIDTH) {
        let load = |column: &[f64]| column[first..].first_chunk::<WIDTH>().copied().unwrap_or_default();
        let [x, y, strength, core] = [load(others[0]), load(others[1]), load(others[2]), load(others[3])];
        let (mut new_x, mut new_y) = (load(pulls_x), load(pulls_y));
        for lane in 0..WIDTH {
            let [pull_x, pull_y, depth] = pair(own, [x[lane], y[lane], strength[lane], core[lane]]);
            new_x[lane] -= pull_x;
            new_y[lane] -= pull_y;
            sums[0][lane] += pull_x;
            sums[1][lane] += pull_y;
            sums[2][lane] += depth;
        }
        pulls_x[first..first + WIDTH].copy_from_slice(&new_x);
        pulls_y[first..first + WIDTH].copy_from_slice(&new_y);
    }
    let total = |[a, b, c, d]: [f64; WIDTH]| (a + c) + (b + d);
    let mut sums = [total(sums[0]), total(sums[1]), total(sums[2])];
    for index in whole..count {
        let terms = pair(own, [others[0][index], others[1][index], others[2][index], others[3][index]]);
        pulls_x[index] -= terms[0];
        pulls_y[index] -= terms[1];
        sums = [sums[0] + terms[0], sums[1] + terms[1], sums[2] + terms[2]];
    }
    sums
}

/// The x and y of the pull on the first source, and the pair's s·s′/r.
#[inline(always)]
fn pair(own: [f64; 4], other: [f64; 4]) -> [f64; 3] {
    let (x, y, core) = (other[0] - own[0], other[1] - own[1], own[3] + other[3]);
    let (squared, least) = (x * x + y * y, core * core);
    let softened = if squared > least { squared } else { least };
    let weight = own[2] * other[2] / (softened * softened.sqrt());
    [weight * x, weight * y, weight * (1.5 * softened - 0.5 * squared)]
}
