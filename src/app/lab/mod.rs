//! The lab in the window: a dock of instruments beside or under the canvas, the lesson, and the overlays.
//!
//! What is open is part of the scene's view, so a saved scene opens as it was left.

mod diagram;
mod dock;
mod explanation;
mod export;
mod graph;
mod histogram;
mod impacts;
mod instruments;
mod ledger;
mod legend;
mod lesson;
mod menus;
mod overlays;
mod plots;
mod probe_menu;
mod sketch;
#[cfg(test)]
mod tests;
mod timeline;

use egui::{Context, Frame, Id, Margin, Painter, SidePanel, TopBottomPanel};

use self::lesson::LessonCard;
pub use self::menus::menus;
use self::overlays::Overlays;
use super::draw::Sight;
use super::requests::Requests;
use crate::lab::Session;
use crate::scene::view::{Dock, Panel};

/// Of the dock under the canvas, in points.
const DOCK_HEIGHT: f32 = 276.0;
const LEAST_DOCK_HEIGHT: f32 = 120.0;
/// Of the height that this dock shares with the canvas: the most that it opens with, and can be dragged to.
const HEIGHT_SHARES: [f32; 2] = [0.6, 0.7];
/// Of the dock at the side, in points.
const DOCK_WIDTH: f32 = 540.0;
const LEAST_DOCK_WIDTH: f32 = 360.0;
/// As [`HEIGHT_SHARES`], for its width.
const WIDTH_SHARES: [f32; 2] = [0.37, 0.7];
/// For the canvas, an instrument and the timeline, in points.
const LEAST_ROOM_BELOW_LESSON: f32 = 270.0;
/// A window lower than this, in points, has no room for an instrument under the canvas and all else.
const ROOMY_HEIGHT: f32 = 640.0;
/// A window narrower than this, in points, has no room for both the lab and the side panel beside the canvas.
const ROOMY_WIDTH: f32 = 1700.0;

/// Whether an instrument is under the canvas in so low a window that the words around the canvas give way.
pub fn is_cramped(context: &Context, session: &Session) -> bool {
    dock::place(context, session) == Some(Dock::Bottom) && context.screen_rect().height() < ROOMY_HEIGHT
}

/// Whether the lab needs the side panel's room, so that the panel waits until it is asked for.
pub fn displaces_side_panel(context: &Context, session: &Session) -> bool {
    is_cramped(context, session)
        || dock::place(context, session) == Some(Dock::Side) && context.screen_rect().width() < ROOMY_WIDTH
}

/// What the lab keeps from frame to frame for one open scene.
#[derive(Default)]
pub struct Lab {
    lesson: LessonCard,
    overlays: Overlays,
    /// Whether this pass has laid out the dock at the side.
    is_at_side: bool,
}

impl Lab {
    /// Lays out the lesson and the instrument beside the canvas, if that is where they are docked.
    pub fn side_dock(&mut self, context: &Context, session: &Session, requests: &mut Requests) {
        let panel = dock::open_panel(session).filter(|_| dock::place(context, session) == Some(Dock::Side));
        self.is_at_side = panel.is_some();
        let Some(panel) = panel else { return };
        let [usual, most] =
            WIDTH_SHARES.map(|share| (share * context.available_rect().width()).max(LEAST_DOCK_WIDTH));
        let usual = usual.min(DOCK_WIDTH);
        // Each amount of room remembers its own width, or the dock would stay as narrow as it once had to be.
        let dock = SidePanel::right(Id::new(("side dock", usual as u32))).frame(frame(context));
        dock.default_width(usual).width_range(LEAST_DOCK_WIDTH..=most).show(context, |ui| {
            let (_, room) = ui.allocate_space(ui.available_size());
            let ui = &mut sketch::part(ui, room);
            self.lesson.show_within(ui, session);
            dock::instrument(ui, session, requests, panel);
        });
    }

    /// Lays out what is open above and under the canvas. It follows [`Self::side_dock`].
    pub fn panels(&mut self, context: &Context, session: &Session, requests: &mut Requests) {
        if !self.is_at_side {
            let kept_free = if is_cramped(context, session) { LEAST_ROOM_BELOW_LESSON } else { 0.0 };
            self.lesson.show_above(context, session, context.available_rect().height() - kept_free);
        }
        if let Some(panel) = session.view().panel {
            self.bottom_dock(context, session, requests, panel);
        }
    }

    fn bottom_dock(&self, context: &Context, session: &Session, requests: &mut Requests, panel: Panel) {
        TopBottomPanel::bottom("timeline").frame(frame(context)).show(context, |ui| {
            if panel == Panel::Timeline {
                dock::tabs(ui, session, requests, |_, _| {});
            }
            timeline::show(ui, session, requests);
        });
        if panel == Panel::Timeline || self.is_at_side {
            return;
        }
        let [usual, most] =
            HEIGHT_SHARES.map(|share| (share * context.available_rect().height()).max(LEAST_DOCK_HEIGHT));
        let usual = usual.min(DOCK_HEIGHT);
        let dock =
            TopBottomPanel::bottom(Id::new(("lab", usual as u32))).frame(frame(context)).resizable(true);
        let dock = dock.default_height(usual).height_range(LEAST_DOCK_HEIGHT..=most);
        dock.show(context, |ui| dock::instrument(ui, session, requests, panel));
    }

    /// Draws what the view asks for over the bodies.
    pub fn overlays(&mut self, painter: &Painter, sight: Sight) {
        self.overlays.show(painter, sight);
    }
}

fn frame(context: &Context) -> Frame {
    Frame::side_top_panel(&context.style()).inner_margin(Margin::symmetric(10, 6))
}
