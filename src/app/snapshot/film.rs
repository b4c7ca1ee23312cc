//! Takes a scene through a span of time, and makes the frames of an animation on the way.

use gif::EncodingError;

use super::animation::Animation;
use super::shot::Shot;
use crate::app::open_scene::OpenScene;

/// A GIF counts hundredths of a second, and viewers slow down any frame shorter than two.
pub const MOST_FRAMES_A_SECOND: u32 = 50;
pub const FRAMES_A_SECOND: u32 = 25;
/// The file is made in memory.
pub const MOST_FRAMES: u64 = 3_000;

/// What is filmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// In s of the scene's time, from where the film is started.
    pub from: f64,
    pub to: f64,
    /// The scene's seconds for each second of the film.
    pub speed: f64,
    pub frames_a_second: u32,
}

impl Span {
    /// The end is left out, so that a span of one period loops without a hitch.
    pub fn frames(&self) -> u64 {
        (((self.to - self.from) / self.speed * f64::from(self.frames_a_second)).round() as u64).max(1)
    }
}

/// Moves a scene on to later and later times, which may lie between its steps.
#[derive(Default)]
pub struct Winder {
    /// Of the steps that it has taken, in s. The scene's clock may have been set, and cannot tell.
    elapsed: f64,
}

impl Winder {
    /// Takes a step toward `time` s. If none is needed it puts the canvas's poses there, and says so.
    pub fn reaches(&mut self, scene: &mut OpenScene, time: f64) -> bool {
        let session = &mut scene.session;
        let (rate, next) = (session.world().settings().step_frequency(), session.present_step() + 1);
        let steps_ahead = (self.elapsed - time) * rate;
        if steps_ahead > -1e-6 {
            scene.canvas.take_poses(session, if steps_ahead < 1e-6 { 1.0 } else { 1.0 - steps_ahead });
            return true;
        }
        session.tune_instruments();
        if session.timeline().steps().contains(&next) {
            session.seek(next);
        } else {
            let pauses = std::mem::take(&mut session.view_mut().pause_on_impact);
            session.step(&[]);
            session.view_mut().pause_on_impact = pauses;
        }
        self.elapsed += 1.0 / rate;
        false
    }
}

pub struct Film {
    shot: Shot,
    span: Span,
    winder: Winder,
    animation: Animation,
    taken: u64,
}

impl Film {
    /// `size` is the shot's, in pixels.
    pub fn new(shot: Shot, size: [u32; 2], span: Span) -> Result<Self, EncodingError> {
        Ok(Self { shot, span, winder: Winder::default(), animation: Animation::new(size)?, taken: 0 })
    }

    /// Takes one step of the scene, or one frame.
    pub fn advance(&mut self, scene: &mut OpenScene) -> Result<(), EncodingError> {
        let Span { from, speed, frames_a_second, .. } = self.span;
        // Rounding each frame's start, and not its length, keeps the film's time true.
        let hundredths = |frame: u64| (100.0 * frame as f64 / f64::from(frames_a_second)).round();
        let (start, end) = (hundredths(self.taken), hundredths(self.taken + 1));
        if self.winder.reaches(scene, from + speed * start / 100.0) {
            // Paths ahead belong to a paused scene, and this one is seen running.
            let was_paused = scene.session.is_paused();
            scene.session.set_paused(false);
            let picture = self.shot.take(scene);
            scene.session.set_paused(was_paused);
            self.animation.add(picture, (end - start) as u16)?;
            self.taken += 1;
        }
        Ok(())
    }

    /// The frames so far, and all that there will be.
    pub fn progress(&self) -> (u64, u64) {
        (self.taken, self.span.frames())
    }

    pub fn is_whole(&self) -> bool {
        self.taken >= self.span.frames()
    }

    /// The file's bytes.
    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.animation.finish()
    }
}
