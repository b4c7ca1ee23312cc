//! From a PNG or a JPEG to pixels and back, within limits that are checked before anything is unpacked.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::jpeg::{JpegDecoder, JpegEncoder};
use image::codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, Limits, RgbaImage, imageops};

use crate::words::tr;

/// The largest file of a picture, in bytes.
pub const MAX_BYTES: usize = 40 << 20;
/// The most pixels of a picture: in all, and along a side.
const MAX_PIXELS: u64 = 52_000_000;
const MAX_SIDE: u32 = 16_384;
const JPEG_QUALITY: u8 = 82;

/// Why a picture is refused. The words follow its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("{}", tr!(picture_of_other_kind))]
    OtherKind,
    #[error("{}", tr!(picture_too_many_bytes, most = MAX_BYTES >> 20))]
    TooManyBytes,
    #[error("{}", tr!(picture_too_many_pixels, size = size_text(*_0), millions = (MAX_PIXELS / 1_000_000) as u32))]
    TooManyPixels([u32; 2]),
    #[error("{}", tr!(picture_too_long, size = size_text(*size), most = most.to_string()))]
    TooLong { size: [u32; 2], most: u32 },
    /// With the decoder's cause.
    #[error("{}", tr!(picture_damaged, cause = _0))]
    Damaged(String),
    /// With the system's cause.
    #[error("{}", tr!(picture_unreadable, cause = _0))]
    Unreadable(String),
}

fn size_text([width, height]: [u32; 2]) -> String {
    format!("{width} × {height}")
}

fn damaged(cause: impl Display) -> PictureError {
    let cause = cause.to_string();
    let last_part = cause.lines().next().and_then(|line| line.rsplit(": ").next()).unwrap_or_default();
    PictureError::Damaged(last_part.trim_matches(['"', '.', ' ']).to_owned())
}

fn check_size((width, height): (u32, u32), most: u32) -> Result<(), PictureError> {
    let size = [width, height];
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged(size_text(size))),
        count if count > MAX_PIXELS => Err(PictureError::TooManyPixels(size)),
        _ if width.max(height) > most => Err(PictureError::TooLong { size, most }),
        _ => Ok(()),
    }
}

/// An upright picture, unpacked.
#[derive(Clone)]
pub struct Pixels {
    /// Premultiplied, so that what is transparent tints nothing when pixels are averaged.
    pub rgba: RgbaImage,
    /// Whether it has been a JPEG, so that there is nothing to gain by keeping it exactly.
    is_photograph: bool,
}

impl Pixels {
    /// From red, green, blue and alpha, row by row from the top.
    pub fn from_rgba(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, PictureError> {
        check_size((width, height), MAX_SIDE)?;
        let rgba =
            RgbaImage::from_raw(width, height, bytes).ok_or_else(|| damaged(size_text([width, height])))?;
        Ok(Self::premultiplied(rgba))
    }

    fn premultiplied(mut rgba: RgbaImage) -> Self {
        for pixel in rgba.pixels_mut().filter(|pixel| pixel[3] < 255) {
            let alpha = u16::from(pixel[3]);
            pixel.0[..3].iter_mut().for_each(|part| *part = ((u16::from(*part) * alpha + 127) / 255) as u8);
        }
        Self { rgba, is_photograph: false }
    }

    pub fn decode(file: &[u8]) -> Result<Self, PictureError> {
        Self::decode_within(file, MAX_SIDE)
    }

    pub(super) fn decode_within(file: &[u8], longest_side: u32) -> Result<Self, PictureError> {
        match image::guess_format(file) {
            _ if file.len() > MAX_BYTES => Err(PictureError::TooManyBytes),
            Ok(ImageFormat::Png) => {
                let decoder =
                    PngDecoder::with_limits(Cursor::new(file), Limits::default()).map_err(damaged)?;
                check_size(decoder.dimensions(), longest_side)?;
                Ok(Self::premultiplied(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8()))
            }
            Ok(ImageFormat::Jpeg) if !is_whole_jpeg(file) => Err(damaged(tr!(picture_without_end))),
            Ok(ImageFormat::Jpeg) => {
                let mut decoder = JpegDecoder::new(Cursor::new(file)).map_err(damaged)?;
                check_size(decoder.dimensions(), longest_side)?;
                let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
                let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
                image.apply_orientation(orientation);
                Ok(Self { rgba: image.into_rgba8(), is_photograph: true })
            }
            _ => Err(PictureError::OtherKind),
        }
    }

    pub fn longest_side(&self) -> u32 {
        self.rgba.width().max(self.rgba.height())
    }

    /// With no side longer than that. It is never enlarged.
    pub fn reduced(&self, longest_side: u32) -> Self {
        let share = (f64::from(longest_side) / f64::from(self.longest_side())).min(1.0);
        let side = |old: u32| ((f64::from(old) * share).round() as u32).max(1);
        let (width, height) = (side(self.rgba.width()), side(self.rgba.height()));
        // A box filter is far quicker, and as good once it has four pixels to average.
        let rgba = match share <= 0.5 {
            true => imageops::thumbnail(&self.rgba, width, height),
            false => imageops::resize(&self.rgba, width, height, imageops::FilterType::Triangle),
        };
        Self { rgba, is_photograph: self.is_photograph }
    }

    /// A PNG if it is partly transparent, or a drawing that fits in `room` bytes, and else a JPEG.
    pub(super) fn encode(&self, room: usize) -> Result<Vec<u8>, PictureError> {
        let (mut file, mut straight) = (Vec::new(), self.rgba.clone());
        for pixel in straight.pixels_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
            let alpha = u16::from(pixel[3]);
            pixel.0[..3].iter_mut().for_each(|part| *part = (u16::from(*part) * 255 / alpha).min(255) as u8);
        }
        if !self.is_photograph {
            let encoder =
                PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Adaptive);
            straight.write_with_encoder(encoder).map_err(damaged)?;
            if file.len() <= room || straight.pixels().any(|pixel| pixel[3] < 255) {
                return Ok(file);
            }
            file.clear();
        }
        JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&straight).map_err(damaged)?;
        Ok(file)
    }
}

/// Whether the mark that ends a JPEG follows its first scan. The decoder would fill in the rest with grey.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &file[2..];
    // Segments are stepped over by their lengths, since one may hold a thumbnail with an end of its own.
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
