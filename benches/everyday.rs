//! What ordinary scenes with links and contact cost on one core: against real time, and against their
//! plainer twins.
//!
//! `cargo bench --bench everyday --no-default-features [-- WORD]` runs the scenes whose names hold that word.

#[allow(dead_code)]
mod support;

use std::f64::consts::TAU;

use carom::Scene;
use support::processor_time;

/// Of each run, in s on the world's clock.
const DURATION: f64 = 5.0;
/// The least of this many runs counts, since other work on the machine only ever adds time.
const ROUNDS: u32 = 3;

fn lines(count: u32, line: impl FnMut(u32) -> String) -> String {
    (0..count).map(line).collect()
}

fn scene(more: &str, bodies: &str, links: &str) -> String {
    let world = format!("gravity: (0, -9.81), friction: 0.5, restitution: 0.3, sleep: false, {more}");
    format!("(world: ({world}), bodies: [{bodies}], links: [{links}])")
}

fn room(width: f64) -> String {
    format!("walls: (min: ({}, 0), max: ({}, 40))", -width / 2.0, width / 2.0)
}

fn disc(x: f64, y: f64, radius: f64, more: &str) -> String {
    format!("(shape: Circle(radius: {radius}), pos: ({x}, {y}), {more}),")
}

fn block(x: f64, y: f64, width: f64, height: f64, more: &str) -> String {
    format!("(shape: Box(width: {width}, height: {height}), pos: ({x}, {y}), {more}),")
}

/// A pin at a point of one body, to another or to the world.
fn pin(body: u32, x: f64, y: f64, other: Option<u32>) -> String {
    let other = other.map_or(String::new(), |other| format!("body: {other}"));
    format!("Pin(a: (body: {body}, at: ({x}, {y})), b: ({other})),")
}

/// Discs of 0.1 kg in rows about x = 0, from the height `bottom` up.
fn grains(count: u32, columns: u32, radius: f64, bottom: f64) -> String {
    let (pitch, mut random) = (2.15 * radius, fastrand::Rng::with_seed(1));
    lines(count, |index| {
        let x = pitch * (f64::from(index % columns) - f64::from(columns - 1) / 2.0 + 0.04 * random.f64());
        disc(x, bottom + pitch * f64::from(index / columns), radius, "mass: 0.1")
    })
}

fn pile(links: &str) -> String {
    scene(&room(3.2), &grains(300, 14, 0.1, 0.4), links)
}

fn paddle(more: &str, links: &str) -> String {
    scene(&room(4.0), &(block(0.0, 1.1, 1.6, 0.15, more) + &grains(400, 18, 0.1, 1.4)), links)
}

fn pyramid(mode: &str) -> String {
    let row = |row: u32| {
        lines(14 - row, |place| {
            block(f64::from(place) + f64::from(row) / 2.0 - 7.0, f64::from(row) + 0.5, 1.0, 1.0, "")
        })
    };
    scene(&format!("mode: {mode}, {}", room(40.0)), &lines(14, row), "")
}

/// Each has a trunk, a head and four limbs of two parts, and they fall on each other.
fn ragdolls() -> String {
    let (mut bodies, mut links) = (String::new(), String::new());
    for doll in 0..10 {
        let (x, y, trunk) = (0.8 * f64::from(doll % 5) - 1.6, 2.0 + 2.2 * f64::from(doll / 5), 10 * doll);
        let more = format!("density: 20, col_group: {}, vel: ({}, 0)", doll + 1, f64::from(doll % 3) - 0.9);
        bodies += &(block(x, y, 0.3, 0.6, &more) + &disc(x, y + 0.42, 0.12, &more));
        links += &pin(trunk + 1, 0.0, -0.12, Some(trunk));
        let limbs = [(-0.22, 0.28, 0.3), (0.22, 0.28, 0.3), (-0.09, -0.3, 0.4), (0.09, -0.3, 0.4)];
        for (upper, (side, top, length)) in (trunk + 2..).step_by(2).zip(limbs) {
            for (part, above) in [(0, trunk), (1, upper)] {
                bodies += &block(x + side, y + top - (0.5 + f64::from(part)) * length, 0.1, length, &more);
                links += &pin(upper + part, 0.0, length / 2.0, Some(above));
            }
        }
    }
    scene(&room(5.0), &bodies, &links)
}

/// It falls at a slant on the floor.
fn chain() -> String {
    let beads = lines(101, |bead| disc(0.22 * f64::from(bead) - 11.0, 1.0 + 0.11 * f64::from(bead), 0.1, ""));
    scene(&room(30.0), &beads, &lines(100, |rod| format!("Rod(a: (body: {rod}), b: (body: {})),", rod + 1)))
}

/// Planks of 0.25 m on an arc that turns through `bend` radians, and six crates that fall on them.
fn bridge(bend: f64) -> String {
    let (mut bodies, mut joint, mut loads) = (String::new(), carom::DVec2::ZERO, String::new());
    for plank in 0..160 {
        let angle = bend * ((f64::from(plank) + 0.5) / 160.0 - 0.5);
        let half = 0.125 * carom::DVec2::from_angle(angle);
        bodies += &block(joint.x + half.x, joint.y + half.y, 0.25, 0.08, &format!("theta: {angle}"));
        joint += 2.0 * half;
        if plank % 23 == 22 {
            loads += &block(joint.x, joint.y + 1.0, 0.6, 0.6, "mass: 10");
        }
    }
    let pins = lines(160, |plank| pin(plank, -0.125, 0.0, plank.checked_sub(1)));
    scene("", &(bodies + &loads), &(pins + &pin(159, 0.125, 0.0, None)))
}

fn drum() -> String {
    let corner = |radius: f64, corner: u32| {
        format!("{},", radius * carom::DVec2::from_angle(0.001 + (TAU - 0.002) * f64::from(corner) / 24.0))
    };
    let ring = lines(25, |index| corner(3.2, index)) + &lines(25, |index| corner(3.0, 24 - index));
    let bodies = format!("(shape: Polygon(points: [{ring}]), mass: 50),") + &grains(500, 22, 0.08, -2.0);
    scene("", &bodies, "Pin(a: (body: 0), motor: (speed: 1, torque: 5000))")
}

/// A thousand discs that are far apart, each under a force with these fields.
fn pushed(fields: &str) -> String {
    let forces = lines(1000, |body| format!("(on: (body: {body}), {fields}),"));
    format!("(bodies: [{}], forces: [{forces}])", lines(1000, |body| disc(0.5, f64::from(body), 0.1, "")))
}

/// A gas of 10,000 with 100 boxes in it that meet nothing, and may note what enters them.
fn gated(are_gates: bool) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let gates = lines(100, |gate| {
        block(
            2.0 + 4.0 * f64::from(gate % 10),
            2.0 + 4.0 * f64::from(gate / 10),
            0.1,
            1.0,
            "mass: inf, col_layer: []",
        )
    });
    let gas = lines(10_000, |index| {
        let velocity = 5.0 * random.f64() * carom::DVec2::from_angle(TAU * random.f64());
        disc(
            0.2 + 0.4 * f64::from(index % 100),
            0.2 + 0.4 * f64::from(index / 100),
            0.1,
            &format!("vel: {velocity}"),
        )
    });
    let triggers = lines(100 * u32::from(are_gates), |gate| {
        format!(r#"(when: Enters({gate}), then: [Note("speed", "it.speed")]),"#)
    });
    format!(
        "(world: (mode: Elastic, walls: (min: (0, 0), max: (40, 40))), bodies: [{gates}{gas}], triggers: [{triggers}])"
    )
}

/// Crosses of a box and four discs, which fall into a heap whole or in their parts.
fn crosses(are_joined: bool) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let bodies = lines(300, |index| {
        let (x, y) =
            (0.7 * f64::from(index % 20) - 6.7 + 0.08 * random.f64(), 0.4 + 0.65 * f64::from(index / 20));
        let arms =
            [(0.2, 0.0), (0.0, 0.2), (-0.2, 0.0), (0.0, -0.2)].map(|arm| disc(x + arm.0, y + arm.1, 0.1, ""));
        let parts = block(x, y, 0.2, 0.2, "") + &arms.concat();
        if are_joined { format!("(shape: Compound(parts: [{parts}]), mass: 5),") } else { parts }
    });
    scene(&room(14.2), &bodies, "")
}

/// Large and small in turn, with a motor on the first.
fn gear_train() -> String {
    let wheels = lines(50, |gear| disc(0.5 * f64::from(gear), 0.0, [0.3, 0.2][gear as usize % 2], ""));
    let meshes = lines(49, |gear| {
        format!("Gear(a: (body: {gear}), b: (body: {})),", gear + 1) + &pin(gear + 1, 0.0, 0.0, None)
    });
    scene("", &wheels, &(meshes + "Pin(a: (body: 0), motor: (speed: 5, torque: 2))"))
}

/// The mean time of a step in s, and whether any step gave a notice.
fn measure(text: &str) -> (f64, bool) {
    let mut world = text.parse::<Scene>().unwrap().world;
    let (steps, began, mut has_notice) =
        ((DURATION * world.settings().rate()) as u32, processor_time(), false);
    for _ in 0..steps {
        world.step();
        has_notice |= world.notices().messages().next().is_some();
    }
    ((processor_time() - began).as_secs_f64() / f64::from(steps), has_notice)
}

fn main() {
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().unwrap();
    let motor = "Pin(a: (body: 0), motor: (speed: 2, torque: 500))";
    let cases = [
        ("pile with a rod", pile("Rod(a: (body: 0), b: (body: 1))"), Some(pile(""))),
        ("paddle on a motor", paddle("mass: 5", motor), Some(paddle("mass: inf, omega: 2", ""))),
        ("elastic pyramid", pyramid("Elastic"), Some(pyramid("Inelastic"))),
        ("ten ragdolls", ragdolls(), None),
        ("falling chain", chain(), None),
        ("loaded bridge", bridge(0.5), None),
        ("loaded bridge, laid straight", bridge(0.0), None),
        ("drum of grains", drum(), None),
        ("train of 50 gears", gear_train(), None),
        (
            "1,000 typed driven springs",
            pushed("fx: \"0.3 sin(2 t) - x\""),
            Some(pushed("force: (0.3, 0), frequency: 0.3")),
        ),
        (
            "1,000 typed waves",
            pushed("fx: \"0.3 cos(0.6 pi t)\""),
            Some(pushed("force: (0.3, 0), frequency: 0.3")),
        ),
        ("100 gates in a gas", gated(true), Some(gated(false))),
        ("heap of 300 compounds", crosses(true), Some(crosses(false))),
    ];
    for (name, scene, twin) in cases.iter().filter(|(name, ..)| name.contains(&word)) {
        let (mut step, mut twin_step, mut has_notice) = (f64::INFINITY, f64::INFINITY, false);
        for _ in 0..ROUNDS {
            let (time, notice) = measure(scene);
            (step, has_notice) = (step.min(time), has_notice | notice);
            twin_step = twin.as_deref().map_or(twin_step, |twin| twin_step.min(measure(twin).0));
        }
        let against =
            twin.as_ref().map_or(String::new(), |_| format!(", {:.2} times its twin", step / twin_step));
        let notice = if has_notice { ", with a notice" } else { "" };
        println!(
            "{name}: {:.3} ms a step, {:.1} times real time{against}{notice}",
            1e3 * step,
            1.0 / (120.0 * step)
        );
    }
}
