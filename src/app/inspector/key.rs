//! The row that chooses a key of the keyboard.

use egui::{ComboBox, Ui, WidgetInfo, WidgetType};

use super::field::MIXED;
use super::form;
use crate::physics::Key;

/// `shown` is `None` where the selected things differ. Returns a choice, which may be no key.
pub fn key_row(ui: &mut Ui, label: &str, hint: &str, shown: Option<Option<Key>>) -> Option<Option<Key>> {
    let room = form::row(ui, label, hint);
    let name = |key: Option<Key>| key.map_or("none", Key::name);
    let list = ComboBox::from_id_salt(label).width(room.width()).selected_text(shown.map_or(MIXED, name));
    let mut chosen = None;
    let opened = list.show_ui(&mut form::within(ui, room), |ui| {
        for key in std::iter::once(None).chain(Key::all().map(Some)) {
            if ui.selectable_label(shown == Some(key), name(key)).clicked() {
                chosen = Some(key);
            }
        }
    });
    opened.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, label));
    chosen
}
