//! The system's fonts, for letters that carom's own fonts lack. None is looked at until such a letter is drawn.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex};

use ab_glyph::{Font, FontRef};
use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, Id};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

/// The window and its pictures share them. A browser shows a page none.
static SYSTEM_FONTS: LazyLock<Mutex<Library>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Library::new(database))
});

/// Gives egui a font for each letter that it can, and has the pass drawn again.
pub fn add_fonts_for(context: &Context, mut letters: BTreeSet<char>) {
    if !letters.is_empty() {
        context.data_mut(|data| {
            let sought = data.get_temp_mut_or_default::<Arc<BTreeSet<char>>>(Id::new("letters sought"));
            letters.retain(|&letter| Arc::make_mut(sought).insert(letter));
        });
    }
    if !letters.is_empty()
        && let Ok(mut library) = SYSTEM_FONTS.lock()
    {
        library.add_fonts_for(context, letters);
    }
}

pub struct Library {
    database: Database,
    /// The faces that have been read, whose bytes are kept until the program ends.
    read: Vec<(fontdb::ID, FontData)>,
}

impl Library {
    pub fn new(database: Database) -> Self {
        Self { database, read: Vec::new() }
    }

    pub fn add_fonts_for(&mut self, context: &Context, mut letters: BTreeSet<char>) {
        let families = context.fonts(|fonts| fonts.families());
        while let Some((face, covered)) = self.best_face(&letters) {
            letters.retain(|letter| !covered.contains(letter));
            let (id, name) = (face.id, format!("{} of the system", face.post_script_name));
            let Some(data) = self.data(id) else { continue };
            let last_in = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            context.add_font(FontInsert::new(&name, data, families.iter().cloned().map(last_in).collect()));
            context.request_discard("a font was added");
            context.request_repaint();
        }
    }

    /// The plainest face among those that have the most of the letters, with those that it has.
    fn best_face(&self, letters: &BTreeSet<char>) -> Option<(&FaceInfo, Vec<char>)> {
        let covered = |face: &FaceInfo| {
            self.database.with_face_data(face.id, |bytes, index| {
                // egui reads fonts with this same parser, and draws outlines only.
                let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
                let is_drawn = |letter: &char| {
                    let glyph = font.glyph_id(*letter);
                    glyph.0 != 0 && font.outline(glyph).is_some()
                };
                font.units_per_em().map(|_| letters.iter().copied().filter(is_drawn).collect::<Vec<_>>())
            })?
        };
        let faces = self.database.faces().filter_map(|face| Some((face, covered(face)?)));
        faces.filter(|(_, covered)| !covered.is_empty()).min_by_key(|&(face, ref covered)| {
            let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
            let name = &face.post_script_name;
            (
                Reverse(covered.len()),
                is_odd,
                face.weight.0.abs_diff(Weight::NORMAL.0),
                name.contains("Serif"),
                name,
            )
        })
    }

    fn data(&mut self, id: fontdb::ID) -> Option<FontData> {
        if self.read.iter().all(|(read, _)| *read != id) {
            let kept =
                |bytes: &[u8], index| FontData { index, ..FontData::from_static(bytes.to_vec().leak()) };
            self.read.push((id, self.database.with_face_data(id, kept)?));
        }
        self.read.iter().find(|(read, _)| *read == id).map(|(_, data)| data.clone())
    }
}
