//! That names find what they say, and say what is wrong with them.

use glam::DVec2;

use super::*;
use crate::physics::World;
use crate::physics::properties::{BodyField, Field, ForceField, Kind, WorldField};
use crate::scene::Scene;

fn world() -> World {
    let text = r#"(
        world: (gravity: (0, -10), walls: (min: (-9, -9), max: (9, 9)), water: (level: -5, density: 2)),
        bodies: [(name: "red cart", vel: (3, 4)), (name: "no. 2", pos: (3, 0), shape: Box(width: 1, height: 2), density: 3),
            (name: "twin", pos: (0, 3)), (name: "twin", pos: (3, 3)), (name: "world", pos: (6, 3))],
        links: [Spring(a: (body: 0), b: (body: 1), stiffness: 5), Pin(a: (body: 2), motor: (speed: 1, torque: 2))],
        forces: [(on: (body: 1), force: (1, 0))],
    )"#;
    text.parse::<Scene>().unwrap().world
}

fn every_target(world: &World) -> Vec<Target> {
    let owners = [Who::World]
        .into_iter()
        .chain(world.body_ids().map(Who::Body))
        .chain(world.link_ids().map(Who::Link))
        .chain(world.force_ids().map(Who::Force));
    owners.flat_map(|who| Target::all(who, world)).collect()
}

#[test]
fn every_target_reads_back_its_name_and_its_value() {
    let mut world = world();
    // A body at rest has no heading.
    for id in world.clone().body_ids() {
        world.body_mut(id).unwrap().set_velocity(DVec2::new(3.0, 4.0)).unwrap();
    }
    for target in every_target(&world) {
        let text = target.text(&world).unwrap();
        assert_eq!(Target::parse(&text, &world), Ok(target), "{text}");
        let (mut changed, new) = (world.clone(), if target.field() == "rate" { 60.0 } else { 0.75 });
        assert!(target.range().contains(&new), "{text}");
        target.set(&mut changed, new).unwrap();
        assert!((target.get(&changed).unwrap() - new).abs() < 1e-15, "{text}");
        assert!(target.set(&mut changed, f64::NAN).is_err(), "{text}");
    }
}

#[test]
fn every_number_of_the_tables_is_a_target() {
    fn check<F: Field>(owner: &str) {
        for property in F::TABLE.iter().filter(|row| matches!(row.kind, Kind::Number | Kind::Vector)) {
            let part = if property.kind == Kind::Vector { ".y" } else { "" };
            let target = Target::parse(&format!("{owner}.{}{part}", property.key), &world()).unwrap();
            assert_eq!(target.unit(), property.unit);
        }
    }
    check::<BodyField>("red cart");
    check::<WorldField>("world");
    check::<ForceField>("forces[0]");
}

#[test]
fn a_target_has_the_value_that_is_in_effect() {
    let world = world();
    let get = |text| Target::parse(text, &world).unwrap().get(&world).unwrap();
    let names = ["no. 2.mass", "no. 2.gravity.y", "red cart.Speed", "links[1].motor.torque", "bodies[4].x"];
    assert_eq!(names.map(get), [6.0, -10.0, 5.0, 2.0, 6.0]);
}

#[test]
fn the_order_of_settings_does_not_matter() {
    let mut world = world();
    let settings = [
        ("no. 2.heading", 0.5),
        ("no. 2.speed", 2.0),
        ("world.walls.min.x", 20.0),
        ("world.walls.max.x", 30.0),
    ];
    let settings = settings.map(|(text, value)| (Target::parse(text, &world).unwrap(), value));
    Target::set_all(&settings, &mut world).unwrap();
    assert!(world.bodies()[1].velocity().distance(2.0 * DVec2::from_angle(0.5)) < 1e-15);
    assert_eq!(world.settings().walls().map(|walls| [walls.min.x, walls.max.x]), Some([20.0, 30.0]));
}

#[test]
fn a_wrong_name_is_told_the_right_one() {
    let world = world();
    for (text, words) in [
        ("red cart.mas", "did you mean mass?"),
        ("red cart.angle", "did you mean theta?"),
        ("red car.gravity.y", "did you mean \"red cart\"?"),
        ("world.gravity", "gravity.x or gravity.y"),
        ("no. 2.radius", "no. 2 has no \"radius\""),
        ("twin.mass", "several bodies"),
        ("links[2].length", "the scene has 2"),
        ("links[1].ratio", "links[1] has no \"ratio\""),
        ("mass", "needs a dot"),
    ] {
        let message = Target::parse(text, &world).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
    for (text, words) in
        [("maks(red cart.y)", "max"), ("min(world.enrgy)", "energy?"), ("world.theta", "world has no")]
    {
        let message = Gauge::parse(text, &world).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
}

#[test]
fn names_follow_a_body_through_a_rename_and_a_deletion() {
    let mut world = world();
    let gauge = Gauge::parse("MAX( red cart.AngularMomentum )", &world).unwrap();
    let label = Template::parse("{red cart.mass} at {no. 2.vx}", &world);
    let id = world.body_id(0).unwrap();
    for (name, spelled) in
        [("van", "van"), ("twin", "bodies[0]"), ("a}b", "bodies[0]"), ("links[0]", "bodies[0]")]
    {
        world.body_mut(id).unwrap().set_name(Some(name));
        assert_eq!(gauge.text(&world).unwrap(), format!("max({spelled}.angular_momentum)"));
        assert_eq!(Template::parse(&label.text(&world), &world), label);
    }
    world.remove_body(id);
    assert_eq!((gauge.text(&world), label.text(&world)), (None, "? at {no. 2.vx}".to_owned()));
}

#[test]
fn any_text_is_a_template_that_reads_back() {
    let (world, mut random) = (world(), fastrand::Rng::with_seed(1));
    for _ in 0..500 {
        let mut word = || random.choice(["{", "}", "{world.time}", "{nobody.x}", "é", " ", "."]).unwrap();
        let template = Template::parse(&(0..6).map(|_| word()).collect::<String>(), &world);
        assert_eq!(Template::parse(&template.text(&world), &world), template);
    }
}
