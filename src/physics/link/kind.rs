//! The kinds of link, and the values that each accepts.

use glam::DVec2;

use super::motor::Motor;
use crate::limits;
use crate::limits::ValueError;
use crate::number::Exact;
use crate::words::tr;

/// What a link does to its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LinkKind {
    /// Hooke's law, with a dashpot.
    #[non_exhaustive]
    Spring {
        /// In N/m.
        stiffness: f64,
        /// At rest, in m.
        length: f64,
        /// In N·s/m.
        damping: f64,
        /// It has no force beyond its length, and never pulls.
        pushes_only: bool,
    },
    /// A fixed distance.
    #[non_exhaustive]
    Rod {
        /// In m. With drums it is the free span, which a run changes.
        length: f64,
        /// In m: the radii of circles about a's and b's end, on which it is wound. Going from a to b, a positive
        /// one is on the left; zero is a plain end.
        drums: [f64; 2],
    },
    /// A greatest distance. It snaps taut as an impact.
    #[non_exhaustive]
    Rope {
        /// In m. With drums it is the free span, which a run changes.
        length: f64,
        /// As a rod's.
        drums: [f64; 2],
    },
    /// The ends coincide.
    #[non_exhaustive]
    Pin {
        /// What drives it, if anything.
        motor: Option<Motor>,
        /// A stop on a's angle minus b's, in radians. It is met as an impact.
        min: Option<f64>,
        /// The stop on the other side, in radians.
        max: Option<f64>,
        /// Of its torsion spring, in N·m/rad.
        stiffness: f64,
        /// In N·m·s/rad.
        damping: f64,
        /// a's angle minus b's at which that spring is at rest, in radians.
        angle: f64,
    },
    /// The ends coincide, and the bodies turn as one.
    #[non_exhaustive]
    Weld {
        /// a's angle minus b's, in radians.
        angle: f64,
    },
    /// A rope that runs from a over fixed points to b. It snaps taut as an impact.
    #[non_exhaustive]
    Pulley {
        /// The points of the world that a and b hang from, in m. They may be one and the same.
        over: [DVec2; 2],
        /// Of the whole rope, in m.
        length: f64,
    },
    /// a's end keeps to a line through b's end.
    #[non_exhaustive]
    Slider {
        /// The line's direction in b's frame. Its length does not matter.
        axis: DVec2,
        /// A stop, in m from b's end along the axis. It is met as an impact.
        min: Option<f64>,
        /// The stop on the other side, in m.
        max: Option<f64>,
        /// Whether a is free to turn.
        turns: bool,
        /// Unless it is, a's angle minus b's, in radians.
        angle: f64,
        /// What drives a along the line, if anything.
        motor: Option<Motor>,
    },
    /// Seen from the line between the ends, b turns at minus `ratio` times a's spin.
    #[non_exhaustive]
    Gear {
        /// A negative one is a belt, or a ring gear.
        ratio: f64,
    },
}

impl LinkKind {
    /// Its name in a file.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Spring { .. } => "Spring",
            Self::Rod { .. } => "Rod",
            Self::Rope { .. } => "Rope",
            Self::Pin { .. } => "Pin",
            Self::Weld { .. } => "Weld",
            Self::Pulley { .. } => "Pulley",
            Self::Slider { .. } => "Slider",
            Self::Gear { .. } => "Gear",
        }
    }

    pub(crate) fn motor(&self) -> Option<Motor> {
        if let Self::Pin { motor, .. } | Self::Slider { motor, .. } = *self { motor } else { None }
    }

    pub(super) fn check(&self) -> Result<(), ValueError> {
        match *self {
            Self::Spring { stiffness, length, damping, .. } => {
                check_spring(stiffness, damping)?;
                limits::non_negative("length", length)?;
            }
            Self::Rod { length, drums } | Self::Rope { length, drums } => {
                limits::vector("drums", drums.into())?;
                limits::link_length(length)?;
            }
            Self::Pin { motor, min, max, stiffness, damping, angle } => {
                motor.map(|motor| motor.check("torque")).transpose()?;
                check_stops(min, max)?;
                check_spring(stiffness, damping)?;
                limits::finite("angle", angle)?;
            }
            Self::Weld { angle } => {
                limits::finite("angle", angle)?;
            }
            Self::Pulley { over, length } => {
                let between = limits::vector("over", over[0])?.distance(limits::vector("over", over[1])?);
                if limits::link_length(length)? - between < limits::MIN_SIZE {
                    return Err(ValueError::new(
                        "length",
                        tr!(rope_too_short, between = Exact(between).to_string()),
                    ));
                }
            }
            Self::Slider { axis, min, max, angle, motor, .. } => {
                if limits::vector("axis", axis)?.length() < 1.0 / limits::MAX_MAGNITUDE {
                    return Err(ValueError::new("axis", tr!(axis_without_direction)));
                }
                motor.map(|motor| motor.check("force")).transpose()?;
                check_stops(min, max)?;
                limits::finite("angle", angle)?;
            }
            Self::Gear { ratio } => {
                if limits::magnitude("ratio", ratio)?.abs() < 1.0 / limits::MAX_MAGNITUDE {
                    return Err(ValueError::new("ratio", tr!(ratio_is_zero)));
                }
            }
        }
        Ok(())
    }
}

fn check_spring(stiffness: f64, damping: f64) -> Result<(), ValueError> {
    limits::non_negative("stiffness", stiffness).and(limits::non_negative("damping", damping)).map(drop)
}

fn check_stops(min: Option<f64>, max: Option<f64>) -> Result<(), ValueError> {
    let min = min.map(|min| limits::magnitude("min", min)).transpose()?;
    let max = max.map(|max| limits::magnitude("max", max)).transpose()?;
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        return Err(ValueError::new("max", tr!(stops_inverted)));
    }
    Ok(())
}
