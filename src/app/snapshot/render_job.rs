//! A picture or an animation of a scene that no window shows, for `carom render`.

use std::error::Error;

use egui::{Pos2, Rect, Theme, vec2};

use super::film::{Film, Span, Winder};
use super::shot::Shot;
use crate::app::open_scene::OpenScene;
use crate::lab::Session;
use crate::scene::Scene;

/// A larger picture has the lines and the text of a canvas of this size, in points, magnified.
const CANVAS: [f32; 2] = [960.0, 540.0];

pub struct RenderJob {
    /// In pixels.
    pub size: [u32; 2],
    pub is_dark: bool,
    pub subject: Subject,
}

pub enum Subject {
    /// A PNG of the scene after so many seconds.
    Moment(f64),
    /// A GIF.
    Span(Span),
}

impl RenderJob {
    /// The file's bytes. `report` is told the share of the work that is done.
    pub fn fill(&self, scene: Scene, mut report: impl FnMut(f64)) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut scene = OpenScene::new(Session::new(scene));
        // Nobody will rewind it.
        scene.session.set_timeline_cap(0);
        let pixels = vec2(self.size[0] as f32, self.size[1] as f32);
        let points = pixels / (pixels / egui::Vec2::from(CANVAS)).min_elem().max(1.0);
        scene.take_poses();
        scene.canvas.aim(&scene.session, Rect::from_min_size(Pos2::ZERO, points), false);
        let mut shot = Shot::new(&scene, self.size, Theme::from_dark_mode(self.is_dark), 0.0);
        let began = scene.session.world().time();
        let share = |scene: &OpenScene, end: f64| (scene.session.world().time() - began) / end;
        match self.subject {
            Subject::Moment(time) => {
                let mut winder = Winder::default();
                while !winder.reaches(&mut scene, time) {
                    report(share(&scene, time));
                }
                Ok(shot.take(&mut scene).png()?)
            }
            Subject::Span(span) => {
                let mut film = Film::new(shot, self.size, span)?;
                while !film.is_whole() {
                    film.advance(&mut scene)?;
                    report(share(&scene, span.to));
                }
                Ok(film.finish()?)
            }
        }
    }
}
