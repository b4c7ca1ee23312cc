//! A row for each value that any of the selected links has. It changes those that have it.

use super::widgets::field::NumberField;
use egui::Ui;
use glam::DVec2;

use super::bodies::shown;
use super::widgets::form::{self, common};
use super::widgets::key::key_row;
use super::widgets::spec::{self, Spec};
use crate::app::draw::LinkOutline;
use crate::app::requests::{Request, Requests};
use crate::lab::{Edit, Session};
use crate::limits::ValueError;
use crate::number;
use crate::physics::properties::{Field, LinkField, Value, link};
use crate::physics::{Body, End, Link, LinkId, LinkKind, World};
use crate::words::{phrase, tr};

/// What a row does to each link.
type Change<'a> = Box<dyn Fn(&mut Link) -> Result<(), ValueError> + 'a>;

fn to(field: LinkField) -> Change<'static> {
    Box::new(move |link| field.write(link))
}

pub fn show(ui: &mut Ui, session: &Session, links: &[(LinkId, Link)], requests: &mut Requests) {
    for property in LinkField::TABLE {
        let fields: Vec<LinkField> = links.iter().filter_map(|(_, link)| (property.get)(link)).collect();
        if let Some(change) = fields.first().and_then(|&first| row(ui, session, first, &fields, links)) {
            let changed = links.iter().map(|&(id, mut link)| change(&mut link).map(|()| (id, link)));
            requests.push(Request::Edit(changed.collect::<Result<_, _>>().map(Edit::Links)));
        }
    }
}

fn row<'a>(
    ui: &mut Ui,
    session: &'a Session,
    first: LinkField,
    fields: &[LinkField],
    links: &[(LinkId, Link)],
) -> Option<Change<'a>> {
    let world = session.world();
    let values = || fields.iter().map(|field| field.into_value());
    let number = |ui: &mut Ui, spec: Spec| {
        let given = spec.number(ui, common(values().filter_map(Value::number)))?;
        (first.property().with)(Value::Number(given)).map(to)
    };
    let flag = common(values().filter_map(Value::flag));
    let is_shared = common(fields).is_some();
    match first {
        LinkField::Stiffness(_) => number(ui, spec::STIFFNESS),
        LinkField::Length(_) => number(ui, spec::LINK_LENGTH),
        LinkField::Damping(_) => number(ui, spec::SPRING_DAMPING),
        LinkField::Speed(_) => number(ui, spec::MOTOR_SPEED),
        LinkField::Torque(_) => number(ui, spec::TORQUE),
        LinkField::SlidingSpeed(_) => number(ui, spec::SLIDING_SPEED),
        LinkField::Force(_) => number(ui, spec::MOTOR_FORCE),
        LinkField::Ratio(_) => number(ui, spec::RATIO),
        LinkField::Torsion(_) => number(ui, spec::TORSION),
        LinkField::TorsionDamping(_) => number(ui, spec::TORSION_DAMPING),
        LinkField::Drums(_) => drums(ui, world, links),
        LinkField::LeastAngle(_) => hinge_stop(ui, world, 0, values().map(Value::number).collect()),
        LinkField::GreatestAngle(_) => hinge_stop(ui, world, 1, values().map(Value::number).collect()),
        LinkField::Strength(_) => {
            // It starts with room to spare over what the links bear or hold now.
            let weight = |end: End| {
                Some(world.body(end.body?)?)
                    .map(|body| body.mass() * body.gravity_in(world.settings()).length())
            };
            let loads = links
                .iter()
                .flat_map(|(id, link)| [session.tension(*id), weight(link.a), weight(link.b)])
                .flatten();
            let load = loads.map(f64::abs).filter(|load| load.is_normal()).reduce(f64::max);
            let first = number::round_above(3.0 * load.unwrap_or(10.0 * session.proportions().of_unit("N")));
            let given = optional(ui, spec::STRENGTH, &values().map(Value::number).collect::<Vec<_>>())?;
            Some(to(LinkField::Strength(given.or_first(|| Some(first)))))
        }
        LinkField::PushesOnly(_) => {
            let hint = tr!(only_pushes_hint);
            form::tick(ui, tr!(only_pushes), hint, flag).map(LinkField::PushesOnly).map(to)
        }
        LinkField::Key(key) => {
            let hint = tr!(motor_key_hint);
            key_row(ui, phrase!(key), hint, is_shared.then_some(key)).map(LinkField::Key).map(to)
        }
        LinkField::BackKey(key) => {
            let hint = tr!(back_key_hint);
            key_row(ui, phrase!(back_key), hint, is_shared.then_some(key)).map(LinkField::BackKey).map(to)
        }
        LinkField::Over(over) if fields.len() == 1 => pulleys(ui, over).map(LinkField::Over).map(to),
        LinkField::Over(_) => None,
        LinkField::Axis(axis) => {
            let degrees = spec::RAIL.number(ui, is_shared.then(|| shown::degrees(axis.to_angle())))?;
            // A level or upright rail must be exactly so.
            Some(to(LinkField::Axis(number::vector_beside(DVec2::from_angle(degrees.to_radians()), 1.0))))
        }
        LinkField::Min(_) => stop(ui, world, 0, values().map(Value::number).collect()),
        LinkField::Max(_) => stop(ui, world, 1, values().map(Value::number).collect()),
        LinkField::Turns(_) => {
            let turns = form::tick(ui, tr!(free_to_turn), tr!(free_to_turn_hint), flag)?;
            Some(Box::new(move |link| set_turns(link, turns, world)))
        }
        LinkField::Angle(_)
            if links.iter().all(|(_, link)| {
                matches!(
                    link.kind,
                    LinkKind::Slider { turns: true, .. } | LinkKind::Pin { stiffness: 0.0, .. }
                )
            }) =>
        {
            None
        }
        LinkField::Angle(_) => {
            let spec = if matches!(links[0].1.kind, LinkKind::Pin { .. }) {
                spec::REST_ANGLE
            } else {
                spec::WELD_ANGLE
            };
            let degrees = spec.number(ui, common(values().filter_map(Value::number).map(shown::degrees)))?;
            Some(to(LinkField::Angle(degrees.to_radians())))
        }
    }
}

fn pulleys(ui: &mut Ui, mut over: [DVec2; 2]) -> Option<[DVec2; 2]> {
    if over[0] == over[1] {
        return spec::PULLEY.vector(ui, over.into_iter()).map(|part| over.map(|point| part.put_in(point)));
    }
    let old = over;
    for (point, label) in over.iter_mut().zip([phrase!(pulley_a), phrase!(pulley_b)]) {
        if let Some(part) = (Spec { label, ..spec::PULLEY }).vector(ui, std::iter::once(*point)) {
            *point = part.put_in(*point);
        }
    }
    (over != old).then_some(over)
}

/// A slider's lower (0) or upper (1) stop. One that is switched on lies where the rail is drawn to.
fn stop<'a>(ui: &mut Ui, world: &'a World, side: usize, stops: Vec<Option<f64>>) -> Option<Change<'a>> {
    let (spec, field): (Spec, fn(Option<f64>) -> LinkField) =
        if side == 0 { (spec::LOWER_STOP, LinkField::Min) } else { (spec::UPPER_STOP, LinkField::Max) };
    let given = optional(ui, spec, &stops)?;
    Some(Box::new(move |link| {
        let outline = LinkOutline::of(world, link);
        let drawn_to = outline
            .and_then(|outline| Some((outline.rail()?[side] - outline.ends[1]).dot(outline.travel()?.0)));
        field(given.or_first(|| Some(number::rounded(drawn_to?, 3)))).write(link)
    }))
}

/// The same for a pin, in degrees.
fn hinge_stop<'a>(ui: &mut Ui, world: &'a World, side: usize, stops: Vec<Option<f64>>) -> Option<Change<'a>> {
    let (spec, field, room): (Spec, fn(Option<f64>) -> LinkField, f64) = if side == 0 {
        (spec::LEAST_ANGLE, LinkField::LeastAngle, -45.0)
    } else {
        (spec::GREATEST_ANGLE, LinkField::GreatestAngle, 45.0)
    };
    let given = optional(ui, spec, &stops.iter().map(|stop| stop.map(shown::degrees)).collect::<Vec<_>>())?;
    Some(Box::new(move |link| {
        let now = LinkOutline::of(world, link).map(|outline| outline.twist().to_degrees().round());
        field(given.or_first(|| Some(now? + room)).map(f64::to_radians)).write(link)
    }))
}

/// What the user has done to a number that may be left out.
#[derive(Clone, Copy)]
enum Given {
    Number(f64),
    Ticked(bool),
}

impl Given {
    /// The new value. `first` gives that of a number which has just been switched on.
    fn or_first(self, first: impl FnOnce() -> Option<f64>) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Ticked(is_on) => first().filter(|_| is_on),
        }
    }
}

/// A row whose label is a tick box, with a field while that is on.
fn optional(ui: &mut Ui, spec: Spec, values: &[Option<f64>]) -> Option<Given> {
    let room = form::row(ui, "", "");
    let label = room.with_min_x(ui.max_rect().left()).with_max_x(room.left());
    let is_on = form::tick(
        &mut form::within(ui, label),
        spec.label.text(),
        spec.hint.text(),
        common(values.iter().map(Option::is_some)),
    );
    let field = values
        .iter()
        .any(Option::is_some)
        .then(|| spec.field(common(values.iter().copied()).flatten()).show(ui, room));
    field.flatten().map(Given::Number).or(is_on.map(Given::Ticked))
}

/// The radii at a and at b. A rope keeps its slack.
fn drums<'a>(ui: &mut Ui, world: &'a World, links: &[(LinkId, Link)]) -> Option<Change<'a>> {
    let radii = |link: &Link| link.drums().unwrap_or_default();
    let mut given = None;
    for (side, rect) in form::halves(spec::DRUM.row(ui)).into_iter().enumerate() {
        let (prefix, value) = (["A", "B"][side], common(links.iter().map(|(_, link)| radii(link)[side])));
        let (name, spec) = (
            format!("{} {prefix}", spec::DRUM.label.text()),
            Spec { key: ["drums.x", "drums.y"][side], ..spec::DRUM },
        );
        given = given.or(NumberField { name: &name, prefix, ..spec.field(value) }
            .show(ui, rect)
            .map(|radius| (side, radius)));
    }
    let (side, radius) = given?;
    Some(Box::new(move |link| {
        let (mut new, poses) = (radii(link), world.end_poses(link));
        let Some(length) =
            link::LENGTH.value(link).number().filter(|_| link::DRUMS.value(link) != Value::Unset)
        else {
            return Ok(());
        };
        let slack = length - link.tangent(poses).span;
        new[side] = radius;
        LinkField::Drums(new.into()).write(link)?;
        link.check_drums(poses)?;
        LinkField::Length(link.tangent(poses).span + slack.max(0.0)).write(link)
    }))
}

/// A slider that no longer turns keeps the angle that its bodies have now.
fn set_turns(link: &mut Link, turns: bool, world: &World) -> Result<(), ValueError> {
    if link::TURNS.value(link) != Value::Flag(!turns) {
        return Ok(());
    }
    let [a, b] = [link.a, link.b].map(|end| end.body.and_then(|id| world.body(id)).map_or(0.0, Body::angle));
    LinkField::Angle(if turns { 0.0 } else { a - b }).write(link)?;
    LinkField::Turns(turns).write(link)
}
