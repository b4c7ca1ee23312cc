//! What must hold for any bytes at all. The fuzzer and the tests share it.

use carom::{Scene, World};

/// They are refused with a place, or they are a scene that takes ten steps, saves and resumes.
pub fn from_bytes_to_ten_steps(bytes: &[u8]) {
    let mut scene = match Scene::from_bytes(bytes) {
        Ok(scene) => scene,
        Err(error) => return assert!(error.line().is_some(), "{error} has no place"),
    };
    for _ in 0..9 {
        scene.world.step();
    }
    let text = scene.to_text();
    let mut reopened: Scene = text.parse().unwrap_or_else(|error| panic!("{error} in the saved {text}"));
    assert_eq!(reopened.to_text(), text, "a second save differs");

    scene.world.step();
    reopened.world.step();
    let bits = |world: &World| numbers(world).map(f64::to_bits).collect::<Vec<u64>>();
    assert!(numbers(&scene.world).all(f64::is_finite), "a body's state is not finite");
    assert!(bits(&scene.world) == bits(&reopened.world), "the saved scene takes another course");

    let (totals, ledger) = (scene.world.totals(), scene.world.ledger());
    let sums = [
        totals.energy(),
        totals.momentum.x,
        totals.momentum.y,
        totals.angular_momentum,
        ledger.lost(),
        ledger.added(),
    ];
    assert!(sums.into_iter().all(f64::is_finite), "a total is not finite: {sums:?}");
}

fn numbers(world: &World) -> impl Iterator<Item = f64> {
    world.bodies().iter().flat_map(|body| {
        let (position, velocity) = (body.position(), body.velocity());
        [position.x, position.y, velocity.x, velocity.y, body.angle(), body.spin()]
    })
}
