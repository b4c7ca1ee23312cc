//! The lab's laws, shown without a window.

mod carving;
mod editing;
mod findings;
mod gas;
mod instruments;
mod keeping;
mod mechanisms;
mod moments;
mod monkey;
mod rewinding;
mod shipped;
mod start;
mod triggers;

use glam::DVec2;

use super::Session;
use crate::physics::{Body, BodyId};

fn open(text: &str) -> Session {
    Session::new(text.parse().unwrap())
}

fn id(session: &Session, place: usize) -> BodyId {
    session.world().body_id(place).unwrap()
}

fn body(session: &Session, place: usize) -> &Body {
    &session.world().bodies()[place]
}

/// Runs on for `seconds` of the scene, through any pause.
fn run(session: &mut Session, seconds: f64) {
    (0..(seconds * session.world().settings().step_frequency()).round() as u64)
        .for_each(|_| session.step(&[]));
}

/// The session as it comes back from its file.
fn reopened(session: &Session) -> Session {
    let mut session = open(&session.snapshot().to_text());
    session.tune_instruments();
    session
}

fn sweep_all(session: &mut Session) {
    session.begin_study().unwrap();
    while session.findings().study().unwrap().is_running() {
        session.tune_instruments();
        std::thread::yield_now();
    }
}

/// All that can be seen of a world. Rust prints a float with the digits that tell its bits.
fn bits(session: &Session) -> String {
    let world = session.world();
    let ids: Vec<BodyId> = world.body_ids().collect();
    format!("{:?}", (world.time(), ids, world.bodies(), world.links(), world.settings(), world.ledger()))
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} should be {expected} ± {tolerance}");
}

fn xy(x: f64, y: f64) -> DVec2 {
    DVec2::new(x, y)
}
