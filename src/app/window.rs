//! All that the window holds, and how a frame is laid out.

use std::time::Duration;

use egui::{CentralPanel, Context, Event, Frame, Margin, Sense, SidePanel, Theme, TopBottomPanel, Ui};

use super::chrome::{bars, help, menus, scale, student_bar, toast};
use super::command::Command;
use super::files::{Files, Source};
use super::inbox::Kind;
use super::input::focus::{Focus, Part};
use super::input::typing::{self, Pasting};
use super::instruments;
use super::open_scene::OpenScene;
use super::requests::Requests;
use super::snapshot::Snapshot;
use super::tools::strip;
use crate::lab::classroom::marking::File;
use crate::lab::{Selection, Session};
use crate::words::{Locale, tr};

/// In a narrower window, in points, the side panel would take more room than it left to the scene.
const SIDE_PANEL_FROM: f32 = 700.0;

/// What a pass of the interface is for. A frame has one that is painted, after any number for input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Input,
    Painted,
}

/// What must wait until the clipboard has taken a text, which a browser may refuse.
pub enum AfterCopy {
    /// The rest of a cut, for as long as the same is selected.
    Delete(Selection),
    SayLinkCopied,
}

pub struct App {
    pub scene: OpenScene,
    pub requests: Requests,
    pub files: Files,
    pub snapshot: Snapshot,
    pub focus: Focus,
    /// `None` until the user has shown or hidden it.
    pub wants_side_panel: Option<bool>,
    pub shows_help: bool,
    /// Whether the paste to come was asked of a menu, so that the pointer does not say where it goes.
    pub pastes_from_menu: bool,
    /// What follows once the clipboard has taken the last text.
    pub after_copy: Option<AfterCopy>,
    pasting: Pasting,
    /// The screen's pixels per point, before the user's own scale.
    pub density: f32,
    /// The system's languages as tags such as `pt-BR`, the most wanted first.
    pub system_languages: Vec<String>,
    pub has_quit: bool,
}

impl App {
    pub fn new(files: Files, session: Session) -> Self {
        Self {
            scene: OpenScene::new(session),
            requests: Requests::default(),
            files,
            snapshot: Snapshot::default(),
            focus: Focus::default(),
            wants_side_panel: None,
            shows_help: false,
            pastes_from_menu: false,
            after_copy: None,
            pasting: Pasting::default(),
            density: 1.0,
            system_languages: Vec::new(),
            has_quit: false,
        }
    }

    /// Whether something covers the scene, so that the clock and the keys wait.
    pub fn is_covered(&self) -> bool {
        self.shows_help
            || self.snapshot.is_modal()
            || self.files.is_modal()
            || self.scene.arrival.is_modal()
            || self.scene.inbox.is_modal()
            || self.scene.handing_in.is_some()
    }

    pub fn is_running(&self) -> bool {
        !self.scene.session.is_paused() && !self.is_covered()
    }

    pub fn shows_side_panel(&self, context: &Context) -> bool {
        let is_wide = context.screen_rect().width() >= SIDE_PANEL_FROM;
        self.scene.session.student().is_none()
            && self.wants_side_panel.unwrap_or_else(|| {
                is_wide && !instruments::displaces_side_panel(context, &self.scene.session)
            })
    }

    pub fn request_quit(&mut self) {
        self.uncover();
        self.files.request_quit();
    }

    /// Opens a scene that has come from outside, such as a dropped file.
    pub fn open(&mut self, source: Source) {
        self.uncover();
        self.files.open(source);
    }

    /// The same for files that come into the open scene.
    pub fn take_files(&mut self, kind: Kind, files: Vec<File>) {
        self.uncover();
        self.scene.inbox.take(kind, files);
    }

    pub fn uncover(&mut self) {
        self.shows_help = false;
        self.snapshot.cancel(&mut self.scene);
        self.scene.arrival.cancel();
        self.scene.inbox.cancel();
        self.scene.handing_in = None;
    }

    /// Moves the world on by `elapsed` of real time.
    pub fn advance(&mut self, elapsed: Duration, user_is_busy: bool) {
        if !self.is_covered() {
            self.scene.clock.advance(&mut self.scene.session, elapsed, user_is_busy, |steps| {
                self.scene.tools.grabs(steps)
            });
        }
    }

    /// One pass of the interface. A frame may have several, so nothing here may count them.
    pub fn frame(&mut self, context: &Context, pass: Pass) {
        Locale::choose(self.files.preferences().language.as_deref(), &self.system_languages).speak();
        self.scene.session.follow_language();
        context.set_theme(if self.files.preferences().dark { Theme::Dark } else { Theme::Light });
        scale::follow(context, self.files.preferences().scale, self.density);
        self.focus.begin_pass(context, self.is_covered());
        self.pasting.begin_pass(context);
        if self.files.is_about_to_act(context) {
            typing::finish(context);
        }
        // Only a touch that the system has taken over goes while it is down.
        if self.scene.tools.is_pressed() && context.input(|input| input.events.contains(&Event::PointerGone))
        {
            self.scene.tools.escape(&mut self.requests);
        }
        let (keys_are_free, showed_help) = (self.keys_are_free(context), self.shows_help);
        self.drive(context, keys_are_free && self.is_running());
        self.scene.session.tune_instruments();
        let is_student = self.scene.session.student().is_some();
        if is_student {
            self.student_bar(context)
        } else {
            self.bars(context)
        }
        if self.scene.lab.claims_side(context, &self.scene.session) {
            self.wants_side_panel = None;
        }
        let shows_side_panel = self.shows_side_panel(context);
        if shows_side_panel {
            SidePanel::right("side panel")
                .default_width(310.0)
                .width_range(260.0..=560.0)
                .show(context, |ui| self.scene.inspector.show(ui, &self.scene.session, &mut self.requests));
        }
        self.focus.end_part(context, Part::SidePanel);
        self.scene.lab.side_dock(context, &self.scene.session, shows_side_panel, &mut self.requests);
        // A student has the question instead.
        if !(instruments::is_cramped(context, &self.scene.session)
            || is_student && self.scene.session.document().lesson.is_some())
        {
            bars::heading(context, &self.scene.session);
        }
        self.scene.lab.panels(context, &self.scene.session, &mut self.requests);
        self.focus.end_part(context, Part::Lab);
        if !self.scene.tools.is_pressed() && !is_student {
            let canvas = self.scene.canvas.camera.viewport();
            let free = self.scene.lab.free_part(canvas, &self.scene.session);
            strip::selection_bar(
                context,
                canvas,
                free,
                &self.scene.session,
                shows_side_panel,
                &mut self.requests,
            );
        }
        if keys_are_free {
            self.take_keys(context);
        } else if self.focus.is_on_button(context) && !self.is_covered() {
            self.take_shortcuts(context, |command| command != Command::PlayOrPause);
        }
        // Where a picture goes is known only once the pointer's events are in.
        if !self.files.is_modal() && (pass == Pass::Painted || self.scene.arrival.is_modal()) {
            self.scene.take_pictures(context, &mut self.requests);
        }
        if !self.files.is_modal() {
            self.scene.exchange_files(context, &mut self.requests);
        }
        self.carry_out(context);
        self.export_snapshot(context);
        let outcome = self.files.update(context, &mut self.scene.session);
        self.has_quit |= outcome.quit;
        if let Some(link) = outcome.link {
            context.copy_text(link);
            self.after_copy = Some(AfterCopy::SayLinkCopied);
        }
        if let Some((kind, path)) = outcome.for_inbox {
            self.take_files(kind, kind.read(&[path]));
        }
        if outcome.opened {
            self.after_copy = None;
            self.scene.session.follow_language();
            self.scene.begin_anew();
        }

        CentralPanel::default().frame(Frame::NONE).show(context, |ui| {
            let (canvas, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
            self.scene.take_input(ui, &canvas, &mut self.requests);
            let changes = self.scene.session.changes();
            self.carry_out(context);
            if self.scene.session.changes() != changes {
                self.scene.take_poses();
            }
            if pass == Pass::Painted {
                self.scene.draw(&canvas, &painter, &mut self.requests);
            }
        });
        if self.scene.session.is_on_its_way() {
            context.request_repaint();
        }
        let canvas = self.scene.canvas.camera.viewport();
        toast::show(
            context,
            canvas,
            self.scene.warnings.current(context, &self.scene.session, &mut self.scene.clock),
        );
        self.snapshot.show(context, &mut self.scene);
        help::show(context, &mut self.shows_help, showed_help);
        self.focus.end_pass(context);
        self.pasting.end_pass(context);
    }

    fn student_bar(&mut self, context: &Context) {
        let frame = Frame::side_top_panel(&context.style()).inner_margin(Margin::symmetric(10, 7));
        let time = self.scene.clock.time(&self.scene.session);
        TopBottomPanel::top("student's bar").frame(frame).show(context, |ui| {
            student_bar::show(ui, &self.scene.session, time, &mut self.files, &mut self.requests);
        });
        self.focus.end_part(context, Part::Toolbar);
    }

    /// The menus, the toolbar, the status line and the strip of tools.
    fn bars(&mut self, context: &Context) {
        let bar = |margin: Margin| Frame::side_top_panel(&context.style()).inner_margin(margin);

        TopBottomPanel::top("menus").frame(bar(Margin::symmetric(8, 4))).show(context, |ui| {
            egui::menu::bar(ui, |ui| self.menus(ui));
        });
        TopBottomPanel::top("toolbar").frame(bar(Margin::symmetric(10, 7))).show(context, |ui| {
            let time = self.scene.clock.time(&self.scene.session);
            self.scene.toolbar.show(ui, &self.scene.session, time, &mut self.requests);
        });
        self.focus.end_part(context, Part::Toolbar);
        let is_cramped = instruments::is_cramped(context, &self.scene.session);
        TopBottomPanel::bottom("status").frame(bar(Margin::symmetric(10, 2))).show_animated(
            context,
            !is_cramped,
            |ui| {
                bars::status(ui, &self.scene.session, self.scene.tools.current(), &self.scene.canvas.camera);
            },
        );
        SidePanel::left("tools")
            .frame(bar(Margin::same(4)))
            .resizable(false)
            .exact_width(strip::WIDTH + 8.0)
            .show(context, |ui| strip::show(ui, &mut self.scene.tools, &mut self.requests));
        self.focus.end_part(context, Part::Tools);
    }

    fn menus(&mut self, ui: &mut Ui) {
        self.files.menu(ui);
        ui.menu_button(tr!(edit), |ui| menus::edit(ui, &self.scene.session, &mut self.requests));
        let largest_scale = scale::largest(ui.ctx(), self.density);
        ui.menu_button(tr!(view), |ui| menus::view(ui, &mut self.files, largest_scale, &mut self.requests));
        self.scene.lab.menus(ui, &self.scene.session, self.scene.canvas.camera.centre(), &mut self.requests);
        self.focus.end_part(ui.ctx(), Part::Menus);
        self.files.gallery_button(ui);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let shows_side_panel = self.shows_side_panel(ui.ctx());
            menus::quick_buttons(ui, &self.scene.session, shows_side_panel, &mut self.requests);
            self.files.label(ui, &self.scene.session);
        });
    }
}
