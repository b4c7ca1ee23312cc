//! Dragging the water's surface.

use super::gesture::Gesture;
use super::pick::REACH;
use super::stage::{Pen, Stage};
use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::lab::scales::multiple::amount;
use crate::lab::{Edit, WorldField};
use crate::physics::Water;
use crate::words::tr;

pub fn is_at_pointer(stage: &Stage) -> bool {
    let (settings, at) = (stage.session.world().settings(), stage.pointer.world);
    settings.water().is_some_and(|water| stage.camera.points((at.y - water.level).abs()) <= REACH)
        && settings.walls().is_none_or(|walls| (walls.min.x..=walls.max.x).contains(&at.x))
}

pub struct Filling;

impl Gesture for Filling {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        if let Some(water) = stage.session.world().settings().water().filter(|_| stage.pointer.has_moved) {
            let filled = Water { level: stage.point().y, ..water };
            if filled != water {
                stage.requests.push(Request::Stroke(Edit::World(WorldField::Water(Some(filled)))));
            }
        }
        Ok(())
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        if let Some(water) = stage.session.world().settings().water() {
            pen.label(stage.pointer.screen, tr!(water_up_to, level = amount(water.level, "m")));
        }
    }
}
