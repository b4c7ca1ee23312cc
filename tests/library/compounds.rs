//! Bodies of several parts, and bodies with holes.

use std::f64::consts::PI;

use carom::Scene;

use crate::support::*;

const FRAME: &str =
    "Polygon(points: [(-2, -2), (2, -2), (2, 2), (-2, 2)], holes: [[(-1, -1), (1, -1), (1, 1), (-1, 1)]])";

fn compound(parts: &str, more: &str) -> String {
    format!("(shape: Compound(parts: [{parts}]), {more}),")
}

#[test]
fn a_hammer_has_its_centre_near_its_head() {
    let parts = block(0.0, 0.0, 2.0, 0.2, "") + &block(1.1, 0.0, 0.2, 0.5, "weight: 8");
    let ([hammer], x) = (world("", &compound(&parts, "density: 1")).bodies_after(0.0), 0.8 * 1.1 / 1.2);
    let inertia = 0.4 * (4.04 / 12.0 + x * x) + 0.8 * (0.29 / 12.0 + (1.1 - x) * (1.1 - x));
    near([hammer.mass(), hammer.position().x, hammer.inertia()], [1.2, x, inertia], 1e-12);
}

#[test]
fn a_round_part_stays_round_on_the_floor_a_box_and_a_track() {
    let parts = disc(0.0, 0.0, 0.5, "") + &disc(0.0, -0.2, 0.25, "weight: 4");
    let track = "(shape: Track(points: [(-9, -0.05), (9, -0.05)])),";
    for (walls, ground) in [
        (room(20.0, 10.0), ""),
        (String::new(), &block(0.0, -0.5, 20.0, 1.0, "mass: inf")),
        (String::new(), track),
    ] {
        let world = world(
            &format!("{EARTH}, friction: 1, {walls}"),
            &(compound(&parts, "pos: (0, 0.5), theta: 1") + ground),
        );
        at_most(
            world.peak(5.0, |bodies| (bodies[0].position().y + 0.1 * bodies[0].angle().cos() - 0.5).abs()),
            1e-5,
        );
        assert!(world.impacts_within(5.0).is_empty(), "{ground}");
        assert_resumes(&world, 50, 50);
    }
}

#[test]
fn a_dumbbell_is_hit_on_its_end() {
    let bell = compound(&(disc(0.0, 1.0, 0.2, "") + &disc(0.0, -1.0, 0.2, "")), "mass: 2");
    let [hit, shot] =
        world("mode: Elastic", &(bell + &disc(-2.0, 1.0, 0.2, "vel: (3, 0)"))).bodies_after(0.6);
    let impulse = 6.0 / (1.5 + 1.0 / 2.04);
    near(
        [hit.velocity().x, shot.velocity().x, hit.spin()],
        [impulse / 2.0, 3.0 - impulse, -impulse / 2.04],
        1e-6,
    );
}

#[test]
fn a_hole_takes_its_mass_away_and_a_ball_in_it_trades_places_with_the_frame() {
    let [frame] = world("", &format!("(shape: {FRAME}, density: 1)")).bodies_after(0.0);
    near([frame.mass(), frame.inertia()], [12.0, 40.0], 1e-12);
    let bodies = world("mode: Elastic", &format!("(shape: {FRAME}), (vel: (1, 0))")).bodies_after(2.0);
    near(bodies.map(|body| body.position().x), [1.0, 1.0], 1e-9);
}

#[test]
fn a_frame_floats_by_its_own_area() {
    let water = format!("{EARTH}, water: (level: 0, density: 1, damping: 5)");
    let [frame] = world(&water, &format!("(shape: {FRAME}, density: 0.4, inertia: inf)")).bodies_after(60.0);
    near([frame.position().y], [0.6], 1e-4);
}

#[test]
fn water_lifts_what_overlaps_only_once() {
    let (unit, lens) = (block(0.0, 0.0, 1.0, 1.0, ""), 2.0 * PI / 3.0 - 0.75_f64.sqrt());
    for (parts, area) in [
        (unit.repeat(3), 1.0),
        (unit.clone() + &block(1.0, 0.0, 1.0, 1.0, ""), 2.0),
        (unit.clone() + &block(0.5, 0.0, 1.0, 1.0, "weight: 5"), 1.5),
        (unit.clone() + &disc(0.5, 0.5, 0.5, ""), 1.0 + 0.75 * PI / 4.0),
        (disc(0.0, 0.0, 1.0, "") + &disc(1.0, 0.0, 1.0, "") + &disc(0.0, 0.0, 1.0, ""), 2.0 * PI - lens),
        (format!("(shape: {FRAME}), (shape: Segment(a: (-1.5, 0), b: (1.5, 0), radius: 0.25))"), 13.0),
    ] {
        let sunk = world(
            &format!("{EARTH}, water: (level: 0, density: 1)"),
            &compound(&parts, "pos: (0, -20), theta: 0.7"),
        );
        near(
            [sunk.bodies()[0].area(), sunk.after(0.5).bodies()[0].velocity().y],
            [area, 0.5 * G * (area - 1.0)],
            1e-7,
        );
    }
}

#[test]
fn a_bad_hole_or_part_is_refused_with_its_cause() {
    let holed = |holes: &str| format!("Polygon(points: [(0, 0), (9, 0), (0, 9)], holes: [{holes}])");
    for (shape, words) in [
        (holed("[(1, 1), (2, 0), (2, 2)]"), "hole 0 does not"),
        (holed("[(11, 11), (12, 11), (12, 12)]"), "hole 0 does not"),
        (holed("[(1, 1), (5, 1), (1, 5)], [(2, 2), (2.5, 2), (2, 2.5)]"), "hole 1 meets hole 0"),
        (holed("[(1, 1), (2, 2)]"), "in hole 0"),
        ("Compound(parts: [])".into(), "1 to 1,024"),
        (format!("Compound(parts: [{}])", "(),".repeat(1025)), "1,024"),
        ("Compound(parts: [(weight: 0)])".into(), "weight"),
        ("Compound(parts: [(shape: Compound(parts: [()]))])".into(), "of a part"),
        ("Compound(parts: [(shape: Segment(a: (0, 0), b: (1, 0), radius: 0))])".into(), "no area"),
    ] {
        let error = format!("(bodies: [(shape: {shape})])").parse::<Scene>().unwrap_err();
        assert!(error.cause().contains(words), "{error}");
    }
}
