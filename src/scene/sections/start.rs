//! The `start` section: what a run has changed, with the values that Restart puts back.
//!
//! All else is read from the scene as written, so an edit of the file counts for both.

use glam::DVec2;
use serde::Deserialize;

use super::links::Resolver;
use crate::limits::{self, ValueError};
use crate::physics::{Body, BodyId, World};
use crate::scene::errors::explain::Fault;
use crate::scene::fields::BodyReference;
use crate::words::tr;

/// The numbers of a body that a run changes, by the names of their targets.
const MOTION: [&str; 6] = ["x", "y", "theta", "vx", "vy", "omega"];

fn motion(body: &Body) -> [f64; 6] {
    let (position, velocity) = (body.position(), body.velocity());
    [position.x, position.y, body.angle(), velocity.x, velocity.y, body.spin()]
}

/// How a start differs from a later moment.
pub struct Difference {
    /// In s.
    pub time: Option<f64>,
    pub bodies: Vec<(BodyId, Vec<(&'static str, f64)>)>,
    /// The places of the links that the run has made.
    pub without_links: Vec<usize>,
}

impl Difference {
    /// `None` if they do not differ.
    pub fn between(start: &World, moment: &World) -> Option<Self> {
        let moved = |(id, body): (BodyId, &Body)| {
            let pairs = MOTION.into_iter().zip(motion(start.body(id)?)).zip(motion(body));
            let changed = pairs.filter(|((_, then), now)| then.to_bits() != now.to_bits());
            Some((id, changed.map(|(then, _)| then).collect::<Vec<_>>())).filter(|it| !it.1.is_empty())
        };
        let made = moment.link_ids().enumerate().filter(|&(_, id)| start.link(id).is_none());
        let difference = Self {
            time: Some(start.time()).filter(|&time| time != moment.time()),
            bodies: moment.body_ids().zip(moment.bodies()).filter_map(moved).collect(),
            without_links: made.map(|(place, _)| place).collect(),
        };
        let Self { time, bodies, without_links } = &difference;
        (time.is_some() || !bodies.is_empty() || !without_links.is_empty()).then_some(difference)
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Start", default, deny_unknown_fields)]
pub struct StartRecord {
    time: Option<f64>,
    bodies: Vec<MotionRecord>,
    without_links: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(rename = "Motion", deny_unknown_fields)]
struct MotionRecord {
    body: BodyReference,
    x: Option<f64>,
    y: Option<f64>,
    theta: Option<f64>,
    vx: Option<f64>,
    vy: Option<f64>,
    omega: Option<f64>,
}

impl MotionRecord {
    fn apply_to(&self, body: &mut Body) -> Result<(), ValueError> {
        let pair = |names: [&'static str; 2], [x, y]: [Option<f64>; 2], now: DVec2| {
            let (x, y) = (x.unwrap_or(now.x), y.unwrap_or(now.y));
            Ok::<_, ValueError>(DVec2::new(limits::magnitude(names[0], x)?, limits::magnitude(names[1], y)?))
        };
        body.set_position(pair(["x", "y"], [self.x, self.y], body.position())?)?;
        body.set_velocity(pair(["vx", "vy"], [self.vx, self.vy], body.velocity())?)?;
        body.set_angle(self.theta.unwrap_or(body.angle()))?;
        body.set_spin(self.omega.unwrap_or(body.spin()))
    }
}

impl StartRecord {
    /// `moment` is the scene as written, before it is given its `resume`.
    pub fn into_world(self, moment: &World) -> Result<World, Fault> {
        let (mut start, resolver) = (moment.clone(), Resolver::new(moment));
        self.time.map(|time| start.set_time(time)).transpose()?;
        for record in &self.bodies {
            let id = resolver.body(&record.body).map_err(|cause| Fault::new("bodies", cause))?;
            let applied = start.body_mut(id).map(|body| record.apply_to(body)).transpose();
            applied.map_err(|error| Fault::from(error).inside("bodies"))?;
        }
        let ids: Vec<_> = moment.link_ids().collect();
        let link = |&place: &usize| {
            let missing = || ValueError::new("without_links", tr!(not_among_links, place, count = ids.len()));
            ids.get(place).copied().ok_or_else(missing)
        };
        start.remove(&[], &self.without_links.iter().map(link).collect::<Result<Vec<_>, _>>()?, &[]);
        Ok(start)
    }
}
