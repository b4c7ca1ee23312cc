//! Makes a picture that has come in ready for each use that it could have. It may run on another thread.

use std::path::{Path, PathBuf};

use super::silhouette::Silhouette;
use crate::picture::{MAX_BYTES, Picture, PictureError, Pixels};
use crate::scene::disk::plain_words;
use crate::system::disk;

/// The longest side in pixels, and the most bytes. A link has room for a backdrop and a skin.
const BACKDROP: (u32, usize) = (1600, 260_000);
const SKIN: (u32, usize) = (640, 90_000);
/// Any of these is taken for a picture, so that one of the wrong kind is not refused as a faulty scene.
const EXTENSIONS: [&str; 12] =
    ["png", "jpg", "jpeg", "jfif", "avif", "bmp", "gif", "heic", "svg", "tif", "tiff", "webp"];

/// A picture as the system hands it over.
#[allow(dead_code, reason = "the desktop and the page each have some of them")]
pub enum Incoming {
    Path(PathBuf),
    File(Vec<u8>),
    /// Its width and height, and its red, green, blue and alpha.
    Rgba([u32; 2], Vec<u8>),
    Refused(PictureError),
}

impl Incoming {
    pub fn is_named_so(path: &Path) -> bool {
        path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
    }

    fn unpack(self) -> Result<Pixels, PictureError> {
        match self {
            Self::Path(path) if disk::stamp(&path).is_some_and(|it| it.length > MAX_BYTES as u64) => {
                Err(PictureError::TooManyBytes)
            }
            Self::Path(path) => Pixels::decode(
                &disk::read(&path).map_err(|error| PictureError::Unreadable(plain_words(&error)))?,
            ),
            Self::File(file) => Pixels::decode(&file),
            Self::Rgba([width, height], bytes) => Pixels::from_rgba(width, height, bytes),
            Self::Refused(error) => Err(error),
        }
    }
}

pub struct Import {
    pub backdrop: Picture,
    pub skin: Picture,
    /// If it has a transparent ground.
    pub silhouette: Option<Silhouette>,
}

impl Import {
    pub fn of(incoming: Incoming) -> Result<Self, PictureError> {
        let large = incoming.unpack()?.reduced(BACKDROP.0);
        let small = large.reduced(SKIN.0);
        Ok(Self {
            backdrop: Picture::packed(&large, BACKDROP.1)?,
            skin: Picture::packed(&small, SKIN.1)?,
            silhouette: Silhouette::of(&small),
        })
    }
}
