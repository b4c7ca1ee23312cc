//! Files as people type them, and what is said of those that are wrong.

use carom::{Scene, SceneError};

use crate::support::*;

const TIDY: &str = r#"(
    version: 1,
    description: "Two
lines",
    world: (mode: Elastic, gravity: (0.0, -2.0), rate: 60.0),
    bodies: [
        (name: "Pêra // Mass: Circle", shape: Box(width: 0.5, height: 2.0), pos: (-1.0, 0.0), friction: 0.8),
        (name: "توپ", pos: (1.0, 0.25), mass: inf, sticky: true),
    ],
    links: [Rod(a: (body: 0), b: (body: "توپ"))],
)
"#;

#[track_caller]
fn retyped(old: &str, new: &str) -> String {
    assert!(TIDY.contains(old));
    TIDY.replace(old, new)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> SceneError {
    Scene::from_bytes(text.as_ref()).expect_err("it was accepted")
}

#[track_caller]
fn assert_refused(text: &str, (line, column): (usize, usize), words: &[&str]) {
    let error = refusal(text);
    assert_eq!((error.line(), error.column()), (Some(line), Some(column)), "{error}");
    assert!(words.iter().all(|word| error.cause().contains(word)), "{error} lacks one of {words:?}");
}

#[test]
fn every_way_of_typing_a_scene_gives_the_same_scene() {
    let marked = format!("\u{feff}{TIDY}");
    let texts = [
        marked.clone(),
        retyped("\n", "\r\n"),
        retyped("\n", "\r"),
        retyped("    ", "\t"),
        retyped("pos: ", "pos:\u{a0}\u{202f}"),
        retyped("bodies: [", "/* a /* nested */ \" */ bodies: [ // it's \"two"),
        format!("#![enable(implicit_some)]\nScene{TIDY}// the end"),
        format!("scene {TIDY}"),
        retyped("friction: 0.8", "friction: Some(0.8), damping: None"),
        retyped("friction: 0.8", "Friction: SOME(0.8), damping: none"),
        retyped("(-1.0, 0.0)", "[-1.0, 0.0,]"),
        retyped(".0", ""),
        retyped("-", "−").replace("0.25", "25e−2"),
        retyped("0.25", "+.25e0"),
        retyped("Elastic", "ELASTIC").replace("Box(width", "box(Width").replace("Rod", "rod"),
        retyped("mass: inf, sticky: true", "MASS: Inf, Sticky: True"),
        retyped("version: 1,", ""),
        retyped("),\n    ],", ")\n    ],").replace("],\n)", "]\n)"),
    ];
    let encodings = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    let expected = scene(TIDY).to_text();
    for bytes in texts.map(String::into_bytes).into_iter().chain(encodings) {
        let read = Scene::from_bytes(&bytes).map(|scene| scene.to_text());
        assert_eq!(read.as_ref(), Ok(&expected), "from {}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn sections_may_come_in_any_order() {
    let reversed = scene("(links: [Rod(a: (body: 0), b: ())], bodies: [(pos: (3, 4))], world: (rate: 7))");
    assert_eq!(
        reversed.to_text(),
        scene("(world: (rate: 7), bodies: [(pos: (3, 4))], links: [Rod(a: (body: 0), b: (), length: 5)])")
            .to_text()
    );
}

#[test]
fn a_wrong_name_gets_the_one_that_is_near_in_spelling_or_meaning() {
    for (typed, meant) in [
        ("restitushun", "restitution"),
        ("mas", "mass"),
        ("Velocity", "vel"),
        ("velocty", "vel"),
        ("position", "pos"),
        ("angle", "theta"),
        ("colour", "color"),
        ("elasticity", "restitution"),
        ("angular_damping", "adamping"),
    ] {
        assert_refused(
            &format!("(bodies: [\n  ({typed}: 1)])"),
            (2, 4),
            &[&format!("did you mean {meant}?")],
        );
    }
    assert_refused("(bodies: [(shape: Circel(radius: 1))])", (1, 19), &["Circel", "Circle?"]);
    assert_refused("(gravity: (0, -1))", (1, 2), &["gravity", "inside world"]);
    assert_refused("(view: (zzz: 1))", (1, 9), &["unknown field zzz"]);
}

#[test]
fn a_wrong_value_names_its_field_and_its_body() {
    let wrong: [(&str, &[&str]); 10] = [
        ("mass", &["0", "-1", "NaN", "\"heavy\"", "2kg", "1/2"]),
        ("density", &["0", "inf"]),
        ("inertia", &["-2"]),
        ("restitution", &["1.5", "-0.1"]),
        ("damping", &["-1"]),
        ("friction", &["inf"]),
        ("vel", &["(1e999, 0)", "3", "(1, 2, 3)"]),
        ("pos", &["(NaN, 0)", "(1e31, 0)"]),
        ("color", &["\"#12\"", "\"#+12345\""]),
        ("col_group", &["-1", "[1,4294967296]", "1.5"]),
    ];
    for (field, value) in
        wrong.iter().flat_map(|(field, values)| values.iter().map(move |value| (field, value)))
    {
        let error = refusal(format!("(bodies: [\n(name: \"other\"),\n({field}: {value},\nname: \"توپ\")])"));
        assert!(
            error.line() == Some(3) && error.cause().contains(field) && error.cause().contains("توپ"),
            "{error}"
        );
    }
}

#[test]
fn a_fault_is_placed_at_its_field_with_columns_in_characters() {
    assert_refused("(bodies: [(name: \"maçã\", shape: Circle(radius: -1))])", (1, 40), &["radius", "maçã"]);
    assert_refused("(bodies: [(mass: 1, density: 1)])", (1, 21), &["mass", "density"]);
    assert_refused("(bodies: [(mass: 1, mass: 2)])", (1, 21), &["mass", "twice"]);
    assert_refused("(world:\u{a0}(Rate: 0))", (1, 10), &["rate"]);
    assert_refused("(world: (walls: (min: (1, 0), max: (-1, 5))))", (1, 10), &["walls"]);
}

#[test]
fn a_slip_of_syntax_is_explained() {
    assert_refused("(bodies: [(mass: 1,5)])", (1, 20), &["1.5"]);
    assert_refused("(bodies: [(mass 1)])", (1, 17), &["colon"]);
    assert_refused("(bodies: [(mass: 1\n omega: 2)])", (2, 2), &["comma"]);
    assert_refused("(bodies: [(shape: Circle(0.25))])", (1, 26), &["radius"]);
    assert_refused("(title: “Hi”)", (1, 9), &["straight double quotes"]);
    assert_refused("(title: \"Hi)", (1, 9), &["closing quote"]);
    assert_refused("(\nbodies: [\n()", (3, 3), &["[ on line 2"]);
}

#[test]
fn a_slip_in_a_number_gets_its_true_cause() {
    for (typed, words) in [
        ("mass: 1,000", "write 1000 if it parts thousands, or 1.000 if"),
        ("mass: 0,125", "write 0.125, not 0,125"),
        ("mass: 1,000,000, omega: 1", "write 1000000, not 1,000,000"),
        ("mass: 1,000.5", "write 1000.5,"),
        ("mass: 1.000,5", "write 1000.5,"),
        ("mass: 12 000", "write 12000,"),
        ("mass: 1'000", "write 1000,"),
        ("theta: 2*pi", "theta must be a plain number: a scene does no arithmetic"),
        ("theta: -pi/2", "no arithmetic"),
        ("theta: 2π", "no arithmetic"),
        ("mass: 1/3", "no arithmetic"),
        ("mass: 1 + 2", "no arithmetic"),
        ("mass: sqrt(2)", "no arithmetic"),
        ("vel: (10*cos(1), 0)", "vel must be a plain number"),
        ("theta: 45°", "radians, not degrees: write 0.7853981633974483 for 45°"),
        ("theta: 45 deg", "radians, not degrees"),
        ("restitution: 50%", "write 0.5 for 50%"),
        ("omega: 2 rad/s", "without rad/s"),
        ("mass: 2kg", "without kg"),
        ("pos: (1, 2, 0)", "pos has 3 numbers, but a scene is flat"),
        ("pos: (1,2,0)", "a scene is flat"),
        ("pos: (1,5, 2,25)", "write 1.5, not 1,5"),
        ("pos: (1.000,5, 2)", "write 1000.5,"),
        ("col_group: 1,2", "write [1,2]"),
        ("mass: 3x10^5", "no arithmetic"),
        ("pos: (1 -2)", "comma"),
        ("fixed: true", "mass: inf"),
        ("Static: true", "mass: inf"),
    ] {
        let error = refusal(format!("(bodies: [\n({typed}),\n(name: \"next\")])"));
        assert!(error.line() == Some(2) && error.cause().contains(words), "{typed}: {error}");
    }
}

#[test]
fn a_text_that_runs_on_is_blamed_where_it_should_end() {
    assert_refused("(title: \"Hi”,\n description: \"Two balls\")", (1, 12), &["curly quote ”"]);
    assert_refused("(bodies: [(name: \"a”),\n(color: \"#ff0000\")])", (1, 20), &["curly quote ”"]);
    assert_refused("(title: \"Hi”,\n bodies: [])", (1, 12), &["curly quote ”"]);
    assert_refused("(title: \"Hi,\n description: \"Two balls\")", (1, 9), &["no closing quote"]);
    assert_refused("(title: \"A \"fast\" ball\")", (1, 12), &["inside a text"]);
    assert_eq!(scene("(title: \"“Hi”, −1\", world: (time: −1))").title, "“Hi”, −1");
}

#[test]
fn a_colour_has_any_css_spelling() {
    for colour in ["red", "Red", "#f00", "#FF0000", "#ff000080", "rgb(255, 0, 0)", "hsl(0 100% 50%)"] {
        assert_eq!(world("", &format!("(color: \"{colour}\")")).bodies()[0].colour(), Some([255, 0, 0]));
    }
    assert_refused("(bodies: [(color: \"redd\")])", (1, 19), &["color", "CSS", "redd"]);
}

#[test]
fn a_polygon_must_be_simple_and_have_an_area() {
    for (points, cause) in [
        ("(0, 0), (1, 1)", "3 to 1,024"),
        ("(0, 0), (1, 1), (2, 2)", "no area"),
        ("(0, 0), (2, 2), (2, 0), (0, 1)", "crosses itself"),
    ] {
        assert_refused(
            &format!("(bodies: [(name: \"kite\", shape: Polygon(points: [{points}]))])"),
            (1, 41),
            &["kite", cause],
        );
    }
    assert!(
        refusal(format!("(bodies: [(shape: Polygon(points: [{}]))])", "(0, 0),".repeat(1025)))
            .cause()
            .contains("1,024")
    );
}

#[test]
fn a_link_must_join_two_things_that_exist() {
    for (link, column, words) in [
        (r#"Rod(a: (body: "bbo"), b: ())"#, 9, &["\"bbo\"", "\"bob\"?"][..]),
        (r#"Rod(a: (), b: (body: "twin"))"#, 16, &["several", "twin"]),
        ("Rod(a: (body: 4321), b: ())", 9, &["4321"]),
        ("Rod(a: (body: 1), b: (body: 1), length: 1)", 19, &["one body"]),
        ("Pin(a: (at: (1, 1)))", 1, &["the world"]),
        ("Rope(a: (body: 0), b: ())", 1, &["length"]),
        ("Pin(a: (body: 0), motor: (speed: 1, torque: -1))", 37, &["torque"]),
    ] {
        let text =
            format!("(bodies: [(name: \"bob\"), (name: \"twin\"), (name: \"twin\")], links: [\n{link}])");
        assert_refused(&text, (2, column), words);
    }
}

#[test]
fn a_newer_version_is_named_whatever_else_is_unknown() {
    assert_refused("(version: 4)", (1, 11), &["version 4", "newer carom"]);
    assert_refused("(fluids: [Water(depth: 1)], Version: 99)", (1, 38), &["version 99", "newer carom"]);
}

#[test]
fn what_is_no_scene_is_refused() {
    assert!(refusal(" // nothing\n").cause().contains("empty"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0").cause().contains("not a scene"));
    let latin_1 = refusal(b"(\r\ntitle: \"ma\xe7\xe3\")");
    assert!(latin_1.to_string().starts_with("2:11:") && latin_1.cause().contains("save the file as UTF-8"));
    assert!(refusal(utf16(TIDY, u16::to_le_bytes)).cause().contains("saved as UTF-8"));
    for utf_32 in [u32::to_le_bytes, u32::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}()".chars().map(u32::from).flat_map(utf_32).collect();
        assert!(refusal(bytes).cause().contains("saved as UTF-8"));
    }
    for opening in ["[", "(", "Some("] {
        for field in ["bodies: [(col_group", "bodies: [(pos", "resume"] {
            refusal(format!("({field}: {}", opening.repeat(200_000)));
        }
    }
    for cut in (0..TIDY.len() - 2).filter(|cut| TIDY.is_char_boundary(*cut)) {
        assert!(refusal(&TIDY[..cut]).line().is_some());
    }
}

#[test]
fn the_limits_are_met_before_the_memory_is_spent() {
    let error = refusal(format!("(bodies: [{} this is never reached", "(),".repeat(500_001)));
    assert!(error.cause().contains("500,000 bodies"), "{error}");

    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse.as_file().set_len((512 << 20) + 1).unwrap();
    assert!(Scene::load(sparse.path()).unwrap_err().cause().contains("512 MiB"));
}
