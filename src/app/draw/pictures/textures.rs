//! Pictures as egui's textures. They are kept in its context, so they go when the graphics do.
//!
//! egui-macroquad makes no mipmaps, so each picture is a row of textures, each half as wide as the last.

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, Pos2, TextureHandle, TextureId, TextureOptions, pos2};
use glam::DVec2;

use crate::picture::{Picture, Pixels};

/// The pictures on the GPU may have this many pixels in all. Any further ones in the same view are left out.
const MOST_PIXELS: f64 = 48e6;
/// Of the smallest texture, in pixels.
const LEAST_SIDE: u32 = 8;

/// One size of a picture, within a transparent border one pixel wide, which is all that shows beyond its edges.
#[derive(Clone, Copy)]
pub struct Texture {
    pub id: TextureId,
    /// In pixels, with the border.
    size: DVec2,
}

impl Texture {
    /// Of a point in the picture's own coordinates.
    pub fn coordinates(self, point: DVec2) -> Pos2 {
        let offset = (point * (self.size - 2.0) / self.size).as_vec2();
        pos2(0.5 + offset.x, 0.5 - offset.y)
    }
}

struct Entry {
    /// From the largest down.
    levels: Vec<(TextureHandle, Arc<ColorImage>)>,
    /// The pass of egui that last drew it.
    used: u64,
}

type Cache = Arc<Mutex<HashMap<Picture, Entry>>>;

fn cache(context: &Context) -> Cache {
    context.data_mut(|data| data.get_temp_mut_or_default::<Cache>(Id::NULL).clone())
}

/// The texture that suits a picture of which one pixel covers `magnification` of the screen's.
pub fn get(context: &Context, picture: &Picture, magnification: f64) -> Option<Texture> {
    let (cache, pass) = (cache(context), context.cumulative_pass_nr());
    let mut entries = cache.lock();
    if !entries.contains_key(picture) {
        let is_full = |entries: &HashMap<Picture, Entry>| {
            entries.keys().chain([picture]).map(|it| it.size().element_product()).sum::<f64>() > MOST_PIXELS
        };
        if is_full(&entries) {
            entries.retain(|_, entry| entry.used + 1 >= pass);
        }
        if is_full(&entries) {
            return None;
        }
        entries.insert(picture.clone(), Entry { levels: upload(context, picture), used: pass });
    }
    let entry = entries.get_mut(picture)?;
    entry.used = pass;
    let level = (-magnification.log2()) as usize;
    let (handle, image) = entry.levels.get(level).or(entry.levels.last())?;
    Some(Texture { id: handle.id(), size: DVec2::from(image.size.map(|side| side as f64)) })
}

/// The pixels of every texture, for painting without a GPU.
pub fn images(context: &Context) -> HashMap<TextureId, Arc<ColorImage>> {
    let levels = |entry: &Entry| entry.levels.clone().into_iter().map(|(handle, image)| (handle.id(), image));
    cache(context).lock().values().flat_map(levels).collect()
}

fn upload(context: &Context, picture: &Picture) -> Vec<(TextureHandle, Arc<ColorImage>)> {
    let halved =
        |last: &Pixels| (last.longest_side() > LEAST_SIDE).then(|| last.reduced(last.longest_side() / 2));
    let load = |pixels: Pixels| {
        let image = Arc::new(bordered(&pixels));
        (context.load_texture("picture", image.clone(), TextureOptions::LINEAR), image)
    };
    std::iter::successors(Pixels::decode(picture.file()).ok(), halved).map(load).collect()
}

fn bordered(Pixels { rgba, .. }: &Pixels) -> ColorImage {
    let size = [rgba.width(), rgba.height()].map(|side| side as usize + 2);
    let mut image = ColorImage::new(size, Color32::TRANSPARENT);
    for (x, y, &image::Rgba([red, green, blue, alpha])) in rgba.enumerate_pixels() {
        image[(x as usize + 1, y as usize + 1)] = Color32::from_rgba_premultiplied(red, green, blue, alpha);
    }
    image
}
