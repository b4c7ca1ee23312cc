//! Pictures and animations for slides: of the canvas (`shot`, `film`) and of a plot (`clipping`).
//!
//! Each is drawn anew in a `studio` and painted by `raster`, with no GPU. So the window, whose questions are
//! here, and `carom render`, which gives an `order`, write the same files.

mod animation;
mod clipping;
mod film;
mod question;
mod raster;
mod render_job;
mod shot;
mod studio;

use std::time::Duration;

use egui::{Context, Rect};

use self::film::Film;
pub use self::film::{FRAMES_A_SECOND, MOST_FRAMES, MOST_FRAMES_A_SECOND, Span};
use self::question::{Choice, Reply, Size};
pub use self::render_job::{RenderJob, Subject};
use self::shot::Shot;
pub use self::studio::SIDES;
use super::open_scene::OpenScene;
use crate::lab::{Selection, Session};
use crate::system::Instant;

/// How long a pass may film before the window answers again.
const BUDGET: Duration = Duration::from_millis(60);
const ANIMATION: &str = "animation.gif";

#[derive(Default)]
enum Stage {
    #[default]
    Unwanted,
    AskingAboutPicture,
    AskingAboutAnimation(Choice),
    Filming(Box<Film>),
    /// A name for the file, and its bytes or why there are none.
    Made(&'static str, Result<Vec<u8>, String>),
}

/// What filming disturbs.
struct Bookmark {
    step: u64,
    selection: Selection,
}

pub struct Snapshot {
    stage: Stage,
    /// The last choices, which are offered again.
    picture_size: Size,
    animation_size: Size,
    bookmark: Option<Bookmark>,
}

impl Default for Snapshot {
    fn default() -> Self {
        let (stage, picture_size, bookmark) = Default::default();
        Self { stage, picture_size, animation_size: Size::FOR_ANIMATIONS, bookmark }
    }
}

impl Snapshot {
    pub fn ask_about_picture(&mut self) {
        self.stage = Stage::AskingAboutPicture;
    }

    pub fn ask_about_animation(&mut self, session: &Session) {
        self.stage = Stage::AskingAboutAnimation(Choice::of(session));
    }

    /// Makes a picture of the plot that this pass has painted within `area`.
    pub fn clip_plot(&mut self, window: &Context, area: Rect) {
        self.stage =
            Stage::Made("plot.png", clipping::clip(window, area).png().map_err(|error| error.to_string()));
    }

    pub fn is_modal(&self) -> bool {
        !matches!(self.stage, Stage::Unwanted | Stage::Made(..))
    }

    pub fn cancel(&mut self, scene: &mut OpenScene) {
        self.end(Stage::Unwanted, scene);
    }

    fn end(&mut self, stage: Stage, scene: &mut OpenScene) {
        self.stage = stage;
        if let Some(Bookmark { step, selection }) = self.bookmark.take() {
            scene.session.seek(step);
            scene.session.select(selection.bodies().to_vec(), selection.links().to_vec());
        }
    }

    /// Shows the question, if one is open, and does the work once it is answered.
    pub fn show(&mut self, window: &Context, scene: &mut OpenScene) {
        let canvas = scene.canvas.camera.viewport().size() * window.pixels_per_point();
        let shot = |scene: &OpenScene, size| {
            Shot::new(scene, size, window.theme(), window.input(|input| input.time))
        };
        let failed = |error: gif::EncodingError| Stage::Made(ANIMATION, Err(error.to_string()));
        let next = match std::mem::take(&mut self.stage) {
            Stage::AskingAboutPicture => match self.picture_size.ask(window, canvas, None) {
                Some(Reply::Pixels(size)) => Stage::Made(
                    "canvas.png",
                    shot(scene, size).take(scene).png().map_err(|error| error.to_string()),
                ),
                Some(Reply::Cancel) => Stage::Unwanted,
                None => Stage::AskingAboutPicture,
            },
            Stage::AskingAboutAnimation(mut choice) => {
                match self.animation_size.ask(window, canvas, Some(&mut choice)) {
                    Some(Reply::Pixels(size)) => {
                        let shot = shot(scene, size);
                        let film = Film::new(shot, size, self.rewind(scene, choice.span()));
                        film.map_or_else(failed, |film| Stage::Filming(Box::new(film)))
                    }
                    Some(Reply::Cancel) => Stage::Unwanted,
                    None => Stage::AskingAboutAnimation(choice),
                }
            }
            Stage::Filming(film) if question::show_progress(window, film.progress()) => Stage::Unwanted,
            Stage::Filming(film) => film_on(film, scene).unwrap_or_else(failed),
            idle => return self.stage = idle,
        };
        if !matches!(next, Stage::AskingAboutPicture | Stage::AskingAboutAnimation(_)) {
            window.request_repaint();
        }
        match next {
            Stage::Filming(_) => self.stage = next,
            _ => self.end(next, scene),
        }
    }

    /// Goes back to where a span of the scene's clock starts, and gives it as counted from there.
    fn rewind(&mut self, scene: &mut OpenScene, span: Span) -> Span {
        let session = &mut scene.session;
        self.bookmark =
            Some(Bookmark { step: session.present_step(), selection: session.selection().clone() });
        session.seek(session.timeline().step_at(span.from));
        Span { from: 0.0, to: span.to - span.from, ..span }
    }

    /// A name for the file, and its bytes or why there are none, once it has been made.
    pub fn take_file(&mut self) -> Option<(&'static str, Result<Vec<u8>, String>)> {
        match std::mem::take(&mut self.stage) {
            Stage::Made(name, file) => Some((name, file)),
            stage => {
                self.stage = stage;
                None
            }
        }
    }
}

fn film_on(mut film: Box<Film>, scene: &mut OpenScene) -> Result<Stage, gif::EncodingError> {
    let began = Instant::now();
    while !film.is_whole() {
        if began.elapsed() > BUDGET {
            return Ok(Stage::Filming(film));
        }
        film.advance(scene)?;
    }
    Ok(Stage::Made(ANIMATION, Ok(film.finish()?)))
}
