//! Shipped scenes in each language.

use std::collections::BTreeSet;

use crate::lab::{Edit, Session, names};
use crate::physics::Body;
use crate::scene::Scene;
use crate::scene::naming::{Piece, Target, Who};
use crate::scene::shipped::{SHIPPED, Topic};
use crate::words::{Language, Locale};

fn follow(session: &mut Session, tag: &str) {
    Locale::choose(None, &[tag.to_owned()]).speak();
    session.follow_language();
}

fn lesson(number: &str) -> Session {
    let prefix = format!("lessons/{number}");
    Session::new(SHIPPED.iter().find(|scene| scene.name.starts_with(&prefix)).unwrap().load().unwrap())
}

/// All that has a word in it.
fn texts(scene: &Scene) -> BTreeSet<String> {
    let view = &scene.view;
    let pieces = view.labels.iter().filter_map(|label| label.text.get()).flat_map(|text| text.pieces());
    let texts = [&scene.title, &scene.description]
        .into_iter()
        .chain(scene.lesson.iter().flat_map(|lesson| [&lesson.question, &lesson.answer]))
        .chain(view.sliders.iter().map(|slider| &slider.label))
        .chain(view.questions.iter().map(|question| &question.label))
        .chain(pieces.filter_map(|piece| if let Piece::Text(text) = piece { Some(text) } else { None }))
        .map(|text| text.trim_matches([' ', ':', ',']))
        .chain(scene.world.bodies().iter().filter_map(Body::name));
    texts.filter(|text| text.chars().filter(|it| it.is_alphabetic()).count() > 2).map(str::to_owned).collect()
}

/// The figures in a text, whatever marks its decimals and thousands.
fn figures(text: &str) -> Vec<String> {
    let text = text.replace([',', '.', '\u{a0}'], "");
    text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

#[test]
fn the_messages_are_the_texts_of_the_shipped_scenes_and_translations_keep_their_figures() {
    for shipped in SHIPPED {
        let (scene, key) =
            (shipped.load().unwrap(), format!("scene_{}", shipped.name.replace(['/', '-'], "_")));
        for language in Language::all() {
            let glossary = Locale::ENGLISH.glossary(&key, Locale::choose(Some(language.tag()), &[]));
            assert_eq!(glossary.keys().cloned().collect::<BTreeSet<_>>(), texts(&scene), "{key}");
            glossary.iter().for_each(|(english, own)| assert_eq!(figures(own), figures(english), "{own}"));
        }
    }
}

#[test]
fn a_scene_saved_in_any_language_opens_and_finds_its_way_back_to_english() {
    for shipped in SHIPPED.iter().filter(|shipped| shipped.topic != Topic::Speed) {
        let mut session = Session::new(shipped.load().unwrap());
        let english = session.snapshot().to_text();
        for language in Language::all().skip(1) {
            follow(&mut session, language.tag());
            let saved: Scene = session.snapshot().to_text().parse().unwrap();
            assert_eq!((&saved.title, texts(&saved)), (&shipped.title(), texts(&session.snapshot())));
            assert!(saved.view.labels.iter().all(|it| it.text.get().unwrap().faults().next().is_none()));
        }
        follow(&mut session, "en");
        assert_eq!(session.snapshot().to_text(), english);
    }
}

#[test]
fn an_edited_text_and_a_scene_from_a_file_are_never_translated() {
    let mut session = lesson("01");
    let mut from_file = Session::new(session.snapshot().to_text().parse().unwrap());
    session.apply(Edit::Title("Head on, for Monday".into())).unwrap();
    let revision = session.revision();
    follow(&mut session, "es-MX");
    assert_eq!((session.document().title.as_str(), session.revision()), ("Head on, for Monday", revision));
    assert!(session.document().lesson.as_ref().unwrap().question.starts_with("Una bola de 0.5 kg"));
    session.undo();
    follow(&mut session, "es-MX");
    assert_eq!(session.document().title.as_str(), "Choque frontal elástico");
    follow(&mut from_file, "pt");
    assert_eq!(from_file.document().title, "Head on, elastic");
}

#[test]
fn a_change_of_language_in_mid_run_changes_no_bit_and_holds_through_a_rewind() {
    let [mut kept, mut changed] = ["19"; 2].map(lesson);
    for step in 0..400 {
        if step == 300 {
            follow(&mut changed, "pt");
        }
        [&mut kept, &mut changed].into_iter().for_each(|session| session.step(&[]));
    }
    let places = |session: &Session| session.world().bodies().iter().map(Body::pose).collect::<Vec<_>>();
    assert_eq!(places(&changed), places(&kept));
    changed.seek(10);
    assert!(changed.world().bodies().iter().any(|body| body.name() == Some("pesado")));
}

#[test]
fn every_number_that_a_slider_can_take_has_a_name_in_each_language() {
    let mut fields = BTreeSet::new();
    for shipped in SHIPPED.iter().filter(|shipped| shipped.topic != Topic::Speed) {
        let world = shipped.load().unwrap().world;
        let (bodies, links) = (world.body_ids().map(Who::Body), world.link_ids().map(Who::Link));
        let owners = bodies.chain(links).chain(world.force_ids().map(Who::Force)).chain([Who::World]);
        fields.extend(owners.flat_map(|who| Target::all(who, &world)).map(Target::field));
    }
    for language in Language::all().skip(1) {
        let locale = Locale::choose(Some(language.tag()), &[]);
        let is_english = |field: &&String| locale.during(|| names::of_field(field)) == names::of_field(field);
        let same: Vec<_> =
            fields.iter().filter(|field| field.len() > 2 && *field != "torque").filter(is_english).collect();
        assert!(same.is_empty(), "{}: {same:?}", language.tag());
    }
}
