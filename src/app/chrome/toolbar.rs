//! The toolbar: the clock's buttons, the Elastic | Inelastic switch, and the totals.

use egui::{Align2, Button, FontId, Rect, RichText, Sense, Slider, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use crate::app::command::Command;
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::lab::{Edit, Session, WorldField};
use crate::number;
use crate::physics::Mode;
use crate::scene::view::{Probe, Quantity};
use crate::words::tr;

/// Of every control, in points.
const HEIGHT: f32 = 36.0;
/// Of a read-out's figures, and of each letter of its unit, in points.
const FIGURES_WIDTH: f32 = 97.0;
const LETTER_WIDTH: f32 = 5.5;

/// A running world with more bodies and links than this is not summed in every frame...
const SUMMED_ALWAYS: usize = 5_000;
/// ...but once in this many seconds, which is as fast as anyone reads.
const SUMMED_EVERY: f64 = 0.2;

const TOTALS: [Quantity; 4] = [Quantity::Kinetic, Quantity::Energy, Quantity::Px, Quantity::Py];

/// The totals, and what they were summed for.
struct Sum {
    totals: [f64; 4],
    step: u64,
    changes: u64,
    /// On egui's clock, in s.
    made: f64,
}

#[derive(Default)]
pub struct Toolbar {
    sum: Option<Sum>,
}

impl Toolbar {
    /// `time` is that of the picture, in s.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, time: f64, requests: &mut Requests) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
            transport(ui, session, requests);
            ui.add_space(8.0);
            speed(ui, session, requests);
            ui.add_space(14.0);
            mode_switch(ui, session.world().settings().mode(), requests);
            ui.add_space(8.0);
            restitution(ui, session, requests);
            ui.add_space(10.0);
            readouts(
                ui,
                self.totals(session, ui.input(|input| input.time)),
                session.proportions().clock(time),
            );
        });
    }

    fn totals(&mut self, session: &Session, now: f64) -> [f64; 4] {
        let (world, step, changes) = (session.world(), session.present_step(), session.changes());
        let may_lag = !session.is_paused() && world.bodies().len() + world.links().len() > SUMMED_ALWAYS;
        let holds = |sum: &Sum| {
            sum.changes == changes && (sum.step == step || may_lag && now - sum.made < SUMMED_EVERY)
        };
        let sum = self.sum.take().filter(holds).unwrap_or_else(|| {
            let reading = session.reading();
            let totals = TOTALS.map(|quantity| reading.shown(&Probe::of_world(quantity)));
            Sum { totals, step, changes, made: now }
        });
        self.sum.insert(sum).totals
    }
}

pub fn play_button(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let palette = Palette::of(ui.ctx());
    let (sign, word) = if session.is_paused() { (icon::PLAY, tr!(play)) } else { (icon::PAUSE, tr!(pause)) };
    let text = RichText::new(format!("{sign}  {word}")).font(theme::bold(ui.style(), 14.0));
    let play = if session.is_paused() {
        Button::new(text.color(palette.on_accent)).fill(palette.accent)
    } else {
        Button::new(text)
    };
    requests.on_click(ui.add_sized([88.0, HEIGHT], play), Command::PlayOrPause);
}

pub fn restart_button(ui: &mut Ui, requests: &mut Requests) {
    let restart = Button::new(format!("{}  {}", icon::ARROW_COUNTER_CLOCKWISE, tr!(restart)));
    requests.on_click(ui.add_sized([84.0, HEIGHT], restart), Command::Restart);
}

fn transport(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    play_button(ui, session, requests);
    let step = ui.add_sized([HEIGHT, HEIGHT], Button::new(RichText::new(icon::SKIP_FORWARD).size(16.0)));
    requests.on_click(step, Command::Step);
    restart_button(ui, requests);
    let flag = Button::new(RichText::new(icon::FLAG).size(16.0)).min_size(vec2(HEIGHT, HEIGHT));
    let flag = ui.add_enabled(session.has_run(), flag).on_disabled_hover_text(tr!(moment_is_start));
    requests.on_click(flag, Command::StartFromHere);
}

/// A slider under its caption.
fn captioned(ui: &mut Ui, width: f32, caption: RichText, slider: Slider, enabled: bool) -> egui::Response {
    let (area, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
    let mut ui =
        ui.new_child(egui::UiBuilder::new().max_rect(area).layout(egui::Layout::top_down(egui::Align::Min)));
    let spacing = ui.spacing_mut();
    (spacing.slider_width, spacing.interact_size.y, spacing.item_spacing.y) = (width, 18.0, 2.0);
    let caption = ui.add(egui::Label::new(caption.size(11.5)).extend());
    ui.add_enabled(enabled, slider.show_value(false)).labelled_by(caption.id)
}

fn speed(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (speed, mut doublings) = (session.speed(), session.speed().log2());
    let caption = tr!(
        playback_speed,
        factor = if speed < 1.0 { format!("1/{}", 1.0 / speed) } else { speed.to_string() }
    );
    let slider =
        captioned(ui, 80.0, caption.into(), Slider::new(&mut doublings, -4.0..=2.0).step_by(1.0), true);
    if slider.on_hover_text(tr!(playback_speed_hint)).changed() {
        requests.push(Request::Speed(doublings.exp2()));
    }
}

fn mode_switch(ui: &mut Ui, mode: Mode, requests: &mut Requests) {
    let palette = Palette::of(ui.ctx());
    let (track, _) = ui.allocate_exact_size(vec2(192.0, HEIGHT), Sense::hover());
    let edge = egui::Stroke::new(1.0_f32, palette.border);
    ui.painter().rect(track, HEIGHT / 2.0, palette.room, edge, egui::StrokeKind::Inside);
    let (left, right) = track.shrink(3.0).split_left_right_at_fraction(0.5);
    let slide = ui.ctx().animate_bool_with_time(ui.id().with("mode"), mode == Mode::Inelastic, 0.12);
    let lit = palette.accent.lerp_to_gamma(palette.warning, slide);
    ui.painter().rect_filled(left.lerp_towards(&right, slide), HEIGHT / 2.0, lit);
    for (side, area, name, meaning) in [
        (Mode::Elastic, left, tr!(elastic), tr!(elastic_hint)),
        (Mode::Inelastic, right, tr!(inelastic), tr!(inelastic_hint)),
    ] {
        let response = ui.interact(area, ui.id().with(("side", side as u8)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, side == mode, name));
        let idle = if response.hovered() { palette.text } else { palette.weak_text };
        let ink = if side == mode { palette.on_accent } else { idle };
        ui.painter().text(area.center(), Align2::CENTER_CENTER, name, theme::bold(ui.style(), 15.0), ink);
        let response =
            response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(format!("{meaning}  (E)"));
        if response.clicked() && side != mode {
            requests.command(Command::SwitchMode);
        }
    }
}

fn restitution(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let settings = session.world().settings();
    let (applies, own) = (settings.mode() == Mode::Inelastic, settings.restitution());
    let mut value = if applies { own } else { 1.0 };
    let caption = RichText::new(tr!(restitution_of, value = number::short(value)));
    let slider = Slider::new(&mut value, 0.0..=1.0).clamping(egui::SliderClamping::Edits).max_decimals(2);
    let slider = captioned(ui, 104.0, caption, slider, applies)
        .on_hover_text(tr!(world_restitution_hint))
        .on_disabled_hover_text(tr!(restitution_overridden, value = number::short(own)));
    requests.edit(slider.changed().then_some(Edit::World(WorldField::Restitution(value))));
}

fn readouts(ui: &mut Ui, totals: [f64; 4], (clock, time_unit): (String, &str)) {
    let [kinetic, energy, px, py] = totals.map(|total| {
        // With a sign and a long exponent, it would run into the next.
        let text = number::significant(total, 5);
        if text.contains('e') && text.chars().count() > 9 { number::significant(total, 4) } else { text }
    });
    let cells = [
        (tr!(time), clock, time_unit, tr!(time_hint)),
        (tr!(kinetic_energy), kinetic, "J", tr!(kinetic_total_hint)),
        (tr!(total_energy), energy, "J", tr!(total_energy_hint)),
        (tr!(momentum_x), px, "kg·m/s", tr!(momentum_x_hint)),
        (tr!(momentum_y), py, "kg·m/s", tr!(momentum_y_hint)),
    ];
    let width = |unit: &str| FIGURES_WIDTH + LETTER_WIDTH * unit.chars().count() as f32;
    let (row, _) =
        ui.allocate_exact_size(vec2(cells.iter().map(|cell| width(cell.2)).sum(), HEIGHT), Sense::hover());
    let (palette, mut corner) = (Palette::of(ui.ctx()), row.min);
    for (place, (name, value, unit, meaning)) in cells.into_iter().enumerate() {
        let cell = Rect::from_min_size(corner, vec2(width(unit), HEIGHT));
        corner = cell.right_top();
        let response =
            ui.interact(cell, ui.id().with(("read-out", place)), Sense::hover()).on_hover_text(meaning);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name} {value} {unit}")));
        let (painter, small, text) =
            (ui.painter(), FontId::proportional(11.0), cell.with_min_x(cell.left() + 9.0));
        painter.vline(cell.left(), cell.y_range().shrink(2.0), (1.0, palette.border));
        painter.text(text.left_top(), Align2::LEFT_TOP, name, small.clone(), palette.weak_text);
        let font = theme::bold(ui.style(), 14.5);
        let written =
            painter.text(text.left_bottom() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, value, font, palette.text);
        painter.text(
            written.right_bottom() + vec2(3.0, -1.0),
            Align2::LEFT_BOTTOM,
            unit,
            small,
            palette.weak_text,
        );
    }
}
