//! What a formula can be reckoned in: plain numbers, or numbers that carry their derivatives.

pub trait Number: Copy {
    fn constant(value: f64) -> Self;
    fn value(self) -> f64;
    /// A `value` that depends on two `operands`. `slope` gives its derivative by one of them.
    fn chain(value: f64, operands: [Self; 2], slope: impl Fn(usize) -> f64) -> Self;
}

impl Number for f64 {
    #[inline]
    fn constant(value: f64) -> Self {
        value
    }

    #[inline]
    fn value(self) -> f64 {
        self
    }

    #[inline]
    fn chain(value: f64, _: [Self; 2], _: impl Fn(usize) -> f64) -> Self {
        value
    }
}

/// A number with its derivatives by `N` things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dual<const N: usize> {
    pub value: f64,
    pub slopes: [f64; N],
}

impl<const N: usize> Number for Dual<N> {
    #[inline]
    fn constant(value: f64) -> Self {
        Self { value, slopes: [0.0; N] }
    }

    #[inline]
    fn value(self) -> f64 {
        self.value
    }

    #[inline]
    fn chain(value: f64, operands: [Self; 2], slope: impl Fn(usize) -> f64) -> Self {
        let mut result = Self::constant(value);
        // What does not change adds nothing, even where the slope by it is infinite.
        for side in (0..2).filter(|&side| operands[side].slopes != [0.0; N]) {
            let slope = slope(side);
            for (sum, inner) in
                result.slopes.iter_mut().zip(operands[side].slopes).filter(|(_, inner)| *inner != 0.0)
            {
                *sum += slope * inner;
            }
        }
        result
    }
}
