//! The arrows of a free-body diagram, on the canvas and in the lab.

use egui::{Color32, Painter, Pos2, Shape, Vec2, vec2};
use glam::DVec2;

use crate::app::draw::{CanvasView, arrow, forces};
use crate::app::instruments::widgets::{self, Tags};
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::lab::instruments::free_body::{FreeBody, Term};
use crate::physics::ForceKind;
use crate::scene::view::Overlay;
use crate::words::tr;

/// The strongest force's arrow on the canvas, in points.
const LONGEST: f32 = 110.0;
/// Between arrows that point the same way, in points.
const SIDE_BY_SIDE: f32 = 9.0;

pub fn colour(palette: &Palette, kind: ForceKind) -> Color32 {
    match kind {
        ForceKind::Weight | ForceKind::Gravitation => widgets::series(palette, 3),
        ForceKind::Normal | ForceKind::Buoyancy => widgets::series(palette, 0),
        ForceKind::Friction | ForceKind::RollingResistance | ForceKind::Damping | ForceKind::Drag => {
            widgets::series(palette, 1)
        }
        ForceKind::Link | ForceKind::Magnetic => widgets::series(palette, 2),
        ForceKind::Impact | ForceKind::Electric => widgets::series(palette, 4),
        ForceKind::Applied => forces::colour(palette),
    }
}

/// The first of the two axes that forces are resolved along, if that is the slope.
pub fn slope(session: &Session, diagram: &FreeBody) -> Option<DVec2> {
    session.view().overlays.contains(&Overlay::SlopeAxes).then_some(diagram.slope)
}

/// The point that torques are taken about, in m, if they are shown.
pub fn pivot(session: &Session, diagram: &FreeBody) -> Option<DVec2> {
    let view = session.view();
    view.overlays.contains(&Overlay::Torques).then(|| diagram.pivot(view.pivot.as_ref(), session.world()))
}

/// Where a diagram is drawn, and how large.
#[derive(Clone, Copy)]
pub struct Figure {
    pub centre: Pos2,
    /// In points for each N.
    pub scale: f64,
    /// If torques are shown: the point that they are taken about, in m, and the points for each m.
    pub torques: Option<(DVec2, f64)>,
}

impl Figure {
    /// The strongest force of `diagrams` gets an arrow of `longest` points.
    pub fn scale_for(diagrams: &[FreeBody], longest: f32) -> f64 {
        let sizes = diagrams.iter().flat_map(|diagram| &diagram.terms).map(|term| term.force.length());
        f64::from(longest) / sizes.fold(1e-300, f64::max)
    }

    pub fn vector(self, newtons: DVec2) -> Vec2 {
        vec2((self.scale * newtons.x) as f32, (-self.scale * newtons.y) as f32)
    }

    /// Where a point of the diagram's bodies is drawn.
    pub fn place(self, diagram: &FreeBody, point: DVec2) -> Pos2 {
        let offset = self.torques.map_or(0.0, |(_, scale)| scale) * (point - diagram.centre);
        self.centre + vec2(offset.x as f32, -offset.y as f32)
    }

    /// Each force's line and lever arm, each couple as a curl, and the pivot.
    fn draw_levers(self, painter: &Painter, diagram: &FreeBody, about: DVec2, tags: &mut Tags) {
        let (palette, pivot) = (Palette::of(painter.ctx()), self.place(diagram, about));
        for term in &diagram.terms {
            let (colour, [point, foot]) = (
                colour(palette, term.kind),
                [term.point, term.foot(about)].map(|at| self.place(diagram, at)),
            );
            if diagram.figure(term.force.length()) != "0" && foot.distance(pivot) > 4.0 {
                painter.extend(Shape::dashed_line(
                    &[point, foot],
                    (1.0, colour.gamma_multiply(0.6)),
                    3.0,
                    4.0,
                ));
                painter.line_segment([pivot, foot], (1.5, colour));
            }
            if diagram.torque_figure(term.couple) != "0" {
                forces::curl(painter, point, term.couple > 0.0, colour);
                let text = format!("{} {} N·m", term.name, diagram.torque_figure(term.couple.abs()));
                tags.add(painter, point + forces::CURL_RADIUS * Vec2::UP, Vec2::UP, text, colour);
            }
        }
        painter.circle(pivot, 6.0, palette.room, (2.0, palette.text));
    }

    /// Each force from the centre, or with torques from where it acts, with its name and size, and dashed its parts along `axis` and across it.
    pub fn draw(self, painter: &Painter, diagram: &FreeBody, axis: Option<DVec2>, tags: &mut Tags) {
        let palette = Palette::of(painter.ctx());
        if let Some((about, _)) = self.torques {
            self.draw_levers(painter, diagram, about, tags);
        }
        let axis = axis.filter(|_| self.torques.is_none());
        let mut arrows: Vec<(&Term, Pos2, Vec2)> = Vec::new();
        for term in diagram.terms.iter().filter(|term| term.force != DVec2::ZERO) {
            let (along, at) = (self.vector(term.force), self.place(diagram, term.point));
            let way = along.normalized();
            let alike = arrows
                .iter()
                .filter(|(_, from, other)| {
                    other.normalized().dot(way) > 0.995
                        && (self.torques.is_none() || from.distance(at) < SIDE_BY_SIDE)
                })
                .count();
            let from = at + SIDE_BY_SIDE * alike as f32 * way.rot90();
            arrows.push((term, from, along));
        }
        for &(term, from, along) in &arrows {
            let colour = colour(palette, term.kind);
            let parts =
                axis.map(|axis| [axis, axis.perp()].map(|axis| self.vector(axis * axis.dot(term.force))));
            for part in
                parts.filter(|parts| parts.iter().all(|part| part.length() > 6.0)).into_iter().flatten()
            {
                arrow::plain(painter, from, part, 1.2, colour.gamma_multiply(0.7));
                let side = [from + part, from + along];
                painter.extend(Shape::dashed_line(&side, (1.0, colour.gamma_multiply(0.6)), 3.0, 4.0));
            }
        }
        for &(term, from, along) in &arrows {
            let colour = colour(palette, term.kind);
            arrow::outlined(painter, from, along, 3.0, colour);
            let text = format!("{} {} N", term.name, diagram.figure(term.force.length()));
            tags.add(painter, from + along + 2.0 * along.normalized(), along, text, colour);
        }
        painter.circle(self.centre, 3.5, palette.text, (1.0, palette.room));
    }
}

pub fn on_canvas(painter: &Painter, canvas_view: CanvasView, tags: &mut Tags) {
    let (session, diagrams) = (canvas_view.session, canvas_view.session.free_bodies());
    let scale = Figure::scale_for(&diagrams, LONGEST * session.view().arrow_length.0 as f32);
    for diagram in &diagrams {
        let moment =
            |&id| Some(session.world().body(id)?.mass() / diagram.mass * canvas_view.pose(id)?.position);
        let centre = canvas_view.camera.to_screen(diagram.bodies.iter().filter_map(moment).sum());
        if !canvas_view.camera.viewport().contains(centre) {
            continue;
        }
        let figure = Figure {
            centre,
            scale,
            torques: pivot(session, diagram).map(|about| (about, 1.0 / canvas_view.camera.metres(1.0))),
        };
        figure.draw(painter, diagram, slope(session, diagram), tags);
        let [sum, inertial] =
            [diagram.sum(), diagram.mass * diagram.acceleration].map(|it| diagram.figure(it.length()));
        // In the corner that is clearest of arrows.
        let crowding = |way: Vec2| {
            diagram
                .terms
                .iter()
                .map(|term| figure.vector(term.force).normalized().dot(way))
                .fold(-1.0, f32::max)
        };
        let corners =
            [vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)].map(Vec2::normalized);
        let way = corners
            .into_iter()
            .reduce(|a, b| if crowding(b) < crowding(a) - 0.05 { b } else { a })
            .unwrap_or_default();
        tags.add(
            painter,
            centre + 70.0 * way,
            way,
            tr!(sum_and_inertial, sum, inertial),
            canvas_view.palette.text,
        );
    }
}
