//! The values that a file may spell in more than one way.

use std::fmt;

use glam::DVec2;
use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};

use crate::limits::MAX_POLYGON_POINTS;
use crate::number::Exact;
use crate::physics::Key;
use crate::words::tr;

/// A text for a CSV file: with a `'` before it if a spreadsheet would take it for a formula.
pub fn spreadsheet_safe(text: &str) -> std::borrow::Cow<'_, str> {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

/// `(x, y)`, which may also be typed `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub DVec2);

/// Reads a [`Point`] into a field that is a pair.
pub fn pair<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(f64, f64), D::Error> {
    Point::deserialize(deserializer).map(|point| point.0.into())
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", Exact(self.0.x), Exact(self.0.y))
    }
}

/// Implements `Deserialize` through a visitor that takes whatever form it finds.
macro_rules! read_by_visitor {
    ($value:ty, $visitor:ident, $expected:expr, { $($methods:tt)* }) => {
        struct $visitor;

        impl<'de> Visitor<'de> for $visitor {
            type Value = $value;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str($expected)
            }

            $($methods)*
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any($visitor)
            }
        }
    };
}

read_by_visitor!(Point, PointVisitor, tr!(expect_point), {
    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<Point, A::Error> {
        let not_two = || de::Error::custom(tr!(not_a_point));
        let x = numbers.next_element()?.ok_or_else(not_two)?;
        let y = numbers.next_element()?.ok_or_else(not_two)?;
        match numbers.next_element::<IgnoredAny>()? {
            None => Ok(Point(DVec2::new(x, y))),
            Some(_) => Err(not_two()),
        }
    }
});

/// A list of points, counted as they are read.
#[derive(Clone, Debug)]
pub struct Corners(pub Vec<DVec2>);

read_by_visitor!(Corners, CornersVisitor, tr!(expect_points), {
    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Corners, A::Error> {
        Ok(Corners(counted(list)?.into_iter().map(|Point(corner)| corner).collect()))
    }
});

/// A track's bends, in radians.
#[derive(Clone, Debug, Default)]
pub struct Bends(pub Vec<f64>);

read_by_visitor!(Bends, BendsVisitor, tr!(expect_angles), {
    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Bends, A::Error> {
        counted(list).map(Bends)
    }
});

/// A polygon's holes, or a compound's parts.
pub struct Counted<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Counted<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Counted<T> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(tr!(expect_list))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        counted(list).map(Self)
    }
}

/// A list of a shape's, which is refused as soon as it is too long.
fn counted<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(mut list: A) -> Result<Vec<T>, A::Error> {
    let mut items = Vec::new();
    while let Some(item) = list.next_element()? {
        if items.len() == MAX_POLYGON_POINTS {
            return Err(de::Error::custom(tr!(too_many_points)));
        }
        items.push(item);
    }
    Ok(items)
}

/// The points that a rope's ends a and b hang from, given as one or two.
#[derive(Clone, Copy, Debug)]
pub struct Pulleys(pub [DVec2; 2]);

read_by_visitor!(Pulleys, PulleysVisitor, tr!(expect_pulleys), {
    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Pulleys, A::Error> {
        match CornersVisitor.visit_seq(list)?.0[..] {
            [only] => Ok(Pulleys([only; 2])),
            [first, second] => Ok(Pulleys([first, second])),
            _ => Err(de::Error::custom(tr!(not_pulleys))),
        }
    }
});

struct Whole(u32);

read_by_visitor!(Whole, WholeVisitor, tr!(expect_whole), {
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Whole, E> {
        number.try_into().map(Whole).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }
});

/// Collision groups or layers: one whole number, or a list of them.
#[derive(Clone, Debug)]
pub struct Numbers(pub Vec<u32>);

read_by_visitor!(Numbers, NumbersVisitor, tr!(expect_wholes), {
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Numbers, E> {
        WholeVisitor.visit_u64(number).map(|whole| Numbers(vec![whole.0]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Numbers, A::Error> {
        let numbers = std::iter::from_fn(|| list.next_element::<Whole>().transpose());
        numbers.map(|number| Ok(number?.0)).collect::<Result<_, _>>().map(Numbers)
    }
});

/// How a link says which body it means.
#[derive(Clone, Debug)]
pub enum BodyReference {
    Name(Box<str>),
    Place(u64),
}

read_by_visitor!(BodyReference, ReferenceVisitor, tr!(expect_body), {
    fn visit_u64<E: de::Error>(self, place: u64) -> Result<BodyReference, E> {
        Ok(BodyReference::Place(place))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<BodyReference, E> {
        Ok(BodyReference::Name(name.into()))
    }
});

/// A key of the keyboard, by its name in quotes.
#[derive(Clone, Copy, Debug)]
pub struct KeyName(pub Key);

read_by_visitor!(KeyName, KeyNameVisitor, tr!(expect_key), {
    fn visit_str<E: de::Error>(self, name: &str) -> Result<KeyName, E> {
        name.parse().map(KeyName).map_err(|error| E::custom(error.problem()))
    }
});

/// Red, green and blue, written `"#rrggbb"` and read in any CSS spelling. Bodies are opaque.
#[derive(Clone, Copy, Debug)]
pub struct Colour(pub [u8; 3]);

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "\"#{red:02x}{green:02x}{blue:02x}\"")
    }
}

read_by_visitor!(Colour, ColourVisitor, tr!(expect_colour), {
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Colour, E> {
        let colour =
            csscolorparser::parse(text).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))?;
        let [red, green, blue, _] = colour.to_rgba8();
        Ok(Colour([red, green, blue]))
    }
});
