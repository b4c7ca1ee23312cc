//! A chain that is laid exactly straight would need an infinite tension, so it takes a set, which the ledger has to show.

use carom::World;

use crate::support::*;

/// So many `beads` of 1 kg, 1 m apart on links of that `kind`, from a hook to body 0, which has infinite mass and is
/// described further by `end`. The `middle` bead is too.
fn chain(settings: &str, kind: &str, beads: u32, middle: &str, end: &str) -> World {
    let bodies = disc(f64::from(beads + 1), 0.0, 0.1, &format!("mass: inf, {end}"))
        + &lines(beads, |bead| {
            disc(f64::from(bead + 1), 0.0, 0.1, if bead == beads / 2 { middle } else { "" })
        });
    let links = lines(beads, |bead| {
        format!("{kind}(a: (body: {}), b: (body: {})),", bead + 1, (bead + 2) % (beads + 1))
    });
    linked(settings, &bodies, &format!("{links} {kind}(a: (body: 1), b: (at: (0, 0)))"))
}

/// After 1 s, all that the energy has fallen by is booked as lost, and nothing as added.
#[track_caller]
fn assert_adds_up(world: &World) {
    let later = world.after(1.0);
    near([later.ledger().lost() / (world.totals().energy() - later.totals().energy())], [1.0], 0.01);
    assert_eq!(later.ledger().added(), 0.0);
    assert!(!world.gives_notice(1.0));
}

#[test]
fn a_bare_chain_hangs_without_a_notice() {
    for kind in ["Rod", "Rope"] {
        (1..12).for_each(|beads| {
            assert!(!chain(EARTH, kind, beads, "", "").gives_notice(3.0), "{beads} {kind}")
        });
    }
}

#[test]
fn what_a_load_or_a_jerk_takes_is_booked() {
    for_each_seed(|random| {
        for kind in ["Rod", "Rope"] {
            let settings = format!("{EARTH}, mode: {}", pick(random, ["Elastic", "Inelastic"]));
            let middle =
                format!("mass: {}, vel: (0, {})", spread(random, 1.0, 2000.0), pick(random, [0, -3]));
            assert_adds_up(&chain(&settings, kind, random.u32(1..7), &middle, ""));
        }
    });
}

#[test]
fn a_tonne_sags_it_by_less_than_a_hundredth_of_its_span() {
    for kind in ["Rod", "Rope"] {
        at_most(-chain(EARTH, kind, 3, "mass: 1000", "").after(3.0).bodies()[2].position().y, 0.04);
    }
}

#[test]
fn what_a_ball_loses_on_straight_planks_is_booked() {
    for_each_seed(|random| {
        let count = random.u32(2..7);
        let planks = lines(count, |plank| block(0.5 * f64::from(plank) + 0.25, 0.0, 0.5, 0.025, ""));
        let before = |plank: u32| plank.checked_sub(1).map_or(String::new(), |at| format!("body: {at}"));
        let pins =
            lines(count, |plank| format!("Pin(a: (body: {plank}, at: (-0.25, 0)), b: ({})),", before(plank)))
                + &format!("Pin(a: (body: {}, at: (0.25, 0)))", count - 1);
        let ball = disc(0.23 * f64::from(count), 1.0, 0.1, &format!("mass: {}", spread(random, 1.0, 100.0)));
        assert_adds_up(&linked(&format!("{EARTH}, mode: Elastic"), &(planks + &ball), &pins));
    });
}

#[test]
fn an_end_that_comes_nearer_is_no_jam_and_one_that_pulls_away_is() {
    let moved = |by: &str| chain(EARTH, "Rod", 2, "", &format!("motion: (x: \"3 + if(t > 0.5, {by}, 0)\")"));
    assert!(!moved("-0.3 * (t - 0.5)^2").gives_notice(1.0));
    for by in ["0.3 * (t - 0.5)^2", "0.002 * (t - 0.5)"] {
        assert!(moved(by).watch(1.0, |now| now.notices().jammed).contains(&true), "{by}");
    }
}

/// Its ropes depend on each other too, but do not lie in line. They go slack, and snap taut under the load.
#[test]
fn a_swing_with_a_rope_to_spare_takes_no_set() {
    let (x, y) = (1.937_430_200_236_530_5, -0.496_350_903_304_745_8);
    let thrown = "vel: (0.5459859936352204, 2.131173220260184), col_group: 1";
    let bodies = block(x, y, 2.0, 0.1, thrown) + &disc(x, y - 1.0, 0.1, &format!("mass: 1e6, {thrown}"));
    let ropes = lines(3, |rope| {
        format!("Rope(a: (body: 0, at: ({0}, 0)), b: (at: ({0}, 0))),", f64::from(rope) - 1.0)
    });
    let swing =
        linked(&format!("{EARTH}, restitution: 0.5"), &bodies, &(ropes + "Rod(a: (body: 0), b: (body: 1))"));
    at_most(swing.after(1.0).ledger().lost() / swing.totals().kinetic(), 0.05);
}

#[test]
fn a_long_chain_takes_its_set_though_each_link_stretches_little() {
    for (kind, beads, rate) in [("Rod", 130, 120), ("Rope", 100, 120), ("Rod", 40, 480)] {
        assert_adds_up(&chain(&format!("{EARTH}, rate: {rate}"), kind, beads, "", ""));
    }
}

#[test]
fn ropes_that_sag_a_little_take_no_set_and_book_no_loss() {
    for (beads, sag) in [(12, 0.05), (8, 0.02), (6, 0.02)] {
        let span = f64::from(beads + 1);
        let bodies = lines(beads, |bead| {
            let x = f64::from(bead + 1);
            disc(x, -sag * (std::f64::consts::PI * x / span).sin(), 0.1, "")
        });
        let ropes = lines(beads - 1, |bead| format!("Rope(a: (body: {bead}), b: (body: {})),", bead + 1))
            + &format!(
                "Rope(a: (body: 0), b: (at: (0, 0))), Rope(a: (body: {}), b: (at: ({span}, 0)))",
                beads - 1
            );
        at_most(
            linked(&format!("{EARTH}, restitution: 0.5"), &bodies, &ropes).after(2.0).ledger().lost(),
            1e-6,
        );
    }
}
