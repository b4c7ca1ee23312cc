//! The owner of a number: the `WHO` of `WHO.FIELD`.

use super::error::NameError;
use crate::physics::script::{ParameterName, Who};
use crate::physics::{Body, World};
use crate::scene::errors::cause::excerpt;
use crate::scene::errors::suggest::nearest;

/// The owner of every parameter.
pub(super) const PARAMETERS: &str = "parameters";

impl Who {
    /// From `world`, a body's unique name, `bodies[i]`, `links[i]` or `forces[i]`.
    fn parse(text: &str, world: &World) -> Result<Self, NameError> {
        if text == "world" {
            return Ok(Self::World);
        }
        let listed = (at_place(text, "bodies", world.body_ids().map(Self::Body)))
            .or_else(|| at_place(text, "links", world.link_ids().map(Self::Link)))
            .or_else(|| at_place(text, "forces", world.force_ids().map(Self::Force)));
        if let Some(found) = listed {
            return found;
        }
        let mut named = world.body_ids().zip(world.bodies()).filter(|(_, body)| body.name() == Some(text));
        match (named.next(), named.next()) {
            (Some((id, _)), None) => Ok(Self::Body(id)),
            (Some(_), Some(_)) => Err(NameError::SeveralBodies(excerpt(text))),
            (None, _) => {
                let names: Vec<&str> =
                    world.bodies().iter().filter_map(Body::name).chain(["world"]).collect();
                Err(NameError::NoBody { name: excerpt(text), near: nearest(text, &names).map(excerpt) })
            }
        }
    }

    /// Splits `text` at the last dot that leaves an owner before it and one of its `known` names after it,
    /// in any letter case. `known` lists what each name stands for.
    pub(super) fn split<T>(
        text: &str,
        world: &World,
        known: impl Fn(Self) -> Vec<(String, T)>,
    ) -> Result<T, NameError> {
        /// No field has more dots than this.
        const MOST_DOTS: usize = 3;
        let text = text.trim();
        if let Some(field) = text.strip_prefix(PARAMETERS).and_then(|rest| rest.strip_prefix('.')) {
            let names = || world.script().parameters.iter().map(|parameter| parameter.0);
            let found = names()
                .find(|name: &ParameterName| name == field)
                .and_then(|name| known(Self::Parameter(name)).pop());
            return found.map(|found| found.1).ok_or_else(|| {
                NameError::no_field(
                    PARAMETERS,
                    field,
                    &names().map(|name| name.to_string()).collect::<Vec<_>>(),
                )
            });
        }
        let mut errors = Vec::new();
        for (dot, _) in text.rmatch_indices('.').take(MOST_DOTS + 1) {
            let (owner, field) = (&text[..dot], &text[dot + 1..]);
            match Self::parse(owner, world).and_then(|who| pick(owner, field, known(who))) {
                Ok(found) => return Ok(found),
                Err(error) => errors.push(error),
            }
        }
        // The split that came nearest to fitting has the most to tell.
        let nearness = |error: &NameError| match error {
            NameError::NoBody { near, .. } => u8::from(near.is_some()),
            _ => 2,
        };
        Err(errors.into_iter().max_by_key(nearness).unwrap_or_else(|| NameError::NoDot(excerpt(text))))
    }

    /// `WHO.FIELD`, by a body's name if that `reads_back`, and else by its place. `None` if it is gone.
    pub(super) fn spell(
        self,
        field: &str,
        world: &World,
        reads_back: impl Fn(&str) -> bool,
    ) -> Option<String> {
        Some(match self {
            Self::World => format!("world.{field}"),
            Self::Parameter(name) => world.parameter(&name).map(|_| format!("{PARAMETERS}.{name}"))?,
            Self::Body(id) => {
                let place = world.body_place(id)?;
                // Braces would end a label's slot.
                let name = world.bodies()[place].name().filter(|name| !name.contains(['{', '}']));
                let named = name.map(|name| format!("{name}.{field}")).filter(|text| reads_back(text));
                named.unwrap_or_else(|| format!("bodies[{place}].{field}"))
            }
            Self::Link(id) => format!("links[{}].{field}", world.link_ids().position(|other| other == id)?),
            Self::Force(id) => format!("forces[{}].{field}", world.force_place(id)?),
        })
    }
}

/// `None` unless the text is `list[…]`.
fn at_place(
    text: &str,
    list: &'static str,
    mut owners: impl ExactSizeIterator<Item = Who>,
) -> Option<Result<Who, NameError>> {
    let (place, count) = (text.strip_prefix(list)?.strip_prefix('[')?.strip_suffix(']')?, owners.len());
    let owner = place.trim().parse().ok().and_then(|place| owners.nth(place));
    Some(owner.ok_or_else(|| NameError::NoPlace { list, place: excerpt(place), count }))
}

/// What `field` stands for. Letter case and underscores do not count.
pub(super) fn pick<T>(owner: &str, field: &str, mut known: Vec<(String, T)>) -> Result<T, NameError> {
    let letters = |name: &str| name.trim().replace('_', "").to_lowercase();
    let field_letters = letters(field);
    match known.iter().position(|(name, _)| letters(name) == field_letters) {
        Some(place) => Ok(known.swap_remove(place).1),
        None => {
            let names: Vec<String> = known.into_iter().map(|(name, _)| name).collect();
            Err(NameError::no_field(owner, field, &names))
        }
    }
}
