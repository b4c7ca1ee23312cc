//! The lessons and the teachers' guide, as they are worked.

use crate::app::tests::*;

#[test]
fn the_figure_that_a_lessons_answer_gives_is_spot_on_as_its_prediction() {
    // The gas of lesson 24 is too noisy to be foretold to a thousandth.
    let answers = [
        (1, "−1.25"),
        (2, "0.3164"),
        (3, "1.732"),
        (5, "1.333"),
        (7, "4"),
        (8, "0.4"),
        (9, "0.3186"),
        (10, "4.905"),
        (11, "314"),
        (13, "17.30"),
        (15, "2.014"),
        (16, "2"),
        (18, "0.981"),
        (19, "−1.5"),
        (21, "16"),
        (22, "0.6366"),
        (23, "−0.05"),
        (25, "27.29"),
        (26, "23.93"),
        (27, "75.37"),
        (29, "35.72"),
    ];
    let is_wrong = |&(number, figure): &(u32, &str)| {
        let mut window = lesson(number);
        let answer = &window.app.scene.session.document().lesson.as_ref().unwrap().answer;
        assert!(answer.split_whitespace().any(|word| word.trim_end_matches('.') == figure), "{answer}");
        window.press("?");
        window.type_text(figure);
        window.key(Key::Enter);
        let session = &mut window.app.scene.session;
        let seconds = session.asked().stop.seconds;
        (0..=(seconds * session.world().settings().step_frequency()) as u32).for_each(|_| session.step(&[]));
        !window.says("Spot on")
    };
    assert_eq!(answers.into_iter().filter(is_wrong).collect::<Vec<_>>(), []);
}

#[test]
fn the_hand_out_of_the_teachers_guide_throws_furthest_at_45_degrees() {
    let mut window = Headless::new(
        r#"(paused: true, world: (gravity: (0, -9.81), friction: 0.5, walls: (min: (-8, 0), max: (8, 9))),
        bodies: [(name: "ball", pos: (-7, 0.5), vel: (5.5, 9.526279441628825))])"#
            .parse()
            .unwrap(),
    );
    window.click((-7.0, 0.5));
    let direction = window.spot("60");
    for offer in ["Make a slider", "Sweep it"] {
        window.press_at(direction, PointerButton::Secondary);
        window.choose(&[offer]);
    }
    // v²/g from x = −7.
    assert_eq!(window.sweep(), "Greatest: 5.334 m at 45°");

    // A student has only the slider, at whose ends the ball must fly too, and not slide to the wall.
    let slider = window.app.scene.session.view().sliders[0].clone();
    for end in [slider.min, slider.max] {
        let session = &mut window.app.scene.session;
        session.set_target(*slider.target.get().unwrap(), end).unwrap();
        (0..300).for_each(|_| session.step(&[]));
        let landing = session.listed_impacts().next().unwrap().impact.point;
        assert_near(landing, (-7.0 + 121.0 * (2.0 * end).sin() / 9.81, 0.0));
    }
}
