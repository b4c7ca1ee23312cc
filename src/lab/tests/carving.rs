//! Joining and cutting keep mass, momenta and links, and never make a broken body.

use fastrand::Rng;

use super::*;
use crate::geometry::ShapeKind;
use crate::lab::editing::carving;
use crate::physics::World;

/// Mass, its moment, momentum and angular momentum.
fn kept(world: &World) -> [f64; 6] {
    let (totals, bodies) = (world.totals(), world.bodies());
    let moment: DVec2 = bodies.iter().map(|body| body.mass() * body.position()).sum();
    [
        bodies.iter().map(Body::mass).sum(),
        moment.x,
        moment.y,
        totals.momentum.x,
        totals.momentum.y,
        totals.angular_momentum,
    ]
}

#[track_caller]
fn assert_kept(world: &World, before: [f64; 6], tolerance: f64) {
    kept(world).into_iter().zip(before).for_each(|(now, then)| assert_near(now, then, tolerance));
}

fn everything(session: &Session) -> Vec<BodyId> {
    session.world().body_ids().collect()
}

fn ends(world: &World) -> Vec<DVec2> {
    world
        .links()
        .iter()
        .flat_map(|link| [link.a, link.b])
        .map(|end| world.end_position(end).unwrap())
        .collect()
}

#[test]
fn join_keeps_mass_inertia_momenta_colours_and_links_and_separate_undoes_it() {
    let mut session = open(
        r##"(bodies: [(shape: Box(width: 2, height: 0.2), theta: 0.3, vel: (1, 0), mass: 3, name: "bar"),
            (pos: (2, 1), theta: 1, omega: 2, color: "#ff0000"), (pos: (5, 5))],
        links: [Rod(a: (body: 0), b: (body: 1)), Weld(a: (body: 1, at: (0.2, 0)), b: (body: 2))])"##,
    );
    let (before, weld, pair) =
        (kept(session.world()), ends(session.world())[2], [id(&session, 0), id(&session, 1)]);
    session.recast(|world| carving::join(world, &pair)).unwrap();
    assert_kept(session.world(), before, 1e-12);
    assert_near(body(&session, 0).inertia(), 1.01 + 0.125 + 0.75 * 5.0, 1e-12);
    assert_eq!(
        (session.world().bodies().len(), session.world().links().len(), body(&session, 0).name()),
        (2, 1, Some("bar"))
    );
    assert!(
        ends(session.world())[0].distance(weld) < 1e-12
            && !session.world().is_torn(&session.world().links()[0])
    );

    let mut session = reopened(&session);
    let all = everything(&session);
    session.recast(|world| carving::separate(world, &all)).unwrap();
    assert_kept(session.world(), before, 1e-12);
    let ball = body(&session, 2);
    assert_eq!(
        (ball.disc_radius(), ball.colour(), ball.inertia_factor()),
        (Some(0.5), Some([255, 0, 0]), 1.0)
    );
    assert!(
        session.world().links()[0].holds(id(&session, 2))
            && !session.world().is_torn(&session.world().links()[0])
    );
}

#[test]
fn a_plank_that_is_cut_as_it_falls_starts_in_one_place_and_undo_makes_it_whole() {
    let mut session = open(
        "(world: (gravity: (0, -10)), bodies: [(shape: Box(width: 4, height: 0.2), pos: (0, 9), mass: 8)],
        links: [Rope(a: (body: 0, at: (1.5, 0)), b: (at: (1.5, 10)), length: 20)])",
    );
    run(&mut session, 1.0);
    let before = kept(session.world());
    session.recast(|world| carving::slice(world, [xy(1.0, 0.0), xy(1.0, 6.0)])).unwrap();
    assert_kept(session.world(), before, 1e-9);
    assert_near(body(&session, 1).mass(), 2.0, 1e-9);
    assert!(session.world().links()[0].holds(id(&session, 1)));
    assert!(session.start().bodies()[1].position().distance(xy(1.5, 9.0)) < 1e-9);
    assert_eq!(reopened(&session).start().bodies().len(), 2);
    session.undo();
    assert_eq!(
        [session.world(), session.start()].map(|world| (world.bodies().len(), world.links().len())),
        [(1, 1); 2]
    );
}

#[test]
fn a_shape_that_is_cut_out_leaves_a_hole_and_the_density() {
    let mut session = open("(bodies: [(shape: Box(width: 4, height: 4), mass: 16), (pos: (0.5, 0))])");
    let cutter = [id(&session, 1)];
    session.recast(|world| carving::cut_out(world, &cutter)).unwrap();
    let [plate] = session.world().bodies() else { panic!() };
    assert!(matches!(plate.shape().kind(), ShapeKind::Polygon { holes: [_], .. }));
    assert_near(plate.mass(), 16.0 - std::f64::consts::FRAC_PI_4, 1e-9);
}

/// All lies on one coarse grid, so outlines touch and strokes run along edges and through corners.
#[test]
fn slivers_touching_outlines_and_strokes_along_edges_never_give_a_broken_body() {
    let (seeds, mut cuts) = (std::env::var("CAROM_SEEDS").map_or(200, |count| count.parse().unwrap()), 0);
    for seed in 0..seeds {
        let mut random = Rng::with_seed(seed);
        let mut point = move || {
            xy(random.i8(-4..=4).into(), random.i8(-4..=4).into()) / 2.0
                + [0.0, 0.0, 1e-13, 1e-7][random.usize(..4)]
        };
        let mut random = Rng::with_seed(seed + 1);
        let shapes = [
            "Circle(radius: 1)",
            "Box(width: 3, height: 1)",
            "Box(width: 1, height: 1)",
            "Polygon(points: [(0, 0), (2, 0), (1, 1), (2, 2), (0, 2)])",
            "Segment(a: (-1, 0), b: (1, 0), radius: 0.5)",
            "Segment(a: (0, -1), b: (0, 1), radius: 0)",
        ];
        let body = |_| {
            format!(
                "(shape: {}, pos: {}, vel: (1, 2), omega: 3),",
                random.choice(shapes).unwrap(),
                crate::scene::fields::Point(point())
            )
        };
        let mut session = open(&format!("(bodies: [{}])", (0..4).map(body).collect::<String>()));
        for _ in 0..6 {
            let (before, count, stroke) =
                (kept(session.world()), session.world().bodies().len(), [2.0 * point(), 2.0 * point()]);
            let (some, action) = (random.choose_multiple(everything(&session), 2), random.u8(..6));
            let plan = |world: &World| match action {
                0 => carving::join(world, &some),
                1 => carving::separate(world, &some),
                2 => carving::cut_out(world, &some[..1]),
                _ => carving::slice(world, stroke),
            };
            session.recast(plan).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            cuts += usize::from(session.world().bodies().len() > count);
            let now = kept(session.world());
            if action == 2 {
                assert!(now[0] <= before[0] * (1.0 + 1e-3), "seed {seed}");
            } else {
                assert!(
                    [0, 3, 4].iter().all(|&place| (now[place] - before[place]).abs() < 1e-8),
                    "seed {seed}: {now:?} {before:?}"
                );
                assert!(
                    [1, 2, 5].iter().all(|&place| (now[place] - before[place]).abs() < 2e-3),
                    "seed {seed}: {now:?} {before:?}"
                );
            }
            assert_eq!(kept(reopened(&session).world())[0], now[0], "seed {seed}");
            if session.world().bodies().is_empty() {
                break;
            }
        }
    }
    assert!(cuts as u64 > seeds, "only {cuts} cuts");
}
