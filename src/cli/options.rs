//! What several commands take: a run's length, and `--set`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::failure::Failure;
use crate::lab::experiments::sweep::{Length, Values};
use crate::physics::World;
use crate::scene::naming::Target;
use crate::scene::{Scene, SceneError};
use crate::system::disk;

#[derive(Args)]
#[group(id = "length", required = true, multiple = false)]
pub struct LengthOptions {
    /// Run for S seconds of the scene's time, rounded to whole steps
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Run for N steps; 0 shows the scene as loaded
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    steps: Option<u64>,
}

impl LengthOptions {
    pub fn length(&self) -> Length {
        self.steps.map_or(Length::Seconds(self.seconds.unwrap_or(0.0)), Length::Steps)
    }
}

#[derive(Args)]
pub struct SceneOptions {
    /// The scene file
    #[arg(value_name = "SCENE", value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
    /// Change a number first, such as blue.mass=3 or world.gravity.y=-1.6; may be repeated
    #[arg(long, value_name = "TARGET=VALUE", value_parser = setting)]
    set: Vec<(String, f64)>,
}

impl SceneOptions {
    /// The scene, with what `--set` changes. A number that the run has not changed is its start's too.
    pub fn load(&self) -> Result<Scene, Failure> {
        let mut scene = Scene::load(&self.path)?;
        let settings = self.settings(&scene.world)?;
        let of_start = scene.start.as_mut().map_or(Ok(()), |start| {
            let mut shared = settings.clone();
            shared.retain(|(target, _)| target.get(start) == target.get(&scene.world));
            Target::set_all(&shared, start)
        });
        Target::set_all(&settings, &mut scene.world).and(of_start).map_err(|(target, error)| {
            Failure::usage("--set", &target.text(&scene.world).unwrap_or_default(), error)
        })?;
        Ok(scene)
    }

    pub fn settings(&self, world: &World) -> Result<Vec<(Target, f64)>, Failure> {
        self.set.iter().map(|(name, value)| Ok((target("--set", name, world)?, *value))).collect()
    }
}

/// That a file has nowhere to go is better said before a long run than after it.
pub fn check_folder(file: &Path) -> Result<(), SceneError> {
    if disk::folder_of(file).is_dir() {
        Ok(())
    } else {
        Err(SceneError::new("cannot be saved: there is no such folder").in_file(file))
    }
}

pub fn target(flag: &str, name: &str, world: &World) -> Result<Target, Failure> {
    Target::parse(name, world).map_err(|error| Failure::usage(flag, name, error))
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("give a number of seconds, 0 or more, such as 2.5")
}

/// An angle may be in degrees, as `45deg` or `45°`.
pub fn number(text: &str) -> Result<f64, String> {
    let plain = text.trim().replace('−', "-");
    let number = match plain.strip_suffix("deg").or(plain.strip_suffix('°')) {
        Some(degrees) => degrees.parse().map(f64::to_radians),
        None => plain.parse(),
    };
    number.ok().filter(|number| !number.is_nan()).ok_or_else(|| format!("{text:?} is not a number"))
}

fn setting(text: &str) -> Result<(String, f64), String> {
    let (name, value) = text.rsplit_once('=').ok_or("give a target and its value, such as blue.mass=3")?;
    Ok((name.to_owned(), number(value)?))
}

/// From `TARGET=1,2,5` or `TARGET=FROM:TO:COUNT`.
pub fn variation(text: &str) -> Result<(String, Values), String> {
    const FORMS: &str =
        "give a target and a list or FROM:TO:COUNT, such as blue.mass=1,2,5 or blue.mass=1:4:7";
    let (name, values) = text.rsplit_once('=').ok_or(FORMS)?;
    let values = match values.split(':').collect::<Vec<&str>>()[..] {
        [list] => Values::List(list.split(',').map(number).collect::<Result<_, _>>()?),
        [from, to, count] => {
            let (from, to) = (number(from)?, number(to)?);
            if !(to - from).is_finite() {
                return Err("FROM and TO must be finite".to_owned());
            }
            let whole = count.trim().parse().ok().filter(|count: &f64| *count >= 1.0 && count.fract() == 0.0);
            let count =
                whole.ok_or_else(|| format!("COUNT must be a whole number, 1 or more, not {count:?}"))?;
            Values::Even { from, to, count: count as usize }
        }
        _ => return Err(FORMS.to_owned()),
    };
    Ok((name.to_owned(), values))
}
