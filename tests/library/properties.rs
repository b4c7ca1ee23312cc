//! What must hold in any scene, tried on seeded random ones. `CAROM_SEEDS=5000` tries more.

use carom::Body;
use carom::{Scene, World};

use crate::random_scene::Recipe;
use crate::support::*;

/// Fails with every seed that `fault` finds something to say about, and saves its scene.
#[track_caller]
fn for_each_seed(fault: impl Fn(Recipe) -> Option<String>) {
    let count = std::env::var("CAROM_SEEDS").map_or(40, |count| count.parse().unwrap());
    let describe = |seed: u64| {
        let fault = fault(Recipe::everything(seed))?;
        let path = format!("{}/seed-{seed}.ron", env!("CARGO_TARGET_TMPDIR"));
        Scene::new(Recipe::everything(seed).world()).save(&path).unwrap();
        Some(format!("{path}: {fault}"))
    };
    let faults: Vec<String> = (0..count).filter_map(describe).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Steps until `has_failed`, and returns that step. A crush is slow, so it is followed only briefly.
fn first_failure(world: &mut World, steps: u64, mut has_failed: impl FnMut(&World) -> bool) -> Option<u64> {
    const MOST_JAMMED_STEPS: u32 = 5;
    let mut jammed_steps = 0;
    for step in 1..=steps {
        world.step();
        jammed_steps += u32::from(world.notices().jammed);
        if has_failed(world) {
            return Some(step);
        } else if jammed_steps == MOST_JAMMED_STEPS {
            break;
        }
    }
    None
}

fn above(what: &str, got: f64, limit: f64) -> Option<String> {
    (got > limit).then(|| format!("{what} is {got:e}, over {limit:e}"))
}

#[test]
fn numbers_stay_finite_and_no_free_body_leaves_the_walls() {
    for_each_seed(|recipe| {
        let is_sound =
            |world: &World| is_contained(world) && world.bodies().iter().flat_map(state).all(f64::is_finite);
        first_failure(&mut recipe.world(), 480, |world| !is_sound(world)).map(|step| format!("step {step}"))
    });
}

#[test]
fn momentum_is_kept_where_nothing_outside_acts() {
    for_each_seed(|recipe| {
        let world = Recipe { outside_forces: false, ..recipe }.world();
        let scale: f64 = world.bodies().iter().map(|body| body.momentum().length()).sum();
        let changes = world.watch(3.0, |now| now.totals().momentum.distance(world.totals().momentum));
        above("the change of momentum", largest(changes) / scale, 1e-9)
    });
}

#[test]
fn the_ledger_explains_all_but_a_hundredth_of_the_energy_involved() {
    for_each_seed(|recipe| {
        let (mut world, mut errors, mut involved) = (recipe.world(), vec![0.0], Vec::new());
        let energy_at_start = world.totals().energy();
        // A step that says that it has given up exactness, as in a crush, ends the promise.
        while world.time() < 4.0 && !world.notices().jammed {
            let (totals, ledger) = (world.totals(), world.ledger());
            errors.push(ledger.error(energy_at_start, totals.energy()).abs());
            involved.push(totals.kinetic() + totals.spring + ledger.lost().abs() + ledger.added().abs());
            world.step();
        }
        above("the ledger's error", largest(errors) / largest(involved), 0.01)
    });
}

#[test]
fn a_mirrored_scene_gives_the_mirrored_result() {
    for_each_seed(|recipe| {
        let [plain, mirrored] =
            [false, true].map(|mirrored| Recipe { mirrored, ..recipe }.world().after(0.4));
        let differences = plain.bodies().iter().zip(mirrored.bodies()).flat_map(|(plain, mirrored)| {
            let (plain, mirrored) = (state(plain), state(mirrored));
            [plain[0] + mirrored[0], plain[1] - mirrored[1], plain[4] + mirrored[4]].map(f64::abs)
        });
        above("the difference in pose", largest(differences), 1e-3)
    });
}

#[test]
fn a_save_at_any_step_resumes_in_the_same_bits() {
    for_each_seed(|recipe| {
        let mut straight = recipe.world();
        first_failure(&mut straight, recipe.seed * 37 % 400, |_| false);
        let mut resumed = reopened(&straight);
        let parting = first_failure(&mut straight, 120, |straight| {
            resumed.step();
            bits(straight) != bits(&resumed)
        });
        parting.map(|step| format!("the runs part {step} steps after the save"))
    });
}

#[test]
fn the_thread_count_changes_no_bit() {
    let pile = world(
        &format!("friction: 0.3, {EARTH}, {}", room(60.0, 20.0)),
        &loose_discs(6000, 0.1, 60.0, 280, 2.0),
    );
    let gas =
        world(&format!("mode: Elastic, {}", room(60.0, 60.0)), &loose_discs(20_000, 0.1, 60.0, 150, 5.0));
    assert_threads_change_no_bit(&pile, 360);
    assert_threads_change_no_bit(&gas, 60);
}

#[test]
fn the_torques_on_a_body_add_up_to_its_inertia_times_its_angular_acceleration() {
    for_each_seed(|recipe| {
        let (mut world, mut worst) = (recipe.world(), 0.0_f64);
        world.record_forces(true);
        while world.time() < 2.0 && !world.notices().jammed {
            let spins: Vec<f64> = world.bodies().iter().map(Body::spin).collect();
            world.step();
            let acting = world.acting_forces();
            for ((id, body), spin) in world.body_ids().zip(world.bodies()).zip(spins) {
                let own = || acting.iter().filter(|force| force.body == id);
                let size: f64 = own().map(|force| force.torque.abs() + force.force.length()).sum();
                let turning = body.inertia() * (body.spin() - spin) * world.settings().rate();
                if body.mass().is_finite() {
                    worst = worst
                        .max((own().map(|force| force.torque).sum::<f64>() - turning).abs() / (size + 1.0));
                }
            }
        }
        above("the share of torque that is not accounted for", worst, 1e-6)
    });
}
