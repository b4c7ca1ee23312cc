//! The row that chooses a key of the keyboard.

use egui::{ComboBox, Ui, WidgetInfo, WidgetType};

use super::form;
use crate::physics::Key;
use crate::words::{Phrase, tr};

/// `shown` is `None` where the selected things differ. Returns a choice, which may be no key.
pub fn key_row(ui: &mut Ui, label: Phrase, hint: &str, shown: Option<Option<Key>>) -> Option<Option<Key>> {
    let room = form::row(ui, label.text(), hint);
    let name =
        |key: Option<Key>| key.map_or_else(|| tr!(no_key).to_owned(), |key| tr!(key_name, key = key.name()));
    let list = ComboBox::from_id_salt(label)
        .width(room.width())
        .selected_text(shown.map_or(tr!(mixed).to_owned(), name));
    let mut chosen = None;
    let opened = list.show_ui(&mut form::within(ui, room), |ui| {
        for key in std::iter::once(None).chain(Key::all().map(Some)) {
            if ui.selectable_label(shown == Some(key), name(key)).clicked() {
                chosen = Some(key);
            }
        }
    });
    opened.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, label.text()));
    chosen
}
