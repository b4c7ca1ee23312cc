//! The words that carom shows, from the Fluent files of `locales/`, in the language of this thread.
//!
//! A thread speaks English until it is told otherwise, and only the window tells it.

mod argument;
mod catalogue;
pub mod keys;
mod locale;
#[cfg(test)]
mod tests;

pub use self::argument::Argument;
pub use self::locale::{Language, Locale, Phrase, format};

/// A message in this thread's language. A key or an argument that English lacks does not compile.
///
/// `tr!(undo)` is a `&'static str`. `tr!(saved, file = name)`, or `tr!(saved, file)`, is a `String`.
/// An argument is a text, or a number, which can choose a plural.
macro_rules! tr {
    ($key:ident) => {
        $crate::words::phrase!($key).text()
    };
    ($key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        use $crate::words::Argument as _;
        let _ = $crate::words::keys::$key { $($name: ()),+ };
        $crate::words::format(
            stringify!($key),
            &[$((stringify!($name), $crate::words::tr!(@ $name $($value)?).to_fluent())),+],
        )
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { &$value };
}

/// A message without arguments as a [`Phrase`], for constants and ids.
macro_rules! phrase {
    ($key:ident) => {
        $crate::words::Phrase($crate::words::keys::$key)
    };
}

pub(crate) use {phrase, tr};
