//! The `view` section of a scene file: how the window shows a scene. It never touches the physics.
//!
//! A file names a body by its name or its place. [`View::bind`] turns those into ids, which stay
//! true through edits, and [`View::for_file`] turns them back.

mod data;
mod defaults;
mod experiment;
mod handout;
mod named;
mod panel;
mod probe;
mod question;

use self::probe::Spelling;
use crate::scene::naming::variables::{self, Scope};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use glam::DVec2;
use serde::{Deserialize, Serialize};

pub use self::data::{Data, MAX_SERIES, MAX_UNKNOWNS, Points, Series};
pub(super) use self::defaults::is_default;
use self::experiment::at_most;
pub use self::experiment::{
    Experiment, Goal, MAX_COUNTS, MAX_MEASURES, MAX_SLIDERS, Stop, ValueSlider, Vary,
};
pub use self::handout::{Label, MAX_LABELS, Student};
pub use self::named::Named;
pub(super) use self::named::Spelled;
pub use self::panel::Panel;
pub use self::probe::{BodyRef, Probe};
use self::question::Prediction;
pub use self::question::{Asks, MAX_OWN_VALUES, MAX_QUESTIONS, Measurand, OwnValue, Question};
use crate::geometry::BoundingBox;
use crate::limits::{self, ValueError};
pub(crate) use crate::physics::Quantity;
use crate::physics::World;
use crate::picture::Backdrop;
use crate::words::tr;

/// The most plots in a view.
pub const MAX_PLOTS: usize = 8;
/// The most curves in a plot.
pub const MAX_CURVES: usize = 16;

/// What the window shows of a scene. A file leaves it out when it equals the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "View")]
pub struct View {
    /// What must be in sight; `None` fits the scene.
    #[serde(skip_serializing_if = "is_default")]
    pub camera: Option<Region>,
    #[serde(skip_serializing_if = "is_default")]
    pub frame: Frame,
    #[serde(skip_serializing_if = "is_default")]
    pub color_by: ColorBy,
    #[serde(skip_serializing_if = "is_default")]
    pub overlays: BTreeSet<Overlay>,
    #[serde(skip_serializing_if = "is_default")]
    pub arrow_length: ArrowLength,
    /// The height from which the energy bars count, in m.
    #[serde(skip_serializing_if = "is_default")]
    pub zero_height: f64,
    /// What torques are taken about; `None` is the centre of mass.
    #[serde(skip_serializing_if = "is_default")]
    pub pivot: Option<Pivot>,
    #[serde(skip_serializing_if = "is_default")]
    pub panel: Option<Panel>,
    /// `None` leaves it to the size of the window.
    #[serde(skip_serializing_if = "is_default")]
    pub dock: Option<Dock>,
    #[serde(skip_serializing_if = "is_default")]
    pub pause_on_impact: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub plots: Vec<Plot>,
    #[serde(skip_serializing_if = "is_default")]
    pub strobe_interval: StrobeInterval,
    #[serde(skip_serializing_if = "is_default")]
    pub sliders: Vec<ValueSlider>,
    #[serde(skip_serializing_if = "is_default")]
    pub labels: Vec<Label>,
    #[serde(skip_serializing_if = "is_default")]
    pub experiment: Experiment,
    /// [`Self::bind`] makes it the first of the questions.
    #[serde(skip_serializing)]
    pub prediction: Option<Prediction>,
    #[serde(skip_serializing_if = "is_default")]
    pub questions: Vec<Question>,
    #[serde(skip_serializing_if = "is_default")]
    pub student: Student,
    /// A file has each of these as a section of its own.
    #[serde(skip)]
    pub backdrop: Option<Backdrop>,
    #[serde(skip)]
    pub data: Data,
}

/// A box of the world, in m.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Region")]
pub struct Region {
    #[serde(deserialize_with = "crate::scene::fields::pair")]
    pub min: (f64, f64),
    #[serde(deserialize_with = "crate::scene::fields::pair")]
    pub max: (f64, f64),
}

impl From<BoundingBox> for Region {
    fn from(bounds: BoundingBox) -> Self {
        Self { min: bounds.min.into(), max: bounds.max.into() }
    }
}

impl Region {
    pub fn bounds(&self) -> BoundingBox {
        BoundingBox::new(DVec2::from(self.min), DVec2::from(self.max))
    }

    fn check(&self) -> Result<(), ValueError> {
        let bounds = self.bounds();
        let size = limits::vector("camera", bounds.max)? - limits::vector("camera", bounds.min)?;
        if size.min_element() > 0.0 { Ok(()) } else { Err(ValueError::new("camera", tr!(camera_inverted))) }
    }
}

/// A point of a body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Pivot")]
pub struct Pivot {
    pub body: BodyRef,
    /// In m, in its own frame from its centre of mass.
    #[serde(default, deserialize_with = "crate::scene::fields::pair")]
    pub at: (f64, f64),
}

/// What stands still on the screen. Arrows, trails and paths are drawn as seen from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Frame {
    #[default]
    World,
    CentreOfMass,
    Body(BodyRef),
}

/// What a body's colour tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColorBy {
    #[default]
    Own,
    Speed,
    Energy,
}

/// Something drawn over the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Overlay {
    Velocity,
    Momentum,
    Acceleration,
    CentreOfMass,
    Trails,
    BoundingBoxes,
    ContactForces,
    Paths,
    StageTimes,
    Names,
    Strobe,
    FreeBody,
    /// Free-body diagrams resolve their forces along the slope.
    SlopeAxes,
    /// Free-body diagrams draw each force where it acts, with its torque.
    Torques,
    /// Links are coloured by what they bear.
    LinkLoads,
    EnergyBars,
}

/// A factor on the length of all arrows, which are otherwise scaled to the scene.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ArrowLength(pub f64);

impl ArrowLength {
    pub const RANGE: RangeInclusive<f64> = 1.0 / 16.0..=16.0;
}

impl Default for ArrowLength {
    fn default() -> Self {
        Self(1.0)
    }
}

/// From one flash of the strobe to the next, in s.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StrobeInterval(pub f64);

impl StrobeInterval {
    /// In seconds of the window.
    pub const RANGE: RangeInclusive<f64> = 0.001..=1000.0;

    /// In s. One that does not suit the time scale gives way to the usual share of a second of the window.
    pub fn at(self, time_scale: f64) -> f64 {
        let suits = (Self::RANGE.start() * time_scale..=Self::RANGE.end() * time_scale).contains(&self.0);
        if suits { self.0 } else { Self::default().0 * time_scale }
    }
}

impl Default for StrobeInterval {
    fn default() -> Self {
        Self(0.1)
    }
}

/// Where the lab's instruments are, beside or under the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dock {
    Side,
    Bottom,
}

/// Curves that share their axes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Plot")]
pub struct Plot {
    #[serde(skip_serializing_if = "is_default")]
    pub x: Probe,
    pub y: Vec<Probe>,
}

impl Plot {
    /// The plot as it is recorded: hiding a curve loses none of its values.
    pub fn with_all_shown(&self) -> Self {
        Self {
            x: self.x.clone(),
            y: self.y.iter().map(|probe| Probe { hidden: false, ..probe.clone() }).collect(),
        }
    }
}

impl View {
    /// The numbers that are asked for before the run.
    pub fn predictions(&self) -> impl Iterator<Item = &Measurand> {
        self.questions.iter().filter_map(Question::prediction)
    }

    /// Checks a view that was read from a file, and finds the bodies that it names.
    pub fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        self.camera.as_ref().map(Region::check).transpose()?;
        if let Frame::Body(body) = &mut self.frame {
            body.bind(world)?;
        }
        if let Some(Pivot { body, at }) = &mut self.pivot {
            body.bind(world)?;
            limits::vector("at", DVec2::from(*at))?;
        }
        if !ArrowLength::RANGE.contains(&self.arrow_length.0) {
            return Err(ValueError::new("arrow_length", tr!(arrow_length_range)));
        }
        let time_scale = world.settings().time_scale();
        if !is_default(&self.strobe_interval) && self.strobe_interval.at(time_scale) != self.strobe_interval.0
        {
            return Err(ValueError::new("strobe_interval", tr!(strobe_interval_range)));
        }
        at_most("sliders", &self.sliders, MAX_SLIDERS)?;
        at_most("labels", &self.labels, MAX_LABELS)?;
        at_most("plots", &self.plots, MAX_PLOTS)?;
        self.sliders.iter_mut().try_for_each(|slider| slider.bind(world))?;
        self.labels.iter_mut().try_for_each(|label| label.bind(world))?;
        self.experiment.bind(world)?;
        limits::vector("zero_height", DVec2::new(0.0, self.zero_height))?;
        self.questions.splice(..0, self.prediction.take().map(Question::from));
        at_most("questions", &self.questions, MAX_QUESTIONS)?;
        self.questions.iter_mut().try_for_each(|question| question.bind(world))?;
        self.student.bind(world)?;
        for plot in &mut self.plots {
            if plot.y.len() > MAX_CURVES {
                return Err(ValueError::new("y", tr!(too_many_curves, most = MAX_CURVES)));
            }
            for Probe { body, quantity, formula, .. } in std::iter::once(&mut plot.x).chain(&mut plot.y) {
                match body {
                    None if *quantity == Quantity::Formula => {
                        let Some(Spelling::Text(text)) = formula else {
                            return Err(ValueError::new("quantity", tr!(plot_needs_quantity)));
                        };
                        let read = variables::read(text, Scope::View, world).map_err(|mistake| {
                            ValueError::new("formula", tr!(is_wrong_formula, cause = mistake.to_string()))
                        })?;
                        *formula = Some(Spelling::Bound(read));
                    }
                    _ if formula.is_some() => {
                        return Err(ValueError::new("formula", tr!(plot_needs_quantity)));
                    }
                    Some(body) if quantity.suits_a_body() => body.bind(world)?,
                    None if quantity.suits_the_world() => {}
                    Some(_) => {
                        let problem = tr!(quantity_is_of_world, quantity = format!("{quantity:?}"));
                        return Err(ValueError::new("quantity", problem));
                    }
                    None => {
                        return Err(ValueError::new(
                            "quantity",
                            tr!(quantity_needs_body, quantity = format!("{quantity:?}")),
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// The view as a file holds it, less whatever would not open again, such as a deleted body's curve.
    pub fn for_file(&self, world: &World) -> Self {
        let probe = |probe: &Probe| match &probe.body {
            Some(body) => Some(Probe { body: Some(body.for_file(world)?), ..probe.clone() }),
            None if let Some(formula) = probe.formula() => Some(Probe {
                formula: Some(Spelling::Text(variables::spell(formula, world))),
                ..probe.clone()
            }),
            None => Some(probe.clone()),
        };
        let plot =
            |plot: &Plot| Some(Plot { x: probe(&plot.x)?, y: plot.y.iter().filter_map(probe).collect() });
        Self {
            camera: self.camera.filter(|region| region.check().is_ok()),
            frame: match &self.frame {
                Frame::Body(body) => body.for_file(world).map_or(Frame::World, Frame::Body),
                frame => frame.clone(),
            },
            strobe_interval: Some(self.strobe_interval)
                .filter(|it| it.at(world.settings().time_scale()) == it.0)
                .unwrap_or_default(),
            pivot: self
                .pivot
                .as_ref()
                .and_then(|pivot| Some(Pivot { body: pivot.body.for_file(world)?, at: pivot.at })),
            plots: self.plots.iter().filter_map(plot).collect(),
            sliders: self.sliders.iter().filter_map(|slider| slider.for_file(world)).collect(),
            labels: self.labels.iter().filter_map(|label| label.for_file(world)).collect(),
            experiment: self.experiment.for_file(world),
            questions: self.questions.iter().filter_map(|question| question.converted(world)).collect(),
            student: self.student.for_file(world),
            backdrop: None,
            data: Data::default(),
            ..self.clone()
        }
    }
}
