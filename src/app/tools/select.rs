//! The Select tool: clicks, the rubber band, and dragging and throwing bodies.

use egui::{Rect, StrokeKind};
use glam::DVec2;

use super::bodies::shapes;
use super::gesture::{Gesture, Then};
use super::placing::frame;
use super::placing::seating::{Dragged, Placed};
use super::reshape::Reshaping;
use super::stage::{Pen, Pointer, Stage, width_by_height};
use super::{force, handles, pick, water};
use crate::app::chrome::notice::Notice;
use crate::app::draw::{DOT_RADIUS, Grid};
use crate::app::requests::Request;
use crate::geometry::BoundingBox;
use crate::physics::{BodyId, Grab, LinkId};

/// A press that lasts longer, in s, catches a moving body even if the pointer stays still.
const CATCH_AFTER: f64 = 0.25;

/// The gesture that a press starts. `last_click` is the last press on nothing.
pub fn begin(stage: &mut Stage, last_click: &mut Option<Pointer>) -> Box<dyn Gesture> {
    let (pointer, before) = (stage.pointer, last_click.take());
    if let Some((handle, at)) = handles::at_pointer(stage, |_| true) {
        return Box::new(Reshaping::new(handle, at, stage));
    }
    if let Some(gesture) = frame::take_handle(stage)
        .or_else(|| force::take_handle(stage, true))
        .or_else(|| force::take_arrow(stage))
    {
        return gesture;
    }
    let link = pick::link_at(stage.canvas_view(), pointer.world);
    if let Some(seen) = pick::body_at(stage.canvas_view(), pointer.world) {
        let (body, grip) = (seen.id, seen.pose.to_local(pointer.world));
        // A dot is held by its centre, or it would whirl about a grip that lies beside it.
        let grip = if stage.camera.points(seen.body.reach()) < DOT_RADIUS { DVec2::ZERO } else { grip };
        return Box::new(Carrying::new(stage, body, grip, link));
    }
    if link.is_none() && water::is_at_pointer(stage) {
        return Box::new(water::Filling);
    }
    if link.is_none() && before.is_some_and(|first| pointer.doubles(first)) {
        return Box::new(shapes::Sizing::new(shapes::ball, stage));
    }
    if let Some(body) = pick::body_just_past(stage.canvas_view(), pointer.world)
        .map(|seen| seen.id)
        .filter(|_| link.is_none())
    {
        return Box::new(Carrying::new(stage, body, DVec2::ZERO, None));
    }
    *last_click = Some(pointer);
    Box::new(Banding { start: pointer.world, link })
}

fn click_link(stage: &mut Stage, link: LinkId) {
    let only = Request::Select(Vec::new(), vec![link]);
    stage.requests.push(if stage.pointer.shift { Request::ToggleLink(link) } else { only });
}

/// A rubber band, or a click beside every body.
struct Banding {
    /// In m.
    start: DVec2,
    /// The link that was under the press.
    link: Option<LinkId>,
}

impl Gesture for Banding {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        if let Some(link) = self.link.filter(|_| !stage.pointer.has_moved) {
            click_link(stage, link);
            return Ok(Then::Done);
        }
        let (mut bodies, mut links) =
            pick::within(stage.canvas_view(), BoundingBox::around([self.start, stage.pointer.world]));

        if stage.pointer.shift {
            bodies.extend(stage.session.selection().bodies());
            links.extend(stage.session.selection().links());
        }
        stage.requests.push(Request::Select(bodies, links));
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        if stage.pointer.has_moved {
            let area = BoundingBox::around([self.start, stage.pointer.world]);
            let (band, accent): (Rect, _) = (pen.camera.box_to_screen(area), pen.palette.accent);
            pen.painter.rect(band, 2.0, accent.gamma_multiply(0.12), (1.0, accent), StrokeKind::Inside);
            pen.label(stage.pointer.screen, width_by_height(stage.snap(area.size())));
        }
    }
}

/// One of the bodies that the pointer carries.
struct Carried {
    body: BodyId,
    /// From the pointer to its centre when it was taken, in m.
    offset: DVec2,
}

/// Moves the selection: by edits while the clock is stopped, and by pulling while it runs.
struct Carrying {
    /// The body that was pressed on.
    taken: BodyId,
    /// Where, in m, in its own frame.
    grip: DVec2,
    carried: Vec<Carried>,
    /// The link that lies over the body at the press, which a click selects instead.
    link: Option<LinkId>,
    was_selected: bool,
    /// On egui's clock, in s.
    pressed: f64,
    is_pulling: bool,
    /// Where the pointer is, and where the last step was told that it is, in m.
    target: DVec2,
    pulled_to: DVec2,
    /// Where the taken body was last asked to be while paused, in m. Its links may have kept it from there.
    /// With it, whether it was to be seated.
    placed_at: Option<(DVec2, bool)>,
    dragged: Dragged,
}

impl Carrying {
    fn new(stage: &mut Stage, taken: BodyId, grip: DVec2, link: Option<LinkId>) -> Self {
        let (pointer, was_selected) = (stage.pointer, stage.session.selection().has_body(taken));
        let (mut bodies, mut links) = (Vec::new(), Vec::new());
        if was_selected || pointer.shift {
            bodies.extend(stage.session.selection().bodies());
            links.extend(stage.session.selection().links());
        }
        bodies.extend((!was_selected).then_some(taken));
        bodies.sort_unstable();
        let carry = |&body: &BodyId| {
            Some(Carried { body, offset: stage.canvas_view().pose(body)?.position - pointer.world })
        };
        let carried = bodies.iter().filter_map(carry).collect();
        stage.requests.push(Request::Select(bodies, links));
        let (target, pressed) = (pointer.world, pointer.time);
        Self {
            taken,
            grip,
            carried,
            link,
            was_selected,
            pressed,
            is_pulling: false,
            target,
            pulled_to: target,
            placed_at: None,
            dragged: Dragged::default(),
        }
    }
}

impl Gesture for Carrying {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        let (pointer, is_paused) = (stage.pointer, stage.session.is_paused());
        self.target = pointer.world;
        self.is_pulling = !is_paused && (pointer.has_moved || pointer.time - self.pressed > CATCH_AFTER);
        if !is_paused {
            (self.placed_at, self.dragged.placed) = (None, None);
        }
        if is_paused && pointer.has_moved {
            self.pulled_to = self.target;
            let lead = self
                .carried
                .iter()
                .find(|carried| carried.body == self.taken)
                .map_or(DVec2::ZERO, |it| it.offset);
            let centre = stage.snap(pointer.world + lead);
            let place = |carried: &Carried| (carried.body, centre + (carried.offset - lead));
            let is_elsewhere =
                stage.session.world().body(self.taken).is_some_and(|body| body.position() != centre);
            let asked = (centre, pointer.seats);
            if (is_elsewhere || self.placed_at.is_some()) && self.placed_at.replace(asked) != Some(asked) {
                let places: Vec<_> = self.carried.iter().map(place).collect();
                let edit = self.dragged.edit(&places, stage);
                stage.requests.push(Request::Stroke(edit));
            }
        }
        Ok(())
    }

    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        if stage.pointer.has_moved || self.is_pulling && self.link.is_none() && !stage.pointer.shift {
            return Ok(Then::Done);
        }
        match (self.link, stage.pointer.shift) {
            (Some(link), shift) => {
                if shift && !self.was_selected {
                    stage.requests.push(Request::ToggleBody(self.taken));
                }
                click_link(stage, link);
            }
            (None, true) if self.was_selected => stage.requests.push(Request::ToggleBody(self.taken)),
            (None, true) => {}
            (None, false) => stage.requests.push(Request::Select(vec![self.taken], Vec::new())),
        }
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let Some(pose) = stage.canvas_view().pose(self.taken) else { return };
        if self.is_pulling {
            pen.line(pose.to_world(self.grip), self.target, pen.palette.selection.gamma_multiply(0.7));
            pen.knob(pose.to_world(self.grip), false);
        } else if stage.pointer.has_moved {
            let mut caption = Grid::of(pen.camera).coordinates(pose.position, pen.camera.metres(1.0));
            // A rope may have kept the body from where it was placed.
            let is_there = |placed: &&Placed| {
                placed
                    .bodies
                    .iter()
                    .any(|body| body.position().distance(pose.position) < pen.camera.metres(0.5))
            };
            if let Some(placed) = self.dragged.placed.as_ref().filter(is_there) {
                placed.show(pen);
                caption = placed.caption(caption);
            }
            pen.label(stage.pointer.screen, caption);
        }
    }

    fn grabs(&mut self, steps_left: f64) -> Vec<Grab> {
        if !self.is_pulling {
            return Vec::new();
        }
        // The pointer moves once a frame. Spread over the frame's steps, it has a steady speed to pass on.
        self.pulled_to = self.pulled_to.lerp(self.target, 1.0 / steps_left.max(1.0));
        let drag = |&Carried { body, offset }: &Carried| match self.carried.len() {
            1 => Grab { body, grip: self.grip, target: self.pulled_to },
            _ => Grab { body, grip: DVec2::ZERO, target: self.pulled_to + offset },
        };
        self.carried.iter().map(drag).collect()
    }
}
