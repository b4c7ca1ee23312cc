//! The pictures of a scene that is being written, each once however many bodies show it.

use std::collections::HashMap;
use std::fmt::{self, Display};

use super::brackets::Bracket;
use super::fields::Point;
use crate::number::Exact;
use crate::physics::World;
use crate::picture::{Backdrop, Picture, Placement, Skin};

#[derive(Default)]
pub struct Album<'a> {
    pub pictures: Vec<&'a Picture>,
    places: HashMap<&'a Picture, usize>,
}

impl<'a> Album<'a> {
    pub fn of(worlds: impl Iterator<Item = &'a World>, backdrop: Option<&'a Backdrop>) -> Self {
        let (mut album, skins) =
            (Self::default(), worlds.flat_map(World::bodies).filter_map(|body| body.skin()));
        for picture in skins.map(|skin| &skin.picture).chain(backdrop.map(|backdrop| &backdrop.picture)) {
            album.places.entry(picture).or_insert_with(|| {
                album.pictures.push(picture);
                album.pictures.len() - 1
            });
        }
        album
    }

    pub fn skin_text(&self, skin: &Skin) -> impl Display {
        self.text(&skin.picture, skin.placement, 1.0)
    }

    pub fn backdrop_text(&self, backdrop: &Backdrop) -> impl Display {
        self.text(&backdrop.picture, backdrop.placement, backdrop.opacity)
    }

    fn text(&self, picture: &Picture, placement: Placement, opacity: f64) -> impl Display {
        fmt::from_fn(move |out| {
            Bracket::open(out, "")
                .optional("picture", self.places.get(picture))
                .field("at", Point(placement.centre))
                .field("across", Point(placement.across))
                .field("up", Point(placement.up))
                .optional("opacity", (opacity != 1.0).then_some(Exact(opacity)))
                .close()
        })
    }
}
