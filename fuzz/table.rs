//! The fuzz target from bytes to a scene's measured data, which must come back from its file.
//! `FUZZ=table scripts/fuzz` runs it.

#![no_main]

use carom::{Scene, internals};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut scene: Scene = r#"(world: (gravity: (0, -10)), bodies: [(name: "ball")])"#.parse().unwrap();
    match internals::open_table(&mut scene, bytes) {
        Ok(()) => {
            let text = scene.to_text();
            assert_eq!(text.parse::<Scene>().unwrap().to_text(), text);
        }
        Err(error) => assert!(error.to_string().len() > 20),
    }
});
