//! The fields of the selected links, which are edited together.

use std::iter::once;

use egui::Ui;

use super::Desk;
use super::body::ANGLE;
use super::field::{Feel, spell};
use super::form::{self, Spec, common};
use crate::lab::{Edit, body_name};
use crate::physics::{Link, LinkId, LinkKind, Motor, World};

/// A number that some kinds of link have.
struct Value {
    spec: Spec,
    /// What is shown for one of the link's own unit.
    scale: f64,
    find: fn(&mut LinkKind) -> Option<&mut f64>,
}

const fn value(spec: Spec, find: fn(&mut LinkKind) -> Option<&mut f64>) -> Value {
    Value { spec, scale: 1.0, find }
}

const LENGTH: Spec = Spec {
    label: "Length",
    unit: "m",
    feel: Feel::Ratio,
    hint: "A spring's length at rest, a rod's fixed length, or a rope's greatest.",
};
const STIFFNESS: Spec =
    Spec { label: "Stiffness", unit: "N/m", feel: Feel::Ratio, hint: "The k of Hooke's law, F = −k·x." };
const DAMPING: Spec = Spec {
    label: "Damping",
    unit: "N·s/m",
    feel: Feel::FromZero(0.02),
    hint: "A force against the speed at which the spring stretches.",
};
const SPEED: Spec = Spec {
    label: "Speed",
    unit: "rad/s",
    feel: Feel::Signed(0.05),
    hint: "The motor drives end A's spin minus end B's toward this. Positive is anticlockwise.",
};
const TORQUE: Spec =
    Spec { label: "Torque", unit: "N·m", feel: Feel::Ratio, hint: "The most that the motor gives." };
const AT: Spec = Spec {
    label: "",
    unit: "m",
    feel: Feel::Signed(0.01),
    hint: "Where the end is fastened: from a body's centre of mass before it is turned, or a point of the world.",
};

const VALUES: [Value; 6] = [
    value(LENGTH, |kind| match kind {
        LinkKind::Spring { length, .. } | LinkKind::Rod { length } | LinkKind::Rope { length } => {
            Some(length)
        }
        LinkKind::Pin { .. } | LinkKind::Weld { .. } => None,
    }),
    value(
        STIFFNESS,
        |kind| if let LinkKind::Spring { stiffness, .. } = kind { Some(stiffness) } else { None },
    ),
    value(DAMPING, |kind| if let LinkKind::Spring { damping, .. } = kind { Some(damping) } else { None }),
    value(SPEED, |kind| motor(kind)?.as_mut().map(|motor| &mut motor.speed)),
    value(TORQUE, |kind| motor(kind)?.as_mut().map(|motor| &mut motor.torque)),
    Value {
        spec: Spec { hint: "End A's angle minus end B's, which the weld keeps.", ..ANGLE },
        scale: 180.0 / std::f64::consts::PI,
        find: |kind| if let LinkKind::Weld { angle } = kind { Some(angle) } else { None },
    },
];

fn motor(kind: &mut LinkKind) -> Option<&mut Option<Motor>> {
    if let LinkKind::Pin { motor } = kind { Some(motor) } else { None }
}

pub fn kind_name(link: &Link) -> &'static str {
    match link.kind {
        LinkKind::Spring { .. } => "Spring",
        LinkKind::Rod { .. } => "Rod",
        LinkKind::Rope { .. } => "Rope",
        LinkKind::Pin { .. } => "Pin",
        LinkKind::Weld { .. } => "Weld",
    }
}

pub fn show(ui: &mut Ui, world: &World, ids: &[LinkId], desk: &mut Desk) {
    let links: Vec<(LinkId, Link)> = ids.iter().filter_map(|&id| Some((id, *world.link(id)?))).collect();
    let kinds = || links.iter().map(|(_, link)| link.kind);
    let changed = |change: &dyn Fn(&mut Link)| {
        let mut links = links.clone();
        links.iter_mut().for_each(|(_, link)| change(link));
        Edit::Links(links)
    };

    let driven: Vec<bool> =
        kinds().filter_map(|mut kind| motor(&mut kind).map(|motor| motor.is_some())).collect();
    let is_slipping = |(_, link): &(LinkId, Link)| {
        let wheel = link.a.body.and_then(|id| world.body(id));
        matches!(link.kind, LinkKind::Pin { motor: Some(_) })
            && wheel.is_some_and(|wheel| world.settings().pair_friction(wheel, None) == 0.0)
    };
    if links.iter().any(is_slipping) {
        form::note(
            ui,
            "To grip the floor, a wheel needs Inelastic mode and friction, its own or the world's.",
        );
    }
    if !driven.is_empty()
        && let Some(is_on) =
            form::tick(ui, "Motor", "Turns the pin's two sides against each other.", common(driven))
    {
        desk.ask(Some(changed(&|link| {
            if let Some(motor) = motor(&mut link.kind) {
                *motor = is_on.then(|| motor.unwrap_or(Motor::new(3.0, 50.0)));
            }
        })));
    }
    for Value { spec, scale, find } in VALUES {
        let mut values =
            kinds().filter_map(|mut kind| find(&mut kind).map(|value| *value * scale)).peekable();
        if values.peek().is_some() {
            let given = spec.number(ui, common(values));
            desk.ask(given.map(|new| {
                changed(&|link| find(&mut link.kind).into_iter().for_each(|old| *old = new / scale))
            }));
        }
    }

    let strongest =
        ids.iter().filter_map(|&id| world.link_tension(id)).max_by(|a, b| a.abs().total_cmp(&b.abs()));
    let hint = "The mean force in the last step: positive when a spring, rod or rope pulls. \
                Of several links, the strongest.";
    form::figure(ui, "Tension", hint, &spell(strongest.unwrap_or(0.0)), "N");
    if let [(id, link)] = links[..] {
        if let Some((a, b)) = world.end_position(link.a).zip(world.end_position(link.b)) {
            form::figure(ui, "Span", "The distance between its ends now.", &spell(a.distance(b)), "m");
        }
        form::section(ui, "Ends", true, |ui| {
            desk.ask(ends(ui, world, link).map(|link| Edit::Links(vec![(id, link)])))
        });
    }
}

fn ends(ui: &mut Ui, world: &World, old: Link) -> Option<Link> {
    let mut link = old;
    for (label, end) in [("End A", &mut link.a), ("End B", &mut link.b)] {
        let holder = end.body.map_or_else(|| "the world".to_owned(), |id| body_name(world, id));
        form::figure(ui, label, AT.hint, &format!("on {holder}"), "");
        let room = form::row(ui, "", "");
        if let Some(part) = (Spec { label, ..AT }).vector_in(ui, room, once(end.at), false) {
            end.at = part.put_in(end.at);
        }
    }
    (link != old).then_some(link)
}
