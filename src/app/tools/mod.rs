//! What the left button does on the canvas.
//!
//! A press starts a [`Gesture`] of the chosen tool, which lasts until the button is let go or Escape is
//! pressed. All the edits of one gesture are one step of Undo.

mod bodies;
mod force;
mod gesture;
mod handles;
mod kind;
mod links;
pub mod menu;
mod pick;
mod placing;
mod reshape;
mod ruler;
mod select;
mod stage;
pub mod strip;
mod student;
mod water;

use egui::{CursorIcon, Event, PointerButton, Pos2, Response};

use self::bodies::outlining::Outlining;
pub use self::bodies::outlining::simplified;
pub use self::bodies::shapes::usual_density;
use self::gesture::{Gesture, Then};
use self::handles::Handle;
pub use self::handles::areas as handle_areas;
pub use self::kind::Tool;
pub use self::pick::body_at;
use self::stage::CLICK_SLOP;
pub use self::stage::{Pen, Pointer, Stage};
use super::chrome::notice::Notice;
use super::chrome::toast;
use super::requests::{Request, Requests};
use crate::lab::names::own_name;
use crate::physics::Grab;
use crate::scene::view::Overlay;

/// In a larger scene the cursor is not worth a search through every body in every frame.
const MOST_HOVERED: usize = 20_000;
/// The most characters of a name that are shown beside the pointer.
const LONGEST_NAME: usize = 80;

struct Underway {
    gesture: Box<dyn Gesture>,
    lingers: bool,
}

#[derive(Default)]
pub struct Tools {
    current: Tool,
    /// Whether the pointer keeps to the grid while Ctrl is not held.
    pub snaps: bool,
    /// Whether bodies are neither seated nor lined up while Ctrl is not held.
    pub places_freely: bool,
    underway: Option<Underway>,
    /// Where the button went down, while it is down.
    pressed_at: Option<Pos2>,
    pointer: Pointer,
    /// The last click that made something, or with Select that hit nothing. A second makes it a double click.
    last_click: Option<Pointer>,
}

impl Tools {
    pub fn current(&self) -> Tool {
        self.current
    }

    pub fn choose(&mut self, tool: Tool, requests: &mut Requests) {
        self.cancel(requests);
        (self.current, self.last_click) = (tool, None);
    }

    /// Whether the button is down on the canvas.
    pub fn is_pressed(&self) -> bool {
        self.pressed_at.is_some()
    }

    /// Whether a gesture is half done, so that other keys had better wait.
    pub fn is_busy(&self) -> bool {
        self.underway.as_ref().is_some_and(|underway| !underway.lingers)
    }

    /// Takes back the gesture under way; without one, returns to Select; from there, selects nothing.
    pub fn escape(&mut self, requests: &mut Requests) {
        if self.underway.is_some() {
            self.cancel(requests);
        } else if self.current != Tool::Select {
            self.choose(Tool::Select, requests);
        } else {
            requests.push(Request::Select(Vec::new(), Vec::new()));
        }
    }

    fn cancel(&mut self, requests: &mut Requests) {
        let was_pressed = self.pressed_at.take().is_some();
        if self.underway.take().is_some() && was_pressed {
            requests.push(Request::TakeBack);
        }
    }

    pub fn grabs(&mut self, steps_left: f64) -> Vec<Grab> {
        self.underway.as_mut().map_or_else(Vec::new, |underway| underway.gesture.grabs(steps_left))
    }

    /// As it was last read.
    pub fn pointer(&self) -> Pointer {
        self.pointer
    }

    /// The pointer as this pass finds it.
    pub fn read_pointer(&mut self, context: &egui::Context, camera: &super::camera::Camera) -> Pointer {
        context.input(|input| {
            let screen = input.pointer.latest_pos().unwrap_or(self.pointer.screen);
            let has_moved =
                self.pressed_at.is_some_and(|at| self.pointer.has_moved || at.distance(screen) > CLICK_SLOP);
            let (shift, snaps) = (input.modifiers.shift, self.snaps != input.modifiers.command);
            let seats = self.places_freely == input.modifiers.command;
            self.pointer = Pointer {
                screen,
                world: camera.to_world(screen),
                has_moved,
                shift,
                snaps,
                seats,
                time: input.time,
            };
        });
        self.pointer
    }

    /// Acts on this pass's input. `canvas` is the canvas's response.
    pub fn interact(&mut self, canvas: &Response, stage: &mut Stage) {
        let events = canvas.ctx.input(|input| input.events.clone());
        let mut outcome = if self.is_pressed() { self.hold(stage) } else { Ok(()) };
        for event in events {
            outcome = outcome.and(match event {
                Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. }
                    if canvas.contains_pointer()
                        && (canvas.is_pointer_button_down_on() || canvas.clicked()) =>
                {
                    self.press(pos, stage)
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                    if self.is_pressed() =>
                {
                    self.release(stage)
                }
                Event::Key { key, pressed: true, .. } => {
                    let then = self.underway.as_mut().and_then(|underway| underway.gesture.key(key, stage));
                    then.map_or(Ok(()), |then| self.conclude(then, stage.requests))
                }
                _ => Ok(()),
            });
        }
        toast::report(&canvas.ctx, outcome);
    }

    fn press(&mut self, at: Pos2, stage: &mut Stage) -> Result<(), Notice> {
        self.pressed_at = Some(at);
        stage.requests.push(Request::EndStroke);
        if !self.is_busy() {
            let gesture = self.begin(stage);
            self.underway = Some(Underway { gesture, lingers: false });
        }
        self.hold(stage)
    }

    fn begin(&mut self, stage: &mut Stage) -> Box<dyn Gesture> {
        match self.current {
            Tool::Select => select::begin(stage, &mut self.last_click),
            Tool::Ball => Box::new(bodies::shapes::Sizing::new(bodies::shapes::ball, stage)),
            Tool::Box => Box::new(bodies::shapes::Sizing::new(bodies::shapes::rectangle, stage)),
            Tool::Wall => Box::new(bodies::shapes::Sizing::new(bodies::shapes::wall, stage)),
            Tool::Polygon => Box::new(Outlining::new(bodies::polygon::RECIPE)),
            Tool::Track => match handles::at_pointer(stage, Handle::is_bend) {
                Some((handle, at)) => Box::new(reshape::Reshaping::new(handle, at, stage)),
                None => Box::new(Outlining::new(bodies::track::RECIPE)),
            },
            Tool::Pulley => Box::new(links::pulley::Threading::new(stage)),
            Tool::Force => {
                force::take_handle(stage, false).unwrap_or_else(|| Box::new(force::Adding::new(stage)))
            }
            Tool::Brush => Box::new(bodies::brush::Pouring::default()),
            Tool::Eraser => Box::new(bodies::brush::Erasing::new(stage)),
            Tool::Knife => Box::new(bodies::knife::Slicing::new(stage)),
            Tool::Ruler => Box::new(ruler::Measuring::new(stage)),
            Tool::Rod | Tool::Rope => Box::new(links::winding::Winding::new(self.current, stage)),
            Tool::Gear => Box::new(links::gearing::Gearing::new(stage)),
            Tool::Spring | Tool::Pin | Tool::Motor | Tool::Weld | Tool::Chain | Tool::Slider => {
                Box::new(links::linking::Linking::new(self.current, stage))
            }
        }
    }

    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        self.underway.as_mut().map_or(Ok(()), |underway| underway.gesture.hold(stage))
    }

    fn release(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        self.pressed_at = None;
        let (click, makes) = (Some(stage.pointer).filter(|it| !it.has_moved), self.current != Tool::Select);
        let before = self.last_click.take_if(|_| makes || click.is_none());
        // A double click makes one thing.
        if click.zip(before).is_some_and(|(second, first)| second.doubles(first)) {
            return self.conclude(Ok(Then::Done), stage.requests);
        }
        let then = self.underway.as_mut().map_or(Ok(Then::Done), |underway| underway.gesture.release(stage));
        if makes && matches!(then, Ok(Then::Done)) {
            self.last_click = click;
        }
        self.conclude(then, stage.requests)
    }

    fn conclude(&mut self, then: Result<Then, Notice>, requests: &mut Requests) -> Result<(), Notice> {
        requests.push(Request::EndStroke);
        match (&then, &mut self.underway) {
            (Ok(Then::Continue), _) => {}
            (Err(_), Some(underway)) if underway.gesture.can_be_mended() => {}
            (Ok(Then::Linger), Some(underway)) => underway.lingers = true,
            _ => self.underway = None,
        }
        then.map(drop)
    }

    /// Draws a measurement that has been left on the canvas, and nothing else.
    pub fn show_measurement(&self, stage: &Stage, pen: &Pen) {
        if let Some(underway) = self.underway.as_ref().filter(|underway| underway.lingers) {
            underway.gesture.preview(stage, pen);
        }
    }

    /// Draws the handles, the preview, and what a press would catch on, and chooses the cursor.
    pub fn show(&self, canvas: &Response, stage: &Stage, pen: &Pen) {
        let hovers = canvas.hovered() && !canvas.dragged();
        let mut cursor = CursorIcon::Crosshair;
        if self.current == Tool::Select {
            let handle = handles::show(stage, pen, |_| true, hovers, self.is_pressed());
            let is_on_frame = !self.is_pressed() && placing::frame::show(stage, pen, hovers);
            let handle = handle.or(is_on_frame.then_some(CursorIcon::Move));
            let searches = hovers && handle.is_none() && stage.poses.len() <= MOST_HOVERED;
            let hovered = searches.then(|| pick::body_at(stage.canvas_view(), stage.pointer.world)).flatten();
            let is_named = stage.session.view().overlays.contains(&Overlay::Names);
            if let Some(name) = hovered
                .and_then(|seen| own_name(seen.body))
                .filter(|_| stage.session.is_paused() && !is_named)
            {
                pen.label(stage.pointer.screen, name.chars().take(LONGEST_NAME).collect::<String>());
            }
            cursor = handle.unwrap_or(if hovered.is_some() { CursorIcon::Grab } else { CursorIcon::Default });
        }
        if self.current == Tool::Track && !self.is_busy() {
            cursor = handles::show(stage, pen, Handle::is_bend, hovers, false).unwrap_or(cursor);
        }
        if matches!(self.current, Tool::Select | Tool::Force) && force::show_handles(stage, pen) {
            cursor = CursorIcon::Grab;
        } else if hovers && cursor == CursorIcon::Default && water::is_at_pointer(stage) {
            cursor = CursorIcon::ResizeVertical;
        }
        if let Some(underway) = &self.underway {
            underway.gesture.preview(stage, pen);
        }
        if hovers && !self.is_busy() {
            match self.current {
                Tool::Select => {}
                Tool::Ball if bodies::shapes::show_seat(bodies::shapes::ball, stage, pen) => {}
                Tool::Box if bodies::shapes::show_seat(bodies::shapes::rectangle, stage, pen) => {}
                Tool::Force => force::show_hold(stage, pen),
                Tool::Brush => pen.ring(stage.pointer.screen, bodies::brush::BRUSH_RADIUS),
                Tool::Eraser => pen.ring(stage.pointer.screen, bodies::brush::ERASER_RADIUS),
                Tool::Ball | Tool::Box | Tool::Polygon | Tool::Wall | Tool::Track if stage.pointer.snaps => {
                    pen.knob(stage.point(), true)
                }
                Tool::Ball | Tool::Box | Tool::Polygon | Tool::Wall | Tool::Track | Tool::Knife => {}
                _ => stage
                    .canvas_view()
                    .end(links::linking::anchor(stage, None))
                    .into_iter()
                    .for_each(|at| pen.knob(at, true)),
            }
        }
        if hovers || self.is_pressed() {
            canvas.ctx.set_cursor_icon(cursor);
        }
    }
}
