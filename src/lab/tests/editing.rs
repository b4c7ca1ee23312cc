//! Edits, undo and the start.

use super::{assert_near, bits, body, id, open, reopened, run, xy};
use crate::geometry::Shape;
use crate::lab::{BodyField, Edit, Material, WorldField};
use crate::physics::Mode;

const TRIO: &str = r#"(bodies: [
    (name: "a", vel: (1, 0), density: 2), (name: "b", pos: (0, 3), vel: (1, 0)), (name: "c", pos: (0, 6), vel: (1, 0)),
], links: [Rod(a: (body: "b", at: (0.25, 0)), b: (body: "c"))])"#;

#[test]
fn undo_reverts_the_field_and_never_the_clock() {
    let mut session = open(TRIO);
    session.apply(Edit::set(&[id(&session, 0)], BodyField::Mass(5.0))).unwrap();
    run(&mut session, 1.0);
    session.undo();
    assert_eq!((body(&session, 0).given_density(), session.world().time()), (Some(2.0), 1.0));
    assert_near(body(&session, 0).position().x, 1.0, 1e-12);
    session.redo();
    assert_eq!(body(&session, 0).given_mass(), Some(5.0));
}

#[test]
fn an_edit_that_is_refused_in_part_changes_nothing() {
    let mut session = open(TRIO);
    let before = bits(&session);
    let fields = vec![(id(&session, 0), BodyField::Mass(2.0)), (id(&session, 1), BodyField::Mass(-1.0))];
    assert_eq!(session.apply(Edit::Bodies(fields)).unwrap_err().field(), "mass");
    assert_eq!((bits(&session), session.can_undo()), (before, false));
}

#[test]
fn undoing_a_delete_restores_the_id_the_place_and_the_links() {
    let mut session = open(TRIO);
    let before = bits(&session);
    session.select([id(&session, 1)], []);
    session.delete_selection();
    assert_eq!((session.world().bodies().len(), session.world().links().len()), (2, 0));
    assert!(session.selection().is_empty());
    session.undo();
    assert_eq!(bits(&session), before);
}

#[test]
fn a_gesture_is_one_step_of_undo_and_the_revision_comes_back() {
    let mut session = open(TRIO);
    let saved = session.revision();
    for tenths in 6..10 {
        session.apply_in_gesture(Edit::World(WorldField::Restitution(f64::from(tenths) / 10.0))).unwrap();
        session.step(&[]);
    }
    session.end_gesture();
    assert_ne!(session.revision(), saved);
    session.undo();
    assert_eq!((session.world().settings().restitution(), session.revision()), (0.5, saved));
}

#[test]
fn restart_restores_the_motion_and_keeps_the_other_edits() {
    let mut session = open(TRIO);
    let first = [id(&session, 0)];
    session.apply(Edit::set(&first, BodyField::Velocity(xy(-2.0, 0.0)))).unwrap();
    run(&mut session, 1.0);
    session.apply(Edit::set_all(&first, &[BodyField::Velocity(xy(9.0, 9.0)), BodyField::Mass(7.0)])).unwrap();
    session.apply(Edit::Remove { bodies: vec![id(&session, 2)], links: Vec::new() }).unwrap();
    session.restart();
    let ball = body(&session, 0);
    assert_eq!((ball.position(), ball.velocity(), ball.mass()), (xy(0.0, 0.0), xy(-2.0, 0.0), 7.0));
    assert_eq!((session.world().time(), session.world().bodies().len(), session.is_paused()), (0.0, 2, true));
}

#[test]
fn start_from_here_moves_the_start_until_it_is_undone() {
    let mut session = open(TRIO);
    run(&mut session, 1.0);
    session.start_from_here();
    run(&mut session, 1.0);
    session.restart();
    assert_eq!(session.world().time(), 1.0);
    session.undo();
    session.restart();
    assert_eq!((session.world().time(), body(&session, 0).position()), (0.0, xy(0.0, 0.0)));
}

#[test]
fn restart_removes_the_welds_that_sticking_made() {
    let mut session = open("(bodies: [(vel: (2, 0), sticky: true), (pos: (2, 0))])");
    run(&mut session, 1.0);
    session.apply(Edit::World(WorldField::Mode(Mode::Elastic))).unwrap();
    assert_eq!((session.world().links().len(), session.start().links().len()), (1, 0));
    session.restart();
    assert!(session.world().links().is_empty());
}

#[test]
fn a_duplicate_takes_the_links_within_it() {
    let mut session = open(TRIO);
    for (places, links) in [([0, 1], 1), ([1, 2], 2)] {
        session.select(places.map(|place| id(&session, place)), []);
        session.duplicate_selection(xy(5.0, 0.0)).unwrap();
        assert_eq!(session.world().links().len(), links);
    }
    let copy = session.world().links()[1];
    assert_eq!([copy.a.body.unwrap(), copy.b.body.unwrap()], session.selection().bodies());
    assert_eq!(session.world().end_position(copy.a), Some(xy(5.25, 3.0)));
}

#[test]
fn undoing_a_lopsided_reshape_puts_the_centre_and_the_link_back() {
    let mut session = open(TRIO);
    let before = bits(&session);
    let wedge = Shape::polygon(&[xy(0.0, 0.0), xy(3.0, 0.0), xy(0.0, 1.5)]).unwrap();
    session.apply(Edit::set(&[id(&session, 1)], BodyField::Shape(wedge))).unwrap();
    assert!(body(&session, 1).position().distance(xy(1.0, 3.5)) < 1e-12);
    assert!(
        session.world().end_position(session.world().links()[0].a).unwrap().distance(xy(0.25, 3.0)) < 1e-12
    );
    session.undo();
    assert_eq!(bits(&session), before);
}

#[test]
fn a_fixed_body_stays_fixed_under_a_material_and_is_freed_with_its_density() {
    let mut session = open(TRIO);
    let first = [id(&session, 0)];
    session.set_fixed(&first, true).unwrap();
    session.apply(Material::ALL[0].edit(session.world(), &first)).unwrap();
    assert_eq!((body(&session, 0).mass(), body(&session, 0).velocity()), (f64::INFINITY, xy(0.0, 0.0)));
    session.set_fixed(&first, false).unwrap();
    assert_eq!(body(&session, 0).given_density(), Some(2.0));
}

#[test]
fn undo_and_a_rewind_take_back_the_mass_that_a_fixed_body_will_be_freed_with() {
    let undo: fn(&mut crate::lab::Session) = |session| (0..3).for_each(|_| session.undo());
    for (case, go_back) in [undo, |session| session.seek(0)].into_iter().enumerate() {
        let mut session = open("(bodies: [(mass: 2)])");
        let ball = [id(&session, 0)];
        let mass_when_freed = |session: &crate::lab::Session| {
            let mut copy = reopened(session);
            copy.set_fixed(&[id(&copy, 0)], false).unwrap();
            body(&copy, 0).mass()
        };
        session.set_fixed(&ball, true).unwrap();
        run(&mut session, 0.1);
        session.apply(Edit::set(&ball, BodyField::Mass(7.0))).unwrap();
        session.apply(Edit::set(&ball, BodyField::Mass(5.0))).unwrap();
        session.set_fixed(&ball, true).unwrap();
        go_back(&mut session);
        assert_eq!(mass_when_freed(&session), 2.0, "case {case}");
        (0..3).for_each(|_| session.redo());
        assert_eq!(mass_when_freed(&session), 5.0, "case {case}");
    }
}

#[test]
fn start_from_here_can_put_the_clock_back_to_zero_until_it_is_undone() {
    let mut session = open("(bodies: [(vel: (1, 0))])");
    run(&mut session, 2.0);
    session.start_from_here_at_zero();
    assert_eq!((session.world().time(), session.has_run(), session.is_paused()), (0.0, false, false));
    run(&mut session, 1.0);
    session.restart();
    assert_eq!(session.world().time(), 0.0);
    assert_near(body(&session, 0).position().x, 2.0, 1e-12);
    session.undo();
    session.restart();
    assert_eq!(body(&session, 0).position().x, 0.0);
}

#[test]
fn bodies_texts_and_plots_are_undone_in_the_order_of_their_edits() {
    let mut session = open("(bodies: [()], view: (plots: [(y: [(quantity: Energy)])]))");
    let state = |session: &crate::lab::Session| {
        (
            body(session, 0).mass(),
            session.document().title.as_str().to_owned(),
            session.view().plots.len(),
            session.revision(),
        )
    };
    let mut states = vec![state(&session)];
    session.apply(Edit::Title("Trial".into())).unwrap();
    states.push(state(&session));
    session.apply(Edit::set(&[id(&session, 0)], BodyField::Mass(2.0))).unwrap();
    states.push(state(&session));
    session.apply(Edit::Plots(Vec::new())).unwrap();
    states.push(state(&session));
    for expected in states.iter().rev().skip(1) {
        session.undo();
        assert_eq!(state(&session), *expected);
    }
    for expected in &states[1..] {
        session.redo();
        assert_eq!(state(&session), *expected);
    }
}
