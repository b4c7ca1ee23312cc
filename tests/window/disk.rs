//! Saving to a disk like a memory stick, which a preloaded library stands in for.

use std::fs;
use std::process::Command;

/// Refuses to set permissions, and reports what is synced.
const MEMORY_STICK: &str = r#"
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
int fchmod(int file, mode_t mode) { errno = EPERM; return -1; }
int fsync(int file) {
    struct stat status;
    fstat(file, &status);
    struct stat scene;
    stat("scene.ron", &scene);
    fprintf(stderr, "synced a %s beside the %s scene\n", S_ISDIR(status.st_mode) ? "folder" : "file",
        scene.st_size > 2 ? "new" : "old");
    return 0;
}
"#;

#[test]
fn a_save_needs_no_chmod_and_syncs_the_file_before_the_rename_and_the_folder_after() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("stick.c"), MEMORY_STICK).unwrap();
    fs::write(folder.path().join("scene.ron"), "()").unwrap();
    let compiled = Command::new("cc")
        .args(["-shared", "-fPIC", "-o", "stick.so", "stick.c"])
        .current_dir(&folder)
        .status();
    assert!(compiled.unwrap().success());

    let output = Command::new(env!("CARGO_BIN_EXE_carom"))
        .args(["run", "scene.ron", "--steps", "1", "--save", "scene.ron"])
        .current_dir(&folder)
        .env("LD_PRELOAD", folder.path().join("stick.so"))
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{log}");
    assert_eq!(log, "synced a file beside the old scene\nsynced a folder beside the new scene\n");
}
