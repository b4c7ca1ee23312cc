//! Makes an item of each English message in `locales/`, so that the compiler checks keys and arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The arguments of each message, by its key. An attribute is listed as `key.attribute`.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let mut folders = entries(&root, Path::is_dir);
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    // Only the window speaks anything but English.
    if env::var_os("CARGO_FEATURE_WINDOW").is_none() {
        folders.truncate(1);
    }

    let (mut sources, mut signatures, mut keys) = (String::new(), String::new(), String::new());
    for folder in &folders {
        let files = entries(folder, |file| file.extension().is_some_and(|ending| ending == "ftl"));
        let (tag, messages) = (folder.file_name().unwrap_or_default(), read(&files)?);
        let texts: Vec<String> = files.iter().map(|file| format!("include_str!({file:?})")).collect();
        writeln!(sources, "({tag:?}, &[{}]),", texts.join(", "))?;
        let listed = messages.iter().map(|(key, names)| format!("{key}{:?}", Vec::from_iter(names)));
        writeln!(signatures, "&{:?},", Vec::from_iter(listed))?;
        if tag == "en" {
            keys = items(&messages)?;
        }
    }
    let count = folders.len();
    let sources = format!(
        "pub const SOURCES: [(&str, &[&str]); {count}] = [{sources}];\n\
         #[cfg(test)] pub const SIGNATURES: [&[&str]; {count}] = [{signatures}];\n"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), sources + &keys)?)
}

fn entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    all.filter(|path| is_wanted(path)).collect::<BTreeSet<_>>().into_iter().collect()
}

fn read(files: &[PathBuf]) -> Result<Messages, String> {
    let mut messages = Messages::new();
    for file in files {
        let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("{}:{line}: {}", file.display(), errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (key, mut names) = (message.id.name, BTreeSet::new());
            message.value.iter().for_each(|pattern| gather(pattern, &mut names));
            messages.extend(
                message.attributes.iter().map(|it| (format!("{key}.{}", it.id.name), BTreeSet::new())),
            );
            if messages.insert(key.to_owned(), names).is_some() {
                return Err(format!("{}: `{key}` is there twice in this language", file.display()));
            }
        }
    }
    Ok(messages)
}

/// Adds the arguments that `pattern` reads to `names`.
fn gather(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let read = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| gather(&variant.value, names));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = read {
            names.insert(id.name.to_owned());
        }
    }
}

/// A constant for each message without arguments, and for each other a struct with a field for each.
fn items(messages: &Messages) -> Result<String, std::fmt::Error> {
    let (mut code, mut phrases) = (String::new(), Vec::new());
    for (key, names) in messages.iter().filter(|(key, _)| !key.contains('.')) {
        if names.is_empty() {
            writeln!(code, "pub const r#{key}: usize = {};", phrases.len())?;
            phrases.push(key);
        } else {
            let fields: String = names.iter().map(|name| format!("pub r#{name}: (),")).collect();
            writeln!(code, "pub struct r#{key} {{ {fields} }}")?;
        }
    }
    writeln!(code, "pub static PHRASES: [&str; {}] = {phrases:?};", phrases.len())?;
    Ok(code)
}
