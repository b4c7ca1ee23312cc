//! Joins Persian and Arabic letters, and orders each row by Unicode's bidirectional algorithm.
//!
//! The rows stay as egui has broken them. It measured them about right, since the font is kerned for that:
//! see `scripts/make-arabic-font`.

use std::ops::Range;
use std::sync::LazyLock;

use ar_reshaper::prelude::{ArabicReshaper, LigatureNames, ReshaperConfig};
use egui::emath::GuiRounding;
use egui::epaint::text::{Glyph, Row};
use egui::text::{Fonts, LayoutJob, TextFormat};
use egui::{Align, Color32, Galley, Stroke, vec2};
use unicode_bidi::{BidiClass, Direction, Level, ParagraphBidiInfo, bidi_class, get_base_direction};

/// Signs that face the other way in a text that reads from the right.
const MIRRORED: [[char; 2]; 7] =
    [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»'], ['‹', '›'], ['≤', '≥']];
const JOINER: char = '\u{200d}';

/// A part of a row that has one format and one direction.
struct Run {
    /// As it is drawn, from left to right.
    text: String,
    /// The place of its format in the layout job.
    section: usize,
}

/// The galley as it should look, unless it looks so already. Its text and its cursor's places are the same.
pub fn arrange(galley: &Galley, fonts: &Fonts) -> Option<Galley> {
    let reads_from_right = |glyph: &Glyph| matches!(bidi_class(glyph.chr), BidiClass::R | BidiClass::AL);
    let has_any = |rows: &[Row]| rows.iter().flat_map(|row| &row.glyphs).any(reads_from_right);
    let mut arranged = has_any(&galley.rows).then(|| galley.clone())?;
    let paragraphs = arranged.rows.split_inclusive_mut(|row| row.ends_with_newline);
    for rows in paragraphs.filter(|rows| has_any(rows)) {
        let text: String = rows.iter().map(Row::text).collect();
        let level =
            if get_base_direction(text.as_str()) == Direction::Rtl { Level::rtl() } else { Level::ltr() };
        let stand_in = with_quantities_as_words(&text);
        let (paragraph, mut start) = (ParagraphBidiInfo::new(&stand_in, Some(level)), 0);
        let side = match galley.job.halign {
            Align::LEFT if level.is_rtl() => Align::RIGHT,
            side => side,
        };
        for row in rows.iter_mut().filter(|row| !row.glyphs.is_empty()) {
            let bytes = start..start + row.text().len();
            start = bytes.end;
            let runs = visual_runs(&paragraph, bytes, &row.glyphs);
            replace_glyphs(row, &fonts.layout_job(job_of(&runs, &galley.job)), galley, side);
            arranged.mesh_bounds = arranged.mesh_bounds.union(row.visuals.mesh_bounds);
        }
    }
    Some(arranged)
}

/// The text with Latin letters for each number that has a minus sign or a unit, byte for byte. So `−3 m/s`
/// stays in one piece, where the algorithm would make `m/s 3−` of it.
fn with_quantities_as_words(text: &str) -> String {
    let is_of_number = |sign: char| sign.is_ascii_digit() || "−.,".contains(sign);
    let (mut words, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|sign: char| sign.is_ascii_digit() || sign == '−') {
        let (before, from) = rest.split_at(start);
        let digits = &from[..from.len() - from.trim_start_matches(is_of_number).len()];
        let (number, after) = from.split_at(digits.trim_end_matches(['.', ',']).len());
        let has_unit = after.trim_start().starts_with(|sign: char| sign.is_ascii_alphabetic());
        let is_quantity = has_unit || number.starts_with('−');
        words += before;
        words.extend(number.chars().map(|sign| match sign {
            _ if !is_quantity => sign,
            '−' => 'ḁ',
            _ => 'a',
        }));
        rest = after;
    }
    words + rest
}

/// The row that has these bytes of the paragraph, and these glyphs, from left to right.
fn visual_runs(paragraph: &ParagraphBidiInfo, bytes: Range<usize>, glyphs: &[Glyph]) -> Vec<Run> {
    let row = &paragraph.text[bytes.clone()];
    // The space at which a row was broken would push it from its margin.
    let (levels, order) =
        paragraph.visual_runs(bytes.start..bytes.start + row.trim_end().len().max(row.ceil_char_boundary(1)));
    let glyph_at = |byte: usize| row[..byte - bytes.start].chars().count();
    let mut runs = Vec::new();
    for run in order {
        let is_from_right = levels[run.start].is_rtl();
        let parts = glyphs[glyph_at(run.start)..glyph_at(run.end)]
            .chunk_by(|a, b| a.section_index == b.section_index);
        let parts = parts.map(|part| {
            let text: String = part.iter().map(|glyph| glyph.chr).collect();
            Run {
                text: if is_from_right { from_right(&text) } else { text },
                section: part[0].section_index as usize,
            }
        });
        if is_from_right { runs.extend(parts.rev()) } else { runs.extend(parts) }
    }
    runs
}

/// Text that reads from the right, as the glyphs that show it from left to right.
pub fn from_right(text: &str) -> String {
    static RESHAPER: LazyLock<ArabicReshaper> = LazyLock::new(|| {
        let mut config = ReshaperConfig { delete_harakat: false, ..ReshaperConfig::default() };
        // The font's kerning has room for its letters only.
        config.update_ligature(LigatureNames::ARABIC_LIGATURE_ALLAH, false);
        ArabicReshaper::new(config)
    });
    // ar-reshaper panics on a joiner before a ligature, and on a vowel sign that comes first.
    let joined = RESHAPER.reshape(format!(" {}", text.replace(JOINER, "")));
    let mirrored = |sign: char| {
        let pair = MIRRORED.into_iter().find(|pair| pair.contains(&sign));
        pair.map_or(sign, |pair| pair[usize::from(pair[0] == sign)])
    };
    joined[1..].chars().rev().map(mirrored).collect()
}

fn job_of(runs: &[Run], original: &LayoutJob) -> LayoutJob {
    let mut job = LayoutJob { break_on_newline: false, ..LayoutJob::default() };
    for Run { text, section } in runs {
        // The row keeps its own background and lines.
        let format = TextFormat {
            background: Color32::TRANSPARENT,
            underline: Stroke::NONE,
            strikethrough: Stroke::NONE,
            ..original.sections[*section].format.clone()
        };
        job.append(text, 0.0, format);
    }
    job
}

/// Has a row of `galley` show the glyphs of `line` in place of its own, at that `side`.
fn replace_glyphs(row: &mut Row, line: &Galley, galley: &Galley, side: Align) {
    let Some(new) = line.rows.first() else { return };
    let left = row.rect.left().max(galley.rect.left());
    let room = if galley.job.halign == Align::LEFT { left } else { galley.rect.left() }..=galley.rect.right();
    // Where the measure fell short, the letters close up by a pixel here and there.
    let width = line.size().x.min(room.end() - room.start()).max(0.0);
    let (start, squeeze) =
        (side.align_size_within_range(width, room).min, 1.0 - width / line.size().x.max(1.0));
    let mut mesh = new.visuals.mesh.clone();
    for corners in mesh.vertices.chunks_mut(4) {
        let shift = vec2(start - squeeze * corners[0].pos.x, row.rect.bottom() - new.rect.bottom());
        corners.iter_mut().for_each(|corner| corner.pos += shift.round_to_pixels(galley.pixels_per_point));
    }

    let visuals = &mut row.visuals;
    visuals.mesh.vertices[visuals.glyph_vertex_range.clone()]
        .iter_mut()
        .for_each(|old| old.color = Color32::TRANSPARENT);
    let first = visuals.mesh.vertices.len();
    visuals.mesh.append(mesh);
    (visuals.glyph_vertex_range, visuals.mesh_bounds) =
        (first..visuals.mesh.vertices.len(), visuals.mesh.calc_bounds());
}
