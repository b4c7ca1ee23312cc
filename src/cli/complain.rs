//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
