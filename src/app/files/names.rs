//! Names for the files that a scene is written to.

/// A file name for a scene of that title, with that extension.
pub fn name_for(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| letter.is_whitespace() || letter.is_ascii() && !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").to_lowercase().chars().take(48).collect();
    format!("{}.{extension}", if stem.is_empty() { "scene" } else { &stem })
}

/// Whether a file's name has only dots and spaces, apart from that extension.
pub fn is_blank_name(name: &str, extension: &str) -> bool {
    let name = name.trim().to_lowercase();
    let stem = name.strip_suffix(&format!(".{extension}")).unwrap_or(&name);
    stem.chars().all(|sign| sign == '.' || sign.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_in_any_script_becomes_a_plain_file_name() {
        assert_eq!(name_for("Maçã / Pêra: 2", "ron"), "maçã-pêra-2.ron");
        assert_eq!(name_for(" ../ ", "ron"), "scene.ron");
    }
}
