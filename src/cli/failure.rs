//! How a command fails, and how it says so.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::scene::{SceneError, disk};

pub enum Failure {
    /// A scene, a file or the display is at fault.
    Fault(String),
    /// The arguments are, though only the scene could show it.
    Usage(String),
}

impl Failure {
    pub fn usage(flag: &str, value: &str, cause: impl Display) -> Self {
        Self::Usage(format!("{flag} {value}: {cause}"))
    }

    /// Prints it, and gives its exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Fault(message) => {
                complain(message);
                ExitCode::FAILURE
            }
            Self::Usage(message) => {
                complain(format_args!("error: {message}"));
                ExitCode::from(2)
            }
        }
    }
}

impl From<SceneError> for Failure {
    fn from(error: SceneError) -> Self {
        Self::Fault(error.to_string())
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A reader that has seen enough is no fault.
pub fn unless_pipe_closed(error: io::Error) -> Result<(), Failure> {
    match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => {
            Err(SceneError::new(format!("the output cannot be written: {}", disk::plain_words(&error)))
                .into())
        }
    }
}
