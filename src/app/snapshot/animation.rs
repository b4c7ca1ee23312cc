//! Writes pictures as a GIF that loops.
//!
//! A frame holds only the pixels that differ from the last, with a palette of its own.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::raster::Picture;

/// The index of a pixel that stays as it was. The palette comes after it.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;
/// The commonest colours are kept exactly. If the background came back a shade off, bodies would smear it.
const EXACT_COLOURS: usize = 48;

type Rgb = [u8; 3];

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    last: Vec<Rgb>,
}

impl Animation {
    /// In pixels.
    pub fn new([width, height]: [u32; 2]) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, last: Vec::new() })
    }

    /// Adds a frame that is shown for that many hundredths of a second.
    pub fn add(&mut self, picture: Picture, delay: u16) -> Result<(), EncodingError> {
        let Picture { size: [width, _], pixels } = picture;
        let changed: Vec<usize> =
            (0..pixels.len()).filter(|&at| self.last.get(at) != Some(&pixels[at])).collect();
        let bounds = |of: &dyn Fn(&usize) -> usize| {
            let all = changed.iter().map(of);
            (all.clone().min().unwrap_or(0), all.max().unwrap_or(0) + 1)
        };
        let ((left, right), (top, bottom)) = (bounds(&|at| at % width), bounds(&|at| at / width));
        let (palette, indices) = quantise(changed.iter().map(|&at| pixels[at]));
        let mut buffer = vec![UNCHANGED; (right - left) * (bottom - top)];
        for at in changed {
            buffer[(at / width - top) * (right - left) + at % width - left] = indices[&pixels[at]];
        }
        self.last = pixels;
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            palette: Some([&[0; 3], palette.as_flattened()].concat()),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    /// The file's bytes.
    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// A palette, and each colour's index in the file. This is the popularity algorithm, which skips a colour that
/// is near a commoner one. The `gif` crate's own would tint flat areas anew in every frame.
fn quantise(pixels: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let spaced = |least: u32| {
        let mut palette: Vec<Rgb> = Vec::new();
        for &colour in &colours {
            if palette.len() < EXACT_COLOURS
                || palette.iter().all(|&other| distance_squared(colour, other) >= least)
            {
                palette.push(colour);
            }
            if palette.len() > MOST_COLOURS {
                return None;
            }
        }
        Some(palette)
    };
    let palette = (0..).find_map(|spacing: u32| spaced(4 * spacing * spacing)).unwrap_or_default();
    let nearest =
        |colour: Rgb| (0..palette.len()).min_by_key(|&place| distance_squared(colour, palette[place]));
    let indices = colours.iter().map(|&colour| (colour, 1 + nearest(colour).unwrap_or(0) as u8)).collect();
    (palette, indices)
}

fn distance_squared(a: Rgb, b: Rgb) -> u32 {
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}
