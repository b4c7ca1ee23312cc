//! Bodies of infinite mass whose motion is typed as formulas.

use glam::DVec2;

use super::applied::Span;
use super::reckoning::{Held, Undefined, along_path, defined, moment};
use crate::formula::Dual;
use crate::geometry::Path;
use crate::limits::{MAX_MAGNITUDE, held_within};
use crate::physics::Body;
use crate::physics::engine::error_control::{Pace, SWING};
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::model::Model;
use crate::physics::script::Drive;

/// The bodies that formulas move, by their places, in order.
pub fn with_places(model: &Model) -> impl Iterator<Item = (usize, &Drive)> {
    let placed =
        model.script.drives.iter().filter_map(|(id, drive)| Some((model.bodies.place(id.0)?, drive)));
    placed.filter(|&(place, _)| model.bodies.items()[place].mass().is_infinite())
}

/// Each of x, y and the angle that is driven, with its rate at `time` s, and the pace that they ask for.
fn drive_at(
    drive: &Drive,
    model: &Model,
    time: f64,
    undefined: &mut Undefined,
) -> ([Option<[f64; 2]>; 3], Pace) {
    let (moment, mut pace) = (moment(model, None, time, |_| Path::default()), Pace::default());
    let parts = drive.0.each_ref().map(|formula| {
        let (formula, mut held) = (
            formula.as_ref()?,
            Held { variable: along_path(&moment), branches: &[], rates: Default::default() },
        );
        let Dual { value, slopes: [rate] } = formula.reckon(&mut held);
        pace = pace.max(Pace::of(held.rates.onset, SWING));
        Some(
            [value, rate]
                .map(|number| defined(number, formula, undefined).clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE) + 0.0),
        )
    });
    (parts, pace)
}

/// Puts the driven bodies where they are at `time` s, and returns the pace that they ask for.
pub fn follow_drives(model: &mut Model, time: f64) -> Pace {
    let found: Vec<_> =
        with_places(model).map(|(place, drive)| (place, drive_at(drive, model, time, &mut None))).collect();
    for &(place, ([x, y, angle], _)) in &found {
        let Body { position, velocity, angle: own_angle, spin, .. } = &mut model.bodies.items_mut()[place];
        [position.x, velocity.x] = x.unwrap_or([position.x, velocity.x]);
        [position.y, velocity.y] = y.unwrap_or([position.y, velocity.y]);
        [*own_angle, *spin] = angle.unwrap_or([*own_angle, *spin]);
    }
    found.into_iter().fold(Pace::default(), |all, (_, (_, pace))| all.max(pace))
}

/// What takes a driven body to where it is at the end of `span`, along a parabola.
pub fn drive_acceleration(
    drive: &Drive,
    body: &Body,
    model: &Model,
    span: Span,
    undefined: &mut Undefined,
) -> Acceleration {
    let (ends, coasted) =
        (drive_at(drive, model, span.start + span.duration, undefined).0, body.path().at(span.duration));
    let toward = |part: usize, coasted: f64| {
        ends[part].map_or(0.0, |[end, _]| 2.0 * (end - coasted) / (span.duration * span.duration))
    };
    Acceleration {
        velocity: held_within(DVec2::new(toward(0, coasted.position.x), toward(1, coasted.position.y))),
        spin: toward(2, coasted.angle).clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE),
    }
}
