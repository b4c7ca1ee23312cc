//! What an instrument hands to the window to be saved.

use egui::Ui;
use egui_phosphor::regular as icon;

/// A file that the user wants written. The window asks where.
#[derive(Debug)]
pub struct Export {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// Returns whether it was clicked.
pub fn export_button(ui: &mut Ui, what: &str) -> bool {
    ui.button(format!("{} CSV", icon::DOWNLOAD_SIMPLE))
        .on_hover_text(format!("Save {what} as a CSV file"))
        .clicked()
}
