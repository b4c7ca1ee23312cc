//! Pictures and animations, from the window.

use super::*;
use crate::app::snapshot::{RenderJob, Span, Subject};

const RED: [u8; 3] = [200, 30, 100];
const RED_BOX: &str =
    r##"bodies: [(shape: Box(width: 1, height: 1), pos: (-4, 4), vel: (6, 0), color: "#c81e64")]"##;

impl Headless {
    /// Answers the question with Enter, and takes the file before the window asks where to keep it.
    fn confirm_export(&mut self) -> Vec<u8> {
        self.pass(vec![Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]);
        while self.app.snapshot.is_modal() {
            self.pass(Vec::new());
        }
        self.app.snapshot.take_file().expect("a file was made").1.unwrap()
    }

    pub(super) fn picture(&mut self) -> Vec<u8> {
        self.run(2);
        self.holding(Modifiers::COMMAND, |window| window.key(Key::P));
        self.confirm_export()
    }
}

fn size_of(png: &[u8]) -> (u32, u32) {
    png::Decoder::new(png).read_info().unwrap().info().size()
}

/// Each frame of a GIF as it is seen, with its delay in hundredths of a second.
fn frames(gif: &[u8]) -> Vec<(Vec<[u8; 3]>, u16)> {
    let mut decoder = gif::Decoder::new(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut seen, mut frames) = (vec![[0; 3]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        let palette = frame.palette.as_ref().unwrap().as_chunks::<3>().0;
        for (place, &index) in
            frame.buffer.iter().enumerate().filter(|(_, index)| Some(**index) != frame.transparent)
        {
            seen[(top + place / across) * width + left + place % across] = palette[usize::from(index)];
        }
        frames.push((seen.clone(), frame.delay));
    }
    frames
}

fn mean_column(pixels: &[[u8; 3]], width: usize, colour: [u8; 3]) -> f64 {
    let columns: Vec<usize> =
        (0..pixels.len()).filter(|&place| pixels[place] == colour).map(|place| place % width).collect();
    columns.iter().sum::<usize>() as f64 / columns.len() as f64 + 0.5
}

#[test]
fn a_picture_has_the_chosen_size_and_no_trace_of_the_tools() {
    let mut window = room(RED_BOX);
    window.holding(Modifiers::COMMAND, |window| window.key(Key::P));
    window.click_words("For a worksheet");
    let untouched = window.confirm_export();
    assert_eq!(size_of(&untouched), (1600, 1200));
    window.run(2);
    window.click((-4.0, 4.0));
    assert!(window.picture() == untouched);
    assert_eq!(window.selected(), [0]);
}

#[test]
fn a_rulers_measurement_stays_in_the_picture() {
    let mut window = room("");
    window.key(Key::M);
    let bare = window.picture();
    window.run(2);
    window.drag(&[(0.0, 1.0), (3.0, 5.0)]);
    assert!(window.picture() != bare);
}

#[test]
fn an_animation_replays_the_timeline_and_leaves_the_scene_where_it_was() {
    let mut window = room(RED_BOX);
    (0..24).for_each(|_| window.app.scene.session.step(&[]));
    window.app.scene.session.seek(10);
    window.click_words("View");
    window.click_words("Save an animation");
    window.click_words("For a web page");
    let frames = frames(&window.confirm_export());
    assert_eq!(frames.iter().map(|frame| frame.1).collect::<Vec<u16>>(), [4; 5]);
    let columns: Vec<f64> = frames.iter().map(|frame| mean_column(&frame.0, 640, RED)).collect();
    assert!(columns[0] < 320.0 && columns.windows(2).all(|pair| pair[1] > pair[0] + 5.0), "{columns:?}");
    let session = &window.app.scene.session;
    assert_eq!((session.present_step(), session.timeline().steps(), session.is_paused()), (10, 0..=24, true));
}

#[test]
fn an_animation_keeps_true_time_between_steps_and_leaves_no_smear() {
    let text = format!("(world: (rate: 7), {RED_BOX}, view: (camera: (min: (-8, 0), max: (8, 9))))");
    let order = |subject| {
        RenderJob { size: [320, 180], is_dark: false, subject }.fill(text.parse().unwrap(), |_| {}).unwrap()
    };
    let frames = frames(&order(Subject::Span(Span { from: 0.5, to: 1.0, speed: 2.0, frames_a_second: 30 })));
    let mut time = 0.5;
    for (pixels, delay) in &frames {
        // A metre is 20 pixels.
        assert!(
            (mean_column(pixels, 320, RED) - 160.0 - 20.0 * (6.0 * time - 4.0)).abs() <= 0.5,
            "at {time} s"
        );
        time += 2.0 * f64::from(*delay) / 100.0;
    }
    let (last, delay) = frames.last().unwrap();
    let still = order(Subject::Moment(time - 2.0 * f64::from(*delay) / 100.0));
    let mut exact = vec![0; 3 * last.len()];
    png::Decoder::new(&still[..]).read_info().unwrap().next_frame(&mut exact).unwrap();
    assert!(frames.len() == 8 && last.as_flattened() == exact);
}

#[test]
fn a_plot_is_saved_as_a_picture() {
    let mut window = room(RED_BOX);
    let view = window.app.scene.session.view_mut();
    view.panel = Some(crate::scene::view::Panel::Plots);
    window.run(3);
    window.click_words("Plot energy and momentum");
    window.run(3);
    window.click_words(egui_phosphor::regular::CAMERA);
    window.run(2);
    assert!(window.says("plot.png"));
}

#[test]
fn the_keys_that_drive_a_scene_are_in_the_window_but_in_no_picture() {
    let pushed =
        |key: &str| room(&format!("{RED_BOX}, forces: [(on: (body: 0), force: (0, 1), key: {key})]"));
    // The arrow of the force names its key, so only the corner can be the same.
    let corner = |mut window: Headless| {
        assert!(window.says("hold to drive"));
        let png = window.picture();
        let mut reader = png::Decoder::new(&png[..]).read_info().unwrap();
        (0..60).flat_map(|_| reader.next_row().unwrap().unwrap().data().to_vec()).collect::<Vec<u8>>()
    };
    assert!(corner(pushed(r#""A""#)) == corner(pushed(r#""Space""#)));
}
