//! What the lab draws on the canvas. An overlay that is off costs nothing.

mod arrows;
mod marks;
mod stages;
mod strobe;

use std::time::Duration;

use egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use glam::DVec2;

use self::stages::StageTimes;
use super::classroom::labels;
use super::forces::force_arrows;
use super::impacts::diagram;
use super::widgets::Tags;
use crate::app::draw::Sight;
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
    pub fn show(&mut self, painter: &Painter, sight: Sight) {
        let session = sight.session;
        let is_on = |overlay: Overlay| session.view().overlays.contains(&overlay);
        trails(painter, sight);
        strobe::show(painter, sight);
        if session.shows_paths_ahead() && session.is_paused() {
            self.paths_ahead(painter, sight);
        } else {
            self.forecast = None;
        }
        if is_on(Overlay::BoundingBoxes) {
            for (_, body, pose) in marks::bodies(sight) {
                let rect = sight.camera.box_to_screen(body.shape().bounding_box(pose));
                painter.rect_stroke(rect, 0.0, (1.0, sight.palette.weak_text), StrokeKind::Middle);
            }
        }
        let mut tags = Tags::default();
        let plates = labels::plates(painter, sight);
        plates.iter().for_each(|plate| tags.avoid(plate.rect));
        tools::handle_areas(sight).for_each(|area| tags.avoid(area));
        if is_on(Overlay::ContactForces) {
            arrows::contact_forces(painter, sight, &mut tags);
        }
        if session.shows_free_bodies() && session.selection().force().is_none() {
            force_arrows::on_canvas(painter, sight, &mut tags);
        }
        if let Some(chosen) = session.chosen_impact().filter(|_| session.shows_instant()) {
            diagram::axes(painter, sight.camera, &Explanation { impact: chosen.impact }, 130.0);
        }
        [Overlay::Momentum, Overlay::Acceleration, Overlay::Velocity]
            .into_iter()
            .filter(|&overlay| is_on(overlay))
            .for_each(|overlay| arrows::of_bodies(painter, sight, overlay, &mut tags));
        if is_on(Overlay::CentreOfMass) {
            centre_of_mass(painter, sight, &mut tags);
        }
        if is_on(Overlay::Names) {
            marks::names(painter, sight, &mut tags);
        }
        tags.draw(painter);
        labels::draw(painter, sight, plates);
        if is_on(Overlay::StageTimes) {
            self.stage_times.show(painter, sight);
        }
    }

    fn paths_ahead(&mut self, painter: &Painter, sight: Sight) {
        let session = sight.session;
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
        let origin = session.frame_origin(sight.poses).unwrap_or_default();
        for path in forecast.paths() {
            let colour = colour_of(sight, path).gamma_multiply(0.8);
            for run in runs_in_view(sight, path.points().map(|point| origin + point)) {
                painter.extend(Shape::dashed_line(&run, (1.5, colour), 6.0, 5.0));
            }
        }
    }
}

fn colour_of(sight: Sight, path: &Path) -> Color32 {
    sight
        .session
        .world()
        .body(path.body)
        .map_or(Color32::TRANSPARENT, |body| sight.palette.body(path.body, body))
}

/// The stretches of a line that are in view, on the screen, without the points that add nothing.
fn runs_in_view(sight: Sight, points: impl Iterator<Item = DVec2>) -> Vec<Vec<Pos2>> {
    let (mut runs, mut last, least) = (Vec::<Vec<Pos2>>::new(), None, sight.camera.metres(1.5));
    for point in points {
        let from: DVec2 = *last.get_or_insert(point);
        if from.distance(point) < least {
            continue;
        }
        last = Some(point);
        let Some([start, end]) = sight.camera.segment_to_screen(from, point) else { continue };
        match runs.last_mut() {
            Some(run) if run.last().is_some_and(|tip| tip.distance(start) < 0.5) => run.push(end),
            _ => runs.push(vec![start, end]),
        }
    }
    runs
}

fn trails(painter: &Painter, sight: Sight) {
    let trails = sight.session.trails();
    if trails.is_empty() {
        return;
    }
    let origin = sight.session.frame_origin(sight.poses).unwrap_or_default();
    for trail in trails {
        // The world is up to a step ahead of the picture, so the last point gives way to the drawn one.
        let mut points: Vec<DVec2> = trail.points().map(|point| origin + point).collect();
        if let Some((last, pose)) = points.last_mut().zip(sight.pose(trail.body)) {
            *last = pose.position;
        }
        let stretch = points.len().div_ceil(TRAIL_SHADES).max(1);
        for start in (0..points.len()).step_by(stretch) {
            let age = 1.0 - (start + stretch).min(points.len()) as f32 / points.len() as f32;
            let stroke = Stroke::new(1.75_f32, colour_of(sight, trail).gamma_multiply(0.85 - 0.7 * age));
            let runs = runs_in_view(sight, points[start..].iter().copied().take(stretch + 1));
            painter.extend(runs.into_iter().map(|run| Shape::line(run, stroke)));
        }
    }
}

fn centre_of_mass(painter: &Painter, sight: Sight, tags: &mut Tags) {
    let position =
        |place: usize, body: &Body| sight.poses.get(place).map_or(body.position(), |pose| pose.position);
    let Some(centre) = frame::origin(&Frame::CentreOfMass, sight.session.world(), position) else { return };
    let (at, palette) = (sight.camera.to_screen(centre), sight.palette);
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
