//! A picture as a scene keeps it: the bytes of a small file, shared by all that show it.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::codec::{PictureError, Pixels};

/// The longest side of a picture in a scene, in pixels. Every graphics card takes that.
const LONGEST_SIDE: u32 = 2000;

/// A PNG or a JPEG that is known to be whole. Cheap to clone, to hash and to compare.
#[derive(Clone)]
pub struct Picture(Arc<Stored>);

struct Stored {
    file: Vec<u8>,
    hash: u64,
    /// Width and height, in pixels.
    size: (u32, u32),
}

impl Picture {
    /// Keeps a file as it is.
    pub fn from_file(file: Vec<u8>) -> Result<Self, PictureError> {
        Pixels::decode_within(&file, LONGEST_SIDE).map(|pixels| Self::new(file, &pixels))
    }

    /// Packs pixels, and reduces them until they fit in `room` bytes.
    pub fn packed(pixels: &Pixels, room: usize) -> Result<Self, PictureError> {
        let mut side = pixels.longest_side().min(LONGEST_SIDE);
        loop {
            let reduced = pixels.reduced(side);
            let file = reduced.encode(room)?;
            if file.len() <= room || side <= 1 {
                return Ok(Self::new(file, &reduced));
            }
            // A file grows about as its area does.
            side = (0.95 * f64::from(side) * (room as f64 / file.len() as f64).sqrt()) as u32;
        }
    }

    fn new(file: Vec<u8>, pixels: &Pixels) -> Self {
        Self(Arc::new(Stored { hash: FxBuildHasher.hash_one(&file), size: pixels.rgba.dimensions(), file }))
    }

    pub fn file(&self) -> &[u8] {
        &self.0.file
    }

    /// Width and height, in pixels.
    pub fn size(&self) -> glam::DVec2 {
        glam::UVec2::from(self.0.size).as_dvec2()
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.hash == other.0.hash && self.file() == other.file()
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.hash);
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Picture({:?}, {:x})", self.0.size, self.0.hash)
    }
}

#[cfg(test)]
impl Picture {
    /// Two pixels: red on the left, and blue on the right.
    pub fn sample() -> Self {
        Self::packed(&Pixels::from_rgba(2, 1, vec![255, 0, 0, 255, 0, 0, 255, 255]).unwrap(), 1000).unwrap()
    }
}
