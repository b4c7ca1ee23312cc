//! The scene's sliders, on a card in the corner of the canvas.

use egui::{
    Align, Area, Context, Frame, Id, Label, Layout, Margin, Rect, RichText, ScrollArea, SliderClamping,
    TextEdit, TopBottomPanel, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::amount::Unit;
use super::sketch;
use crate::app::offers;
use crate::app::requests::{Request, Requests};
use crate::app::scale;
use crate::app::theme::{self, Palette};
use crate::lab::names::target_name;
use crate::lab::{Edit, Session};
use crate::physics::World;
use crate::scene::naming::Target;
use crate::scene::view::Slider;
use crate::words::tr;

/// In points.
const WIDTH: f32 = 210.0;
const MARGIN: f32 = 12.0;
/// The figures of the y axis stay in view beside the card.
const RULER_WIDTH: f32 = 36.0;
/// The most that their strip takes of the window's height.
const MOST_DOCKED: f32 = 0.2;

pub fn caption(world: &World, slider: &Slider, target: Target) -> String {
    if slider.label.trim().is_empty() { target_name(world, target) } else { slider.label.clone() }
}

/// The sliders whose targets are still in the scene, each with its place in the view.
pub fn live(session: &Session) -> impl Iterator<Item = (usize, &Slider, Target)> {
    let sliders = session.view().sliders.iter().enumerate();
    let bound = sliders.filter_map(|(place, slider)| Some((place, slider, *slider.target.get()?)));
    bound.filter(|(_, _, target)| Target::all(target.who, session.start()).contains(target))
}

#[derive(Default)]
pub struct Sliders {
    /// The one whose label and range are being edited.
    open: Option<Target>,
}

/// Whether the sliders have a strip of their own, since on a student's phone the card would hide the scene.
fn are_docked(context: &Context, session: &Session) -> bool {
    session.student().is_some() && scale::is_narrow(context)
}

impl Sliders {
    /// Lays out that strip above the canvas, with two sliders to a row.
    pub fn show_docked(&mut self, context: &Context, session: &Session, requests: &mut Requests) {
        let sliders: Vec<_> = live(session).collect();
        if sliders.is_empty() || !are_docked(context, session) {
            return;
        }
        let mut row = |ui: &mut Ui, pair: &[(usize, &Slider, Target)]| {
            ui.columns(pair.len(), |columns| {
                for (ui, &(place, slider, target)) in columns.iter_mut().zip(pair) {
                    (ui.spacing_mut().slider_width, ui.spacing_mut().item_spacing.x) =
                        (ui.available_width(), 5.0);
                    ui.push_id(place, |ui| self.one(ui, slider, target, session, requests));
                }
            })
        };
        let height = MOST_DOCKED * context.screen_rect().height();
        let frame = Frame::side_top_panel(&context.style()).inner_margin(Margin::symmetric(12, 5));
        TopBottomPanel::top("docked sliders").frame(frame).show(context, |ui| {
            ui.spacing_mut().item_spacing = vec2(18.0, 0.0);
            let scroll = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            scroll.show(ui, |ui| sliders.chunks(2).for_each(|pair| row(ui, pair)));
        });
    }

    pub fn show(&mut self, context: &Context, canvas: Rect, session: &Session, requests: &mut Requests) {
        if live(session).next().is_none() || are_docked(context, session) {
            return;
        }
        let fill = Palette::of(context).card.gamma_multiply(0.94);
        let frame = Frame::popup(&context.style()).fill(fill).inner_margin(10).shadow(egui::Shadow::NONE);
        let height = (canvas.height() - 2.0 * MARGIN - 22.0).max(40.0);
        let area =
            Area::new(Id::new("sliders")).fade_in(false).fixed_pos(canvas.min + vec2(RULER_WIDTH, MARGIN));
        let all = |ui: &mut Ui| {
            ui.set_width(WIDTH);
            (ui.spacing_mut().slider_width, ui.spacing_mut().item_spacing) = (WIDTH, vec2(5.0, 2.0));
            ui.spacing_mut().interact_size.y = 18.0;
            for (row, (place, slider, target)) in live(session).enumerate() {
                ui.add_space(if row == 0 { 0.0 } else { 6.0 });
                ui.push_id(place, |ui| {
                    self.one(ui, slider, target, session, requests);
                    if self.open == Some(target) && session.student().is_none() {
                        settings(ui, place, target, session, requests);
                    }
                });
            }
        };
        area.show(context, |ui| {
            frame.show(ui, |ui| {
                ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, all)
            })
        });
    }

    fn one(
        &mut self,
        ui: &mut Ui,
        slider: &Slider,
        target: Target,
        session: &Session,
        requests: &mut Requests,
    ) {
        let unit = Unit::of(target.unit());
        let mut value = session.setting(target).unwrap_or(f64::NAN);
        // A heading reads back within half a turn of 0.
        if target.field() == "heading" && value < slider.min - 1e-9 {
            value += std::f64::consts::TAU;
        }
        let head = ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if session.student().is_none()
                    && sketch::bare_button(ui, icon::DOTS_THREE_VERTICAL, tr!(label_and_range))
                {
                    self.open = (self.open != Some(target)).then_some(target);
                }
                ui.label(RichText::new(unit.text(value)).font(theme::bold(ui.style(), 13.0)));
                let name = Label::new(caption(session.world(), slider, target)).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name).id).inner
            })
        });
        let mut shown = unit.shown(if value.is_finite() { value } else { slider.max });
        let bar = egui::Slider::new(&mut shown, unit.shown(slider.min)..=unit.shown(slider.max));
        let bar = bar.show_value(false).clamping(SliderClamping::Edits).trailing_fill(true);
        if ui.add(bar).labelled_by(head.inner.inner).changed() {
            requests.push(Request::SetTarget(target, unit.si(shown)));
        }
    }
}

fn settings(ui: &mut Ui, place: usize, target: Target, session: &Session, requests: &mut Requests) {
    let (mut sliders, unit) = (session.view().sliders.clone(), Unit::of(target.unit()));
    let Slider { label, min, max, .. } = &mut sliders[place];
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (5.0, 22.0);
    ui.add_space(3.0);
    ui.add(
        TextEdit::singleline(label).hint_text(tr!(label)).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0)),
    );
    ui.horizontal(|ui| {
        let (mut low, mut high) = (*min, *max);
        ui.label(tr!(from));
        unit.field(ui, tr!(slider_least), &mut low);
        ui.label(tr!(up_to));
        unit.field(ui, tr!(slider_greatest), &mut high);
        // One end that passes the other pushes it along.
        match (low < high, low == *min) {
            (true, _) => {}
            (false, true) => low = high - (*max - *min),
            (false, false) => high = low + (*max - *min),
        }
        if low < high && (high - low).is_finite() {
            (*min, *max) = (low, high);
        }
    });
    ui.horizontal(|ui| {
        if ui.button(format!("{} {}", icon::CHART_SCATTER, tr!(sweep_it))).clicked() {
            offers::sweep(target, session, requests);
        }
        if ui.button(format!("{} {}", icon::TRASH, tr!(remove))).clicked() {
            sliders.remove(place);
        }
    });
    requests.edit((sliders != session.view().sliders).then_some(Edit::Sliders(sliders)));
}
