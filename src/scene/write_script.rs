//! Parameters, formulas and triggers as text.

use std::fmt::{self, Formatter};

use super::brackets::{Bracket, Quoted};
use super::naming::variables;
use super::sections::links::Names;
use crate::number::Exact;
use crate::physics::properties::{BodyField, Value};
use crate::physics::script::{Action, Party, Subject, Trigger, Typed, When};
use crate::physics::{BodyId, World};

pub fn with_formulas<'a, 'b, const N: usize>(
    bracket: Bracket<'a, 'b>,
    keys: [&str; N],
    formulas: [Option<&Typed>; N],
    world: &World,
) -> Bracket<'a, 'b> {
    keys.into_iter().zip(formulas).fold(bracket, |bracket, (key, formula)| {
        bracket.optional(key, formula.map(|formula| quoted(formula, world)))
    })
}

fn quoted(formula: &Typed, world: &World) -> String {
    Quoted(&variables::spell(formula, world)).to_string()
}

/// `usual` are the values of a default body. A trigger or an action whose body or link is gone is left out.
pub fn write_script(out: &mut Formatter<'_>, world: &World, names: &Names, usual: &[Value]) -> fmt::Result {
    let script = world.script();
    let parameters: Vec<String> = script
        .parameters
        .iter()
        .map(|(name, value)| format!("{}: {}", Quoted(name), Exact(*value)))
        .collect();
    if !parameters.is_empty() {
        writeln!(out, "    parameters: {{{}}},", parameters.join(", "))?;
    }
    let speller = Speller { world, names, usual };
    let triggers: String = script
        .triggers
        .iter()
        .filter_map(|trigger| Some(format!("        {},\n", speller.trigger(trigger)?)))
        .collect();
    if triggers.is_empty() { Ok(()) } else { writeln!(out, "    triggers: [\n{triggers}    ],") }
}

struct Speller<'a> {
    world: &'a World,
    names: &'a Names<'a>,
    usual: &'a [Value],
}

impl Speller<'_> {
    fn body(&self, id: BodyId) -> Option<String> {
        let name = self
            .world
            .body(id)?
            .name()
            .filter(|name| self.names.is_unique(name) && !["any", "it", "walls"].contains(name));
        name.map(|name| Quoted(name).to_string()).or_else(|| Some(self.world.body_place(id)?.to_string()))
    }

    fn party(&self, party: Party) -> Option<String> {
        match party {
            Party::Any => Some("\"any\"".to_owned()),
            Party::Wall => {
                Some(if self.names.is_unique("wall") { "\"walls\"" } else { "\"wall\"" }.to_owned())
            }
            Party::Body(id) => self.body(id),
        }
    }

    fn trigger(&self, Trigger { when, then, times, done }: &Trigger) -> Option<String> {
        let when = match *when {
            When::At(time) => format!("At({})", Exact(time)),
            When::Every(period) => format!("Every({})", Exact(period)),
            When::Becomes(ref condition) => format!("Becomes({})", quoted(condition, self.world)),
            When::Hit(a, b) => format!("Hit({}, {})", self.party(a)?, self.party(b)?),
            When::Enters(gate) => format!("Enters({})", self.body(gate)?),
            When::Key(key) => format!("Key({})", Quoted(key.name())),
        };
        let then = format!(
            "[{}]",
            then.iter().filter_map(|action| self.action(action)).collect::<Vec<_>>().join(", ")
        );
        let text = fmt::from_fn(|out| {
            Bracket::open(out, "")
                .field("when", &when)
                .field("then", &then)
                .optional("times", *times)
                .optional("done", (*done > 0).then_some(done))
                .close()
        });
        Some(text.to_string())
    }

    fn action(&self, action: &Action) -> Option<String> {
        let subject =
            |subject: Subject| subject.id(None).map_or(Some("\"it\"".to_owned()), |id| self.body(id));
        Some(match action {
            Action::Set(target, is_of_it, value) => {
                format!(
                    "Set({}, {})",
                    Quoted(&variables::target_text(*target, *is_of_it, self.world)?),
                    quoted(value, self.world)
                )
            }
            Action::Copy(body) => format!("Copy({})", subject(*body)?),
            Action::Add(body) => format!(
                "Add({})",
                fmt::from_fn(|out| Bracket::open(out, "").properties::<BodyField>(body, self.usual).close())
            ),
            Action::Remove(body) => format!("Remove({})", subject(*body)?),
            Action::Cut(link) => format!("Cut({})", self.world.link_place(*link)?),
            Action::Note(label, value) => format!("Note({}, {})", Quoted(label), quoted(value, self.world)),
            Action::Stop => "Stop".to_owned(),
        })
    }
}
