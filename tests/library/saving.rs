//! What a saved file holds, and what a save does to the disk.

use std::fs;

use carom::{Body, DVec2, Lesson, Scene, World};
use fastrand::Rng;

use crate::support::*;

#[test]
fn a_saved_file_has_one_body_a_line_and_no_defaults() {
    let typed = scene(
        "(world: (restitution: 0.5, friction: 0.25), bodies: [
            (mass: 1, shape: Circle(radius: 0.5), col_layer: [0]), (name: \"b\", pos: [3, 4], friction: 0.25),
        ], links: [Rod(a: (body: 1), b: (body: 0)), Pin(a: (body: 1))])",
    );
    let expected = "(
    version: 3,
    world: (friction: 0.25),
    bodies: [
        (),
        (name: \"b\", pos: (3, 4), friction: 0.25),
    ],
    links: [
        Rod(a: (body: \"b\", at: (0, 0)), b: (body: 0, at: (0, 0)), length: 5),
        Pin(a: (body: \"b\", at: (0, 0)), b: (at: (3, 4))),
    ],
)
";
    assert_eq!(typed.to_text(), expected);
}

#[test]
fn a_body_keeps_its_default_colour_when_one_before_it_is_deleted() {
    let mut edited = scene("(bodies: [(), (), (), (mass: inf)])");
    edited.world.remove_body(edited.world.body_id(1).unwrap());
    let colours: Vec<_> = scene(&edited.to_text()).world.bodies().iter().map(Body::colour).collect();
    // The third of Okabe and Ito's colours; the others' are still those of their places.
    assert_eq!(colours, [None, Some([0x00, 0x9e, 0x73]), None]);
}

#[test]
fn every_number_reads_back_as_the_same_bits() {
    let random = &mut Rng::with_seed(5);
    let awkward = [-0.0, 0.1 + 0.2, 5e-324, 1e15, 1e22, f64::MAX, f64::MIN_POSITIVE];
    let mut world = World::new();
    for number in awkward
        .into_iter()
        .chain((0..5000).map(|_| f64::from_bits(random.u64(..))))
        .filter(|number| number.is_finite())
    {
        let mut body = Body::default();
        body.set_angle(number).unwrap();
        body.set_position(DVec2::new(number % 1e9, -number % 1.0)).unwrap();
        world.add_body(body).unwrap();
    }
    assert!(bits(&reopened(&world)) == bits(&world));
}

#[test]
fn words_in_any_script_survive_and_stay_readable() {
    let readable =
        ["Coração e maçã", "توپ\u{200c}های سنگین", "पिंड", "球", "e\u{301}\u{a0}🎱", "// Some /* None"];
    let escaped =
        ["a \"quote\"", "back\\slash", "two\nlines\r\n", "\t\0\u{1b}\u{85}\u{2028}", "", "\u{feff}"];
    for words in readable.into_iter().chain(escaped) {
        let mut original = Scene::new(linked("", "()", "Pin(a: (body: 0))"));
        edit_each(&mut original.world, |body| body.set_name(Some(words)));
        (original.title, original.description) = (words.into(), words.into());
        original.lesson = Some(Lesson::new(words, words));

        let text = original.to_text();
        let back = scene(&text);
        assert_eq!(
            (&*back.title, &*back.description, back.world.bodies()[0].name()),
            (words, words, Some(words))
        );
        assert_eq!(back.lesson, original.lesson);
        assert!(text.contains(words) || escaped.contains(&words));
    }
}

#[test]
fn an_edit_by_hand_outranks_the_resume() {
    let stack = r#"(name: "gone", pos: (0, 0.5)), (name: "moved", pos: (0, 1.5)), (pos: (0, 2.5))"#;
    let saved =
        Scene::new(world(&format!("restitution: 0, {EARTH}, {}", room(20.0, 50.0)), stack).after(5.0))
            .to_text();
    let kept = saved.lines().filter(|line| !line.contains("\"gone\""));
    let edited: String =
        kept.map(|line| if line.contains("\"moved\"") { "(pos: (5, 30))," } else { line }).collect();
    let [moved, unsupported] = scene(&edited).world.bodies_after(1.0);
    near_point(moved.position(), (5.0, 30.0 - G / 2.0), 1e-9);
    near([unsupported.position().y], [0.5], 0.01);
}

#[test]
fn a_resume_that_is_not_understood_is_dropped_and_the_scene_kept() {
    for resume in ["", "not base64!", "AAAA", "/////////////////////w=="] {
        let opened = scene(&format!("(bodies: [(vel: (1, 0))], resume: \"{resume}\")"));
        near_point(opened.world.after(1.0).bodies()[0].position(), (1.0, 0.0), 1e-9);
    }
}

#[test]
fn only_a_file_with_comments_or_in_another_encoding_is_kept_as_bak() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backup) = (folder.path().join("a.ron"), folder.path().join("a.ron.bak"));
    fs::write(&path, "(title: \"// no comment\")").unwrap();
    Scene::default().save(&path).unwrap();
    assert!(!backup.exists());

    fs::write(&path, "() // my notes").unwrap();
    for _ in 0..2 {
        Scene::default().save(&path).unwrap();
        assert_eq!(fs::read_to_string(&backup).unwrap(), "() // my notes");
    }

    let latin_1 = b"(title: \"Cora\xe7\xe3o\")";
    fs::write(&path, latin_1).unwrap();
    Scene::default().save(&path).unwrap();
    assert_eq!(fs::read(&backup).unwrap(), latin_1);
}

#[test]
fn a_save_that_cannot_be_made_says_where_and_why() {
    let folder = tempfile::tempdir().unwrap();
    let message = Scene::default().save(folder.path().join("gone/a.ron")).unwrap_err().to_string();
    assert!(message.contains("a.ron") && message.contains("no such file or folder"), "{message}");
    assert!(Scene::default().save(folder.path()).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_permissions_and_follows_symbolic_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, target, plain] = ["link.ron", "target.ron", "plain"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("target.ron", &link).unwrap();
    Scene::default().save(&link).unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&target), mode(&plain), "a new scene is like any new file");

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    scene("(title: \"Second\")").save(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!((mode(&target), Scene::load(&target).unwrap().title.as_str()), (0o640, "Second"));
}

#[test]
fn the_clock_resumes_in_the_same_bits_from_any_step() {
    for start in ["time: 0", "time: 0.3337", "time_scale: 86400"] {
        let coasting = world(start, "(vel: (1, 0))");
        for first in 0..40 {
            let saved = coasting.after_steps(first);
            assert_eq!(
                reopened(&saved).after_steps(3).time(),
                saved.after_steps(3).time(),
                "{start}, {first}"
            );
        }
    }
}
