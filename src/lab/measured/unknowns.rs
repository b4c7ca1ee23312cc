//! The numbers of a scene that measurements are likely to be about.

use crate::lab::experiments::settable::without_repeats;
use crate::physics::{BodyId, World};
use crate::scene::naming::{Target, Who};
use crate::scene::view::{Quantity, Series};

/// Of the bodies, the links and the parameters, so many of each are offered. A menu has the rest.
const MOST_OWNERS: usize = 3;

/// Each measured body, with what is measured of it.
fn measured(series: &[Series]) -> impl Iterator<Item = (BodyId, Quantity, &Series)> {
    series
        .iter()
        .filter_map(|series| Some((series.probe()?.body.as_ref()?.id()?, series.probe()?.quantity, series)))
}

/// How a body sets out along what a series measures. A zero of its own hides where, unless the body falls to a floor.
fn outset(id: BodyId, quantity: Quantity, series: &Series, world: &World) -> impl Iterator<Item = Target> {
    let falls = quantity == Quantity::Y && world.settings().gravity().y < 0.0;
    let fields: &[&str] = match quantity {
        Quantity::X => &["x", "vx"],
        Quantity::Y => &["y", "vy"],
        Quantity::Theta => &["theta", "omega"],
        Quantity::Vx => &["vx"],
        Quantity::Vy => &["vy"],
        Quantity::Omega => &["omega"],
        Quantity::Speed => &["speed"],
        _ => &[],
    };
    let fields = fields.iter().skip(usize::from(series.own_zero && !falls));
    fields.filter_map(move |field| Target::of(Who::Body(id), field, world).ok())
}

/// How the measured bodies set out, which nobody knows exactly. That of a linked body is left to its links.
pub fn initial(series: &[Series], world: &World) -> Vec<Target> {
    let unlinked = measured(series).filter(|&(id, ..)| !world.links().iter().any(|link| link.holds(id)));
    let mut targets =
        without_repeats(unlinked.flat_map(|(id, quantity, series)| outset(id, quantity, series, world)));
    targets.truncate(2 * MOST_OWNERS);
    targets
}

/// The scene's laws first, and then how the bodies set out.
pub fn likely(series: &[Series], world: &World) -> Vec<Target> {
    let mut bodies: Vec<BodyId> = measured(series).map(|(id, ..)| id).collect();
    bodies.dedup();
    bodies.truncate(MOST_OWNERS);
    let valued = |who, field| {
        Target::of(who, field, world).ok().filter(|target| target.get(world).is_some_and(f64::is_finite))
    };
    let has_own = |id: BodyId, field| {
        world.body(id).is_some_and(|body| match field {
            "restitution" => body.restitution().is_some(),
            "friction" => body.friction().is_some(),
            _ => body.damping().is_some(),
        })
    };
    let materials = ["restitution", "friction", "damping"].into_iter().flat_map(|field| {
        let owner = move |&id: &BodyId| if has_own(id, field) { Who::Body(id) } else { Who::World };
        bodies.iter().map(owner).filter_map(move |who| valued(who, field))
    });
    let links =
        world.link_ids().zip(world.links()).filter(|(_, link)| bodies.iter().any(|&id| link.holds(id)));
    let of_links = links.take(MOST_OWNERS).flat_map(|(id, _)| {
        ["stiffness", "damping"].into_iter().filter_map(move |field| valued(Who::Link(id), field))
    });
    let parameters = world
        .script()
        .parameters
        .iter()
        .take(MOST_OWNERS)
        .flat_map(|it| Target::all(Who::Parameter(it.0), world));
    let outsets = measured(series)
        .filter(|it| bodies.contains(&it.0))
        .flat_map(|(id, quantity, series)| outset(id, quantity, series, world));
    without_repeats(
        materials.chain(valued(Who::World, "gravity.y")).chain(of_links).chain(parameters).chain(outsets),
    )
}
