//! Bodies taken as a gas: its temperature, and edits that set it or draw new velocities.
//!
//! Temperature is given as the energy kT, in J. Bodies of infinite mass are no part of a gas.

use crate::physics::temperature;
use std::f64::consts::TAU;
use std::hash::{DefaultHasher, Hash, Hasher};

use glam::DVec2;

use super::edit::{BodyField, Edit};
use crate::limits::{self, ValueError};
use crate::physics::{Body, BodyId, World};

/// Scales all velocities alike. Bodies that are all at rest get random ones.
pub fn heat(world: &World, ids: &[BodyId], wanted: f64) -> Result<Edit, ValueError> {
    let (gas, wanted) = (members(world, ids), limits::non_negative("temperature", wanted)?);
    let mut velocities: Vec<DVec2> = gas.iter().map(|(_, body)| body.velocity()).collect();
    if temperature(gas.iter().map(|member| member.1)) == 0.0 {
        velocities = maxwell_boltzmann(&gas);
    }
    Ok(scaled(&gas, &velocities, wanted))
}

/// Draws new velocities, with no momentum in all, at the same temperature. Bodies that are all at rest get
/// the one at which they cover about five of their widths in a second of the window.
pub fn randomise(world: &World, ids: &[BodyId]) -> Edit {
    let gas = members(world, ids);
    let second = world.settings().time_scale();
    let brisk = |(_, body): &Member<'_>| 0.5 * body.mass() * (10.0 * body.reach() / second).powi(2);
    let wanted = match temperature(gas.iter().map(|member| member.1)) {
        0.0 => gas.iter().map(brisk).fold(f64::INFINITY, f64::min),
        present => present,
    };
    scaled(&gas, &maxwell_boltzmann(&gas), wanted)
}

type Member<'a> = (BodyId, &'a Body);

fn members<'a>(world: &'a World, ids: &[BodyId]) -> Vec<Member<'a>> {
    let bodies = ids.iter().filter_map(|&id| Some((id, world.body(id)?)));
    bodies.filter(|(_, body)| body.mass().is_finite()).collect()
}

fn scaled(gas: &[Member<'_>], velocities: &[DVec2], wanted: f64) -> Edit {
    let moving = || gas.iter().zip(velocities);
    let energy: f64 =
        moving().map(|((_, body), velocity)| 0.5 * body.mass() * velocity.length_squared()).sum();
    let factor = (wanted * gas.len() as f64 / energy).sqrt();
    Edit::Bodies(moving().map(|(&(id, _), &velocity)| (id, BodyField::Velocity(factor * velocity))).collect())
}

/// Velocities at about kT = 1 J, by the Box–Muller transform. The bodies' state is the seed, so each draw
/// differs from the last.
fn maxwell_boltzmann(gas: &[Member<'_>]) -> Vec<DVec2> {
    let mut hasher = DefaultHasher::new();
    let draw = |(id, body): &Member<'_>| {
        (id, [body.position(), body.velocity()].map(|vector| vector.to_array().map(f64::to_bits)))
            .hash(&mut hasher);
        let bits = hasher.finish();
        let [size, turn] =
            [bits as u32, (bits >> 32) as u32].map(|half| (f64::from(half) + 0.5) / 2_f64.powi(32));
        (-2.0 * libm::log(size) / body.mass()).sqrt() * DVec2::from_angle(TAU * turn)
    };
    let mut velocities: Vec<DVec2> = gas.iter().map(draw).collect();
    if gas.len() > 1 {
        let momentum: DVec2 =
            gas.iter().zip(&velocities).map(|((_, body), &drawn)| body.mass() * drawn).sum();
        let drift = momentum / gas.iter().map(|(_, body)| body.mass()).sum::<f64>();
        velocities.iter_mut().for_each(|velocity| *velocity -= drift);
    }
    velocities
}
