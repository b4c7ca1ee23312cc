//! The Pulley tool: a click on a body, on each pulley, and on the other body. Without clicks for the pulleys,
//! one is hung above each body.

use egui::Key;
use glam::DVec2;

use super::linking;
use crate::app::chrome::notice::Notice;
use crate::app::draw::LinkOutline;
use crate::app::requests::Request;
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::kind::Tool;
use crate::app::tools::stage::{Pen, Stage};
use crate::lab::Edit;
use crate::physics::{End, Link, LinkKind, World};
use crate::words::tr;

/// How far above the higher end the pulleys are hung, in points.
const HEIGHT: f32 = 130.0;
/// The room that they leave under a ceiling, in points.
const HEADROOM: f32 = 20.0;

pub struct Threading {
    start: End,
    /// In m.
    over: Vec<DVec2>,
    /// The first press is over.
    has_begun: bool,
}

impl Threading {
    pub fn new(stage: &Stage) -> Self {
        Self { start: linking::anchor(stage, None), over: Vec::new(), has_begun: false }
    }

    /// What a click here would fasten the rope to. `None` if it would place a pulley, as it does on a fixed body.
    fn far_end(&self, stage: &Stage) -> Option<End> {
        let end = linking::anchor(stage, self.start.body);
        let body = end.body.and_then(|id| stage.session.world().body(id));
        (self.over.len() == 2 || body.is_some_and(|body| body.mass().is_finite())).then_some(end)
    }

    /// In line with the rope so far, if it nearly is.
    fn next_pulley(&self, stage: &Stage) -> DVec2 {
        let mut others: Vec<DVec2> = stage.canvas_view().end(self.start).into_iter().collect();
        others.extend(&self.over);
        stage.align(stage.point(), &others)
    }

    fn link_to(&self, end: End, stage: &Stage) -> Option<Link> {
        let world = stage.session.world();
        let [a, b] = [world.end_position(self.start)?, world.end_position(end)?];
        let over = match self.over[..] {
            [] => {
                let higher = a.y.max(b.y);
                let ceiling = world.settings().walls().map(|room| room.max.y - stage.camera.metres(HEADROOM));
                let level = (higher + stage.camera.metres(HEIGHT))
                    .min(ceiling.filter(|&y| y > higher).unwrap_or(f64::MAX));
                [a, b].map(|end| DVec2::new(end.x, stage.snap(DVec2::splat(level)).y))
            }
            [only] => [stage.align(only, &[b, a]); 2],
            [first, .., last] => [first, stage.align(last, &[b, first])],
        };
        with_slack(world, Link::pulley(self.start, end, over, 0.0), 0.0)
    }
}

/// A pulley with a rope that is `slack` m longer than the way over its wheels.
pub fn with_slack(world: &World, mut link: Link, slack: f64) -> Option<Link> {
    let span = LinkOutline::of(world, &link)?.span();
    if let LinkKind::Pulley { length, .. } = &mut link.kind {
        *length = span + slack;
    }
    Some(link)
}

impl Gesture for Threading {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        if !std::mem::replace(&mut self.has_begun, true) && !stage.pointer.has_moved {
            return Ok(Then::Continue);
        }
        let Some(end) = self.far_end(stage) else {
            self.over.push(self.next_pulley(stage));
            self.over.dedup();
            return Ok(Then::Continue);
        };
        let link = self.link_to(end, stage).filter(|link| link.a.body != link.b.body);
        let link = link.ok_or(Notice::LinkNeedsBody(Tool::Pulley.card().usage))?;
        stage.requests.push(Request::Add(Edit::AddLinks(vec![link])));
        Ok(Then::Done)
    }

    fn key(&mut self, key: Key, _stage: &mut Stage) -> Option<Result<Then, Notice>> {
        matches!(key, Key::Backspace | Key::Delete)
            .then(|| Ok(self.over.pop().map_or(Then::Done, |_| Then::Continue)))
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        if let Some(link) = self.far_end(stage).and_then(|end| self.link_to(end, stage)) {
            return LinkOutline::of(stage.session.world(), &link)
                .iter()
                .for_each(|outline| pen.ghost_link(outline));
        }
        let fixed = stage.canvas_view().end(self.start).into_iter().chain(self.over.iter().copied());
        let route: Vec<DVec2> = fixed.chain([self.next_pulley(stage)]).collect();
        route.windows(2).for_each(|leg| pen.line(leg[0], leg[1], pen.palette.accent));
        route.iter().for_each(|&point| pen.knob(point, true));
        pen.label(stage.pointer.screen, tr!(place_a_pulley));
    }
}
