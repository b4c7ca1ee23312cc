//! What the window calls bodies and impacts.

use crate::geometry::ShapeKind;
use crate::number;
use crate::physics::Break;
use crate::physics::{Body, BodyId, Impact, Link, LinkKind, World};
use crate::scene::naming::{Target, Who};
use crate::words::tr;

/// A body's own name, or else its shape and its place, such as `ball 3`. Places count from 0, as in
/// `bodies[3]`, in files and in reports.
pub fn body_name(world: &World, id: BodyId) -> String {
    let Some(place) = world.body_place(id) else { return tr!(deleted_body).to_owned() };
    let body = &world.bodies()[place];
    let shape = match body.shape().kind() {
        ShapeKind::Circle { .. } => tr!(unnamed_ball),
        ShapeKind::Box { .. } => tr!(unnamed_box),
        ShapeKind::Polygon { .. } => tr!(unnamed_polygon),
        ShapeKind::Compound { .. } => tr!(unnamed_compound),
        ShapeKind::Segment { .. } if body.mass().is_infinite() => tr!(unnamed_wall),
        ShapeKind::Segment { .. } => tr!(unnamed_bar),
        ShapeKind::Track { .. } => tr!(unnamed_track),
    };
    own_name(body).map_or_else(|| format!("{shape} {place}"), str::to_owned)
}

/// A name of nothing but spaces, which a file may have, is none.
pub fn own_name(body: &Body) -> Option<&str> {
    body.name().filter(|name| !name.trim().is_empty())
}

/// Such as `shot`, `spring 2` or `force 1`.
pub fn owner_name(world: &World, who: Who) -> String {
    let numbered = |kind: &str, place: Option<usize>| {
        place.map_or_else(|| tr!(deleted_part, kind), |place| format!("{kind} {place}"))
    };
    match who {
        Who::World => tr!(world_as_owner).to_owned(),
        Who::Body(id) => body_name(world, id),
        Who::Parameter(_) => tr!(parameter_as_owner).to_owned(),
        Who::Link(id) => numbered(
            &world.link(id).map_or(tr!(link), link_name).to_lowercase(),
            world.link_ids().position(|other| other == id),
        ),
        Who::Force(id) => numbered(&tr!(force).to_lowercase(), world.force_place(id)),
    }
}

/// Such as `Spring`.
pub fn link_name(link: &Link) -> &'static str {
    match link.kind {
        LinkKind::Spring { .. } => tr!(spring),
        LinkKind::Rod { .. } => tr!(rod),
        LinkKind::Rope { .. } => tr!(rope),
        LinkKind::Pin { .. } => tr!(pin),
        LinkKind::Weld { .. } => tr!(weld),
        LinkKind::Pulley { .. } => tr!(pulley),
        LinkKind::Slider { .. } => tr!(slider_link),
        LinkKind::Gear { ratio } if ratio < 0.0 => tr!(belt),
        LinkKind::Gear { .. } => tr!(gear),
    }
}

/// A target without its owner, such as `gravity y`.
pub fn field_name(target: Target) -> String {
    of_field(&target.field())
}

/// The same, for a field as a file or a target spells it: `gravity.y`.
pub fn of_field(field: &str) -> String {
    match field.rsplit_once('.') {
        Some((vector, axis @ ("x" | "y"))) => format!("{} {axis}", of_field(vector)),
        _ => tr!(field_name, key = field.replace('.', "_"), spelled = field.replace(['.', '_'], " ")),
    }
}

/// Such as `shot: heading`.
pub fn target_name(world: &World, target: Target) -> String {
    match target.who {
        Who::Parameter(name) => name.to_string(),
        who => format!("{}: {}", owner_name(world, who), field_name(target)),
    }
}

fn has_stops(link: &Link) -> bool {
    matches!(link.kind, LinkKind::Slider { min, max, .. } | LinkKind::Pin { min, max, .. } if min.or(max).is_some())
}

/// Such as `rope from ball 2 breaks`.
pub fn break_name(world: &World, broken: &Break) -> String {
    let Link { a, b, strength, .. } = broken.link;
    let holder = a.body.or(b.body).map(|id| body_name(world, id)).unwrap_or_default();
    tr!(
        link_breaks,
        link = link_name(&broken.link),
        holder,
        strength = number::short(strength.unwrap_or_default())
    )
}

/// Whether a body met one of the room's walls, and not another body or the limit of a link.
pub fn is_with_wall(world: &World, impact: &Impact) -> bool {
    let id = impact.a.body;
    let is_tether = |link: &Link| {
        (has_stops(link)
            || link.drums().is_some()
            || matches!(link.kind, LinkKind::Rope { .. } | LinkKind::Pulley { .. }))
            && link.holds(id)
            && (link.a.body.and(link.b.body).is_none() || matches!(link.kind, LinkKind::Pulley { .. }))
    };
    let is_on_wall = world.settings().walls().zip(world.body(id)).is_some_and(|(room, body)| {
        (impact.point - room.min).min(room.max - impact.point).min_element() < 0.01 * body.reach()
    });
    impact.b.is_none() && (is_on_wall || !world.links().iter().any(is_tether))
}

/// The names of an impact's `a` and `b`.
pub fn sides(world: &World, impact: &Impact) -> [String; 2] {
    let slides = |link: &Link| has_stops(link) && link.holds(impact.a.body);
    // The normal points out of the room.
    let fixed = match impact.normal {
        _ if !is_with_wall(world, impact) => {
            if world.links().iter().any(slides) {
                tr!(its_stop)
            } else {
                tr!(end_of_rope)
            }
        }
        normal if normal.y < 0.0 => tr!(the_floor),
        normal if normal.y > 0.0 => tr!(the_ceiling),
        normal if normal.x < 0.0 => tr!(the_left_wall),
        _ => tr!(the_right_wall),
    };
    [body_name(world, impact.a.body), impact.b.map_or_else(|| fixed.to_owned(), |b| body_name(world, b.body))]
}

/// Such as `cue hits ball 2`. The one that came on faster is named first.
pub fn impact_name(world: &World, impact: &Impact) -> String {
    let [a, b] = sides(world, impact);
    let is_b_faster =
        impact.b.is_some_and(|b| (impact.a.before.velocity + b.before.velocity).dot(impact.normal) < 0.0);
    if is_b_faster { tr!(hits, first = b, second = a) } else { tr!(hits, first = a, second = b) }
}
