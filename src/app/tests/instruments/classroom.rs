//! A pasted table, a goal, the energy bars and a class's files, as they are worked.

use std::time::Instant;

use crate::app::inbox::Kind;
use crate::app::tests::*;
use crate::lab::exercises::hand_in;

impl Headless {
    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        let began = Instant::now();
        while !self.says(words) {
            assert!(began.elapsed().as_secs() < 120, "no {words:?}");
        }
    }
}

fn open(text: &str) -> Headless {
    Headless::new(text.parse().unwrap())
}

#[test]
fn a_pasted_table_gives_its_gravity_in_three_clicks_and_undo_takes_it_back() {
    let mut window = open("(paused: true, world: (gravity: (0, -5)), bodies: [(pos: (0, 2))])");
    let row = |row: i32| {
        format!("{}\t{}\n", 50 * row, 200.0 - 1.225 * f64::from(row * row) + 0.01 * f64::from(row % 2))
    };
    window
        .pass(vec![Event::Paste("t (ms)\theight (cm)\n".to_owned() + &(0..12).map(row).collect::<String>())]);
    window.wait_for("12 rows");
    window.choose(&["Add to the scene", "gravity y", " Fit"]);
    window.wait_for("±");
    assert!((window.world().settings().gravity().y + 9.8).abs() < 0.01);
    window.undo();
    assert!(window.world().settings().gravity().y == -5.0 && !window.says("±") && window.says("Points: 12"));
    window.undo();
    window.undo();
    assert!(window.says("Open, drop or paste"));
}

#[test]
fn a_table_is_not_added_while_a_question_is_open_and_a_bad_one_says_why() {
    let mut window = open(r#"(paused: true, bodies: [(name: "red"), (name: "blue", pos: (2, 0))])"#);
    window.app.take_files(Kind::Table, vec![("book.xlsx".into(), Ok(b"PK\0\0".into()))]);
    window.wait_for("book.xlsx: is not text");
    window.app.take_files(Kind::Table, vec![("film.csv".into(), Ok(b"t,y\n0,1\n1,2".into()))]);
    window.wait_for("Say which body “y” belongs to");
    window.choose(&["Add to the scene", "Which body?", "blue", "Add to the scene"]);
    assert!(window.says("blue: position y") && !window.app.is_covered());
}

#[test]
fn the_greatest_range_is_solved_for_from_the_menu() {
    let mut window = open(
        r#"(paused: true, world: (gravity: (0, -10), walls: (min: (-2, -0.5), max: (14, 8))), bodies: [(name: "shot", vel: (8, 6))])"#,
    );
    window.choose(&["Experiment", "Solve for a value", "shot", "heading", "equals", "greatest", " Solve"]);
    window.wait_for("10 m at 45");
}

#[test]
fn the_zero_of_height_is_dragged_and_the_bars_follow() {
    let mut window = open(
        "(paused: true, world: (gravity: (0, -10), walls: (min: (-8, 0), max: (8, 9))), bodies: [(pos: (0, 5), mass: 2)], view: (overlays: [EnergyBars]))",
    );
    let handle = window.spot("h = 0");
    let from = window.app.scene.canvas.camera.to_world(handle);
    window.drag(&[from.into(), (from.x, 1.0), (from.x, 3.0)]);
    assert!(window.app.scene.session.view().zero_height == 3.0 && window.says("40 J"));
}

#[test]
fn a_student_hands_in_under_their_name_and_the_teacher_sees_the_class() {
    let text = r#"(paused: true, title: "Drift", bodies: [(name: "ball", vel: (2, 0))], view: (
        questions: [(predict: (measure: "ball.x", stop: (seconds: 1))), (label: "Why?")],
        student: (active: true, own_values: [(target: "ball.mass", from: 1, to: 2)])))"#;
    let mut student = open(text);
    student.choose(&["Hand in", "Save the file"]);
    assert!(student.says("Without an answer: 2 of 2"), "a file needs a name");
    student.type_text("Student One");
    student.choose(&["Save the file"]);
    assert!(student.says("student-one-drift.handin") && student.body(0).mass() > 1.0);

    let file = |name: &str, number| {
        (name.to_owned(), Ok(hand_in(&text.parse().unwrap(), name, number, 130).unwrap().into()))
    };
    let mut teacher = open(text);
    teacher.app.take_files(Kind::HandIns, vec![file("Bo", 2.0)]);
    teacher.wait_for("first go to the full view");
    teacher.choose(&["Student's view", "full view"]);
    teacher.app.take_files(Kind::HandIns, vec![file("Bo", 2.0), file("Cy", 3.0)]);
    teacher.wait_for("2 of 2 files");
    teacher.app.take_files(Kind::HandIns, vec![file("Bo", 2.0)]);
    teacher.wait_for("2 of 3 files");
    assert!(["a copy of Bo", "3 m (2 m)", "1 / 1", "0 / 1"].into_iter().all(|words| teacher.says(words)));
}
