//! What must hold in seeded crowds of about a hundred bodies, with links among them and masses from 1 to
//! 1,000 kg. `CAROM_SEEDS=200` tries more.

use std::sync::LazyLock;

use carom::{Body, DVec2, End, Link, Shape, World};
use fastrand::Rng;

use crate::support::*;

/// Of the cage, in m.
const WIDTH: f64 = 7.5;
const HEIGHT: f64 = 20.0;
const COLUMNS: u32 = 14;
/// In s: long enough for a crowd to land.
const FALL: f64 = 3.0;

fn crowd(seed: u64) -> World {
    const SHAPES: [&str; 4] = [
        "Circle(radius: 0.18)",
        "Box(width: 0.36, height: 0.2)",
        "Polygon(points: [(-0.18, -0.12), (0.2, -0.1), (-0.04, 0.2)])",
        "Segment(a: (-0.12, 0), b: (0.12, 0), radius: 0.09)",
    ];
    let random = &mut Rng::with_seed(seed);
    let (count, heaviest) = (random.u32(60..=160), [1.0, 30.0, 1000.0_f64][seed as usize % 3]);
    let bodies = lines(count, |index| {
        let at = 0.5 * DVec2::new(f64::from(index % COLUMNS) - 6.5, f64::from(index / COLUMNS) + 1.0);
        let (shape, mass) = (SHAPES[random.usize(..4)], heaviest.powf(random.f64()));
        format!(
            "(shape: {shape}, pos: {at}, theta: {}, vel: {}, mass: {mass}),",
            random.f64(),
            scatter(random, 1.0)
        )
    });
    // Each link joins a body to the one above it, and no body has two.
    let links = lines(count / 15 - 1, |row| {
        let ends = format!("a: (body: {}), b: (body: {})", 15 * row, 15 * row + COLUMNS);
        let kinds = ["Rod(#)", "Rope(#)", "Pin(#)", "Weld(#)", "Spring(#, stiffness: 300, damping: 1)"];
        kinds[random.usize(..5)].replace('#', &ends) + ","
    });
    let (restitution, friction) = (between(random, 0.0, 0.8), between(random, -0.1, 0.8).max(0.0));
    let settings = format!("{EARTH}, restitution: {restitution}, friction: {friction}");
    linked(&settings, &(bodies + &cage(WIDTH, HEIGHT)), &links)
}

/// A crowd's fall, step by step.
struct Fall {
    seed: u64,
    end: World,
    /// The most that its energy rose, over the energy involved.
    rise: f64,
    /// The ledger's error over the energy involved, wherever no notice had been given.
    silent_error: f64,
    escapes: usize,
}

static FALLS: LazyLock<Vec<Fall>> = LazyLock::new(|| {
    let fall = |seed| {
        let mut fall = Fall { seed, end: crowd(seed), rise: 0.0, silent_error: 0.0, escapes: 0 };
        let (energy, mut involved, mut has_notice) = (fall.end.totals().energy(), 0.0_f64, false);
        let mut lowest = energy;
        while fall.end.time() < FALL {
            fall.end.step();
            let (totals, ledger) = (fall.end.totals(), fall.end.ledger());
            involved = involved.max(totals.kinetic()).max(ledger.lost());
            lowest = lowest.min(totals.energy());
            fall.rise = fall.rise.max((totals.energy() - lowest) / involved);
            has_notice |= fall.end.notices().messages().next().is_some();
            let error = if has_notice { 0.0 } else { ledger.error(energy, totals.energy()).abs() / involved };
            fall.silent_error = fall.silent_error.max(error);
            fall.escapes = fall.escapes.max(outside_cage(&fall.end, WIDTH, HEIGHT));
        }
        fall
    };
    (0..std::env::var("CAROM_SEEDS").map_or(6, |count| count.parse().unwrap())).map(fall).collect()
});

#[track_caller]
fn assert_all(holds: impl Fn(&Fall) -> bool) {
    let failed: Vec<u64> = FALLS.iter().filter(|fall| !holds(fall)).map(|fall| fall.seed).collect();
    assert!(failed.is_empty(), "it fails for the seeds {failed:?}");
}

#[test]
fn the_energy_never_rises() {
    assert_all(|fall| fall.rise <= 0.01);
}

#[test]
fn the_ledger_closes_to_a_hundredth_or_a_notice_is_given() {
    assert_all(|fall| fall.silent_error <= 0.01);
}

#[test]
fn no_crowd_is_called_jammed_or_inexact() {
    assert_all(|fall| fall.end.notices().messages().next().is_none());
}

#[test]
fn nothing_passes_a_fixed_body() {
    assert_all(|fall| fall.escapes == 0);
}

/// Whether a change to a fallen crowd moves any body by a millimetre in the next moment. Any longer, and
/// chaos would.
fn stays_the_same(fall: &Fall, change: impl Fn(&mut World)) -> bool {
    let [mut plain, mut changed] = [fall.end.clone(), fall.end.clone()];
    // Every edit has the contacts measured anew.
    plain.settings_mut();
    change(&mut changed);
    let [plain, changed] = [plain, changed].map(|world| world.after(0.05));
    plain.bodies().iter().zip(changed.bodies()).all(|(a, b)| a.position().distance(b.position()) < 1e-3)
}

#[test]
fn an_idle_link_changes_nothing_that_can_be_seen() {
    assert_all(|fall| {
        stays_the_same(fall, |world| {
            let [a, b] = [1, 5].map(|place| End::on(world.body_id(place).unwrap(), DVec2::ZERO));
            world.add_link(Link::spring(a, End::fixed(DVec2::ZERO), 0.0, 1.0, 0.0)).unwrap();
            world.add_link(Link::rope(b, End::fixed(DVec2::ZERO), 100.0)).unwrap();
        })
    });
}

#[test]
fn a_body_far_away_changes_nothing_that_can_be_seen() {
    assert_all(|fall| {
        stays_the_same(fall, |world| {
            world.add_body(Body::placed(Shape::default(), DVec2::new(1000.0, 0.0), 0.0).unwrap()).unwrap();
        })
    });
}

#[test]
fn a_crowd_resumes_in_the_same_bits() {
    FALLS.iter().for_each(|fall| assert_resumes(&fall.end, 7, 40));
}
