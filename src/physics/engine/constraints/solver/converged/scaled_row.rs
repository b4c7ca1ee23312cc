//! One row of a problem in which every mass is 1, scaled to length 1.

use std::array::from_fn;

/// A body's two linear parts and its angular one, and a zero that fills a vector register.
pub type Vector = [f64; 4];

/// The greatest weight of a row. Rounding in the factor is about 1e-16 times this.
pub const STIFFEST: f64 = 1e8;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub struct ScaledRow {
    pub gradient: [Vector; 2],
    /// The columns of its bodies, the lower first. Fixed bodies share the one after the last.
    pub ends: [u32; 2],
    /// The factor's block between the two.
    pub block: u32,
    /// The index of the row that it was made from.
    pub source: u32,
    /// In the factor.
    pub weight: f64,
    pub impulse: f64,
    pub low: f64,
    pub high: f64,
    pub offset: f64,
    /// Its rate at the present y, less its target.
    pub rate: f64,
    /// What was divided out: a scaled rate or impulse times this is a speed, in m/s.
    pub length: f64,
    pub compliance: f64,
}

impl ScaledRow {
    #[inline(always)]
    pub fn dot(&self, values: &[Vector]) -> f64 {
        let ([first, second], [a, b]) = (&self.gradient, self.ends.map(|end| &values[end as usize]));
        let products: Vector = from_fn(|part| first[part] * a[part] + second[part] * b[part]);
        (products[0] + products[2]) + (products[1] + products[3])
    }

    /// Adds `impulse` times its gradient.
    #[inline(always)]
    pub fn push(&self, impulse: f64, values: &mut [Vector]) {
        for (end, gradient) in self.ends.iter().zip(&self.gradient) {
            let value = &mut values[*end as usize];
            *value = from_fn(|part| value[part] + impulse * gradient[part]);
        }
    }

    #[inline(always)]
    pub fn clamp(&self, impulse: f64) -> f64 {
        let impulse = if impulse > self.low { impulse } else { self.low };
        if impulse < self.high { impulse } else { self.high }
    }

    /// The greatest weight that it may have.
    pub fn stiffness(&self) -> f64 {
        1.0 / (1.0 / STIFFEST + self.compliance)
    }

    pub fn is_equality(&self) -> bool {
        self.low == f64::NEG_INFINITY
    }

    /// How far, as a speed, it is from holding at `rate`.
    #[inline(always)]
    pub fn residual(&self, rate: f64) -> f64 {
        (self.clamp(self.impulse - rate) - self.impulse).abs() * self.length
    }
}
