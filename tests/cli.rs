//! The command line, through the real binary.

#![cfg(feature = "cli")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const HEAD_ON: &str = "(world: (walls: (min: (-3, -3), max: (9, 3))),
    bodies: [(pos: (-1, 0), vel: (1, 0), mass: 0.5), (pos: (1, 0), vel: (-0.5, 0), mass: 1.5)])";

/// A folder to work in, with `scene.ron`.
struct Folder(TempDir);

impl Folder {
    fn with(scene: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("scene.ron", scene);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path())));
        command
    }

    fn carom(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What a run that goes well prints.
    #[track_caller]
    fn printed(&self, arguments: &str) -> String {
        let output = self.carom(arguments);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

#[track_caller]
fn column(table: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let place = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
    reader.records().map(|row| row.unwrap()[place].to_owned()).collect()
}

#[track_caller]
fn assert_numbers(table: &str, name: &str, expected: &[f64]) {
    let numbers: Vec<f64> = column(table, name).iter().map(|cell| cell.parse().unwrap()).collect();
    let agree =
        numbers.len() == expected.len() && numbers.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(agree, "{name} is {numbers:?}, not {expected:?}");
}

/// Exit status 1, with those words on standard error.
#[track_caller]
fn assert_fails(output: &Output, words: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && words.iter().all(|word| message.contains(word)), "{output:?}");
}

#[test]
fn zero_steps_show_the_scene_as_loaded_in_exact_numbers() {
    let folder = Folder::with(
        "(bodies: [(name: \"a\", pos: (0.30000000000000004, 1e-9), vel: (3, 4), theta: 70, omega: -6)])",
    );
    let expected = "time,id,name,x,y,vx,vy,theta,omega\n0,0,a,0.30000000000000004,1e-9,3,4,70,-6\n";
    assert_eq!(folder.printed("run scene.ron --steps 0"), expected);
    assert_eq!(folder.printed("run scene.ron --seconds 0 --every 5"), expected);
}

#[test]
fn every_gives_the_first_state_each_nth_and_the_last_once() {
    let folder = Folder::with("(world: (rate: 10, time: 5), bodies: [()])");
    assert_numbers(&folder.printed("run scene.ron --steps 7 --every 3"), "time", &[5.0, 5.3, 5.6, 5.7]);
    assert_numbers(&folder.printed("run scene.ron --seconds 0.56 --every 3"), "time", &[5.0, 5.3, 5.6]);
}

#[test]
fn totals_account_for_the_energy_that_an_impact_takes() {
    let table = Folder::with(HEAD_ON).printed("run scene.ron --seconds 2 --every 240 --report totals");
    let header = "time,kinetic,potential,energy,px,py,angular_momentum,impacts,lost_impacts,lost_friction,lost_damping,added,error,lost_breaking";
    assert_eq!(table.lines().next(), Some(header));
    assert_numbers(&table, "energy", &[0.4375, 0.12109375]);
    assert_numbers(&table, "px", &[-0.25, -0.25]);
    assert_numbers(&table, "impacts", &[0.0, 1.0]);
    assert_numbers(&table, "lost_impacts", &[0.0, 0.31640625]);
    assert_numbers(&table, "error", &[0.0, 0.0]);
}

#[test]
fn impacts_name_bodies_by_their_place_and_walls_as_wall() {
    let table = Folder::with(HEAD_ON).printed("run scene.ron --seconds 4 --report impacts");
    assert_eq!(table.lines().next(), Some("time,a,b,x,y,restitution,impulse,energy_lost"));
    assert_eq!([column(&table, "a"), column(&table, "b")], [["0", "0"], ["1", "wall"]]);
    assert_numbers(&table, "time", &[2.0 / 3.0, 2.0 / 3.0 + (2.5 - 1.0 / 3.0) / 0.6875]);
    assert_numbers(&table, "impulse", &[0.84375, 1.5 * 0.5 * 0.6875]);
}

#[test]
fn names_are_quoted_and_never_taken_for_formulas() {
    let names = ["توپ سنگین", "a, \"b\"\nc", "=1+1", "+x", "-x", "@x"];
    let bodies = names.map(|name| format!("(name: {name:?}, col_layer: [])")).join(",");
    let table = Folder::with(&format!("(bodies: [{bodies}])")).printed("run scene.ron --steps 0");
    assert_eq!(column(&table, "name"), ["توپ سنگین", "a, \"b\"\nc", "'=1+1", "'+x", "'-x", "'@x"]);
}

#[test]
fn a_run_in_two_halves_ends_as_a_whole_one() {
    let folder = Folder::with(HEAD_ON);
    folder.printed("run scene.ron --steps 60 --save half.ron");
    assert_eq!(folder.printed("run half.ron --steps 60"), folder.printed("run scene.ron --steps 120"));
}

#[test]
fn seconds_are_those_of_the_scene_at_any_time_scale() {
    let folder = Folder::with("(world: (time_scale: 1e-9), bodies: [(vel: (1e9, 0))])");
    let printed = |arguments: &str| folder.printed(&format!("run scene.ron {arguments}"));
    assert_eq!(printed("--seconds 2e-9"), printed("--steps 240"));
    assert_eq!(
        printed("--seconds 1e7 --set world.time_scale=1e8"),
        printed("--steps 12 --set world.time_scale=1e8")
    );
}

#[test]
fn a_notice_is_printed_once() {
    let output = Folder::with("(world: (rate: 1, gravity: (0, -1e30)), bodies: [()])")
        .carom("run scene.ron --steps 20");
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("limit of 1e30").count(), 1);
}

#[test]
fn a_fault_of_a_file_is_status_1_with_nothing_on_standard_output() {
    let folder = Folder::with("(\n  bodys: [])");
    folder.write("good.ron", "()");
    for (arguments, words) in [
        ("run scene.ron --steps 1", ["scene.ron:2:3:", "bodies"]),
        ("run nowhere.ron --steps 1", ["nowhere.ron", "no such file"]),
        ("run . --steps 1", [".:", "folder"]),
        ("run good.ron --steps 1 --save gone/out.ron", ["out.ron", "no such folder"]),
    ] {
        let output = folder.carom(arguments);
        assert_fails(&output, &words);
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn check_goes_through_every_file() {
    let folder = Folder::with("()");
    folder.write("bad.ron", "(titel: \"\")");
    folder.write("worse.ron", "(world: (rate: -1))");
    assert_eq!(folder.printed("check scene.ron"), "scene.ron: ok\n");
    assert_fails(&folder.carom("check bad.ron scene.ron worse.ron"), &["bad.ron:1:2", "worse.ron:1:10"]);
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = Folder::with("()");
    let lengths =
        ["", "--seconds soon", "--seconds NaN", "--seconds -1", "--steps 1.5", "--steps 1 --seconds 1"];
    for options in lengths.into_iter().chain(["--steps 1 --every 0", "--steps 1 --report gossip"]) {
        assert_eq!(folder.carom(&format!("run scene.ron {options}")).status.code(), Some(2), "{options}");
    }
    assert_eq!(folder.carom("check").status.code(), Some(2));
    assert_eq!(folder.printed("--version"), concat!("carom ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_closed_pipe_ends_a_run_quietly_unless_it_is_to_be_saved() {
    let folder = Folder::with("(world: (rate: 1000), bodies: [()])");
    for options in ["--steps 2000000000", "--steps 20000 --save end.ron"] {
        let mut command = folder.command(&format!("run scene.ron --every 1 {options}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    assert_numbers(&folder.printed("run end.ron --steps 0"), "time", &[20.0]);
}

#[cfg(unix)]
#[test]
fn a_save_onto_a_full_disk_keeps_the_old_file_and_leaves_no_other() {
    let folder = Folder::with(&format!("(bodies: [{}])", "(col_layer: []),".repeat(2000)));
    folder.write("old.ron", "(title: \"Old\")");
    // A limit on the size of files stands in for the disk.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" run scene.ron --steps 0 --save old.ron";
    let output =
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_carom")]).current_dir(&folder.0).output();
    assert_fails(&output.unwrap(), &["old.ron", "no room"]);
    assert_eq!(fs::read_to_string(folder.0.path().join("old.ron")).unwrap(), "(title: \"Old\")");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_is_a_message() {
    assert_fails(&Folder::with("()").carom(""), &["display"]);
}

#[test]
fn the_manual_page_and_the_completions_know_every_option() {
    let folder = Folder::with("()");
    let commands = ["run", "sweep"].into_iter().chain(cfg!(feature = "window").then_some("render"));
    let help: String = commands.map(|command| folder.printed(&format!("{command} --help"))).collect();
    let completions = folder.printed("completions bash");
    let manual = include_str!("../packaging/carom.1").replace("\\-", "-");
    for option in help
        .split([' ', '\n', ',', ';', ']'])
        .filter(|word| word.starts_with("--") && !word.contains(['|', '>']))
    {
        assert!(manual.contains(option) && completions.contains(option), "{option}");
    }
}

const CARTS: &str =
    r#"(world: (restitution: 1), bodies: [(name: "red,cart", pos: (-2, 0), vel: (2, 0)), (name: "blue")])"#;

#[test]
fn set_changes_values_before_the_run() {
    let table = Folder::with(CARTS).printed(
        "run scene.ron --seconds 2 --set blue.mass=3 --set world.restitution=0.5 --set bodies[0].vx=4",
    );
    assert_numbers(&table, "vx", &[-0.5, 1.5]);
}

#[test]
fn a_sweep_has_a_row_for_every_combination() {
    let table = Folder::with(CARTS).printed(
        "sweep scene.ron --seconds 2 --vary blue.mass=1:4:4 --vary world.restitution=0,0.5,1 \
         --measure red,cart.vx --measure world.PX",
    );
    assert_eq!(table.lines().next(), Some("blue.mass,world.restitution,time,\"red,cart.vx\",world.PX"));
    let runs: Vec<(f64, f64)> =
        [1.0, 2.0, 3.0, 4.0].into_iter().flat_map(|m| [(m, 0.0), (m, 0.5), (m, 1.0)]).collect();
    let each = |law: fn(f64, f64) -> f64| runs.iter().map(|&(m, e)| law(m, e)).collect::<Vec<f64>>();
    assert_numbers(&table, "blue.mass", &each(|m, _| m));
    assert_numbers(&table, "world.restitution", &each(|_, e| e));
    assert_numbers(&table, "red,cart.vx", &each(|m, e| 2.0 * (1.0 - e * m) / (1.0 + m)));
    assert_numbers(&table, "time", &[2.0; 12]);
    assert_numbers(&table, "world.PX", &[2.0; 12]);
}

#[test]
fn range_against_heading_is_measured_at_the_landing() {
    let folder = Folder::with(
        r#"(world: (gravity: (0, -9.81), walls: (min: (-50, 0), max: (50, 100))), bodies: [(name: "shot", pos: (0, 0.5))])"#,
    );
    let table = folder.printed(
        "sweep scene.ron --seconds 1.95 --until impact --set shot.speed=10 --vary shot.heading=0.2:1.4:7 \
         --measure shot.x --measure max(shot.y)",
    );
    let landed = table.strip_suffix("1.4,,,\n").expect("the steepest throw is still in the air");
    let headings = [0.2, 0.4, 0.6, 0.8, 1.0, 1.2_f64];
    assert_numbers(landed, "time", &headings.map(|heading| 20.0 * heading.sin() / 9.81));
    assert_numbers(landed, "shot.x", &headings.map(|heading| 100.0 * (2.0 * heading).sin() / 9.81));
    for (top, heading) in column(landed, "max(shot.y)").iter().zip(headings) {
        // The top lies within half a step of a sample.
        let miss = 0.5 + 50.0 * heading.sin().powi(2) / 9.81 - top.parse::<f64>().unwrap();
        assert!((0.0..=9.81 / 8.0 / 120.0 / 120.0).contains(&miss), "{miss}");
    }
}

#[test]
fn a_sweep_reaches_links() {
    let folder = Folder::with(
        r#"(bodies: [(name: "bob", pos: (2.5, 0))], links: [Spring(a: (body: 0), b: (at: (0, 0)), stiffness: 1, length: 2)])"#,
    );
    let table = folder.printed("sweep scene.ron --seconds 1 --vary links[0].stiffness=1,4,9 --measure bob.x");
    for (x, turning) in column(&table, "bob.x").iter().zip([1.0, 2.0, 3.0_f64]) {
        assert!((x.parse::<f64>().unwrap() - 2.0 - 0.5 * turning.cos()).abs() < 1e-3, "{table}");
    }
}

#[test]
fn a_wrong_target_is_wrong_usage_and_prints_no_table() {
    let folder = Folder::with(CARTS);
    for (arguments, words) in [
        ("sweep --measure blue.vx --vary blue.mas=1,2", "did you mean mass?"),
        ("sweep --measure blue.vx --vary blu.mass=1,2", "did you mean \"blue\"?"),
        ("sweep --measure blue.vx --vary blue.mass=1,-2", "above 0"),
        ("sweep --measure blue.vx --vary blue.mass=1:2:1000000000", "1,000,000"),
        ("sweep --measure blue.vx --vary blue.mass=1:2:0.1", "whole number"),
        ("sweep --measure blue.vx --vary blue.mass=1:2", "FROM:TO:COUNT"),
        ("sweep --measure blue.vz --vary blue.mass=1", "--measure blue.vz"),
        ("sweep --measure blue.vx --vary blue.mass=1,2 --vary blue.density=1,2", "replace each other"),
        ("sweep --measure blue.vx --set blue.density=3 --vary blue.mass=1,2", "replace each other"),
        ("run --set world.restitution=2", "between 0 and 1"),
        ("run --set blue.x=far", "not a number"),
    ] {
        let output = folder.carom(&format!("{arguments} scene.ron --seconds 1"));
        let says_why = String::from_utf8_lossy(&output.stderr).contains(words);
        assert!(output.status.code() == Some(2) && says_why && output.stdout.is_empty(), "{output:?}");
    }
}

/// It began at x = 0 and has run for 2 s.
const HAS_RUN: &str = r#"(world: (time: 2), bodies: [(name: "ball", pos: (2, 0), vel: (1, 0))],
    start: (time: 0, bodies: [(body: "ball", x: 0)]))"#;

#[test]
fn a_run_goes_on_from_the_scene_as_written_and_a_sweep_begins_at_its_start() {
    let folder = Folder::with(HAS_RUN);
    assert_numbers(&folder.printed("run scene.ron --seconds 1"), "x", &[3.0]);
    let table = folder.printed("sweep scene.ron --seconds 1 --vary ball.vx=1,2 --measure ball.x");
    assert_numbers(&table, "ball.x", &[1.0, 2.0]);
    assert_numbers(&table, "time", &[1.0, 1.0]);
}

#[test]
fn a_save_keeps_a_start_with_what_was_set_for_both_and_adds_none() {
    let folder = Folder::with(HAS_RUN);
    folder.printed("run scene.ron --seconds 1 --set ball.x=5 --set ball.vy=3 --save later.ron");
    assert_numbers(&folder.printed("run later.ron --steps 0"), "x", &[6.0]);
    let start = folder.printed(
        "sweep later.ron --steps 0 --vary ball.mass=1 --measure ball.x --measure ball.y --measure ball.vy",
    );
    for (name, value) in [("time", 0.0), ("ball.x", 0.0), ("ball.y", 0.0), ("ball.vy", 3.0)] {
        assert_numbers(&start, name, &[value]);
    }

    folder.write("plain.ron", HEAD_ON);
    folder.printed("run plain.ron --seconds 1 --save later.ron");
    assert!(!fs::read_to_string(folder.0.path().join("later.ron")).unwrap().contains("start"));
}

#[cfg(target_os = "linux")]
#[test]
fn check_fails_when_it_cannot_write() {
    let (folder, full) = (Folder::with(HEAD_ON), fs::File::create("/dev/full").unwrap());
    assert_fails(&folder.command("check scene.ron").stdout(full).output().unwrap(), &["cannot be written"]);
}

#[test]
fn a_closed_pipe_ends_a_sweep_quietly() {
    let folder = Folder::with(CARTS);
    let mut command = folder.command(
        "sweep scene.ron --seconds 2 --vary blue.mass=1:2:1000 --vary blue.y=0:1:1000 --measure blue.x",
    );
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(2).count(), 2);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(feature = "window")]
#[test]
fn render_needs_no_display_and_names_what_is_wrong() {
    let folder = Folder::with(CARTS);
    let read = |name: &str| fs::read(folder.0.path().join(name)).unwrap();
    folder.printed("render scene.ron --size 160x90");
    folder.printed("render scene.ron --size 160x90 --seconds 1 --set blue.radius=0.2 -o later.PNG");
    assert_eq!(png::Decoder::new(&read("scene.png")[..]).read_info().unwrap().info().size(), (160, 90));
    assert_ne!(read("scene.png"), read("later.PNG"));
    folder
        .printed("render scene.ron --size 160x90 --from 0.5 --seconds 0.7 --speed 0.5 --fps 10 -o slow.gif");
    let delays: Vec<u16> = gif::Decoder::new(&read("slow.gif")[..])
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap().delay)
        .collect();
    assert_eq!(delays, [10; 4]);
    // Four seconds of the window, whatever they are in the scene.
    folder.printed("render scene.ron --size 160x90 --set world.time_scale=1e-3 --fps 2 -o brief.gif");
    assert_eq!(gif::Decoder::new(&read("brief.gif")[..]).unwrap().into_iter().count(), 8);

    assert_fails(&folder.carom("render scene.ron -o gone/a.png"), &["no such folder"]);
    for (arguments, words) in [
        ("-o a.jpg", ".png or .gif"),
        ("--size 9x9", "64 to 4096"),
        ("--fps 10", "for an animation"),
        ("-o a.gif --from 2 --seconds 1", "more than --from"),
        ("-o a.gif --seconds 1e9", "at most 3000 frames"),
    ] {
        let output = folder.carom(&format!("render scene.ron {arguments}"));
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
}

#[test]
fn fit_finds_gravity_in_a_spreadsheets_table_and_lists_the_columns_for_a_wrong_one() {
    let folder = Folder::with(r#"(world: (gravity: (0, -5)), bodies: [(name: "ball")])"#);
    let row = |row: i32| {
        let time = 0.0337 * f64::from(row);
        format!("{};{}\r\n", 1e3 * time + 500.0, -490.5 * time * time).replace('.', ",")
    };
    folder
        .write("fall.csv", &format!("Fall\r\nt (ms);Height (cm)\r\n{}", String::from_iter((0..30).map(row))));
    let table = folder.printed("fit scene.ron fall.csv --match ball.y=height --free world.gravity.y");
    assert_eq!(column(&table, "name"), ["world.gravity.y", "rms(ball.y)"]);
    assert_numbers(&table, "value", &[-9.81, 0.0]);
    let wrong = folder.carom("fit scene.ron fall.csv --match ball.y=depth");
    assert!(wrong.status.code() == Some(2) && String::from_utf8_lossy(&wrong.stderr).contains("Height (cm)"));
}

#[test]
fn solve_prints_each_answer_in_its_range_or_only_the_header() {
    let folder = Folder::with(r#"(bodies: [(name: "ball", vel: (2, 0))])"#);
    let solve = |goal: &str| {
        folder.printed(&format!(
            "solve scene.ron --seconds 1 --free ball.heading=0:180deg --goal ball.y={goal}"
        ))
    };
    assert_numbers(&solve("1"), "ball.heading", &[30.0, 150.0].map(f64::to_radians));
    assert_eq!(solve("3"), "ball.heading,time,ball.y\n");
}

#[test]
fn fit_finds_where_a_columns_own_zero_lies() {
    let folder = Folder::with(r#"(bodies: [(name: "ball", pos: (5, 0))])"#);
    folder.write("roll.csv", "t,x\n0,1\n1,3\n2,5\n");
    let table = folder.printed("fit scene.ron roll.csv --match ball.x=x --own-zero ball.x --free ball.vx");
    assert_eq!(column(&table, "name"), ["ball.vx", "zero(ball.x)", "rms(ball.x)"]);
    assert_numbers(&table, "value", &[2.0, 4.0, 0.0]);
}

#[test]
fn collect_has_a_row_for_every_file_and_marks_those_that_it_can() {
    let text = r#"(bodies: [(name: "ball", vel: (2, 0))],
        view: (questions: [(label: "Far", predict: (measure: "ball.x", stop: (seconds: 1)))], student: (active: true)))"#;
    let folder = Folder::with(text);
    for (file, name, number) in [("a.handin", "Ana", 2.05), ("b.handin", "=Bo", 3.0)] {
        folder.write(file, &carom::internals::hand_in(&text.parse().unwrap(), name, number, 130).unwrap());
    }
    let table = folder.printed("collect scene.ron a.handin missing scene.ron b.handin");
    assert_eq!(column(&table, "name"), ["Ana", "", "", "'=Bo"]);
    assert_eq!(column(&table, "1: mark"), ["right", "", "", "wrong"]);
    assert!(table.contains("missing,,cannot be opened") && table.contains("not a hand-in"), "{table}");
    folder.write("plain.ron", "()");
    assert_fails(&folder.carom("collect plain.ron a.handin"), &["plain.ron", "no questions"]);
}
