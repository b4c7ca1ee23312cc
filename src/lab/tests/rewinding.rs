//! The timeline.

use fastrand::Rng;
use glam::DVec2;

use super::monkey::{Monkey, WORKSHOP};
use super::{bits, body, id, open, run};
use crate::lab::{BodyField, Edit, Session};

/// The workshop, and in it a driven paddle and a welded pair on a slack rope, so that it has every kind of link.
fn workshop_with_every_link() -> Session {
    let machines = "(bodies: [
        (shape: Box(width: 0.8, height: 0.1), pos: (3, 5)),
        (shape: Circle(radius: 0.15), pos: (-3, 5)), (shape: Circle(radius: 0.15), pos: (-2.6, 5)),
    ], links: [
        Pin(a: (body: 0), b: (at: (3, 5)), motor: (speed: 3, torque: 2)),
        Rope(a: (body: 1), b: (at: (-3.3, 5.8)), length: 1.2), Weld(a: (body: 1, at: (0.4, 0)), b: (body: 2)),
    ])";
    let (mut session, part) = (open(WORKSHOP), open(machines).world().clone());
    session.apply(Edit::Insert { part: part.into(), offset: DVec2::ZERO }).unwrap();
    Session::new(session.snapshot())
}

/// The world, and all else that a rewind restores.
fn state(session: &Session) -> String {
    format!("{} {:?} {}", bits(session), session.start().bodies(), session.has_run())
}

/// Goes on for `steps` with random edits and drags, and notes the state at each.
fn record(session: &mut Session, monkey: &mut Monkey, states: &mut Vec<String>, steps: usize) {
    states.truncate(session.present_step() as usize);
    session.apply(Edit::set(&[id(session, 0)], BodyField::Spin(monkey.random.f64()))).unwrap();
    states.push(state(session));
    for _ in 0..steps {
        monkey.step(session);
        while monkey.random.u8(..40) == 0 {
            monkey.meddle(session);
        }
        states.push(state(session));
    }
}

#[test]
fn a_rewind_through_edits_and_drags_finds_the_very_same_bits() {
    for seed in 0..3 {
        let (mut session, mut states) = (workshop_with_every_link(), Vec::new());
        let mut monkey = Monkey { random: Rng::with_seed(seed), wildness: 0.0 };
        // The second round takes another course from wherever the first one's last rewind went.
        for _ in 0..2 {
            record(&mut session, &mut monkey, &mut states, 330);
            assert_eq!(session.timeline().steps(), 0..=states.len() as u64 - 1);
            for _ in 0..8 {
                let step = monkey.random.usize(..states.len() - 1);
                session.seek(step as u64);
                assert!(state(&session) == states[step], "seed {seed}, rewound to step {step}");
                session.step(&[]);
                assert!(state(&session) == states[step + 1], "seed {seed}, played on from step {step}");
            }
        }
    }
}

#[test]
fn a_rewind_takes_later_edits_off_the_undo_stack_and_leaves_the_texts() {
    let mut session = open("(bodies: [(vel: (1, 0))])");
    run(&mut session, 1.0);
    session.apply(Edit::set(&[id(&session, 0)], BodyField::Mass(2.0))).unwrap();
    session.apply(Edit::Title("Kept".into())).unwrap();
    session.step_back();
    assert_eq!((body(&session, 0).mass(), session.document().title.as_str()), (1.0, "Kept"));
    session.undo();
    assert_eq!((session.document().title.as_str(), session.can_undo()), ("", false));
    session.step(&[]);
    assert_eq!((body(&session, 0).mass(), session.can_undo()), (2.0, true));
}

#[test]
fn at_the_cap_the_oldest_history_goes_and_the_rest_is_still_exact() {
    let mut session = open("(world: (walls: (min: (-2, -2), max: (2, 2))), bodies: [(vel: (3, 1))])");
    session.set_timeline_cap(3 * session.world().clone_bytes());
    let mut states = vec![bits(&session)];
    for _ in 0..2000 {
        session.step(&[]);
        states.push(bits(&session));
        assert!(session.timeline().bytes() <= session.timeline().cap());
    }
    session.seek(0);
    let oldest = session.present_step() as usize;
    assert!((1000..2000).contains(&oldest));
    assert_eq!(bits(&session), states[oldest]);
}
