//! The tools that make links, and chains of linked balls.

use glam::DVec2;

use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::app::theme::SERIES;
use crate::app::tools::bodies::shapes;
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::kind::Tool;
use crate::app::tools::pick;
use crate::app::tools::stage::{Pen, Stage, length_and_angle};
use crate::geometry::{Shape, ShapeKind};
use crate::lab::Edit;
use crate::limits::ValueError;
use crate::number;
use crate::physics::{Body, BodyId, End, Link, LinkKind, Motor, World};
use crate::words::tr;

// These three are for a scene of everyday proportions.
/// A new spring's stiffness over the mass that it moves, in 1/s²: it swings about once a second.
const SPRINGINESS: f64 = 40.0;
/// A new motor's speed, in rad/s: clockwise, so that a cart sets off to the right.
const MOTOR_SPEED: f64 = -3.0;
/// A new motor can give the heavier body this acceleration, in m/s², at the rim of the one that it turns.
const MOTOR_STRENGTH: f64 = 30.0;
/// The least radius of a chain's balls, in points, and their spacing in radii.
const BEAD_RADIUS: f32 = 4.5;
const BEAD_SPACING: f64 = 3.5;
/// How far a chain with both ends fastened sags, as a share of its span. A straight one could bear nothing.
const CHAIN_SAG: f64 = 0.1;

/// Where the pointer would fasten a link, to anything but the body `except`.
pub fn anchor(stage: &Stage, except: Option<BodyId>) -> End {
    pick::anchor(stage.canvas_view(), stage.pointer.world, stage.point(), except)
}

/// As [`anchor`], and on the background Shift keeps to a round angle from `start`.
pub fn far_anchor(stage: &Stage, start: End, except: Option<BodyId>) -> End {
    let snapped = stage.canvas_view().end(start).map_or(stage.point(), |start| stage.line_end(start));
    pick::anchor(stage.canvas_view(), stage.pointer.world, snapped, except)
}

/// The end on `body`, or on the world, that lies at `point` now.
pub fn end_at(world: &World, body: Option<BodyId>, point: DVec2) -> End {
    body.and_then(|id| Some(End::on(id, world.body(id)?.pose().to_local(point)))).unwrap_or(End::fixed(point))
}

/// The way that a link runs between its ends now, in m.
pub fn span(world: &World, link: &Link) -> f64 {
    link.tangent(world.end_poses(link)).span
}

/// A larger free body that this wheel reaches into, though its axle may be outside it.
fn chassis_of(wheel: BodyId, world: &World) -> Option<BodyId> {
    let wheel = world.body(wheel).filter(|wheel| matches!(wheel.shape().kind(), ShapeKind::Circle { .. }))?;
    let bears = |body: &Body| {
        let distance = body.shape().distance_to(body.pose().to_local(wheel.position()));
        body.mass().is_finite() && body.reach() > wheel.reach() && distance < 0.9 * wheel.reach()
    };
    world.body_ids().zip(world.bodies()).find(|(_, body)| bears(body)).map(|(id, _)| id)
}

/// Frees those of the wheels that nothing holds yet, and pins their centres to the world.
pub fn mount_on_axles(wheels: &[BodyId], stage: &mut Stage) {
    let world = stage.session.world();
    let is_held = |id: BodyId| world.links().iter().any(|link| link.holds(id) && !link.counts_turns());
    let loose: Vec<BodyId> = wheels.iter().copied().filter(|&id| !is_held(id)).collect();
    let axle = |&id: &BodyId| {
        Some(hinge(world, End::on(id, DVec2::ZERO), End::fixed(world.body(id)?.position()), None))
    };
    stage.requests.push(Request::Stroke(stage.session.freeing(&loose)));
    stage.requests.push(Request::Stroke(Edit::AddLinks(loose.iter().filter_map(axle).collect())));
}

/// A pin whose spring, once it gets one, rests at the angle that its bodies have now.
fn hinge(world: &World, a: End, b: End, motor: Option<Motor>) -> Link {
    let mut pin = Link::pin(a, b, motor);
    let [first, second] = world.end_poses(&pin);
    if let LinkKind::Pin { angle, .. } = &mut pin.kind {
        *angle = first.angle - second.angle;
    }
    pin
}

/// The direction and the length, in m, of a rail from `start` to the pointer. One that is nearly level or
/// upright is exactly so.
pub fn rail_from(start: DVec2, stage: &Stage) -> Option<(DVec2, f64)> {
    let rail = stage.align(stage.line_end(start), &[start]) - start;
    Some((rail.try_normalize()?, stage.snap_length(rail.length())))
}

pub struct Linking {
    tool: Tool,
    start: End,
}

impl Linking {
    pub fn new(tool: Tool, stage: &Stage) -> Self {
        Self { tool, start: anchor(stage, None) }
    }

    fn end(&self, stage: &Stage) -> End {
        match self.tool {
            // Shift has another meaning for a chain.
            Tool::Chain => anchor(stage, self.start.body),
            _ => far_anchor(stage, self.start, self.start.body),
        }
    }

    fn is_joint(&self) -> bool {
        matches!(self.tool, Tool::Pin | Tool::Motor | Tool::Weld | Tool::Slider)
    }

    /// The body that a slider was dragged to from another, which then bears its rail.
    fn rail_bearer(&self, stage: &Stage) -> Option<End> {
        Some(self.end(stage)).filter(|end| stage.pointer.has_moved && end.body.and(self.start.body).is_some())
    }

    /// The direction and the length, in m, of the rail that the drag has drawn.
    fn rail(&self, stage: &Stage) -> Option<(DVec2, f64)> {
        let world = stage.session.world();
        let from = world.end_position(self.start).filter(|_| stage.pointer.has_moved)?;
        let Some(bearer) = self.rail_bearer(stage) else { return rail_from(from, stage) };
        let rail = world.end_position(bearer)? - from;
        Some((rail.try_normalize()?, rail.length()))
    }

    /// The ends of a joint: at the press, on what it was dragged to, or else on what overlaps there.
    fn joint_ends(&self, stage: &Stage) -> Option<[End; 2]> {
        let (canvas_view, world, start) = (stage.canvas_view(), stage.session.world(), self.start);
        let other = match self.tool {
            Tool::Slider if let Some(bearer) = self.rail_bearer(stage) => {
                return Some([start, end_at(world, bearer.body, world.end_position(start)?)]);
            }
            tool if stage.pointer.has_moved && tool != Tool::Slider => self.end(stage).body,
            _ => {
                let overlapping = pick::bodies_at(canvas_view, canvas_view.end(start)?);
                overlapping
                    .iter()
                    .map(|seen| seen.id)
                    .find(|&id| Some(id) != start.body)
                    .or_else(|| chassis_of(start.body?, world))
            }
        };
        let ends = [start, end_at(world, other, world.end_position(start)?)];
        // A motor turns `a`, and of a wheel and a cart that should be the wheel.
        let reach = |end: End| end.body.and_then(|id| world.body(id)).map_or(f64::INFINITY, Body::reach);
        Some(if reach(ends[0]) <= reach(ends[1]) { ends } else { [ends[1], ends[0]] })
    }

    fn link(&self, stage: &Stage) -> Result<Link, Notice> {
        let world = stage.session.world();
        let ends = if self.is_joint() { self.joint_ends(stage) } else { Some([self.start, self.end(stage)]) };
        let [a, b] = (ends.filter(|[a, b]| a.body != b.body))
            .filter(|_| self.is_joint() || stage.pointer.has_moved)
            .ok_or(Notice::LinkNeedsBody(self.tool.card().usage))?;
        let bodies = [a, b].map(|end| end.body.and_then(|id| world.body(id)));
        let masses = || bodies.iter().flatten().map(|body| body.mass()).filter(|mass| mass.is_finite());
        let (length, proportions) = (span(world, &Link::rod(a, b, 0.0)), stage.session.proportions());
        let [angle_a, angle_b] = bodies.map(|body| body.map_or(0.0, Body::angle));
        Ok(match self.tool {
            Tool::Spring => {
                let stiffness =
                    SPRINGINESS * proportions.of_unit("1/s²") * masses().reduce(f64::min).unwrap_or(1.0);
                Link::spring(a, b, number::round_above(stiffness), length, 0.0)
            }

            Tool::Motor => {
                let lever = bodies[0].map_or(1.0, Body::reach);
                let torque = MOTOR_STRENGTH
                    * proportions.of_unit("m/s²")
                    * lever
                    * masses().reduce(f64::max).unwrap_or(1.0);
                let speed = number::rounded(MOTOR_SPEED * proportions.of_unit("1/s"), 2);
                hinge(world, a, b, Some(Motor::new(speed, number::round_above(torque))))
            }
            Tool::Weld => Link::weld(a, b, angle_a - angle_b),
            Tool::Slider => {
                let (along, stop) =
                    self.rail(stage).map_or((DVec2::X, None), |(along, length)| (along, Some(length)));
                let axis = DVec2::from_angle(-angle_b).rotate(along);
                Link::slider(a, b, axis, stop.map(|stop| -stop), stop, Some(angle_a - angle_b))
            }
            _ => hinge(world, a, b, None),
        })
    }

    /// The balls of a chain, and the end that its last ball is fastened to, if any.
    fn chain(&self, stage: &Stage) -> Result<(Vec<Body>, Option<End>), ValueError> {
        let (world, end) = (stage.session.world(), self.end(stage));
        let fastened = Some(end).filter(|end| end.body.is_some() || stage.pointer.shift);
        let [Some(from), Some(to)] = [self.start, end].map(|end| world.end_position(end)) else {
            return Ok((Vec::new(), None));
        };
        let radius = stage.handy_length(BEAD_RADIUS);
        let gaps = (from.distance(to) / (BEAD_SPACING * radius)).round().min(1000.0) as u32;
        let held: Vec<&Body> = [self.start, end].iter().filter_map(|end| world.body(end.body?)).collect();
        let across = (to - from).perp();
        let sag = if fastened.is_some() { -CHAIN_SAG * across.y.signum() * across } else { DVec2::ZERO };
        (1..gaps + u32::from(fastened.is_none()))
            .map(|place| f64::from(place) / f64::from(gaps))
            .map(|share| from.lerp(to, share) + 4.0 * share * (1.0 - share) * sag)
            .filter(|&centre| held.iter().all(|body| body.distance_to(centre) > radius))
            .map(|centre| shapes::drawn(Shape::circle(radius)?, centre, stage))
            .collect::<Result<_, _>>()
            .map(|balls| (balls, fastened))
    }

    fn lay_chain(&self, stage: &mut Stage) -> Result<Then, Notice> {
        let (mut balls, fastened) = self.chain(stage)?;
        if balls.is_empty() {
            return Err(Notice::ChainTooShort);
        }
        let [red, green, blue, _] = SERIES[stage.session.world().links().len() % SERIES.len()].to_array();
        balls.iter_mut().for_each(|ball| ball.set_colour(Some([red, green, blue])));
        // A copy of the world hands out the ids that the balls are about to get.
        let (mut draft, mut ends) = (stage.session.world().clone(), vec![self.start]);
        for ball in &balls {
            ends.push(End::on(draft.add_body(ball.clone())?, DVec2::ZERO));
        }
        ends.extend(fastened);
        let rod = |pair: &[End]| Link::rod(pair[0], pair[1], span(&draft, &Link::rod(pair[0], pair[1], 0.0)));
        let links = ends.windows(2).map(rod).collect();
        stage.requests.push(Request::Add(Edit::AddLinked { bodies: balls, links }));
        Ok(Then::Done)
    }
}

impl Gesture for Linking {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        if self.tool == Tool::Chain {
            return self.lay_chain(stage);
        }
        let link = self.link(stage)?;
        stage.requests.push(Request::Add(Edit::AddLinks(vec![link])));
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let Some(from) = stage.canvas_view().end(self.start) else { return };
        if let (Tool::Slider, Ok(link)) = (self.tool, self.link(stage)) {
            pick::outline(stage.canvas_view(), &link).iter().for_each(|outline| pen.ghost_link(outline));
            if let Some(at) = self.rail_bearer(stage).and_then(|end| stage.canvas_view().end(end)) {
                pen.knob(at, true);
            }
            if let Some((along, length)) = self.rail(stage) {
                pen.label(stage.pointer.screen, tr!(each_way, size = length_and_angle(along * length, "m")));
            }
            return;
        }
        if let Some(to) = stage.canvas_view().end(self.end(stage)).filter(|_| stage.pointer.has_moved) {
            let mut size = length_and_angle(to - from, "m");
            if self.is_joint() {
                pen.dashes(from, to, pen.palette.accent)
            } else {
                pen.line(from, to, pen.palette.accent)
            }
            if let (Tool::Chain, Ok((balls, _))) = (self.tool, self.chain(stage)) {
                balls.iter().for_each(|ball| pen.ghost(ball));
                size = tr!(chain_size, count = balls.len(), size);
            }
            pen.knob(to, true);
            pen.label(stage.pointer.screen, size);
        }
        pen.knob(from, true);
    }
}
