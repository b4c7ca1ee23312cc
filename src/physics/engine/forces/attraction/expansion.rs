//! Taylor series of 1/r in the plane, up to a total order.
//!
//! A cell's *moments* are M(a, b) = Σ s·xᵃ·yᵇ/(a!·b!) about its centre. Its *local series* holds the
//! derivatives L(a, b) there of the potential Σ s/r of all that is far from it.

use glam::DVec2;

use crate::physics::engine::support::lanes::{Doubles, Kernel, Lanes};

/// The terms with a + b below this are kept.
const TERMS: usize = 8;

/// By the power of x, and then by that of y, with room to read four from anywhere.
#[derive(Clone, Copy, Debug, Default)]
pub struct Series([[f64; TERMS + 3]; TERMS]);

/// Visits the powers (a, b) with a + b below `terms`.
#[inline(always)]
fn for_powers(terms: usize, mut visit: impl FnMut(usize, usize)) {
    for a in 0..terms {
        for b in 0..terms - a {
            visit(a, b);
        }
    }
}

impl Series {
    /// The moments of a unit source at `offset` from the centre.
    fn of_point(offset: DVec2) -> Self {
        let mut powers = [DVec2::ONE; TERMS];
        for power in 1..TERMS {
            powers[power] = powers[power - 1] * offset * (1.0 / power as f64);
        }
        let mut series = Self::default();
        for_powers(TERMS, |a, b| series.0[a][b] = powers[a].x * powers[b].y);
        series
    }

    /// The derivatives of 1/r at `offset`.
    fn of_kernel(offset: DVec2) -> Self {
        let (inverse, mut series) = (1.0 / offset.length_squared(), Self::default());
        series.0[0][0] = inverse.sqrt();
        for order in 1..TERMS {
            let n = order as f64;
            let (by_first, by_second) = ((1.0 - 2.0 * n) * inverse / n, (1.0 - n) * inverse / n);
            for a in 0..=order {
                // Where a power is too low for a term, that term's factor is zero.
                let (b, lower) = (order - a, usize::saturating_sub);
                let (d, p, q) = (&series.0, a as f64, b as f64);
                let first = p * offset.x * d[lower(a, 1)][b] + q * offset.y * d[a][lower(b, 1)];
                let second = p * (p - 1.0) * d[lower(a, 2)][b] + q * (q - 1.0) * d[a][lower(b, 2)];
                series.0[a][b] = by_first * first + by_second * second;
            }
        }
        series
    }

    /// Σ self(k + shift)·other(k).
    #[inline(always)]
    fn contract(&self, [p, q]: [usize; 2], other: &Self) -> f64 {
        let mut sum = 0.0;
        for_powers(TERMS - p - q, |a, b| sum += self.0[a + p][b + q] * other.0[a][b]);
        sum
    }

    /// Adds a source at `offset` from the centre to these moments.
    pub fn add_source(&mut self, offset: DVec2, strength: f64) {
        let point = Self::of_point(offset);
        for_powers(TERMS, |a, b| self.0[a][b] += strength * point.0[a][b]);
    }

    /// Adds the moments of a cell whose centre is at `offset` from this one's.
    pub fn add_moments(&mut self, child: &Self, offset: DVec2) {
        let point = Self::of_point(offset);
        for_powers(TERMS, |p, q| {
            for_powers(TERMS - p - q, |a, b| self.0[a + p][b + q] += child.0[p][q] * point.0[a][b]);
        });
    }

    /// Adds the local series of a cell from whose centre this one's is at `offset`.
    pub fn add_local(&mut self, parent: &Self, offset: DVec2) {
        let point = Self::of_point(offset);
        for_powers(TERMS, |p, q| self.0[p][q] += parent.contract([p, q], &point));
    }

    /// The gradient of this local series at `offset` from its centre.
    pub fn gradient(&self, offset: DVec2) -> DVec2 {
        let point = Self::of_point(offset);
        DVec2::new(self.contract([1, 0], &point), self.contract([0, 1], &point))
    }

    /// Σ s·potential over the sources that have these `moments`, by this local series.
    pub fn depth(&self, moments: &Self) -> f64 {
        self.contract([0, 0], moments)
    }
}

/// Adds to the local series of two cells what the other's moments give. Both keep the same terms, so their
/// pulls cancel exactly.
pub struct Interaction<'a> {
    pub moments: [&'a Series; 2],
    pub locals: [&'a mut Series; 2],
    /// The first's centre less the second's, in m.
    pub offset: DVec2,
}

impl Kernel for Interaction<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let (kernel, [first, second]) = (Series::of_kernel(self.offset), self.locals);
        let load = L::Doubles::load;
        // The kernel is zero beyond the last order, so whole rows can be taken, four terms at a time.
        for p in 0..TERMS {
            for q in (0..TERMS - p).step_by(4) {
                let mut sums = [load([0.0; 4]); 2];
                for a in 0..TERMS - p - q {
                    for b in 0..TERMS - p - q - a {
                        let terms = load(four(&kernel.0[a + p], b + q));
                        sums[0] = sums[0] + terms * load([SIGNS[(a + b) % 2] * self.moments[1].0[a][b]; 4]);
                        sums[1] = sums[1] + terms * load([self.moments[0].0[a][b]; 4]);
                    }
                }
                let signs = load(four(&SIGNS, p % 2));
                for (local, sum) in [(&mut first.0[p], sums[0]), (&mut second.0[p], signs * sums[1])] {
                    let sum = load(four(local, q)) + sum;
                    local[q..q + 4].copy_from_slice(&sum.store());
                }
            }
        }
    }
}

/// (−1)ⁿ.
const SIGNS: [f64; 5] = [1.0, -1.0, 1.0, -1.0, 1.0];

#[inline(always)]
fn four(row: &[f64], first: usize) -> [f64; 4] {
    let row = &row[first..first + 4];
    [row[0], row[1], row[2], row[3]]
}
