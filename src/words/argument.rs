//! What can stand in a message.

use fluent_bundle::FluentValue;

/// A text or a number. `tr!` only borrows it, as `format!` does.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {
        $(impl Argument for $number {
            fn to_fluent(&self) -> FluentValue<'_> {
                self.into()
            }
        })*
    };
}

numbers!(i32, u32, u64, usize, f32, f64);
