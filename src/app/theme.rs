//! The fonts, the colours and the spacing, in a dark and a light theme.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, Visuals, vec2,
};

use super::text;
use crate::physics::{Body, BodyId};
use crate::scene::palette;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours of bodies, for curves and bars too.
pub const SERIES: [Color32; palette::COLOURS.len()] = {
    let (mut series, mut place) = ([Color32::BLACK; palette::COLOURS.len()], 0);
    while place < series.len() {
        let [red, green, blue] = palette::COLOURS[place];
        series[place] = Color32::from_rgb(red, green, blue);
        place += 1;
    }
    series
};

/// From slow to fast. It grows lighter all the way, so it reads without its hues.
const HEAT: [Color32; 5] = [rgb(0x3f48b8), rgb(0x8c3fb5), rgb(0xd6517d), rgb(0xf7903d), rgb(0xf5e03a)];

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub dark: bool,
    pub text: Color32,
    pub weak_text: Color32,
    /// What is chosen or switched on.
    pub accent: Color32,
    /// Text on the accent.
    pub on_accent: Color32,
    pub warning: Color32,
    pub error: Color32,
    pub panel: Color32,
    /// Menus, tooltips and floating windows.
    pub card: Color32,
    /// Buttons and fields.
    pub control: Color32,
    pub border: Color32,
    /// The canvas where bodies can be.
    pub room: Color32,
    /// The canvas beyond the walls.
    pub outside: Color32,
    pub wall: Color32,
    /// A body of infinite mass that has no colour of its own.
    pub fixed: Color32,
    pub link: Color32,
    pub rope: Color32,
    /// The outline of what is selected.
    pub selection: Color32,
}

impl Palette {
    pub const DARK: Self = Self {
        dark: true,
        text: rgb(0xdde2ec),
        weak_text: rgb(0x939db1),
        accent: rgb(0x5ab4f0),
        on_accent: rgb(0x0b1522),
        warning: rgb(0xf2b23e),
        error: rgb(0xff8577),
        panel: rgb(0x1d212b),
        card: rgb(0x242935),
        control: rgb(0x303747),
        border: rgb(0x363d4e),
        room: rgb(0x12151c),
        outside: rgb(0x181c24),
        wall: rgb(0x566178),
        fixed: rgb(0x707c95),
        link: rgb(0xc3cbdb),
        rope: rgb(0xd2ac78),
        selection: rgb(0xffffff),
    };

    pub const LIGHT: Self = Self {
        dark: false,
        text: rgb(0x1e2532),
        weak_text: rgb(0x5c6679),
        accent: rgb(0x0b6cb8),
        on_accent: rgb(0xffffff),
        warning: rgb(0xa35b00),
        error: rgb(0xc22f22),
        panel: rgb(0xf3f4f7),
        card: rgb(0xfcfcfd),
        control: rgb(0xe0e4eb),
        border: rgb(0xcfd4de),
        room: rgb(0xffffff),
        outside: rgb(0xe8ebf0),
        wall: rgb(0x7a859b),
        fixed: rgb(0x97a1b4),
        link: rgb(0x434d61),
        rope: rgb(0x94672b),
        selection: rgb(0x10151f),
    };

    /// The palette of the theme in use.
    pub fn of(context: &egui::Context) -> &'static Self {
        if context.style().visuals.dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    /// A body's own colour, or the one that it takes from the palette.
    #[inline]
    pub fn body(&self, id: BodyId, body: &Body) -> Color32 {
        let [red, green, blue] = match body.colour() {
            Some(own) => own,
            None if body.mass().is_infinite() => return self.fixed,
            None => palette::default_colour(id.number() as usize),
        };
        Color32::from_rgb(red, green, blue)
    }
}

/// The colour for a `share`, from 0 to 1, of the greatest speed or energy.
#[inline]
pub fn heat(share: f32) -> Color32 {
    let along = share.clamp(0.0, 1.0) * (HEAT.len() - 1) as f32;
    let below = (along as usize).min(HEAT.len() - 2);
    HEAT[below].lerp_to_gamma(HEAT[below + 1], along - below as f32)
}

/// The heavier face, at `size` points.
pub fn bold(style: &Style, size: f32) -> FontId {
    FontId::new(size, TextStyle::Heading.resolve(style).family)
}

/// Gives egui carom's fonts, icons and two themes, and chooses the dark one.
pub fn install(context: &egui::Context) {
    let heavy = FontFamily::Name("heavy".into());
    context.set_fonts(fonts(&heavy));
    text::install(context);
    context.set_style_of(Theme::Dark, style(&Palette::DARK, &heavy));
    context.set_style_of(Theme::Light, style(&Palette::LIGHT, &heavy));
    context.set_theme(Theme::Dark);
    // The scale is a preference, which egui's own keys would not write.
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

fn fonts(heavy: &FontFamily) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    egui_phosphor::add_to_fonts(&mut fonts, egui_phosphor::Variant::Regular);
    let arabic = FontData::from_static(include_bytes!("../../assets/fonts/Vazirmatn-Regular.ttf"));
    fonts.font_data.insert("Vazirmatn".to_owned(), Arc::new(arabic));
    fonts.families.entry(FontFamily::Monospace).or_default().push("Vazirmatn".to_owned());
    // egui's monospace face has the mathematical signs that Inter lacks.
    let fallbacks =
        [&FontFamily::Proportional, &FontFamily::Monospace].map(|family| fonts.families[family].clone());
    let faces: [(&str, &[u8], FontFamily); 2] = [
        ("Inter", include_bytes!("../../assets/fonts/Inter-Regular.otf"), FontFamily::Proportional),
        ("Inter SemiBold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf"), heavy.clone()),
    ];
    for (name, bytes, family) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, std::iter::once(name.to_owned()).chain(fallbacks.concat()).collect());
    }
    fonts
}

fn style(palette: &Palette, heavy: &FontFamily) -> Style {
    let mut style = Style { visuals: visuals(palette), ..Style::default() };
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(11.0)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
        (TextStyle::Heading, FontId::new(15.0, heavy.clone())),
    ]);
    style.spacing.item_spacing = vec2(7.0, 5.0);
    style.spacing.button_padding = vec2(7.0, 3.0);
    style.spacing.interact_size.y = 22.0;
    style.spacing.window_margin = Margin::same(12);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.icon_width = 15.0;
    style.spacing.icon_spacing = 6.0;
    style.spacing.tooltip_width = 340.0;
    style.spacing.slider_rail_height = 5.0;
    // A bar that hid until the pointer came would not tell that there is more to see.
    style.spacing.scroll.dormant_handle_opacity = 0.35;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    style
}

fn visuals(palette: &Palette) -> Visuals {
    let mut visuals = if palette.dark { Visuals::dark() } else { Visuals::light() };
    let shadow = Color32::from_black_alpha(if palette.dark { 90 } else { 30 });
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0_f32, palette.border);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.window_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: shadow };
    visuals.popup_shadow = Shadow { offset: [0, 3], blur: 10, spread: 0, color: shadow };
    visuals.window_highlight_topmost = false;
    visuals.extreme_bg_color = palette.room;
    visuals.faint_bg_color = palette.text.gamma_multiply(0.03);
    visuals.code_bg_color = palette.control;
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.error;
    visuals.selection.bg_fill =
        palette.panel.lerp_to_gamma(palette.accent, if palette.dark { 0.38 } else { 0.26 });
    visuals.selection.stroke = Stroke::new(1.0_f32, palette.text);
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.stroke.color = palette.accent;
    // A cursor that blinks would keep an idle window drawing.
    visuals.text_cursor.blink = false;

    let strong = if palette.dark { Color32::WHITE } else { Color32::BLACK };
    let lit = |share: f32| palette.control.lerp_to_gamma(palette.text, share);
    let widgets = &mut visuals.widgets;
    for (widget, fill, text, edge) in [
        (&mut widgets.noninteractive, palette.panel, palette.text, Some(palette.border)),
        (&mut widgets.inactive, palette.control, palette.text, None),
        (&mut widgets.hovered, lit(0.1), strong, Some(lit(0.25))),
        (&mut widgets.active, lit(0.18), strong, Some(palette.accent)),
        (&mut widgets.open, palette.control, strong, Some(palette.border)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, text);
        widget.bg_stroke = edge.map_or(Stroke::NONE, |colour| Stroke::new(1.0_f32, colour));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(4), 0.0);
    }
    // egui fades weak text halfway to this colour; the panel's own would leave it hard to read.
    widgets.noninteractive.weak_bg_fill = palette.panel.lerp_to_gamma(palette.text, 0.1);
    visuals
}
