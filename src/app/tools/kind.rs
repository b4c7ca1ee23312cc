//! The tools, with their names, icons, keys and instructions.

use egui::{Key, KeyboardShortcut, Modifiers};
use egui_phosphor::regular as icon;

use crate::words::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Ball,
    Box,
    Polygon,
    Wall,
    Track,
    Brush,
    Eraser,
    Knife,
    Spring,
    Rod,
    Rope,
    Pin,
    Motor,
    Weld,
    Chain,
    Pulley,
    Slider,
    Gear,
    Force,
    Ruler,
}

/// How a tool is presented.
pub struct Card {
    pub name: &'static str,
    pub icon: &'static str,
    pub shortcut: KeyboardShortcut,
    pub usage: &'static str,
}

impl Card {
    /// Its shortcut, as short as can be.
    pub fn keys(&self) -> String {
        format!(
            "{}{}",
            if self.shortcut.modifiers.shift { icon::ARROW_FAT_UP } else { "" },
            self.shortcut.logical_key.name()
        )
    }
}

impl Tool {
    /// The strip: groups of buttons, each for one tool or for a family of them.
    pub const SLOTS: [&[&[Self]]; 4] = [
        &[&[Self::Select]],
        &[
            &[Self::Ball],
            &[Self::Box],
            &[Self::Polygon],
            &[Self::Wall],
            &[Self::Track],
            &[Self::Brush],
            &[Self::Eraser, Self::Knife],
        ],
        &[
            &[Self::Spring],
            &[Self::Rope, Self::Rod, Self::Pulley, Self::Chain],
            &[Self::Pin, Self::Motor, Self::Weld, Self::Slider, Self::Gear],
            &[Self::Force],
        ],
        &[&[Self::Ruler]],
    ];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::SLOTS.into_iter().flatten().copied().flatten().copied()
    }

    pub fn card(self) -> Card {
        let card = |name, icon, key, usage| Card {
            name,
            icon,
            shortcut: KeyboardShortcut::new(Modifiers::NONE, key),
            usage,
        };
        let shifted = |name, icon, key, usage| Card {
            name,
            icon,
            shortcut: KeyboardShortcut::new(Modifiers::SHIFT, key),
            usage,
        };
        match self {
            Self::Select => card(tr!(select), icon::CURSOR, Key::V, tr!(select_usage)),
            Self::Ball => card(tr!(ball), icon::CIRCLE, Key::B, tr!(ball_usage)),
            Self::Box => card(tr!(box_tool), icon::SQUARE, Key::X, tr!(box_usage)),
            Self::Polygon => card(tr!(polygon), icon::POLYGON, Key::P, tr!(polygon_usage)),
            Self::Wall => card(tr!(wall), icon::LINE_SEGMENT, Key::W, tr!(wall_usage)),
            Self::Track => card(tr!(track), icon::BEZIER_CURVE, Key::A, tr!(track_usage)),
            Self::Brush => card(tr!(brush), icon::CIRCLES_THREE, Key::U, tr!(brush_usage)),
            Self::Eraser => card(tr!(eraser), icon::ERASER, Key::D, tr!(eraser_usage)),
            Self::Knife => shifted(tr!(knife), icon::KNIFE, Key::K, tr!(knife_usage)),
            Self::Spring => card(tr!(spring), icon::WAVE_TRIANGLE, Key::S, tr!(spring_usage)),
            Self::Rod => card(tr!(rod), icon::BARBELL, Key::O, tr!(rod_usage)),
            Self::Rope => card(tr!(rope), icon::LASSO, Key::L, tr!(rope_usage)),
            Self::Pin => card(tr!(pin), icon::PUSH_PIN, Key::N, tr!(pin_usage)),
            Self::Motor => card(tr!(motor), icon::GEAR, Key::T, tr!(motor_usage)),
            Self::Weld => card(tr!(weld), icon::NUT, Key::J, tr!(weld_usage)),
            Self::Chain => card(tr!(chain), icon::LINK, Key::C, tr!(chain_usage)),
            Self::Pulley => card(tr!(pulley), icon::ARROW_U_RIGHT_DOWN, Key::Y, tr!(pulley_usage)),
            Self::Slider => {
                card(tr!(slider_link), icon::ARROWS_OUT_LINE_HORIZONTAL, Key::Z, tr!(slider_usage))
            }
            Self::Gear => shifted(tr!(gear_tool), icon::GEAR_SIX, Key::G, tr!(gear_usage)),
            Self::Force => card(tr!(force), icon::ARROW_FAT_RIGHT, Key::Q, tr!(force_usage)),
            Self::Ruler => card(tr!(ruler), icon::RULER, Key::M, tr!(ruler_usage)),
        }
    }
}
