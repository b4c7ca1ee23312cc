//! What the app finds around it: the user's languages, and the page that it can export.

/// Whether the app is a window that it can close, with files that it can open again by their paths.
pub const IS_INSTALLED: bool = true;

/// From the program's folder: in the zip for Windows, in the package for Linux, and in a source tree.
const PAGE_PLACES: [&str; 3] = ["carom.html", "../share/carom/carom.html", "../../dist/carom.html"];

/// As BCP 47 tags, the best liked first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Whether shortcuts are made with Cmd.
pub fn has_command_key() -> bool {
    cfg!(target_os = "macos")
}

/// The app as a web page, if this build comes with it.
pub fn web_page() -> Option<String> {
    let program = std::env::current_exe().ok()?;
    PAGE_PLACES.iter().find_map(|place| std::fs::read_to_string(program.with_file_name(place)).ok())
}

/// What a link to the app begins with, where it has an address.
pub fn address() -> Option<String> {
    None
}
