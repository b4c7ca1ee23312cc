use egui::epaint::text::Row;
use egui::{Color32, Context, FontId, Galley, LayerId, Pos2, RawInput, Shape};

use super::fallback::Library;
use super::right_to_left::from_right;
use crate::app::theme;

const FONT: FontId = FontId::proportional(14.0);
const PERSIAN: &str =
    "توپ سنگین با سرعت دو متر بر ثانیه به توپ سبک برخورد می‌کند. پس از برخورد، کدام‌یک تندتر حرکت می‌کند و چرا؟";

fn themed() -> Context {
    let context = Context::default();
    theme::install(&context);
    context
}

/// A text, wrapped at `width` points, as the pass ends with it.
fn drawn(context: &Context, text: &str, width: f32) -> Galley {
    let output = context.run(RawInput::default(), |context| {
        let painter = context.layer_painter(LayerId::background());
        painter.galley(
            Pos2::ZERO,
            painter.layout(text.to_owned(), FONT, Color32::WHITE, width),
            Color32::WHITE,
        );
    });
    let Shape::Text(text) = &output.shapes[0].shape else { panic!("a text was drawn") };
    (*text.galley).clone()
}

/// Where in the atlas each glyph that can be seen is, from left to right.
fn pictures(row: &Row) -> Vec<Pos2> {
    row.visuals.mesh.vertices.iter().step_by(4).filter(|it| it.color.a() > 0).map(|it| it.uv).collect()
}

/// Asserts that a row shows these glyphs, from left to right.
#[track_caller]
fn assert_shows(context: &Context, row: &Row, glyphs: &str) {
    let plain = context.fonts(|fonts| fonts.layout_no_wrap(glyphs.to_owned(), FONT, Color32::WHITE));
    assert!(context.fonts(|fonts| fonts.has_glyphs(&FONT, glyphs)));
    assert_eq!(pictures(row), pictures(&plain.rows[0]));
}

#[test]
fn letters_take_their_joined_forms_from_the_right() {
    let context = themed();
    // Initial teh, final waw and isolated peh; then initial seen, the ligature of lam and alef, and meem.
    assert_shows(&context, &drawn(&context, "توپ", 999.0).rows[0], "\u{fb56}\u{feee}\u{fe97}");
    assert_shows(&context, &drawn(&context, "سلام", 999.0).rows[0], "\u{fee1}\u{fefc}\u{feb3}");
    // A non-joiner leaves yeh final, and keheh isolated.
    assert_eq!(from_right("می\u{200c}ک"), "\u{fb8e}\u{200c}\u{fbfd}\u{fee3}");
}

#[test]
fn numbers_and_latin_words_keep_their_order_and_brackets_turn_round() {
    let context = themed();
    assert_shows(&context, &drawn(&context, "در (12.5) kg", 999.0).rows[0], "kg (12.5) \u{fead}\u{fea9}");
    assert_shows(&context, &drawn(&context, "Mass of در: x", 999.0).rows[0], "Mass of \u{fead}\u{fea9}: x");
}

#[test]
fn a_quantity_keeps_its_sign_and_its_unit_in_place() {
    let context = themed();
    assert_shows(&context, &drawn(&context, "در: −3.5 m/s.", 999.0).rows[0], ".−3.5 m/s :\u{fead}\u{fea9}");
    assert_shows(&context, &drawn(&context, "در 1، 2", 999.0).rows[0], "2 ،1 \u{fead}\u{fea9}");
}

#[test]
fn wrapped_text_begins_in_the_top_row_and_fills_each_row_from_the_right() {
    let context = themed();
    let galley = drawn(&context, PERSIAN, 200.0);
    assert!(galley.rows.len() >= 3 && galley.text() == PERSIAN);
    for row in &galley.rows {
        assert_shows(&context, row, &from_right(row.text().trim_end()));
        let seen = row.visuals.mesh.vertices.iter().filter(|it| it.color.a() > 0).map(|it| it.pos);
        let ink = egui::Rect::from_points(&seen.collect::<Vec<_>>());
        assert!((ink.right() - galley.rect.right()).abs() <= 3.0 && ink.left() >= -2.0, "{ink:?}");
    }
}

#[test]
fn egui_measures_a_text_about_as_wide_as_it_is_once_joined() {
    let context = themed();
    for text in [PERSIAN, "تصطدم الكرة الثقيلة بالكرة الخفيفة، فما السرعة بعد التصادم؟"]
    {
        let measured = drawn(&context, text, f32::INFINITY).size().x;
        let joined = context.fonts(|fonts| fonts.layout_no_wrap(from_right(text), FONT, Color32::WHITE));
        assert!((measured / joined.size().x - 1.0).abs() < 0.04, "{measured} for {}", joined.size().x);
    }
}

#[test]
fn any_mix_of_letters_marks_and_controls_can_be_drawn() {
    let signs: Vec<char> =
        "لاأبهی\u{64e}\u{651}\u{640}\u{200c}\u{200d}\u{202e}\u{2067}\u{2069}\u{2029}\u{a0} \n\t(a1۲−."
            .chars()
            .collect();
    let (context, mut random) = (themed(), fastrand::Rng::with_seed(1));
    for _ in 0..3_000 {
        let text: String = (0..random.usize(1..12)).map(|_| signs[random.usize(..signs.len())]).collect();
        let galley = drawn(&context, &text, random.f32() * 60.0);
        let is_sound = |row: &Row| {
            row.visuals.mesh.is_valid() && row.visuals.mesh.vertices.iter().all(|it| it.pos.is_finite())
        };
        assert!(galley.rows.iter().all(is_sound), "{text:?}");
    }
}

#[test]
fn a_letter_without_a_font_gets_one_that_is_installed() {
    let mut installed = fontdb::Database::new();
    installed.load_font_data(b"no font".to_vec());
    installed.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
    // egui's own fonts have no Arabic, and none of these has Chinese.
    let (context, mut library) = (Context::default(), Library::new(installed));
    let mut has_fonts = [true; 2];
    drop(context.run(RawInput::default(), |context| {
        if context.cumulative_pass_nr() == 0 {
            library.add_fonts_for(context, ['ب', '球'].into());
        }
        has_fonts = ['ب', '球'].map(|letter| context.fonts(|fonts| fonts.has_glyph(&FONT, letter)));
    }));
    assert_eq!(has_fonts, [true, false]);
}
