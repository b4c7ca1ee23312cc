//! What the page tells the app of itself as it starts.

use std::path::PathBuf;
use std::sync::OnceLock;

use serde::Deserialize;

/// A tab cannot close itself, nor open a file again by its path.
pub const IS_INSTALLED: bool = false;

#[derive(Deserialize)]
pub struct Surroundings {
    /// Without its fragment.
    address: String,
    languages: Vec<String>,
    has_command_key: bool,
    /// The page as it was loaded.
    source: String,
    /// Whether the browser asks for a file's name itself.
    pub has_save_dialog: bool,
    /// Whether the user has just followed a link to a scene, and not reloaded one.
    pub follows_link: bool,
    /// A random number, which no other tab has.
    pub tab: u64,
    pub last_claim: Option<PathBuf>,
}

static SURROUNDINGS: OnceLock<Surroundings> = OnceLock::new();

pub fn enter(surroundings: Surroundings) {
    SURROUNDINGS.get_or_init(|| surroundings);
}

pub fn get() -> Option<&'static Surroundings> {
    SURROUNDINGS.get()
}

/// As BCP 47 tags, the best liked first.
pub fn languages() -> Vec<String> {
    get().map(|it| it.languages.clone()).unwrap_or_default()
}

/// Whether shortcuts are made with Cmd.
pub fn has_command_key() -> bool {
    get().is_some_and(|it| it.has_command_key)
}

/// The app as a web page.
pub fn web_page() -> Option<String> {
    get().map(|it| it.source.clone())
}

/// What a link to the app begins with.
pub fn address() -> Option<String> {
    get().map(|it| it.address.clone())
}
