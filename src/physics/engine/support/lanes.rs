//! Eight `f32`s, or four `f64`s, at once. Kernels are written once over [`Lanes`]; [`vectorised`] runs them with AVX2
//! where the processor has it. Neither form fuses or reorders arithmetic, so both give the same bits.

use std::array::from_fn;
use std::ops::{Add, Div, Mul, Sub};

pub const WIDTH: usize = 8;

/// Eight values in memory.
pub type Wide = [f32; WIDTH];

/// Four values that belong together: a box's sides, or a body's x, y and angular value and a zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(16))]
pub struct Quad(pub [f32; 4]);

pub trait Lanes:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    type Doubles: Doubles;

    fn splat(value: f32) -> Self;
    fn load(values: &Wide) -> Self;
    fn store(self) -> Wide;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// One bit for each lane that is at most `other`'s.
    fn at_most(self, other: Self) -> u32;
    /// `yes` in the lanes that are above zero, `no` in the others.
    fn where_positive(self, yes: Self, no: Self) -> Self;
    /// The first, second, third and fourth values of eight quads in a row.
    fn load_quads(quads: &[Quad; WIDTH]) -> [Self; 4];
    fn gather(quads: &[Quad], indices: &[u32; WIDTH]) -> [Self; 3];
    fn scatter(values: [Self; 3], quads: &mut [Quad], indices: &[u32; WIDTH]);
}

pub trait Doubles:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn load(values: [f64; 4]) -> Self;
    fn store(self) -> [f64; 4];
    fn max(self, other: Self) -> Self;
    fn sqrt(self) -> Self;
}

/// Work that is generic over the lane type. `run`, and all that it calls with lanes, must be
/// `#[inline(always)]`, or it is compiled without AVX2.
pub trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

#[inline]
pub fn vectorised<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::run(kernel) };
    }
    kernel.run::<Portable>()
}

/// Starts bringing the item at `index` into the cache, if there is one.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of::<T>()).step_by(64) {
        let address = items.as_ptr().wrapping_add(index).cast::<i8>().wrapping_add(offset);
        // SAFETY: every x86-64 has SSE, and a prefetch reads nothing, whatever its address.
        unsafe { std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (items, index);
}

/// Plain arrays, which the compiler vectorises as far as the target allows.
#[derive(Clone, Copy)]
pub struct Portable<T = f32, const N: usize = WIDTH>([T; N]);

macro_rules! portable_operator {
    ($name:ident, $method:ident) => {
        impl<T: Copy + $name<Output = T>, const N: usize> $name for Portable<T, N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    };
}
portable_operator!(Add, add);
portable_operator!(Sub, sub);
portable_operator!(Mul, mul);
portable_operator!(Div, div);

impl Doubles for Portable<f64, 4> {
    fn load(values: [f64; 4]) -> Self {
        Self(values)
    }
    fn store(self) -> [f64; 4] {
        self.0
    }
    fn max(self, other: Self) -> Self {
        Self(from_fn(|lane| if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] }))
    }
    fn sqrt(self) -> Self {
        Self(self.0.map(f64::sqrt))
    }
}

impl Lanes for Portable {
    type Doubles = Portable<f64, 4>;

    fn splat(value: f32) -> Self {
        Self([value; WIDTH])
    }
    fn load(values: &Wide) -> Self {
        Self(*values)
    }
    fn store(self) -> Wide {
        self.0
    }
    fn min(self, other: Self) -> Self {
        Self(from_fn(|lane| if self.0[lane] < other.0[lane] { self.0[lane] } else { other.0[lane] }))
    }
    fn max(self, other: Self) -> Self {
        Self(from_fn(|lane| if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] }))
    }
    fn at_most(self, other: Self) -> u32 {
        (0..WIDTH).map(|lane| u32::from(self.0[lane] <= other.0[lane]) << lane).sum()
    }
    fn where_positive(self, yes: Self, no: Self) -> Self {
        Self(from_fn(|lane| if self.0[lane] > 0.0 { yes.0[lane] } else { no.0[lane] }))
    }
    fn load_quads(quads: &[Quad; WIDTH]) -> [Self; 4] {
        from_fn(|part| Self(quads.map(|quad| quad.0[part])))
    }
    fn gather(quads: &[Quad], indices: &[u32; WIDTH]) -> [Self; 3] {
        from_fn(|part| Self(indices.map(|index| quads[index as usize].0[part])))
    }
    fn scatter([x, y, turn]: [Self; 3], quads: &mut [Quad], indices: &[u32; WIDTH]) {
        for (lane, &index) in indices.iter().enumerate() {
            quads[index as usize] = Quad([x.0[lane], y.0[lane], turn.0[lane], 0.0]);
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::ops::{Add, Div, Mul, Sub};

    use super::{Doubles, Kernel, Lanes, Quad, WIDTH, Wide};

    /// Private to this module, so that it is only ever used inside [`run`].
    #[derive(Clone, Copy)]
    struct Avx2(__m256);

    #[derive(Clone, Copy)]
    struct Avx2Doubles(__m256d);

    #[target_feature(enable = "avx2")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    macro_rules! with_avx2 {
        ($intrinsics:expr) => {
            // SAFETY: These types are only used inside `run`, which has the feature, and every pointer
            // comes from a reference to as many floats as are read or written, or from a checked index.
            unsafe { $intrinsics }
        };
    }

    macro_rules! operator {
        ($name:ident, $method:ident, $singles:ident, $doubles:ident) => {
            operator!(Avx2: $name, $method, $singles);
            operator!(Avx2Doubles: $name, $method, $doubles);
        };
        ($type:ty: $name:ident, $method:ident, $intrinsic:ident) => {
            impl $name for $type {
                type Output = Self;
                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(with_avx2!($intrinsic(self.0, other.0)))
                }
            }
        };
    }
    operator!(Add, add, _mm256_add_ps, _mm256_add_pd);
    operator!(Sub, sub, _mm256_sub_ps, _mm256_sub_pd);
    operator!(Mul, mul, _mm256_mul_ps, _mm256_mul_pd);
    operator!(Div, div, _mm256_div_ps, _mm256_div_pd);

    impl Doubles for Avx2Doubles {
        #[inline(always)]
        fn load(values: [f64; 4]) -> Self {
            Self(with_avx2!(_mm256_loadu_pd(values.as_ptr())))
        }
        #[inline(always)]
        fn store(self) -> [f64; 4] {
            let mut values = [0.0; 4];
            with_avx2!(_mm256_storeu_pd(values.as_mut_ptr(), self.0));
            values
        }
        #[inline(always)]
        fn max(self, other: Self) -> Self {
            Self(with_avx2!(_mm256_max_pd(self.0, other.0)))
        }
        #[inline(always)]
        fn sqrt(self) -> Self {
            Self(with_avx2!(_mm256_sqrt_pd(self.0)))
        }
    }

    /// Transposes the 4 by 4 block in each half of four registers.
    #[inline(always)]
    fn transpose([a, b, c, d]: [__m256; 4]) -> [__m256; 4] {
        with_avx2!({
            let (ab_low, ab_high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
            let (cd_low, cd_high) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
            [
                _mm256_shuffle_ps::<0x44>(ab_low, cd_low),
                _mm256_shuffle_ps::<0xEE>(ab_low, cd_low),
                _mm256_shuffle_ps::<0x44>(ab_high, cd_high),
                _mm256_shuffle_ps::<0xEE>(ab_high, cd_high),
            ]
        })
    }

    /// Panics unless all indices are below `count`. Eight single checks would take a tenth of a sweep.
    #[inline(always)]
    fn check(indices: &[u32; WIDTH], count: usize) {
        let within = with_avx2!({
            let (indices, last) = (
                _mm256_loadu_si256(indices.as_ptr().cast()),
                _mm256_set1_epi32(count.saturating_sub(1) as i32),
            );
            _mm256_movemask_epi8(_mm256_cmpeq_epi32(_mm256_max_epu32(indices, last), last))
        });
        assert!(within == -1 && count > 0);
    }

    #[inline(always)]
    fn load_all(quads: &[Quad], indices: &[u32; WIDTH]) -> [__m256; 4] {
        check(indices, quads.len());
        let at = |lane: usize| quads.as_ptr().wrapping_add(indices[lane] as usize).cast::<f32>();
        transpose(with_avx2!([
            _mm256_loadu2_m128(at(4), at(0)),
            _mm256_loadu2_m128(at(5), at(1)),
            _mm256_loadu2_m128(at(6), at(2)),
            _mm256_loadu2_m128(at(7), at(3)),
        ]))
    }

    impl Lanes for Avx2 {
        type Doubles = Avx2Doubles;

        #[inline(always)]
        fn splat(value: f32) -> Self {
            Self(with_avx2!(_mm256_set1_ps(value)))
        }
        #[inline(always)]
        fn load(values: &Wide) -> Self {
            Self(with_avx2!(_mm256_loadu_ps(values.as_ptr())))
        }
        #[inline(always)]
        fn store(self) -> Wide {
            let mut values = [0.0; WIDTH];
            with_avx2!(_mm256_storeu_ps(values.as_mut_ptr(), self.0));
            values
        }
        #[inline(always)]
        fn min(self, other: Self) -> Self {
            Self(with_avx2!(_mm256_min_ps(self.0, other.0)))
        }
        #[inline(always)]
        fn max(self, other: Self) -> Self {
            Self(with_avx2!(_mm256_max_ps(self.0, other.0)))
        }
        #[inline(always)]
        fn at_most(self, other: Self) -> u32 {
            with_avx2!(_mm256_movemask_ps(_mm256_cmp_ps::<_CMP_LE_OQ>(self.0, other.0))) as u32
        }
        #[inline(always)]
        fn where_positive(self, yes: Self, no: Self) -> Self {
            Self(with_avx2!(_mm256_blendv_ps(
                no.0,
                yes.0,
                _mm256_cmp_ps::<_CMP_GT_OQ>(self.0, _mm256_setzero_ps())
            )))
        }
        #[inline(always)]
        fn load_quads(quads: &[Quad; WIDTH]) -> [Self; 4] {
            let [first, second, third, fourth] = load_all(quads, &[0, 1, 2, 3, 4, 5, 6, 7]);
            [Self(first), Self(second), Self(third), Self(fourth)]
        }
        #[inline(always)]
        fn gather(quads: &[Quad], indices: &[u32; WIDTH]) -> [Self; 3] {
            let [x, y, turn, _] = load_all(quads, indices);
            [Self(x), Self(y), Self(turn)]
        }
        #[inline(always)]
        fn scatter([x, y, turn]: [Self; 3], quads: &mut [Quad], indices: &[u32; WIDTH]) {
            check(indices, quads.len());
            let first = quads.as_mut_ptr();
            for (lane, two) in transpose([x.0, y.0, turn.0, Self::splat(0.0).0]).into_iter().enumerate() {
                let [low, high] =
                    [lane, lane + 4].map(|lane| first.wrapping_add(indices[lane] as usize).cast::<f32>());
                with_avx2!(_mm256_storeu2_m128(high, low, two));
            }
        }
    }
}
