//! Who may import whom. An import counts as one of the file that defines the item, whatever re-exports it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A part may use those before it.
const LAYERS: [&str; 12] = [
    "words", "number", "limits", "formula", "system", "geometry", "picture", "physics", "scene", "lab",
    "app", "cli",
];

/// A path such as `crate::lab::Session`, as its segments.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// From `src/`.
    file: String,
    code: String,
    /// Each name that a `use` brings in, with its path.
    imports: BTreeMap<String, Segments>,
    /// Every path in the code, those of the imports too.
    paths: Vec<Segments>,
}

/// The modules of the library, less its tests, by their paths from `crate`.
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn read() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        modules
    }

    fn read_folder(&mut self, folder: &Path, prefix: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let file = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let name = file.trim_end_matches(".rs").trim_end_matches("/mod");
            if name.ends_with("tests") || name == "main" || name == "lib" {
                continue;
            } else if entry.path().is_dir() {
                self.read_folder(&entry.path(), &format!("{file}/"));
            } else if file.ends_with(".rs") {
                let module = Module::parse(&file, &std::fs::read_to_string(entry.path()).unwrap());
                self.0.insert(name.split('/').map(str::to_owned).collect(), module);
            }
        }
    }

    /// The module that defines what `path` names when it is written in `from`, if that is no module itself.
    fn definer(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let (first, rest) = path.split_first()?;
        let child = [from, std::slice::from_ref(first)].concat();
        let import = self.0.get(from).and_then(|module| module.imports.get(first));
        match first.as_str() {
            "crate" => self.definer(&[], rest),
            "self" => self.definer(from, rest),
            "super" => self.definer(from.split_last()?.1, rest),
            // A function may have the name of a module.
            _ if self.0.contains_key(&child) && !(rest.is_empty() && import.is_some()) => {
                self.definer(&child, rest)
            }
            _ => match import {
                Some(import) if import[0] != *first || rest.is_empty() && import.len() > 1 => {
                    self.definer(from, &[import, rest].concat())
                }
                _ => self.0.contains_key(from).then(|| from.to_vec()),
            },
        }
    }

    /// For each file, the others that it uses.
    fn dependencies(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut graph = BTreeMap::new();
        for (name, module) in &self.0 {
            let used = module.paths.iter().filter_map(|path| self.definer(name, path));
            let used = used.filter(|other| other != name).map(|other| self.0[&other].file.as_str());
            graph.insert(module.file.as_str(), used.collect());
        }
        graph
    }
}

impl Module {
    fn parse(file: &str, text: &str) -> Self {
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        // In a module that is written within a file, `super` is that same file.
        let has_inner = text.lines().any(|line| line.starts_with("mod ") && line.ends_with('{'));
        let lines = text.lines().filter(|line| !(has_inner && line.starts_with("    use super::")));
        let code: Vec<&str> = lines.map(|line| line.split("//").next().unwrap()).collect();
        let mut module = Self { file: file.to_owned(), code: code.join("\n"), ..Self::default() };
        let mut spaced = String::new();
        for letter in module.code.replace("::", "§").chars() {
            let is_word = letter.is_alphanumeric() || letter == '_';
            spaced.extend(if is_word { vec![letter] } else { vec![' ', letter, ' '] });
        }
        let tokens: Vec<&str> = spaced.split_whitespace().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match after {
                _ if *first == "use" => module.read_path(after, Vec::new(), true),
                ["§", ..] => module.read_path(rest, Vec::new(), false),
                _ => after,
            };
        }
        module
    }

    /// Reads one path, or a tree of them in braces, and returns the tokens that follow.
    fn read_path<'a>(&mut self, tokens: &'a [&'a str], mut path: Segments, is_use: bool) -> &'a [&'a str] {
        match tokens {
            ["{", inner @ ..] if is_use => {
                let mut rest = inner;
                while rest[0] != "}" {
                    rest = if rest[0] == "," { &rest[1..] } else { self.read_path(rest, path.clone(), true) };
                }
                &rest[1..]
            }
            [segment, "§", rest @ ..] => {
                path.push((*segment).to_owned());
                self.read_path(rest, path, is_use)
            }
            [last, rest @ ..] => {
                path.extend((*last != "self").then(|| (*last).to_owned()));
                let (alias, rest) = match rest {
                    ["as", alias, rest @ ..] if is_use => (Some((*alias).to_owned()), rest),
                    _ => (path.last().cloned(), rest),
                };
                self.imports.extend(alias.filter(|_| is_use).map(|alias| (alias, path.clone())));
                self.paths.push(path);
                rest
            }
            [] => tokens,
        }
    }
}

/// The shortest way from a file back to itself.
fn circle<'a>(graph: &BTreeMap<&'a str, BTreeSet<&'a str>>, start: &'a str) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        for &next in &graph[way[way.len() - 1]] {
            if next == start {
                return Some(way);
            }
            ways.extend(seen.insert(next).then(|| [&way[..], &[next]].concat()));
        }
    }
    None
}

/// Fails with each import that `is_wrong`.
#[track_caller]
fn assert_no_import(is_wrong: impl Fn(&str, &str) -> bool) {
    let library = Crate::read();
    let graph = library.dependencies();
    let pairs = graph.iter().flat_map(|(&user, used)| used.iter().map(move |&used| (user, used)));
    let wrong: Vec<_> = pairs.filter(|&(user, used)| is_wrong(user, used)).collect();
    assert!(wrong.is_empty(), "the first of each pair must not import the second: {wrong:#?}");
}

#[test]
fn imports_are_followed_to_the_defining_file() {
    let library = Crate::read();
    let used = &library.dependencies()["lab/editing/selection.rs"];
    assert!(used.contains("physics/world.rs") && !used.contains("physics/mod.rs"), "{used:?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let library = Crate::read();
    let graph = library.dependencies();
    let circles: Vec<_> =
        graph.keys().filter_map(|file| circle(&graph, file)).map(|way| way.join(" → ")).collect();
    assert!(circles.is_empty(), "each leads back to its first file: {circles:#?}");
}

#[test]
fn dependencies_point_one_way() {
    let layer = |file: &str| LAYERS.iter().position(|layer| file.starts_with(layer)).expect(file);
    assert_no_import(|user, used| layer(user) < layer(used));
}

#[test]
fn the_exact_core_does_not_depend_on_the_large_scene_solver() {
    const LARGE: &str = "physics/engine/large/";
    let may = [LARGE, "physics/engine/step.rs", "physics/engine/state.rs", "physics/engine/snapshot.rs"];
    assert_no_import(|user, used| used.starts_with(LARGE) && !may.iter().any(|may| user.starts_with(may)));
}

#[test]
fn every_folder_is_small_and_says_what_it_covers() {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(folder) = folders.pop() {
        let (inner, files): (Vec<_>, Vec<_>) =
            folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).partition(|path| path.is_dir());
        assert!(files.len() <= 17, "{folder:?} has {} files: group them", files.len());
        for module in inner.iter().map(|folder| folder.join("mod.rs")) {
            assert!(std::fs::read_to_string(&module).unwrap().starts_with("//! "), "{module:?}");
        }
        folders.extend(inner);
    }
}

/// The queue grants requests, the clock steps, and the files replace one session with the next.
#[test]
fn panels_only_read_the_session() {
    let may = ["app/requests.rs", "app/running/", "app/files/mod.rs", "app/files/open_file/", "app/rig.rs"];
    for Module { file, code, .. } in Crate::read().0.values() {
        let is_panel = file.starts_with("app/") && !may.iter().any(|may| file.starts_with(may));
        assert!(!(is_panel && code.contains("mut Session")), "{file} must push a `Request` instead");
    }
}

#[test]
fn only_the_boundary_knows_where_carom_runs() {
    // The command line exists on the desktop alone. The engine's threads and lanes change no result.
    let may = ["system/", "app/platform/", "cli/", "physics/engine/support/"];
    let modules = ["fs", "thread", "env", "process", "net", "os"].map(|module| vec!["std", module]);
    let others = [&["std", "time", "Instant"][..], &["SystemTime", "now"], &["system", "browser"]];
    let crates = ["tempfile", "directories", "sys_locale", "arboard", "macroquad"].map(|name| vec![name]);
    let paths: Vec<_> = modules.into_iter().chain(others.map(Vec::from)).chain(crates).collect();
    let signs =
        ["target_os", "target_arch", "target_family", "(windows)", "(unix)", ".is_file()", ".is_dir()"];
    let mut found = Vec::new();
    for module in
        Crate::read().0.values().filter(|module| !may.iter().any(|may| module.file.starts_with(may)))
    {
        let has = |part: &&Vec<&str>| {
            module.paths.iter().any(|path| path.windows(part.len()).any(|window| window == part.as_slice()))
        };
        let used = paths.iter().filter(has).map(|path| path.join("::"));
        let seen = signs.into_iter().filter(|sign| module.code.contains(sign)).map(str::to_owned);
        found.extend(used.chain(seen).map(|what| format!("{}: {what}", module.file)));
    }
    assert!(found.is_empty(), "these belong in `system`: {found:#?}");
}

/// A text with a capitalised word, or with two words, is taken to be for the user's eyes.
#[test]
fn the_windows_words_come_from_the_fluent_files() {
    let is_word = |word: &&str| word.len() > 1 && word.bytes().skip(1).all(|it| it.is_ascii_lowercase());
    let is_prose = |text: &str| {
        let words = text.split(' ').map(|word| word.trim_end_matches(['.', ',', ':', '…', '?']));
        let words: Vec<&str> =
            words.filter(is_word).filter(|it| it.starts_with(char::is_alphabetic)).collect();
        words.len() > 1 || words.iter().any(|word| word.starts_with(char::is_uppercase))
    };
    // Ids, notes for programmers, and the names of keys in a file.
    let unseen = [
        "Id::new(",
        "Panel::",
        "id_salt(",
        ".with(",
        "expect(",
        "request_discard(",
        "reason = ",
        "\" => icon::",
    ];
    let (library, mut found) = (Crate::read(), Vec::new());
    // These speak to the terminal and to the system, or name fonts.
    let others = ["app/platform/", "app/rig.rs", "app/text/", "app/theme.rs"];
    let is_panel = |file: &str| file.starts_with("app/") && !others.iter().any(|it| file.starts_with(it));
    for Module { file, code, .. } in library.0.values().filter(|module| is_panel(&module.file)) {
        let lines = code.lines().filter(|line| !unseen.iter().any(|it| line.contains(it)));
        let literals = lines.flat_map(|line| line.split('"').skip(1).step_by(2));
        found.extend(literals.filter(|text| is_prose(text)).map(|text| format!("{file}: {text}")));
    }
    assert!(found.is_empty(), "these belong in locales/, behind `tr!`: {found:#?}");
}
