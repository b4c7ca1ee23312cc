//! The overlay that lists every key and gesture.

use egui::{Context, Grid, Id, Modal, RichText, ScrollArea, Ui};

use crate::app::command::Command;
use crate::app::theme::{self, Palette};
use crate::app::tools::Tool;
use crate::words::{Phrase, phrase, tr};

/// What to do, and what that does.
type Row = (String, String);

const GESTURES: [(Phrase, Phrase); 15] = [
    (phrase!(drag_a_body), phrase!(drag_a_body_does)),
    (phrase!(click), phrase!(click_does)),
    (phrase!(shift_click), phrase!(shift_click_does)),
    (phrase!(drag_on_nothing), phrase!(drag_on_nothing_does)),
    (phrase!(double_click), phrase!(double_click_does)),
    (phrase!(drag_an_arrow), phrase!(drag_an_arrow_does)),
    (phrase!(drag_a_handle), phrase!(drag_a_handle_does)),
    (phrase!(right_click_or_hold), phrase!(right_click_or_hold_does)),
    (phrase!(right_click_a_number), phrase!(right_click_a_number_does)),
    (phrase!(drag_a_wall), phrase!(drag_a_wall_does)),
    (phrase!(hold_ctrl), phrase!(hold_ctrl_does)),
    (phrase!(wheel), phrase!(wheel_does)),
    (phrase!(right_drag), phrase!(right_drag_does)),
    (phrase!(enter_key), phrase!(enter_does)),
    (phrase!(escape_key), phrase!(escape_does)),
];

const KEYBOARD: [(Phrase, Phrase); 9] = [
    (phrase!(help_page_keys), phrase!(help_page_keys_do)),
    (phrase!(help_ctrl_arrows), phrase!(help_ctrl_arrows_do)),
    (phrase!(help_shift_arrows), phrase!(help_shift_arrows_do)),
    (phrase!(enter_key), phrase!(help_enter_does)),
    (phrase!(help_tab), phrase!(help_tab_does)),
    (phrase!(help_part_key), phrase!(help_part_key_does)),
    (phrase!(help_menu_key), phrase!(help_menu_key_does)),
    (phrase!(help_press_keys), phrase!(help_press_keys_do)),
    (phrase!(escape_key), phrase!(help_escape_does)),
];

const FILES: [(&str, Phrase); 6] = [
    ("Ctrl+N", phrase!(new_scene)),
    ("Ctrl+O", phrase!(open)),
    ("Ctrl+S", phrase!(save)),
    ("Ctrl+Shift+S", phrase!(save_as)),
    ("Ctrl+G", phrase!(gallery)),
    ("Ctrl+Q", phrase!(quit)),
];

/// Below this width, in points, the columns stand one under the other.
const WIDE: f32 = 1060.0;

/// `takes_keys` is false in the pass whose key opened it.
pub fn show(context: &Context, is_open: &mut bool, takes_keys: bool) {
    if !*is_open {
        return;
    }
    let screen = context.screen_rect().size();
    let modal = Modal::new(Id::new("help")).frame(egui::Frame::window(&context.style()).inner_margin(20));
    let shown = modal.show(context, |ui| {
        ui.set_width((screen.x - 80.0).clamp(200.0, 1200.0));
        let title = RichText::new(Command::Help.label()).font(theme::bold(ui.style(), 19.0));
        let closed =
            egui::Sides::new().show(ui, |ui| ui.label(title), |ui| ui.button(tr!(close)).clicked()).1;
        let height = (screen.y - 120.0).max(80.0);
        ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                if screen.x < WIDE {
                    (0..3).for_each(|place| column(ui, place));
                } else {
                    ui.columns(3, |columns| {
                        columns.iter_mut().enumerate().for_each(|(place, ui)| column(ui, place))
                    });
                }
            });
        closed
    });
    let toggled = takes_keys && Command::pressed(context).contains(&Command::Help);
    *is_open = !(shown.inner || shown.should_close() || toggled);
}

fn column(ui: &mut Ui, place: usize) {
    let commands = |commands: &[Command]| {
        commands.iter().map(|command| (command.keys(), command.label().to_owned())).collect()
    };
    let row = |keys: &str, what: Phrase| (keys.to_owned(), what.text().to_owned());
    let tools = || {
        Tool::all()
            .map(Tool::card)
            .map(|card| (format!("{}   {} {}", card.keys(), card.icon, card.name), card.usage.to_owned()))
    };
    match place {
        0 => {
            section(ui, phrase!(pointer), GESTURES.map(|(keys, what)| row(keys.text(), what)).into());
            section(ui, phrase!(help_keyboard), KEYBOARD.map(|(keys, what)| row(keys.text(), what)).into());
            section(ui, phrase!(help_files), FILES.map(|(keys, what)| row(keys, what)).into());
        }
        1 => {
            section(ui, phrase!(running), commands(&Command::OF_TIME));
            section(ui, phrase!(editing), commands(&Command::OF_EDITING));
            section(ui, phrase!(view), commands(&Command::OF_VIEW));
        }
        _ => section(ui, phrase!(tools), tools().collect()),
    }
}

fn section(ui: &mut Ui, title: Phrase, rows: Vec<Row>) {
    let palette = Palette::of(ui.ctx());
    ui.add_space(8.0);
    ui.label(RichText::new(title.text()).heading().color(palette.accent));
    let keys_width = if title == phrase!(pointer) || title == phrase!(help_keyboard) { 134.0 } else { 100.0 };
    Grid::new(title).num_columns(2).min_col_width(keys_width).min_row_height(18.0).spacing([6.0, 4.0]).show(
        ui,
        |ui| {
            for (keys, what) in rows {
                ui.label(RichText::new(keys).font(theme::bold(ui.style(), 12.5)));
                ui.add(egui::Label::new(RichText::new(what).size(12.5).color(palette.weak_text)).wrap());
                ui.end_row();
            }
        },
    );
}
