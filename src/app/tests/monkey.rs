//! A seeded monkey at the pointer and the keys. `CAROM_SEEDS` sets how many run.

use std::time::{Duration, Instant};

use egui::{MouseWheelUnit, pos2, vec2};

use super::*;
use crate::app::command::Command;
use crate::app::files::Files;
use crate::app::tools::Tool;
use crate::scene::Scene;

const SCENE: &str = "(world: (gravity: (0, -9.81), friction: 0.3, walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(pos: (-4, 4), name: \"ball\"), (shape: Box(width: 5, height: 2), pos: (2, 1)),
        (shape: Polygon(points: [(0, 5), (4, 5), (2, 6), (2, 8)]))],
    links: [Spring(a: (body: 0), b: (at: (-4, 8)), stiffness: 20)])";

/// How long one monkey goes on at most.
const PATIENCE: Duration = Duration::from_secs(20);

fn act(window: &mut Headless, random: &mut fastrand::Rng) {
    let anywhere = pos2(random.f32() * window.size.x, random.f32() * window.size.y);
    let bodies = window.world().bodies();
    let on_body =
        (!bodies.is_empty()).then(|| window.screen(bodies[random.usize(..bodies.len())].position().into()));
    match random.u8(..100) {
        0..25 => drop(window.pass(vec![Event::PointerMoved(anywhere)])),
        25..40 => drop(window.pass(vec![Event::PointerMoved(on_body.unwrap_or(anywhere))])),
        40..68 => window.button(!window.egui.input(|input| input.pointer.primary_down())),
        68..76 => window.take_up(random.choice(Tool::all().collect::<Vec<_>>()).unwrap()),
        76..86 => {
            let keys = random.choice(Command::all().collect::<Vec<_>>()).unwrap().shortcuts()[0];
            window.holding(keys.modifiers, |window| window.key(keys.logical_key));
        }
        86..90 => window.key(random.choice([Key::Escape, Key::Enter, Key::V]).unwrap()),
        90..92 => window.modifiers = random.choice([Modifiers::SHIFT, Modifiers::COMMAND]).unwrap(),
        92..94 => {
            let delta = vec2(0.0, f32::from(random.i8(-30..30)));
            window.pass(vec![Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta,
                modifiers: Modifiers::NONE,
            }]);
        }
        94 => {
            window.size = random
                .choice([vec2(1.0, 1.0), vec2(400.0, 300.0), vec2(1360.0, 840.0), vec2(1920.0, 1080.0)])
                .unwrap()
        }
        95 => {
            let (pos, button, modifiers) =
                (on_body.unwrap_or(anywhere), PointerButton::Secondary, Modifiers::NONE);
            window.pass(vec![Event::PointerMoved(pos)]);
            for pressed in [true, false] {
                window.pass(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
            }
        }
        _ => window.run(3),
    }
    // It must not get as far as writing a file.
    if window.app.files.is_modal() {
        window.app.files = Files::without_folders(&window.app.scene.session);
    }
}

#[test]
fn whatever_the_hand_does_the_scene_can_be_saved_and_opened() {
    let seeds = std::env::var("CAROM_SEEDS").ok().and_then(|count| count.parse().ok()).unwrap_or(4);
    for seed in 0..seeds {
        println!("seed {seed}");
        let (mut window, mut random) =
            (Headless::new(SCENE.parse().unwrap()), fastrand::Rng::with_seed(seed));
        window.move_to((0.0, 0.0));
        // It may crush huge bodies into the room, whose every step uses up its budget.
        let began = Instant::now();
        (0..800).take_while(|_| began.elapsed() < PATIENCE).for_each(|_| act(&mut window, &mut random));
        let reopened: Scene = window.app.scene.session.snapshot().to_text().parse().unwrap();
        assert_eq!(reopened.world.bodies().len(), window.world().bodies().len());
    }
}
