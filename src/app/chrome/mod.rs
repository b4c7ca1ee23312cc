//! What surrounds the canvas: bars, menus, dialogs, the help and passing messages.

pub mod bars;
pub mod dialog;
pub mod help;
pub mod language;
pub mod menus;
pub mod notice;
pub mod number_menu;
pub mod parts_menu;
pub mod scale;
pub mod student_bar;
pub mod submenu;
pub mod time_offer;
pub mod toast;
pub mod toolbar;
