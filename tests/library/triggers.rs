//! Triggers act at their true instants.

use carom::{Key, Note, Scene, World};

use crate::random_scene::Recipe;
use crate::support::*;

fn cued(settings: &str, bodies: &str, links: &str, triggers: &str) -> World {
    scene(&format!("(world: ({settings}), bodies: [{bodies}], links: [{links}], triggers: [{triggers}])"))
        .world
}

fn notes(world: &World, seconds: f64) -> Vec<Note> {
    world.watch(seconds, |world| world.notes().to_vec())[1..].concat()
}

fn race() -> World {
    let bodies = disc(0.0, 0.0, 0.1, r#"name: "marble", vel: (2, 0)"#)
        + &block(5.503, 0.0, 1.0, 1.0, r#"name: "finish", mass: inf, col_layer: []"#);
    cued(
        "",
        &bodies,
        "",
        r#"(when: Every(0.3), then: [Copy("marble")], times: 4), (when: Enters("finish"), then: [Note("in", "it.x"), Remove("it")])"#,
    )
}

#[test]
fn a_photogate_reads_the_true_instant_at_any_rate_however_it_is_made() {
    let bodies = disc(0.0, 10.0, 0.1, r#"name: "ball""#)
        + "(shape: Segment(a: (-1, 5), b: (1, 5), radius: 0), mass: inf, col_layer: [])";
    for when in [
        r#"Becomes("ball.y < 5")"#,
        r#"Becomes("4.999 < ball.y < 5")"#,
        r#"Becomes("ball.kinetic > 5 * 9.81")"#,
        r#"Becomes("ball.y = 5")"#,
        "Enters(1)",
    ] {
        for (rate, more) in [(7, ""), (120, ""), (7, r#", Set("ball.vx", "1")"#)] {
            let trigger = format!(r#"(when: {when}, then: [Note("gate", "ball.speed"){more}])"#);
            let found = notes(&cued(&format!("{EARTH}, rate: {rate}"), &bodies, "", &trigger), 2.0);
            assert_eq!(found.len(), 1, "{trigger}");
            near([found[0].time, found[0].value], [(10.0 / G).sqrt(), (10.0 * G).sqrt()], 2e-9);
        }
    }
}

#[test]
fn a_string_is_cut_on_cue() {
    let world = cued(
        "",
        &disc(1.0, 0.0, 0.1, "vel: (0, 2)"),
        "Rope(a: (body: 0), b: (at: (0, 0)))",
        "(when: At(0.503), then: [Cut(0)])",
    );
    near_point(
        world.after(1.0).bodies()[0].velocity(),
        (-2.0 * 1.006_f64.sin(), 2.0 * 1.006_f64.cos()),
        5e-4,
    );
}

#[test]
fn a_pad_kicks_what_hits_it_and_the_ledger_knows() {
    let bodies =
        disc(0.0, 1.5, 0.5, r#"name: "ball""#) + &block(0.0, -0.5, 4.0, 1.0, r#"name: "pad", mass: inf"#);
    let world = cued(
        &format!("{EARTH}, restitution: 0"),
        &bodies,
        "",
        r#"(when: Hit("ball", "pad"), then: [Set("it.vy", "8")], times: 1)"#,
    );
    let (flight, ledger) = (1.0 - (2.0 / G).sqrt(), *world.after(4.0).ledger());
    near([world.after(1.0).bodies()[0].position().y], [0.5 + 8.0 * flight - G * flight * flight / 2.0], 1e-9);
    near([ledger.added(), ledger.lost_impacts], [32.0, G + 32.0], 1e-6);
}

#[test]
fn a_note_at_a_hit_has_the_motion_just_after_it() {
    let world = cued(
        &format!("{EARTH}, {}", room(9.0, 9.0)),
        &disc(0.0, 1.5, 0.5, ""),
        "",
        r#"(when: Hit("any", "wall"), then: [Note("up", "it.vy")])"#,
    );
    near(
        notes(&world, 1.0).iter().map(|note| note.value).collect(),
        [0.5, 0.25].map(|share| share * (2.0 * G).sqrt()).to_vec(),
        1e-9,
    );
}

#[test]
fn marbles_are_sent_off_timed_and_taken_away() {
    let (world, found) = (race(), notes(&race(), 5.0));
    near(
        found.iter().map(|note| note.time).collect::<Vec<_>>(),
        (0..5).map(|count| 2.5015 + 0.3 * f64::from(count)).collect(),
        1e-9,
    );
    near(found.iter().map(|note| note.value).collect(), vec![5.003; 5], 1e-9);
    assert_eq!(
        (found[0].body, world.after(5.0).body_ids().collect::<Vec<_>>()),
        (world.body_id(0), vec![world.body_id(1).unwrap()])
    );
    [1, 100, 330].into_iter().for_each(|steps| assert_resumes(&world, steps, 50));
}

#[test]
fn a_rocket_obeys_tsiolkovsky() {
    let text = r#"(bodies: [(name: "rocket", mass: 10)], forces: [(on: (body: 0), force: (100, 0), end: 4)],
        triggers: [(when: Every(0.002), then: [Set("rocket.mass", "10 - 2 * t")], times: 2000)])"#;
    near([scene(text).world.after(5.0).bodies()[0].velocity().x], [50.0 * 5.0_f64.ln()], 0.1);
}

#[test]
fn a_stop_ends_its_step_and_the_next_goes_on_from_there() {
    let world =
        cued("", r#"(name: "ball", vel: (2, 0))"#, "", r#"(when: Becomes("ball.x > 3.003"), then: [Stop])"#);
    let stopped = world.watch(2.0, World::clone).into_iter().filter(World::has_stopped).collect::<Vec<_>>();
    assert_eq!(stopped.len(), 1);
    near([stopped[0].time(), stopped[0].bodies()[0].position().x], [1.5015, 3.003], 1e-9);
    assert_resumes(&stopped[0], 0, 100);
}

#[test]
fn a_key_acts_once_for_each_press_and_triggers_of_one_instant_in_their_order() {
    let triggers = r#"(when: Key("Space"), then: [Set("bodies[0].x", "bodies[0].x + 1")]), (when: Key("Space"), then: [Set("bodies[0].x", "3 bodies[0].x")])"#;
    let (mut world, space) = (cued("", "()", "", triggers), "Space".parse::<Key>().unwrap());
    [&[space][..], &[space], &[], &[space]].into_iter().for_each(|keys| world.step_holding(keys));
    assert_eq!(world.bodies()[0].position().x, 12.0);
}

#[test]
fn triggers_that_set_each_other_off_and_floods_end_with_a_notice() {
    let triggers = r#"(when: Becomes("ball.x > 1"), then: [Set("ball.x", "-2")]), (when: Becomes("ball.x < -1"), then: [Set("ball.x", "2")])"#;
    assert!(cued("", r#"(name: "ball", vel: (3, 0))"#, "", triggers).gives_notice(1.0));
    for period in ["1e-9", "1e-300"] {
        let flood = cued("", "(col_layer: [])", "", &format!("(when: Every({period}), then: [Copy(0)])"))
            .after_steps(2);
        assert!(
            flood.notices().dropped_actions && flood.bodies().len() == 2_001,
            "{period}: {}",
            flood.bodies().len()
        );
    }
}

/// Each trigger cuts steps short at odd instants, and changes nothing.
#[test]
fn cutting_steps_short_makes_no_energy_and_a_save_resumes_in_the_same_bits() {
    for_each_seed(|random| {
        let text = Scene::new(Recipe::everything(random.u64(..)).world()).to_text();
        let triggers = r#"parameters: {"n": 0}, triggers: [(when: Every(0.0173), then: [Set("n", "n + 1")]),
            (when: Hit("any", "any"), then: [Set("n", "n + 1")], times: 50), (when: Becomes("bodies[1].vy > 0"), then: [Set("n", "0")], times: 50)],"#;
        let world = scene(&text.replacen("version: 3,", triggers, 1)).world;
        let after = world.after(1.0);
        let involved = world.totals().kinetic() + after.ledger().lost() + after.ledger().added().abs();
        at_most(
            after.ledger().error(world.totals().energy(), after.totals().energy()).abs() / involved,
            0.01,
        );
        assert_resumes(&world, 60, 30);
    });
}

#[test]
fn a_wrong_trigger_is_refused_with_its_cause() {
    for (trigger, words) in [
        ("(when: Every(0), then: [])", "above 0"),
        (r#"(when: Enters("gat"), then: [])"#, "gate"),
        ("(when: At(1), then: [Cut(3)])", "links"),
        (r#"(when: At(1), then: [Remove("it")])"#, "only Hit and Enters"),
        (r#"(when: At(1), then: [Set("gate.mas", "1")])"#, "mass"),
        (r#"(when: At(1), then: [Set("world.rate", "1")])"#, "cannot set"),
        (r#"(when: Becomes("x > 1"), then: [])"#, "“x”"),
    ] {
        let error =
            format!("(bodies: [(name: \"gate\")],\ntriggers: [{trigger}])").parse::<Scene>().unwrap_err();
        assert!(error.line() == Some(2) && error.cause().contains(words), "{error}");
    }
}
