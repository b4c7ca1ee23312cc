//! Edits: what a user can change, how a change is checked and reversed, and what it means for the start.
//!
//! `edit` lists the edits, and `change` makes them. `gas`, `inelastic`, `material` and `orbit` work out edits of their own.

pub mod carving;
pub mod change;
pub mod edit;
pub mod free_place;
pub mod gas;
pub mod inelastic;
pub mod linkage;
pub mod material;
pub mod orbit;
pub mod parts;
pub mod placing;
pub mod recast;
pub mod scripting;
pub mod selection;
pub mod start;
