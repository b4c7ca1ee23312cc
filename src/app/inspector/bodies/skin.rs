//! The row of the selected bodies' skins.

use std::f64::consts::FRAC_PI_2;

use egui::Ui;
use egui_phosphor::regular as icon;

use super::picked::Picked;
use crate::app::inspector::widgets::form;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::lab::editing::edit::BodyField;
use crate::physics::Body;
use crate::picture::Skin;
use crate::words::tr;

pub fn show(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let room = form::row(ui, tr!(skin), tr!(skin_hint));
    let mut line = form::within(ui, room);
    line.spacing_mut().item_spacing.x = 4.0;
    if line.button(tr!(choose_skin)).on_hover_text(tr!(skin_hint)).clicked() {
        requests.push(Request::Window(WindowRequest::ChooseSkin));
    }
    if picked.each(Body::skin).all(|skin| skin.is_none()) {
        return;
    }
    if line.button(icon::ARROW_COUNTER_CLOCKWISE).on_hover_text(tr!(turn_skin)).clicked() {
        requests.edit(Some(picked.set_each(|body| {
            let Skin { picture, placement } = body.skin()?;
            let angle = placement.across.to_angle() + FRAC_PI_2;
            Some(BodyField::Skin(Some(Skin::covering(picture.clone(), body.shape(), angle))))
        })));
    }
    if line.button(icon::TRASH).on_hover_text(tr!(remove_skin)).clicked() {
        requests.edit(picked.set(Some(BodyField::Skin(None))));
    }
}
