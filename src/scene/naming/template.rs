//! A label's text, with slots for live values: `v = {cart.vx}`.
//!
//! Only a name between braces is read. `{{` and `}}` are one brace each, and all else stays as it is.

use super::error::NameError;
use super::gauge::or_formula;
use super::gauge::{probe_text, probes};
use crate::physics::World;
use crate::physics::script::Target;
use crate::physics::script::Who;
use crate::scene::view::Probe;

/// What a slot is called once its owner is gone, and what it then shows.
const GONE: &str = "?";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Slot(Slot),
    /// What stood between braces, and why it names nothing. It is shown as typed.
    Fault(String, NameError),
}

/// A number that a label shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Quantity(Probe),
    Value(Target),
}

impl Slot {
    fn parse(text: &str, world: &World) -> Result<Self, NameError> {
        Who::split(text, world, |who| {
            let mut known: Vec<_> =
                probes(who).into_iter().map(|(name, probe)| (name, Self::Quantity(probe))).collect();
            for (name, target) in Target::known(who, world) {
                if known.iter().all(|(other, _)| *other != name) {
                    known.push((name, Self::Value(target)));
                }
            }
            known
        })
        .or_else(|error| or_formula(text, world, error).map(Self::Quantity))
    }

    fn text(&self, world: &World) -> Option<String> {
        match self {
            // Braces would end the slot.
            Self::Quantity(probe) => probe_text(probe, world).filter(|text| !text.contains('{')),
            Self::Value(target) => target.text(world),
        }
    }
}

impl Template {
    /// Any text is a template. Its wrong names are its [`Self::faults`].
    pub fn parse(text: &str, world: &World) -> Self {
        let (mut pieces, mut rest) = (Vec::new(), text);
        while let Some(first) = rest.chars().next() {
            if let Some((name, after)) = slot_at_start(rest) {
                pieces.push(
                    Slot::parse(name, world)
                        .map_or_else(|error| Piece::Fault(name.to_owned(), error), Piece::Slot),
                );
                rest = after;
                continue;
            }
            match pieces.last_mut() {
                Some(Piece::Text(text)) => text.push(first),
                _ => pieces.push(Piece::Text(first.into())),
            }
            rest =
                &rest[if rest.starts_with("{{") || rest.starts_with("}}") { 2 } else { first.len_utf8() }..];
        }
        Self(pieces)
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// What stands between the slots.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.0.iter_mut().filter_map(|piece| if let Piece::Text(text) = piece { Some(text) } else { None })
    }

    pub fn faults(&self) -> impl Iterator<Item = &NameError> {
        self.0.iter().filter_map(|piece| if let Piece::Fault(_, error) = piece { Some(error) } else { None })
    }

    /// As it would be typed now.
    pub fn text(&self, world: &World) -> String {
        let spell = |piece: &Piece| match piece {
            Piece::Text(text) => text.replace('{', "{{").replace('}', "}}"),
            Piece::Slot(slot) => slot.text(world).map_or(GONE.to_owned(), |name| format!("{{{name}}}")),
            Piece::Fault(name, _) => format!("{{{name}}}"),
        };
        self.0.iter().map(spell).collect()
    }
}

/// The name in the braces that `text` opens with, and what follows them.
fn slot_at_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('{')?;
    let (name, after) = inside.split_at(inside.find(['{', '}'])?);
    Some((name, after.strip_prefix('}')?)).filter(|_| !name.trim().is_empty())
}
