//! What each column of a table is: a guess where its heading leaves no doubt, and else left for the user to say.

use super::column::Heading;
use super::comparison::{ComparisonError, check_length};
use super::table::{Table, TableError, points};
use super::unknowns;
use crate::lab::instruments::probe::Measure;
use crate::lab::scales::proportions::Proportions;
use crate::physics::{BodyId, World};
use crate::scene::excerpt;
use crate::scene::naming::Gauge;
use crate::scene::view::{Data, MAX_SERIES, Named, Probe, Quantity, Series};
use crate::words::tr;

/// No more of a table's columns are offered.
const MOST_COLUMNS: usize = 200;
/// A length without a unit that ranges over more than so many of the scene's own is unlikely to be in metres.
const MOST_LENGTHS: f64 = 50.0;
/// Positions that begin further from their body than this share of their range have a zero of their own.
const NEAR: f64 = 0.05;

/// What a column can be, with the words by which headings call it.
pub const QUANTITIES: [(Quantity, &[&str]); 14] = [
    (Quantity::Time, &[]),
    (Quantity::X, &["x", "position x", "x position"]),
    (Quantity::Y, &["y", "position y", "y position", "h", "height", "altura"]),
    (Quantity::Theta, &["theta", "θ", "angle", "ángulo", "ângulo"]),
    (Quantity::Vx, &["vx", "velocity x", "x velocity"]),
    (Quantity::Vy, &["vy", "velocity y", "y velocity"]),
    (Quantity::Speed, &["v", "speed", "rapidez"]),
    (Quantity::Omega, &["omega", "ω", "angular velocity"]),
    (Quantity::Ax, &["ax", "acceleration x", "x acceleration"]),
    (Quantity::Ay, &["ay", "acceleration y", "y acceleration"]),
    (Quantity::Kinetic, &[]),
    (Quantity::Tension, &[]),
    (Quantity::NormalForce, &[]),
    (Quantity::NetForce, &[]),
];

/// Those that are offered for a quantity in the unit `si`, which is the first.
pub fn units(si: &'static str) -> Vec<&'static str> {
    let others: &[&str] = match si {
        "s" => &["ms", "µs", "min"],
        "m" => &["cm", "mm", "km", "in", "ft"],
        "m/s" => &["cm/s", "mm/s", "km/h"],
        "rad" => &["°"],
        "rad/s" => &["°/s", "rpm"],
        _ => &[],
    };
    [&[si], others].concat()
}

/// What the user has yet to say, or what is wrong with what they have said. Each names its column.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("{}", tr!(import_asks_time))]
    NoTime,
    #[error("{}", tr!(import_asks_quantity))]
    NoSeries,
    #[error("{}", tr!(import_asks_body, column = _0))]
    NoBody(String),
    #[error("{}", tr!(import_asks_unit, column = _0))]
    NoUnit(String),
    #[error("{}", tr!(import_has_twice, column = _0))]
    Twice(String),
    #[error("{}", tr!(import_has_no_rows, column = _0))]
    Empty(String),
    #[error("{}", tr!(import_has_too_many, most = MAX_SERIES))]
    TooMany,
    #[error("{}", tr!(table_refused, cause = _0.to_string()))]
    Table(#[from] TableError),
    #[error("{}", tr!(table_refused, cause = _0.to_string()))]
    Length(#[from] ComparisonError),
}

/// What one column is taken for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meaning {
    /// Of the column, in the table.
    pub place: usize,
    /// `None` leaves it out.
    pub quantity: Option<Quantity>,
    pub body: Option<BodyId>,
    pub unit: Option<String>,
    pub own_zero: bool,
    /// Its axis points the other way, as that of a sensor above a ball does.
    pub is_reversed: bool,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub name: String,
    pub table: Table,
    /// Of the columns that have numbers.
    pub meanings: Vec<Meaning>,
}

/// The longest name that the heading ends with, apart from a number such as that of `theta2`.
fn quantity_of(heading: &Heading) -> Option<Quantity> {
    // A subscript belongs to its letter, but the x of `mass A x` is a word.
    let joined = ["v_{", "v_", "a_{", "a_"].into_iter().fold(format!(" {}", heading.0), |text, start| {
        text.replace(&format!(" {start}"), &format!(" {}", &start[..1]))
    });
    let words: Vec<String> =
        Heading(joined).words().into_iter().filter(|word| word.parse::<usize>().is_err()).collect();
    let text = format!(" {}", words.join(" "));
    let names =
        QUANTITIES.iter().flat_map(|&(quantity, names)| names.iter().map(move |name| (quantity, name)));
    let named =
        names.filter(|(_, name)| text.ends_with(&format!(" {name}"))).max_by_key(|(_, name)| name.len());
    // The y of a gyroscope or a magnetometer is no position.
    let suits = |&quantity: &Quantity| heading.size_in(Measure::of(quantity).unit).is_some();
    heading.is_time().then_some(Quantity::Time).or(named.map(|(quantity, _)| quantity).filter(suits))
}

/// The one that the heading names, or else that of its number among the `likely`, or else the only one of those.
fn body_of(heading: &Heading, likely: &[BodyId], world: &World) -> Option<BodyId> {
    let words = heading.words();
    let is_named = |name: &str| {
        let name = Heading(name.to_owned()).words();
        !name.is_empty() && words.windows(name.len()).any(|part| part == name)
    };
    let bodies = world.body_ids().zip(world.bodies());
    let named = bodies.filter_map(|(id, body)| Some((id, body.name().filter(|name| is_named(name))?.len())));
    let numbered = || likely.get(words.last()?.parse::<usize>().ok()?.checked_sub(1)?).copied();
    let only = if let [only] = likely { Some(*only) } else { None };
    named.max_by_key(|&(_, length)| length).map(|(id, _)| id).or_else(numbered).or(only)
}

impl Import {
    pub fn guess(name: String, table: Table, start: &World, selected: &[BodyId]) -> Self {
        let free = start.body_ids().zip(start.bodies()).filter(|(_, body)| body.mass().is_finite());
        let likely = if selected.is_empty() { free.map(|(id, _)| id).collect() } else { selected.to_vec() };
        let places =
            (0..table.width()).filter(|&place| table.numbers(place).next().is_some()).take(MOST_COLUMNS);
        let meaning = |place| {
            let heading = table.heading(place);
            Meaning {
                place,
                quantity: quantity_of(heading),
                body: body_of(heading, &likely, start),
                ..Meaning::default()
            }
        };
        let guessed: Vec<Meaning> = places.map(meaning).collect();
        let is_pose = |it: &Meaning| matches!(it.quantity, Some(Quantity::X | Quantity::Y | Quantity::Theta));
        // A program reckons velocities from positions, so beside those they add only noise.
        let has_pose = guessed.iter().any(is_pose);
        let mut meanings = guessed.clone();
        for meaning in &mut meanings {
            let alike = guessed
                .iter()
                .filter(|other| (other.quantity, other.body) == (meaning.quantity, meaning.body));
            let is_clear = alike.count() == 1 && (is_pose(meaning) || !has_pose);
            meaning.quantity.take_if(|quantity| *quantity != Quantity::Time && !is_clear);
            meaning.choose_unit(&table, start);
            meaning.choose_zero(&table, start);
        }
        Self { name, table, meanings }
    }

    /// Each column has the nearest time at its left, as the data sets of one table do, or else the first.
    pub fn data(&self, start: &World) -> Result<Data, ImportError> {
        let is_time = |meaning: &&Meaning| meaning.quantity == Some(Quantity::Time);
        let name = |meaning: &Meaning| excerpt(&self.table.heading(meaning.place).0);
        let size = |meaning: &Meaning| meaning.size().ok_or_else(|| ImportError::NoUnit(name(meaning)));
        let first_time = self.meanings.iter().find(is_time).ok_or(ImportError::NoTime)?;
        let mut series: Vec<Series> = Vec::new();
        for (place, meaning) in self.meanings.iter().enumerate().filter(|(_, meaning)| !is_time(meaning)) {
            let Some(quantity) = meaning.quantity else { continue };
            let body = meaning.body.ok_or_else(|| ImportError::NoBody(name(meaning)))?;
            let of = Named::Bound(Gauge { probe: Probe::of_body(body, quantity), statistic: None });
            if series.iter().any(|earlier| earlier.of == of) {
                return Err(ImportError::Twice(name(meaning)));
            } else if series.len() == MAX_SERIES {
                return Err(ImportError::TooMany);
            }
            let time = self.meanings[..place].iter().rfind(is_time).unwrap_or(first_time);
            let (times, values) = (
                self.table.times_at(time.place, size(time)?.abs())?,
                self.table.values_at(meaning.place, size(meaning)?)?,
            );
            let points = points(&times, &values).ok_or_else(|| ImportError::Empty(name(meaning)))?;
            series.push(Series { of, own_zero: meaning.own_zero, points });
        }
        check_length(start, &series)?;
        let unknowns = unknowns::initial(&series, start).into_iter().map(Named::Bound).collect();
        Some(Data { name: self.name.clone(), unknowns, series })
            .filter(|data| !data.series.is_empty())
            .ok_or(ImportError::NoSeries)
    }
}

impl Meaning {
    /// What one of its numbers is in SI.
    fn size(&self) -> Option<f64> {
        let size =
            Heading(format!("a ({})", self.unit.as_ref()?)).size_in(Measure::of(self.quantity?).unit)?;
        Some(if self.is_reversed { -size } else { size })
    }

    /// From its least number to its greatest.
    fn range(&self, table: &Table) -> f64 {
        let numbers = table.numbers(self.place);
        numbers.clone().fold(f64::NAN, f64::max) - numbers.fold(f64::NAN, f64::min)
    }

    /// The heading's. Without one it is SI, but an angle may as well be in degrees, and a great length in millimetres.
    pub fn choose_unit(&mut self, table: &Table, start: &World) {
        let (heading, si) = (table.heading(self.place), self.quantity.map_or("", |it| Measure::of(it).unit));
        let is_doubtful = si.contains("rad")
            || si == "m" && self.range(table) > MOST_LENGTHS * Proportions::of(start).of_unit(si);
        self.unit = match heading.unit() {
            Some(unit) => heading.size_in(si).and_then(|size| {
                // As it is usually spelled, if it is one of those.
                let usual = units(si)
                    .into_iter()
                    .find(|usual| Heading(format!("a ({usual})")).size_in(si) == Some(size));
                usual.or(Some(unit)).map(str::to_owned)
            }),
            None => (!is_doubtful).then(|| si.to_owned()),
        };
    }

    pub fn choose_zero(&mut self, table: &Table, start: &World) {
        let position = self.body.and_then(|id| start.body(id)).map(|body| body.position());
        let own = match self.quantity {
            Some(Quantity::X) => position.map(|at| at.x),
            Some(Quantity::Y) => position.map(|at| at.y),
            _ => None,
        };
        let size = self.size().unwrap_or(1.0);
        let values = || table.numbers(self.place).map(|number| size * number);
        let (first, range) = (values().next().unwrap_or_default(), size.abs() * self.range(table));
        // The first height may agree by chance, while the floor does not. A bounce tells the zero, so it costs nothing.
        let lowest = values().fold(f64::NAN, f64::min);
        let falls = self.quantity == Some(Quantity::Y)
            && self.body.is_some_and(|id| !start.links().iter().any(|link| link.holds(id)));
        let bounces = falls
            && first - lowest > NEAR * range
            && values()
                .scan(first, |least, value| {
                    *least = least.min(value);
                    Some(value - *least)
                })
                .any(|rise| rise > NEAR * range);
        self.own_zero = own.is_some_and(|own| bounces || (first - own).abs() > NEAR * range);
    }
}
