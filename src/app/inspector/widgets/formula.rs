//! The box in which a formula is typed, and the card under it that helps.
//!
//! Only a formula that reads is handed in, and only when the user is done. Any other stays in its box.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align, Align2, Area, Button, Frame, Id, Key, Layout, Modifiers, Order, Rect, RichText, Stroke,
    StrokeKind, TextEdit, TextFormat, TextStyle, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::completion::{Completion, completions};
use crate::app::chrome::number_menu;
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::formula::{Mistake, Problem};
use crate::lab::editing::scripting::ScriptEdit;
use crate::lab::{Edit, Session};
use crate::number;
use crate::physics::script::{ParameterName, Target, Typed, Who};
use crate::physics::{BodyId, World};
use crate::scene::naming::variables::{self, Scope};
use crate::words::tr;

/// In points.
const CARD_WIDTH: f32 = 260.0;
const PADDING: f32 = 6.0;

#[derive(Clone, Default)]
struct Draft {
    text: String,
    /// The formula that it began as. When that changes, as by Undo, the draft is dropped.
    original: String,
    /// The offer that the arrow keys have reached.
    chosen: Option<usize>,
    /// Those of the last pass, to which a key or a click answers.
    offers: Vec<Offer>,
    /// Where the card was, while the box had the focus.
    card: Option<Rect>,
    /// Asked for in the last pass. It can have its slider only once it is there.
    new_parameter: Option<ParameterName>,
}

#[derive(Clone)]
enum Offer {
    Name(Completion),
    Parameter(ParameterName),
}

/// Gives the formula when the user is done with it, if it has changed: `Some(None)` if they emptied it.
/// `it` is the body whose `x` a bare `x` is. `id` must tell one owner's formula from another's.
#[allow(clippy::too_many_arguments, reason = "where it is, and what it is a formula of")]
pub fn field(
    ui: &mut Ui,
    id: Id,
    rect: Rect,
    name: &str,
    session: &Session,
    scope: Scope,
    it: Option<BodyId>,
    formula: Option<&Typed>,
    requests: &mut Requests,
) -> Option<Option<Typed>> {
    Editor { id, name, session, scope, it, is_in_menu: false }.show(ui, rect, formula, requests)
}

/// A row of a menu for a new formula to plot or measure. The menu closes when it is given.
pub fn in_menu(ui: &mut Ui, session: &Session, requests: &mut Requests) -> Option<Typed> {
    let (_, rect) = ui.allocate_space(vec2(CARD_WIDTH, 22.0));
    let (id, name) = (ui.id().with("formula"), tr!(formula));
    let editor = Editor { id, name, session, scope: Scope::View, it: None, is_in_menu: true };
    editor.show(ui, rect, None, requests).flatten().inspect(|_| ui.close_menu())
}

struct Editor<'a> {
    id: Id,
    name: &'a str,
    session: &'a Session,
    scope: Scope,
    it: Option<BodyId>,
    /// A click on a card of its own would close a menu, so there the help is part of it.
    is_in_menu: bool,
}

impl Editor<'_> {
    /// Triggers are the start's, and may name a body that the run has removed.
    fn world(&self) -> &World {
        if matches!(self.scope, Scope::Condition | Scope::Action) {
            self.session.start()
        } else {
            self.session.world()
        }
    }

    fn read(&self, text: &str) -> Result<Option<Typed>, Mistake> {
        (!text.trim().is_empty()).then(|| variables::read(text, self.scope, self.world())).transpose()
    }

    fn show(
        &self,
        ui: &mut Ui,
        rect: Rect,
        formula: Option<&Typed>,
        requests: &mut Requests,
    ) -> Option<Option<Typed>> {
        let original = formula.map(|formula| variables::spell(formula, self.world())).unwrap_or_default();
        let kept =
            ui.data_mut(|data| data.remove_temp::<Draft>(self.id)).filter(|it| it.original == original);
        let mut draft =
            kept.unwrap_or_else(|| Draft { text: original.clone(), original, ..Draft::default() });
        let (card, made) = (draft.card.take(), draft.new_parameter.take());
        for target in made.iter().flat_map(|&name| Target::all(Who::Parameter(name), self.world())) {
            number_menu::add_slider(target, self.session, requests);
        }
        if card.is_some() && self.has_focus(ui) {
            self.take_keys(ui, &mut draft, requests);
        }
        self.text_box(ui, rect, &mut draft);
        if card.is_some() && ui.input(|input| input.key_pressed(Key::Escape)) {
            return None;
        }
        if draft.text == draft.original && card.is_none() && !self.has_focus(ui) {
            self.value_beside(ui, rect, &draft.text, formula);
            return None;
        }

        let read = self.read(&draft.text);
        let stays = ui.input(|input| {
            let is_on_card =
                card.zip(input.pointer.interact_pos()).is_some_and(|(card, at)| card.contains(at));
            is_on_card && (input.pointer.any_down() || input.pointer.any_released())
                || card.is_some() && read.is_err() && input.key_pressed(Key::Enter)
        });
        if stays {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        // In a menu, a click elsewhere is meant for another of its rows.
        let is_left =
            !self.has_focus(ui) && (!self.is_in_menu || ui.input(|input| input.key_pressed(Key::Enter)));
        let is_done = made.is_some() || card.is_some() && is_left;
        if let Some(read) = read.as_ref().ok().filter(|_| is_done) {
            ui.memory_mut(|memory| memory.surrender_focus(self.id));
            return (draft.text != draft.original).then(|| read.clone());
        }
        if self.has_focus(ui) {
            self.card(ui, rect, &mut draft, &read, requests);
        } else {
            ui.painter().rect_stroke(rect, 4.0, (1.0, Palette::of(ui.ctx()).error), StrokeKind::Inside);
        }
        ui.data_mut(|data| data.insert_temp(self.id, draft));
        None
    }

    fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id))
    }

    fn take_keys(&self, ui: &Ui, draft: &mut Draft, requests: &mut Requests) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let Some(last) = draft.offers.len().checked_sub(1) else { return };
        if pressed(Key::ArrowDown) {
            draft.chosen = Some(draft.chosen.map_or(0, |chosen| (chosen + 1).min(last)));
        }
        if pressed(Key::ArrowUp) {
            draft.chosen = draft.chosen.and_then(|chosen| chosen.checked_sub(1));
        }
        let is_typing = ui.input(|input| input.events.iter().any(|it| matches!(it, egui::Event::Text(_))));
        if let Some(chosen) = draft.chosen.filter(|_| !is_typing && pressed(Key::Enter)) {
            self.accept(ui, draft, chosen, requests);
        }
    }

    fn accept(&self, ui: &Ui, draft: &mut Draft, offer: usize, requests: &mut Requests) {
        draft.chosen = None;
        ui.ctx().request_repaint();
        match std::mem::take(&mut draft.offers).get(offer) {
            Some(Offer::Name(completion)) => {
                let end = completion.put_in(&mut draft.text);
                let mut state = TextEdit::load_state(ui.ctx(), self.id).unwrap_or_default();
                let cursor = CCursor::new(draft.text[..end].chars().count());
                state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
                state.store(ui.ctx(), self.id);
            }
            Some(&Offer::Parameter(name)) => {
                requests.edit(Some(Edit::Script(vec![ScriptEdit::Parameter(name, Some(1.0))])));
                draft.new_parameter = Some(name);
            }
            None => {}
        }
    }

    fn text_box(&self, ui: &mut Ui, rect: Rect, draft: &mut Draft) {
        let (palette, original) = (Palette::of(ui.ctx()), &draft.original);
        let mut marked = |ui: &Ui, text: &str, _: f32| {
            let plain = TextFormat::simple(TextStyle::Body.resolve(ui.style()), palette.text);
            let underline = Stroke::new(1.5_f32, palette.error);
            let wrong = TextFormat { color: palette.error, underline, ..plain.clone() };
            let mistake = (text != original).then(|| self.read(text).err()).flatten();
            let place =
                mistake.map(|it| it.place).filter(|it| text.get(it.clone()).is_some()).unwrap_or(0..0);
            let mut job = LayoutJob::default();
            job.append(&text[..place.start], 0.0, plain.clone());
            job.append(&text[place.clone()], 0.0, wrong);
            job.append(&text[place.end..], 0.0, plain);
            ui.fonts(|fonts| fonts.layout_job(job))
        };
        let hint = if self.is_in_menu { tr!(formula_to_measure) } else { tr!(formula_placeholder) };
        let edit = TextEdit::singleline(&mut draft.text).id(self.id).hint_text(hint).layouter(&mut marked);
        let response =
            ui.new_child(UiBuilder::new().max_rect(rect)).put(rect, edit.margin(vec2(PADDING, 3.0)));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, ui.is_enabled(), self.name));
        if response.changed() {
            draft.chosen = None;
        }
        if !self.has_focus(ui) && draft.text != draft.original {
            response.on_hover_text(tr!(formula_not_in_use));
        }
    }

    /// `None` where it would tell a student too much.
    fn value(&self, formula: &Typed) -> Option<String> {
        let value =
            (!self.session.secrets().conceal_formula(formula, self.it)).then(|| match self.scope {
                Scope::View => self.session.reading().reckon(formula),
                _ => self.session.world().reckon(formula, self.it),
            })?;
        Some(if value.is_finite() {
            format!("= {}", number::short(value))
        } else {
            tr!(no_value_now).to_owned()
        })
    }

    /// At the end of the box, if the text leaves room.
    fn value_beside(&self, ui: &Ui, rect: Rect, text: &str, formula: Option<&Typed>) {
        let formula = formula.filter(|formula| !formula.variables().is_empty());
        let Some(value) = formula.and_then(|formula| self.value(formula)) else { return };
        let colour = Palette::of(ui.ctx()).weak_text;
        let [text, value] = [(text.to_owned(), TextStyle::Body), (value, TextStyle::Small)]
            .map(|(text, style)| ui.painter().layout_no_wrap(text, style.resolve(ui.style()), colour));
        if text.size().x + value.size().x + 3.0 * PADDING < rect.width() {
            let place =
                Align2::RIGHT_CENTER.anchor_size(rect.right_center() - vec2(PADDING, 0.0), value.size());
            ui.painter().galley(place.min, value, colour);
        }
    }

    fn offers(&self, ui: &Ui, text: &str, mistake: Option<&Mistake>) -> Vec<Offer> {
        let cursor = TextEdit::load_state(ui.ctx(), self.id).and_then(|state| state.cursor.char_range());
        let cursor = cursor.and_then(|range| text.char_indices().nth(range.primary.index));
        let names = completions(text, cursor.map_or(text.len(), |it| it.0), self.scope, self.world());
        let unknown = mistake.and_then(|mistake| match &mistake.problem {
            Problem::UnknownName { name, .. } => variables::parameter_name(name).ok(),
            _ => None,
        });
        let unknown = unknown.filter(|_| self.session.student().is_none());
        names.into_iter().map(Offer::Name).chain(unknown.map(Offer::Parameter)).collect()
    }

    fn card(
        &self,
        ui: &mut Ui,
        rect: Rect,
        draft: &mut Draft,
        read: &Result<Option<Typed>, Mistake>,
        requests: &mut Requests,
    ) {
        draft.offers = self.offers(ui, &draft.text, read.as_ref().err());
        // Enter cannot hand a mistake in, so it takes the first way out of it.
        draft.chosen = draft.chosen.or(read.is_err().then_some(0)).filter(|&it| it < draft.offers.len());
        let help = |ui: &mut Ui| {
            ui.set_width(CARD_WIDTH);
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| self.help(ui, draft, read)).inner
        };
        let shown = if self.is_in_menu {
            ui.vertical(help)
        } else {
            let is_low = rect.bottom() + 260.0 > ui.ctx().screen_rect().bottom();
            let (pivot, at) = match is_low {
                true => (Align2::LEFT_BOTTOM, rect.left_top() - vec2(0.0, 3.0)),
                false => (Align2::LEFT_TOP, rect.left_bottom() + vec2(0.0, 3.0)),
            };
            let area = Area::new(self.id.with("card")).order(Order::Tooltip).fade_in(false);
            area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| Frame::popup(ui.style()).show(ui, help).inner)
        };
        draft.card = Some(shown.response.rect);
        if let Some(clicked) = shown.inner {
            self.accept(ui, draft, clicked, requests);
        }
    }

    /// Returns the offer that was clicked.
    fn help(&self, ui: &mut Ui, draft: &Draft, read: &Result<Option<Typed>, Mistake>) -> Option<usize> {
        let palette = Palette::of(ui.ctx());
        let (text, colour) = match read {
            Ok(Some(formula)) => (self.value(formula).unwrap_or_default(), palette.text),
            Ok(None) => (self.vocabulary().to_owned(), palette.weak_text),
            Err(mistake) => (capitalised(&mistake.to_string()), palette.error),
        };
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add(egui::Label::new(RichText::new(text).size(12.0).color(colour)).wrap())
        });
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut clicked = None;
        for (place, offer) in draft.offers.iter().enumerate() {
            let text = match offer {
                Offer::Name(completion) => completion.name.clone(),
                Offer::Parameter(name) => {
                    format!("{}  {}", icon::SLIDERS_HORIZONTAL, tr!(make_a_parameter, name = name.as_str()))
                }
            };
            let is_chosen = draft.chosen == Some(place);
            let button = Button::new(text).selected(is_chosen).truncate();
            if ui.add(if is_chosen { button.shortcut_text("↵") } else { button }).clicked() {
                clicked = Some(place);
            }
        }
        clicked
    }

    fn vocabulary(&self) -> &'static str {
        match self.scope {
            Scope::Force => tr!(names_in_a_force),
            Scope::Potential => tr!(names_in_a_potential),
            Scope::Motion => tr!(names_in_a_motion),
            Scope::Condition => tr!(names_in_a_condition),
            Scope::Action | Scope::View => tr!(names_in_a_formula),
        }
    }
}

fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
