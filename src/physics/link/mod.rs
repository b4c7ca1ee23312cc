//! Links between bodies, as a user describes them. `kind` lists the kinds, and `winding` has what drums add.

mod def;
mod end;
mod kind;
mod motor;
mod winding;

pub use def::{Link, LinkId};
pub use end::End;
pub use kind::LinkKind;
pub use motor::Motor;
