//! Typing into a slider on the canvas, and resetting it.

use egui_phosphor::regular as icon;

use crate::app::tests::*;

impl Headless {
    fn type_over(&mut self, shown: &str, text: &str) {
        self.choose(&[shown]);
        self.pass(Vec::new());
        self.pass(vec![Event::Text(text.to_owned())]);
        self.key(Key::Enter);
    }
}

#[test]
fn a_student_types_a_value_within_the_range_and_goes_back_to_the_first() {
    for width in [1360.0, 360.0] {
        let mut window = room(
            r#"bodies: [(name: "shot", pos: (0, 4), vel: (0, 10))],
            view: (sliders: [(target: "shot.heading", label: "Angle", min: 0.5235987755982988, max: 3)],
                student: (active: true))"#,
        );
        window.size.x = width;
        assert!(!window.says(icon::ARROW_U_UP_LEFT));
        window.type_over("90°", "20");
        assert!(window.says("Angle cannot be “20°”: its slider goes from 30° to 171.9°."));
        assert_near(window.body(0).velocity(), (0.0, 10.0));
        window.type_over("90°", "60/2");
        assert_near(window.body(0).velocity(), (75_f64.sqrt(), 5.0));
        window.choose(&[icon::ARROW_U_UP_LEFT]);
        assert_near(window.body(0).velocity(), (0.0, 10.0));
        assert!(!window.says(icon::ARROW_U_UP_LEFT));
    }
}
