//! The converged solver and the soft step, each on the same heaps.

use carom::{Body, DVec2, World};

use crate::support::*;

/// The world after `seconds` with the converged solver, and with the soft step.
fn by_each_solver(world: &World, seconds: f64) -> [World; 2] {
    [u32::MAX, 0].map(|least| {
        let mut world = world.clone();
        carom::internals::set_heap_bodies(&mut world, least);
        while world.time() < seconds - 1e-9 {
            world.step();
            let (time, ledger) = (world.time(), world.ledger());
            assert_eq!(world.notices().messages().next(), None, "at {time} s, soft from {least}: {ledger:?}");
        }
        world
    })
}

fn mean_position(world: &World) -> DVec2 {
    world.bodies().iter().map(Body::position).sum::<DVec2>() / world.bodies().len() as f64
}

#[test]
fn a_pyramid_stands_exactly_by_one_and_within_a_thousandth_of_its_height_by_the_other() {
    let row = |row: u32| {
        lines(15 - row, |place| {
            block(f64::from(place) + 0.5 * f64::from(row), 0.5 + f64::from(row), 1.0, 1.0, "")
        })
    };
    let pyramid =
        world(&format!("{EARTH}, friction: 0.6, sleep: false, {}", room(60.0, 30.0)), &lines(15, row));
    let [converged, soft] = by_each_solver(&pyramid, 2.0).map(|later| {
        let moved = |(a, b): (&Body, &Body)| a.position().distance(b.position());
        largest(pyramid.bodies().iter().zip(later.bodies()).map(moved))
    });
    at_most(converged, 1e-6);
    assert!(1e-6 < soft && soft < 0.015, "{soft}");
}

#[test]
fn a_wall_slides_to_a_stop_where_coulombs_law_says_by_both() {
    let wall = lines(60, |place| {
        block((place / 3).into(), 0.25 + 0.5 * f64::from(place % 3), 1.0, 0.5, "vel: (2, 0)")
    });
    let wall = world(&format!("{EARTH}, friction: 0.3, restitution: 0, {}", room(90.0, 9.0)), &wall);
    for (later, within) in by_each_solver(&wall, 1.0).iter().zip([1e-3, 1e-2]) {
        near([mean_position(later).x - mean_position(&wall).x], [2.0 * 2.0 / (2.0 * 0.3 * G)], within);
    }
}

#[test]
fn the_soft_step_takes_over_a_pile_just_after_a_blow_without_throwing_it() {
    let settings = format!("{EARTH}, restitution: 0, friction: 0.5, {}", room(5.1, 30.0));
    let mut heap = world(&settings, &loose_discs(200, 0.1, 5.1, 15, 0.5));
    for _ in 0..120 {
        heap.step();
        let mut soft = heap.clone();
        carom::internals::set_heap_bodies(&mut soft, 0);
        soft.step();
        at_most(soft.totals().energy() - heap.totals().energy(), 1e-3 * heap.totals().kinetic());
    }
}

/// Its course is chaotic, but not how densely it ends up or what that has taken.
#[test]
fn a_poured_heap_comes_to_the_same_height_and_the_same_loss_by_both() {
    for material in ["restitution: 0, friction: 0.3", "restitution: 0.5"] {
        // The mean of a few heaps, since how the last balls happen to lie changes one by several per cent.
        let ratios = [190, 200, 210].map(|count| {
            let heap = world(
                &format!("{EARTH}, {material}, {}", room(5.1, 30.0)),
                &loose_discs(count, 0.1, 5.1, 15, 0.5),
            );
            let [converged, soft] = by_each_solver(&heap, 3.0);
            DVec2::new(
                mean_position(&soft).y / mean_position(&converged).y,
                soft.ledger().lost() / converged.ledger().lost(),
            )
        });
        near_point(ratios.iter().sum::<DVec2>() / 3.0, (1.0, 1.0), 0.05);
    }
}
