//! The menu of languages.

use egui::Ui;
use egui_phosphor::regular as icon;

use super::submenu;
use crate::app::files::Files;
use crate::words::{Language, tr};

/// Its sign lets it be found by someone who cannot read the present language.
pub fn menu(ui: &mut Ui, files: &mut Files) {
    submenu::show(ui, format!("{} {}", icon::TRANSLATE, tr!(language)), |ui| {
        let before = files.preferences().language.as_deref().and_then(Language::of);
        let mut chosen = before;
        ui.radio_value(&mut chosen, None, tr!(language_of_system));
        for language in Language::all() {
            ui.radio_value(&mut chosen, Some(language), language.name());
        }
        if chosen != before {
            let tag = chosen.map(|language| language.tag().to_owned());
            files.change_preferences(|preferences| preferences.language.clone_from(&tag));
            ui.close_menu();
        }
    });
}
