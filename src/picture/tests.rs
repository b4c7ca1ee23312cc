//! Reading, refusing, reducing and placing pictures.

use glam::DVec2;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::*;
use crate::geometry::{Pose, Shape};

/// 32 by 16 pixels: red on the left, and blue on the right.
fn jpeg() -> Vec<u8> {
    let image = RgbImage::from_fn(32, 16, |x, _| Rgb(if x < 16 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut file = Vec::new();
    JpegEncoder::new(&mut file).encode_image(&image).unwrap();
    file
}

fn noise(width: u32, height: u32, alpha: u8) -> Pixels {
    let mut random = fastrand::Rng::with_seed(1);
    let bytes = (0..width * height).flat_map(|_| [random.u8(..), random.u8(..), random.u8(..), alpha]);
    Pixels::from_rgba(width, height, bytes.collect()).unwrap()
}

fn refusal(file: &[u8]) -> String {
    Pixels::decode(file).err().expect("it is refused").to_string()
}

#[test]
fn a_photograph_is_upright_as_its_camera_says() {
    for (orientation, size, is_red_first) in
        [(1, (32, 16), true), (3, (32, 16), false), (6, (16, 32), true), (8, (16, 32), false)]
    {
        // An APP1 segment whose directory has the one tag 0x0112.
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let file = [&jpeg()[..2], exif, &[orientation, 0, 0, 0, 0, 0, 0], &jpeg()[2..]].concat();
        let image = Pixels::decode(&file).unwrap().rgba;
        assert_eq!((image.dimensions(), image[(0, 0)][0] > 200), (size, is_red_first), "{orientation}");
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    assert_eq!(refusal(b"GIF89a"), "is neither a PNG nor a JPEG");
    assert_eq!(refusal(&vec![0; MAX_BYTES + 1]), "is larger than 40 MiB");
    for room in [usize::MAX, 20_000] {
        let whole = Picture::packed(&noise(128, 128, 255), room).unwrap();
        assert!(refusal(&whole.file()[..whole.file().len() / 2]).starts_with("is damaged or cut short"));
    }
}

/// Its data are those of 32 by 16 pixels, so unpacking it would give another cause.
#[test]
fn a_picture_of_too_many_pixels_is_refused_by_its_header() {
    let mut file = jpeg();
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[9000_u16, 12000].map(u16::to_be_bytes).concat());
    assert_eq!(refusal(&file), "has 12000 × 9000 pixels, and may have 52 million");
}

#[test]
fn no_damage_makes_a_decoder_panic() {
    let mut random = fastrand::Rng::with_seed(2);
    for whole in [jpeg(), Picture::sample().file().to_vec()] {
        for _ in 0..3000 {
            let mut file = whole.clone();
            (0..random.u8(1..4)).for_each(|_| file[random.usize(..whole.len())] = random.u8(..));
            let _ = Picture::from_file(file);
        }
    }
}

#[test]
fn a_picture_is_reduced_to_its_room_and_keeps_its_proportions_and_its_transparency() {
    for alpha in [255, 128] {
        let picture = Picture::packed(&noise(600, 300, alpha), 20_000).unwrap();
        assert!((5_000..=20_000).contains(&picture.file().len()), "{}", picture.file().len());
        assert!((picture.size().x - 2.0 * picture.size().y).abs() <= 1.0);
        assert_eq!(Pixels::decode(picture.file()).unwrap().rgba[(5, 5)][3], alpha);
    }
}

#[test]
fn a_skin_in_another_frame_lies_at_the_same_place_in_the_world() {
    let (from, to) = (Pose::new(DVec2::new(1.0, 2.0), 0.7), Pose::new(DVec2::new(-3.0, 0.5), -2.0));
    let skin = Skin::covering(Picture::sample(), &Shape::rectangle(3.0, 1.0).unwrap(), 0.3);
    for corner in [DVec2::new(0.5, 0.5), DVec2::new(-0.5, 0.5), DVec2::new(0.5, -0.5)] {
        let place = |skin: &Skin, pose: Pose| pose.to_world(skin.placement.map().transform_point2(corner));
        assert!(place(&skin, from).distance(place(&skin.in_frame(from, to), to)) < 1e-12);
    }
}

#[test]
fn a_skin_stretches_with_its_shape_and_stays_while_a_corner_moves() {
    let square = Shape::rectangle(2.0, 2.0).unwrap();
    let covering = Skin::covering(Picture::sample(), &square, 0.0);
    assert_eq!(covering.placement, Placement::upright(DVec2::ZERO, DVec2::new(4.0, 2.0)));
    let mut skin = covering.clone();
    skin.follow(&square, &Shape::rectangle(6.0, 1.0).unwrap(), DVec2::ZERO);
    assert_eq!(skin.placement, Placement::upright(DVec2::ZERO, DVec2::new(12.0, 1.0)));

    let corners = [(-1.0, -1.0), (3.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(DVec2::from);
    let ((wedge, centroid), mut skin) = (Shape::polygon(&corners).unwrap().centred(), covering);
    skin.follow(&square, &wedge, centroid);
    assert_eq!(skin.placement, Placement::upright(-centroid, DVec2::new(4.0, 2.0)));
}
