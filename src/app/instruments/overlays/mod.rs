//! What the lab draws on the canvas. An overlay that is off costs nothing.

mod arrows;
pub mod energy_bars;
mod ghosts;
mod marks;
mod stages;
mod strobe;
mod triggers;

use std::time::Duration;

use egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use glam::DVec2;

use self::stages::StageTimes;
use super::classroom::labels;
use super::forces::force_arrows;
use super::impacts::diagram;
use super::widgets::Tags;
use crate::app::draw::CanvasView;
use crate::app::tools;
use crate::lab::instruments::explanation::Explanation;
use crate::lab::instruments::frame;
use crate::lab::instruments::paths::{self, Forecast, Path};
use crate::physics::{Body, BodyId};
use crate::scene::view::{Frame, Overlay};
use crate::words::tr;

/// How long a forecast may run in one frame.
const FORECAST_BUDGET: Duration = Duration::from_millis(8);
/// A trail fades in this many stretches.
const TRAIL_SHADES: usize = 8;

#[derive(Default)]
pub struct Overlays {
    forecast: Option<(Premise, Forecast)>,
    stage_times: StageTimes,
    energy_bars: energy_bars::Card,
}

/// All that a forecast follows from.
#[derive(PartialEq)]
struct Premise {
    changes: u64,
    step: u64,
    frame: Frame,
    bodies: Vec<BodyId>,
}

impl Overlays {
    /// `time` is the picture's, in s.
    pub fn show(&mut self, painter: &Painter, canvas_view: CanvasView, time: f64) {
        let session = canvas_view.session;
        let is_on = |overlay: Overlay| session.view().overlays.contains(&overlay);
        trails(painter, canvas_view);
        strobe::show(painter, canvas_view);
        ghosts::show(painter, canvas_view, time);
        marks::breaks(painter, canvas_view);
        triggers::marks(painter, canvas_view);
        if session.document().shows_paths_ahead() && session.is_paused() {
            self.paths_ahead(painter, canvas_view);
        } else {
            self.forecast = None;
        }
        if is_on(Overlay::BoundingBoxes) {
            for (_, body, pose) in marks::bodies(canvas_view) {
                let rect = canvas_view.camera.box_to_screen(body.shape().bounding_box(pose));
                painter.rect_stroke(rect, 0.0, (1.0, canvas_view.palette.weak_text), StrokeKind::Middle);
            }
        }
        let mut tags = Tags::default();
        let plates = labels::plates(painter, canvas_view);
        plates.iter().for_each(|plate| tags.avoid(plate.rect));
        tools::handle_areas(canvas_view).for_each(|area| tags.avoid(area));
        if is_on(Overlay::ContactForces) {
            arrows::contact_forces(painter, canvas_view, &mut tags);
        }
        if session.document().shows_free_bodies() && session.selection().force().is_none() {
            force_arrows::on_canvas(painter, canvas_view, &mut tags);
        }
        if let Some(chosen) = session.recorder().chosen.as_ref().filter(|_| session.shows_instant()) {
            diagram::axes(painter, canvas_view.camera, &Explanation { impact: chosen.impact }, 130.0);
        }
        [Overlay::Momentum, Overlay::Acceleration, Overlay::Velocity]
            .into_iter()
            .filter(|&overlay| is_on(overlay))
            .for_each(|overlay| arrows::of_bodies(painter, canvas_view, overlay, &mut tags));
        if is_on(Overlay::CentreOfMass) {
            centre_of_mass(painter, canvas_view, &mut tags);
        }
        if is_on(Overlay::Names) {
            marks::names(painter, canvas_view, &mut tags);
        }
        tags.draw(painter);
        labels::draw(painter, canvas_view, plates);
        triggers::stop_banner(painter, canvas_view);
        if is_on(Overlay::EnergyBars) {
            self.energy_bars.show(painter, canvas_view);
        }
        if is_on(Overlay::StageTimes) {
            self.stage_times.show(painter, canvas_view);
        }
    }

    fn paths_ahead(&mut self, painter: &Painter, canvas_view: CanvasView) {
        let session = canvas_view.session;
        let (frame, bodies) =
            (session.view().frame.clone(), paths::subjects(session.world(), session.selection()));
        let premise = Premise { changes: session.changes(), step: session.present_step(), frame, bodies };
        self.forecast.take_if(|(old, _)| *old != premise);
        let (_, forecast) = self.forecast.get_or_insert_with(|| {
            let forecast = Forecast::new(session.world(), premise.bodies.clone(), &premise.frame);
            (premise, forecast)
        });
        if forecast.advance(FORECAST_BUDGET) {
            painter.ctx().request_repaint();
        }
        let origin = session.frame_origin(canvas_view.poses).unwrap_or_default();
        for path in forecast.paths() {
            let colour = colour_of(canvas_view, path).gamma_multiply(0.8);
            for run in runs_in_view(canvas_view, path.points().map(|point| origin + point)) {
                painter.extend(Shape::dashed_line(&run, (1.5, colour), 6.0, 5.0));
            }
        }
    }
}

fn colour_of(canvas_view: CanvasView, path: &Path) -> Color32 {
    canvas_view
        .session
        .world()
        .body(path.body)
        .map_or(Color32::TRANSPARENT, |body| canvas_view.palette.body(path.body, body))
}

/// The stretches of a line that are in view, on the screen, without the points that add nothing.
fn runs_in_view(canvas_view: CanvasView, points: impl Iterator<Item = DVec2>) -> Vec<Vec<Pos2>> {
    let (mut runs, mut last, least) = (Vec::<Vec<Pos2>>::new(), None, canvas_view.camera.metres(1.5));
    for point in points {
        let from: DVec2 = *last.get_or_insert(point);
        if from.distance(point) < least {
            continue;
        }
        last = Some(point);
        let Some([start, end]) = canvas_view.camera.segment_to_screen(from, point) else { continue };
        match runs.last_mut() {
            Some(run) if run.last().is_some_and(|tip| tip.distance(start) < 0.5) => run.push(end),
            _ => runs.push(vec![start, end]),
        }
    }
    runs
}

fn trails(painter: &Painter, canvas_view: CanvasView) {
    let trails = canvas_view.session.recorder().trails();
    if trails.is_empty() {
        return;
    }
    let origin = canvas_view.session.frame_origin(canvas_view.poses).unwrap_or_default();
    for trail in trails {
        // The world is up to a step ahead of the picture, so the last point gives way to the drawn one.
        let mut points: Vec<DVec2> = trail.points().map(|point| origin + point).collect();
        if let Some((last, pose)) = points.last_mut().zip(canvas_view.pose(trail.body)) {
            *last = pose.position;
        }
        let stretch = points.len().div_ceil(TRAIL_SHADES).max(1);
        for start in (0..points.len()).step_by(stretch) {
            let age = 1.0 - (start + stretch).min(points.len()) as f32 / points.len() as f32;
            let stroke =
                Stroke::new(1.75_f32, colour_of(canvas_view, trail).gamma_multiply(0.85 - 0.7 * age));
            let runs = runs_in_view(canvas_view, points[start..].iter().copied().take(stretch + 1));
            painter.extend(runs.into_iter().map(|run| Shape::line(run, stroke)));
        }
    }
}

fn centre_of_mass(painter: &Painter, canvas_view: CanvasView, tags: &mut Tags) {
    let position = |place: usize, body: &Body| {
        canvas_view.poses.get(place).map_or(body.position(), |pose| pose.position)
    };
    let Some(centre) = frame::origin(&Frame::CentreOfMass, canvas_view.session.world(), position) else {
        return;
    };
    let (at, palette) = (canvas_view.camera.to_screen(centre), canvas_view.palette);
    painter.circle(at, 7.0, palette.room, (1.5, palette.text));
    for corner in [Vec2::splat(8.0), Vec2::splat(-8.0)] {
        painter.with_clip_rect(egui::Rect::from_two_pos(at, at + corner)).circle_filled(
            at,
            7.0,
            palette.text,
        );
    }
    tags.add(painter, at + Vec2::DOWN * 8.0, Vec2::DOWN, tr!(centre_of_mass_tag).to_owned(), palette.text);
}
