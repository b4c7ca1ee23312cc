//! Nothing that is the user's is lost, whatever they do in whatever order.

use fastrand::Rng;

use super::monkey::{Monkey, WORKSHOP};
use super::*;
use crate::lab::{BodyField, Edit};
use crate::physics::{End, Link, World};
use crate::scene::Scene;
use crate::scene::naming::Target;

/// The workshop, with something to measure that no edit can delete.
fn workshop() -> Session {
    let view = r#"forces: [(on: (body: 3, at: (0.1, 0)), force: (1, 0), frequency: 2)],
        view: (experiment: (measures: ["world.kinetic"], stop: (seconds: 0.05)), prediction: (measure: "world.px", stop: (seconds: 0.02))),
        links:"#;
    open(&WORKSHOP.replace("links:", view))
}

/// A world as its file has it after that many more steps.
fn text(world: &World, steps: usize) -> String {
    let mut world = world.clone();
    (0..steps).for_each(|_| world.step());
    // A default colour goes by the id, which a file does not keep.
    for id in world.body_ids().collect::<Vec<_>>() {
        world.body_mut(id).unwrap().set_colour(Some([0; 3]));
    }
    Scene::new(world).to_text()
}

/// Undo brings a deleted link back, but not the load that the solver remembered of it, which is nobody's work.
fn without_resume(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.starts_with("    resume:")).collect()
}

/// Joins a body that has no link to any other, which can contradict no other link.
fn link(session: &mut Session, random: &mut Rng) {
    let world = session.world();
    let is_loose = |&id: &BodyId| {
        world.body(id).unwrap().mass().is_finite() && !world.links().iter().any(|link| link.holds(id))
    };
    let loose = random.choice(world.body_ids().filter(is_loose).collect::<Vec<_>>());
    let Some((a, b)) = loose.zip(random.choice(world.body_ids())).filter(|(a, b)| a != b) else { return };
    let [pose_a, pose_b] = [a, b].map(|id| world.body(id).unwrap().pose());
    let (a, centre, under_a) =
        (End::on(a, DVec2::ZERO), End::on(b, DVec2::ZERO), End::on(b, pose_b.to_local(pose_a.position)));
    let link = match random.u8(..3) {
        0 => Link::rod(a, centre, pose_a.position.distance(pose_b.position).max(0.1)),
        1 => Link::pin(a, under_a, None),
        _ => Link::weld(a, under_a, pose_a.angle - pose_b.angle),
    };
    let is_whole = |world: &World| !world.links().iter().any(|link| world.is_torn(link));
    let expects_a_fit = is_whole(session.start()) && is_whole(world);
    session.apply(Edit::AddLinks(vec![link])).unwrap();
    assert!(!expects_a_fit || is_whole(session.start()), "{link:?}");
}

fn measured_trials(session: &Session) -> usize {
    let results = session.snapshot().results;
    results.trials.iter().filter(|trial| !trial.predictions.is_empty()).count()
}

#[test]
fn through_edits_steps_rewinds_undos_and_saves_nothing_is_lost_and_every_start_is_valid() {
    let seeds = std::env::var("CAROM_SEEDS").map_or(12, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (mut session, mut monkey) = (workshop(), Monkey { random: Rng::with_seed(seed), wildness: 0.0 });
        let mut opened = text(session.start(), 0);
        for turn in 0..120 {
            let at = format!("seed {seed}, turn {turn}");
            session.tune_instruments();
            let (trials, start) = (measured_trials(&session), text(session.start(), 0));
            match monkey.random.u8(..24) {
                0 => {
                    // Restart keeps the edits of the whole run, from wherever it was rewound to.
                    let step = session.present_step();
                    session.seek(u64::MAX);
                    let edited = text(session.start(), 0);
                    session.seek(step);
                    session.restart();
                    assert_eq!(text(session.world(), 0), edited, "{at}");
                }
                1 | 2 => session.seek(monkey.random.u64(..=*session.timeline().steps().end())),
                3 | 4 => {
                    let again = reopened(&session);
                    assert_eq!(again.snapshot().to_text(), session.snapshot().to_text(), "{at}");
                    assert_eq!(text(again.start(), 3), text(session.start(), 3), "{at}");
                    assert_eq!(text(again.world(), 3), text(session.world(), 3), "{at}");
                    if monkey.random.u8(..4) == 0 {
                        (session, opened) = (again, start);
                    }
                }
                5 if session.can_undo() => {
                    session.undo();
                    session.redo();
                    assert_eq!(text(session.start(), 0), start, "{at}");
                }
                6 | 7 => link(&mut session, &mut monkey.random),
                8 if !session.view().questions.is_empty() => session.set_guess(Some(monkey.random.f64())),
                9 => {
                    let length = Target::parse("links[0].length", session.world());
                    length
                        .into_iter()
                        .for_each(|length| _ = session.set_target(length, 1.0 + monkey.random.f64()));
                }
                10 => {
                    let fixed = session.world().body_ids().zip(session.world().bodies());
                    let still = |body: &Body| {
                        body.mass().is_infinite() && body.spin() == 0.0 && body.inertia().is_infinite()
                    };
                    let fixed: Vec<_> =
                        fixed.filter(|(_, body)| still(body)).map(|(id, _)| id).take(1).collect();
                    let angle = monkey.random.f64();
                    session.apply(Edit::set(&fixed, BodyField::Angle(angle))).unwrap();
                    assert!(
                        fixed.iter().all(|&id| session.start().body(id).unwrap().angle() == angle),
                        "{at}"
                    );
                }
                11..17 => (0..6).for_each(|_| monkey.step(&mut session)),
                _ => monkey.meddle(&mut session),
            }
            session.tune_instruments();
            assert!(measured_trials(&session) >= trials, "{at}: a trial was lost");
        }
        session.restart();
        while session.can_undo() {
            session.undo();
        }
        assert_eq!(without_resume(&text(session.start(), 0)), without_resume(&opened), "seed {seed}");
    }
}
