//! The scene's sliders, on a card in the corner of the canvas or in a strip above it.

use std::ops::RangeInclusive;

use egui::{
    Align, Area, Color32, Context, CursorIcon, Frame, Id, Label, Layout, Margin, Rect, ScrollArea, Sense,
    SliderClamping, TextEdit, TopBottomPanel, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use crate::app::chrome::notice::Notice;
use crate::app::chrome::{number_menu, toast};
use crate::app::inspector::{is_typed_in, set_proportions, typed_number};
use crate::app::instruments::amount::Unit;
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::lab::names::target_name;
use crate::lab::{Edit, Session};
use crate::number;
use crate::physics::World;
use crate::scene::naming::Target;
use crate::scene::view::ValueSlider;
use crate::words::tr;

/// In points.
const WIDTH: f32 = 220.0;
const MARGIN: f32 = 12.0;
const RESET_WIDTH: f32 = 21.0;
const TYPING_WIDTH: f32 = 80.0;
/// On a narrower canvas the card would hide much of the scene.
const CARD_FROM: f32 = 660.0;
/// The figures of the y axis stay in view beside the card: everyday ones, and those of kilometres.
const RULER_WIDTHS: [f32; 2] = [36.0, 56.0];
/// The most that their strip takes of the window's height.
const MOST_DOCKED: f32 = 0.2;

fn ruler_width(session: &Session) -> f32 {
    RULER_WIDTHS[usize::from(session.proportions().of_unit("m") > 1.0)]
}

pub fn caption(world: &World, slider: &ValueSlider, target: Target) -> String {
    if slider.label.trim().is_empty() { target_name(world, target) } else { slider.label.clone() }
}

/// The sliders whose targets are still in the scene, each with its place in the view.
pub fn live(session: &Session) -> impl Iterator<Item = (usize, &ValueSlider, Target)> {
    let sliders = session.view().sliders.iter().enumerate();
    let bound = sliders.filter_map(|(place, slider)| Some((place, slider, *slider.target.get()?)));
    bound.filter(|(_, _, target)| Target::all(target.who, session.start()).contains(target))
}

#[derive(Default)]
pub struct Sliders {
    /// The one whose label and range are being edited.
    open: Option<Target>,
    /// The value of each when it first appeared, in SI, which its reset button goes back to.
    first_values: Vec<(Target, f64)>,
    /// Whether they have a strip of their own, since on a small canvas the card would hide the scene.
    are_docked: bool,
}

impl Sliders {
    /// Lays out that strip above the canvas, if they need it. It comes before [`Self::show`].
    pub fn show_docked(&mut self, context: &Context, session: &Session, requests: &mut Requests) {
        let (sliders, width): (Vec<_>, _) = (live(session).collect(), context.available_rect().width());
        self.first_values.retain(|&(target, _)| sliders.iter().any(|it| it.2 == target));
        self.are_docked = width < CARD_FROM;
        if sliders.is_empty() || !self.are_docked {
            return;
        }
        let mut row = |ui: &mut Ui, pair: &[(usize, &ValueSlider, Target)]| {
            ui.columns(pair.len(), |columns| {
                for (ui, &(place, slider, target)) in columns.iter_mut().zip(pair) {
                    ui.spacing_mut().item_spacing.x = 5.0;
                    ui.push_id(place, |ui| self.one(ui, place, slider, target, session, requests));
                }
            })
        };
        let height = MOST_DOCKED * context.screen_rect().height();
        let frame = Frame::side_top_panel(&context.style()).inner_margin(Margin::symmetric(8, 5));
        TopBottomPanel::top("docked sliders").frame(frame).show(context, |ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
            let scroll = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            scroll.show(ui, |ui| sliders.chunks(2).for_each(|pair| row(ui, pair)));
        });
    }

    /// The part of `canvas` beside their card.
    pub fn beside(&self, canvas: Rect, session: &Session) -> Rect {
        let has_card = !self.are_docked && live(session).next().is_some();
        canvas.with_min_x(
            canvas.left() + if has_card { ruler_width(session) + WIDTH + 2.0 * MARGIN } else { 0.0 },
        )
    }

    pub fn show(&mut self, context: &Context, canvas: Rect, session: &Session, requests: &mut Requests) {
        if live(session).next().is_none() || self.are_docked {
            return;
        }
        let fill = Palette::of(context).card.gamma_multiply(0.94);
        let frame = Frame::popup(&context.style()).fill(fill).inner_margin(10).shadow(egui::Shadow::NONE);
        let height = (canvas.height() - 2.0 * MARGIN - 22.0).max(40.0);
        let area = Area::new(Id::new("sliders"))
            .fade_in(false)
            .fixed_pos(canvas.min + vec2(ruler_width(session), MARGIN));
        let all = |ui: &mut Ui| {
            ui.set_width(WIDTH);
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(5.0, 2.0), 18.0);
            for (row, (place, slider, target)) in live(session).enumerate() {
                ui.add_space(if row == 0 { 0.0 } else { 6.0 });
                ui.push_id(place, |ui| self.one(ui, place, slider, target, session, requests));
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
        place: usize,
        slider: &ValueSlider,
        target: Target,
        session: &Session,
        requests: &mut Requests,
    ) {
        let (unit, name) = (Unit::of(target.unit()), caption(session.world(), slider, target));
        set_proportions(ui, session.proportions());
        let mut value = session.setting(target).unwrap_or(f64::NAN);
        // A heading reads back within half a turn of 0.
        if target.field() == "heading" && value < slider.min - 1e-9 {
            value += std::f64::consts::TAU;
        }
        let (range, mut given) = (unit.shown(slider.min)..=unit.shown(slider.max), None);
        let head = ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if session.student().is_none()
                    && widgets::bare_button(ui, icon::DOTS_THREE_VERTICAL, tr!(label_and_range))
                {
                    self.open = (self.open != Some(target)).then_some(target);
                }
                given = figure(ui, &name, value, unit, &range).map(|typed| unit.si(typed));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(&name).truncate()).id
                })
                .inner
            })
        });
        let given_first = session.given().find(|given| given.0 == target).map(|given| given.1);
        let first = given_first.unwrap_or_else(|| self.first_value(target, value));
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = ui.available_width() - RESET_WIDTH;
            let mut shown = unit.shown(if value.is_finite() { value } else { slider.max });
            let bar = egui::Slider::new(&mut shown, range).show_value(false).clamping(SliderClamping::Edits);
            if ui.add(bar.trailing_fill(true)).labelled_by(head.inner.inner).changed() {
                given = Some(unit.si(shown));
            }
            // It keeps its room while there is nothing to go back to.
            if value == first || number::beside(value - first, first.abs()) == 0.0 {
                ui.set_invisible();
            }
            if widgets::bare_button(ui, icon::ARROW_U_UP_LEFT, &tr!(reset_slider, value = unit.text(first))) {
                given = Some(first);
            }
        });
        if let Some(value) = given {
            requests.push(Request::SetTarget(target, value));
        }
        if self.open == Some(target) && session.student().is_none() {
            settings(ui, place, target, session, requests);
        }
    }

    fn first_value(&mut self, target: Target, now: f64) -> f64 {
        let known = self.first_values.iter().find(|it| it.0 == target).map(|it| it.1);
        self.first_values.extend(known.is_none().then_some((target, now)));
        known.unwrap_or(now)
    }
}

/// A slider's value, which a click lets the user type. `range` and the result are in the unit that is shown.
fn figure(ui: &mut Ui, name: &str, si: f64, unit: Unit, range: &RangeInclusive<f64>) -> Option<f64> {
    let (id, height) = (ui.id().with("value"), ui.spacing().interact_size.y);
    if is_typed_in(ui, id) {
        let (_, rect) = ui.allocate_space(vec2(TYPING_WIDTH, height));
        let typed = typed_number(ui, id, rect, name, Some(unit.shown(si)), unit.symbol)?;
        if !range.contains(&typed) {
            let [least, most] = [range.start(), range.end()].map(|&end| unit.text(unit.si(end)));
            let (field, text) = (name.to_owned(), unit.text(unit.si(typed)));
            toast::post(ui.ctx(), Notice::NotANumber { field, text, cause: tr!(beyond_slider, least, most) });
        }
        return range.contains(&typed).then_some(typed);
    }
    let text =
        ui.painter().layout_no_wrap(unit.text(si), theme::bold(ui.style(), 13.0), Color32::PLACEHOLDER);
    let (_, rect) = ui.allocate_space(vec2(text.size().x + 7.0, height));
    // As the field for typing does, so that the ids after it stay as they are.
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
    let look = ui.style().interact(&response);
    ui.painter().rect_filled(rect, look.corner_radius, look.bg_fill);
    ui.painter().galley(rect.center() - 0.5 * text.size(), text, look.text_color());
    if response.clicked() {
        response.request_focus();
    }
    response.on_hover_cursor(CursorIcon::Text).on_hover_text(tr!(type_slider_hint));
    None
}

fn settings(ui: &mut Ui, place: usize, target: Target, session: &Session, requests: &mut Requests) {
    let (mut sliders, unit) = (session.view().sliders.clone(), Unit::of(target.unit()));
    let ValueSlider { label, min, max, .. } = &mut sliders[place];
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (5.0, 22.0);
    ui.add_space(3.0);
    ui.add(
        TextEdit::singleline(label).hint_text(tr!(label)).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0)),
    );
    ui.horizontal_wrapped(|ui| {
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
    ui.horizontal_wrapped(|ui| {
        if ui.button(format!("{} {}", icon::CHART_SCATTER, tr!(sweep_it))).clicked() {
            number_menu::sweep(target, session, requests);
        }
        if ui.button(format!("{} {}", icon::TARGET, tr!(solve_for_it))).clicked() {
            number_menu::solve(target, session, requests);
        }
        if ui.button(format!("{} {}", icon::TRASH, tr!(remove))).clicked() {
            sliders.remove(place);
        }
    });
    requests.edit((sliders != session.view().sliders).then_some(Edit::Sliders(sliders)));
}
