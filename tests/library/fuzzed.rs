//! Inputs on which the fuzzer once found a fault. `fuzz/` has the target; this runs the same check.

use crate::any_bytes;

#[test]
fn every_input_that_was_kept_is_refused_or_runs_and_saves() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzzed");
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        println!("{}", path.display());
        any_bytes::from_bytes_to_ten_steps(&std::fs::read(path).unwrap());
    }
}
