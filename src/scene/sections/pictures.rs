//! The `pictures` of a file, and the skins and the backdrop, which name one by its place in that list.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;

use crate::limits::ValueError;

use crate::physics::World;
use crate::picture::{Backdrop, Picture, Placement, Skin};

use crate::scene::errors::explain::Fault;
use crate::scene::fields::Point;
use crate::words::tr;

#[derive(Deserialize)]
#[serde(rename = "Picture", deny_unknown_fields)]
pub struct PictureRecord {
    /// A PNG or a JPEG, in base64.
    data: String,
}

impl PictureRecord {
    fn into_picture(mut self) -> Result<Picture, ValueError> {
        self.data.retain(|letter| !letter.is_ascii_whitespace());
        let file = BASE64_STANDARD.decode(self.data).map_err(|_| ValueError::new("data", tr!(not_base64)))?;
        Picture::from_file(file).map_err(|error| ValueError::new("data", error.to_string()))
    }
}

#[derive(Deserialize)]
#[serde(rename = "Skin", deny_unknown_fields)]
pub struct SkinRecord {
    picture: usize,
    #[serde(default)]
    at: Point,
    across: Point,
    up: Point,
}

impl SkinRecord {
    fn resolve(self, pictures: &[Picture]) -> Result<Skin, ValueError> {
        let missing = || {
            ValueError::new("picture", tr!(not_among_pictures, place = self.picture, count = pictures.len()))
        };
        let placement = Placement { centre: self.at.0, across: self.across.0, up: self.up.0 };
        Ok(Skin { picture: pictures.get(self.picture).ok_or_else(missing)?.clone(), placement })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Backdrop", deny_unknown_fields)]
pub struct BackdropRecord {
    picture: usize,
    #[serde(default)]
    at: Point,
    across: Point,
    up: Point,
    opacity: Option<f64>,
}

impl BackdropRecord {
    fn resolve(self, pictures: &[Picture]) -> Result<Backdrop, ValueError> {
        let Self { picture, at, across, up, opacity } = self;
        let Skin { picture, placement } = SkinRecord { picture, at, across, up }.resolve(pictures)?;
        Backdrop { picture, placement, opacity: opacity.unwrap_or(1.0) }.checked()
    }
}

/// All that a file says of pictures. It waits for the end of the file, where their data are.
#[derive(Default)]
pub struct PictureRecords {
    pub pictures: Vec<PictureRecord>,
    /// Each with its body's place: those of the scene, and those of its whole start.
    pub skins: [Vec<(usize, SkinRecord)>; 2],
    pub backdrop: Option<BackdropRecord>,
}

impl PictureRecords {
    /// Gives the bodies their skins, and returns the backdrop.
    pub fn resolve(self, worlds: [Option<&mut World>; 2]) -> Result<Option<Backdrop>, Fault> {
        let unpack = |(place, record): (usize, PictureRecord)| {
            record.into_picture().map_err(|error| Fault::from(error).in_section("pictures", Some(place)))
        };
        let pictures = self.pictures.into_iter().enumerate().map(unpack).collect::<Result<Vec<_>, _>>()?;
        for (skins, world) in self.skins.into_iter().zip(worlds.into_iter().flatten()) {
            for (place, record) in skins {
                let Some(body) = world.body_id(place).and_then(|id| world.body_mut(id)) else { continue };
                let outcome = record.resolve(&pictures).and_then(|skin| body.set_skin(Some(skin)));
                outcome
                    .map_err(|error| Fault::from(error).inside("skin").in_section("bodies", Some(place)))?;
            }
        }
        let backdrop = self.backdrop.map(|record| record.resolve(&pictures)).transpose();
        backdrop.map_err(|error| Fault::from(error).in_section("backdrop", None))
    }
}
