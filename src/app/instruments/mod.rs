//! The lab in the window: a dock of instruments beside or under the canvas, the lesson, and the overlays.
//!
//! What is open is part of the scene's view, so a saved scene opens as it was left.

mod amount;
mod classroom;
mod dock;
mod experiments;
mod export;
mod forces;
mod impacts;
mod list;
mod menus;
mod notes;
mod overlays;
mod plots;
#[cfg(test)]
mod tests;
mod timeline;
mod widgets;

use egui::{Button, Context, Frame, Id, Margin, Painter, Rect, SidePanel, TopBottomPanel, Ui};
use egui_phosphor::regular as icon;
use glam::DVec2;

pub use self::amount::Unit;
pub use self::classroom::handing_in::HandingIn;
use self::classroom::labels::Labels;
use self::classroom::lesson::LessonCard;
pub use self::experiments::choosers::shortened;
use self::experiments::sliders::Sliders;
use self::overlays::Overlays;
use super::chrome::{number_menu, parts_menu, scale};
use super::draw::CanvasView;
use super::requests::{Request, Requests, WindowRequest};
use crate::lab::Session;
use crate::scene::view::{Dock, MAX_LABELS, MAX_SLIDERS, Panel};
use crate::words::tr;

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
/// A window narrower than this, in points, has no room for both the lab and the side panel beside the canvas.
const ROOMY_WIDTH: f32 = 1700.0;
/// In a narrower one, both would leave too little of the canvas even for its timeline.
const WIDTH_FOR_BOTH: f32 = 1100.0;

/// Whether an instrument is open in so low a window that the words around the canvas give way.
pub fn is_cramped(context: &Context, session: &Session) -> bool {
    dock::open_panel(session).is_some() && scale::is_low(context)
}

/// Whether the lab needs the side panel's room, so that the panel waits until it is asked for.
pub fn displaces_side_panel(context: &Context, session: &Session) -> bool {
    is_cramped(context, session)
        || dock::place(context, session) == Some(Dock::Side) && context.screen_rect().width() < ROOMY_WIDTH
}

/// Whether the lab is docked where there is room only for it or for the side panel.
fn excludes_side_panel(context: &Context, session: &Session) -> bool {
    dock::place(context, session) == Some(Dock::Side) && context.screen_rect().width() < WIDTH_FOR_BOTH
}

/// What the lab keeps from frame to frame for one open scene.
#[derive(Default)]
pub struct Lab {
    lesson: LessonCard,
    overlays: Overlays,
    kept: dock::Kept,
    sliders: Sliders,
    labels: Labels,
    shows_handout: bool,
    /// Whether the dock is at the side in this pass.
    is_at_side: bool,
    /// The instrument that was open in the last pass.
    panel: Option<Panel>,
}

impl Lab {
    /// A new label goes to `middle`, in m.
    pub fn menus(&mut self, ui: &mut Ui, session: &Session, middle: DVec2, requests: &mut Requests) {
        menus::menus(ui, session, requests);
        ui.menu_button(tr!(experiment), |ui| {
            ui.set_min_width(200.0);
            ui.add_enabled_ui(session.view().sliders.len() < MAX_SLIDERS, |ui| {
                let menu = ui
                    .menu_button(format!("{} {}", icon::SLIDERS_HORIZONTAL, tr!(add_a_slider)), |ui| {
                        experiments::choosers::target(ui, session)
                    });
                menu.inner
                    .flatten()
                    .into_iter()
                    .for_each(|target| number_menu::add_slider(target, session, requests));
            });
            let menu = ui.menu_button(format!("{} {}", icon::CHART_SCATTER, tr!(sweep_a_value)), |ui| {
                experiments::choosers::target(ui, session)
            });
            menu.inner.flatten().into_iter().for_each(|target| number_menu::sweep(target, session, requests));
            let menu = ui.menu_button(format!("{} {}", icon::TARGET, tr!(solve_for_a_value)), |ui| {
                experiments::choosers::target(ui, session)
            });
            menu.inner.flatten().into_iter().for_each(|target| number_menu::solve(target, session, requests));
            if ui.button(format!("{} {}", icon::RULER, tr!(open_data))).clicked() {
                requests.push(Request::Window(WindowRequest::OpenData));
                ui.close_menu();
            }
            ui.separator();
            ui.menu_button(format!("{} {}", icon::PUZZLE_PIECE, tr!(add_a_part)), |ui| {
                parts_menu::parts(ui, None, requests)
            });
            parts_menu::add_trigger(ui, format!("{} {}", icon::LIGHTNING, tr!(add_a_trigger)), requests);
            ui.separator();
            let label = Button::new(format!("{} {}", icon::TEXT_T, tr!(add_a_label)));
            if ui.add_enabled(session.view().labels.len() < MAX_LABELS, label).clicked() {
                self.labels.add(session, middle, requests);
            } else if ui.button(format!("{} {}", icon::GRADUATION_CAP, tr!(open_hand_out))).clicked() {
                self.shows_handout = true;
            } else if ui.button(format!("{} {}", icon::STUDENT, tr!(students_view))).clicked() {
                classroom::handout::enter(session, requests);
            } else if ui.button(format!("{} {}", icon::EXAM, tr!(mark_a_class))).clicked() {
                requests.push(Request::Window(WindowRequest::OpenHandIns));
            } else {
                return;
            }
            ui.close_menu();
        });
    }

    /// What takes the pointer on the canvas, which is `ui`: the labels, the sliders and the hand-out.
    pub fn controls(&mut self, ui: &Ui, canvas_view: CanvasView, requests: &mut Requests) {
        let canvas = canvas_view.camera.viewport();
        self.labels.interact(ui, canvas_view, requests);
        overlays::energy_bars::drag_zero(ui, canvas_view, requests);
        self.sliders.show(ui.ctx(), canvas, canvas_view.session, requests);
        classroom::handout::show(ui.ctx(), canvas, &mut self.shows_handout, canvas_view.session, requests);
    }

    /// The part of `canvas` at whose top something else may float.
    pub fn free_part(&self, canvas: Rect, session: &Session) -> Rect {
        self.sliders.beside(canvas, session)
    }

    /// Whether an instrument has just been opened that needs the side panel's place.
    pub fn claims_side(&mut self, context: &Context, session: &Session) -> bool {
        let panel = dock::open_panel(session);
        std::mem::replace(&mut self.panel, panel) != panel && excludes_side_panel(context, session)
    }

    /// Lays out the lesson and the instrument beside the canvas, if that is where they are docked and the side
    /// panel has not taken their place.
    pub fn side_dock(
        &mut self,
        context: &Context,
        session: &Session,
        has_side_panel: bool,
        requests: &mut Requests,
    ) {
        self.kept.sweep.poll(context, session);
        let panel = dock::open_panel(session).filter(|_| dock::place(context, session) == Some(Dock::Side));
        self.is_at_side = panel.is_some();
        let Some(panel) = panel.filter(|_| !(has_side_panel && excludes_side_panel(context, session))) else {
            return;
        };
        let [usual, most] =
            WIDTH_SHARES.map(|share| (share * context.available_rect().width()).max(LEAST_DOCK_WIDTH));
        let usual = usual.min(DOCK_WIDTH);
        // Each amount of room remembers its own width, or the dock would stay as narrow as it once had to be.
        let dock = SidePanel::right(Id::new(("side dock", usual as u32))).frame(frame(context));
        dock.default_width(usual).width_range(LEAST_DOCK_WIDTH..=most).show(context, |ui| {
            let (_, room) = ui.allocate_space(ui.available_size());
            let ui = &mut widgets::part(ui, room);
            self.lesson.show_within(ui, session, requests);
            dock::instrument(ui, session, requests, panel, &mut self.kept);
        });
    }

    /// Lays out what is open above and under the canvas. It follows [`Self::side_dock`].
    pub fn panels(&mut self, context: &Context, session: &Session, requests: &mut Requests) {
        if !self.is_at_side {
            let kept_free = if is_cramped(context, session) { LEAST_ROOM_BELOW_LESSON } else { 0.0 };
            self.lesson.show_above(context, session, context.available_rect().height() - kept_free, requests);
        }
        self.sliders.show_docked(context, session, requests);
        if let Some(panel) = session.view().panel {
            self.bottom_dock(context, session, requests, panel);
        }
    }

    fn bottom_dock(&mut self, context: &Context, session: &Session, requests: &mut Requests, panel: Panel) {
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
        dock.show(context, |ui| dock::instrument(ui, session, requests, panel, &mut self.kept));
    }

    /// Draws what the view asks for over the bodies, at the picture's `time` in s.
    pub fn overlays(&mut self, painter: &Painter, canvas_view: CanvasView, time: f64) {
        self.overlays.show(painter, canvas_view, time);
    }
}

fn frame(context: &Context) -> Frame {
    Frame::side_top_panel(&context.style()).inner_margin(Margin::symmetric(10, 6))
}
