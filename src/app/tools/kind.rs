//! The tools, with their names, icons, keys and instructions.

use egui::Key;
use egui_phosphor::regular as icon;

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
    Spring,
    Rod,
    Rope,
    Pin,
    Motor,
    Weld,
    Chain,
    Pulley,
    Slider,
    Force,
    Ruler,
}

/// How a tool is presented.
pub struct Card {
    pub name: &'static str,
    pub icon: &'static str,
    pub key: Key,
    pub usage: &'static str,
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
            &[Self::Eraser],
        ],
        &[
            &[Self::Spring],
            &[Self::Rope, Self::Rod, Self::Pulley, Self::Chain],
            &[Self::Pin, Self::Motor, Self::Weld, Self::Slider],
            &[Self::Force],
        ],
        &[&[Self::Ruler]],
    ];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::SLOTS.into_iter().flatten().copied().flatten().copied()
    }

    pub fn card(self) -> Card {
        let card = |name, icon, key, usage| Card { name, icon, key, usage };
        match self {
            Self::Select => card(
                "Select",
                icon::CURSOR,
                Key::V,
                "Drag a body to throw it, or click it to change it. Double-click to add a ball.",
            ),
            Self::Ball => {
                card("Ball", icon::CIRCLE, Key::B, "Click, or drag from the centre out to the rim.")
            }
            Self::Box => {
                card("Box", icon::SQUARE, Key::X, "Drag from corner to corner. Shift makes a square.")
            }
            Self::Polygon => card(
                "Polygon",
                icon::POLYGON,
                Key::P,
                "Draw freehand, or click the corners and then the first again. Backspace takes one back.",
            ),
            Self::Wall => card(
                "Wall",
                icon::LINE_SEGMENT,
                Key::W,
                "Drag out a fixed wall or ramp. Shift keeps to round angles.",
            ),
            Self::Track => card(
                "Track",
                icon::BEZIER_CURVE,
                Key::A,
                "Draw a curve, or click corners and the last twice. Drag an edge's middle to bend it.",
            ),
            Self::Brush => {
                card("Brush", icon::CIRCLES_THREE, Key::U, "Hold to pour balls. Zoom in for smaller ones.")
            }
            Self::Eraser => {
                card("Eraser", icon::ERASER, Key::D, "Click or sweep over bodies and links to delete them.")
            }
            Self::Spring => card(
                "Spring",
                icon::WAVE_TRIANGLE,
                Key::S,
                "Drag a spring from a body or the background to another.",
            ),
            Self::Rod => {
                card("Rod", icon::BARBELL, Key::O, "Drag a rod from a body or the background to another.")
            }
            Self::Rope => {
                card("Rope", icon::LASSO, Key::L, "Drag a rope from a body or the background to another.")
            }
            Self::Pin => card(
                "Pin",
                icon::PUSH_PIN,
                Key::N,
                "Click where two bodies overlap, or on one to pin it to the background.",
            ),
            Self::Motor => card("Motor", icon::GEAR, Key::T, "Click a body to put in a pin that turns it."),
            Self::Weld => card(
                "Weld",
                icon::NUT,
                Key::J,
                "Click where two bodies overlap, or drag from one to another, to make them one.",
            ),
            Self::Chain => card(
                "Chain",
                icon::LINK,
                Key::C,
                "Drag to lay a row of linked balls. Shift also fastens the far end to the background.",
            ),
            Self::Pulley => card(
                "Pulley",
                icon::ARROW_U_RIGHT_DOWN,
                Key::Y,
                "Drag from one body to another. Or click one, then one or two pulleys, then the other.",
            ),
            Self::Slider => card(
                "Slider",
                icon::ARROWS_OUT_LINE_HORIZONTAL,
                Key::Z,
                "Drag from a body along its rail, as far as its stop. A click makes a level rail.",
            ),
            Self::Force => card(
                "Force",
                icon::ARROW_FAT_RIGHT,
                Key::Q,
                "Drag an arrow from a body to push it. Shift keeps to round angles.",
            ),
            Self::Ruler => card("Ruler", icon::RULER, Key::M, "Drag to measure a distance and its angle."),
        }
    }
}
