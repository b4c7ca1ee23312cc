//! `carom render`: writes a picture of a scene, or an animation of a span of it. It needs no display.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::failure::Failure;
use super::options::{SceneOptions, check_folder, seconds};
use super::progress::Progress;
use crate::app::snapshot::{
    FRAMES_A_SECOND, MOST_FRAMES, MOST_FRAMES_A_SECOND, RenderJob, SIDES, Span, Subject,
};
use crate::scene::{SceneError, disk};

#[derive(Args)]
pub struct Options {
    /// The file to write: a picture if it ends in .png, an animation if in .gif [default: the scene's name, as .png]
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// How long the scene runs before the picture is taken [default: 0], or the animation ends [default: 4 × time_scale after --from]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// How long it runs before the animation begins [default: 0]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    from: Option<f64>,
    /// The scene's seconds for each second of the animation [default: the scene's time_scale]
    #[arg(long, value_name = "X", value_parser = speed, allow_negative_numbers = true)]
    speed: Option<f64>,
    /// The animation's frames a second, 1 to 50 [default: 25]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_FRAMES_A_SECOND)))]
    fps: Option<u32>,
    /// In pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = size, default_value = "1280x720")]
    size: [u32; 2],
    /// The colours
    #[arg(long, value_enum, default_value_t = Theme::Dark)]
    theme: Theme,
    #[command(flatten)]
    scene: SceneOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Theme {
    Dark,
    Light,
}

/// Of an animation whose end is not given, in seconds of the window.
const USUAL_LENGTH: f64 = 4.0;

fn speed(text: &str) -> Result<f64, &'static str> {
    seconds(text).ok().filter(|speed| *speed > 0.0).ok_or("give a number above 0, such as 0.25")
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        format!("give two sides of {} to {} pixels, such as 1920x1080", SIDES.start(), SIDES.end())
    })
}

pub fn render(options: &Options) -> Result<(), Failure> {
    let named_after_scene =
        || PathBuf::from(options.scene.path.file_name().unwrap_or_default()).with_extension("png");
    let path = options.output.clone().unwrap_or_else(named_after_scene);
    let scene = options.scene.load()?;
    let subject = match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "png" => options.moment()?,
        "gif" => options.span(scene.world.settings().time_scale())?,
        _ => return Err(Failure::usage("--output", &path.to_string_lossy(), "it must end in .png or .gif")),
    };
    check_folder(&path)?;
    let (order, mut progress) = (
        RenderJob { size: options.size, is_dark: options.theme == Theme::Dark, subject },
        Progress::new(100, "per cent", false),
    );
    let failed = |cause: String| SceneError::new(format!("cannot be saved: {cause}")).in_file(&path);
    let file = order.fill(scene, |share| _ = progress.advance_to((100.0 * share) as u64));
    let file = file.map_err(|error| failed(error.to_string()))?;
    Ok(crate::system::disk::replace(&path, &file).map_err(|error| failed(disk::plain_words(&error)))?)
}

impl Options {
    fn moment(&self) -> Result<Subject, Failure> {
        if self.from.is_some() || self.speed.is_some() || self.fps.is_some() {
            return Err(Failure::Usage(
                "--from, --speed and --fps are for an animation: give --output FILE.gif".into(),
            ));
        }
        Ok(Subject::Moment(self.seconds.unwrap_or(0.0)))
    }

    fn span(&self, time_scale: f64) -> Result<Subject, Failure> {
        let (from, speed) = (self.from.unwrap_or(0.0), self.speed.unwrap_or(time_scale));
        let to = self.seconds.unwrap_or(from + USUAL_LENGTH * time_scale);
        let span = Span { from, to, speed, frames_a_second: self.fps.unwrap_or(FRAMES_A_SECOND) };
        match span.frames() {
            _ if to <= from => Err(Failure::Usage(
                "--seconds is when the animation ends, so it must be more than --from".into(),
            )),
            frames if frames > MOST_FRAMES => Err(Failure::Usage(format!(
                "an animation may have at most {MOST_FRAMES} frames: shorten it, raise --speed or lower --fps"
            ))),
            _ => Ok(Subject::Span(span)),
        }
    }
}
