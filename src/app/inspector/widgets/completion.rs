//! The names that could finish the one being typed in a formula.

use std::ops::Range;

use crate::formula::{function_names, is_plain_name, name_before};
use crate::physics::World;
use crate::physics::script::Who;
use crate::scene::naming::variables::{self, Scope};

const MOST: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    /// An owner ends in a dot, and a function in its bracket.
    pub name: String,
    /// The bytes that it replaces.
    place: Range<usize>,
}

impl Completion {
    /// Returns the byte at which typing goes on.
    pub fn put_in(&self, text: &mut String) -> usize {
        let is_braced = text[..self.place.start].ends_with('{');
        let needs_brace = !is_braced && !is_plain_name(self.name.trim_end_matches(['.', '(']));
        let is_closed = self.name.ends_with('.') || text[self.place.end..].starts_with('}');
        let open = if needs_brace { "{" } else { "" };
        let close = if (is_braced || needs_brace) && !is_closed { "}" } else { "" };
        let whole = format!("{open}{}{close}", self.name);
        text.replace_range(self.place.clone(), &whole);
        self.place.start + whole.len()
    }
}

/// For the name that ends at the byte `cursor`.
pub fn completions(text: &str, cursor: usize, scope: Scope, world: &World) -> Vec<Completion> {
    let place = name_before(text, cursor);
    let typed = &text[place.clone()];
    if typed.is_empty() {
        return Vec::new();
    }
    let bare = scope.bare_names(world).into_iter().map(|known| known.0);
    let functions = function_names().map(|name| {
        if variables::read(name, scope, world).is_ok() { name.to_owned() } else { format!("{name}(") }
    });
    let owners = owners(scope, world).filter(|(owner, _)| {
        owner.starts_with(typed) || typed.strip_prefix(owner).is_some_and(|rest| rest.starts_with('.'))
    });
    let owned = owners.flat_map(|(owner, who)| {
        let known = variables::known(who, world).into_iter().filter(|known| scope.refusal(known.1).is_none());
        let mut names: Vec<String> = known.map(|known| format!("{owner}.{}", known.0)).collect();
        if owner.starts_with(typed) && !names.is_empty() {
            names = vec![format!("{owner}.")];
        }
        names
    });
    let names = bare.chain(owned).chain(functions).filter(|name| name.starts_with(typed) && name != typed);
    names.take(MOST).map(|name| Completion { name, place: place.clone() }).collect()
}

/// None where nothing of an owner may be named.
fn owners(scope: Scope, world: &World) -> impl Iterator<Item = (String, Who)> {
    let bodies = world.body_ids().zip(world.bodies()).enumerate().map(|(place, (id, body))| {
        let name = body.name().filter(|name| !name.contains(['{', '}']));
        (name.map_or_else(|| format!("bodies[{place}]"), str::to_owned), Who::Body(id))
    });
    let it = world.body_id(0).filter(|_| scope == Scope::Action).map(|id| ("it".to_owned(), Who::Body(id)));
    let links = world.link_ids().enumerate().map(|(place, id)| (format!("links[{place}]"), Who::Link(id)));
    let forces =
        world.force_ids().enumerate().map(|(place, id)| (format!("forces[{place}]"), Who::Force(id)));
    let all =
        it.into_iter().chain([("world".to_owned(), Who::World)]).chain(bodies).chain(links).chain(forces);
    all.take_while(move |_| !matches!(scope, Scope::Potential | Scope::Motion))
}
