//! A potential of x alone, plotted along the room's own x, with the body's energy and its turning points.

use egui::{Align2, FontId, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};
use glam::DVec2;

use super::contours::{quantile, sorted};
use crate::app::draw::canvas_view::CanvasView;
use crate::app::draw::forces;
use crate::lab::instruments::landscape::Landscape;
use crate::number;
use crate::physics::{Body, BodyId, Quantity};
use crate::scene::view::Probe;
use crate::words::tr;

/// Of the room's height.
const SHARE: f32 = 0.36;
/// In points.
const MARGIN: f32 = 22.0;
const SAMPLES: u16 = 400;

pub fn draw(
    painter: &Painter,
    view: CanvasView,
    room: Rect,
    id: BodyId,
    landscape: &Landscape,
) -> Option<()> {
    let (session, camera, palette) = (view.session, view.camera, view.palette);
    let (body, position) = (session.world().body(id)?, view.pose(id)?.position);
    let start = session.start().body(id).unwrap_or(body);
    let potential = |x: f64| landscape.potential(DVec2::new(x, 0.0));
    // Motion across x takes no part in the exchange, and spin only as the body rolls.
    let energy_of = |body: &Body| {
        let (speed, spin) = (body.velocity().x, body.spin());
        let rolls = (speed.abs() - body.reach() * spin.abs()).abs() < 1e-3 * speed.abs();
        let turning = if rolls { body.inertia() * spin * spin } else { 0.0 };
        0.5 * (body.mass() * speed * speed + turning) + potential(body.position().x)
    };
    let is_told = !session.secrets().conceal_probe(&Probe::of_body(id, Quantity::Kinetic));
    let energy = Some(energy_of(body)).filter(|energy| is_told && energy.is_finite());

    // It keeps out of the way of where the body starts.
    let plate = match camera.to_screen(start.position()).y < room.center().y - 1.0 {
        true => room.with_min_y(room.bottom() - SHARE * room.height()),
        false => room.with_max_y(room.top() + SHARE * room.height()),
    };
    let area = Some(plate.shrink2(vec2(0.0, MARGIN))).filter(Rect::is_positive)?;
    let places =
        (0..=SAMPLES).map(|sample| room.left() + room.width() * f32::from(sample) / f32::from(SAMPLES));
    let curve: Vec<(f32, f64)> = places.map(|x| (x, potential(camera.to_world(pos2(x, 0.0)).x))).collect();
    let shown = energy.map(|energy| [potential(body.position().x), energy.max(energy_of(start))]);
    let (low, span) = range(&curve, shown)?;
    let y = |joules: f64| area.bottom() - area.height() * ((joules - low) / span).clamp(-9.0, 9.0) as f32;

    let (inside, colour) = (painter.with_clip_rect(plate), forces::colour(palette));
    inside.rect_filled(plate.shrink(1.0), 0.0, palette.room.lerp_to_gamma(palette.text, 0.035));
    for run in curve.split(|point| !point.1.is_finite()) {
        inside.add(Shape::line(run.iter().map(|&(x, joules)| pos2(x, y(joules))).collect(), (2.0, colour)));
    }
    let write = |at: Pos2, anchor: Align2, text: String, colour| {
        let text = inside.layout_no_wrap(text, FontId::proportional(11.5), colour);
        let place = anchor.anchor_size(at, text.size());
        inside.rect_filled(place.expand2(vec2(2.0, 0.0)), 3.0, palette.room.gamma_multiply(0.7));
        inside.galley(place.min, text, colour);
    };
    write(plate.right_top() + vec2(-8.0, 5.0), Align2::RIGHT_TOP, tr!(potential_plot).to_owned(), colour);

    let (energy, own) = (energy?, palette.body(id, body));
    let (level, faint) = (y(energy), Stroke::new(1.0_f32, palette.weak_text));
    let ends = [room.left_top(), room.right_top()].map(|corner| camera.to_world(corner).x);
    let is_in_view = (ends[0]..=ends[1]).contains(&body.position().x);
    let turns = if is_in_view { landscape.turning_points(body.position(), energy, ends) } else { [None; 2] };
    let on_screen = |x: f64| camera.to_screen(DVec2::X * x).x;
    inside.extend(Shape::dashed_line(
        &[pos2(room.left(), level), pos2(room.right(), level)],
        faint,
        4.0,
        5.0,
    ));
    let text = tr!(energy_level, joules = number::significant(energy, 3));
    write(pos2(room.right() - 8.0, level - 3.0), Align2::RIGHT_BOTTOM, text, palette.text);
    let [left, right] = [0, 1].map(|side| on_screen(turns[side].unwrap_or(ends[side])));
    inside.hline(left..=right, level, (2.0, palette.text));
    for (turn, (anchor, aside)) in turns.into_iter().zip([(Align2::RIGHT_TOP, -7.0), (Align2::LEFT_TOP, 7.0)])
    {
        let Some(turn) = turn else { continue };
        let x = on_screen(turn);
        painter.extend(Shape::dashed_line(&[pos2(x, room.top()), pos2(x, room.bottom())], faint, 4.0, 5.0));
        inside.circle(pos2(x, level), 3.5, palette.room, (1.5, palette.text));
        let metres = number::significant(number::beside(turn, 1e3 * (ends[1] - ends[0])), 3);
        write(pos2(x + aside, level + 3.0), anchor, format!("{metres} m"), palette.text);
    }
    // The gap between the curve and the level is the kinetic energy.
    let (x, under) = (on_screen(position.x), Some(potential(position.x)).filter(|it| it.is_finite())?);
    inside.vline(x, level.min(y(under))..=y(under), (2.0, own));
    inside.circle(pos2(x, y(under)), 5.0, own, (1.5, palette.room));
    Some(())
}

/// The lowest energy and the span of the plot, in J. They take in `shown` and the barriers, but not poles and rims.
fn range(curve: &[(f32, f64)], shown: Option<[f64; 2]>) -> Option<(f64, f64)> {
    let all = sorted(curve.iter().map(|point| point.1));
    let [least, deep, middle, rim] = [0.0, 0.03, 0.5, 0.9].map(|share| quantile(&all, share));
    let floor = least?.max(2.0 * deep? - middle?);
    let [under, energy] = shown.unwrap_or([floor; 2]);
    let low = floor.min(under.max(least?));
    let peaks = curve.windows(3).filter(|near| near[1].1 > near[0].1 && near[1].1 >= near[2].1);
    let barrier = peaks.map(|near| near[1].1).fold(low, f64::max).min(rim?);
    let wanted = (1.5 * (energy - low)).max(1.2 * (barrier - low));
    let spans = [wanted, middle? - low, all.last()? - low];
    spans
        .into_iter()
        .find(|&span| span.is_normal() && span > 1e-4 * (middle.unwrap_or(low) - low))
        .map(|span| (low, span))
}
