//! Files of format version 1, which every later carom must load to these values.

use carom::{Body, BoundingBox, DVec2, End, Lesson, Link, Mode, Motor, Scene, Shape, ShapeKind};

use crate::support::*;

const EVERY_FIELD: &str = include_str!("../version-1/every-field.ron");

/// As typed, and as it comes back from a save.
fn every_field() -> [Scene; 2] {
    let typed = scene(EVERY_FIELD);
    let saved = scene(&typed.to_text());
    assert_eq!(saved.to_text(), typed.to_text());
    [typed, saved]
}

fn point(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}

#[test]
fn the_words_and_the_world() {
    for scene in every_field() {
        assert_eq!(
            (&*scene.title, &*scene.description, scene.paused),
            ("Todos os campos", "همهٔ فیلدها", true)
        );
        assert_eq!(scene.lesson, Some(Lesson::new("Why?", "Because.")));
        let settings = scene.world.settings();
        assert_eq!(
            (settings.mode(), settings.gravity(), settings.sleep()),
            (Mode::Elastic, point(0.5, -3.0), false)
        );
        assert_eq!([settings.damping(), settings.angular_damping()], [0.125, 0.375]);
        assert_eq!(
            [settings.restitution(), settings.friction(), settings.rate(), scene.world.time()],
            [0.625, 0.875, 77.0, 12.5]
        );
        assert_eq!(settings.walls(), Some(BoundingBox::new(point(-40.0, -41.0), point(42.0, 43.0))));
    }
}

#[test]
fn the_defaults() {
    let empty = scene("()");
    let settings = empty.world.settings();
    assert_eq!(
        (settings.mode(), settings.gravity(), settings.sleep(), settings.walls()),
        (Mode::Inelastic, DVec2::ZERO, true, None)
    );
    assert_eq!(
        [settings.damping(), settings.angular_damping(), settings.friction(), empty.world.time()],
        [0.0; 4]
    );
    assert_eq!((settings.restitution(), settings.rate(), empty.paused), (0.5, 120.0, false));

    let [body] = world("", "()").bodies_after(0.0);
    assert_eq!(
        (body.shape(), body.given_mass(), state(&body)),
        (&Shape::circle(0.5).unwrap(), Some(1.0), [0.0; 6])
    );
    assert_eq!(
        (body.groups(), body.layers(), body.sticky(), body.accel_static()),
        (&[0][..], &[0][..], false, false)
    );
}

#[test]
fn the_bodies() {
    for scene in every_field() {
        let [all, wheel, triangle, capsule, stick, plain] = scene.world.bodies() else {
            panic!("not six bodies")
        };
        assert_eq!((all.name(), all.shape()), (Some("all"), &Shape::circle(0.25).unwrap()));
        assert_eq!(state(all), [1.0, 2.0, 3.0, 4.0, 0.55, 0.66]);
        assert_eq!(
            (all.given_mass(), all.given_density(), all.given_inertia()),
            (None, Some(7.5), Some(0.77))
        );
        assert_eq!(all.gravity(), Some(point(0.5, -3.0)), "its own, though it equals the world's");
        assert_eq!(
            [all.damping(), all.angular_damping(), all.restitution(), all.friction()],
            [0.0, 0.11, 0.22, 0.33].map(Some)
        );
        assert_eq!(
            (all.groups(), all.layers(), all.colour()),
            (&[4, u32::MAX][..], &[60001][..], Some([0x12, 0xab, 0x9f]))
        );
        assert!(all.accel_static() && all.sticky() && all.trail());

        assert_eq!(
            (wheel.shape(), wheel.mass(), wheel.inertia()),
            (&Shape::rectangle(2.0, 1.0).unwrap(), f64::INFINITY, 3.0)
        );
        assert!(wheel.layers().is_empty());
        near(
            [triangle.area(), triangle.mass(), triangle.position().x, triangle.position().y],
            [4.5, 2.5, 11.0, 1.0],
            1e-12,
        );
        assert_eq!(triangle.inertia(), f64::INFINITY);
        assert_eq!(capsule.shape(), &Shape::segment(-DVec2::X, DVec2::X, 0.2).unwrap());
        assert!(matches!(stick.shape().kind(), ShapeKind::Segment { radius: 0.05, .. }));
        assert_eq!((stick.position(), plain), (point(-9.0, 1.0), &Body::default()));
    }
}

#[test]
fn the_links() {
    for Scene { world, .. } in every_field() {
        let on = |place, x, y| End::on(world.body_id(place).unwrap(), point(x, y));
        let fixed = |x, y| End::fixed(point(x, y));
        let expected = [
            Link::spring(on(0, 0.1, 0.0), fixed(1.0, 9.0), 25.0, 2.0, 0.4),
            Link::spring(on(0, 0.0, 0.0), on(1, 0.0, 0.0), 3.0, 5.0, 0.0),
            Link::rod(on(5, 0.0, 0.0), fixed(0.0, 7.0), 6.5),
            Link::rope(on(2, 0.0, 0.0), fixed(11.0, 9.0), 8.0),
            Link::pin(on(1, 0.5, 0.0), fixed(4.5, 6.0), Some(Motor::new(-2.0, 50.0))),
            Link::pin(on(4, 0.0, 0.0), on(5, -9.0, 1.0), None),
            Link::weld(on(3, 0.0, 0.0), on(5, -5.0, 0.0), 0.25),
            Link::weld(on(2, 0.0, 0.0), on(4, 0.0, 1.0), 1.5),
        ];
        assert_eq!(world.links(), expected);
    }
}

#[test]
fn the_view() {
    let saved: String = scene(EVERY_FIELD).to_text().split_whitespace().collect();
    for part in [
        "camera:(min:(-12.0,-2.0),max:(14.0,10.0))",
        "frame:Body(\"all\")",
        "color_by:Speed",
        "overlays:[Velocity,Momentum,Acceleration,CentreOfMass,Trails,BoundingBoxes,ContactForces,Paths,StageTimes",
        "panel:Plots",
        "pause_on_impact:true",
        "(x:(body:5,quantity:X),y:[(body:\"all\",quantity:Vy)])",
    ] {
        assert!(saved.contains(part), "{saved} lacks {part}");
    }
}

/// Whether or not this engine understands the file's `resume`, the scene is all there.
#[test]
fn a_file_that_was_saved_with_a_resume() {
    let text = include_str!("../version-1/saved-with-resume.ron");
    assert!(text.contains("resume: \""));
    let world = scene(text).world;
    assert_eq!((world.time(), world.bodies().len(), world.links().len()), (2.0, 4, 1));
    // Two boxes and a ball rest in a stack, and another ball hangs from a rod.
    for world in [world.after(0.0), world.after(2.0)] {
        for (body, place) in world.bodies().iter().zip([(0.0, 0.5), (0.0, 1.5), (0.0, 2.5), (3.0, 2.0)]) {
            near_point(body.position(), place, 0.01);
        }
    }
}
