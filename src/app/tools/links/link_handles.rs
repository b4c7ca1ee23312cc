//! The handles of a selected link, and what dragging each does.

use std::f64::consts::TAU;

use crate::app::tools::stage::degrees;
use glam::DVec2;

use super::{linking, pulley};
use crate::app::draw::{CanvasView, LinkOutline};
use crate::app::tools::pick;
use crate::app::tools::stage::{Stage, length_and_angle};
use crate::lab::scales::multiple::amount;
use crate::physics::{Body, Link, LinkKind, World};
use crate::words::tr;

/// Of each pair, 0 is on a's side or toward `min`, and 1 the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkHandle {
    End(usize),
    /// The one point of a pin, a weld or a slider.
    Joint,
    Pulley(usize),
    RailEnd(usize),
    /// A pin's stop, or where one would be.
    Stop(usize),
}

/// Each handle, and where it is in m.
pub fn of(canvas_view: CanvasView, link: &Link) -> Vec<(LinkHandle, DVec2)> {
    let Some(outline) = pick::outline(canvas_view, link) else { return Vec::new() };
    let both =
        |handle: fn(usize) -> LinkHandle, points: [DVec2; 2]| [0, 1].map(|side| (handle(side), points[side]));
    let (ends, joint) = (both(LinkHandle::End, outline.ends), (LinkHandle::Joint, outline.ends[0]));
    match link.kind {
        LinkKind::Spring { .. } | LinkKind::Rod { .. } | LinkKind::Rope { .. } => ends.to_vec(),
        LinkKind::Pulley { over, .. } => [ends, both(LinkHandle::Pulley, over)].concat(),
        LinkKind::Gear { .. } => Vec::new(),
        LinkKind::Pin { .. } => outline
            .stop_tips()
            .into_iter()
            .flat_map(|tips| both(LinkHandle::Stop, tips))
            .chain([joint])
            .collect(),
        LinkKind::Weld { .. } | LinkKind::Slider { .. } => outline
            .rail()
            .into_iter()
            .flat_map(|rail| both(LinkHandle::RailEnd, rail))
            .chain([joint])
            .collect(),
    }
}

/// The link with that handle under the pointer; `None` while it cannot go there.
pub fn dragged(stage: &Stage, old: &Link, handle: LinkHandle) -> Option<Link> {
    let (world, mut link) = (stage.session.world(), *old);
    let before = LinkOutline::of(world, old)?;
    match (handle, &mut link.kind) {
        (LinkHandle::End(side), _) => {
            let (moved, other) = if side == 0 { (&mut link.a, link.b) } else { (&mut link.b, link.a) };
            // Between two points of the background, it waits for the pointer to reach a body.
            *moved =
                Some(linking::far_anchor(stage, other, other.body)).filter(|end| end.body != other.body)?;
        }
        (LinkHandle::Pulley(side), LinkKind::Pulley { over, .. }) if over[0] != over[1] => {
            over[side] = stage.align(stage.point(), &[before.ends[side], over[1 - side]]);
        }
        (LinkHandle::Pulley(_), LinkKind::Pulley { over, .. }) => {
            *over = [stage.align(stage.point(), &before.ends); 2]
        }
        (LinkHandle::Joint, _) => {
            let held: Vec<_> = pick::seen(stage.canvas_view()).filter(|seen| link.holds(seen.id)).collect();
            let landmark = pick::landmark(stage.canvas_view(), &held, stage.pointer.world);
            let point = landmark.and_then(|end| world.end_position(end)).unwrap_or(stage.point());
            [link.a, link.b] = [old.a, old.b].map(|end| linking::end_at(world, end.body, point));
            measure_stops_from_a(&mut link, &before);
        }
        (LinkHandle::RailEnd(side), _) => {
            link.b = linking::end_at(world, old.b.body, before.ends[0]);
            measure_stops_from_a(&mut link, &before);
            aim_rail(&mut link, side, linking::rail_from(before.ends[0], stage)?, world);
        }
        (LinkHandle::Stop(side), LinkKind::Pin { min, max, .. }) => {
            // A stop stays on its own side of the angle that the bodies have.
            let (now, sense) = (before.twist(), if side == 0 { -1.0 } else { 1.0 });
            let room = (sense * ((stage.pointer.world - before.ends[0]).to_angle() - before.arm_angle()))
                .rem_euclid(TAU);
            let stop = stage.snap_angle(now + sense * if room > 0.9 * TAU { 0.0 } else { room });
            *[min, max][side] = Some(now + sense * (sense * (stop - now)).max(0.0));
        }
        (LinkHandle::Pulley(_) | LinkHandle::Stop(_), _) => return None,
    }
    let after = linking::span(world, &link);
    match &mut link.kind {
        LinkKind::Rod { length, .. } => *length = after,
        LinkKind::Rope { length, .. } => *length = after + (*length - before.span()).max(0.0),
        &mut LinkKind::Pulley { length, .. } => {
            return pulley::with_slack(world, link, (length - before.span()).max(0.0));
        }
        _ => {}
    }
    Some(link)
}

/// Keeps a slider's room each way, once b's end has been put where a's is.
fn measure_stops_from_a(link: &mut Link, before: &LinkOutline) {
    if let (LinkKind::Slider { min, max, .. }, Some((_, travelled))) = (&mut link.kind, before.travel()) {
        [min, max].into_iter().flatten().for_each(|stop| *stop -= travelled);
    }
}

/// Puts one end of a rail that way from a's end, and its stop that far, in m.
fn aim_rail(link: &mut Link, side: usize, (direction, length): (DVec2, f64), world: &World) {
    let frame = link.b.body.and_then(|id| world.body(id)).map_or(0.0, Body::angle);
    if let LinkKind::Slider { axis, min, max, .. } = &mut link.kind {
        let (sign, stop) = if side == 0 { (-1.0, min) } else { (1.0, max) };
        *axis = sign * DVec2::from_angle(-frame).rotate(direction);
        *stop = stop.map(|_| sign * length);
    }
}

/// What is shown beside the pointer while a handle is dragged.
pub fn caption(world: &World, link: &Link, handle: LinkHandle) -> Option<String> {
    let outline = LinkOutline::of(world, link)?;
    match (handle, link.kind) {
        (LinkHandle::Joint, _) => None,
        (LinkHandle::Stop(side), LinkKind::Pin { min, max, .. }) => {
            Some(tr!(stop_at, angle = degrees([min, max][side]?)))
        }
        (_, LinkKind::Pulley { length, .. }) => Some(tr!(length_of_rope, length = amount(length, "m"))),
        (LinkHandle::RailEnd(side), _) => {
            Some(length_and_angle(outline.rail()?[side] - outline.ends[0], "m"))
        }
        _ => Some(length_and_angle(outline.ends[1] - outline.ends[0], "m")),
    }
}
