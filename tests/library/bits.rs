//! Pins what the engine computes, to the bit, so that a refactoring can show that it changed nothing.
//!
//! This is no test of physics. After a change that is meant to alter results, record the hashes anew:
//! `CAROM_RECORD=1 cargo test --test library bits`.

use std::path::Path;

use carom::{DVec2, Scene, World};

use crate::random_scene::Recipe;
use crate::support::*;

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bits.txt");

/// FNV-1a over the bodies, the ledger, the links' tensions and the notices after every step.
fn hash_of_run(mut world: World, steps: u32, mut between_steps: impl FnMut(&mut World, u32)) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add =
        |number: f64| hash = (hash ^ number.to_bits()).wrapping_mul(0x0100_0000_01b3).rotate_left(29);
    world.record_impacts(true);
    for step in 0..steps {
        between_steps(&mut world, step);
        world.step();
        let ledger = world.ledger();
        world.bodies().iter().flat_map(state).for_each(&mut add);
        [ledger.lost_impacts, ledger.lost_friction, ledger.lost_damping, ledger.added()]
            .into_iter()
            .for_each(&mut add);
        world.link_ids().filter_map(|id| world.link_tension(id)).for_each(&mut add);
        world.impacts().iter().flat_map(|impact| [impact.time, impact.impulse]).for_each(&mut add);
        add(world.notices().messages().count() as f64);
    }
    hash
}

pub fn shipped(folder: &str) -> Vec<(String, World, u32)> {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    let name = |path: &Path| format!("{folder}/{}", path.file_name().unwrap().to_string_lossy());
    paths.iter().map(|path| (name(path), Scene::load(path).unwrap().world, 480)).collect()
}

/// Scenes that between them reach every solver, and every way of giving up.
pub fn demanding() -> Vec<(String, World, u32)> {
    let earth = |more: &str, width: f64| format!("{EARTH}, {more}, {}", room(width, 60.0));
    let grains = |count: u32| loose_discs(count, 0.1, 4.0, 16, 1.0);
    let beads = lines(20, |bead| disc(0.3 * f64::from(bead + 1), 8.0, 0.1, ""));
    let chain = |kind: &str, more: &str| {
        let above = |bead: u32| bead.checked_sub(1).map_or("at: (0, 8)".into(), |at| format!("body: {at}"));
        lines(20, |bead| format!("{kind}(a: (body: {bead}), b: ({}), {more}),", above(bead)))
    };
    let paddle = block(0.0, 5.0, 1.6, 0.15, "mass: 5") + &grains(120);
    let press = block(0.0, 2.2, 3.9, 0.4, "mass: inf, vel: (0, -2)") + &grains(20);
    let heap = assortment(160, 2.0);
    [
        ("pile", world(&earth("friction: 0.4, restitution: 0", 4.0), &grains(700)), 600),
        ("bouncy pile", world(&earth("restitution: 0.7, damping: 0.2", 4.0), &grains(200)), 480),
        ("sleeping pile", world(&earth("friction: 0.5, adamping: 9, damping: 3", 4.0), &grains(64)), 1500),
        ("wide pile", world(&earth("friction: 0.3", 60.0), &loose_discs(4200, 0.1, 60.0, 280, 1.0)), 150),
        ("heap", world(&earth("friction: 0.5, restitution: 0.1", 8.5), &heap), 420),
        ("slow rate", world(&earth("friction: 0.5, rate: 20", 8.5), &assortment(24, 2.0)), 60),
        ("elastic pile", world(&earth("mode: Elastic, damping: 4", 4.0), &grains(70)), 420),
        ("sticky", world(&earth("friction: 0.2", 4.0), &grains(30).replace("vel", "sticky: true, vel")), 240),
        ("one spot", world("", &lines(60, |_| disc(0.0, 0.0, 0.5, ""))), 60),
        ("press", world(&earth("friction: 0.2", 4.0), &press), 135),
        (
            "wedged",
            world(&format!("mode: Elastic, {}", room(1.0, 9.0)), &disc(0.0, 3.0, 0.5, "vel: (90, 1)")),
            9,
        ),
        ("ropes", linked(&earth("restitution: 0.3", 14.0), &beads, &chain("Rope", "length: 0.4")), 300),
        (
            "straight chain",
            linked(
                EARTH,
                &lines(40, |bead| disc(0.3 * f64::from(bead + 1), 8.0, 0.1, "")),
                &(lines(39, |rod| format!("Rod(a: (body: {rod}), b: (body: {})),", rod + 1))
                    + "Rod(a: (body: 0), b: (at: (0, 8))), Rod(a: (body: 39), b: (at: (12.3, 8)))"),
            ),
            20,
        ),
        (
            "close passes",
            world(
                "gravitation: 2",
                &lines(30, |star| disc(0.3 * f64::from(star), f64::from(star * star % 7), 1e-3, "")),
            ),
            120,
        ),
        ("short rods", linked(&earth("damping: 0.3", 14.0), &beads, &chain("Rod", "length: 0.25")), 240),
        (
            "stiff springs",
            linked(&earth("mode: Elastic", 14.0), &beads, &chain("Spring", "stiffness: 1e9")),
            30,
        ),
        (
            "paddle",
            linked(&earth("friction: 0.3", 4.0), &paddle, "Pin(a: (body: 0), motor: (speed: 2, torque: 50))"),
            240,
        ),
        (
            "rod in a pile",
            linked(&earth("friction: 0.3", 4.0), &grains(120), "Rod(a: (body: 0), b: (body: 1))"),
            240,
        ),
    ]
    .map(|(name, world, steps)| (name.to_owned(), world, steps))
    .into()
}

/// Now and then, pushes the last body for one step.
fn push_last_body(world: &mut World, step: u32) {
    if let Some(id) = world.body_ids().last().filter(|_| step % 50 == 7) {
        world.body_mut(id).unwrap().apply_force(DVec2::new(40.0, 90.0)).unwrap();
    }
}

#[test]
fn every_run_gives_the_recorded_bits() {
    let scenes = [shipped("scenes"), shipped("scenes/lessons"), demanding()].into_iter().flatten();
    let plain = scenes.map(|(name, world, steps)| (name, hash_of_run(world, steps, |_, _| ())));
    let random = (0..24).map(|seed| {
        (format!("random {seed}"), hash_of_run(Recipe::everything(seed).world(), 300, push_last_body))
    });
    let found: String = plain.chain(random).map(|(name, hash)| format!("{hash:016x} {name}\n")).collect();
    if std::env::var_os("CAROM_RECORD").is_some() {
        std::fs::write(RECORD, &found).unwrap();
    }
    let recorded = std::fs::read_to_string(RECORD).unwrap();
    let changed: Vec<&str> = found.lines().filter(|line| !recorded.contains(line)).collect();
    assert!(changed.is_empty(), "these runs have other bits than recorded: {changed:#?}");
}
