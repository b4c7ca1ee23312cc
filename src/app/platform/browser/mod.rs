//! A canvas in a page. The app runs in a worker, and hears of the page through `messages`.
//!
//! miniquad does the drawing alone here: its own events know neither touch, nor Cmd, nor a worker.

mod input;
mod keys;
mod messages;
mod picker;
mod tab;
mod touch;

use std::process::ExitCode;

use egui::{Vec2, vec2};
use macroquad::miniquad::conf::{Conf, Platform, WebGLVersion};
use macroquad::miniquad::window;

use self::messages::{Said, Status, Words};
pub use self::picker::Picker;
use self::tab::Tab;
use super::interface::Interface;
use super::pacing::Pacing;
use crate::app::chrome::scale;
use crate::app::files::Files;
use crate::app::input::typing;
use crate::app::window::App;
use crate::scene::view::Panel;
use crate::system::browser::page;
use crate::system::{Instant, surroundings};
use crate::words::Locale;

/// In points. The page counts a notch of the wheel as one line.
const POINTS_PER_LINE: f32 = 100.0;
/// What the student's view needs, in points: without any of [`WIDE_PANELS`], and with one.
const STUDENTS_WIDTHS: [f32; 2] = [360.0, 510.0];
const STUDENTS_HEIGHT: f32 = 530.0;
const WIDE_PANELS: [Panel; 4] = [Panel::Impacts, Panel::FreeBody, Panel::Ledger, Panel::Histogram];

/// Starts the app, and returns. The worker calls for each frame from then on.
pub fn run() -> ExitCode {
    let mut tab = Tab::default();
    while let Some((message, bytes)) = page::receive() {
        tab.hear(message, bytes);
    }
    let (mut files, session) = Files::start(tab.arrival.take());
    if surroundings::get().is_some_and(|it| it.follows_link) {
        files.put_off_offer();
    }
    Locale::choose(files.preferences().language.as_deref(), &surroundings::languages()).speak();
    let mut app = App::new(files, session);
    app.system_languages = surroundings::languages();
    // Without WebGL the next line never returns, and the page needs words for that.
    Said::Words(Words::current()).post();
    let platform = Platform { webgl_version: WebGLVersion::WebGL2, ..Default::default() };
    macroquad::Window::from_config(Conf { high_dpi: true, platform, ..Default::default() }, frames(app, tab));
    ExitCode::SUCCESS
}

async fn frames(mut app: App, tab: Tab) {
    let mut pacing = Pacing::new();
    let mut interface = new_interface(tab, &pacing);
    let (mut status, mut locale) = (None, Locale::current());
    loop {
        let elapsed = pacing.begin_frame();
        while let Some((message, bytes)) = page::receive() {
            pacing.note_input();
            interface.host.hear(message, bytes);
        }
        if std::mem::take(&mut interface.host.has_new_graphics) {
            egui_macroquad::reset_egui();
            interface = new_interface(interface.host, &pacing);
        }
        app.density = interface.host.density * shrinkage(&app, interface.host.density);
        app.advance(elapsed, pacing.is_alert());
        pacing.end_frame(interface.frame(&mut app));
        // A notice is timed by egui's clock, which only a frame sets.
        interface.host.deliver(&mut app);

        let mut fields = Vec::new();
        egui_macroquad::cfg(|context| {
            let zoom = context.pixels_per_point() / interface.host.density;
            fields.extend(typing::fields(context).into_iter().map(|field| field * zoom));
        });
        let now = Status::of(&app, interface.host.text_cursor, fields.into_iter());
        if status.as_ref() != Some(&now) {
            Said::Status(status.insert(now)).post();
        }
        if std::mem::replace(&mut locale, Locale::current()) != locale {
            Said::Words(Words::current()).post();
        }
        Said::Rest((pacing.next_frame(true) - Instant::now()).as_millis() as u32).post();
        macroquad::window::next_frame().await;
    }
}

fn new_interface(tab: Tab, pacing: &Pacing) -> Interface<Tab> {
    let interface = Interface::new(tab);
    egui_macroquad::cfg(|context| {
        pacing.listen_to(context);
        context.options_mut(|options| options.line_scroll_speed = POINTS_PER_LINE);
    });
    interface
}

/// A phone cannot be enlarged as a window can, so the app shrinks to fit it.
fn shrinkage(app: &App, density: f32) -> f32 {
    let screen = Vec2::from(window::screen_size()) / density;
    let Some(student) = app.scene.session.student() else {
        return scale::fitting(screen, scale::LEAST_ROOM).clamp(0.4, 1.0);
    };
    let mut panels = student.panels.iter().chain(&app.scene.session.view().panel);
    let has_wide_panel = panels.any(|panel| WIDE_PANELS.contains(panel));
    let width = STUDENTS_WIDTHS[usize::from(has_wide_panel)];
    scale::fitting(screen, vec2(width, STUDENTS_HEIGHT)).clamp(0.7, 1.0)
}
