//! The exact sum over pairs, four at a time. The order of the additions is fixed, so the bits do not
//! depend on the processor's vector instructions.

use std::array::from_fn;
use std::ops::Range;

use glam::DVec2;

use super::source::Source;
use crate::physics::engine::support::lanes::{Doubles, Kernel, Lanes, vectorised};

const WIDTH: usize = 4;

/// Sources and the pulls on them, one array for each number, with room to read four from anywhere.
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
            column.extend([0.0; WIDTH]);
        }
        for column in &mut self.pulls {
            column.clear();
            column.resize(sources.len() + WIDTH, 0.0);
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
        let mut depth = 0.0;
        for row in self.rows {
            depth +=
                sum_row::<L::Doubles>(self.points, row, self.columns.start.max(row + 1)..self.columns.end);
        }
        depth
    }
}

/// Adds the pulls between one source and each of `others`, and returns their Σ s·s′/r.
#[inline(always)]
fn sum_row<D: Doubles>(points: &mut Points, row: usize, others: Range<usize>) -> f64 {
    let (Points { inputs, pulls: [pulls_x, pulls_y] }, fours) = (points, others.len().div_ceil(WIDTH));
    let [x, y, strength, core] =
        inputs.each_ref().map(|column| &column[others.start..].as_chunks().0[..fours]);
    let [out_x, out_y] =
        [&mut *pulls_x, &mut *pulls_y].map(|column| &mut column[others.start..].as_chunks_mut().0[..fours]);
    let [own_x, own_y, own_strength, own_core] = inputs.each_ref().map(|column| [column[row]; WIDTH]);
    // The last four may reach past the others, where this source has no strength.
    let last_strength =
        from_fn(|lane| if WIDTH * fours + lane < others.len() + WIDTH { own_strength[0] } else { 0.0 });
    let [mut sum_x, mut sum_y, mut depth] = [D::load([0.0; WIDTH]); 3];
    for four in 0..fours {
        let (x, y) = (D::load(x[four]) - D::load(own_x), D::load(y[four]) - D::load(own_y));
        let (squared, cores) = (x * x + y * y, D::load(core[four]) + D::load(own_core));
        let softened = squared.max(cores * cores);
        let strengths =
            D::load(strength[four]) * D::load(if four + 1 < fours { own_strength } else { last_strength });
        let weight = strengths / (softened * softened.sqrt());
        let (pull_x, pull_y) = (weight * x, weight * y);
        (out_x[four], out_y[four]) =
            ((D::load(out_x[four]) - pull_x).store(), (D::load(out_y[four]) - pull_y).store());
        (sum_x, sum_y) = (sum_x + pull_x, sum_y + pull_y);
        depth = depth + weight * (softened + softened + softened - squared);
    }
    let total = |[a, b, c, d]: [f64; WIDTH]| (a + c) + (b + d);
    pulls_x[row] += total(sum_x.store());
    pulls_y[row] += total(sum_y.store());
    0.5 * total(depth.store())
}
