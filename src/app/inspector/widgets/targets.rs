//! Gives each number of the panel its menu, from which it is put on a slider, swept or hidden.
//!
//! A field does not know whose number it shows. So it is listed as it is laid out, with the owner that
//! its tab named last, and the menus are added afterwards.

use egui::{Context, Id, Response};

use crate::app::chrome::number_menu;
use crate::app::requests::Requests;
use crate::lab::Session;
use crate::scene::naming::{Target, Who};
use crate::words::tr;

#[derive(Clone, Default)]
struct Fields {
    owner: Option<Who>,
    listed: Vec<(Response, Who, String)>,
}

fn with_fields<R>(context: &Context, action: impl FnOnce(&mut Fields) -> R) -> R {
    context.data_mut(|data| action(data.get_temp_mut_or_default(Id::new("fields of the panel"))))
}

/// The fields that follow are that owner's, or the first one's of several.
pub fn set_owner(context: &Context, owner: Option<Who>) {
    with_fields(context, |fields| fields.owner = owner);
}

/// `key` and `part` name its number, as `gravity` and `y` do. The part may be empty.
pub fn list(response: &Response, key: &str, part: &str) {
    if response.secondary_clicked() || response.context_menu_opened() {
        let name = if part.is_empty() || key.starts_with("drums") {
            key.to_owned()
        } else {
            format!("{key}.{part}")
        };
        with_fields(&response.ctx, |fields| {
            fields.listed.extend(fields.owner.map(|who| (response.clone(), who, name)))
        });
    }
}

pub fn show_menus(context: &Context, session: &Session, requests: &mut Requests) {
    for (response, who, name) in with_fields(context, std::mem::take).listed {
        let name = if let Who::Parameter(own) = who { own.to_string() } else { name };
        response.context_menu(|ui| match Target::of(who, &name, session.world()) {
            Ok(target) => number_menu::menu(ui, target, session, requests),
            Err(_) => _ = ui.weak(tr!(derived_number)),
        });
    }
}
