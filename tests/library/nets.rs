//! Meshes of links with hundreds of loops.

use carom::{DVec2, Link, LinkId, World};

use crate::support::*;

/// Beads along each side.
const SIDE: u32 = 16;
/// Between two beads, in m.
const PITCH: f64 = 0.2;
const BEADS: usize = (SIDE * SIDE) as usize;

/// Beads of 0.1 kg on a square grid that hangs down from the origin, each with `more` fields.
fn beads(more: &str) -> String {
    let bead = |index: u32| {
        disc(
            PITCH * f64::from(index % SIDE),
            -PITCH * f64::from(index / SIDE),
            0.04,
            &format!("mass: 0.1, {more}"),
        )
    };
    lines(SIDE * SIDE, bead)
}

/// A link of that kind from each bead to the one before it and the one above it.
fn mesh(kind: &str) -> String {
    let link = |from: u32, to: u32| format!("{kind}(a: (body: {from}), b: (body: {to})),");
    let across =
        lines(SIDE * SIDE, |index| if index % SIDE > 0 { link(index - 1, index) } else { String::new() });
    across + &lines(SIDE * (SIDE - 1), |index| link(index, index + SIDE))
}

/// A mesh whose top row is pinned to the world by the first links, and `others` beside it.
fn curtain(settings: &str, kind: &str, others: &str) -> World {
    let hooks = lines(SIDE, |index| format!("Pin(a: (body: {index})),"));
    linked(&format!("{EARTH}, {settings}"), &(beads("") + others), &(hooks + &mesh(kind)))
}

/// How far the ends of a link are apart, in m.
fn span(world: &World, link: &Link) -> f64 {
    world.end_position(link.a).unwrap().distance(world.end_position(link.b).unwrap())
}

fn most_stretch(world: &World) -> f64 {
    largest(world.links()[SIDE as usize..].iter().map(|link| span(world, link) / PITCH - 1.0))
}

#[test]
fn a_curtain_hangs_with_its_weight_on_its_hooks() {
    for kind in ["Rod", "Rope"] {
        let world = curtain("sleep: false", kind, "").after(1.0);
        let ids: Vec<LinkId> = world.link_ids().collect();
        let beads_borne = |id: LinkId| {
            let tensions = world.watch(1.0, |world| world.link_tension(id).unwrap());
            tensions[1..].iter().sum::<f64>() / 120.0 / (0.1 * G)
        };
        near([beads_borne(ids[7]) / f64::from(SIDE), beads_borne(ids[ids.len() - 1])], [1.0; 2], 1e-4);
        at_most(most_stretch(&world), 1e-6);
    }
}

#[test]
fn a_curtain_stops_a_heavy_ball_without_a_jam_and_without_tearing() {
    let world = curtain("", "Rod", &disc(-1.0, -2.0, 0.3, "mass: 2, vel: (8, 0)"));
    let seen = world.watch(1.0, |world| (world.notices().jammed, most_stretch(world)));
    assert!(seen.iter().all(|&(is_jammed, _)| !is_jammed));
    at_most(largest(seen.iter().map(|&(_, stretch)| stretch)), 1e-3);
    at_most(world.rise(1.0), 0.01);
}

#[test]
fn a_light_ball_rebounds_from_a_net_in_either_mode() {
    for (settings, restitution) in [("restitution: 0.5", 0.5), ("mode: Elastic", 1.0)] {
        let ball = disc(-0.5, -2.0, 0.04, "mass: 1e-4, vel: (4, 0), gravity: (0, 0)");
        let later = curtain(settings, "Rod", &ball).after(0.2);
        near([later.bodies()[BEADS].velocity().x], [-4.0 * restitution], 0.02);
    }
}

#[test]
fn a_net_that_hangs_at_rest_stays_as_it_is() {
    let world = curtain("sleep: false", "Rod", "");
    let later = world.after(0.5);
    near(state(&later.bodies()[BEADS - 1]), state(&world.bodies()[BEADS - 1]), 1e-12);
    near([later.ledger().lost(), later.ledger().added()], [0.0; 2], 1e-9);
}

#[test]
fn a_free_net_keeps_its_momentum_and_its_angular_momentum() {
    let mut world = linked("", &beads("col_group: 1"), &mesh("Rod"));
    edit_each(&mut world, |bead| bead.set_velocity(DVec2::X + 0.5 * bead.position().perp()).unwrap());
    at_most(world.drift(1.0, |totals| totals.momentum.x), 1e-12);
    at_most(world.drift(1.0, |totals| totals.angular_momentum), 1e-6);
}

#[test]
fn a_welded_plate_turns_as_one_body() {
    let mut world = linked("", &beads("omega: 1"), &mesh("Weld"));
    edit_each(&mut world, |bead| bead.set_velocity(bead.position().perp()).unwrap());
    let later = world.after(1.0);
    at_most(largest(later.bodies().iter().map(|bead| (bead.angle() - 1.0).abs())), 1e-5);
    let diagonal = |world: &World| world.bodies()[BEADS - 1].position() - world.bodies()[0].position();
    near_point(diagonal(&later), DVec2::from_angle(1.0).rotate(diagonal(&world)), 1e-4);
}

#[test]
fn rods_that_do_not_fit_are_brought_to_length_without_a_throw() {
    let world = linked("", &beads(""), &mesh("Rod").replacen("(body: 1))", "(body: 1), length: 0.25)", 1));
    let later = world.after(0.5);
    near([span(&later, &later.links()[0])], [0.25], 1e-3);
    at_most(top_speed(&later), 0.1);
}

#[test]
fn a_net_sleeps_until_it_is_hit() {
    let world =
        curtain("damping: 4", "Rod", &disc(-9.0, -2.0, 0.3, "vel: (2, 0), gravity: (0, 0), damping: 0"));
    let net_speed = |world: &World| largest(world.bodies()[..BEADS].iter().map(speed));
    let before = world.after(4.0);
    assert_eq!(net_speed(&before), 0.0);
    let after = before.after(0.5);
    assert!(net_speed(&after) > 0.01);
    at_most(most_stretch(&after), 1e-3);
}

#[test]
fn a_net_gives_the_same_bits_after_a_save_and_on_any_threads() {
    let world = curtain("", "Rod", &disc(-0.5, -2.0, 0.3, "vel: (8, 0)"));
    assert_resumes(&world, 10, 10);
    assert_threads_change_no_bit(&world, 20);
}
