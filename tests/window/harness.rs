//! A carom window on a display of its own.
//!
//! The window reports what it shows through `CAROM_PROBE`. So a test finds a widget by its words and a
//! place by its metres, and waits for conditions and never for a time.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use carom::{DVec2, Scene};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

const PATIENCE: Duration = Duration::from_secs(60);

/// Words in the window, and the box around them in pixels.
#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    pub min: DVec2,
    pub max: DVec2,
}

impl Text {
    pub fn centre(&self) -> DVec2 {
        0.5 * (self.min + self.max)
    }

    /// The words without the icons around them.
    fn plain(&self) -> &str {
        self.words.trim_matches(|sign: char| sign == ' ' || ('\u{e000}'..='\u{f8ff}').contains(&sign))
    }
}

/// What one frame showed.
#[derive(Debug, Default)]
pub struct Frame {
    pub number: u64,
    /// The world's origin, in pixels.
    origin: DVec2,
    pub pixels_per_metre: f64,
    /// Their centres, in m.
    pub bodies: Vec<DVec2>,
    /// In the order of drawing, so the topmost come last.
    pub texts: Vec<Text>,
}

impl Frame {
    fn parse(report: &str) -> Self {
        let mut frame = Self::default();
        for line in report.lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            let number = |place: usize| fields[place].parse::<f64>().unwrap();
            let point = |place: usize| DVec2::new(number(place), number(place + 1));
            match fields[0] {
                "frame" => frame.number = number(1) as u64,
                "origin" => (frame.origin, frame.pixels_per_metre) = (point(1), number(3)),
                "body" => frame.bodies.push(point(1)),
                _ => frame.texts.push(Text { words: fields[5].to_owned(), min: point(1), max: point(3) }),
            }
        }
        frame
    }

    /// The topmost text that is these words, icons aside.
    pub fn text(&self, words: &str) -> Option<&Text> {
        self.texts.iter().rfind(|text| text.plain() == words)
    }

    /// Whether any text has these words in it.
    pub fn says(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text.words.contains(words))
    }

    /// The first text with a digit in it that stands in the row of `label`, to its right.
    pub fn number_beside(&self, label: &str) -> Option<&Text> {
        let label = self.text(label)?;
        let in_row =
            |text: &&Text| text.min.x > label.max.x && (text.min.y..text.max.y).contains(&label.centre().y);
        let numbers = self
            .texts
            .iter()
            .filter(in_row)
            .filter(|text| text.words.contains(|sign: char| sign.is_ascii_digit()));
        numbers.min_by(|a, b| a.min.x.total_cmp(&b.min.x))
    }

    /// The clock in the toolbar, in s.
    pub fn time(&self) -> Option<f64> {
        self.texts.iter().skip_while(|text| text.words != "Time").nth(1)?.words.parse().ok()
    }
}

/// A child process that ends with its owner.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        let _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
        let _ = self.0.wait();
    }
}

/// An X server of the test's own.
pub struct Display {
    /// The test's connection to it, and its root window.
    pub x11: RustConnection,
    pub root: u32,
    name: String,
    _server: Process,
}

impl Display {
    /// With a screen of 1400 by 900 pixels, unless these further arguments to Xvfb say otherwise.
    pub fn start(arguments: &[&str]) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"])
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is needed; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        let (x11, screen) = x11rb::connect(Some(&name)).unwrap();
        Self { root: x11.setup().roots[screen].root, x11, name, _server: server }
    }

    /// A program that will run on this display.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Runs a program, with arguments that have no spaces in them, and returns what it printed.
    pub fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.command(program).args(arguments.split(' ')).output();
        let output = output.unwrap_or_else(|_| panic!("{program} is needed; scripts/test installs it"));
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        output.stdout
    }

    /// carom, with all its files in `folder`.
    pub fn carom(&self, folder: &Path) -> Command {
        let mut carom = self.command(env!("CARGO_BIN_EXE_carom"));
        keep_within(&mut carom, folder);
        carom
    }
}

fn keep_within(carom: &mut Command, folder: &Path) {
    carom.current_dir(folder).env("CAROM_PROBE", folder.join("probe")).env("LC_ALL", "C.UTF-8");
    carom.env("LANGUAGE", "en");
    carom.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder)));
}

pub struct Window {
    _carom: Process,
    pub display: Display,
    /// The working folder, which also holds the scene and the app's settings.
    pub folder: TempDir,
}

impl Window {
    /// Opens a file with that text.
    pub fn open(scene: &str) -> Self {
        Self::launch(Display::start(&[]), Some(scene), &[])
    }

    /// Starts carom on a file with that text, or on its opening scene, with more environment variables.
    pub fn launch(display: Display, scene: Option<&str>, variables: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut carom = display.carom(folder.path());
        carom.envs(variables.iter().copied());
        Self::spawn(display, folder, carom, scene)
    }

    /// Opens a file with that text by another command, such as Wine's.
    pub fn open_with(display: Display, mut carom: Command, scene: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        keep_within(&mut carom, folder.path());
        Self::spawn(display, folder, carom, Some(scene))
    }

    fn spawn(display: Display, folder: TempDir, mut carom: Command, scene: Option<&str>) -> Self {
        if let Some(scene) = scene {
            fs::write(folder.path().join("scene.ron"), scene).unwrap();
            carom.arg("scene.ron");
        }
        let carom = Process(carom.spawn().unwrap());
        let window = Self { _carom: carom, display, folder };
        window.wait_for("the scene to open", |frame| frame.says(scene.map_or("Gallery", |_| "scene.ron")));
        // Without a window manager, the keyboard goes to whatever is under the pointer.
        window.move_to(DVec2::new(600.0, 400.0));
        window
    }

    pub fn frame(&self) -> Frame {
        Frame::parse(&fs::read_to_string(self.folder.path().join("probe")).unwrap_or_default())
    }

    /// Waits until a frame gives an answer.
    pub fn find<T>(&self, what: &str, answer: impl Fn(&Frame) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let frame = self.frame();
            if let Some(answer) = answer(&frame) {
                return answer;
            }
            let words: Vec<&str> = frame.texts.iter().map(Text::plain).collect();
            assert!(began.elapsed() < PATIENCE, "waited in vain for {what}: {:?}, {words:?}", frame.bodies);
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn wait_for(&self, what: &str, holds: impl Fn(&Frame) -> bool) {
        self.find(what, |frame| holds(frame).then_some(()));
    }

    /// Sends events, and waits until the window has taken them and laid itself out again.
    pub fn xdotool(&self, arguments: &str) {
        self.display.run("xdotool", arguments);
        let sent = self.frame().number;
        self.wait_for("the next frames", |frame| frame.number > sent + 3);
    }

    /// The red, green and blue of a pixel on the screen.
    pub fn colour_at(&self, pixel: DVec2) -> [u8; 3] {
        let Display { x11, root, .. } = &self.display;
        let image =
            x11.get_image(ImageFormat::Z_PIXMAP, *root, pixel.x as i16, pixel.y as i16, 1, 1, u32::MAX);
        let bytes = image.unwrap().reply().unwrap().data;
        [bytes[2], bytes[1], bytes[0]]
    }

    /// Presses keys by their X names, such as `ctrl+z space`.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Types a word that has no space in it.
    pub fn type_word(&self, word: &str) {
        self.xdotool(&format!("type {word}"));
    }

    /// The pixel at a point of the world, in m.
    pub fn at(&self, x: f64, y: f64) -> DVec2 {
        let frame = self.frame();
        frame.origin + DVec2::new(x, -y) * frame.pixels_per_metre
    }

    pub fn move_to(&self, pixel: DVec2) {
        self.xdotool(&movement(pixel));
    }

    pub fn click(&self, pixel: DVec2) {
        self.xdotool(&format!("{} click 1", movement(pixel)));
    }

    /// Clicks the topmost text that is these words.
    pub fn click_text(&self, words: &str) {
        self.click(self.find(words, |frame| frame.text(words).map(Text::centre)));
    }

    /// Presses at one pixel and moves to another, without letting go.
    pub fn hold(&self, from: DVec2, to: DVec2) {
        self.xdotool(&format!(
            "{} mousedown 1 {} {}",
            movement(from),
            movement(from.lerp(to, 0.5)),
            movement(to)
        ));
    }

    pub fn drag(&self, from: DVec2, to: DVec2) {
        self.hold(from, to);
        self.xdotool("mouseup 1");
    }

    /// Replaces the number that stands to the right of a label.
    pub fn enter(&self, label: &str, number: &str) {
        self.click(self.find(label, |frame| frame.number_beside(label).map(Text::centre)));
        self.keys("ctrl+a");
        self.type_word(number);
        self.keys("Return");
    }

    /// Presses Ctrl+S, and reads the file that was written.
    pub fn save(&self) -> Scene {
        let before = fs::read(self.scene_file()).unwrap();
        let is_written = || fs::read(self.scene_file()).is_ok_and(|now| now != before);
        self.keys("ctrl+s");
        self.wait_for("the save", |_| is_written());
        Scene::load(self.scene_file()).unwrap()
    }

    fn scene_file(&self) -> PathBuf {
        self.folder.path().join("scene.ron")
    }
}

fn movement(pixel: DVec2) -> String {
    format!("mousemove {} {}", pixel.x.round(), pixel.y.round())
}

/// Asserts that a point, in m, is within a few pixels of where it should be.
#[track_caller]
pub fn assert_near(point: DVec2, x: f64, y: f64) {
    assert!(point.distance(DVec2::new(x, y)) < 0.06, "{point} should be near [{x}, {y}]");
}
