//! The camera, the ruler, and what is drawn.

use super::*;
use crate::app::draw::CanvasView;
use crate::app::draw::arrow::Scales;
use crate::app::theme;
use crate::scene::shipped::SHIPPED;

#[test]
fn the_ruler_gives_length_and_angle() {
    let mut window = room("");
    window.key(Key::M);
    window.drag(&[(0.0, 1.0), (4.0, 4.0)]);
    assert!(window.says("5 m at 36.9°"));
}

#[test]
fn a_scene_remembers_where_the_camera_was() {
    let mut window = room("");
    [Key::Plus, Key::Plus, Key::ArrowLeft].into_iter().for_each(|key| window.key(key));
    let reopened = Headless::new(window.app.scene.session.snapshot().to_text().parse().unwrap());
    assert!(reopened.screen((1.0, 2.0)).distance(window.screen((1.0, 2.0))) < 0.01);
    window.key(Key::F);
    assert_eq!(window.app.scene.canvas.camera, room("").app.scene.canvas.camera);
}

#[test]
fn a_followed_body_stands_still_on_the_screen() {
    let mut window = room("bodies: [(pos: (-4, 4), vel: (3, 0))], view: (frame: Body(0))");
    let before = window.app.scene.canvas.sprites.bodies[0].centre;
    window.key(Key::Space);
    window.run(120);
    assert!(window.body(0).position().x > -1.1);
    assert!(window.app.scene.canvas.sprites.bodies[0].centre.distance(before) < 0.01);
}

#[test]
fn colour_by_speed_runs_from_cold_to_hot() {
    let window = room("bodies: [(pos: (-4, 4)), (pos: (0, 4), vel: (5, 0))], view: (color_by: Speed)");
    let colours: Vec<_> = window.app.scene.canvas.sprites.bodies.iter().map(|sprite| sprite.colour).collect();
    assert_eq!(colours, [theme::heat(0.0), theme::heat(1.0)]);
}

#[test]
fn the_values_of_arrows_that_coincide_do_not_hide_each_other() {
    let mut window = room(
        "bodies: [(pos: (0, 4), vel: (3, 0)), (pos: (0, 4.02), vel: (3.1, 0))], view: (overlays: [Velocity])",
    );
    let [first, second] = ["3 m/s", "3.1 m/s"].map(|words| window.place_of(words).unwrap());
    assert!(!first.intersects(second));
}

#[test]
fn a_value_at_the_edge_of_the_canvas_keeps_all_its_digits() {
    let with_ball_at = |x: f64| {
        room(&format!(
            "bodies: [(pos: ({x}, 4), vel: (-0.6875, 0))], view: (overlays: [Velocity], camera: (min: (-4, 3), max: (4, 5)))"
        ))
    };
    let mut window = with_ball_at(0.0);
    let (camera, value) = (window.app.scene.canvas.camera, window.place_of("0.6875 m/s").unwrap());
    let to_the_edge = camera.metres(value.center().x - camera.viewport().left());
    let value = with_ball_at(-to_the_edge).place_of("0.6875 m/s").unwrap();
    assert!(camera.viewport().contains_rect(value));
}

#[test]
fn an_arrow_that_leaves_the_canvas_keeps_its_value() {
    let mut window =
        room("bodies: [(pos: (0, 4), vel: (-7, 0))], view: (overlays: [Velocity], arrow_length: 16)");
    assert!(window.place_of("7 m/s").unwrap().distance_to_pos(window.screen((0.0, 4.0))) < 20.0);
}

#[test]
fn the_value_of_an_arrow_keeps_off_another_body() {
    let mut window = room(
        "bodies: [(pos: (-0.5, 4), vel: (3, 0)), (pos: (0.5, 4), vel: (-2, 0))], view: (overlays: [Velocity], arrow_length: 0.25)",
    );
    let [left, right] = ["3 m/s", "2 m/s"].map(|words| window.place_of(words).unwrap());
    assert!(left.right() < right.left());
}

#[test]
fn in_a_low_window_the_side_panel_gives_way_to_an_instrument_until_it_is_asked_for() {
    let mut window = room("view: (panel: Ledger)");
    assert!(window.says("Gravity"));
    window.size = egui::vec2(960.0, 540.0);
    assert!(!window.says("Gravity") && window.says("To damping"));
    window.key(Key::I);
    assert!(window.says("Gravity"));
}

#[test]
fn in_a_narrow_window_the_side_panel_gives_way_to_the_scene() {
    let mut window = room("");
    window.size = egui::vec2(640.0, 480.0);
    assert!(!window.says("Gravity"));
}

#[test]
fn the_scale_is_as_large_as_the_window_has_room_for() {
    let mut window = room("");
    window.app.files.change_preferences(|preferences| preferences.scale = 2.0);
    for (width, height, scale) in
        [(1360.0, 840.0, 1.75), (800.0, 600.0, 1.1), (300.0, 200.0, 1.0), (1920.0, 1080.0, 2.0)]
    {
        window.size = egui::vec2(width, height);
        window.run(3);
        assert_eq!(window.egui.zoom_factor(), scale);
    }
}

#[test]
fn an_answer_leaves_room_for_the_scene_and_gives_its_own_back() {
    let answer = "A long line of working.\\n".repeat(30);
    let mut window =
        room(&format!("lesson: (question: \"Why?\", answer: \"{answer}\"), view: (panel: Ledger)"));
    window.size = egui::vec2(720.0, 480.0);
    let button = window.place_of("Show the answer").unwrap().center();
    window.run(30);
    let before = window.app.scene.canvas.camera.viewport();
    window.click(window.app.scene.canvas.camera.to_world(button).into());
    assert!(window.says("Hide the answer"));
    assert!(window.app.scene.canvas.camera.viewport().height() > 50.0);
    window.click(window.app.scene.canvas.camera.to_world(button).into());
    assert!(window.says("Show the answer"));
    assert_eq!(window.app.scene.canvas.camera.viewport(), before);
}

#[test]
fn on_a_small_laptop_every_lesson_with_its_answer_open_leaves_the_scene_two_fifths_of_the_window() {
    let lessons: Vec<_> = SHIPPED.iter().filter(|scene| scene.name.starts_with("lessons/")).collect();
    assert!(lessons.len() >= 12);
    for lesson in lessons {
        let mut window = Headless::new(lesson.load().unwrap());
        window.size = egui::vec2(1366.0, 660.0);
        let button = window.place_of("Show the answer").unwrap().center();
        window.click(window.app.scene.canvas.camera.to_world(button).into());
        assert!(window.says("Hide the answer"));
        let camera = window.app.scene.canvas.camera;
        assert!(camera.viewport().area() >= 0.4 * 1366.0 * 660.0, "{}: {}", lesson.name, camera.viewport());
        let bodies = window.world().bodies();
        if window.world().settings().time_scale() != 1.0 {
            // At true scales bodies are dots, and an orbit that is only drawn may leave the view.
            assert!(bodies.iter().all(|body| camera.viewport().contains(camera.to_screen(body.position()))));
            continue;
        }
        let widths = || bodies.iter().map(|body| camera.points(2.0 * body.reach()));
        let (least, greatest) = (widths().fold(f32::MAX, f32::min), widths().fold(0.0, f32::max));
        // A gas is seen as a whole.
        let enough = if bodies.len() > 100 { [6.0, 6.0] } else { [10.0, 24.0] };
        assert!(least >= enough[0] && greatest >= enough[1], "{}: {least} to {greatest} points", lesson.name);
        assert!(bodies.iter().all(|body| camera.visible().encloses(&body.bounding_box())), "{}", lesson.name);
    }
}

/// The length of the first body's velocity arrow, in points.
fn arrow_length(window: &Headless) -> f32 {
    let (session, canvas) = (&window.app.scene.session, &window.app.scene.canvas);
    let canvas_view =
        CanvasView { session, poses: &canvas.poses, camera: &canvas.camera, palette: &theme::Palette::DARK };
    canvas.camera.points(Scales::of(canvas_view).velocity * window.body(0).velocity().length())
}

#[test]
fn an_arrow_is_easy_to_see_at_any_speed_and_as_long_as_the_view_asks() {
    for speed in [0.25, 5.0, 3000.0] {
        let scene = |view: &str| room(&format!("bodies: [(pos: (0, 4), vel: ({speed}, 0))], view: ({view})"));
        let length = arrow_length(&scene(""));
        assert!((80.0..300.0).contains(&length), "{speed} m/s is {length} points");
        assert_eq!(arrow_length(&scene("arrow_length: 2")), 2.0 * length);
    }
}

#[test]
fn a_brief_burst_of_speed_does_not_shrink_the_arrows_of_a_whole_run() {
    // The light ball is squeezed to 100 m/s for an instant, after 2.75 s.
    let window = room(
        "bodies: [(pos: (-3.75, 4), vel: (-1, 0), mass: 10000, restitution: 1), (pos: (-6.25, 4), restitution: 1)]",
    );
    assert!(arrow_length(&window) > 15.0);
}

#[test]
fn a_slow_bodys_arrow_stays_where_its_tip_is_dragged_to() {
    let mut window = room("bodies: [(pos: (0, 4), vel: (0.25, 0))]");
    window.click((0.0, 4.0));
    let length = arrow_length(&window);
    let tip = window.metres(length);
    window.drag(&[(tip, 4.0), (-0.5 * tip, 4.0)]);
    assert_near(window.body(0).velocity(), (-0.125, 0.0));
    assert_eq!(arrow_length(&window), 0.5 * length);
}

#[test]
fn a_value_keeps_clear_of_the_handles() {
    for (vx, vy) in [(1.636, 0.0), (-1.636, 0.0), (0.0, 1.636), (0.0, -1.636)] {
        let mut window =
            room(&format!("bodies: [(pos: (0, 4), vel: ({vx}, {vy}))], view: (overlays: [Velocity])"));
        window.click((0.0, 4.0));
        let value = window.place_of("1.636 m/s").unwrap();
        let tip = window.screen((0.0, 4.0)) + egui::vec2(vx, -vy).normalized() * arrow_length(&window);
        assert!((11.0..30.0).contains(&value.distance_to_pos(tip)), "{value} and {tip}");
    }
}

#[test]
fn bodies_show_their_names_on_request() {
    let bodies = r#"bodies: [(name: "cue", pos: (-4, 4)), (shape: Box(width: 1, height: 1), pos: (4, 4))]"#;
    assert!(!room(bodies).says("cue"));
    let mut window = room(&format!("{bodies}, view: (overlays: [Names])"));
    for (name, top) in [("cue", (-4.0, 4.5)), ("box 1", (4.0, 4.5))] {
        assert!(window.place_of(name).unwrap().distance_to_pos(window.screen(top)) < 12.0);
    }
}

#[test]
fn on_impact_the_toolbar_is_at_the_instant_of_contact() {
    // They touch at 0.504 s with 1.5 J, and keep half of that.
    let mut window = room(
        "bodies: [(pos: (-1.504, 4), vel: (1, 0), mass: 3, restitution: 0), (pos: (0, 4), mass: 3)], view: (pause_on_impact: true)",
    );
    window.key(Key::Space);
    window.run(70);
    assert!(window.says("0.504") && window.says("1.5000") && !window.says("0.75000"));
}

#[test]
fn what_is_out_of_view_is_not_drawn() {
    assert_eq!(room("bodies: [(pos: (0, 4)), (pos: (500, 4))]").build_frame(), 1);
}

#[test]
fn extreme_sizes_are_drawn_and_worked_at_any_zoom() {
    let scene = "(paused: true, bodies: [
        (shape: Circle(radius: 1e18), pos: (0, -1e18)), (shape: Circle(radius: 1e-18), pos: (0, 1e-18)),
        (shape: Box(width: 1e18, height: 1e-18), theta: 1e300), (pos: (1e30, -1e30), vel: (1e30, 1e30)),
        (shape: Polygon(points: [(0, 0), (5e5, 0), (1, 1), (0, 5e5)]))],
        links: [Spring(a: (body: 1), b: (body: 3), stiffness: 1), Rope(a: (body: 1), b: (body: 2), length: 1e300)])";
    let mut window = Headless::new(scene.parse().unwrap());
    window.app.scene.session.select_all();
    for tool in crate::app::tools::Tool::all().cycle().take(130) {
        window.app.scene.canvas.steer(&mut window.app.requests, |camera| {
            camera.set_centre(DVec2::ZERO);
            camera.zoom(2.5, camera.viewport().center())
        });
        window.take_up(tool);
        window.hold(&[(0.0, 0.0), (window.metres(60.0), window.metres(40.0))]);
        let shapes = window.pass(Vec::new()).shapes;
        for clipped in window.egui.tessellate(shapes, 1.0) {
            if let egui::epaint::Primitive::Mesh(mesh) = clipped.primitive {
                assert!(mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()), "{tool:?}");
            }
        }
        window.key(Key::Escape);
        window.button(false);
    }
    assert_eq!(window.app.scene.canvas.camera.scale(), 1e21);
}

#[test]
fn a_label_steps_aside_for_its_ball_at_any_zoom_and_at_the_edge() {
    for (ball, camera) in
        [("(0, 4)", "(min: (-80, -40), max: (80, 50))"), ("(0, 4.4)", "(min: (-8, -30), max: (8, 5))")]
    {
        let mut window = room(&format!(
            r#"bodies: [(pos: {ball})], view: (camera: {camera}, labels: [(text: "here", body: 0, at: (0, 0.55))])"#
        ));
        let (label, ball) = (window.place_of("here").unwrap(), window.body(0).bounding_box());
        let camera = window.app.scene.canvas.camera;
        assert!(
            !label.expand(4.0).intersects(camera.box_to_screen(ball))
                && camera.viewport().contains_rect(label)
        );
    }
}

#[test]
fn a_spring_is_seen_and_picked_in_front_of_a_body_that_it_crosses() {
    let mut window = room(
        "bodies: [(pos: (-3, 4)), (pos: (0, 4), shape: Box(width: 2, height: 2))],
        links: [Spring(a: (body: 0), b: (at: (3, 4)), stiffness: 1)]",
    );
    let (sprites, middle) = (&window.app.scene.canvas.sprites, window.screen((0.0, 4.0)));
    assert!(sprites.below.is_empty() && sprites.above.iter().any(|it| it.centre.distance(middle) < 1.0));
    window.click((0.5, 4.0));
    assert_eq!(window.app.scene.session.selection().links().len(), 1);
    window.click((-2.7, 4.0));
    assert_eq!(window.selected(), [0]);
}
