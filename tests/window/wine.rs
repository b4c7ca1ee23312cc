//! The Windows package, under Wine. `scripts/test-windows` unpacks it, and runs these tests one by one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use carom::{Mode, Scene};
use tempfile::TempDir;

use crate::harness::{Display, Window, assert_near};

const TWO_BALLS: &str = r#"(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(name: "توپ", pos: (-4, 4)), (pos: (6, 7), vel: (0, -1))])"#;

fn packed(file: &str) -> PathBuf {
    Path::new(&std::env::var_os("CAROM_WINDOWS").expect("scripts/test-windows sets this")).join(file)
}

fn folder_with_scene() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scene.ron"), TWO_BALLS).unwrap();
    folder
}

/// A program that runs in `folder` with no display, and with the package on Windows' `PATH`.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("DISPLAY").env("LC_ALL", "C.UTF-8");
    command.env("WINEPATH", format!("Z:{}", packed("").display()).replace('/', "\\"));
    command
}

fn on_windows(program: &str, folder: &Path, arguments: &[&str]) -> Output {
    command("wine", folder).arg(packed(program)).args(arguments).output().unwrap()
}

fn on_linux(folder: &Path, arguments: &[&str]) -> Output {
    command(env!("CARGO_BIN_EXE_carom"), folder).args(arguments).output().unwrap()
}

/// Wine's desktop keeps to the display that it started with, or to none.
fn stop_wine() {
    for flag in ["--kill", "--wait"] {
        Command::new("wineserver").arg(flag).status().unwrap();
    }
}

fn open(scene: &str) -> Window {
    stop_wine();
    let display = Display::start(&[]);
    let mut wine = display.command("wine");
    wine.arg(packed("carom.exe"));
    let window = Window::open_with(display, wine, scene);
    // Wine leaves room for a title bar, and without a window manager takes the keyboard at a click.
    window.xdotool("search --name ^carom$ windowmove 0 0");
    window.click(window.at(0.0, 8.0));
    window
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_exe_has_an_icon_and_no_console_and_the_page_lies_beside_it() {
    let headers = |file: &str| {
        let dump = Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(packed(file)).output();
        String::from_utf8(dump.unwrap().stdout).unwrap()
    };
    let exe = headers("carom.exe");
    assert!(exe.contains("(Windows GUI)") && headers("carom.com").contains("(Windows CUI)"));
    // Resources of type 3 are an icon's pictures, and 14 is the list of them.
    assert!(exe.contains("ID: 0x000003") && exe.contains("ID: 0x00000e"));
    assert!(!exe.contains("DLL Name: lib"), "it needs a DLL of MinGW's");
    assert!(fs::read_to_string(packed("carom.html")).unwrap().contains("<canvas"));
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn both_programs_print_to_a_pipe_and_return_their_status() {
    let folder = folder_with_scene();
    let cases: [(&[&str], i32); 4] = [
        (&["run", "scene.ron", "--seconds", "1"], 0),
        (&["sweep", "scene.ron", "--steps", "9", "--vary", "توپ.vx=0:1:5", "--measure", "توپ.x"], 0),
        (&["check", "missing.ron"], 1),
        (&["run", "scene.ron"], 2),
    ];
    for program in ["carom.exe", "carom.com"] {
        for (arguments, status) in cases {
            let found = on_windows(program, folder.path(), arguments);
            assert_eq!(found.status.code(), Some(status), "{program} {arguments:?}: {found:?}");
            assert_eq!(found.stdout, on_linux(folder.path(), arguments).stdout, "{program} {arguments:?}");
            assert_eq!(found.stderr.is_empty(), status == 0, "{program} {arguments:?}: {found:?}");
        }
    }
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn in_a_console_cmd_shows_the_output_redirects_it_and_has_the_status() {
    let folder = folder_with_scene();
    for program in ["carom", "carom.exe"] {
        let batch = format!(
            "@echo off\r\n{program} run scene.ron --steps 0\r\n{program} check missing.ron\r\n\
             echo status=%errorlevel%\r\n{program} run scene.ron --steps 7 > {program}.csv\r\n"
        );
        fs::write(folder.path().join("try.bat"), batch).unwrap();
        // `script` gives Wine a terminal, of which Wine makes a console.
        let mut terminal = command("script", folder.path());
        let shown = terminal.args(["-qec", "wine cmd /c try.bat", "/dev/null"]).output().unwrap().stdout;
        let shown = String::from_utf8_lossy(&shown);
        for words in ["time,id,name", "missing.ron", "status=1"] {
            assert!(shown.contains(words), "{program} did not show {words}: {shown:?}");
        }
        let redirected = fs::read(folder.path().join(format!("{program}.csv"))).unwrap();
        assert_eq!(redirected, on_linux(folder.path(), &["run", "scene.ron", "--steps", "7"]).stdout);
    }
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn every_shipped_scene_gives_the_same_bits_as_on_linux() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["scenes", "scenes/lessons"].into_iter().flat_map(|name| packed(name).read_dir().unwrap());
    let scenes: Vec<PathBuf> = files.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect();
    assert!(scenes.len() > 50);
    let differs = |scene: &&PathBuf| {
        fs::copy(scene, folder.path().join("scene.ron")).unwrap();
        // The CSV and the saved file have every number exactly, and the file also what the solver remembers.
        let run = |saved| ["run", "scene.ron", "--steps", "1200", "--every", "120", "--save", saved];
        let windows = on_windows("carom.exe", folder.path(), &run("windows.ron"));
        assert!(windows.status.success(), "{}: {windows:?}", scene.display());
        let linux = on_linux(folder.path(), &run("linux.ron"));
        let saved = |name| fs::read(folder.path().join(name)).unwrap();
        windows.stdout != linux.stdout || saved("windows.ron") != saved("linux.ron")
    };
    let different: Vec<&PathBuf> = scenes.iter().filter(differs).collect();
    assert!(different.is_empty(), "these have other bits on Windows: {different:#?}");
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_window_drags_switches_saves_and_reopens() {
    let window = open(TWO_BALLS);
    window.drag(window.at(-4.0, 4.0), window.at(1.0, 2.0));
    window.keys("e");
    window.enter("Mass", "2.5");
    let saved: Scene = window.save();
    let ball = &saved.world.bodies()[0];
    assert_near(ball.position(), 1.0, 2.0);
    assert_eq!((saved.world.settings().mode(), ball.mass(), ball.name()), (Mode::Elastic, 2.5, Some("توپ")));

    window.keys("ctrl+n");
    window.wait_for("an empty room", |frame| frame.bodies.is_empty());
    window.keys("ctrl+o");
    window.click_text("scene.ron");
    window.click_text("Open");
    window.wait_for("the saved scene", |frame| frame.bodies.first() == Some(&ball.position()));

    let again = open(&fs::read_to_string(window.folder.path().join("scene.ron")).unwrap());
    assert_eq!(again.frame().bodies[0], ball.position());
    again.keys("space");
    again.wait_for("the run", |frame| frame.bodies[1].y < 6.5);
    stop_wine();
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_dropped_folder_is_refused_and_a_dropped_scene_opens() {
    let window = open(TWO_BALLS);
    window.drop_file(window.folder.path());
    window.wait_for("the refusal", |frame| frame.says("it is a folder"));
    window.keys("Escape");
    let scene = window.folder.path().join("um balão.ron");
    fs::write(&scene, "(paused: true, bodies: [(pos: (1, 2))])").unwrap();
    window.drop_file(&scene);
    window.wait_for("the scene", |frame| frame.bodies.len() == 1 && frame.says("um balão.ron"));
    assert_near(window.frame().bodies[0], 1.0, 2.0);
    stop_wine();
}
