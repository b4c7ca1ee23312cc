//! The button that saves an instrument's values.

use egui::Ui;
use egui_phosphor::regular as icon;

/// Returns whether it was clicked.
pub fn export_button(ui: &mut Ui, hint: &str) -> bool {
    ui.button(format!("{} CSV", icon::DOWNLOAD_SIMPLE)).on_hover_text(hint).clicked()
}
