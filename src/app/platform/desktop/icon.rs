//! The window's icon, in the three sizes that the platform asks for.

use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;

pub fn icon() -> Option<Icon> {
    let image = Image::from_file_with_format(include_bytes!("../../../../assets/icon.png"), None).ok()?;
    Some(Icon { small: shrunk(&image), medium: shrunk(&image), big: shrunk(&image) })
}

/// The square RGBA image of `BYTES` bytes whose pixels are the means of blocks of `image`.
fn shrunk<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let block = image.width() / side;
    std::array::from_fn(|byte| {
        let (left, top) = (byte / 4 % side * block, byte / 4 / side * block);
        let sample =
            |n: usize| image.bytes[4 * ((top + n / block) * image.width() + left + n % block) + byte % 4];
        ((0..block * block).map(|n| usize::from(sample(n))).sum::<usize>() / (block * block)) as u8
    })
}
