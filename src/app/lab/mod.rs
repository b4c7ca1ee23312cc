//! The lab in the window: a dock of instruments under the canvas, the lesson above it, and overlays on it.
//!
//! What is open is part of the scene's view, so a saved scene opens as it was left.

mod diagram;
mod explanation;
mod graph;
mod histogram;
mod impacts;
mod ledger;
mod lesson;
mod menus;
mod overlays;
mod plots;
mod sketch;
#[cfg(test)]
mod tests;
mod timeline;

use egui::{Align, Button, Context, Frame, Layout, Margin, Painter, TopBottomPanel, Ui};
use egui_phosphor::regular as icon;

use self::lesson::LessonCard;
pub use self::menus::menus;
use self::overlays::Overlays;
use super::draw::Sight;
use crate::lab::Session;
use crate::scene::view::Panel;

/// The height of the open instrument, in points.
const DOCK_HEIGHT: f32 = 276.0;
const LEAST_DOCK_HEIGHT: f32 = 120.0;
/// Of the height that the dock shares with the canvas: the most that it opens with, and can be dragged to.
const DOCK_SHARES: [f32; 2] = [0.6, 0.7];
/// For the canvas, an instrument and the timeline, in points.
const LEAST_ROOM_BELOW_LESSON: f32 = 270.0;
/// A window lower than this, in points, has no room for an instrument and all else.
const ROOMY_HEIGHT: f32 = 640.0;
/// The widths, in points, from which all tabs have their names, and from which the open one has.
const TAB_NAMES_FROM: [f32; 2] = [860.0, 600.0];

/// A file that the user wants written. The window asks where.
#[derive(Debug)]
pub struct Export {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// An instrument, as the menu and the dock offer it.
struct Instrument {
    panel: Panel,
    icon: &'static str,
    name: &'static str,
    hint: &'static str,
}

const INSTRUMENTS: [Instrument; 5] = [
    Instrument {
        panel: Panel::Timeline,
        icon: icon::CLOCK_COUNTER_CLOCKWISE,
        name: "Timeline",
        hint: "Rewind to any step",
    },
    Instrument {
        panel: Panel::Impacts,
        icon: icon::ARROWS_IN_SIMPLE,
        name: "Impacts",
        hint: "Every collision, explained",
    },
    Instrument {
        panel: Panel::Ledger,
        icon: icon::SCALES,
        name: "Energy ledger",
        hint: "Where each joule went",
    },
    Instrument {
        panel: Panel::Plots,
        icon: icon::CHART_LINE,
        name: "Plots",
        hint: "Any quantity against any other",
    },
    Instrument {
        panel: Panel::Histogram,
        icon: icon::CHART_BAR,
        name: "Speeds",
        hint: "A histogram, with Maxwell–Boltzmann",
    },
];

impl Instrument {
    fn label(&self) -> String {
        format!("{} {}", self.icon, self.name)
    }
}

/// Whether an instrument is open in so low a window, as at a projector's sizes, that other things give way.
pub fn is_cramped(context: &Context, session: &Session) -> bool {
    session.view().panel.is_some_and(|panel| panel != Panel::Timeline)
        && context.screen_rect().height() < ROOMY_HEIGHT
}

/// What the lab keeps from frame to frame for one open scene.
#[derive(Default)]
pub struct Lab {
    lesson: LessonCard,
    overlays: Overlays,
}

impl Lab {
    /// Lays out the lesson and the dock, if they are open.
    pub fn panels(&mut self, context: &Context, session: &mut Session) -> Option<Export> {
        session.tune_instruments();
        let kept_free = if is_cramped(context, session) { LEAST_ROOM_BELOW_LESSON } else { 0.0 };
        self.lesson.show(context, session, context.available_rect().height() - kept_free);
        let panel = session.view().panel?;
        let frame = Frame::side_top_panel(&context.style()).inner_margin(Margin::symmetric(10, 6));
        let before = (session.changes(), session.view().clone());
        TopBottomPanel::bottom("timeline").frame(frame).show(context, |ui| {
            if panel == Panel::Timeline {
                tabs(ui, session, |_, _| None);
            }
            timeline::show(ui, session);
        });
        let [usual, most] =
            DOCK_SHARES.map(|share| (share * context.available_rect().height()).max(LEAST_DOCK_HEIGHT));
        let usual = usual.min(DOCK_HEIGHT);
        // Each amount of room remembers its own height, or the dock would stay as low as it once had to be.
        let dock = TopBottomPanel::bottom(egui::Id::new(("lab", usual as u32))).frame(frame).resizable(true);
        let dock = dock.default_height(usual).height_range(LEAST_DOCK_HEIGHT..=most);
        let export =
            (panel != Panel::Timeline).then(|| dock.show(context, |ui| instrument(ui, session, panel)).inner);
        if before.0 != session.changes() || before.1 != *session.view() {
            context.request_repaint();
        }
        export.flatten()
    }

    /// Draws what the view asks for over the bodies.
    pub fn overlays(&mut self, painter: &Painter, sight: Sight) {
        self.overlays.show(painter, sight);
    }
}

fn instrument(ui: &mut Ui, session: &mut Session, panel: Panel) -> Option<Export> {
    let export = tabs(ui, session, |ui, session| match panel {
        Panel::Impacts => impacts::actions(ui, session),
        Panel::Ledger => ledger::actions(ui, session),
        Panel::Plots => {
            plots::add_button(ui, session);
            None
        }
        Panel::Timeline | Panel::Histogram => None,
    });
    // The dock keeps the size that the user gave it, whatever the instrument needs.
    let (_, room) = ui.allocate_space(ui.available_size());
    let ui = &mut sketch::part(ui, room);
    match panel {
        Panel::Impacts => impacts::show(ui, session),
        Panel::Ledger | Panel::Plots if session.world().time().abs() > graph::LATEST_TIME => {
            sketch::placeholder(ui, "The clock reads too much for one step to be told from the next.");
        }
        Panel::Ledger => ledger::show(ui, session),
        Panel::Plots => return plots::show(ui, session),
        Panel::Histogram => histogram::show(ui, session),
        Panel::Timeline => {}
    }
    export
}

/// The row of instruments, with the open one's `actions` laid out from the right.
fn tabs(
    ui: &mut Ui,
    session: &mut Session,
    actions: impl FnOnce(&mut Ui, &mut Session) -> Option<Export>,
) -> Option<Export> {
    let width = ui.available_width();
    let row = ui.horizontal(|ui| {
        for instrument in &INSTRUMENTS {
            let is_open = session.view().panel == Some(instrument.panel);
            let has_room = width > TAB_NAMES_FROM[usize::from(is_open)];
            let label = if has_room { instrument.label() } else { instrument.icon.to_owned() };
            if ui
                .selectable_label(is_open, label)
                .on_hover_text(format!("{}: {}", instrument.name, instrument.hint))
                .clicked()
            {
                session.view_mut().panel = Some(instrument.panel);
            }
        }
        let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Button::new(icon::X).frame(false)).on_hover_text("Close the lab").clicked() {
                session.view_mut().panel = None;
            }
            actions(ui, session)
        });
        right.inner
    });
    row.inner
}

/// Returns whether it was clicked.
fn export_button(ui: &mut Ui, what: &str) -> bool {
    ui.button(format!("{} CSV", icon::DOWNLOAD_SIMPLE))
        .on_hover_text(format!("Save {what} as a CSV file"))
        .clicked()
}
