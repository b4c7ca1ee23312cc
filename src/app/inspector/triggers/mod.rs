//! The scene's triggers as sentences. A click opens one into its menus: `cue` has its when, and `deed` its actions.

mod cue;
mod deed;
mod menus;

use egui::{Button, Context, Frame, Id, Label, RichText, Sense, Ui};
use egui_phosphor::regular as icon;

use self::menus::Editing;
use super::widgets::spec::{Feel, Spec};
use super::widgets::{form, targets};
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::lab::editing::scripting::ScriptEdit;
use crate::lab::sentences::{names, sentence, watched};
use crate::lab::{Edit, Session};
use crate::limits;
use crate::physics::script::{Action, Party, Trigger, When, Who};
use crate::words::{phrase, tr};

/// The Selection tab lists at most this many.
const MOST_OF_SELECTION: usize = 4;
/// The most characters of a sentence that are shown.
const LONGEST_SENTENCE: usize = 240;
const TIMES: Spec = Spec {
    label: phrase!(trigger_times),
    key: "times",
    hint: phrase!(trigger_times_hint),
    unit: "",
    feel: Feel::Ratio,
    range: (1.0, 1e9),
};

/// The trigger whose menus are shown.
#[derive(Clone, Copy)]
struct Opened {
    place: usize,
    /// It has yet to be scrolled to.
    is_new: bool,
}

/// Where the Scene tab keeps its [`Opened`].
fn of_scene() -> Id {
    Id::new("opened trigger")
}

/// One that notes the time, or cuts the selected link, for the user to change.
pub fn add(context: &Context, session: &Session, requests: &mut Requests) {
    let (start, selection) = (session.start(), session.selection());
    let when = match selection.bodies().first().and_then(|&id| Some((id, start.body(id)?))) {
        Some((id, body)) if body.layers().is_empty() => When::Enters(id),
        Some((id, _)) => When::Hit(Party::Body(id), Party::Any),
        None => When::At(cue::soon(session)),
    };
    let cut = selection.links().first().filter(|&&id| start.link(id).is_some()).map(|&id| Action::Cut(id));
    let mut triggers = start.script().triggers.to_vec();
    context.data_mut(|data| data.insert_temp(of_scene(), Opened { place: triggers.len(), is_new: true }));
    triggers.push(Trigger::new(when, cut.or_else(|| deed::note(start)).into_iter().collect()));
    requests.step(Request::Stroke(Edit::Script(vec![ScriptEdit::Triggers(triggers)])));
}

pub fn all(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let start = session.start();
    ui.label(RichText::new(tr!(triggers)).font(theme::bold(ui.style(), 13.0)));
    // One whose body is deleted waits for Undo, and is not saved.
    list(
        ui,
        of_scene(),
        usize::MAX,
        |trigger| watched(&trigger.when).all(|id| start.body(id).is_some()),
        session,
        requests,
    );
    if form::offer(ui, &format!("{} {}", icon::PLUS, tr!(add_a_trigger)), tr!(add_a_trigger_hint)) {
        add(ui.ctx(), session, requests);
    }
}

/// Those that name the one selected body or link.
pub fn of_selection(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let who = match (session.selection().bodies(), session.selection().links()) {
        (&[id], []) => Who::Body(id),
        ([], &[id]) => Who::Link(id),
        _ => return,
    };
    list(ui, of_scene().with(who), MOST_OF_SELECTION, |trigger| names(trigger, who), session, requests);
}

/// The open one stays listed, so that it does not vanish as it is changed.
fn list(
    ui: &mut Ui,
    memory: Id,
    most: usize,
    is_listed: impl Fn(&Trigger) -> bool,
    session: &Session,
    requests: &mut Requests,
) {
    let (triggers, palette) = (&session.start().script().triggers, Palette::of(ui.ctx()));
    let opened = ui.data(|data| data.get_temp::<Opened>(memory));
    let is_open = |place: usize| opened.is_some_and(|opened| opened.place == place);
    targets::set_owner(ui.ctx(), None);
    for (place, old) in
        triggers.iter().enumerate().filter(|&(place, it)| is_open(place) || is_listed(it)).take(most)
    {
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            let sign = if is_open(place) { icon::CARET_DOWN } else { icon::LIGHTNING };
            let words: String = sentence(session.start(), old).chars().take(LONGEST_SENTENCE).collect();
            let words = Label::new(format!("{sign} {words}")).wrap().selectable(false).sense(Sense::click());
            if ui
                .add(words)
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .on_hover_text(tr!(trigger_sentence_hint))
                .clicked()
            {
                ui.data_mut(|data| match is_open(place) {
                    true => data.remove::<Opened>(memory),
                    false => data.insert_temp(memory, Opened { place, is_new: false }),
                });
            }
            if !is_open(place) {
                return;
            }
            let mut new = old.clone();
            let is_kept = editor(ui, &mut new, place, session, requests);
            if !is_kept {
                ui.data_mut(|data| data.remove::<Opened>(memory));
            }
            if !is_kept || new != *old {
                let mut triggers = triggers.to_vec();
                triggers.splice(place..=place, is_kept.then_some(new));
                requests.edit(Some(Edit::Script(vec![ScriptEdit::Triggers(triggers)])));
            }
        };
        let frame = Frame::NONE.stroke((1.0, palette.border)).corner_radius(6.0).inner_margin(6);
        let card = ui.push_id(("trigger", place), |ui| frame.show(ui, contents)).response;
        if is_open(place) && opened.is_some_and(|opened| opened.is_new) {
            card.scroll_to_me(None);
            ui.data_mut(|data| data.insert_temp(memory, Opened { place, is_new: false }));
        }
    }
}

/// Returns whether the trigger is to stay.
fn editor(
    ui: &mut Ui,
    trigger: &mut Trigger,
    place: usize,
    session: &Session,
    requests: &mut Requests,
) -> bool {
    let mut editing = Editing { session, requests };
    ui.separator();
    cue::show(ui, trigger, &mut editing);
    deed::show_all(ui, trigger, &mut editing);
    ui.separator();
    let times = TIMES.number(ui, Some(trigger.times.map_or(f64::INFINITY, |times| times as f64)));
    match times.map(|times| {
        if times == f64::INFINITY { Ok(None) } else { limits::positive("times", times).map(Some) }
    }) {
        Some(Ok(times)) => trigger.times = times.map(|times| times.round().max(1.0) as u64),
        Some(Err(cause)) => requests.push(Request::Edit(Err(cause))),
        None => {}
    }
    let count = session.world().script().triggers.get(place).map_or(0, |trigger| trigger.done) as usize;
    let [left, right] = form::halves(menus::line(ui));
    form::remark(ui, left, &tr!(trigger_done, count), tr!(trigger_done_hint));
    !form::within(ui, right)
        .add_sized(right.size(), Button::new(format!("{} {}", icon::TRASH, tr!(delete))))
        .clicked()
}
