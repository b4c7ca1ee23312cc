//! The card that offers another time scale, where a scene is far too slow or too fast to watch.

use egui::{Align2, Area, Button, Context, Frame, Id, RichText, vec2};
use egui_phosphor::regular as icon;

use crate::app::camera::Camera;
use crate::app::command::Command;
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::lab::scales::multiple::amount;
use crate::lab::{Edit, Session, WorldField};
use crate::words::tr;

/// From the foot of the canvas, in points. The figures of the grid stay in view.
const RISE: f32 = 30.0;

#[derive(Default)]
pub struct TimeOffer {
    is_declined: bool,
}

impl TimeOffer {
    pub fn show(&mut self, context: &Context, session: &Session, camera: &Camera, requests: &mut Requests) {
        let better = session.tempo().better_time_scale(camera.visible().size().max_element());
        self.is_declined &= better.is_some();
        let Some(better) = better.filter(|_| !self.is_declined) else { return };
        let (palette, is_too_fast) = (Palette::of(context), better < session.world().settings().time_scale());
        let foot = camera.viewport().center_bottom() - vec2(0.0, RISE);
        Area::new(Id::new("time offer")).pivot(Align2::CENTER_BOTTOM).fixed_pos(foot).show(context, |ui| {
            Frame::popup(ui.style()).fill(palette.card).inner_margin(10).show(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.label(if is_too_fast { tr!(too_fast_to_watch) } else { tr!(too_slow_to_watch) });
                ui.horizontal(|ui| {
                    let text =
                        format!("{}  {}", icon::TIMER, tr!(take_time_scale, time = amount(better, "s")));
                    let button =
                        Button::new(RichText::new(text).color(palette.on_accent)).fill(palette.accent);
                    if ui.add(button).on_hover_text(tr!(take_time_scale_hint)).clicked() {
                        // All that there was to see is long past.
                        if is_too_fast && session.has_run() {
                            requests.command(Command::Restart);
                        }
                        requests.edit(Some(Edit::World(WorldField::TimeScale(better))));
                    }
                    self.is_declined = ui.button(tr!(keep_time_scale)).clicked();
                });
            });
        });
    }
}
