//! The sparse Cholesky factor L of I + Jᵀ·W·J, in blocks of 3 × 3, by the left-looking method.

use std::array::from_fn;

use super::pattern::Pattern;
use super::scaled_row::{ScaledRow, Vector};
use crate::physics::engine::support::lanes::{Doubles, Kernel, Lanes, vectorised};

/// Its three columns. On the diagonal, a finished block holds its inverse.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Block([Vector; 3]);

impl Block {
    /// This block times a vector, each of whose parts fills all lanes.
    #[inline(always)]
    fn times<D: Doubles>(&self, [x, y, z]: [D; 3]) -> D {
        D::load(self.0[0]) * x + D::load(self.0[1]) * y + D::load(self.0[2]) * z
    }

    #[inline(always)]
    fn row<D: Doubles>(&self, row: usize) -> [D; 3] {
        [splat(self.0[0][row]), splat(self.0[1][row]), splat(self.0[2][row])]
    }

    /// Adds the outer product `left`·`right`ᵀ.
    #[inline(always)]
    fn add_product<D: Doubles>(&mut self, left: D, right: &Vector) {
        for (column, &factor) in self.0.iter_mut().zip(right) {
            *column = (D::load(*column) + left * splat(factor)).store();
        }
    }

    /// The inverse of its own Cholesky factor. No pivot of a matrix above I is below 1, whatever rounding says.
    #[inline(always)]
    fn inverse_factor(&self) -> Self {
        let ([a, b, c], inverse_root) = (self.0, |pivot: f64| 1.0 / pivot.max(1.0).sqrt());
        let first = inverse_root(a[0]);
        let (l10, l20) = (a[1] * first, a[2] * first);
        let second = inverse_root(b[1] - l10 * l10);
        let l21 = (b[2] - l20 * l10) * second;
        let third = inverse_root(c[2] - l20 * l20 - l21 * l21);
        let m10 = -l10 * first * second;
        Self([
            [first, m10, -(l20 * first + l21 * m10) * third, 0.0],
            [0.0, second, -l21 * second * third, 0.0],
            [0.0, 0.0, third, 0.0],
        ])
    }
}

#[inline(always)]
fn splat<D: Doubles>(value: f64) -> D {
    D::load([value; 4])
}

#[inline(always)]
fn spread<D: Doubles>(vector: &Vector) -> [D; 3] {
    [splat(vector[0]), splat(vector[1]), splat(vector[2])]
}

#[derive(Debug, Default)]
pub struct Cholesky {
    /// In the pattern's order, and then a spare that takes what belongs to fixed bodies.
    blocks: Vec<Block>,
    /// By row: its block in the column that is being worked on.
    block_of_row: Vec<u32>,
}

impl Cholesky {
    /// Factorises for the rows' present weights.
    pub fn factorise(&mut self, pattern: &Pattern, rows: &[ScaledRow]) {
        self.blocks.clear();
        self.blocks.resize(pattern.rows.len() + 1, Block::default());
        self.block_of_row.resize(pattern.len(), 0);
        vectorised(Factorise { factor: self, pattern, rows });
    }

    /// Replaces a right-hand side with the solution.
    pub fn solve(&self, pattern: &Pattern, values: &mut [Vector]) {
        vectorised(Substitute { blocks: &self.blocks, pattern, values });
    }
}

struct Factorise<'a> {
    factor: &'a mut Cholesky,
    pattern: &'a Pattern,
    rows: &'a [ScaledRow],
}

impl Kernel for Factorise<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { factor: Cholesky { blocks, block_of_row }, pattern, rows } = self;
        let (blocks, block_of_row) = (&mut blocks[..], &mut block_of_row[..]);
        for row in rows.iter().filter(|row| row.weight > 0.0) {
            let [first, second] = &row.gradient;
            let weight: L::Doubles = splat(row.weight);
            let weighted = [weight * Doubles::load(*first), weight * Doubles::load(*second)];
            blocks[pattern.starts[row.ends[0] as usize] as usize].add_product(weighted[0], first);
            blocks[pattern.starts[row.ends[1] as usize] as usize].add_product(weighted[1], second);
            blocks[row.block as usize].add_product(weighted[1], first);
        }
        for column in 0..pattern.len() {
            let own = pattern.blocks_of(column);
            let (earlier, later) = blocks.split_at_mut(own.start);
            let later = &mut later[..own.len()];
            (0..).zip(&pattern.rows[own]).for_each(|(block, &row)| block_of_row[row as usize] = block);
            for &[first, end] in pattern.left_of(column) {
                let (sources, pivot) = (first as usize..end as usize, &earlier[first as usize]);
                let factors: [[L::Doubles; 3]; 3] = [pivot.row(0), pivot.row(1), pivot.row(2)];
                for (source, &row) in earlier[sources.clone()].iter().zip(&pattern.rows[sources]) {
                    let target = &mut later[block_of_row[row as usize] as usize];
                    for (part, factors) in target.0.iter_mut().zip(factors) {
                        *part = (L::Doubles::load(*part) - source.times(factors)).store();
                    }
                }
            }
            (0..3).for_each(|part| later[0].0[part][part] += 1.0);
            later[0] = later[0].inverse_factor();
            let factors: [[L::Doubles; 3]; 3] = [later[0].row(0), later[0].row(1), later[0].row(2)];
            for block in &mut later[1..] {
                let [x, y, z] = factors;
                block.0 = [block.times(x).store(), block.times(y).store(), block.times(z).store()];
            }
        }
    }
}

struct Substitute<'a> {
    blocks: &'a [Block],
    pattern: &'a Pattern,
    values: &'a mut [Vector],
}

impl Kernel for Substitute<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { blocks, pattern, values } = self;
        for column in 0..pattern.len() {
            let own = pattern.blocks_of(column);
            let (blocks, rows) = (&blocks[own.clone()], &pattern.rows[own]);
            values[column] = blocks[0].times::<L::Doubles>(spread(&values[column])).store();
            let known: [L::Doubles; 3] = spread(&values[column]);
            for (block, &row) in blocks[1..].iter().zip(&rows[1..]) {
                let value = &mut values[row as usize];
                *value = (L::Doubles::load(*value) - block.times(known)).store();
            }
        }
        for column in (0..pattern.len()).rev() {
            let own = pattern.blocks_of(column);
            let (blocks, rows) = (&blocks[own.clone()], &pattern.rows[own]);
            let mut sums: [L::Doubles; 3] = [splat(0.0); 3];
            for (block, &row) in blocks[1..].iter().zip(&rows[1..]) {
                let known = L::Doubles::load(values[row as usize]);
                for (sum, part) in sums.iter_mut().zip(block.0) {
                    *sum = *sum + L::Doubles::load(part) * known;
                }
            }
            let sums = [sums[0].store(), sums[1].store(), sums[2].store()];
            let [x, y, z]: [f64; 3] =
                from_fn(|part| values[column][part] - (sums[part][0] + sums[part][1] + sums[part][2]));
            let [a, b, c] = blocks[0].0;
            values[column] = [a[0] * x + a[1] * y + a[2] * z, b[1] * y + b[2] * z, c[2] * z, 0.0];
        }
        values[pattern.len()] = Vector::default();
    }
}
