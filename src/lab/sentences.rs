//! Triggers in words: "When a body enters finish, note t as lap".

use super::names::{body_name, field_name, owner_name};
use super::scales::multiple::amount;
use crate::physics::script::{Action, Party, Subject, Trigger, When, Who};
use crate::physics::{BodyId, Note, World};
use crate::scene::naming::variables::spell;
use crate::words::tr;

pub fn sentence(start: &World, trigger: &Trigger) -> String {
    let actions: Vec<String> = trigger.then.iter().map(|action| deed(start, action)).collect();
    let then = match &actions[..] {
        [] => tr!(do_nothing).to_owned(),
        [only] => only.clone(),
        [first @ .., last] => tr!(deeds_and_last, first = first.join(", "), last),
    };
    format!("{}, {then}", cue(start, &trigger.when))
}

fn cue(start: &World, when: &When) -> String {
    match *when {
        When::At(time) => tr!(cue_at, time = amount(time, "s")),
        When::Every(period) => tr!(cue_every, time = amount(period, "s")),
        When::Becomes(ref condition) => tr!(cue_becomes, condition = spell(condition, start)),
        When::Hit(a, b) => tr!(cue_hit, first = party_name(start, a), second = party_name(start, b)),
        When::Enters(gate) => tr!(cue_enters, gate = body_name(start, gate)),
        When::Key(key) => tr!(cue_key, key = tr!(key_name, key = key.name())),
    }
}

fn deed(start: &World, action: &Action) -> String {
    match *action {
        Action::Set(target, is_of_it, ref value) => {
            let (field, value) = (field_name(target), spell(value, start));
            match target.who {
                _ if is_of_it => tr!(deed_set_its, field, value),
                Who::Parameter(name) => tr!(deed_set_parameter, name = name.as_str(), value),
                who => tr!(deed_set, field, owner = owner_name(start, who), value),
            }
        }
        Action::Copy(subject) => tr!(deed_copy, body = subject_name(start, subject)),
        Action::Add(_) => tr!(deed_add).to_owned(),
        Action::Remove(subject) => tr!(deed_remove, body = subject_name(start, subject)),
        Action::Cut(link) => tr!(deed_cut, link = owner_name(start, Who::Link(link))),
        Action::Note(ref label, ref value) => {
            tr!(deed_note, value = spell(value, start), label = label.as_ref())
        }
        Action::Stop => tr!(deed_stop).to_owned(),
    }
}

pub fn party_name(start: &World, party: Party) -> String {
    match party {
        Party::Any => tr!(party_any).to_owned(),
        Party::Wall => tr!(party_wall).to_owned(),
        Party::Body(id) => body_name(start, id),
    }
}

pub fn subject_name(start: &World, subject: Subject) -> String {
    subject.id(None).map_or_else(|| tr!(that_body).to_owned(), |id| body_name(start, id))
}

/// That of the body that set a note off. The start still knows one that the run has removed.
pub fn noted_name(start: &World, note: &Note) -> String {
    match note.body {
        None => String::new(),
        Some(id) if start.body(id).is_some() => body_name(start, id),
        Some(id) => tr!(numbered_copy, number = id.number() as usize),
    }
}

/// The bodies that its cue names.
pub fn watched(when: &When) -> impl Iterator<Item = BodyId> + use<> {
    let parties = match *when {
        When::Enters(gate) => [Party::Body(gate), Party::Any],
        When::Hit(a, b) => [a, b],
        _ => [Party::Any; 2],
    };
    parties.into_iter().filter_map(|party| if let Party::Body(id) = party { Some(id) } else { None })
}

/// Whether its cue or one of its actions names that body or link.
pub fn names(trigger: &Trigger, who: Who) -> bool {
    let acts_on = |action: &Action| match *action {
        Action::Set(target, false, _) => target.who == who,
        Action::Copy(Subject::Body(id)) | Action::Remove(Subject::Body(id)) => Who::Body(id) == who,
        Action::Cut(link) => Who::Link(link) == who,
        _ => false,
    };
    watched(&trigger.when).any(|id| Who::Body(id) == who) || trigger.then.iter().any(acts_on)
}
