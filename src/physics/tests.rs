//! Forces together with what only the crate can reach: the pointer's grab, and who sleeps.

use glam::DVec2;

use super::{Body, End, Force, Grab, Keys, Water, World};
use crate::geometry::{BoundingBox, Shape};

/// A crate on a rough floor, under water, in an electric field, and pushed too weakly to slide.
fn loaded_crate() -> World {
    let mut world = World::new();
    let settings = world.settings_mut();
    settings.set_gravity(DVec2::new(0.0, -9.81)).and(settings.set_friction(0.8)).unwrap();
    settings.set_electric(DVec2::X).and(settings.set_drag(0.1)).unwrap();
    settings.set_water(Some(Water::new(3.0, 0.25, 0.5))).unwrap();
    settings.set_walls(Some(BoundingBox::new(DVec2::new(-9.0, 0.0), DVec2::splat(9.0)))).unwrap();
    let mut body = Body::placed(Shape::rectangle(2.0, 1.0).unwrap(), 0.5 * DVec2::Y, 0.0).unwrap();
    body.set_charge(1.0).unwrap();
    let id = world.add_body(body).unwrap();
    world.add_force(Force::new(End::on(id, DVec2::ZERO), DVec2::X)).unwrap();
    world
}

#[test]
fn steady_forces_let_a_body_sleep() {
    let mut world = loaded_crate();
    (0..120).for_each(|_| world.step());
    assert_eq!(world.sleeping_count(), 1);
}

#[test]
fn the_pointer_holds_a_body_against_every_force_and_its_work_is_booked() {
    let mut world = loaded_crate();
    let (start, target) = (world.totals().energy(), DVec2::new(1.0, 3.0));
    let grab = Grab { body: world.body_id(0).unwrap(), grip: DVec2::ZERO, target };
    (0..240).for_each(|_| world.step_with(&[grab], Keys::default()));
    assert!(world.bodies()[0].position().distance(target) < 1e-9);
    let error = world.ledger().error(start, world.totals().energy());
    assert!(error.abs() < 1e-3 * world.ledger().added_by_user, "{error}");
}
