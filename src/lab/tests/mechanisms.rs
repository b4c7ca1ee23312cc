//! What a run does to links, paying rope out or breaking them, is no edit: the start keeps them as they were.

use super::*;
use crate::lab::{BodyField, Edit};
use crate::physics::LinkKind;

/// A yo-yo, and a pendulum whose string snaps within half a second.
const TOYS: &str = "(world: (gravity: (0, -9.81)),
    bodies: [(pos: (0.1, 5)), (shape: Circle(radius: 0.05), pos: (4, 0))],
    links: [Rope(a: (body: 1), b: (at: (5, 0)), strength: 20), Rope(a: (at: (0, 10)), b: (body: 0), drums: (0, 0.1))])";

fn lengths(session: &Session) -> Vec<f64> {
    let length = |kind| if let LinkKind::Rope { length, .. } = kind { length } else { f64::NAN };
    session.world().links().iter().map(|link| length(link.kind)).collect()
}

#[test]
fn restart_brings_back_a_broken_link_and_a_wound_rope_after_an_edit_an_undo_and_a_save() {
    let mut session = open(TOYS);
    run(&mut session, 1.5);
    session.apply(Edit::Bodies(vec![(id(&session, 0), BodyField::Mass(2.0))])).unwrap();
    session.undo();
    for mut session in [reopened(&session), session] {
        let [paid_out] = lengths(&session)[..] else { panic!("the string held") };
        assert_near(paid_out, 5.0 + 9.81 / 12.0, 1e-6);
        session.restart();
        assert_eq!(
            lengths(&session).iter().map(|length| (1e9 * length).round() / 1e9).collect::<Vec<_>>(),
            [1.0, 5.0]
        );
        run(&mut session, 1.5);
        assert_near(lengths(&session)[0], paid_out, 1e-9);
    }
}

#[test]
fn a_rewind_past_a_break_runs_on_in_the_same_bits() {
    let mut session = open(TOYS);
    run(&mut session, 1.0);
    let first = bits(&session);
    session.seek(30);
    assert_eq!(lengths(&session).len(), 2);
    run(&mut session, 0.75);
    assert_eq!(bits(&session), first);
}
