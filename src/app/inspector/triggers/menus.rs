//! What the menus of a trigger are made of.

use egui::{ComboBox, Rect, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::inspector::widgets::{form, formula};
use crate::app::requests::Requests;
use crate::lab::Session;
use crate::physics::script::Typed;
use crate::physics::{BodyId, LinkId};
use crate::scene::naming::variables::Scope;

/// A menu lists this many bodies or links. In a larger scene, the wanted one is named or selected first.
pub const MOST_LISTED: usize = 100;

pub struct Editing<'a> {
    pub session: &'a Session,
    pub requests: &'a mut Requests,
}

impl Editing<'_> {
    /// Those of the start: the selected ones, the named ones, and the rest.
    pub fn bodies(&self) -> Vec<BodyId> {
        let (start, selection) = (self.session.start(), self.session.selection());
        let mut ids: Vec<BodyId> = start.body_ids().collect();
        ids.sort_by_cached_key(|&id| {
            (!selection.has_body(id), start.body(id).is_some_and(|body| body.name().is_none()))
        });
        ids.truncate(MOST_LISTED);
        ids
    }

    pub fn links(&self) -> Vec<LinkId> {
        let mut ids: Vec<LinkId> = self.session.start().link_ids().collect();
        ids.sort_by_cached_key(|&id| !self.session.selection().has_link(id));
        ids.truncate(MOST_LISTED);
        ids
    }

    /// On a line of its own. An emptied field keeps its formula.
    pub fn formula(&mut self, ui: &mut Ui, name: &str, scope: Scope, typed: &mut Typed) {
        let (id, rect) = (ui.id().with("formula"), line(ui));
        let given = formula::field(ui, id, rect, name, self.session, scope, None, Some(typed), self.requests);
        given.flatten().into_iter().for_each(|new| *typed = new);
    }
}

/// The room for one line of controls.
pub fn line(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y)).1
}

/// A menu that fills `rect` and shows `value`. `name` is for a screen reader, and sets it apart from its neighbours.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    value: &mut T,
    options: impl FnOnce() -> Vec<T>,
    words: impl Fn(&T) -> String,
) {
    let short = |value: &T| words(value).replace('\n', " ").chars().take(40).collect::<String>();
    let list = ComboBox::from_id_salt((ui.id(), name))
        .width(rect.width())
        .height(320.0)
        .truncate()
        .selected_text(short(value));
    let opened = list.show_ui(&mut form::within(ui, rect), |ui| {
        for option in options() {
            let text = short(&option);
            ui.selectable_value(value, option, text);
        }
    });
    opened.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
}
