//! A row for each value that any of the selected links has. It changes those that have it.

use egui::Ui;
use glam::DVec2;

use super::bodies::shown;
use super::widgets::form::{self, common};
use super::widgets::key::key_row;
use super::widgets::spec::{self, Spec};
use crate::app::draw::LinkOutline;
use crate::app::requests::{Request, Requests};
use crate::lab::Edit;
use crate::limits::ValueError;
use crate::number;
use crate::physics::properties::{Field, LinkField, Value, link};
use crate::physics::{Body, Link, LinkId, World};
use crate::words::{phrase, tr};

/// What a row does to each link.
type Change<'a> = Box<dyn Fn(&mut Link) -> Result<(), ValueError> + 'a>;

fn to(field: LinkField) -> Change<'static> {
    Box::new(move |link| field.write(link))
}

pub fn show(ui: &mut Ui, world: &World, links: &[(LinkId, Link)], requests: &mut Requests) {
    for property in LinkField::TABLE {
        let fields: Vec<LinkField> = links.iter().filter_map(|(_, link)| (property.get)(link)).collect();
        if let Some(change) = fields.first().and_then(|&first| row(ui, world, first, &fields, links)) {
            let changed = links.iter().map(|&(id, mut link)| change(&mut link).map(|()| (id, link)));
            requests.push(Request::Edit(changed.collect::<Result<_, _>>().map(Edit::Links)));
        }
    }
}

fn row<'a>(
    ui: &mut Ui,
    world: &'a World,
    first: LinkField,
    fields: &[LinkField],
    links: &[(LinkId, Link)],
) -> Option<Change<'a>> {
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
        LinkField::Angle(_) if links.iter().all(|(_, link)| link::TURNS.value(link) == Value::Flag(true)) => {
            None
        }
        LinkField::Angle(_) => {
            let degrees = spec::WELD_ANGLE
                .number(ui, common(values().filter_map(Value::number).map(shown::degrees)))?;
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
    let room = form::row(ui, "", "");
    let label = room.with_min_x(ui.max_rect().left()).with_max_x(room.left());
    let is_on = form::tick(
        &mut form::within(ui, label),
        spec.label.text(),
        spec.hint.text(),
        common(stops.iter().map(Option::is_some)),
    );
    if stops.iter().any(Option::is_some)
        && let Some(given) = spec.field(common(stops.iter().copied()).flatten()).show(ui, room)
    {
        return Some(to(field(Some(given))));
    }
    let is_on = is_on?;
    Some(Box::new(move |link| {
        let drawn_to = LinkOutline::of(world, link)
            .and_then(|outline| Some((outline.rail()?[side] - outline.ends[1]).dot(outline.travel()?.0)));
        field(drawn_to.filter(|_| is_on).map(|stop| number::rounded(stop, 3))).write(link)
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
