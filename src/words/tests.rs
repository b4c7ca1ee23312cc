use std::collections::BTreeSet;
use std::path::Path;

use super::keys::SIGNATURES;
use super::{Language, Locale, tr};

fn system(tags: &[&str]) -> Vec<String> {
    tags.iter().map(|&tag| tag.to_owned()).collect()
}

fn code_in(folder: &Path) -> String {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries
        .map(|path| if path.is_dir() { code_in(&path) } else { std::fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn every_language_has_every_key_with_the_same_arguments() {
    let [english, others @ ..] = SIGNATURES.map(BTreeSet::from_iter);
    for (language, own) in Language::all().skip(1).zip(others) {
        let unmatched: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(unmatched.is_empty(), "in only one of en and {}: {unmatched:#?}", language.tag());
    }
}

#[test]
fn every_key_is_used() {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let uses = ["tr!(", "phrase!("].into_iter().flat_map(|call| code.split(call).skip(1));
    let is_end = |sign: char| !sign.is_alphanumeric() && sign != '_';
    let mut used: BTreeSet<_> = uses.filter_map(|rest| rest.trim_start().split(is_end).next()).collect();
    used.extend(["language_name", "decimal_mark"]);
    let keys = SIGNATURES[0].iter().filter_map(|signature| signature.split('[').next());
    // The tests of the shipped scenes answer for theirs.
    let unused: Vec<_> = keys.filter(|key| !used.contains(key) && !key.starts_with("scene_")).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn the_choice_outranks_the_system_and_english_is_the_last_resort() {
    let tag = |chosen, tags| Locale::choose(chosen, &system(tags)).language.tag();
    assert_eq!(tag(None, &["xx-ES", "es_ES.UTF-8", "pt"]), "es");
    assert_eq!(tag(Some("pt"), &["es-ES"]), "pt");
    assert_eq!(tag(Some("no such"), &["PT-br"]), "pt");
    assert_eq!([tag(None, &["C"]), tag(None, &[""]), tag(None, &[])], ["en"; 3]);
}

#[test]
fn the_region_says_how_decimals_are_written() {
    let has_comma = |tag| Locale::choose(None, &system(&[tag])).has_decimal_comma;
    assert_eq!(["pt-BR", "pt-PT", "es", "es-AR", "es-Latn-ES"].map(has_comma), [true; 5]);
    assert_eq!(["en-GB", "xx-DE", "es-MX", "es_PE.UTF-8"].map(has_comma), [false; 4]);
    assert!(Locale::choose(Some("es"), &system(&["en-US"])).has_decimal_comma);
}

#[test]
fn each_thread_has_its_own_language() {
    let counts = || [1, 2].map(|count| tr!(count_of_bodies, count));
    Locale::choose(Some("pt"), &[]).speak();
    assert_eq!(std::thread::spawn(counts).join().unwrap(), ["1 body", "2 bodies"]);
    assert_eq!(Locale::choose(Some("es"), &[]).during(counts), ["1 cuerpo", "2 cuerpos"]);
    assert_eq!(counts(), ["1 corpo", "2 corpos"]);
}
