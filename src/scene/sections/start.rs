//! The `start` section: what a run has changed, with the values that Restart puts back.
//!
//! All else is read from the scene as written, so an edit of the file counts for both.

use crate::physics::properties::{LinkField, link};
use glam::DVec2;
use serde::Deserialize;

use super::links::{LinkRecord, Resolver};
use crate::limits::{self, ValueError};
use crate::physics::{Body, BodyId, Link, LinkId, World};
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
    /// The links that it has broken, with their places in the start.
    pub with_links: Vec<(usize, Link)>,
    /// The places of those that it has wound or unwound, with their lengths in the start, in m.
    pub lengths: Vec<(usize, f64)>,
}

fn length(link: &Link) -> Option<f64> {
    link.drums().and(link::LENGTH.value(link).number())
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
        let broken =
            start.link_ids().zip(start.links()).enumerate().filter(|(_, (id, _))| moment.link(*id).is_none());
        let wound = |(place, (id, link)): (usize, (LinkId, &Link))| {
            Some((place, length(start.link(id)?).filter(|&then| Some(then) != length(link))?))
        };
        let difference = Self {
            time: Some(start.time()).filter(|&time| time != moment.time()),
            bodies: moment.body_ids().zip(moment.bodies()).filter_map(moved).collect(),
            without_links: made.map(|(place, _)| place).collect(),
            with_links: broken.map(|(place, (_, &link))| (place, link)).collect(),
            lengths: moment.link_ids().zip(moment.links()).enumerate().filter_map(wound).collect(),
        };
        let Self { time, bodies, without_links, with_links, lengths } = &difference;
        (time.is_some() || bodies.len() + without_links.len() + with_links.len() + lengths.len() > 0)
            .then_some(difference)
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Start", default, deny_unknown_fields)]
pub struct StartRecord {
    time: Option<f64>,
    bodies: Vec<MotionRecord>,
    lengths: Vec<LengthRecord>,
    with_links: Vec<BrokenRecord>,
    without_links: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(rename = "Length", deny_unknown_fields)]
struct LengthRecord {
    link: usize,
    length: f64,
}

#[derive(Deserialize)]
#[serde(rename = "Broken", deny_unknown_fields)]
struct BrokenRecord {
    place: usize,
    link: LinkRecord,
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
        let link = |field: &'static str, place: usize| {
            ids.get(place)
                .copied()
                .ok_or_else(|| ValueError::new(field, tr!(not_among_links, place, count = ids.len())))
        };
        for &LengthRecord { link: place, length: then } in &self.lengths {
            let (id, mut wound) = (link("lengths", place)?, moment.links()[place]);
            wound.paid_out = length(&wound).map_or(0.0, |now| then - now);
            LinkField::Length(then)
                .write(&mut wound)
                .and_then(|()| start.set_link(id, wound))
                .map_err(|error| Fault::from(error).inside("lengths"))?;
        }
        let made = self.without_links.iter().map(|&place| link("without_links", place));
        start.remove(&[], &made.collect::<Result<Vec<_>, _>>()?, &[]);
        let broken =
            self.with_links.into_iter().map(|record| Ok((record.place, resolver.link(record.link)?)));
        let mut broken =
            broken.collect::<Result<Vec<_>, Fault>>().map_err(|fault| fault.inside("with_links"))?;
        broken.sort_by_key(|&(place, _)| place);
        start.insert_links(&broken).map_err(|error| Fault::from(error).inside("with_links"))?;
        Ok(start)
    }
}
