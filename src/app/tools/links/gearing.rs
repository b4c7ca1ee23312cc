//! The Gear tool: a drag from disc to disc. Discs that touch get teeth, and discs apart get a belt.

use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::lab::Edit;
use crate::lab::names::link_name;
use crate::number;
use crate::physics::{BodyId, End, Link};
use glam::DVec2;

use super::linking;
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::pick::{self, Seen};
use crate::app::tools::stage::{Pen, Stage};

/// Discs whose gap is less than this share of the smaller radius were meant to touch.
const TOUCHING: f64 = 0.35;

pub struct Gearing {
    start: Option<BodyId>,
}

fn disc_at_pointer<'a>(stage: &'a Stage, except: Option<BodyId>) -> Option<Seen<'a>> {
    let under = pick::bodies_at(stage.canvas_view(), stage.pointer.world);
    under.into_iter().find(|seen| seen.body.disc_radius().is_some() && Some(seen.id) != except)
}

impl Gearing {
    pub fn new(stage: &Stage) -> Self {
        Self { start: disc_at_pointer(stage, None).map(|seen| seen.id) }
    }

    /// The link, and its ratio.
    fn link(&self, stage: &Stage) -> Option<(Link, f64)> {
        let discs =
            [pick::seen_with_id(stage.canvas_view(), self.start)?, disc_at_pointer(stage, self.start)?];
        let [a, b] = discs.map(|disc| disc.body.reach());
        let gap = discs[0].pose.position.distance(discs[1].pose.position) - a - b;
        let ratio = if gap.abs() <= TOUCHING * a.min(b) { a / b } else { -a / b };
        Some((Link::gear(End::on(discs[0].id, DVec2::ZERO), End::on(discs[1].id, DVec2::ZERO), ratio), ratio))
    }
}

impl Gesture for Gearing {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        let (link, _) = self.link(stage).ok_or(Notice::GearNeedsDiscs)?;
        linking::mount_on_axles(&[link.a.body, link.b.body].into_iter().flatten().collect::<Vec<_>>(), stage);
        stage.requests.push(Request::Add(Edit::AddLinks(vec![link])));
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let Some(from) = self.start.and_then(|id| stage.canvas_view().pose(id)) else { return };
        pen.knob(from.position, true);
        let Some((link, ratio)) = self.link(stage) else {
            return pen.dashes(from.position, stage.pointer.world, pen.palette.accent);
        };
        pick::outline(stage.canvas_view(), &link).iter().for_each(|outline| pen.ghost_link(outline));
        pen.label(stage.pointer.screen, format!("{}, {} : 1", link_name(&link), number::short(ratio.abs())));
    }
}
