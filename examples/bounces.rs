//! Builds a world in code, and prints when a dropped ball bounces beside what paper says.

use carom::{Body, BoundingBox, DVec2, Shape, ValueError, World};

fn main() -> Result<(), ValueError> {
    let (gravity, height, restitution) = (9.81, 2.0, 0.8);

    let mut world = World::new();
    world.settings_mut().set_gravity(DVec2::new(0.0, -gravity))?;
    world.settings_mut().set_restitution(restitution)?;
    world.settings_mut().set_walls(Some(BoundingBox::new(DVec2::new(-1.0, 0.0), DVec2::new(1.0, 5.0))))?;
    world.add_body(Body::placed(Shape::circle(0.1)?, DVec2::new(0.0, height + 0.1), 0.0)?)?;
    world.record_impacts(true);

    // Each flight lasts `restitution` times as long as the one before.
    let mut fall = f64::sqrt(2.0 * height / gravity);
    let mut on_paper = fall;
    while world.time() < 5.0 {
        world.step();
        for impact in world.impacts() {
            println!("bounce at {:.9} s; on paper {on_paper:.9} s", impact.time);
            fall *= restitution;
            on_paper += 2.0 * fall;
        }
    }
    Ok(())
}
