//! The four parts of a slice that both the rigid solver and the event loop change.

use super::bodies::Bodies;
use super::collision::ContactSet;
use super::constraints::links::Links;
use super::records::accounts::Accounts;
use super::slots::Pair;
use crate::limits::MAX_LINKS;

pub struct Context<'s, 'a> {
    pub bodies: Bodies<'a>,
    pub contacts: &'s mut ContactSet,
    pub links: Links<'s>,
    pub accounts: &'s mut Accounts,
}

impl Context<'_, '_> {
    /// Whether an impact would weld the pair.
    #[inline]
    pub fn sticks(&self, pair: Pair) -> bool {
        self.bodies.is_sticky(pair) && self.links.all().len() < MAX_LINKS
    }
}
