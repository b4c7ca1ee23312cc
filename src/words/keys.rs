//! What `build.rs` makes of `locales/`: the files' texts, and an item for each key.

// A key may serve one system alone. A test finds those that nothing uses.
#![allow(dead_code, non_camel_case_types, non_upper_case_globals)]

include!(concat!(env!("OUT_DIR"), "/keys.rs"));
