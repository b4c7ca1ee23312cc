//! The words around the canvas: the scene's heading, the status line, and warnings about the run.

use egui::text::LayoutJob;
use egui::{Align, Context, FontId, Frame, Label, Layout, Margin, RichText, TextFormat, Ui};

use super::notice::{self, Notice};
use crate::app::camera::Camera;
use crate::app::draw::Grid;
use crate::app::running::clock::Clock;
use crate::app::theme::{self, Palette};
use crate::app::tools::Tool;
use crate::lab::Session;
use crate::words::tr;

/// The most lines of the heading. The rest of a description shows as a tooltip.
const HEADING_LINES: usize = 3;
/// The most characters of a text that are laid out.
const LONGEST_TEXT: usize = 2_000;
/// How long a warning outlasts its cause, in s, so that it can be read.
const WARNING_STAYS: f64 = 2.5;

/// The scene's title and description, above the canvas.
pub fn heading(context: &Context, session: &Session) {
    let [title, description] = [session.document().title.as_str(), session.document().description.as_str()]
        .map(|text| text.trim().chars().take(LONGEST_TEXT).collect::<String>());
    if title.is_empty() && description.is_empty() {
        return;
    }
    let palette = Palette::of(context);
    let frame =
        Frame::NONE.fill(palette.outside).inner_margin(Margin { left: 16, right: 16, top: 10, bottom: 6 });
    egui::TopBottomPanel::top("heading").frame(frame).show_separator_line(false).show(context, |ui| {
        let mut job = LayoutJob::default();
        let format = |font, colour| TextFormat {
            line_height: Some(19.0),
            valign: Align::TOP,
            ..TextFormat::simple(font, colour)
        };
        job.append(&title, 0.0, format(theme::bold(ui.style(), 13.5), palette.text));
        // Spaces, since the tooltip of a heading that is cut short has the same text and no layout.
        let gap = if title.is_empty() { "" } else { "   " };
        job.append(
            &format!("{gap}{}", description.replace('\n', " ")),
            0.0,
            format(FontId::proportional(13.5), palette.weak_text),
        );
        job.wrap.max_rows = HEADING_LINES;
        ui.add(Label::new(job).wrap());
    });
}

/// How to use the tool, how much there is in the scene, and where the pointer is.
pub fn status(ui: &mut Ui, session: &Session, tool: Tool, camera: &Camera) {
    let (card, world, palette) = (tool.card(), session.world(), Palette::of(ui.ctx()));
    let quiet = |text: String| RichText::new(text).size(12.0).color(palette.weak_text);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        if !world.links().is_empty() {
            ui.label(quiet(tr!(count_of_links, count = world.links().len())));
        }
        ui.label(quiet(tr!(count_of_bodies, count = world.bodies().len())));
        if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|&at| camera.viewport().contains(at)) {
            ui.label(quiet(Grid::of(camera).coordinates(camera.to_world(pointer), camera.metres(1.0))));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            ui.label(RichText::new(format!("{} {}", card.icon, card.name)).size(12.0));
            let more = if tool == Tool::Select { tr!(how_to_navigate) } else { tr!(how_to_leave_tool) };
            ui.add(Label::new(quiet(format!("{} {more}", card.usage))).truncate());
        });
    });
}

struct Warning {
    text: &'static str,
    /// On egui's clock, in s.
    until: f64,
}

/// Says where the run is not exact, or not in real time.
#[derive(Default)]
pub struct Warnings(Vec<Warning>);

impl Warnings {
    /// Those that hold now, or did a moment ago.
    pub fn current(&mut self, context: &Context, session: &Session, clock: &mut Clock) -> Vec<Notice> {
        let now = context.input(|input| input.time);
        for text in clock.take_notices().chain(session.world().notices().messages()) {
            match self.0.iter_mut().find(|warning| warning.text == text) {
                Some(warning) => warning.until = now + WARNING_STAYS,
                None => self.0.push(Warning { text, until: now + WARNING_STAYS }),
            }
        }
        self.0.retain(|warning| warning.until > now);
        let formula = session.world().undefined_formula().or(clock.undefined_formula.as_deref());
        let inexact = self.0.iter().map(|warning| match formula.filter(|_| !session.secrets().any()) {
            Some(formula) if notice::inexactness(warning.text) == tr!(undefined_formula) => {
                Notice::no_value(formula)
            }
            _ => Notice::Inexact(warning.text),
        });
        let waiting = clock.keeps_waiting(session).then_some(Notice::LongStep);
        waiting.or(clock.slowed_to().map(Notice::TooSlow)).into_iter().chain(inexact).collect()
    }
}
