//! Makes a few bodies of an elastic scene inelastic, and leaves the rest as they behave.

use super::edit::{BodyField, Edit, WorldField};
use crate::physics::{BodyId, Mode, World};

/// Switches to Inelastic mode, where only the own values of `bodies` take energy.
///
/// The others lose their own values and follow an elastic world. An own restitution of 1 would not do: a
/// pair takes the geometric mean, and so would not bounce as was typed.
pub fn only(world: &World, bodies: &[BodyId]) -> Vec<Edit> {
    let mut kept = bodies.to_vec();
    kept.sort_unstable();
    let others: Vec<BodyId> = world.body_ids().filter(|id| kept.binary_search(id).is_err()).collect();
    let inherited = [
        BodyField::Restitution(None),
        BodyField::Friction(None),
        BodyField::StaticFriction(None),
        BodyField::RollingResistance(None),
        BodyField::Sticky(false),
    ];
    let elastic = [
        WorldField::Restitution(1.0),
        WorldField::Friction(0.0),
        WorldField::StaticFriction(None),
        WorldField::RollingResistance(0.0),
        WorldField::Mode(Mode::Inelastic),
    ];
    elastic.into_iter().map(Edit::World).chain([Edit::set_all(&others, &inherited)]).collect()
}
