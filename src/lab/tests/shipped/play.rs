//! Each scene for play does what its description says.

use std::collections::BTreeMap;

use super::mechanics_lessons::named;
use crate::lab::tests::{assert_near, xy};
use crate::physics::{Body, Key, World};
use crate::scene::shipped::SHIPPED;

fn shipped(name: &str) -> World {
    SHIPPED.iter().find(|scene| scene.name == name).unwrap().load().unwrap().world
}

/// Runs for `seconds` with the keys that `player` holds at each step, and allows no notice.
fn play(world: &mut World, seconds: f64, player: impl Fn(&[Body]) -> Vec<&'static str>) {
    for _ in 0..(seconds * world.settings().rate()).round() as u64 {
        let keys: Vec<Key> = player(world.bodies()).into_iter().map(|name| name.parse().unwrap()).collect();
        world.step_holding(&keys);
        assert_eq!(world.notices().messages().next(), None, "at {} s", world.time());
    }
}

fn unnamed(world: &World) -> impl Iterator<Item = &Body> {
    world.bodies().iter().filter(|body| body.name().is_none())
}

#[test]
fn the_car_waits_for_a_key_and_then_drives_over_the_hills_into_the_crates_and_back() {
    let mut world = shipped("car");
    let place = |world: &World, name: &str| named(world.bodies(), name).position().x;
    let (start, crates) = (place(&world, "car"), place(&world, "crate"));
    play(&mut world, 1.0, |_| vec![]);
    assert_near(place(&world, "car"), start, 1e-6);
    play(&mut world, 13.0, |_| vec!["Right"]);
    assert!(place(&world, "crate") > crates + 1.0, "the car is at {}", place(&world, "car"));
    play(&mut world, 6.0, |_| vec!["Left"]);
    assert!(place(&world, "car") < crates - 10.0, "the car is at {}", place(&world, "car"));
}

#[test]
fn the_lander_can_be_flown_over_the_mountain_and_set_down_gently() {
    let pilot = |bodies: &[Body]| {
        let lander = named(bodies, "lander");
        let (to_go, velocity) = (12.5 - lander.position().x, lander.velocity());
        let is_clear = lander.position().y > 9.0 || to_go < 3.0;
        let wanted = xy(
            if is_clear { (0.4 * to_go).min(2.5) } else { 0.0 },
            if to_go < 1.5 { -0.7 } else { (13.0 - lander.position().y).min(2.0) },
        );
        let turn = (0.3 * (velocity.x - wanted.x)).clamp(-0.4, 0.4) - lander.angle() - 0.2 * lander.spin();
        assert!(lander.position().y > 3.8 || to_go > 3.0 || velocity.length() < 1.0);
        let keys = [("Up", velocity.y < wanted.y), ("Left", turn > 0.02), ("Right", turn < -0.02)];
        keys.into_iter().filter_map(|(key, is_held)| is_held.then_some(key)).collect()
    };
    let mut world = shipped("lander");
    play(&mut world, 35.0, pilot);
    let lander = named(world.bodies(), "lander");
    assert_near(lander.position().x, 12.5, 1.0);
    assert_near(lander.bounding_box().min.y, 2.2, 0.01);
    assert_near(lander.angle(), 0.0, 0.01);
}

#[test]
fn the_cloth_stops_the_break_and_every_pocket_keeps_a_ball() {
    let mut world = shipped("pool-table");
    let table = world.clone();
    play(&mut world, 15.0, |_| vec![]);
    let frame = named(world.bodies(), "frame").bounding_box();
    assert!(
        unnamed(&world).all(|ball| ball.velocity().length() < 1e-3 && frame.encloses(&ball.bounding_box()))
    );

    let cue = table.body_id(table.bodies().iter().position(|body| body.name() == Some("cue ball")).unwrap());
    let pockets: Vec<_> = table.bodies().iter().filter(|body| body.name() == Some("pocket")).collect();
    assert_eq!(pockets.len(), 6);
    for pocket in pockets.into_iter().map(Body::position) {
        let (mut world, aim) = (table.clone(), (pocket * xy(1.0, 2.0)).normalize());
        let ball = world.body_mut(cue.unwrap()).unwrap();
        ball.set_position(pocket - 0.4 * aim).unwrap();
        ball.set_velocity(4.0 * aim).unwrap();
        play(&mut world, 2.0, |_| vec![]);
        assert!(named(world.bodies(), "cue ball").position().distance(pocket) < 0.1, "{pocket}");
    }
}

#[test]
fn every_marble_turns_the_wheel_on_its_way_to_the_bowl() {
    let mut world = shipped("marble-run");
    play(&mut world, 25.0, |_| vec![]);
    let bowl = named(world.bodies(), "bowl").bounding_box();
    assert_eq!(unnamed(&world).filter(|marble| bowl.encloses(&marble.bounding_box())).count(), 8);
    assert!(named(world.bodies(), "wheel").angle() > 3.0);
}

#[test]
fn the_dust_gathers_into_a_few_planets_that_stay_in_view() {
    let mut world = shipped("planets");
    let before = world.totals().angular_momentum;
    play(&mut world, 30.0, |_| vec![]);
    assert_near(world.totals().angular_momentum / before, 1.0, 1e-3);
    let mut clumps: BTreeMap<_, _> = world.body_ids().map(|id| (id, id)).collect();
    for weld in world.links() {
        let [a, b] = [weld.a, weld.b].map(|end| clumps[&end.body.unwrap()]);
        clumps.values_mut().filter(|clump| **clump == a).for_each(|clump| *clump = b);
    }
    let size = |root| clumps.values().filter(|&&clump| clump == root).count();
    let in_planets: usize = world.body_ids().map(size).filter(|&grains| grains >= 5).sum();
    assert!(in_planets >= 80, "{in_planets}");
    assert!(unnamed(&world).filter(|grain| grain.position().length() < 10.0).count() >= 114);
}
