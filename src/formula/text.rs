//! A formula that has been read, with what its names stand for.

use std::sync::Arc;

use smallvec::smallvec;

use super::error::Mistake;
use super::evaluate::{Context, Evaluation, Plain};
use super::node::{Index, Node};
use super::number::Number;
use super::parse::{self, Angles, Parsed};
use super::tokens::is_plain_name;

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula<V> {
    text: Arc<str>,
    parsed: Arc<Parsed>,
    /// One for each name in the text, in its order.
    variables: Arc<[V]>,
}

impl<V> Formula<V> {
    /// `bind` says what a name stands for, or why it stands for nothing.
    pub fn read(
        text: &str,
        angles: Angles,
        mut bind: impl FnMut(&str) -> Result<V, String>,
    ) -> Result<Self, Mistake> {
        let mut variables = Vec::new();
        let parsed =
            parse::parse(text, angles, &mut |name| bind(name).map(|variable| variables.push(variable)))?;
        Ok(Self { text: text.into(), parsed: Arc::new(parsed), variables: variables.into() })
    }

    /// As it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// As it was typed, with the names that its variables have now. `name` is also given the one that was typed.
    pub fn spelled(&self, name: impl Fn(&V, &str) -> String) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (variable, place) in self.variables.iter().zip(&self.parsed.places) {
            let name = name(variable, self.text[place.clone()].trim_matches(['{', '}', ' ']));
            let is_plain = is_plain_name(&name) && !self.text[place.clone()].starts_with('{');
            text.extend([
                &self.text[copied..place.start],
                &if is_plain { name } else { format!("{{{name}}}") },
            ]);
            copied = place.end;
        }
        text + &self.text[copied..]
    }

    pub fn variables(&self) -> &[V] {
        &self.variables
    }

    /// The same formula of other variables.
    pub fn map<W>(&self, other: impl FnMut(&V) -> W) -> Formula<W> {
        Formula {
            text: self.text.clone(),
            parsed: self.parsed.clone(),
            variables: self.variables.iter().map(other).collect(),
        }
    }

    /// How many there are; see [`Context::switch`].
    pub fn switches(&self) -> u16 {
        self.parsed.switches
    }

    /// Whether it may call [`Context::bend`] with an argument that changes.
    pub fn bends(&self) -> bool {
        self.parsed.bends
    }

    /// Whether it may be nothing here and large close by, which no wave is.
    pub fn spikes(&self) -> bool {
        self.parsed.spikes
    }

    /// Its numbers, in order, which tell it from other formulas whatever its variables are called.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.parsed.nodes.iter().map(|node| if let Node::Number(number) = *node { number } else { 0.0 })
    }

    pub fn reckon<C: Context<V>>(&self, context: &mut C) -> C::Number {
        let (nodes, compared) =
            (&self.parsed.nodes[..], smallvec![[Number::constant(0.0); 2]; self.switches().into()]);
        Evaluation { nodes, variables: &self.variables, context, compared }.of(nodes.len() as Index - 1)
    }

    /// With these values of its variables.
    pub fn value<N: Number>(&self, of: impl FnMut(&V) -> N) -> N {
        self.reckon(&mut Plain(of))
    }
}
